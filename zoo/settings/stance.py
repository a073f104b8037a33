"""Settings: Stance detection."""

from zoo.settings.section import Section


class StanceSettings(Section):
    """Stance detection"""

"""Settings: Natural language inference."""

from zoo.settings.section import Section


class NliSettings(Section):
    """Natural language inference"""

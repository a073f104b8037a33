"""Settings: Checking claims (factzoo verify)."""

from zoo.settings.section import Section


class VerifySettings(Section):
    """Checking claims (factzoo verify)"""

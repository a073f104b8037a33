"""Settings: Training the claim checker's models."""

from zoo.settings.section import Section


class FeverSettings(Section):
    """Training the claim checker's models"""

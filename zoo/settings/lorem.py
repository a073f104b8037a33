"""Settings: Relation extraction (LOREM)."""

from zoo.settings.section import Section


class LoremSettings(Section):
    """Relation extraction (LOREM)"""

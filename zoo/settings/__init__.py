"""Settings: the defaults, then one settings file, then `--set` and flags."""

from zoo.settings.loading import SAMPLE_FOLDER, Settings, command_settings, load_settings
from zoo.settings.rendering import write_settings

__all__ = ["SAMPLE_FOLDER", "Settings", "command_settings", "load_settings", "write_settings"]

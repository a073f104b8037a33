"""Writing settings as a commented `var.py`."""

import json
import textwrap
from typing import Any

from zoo.settings.loading import SECTIONS, Settings

WIDTH = 110
HEADER = '''"""FactZoo's settings. This file is read, never run: write only NAME = value lines.

A name that you leave out keeps its default. `--set NAME=VALUE` overrides a line for one command.
"""
'''


def render_settings(settings: Settings, *sections: str) -> str:
    """A settings file that gives these sections, or all of them, their present values."""
    lines, written = [HEADER], set()
    for name in sections or SECTIONS:
        section = SECTIONS[name]
        lines.append(f"# ---- {section.__doc__} ".ljust(WIDTH, "-") + "\n")
        for key, value in settings.values(name).items():
            if key in written:  # Two families read FEVER_TRAIN, and a second line would override the first.
                continue
            written.add(key)
            lines += (
                f"# {line}" for line in textwrap.wrap(section.model_fields[key].description or "", WIDTH - 2)
            )
            lines.append(f"{key} = {_literal(value)}")
        lines.append("")
    return "\n".join(lines)


def _literal(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(key)}: {_literal(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)

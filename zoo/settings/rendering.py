"""Writing settings as a commented `var.py`."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

from zoo.errors import UserError
from zoo.files import replacing_file
from zoo.settings.common import Family
from zoo.settings.loading import FIELDS, SECTIONS, Settings, load_settings
from zoo.settings.schedule import schedule_names, schedule_of

WIDTH, COMMENT_COLUMN = 110, 40
HEADER = '''"""FactZoo's settings. This file is read, never run: write only NAME = value lines.

A name that you leave out keeps its default. `--set NAME=VALUE` overrides a line for one command.
"""
'''
PARTS = (*get_args(Family), "verify")
"""What a file can be narrowed to."""
FIRST_SCREEN = {
    "common": ("FAMILY", "DATA_DIR", "SAVE_FOLDER", "MODEL_NAME", "SEED"),
    "stance": ("USER_DATA", "USE_CNN_FEATURES", "USE_TRANSFORMER_FEATURES", "USE_DOMAINS", "STANCE_EPOCHS"),
    "nli": ("NLI_MODEL", "NLI_CORPUS", "NLI_TRAIN_FILE", "NLI_EPOCHS"),
    "fever": ("FEVER_CORPUS", "FEVER_ENCODER"),
    "lorem": ("LOREM_MODEL", "LOREM_LANGUAGES", "LOREM_EPOCHS"),
    "verify": ("VERIFY_VERIFIER",),
}


def write_settings(
    path: str | Path = "var.py",
    family: str | None = None,
    settings: Settings | None = None,
    overwrite: bool = False,
) -> None:
    """Write a commented settings file, as `factzoo init` does.

    Args:
        path: The file to write.
        family: "stance", "nli", "fever", "lorem" or "verify", to write only its settings. None: all.
        settings: The values. None: the defaults.
        overwrite: Replace a file that is already there.
    """
    path, settings = Path(path).expanduser(), settings or load_settings()
    if family not in (None, *PARTS):
        raise UserError(f"There is no family called {family}. Give one of {', '.join(PARTS)}.")
    if path.exists() and not overwrite:
        raise UserError(f"{path} already exists. Give another name, or add --overwrite.")
    sections = ("common", family) if family else tuple(FIRST_SCREEN)
    if family in get_args(Family):
        settings = settings.replace(FAMILY=family)
    values = _editable_values(settings, sections)
    for name, entry in settings.given.items():
        if entry.source == "command" and name not in values:
            raise UserError(f"{entry.at}{name} is no setting of {family}, so the file would not hold it.")
    with replacing_file(path, private=False) as draft:
        draft.write_text(_render(values, sections), encoding="utf-8")


def render_settings(settings: Settings, *sections: str, leave_out: Sequence[str] = ()) -> str:
    """A record of these sections' present values, or a file of all settings."""
    if sections:
        values = settings.values(*sections)
        return _render({name: values[name] for name in values if name not in leave_out}, sections)
    return _render(_editable_values(settings, tuple(FIRST_SCREEN)), tuple(FIRST_SCREEN))


def literal(value: Any) -> str:
    """A value as a settings file writes it."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(key)}: {literal(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _editable_values(settings: Settings, sections: Sequence[str]) -> dict[str, Any]:
    """With the families' own schedules, and each value on one line only, so that it can be edited."""
    family, values = settings.common.FAMILY, settings.values(*sections)
    values |= {name: settings.value(name) for section in sections for name in schedule_names(section)}
    for plain, source in schedule_of(family, settings.given).items():
        if (own := f"{family.upper()}_{plain}") in values and source:
            values |= {own: values[plain], plain: None}
    return values


def _render(values: dict[str, Any], sections: Sequence[str]) -> str:
    lines, left = [HEADER], dict(values)
    for section in sections:
        # A file of one family has room for its whole schedule.
        schedule = schedule_names(section) if len(sections) == 2 else []
        for name in dict.fromkeys([*FIRST_SCREEN[section], *schedule]):
            if name in left:
                lines += _compact(name, left.pop(name))
        lines.append("")
    for section in sections:
        lines.append(f"\n# ==== {SECTIONS[section].__doc__} ".ljust(WIDTH + 1, "=") + "\n")
        for heading, names in _groups(section):
            if not (names := [name for name in names if name in left]):  # Two families read FEVER_TRAIN.
                continue
            if heading:
                lines.append(f"# ---- {heading} ----\n")
            for name in names:
                lines += (f"# {line}" for line in textwrap.wrap(FIELDS[name].description or "", WIDTH - 2))
                lines.append(f"{name} = {literal(left.pop(name))}")
            lines.append("")
    return "\n".join(lines)


def _compact(name: str, value: Any) -> Iterator[str]:
    """With the comment beside the value, so that twenty settings fit on a screen."""
    start = f"{name} = {literal(value)}  "
    for line in textwrap.wrap(FIELDS[name].description or "", WIDTH + 10 - COMMENT_COLUMN - 2):
        yield f"{start.ljust(COMMENT_COLUMN)}# {line}"
        start = ""


def _groups(section: str) -> list[tuple[str | None, list[str]]]:
    groups: list[tuple[str | None, list[str]]] = [("Schedule", schedule_names(section)), (None, [])]
    for name, field in SECTIONS[section].model_fields.items():
        if field.title:
            groups.append((field.title, []))
        groups[-1][1].append(name)
    return groups

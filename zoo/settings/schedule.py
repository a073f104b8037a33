"""Epochs, batch size and learning rate: each family's own, and the plain names that serve a single run.

Training code reads only the plain names, from `settings.common`, which `schedule_of` fills in.
"""

import dataclasses
from collections.abc import Mapping

from zoo.errors import UserError
from zoo.settings.parsing import Given
from zoo.settings.section import Section, setting

SCHEDULE = ("EPOCHS", "BATCH_SIZE", "LEARNING_RATE")


class ScheduleSettings(Section):
    """Schedule"""

    # FEVER has these for each of its stages, among its own settings.
    STANCE_EPOCHS: int | None = setting(None, "Passes over the data. None: 10; a transformer 1.", ge=1)
    STANCE_BATCH_SIZE: int | None = setting(
        None, "Examples a step. None: 100; a transformer 16; fewer for a small table.", ge=1
    )
    STANCE_LEARNING_RATE: float | None = setting(
        None, "The starting or peak rate. None: 0.01; a transformer 5e-05.", gt=0
    )
    NLI_EPOCHS: int | None = setting(
        None, "Passes over the data. None: until NLI_PATIENCE ends it; a transformer 3.", ge=1
    )
    NLI_BATCH_SIZE: int | None = setting(None, "Examples a step. None: 32.", ge=1)
    NLI_LEARNING_RATE: float | None = setting(
        None, "The starting or peak rate. None: 0.0004; a transformer 5e-05.", gt=0
    )
    LOREM_EPOCHS: int | None = setting(None, "Passes over the data. None: 12; a transformer 2.", ge=1)
    LOREM_BATCH_SIZE: int | None = setting(None, "Examples a step. None: 50; a transformer 32.", ge=1)
    LOREM_LEARNING_RATE: float | None = setting(
        None, "The peak rate. None: 0.003; a transformer 0.0002.", gt=0
    )


def schedule_names(family: str) -> list[str]:
    return [name for name in ScheduleSettings.model_fields if name.startswith(f"{family.upper()}_")]


def confined_to_family(in_file: dict[str, Given]) -> dict[str, Given]:
    """A file's settings, with its plain EPOCHS and the like marked as being for its FAMILY alone.

    They hold for any family if the file names none, or if it lists every family's settings and has no other
    lines to give them a schedule with, like the `var.py` of 0.1.0.
    """
    lists_every_family = {"USE_HIERARCHY", "NLI_MODEL", "LOREM_MODEL"} <= in_file.keys()
    has_own_schedules = in_file.keys() & ScheduleSettings.model_fields.keys()
    if "FAMILY" not in in_file or (lists_every_family and not has_own_schedules):
        return in_file
    family = str(in_file["FAMILY"].value).casefold()
    return {
        name: dataclasses.replace(entry, only_for=family) if name in SCHEDULE else entry
        for name, entry in in_file.items()
    }


def schedule_of(family: str, given: Mapping[str, Given]) -> dict[str, str | None]:
    """For each plain name, the name that gives this family its value: of the two, the one set last."""
    chosen: dict[str, str | None] = {}
    for plain in SCHEDULE:
        names = [
            name
            for name, entry in given.items()
            if name in (plain, f"{family.upper()}_{plain}")
            and entry.value is not None
            and entry.only_for in (None, family)
        ]
        if len(names) == 2:
            first, second = (given[name] for name in names)
            if first.source == second.source != "flag" and first.value != second.value:
                raise UserError(f"{second.at}{' and '.join(names)} set the same thing. Keep one of them.")
        chosen[plain] = names[-1] if names else None
    return chosen

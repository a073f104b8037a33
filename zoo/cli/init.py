"""`factzoo init`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from zoo.cli.options import Assignments, Overwrite, SettingsFile


def init(
    family: Annotated[
        str | None, Argument(help="stance, nli, fever, lorem or verify: only its settings. Default: all.")
    ] = None,
    path: Annotated[Path | None, Argument(help="The file to write. Default: var.py.")] = None,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Write a commented settings file, with the defaults or with the values of --settings and --set."""
    from zoo.progress import log
    from zoo.settings import load_settings
    from zoo.settings.rendering import PARTS, write_settings

    if family and not path and family.casefold() not in PARTS:
        path, family = Path(family), None
    path = path or Path("var.py")
    write_settings(path, family and family.casefold(), load_settings(file, assignments or ()), overwrite)
    log.info("Wrote %s, with %s settings.", path, f"the {family}" if family else "every family's")

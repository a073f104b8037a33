"""Options that several commands take."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from zoo.settings import Settings

SettingsFile = Annotated[
    Path | None,
    Option("--settings", metavar="FILE", help="The settings file. Default: ./var.py, if it is there."),
]
Assignments = Annotated[list[str] | None, Option("--set", metavar="NAME=VALUE", help="Override a setting.")]
Sample = Annotated[bool, Option("--sample", help="Use the small bundled data in place of DATA_DIR.")]
Model = Annotated[
    str | None,
    Option(
        "--model",
        metavar="M",
        help="A folder, a name in SAVE_FOLDER, a preset or a hub id. Default: MODEL_NAME.",
    ),
]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace what is already there under that name.")]
Exact = Annotated[
    bool, Option("--exact", help="Run transformers in float32: slower, the same on any processor.")
]
AllScores = Annotated[bool, Option("--all-scores", help="Show each class's and genre's score too.")]
Entities = Annotated[Path | None, Option("--entities", metavar="FILE", help="A relation file's entity tags.")]


def read_settings(
    file: Path | None,
    assignments: list[str] | None,
    sample: bool = False,
    uses: Collection[str] | None = None,
    **flags: Any,
) -> "Settings":
    """The settings of a command that `uses` these, by default the checker's. `--set` of others is refused."""
    from zoo.settings.effect import CHECKING, refuse_unused

    settings = gather_settings(file, assignments, sample, **flags)
    refuse_unused(settings, CHECKING if uses is None else uses)
    return settings


def gather_settings(
    file: Path | None, assignments: list[str] | None, sample: bool = False, **flags: Any
) -> "Settings":
    """For a command that learns later which of them it uses. A flag that is None was not given."""
    from zoo.settings import command_settings

    return command_settings(file, assignments or (), sample, **flags)

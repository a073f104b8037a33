"""`factzoo score`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument

from zoo.cli.options import Assignments, SettingsFile, read_settings
from zoo.cli.terminal import show


def score(
    task: Annotated[Literal["fever", "fnc"], Argument(case_sensitive=False)],
    gold: Path,
    predictions: Path,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Give the official FEVER or FNC-1 scores of any system's output."""
    read_settings(file, assignments)
    from zoo.metrics import fever, fnc

    show((fever if task == "fever" else fnc).score_files(gold, predictions).to_text())

"""`factzoo stats`."""

from typing import Annotated

from typer import Argument

from zoo.cli.options import Assignments, Sample, SettingsFile, read_settings
from zoo.cli.terminal import show

Names = Annotated[
    list[str] | None,
    Argument(
        metavar="[DATA]...",
        help="fnc1 (default), snli, multinli, fever, scifact, relations; or tables, the training one first.",
    ),
]


def stats(
    names: Names = None, sample: Sample = False, file: SettingsFile = None, assignments: Assignments = None
) -> None:
    """Describe a data set: labels, lengths, vocabulary, and the overlap between its splits."""
    settings = read_settings(file, assignments, sample)
    from zoo.metrics.data_statistics import describe

    show(describe(names or ["fnc1"], settings))

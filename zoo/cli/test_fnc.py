"""`factzoo test-fnc`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from zoo.cli.options import Assignments, Model, Sample, SettingsFile, gather_settings
from zoo.cli.terminal import show


def test_fnc(
    model: Model = None,
    output: Annotated[
        Path | None,
        Option(metavar="CSV", help="The submission. Default: NAME_submission.csv beside the model."),
    ] = None,
    sample: Sample = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Give a stance model's four-label FNC-1 score, and write a submission file."""
    settings = gather_settings(file, assignments, sample)
    from zoo.families.stance.submission import run_fnc_test

    if report := run_fnc_test(settings, model, output):
        show(report.to_text())

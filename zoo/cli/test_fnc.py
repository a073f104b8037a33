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
        Option(
            metavar="FILE",
            help="A .csv is the submission (default: NAME_submission.csv beside the model). "
            "An .html, .json, .jsonl or .tsv gets the scores and every row.",
        ),
    ] = None,
    sample: Sample = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Give a stance model's four-label FNC-1 score, and write a submission file."""
    settings = gather_settings(file, assignments, sample)
    from zoo.experiments.evaluation import evaluate_fnc

    if report := evaluate_fnc(model, output, settings):
        show(report.to_text())

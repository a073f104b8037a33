"""`factzoo sweep`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from zoo.cli.options import AllScores, Assignments, Sample, SettingsFile, gather_settings
from zoo.cli.terminal import show
from zoo.cli.train import FamilyName
from zoo.errors import UserError


def sweep(
    family: FamilyName = None,
    vary: Annotated[
        list[str] | None, Option(metavar="NAME=A,B", help="A setting and its values. Repeat it for a grid.")
    ] = None,
    seeds: Annotated[str | None, Option(metavar="0,1,2", help="The values of SEED.")] = None,
    test: Annotated[bool, Option("--test", help="Score on the test sets, not the validation data.")] = False,
    input: Annotated[Path | None, Option(metavar="FILE", help="Score on these labelled rows.")] = None,
    output: Annotated[
        Path | None, Option(metavar="FILE", help="A row for each run: .json, .jsonl, .csv or .tsv.")
    ] = None,
    all_scores: AllScores = False,
    sample: Sample = False,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Train again the models made with other settings or data.")
    ] = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Train a model for each combination of settings and seeds. The same command carries on."""
    settings = gather_settings(file, assignments, sample, FAMILY=family)
    from zoo.experiments import sweeping
    from zoo.settings.parsing import parse_choices

    grid = parse_choices([*(vary or ()), *([f"SEED={seeds}"] if seeds is not None else [])])
    result = sweeping.sweep(
        vary=grid, test=test, input=input, output=output, overwrite=overwrite, settings=settings
    )
    show(result.to_text(all_scores))
    if result.failed:
        raise UserError(f"{len(result.failed)} of {len(result.trials)} runs failed.")

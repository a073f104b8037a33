"""`factzoo test` and `factzoo compare`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from zoo.cli.options import AllScores, Assignments, Entities, Model, Sample, SettingsFile, gather_settings
from zoo.cli.terminal import show

Labelled = Annotated[
    Path | None, Option("--input", metavar="FILE", help="Labelled rows. Default: the test sets.")
]


def test(
    model: Model = None,
    input: Labelled = None,
    output: Annotated[
        Path | None,
        Option(
            metavar="FILE", help="The scores and every row, worst first: .html, .json, .jsonl, .csv or .tsv."
        ),
    ] = None,
    entities: Entities = None,
    sample: Sample = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Score a model of any family, in float32."""
    settings = gather_settings(file, assignments, sample)
    from zoo.experiments.evaluation import evaluate

    reports = evaluate(model, input, output=output, entities=entities, settings=settings)
    show("\n\n".join(report.to_text() for report in reports))


def compare(
    models: Annotated[
        list[str], Argument(metavar="MODEL...", help="Two or more. The first is the baseline.")
    ],
    input: Labelled = None,
    output: Annotated[Path | None, Option(metavar="FILE", help="Write .json, .jsonl, .csv or .tsv.")] = None,
    all_scores: AllScores = False,
    entities: Entities = None,
    sample: Sample = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Show the settings in which models differ beside their scores, with bootstrap intervals."""
    settings = gather_settings(file, assignments, sample)
    from zoo.experiments import comparison

    show(
        comparison.compare(models, input, output=output, entities=entities, settings=settings).to_text(
            all_scores
        )
    )

"""`factzoo autotags`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from zoo.cli.options import Assignments, Sample, SettingsFile, read_settings
from zoo.cli.terminal import show


def autotags(
    input: Annotated[
        Path | None, Argument(help="A corpus file with parses. Default: MultiNLI's matched dev set.")
    ] = None,
    model: Annotated[
        str | None, Option("--model", metavar="M", help="Also give this NLI model's accuracy on each tag.")
    ] = None,
    output: Annotated[Path | None, Option(metavar="FILE", help="Write .jsonl, .json, .csv or .tsv.")] = None,
    sample: Sample = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Report the annotation tags of a parsed NLI corpus."""
    settings = read_settings(file, assignments, sample, {"NLI_MULTINLI_MATCHED", "CHECKPOINT_LABELS"})
    from zoo.experiments.evaluation import evaluate_tags
    from zoo.families.nli.tag_report import tag_table

    show(tag_table(evaluate_tags(input, model, output, settings)))

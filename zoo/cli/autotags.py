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
    from zoo.data.writers import check_output, write_records
    from zoo.families.loading import open_model
    from zoo.families.nli.experiments import as_nli_model
    from zoo.families.nli.tag_report import read_tagged, tag_records, tag_table

    input = input or settings.common.data_path(settings.nli.NLI_MULTINLI_MATCHED, "multinli")
    if output:
        check_output(output, [input])
    corpus = read_tagged(input)
    classifier = as_nli_model(open_model(model, settings, exact=True), model) if model else None
    records = tag_records(corpus, classifier)
    show(tag_table(records))
    if output:
        write_records(output, records)

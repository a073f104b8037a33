"""`factzoo ranker-set`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from zoo.cli.options import Assignments, SettingsFile, read_settings


def ranker_set(
    claims: Annotated[Path, Argument(help="FEVER or SciFact claims, with gold evidence.")],
    output: Annotated[Path, Option(metavar="FILE", help="The .tsv, .csv, .jsonl or .json file to write.")],
    hop: Annotated[int, Option(min=1, max=2, help="1 for the ranker, 2 for the second-hop ranker.")] = 1,
    corpus: Annotated[
        Path | None, Option(metavar="PATH", help="Documents or an index. Default: FEVER_CORPUS.")
    ] = None,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Write a ranker's training rows to a file. After an interruption, the same command carries on."""
    settings = read_settings(file, assignments, uses={"FEVER_CORPUS", "FEVER_CANDIDATES"})
    from zoo.families.fever.ranker_sets import write_ranker_set

    write_ranker_set(claims, corpus, output, "ranker" if hop == 1 else "hop_ranker", settings)

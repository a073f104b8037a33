"""`factzoo nli-fever`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from zoo.cli.options import Assignments, SettingsFile, read_settings

commands = Typer(help="FEVER as pairs of a claim and a context, for any NLI model.", no_args_is_help=True)

Output = Annotated[Path, Option(metavar="FILE", help="The .jsonl file to write.")]
Claims = Annotated[Path, Option(metavar="FILE", help="The FEVER claims that the rows were made from.")]


@commands.command()
def build(
    claims: Annotated[Path, Argument(help="FEVER claims.")],
    output: Output,
    corpus: Annotated[
        Path | None, Option(metavar="PATH", help="Documents or an index. Default: FEVER_CORPUS.")
    ] = None,
    sampling: Annotated[
        Literal["balanced", "original"],
        Option(
            case_sensitive=False, help="balanced: five sentences whatever the label. original: NSMN's rules."
        ),
    ] = "balanced",
    gold: Annotated[bool, Option(help="Put gold evidence in the contexts. A test set must not.")] = True,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Pair claims with sentences of a corpus. After an interruption, the same command carries on."""
    from zoo.settings.effect import TESTING

    settings = read_settings(file, assignments, uses=TESTING["fever"])
    from zoo.families.fever import nli_fever

    nli_fever.build(claims, corpus, output, sampling, gold, settings)


@commands.command()
def label(
    rows: Annotated[Path, Argument(help="NLI-style FEVER with hidden labels.")],
    claims: Claims,
    output: Output,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Restore hidden labels by cid, so that the rows can be scored or trained on."""
    read_settings(file, assignments)
    from zoo.families.fever import nli_fever

    nli_fever.label(rows, claims, output)


@commands.command()
def submit(
    predictions: Annotated[Path, Argument(help="What `factzoo run` wrote for the rows.")],
    claims: Claims,
    output: Output,
    evidence: Annotated[
        Path | None,
        Option(
            metavar="FILE", help="The sentences to cite: rows built with --no-gold, or `verify`'s output."
        ),
    ] = None,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Turn predictions for the rows into a FEVER submission, which `factzoo score fever` reads."""
    read_settings(file, assignments)
    from zoo.families.fever import nli_fever

    nli_fever.submit(predictions, claims, evidence, output)

"""`factzoo bulk verify` and `factzoo bulk run`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from zoo.cli.options import Assignments, Exact, Model, Overwrite, SettingsFile, read_settings
from zoo.cli.terminal import show
from zoo.cli.verify import Corpus, Language
from zoo.errors import UserError
from zoo.progress import log

commands = Typer(help="Verify or run over many files with many workers, on Ray.", no_args_is_help=True)

Files = Annotated[list[Path], Argument(help="The input files.")]
Folder = Annotated[Path, Option("--output", metavar="DIR", help="Gets one output for each input.")]
Kind = Annotated[
    str,
    Option("--format", metavar="KIND", help="jsonl, json, csv or tsv; html for verify; txt for a tagger."),
]
Workers = Annotated[
    int | None, Option(min=1, help="Default: one for each GPU, or else for every four cores.")
]
Address = Annotated[
    str | None, Option(metavar="HOST:PORT", help="A Ray cluster to use. Default: this machine alone.")
]


@commands.command()
def verify(
    files: Files,
    output: Folder,
    corpus: Corpus = None,
    text: Annotated[
        bool, Option("--text", help="The files are texts to check sentence by sentence.")
    ] = False,
    answers: Annotated[
        bool, Option("--answers", help="The files are tables of answers, each with its own documents.")
    ] = False,
    kind: Kind = "jsonl",
    workers: Workers = None,
    address: Address = None,
    language: Language = None,
    exact: Exact = False,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Check the claims or answers in each file. After an interruption, the same command carries on."""
    settings = read_settings(file, assignments, VERIFY_LANGUAGE=language)
    from zoo.checker.bulk_job import VerifyJob, verify_files
    from zoo.checker.scorecard import Scorecard
    from zoo.inference.bulk.driver import Request

    if text and answers:
        raise UserError("Give --text or --answers, not both.")
    if not corpus and not answers:
        log.info("Checking against the bundled sample pages. Give --corpus to use your own documents.")
    job = VerifyJob(
        settings, tuple(corpus or ()), "text" if text else "answers" if answers else "claims", exact
    )

    def review(path: Path, scorecard: Scorecard) -> None:
        log.info("%s: %s", path, scorecard.summary())
        if report := scorecard.report():
            show(f"{path}\n{report.to_text()}")

    verify_files(job, Request(files, output, kind, workers, address, overwrite), review)


@commands.command()
def run(
    files: Files,
    output: Folder,
    model: Model = None,
    kind: Kind = "jsonl",
    workers: Workers = None,
    address: Address = None,
    exact: Exact = False,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Run a model of any family on each file. After an interruption, the same command carries on."""
    from zoo.settings.effect import TAGGING

    settings = read_settings(file, assignments, uses={*TAGGING, "CHECKPOINT_LABELS"})
    from zoo.families.bulk_job import RunJob
    from zoo.inference.bulk.driver import Request, answer_files

    answer_files(RunJob(settings, model, exact), Request(files, output, kind, workers, address, overwrite))

"""`factzoo verify`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit, Option

from zoo.cli.options import Assignments, Exact, SettingsFile, read_settings
from zoo.cli.terminal import show
from zoo.errors import UserError
from zoo.progress import log

if TYPE_CHECKING:
    from zoo.checker.inputs import Input

FAILED_CHECK_STATUS = 3

Corpus = Annotated[
    list[Path] | None,
    Option(
        "--corpus",
        metavar="PATH",
        help="Documents or an index; may be repeated. Default: the bundled sample.",
    ),
]
Language = Annotated[
    str | None, Option(metavar="CODE", help="That of the claims, such as fr. Default: it is detected.")
]


def verify(
    claims: Annotated[list[str] | None, Argument(help="Claims, each in quotes.")] = None,
    text: Annotated[Path | None, Option(metavar="FILE", help="An answer or a draft to check.")] = None,
    answers: Annotated[
        Path | None, Option(metavar="FILE", help="A table of answers, each with its own documents.")
    ] = None,
    input: Annotated[
        Path | None, Option(metavar="FILE", help="A table of claims, or one on each line.")
    ] = None,
    question: Annotated[str, Option(metavar="TEXT", help="What --text answers.")] = "",
    corpus: Corpus = None,
    output: Annotated[
        Path | None, Option(metavar="FILE", help="Write .html, .csv, .tsv, .jsonl or .json.")
    ] = None,
    fail_on: Annotated[
        Literal["refuted", "unsupported"] | None,
        Option(help=f"End with status {FAILED_CHECK_STATUS} if any claim is refuted, or is not supported."),
    ] = None,
    min_score: Annotated[
        float | None,
        Option(min=0, max=1, help=f"End with status {FAILED_CHECK_STATUS} if any text scores below this."),
    ] = None,
    language: Language = None,
    exact: Exact = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Check answers or claims against documents, and cite the evidence. Labelled rows are scored."""
    settings = read_settings(file, assignments, VERIFY_LANGUAGE=language)
    if min_score is not None:
        settings = settings.replace(VERIFY_MIN_SCORE=min_score)
    from zoo.checker.fact_checker import FactChecker
    from zoo.checker.inputs import OUTPUT_KINDS
    from zoo.checker.running import apart_from, check_and_show, check_into_file
    from zoo.data.writers import check_output

    given = _input(claims or [], input, text, answers, question)
    if output:
        calibration = settings.verify.VERIFY_CALIBRATION
        check_output(output, [given.path, calibration, *(corpus or ())], OUTPUT_KINDS)
    total = given.count(bool(corpus))
    if not corpus and not answers:
        log.info("Checking against the bundled sample pages. Give --corpus to use your own documents.")
    checker = apart_from(FactChecker(given.corpus(corpus or ()), exact=exact, settings=settings), given.path)
    if fail_on == "refuted" and len(checker.models.verifier.labels) == 2:
        raise UserError(
            f"{settings.verify.VERIFY_VERIFIER} cannot tell a refuted claim from one without evidence. "
            "Give --fail-on unsupported."
        )
    given.check_lengths(checker)
    if output:
        checker.index.check_output(output)
        scorecard = check_into_file(checker, given, total, output, corpus or ())
    else:
        scorecard = check_and_show(checker, given, show)
        log.info("* marks the sentences that a verdict rests on.")
    log.info("%s", scorecard.summary())
    is_grounded = scorecard.gate.passes(settings.verify.VERIFY_MIN_SCORE)
    if text:
        log.info(
            "The text is %sgrounded, with a score of %.3f.",
            "not " * (not is_grounded),
            scorecard.gate.score,
        )
    if report := scorecard.report():
        show(report.to_text())
    is_gated = fail_on == "unsupported" or min_score is not None
    if (is_gated and not is_grounded) or (fail_on == "refuted" and scorecard.is_refuted()):
        raise Exit(FAILED_CHECK_STATUS)


def _input(
    typed: list[str], claims: Path | None, text: Path | None, answers: Path | None, question: str
) -> "Input":
    from zoo.checker.inputs import Input

    for claim in typed:
        # Unlike Path.exists, this does not raise for a sentence too long to be a file's name.
        if os.path.exists(claim):  # noqa: PTH110
            raise UserError(
                f"{claim} is a path, not a claim. Give it to --input, --text or --corpus; "
                "--corpus takes one path, and may be repeated."
            )
        if not claim.strip():
            raise UserError("A claim is empty.")
    if sum(map(bool, (typed, claims, text, answers))) != 1:
        raise UserError(
            'Give one of: claims in quotes, as in "Paris is in France."; --text FILE; --answers FILE; '
            "--input FILE."
        )
    if question and not text:
        raise UserError("--question goes with --text. In a file of answers, it is a column.")
    return Input(
        "text" if text else "answers" if answers else "claims",
        text or answers or claims,
        tuple(typed),
        question,
    )

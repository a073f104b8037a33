"""An assertion for tests of what a language model says."""

import functools
from dataclasses import replace

from zoo.checker.fact_checker import Documents, FactChecker
from zoo.checker.verdict import TextVerdict
from zoo.errors import UserError


def assert_grounded(
    answer: str,
    documents: Documents | None = None,
    question: str | None = None,
    *,
    min_score: float | None = None,
    checker: FactChecker | None = None,
) -> TextVerdict:
    """Fail unless the documents support all that the answer says. One that asserts nothing passes.

    The failure shows each claim at fault, with its unsupported words and the evidence.

    Args:
        answer: The text to check.
        documents: As for `FactChecker.verify_text`. Only a `checker` with a corpus can do without.
        question: What the text answers.
        min_score: In place of VERIFY_MIN_SCORE.
        checker: In place of one with the settings of `./var.py`, which all calls share.

    Example:
        >>> assert_grounded("Refunds take 5 days.", ["Refunds are issued within 5 days."])
    """
    __tracebackhide__ = True  # pytest then points at the caller's line.
    if documents is None and checker is None:
        raise UserError("Give the documents to check the answer against, or a checker with a corpus.")
    if min_score is not None and not 0 <= min_score <= 1:
        raise UserError(f"min_score is a probability, from 0 to 1, not {min_score}.")
    result = (checker or _shared_checker()).verify_text(answer, documents, question)
    result = result if min_score is None else replace(result, min_score=min_score)
    if not result.grounded:
        faults = result.faults
        raise AssertionError(
            f"The answer is not grounded: {len(faults)} of its {len(result.claims)} claims failed. "
            f"It scores {result.score:.3f}, and needs {result.min_score}.\n\n"
            + "\n\n".join([*(each.to_text() for each in faults), *result.unread])
        )
    return result


@functools.cache
def _shared_checker() -> FactChecker:
    return FactChecker()

"""An uploaded file of logged answers, as rows that the page then checks one by one."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from zoo.data.answers import Answer, read_answers
from zoo.data.writers import Record
from zoo.documents.in_memory import text_documents
from zoo.errors import UserError
from zoo.web.documents import check_unpacked_size
from zoo.web.isolation import run_isolated, run_job
from zoo.web.limits import LIMITS

LOG_KINDS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx")


def read_log(name: str, content: BinaryIO) -> list[Record]:
    suffix = Path(name).suffix.lower()
    if suffix not in LOG_KINDS:
        raise UserError(f"{name} is no table of answers. Save it as one of {', '.join(LOG_KINDS)}.")
    return run_isolated(__name__, [(suffix, content)], name=name)


def _rows(paths: Sequence[Path], name: str) -> list[Record]:
    try:
        check_unpacked_size(paths[0], name)
        answers = list(itertools.islice(read_answers(paths[0]), LIMITS.logged_answers + 1))
    except UserError as error:
        raise UserError(str(error).replace(str(paths[0]), name)) from None
    if not answers:
        raise UserError(f"{name} holds no answers.")
    if len(answers) > LIMITS.logged_answers:
        raise UserError(
            f"{name} has over {LIMITS.logged_answers} answers, which is all that the page takes. "
            "For more, run `factzoo verify --answers FILE --output report.html`."
        )
    return [_row(each, name) for each in answers]


def _row(answer: Answer, name: str) -> Record:
    try:
        given = None if answer.documents is None else text_documents(answer.documents)
    except UserError as error:
        raise UserError(f"{name}, answer {answer.id}: {error}") from None
    return {
        "id": answer.id,
        "text": re.sub(r"\r\n?", "\n", answer.text),  # As a browser's text area holds it.
        "question": answer.question,
        "documents": None if given is None else [each._asdict() for each in given],
    }


if __name__ == "__main__":
    run_job(_rows)

"""The page's results as a file, written by the same code as `factzoo verify --output`."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from zoo.checker.reports.page import CheckedText, write_overview, write_page
from zoo.checker.reports.table import write_table
from zoo.checker.reports.writing import with_skipped
from zoo.checker.statement import Skipped
from zoo.data.writers import Record
from zoo.web.review.schemas import Download


def download_bytes(asked: Download, min_score: float) -> bytes:
    own_fields = {"claims": {"__all__": {"key", "sentence"}}}
    answers = [each.model_dump(mode="json", exclude=own_fields) for each in asked.answers]
    first = answers[0]
    if asked.format == "json":
        body = {"results": answers} if asked.kind == "answers" else first
        return json.dumps({"about": asked.about} | body, indent=1, ensure_ascii=False).encode()
    with tempfile.TemporaryDirectory(prefix="factzoo-download-") as folder:
        path = Path(folder, f"report.{asked.format}")
        if asked.format == "csv":
            write_table(path, (row for each in answers for row in _rows(each, asked.kind)))
        elif asked.kind == "answers":
            write_overview(path, answers, asked.about)
        else:
            text = CheckedText(first["text"], _skipped(first), min_score) if asked.kind == "text" else None
            write_page(path, first["claims"], first["unread"], asked.about, text)
        return path.read_bytes()


def _rows(answer: Record, kind: str) -> Iterator[Record]:
    claims = [each | {"unread": answer["unread"]} for each in answer["claims"]]
    for row in with_skipped(claims, len(claims), _skipped(answer)):
        yield row | {"id": f"{answer['id']}:{row['id'] or ''}"} if kind == "answers" else row


def _skipped(answer: Record) -> list[Skipped]:
    return [Skipped(**each) for each in answer["skipped"]]

"""Verdicts as HTML. The reports and the server's page share these templates."""

import itertools
import json
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from zoo.checker.asides import MARKUP
from zoo.checker.gate import Gate
from zoo.checker.statement import Skipped
from zoo.data.writers import Record, json_line
from zoo.files import replacing_file
from zoo.templating import html_templates

OPENING_CHARACTERS = 160


class CheckedText(NamedTuple):
    text: str
    skipped: Sequence[Skipped]
    min_score: float


class Stretch(NamedTuple):
    """A claim, a skipped stretch or the white space between them."""

    pieces: list[tuple[str, bool]]
    """Its text, cut into pieces that are unsupported or not."""
    position: int | None = None
    """Of a claim's verdict."""
    reason: str = ""


def marked(record: Record) -> list[tuple[str, bool]]:
    """A claim's text in pieces, each with whether it is unsupported."""
    edges = [0, *(edge - record["start"] for span in record["spans"] for edge in span), len(record["claim"])]
    pieces = (record["claim"][start:end] for start, end in itertools.pairwise(edges))
    return [(piece, bool(at % 2)) for at, piece in enumerate(pieces) if piece]


TEMPLATES = html_templates("zoo.checker.reports")
TEMPLATES.globals["marked"] = marked


def card_html(record: Record, number: int) -> str:
    """One verdict, with its evidence. Like every record here, it has been through `with_context`."""
    parts: Any = TEMPLATES.get_template("parts.html").module
    return str(parts.card(record, f"claim-{number}"))


def stretches(text: str, skipped: Iterable[Skipped], outlines: Sequence[Record]) -> Iterator[Stretch]:
    """All of a checked text, so that a reader also sees what was not checked."""
    parts = [(each["start"], each["end"], Stretch(marked(each), at)) for at, each in enumerate(outlines)]
    parts += [(each.start, each.end, Stretch([(each.text, False)], reason=each.reason)) for each in skipped]
    position = 0
    for start, end, stretch in sorted(parts, key=lambda each: each[0]):
        yield Stretch([(text[position:start], False)])
        yield stretch
        position = end


def write_page(
    path: Path,
    records: Iterable[Record],
    unread: Sequence[str],
    about: dict[str, str],
    text: CheckedText | None = None,
) -> None:
    """Write one file that needs no other and runs no script. `text` is what the claims came from, if any."""
    # The totals stand first on the page but are known last, so the records wait on disk.
    with replacing_file(path) as draft, tempfile.TemporaryFile("w+", dir=draft.parent) as waiting:
        names = (
            "predicted_label",
            "score",
            "disputed",
            *(("claim", "start", "end", "spans") if text else ()),
        )
        outlines = []
        for record in records:
            outlines.append({name: record[name] for name in names})
            waiting.write(json_line(record))
        waiting.seek(0)
        labels, gate = [each["predicted_label"] for each in outlines], Gate.of_records(outlines)
        _dump(
            "verdicts.html",
            draft,
            about=about,
            labels=labels,
            counts=Counter(labels),
            findings=map(json.loads, waiting),
            stretches=list(stretches(text.text, text.skipped, outlines)) if text else [],
            skipped=[each for each in text.skipped if each.reason != MARKUP] if text else [],
            score=gate.score,
            grounded=bool(text and gate.passes(text.min_score)),
            unread=unread,
        )


def write_overview(path: Path, answers: Iterable[Record], about: dict[str, str]) -> None:
    """Likewise for logged answers, the lowest score first. Each result also has `text` and `question`."""
    with replacing_file(path) as draft, tempfile.TemporaryFile("w+", dir=draft.parent) as waiting:
        order, grounded = [], 0
        for answer in answers:
            order.append((answer["score"], waiting.tell()))
            grounded += answer["grounded"]
            waiting.write(json_line(answer))

        def by_score() -> Iterator[Record]:
            for _, position in sorted(order):
                waiting.seek(position)
                yield _for_overview(json.loads(waiting.readline()))

        _dump("answers.html", draft, about=about, total=len(order), grounded=grounded, answers=by_score())


def _for_overview(answer: Record) -> Record:
    skipped = [Skipped(**each) for each in answer["skipped"]]
    return answer | {
        "opening": " ".join(answer["text"].split())[:OPENING_CHARACTERS],
        "labels": [each["predicted_label"] for each in answer["claims"]],
        "stretches": list(stretches(answer["text"], skipped, answer["claims"])),
    }


def _dump(template: str, path: Path, **values: object) -> None:
    TEMPLATES.get_template(template).stream(values).dump(str(path), "utf-8", "backslashreplace")

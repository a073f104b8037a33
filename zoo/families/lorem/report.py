"""Triples as HTML: a graph and a table. The report and the server's page share these templates."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from zoo.data.writers import Record
from zoo.families.lorem.graph import BOX_HEIGHT, lay_out
from zoo.files import writing_text
from zoo.templating import html_templates

TEMPLATES = html_templates("zoo.families.lorem")
ROLES = ("subject", "relation", "object")


def write_report(path: Path, records: Sequence[Record], source: str) -> None:
    """One file, with no script and nothing to fetch. `source` names what was read."""
    page = TEMPLATES.get_template("triples_report.html").generate(_values(records), source=source)
    with writing_text(path) as stream:
        stream.writelines(page)


def triples_html(records: Sequence[Record], notes: Sequence[str] = ()) -> str:
    """The report's body alone. `triples.css` styles it."""
    return TEMPLATES.get_template("triples.html").render(_values(records), notes=notes)


def _values(records: Sequence[Record]) -> dict[str, Any]:
    return {
        "records": records,
        "graph": lay_out(records),
        "height": BOX_HEIGHT,
        "pieces": _pieces,
        "notes": (),
    }


def _pieces(record: Record) -> list[tuple[str, str | None]]:
    """The sentence in stretches, each with its role in the triple."""
    pieces: list[tuple[str, str | None]] = []
    text, at = record["sentence"], 0
    for role, (start, end) in zip(ROLES, record["spans"], strict=True):
        pieces += [(text[at:start], None), (text[start:end], role)]
        at = end
    return [*pieces, (text[at:], None)]

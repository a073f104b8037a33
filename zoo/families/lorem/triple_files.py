"""Triples as the original writes them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from zoo.data.writers import Record
from zoo.files import writing_text


def write_triples(path: Path, records: Iterable[Record]) -> None:
    """The original's `Sent:` and `Pred:` lines, for every row."""
    with writing_text(path) as stream:
        for record in records:
            found = triple_text(record["triple"]) if record["triple"] else record["error"] or "no relation"
            # A line break inside a token must not start a line of its own.
            sentence, found = (" ".join(text.split()) for text in (record["sentence"], found))
            stream.write(f"Sent: {sentence}\nPred: {found}\n\n")


def triple_text(triple: Sequence[str]) -> str:
    return f"< {' , '.join(triple)} >"

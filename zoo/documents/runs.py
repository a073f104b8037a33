"""A word processor's paragraph, gathered from its runs of text and its notes."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from zoo.documents import typography
from zoo.documents.blocks import Block, Kind, reflow
from zoo.documents.cells import LINE_BREAK
from zoo.documents.inline import subscript, superscript
from zoo.documents.outline import is_heading_like, is_label
from zoo.text.sentences import sentence_spans, tidy

# A longer note follows its sentence, and is no part of it.
LONGEST_JOINED_NOTE = 300


@dataclass
class ParagraphBuilder:
    is_bold: bool = True
    floating: list[Block] = field(default_factory=list)
    """Text boxes and charts that are anchored in it."""
    _runs: list[tuple[str, str]] = field(default_factory=list)

    def add(self, text: str, is_bold: bool = True, shift: str = "") -> None:
        """`shift` is "superscript" or "subscript", for text off the line."""
        self._runs.append((shift, text))
        self.is_bold &= is_bold or not text.strip()

    def add_note(self, text: str) -> None:
        self._runs.append(("note", text))

    def text_and_notes(self) -> tuple[str, list[tuple[int, str]]]:
        """The text, and each note with the offset of its mark."""
        parts, notes, length, tail = [], [], 0, ""
        for shift, runs in groupby((run for run in self._runs if run[1]), key=lambda run: run[0]):
            text = (" " if shift == "note" else "").join(text for _, text in runs)
            if shift == "note":
                notes += [(length, note)] if (note := tidy(text)) else []
                continue
            text = (
                superscript(tail, text)
                if shift == "superscript"
                else subscript(tail, text)
                if shift == "subscript"
                else text
            )
            parts.append(text)
            length, tail = length + len(text), (tail + text)[-20:]
        return "".join(parts), notes

    def cell_text(self) -> str:
        text, notes = self.text_and_notes()
        return " ".join([text.replace("\n", LINE_BREAK), *(f"(Note: {note})" for _, note in notes)])

    def blocks(self, kind: Kind, level: int = 0, place: int = 0) -> Iterator[Block]:
        text, notes = self.text_and_notes()
        styled = typography.paragraph([(place, text)], self.is_bold)
        if kind == "heading" or (kind == "paragraph" and styled.kind == "heading"):
            yield Block("heading", [(place, text)], level if kind == "heading" else styled.level)
            yield from (Block("paragraph", [(place, note)]) for _, note in notes)
        elif notes:
            yield Block(kind, [(place, each) for each in with_notes(text, notes)], level, is_split=True)
        else:
            for block in reflow(
                [(place, " " * (kind == "item") + line) for line in text.split("\n")], kind, level
            ):
                yield typography.paragraph(list(block.lines), False) if kind == "paragraph" else block
        yield from self.floating


def with_notes(text: str, notes: Sequence[tuple[int, str]]) -> list[str]:
    """The sentences of a text. A note often limits what its sentence says, so the two stay together."""
    spans = sentence_spans(text) or [(0, 0)]
    starts = [start for start, _ in spans]
    groups = [[tidy(text[start:end])] for start, end in spans]
    for offset, note in notes:
        group = groups[max(0, bisect_left(starts, offset) - 1)]
        if len(note) <= LONGEST_JOINED_NOTE and len(group[0]) < 4 * LONGEST_JOINED_NOTE:
            group[0] += f" (Note: {note})"
        else:
            group += [note[start:end] for start, end in sentence_spans(note)]
    return [sentence for group in groups for sentence in group]


def boxed(blocks: Iterable[Block]) -> list[Block]:
    """The blocks of a text box, whose own heading holds for it alone."""
    found = [block for block in blocks if block.text]
    first = found[0].text if len(found) > 1 else ""
    names_it = first and (
        found[0].kind == "heading" or is_label(first) or is_heading_like(first) or _is_phrase(first)
    )
    context = (first,) if names_it else ()
    return [
        replace(
            block,
            kind="paragraph" if block.kind == "heading" else block.kind,
            context=(*context * bool(at), *block.context),
        )
        for at, block in enumerate(found)
    ]


def _is_phrase(text: str) -> bool:
    return len(text) < 60 and text.replace(" ", "").isalpha()

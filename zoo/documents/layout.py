"""From a document's blocks to its numbered sentences."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from zoo.documents.authors import named_author, says_we, with_author
from zoo.documents.blocks import Block
from zoo.documents.outline import (
    LONGEST_HEADING,
    SentenceInContext,
    is_heading_like,
    is_question,
    led_in,
    outline,
)
from zoo.documents.records import Entry, Page
from zoo.documents.scales import SCALE, scaled
from zoo.documents.typography import STYLED_LEVEL
from zoo.text.sentences import tidy

# Text without full stops, such as a transcript, is cited in pieces no longer than this.
LONGEST_SENTENCE = 1_500
# A heading of this many words may state something itself.
WORDS_IN_A_STATEMENT = 5
LONGEST_CONTEXT = 500
LONGEST_TWO_HEADINGS = 120
OPENING_WORDS = 6


def file_page(
    name: str, title: str, blocks: list[Block], unit: str, unread: Iterable[str] = (), author: str = ""
) -> Page:
    """A file as one page. Its title is its opening heading, else the title it states, else its name.

    `unit` is what the blocks' places count, such as "line". A format that shows its readers no such
    numbers has none, and is cited by heading and opening words. `author` is who the file says wrote it.
    """
    blocks = [block for block in blocks if block.text]
    author = named_author(blocks) or (author if says_we(blocks) else "")
    outermost = [at for at, block in enumerate(blocks) if block.kind == "heading" and block.level == 1]
    # Several top headings are chapters, and the first is no more the title than the others.
    if len(blocks) > 1 and len(outermost) == 1 and outermost[0] < 3:
        heading = blocks[outermost[0]]
        if len(heading.text) <= LONGEST_HEADING:
            title = heading.text
            blocks[outermost[0] : outermost[0] + 1] = [replace(heading, kind="row")] * _is_statement(title)
    title = tidy(title)[:LONGEST_HEADING] or _name_as_title(name)
    found = entries(blocks, lambda each: f"{name}, {unit} {each.place}" if unit else _by_words(name, each))
    return Page(name, with_author(title, author[:LONGEST_HEADING]), found, unread=tuple(unread))


def entries(blocks: Iterable[Block], locate: Callable[[SentenceInContext], str]) -> list[Entry]:
    """The sentences of the blocks, numbered from 0, each with the heading it stands under."""
    return [
        (number, text, "", heading, locate(placed))
        for number, (text, heading, placed) in enumerate(_sentences(list(blocks)))
    ]


def _name_as_title(name: str) -> str:
    path = PurePosixPath(name)
    stem = path.stem if path.suffix[1:2].isalpha() else path.name  # "Apache-2.0" has no suffix.
    return re.sub(r"[_\s-]+", " ", stem).strip()


def _by_words(name: str, placed: SentenceInContext) -> str:
    words = placed.block.text[:200].split()
    opening = " ".join(words[:OPENING_WORDS]) + "…" * (len(words) > OPENING_WORDS)
    under = [f'under "{textwrap.shorten(each, 80, placeholder="…")}"' for each in placed.headings[-1:]]
    return ", ".join([name, *under, f'at "{opening}"'])


def _is_statement(heading: str) -> bool:
    return len(heading.split()) >= WORDS_IN_A_STATEMENT and not is_question(heading)


def _is_only_heading(heading: Block) -> bool:
    """Bold words such as "No refunds" may have been meant as a statement."""
    may_state = heading.level >= STYLED_LEVEL and not (
        is_heading_like(heading.text) or is_question(heading.text)
    )
    return not (may_state or _is_statement(heading.text))


def _sentences(blocks: list[Block]) -> Iterator[tuple[str, str, SentenceInContext]]:
    # A heading with nothing under it would otherwise be lost.
    childless = {
        id(block)
        for block, following in zip(blocks, [*blocks[1:], None], strict=False)
        if following is None or (following.kind == "heading" and following.level <= block.level)
    }
    scale = ""
    for each in outline(blocks):
        block = each.block
        if block.kind != "row" and each.is_first:
            # A note such as "(in thousands)" holds for the table that comes straight after it.
            stated = SCALE.search(block.text[-LONGEST_HEADING:])
            scale = stated.group() if stated else ""
        if block.kind == "heading" and id(block) not in childless and _is_only_heading(block):
            continue
        text = led_in(each.lead_ins, each.words) if each.is_fragment else each.words
        if block.kind == "row":
            group = [part for part in block.context[-1:] if not SCALE.search(part)]
            text = scaled(text, "".join(group), block.scale or scale)
        pieces = textwrap.wrap(text, LONGEST_SENTENCE) if len(text) > LONGEST_SENTENCE else [text]
        yield from ((piece, _heading(each), each) for piece in pieces)


def _heading(placed: SentenceInContext) -> str:
    # "History" alone would not say whose, so the heading above it comes too.
    lead_ins = () if placed.is_fragment else placed.lead_ins
    headings = (
        placed.headings[-2:]
        if len("".join(placed.headings[-2:])) < LONGEST_TWO_HEADINGS
        else placed.headings[-1:]
    )
    above = [*headings, placed.question, *lead_ins, *placed.block.context, placed.label]
    parts = list(dict.fromkeys(filter(None, (text.rstrip(":.") for text in above))))
    while len(parts) > 1 and sum(map(len, parts)) > LONGEST_CONTEXT:
        del parts[0]
    return ": ".join(parts)

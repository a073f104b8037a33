"""What each sentence of a document stands under: headings, a question, a list's lead-in and parent items."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from zoo.documents.blocks import END, Block, Line

LONGEST_HEADING = 200
LONGEST_LEAD_IN = 400
MOST_LEAD_INS = 4

_QUESTION_MARK = re.compile(r"[?？][!?)\]*]*$")
_ASKS = re.compile(r"(?:Q|Question) ?\d*: ", re.IGNORECASE)
_ANSWERS = re.compile(r"^(?:A|Answer) ?\d*: ", re.IGNORECASE)
# The splitter takes "No." for the abbreviation of "number", and runs on into the next question.
_NO_THEN_QUESTION = re.compile(r"((?:A: )?No\.) ([A-Z].*\?)")
_LABEL = re.compile(r"(?!.*\b(?:is|are|was|were|has|have)\b)[^\s:]+(?: [^\s:]+){0,2}(?<![.!?,;]):?")
_POINTS_AHEAD = re.compile(r"\b(?:following|below|as follows)\b|^(?:Table|Exhibit) [A-Z]?\d", re.IGNORECASE)
_LEFT_OPEN = re.compile(r"(?:\b(?:are|cannot|if|includes?|is|may|must|not|shall|to|unless|when|will)|[—–])$")
_RUN_IN_LABEL = re.compile(r"([^\s:]+(?: [^\s:]+){0,4}): \S")
_ASIDE = re.compile(r"(?i)note|important|warning|caution|tip|(?:for )?example|see(?: also)?|default|a|answer")
_SECTION_NUMBER = re.compile(r"^(?:(?:Section|Article|Item|Part|Chapter) )?\d[\d.]*[A-Z]?[.:)]? ")
_SMALL_WORDS = frozenset("a an and as at by for from in of on or the to with".split())  # noqa: SIM905


@dataclass(frozen=True)
class SentenceInContext:
    """A sentence, and the words above it that it may need, outermost first."""

    block: Block
    place: int
    text: str
    is_first: bool
    headings: tuple[str, ...]
    question: str = ""
    lead_ins: tuple[str, ...] = ()
    label: str = ""
    """What opens the sentence's own paragraph or item: `Pro` in `Pro: Costs $29. It has ten seats.`"""

    @property
    def is_fragment(self) -> bool:
        """Whether it completes its lead-ins, as `Phobos` does `Its moons:`."""
        if not (self.lead_ins and self.is_first) or self.block.kind == "row":
            return False
        text = self.block.text
        return not (END.search(text) and not text[0].islower() and text.count(" ") > 1)

    @property
    def words(self) -> str:
        """The text without the `A:` that marks an answer."""
        return _ANSWERS.sub("", self.text) if self.question else self.text


def is_question(sentence: str) -> bool:
    return bool(_QUESTION_MARK.search(sentence[-10:]) or _ASKS.match(sentence))


def is_label(text: str) -> bool:
    """Whether a few words name something, and state nothing: `Pro plan`."""
    return bool(_LABEL.fullmatch(text))


def is_heading_like(text: str) -> bool:
    """Whether a few words are in capitals or title case: `Grant of Patent License.`"""
    words = _SECTION_NUMBER.sub("", text).removesuffix(".").split()
    if not 0 < len(words) <= 8 or not words[0][0].isupper() or re.search(r"[:!?]|[,;]$", text):
        return False
    if text.endswith(".") and len(words) == 1:
        return len(words[0]) > 5
    return not words[-1].islower() and all(not word.islower() or word in _SMALL_WORDS for word in words)


def led_in(lead_ins: Iterable[str], text: str) -> str:
    """`Plans: Pro: Costs $29`."""
    return " ".join(
        [*(each if each[-1] == ":" or END.search(each) else f"{each}:" for each in lead_ins), text]
    )


def outline(blocks: Iterable[Block]) -> Iterator[SentenceInContext]:
    """Each sentence in its place. A question that opens a block heads its answer, and is no sentence."""
    headings: list[tuple[int, str]] = []
    parents: list[tuple[int, str]] = []
    question, asked_at, answered, stands_apart = "", 0, False, False
    for block in blocks:
        sentences = _sentences(block)
        if not sentences:
            continue
        depth = block.level if block.kind == "item" else int(block.kind == "row")
        parents = [each for each in parents if each[0] < depth]
        if block.kind == "heading":
            headings = [each for each in headings if each[0] < block.level]
            question = ""
        elif answered and depth <= (asked_at or block.kind == "row") and (asked_at or not stands_apart):
            question = ""  # Only a question that is a paragraph to itself reaches as far as a heading does.
        above = tuple(text for _, text in headings)
        lead_ins = tuple(text for _, text in parents[-MOST_LEAD_INS:])
        label = _run_in_label(sentences[0][1]) if len(sentences) > 1 and block.kind != "code" else ""
        asks = block.kind in ("paragraph", "item") and is_question(sentences[0][1])
        for position, (place, text) in enumerate(sentences):
            if asks and is_question(text):
                earlier = question if position and not answered else ""
                question = f"{earlier} {_ASKS.sub('', text, count=1)}".strip()[-LONGEST_HEADING:]
                asked_at, answered, stands_apart = depth, False, position == len(sentences) - 1
            else:
                answered = True
                yield SentenceInContext(
                    block, place, text, not position, above, question, lead_ins, label * bool(position)
                )
        last = sentences[-1][1]
        if block.kind == "heading":
            headings.append((block.level, block.text[:LONGEST_HEADING]))
        elif block.kind == "item" and not asks:
            parents.append((depth, (last if last.endswith(":") else sentences[0][1])[:LONGEST_LEAD_IN]))
        elif block.kind == "paragraph" and len(last) <= LONGEST_LEAD_IN and not is_question(last):
            leads_in = last.endswith(":") or is_label(block.text) or _POINTS_AHEAD.search(last)
            parents = [(0, last)] if leads_in or _LEFT_OPEN.search(last[-20:]) else []


def _run_in_label(first: str) -> str:
    if match := _RUN_IN_LABEL.match(first):
        return "" if _ASIDE.fullmatch(match[1]) else match[1]
    return first.removesuffix(".") if is_heading_like(first) else ""


def _sentences(block: Block) -> list[Line]:
    found = []
    for place, text in block.sentences():
        run_on = _NO_THEN_QUESTION.fullmatch(text)
        found += [(place, each) for each in (run_on.groups() if run_on else [text])]
    return found

"""What splitting a text gives: statements to check, and stretches that assert nothing."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from zoo.data.claims import Claim
from zoo.errors import UserError
from zoo.text.sentences import tidy

Span = tuple[int, int]
"""Characters `start` up to `end` of the text as it was given."""


@dataclass(frozen=True)
class Wording:
    """Some of a text's characters, such as a sentence without its markup, and the offset of each."""

    text: str
    offsets: tuple[int, ...]

    @classmethod
    def of(cls, source: str, start: int, end: int) -> "Wording":
        return cls(source[start:end], tuple(range(start, end)))

    def __getitem__(self, part: slice) -> "Wording":
        return Wording(self.text[part], self.offsets[part])

    def __bool__(self) -> bool:
        return bool(self.text)

    @property
    def span(self) -> Span:
        return self.offsets[0], self.offsets[-1] + 1

    def without(self, spans: Iterable[tuple[int, int]]) -> "Wording":
        """This wording less those stretches of its own `text`."""
        gone = {at for start, end in spans for at in range(start, end)}
        if not gone:
            return self
        kept = [at for at in range(len(self.text)) if at not in gone]
        return Wording("".join(self.text[at] for at in kept), tuple(self.offsets[at] for at in kept))

    def tidied(self) -> "Wording":
        """Spelt as the sentences of documents are: on one line, with single spaces."""
        words: list[str] = []
        offsets: list[int] = []
        for match in re.finditer(r"\S+", self.text):
            own = self.offsets[match.start() : match.end()]
            if word := tidy(match[0]):
                if word != match[0]:
                    own = tuple(at for at, letter in zip(own, match[0], strict=True) if tidy(letter)) or own
                space = [self.offsets[match.start() - 1]] if words else []
                words.append(word)
                # Tidying can change a word's length, as it does that of 10⁶.
                offsets += [
                    *space,
                    *(own + own[-1:] * len(word))[: len(word) - 1],
                    own[-1 if word[1:] else 0],
                ]
        return Wording(" ".join(words), tuple(offsets))


@dataclass(frozen=True)
class Statement:
    """A claim as the checker reads it. Its context helps to read it, and never replaces its words."""

    claim: Claim
    """Its text is the claim as written, markup included."""
    start: int
    end: int
    wording: Wording
    """The words that assert something."""
    line: int = 1
    lead_in: str = ""
    """What a fragment completes: a list's introduction, a question, a table's header."""
    before: str = ""
    """The sentence before, if the claim refers back to it."""
    topic: str = ""
    """Words that help to find evidence, and are not checked."""
    question: str = ""
    proposition: str = ""
    """For a bare "Yes" or "No", what the question asks about."""
    is_denial: bool = False
    company: int = 1
    """How many statements its text has."""
    text_languages: tuple[str, ...] = ()
    """Those of its text, which tell the language of a statement too short to show its own."""
    language: str = ""
    """A code such as `fr`. Unless the user states it, it is empty until the statement is checked."""
    unchecked: str = ""
    """Why no model can read it, if none can."""

    @property
    def text(self) -> str:
        """What is put to the verifier."""
        return self.proposition or f"{self.lead_in} {self.wording.text}".strip()

    def span_of(self, start: int, end: int) -> Span | None:
        """Where `text[start:end]` stands in the given text; None if it is only context."""
        first = len(self.text) - len(self.wording.text)
        if self.proposition or end <= first:
            return None
        return self.wording[max(0, start - first) : end - first].span

    @property
    def query(self) -> str:
        """What is put to the search."""
        return f"{self.topic} {self.text}".strip()


@dataclass(frozen=True)
class Skipped:
    """A stretch of a text that was not checked, and why."""

    start: int
    end: int
    text: str
    reason: str
    """courtesy, refusal, question, introduction, heading, source marker, code, markup or context."""
    line: int = 1


@dataclass(frozen=True)
class Split:
    """Every character of the text that is not white space is in one statement or one skipped stretch."""

    statements: tuple[Statement, ...]
    skipped: tuple[Skipped, ...]

    def within(self, span: Span | None) -> "Split":
        """With only the statements that overlap `span`, if one is given. They keep their context."""
        if span is None:
            return self
        inside = tuple(each for each in self.statements if each.start < span[1] and span[0] < each.end)
        if not inside:
            raise UserError(f"The text makes no claim at its `claim_span`, {list(span)}.")
        others = (
            Skipped(each.start, each.end, each.claim.text, "context", each.line)
            for each in self.statements
            if each not in inside
        )
        return Split(inside, tuple(sorted((*self.skipped, *others), key=lambda each: each.start)))

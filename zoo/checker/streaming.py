"""Checking an answer while a language model is still writing it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from zoo.checker.statement import Span, Split, Statement
from zoo.checker.verdict import TextVerdict, Verdict
from zoo.errors import UserError
from zoo.text.languages.codes import ENGLISH
from zoo.text.languages.detection import language_of

# Put after the text so far. A name, because the splitter cuts before one only where a sentence must have
# ended: not after "Dr.".
NEXT_WORDS = "Xavier went"

_END_MARKS = ".!?…。！？؟।۔"
_BOUNDARY = re.compile(f"[{_END_MARKS}\r\n]")
_CLOSED = re.compile(f"[{_END_MARKS}][\"'”’»」』）)\\]*_` ]*$")
_MAY_HAVE_ENDED = re.compile(f"(?:[{_END_MARKS}][^\\w\\s]*\\s|[\r\n。！？])\\W*$")
_OPEN_QUOTE = re.compile("[«「『（][^»」』）]*$|“[^”]*[。！？]$")
# After these words, nothing that follows can change how the text before them is split.
_SETTLED = re.compile(rf"\w[^{_END_MARKS}\r\n]*\s[^{_END_MARKS}\r\n]*\w\s[^{_END_MARKS}\r\n]*$")


class TextStream:
    """One answer that arrives in pieces. `FactChecker.stream` makes it."""

    def __init__(
        self,
        split: Callable[[str], Split],
        verify: Callable[[Sequence[Statement]], list[Verdict]],
        verify_text: Callable[[str], TextVerdict],
    ) -> None:
        self._split, self._verify_text = split, verify_text
        self.verify = verify
        """Checks what `complete_claims` gave."""
        self.text = ""
        """All that has been fed."""
        self._given: set[Span] = set()
        self._boundary: int | None = None
        """The last place at which a sentence may have ended, until that is settled."""

    def feed(self, piece: str) -> list[Verdict]:
        """Add the next piece, of any size. Gives the verdicts of the claims that it completes.

        A sentence is complete at the white space after its full stop, and a list item or a table's row when
        the next line has begun. A verdict's offsets are into the whole text.
        """
        claims = self.complete_claims(piece)
        return self.verify(claims) if claims else []

    def complete_claims(self, piece: str) -> list[Statement]:
        """`feed` without the checking, for a caller that queues the claims itself."""
        if not isinstance(piece, str):
            raise UserError(f"A piece of the text must be a string, not {type(piece).__name__}.")
        start, self.text = len(self.text), self.text + piece
        for match in _BOUNDARY.finditer(self.text, start):
            self._boundary = match.end()
        if self._boundary is None:
            return []
        if _SETTLED.search(self.text[self._boundary : self._boundary + 200]):
            self._boundary = None
        has_ended = (self.text[-1].isspace() or self.text[-1] in "。！？") and bool(
            _MAY_HAVE_ENDED.search(self.text[-200:])
        )
        split = self._split(self.text + NEXT_WORDS * has_ended)
        claims = [
            each
            for each in split.statements
            if (each.start, each.end) not in self._given and self._is_complete(each)
        ]
        if not claims:
            return []
        self._given |= {(each.start, each.end) for each in claims}
        company = sum(each.end <= claims[-1].end for each in split.statements)
        return [replace(each, company=company) for each in claims]

    def finish(self) -> TextVerdict:
        """What `verify_text` gives for the whole text. Claims that have been read are not read again."""
        return self._verify_text(self.text)

    def _is_complete(self, statement: Statement) -> bool:
        after = self.text[statement.end :]
        if statement.end <= len(self.text) and _CLOSED.search(statement.claim.text):
            text = statement.claim.text
            # Unless the text is plainly English, the stop may be an ordinal's, as in German "am 3. Mai".
            if re.search(r"\d\.$", text) and language_of(self.text[: statement.end], ["de"]) != ENGLISH:
                return bool(_SETTLED.search(after[:200])) or "\n" in after
            if _OPEN_QUOTE.search(text) or re.search("[。！？]\\W+$", text):
                return bool(re.search(r"\w", after))
            return bool(re.match(r"\s", after)) or text[-1] in "。！？"
        # A line without a full stop may yet turn out to be a heading, a table's header or half a sentence.
        return bool(re.search(r"[\r\n]\W*\w+\W", after))

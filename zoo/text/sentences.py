"""Splitting running text into sentences, with no data to download."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

import sentencex

from zoo.text.abbreviations import goes_on, is_abbreviation, opens_a_sentence
from zoo.text.languages.codes import ENGLISH
from zoo.text.languages.detection import language_of

# The splitter's time grows faster than its input, so it gets a long text a window at a time.
WINDOW_CHARACTERS = 10_000
# How far to look on either side of a full stop.
CONTEXT_CHARACTERS = 80

BULLET = re.compile(r"(?:[-*+–]|\(?\d{1,3}[.)]|\(?[a-z]\)) |[•◦▪●‣\uf0b7] ?")
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff\ud800-\udfff]")
_PARAGRAPH_BREAK = re.compile(r"\n[^\S\n]*\n")
_INNER_STOP = re.compile(r"[.;。！？।]\W*\w")
_SPACE = re.compile(r"\s")
_CLOSING_MARKUP = re.compile(r"(?:[*_`]{1,3}(?= |$))? *")
_BRACKETED_END = re.compile(r"[a-z]{2}[.!?]\) +(?=[A-Z][a-z ])")
_END_BEFORE_A_NUMBER = re.compile(r"[。！？।] ?(?=\d)")
_ENUMERATOR = re.compile(r"(?:\d{1,3}\.)+|[A-Za-z]\.|[IVX]{1,4}\.")
_RAISED = re.compile("(?<=[0-9])(?:[⁺⁻]?[⁰¹²³⁴-⁹]+|[¼-¾⅐-⅞])")


def tidy(text: str) -> str:
    """One line of text in NFC: single spaces, and no colour codes, control or invisible characters.

    `10⁶` becomes `10^6`, and `1½` becomes `1 ½`: tokenisers would read them as 106 and 11/2.
    """
    text = " ".join(_CONTROL.sub("", text).split())
    return text if text.isascii() else unicodedata.normalize("NFC", _RAISED.sub(_set_apart, text))


def _set_apart(match: re.Match[str]) -> str:
    plain = unicodedata.normalize("NFKC", match.group())
    return f" {match.group()}" if "⁄" in plain else f"^{plain.replace('−', '-')}"


def split_sentences(text: str) -> list[str]:
    """The sentences of `text`, each on one line. A blank line ends a sentence; a line break does not."""
    paragraphs = map(tidy, _PARAGRAPH_BREAK.split(text))
    return [each[start:end] for each in paragraphs for start, end in sentence_spans(each)]


def sentence_spans(text: str, around: Sequence[str] = ()) -> list[tuple[int, int]]:
    """Where each sentence starts and ends in `text`, without the white space around it.

    A blank line ends a sentence; a line break does not. Each paragraph follows the rules of its own language,
    or if it shows none, of the first one `around` it.
    """
    spans = []
    for offset, end in pairwise([0, *(each.end() for each in _PARAGRAPH_BREAK.finditer(text)), len(text)]):
        paragraph = _SPACE.sub(" ", text[offset:end])
        language = language_of(paragraph, around) if _INNER_STOP.search(paragraph) else ENGLISH
        for start, stop in pairwise([0, *_cuts(paragraph, language), len(paragraph)]):
            piece = paragraph[start:stop]
            if stripped := piece.lstrip():
                spans.append((offset + stop - len(stripped), offset + start + len(piece.rstrip())))
    return spans


def _cuts(text: str, language: str) -> Iterator[int]:
    """The splitter's proposals, less those that fall after an abbreviation or inside a name."""
    start = 0
    missed = (_BRACKETED_END if language == ENGLISH else _END_BEFORE_A_NUMBER).finditer(text)
    for cut in sorted({*_proposals(text, language), *(each.end() for each in missed)}):
        if cut <= start:
            continue
        cut = _CLOSING_MARKUP.match(text, cut).end()  # type: ignore[union-attr]
        before = text[max(start, cut - CONTEXT_CHARACTERS) : cut].strip()
        after = text[cut : cut + CONTEXT_CHARACTERS]
        in_a_name = text[cut - 1] == "." and after[:1].isascii() and not opens_a_sentence(after)
        if language != ENGLISH and goes_on(before, after, language):
            continue
        if not (in_a_name or _ENUMERATOR.fullmatch(before) or is_abbreviation(before, after)):
            yield (start := cut)


def _proposals(text: str, language: str) -> Iterator[int]:
    text = _CONTROL.sub(lambda match: " " * len(match.group()), text)
    position = 0
    while position < len(text):
        window = text[position : position + WINDOW_CHARACTERS]
        boundaries = sentencex.get_sentence_boundaries(language, window)
        found = [position + each["start_index"] for each in boundaries]
        yield from found[1:]
        if position + WINDOW_CHARACTERS >= len(text):
            break
        # The window's last sentence may be cut short: read it again, unless it fills the window.
        position = found[-1] if len(found) > 1 else position + WINDOW_CHARACTERS // 2

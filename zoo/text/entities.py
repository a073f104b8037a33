"""Finding two entities in a raw sentence, and cutting it into tokens that respect their edges."""

import itertools
import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from zoo import limits
from zoo.errors import UserError
from zoo.text.words import tokenize

LONGEST_UNSPACED_WORD = 8
MOST_MENTIONS = 100
# Kana and Han, which are written without spaces.
_UNSPACED = re.compile("([\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]+)")
# Thai, Lao, Myanmar and Khmer have no spaces either, and Korean joins its particles to a name.
_JOINED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\uac00-\ud7af]")
_QUOTES = {mark: f"[{marks}]" for marks in ("'‘’", '"“”') for mark in marks}
_SPELLINGS = {
    "--": "(?:-{2,}|[–—])",
    '"': """(?:["“”„]|['‘’`]{2})""",
    "...": r"(?:\.{2,}|…)",
    "(": r"(?:[(\[{]|-L[RSC]B-)",
    ")": r"(?:[)\]}]|-R[RSC]B-)",
}


class CutSentence(NamedTuple):
    tokens: tuple[str, ...]
    entities: tuple[tuple[int, int], ...]
    names: tuple[str, ...]
    """The entities as the sentence spells them."""


def single_spaced(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def cut_at_entities(sentence: str, first: str, second: str, lexicon: Container[str] = ()) -> CutSentence:
    """Where an entity comes more than once, the two mentions closest to each other are meant."""
    sentence, first, second = map(single_spaced, (sentence, first, second))
    if not sentence:
        raise UserError("The sentence is empty.")
    _check_length(sentence)
    pairs = itertools.product(_mentions(sentence, first, "first"), _mentions(sentence, second, "second"))
    apart = [pair for pair in pairs if min(pair)[1] <= max(pair)[0]]
    if not apart:
        raise UserError(f"The entities {first[:60]!r} and {second[:60]!r} overlap in the sentence.")
    return cut_at_mentions(sentence, min(apart, key=lambda pair: max(pair)[0] - min(pair)[1]), lexicon)


def cut_at_mentions(
    sentence: str, mentions: Sequence[tuple[int, int]], lexicon: Container[str] = ()
) -> CutSentence:
    """`mentions` are the characters of the first and of the second entity."""
    _check_length(sentence)
    edges = [0, *min(mentions), *max(mentions), len(sentence)]
    parts = [cut_words(sentence[start:end], lexicon) for start, end in itertools.pairwise(edges)]
    if not parts[1] or not parts[3]:
        raise UserError("An entity has no visible characters.")
    ends = list(itertools.accumulate(map(len, parts)))
    spans = (ends[0], ends[1]), (ends[2], ends[3])
    return CutSentence(
        tokens=tuple(itertools.chain(*parts)),
        entities=spans if mentions[0] < mentions[1] else spans[::-1],
        names=tuple(sentence[start:end] for start, end in mentions),
    )


def token_spans(text: str, tokens: Sequence[str], start: int, end: int) -> list[tuple[int, int]]:
    """The characters of each of the tokens that `text[start:end]` was cut into."""
    spans = []
    for token in tokens:
        found = re.compile(token_pattern(token)).search(text, start, end)
        # A token that cannot be found, as when an invisible character parts it, takes up no room.
        spans.append(found.span() if found else (start, start))
        start = spans[-1][1]
    return spans


def token_pattern(token: str) -> str:
    """Matches the token as a text may spell it: the tokeniser makes quotes, brackets and dashes plain."""
    return _SPELLINGS.get(token) or re.escape(token).replace("'", "['‘’`]")


def _check_length(sentence: str) -> None:
    if len(sentence) > limits.SENTENCE_CHARACTERS:
        raise UserError(f"A sentence may hold {limits.SENTENCE_CHARACTERS:,} characters.")


def cut_words(text: str, lexicon: Container[str] = ()) -> list[str]:
    """`tokenize`, with text that has no spaces cut into the lexicon's longest words, or else characters."""
    words: list[str] = []
    for number, part in enumerate(_UNSPACED.split(text)):
        words += _longest_words(part, lexicon) if number % 2 else tokenize(part)
    return words


def _longest_words(run: str, lexicon: Container[str]) -> Iterator[str]:
    start = 0
    while start < len(run):
        sizes = range(LONGEST_UNSPACED_WORD, 1, -1)
        word = next((word for size in sizes if (word := run[start : start + size]) in lexicon), run[start])
        yield word
        start += len(word)


def _mentions(sentence: str, entity: str, which: str) -> list[tuple[int, int]]:
    """Whole-word matches: as it is typed, and failing that in any letter case and spacing."""
    if not entity:
        raise UserError(f"The {which} entity is empty.")
    characters = entity.replace(" ", "")
    if len(characters) <= len(sentence):
        loose = "(?i)" + " ?".join(_QUOTES.get(character) or re.escape(character) for character in characters)
        for pattern in (re.escape(entity), loose):
            spans = (match.span() for match in re.finditer(pattern, sentence))
            whole = [span for span in spans if not any(_inside_word(sentence, edge) for edge in span)]
            if whole:
                return whole[:MOST_MENTIONS]
    raise UserError(f"The {which} entity, {entity[:60]!r}, is not in the sentence as whole words.")


def _inside_word(text: str, position: int) -> bool:
    # Marks count, because the vowel signs of Hindi and Telugu are not letters to `re`.
    return 0 < position < len(text) and all(
        unicodedata.category(character)[0] in "LMN"
        and not (_UNSPACED.match(character) or _JOINED.match(character))
        for character in text[position - 1 : position + 1]
    )

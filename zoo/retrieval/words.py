"""How text becomes search terms. Indexes on disk depend on it: a change here is a new index format."""

import re
import unicodedata
import zlib
from collections.abc import Sequence

from tantivy import Filter, TextAnalyzer, TextAnalyzerBuilder, Tokenizer

from zoo.text.languages.words import content_words, stem

# Negations and "only" are here too: the sentence that refutes a claim need not share them.
_STOP_WORDS = """
a about after all also am an and any are as at be been before being between both but by can could d did didn
do does doesn during each for from had has have having he her him his how i if in into is isn it its just ll
m me more most my n never no none nor not of on only or other our over re s she should so some such t than
that the their them then there these they this those through to under until up ve very was wasn we were what
when where which while who whom whose why with would you your
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
ARTICLES = ("the", "a", "an")
LONGEST_WORD = 64

_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}\b)")
_BRACKET_ESCAPE = re.compile(r"-(?:[LR][RSC]B|COLON)-")
# Chinese and Japanese put no spaces between words, so each character is a term.
_UNSPACED = re.compile("([\u3040-\u30ff\u3400-\u9fff])")
_QUALIFIER = re.compile(r"(?<=\S) \(([^()]*)\)$")


def _analyzer(*filters: Filter) -> TextAnalyzer:
    builder = TextAnalyzerBuilder(Tokenizer.simple())
    for each in filters:
        builder = builder.filter(each)
    return builder.build()


CONTENT = _analyzer(
    Filter.remove_long(LONGEST_WORD),
    Filter.lowercase(),
    Filter.ascii_fold(),
    Filter.custom_stopword(sorted(STOP_WORDS)),
    Filter.stemmer("english"),
)
_EVERY_STEM = _analyzer(Filter.lowercase(), Filter.ascii_fold(), Filter.stemmer("english"))
_AS_WRITTEN = _analyzer()


def searchable(text: str) -> str:
    """`text` as the analyzers need it, whether it is natural or still in the dump's spelling."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.encode(errors="replace").decode())
        text = _UNSPACED.sub(r" \1 ", text)
    return _THOUSANDS.sub("", _BRACKET_ESCAPE.sub(" ", text)).replace("&", " and ")


def content_terms(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return CONTENT.analyze(searchable(text))


def content_stems(text: str) -> set[str]:
    """The stems of the words that carry meaning: lower case, without accents or stop words."""
    return set(content_terms(text))


def local_terms(text: str, language: str) -> list[str]:
    """Further terms for a text that is not English: its own language's stems.

    Each is a checksum, which the English analyzer passes whole, whatever the script.
    """
    return [f"x{zlib.crc32(stem(word, language).encode())}" for word in content_words(text, language)]


def words_and_stems(text: str) -> tuple[list[str], list[str]]:
    """Every word as written, and its stem at the same position."""
    text = searchable(text)
    return _AS_WRITTEN.analyze(text), _EVERY_STEM.analyze(text)


def split_qualifier(title: str) -> tuple[str, str]:
    """`Orva (2004 film)` is `Orva` and `2004 film`."""
    match = _QUALIFIER.search(title) if title.endswith(")") else None
    return (title[: match.start()], match.group(1)) if match else (title, "")


def name_of(stems: Sequence[str]) -> str:
    """The term under which a title with these stems is filed. A mention may leave out its article."""
    return " ".join(stems[1:] if len(stems) > 1 and stems[0] in ARTICLES else stems)


def title_name(title: str) -> str:
    return name_of(_EVERY_STEM.analyze(searchable(split_qualifier(title)[0])))

"""The languages of an index's passages and sentences."""

import weakref
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from zoo.documents import Sentence
from zoo.retrieval.index import Index
from zoo.retrieval.passages import IndexedPassage
from zoo.text.languages.codes import ENGLISH
from zoo.text.languages.detection import DETECTED, language_of, shown_language

# An index from an earlier reader records no languages, so they are detected in this many of its passages.
FIRST_READER_WITH_LANGUAGES, SAMPLED_PASSAGES = 3, 5_000
CACHED_DOCUMENTS = 1_024


class _IndexLanguages(NamedTuple):
    languages: tuple[str, ...]
    of_documents: dict[str, tuple[str, ...]]


_LANGUAGES: weakref.WeakKeyDictionary[Index, _IndexLanguages] = weakref.WeakKeyDictionary()


def index_languages(index: Index) -> tuple[str, ...]:
    """The commonest first."""
    return _languages_of_index(index).languages


def other_passages(index: Index) -> Iterable[IndexedPassage]:
    """Those that are not all English."""
    if _records_languages(index):
        return index.passages("")
    return (each for each in index.passages(limit=SAMPLED_PASSAGES) if each.languages != (ENGLISH,))


def sentence_language(index: Index, sentence: Sentence) -> str:
    """Its own, or if it shows none, that of its document's opening."""
    languages, of_documents = _languages_of_index(index)
    if len(languages) == 1:
        return languages[0]
    if (around := of_documents.get(sentence.document)) is None:
        if len(of_documents) >= CACHED_DOCUMENTS:
            of_documents.clear()
        opening = index.opening(sentence.document)
        around = of_documents[sentence.document] = opening.languages if opening else ()
    return language_of(sentence.text, around)


def language_for_claim(index: Index, sentence: Sentence, claimed: str) -> str:
    """`sentence_language`, but a document that shows none, such as a price list, is in the claim's."""
    language = sentence_language(index, sentence)
    if language != ENGLISH or claimed == ENGLISH or shown_language(sentence.text, (claimed,)):
        return language
    opening = index.opening(sentence.document)
    text = " ".join(entry[1] for entry in opening.page.entries) if opening else sentence.text
    return ENGLISH if language_of(text, (claimed,)) == ENGLISH else claimed


def _languages_of_index(index: Index) -> _IndexLanguages:
    if (known := _LANGUAGES.get(index)) is None:
        counts = +_passage_counts(index)
        known = _LANGUAGES[index] = _IndexLanguages(
            tuple(each for each, _ in counts.most_common()) or (ENGLISH,), {}
        )
    return known


def _passage_counts(index: Index) -> Counter[str]:
    if not _records_languages(index):
        return Counter(
            each for passage in index.passages(limit=SAMPLED_PASSAGES) for each in passage.languages
        )
    others = index.count_in("")
    counts = Counter({each: index.count_in(each) for each in DETECTED} if others else {})
    return counts + Counter({ENGLISH: index.passage_count - others})


def _records_languages(index: Index) -> bool:
    readers = (file.reader for file in index.files.by_name.values())
    return all(isinstance(each, list) and each[0] >= FIRST_READER_WITH_LANGUAGES for each in readers)

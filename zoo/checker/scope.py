"""Whether a claim joins one section's statement to another section's subject.

A passage may hold sentences from under several headings, and a verifier reads them as one text. It then takes
"Refunds take five days" under "Basic plan" to support a claim about the "Team plan", if that heading follows.
"""

from collections.abc import Sequence
from typing import NamedTuple

from zoo.checker.selecting import Passage
from zoo.checker.terms import Terms, Word, terms_of, weight_of
from zoo.documents import Sentence

# The best sentence states the claim if it has this share of the words that name no other section.
STATED_SHARE = 0.6


class ScopeMatch(NamedTuple):
    """Where the passage has a word that its best sentence lacks."""

    only_in_other_sections: bool
    name_only_in_other_sections: bool
    names_other_section: bool
    """It is in the heading of a section that nothing links to that of the best sentence."""
    stitched: bool
    """Likewise, and the best sentence states the rest of the claim, which that section does not."""


def scope_matches(passage: Passage) -> list[ScopeMatch]:
    words, best = passage.found.words, passage.core[0]
    sentences = [each.sentence for each in passage.sentences]
    own = Terms.of(each for each in sentences if _section(each) == _section(best.sentence))
    elsewhere = Terms.of(sentences).matches(words) - own.matches(words)
    naming: set[Word] = set()
    stitched: set[Word] = set()
    for section in {_section(each) for each in sentences} if elsewhere else ():
        theirs = [each for each in sentences if _section(each) == section]
        named = _naming(theirs, best.sentence, words) & elsewhere
        rest = [word for word in words if word not in named]
        stated, restated = (
            weight_of(each.intersection(rest)) for each in (best.matches, Terms.of(theirs).matches(words))
        )
        naming |= named
        if stated > restated and stated >= STATED_SHARE * weight_of(rest):
            stitched |= named
    return [
        ScopeMatch(word in elsewhere, word in elsewhere and word.is_name, word in naming, word in stitched)
        for word in words
    ]


def _section(sentence: Sentence) -> tuple[str, str]:
    return sentence.document, sentence.title


def _naming(section: Sequence[Sentence], best: Sentence, words: Sequence[Word]) -> frozenset[Word]:
    """The claim's words in this section's heading, unless it or the claim names the best sentence's too."""
    ours, theirs = (title.split(": ") for title in (best.title, section[0].title))
    heading = terms_of(" ".join(each for each in theirs if each not in ours))
    # The topmost heading that differs is the subject; those below it are topics, which sections share.
    subject = terms_of(next((each for each in ours if each not in theirs), "").split(" (")[0]).stems
    mentioned = Terms.of(section).stems.union(*(word.stems for word in words))
    return frozenset() if subject <= mentioned else heading.matches(words)

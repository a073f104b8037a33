"""Choosing the few sentences of an article that settle its stance towards a headline."""

import functools
import re
from collections.abc import Callable
from typing import NamedTuple

from zoo.text.sentences import split_sentences, tidy
from zoo.text.subwords import SubwordTokenizer
from zoo.text.terms import cached_terms, terms_of

REFUTING = re.compile(
    r"\b(?:hoax\w*|fake[ds]?|false\w*|debunk\w*|den(?:y|ies|ied|ying|ials?)|untrue|satir\w+|fabricat\w+|bogus"
    r"|refut\w+|retract\w*|baseless|unfounded|inaccurate|incorrect|myth|staged|photoshop\w*|dismiss\w*|doubts?"
    r"|disput\w+|duped|fooled|made.up|turn(?:s|ed) out|no (?:evidence|truth|proof|plans?|such)"
    r"|(?:not|\w+n['’]t) (?:true|real|the case|actually|accurate))\b",
    re.IGNORECASE,
)
NEGATING = re.compile(r"\b(?:not|no|never|\w+n['’]t)\b", re.IGNORECASE)
HEDGING = re.compile(
    r"\b(?:reportedly|alleged\w*|purport\w*|supposed\w*|apparently|rumou?r\w*|claim\w*|according to|reports?"
    r"|unconfirmed|unverified|verif(?:y|ied)|sources?|appears?|said to)\b",
    re.IGNORECASE,
)
# A sentence's score is the share of the headline that it covers, plus these.
LEAD_BONUS, REFUTING_BONUS, NEGATING_BONUS, HEDGING_BONUS = 0.6, 0.45, 0.1, 0.1
# No sentence may take more than this share of the input, so that several always fit.
SENTENCE_SHARE = 0.4
SHORTEST_PART = 10
SPECIAL_TOKENS = 5


class _Sentence(NamedTuple):
    text: str
    terms: frozenset[str]
    bonus: float


@functools.lru_cache(maxsize=2048)
def _sentences(article: str) -> list[_Sentence]:
    found: list[_Sentence] = []
    place = 0
    for text in dict.fromkeys(split_sentences(article)):
        terms = frozenset(terms_of(text))
        bonus = REFUTING_BONUS * bool(REFUTING.search(text)) + NEGATING_BONUS * bool(NEGATING.search(text))
        bonus += HEDGING_BONUS * bool(HEDGING.search(text))
        # A byline or a caption does not use up the lead's place.
        substance = min(1.0, len(terms) / 5)
        found.append(_Sentence(text, terms, bonus + substance * LEAD_BONUS / (1 + place)))
        place += substance == 1
    return found


class SentenceSelector:
    """Fills `length` tokens with the headline and the lead, the most similar and the doubting sentences."""

    def __init__(self, tokenizer: SubwordTokenizer, length: int, idf: Callable[[str], float]) -> None:
        self.tokenizer, self.length, self.idf = tokenizer, length, idf
        self._clip = functools.lru_cache(maxsize=50_000)(self._start_of)

    def select(self, headline: str, article: str) -> tuple[str, list[str]]:
        """The headline, and the sentences in the article's order. Each is cut just as the model reads it."""
        weights = {term: self.idf(term) for term in cached_terms(headline)}
        total, sentences = sum(weights.values()) or 1.0, _sentences(article)
        scores = [
            sum(weight for term, weight in weights.items() if term in each.terms) / total + each.bonus
            for each in sentences
        ]
        headline, used = self._clip(tidy(headline), self.length // 2)
        room, chosen = self.length - SPECIAL_TOKENS - used, {}
        for number in sorted(range(len(sentences)), key=lambda number: -scores[number]):
            if room < SHORTEST_PART:
                break
            chosen[number], used = self._clip(
                sentences[number].text, min(room, int(SENTENCE_SHARE * self.length))
            )
            room -= used
        return headline, [chosen[number] for number in sorted(chosen)]

    def _start_of(self, text: str, most: int) -> tuple[str, int]:
        """As much of `text` as fits in `most` tokens, in whole words if it can be, and its token count."""
        # In the model's input a space comes first, and some tokenizers join it to the word.
        spaced = f" {text[: 100 * most]}"
        offsets = self.tokenizer.backend.encode(spaced, add_special_tokens=False).offsets
        if len(offsets) <= most:
            return spaced[1:], len(offsets)
        end = offsets[most][0]
        space = spaced.rfind(" ", end // 2 + 1, end + 1)
        end = end if space < 0 else space
        return spaced[1:end], sum(start < end for start, _ in offsets)

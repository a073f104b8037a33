"""The common words of each language that a model knows. They cut raw Chinese, and tell a row's language."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from zoo.data.relation_features import plain_word
from zoo.data.relations import RelationRow

LEXICON_FILE = "lexicon.json"
MOST_WORDS = 30_000
LEAST_SHARE_KNOWN = 1 / 3


class Lexicon:
    def __init__(self, words: dict[str, list[str]]) -> None:
        """Each language's words in lower case, the commonest first."""
        self.ranks = {
            language: {word: rank for rank, word in enumerate(common, 1)}
            for language, common in words.items()
        }

    def __contains__(self, word: object) -> bool:
        return any(word in ranks for ranks in self.ranks.values())

    def language(self, tokens: Sequence[str]) -> str | None:
        """The likeliest language by Zipf's law; None if too few of the words are known in it."""
        words = _words(tokens)

        def evidence(language: str) -> float:
            return sum(math.log(MOST_WORDS / self.ranks[language].get(word, MOST_WORDS)) for word in words)

        best = max(self.ranks, key=evidence, default=None)
        known = sum(word in self.ranks[best] for word in words) if best else 0
        return best if known and known >= LEAST_SHARE_KNOWN * len(words) else None


def common_words(rows: Iterable[RelationRow]) -> list[str]:
    sentences = dict.fromkeys(row.tokens for row in rows)
    return ranked_words(token for tokens in sentences for token in tokens)


def ranked_words(tokens: Iterable[str]) -> list[str]:
    return [word for word, _ in Counter(_words(tokens)).most_common(MOST_WORDS)]


def _words(tokens: Iterable[str]) -> list[str]:
    return [word for token in tokens if (word := plain_word(token).lower())[:1].isalpha()]

"""Stance cues: where an article refutes, negates, hedges or confirms, and whether its headline does too.

No feature names a topic, so what a classifier learns from them holds for new stories. Saved models depend
on every word and number here: add a new kind of features rather than change these.
"""

import functools
import re
from typing import NamedTuple

import numpy as np

from zoo.text.similarity import TextPairs
from zoo.text.terms import NEGATIONS, terms_of, terms_of_tokens
from zoo.text.words import tokenize

# Patterns over lower-case tokens. An exported graph applies them too, so they keep to RE2's syntax.
_WORDS = {
    "refuting": r"hoax\w*|fake[ds]?|false\w*|debunk\w*|untrue|satir\w+|fabricat\w+|bogus|refut\w+|retract\w*"
    r"|baseless|unfounded|inaccurate|incorrect|myth|staged|photoshop\w*|duped|fooled|prank\w*|stunt|scam"
    r"|nonsense|rubbish|fiction\w*|disprove[dns]?|misidentified|mistaken\w*|erroneous\w*|a lie|lied|wrong"
    r"|nope|made.up|turn(?:s|ed) out|no (?:evidence|truth|proof|plans?|such)"
    r"|(?:not|n't|never) (?:\w+ )?(?:true|real|the case|actually|accurate|happen\w*|exist\w*)",
    "denying": r"den(?:y|ies|ied|ying|ials?)|dismiss\w*|doubts?|doubtful|disput\w+|reject\w*|s[kc]eptic\w*"
    r"|contrary|contradict\w*|unlikely",
    "negating": r"not|no|never|n't|none|nobody|nothing|neither|nor",
    "hedging": r"reportedly|alleged\w*|purport\w*|supposed\w*|apparently|unconfirmed|unverified|suspected"
    r"|appear(?:s|ed|ing)? to|(?:said|believed|thought|expected) to|speculat\w+|unclear"
    r"|(?:not|n't|yet to) (?:\w+ ){0,3}(?:verif|confirm)\w*",
    "rumour": r"rumou?r\w*",
    "attributing": r"claim\w*|according to|report(?:s|ed|ing)?|sources?|citing|suggest\w*",
    "modal": r"may|might|could|possibl[ey]|perhaps|likely|whether|if",
    "quoting": r"said|says?|told",
    "confirming": r"confirm(?:s|ed)|announce[ds]|verified|official(?:ly)?|indeed",
    "question": r"\?",
}
CUES = {name: f" (?:{words}) " for name, words in _WORDS.items()}
# A headline with one of the first cues says that something is not so.
NEGATIVE_CUES = 3
SENTENCE_ENDS = (".", "!", "?")
# How fast a sentence's weight falls with its position: one rate for the lead, one for the upper part.
POSITION_DECAYS = (0.5, 0.85)
NEGATION_TERMS = frozenset(terms_of(" ".join(NEGATIONS)))
# A negation covers this many terms after it. Only the article's first terms are compared.
NEGATION_SCOPE, NEGATION_SPAN = 2, 80

_PATTERNS = [re.compile(pattern, re.ASCII) for pattern in CUES.values()]
_SENTENCE_BREAK = re.compile(f"(?<= [{''.join(SENTENCE_ENDS)}]) ")


class _Text(NamedTuple):
    cues: np.ndarray
    """[sentences, cues]: 1 where a sentence has that cue."""
    sentence_terms: list[frozenset[str]]
    terms: frozenset[str]
    affirmed: frozenset[str]
    negated: frozenset[str]


def cue_features(pairs: TextPairs) -> np.ndarray:
    """[pairs, features]"""
    texts = [_analyse(text) for text in pairs.texts]
    sides = zip(pairs.statements, pairs.evidence, strict=True)
    return np.array([_compare(texts[headline], texts[article]) for headline, article in sides], np.float32)


@functools.lru_cache(maxsize=4096)
def _analyse(text: str) -> _Text:
    tokens = tokenize(text)
    sentences = _SENTENCE_BREAK.split(" " + " ".join(tokens)) if tokens else []
    cues = [[bool(pattern.search(f" {each.lower()} ")) for pattern in _PATTERNS] for each in sentences]
    terms = terms_of_tokens(tokens)
    by_polarity: tuple[set[str], set[str]] = set(), set()
    for at, term in enumerate(terms[:NEGATION_SPAN]):
        if term not in NEGATION_TERMS:
            by_polarity[not NEGATION_TERMS.isdisjoint(terms[max(0, at - NEGATION_SCOPE) : at])].add(term)
    return _Text(
        np.array(cues, np.float32).reshape(-1, len(CUES)),
        [frozenset(terms_of_tokens(each.split())) for each in sentences],
        frozenset(terms),
        *map(frozenset, by_polarity),
    )


def _compare(headline: _Text, article: _Text) -> np.ndarray:
    size, positions = max(1, len(headline.terms)), np.arange(len(article.cues))
    coverage = np.array([len(headline.terms & terms) for terms in article.sentence_terms]) / size
    weights = np.array([*(decay**positions for decay in POSITION_DECAYS), coverage**2])
    shares = weights @ article.cues / weights.sum(axis=1, keepdims=True).clip(min=1e-6)
    # "Did not ride" against "rides": each of the four ways in which the two texts can hold a term.
    polarities = [
        len(ours & theirs) / size
        for ours in (headline.affirmed, headline.negated)
        for theirs in (article.affirmed, article.negated)
    ]
    of_article = np.concatenate(
        [
            np.sqrt(shares.ravel()),
            (coverage[:, None] * article.cues).max(axis=0, initial=0),
            np.sqrt(polarities),
            [coverage.max(initial=0), coverage[:1].sum(), np.log1p(len(positions)) / 4],
        ]
    )
    of_headline = headline.cues.max(axis=0, initial=0)
    # An article that calls a story a hoax agrees with a headline that does. The sign lets one weight say so.
    is_negative = of_headline[:NEGATIVE_CUES].max()
    return np.concatenate([of_headline, [is_negative], of_article, (1 - 2 * is_negative) * of_article])

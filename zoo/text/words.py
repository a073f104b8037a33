"""Treebank-style word tokens, the same for raw text and for text that is tokenised already.

An exported TensorFlow graph applies `REWRITES` too, so they keep to what RE2 and Python read alike: no
look-around, no case folding, and `\\b` in its ASCII sense.
"""

import functools
import re

_SPACES = "\\x00-\\x20\\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
_PUNCTUATION = r"!-/:-@\[-^{-~" + "¡£¥§«»¿•€।、。「」（），：；！？"
_ABBREVIATIONS = "Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|Mt|Gen|Gov|Sen|Rep|Lt|Col|Sgt|Capt|Inc|Corp|Ltd|Co|vs|etc"
_CLITIC = r"'(?:[sdmSDM]|re|ve|ll|RE|VE|LL)\b"
_PART = rf"(?:[0-9]+(?:[,:.][0-9]+)*|[^ 0-9{_PUNCTUATION}]+)+"
_TOKEN = rf"(?:[A-Za-z]\.){{2,}}|(?:{_ABBREVIATIONS})\.|{_PART}(?:[-&']{_PART})*|{_CLITIC}|\.\.\.|--|[^ ]"

REWRITES = (
    ("[\xad\u200b\u2060\ufeff]", ""),
    (f"[{_SPACES}]+", " "),
    ("[‘’`]", "'"),
    ("''|[“”„]", '"'),
    (r"-L[RSC]B-|[\[{]", "("),
    (r"-R[RSC]B-|[\]}]", ")"),
    (r"\.{2,}|…", " ... "),
    ("-{2,}|[–—]", " -- "),
    ("(n't|N'T)", r" \1 "),
    (f"({_CLITIC})", r" \1 "),
    (r"\b(?:([Cc]an)(not)|([Gg]on|[Ww]an)(na))\b", r"\1\3 \2\4"),
    (f"({_TOKEN})", r"\1 "),
    # The Treebank gives a sentence that ends in an abbreviation a second full stop, which raw text lacks.
    (r"([A-Za-z]\.)(?: +\.)+ *$", r"\1"),
)
"""Patterns and their replacements, to apply in order before splitting at white space."""

*_WITHIN_WORDS, _AT_THE_END = (
    functools.partial(re.compile(pattern, re.ASCII).sub, replacement) for pattern, replacement in REWRITES
)
_LONGEST_CACHED = 40


def tokenize(text: str) -> list[str]:
    """Words and punctuation, with their case. Quotes become `"` or `'`, and all brackets round ones."""
    # Only the last rewrite looks past a space, so the others' work on a word can be cached.
    words = [
        _cached_rewrite(word) if len(word) <= _LONGEST_CACHED else _rewrite(word) for word in text.split()
    ]
    return _AT_THE_END(" ".join(words)).split()


def _rewrite(word: str) -> str:
    for rewrite in _WITHIN_WORDS:
        word = rewrite(word)
    return word


_cached_rewrite = functools.lru_cache(maxsize=2**17)(_rewrite)

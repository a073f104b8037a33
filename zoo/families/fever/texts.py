"""How sentences are put to the models. Training and verifying share this."""

import re
from collections.abc import Sequence

from zoo.data.pairs import Pair
from zoo.documents import Sentence

# Not within a number or a time: 1,200 and 10:30 stay whole.
_PUNCTUATION = re.compile(r"[;()]|[,:](?!\d)|\.(?= |$)|'s\b")


def joined(sentences: Sequence[Sentence]) -> str:
    """The sentences as one text. Each title stands before its own sentences, which often say only "it"."""
    parts, title = [], ""
    for sentence in sentences:
        parts.append(
            f"{sentence.title}: {sentence.text}" if sentence.title not in ("", title) else sentence.text
        )
        title = sentence.title
    return " ".join(parts)


def pair(claim: str, *sentences: Sentence) -> Pair:
    """For the ranker, one sentence; for the second-hop ranker, a first and a second."""
    return Pair(claim, joined(sentences))


def reading(sentences: Sequence[Sentence]) -> str:
    """The sentences as the verifier reads them: spelt as in FEVER's dump, from which verifiers learn.

    There a title is a sentence of its own, given only if it is not named, and punctuation stands apart.
    """
    parts, title = [], ""
    for sentence in sentences:
        is_known = sentence.title == title or sentence.title.split(" (")[0] in sentence.text
        parts.append(sentence.text if is_known else f"{sentence.title}. {sentence.text}")
        title = sentence.title
    return " ".join(_PUNCTUATION.sub(r" \g<0> ", " ".join(parts)).split())

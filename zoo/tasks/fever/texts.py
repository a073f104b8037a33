"""How sentences are put to the models. Training and verifying share this."""

from collections.abc import Sequence

from zoo.data.corpus import Sentence
from zoo.data.pairs import Pair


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
    """For the ranker, one sentence; for the second-hop ranker, a first and a second; for the verifier, any."""
    return Pair(claim, joined(sentences))

"""Finding and ranking a claim's evidence, in one hop or two."""

from collections.abc import Sequence
from dataclasses import dataclass

from zoo.data.claims import Claim
from zoo.data.corpus import Sentence
from zoo.retrieval import Index, first_hop
from zoo.tasks.fever import texts
from zoo.tasks.transformer import Ranker


@dataclass(frozen=True)
class Ranked:
    sentence: Sentence
    score: float
    via: "Ranked | None" = None


def rank_evidence(index: Index, ranker: Ranker, claims: Sequence[Claim], limit: int) -> list[list[Ranked]]:
    """For each claim, its first-hop candidates by the ranker's score, best first."""
    found = [[each.sentence for each in first_hop(index, claim.text, limit, claim.pages)] for claim in claims]
    pairs = [texts.pair(c.text, s) for c, sentences in zip(claims, found, strict=True) for s in sentences]
    scores = iter(ranker.predict(pairs))
    return [sorted((Ranked(s, next(scores).score) for s in each), key=lambda r: -r.score) for each in found]

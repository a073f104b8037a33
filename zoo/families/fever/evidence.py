"""Finding and ranking a claim's evidence, in one hop or two."""

import dataclasses
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from zoo.data.claims import Claim
from zoo.data.pairs import Pair
from zoo.documents import Sentence
from zoo.families.fever import texts
from zoo.inference.transformer import Ranker
from zoo.retrieval import Index, content_stems, first_hop, second_hop

# What a point of a first sentence's relevance is worth on the scale of the second hop's lexical score.
START_WEIGHT = 0.5
# Rankers learn from short passages, and overlook what stands at the end of a long one.
PIECE_TOKENS = 160


@dataclass(frozen=True)
class Ranked:
    sentence: Sentence
    score: float
    via: "Ranked | None" = None
    """The first-hop sentence that led here."""

    @cached_property
    def stems(self) -> set[str]:
        return content_stems(texts.joined([self.sentence]))


def rank_evidence(index: Index, ranker: Ranker, claims: Sequence[Claim], limit: int) -> list[list[Ranked]]:
    """For each claim, its first-hop candidates by the ranker's score, best first."""
    found = [[Ranked(sentence, 0.0) for sentence in candidates_for(index, claim, limit)] for claim in claims]
    return ranked_by(ranker, claims, found)


def follow(
    index: Index,
    ranker: Ranker,
    claims: Sequence[Claim],
    starts: Sequence[Sequence[Ranked]],
    limit: int,
    bars: Sequence[float] | None = None,
) -> list[list[Ranked]]:
    """For each claim, `limit` sentences that its `starts` lead to, ranked given the claim and their start.

    `bars` gives for each claim the lexical score that a sentence needs to be worth ranking.
    """
    found = []
    for claim, firsts, bar in zip(claims, starts, bars or [-math.inf] * len(claims), strict=True):
        steps = [
            (candidate.score + START_WEIGHT * first.score, Ranked(candidate.sentence, 0.0, first))
            for first in firsts
            for candidate in second_hop(index, claim.text, first.sentence, limit + len(firsts))
            if candidate.score >= bar
        ]
        new: dict[Sentence, Ranked] = {}
        for _, step in sorted(steps, key=lambda scored: -scored[0]):
            if all(step.sentence != first.sentence for first in firsts):
                new.setdefault(step.sentence, step)
        found.append(list(new.values())[:limit])
    return ranked_by(ranker, claims, found)


def candidates_for(index: Index, claim: Claim, limit: int) -> list[Sentence]:
    """Our own search, unless the claim's file supplies pages or sentences. Unknown ones are skipped."""
    found = []
    if claim.pages is not None or claim.sentences is None:
        found = [candidate.sentence for candidate in first_hop(index, claim.text, limit, claim.pages)]
    for identifier, line in claim.sentences or ():
        if document := index.document(identifier):
            found += [sentence for sentence in document.sentences if sentence.line == line]
    return list(dict.fromkeys(found))


def ranked_by(
    ranker: Ranker, claims: Sequence[Claim], found: Sequence[Sequence[Ranked]]
) -> list[list[Ranked]]:
    """A sentence too long for the ranker is scored in pieces, and its best piece then stands for it."""
    pieces = [[_pieces(ranker, each) for each in candidates] for candidates in found]
    pairs = [
        _pair(claim.text, piece)
        for claim, candidates in zip(claims, pieces, strict=True)
        for piece in itertools.chain.from_iterable(candidates)
    ]
    answers = iter(ranker.predict(pairs))

    def best(of_one_sentence: list[Ranked]) -> Ranked:
        scored = [dataclasses.replace(piece, score=next(answers).score) for piece in of_one_sentence]
        return max(scored, key=lambda piece: piece.score)

    return [sorted(map(best, candidates), key=lambda each: -each.score) for candidates in pieces]


def _pieces(ranker: Ranker, ranked: Ranked) -> list[Ranked]:
    return [
        dataclasses.replace(ranked, sentence=dataclasses.replace(ranked.sentence, text=piece))
        for piece in ranker.windows(ranked.sentence.text, PIECE_TOKENS)
    ]


def _pair(claim: str, ranked: Ranked) -> Pair:
    return texts.pair(claim, *([ranked.via.sentence] if ranked.via else []), ranked.sentence)

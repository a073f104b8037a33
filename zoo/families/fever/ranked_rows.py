"""A ranker's test rows: where it put each claim's gold evidence."""

from collections.abc import Sequence

import numpy as np

from zoo.documents import Sentence
from zoo.families.fever import texts
from zoo.families.fever.sets.gold import place_of
from zoo.families.fever.sets.ranking import RankingExample, rank_candidates
from zoo.inference.transformer import Ranker
from zoo.metrics.fever import MOST_EVIDENCE
from zoo.metrics.ranking import RECALL, RECIPROCAL_RANK, ranking_figures
from zoo.metrics.report import ScoredRow, ScoredSet

GOLD = "gold evidence"
FIRST, HIGH, LOW, MISSED = PLACES = ("first", f"in the top {MOST_EVIDENCE}", "lower", "no candidate")


def ranked_set(name: str, examples: Sequence[RankingExample], ranker: Ranker) -> ScoredSet:
    rankings = list(zip(examples, rank_candidates(examples, ranker.logits), strict=True))
    figures = [
        ranking_figures([(list(map(place_of, ranked)), each.gold_groups)]) for each, ranked in rankings
    ]
    by_row = np.array([list(each.values()) for each in figures])

    def weighted_figures(weights: np.ndarray) -> dict[str, float]:
        return dict(zip(figures[0], (weights @ by_row / weights.sum()).tolist(), strict=True))

    rows = [_row(*ranking, own) for ranking, own in zip(rankings, figures, strict=True)]
    return ScoredSet(name, rows, ((GOLD,), PLACES), weighted_figures)


def _row(example: RankingExample, ranked: Sequence[Sentence], figures: dict[str, float]) -> ScoredRow:
    """It is correct if a whole gold group is among the sentences that FEVER's scorer counts."""
    rank = round(1 / figures[RECIPROCAL_RANK]) if figures[RECIPROCAL_RANK] else None
    is_candidate = any(group <= set(map(place_of, ranked)) for group in example.gold_groups)
    place = (FIRST if rank == 1 else HIGH) if figures[RECALL] else LOW if is_candidate else MISSED
    return ScoredRow(
        id=example.claim.id,
        texts={"claim": example.claim.text, "first_sentence": texts.joined(example.given)},
        gold=texts.joined(example.positives),
        predicted=texts.joined(ranked[:1]),
        correct=bool(figures[RECALL]),
        # What the search never found is not the ranker's error, so it comes after those that are.
        severity=(rank or 0) if is_candidate else 0,
        cell=(GOLD, place),
        group=example.claim.text,
        extra={"gold_rank": rank},
    )

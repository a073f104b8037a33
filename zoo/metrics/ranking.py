"""How high a ranker puts the gold evidence."""

from collections.abc import Hashable, Iterable, Sequence, Set

from zoo.metrics.fever import MOST_EVIDENCE

RECALL, RECIPROCAL_RANK = "recall at five", "mean reciprocal rank"

Ranking = tuple[Sequence[Hashable], Sequence[Set[Hashable]]]
"""Sentences from best to worst, and the gold groups, any one of which is enough."""


def ranking_figures(rankings: Iterable[Ranking]) -> dict[str, float]:
    """Means over the rankings. One that misses the gold altogether counts as 0 in each.

    Recall asks for a whole group, as FEVER's scorer does. The reciprocal rank is that of the first gold
    sentence. The recall of all the candidates is the most that any ranker of them could reach.
    """
    count, recalled, reachable, reciprocal = 0, 0, 0, 0.0
    for ranked, groups in rankings:
        count += 1
        recalled += any(group <= set(ranked[:MOST_EVIDENCE]) for group in groups)
        reachable += any(group <= set(ranked) for group in groups)
        ranks = (rank for rank, each in enumerate(ranked, 1) if any(each in group for group in groups))
        reciprocal += 1 / next(ranks, float("inf"))
    totals = {RECALL: recalled, RECIPROCAL_RANK: reciprocal, "recall of all candidates": reachable}
    return {name: total / max(1, count) for name, total in totals.items()}

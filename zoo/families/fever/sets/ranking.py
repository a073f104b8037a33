"""Ranking examples for either hop, and the pointwise training rows that are made of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from zoo.data.claims import Claim, Place
from zoo.data.pairs import Pair
from zoo.documents import Sentence
from zoo.families.fever import texts
from zoo.families.fever.evidence import candidates_for
from zoo.families.fever.sets.gold import GoldEvidence, gold_places, place_of
from zoo.metrics.ranking import ranking_figures
from zoo.retrieval import second_hop

# DOMLIN trains its second hop on groups of no more pages than this.
MOST_PAGES = 2


@dataclass(frozen=True)
class RankingExample:
    """A claim with the candidate sentences to rank, and its gold evidence."""

    claim: Claim
    given: tuple[Sentence, ...]
    """In the second hop, the gold first sentence."""
    candidates: tuple[Sentence, ...]
    """What the search found. The gold is not added, so a miss of the search counts."""
    gold_groups: tuple[frozenset[Place], ...]
    """Any one of them settles the claim."""
    positives: tuple[Sentence, ...]

    def pair(self, sentence: Sentence) -> Pair:
        return texts.pair(self.claim.text, *self.given, sentence)


ExampleBuilder = Callable[[GoldEvidence, Claim, int], Iterable[RankingExample]]


def first_hop_examples(gold: GoldEvidence, claim: Claim, limit: int) -> Iterator[RankingExample]:
    """One if the claim has gold evidence. A group's later sentences need the first to be recognised."""
    if groups := gold_places(claim):
        found = tuple(candidates_for(gold.index, claim, limit))
        firsts = dict.fromkeys(filter(None, (gold.sentence(group[0]) for group in groups)))
        yield RankingExample(claim, (), found, tuple(map(frozenset, groups)), tuple(firsts))


def second_hop_examples(gold: GoldEvidence, claim: Claim, limit: int) -> Iterator[RankingExample]:
    """One for each gold first sentence whose group goes on to one other page."""
    by_first: dict[Place, list[frozenset[Place]]] = {}
    for first, *later in gold_places(claim):
        if len({page for page, _ in (first, *later)}) == MOST_PAGES:
            by_first.setdefault(first, []).append(frozenset(each for each in later if each[0] != first[0]))
    for place, groups in by_first.items():
        if given := gold.sentence(place):
            found = tuple(each.sentence for each in second_hop(gold.index, claim.text, given, limit))
            seconds = filter(None, map(gold.sentence, sorted(frozenset().union(*groups))))
            yield RankingExample(claim, (given,), found, tuple(groups), tuple(seconds))


EXAMPLE_BUILDERS: dict[str, ExampleBuilder] = {
    "ranker": first_hop_examples,
    "hop_ranker": second_hop_examples,
}


def labelled_sentences(gold: GoldEvidence, example: RankingExample, limit: int) -> list[tuple[Sentence, int]]:
    """1 for evidence, and -1 for the other candidates and the sentences around the evidence."""
    if not example.positives:
        return []
    rows = {example.pair(sentence): (sentence, 1) for sentence in example.positives}
    # A group's later sentence is neither: it is evidence, but only together with the first.
    cited = {place for group in gold_places(example.claim) for place in group}
    for sentence in (*example.candidates, *gold.neighbours(example.positives[0], limit)):
        if place_of(sentence) not in cited:
            rows.setdefault(example.pair(sentence), (sentence, -1))
    return list(rows.values())


def ranking_rows(
    gold: GoldEvidence, examples: Iterable[RankingExample], limit: int
) -> tuple[list[Pair], np.ndarray]:
    """The pairs to train on, and their targets."""
    rows = [
        (example.pair(sentence), target)
        for example in examples
        for sentence, target in labelled_sentences(gold, example, limit)
    ]
    return [pair for pair, _ in rows], np.array([target for _, target in rows])


def thinned(targets: np.ndarray, thinning: int, random: np.random.Generator) -> np.ndarray:
    """The numbers of every positive row, and of one in `thinning` negative rows."""
    negatives = np.flatnonzero(targets < 0)
    kept = random.choice(negatives, -(-len(negatives) // thinning), replace=False)
    return np.concatenate([np.flatnonzero(targets > 0), kept])


def score_examples(
    examples: Sequence[RankingExample], logits: Callable[[Sequence[Pair]], np.ndarray]
) -> dict[str, float]:
    """The figures of a ranker that gives `logits`."""
    ranked = zip(examples, rank_candidates(examples, logits), strict=True)
    return ranking_figures((list(map(place_of, sentences)), each.gold_groups) for each, sentences in ranked)


def rank_candidates(
    examples: Sequence[RankingExample], logits: Callable[[Sequence[Pair]], np.ndarray]
) -> list[list[Sentence]]:
    """Each example's candidates, best first."""
    pairs = [example.pair(sentence) for example in examples for sentence in example.candidates]
    scores = iter(logits(pairs)[:, 0] if pairs else ())
    rankings = []
    for example in examples:
        # Ties are broken by position. In the search's order, a constant score would look like a good ranker.
        keys = {sentence: (-next(scores), place_of(sentence)) for sentence in example.candidates}
        rankings.append(sorted(keys, key=keys.__getitem__))
    return rankings

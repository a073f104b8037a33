"""What a ranker is asked, in either hop, and the rows that it learns from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from zoo.data.claims import Claim, Place
from zoo.data.pairs import Pair
from zoo.documents import Sentence
from zoo.families.fever import texts
from zoo.families.fever.evidence import candidates_for
from zoo.families.fever.sets.gold import Gold, gold_places, place_of
from zoo.metrics.ranking import ranking_figures
from zoo.retrieval import second_hop

# DOMLIN trains its second hop on groups of no more pages than this.
MOST_PAGES = 2


@dataclass(frozen=True)
class Question:
    """Which of these candidates are evidence for this claim?"""

    claim: Claim
    given: tuple[Sentence, ...]
    """In the second hop, the gold first sentence."""
    candidates: tuple[Sentence, ...]
    """What the search found. The gold is not added, so a miss of the search counts."""
    answers: tuple[frozenset[Place], ...]
    positives: tuple[Sentence, ...]

    def pair(self, sentence: Sentence) -> Pair:
        return texts.pair(self.claim.text, *self.given, sentence)


Asker = Callable[[Gold, Claim, int], Iterable[Question]]


def first_hop_questions(gold: Gold, claim: Claim, limit: int) -> Iterator[Question]:
    """One, if the claim has gold evidence. Only a group's first sentence can be told from the claim alone."""
    if groups := gold_places(claim):
        found = tuple(candidates_for(gold.index, claim, limit))
        firsts = dict.fromkeys(filter(None, (gold.sentence(group[0]) for group in groups)))
        yield Question(claim, (), found, tuple(map(frozenset, groups)), tuple(firsts))


def second_hop_questions(gold: Gold, claim: Claim, limit: int) -> Iterator[Question]:
    """One for each gold first sentence whose group goes on to one other page."""
    answers: dict[Place, list[frozenset[Place]]] = {}
    for first, *later in gold_places(claim):
        if len({page for page, _ in (first, *later)}) == MOST_PAGES:
            answers.setdefault(first, []).append(frozenset(each for each in later if each[0] != first[0]))
    for place, groups in answers.items():
        if given := gold.sentence(place):
            found = tuple(each.sentence for each in second_hop(gold.index, claim.text, given, limit))
            seconds = filter(None, map(gold.sentence, sorted(frozenset().union(*groups))))
            yield Question(claim, (given,), found, tuple(groups), tuple(seconds))


def ranking_rows(gold: Gold, questions: Iterable[Question], limit: int) -> tuple[list[Pair], np.ndarray]:
    """Pairs, with 1 for evidence and -1 for the other candidates and the rest of the evidence's page."""
    pairs, targets = [], []
    for question in questions:
        if not question.positives:
            continue
        rows = dict.fromkeys(map(question.pair, question.positives), 1)
        # A group's later sentence is neither: it is evidence, but only together with the first.
        cited = {place for group in gold_places(question.claim) for place in group}
        for sentence in (*question.candidates, *gold.neighbours(question.positives[0], limit)):
            if place_of(sentence) not in cited:
                rows.setdefault(question.pair(sentence), -1)
        pairs += list(rows)
        targets += list(rows.values())
    return pairs, np.array(targets)


def thinned(targets: np.ndarray, thinning: int, random: np.random.Generator) -> np.ndarray:
    """The numbers of every positive row, and of one in `thinning` negative rows."""
    negatives = np.flatnonzero(targets < 0)
    kept = random.choice(negatives, -(-len(negatives) // thinning), replace=False)
    return np.concatenate([np.flatnonzero(targets > 0), kept])


def score_questions(
    questions: Sequence[Question], logits: Callable[[Sequence[Pair]], np.ndarray]
) -> dict[str, float]:
    """The figures of a ranker that gives `logits`."""
    ranked = zip(questions, rank_candidates(questions, logits), strict=True)
    return ranking_figures((list(map(place_of, sentences)), each.answers) for each, sentences in ranked)


def rank_candidates(
    questions: Sequence[Question], logits: Callable[[Sequence[Pair]], np.ndarray]
) -> list[list[Sentence]]:
    """Each question's candidates, best first."""
    pairs = [question.pair(sentence) for question in questions for sentence in question.candidates]
    scores = iter(logits(pairs)[:, 0] if pairs else ())
    rankings = []
    for question in questions:
        # Ties go by place: the search's own order would lend its skill to a ranker that has none.
        keys = {sentence: (-next(scores), place_of(sentence)) for sentence in question.candidates}
        rankings.append(sorted(keys, key=keys.__getitem__))
    return rankings

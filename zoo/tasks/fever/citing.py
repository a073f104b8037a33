"""Choosing the five sentences that a verdict cites."""

from zoo.data.claims import Place
from zoo.data.labels import NOT_ENOUGH_INFO
from zoo.metrics.fever import MOST_EVIDENCE
from zoo.tasks.fever.evidence import Ranked
from zoo.tasks.fever.readings import LIKELY, Case
from zoo.tasks.fever.verdict import Citation, Verdict

SECOND_HOP_PLACES = 2
FIRST_HOP_PLACES = MOST_EVIDENCE - SECOND_HOP_PLACES
# Beside relevant evidence, a sentence this far short of relevance is still useful context.
CONTEXT_MARGIN = 5.0


def citable(ranked: list[Ranked], least_relevance: float) -> list[Ranked]:
    """Of sentences in order of score, those worth citing: none, unless the best is relevant."""
    if not ranked or ranked[0].score < least_relevance:
        return []
    return [each for each in ranked if each.score >= least_relevance - CONTEXT_MARGIN]


def verdict_of(case: Case, probabilities: dict[str, float]) -> Verdict:
    label = max(probabilities, key=probabilities.__getitem__)
    own = case.grounds(label)
    stances = _stances(case, own, label)
    telling = [each for each in case.ranked if _place(each) in stances]
    order = [*own, *telling, *case.ranked[:FIRST_HOP_PLACES], *case.followed, *case.ranked]
    cited: dict[Place, Ranked] = {}
    for each in order:
        if len(cited) < MOST_EVIDENCE and (each.via is None or _place(each.via) in cited):
            cited.setdefault(_place(each), each)
    evidence = tuple(
        Citation(
            *place,
            text=each.sentence.text,
            title=each.sentence.title,
            location=each.sentence.location,
            score=round(each.score, 4),
            decisive=each in own,
            stance=stances.get(place),
            via=_place(each.via) if each.via else None,
        )
        for place, each in cited.items()
    )
    return Verdict(case.claim.text, label, probabilities, evidence, case.claim.id)


def _stances(case: Case, own: tuple[Ranked, ...], label: str) -> dict[Place, str]:
    """What each sentence that was read alone probably says; for the verdict's own, the verdict."""
    alone = {
        _place(each.sentences[0]): each.label_at(LIKELY) for each in case.readings if len(each.sentences) == 1
    }
    stances = {place: stance for place, stance in alone.items() if stance != NOT_ENOUGH_INFO}
    return stances | {_place(each): label for each in own}


def _place(ranked: Ranked) -> Place:
    return ranked.sentence.document, ranked.sentence.line

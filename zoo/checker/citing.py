"""From a decision to a verdict: the five sentences that it cites, its spans and its corrections."""

from collections.abc import Iterator, Sequence

from zoo.checker.deciding import Decision
from zoo.checker.reading import Readings
from zoo.checker.retrieving import Candidate
from zoo.checker.statement import Statement
from zoo.checker.verdict import Citation, Correction, Verdict
from zoo.data.claims import Place
from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO, REFUTES, SUPPORTS
from zoo.metrics.fever import MOST_EVIDENCE
from zoo.text.languages.codes import ENGLISH
from zoo.text.quantities import comparable, converts, find_quantities, satisfies

MOST_DECISIVE, FIRST_HOP_PLACES = 3, 3


def cited(decision: Decision, readings: Readings | None) -> list[Candidate]:
    """The verdict's own sentences, any that dispute it, and then the best of each hop."""
    if readings is None:
        return []
    found = readings.passage.found
    order = [
        *_grounds(decision, readings),
        *(candidate for candidate, _ in decision.dispute),
        *found.ranked[:FIRST_HOP_PLACES],
        *found.followed,
        *readings.passage.core,
        *found.ranked,
    ]
    chosen: dict[Place, Candidate] = {}
    for each in order:
        if len(chosen) < MOST_EVIDENCE:
            chosen.setdefault(each.sentence.place, each)
    return list(chosen.values())


def verdict_of(
    statement: Statement,
    decision: Decision,
    readings: Readings | None,
    evidence: Sequence[Candidate],
    unread: tuple[str, ...],
) -> Verdict:
    """`evidence` is what `cited` gave, with every relevance filled in."""
    grounds = _grounds(decision, readings) if readings else ()
    decisive = {each.sentence.place for each in grounds}
    if readings and decision.label == SUPPORTS and not decision.dispute:
        # The verifier may know what the second sentence says, but a reader needs to see it.
        decisive |= {each.sentence.place for each in readings.passage.core[:MOST_DECISIVE]}
    evidence = sorted(evidence, key=lambda each: each.sentence.place not in decisive)
    stances = {each.sentence.place: stance for each, stance in decision.dispute} | dict.fromkeys(
        decisive, decision.label
    )
    places = [each.sentence.place for each in evidence]
    citations = tuple(
        Citation(
            *place,
            text=each.sentence.text,
            title=each.sentence.title,
            location=each.sentence.location,
            score=round(each.relevance or 0.0, 4),
            decisive=place in decisive,
            stance=stances.get(place),
            via=each.via.place if each.via and each.via.place in places else None,
        )
        for place, each in zip(places, evidence, strict=True)
    )
    corrections = tuple(_corrections(statement, grounds)) if decision.label == REFUTES else ()
    spans = [span for run in decision.faults if (span := statement.span_of(run[0].start, run[-1].end))]
    spans += [(each.start, each.end) for each in corrections]
    if not spans and decision.score < 0.5 and statement.wording:
        spans = [statement.wording.span]
    return Verdict(
        statement.claim.text,
        decision.label,
        dict(zip(FEVER_LABELS, decision.probabilities.tolist(), strict=True)),
        citations,
        statement.claim.id,
        score=decision.score,
        start=statement.start,
        end=statement.end,
        spans=_merged(spans),
        corrections=corrections,
        context=statement.lead_in or statement.before,
        unread=unread,
        language=statement.language or ENGLISH,
        unchecked=statement.unchecked,
    )


def _grounds(decision: Decision, readings: Readings) -> tuple[Candidate, ...]:
    """The fewest sentences from which the verifier drew the verdict's label."""
    passage = readings.passage
    if decision.label == NOT_ENOUGH_INFO:
        return ()
    column = FEVER_LABELS.index(decision.label) ^ passage.found.statement.is_denial
    if decision.dispute or readings.of_best.argmax() == column:
        return passage.core[:1]
    clauses = [
        (logs[1], own)
        for (_, own), (_, logs) in zip(passage.clauses, readings.of_clauses, strict=False)
        if logs.argmax() == 1
    ]
    if column == 1 and clauses:
        return max(clauses, key=lambda each: each[0])[1]
    rest = sorted(
        (each for each in passage.sentences if each not in passage.core), key=lambda each: -each.similarity
    )
    return passage.core[:MOST_DECISIVE] if len(passage.core) > 1 else (*passage.core, *rest[:1])


def _corrections(statement: Statement, grounds: Sequence[Candidate]) -> Iterator[Correction]:
    """Each value that the evidence lacks, if the evidence has just one other of its kind to offer."""
    claimed = find_quantities(statement.text, statement.language or ENGLISH)
    stated = [
        quantity
        for each in grounds
        for text in (each.sentence.title, each.sentence.text)
        for quantity in find_quantities(text, each.language)
    ]
    for quantity in claimed:
        if any(satisfies(each, quantity) for each in stated):
            continue
        # Values in different units are shown with their units.
        offered = {
            (quantity.unit_end, text[each.start : each.unit_end])
            if converts(each, quantity)
            else (quantity.end, text[each.start : each.end])
            for text, language in ((candidate.sentence.text, candidate.language) for candidate in grounds)
            for each in find_quantities(text, language)
            if comparable(each, quantity) and not any(satisfies(each, other) for other in claimed)
        }
        for end, found in offered if len(offered) == 1 else ():
            if span := statement.span_of(quantity.start, end):
                yield Correction(*span, statement.text[quantity.start : end], found)


def _merged(spans: Sequence[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + 1:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return tuple(merged)

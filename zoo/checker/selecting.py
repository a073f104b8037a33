"""Select: from candidate sentences to one passage that covers the claim, and the smaller views of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zoo.checker.retrieving import Candidate, Retrieved
from zoo.checker.terms import Clause, Terms, Word, clauses_of, weight_of, words_of

# Verifiers learn from short premises. A sentence that adds words of the claim may overrun the budget.
PASSAGE_WORDS, MOST_PASSAGE_WORDS = 110, 170
FEWEST_SENTENCES, MOST_CORE_SENTENCES = 3, 4
# A sentence joins the core if it adds this share of the claim's words.
LEAST_GAIN = 0.08
# Another document's sentence must rank this near the best, or unrelated text could change the verdict.
NEAR = 6.0
LEAST_FILL_SIMILARITY, CLOSE_SIMILARITY = 0.25, 0.45
NEIGHBOUR_BONUS, RANK_BONUS = 0.15, 0.2
MOST_RIVALS = 2


@dataclass(frozen=True)
class Passage:
    found: Retrieved
    core: tuple[Candidate, ...] = ()
    """The best sentence, then those that add the most words of the claim."""
    sentences: tuple[Candidate, ...] = ()
    """The core and its context, in document order."""
    clauses: tuple[tuple[Clause, tuple[Candidate, ...]], ...] = ()
    """Each clause of a compound claim, with the sentences that match it best."""
    antecedent: tuple[Candidate, ...] = ()
    """The evidence for the sentence that the claim refers back to, and for the claim."""
    rivals: tuple[Candidate, ...] = ()
    """Sentences on the same matter as the best, which could disagree with it."""


Selector = Callable[[Retrieved], Passage]


def select_passage(found: Retrieved) -> Passage:
    if not found.ranked:
        return Passage(found)
    best = found.ranked[0]
    near = [each for each in found.ranked if _is_near(each, best)]
    hops = [each for each in found.followed if any(each.via == first.sentence for first in near)]
    core = _core([*near, *hops], found.words)
    documents = {each.sentence.document for each in core}
    context = [
        *near,
        *(each for each in (*found.ranked, *found.others) if each.sentence.document in documents),
    ]
    sentences = _filled(core, context)
    evidence = list(dict.fromkeys([*sentences, *near]))
    clauses = [
        (each, _best_for(each.words, evidence, best))
        for each in clauses_of(found.statement.text, found.words)
    ]
    antecedent = _antecedent(found.statement.before, core, context) if found.statement.before else ()
    return Passage(found, tuple(core), in_order(sentences), tuple(clauses), antecedent, _rivals(found))


def _is_near(candidate: Candidate, best: Candidate) -> bool:
    same_document = candidate.sentence.document == best.sentence.document
    return (
        same_document
        or (candidate.relevance or 0) >= (best.relevance or 0) - NEAR
        or _is_close(candidate, best)
    )


def _is_close(candidate: Candidate, best: Candidate) -> bool:
    return candidate.similarity >= max(CLOSE_SIMILARITY, best.similarity - 0.1)


def _core(candidates: Sequence[Candidate], words: Sequence[Word]) -> list[Candidate]:
    core, covered = [candidates[0]], set(candidates[0].matches)
    total = max(1.0, weight_of(words))
    while len(core) < MOST_CORE_SENTENCES:
        room = MOST_PASSAGE_WORDS - length_of(core)
        options = [
            (gain + each.similarity / 2, -at)
            for at, each in enumerate(candidates)
            if (gain := weight_of(each.matches - covered) / total) >= LEAST_GAIN and length_of([each]) <= room
        ]
        if not options:
            break
        core.append(candidates[-max(options)[1]])
        covered |= core[-1].matches
    return core


def _filled(core: Sequence[Candidate], context: Sequence[Candidate]) -> list[Candidate]:
    """The core, and whatever else is closest to the claim or next to the core, up to the budget."""
    chosen = list(core)
    places = {each.sentence.place for each in core}
    covered = frozenset().union(*(each.matches for each in core))
    ranked = [each for each in context if each.relevance is not None]

    def worth(each: Candidate) -> float:
        is_next = any((each.sentence.document, each.sentence.line + step) in places for step in (-1, 1))
        rank = RANK_BONUS / (1 + ranked.index(each) / 2) if each in ranked else 0
        return each.similarity + NEIGHBOUR_BONUS * (is_next + bool(each.matches - covered)) + rank

    for each in sorted(dict.fromkeys(context), key=worth, reverse=True):
        is_new = all(
            each.sentence.place != other.sentence.place and each.sentence.text != other.sentence.text
            for other in chosen
        )
        budget = PASSAGE_WORDS if len(chosen) >= FEWEST_SENTENCES else MOST_PASSAGE_WORDS
        says_something = any(map(str.isalpha, each.sentence.text))
        if (
            is_new
            and says_something
            and worth(each) >= LEAST_FILL_SIMILARITY
            and length_of([*chosen, each]) <= budget
        ):
            chosen.append(each)
    return chosen


def _best_for(
    words: Sequence[Word], candidates: Sequence[Candidate], best: Candidate
) -> tuple[Candidate, ...]:
    """The sentence with the most of these words, and a second if that adds to them."""
    left, chosen = set(words), list[Candidate]()
    for _ in range(2):
        pick = max(
            candidates, key=lambda each: (weight_of(each.matches & left), each is best, each.similarity)
        )
        if not chosen or (pick.matches & left and length_of([*chosen, pick]) <= PASSAGE_WORDS // 2):
            chosen.append(pick)
            left -= pick.matches
    return in_order(chosen)


def _antecedent(
    before: str, core: Sequence[Candidate], context: Sequence[Candidate]
) -> tuple[Candidate, ...]:
    words = words_of(before)
    pick = max(context, key=lambda each: weight_of(Terms.of([each.sentence]).matches(words)))
    return in_order(list(dict.fromkeys([pick, *core[:2]])))


def _rivals(found: Retrieved) -> tuple[Candidate, ...]:
    best, *others = found.ranked
    return tuple(each for each in others if _is_rival(each, best))[:MOST_RIVALS]


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Whether both speak of the claim's subject and predicate, and differ in one value or a word or two."""
    shared, differences = best.matches & other.matches, best.matches ^ other.matches
    if other.sentence.text == best.sentence.text or all(word.is_name or word.quantity for word in shared):
        return False
    words = [word for word in differences if not word.quantity]
    if len({word.quantity for word in differences} - {None}) > 1:
        return False
    if other.sentence.document == best.sentence.document or ";" in best.sentence.text:
        return not words and _differ_in_one_value(best, other)
    first = min(shared | differences, key=lambda word: word.start)
    other_subject = first.is_name and first in differences
    return len(words) <= 1 + (len(shared) > 2) and not other_subject and other.similarity >= CLOSE_SIMILARITY


def _differ_in_one_value(best: Candidate, other: Candidate) -> bool:
    """Within a document or a table, lines that differ in more are about different things, such as years."""
    one, another = (Terms.of([each.sentence]).stems for each in (best, other))
    numbers = {stem for stem in one ^ another if stem.isdigit()}
    return len(numbers) <= 2 and len((one ^ another) - numbers) <= 2


def in_order(candidates: Sequence[Candidate]) -> tuple[Candidate, ...]:
    """Documents in the order of their first sentence here, and each one's sentences in its own order."""
    documents = list(dict.fromkeys(each.sentence.document for each in candidates))
    return tuple(
        sorted(candidates, key=lambda each: (documents.index(each.sentence.document), each.sentence.line))
    )


def length_of(candidates: Sequence[Candidate]) -> int:
    """In words, with each heading counted once."""
    titles = {part for each in candidates for part in each.sentence.title.split(": ")}
    return sum(text.count(" ") + 1 for text in (*titles, *(each.sentence.text for each in candidates)))

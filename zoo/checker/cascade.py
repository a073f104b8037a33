"""Reading as little of a claim's evidence as settles it: the core, then the passage, then every view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from zoo.checker.calibration import margins
from zoo.checker.deciding import is_sure
from zoo.checker.features import features_of
from zoo.checker.head import Head
from zoo.checker.reading import NliReader, PairLogs, Readings, Views
from zoo.checker.selecting import Passage, in_order, length_of
from zoo.checker.terms import weight_of
from zoo.data.labels import REFUTES
from zoo.data.pairs import Pair

# The core is tried first if it has this share of the claim's words, in at most this share of the passage.
LEAST_COVERAGE, MOST_LENGTH = 0.7, 0.65
# A core of several sentences settles a claim only if the verifier itself is this sure.
LEAST_ENTAILMENT = 0.95


def core_alone(passage: Passage) -> Passage | None:
    """The passage without its context, if that is likely to settle the claim and to save reading."""
    words = passage.found.words
    covered = frozenset().union(*(each.matches for each in passage.core))
    in_context = frozenset().union(*(each.matches for each in passage.sentences)) - covered
    is_enough = weight_of(covered) >= LEAST_COVERAGE * weight_of(words)
    is_short = length_of(passage.core) <= MOST_LENGTH * length_of(passage.sentences)
    if is_enough and is_short and not any(word.quantity for word in in_context):
        return replace(passage, sentences=in_order(passage.core))
    return None


@dataclass(frozen=True)
class CascadeReader:
    """Most claims are plainly supported, and reading every view would double the verifier's work."""

    reader: NliReader
    head: Head

    def __call__(self, passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
        if exact or self.head.settings.settled_lead is None:  # Only close calls are read again.
            return self.reader(passages, exact)
        cores = self._alone({at: core_alone(each) for at, each in enumerate(passages)})
        leading = self._leading({at: each for at, each in cores.items() if _is_plain(each)})
        begun = self._alone({at: each for at, each in enumerate(passages) if at not in leading})
        leading |= self._leading(begun)

        # The checks of the leading claims share a batch with the other claims' views.
        views = [self.reader.views(each) for each in passages]
        logs = {views[at].passage: each.of_passage for at, each in begun.items()}
        wanted = (_checks(each) if at in leading else each.others for at, each in enumerate(views))
        logs = self.reader.read([pair for pairs in wanted for pair in pairs], logs)
        settled = {at: each for at, each in leading.items() if _passes_checks(views[at], logs)}

        doubtful = [at for at in range(len(passages)) if at not in settled]
        begun |= self._alone({at: passages[at] for at in doubtful if at not in begun})
        whole = dict(zip(doubtful, self.reader.completed([begun[at] for at in doubtful], logs), strict=True))
        return [whole.get(at) or settled[at].passage_alone() for at in range(len(passages))]

    def _alone(self, passages: dict[int, Passage | None]) -> dict[int, Readings]:
        given = {at: each for at, each in passages.items() if each}
        return dict(zip(given, self.reader.passages_alone(list(given.values())), strict=True))

    def _leading(self, readings: dict[int, Readings]) -> dict[int, Readings]:
        least = self.head.settings.settled_lead
        return {at: each for at, each in readings.items() if margins(self.head(features_of(each))[0]) > least}


def _is_plain(core: Readings) -> bool:
    """A claim made of true pieces has all its words in the core, which misleads the head."""
    return len(core.passage.core) == 1 or math.exp(core.of_passage[0]) >= LEAST_ENTAILMENT


def _checks(views: Views) -> list[Pair]:
    """A passage cannot show that another source disagrees, or that "she" is someone else."""
    return [*_sides(views), *views.antecedent[1:]]


def _sides(views: Views) -> list[Pair]:
    """The sentences that could disagree. The best may itself be the one that refutes."""
    return [views.best, *views.rivals] if views.rivals else []


def _passes_checks(views: Views, logs: PairLogs) -> bool:
    is_disputed = any(is_sure(logs[pair], REFUTES) for pair in _sides(views))
    return not is_disputed and all(logs[pair].argmax() == 0 for pair in views.antecedent[1:])

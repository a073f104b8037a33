"""Reading a claim against its whole passage first, and against the other views only if that leaves doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

from zoo.checker.calibration import margins
from zoo.checker.features import features_of
from zoo.checker.head import Head
from zoo.checker.reading import NliReader, Readings
from zoo.checker.selecting import Passage


def may_settle(passage: Passage) -> bool:
    """The passage alone cannot show that sources disagree, or that "she" is someone else."""
    return not passage.rivals and not passage.antecedent


@dataclass(frozen=True)
class CascadeReader:
    """Most claims are plainly supported, and their other views would be over half of the tokens read."""

    reader: NliReader
    head: Head

    def __call__(self, passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
        if exact:  # Only close calls are read again.
            return self.reader(passages, exact)
        readings = self.reader.passages_alone(passages)
        doubtful = [at for at, each in enumerate(readings) if not self._is_settled(each)]
        for at, whole in zip(doubtful, self.reader.completed([readings[at] for at in doubtful]), strict=True):
            readings[at] = whole
        return readings

    def _is_settled(self, readings: Readings) -> bool:
        least = self.head.settings.settled_lead
        if least is None or not may_settle(readings.passage):
            return False
        return bool(margins(self.head(features_of(readings))[0]) > least)

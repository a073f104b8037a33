"""The checker's models and its five steps, and the way of a statement through them."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from zoo.checker.calibration import Calibration
from zoo.checker.cascade import CascadeReader
from zoo.checker.citing import cited, verdict_of
from zoo.checker.deciding import Decider, Decision, HeadDecider
from zoo.checker.head import Head
from zoo.checker.reading import NliReader, Reader, Readings
from zoo.checker.retrieving import HybridRetriever, Retriever
from zoo.checker.selecting import Selector, select_passage
from zoo.checker.splitting import Splitter, split_text
from zoo.checker.statement import Statement
from zoo.checker.two_class import TwoClassDecider, TwoClassReader, is_two_class
from zoo.checker.verdict import Verdict, shortened
from zoo.data.labels import FEVER_LABELS, translate
from zoo.errors import UserError
from zoo.families.fever import texts
from zoo.families.fever.predict import open_ranker
from zoo.families.loading import open_model
from zoo.inference.embedder import Embedder
from zoo.inference.loading import find_encoder
from zoo.inference.predictor import PairClassifier
from zoo.inference.transformer import Ranker
from zoo.retrieval import Index
from zoo.retrieval.vectors import TextEmbedder
from zoo.settings import Settings

# Two labels nearer than this in probability are a close call, which int8 could have turned.
CLOSE_CALL = 0.04
LEAST_ADDRESS_SPACE = 2_300_000_000


@dataclass(frozen=True)
class Models:
    ranker: Ranker
    hop_ranker: Ranker
    verifier: PairClassifier
    embedder: TextEmbedder | None = None

    @classmethod
    def open(cls, settings: Settings, exact: bool, given: PairClassifier | None = None) -> "Models":
        """`given` takes the place of VERIFY_VERIFIER."""
        _require_address_space()
        options = settings.verify
        ranker = open_ranker(options.VERIFY_RANKER, settings, exact)
        hop_ranker = (
            open_ranker(options.VERIFY_HOP_RANKER, settings, exact) if options.VERIFY_HOP_RANKER else ranker
        )
        verifier = given or open_model(options.VERIFY_VERIFIER, settings, exact)
        if not (isinstance(verifier, PairClassifier) and (is_two_class(verifier) or is_nli(verifier))):
            raise UserError(
                f"{options.VERIFY_VERIFIER} cannot be the verifier: that needs the classes entailment, "
                "neutral and contradiction, or two of which one is entailment or supported."
            )
        encoder = find_encoder(options.VERIFY_EMBEDDER, settings) if options.VERIFY_EMBEDDER else None
        return cls(ranker, hop_ranker, verifier, Embedder(encoder, exact) if encoder else None)

    @property
    def fingerprints(self) -> list[str]:
        return [
            each.fingerprint for each in (self.ranker, self.hop_ranker, self.verifier, self.embedder) if each
        ]


class Examined(NamedTuple):
    statement: Statement
    corpus: Index
    readings: Readings | None
    decision: Decision


@dataclass(frozen=True)
class Steps:
    """Each can be replaced by anything that is called in the same way."""

    split: Splitter
    retrieve: Retriever
    select: Selector
    read: Reader
    decide: Decider

    @classmethod
    def default(cls, settings: Settings, models: Models, head: Head, calibration: Calibration) -> "Steps":
        two_class = is_two_class(models.verifier)
        return cls(
            split_text,
            HybridRetriever(settings.verify, models.ranker, models.hop_ranker, models.embedder),
            select_passage,
            TwoClassReader(models.verifier)
            if two_class
            else CascadeReader(NliReader(models.verifier, head.reads_states), head),
            TwoClassDecider(calibration) if two_class else HeadDecider(head, calibration),
        )

    def readings(self, asked: Sequence[tuple[Statement, Index]]) -> list[Readings | None]:
        """None for a statement on which nothing bears."""
        passages = list(map(self.select, self.retrieve(asked)))
        found = [each for each in passages if each.core]
        readings = iter(self.read(found) if found else ())
        return [next(readings) if each.core else None for each in passages]

    def examine(self, asked: Sequence[tuple[Statement, Index]], rescore: bool) -> list[Examined]:
        """With `rescore`, close calls are read again in float32."""
        examined = [
            Examined(statement, index, readings, self.decide(statement, readings))
            for (statement, index), readings in zip(asked, self.readings(asked), strict=True)
        ]
        close = {
            at: self.select(each.readings.passage.found)
            for at, each in enumerate(examined)
            if rescore and each.readings and _is_close(each.decision)
        }
        for at, readings in zip(close, self.read(list(close.values()), True) if close else (), strict=True):
            examined[at] = examined[at]._replace(
                readings=readings, decision=self.decide(examined[at].statement, readings)
            )
        return examined


def verdicts_of(examined: Sequence[Examined], ranker: Ranker) -> list[Verdict]:
    """A cited sentence that came in as context is ranked now, so that every citation has a score."""
    evidence = [cited(each.decision, each.readings) for each in examined]
    unranked = [
        texts.pair(each.statement.query, candidate.sentence)
        for each, candidates in zip(examined, evidence, strict=True)
        for candidate in candidates
        if candidate.relevance is None
    ]
    scores = iter(ranker.predict(unranked))
    return [
        verdict_of(
            statement,
            decision,
            readings,
            [
                replace(each, relevance=next(scores).score) if each.relevance is None else each
                for each in candidates
            ],
            shortened(index.unread),
        )
        for (statement, index, readings, decision), candidates in zip(examined, evidence, strict=True)
    ]


def is_nli(verifier: PairClassifier) -> bool:
    labels = verifier.labels
    return len(labels) == len(FEVER_LABELS) and all(translate(each, labels) for each in FEVER_LABELS)


def _require_address_space() -> None:
    """The tokenizer ends the process when it cannot allocate, so a low `ulimit -v` is refused beforehand."""
    if sys.platform != "win32":
        import resource

        if 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] < LEAST_ADDRESS_SPACE:
            raise UserError(
                "There is not enough memory for the checker. Raise `ulimit -v` to 3000000 or more."
            )


def _is_close(decision: Decision) -> bool:
    *_, second, first = sorted(decision.probabilities)
    return first - second < CLOSE_CALL

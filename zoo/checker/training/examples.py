"""Labelled claims and answers as the verifier's training pairs, built by the checker's own steps."""

import functools
import itertools
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from zoo.checker.calibration import gold_label
from zoo.checker.reading import passage_pair
from zoo.checker.routing import Router, english_only
from zoo.checker.selecting import Passage
from zoo.checker.splitting import whole_statement
from zoo.checker.statement import Statement
from zoo.checker.steps import Steps
from zoo.data.answers import Answer
from zoo.data.claims import Claim
from zoo.data.labels import NOT_ENOUGH_INFO, REFUTES, SUPPORTS
from zoo.data.pairs import Pair
from zoo.data.writers import Record
from zoo.documents.in_memory import TextDocument, text_documents, text_pages
from zoo.families.fever.sets.gold import gold_places, place_of
from zoo.inference.journal import answer_into_file
from zoo.progress import log
from zoo.retrieval import Index
from zoo.retrieval.corpus import index_pages
from zoo.retrieval.languages import index_languages
from zoo.text.languages.codes import ENGLISH

ROWS_AT_A_TIME, OPEN_DOCUMENT_SETS = 32, 256

Labels = tuple[str, ...]
"""Those of FEVER_LABELS that a claim may have. "Unsupported" allows two."""
UNSUPPORTED: Labels = (REFUTES, NOT_ENOUGH_INFO)
_OF_A_DENIAL = {SUPPORTS: REFUTES, REFUTES: SUPPORTS, NOT_ENOUGH_INFO: NOT_ENOUGH_INFO}


@dataclass(frozen=True)
class LabelledText:
    """A claim or an answer, with the statements that the checker makes of it."""

    row: Claim | Answer
    statements: tuple[Statement, ...]

    @classmethod
    def of(cls, row: Claim | Answer, steps: Steps) -> "LabelledText":
        if isinstance(row, Claim):
            return cls(row, (whole_statement(row),))
        return cls(row, steps.split(row.text, row.question, True).within(row.claim_span).statements)

    @property
    def label(self) -> str | bool:
        return gold_label(self.row, len(self.statements))

    @property
    def longest(self) -> str:
        """The longest hypothesis that the verifier will be given for it."""
        return max((f"{each.before} {each.text}".strip() for each in self.statements), key=len, default="")


class PairBuilder:
    def __init__(self, steps: Steps, router: Router, corpus: Index | None) -> None:
        self.steps = replace(steps, retrieve=english_only(steps.retrieve))
        self.router, self.corpus = router, corpus
        self._index_of = functools.lru_cache(OPEN_DOCUMENT_SETS)(_index_of)

    def queries(self, text: LabelledText) -> list[tuple[Statement, Index]]:
        """Each statement, with the documents that it is checked against."""
        documents = text.row.documents if isinstance(text.row, Answer) else None
        index = self.corpus if documents is None else self._index_of(text_documents(documents))
        assert index is not None
        return [(self.router.with_language(each, index), index) for each in text.statements]

    def is_english(self, text: LabelledText) -> bool:
        """The checker gives other rows to the multilingual verifier, so they teach this one nothing."""
        return all(
            each.language == ENGLISH and ENGLISH in index_languages(index)
            for each, index in self.queries(text)
        )

    def pairs(self, texts: Sequence[LabelledText], path: Path) -> list[tuple[Pair, Labels]]:
        """The training pairs. They are kept in `path`, so that a resumed run trains on the same ones."""
        if not path.exists():
            answer_into_file(path, texts, len(texts), self._records, ROWS_AT_A_TIME, "pairs", noun="passages")
        with path.open(encoding="utf-8") as stream:
            rows = [json.loads(line)["pairs"] for line in stream]
        if left_out := rows.count([]):
            log.info("verifier: left out %d rows that have no evidence, or are not in English.", left_out)
        return [(Pair(claim, premise), tuple(labels)) for row in rows for claim, premise, labels in row]

    def _records(self, texts: Sequence[LabelledText]) -> list[Record]:
        queries = [self.queries(text) if self.is_english(text) else [] for text in texts]
        found = iter(self.steps.retrieve(list(itertools.chain(*queries))))
        records = []
        for text, own in zip(texts, queries, strict=True):
            passages = list(map(self.steps.select, itertools.islice(found, len(own))))
            pairs = [
                training_pair(passage, labels)
                for passage, labels in zip(passages, self.labels(text, passages), strict=True)
                if labels and passage.core and not _misses_gold(text.row, passage)
            ]
            records.append({"pairs": [(pair.statement, pair.evidence, labels) for pair, labels in pairs]})
        return records

    def labels(self, text: LabelledText, passages: Sequence[Passage]) -> list[Labels]:
        """For each statement of the text. They are empty where its label says nothing of that statement."""
        label, spans = text.label, text.row.spans if isinstance(text.row, Answer) else None
        if isinstance(label, str):
            return [(label,)] * len(passages)
        if label or len(passages) < 2:
            return [(SUPPORTS,) if label else UNSUPPORTED] * len(passages)
        marked = [
            any(start < each.end and each.start < end for start, end in spans or ())
            for each in text.statements
        ]
        if any(marked):
            return [UNSUPPORTED if is_marked else (SUPPORTS,) for is_marked in marked]
        # At least one statement is at fault, and the starting model's weakest is the likeliest.
        weakest = self._weakest(passages)
        return [UNSUPPORTED if at == weakest else () for at in range(len(passages))]

    def _weakest(self, passages: Sequence[Passage]) -> int:
        readings = iter(self.steps.read([each for each in passages if each.core]))
        scores = [
            self.steps.decide(each.found.statement, next(readings) if each.core else None).score
            for each in passages
        ]
        return scores.index(min(scores))


def training_pair(passage: Passage, labels: Labels) -> tuple[Pair, Labels]:
    """For a bare "No", the verifier reads what it denies, which has the opposite label."""
    if passage.found.statement.is_denial:
        labels = tuple(sorted(_OF_A_DENIAL[each] for each in labels))
    return passage_pair(passage), labels


def _misses_gold(row: Claim | Answer, passage: Passage) -> bool:
    """A verdict on a passage that has none of its gold evidence would teach the verifier to guess."""
    gold = {place for group in gold_places(row) for place in group} if isinstance(row, Claim) else set()
    return bool(gold) and gold.isdisjoint(place_of(each.sentence) for each in passage.sentences)


def _index_of(documents: tuple[TextDocument, ...]) -> Index:
    return index_pages(page for each in documents for page in text_pages(each))

"""The data of a training run, with the part that is held out. It is read when a stage first asks for it."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from zoo.data.answers import DOCUMENTS, LABEL, Answer, has_own_documents, read_answers
from zoo.data.claims import Claim, read_claims
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, read_labelled_pairs
from zoo.data.splits import DataSplit, split_by_group
from zoo.documents.in_memory import text_documents
from zoo.errors import UserError
from zoo.families.fever.sets.gold import GoldEvidence, gold_places
from zoo.families.fever.sets.split import crosses_pages, distinct, held_out_pages, pages_of, some_of, split
from zoo.families.fever.stages import PairSets, stage_setting
from zoo.progress import log
from zoo.retrieval import Index, first_hop, open_corpus
from zoo.settings import Settings
from zoo.settings.fever import FEVER_PAGES, Stage

USABLE = {
    "ranker": (gold_places, "gold evidence"),
    "hop_ranker": (crosses_pages, "a gold group that spans two pages"),
    "verifier": (lambda claim: claim.label, "a label"),
}
# With fewer documents than this, holding out whole ones would cost too much of the training data.
FEWEST_DOCUMENTS = 5


class LabelledRows(NamedTuple):
    rows: DataSplit[Claim | Answer]
    corpus: Index | None
    """The evidence for rows that bring no documents."""


class FeverData:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.common, self.fever = settings, settings.common, settings.fever

    @cached_property
    def path(self) -> Path:
        return self.common.data_path(self.fever.FEVER_TRAIN, "fever")

    @cached_property
    def corpus(self) -> Path:
        return self.common.data_path(self.fever.FEVER_CORPUS, "fever")

    @cached_property
    def answers_path(self) -> Path | None:
        """As in `verify --input`, rows that bring their own documents are answers."""
        if self.fever.FEVER_VERIFIER_ANSWERS:
            return self.common.data_path(self.fever.FEVER_VERIFIER_ANSWERS)
        return self.path if has_own_documents(self.path) else None

    def files(self, stage: Stage) -> list[Path]:
        if stage == "verifier" and self.fever.FEVER_VERIFIER_PAIRS:
            return list(self.common.weighted_paths(self.fever.FEVER_VERIFIER_PAIRS))
        if stage == "verifier" and self.answers_path:
            return [self.answers_path, *([self.corpus] if self.fever.FEVER_CORPUS != FEVER_PAGES else [])]
        return [self.path, self.corpus]

    @cached_property
    def all_claims(self) -> list[Claim]:
        if has_own_documents(self.path):
            raise UserError(
                f"The rows of {self.path} bring their own documents, so they can train only a verifier: "
                'set FEVER_STAGES to verifier, and FEVER_VERIFIER_EVIDENCE to "checker".'
            )
        return distinct(read_claims(self.path))

    @cached_property
    def gold(self) -> GoldEvidence:
        claims = self.all_claims
        gold = GoldEvidence(self._index(self.path))
        gold.require(claims, self.path, self.corpus)
        return gold

    @cached_property
    def held_out(self) -> set[str]:
        return held_out_pages(self.all_claims, self.fever.FEVER_VALIDATION_SHARE, self.common.SEED)

    def claims(self, stage: Stage) -> DataSplit[Claim]:
        is_usable, needed = USABLE[stage]
        usable = [claim for claim in self.all_claims if is_usable(claim)]
        if stage == "verifier" and not any(map(gold_places, usable)):
            return self._by_document(usable, self.path, self.gold.index)
        sides = split(
            usable,
            lambda claim: not self.held_out.isdisjoint(pages_of(claim, self.gold.index)),
            stage_setting(self.settings, stage, "CLAIMS"),
            self.fever.FEVER_VALIDATION_CLAIMS,
            self.common.SEED,
        )
        if not all(sides):
            raise UserError(
                f"{self.path} has {len(usable)} claims with {needed}. The {stage} needs such claims about at "
                f"least two pages, to hold one out. Add some, or leave {stage} out of FEVER_STAGES."
            )
        return sides

    def labelled_rows(self) -> LabelledRows:
        """The verifier's claims or answers, for the checker to find their passages."""
        if not (path := self.answers_path):
            train, held_out = self.claims("verifier")
            return LabelledRows(DataSplit([*train], [*held_out]), self.gold.index)
        rows = list(read_answers(path))
        answers = [each for each in rows if each.supported is not None]
        if answers and (skipped := len(rows) - len(answers)):
            log.warning("%s: skipped %d of %d rows, which have no label.", path, skipped, len(rows))
        needs_corpus = any(each.documents is None for each in answers)
        if needs_corpus and self.fever.FEVER_CORPUS == FEVER_PAGES:
            raise UserError(
                f"{path} has rows with nothing to check them against. Set FEVER_CORPUS, or give their "
                f"documents in a column called {' or '.join(DOCUMENTS[:4])}."
            )
        index = self._index(path) if needs_corpus else None
        return LabelledRows(self._by_document(answers, path, index), index)

    def pairs(self) -> PairSets:
        """Whole claims of the first file are held out, each with all its contexts in any file."""
        weights = self.common.weighted_paths(self.fever.FEVER_VERIFIER_PAIRS or "")
        files = [read_labelled_pairs(path, NLI_LABELS, label_map=self.common.LABEL_MAP) for path in weights]
        held_out = some_of(
            {pair.statement for pair in files[0]}, self.fever.FEVER_VALIDATION_SHARE, self.common.SEED
        )
        if not held_out:
            raise UserError(
                f"{next(iter(weights))} has only one claim. Training needs another to validate on."
            )
        splits = [self._by_statement(pairs, held_out) for pairs in files]
        return PairSets([each.training for each in splits], list(weights.values()), splits[0].validation)

    def _by_statement(self, pairs: Sequence[Pair], held_out: set[str]) -> DataSplit[Pair]:
        texts = list(dict.fromkeys(pair.statement for pair in pairs))
        sides = map(set, split(texts, held_out.__contains__, *self._limits, self.common.SEED))
        return DataSplit(*([pair for pair in pairs if pair.statement in side] for side in sides))

    def _by_document(self, rows: Sequence[Claim | Answer], path: Path, index: Index | None) -> DataSplit:
        """For rows without gold evidence: those that are about one document stay on one side."""
        labels = {each.label if isinstance(each, Claim) else each.supported for each in rows}
        if len(labels) < 2:
            raise UserError(
                f"{path} has {len(rows)} labelled rows{', all with the same label' * bool(rows)}. A verifier "
                f"needs supported and unsupported ones, with the label in a column called {LABEL[0]}."
            )
        groups: Sequence[Hashable] = [_source(each, index, path) for each in rows]
        if len(set(groups)) < FEWEST_DOCUMENTS:
            log.warning("%s is about few documents, so the held-out rows are about the same ones.", path)
            groups = [getattr(each, "question", "") or each.text for each in rows]
        share, seed = self.fever.FEVER_VALIDATION_SHARE, self.common.SEED
        held_out = set(split_by_group(range(len(rows)), groups, share, seed).validation)
        if not held_out:
            raise UserError(
                f"All the rows of {path} are about one thing. Training needs another to validate on."
            )
        sides = split(range(len(rows)), held_out.__contains__, *self._limits, seed)
        return DataSplit(*([rows[at] for at in sorted(side)] for side in sides))

    @property
    def _limits(self) -> tuple[int | None, int]:
        return self.fever.FEVER_VERIFIER_CLAIMS, self.fever.FEVER_VALIDATION_CLAIMS

    def _index(self, labelled: Path) -> Index:
        """A labelled file that lies in the corpus is no evidence for itself."""
        index = open_corpus(self.corpus)
        return index.without(labelled) if index.holds(labelled) else index


def _source(row: Claim | Answer, index: Index | None, path: Path) -> str:
    """What a row is about: its first document, or else the document that a search finds first."""
    if isinstance(row, Answer) and row.documents is not None:
        try:
            return next((each.text for each in text_documents(row.documents)), "")
        except UserError as error:
            raise UserError(f"{path}, answer {row.id}: {error}") from None
    assert index is not None
    found = first_hop(index, row.text, 1, row.pages if isinstance(row, Claim) else None)
    return found[0].sentence.document if found else ""

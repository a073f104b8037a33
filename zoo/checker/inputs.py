"""The kinds of input that `verify` and `bulk verify` check: claims, a text, or logged answers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from zoo.checker.fact_checker import ANSWERS_AT_A_TIME, CLAIMS_AT_A_TIME, Corpus, FactChecker
from zoo.checker.splitting import split_text
from zoo.checker.statement import Split, Statement, Wording
from zoo.checker.verdict import TextVerdict, Verdict
from zoo.data.answers import DOCUMENTS, Answer, has_own_documents, read_answers
from zoo.data.claims import Claim, read_claims, read_text_to_check
from zoo.data.text_files import file_kind
from zoo.data.writers import RECORD_KINDS
from zoo.documents.in_memory import text_documents
from zoo.errors import UserError
from zoo.files import checksum, fingerprint
from zoo.retrieval.corpus import index_pages

Kind = Literal["claims", "text", "answers"]
Item = Claim | Statement | Answer
OUTPUT_KINDS = (*RECORD_KINDS, ".html")


@dataclass(frozen=True)
class Input:
    """A file, or else claims that were typed."""

    kind: Kind
    path: Path | None = None
    typed: tuple[str, ...] = ()
    question: str = ""
    """What a text answers."""

    @classmethod
    def of_rows(cls, path: Path) -> "Input":
        """Claims, unless the rows bring documents of their own, which makes them answers."""
        return cls("answers" if has_own_documents(path) else "claims", path)

    @property
    def chunk_size(self) -> int:
        return ANSWERS_AT_A_TIME if self.kind == "answers" else CLAIMS_AT_A_TIME

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.kind, checksum(self.path) if self.path else self.typed, self.question)

    @cached_property
    def text(self) -> str:
        return read_text_to_check(self.path) if self.path and self.kind == "text" else ""

    @cached_property
    def split(self) -> Split:
        """Of a text. Other kinds have nothing in it."""
        return split_text(self.text, self.question, markdown=not self.path or file_kind(self.path) != ".txt")

    def corpus(self, paths: Sequence[Path]) -> Corpus:
        """What to check against. Without paths, answers have their own documents, and claims the sample."""
        return list(paths) or (index_pages(()) if self.kind == "answers" else None)

    def items(self) -> Iterator[Item]:
        if self.path is None:
            return (Claim(claim.strip(), number) for number, claim in enumerate(self.typed, 1))
        if self.kind != "text":
            return read_claims(self.path) if self.kind == "claims" else read_answers(self.path)
        name = self.path.name
        return (
            replace(each, claim=replace(each.claim, id=f"{name}:{each.line}"))
            for each in self.split.statements
        )

    def count(self, has_corpus: bool) -> int:
        """Reading it all first finds a bad row before any time is spent on the good ones."""
        total = 0
        for item in self.items():
            total += 1
            with self._naming(item):
                check_documents(item, has_corpus)
        if not total and not self.split.skipped:
            raise UserError(
                f"{self.path} holds no {'answers' if self.kind == 'answers' else 'claims'} to check."
            )
        return total

    def check_lengths(self, checker: FactChecker) -> None:
        for item in self.items():
            with self._naming(item):
                check_length(checker, item)

    @contextmanager
    def _naming(self, item: Item) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            name = item.claim.id if isinstance(item, Statement) else item.id
            noun = "answer" if self.kind == "answers" else "claim"
            raise UserError(f"{self.path}, {noun} {name}: {error}" if self.path else str(error)) from None


def check_documents(item: Item, has_corpus: bool) -> None:
    if isinstance(item, Answer) and item.documents is not None:
        text_documents(item.documents)
    elif isinstance(item, Answer) and not has_corpus:
        raise UserError(
            "There is nothing to check it against. Give --corpus, or its documents in a column called "
            f"{', '.join(DOCUMENTS[:4])} or {DOCUMENTS[4]}."
        )


def check_length(checker: FactChecker, item: Item) -> None:
    if not isinstance(item, Answer):
        checker.check_length(item)
        return
    if item.claim_span or not _fits_whole(checker, f"{item.question} {item.text}"):
        for each in checker.split(item.text, item.question).within(item.claim_span).statements:
            checker.check_length(each)


def _fits_whole(checker: FactChecker, text: str) -> bool:
    """Most answers would fit the models whole, and need not be split to know that each claim does."""
    try:
        checker.check_length(Statement(Claim(text), 0, len(text), Wording(text, ())))
    except UserError:
        return False
    return True


def check_items(checker: FactChecker, items: Sequence[Any]) -> Sequence[Verdict | TextVerdict]:
    """The results for items of one kind."""
    return checker.verify_answers(items) if isinstance(items[0], Answer) else checker.verify(items)

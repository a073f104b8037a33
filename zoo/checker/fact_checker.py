"""`zoo.FactChecker`: from claims or texts, and documents, to verdicts."""

import copy
import functools
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoo.checker.calibration import FEWEST_LABELLED, Calibration, Labelled, gold_label, open_calibration
from zoo.checker.head import open_head
from zoo.checker.memory import Memory, Recent
from zoo.checker.multilingual.steps import MultilingualModels
from zoo.checker.routing import Router, in_language
from zoo.checker.splitting import whole_statement
from zoo.checker.statement import Split, Statement
from zoo.checker.steps import Examined, Models, Steps, verdicts_of
from zoo.checker.streaming import TextStream
from zoo.checker.verdict import TextVerdict, Verdict, shortened
from zoo.data.answers import Answer, as_answers
from zoo.data.batching import chunks
from zoo.data.claims import Claim
from zoo.documents.in_memory import TextDocument, text_documents, text_pages
from zoo.errors import UserError
from zoo.files import fingerprint
from zoo.interleaving import interleaved
from zoo.progress import progress
from zoo.retrieval import Index, open_corpus
from zoo.retrieval.corpus import index_pages
from zoo.settings import Settings
from zoo.settings.effect import checker_settings
from zoo.text.languages.codes import ENGLISH
from zoo.version import VERSION

CLAIMS_AT_A_TIME, ANSWERS_AT_A_TIME = 128, 16

Corpus = Index | str | Path | Iterable[str | Path] | None
Documents = str | Mapping[str, Any] | Iterable[Any]
"""Strings, dicts with `text` and perhaps `name`, or LangChain's or LlamaIndex's document objects."""


class FactChecker:
    """Checks answers, drafts and claims against documents.

    Args:
        corpus: Files, folders or an index, for calls that bring no `documents`. Default: the bundled sample.
        exact: Run the models in float32, not int8.
        settings: In place of those of `./var.py`.
        models: Open models, in place of those that the settings name.
        multilingual_models: Likewise, for other languages than English.
        **overrides: Single settings, such as `VERIFY_MIN_SCORE=0.8`.

    Example:
        >>> result = zoo.FactChecker().verify_text("Refunds take 20 days.", ["Refunds take 5 days."])
        >>> result.grounded, [result.text[start:end] for start, end in result.spans]
    """

    def __init__(
        self,
        corpus: Corpus = None,
        *,
        exact: bool = False,
        settings: Settings | None = None,
        models: Models | None = None,
        multilingual_models: MultilingualModels | None = None,
        **overrides: Any,
    ) -> None:
        self.settings, self.exact = checker_settings(overrides, settings), exact
        self.calibration = open_calibration(self.settings.verify)
        self.router = Router.default(self.settings, exact, self.calibration, multilingual_models)
        self._index = corpus if corpus is None or isinstance(corpus, Index) else open_corpus(corpus)
        self.models = models or Models.open(self.settings, exact)
        if not self.settings.verify.VERIFY_CALIBRATION:
            self.calibration = Calibration.of(self.models.verifier, self.calibration.models)
        self.head = open_head(self.models.verifier)
        self.steps = Steps.default(self.settings, self.models, self.head, self.calibration)
        self._memory, self._recent_indexes = Memory(), Recent(0)
        self._remembers, self._interleaves = False, True

    @property
    def index(self) -> Index:
        """The corpus, as it was at the last check."""
        self._index = self._index or open_corpus()
        return self._index

    def verify_text(
        self,
        text: str,
        documents: Documents | None = None,
        question: str | None = None,
        *,
        markdown: bool = True,
        language: str | None = None,
    ) -> TextVerdict:
        """Whether the documents support all that a text says, and which words they do not.

        Args:
            text: A language model's answer, or a draft.
            documents: What to check against, in place of the corpus. They stay in memory.
            question: What the text answers. A bare "No." needs it.
            markdown: False if `#`, `*` and backticks are ordinary characters in the text.
            language: The text's, such as `fr`. Default: VERIFY_LANGUAGE, or else it is detected.

        Example:
            >>> result = checker.verify_text("No.", ["Parking costs $5."], question="Is parking free?")
            >>> result.grounded, result.score, result.claims[0].evidence[0].text
        """
        if not isinstance(text, str) or not isinstance(question, str | None):
            raise UserError("The text to check, and its question, must each be a string.")
        if documents is None:
            self._index = self.index.refreshed()  # Here, so that the next call starts from it.
        answer = Answer(text, None, question or "", documents)
        return self._remembering()._verify_answers([answer], language, markdown)[0]

    def stream(
        self,
        documents: Documents | None = None,
        question: str | None = None,
        *,
        markdown: bool = True,
        language: str | None = None,
    ) -> TextStream:
        """`verify_text` for an answer that is still being written.

        Example:
            >>> stream = checker.stream(["Refunds take 5 days."])
            >>> for piece in ["Refunds take", " 5 days. Good", "bye!"]:
            ...     print([verdict.label for verdict in stream.feed(piece)])
            >>> stream.finish().grounded
        """
        if not isinstance(question, str | None):
            raise UserError("The question must be a string.")
        given = None if documents is None else text_documents(documents)
        # A memory of its own, which other answers cannot crowd.
        own = self.with_steps()._remembering()
        own.router = replace(self.router)  # With a memory of its own too.
        own._index_opener()(given)
        return TextStream(
            lambda text: own.split(text, question or "", markdown),
            lambda claims: own.verify(claims, given, language=language),
            lambda text: own._verify_answers([Answer(text, None, question or "", given)], language, markdown)[
                0
            ],
        )

    def verify_answers(
        self, answers: Iterable[Answer | Mapping[str, Any]], *, language: str | None = None
    ) -> list[TextVerdict]:
        """`verify_text` for many logged answers, which is faster than one at a time.

        Args:
            answers: Dicts or a data frame, with the columns that `verify --answers` takes.
            language: As for `verify_text`.

        Example:
            >>> rows = [{"response": "It is red.", "retrieved_contexts": ["The door is red."]}]
            >>> [result.score for result in checker.verify_answers(rows)]
        """
        return [
            each
            for chunk in chunks(as_answers(answers), ANSWERS_AT_A_TIME)
            for each in self._verify_answers(chunk, language)
        ]

    def verify(
        self,
        claims: str | Iterable[str | Claim | Statement],
        documents: Documents | None = None,
        *,
        language: str | None = None,
    ) -> list[Verdict]:
        """One verdict for each claim, in order. A claim is checked whole, as it stands.

        Args:
            claims: One claim or several.
            documents: What to check against, in place of the corpus. They stay in memory.
            language: As for `verify_text`.

        Example:
            >>> (verdict,) = checker.verify(["The door is red."], documents=["The door is green."])
            >>> verdict.label, verdict.evidence[0].text
        """
        index = self._index_opener()(documents)
        statements = map(_as_statement, [claims] if isinstance(claims, str) else claims)
        return list(self._verdicts((in_language(each, language), index) for each in statements))

    def calibrate(self, labelled: Iterable[Claim | Answer | Mapping[str, Any]]) -> Calibration:
        """A correction to the head that fits your own labels. This checker itself stays as it is.

        Args:
            labelled: At least 30 answers as for `verify_answers`, or claims, each with a `label`.

        Example:
            >>> checker.calibrate(rows).save("calibration.json")
            >>> checker = zoo.FactChecker(VERIFY_CALIBRATION="calibration.json")
        """
        given = list(labelled) if isinstance(labelled, list | tuple | Iterator) else labelled
        claims = [each for each in given if isinstance(each, Claim)]
        labelled_claims = [each for each in claims if each.label]
        answers = [] if claims else [each for each in as_answers(given) if each.supported is not None]
        if (count := len(labelled_claims) + len(answers)) < FEWEST_LABELLED:
            raise UserError(f"There are {count} labelled rows, and calibrating needs {FEWEST_LABELLED}.")
        start = Calibration.of(self.models.verifier, self.calibration.models)
        decide = Steps.default(self.settings, self.models, self.head, start).decide
        plain, open_index = self.with_steps(decide=decide), self._index_opener()
        plain.router = replace(self.router, calibration=Calibration(models=self.router.calibration.models))
        groups: list[tuple[Sequence[Statement], Any, Claim | Answer]] = [
            *(([whole_statement(each)], None, each) for each in labelled_claims),
            *((self._split_answer(each).statements, each.documents, each) for each in answers),
        ]
        examined = plain._examine(
            (each, open_index(documents)) for own, documents, _ in groups for each in own
        )
        examples: dict[bool, list[Labelled]] = {False: [], True: []}
        with progress("Labelled rows", len(groups)) as advance:
            for statements, _, row in groups:
                own = list(itertools.islice(examined, len(statements)))
                # A label says nothing about one head if the other decided a part of its text, or neither did.
                heads = {each.decision.is_multilingual for each in own} or {False}
                if len(heads) == 1 and not any(each.statement.unchecked for each in own):
                    found = [each.decision.features for each in own]
                    examples[heads.pop()].append(Labelled.of(found, gold_label(row, len(statements))))
                advance(1)
        return plain.router.fitted(start, self.head, examples[False], examples[True])

    def prepare(self) -> None:
        """Compile the models and index the corpus by meaning now, and not at the first check."""
        self.verify("Marie Curie was born in the capital of Poland.", language=ENGLISH)
        self.verify("It is ready.", "It is ready.", language=ENGLISH)
        self.router.prepare(self.index)

    def split(self, text: str, question: str = "", markdown: bool = True) -> Split:
        """The statements that `verify_text` checks, which `verify` takes too, and what it skips."""
        return self.steps.split(text, question, markdown)

    def over(self, index: Index) -> "FactChecker":
        """A checker of other documents that shares this one's models."""
        other = copy.copy(self)
        other._index = index
        return other

    def with_steps(self, **steps: Callable) -> "FactChecker":
        """A checker with your own `split`, `retrieve`, `select`, `read` or `decide`. See `Steps`.

        All but `split` replace the steps for English only.
        """
        other = copy.copy(self)
        other.steps, other._memory = replace(self.steps, **steps), Memory()
        # A caller's step may hold a lock, or keep state, while it waits for a model.
        other._interleaves = self._interleaves and not steps
        return other

    def check_length(self, claim: Claim | Statement) -> None:
        """Refuse a claim that a model would have to cut."""
        statement = _as_statement(claim)
        if self.router.check_length(statement):
            return
        self.models.verifier.pieces(f"{statement.before} {statement.text}".strip(), "")
        for ranker in dict.fromkeys((self.models.ranker, self.models.hop_ranker)):
            ranker.pieces(statement.query, "")

    @property
    def fingerprint(self) -> str:
        """Changes whenever a verdict could."""
        options = self.settings.values("verify"), self.calibration.model_dump(), self.head.fingerprint
        corpus = self.index.fingerprint, self.index.unread
        return fingerprint(VERSION, self.models.fingerprints, self.router.fingerprints, options, corpus)

    def _remembering(self) -> "FactChecker":
        """This checker, sparing the work of its last few calls: a text is often checked again once edited."""
        other, memory = copy.copy(self), self._memory
        retrieve, read = memory.retriever(self.steps.retrieve), memory.reader(self.steps.read)
        other.steps, other._recent_indexes = replace(self.steps, retrieve=retrieve, read=read), memory.indexes
        other._remembers = True
        return other

    def _split_answer(self, answer: Answer, markdown: bool = True) -> Split:
        return self.split(answer.text, answer.question, markdown).within(answer.claim_span)

    def _verify_answers(
        self, answers: Sequence[Answer], language: str | None, markdown: bool = True
    ) -> list[TextVerdict]:
        open_index = self._index_opener()
        splits = [self._split_answer(each, markdown) for each in answers]
        indexes = [open_index(each.documents) for each in answers]
        verdicts = self._verdicts(
            (in_language(each, language), index)
            for split, index in zip(splits, indexes, strict=True)
            for each in split.statements
        )
        return [
            TextVerdict(
                answer.text,
                tuple(itertools.islice(verdicts, len(split.statements))),
                split.skipped,
                self.settings.verify.VERIFY_MIN_SCORE,
                answer.id,
                shortened(index.unread),
            )
            for answer, split, index in zip(answers, splits, indexes, strict=True)
        ]

    def _index_opener(self) -> Callable[[Documents | None], Index]:
        """For one call. Neighbouring answers often share their documents, which are then read once."""

        @functools.lru_cache(ANSWERS_AT_A_TIME)
        def open_index(documents: tuple[TextDocument, ...] | None) -> Index:
            if documents is not None:
                pages = (page for each in documents for page in text_pages(each))
                return self._recent_indexes.get(documents, lambda: index_pages(pages))
            self._index = self.index.refreshed()
            return self._index

        return lambda given: open_index(None if given is None else text_documents(given))

    def _verdicts(self, asked: Iterable[tuple[Statement, Index]]) -> Iterator[Verdict]:
        for chunk in chunks(self._examine(asked), CLAIMS_AT_A_TIME):
            yield from verdicts_of(chunk, self.models.ranker)

    def _examine(self, asked: Iterable[tuple[Statement, Index]]) -> Iterator[Examined]:
        for chunk in chunks(asked, CLAIMS_AT_A_TIME):
            for statement, _ in chunk:
                self.check_length(statement)
            middle = (len(chunk) + 1) // 2 if self._interleaves else len(chunk)
            for examined in interleaved(
                lambda half: self.router.examine(self.steps, half, not self.exact, self._remembers),
                [half for half in (chunk[:middle], chunk[middle:]) if half],
            ):
                yield from examined


def _as_statement(claim: object) -> Statement:
    if isinstance(claim, Statement):
        return claim
    if isinstance(claim, Claim | str):
        return whole_statement(Claim(claim.strip()) if isinstance(claim, str) else claim)
    raise UserError(f"A claim must be a string, not {type(claim).__name__}.")

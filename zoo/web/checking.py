"""Checking one request's claims, among those of other requests."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import BinaryIO, NamedTuple

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from zoo.checker.fact_checker import FactChecker
from zoo.checker.reports.page import with_context
from zoo.checker.routing import in_language
from zoo.checker.splitting import whole_statement
from zoo.checker.statement import Split
from zoo.checker.verdict import TextVerdict, Verdict, shortened
from zoo.data.answers import as_answers
from zoo.data.batching import chunks
from zoo.data.claims import Claim
from zoo.data.writers import Record
from zoo.documents import Page
from zoo.documents.in_memory import TextDocument, text_documents
from zoo.errors import UserError
from zoo.retrieval.corpus import index_pages
from zoo.web.batching import Batcher
from zoo.web.documents import read_request
from zoo.web.limits import LIMITS
from zoo.web.schemas import AnswersRequest, ToCheck

# A long text rejoins the queue after this many claims, so that it does not hold up the short ones.
CLAIMS_IN_A_TURN = 16
READERS_AT_ONCE = 2


class Checked(NamedTuple):
    records: list[Record]
    """Of the verdicts, with the text around each citation."""
    result: TextVerdict
    notes: list[str]
    """What could not be read of the documents."""

    def summary(self) -> Record:
        """What the API says of the whole."""
        record = self.result.to_record() | {
            "claims": self.records,
            "verdicts": self.records,
            "notes": self.notes,
        }
        return record if self.result.text else record | {"spans": []}


class Checking:
    def __init__(self, checker: FactChecker) -> None:
        self.checker = checker
        self.batcher = Batcher(2 * CLAIMS_IN_A_TURN)
        self._readers = asyncio.Semaphore(READERS_AT_ONCE)

    async def check(
        self,
        request: Request,
        asked: ToCheck,
        texts: Sequence[TextDocument] | None,
        files: Sequence[tuple[str, BinaryIO]] = (),
    ) -> Checked:
        """Against `texts` and `files`; with None and no files, against the server's corpus."""
        split = await run_in_threadpool(self._split, asked)
        checker, notes = self.checker, list[str]()
        if texts is not None or files:
            # An index of its own, which no other request can reach and which ends with this one.
            async with self._readers:
                reading = await run_in_threadpool(read_request, texts or (), files)
                checker = checker.over(await run_in_threadpool(index_pages, map(Page.of, reading.documents)))
            notes = reading.notes
        verdicts: list[Verdict] = []
        for turn in chunks(split.statements, CLAIMS_IN_A_TURN):
            if await request.is_disconnected():
                raise ClientDisconnect
            verdicts += await self.batcher.ask(checker.verify, turn)
        unread = shortened((*notes, *checker.index.unread))
        records = (
            with_context(verdict.to_record(), checker.index)
            | ({"sentence": verdict.claim, "line": statement.line} if asked.text else {})
            for verdict, statement in zip(verdicts, split.statements, strict=True)
        )
        least = checker.settings.verify.VERIFY_MIN_SCORE if asked.min_score is None else asked.min_score
        result = TextVerdict(asked.text, tuple(verdicts), split.skipped, least, unread=unread)
        return Checked(await run_in_threadpool(list, records), result, list(unread))

    async def check_answers(self, request: Request, asked: AnswersRequest) -> list[Record]:
        answers = list(as_answers(asked.answers))
        if sum(len(each.text) + len(each.question) for each in answers) > LIMITS.text_characters:
            raise UserError(f"A request's answers may hold {LIMITS.text_characters:,} characters in all.")
        results = []
        for each in answers:
            texts = None if each.documents is None else text_documents(each.documents)
            # An empty answer asserts nothing, and is no mistake in a log.
            one = ToCheck(
                claims=[],
                text=each.text or " ",
                question=each.question,
                min_score=asked.min_score,
                language=asked.language,
            )
            results.append((await self.check(request, one, texts)).summary() | {"id": each.id})
        return results

    def _split(self, asked: ToCheck) -> Split:
        if bool(asked.claims) == bool(asked.text):
            raise UserError("Give either claims or a text to check.")
        claims = tuple(whole_statement(Claim(text, number)) for number, text in enumerate(asked.claims, 1))
        split = self.checker.split(asked.text, asked.question) if asked.text else Split(claims, ())
        if len(split.statements) > LIMITS.claims:
            raise UserError(
                f"The text makes {len(split.statements):,} statements, and a request may hold "
                f"{LIMITS.claims}. Split it, or use `factzoo verify --text`."
            )
        split = replace(
            split, statements=tuple(in_language(each, asked.language) for each in split.statements)
        )
        for each in split.statements:
            self.checker.check_length(each)
        return split

"""Checking one request's claims, among those of other requests."""

import asyncio
from collections.abc import Sequence
from typing import BinaryIO

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from zoo.data.batching import chunks
from zoo.data.claims import Claim
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.retrieval import index_documents
from zoo.tasks.fever.checker import FactChecker
from zoo.tasks.reports.page import with_context
from zoo.text.prose import statements
from zoo.web.batching import Batcher
from zoo.web.documents import read_request
from zoo.web.limits import LIMITS
from zoo.web.schemas import ToCheck

# A long text rejoins the queue after this many claims, so that it does not hold up the short ones.
CLAIMS_IN_A_TURN = 16
READERS_AT_ONCE = 2


class Checking:
    def __init__(self, checker: FactChecker) -> None:
        self.checker = checker
        self.batcher = Batcher(2 * CLAIMS_IN_A_TURN)
        self._readers = asyncio.Semaphore(READERS_AT_ONCE)

    async def check(
        self,
        request: Request,
        asked: ToCheck,
        texts: Sequence[tuple[str, str]],
        files: Sequence[tuple[str, BinaryIO]] = (),
    ) -> tuple[list[Record], list[str]]:
        """The verdicts' records, and any notes on the request's documents."""
        claims, origins = await run_in_threadpool(self._claims, asked)
        checker, notes = self.checker, list[str]()
        if texts or files:
            # An index of its own, which no other request can reach and which ends with this one.
            async with self._readers:
                reading = await run_in_threadpool(read_request, texts, files)
                checker = checker.over(await run_in_threadpool(index_documents, reading.documents))
            notes = reading.notes
        verdicts = []
        for turn in chunks(claims, CLAIMS_IN_A_TURN):
            if await request.is_disconnected():
                raise ClientDisconnect
            verdicts += await self.batcher.ask(checker.verify, turn)
        records = (
            with_context(verdict.to_record(), checker.index) | origin
            for verdict, origin in zip(verdicts, origins, strict=True)
        )
        return await run_in_threadpool(list, records), notes

    def _claims(self, asked: ToCheck) -> tuple[list[Claim], list[Record]]:
        if bool(asked.claims) == bool(asked.text):
            raise UserError("Give either claims or a text to check.")
        found = statements(asked.text)
        if asked.text and not found:
            raise UserError("The text states nothing to check. Headings, questions and code are passed over.")
        if len(found) > LIMITS.claims:
            raise UserError(
                f"The text makes {len(found):,} statements, and a request may hold {LIMITS.claims}. "
                "Split it, or use `factzoo verify --text`."
            )
        for each in found:
            if len(each.claim) > LIMITS.claim_characters:
                raise UserError(
                    f"Line {each.line}: a sentence may hold {LIMITS.claim_characters:,} characters."
                )
        texts = asked.claims or [each.claim for each in found]
        claims = [Claim(text, number) for number, text in enumerate(texts, 1)]
        self.checker.check_lengths(claims)
        return claims, [{"sentence": each.text, "line": each.line} for each in found] or [{}] * len(claims)

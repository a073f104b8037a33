"""Checking one request's claims, among those of other requests."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from zoo.checker.fact_checker import FactChecker
from zoo.checker.reports.context import with_context
from zoo.checker.routing import in_language
from zoo.checker.splitting import whole_statement
from zoo.checker.statement import Split, Statement
from zoo.checker.verdict import TextVerdict, Verdict, shortened
from zoo.data.answers import as_answers
from zoo.data.batching import chunks
from zoo.data.claims import Claim
from zoo.data.writers import Record
from zoo.documents import Page
from zoo.documents.in_memory import TextDocument, text_documents
from zoo.documents.parsed import ParsedFile
from zoo.errors import UserError
from zoo.retrieval.corpus import index_pages
from zoo.web import schemas
from zoo.web.batching import Batcher
from zoo.web.documents import Upload, read_request
from zoo.web.limits import LIMITS

# A long text rejoins the queue after this many claims, so that it does not hold up the short ones.
CLAIMS_IN_A_TURN = 16
READERS_AT_ONCE = 2


class Checking:
    def __init__(self, checker: FactChecker) -> None:
        self.checker = checker
        self.batcher = Batcher(2 * CLAIMS_IN_A_TURN)
        self.readers = asyncio.Semaphore(READERS_AT_ONCE)

    async def check(
        self,
        request: Request,
        asked: schemas.ToCheck,
        texts: Sequence[TextDocument] | None,
        files: Sequence[Upload] = (),
    ) -> Record:
        """What the API answers. With no `texts` and no `files`, the server's corpus is the evidence."""
        split = await run_in_threadpool(self._split, asked)
        checker = await self.checker_for(texts, files)
        verdicts = [each async for each in self.verdicts(request, checker, split.statements)]
        unread = shortened(checker.index.unread)
        lazy_records = (
            with_context(verdict.to_record(), checker.index)
            | ({"sentence": verdict.claim, "line": statement.line} if asked.text else {})
            for verdict, statement in zip(verdicts, split.statements, strict=True)
        )
        records: list[Record] = await run_in_threadpool(list, lazy_records)
        least = self.min_score(asked.min_score)
        whole = TextVerdict(asked.text, tuple(verdicts), split.skipped, least, unread=unread).to_record()
        whole |= {"claims": records, "verdicts": records, "notes": list(unread)}
        return whole if asked.text else whole | {"spans": []}

    async def check_answers(self, request: Request, asked: schemas.AnswersRequest) -> list[Record]:
        answers = list(as_answers(asked.answers))
        if sum(len(each.text) + len(each.question) for each in answers) > LIMITS.text_characters:
            raise UserError(f"A request's answers may hold {LIMITS.text_characters:,} characters in all.")
        results = []
        for each in answers:
            texts = None if each.documents is None else text_documents(each.documents)
            one = _LoggedAnswer(
                claims=[],
                text=each.text or " ",  # An empty answer asserts nothing, and is no mistake in a log.
                question=each.question,
                min_score=asked.min_score,
                language=asked.language,
                claim_span=each.claim_span,
            )
            results.append(await self.check(request, one, texts) | {"id": each.id})
        return results

    async def checker_for(
        self,
        texts: Sequence[TextDocument] | None,
        files: Sequence[Upload] = (),
        parsed: Sequence[ParsedFile] = (),
    ) -> FactChecker:
        """A checker of these documents, whose index no other request can reach; or else of the corpus."""
        if texts is None and not files:
            return self.checker
        async with self.readers:
            reading = await run_in_threadpool(read_request, texts or (), files, parsed)
            index = await run_in_threadpool(index_pages, map(Page.of, reading.documents))
        index.unread = tuple(dict.fromkeys((*reading.notes, *index.unread)))
        return self.checker.over(index)

    async def verdicts(
        self,
        request: Request,
        checker: FactChecker,
        statements: Sequence[Statement],
        in_a_turn: int = CLAIMS_IN_A_TURN,
    ) -> AsyncIterator[Verdict]:
        for turn in chunks(statements, in_a_turn):
            if await request.is_disconnected():
                raise ClientDisconnect
            for verdict in await self.batcher.ask(checker.verify, turn):
                yield verdict

    def min_score(self, asked: float | None) -> float:
        return self.checker.settings.verify.VERIFY_MIN_SCORE if asked is None else asked

    def split(self, text: str, question: str, language: str = "") -> Split:
        """A text's statements, if they are within the limits."""
        split = self.checker.split(text, question)
        statements = tuple(in_language(each, language) for each in split.statements)
        self.check_limits(statements)
        return replace(split, statements=statements)

    def check_limits(self, statements: Sequence[Statement], earlier: int = 0, unit: str = "Line") -> None:
        """`earlier` is how many statements the same text has had before these."""
        if (count := earlier + len(statements)) > LIMITS.claims:
            raise UserError(
                f"The text makes {count:,} claims, and one check takes {LIMITS.claims}. Split it before "
                f"line {statements[LIMITS.claims - earlier].line:,}, or use `factzoo verify`."
            )
        for each in statements:
            if (length := len(each.wording.text)) > LIMITS.claim_characters:
                raise UserError(
                    f"{unit} {each.line:,} has {length:,} characters, and a claim may have "
                    f"{LIMITS.claim_characters:,}. Split it, or check it as a text."
                )
            try:
                self.checker.check_length(each)
            except UserError as error:
                raise UserError(f"{unit} {each.line:,}: {error}") from None

    def _split(self, asked: schemas.ToCheck) -> Split:
        if bool(asked.claims) == bool(asked.text):
            raise UserError("Give either claims or a text to check.")
        if asked.text:
            span = asked.claim_span if isinstance(asked, _LoggedAnswer) else None
            return self.split(asked.text, asked.question, asked.language).within(span)
        claims = tuple(
            in_language(replace(whole_statement(Claim(text, number)), line=number), asked.language)
            for number, text in enumerate(asked.claims, 1)
        )
        self.check_limits(claims, unit="Claim")
        return Split(claims, ())


class _LoggedAnswer(schemas.ToCheck):
    claim_span: tuple[int, int] | None


def given_texts(documents: Sequence[schemas.TextDocument | str]) -> list[TextDocument] | None:
    """None if there are none. An empty one is a mistake, and must not pass for a lack of evidence."""
    texts = [
        TextDocument(f"Document {number}", each)
        if isinstance(each, str)
        else TextDocument(each.name, each.text)
        for number, each in enumerate(documents, 1)
    ]
    for each in texts:
        if not any(map(str.isalnum, each.text)):
            raise UserError(f"{each.name} holds no text.")
    return texts or None

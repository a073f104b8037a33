"""`POST /api/verify-stream`: checking an answer while its pieces are still arriving."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from zoo.checker.streaming import TextStream
from zoo.data.batching import chunks
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.text.languages.codes import stated_language
from zoo.web.checking import CLAIMS_IN_A_TURN, Checking, given_texts
from zoo.web.json_lines import MEDIA_TYPE, BodyLines, JsonLinesResponse
from zoo.web.limits import LIMITS
from zoo.web.refusals import REFUSALS, explained
from zoo.web.schemas import StreamPiece, StreamStart

Line = TypeVar("Line", bound=BaseModel)

_LINES = {MEDIA_TYPE: {"schema": {"type": "object"}}}


def streaming_routes(checking: Checking) -> APIRouter:
    router = APIRouter()

    @router.post(
        "/api/verify-stream",
        response_class=Response,
        responses={200: {"content": _LINES}, **REFUSALS},
        openapi_extra={"requestBody": {"content": _LINES}},
    )
    async def verify_stream(request: Request) -> Response:
        """Check an answer as it is written. Body and response are JSON lines.

        The body's first line may have documents, question, min_score and language, as for /api/verify. Each
        line may have the next piece of the text. The response has a line with a verdict as each sentence
        ends, and a last line with the result of the whole, or else with the detail of a refusal.
        """
        body = BodyLines(request)
        try:
            start = _parsed(StreamStart, b"".join(await body.take(1)), 1)
            language = stated_language(start.language) if start.language else None
            checker = await checking.checker_for(given_texts(start.documents))
            # What it remembers ends with this request.
            stream = await checking.batcher.call(
                lambda: checker.stream(None, start.question, language=language)
            )
        except BaseException:
            body.close()
            raise
        return JsonLinesResponse(_records(checking, request, body, start, stream))

    return router


async def _records(
    checking: Checking, request: Request, body: BodyLines, start: StreamStart, stream: TextStream
) -> AsyncGenerator[Record, None]:
    sent: list[tuple[int, int]] = []
    try:
        async for piece in _pieces(start, body):
            if len(stream.text) + len(piece) > LIMITS.text_characters:
                raise UserError(f"The text may have {LIMITS.text_characters:,} characters. Split it.")
            claims = await run_in_threadpool(stream.complete_claims, piece)
            await run_in_threadpool(checking.check_limits, claims, len(sent))
            for turn in chunks(claims, CLAIMS_IN_A_TURN):
                body.raise_if_failed()
                # Before the body has ended, this question would take a piece of it.
                if body.has_ended and await request.is_disconnected():
                    raise ClientDisconnect
                for verdict in await checking.batcher.ask(stream.verify, turn):
                    sent.append((verdict.start, verdict.end))
                    yield {"verdict": verdict.to_record()}
    finally:
        body.close()
    await run_in_threadpool(partial(checking.split, stream.text, start.question, start.language))
    result = await checking.batcher.call(stream.finish)
    for verdict in result.claims:
        if (verdict.start, verdict.end) not in sent:
            yield {"verdict": verdict.to_record()}
    yield {"result": replace(result, min_score=checking.min_score(start.min_score)).to_record()}


async def _pieces(start: StreamStart, body: BodyLines) -> AsyncGenerator[str, None]:
    """Pieces that came while the checker was busy are joined."""
    yield start.text
    count = 1
    while lines := await body.take(most=10_000):
        yield "".join(_parsed(StreamPiece, line, at).text for at, line in enumerate(lines, count + 1))
        count += len(lines)


def _parsed(kind: type[Line], line: bytes, number: int) -> Line:
    try:
        return kind.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] in ("json_invalid", "model_type"):
            raise UserError(
                f'Line {number} of the body must be a JSON object, such as {{"text": "A"}}.'
            ) from None
        raise UserError(f"Line {number} of the body: {explained(first)}") from None

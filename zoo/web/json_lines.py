"""Requests and responses that are sent a line of JSON at a time."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from zoo.data.writers import Record, json_line
from zoo.errors import UserError
from zoo.text.sentences import tidy

MEDIA_TYPE = "application/x-ndjson"


class JsonLinesResponse(StreamingResponse):
    """The status is sent first, so a later refusal is a last line with `detail`."""

    def __init__(self, records: AsyncGenerator[Record, None]) -> None:
        self._lines = _lines(records)
        # The header asks nginx to pass each line on at once.
        super().__init__(self._lines, media_type=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The base class would listen for a disconnection, and so swallow a body that is still arriving.
        with suppress(ClientDisconnect, ConnectionError):
            async with aclosing(self._lines):
                await self.stream_response(send)


async def _lines(records: AsyncGenerator[Record, None]) -> AsyncGenerator[str, None]:
    try:
        async with aclosing(records):
            async for record in records:
                yield json_line(record)
    except UserError as error:
        yield json_line({"detail": tidy(str(error))})
    except HTTPException as error:
        yield json_line({"detail": error.detail})


class BodyLines:
    """A body's lines, read in the background, so that the time limits count only the sender's delays."""

    def __init__(self, request: Request) -> None:
        self._lines: list[bytes] = []
        self._arrived = asyncio.Event()
        self._reading = asyncio.create_task(self._read(request))
        self._reading.add_done_callback(lambda _: self._arrived.set())

    async def take(self, most: int | None = None) -> list[bytes]:
        """The lines that have come, waiting for at least one. None are left once the body has ended."""
        while not self._lines and not self._reading.done():
            self._arrived.clear()
            await self._arrived.wait()
        self.raise_if_failed()
        lines = self._lines[:most]
        del self._lines[:most]
        return lines

    def raise_if_failed(self) -> None:
        """If the body was too slow or too large, or its sender has gone."""
        if self._reading.done():
            self._reading.result()

    @property
    def has_ended(self) -> bool:
        return self._reading.done()

    def close(self) -> None:
        if not self._reading.cancel():
            self._reading.exception()  # Or asyncio would log it as overlooked.

    async def _read(self, request: Request) -> None:
        unfinished = bytearray()
        async for chunk in request.stream():
            unfinished += chunk
            # The last chunk is empty.
            if b"\n" in chunk or not chunk:
                *lines, unfinished = unfinished.split(b"\n") if chunk else (unfinished, bytearray())
                self._lines += (bytes(line) for line in lines if line.strip())
                self._arrived.set()

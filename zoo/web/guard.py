"""What every request must pass before any of its body is read."""

import asyncio
import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zoo.web.limits import LIMITS

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# In a full server, a request whose body has been arriving for this long is dropped for a new one.
SECONDS_BEFORE_EVICTION = 2


class _Body:
    """A request's `receive`, which gives up on a body that stalls or trickles."""

    def __init__(self, receive: Receive) -> None:
        self._receive, self._complete = receive, False
        self._now = asyncio.get_running_loop().time
        self._began = self._now()
        self._waiting: asyncio.Timeout | None = None

    async def __call__(self) -> Message:
        if self._complete:
            return await self._receive()  # Only a disconnection is still to come.
        deadline = min(self._began + LIMITS.sending_seconds, self._now() + LIMITS.pause_seconds)
        try:
            async with asyncio.timeout_at(deadline) as self._waiting:
                message = await self._receive()
        except TimeoutError:
            raise self._too_slow() from None
        finally:
            self._waiting = None
        self._complete = not message.get("more_body")
        return message

    def evict(self) -> bool:
        """Time the body out now, if it has been arriving for long enough."""
        if (
            not self._waiting
            or self._waiting.expired()
            or self._now() < self._began + SECONDS_BEFORE_EVICTION
        ):
            return False
        self._waiting.reschedule(self._now())
        return True

    @staticmethod
    def _too_slow() -> HTTPException:
        detail = (
            f"The body came too slowly. Send it within {LIMITS.sending_seconds} seconds, with no pause of "
            f"{LIMITS.pause_seconds}; a busy server waits less."
        )
        return HTTPException(408, detail, {"Connection": "close"})


class Guard:
    """Refuses other sites' pages, oversized or stalled bodies, and more than can be answered soon."""

    def __init__(self, app: ASGIApp, names: Iterable[str], form_paths: Iterable[str]) -> None:
        self.app, self.form_paths = app, set(form_paths)
        self.names = {name.lower() for name in names}
        self.under_way: list[_Body] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        most_bytes = LIMITS.form_bytes if scope["path"] in self.form_paths else LIMITS.json_bytes
        is_work = scope["method"] == "POST"
        if refusal := self._refusal(Headers(scope=scope), most_bytes, is_work):
            await refusal(scope, receive, send_with_headers)
            return
        body = _Body(receive)
        if is_work:
            self.under_way.append(body)
        try:
            # This counts the bytes of a body that states no length.
            await RequestBodyLimitMiddleware(self.app, most_bytes)(scope, body, send_with_headers)
        finally:
            if body in self.under_way:
                self.under_way.remove(body)

    def _refusal(self, headers: Headers, most_bytes: int, is_work: bool) -> JSONResponse | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        # A site can point its own name at this machine, and a browser then lets it read the answers.
        name = _host_name(f"//{host}")
        if not (name == "localhost" or name in self.names or _is_address(name)):
            return _error(403, "This server does not answer to that name. Start it with --allow-host NAME.")
        # A proxy may rewrite the Host, so a page under an allowed name passes too.
        if origin and origin.partition("://")[2] != host and _host_name(origin) not in self.names:
            return _error(403, "Pages from other sites may not use this server.")
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > most_bytes:
            return _error(413, f"This request may hold {most_bytes // 10**6} MB. Send less at a time.")
        if is_work and len(self.under_way) >= LIMITS.requests_at_once and not self._make_room():
            return _error(503, "The server is busy. Try again in a moment.", {"Retry-After": "5"})
        return None

    def _make_room(self) -> bool:
        for body in self.under_way:
            if body.evict():
                self.under_way.remove(body)
                return True
        return False


def _error(status: int, detail: str, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": detail}, status, headers)


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True

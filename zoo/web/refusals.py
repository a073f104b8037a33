"""Turning a request's fault into one sentence for a person."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from zoo.text.sentences import tidy
from zoo.web import schemas

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.Problem, "description": description}
    for status, description in {
        408: "The body came too slowly",
        413: "The body is too large",
        422: "The request cannot be answered as it is",
        503: "Too many requests are under way",
    }.items()
}
_ITEMS = {"claims": "Claim", "documents": "Document", "answers": "Answer", "inputs": "Input"}


async def refuse(request: Request, error: Exception) -> Response:
    detail = str(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        detail = explained({**first, "loc": first["loc"][1:]})
        if first["type"] == "json_invalid" or isinstance(error.body, bytes):
            detail = "The body must be valid JSON, sent with Content-Type: application/json."
    return JSONResponse({"detail": tidy(detail)}, 422)


def explained(error: Mapping[str, Any]) -> str:
    """One of pydantic's errors. Items are counted from 1."""
    place, kind = error["loc"], error["type"]
    field = str(place[0])[:100] if place else "body"
    is_item = field in _ITEMS and len(place) > 1 and isinstance(place[1], int)
    subject = f"{_ITEMS[field]} {place[1] + 1}" if is_item else f"The {field}"
    if kind in ("string_too_long", "too_long"):
        count, most = len(error["input"]), error["ctx"]["max_length"]
        if kind == "string_too_long":
            return f"{subject} has {count:,} characters, and may have {most:,}. Shorten it, or split it."
        if not is_item:
            return f"There are {count:,} {field}, and a request may hold {most:,}. Send fewer at a time."
    if kind == "string_too_short":
        return f"{subject} is empty."
    return f"{subject if is_item else '.'.join(map(str, place))[:100] or subject}: {error['msg']}."

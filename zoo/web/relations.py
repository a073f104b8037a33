"""Triples from raw text: the API's routes, and their page."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Annotated, Any, BinaryIO

from fastapi import APIRouter, Form, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import ClientDisconnect

from zoo.data.batching import chunks
from zoo.data.writers import Record
from zoo.documents import Sentence
from zoo.documents.in_memory import TextDocument
from zoo.errors import UserError
from zoo.families.lorem import report
from zoo.families.lorem.raw_text import Triple, find_triples, numbered_records
from zoo.web.documents import UPLOAD_KINDS, read_request
from zoo.web.limits import LIMITS
from zoo.web.model_pool import ModelPool

FILES_PATH, PAGE_PATH = FORM_PATHS = "/api/triples-files", "/relations"
# A long text rejoins the queue after this many sentences, so that it does not hold up other visitors.
SENTENCES_IN_A_TURN = 32
READERS_AT_ONCE = 2


class TriplesRequest(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        use_attribute_docstrings=True,
        json_schema_extra={"examples": [{"model": "lorem_en", "text": "Marie Curie was born in Warsaw."}]},
    )

    model: str = Field(max_length=300)
    """A relation model from /api/models."""
    text: str = Field("", max_length=LIMITS.text_characters)
    """Plain text or Markdown."""


class TriplesForm(TriplesRequest):
    files: list[UploadFile] = Field([], max_length=LIMITS.documents)
    """Documents to read. A file's suffix decides how."""


class FoundTriple(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    id: int
    triple: tuple[str, str, str]
    confidence: float
    location: str
    """Where a person finds the sentence."""
    subject: str
    relation: str
    """The full phrase."""
    object: str
    head: str
    """The phrase's main word."""
    subject_type: str
    object_type: str
    document: str
    line: int
    """The sentence's number in its document."""
    sentence: str
    spans: list[tuple[int, int]]
    """Where the subject, the relation and the object stand in the sentence, in Unicode code points."""


class Triples(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    triples: list[FoundTriple]
    notes: list[str]
    """What could not be read, and any doubt about the model."""


def relation_routes(pool: ModelPool, html: Callable[..., Response], refusals: dict[Any, Any]) -> APIRouter:
    """`html` renders one of the server's templates."""
    router, readers = APIRouter(), asyncio.Semaphore(READERS_AT_ONCE)

    async def extract(
        request: Request, asked: TriplesRequest, files: Sequence[tuple[str, BinaryIO]] = ()
    ) -> Record:
        if pool.family(asked.model) != "lorem":
            raise UserError(f"{asked.model} is no relation model.")
        texts = [TextDocument("Text", asked.text)] if any(map(str.isalnum, asked.text)) else []
        if not texts and not files:
            raise UserError("Give a text or a file to read.")
        async with readers:
            reading = await run_in_threadpool(read_request, texts, files)
        sentences = [sentence for document in reading.documents for sentence in document.sentences]
        if sum(len(each.text) for each in sentences) > LIMITS.text_characters:
            raise UserError(
                f"Triples are found in {LIMITS.text_characters:,} characters at a time. "
                "For more, use `factzoo run --text`."
            )
        triples: list[Triple] = []
        notes = list(reading.notes)
        for turn in chunks(sentences, SENTENCES_IN_A_TURN):
            if await request.is_disconnected():
                raise ClientDisconnect
            triples += await pool.use(asked.model, _job(turn, notes.append))
        return {"triples": list(numbered_records(triples)), "notes": list(dict.fromkeys(notes))}

    async def extract_form(request: Request, form: TriplesForm) -> Record:
        return await extract(request, form, [(each.filename or "", each.file) for each in form.files])

    @router.post("/api/triples", response_model=Triples, responses=refusals)
    async def triples(request: Request, body: TriplesRequest) -> Record:
        """Find the entities in a text, and the relations that its sentences state between them."""
        return await extract(request, body)

    @router.post(FILES_PATH, response_model=Triples, responses=refusals)
    async def triples_files(
        request: Request, form: Annotated[TriplesForm, Form(media_type="multipart/form-data")]
    ) -> Record:
        """The same as a form, which can carry files."""
        return await extract_form(request, form)

    @router.get(PAGE_PATH, include_in_schema=False)
    def page() -> Response:
        taggers = [name for name, each in pool.listed.items() if each.family == "lorem"]
        return html("relations.html", taggers=taggers, limits=LIMITS, kinds=UPLOAD_KINDS)

    @router.post(PAGE_PATH, include_in_schema=False)
    async def triples_for_the_page(request: Request, form: Annotated[TriplesForm, Form()]) -> Response:
        found = await extract_form(request, form)
        return HTMLResponse(await run_in_threadpool(report.triples_html, found["triples"], found["notes"]))

    @router.get("/triples.css", include_in_schema=False)
    def styles() -> Response:
        return Response(report.TEMPLATES.get_template("triples.css").render(), media_type="text/css")

    return router


def _job(sentences: Sequence[Sentence], warn: Callable[[str], None]) -> Callable[[Any], list[Triple]]:
    return lambda model: list(find_triples(model, sentences, model.entity_finder, warn))

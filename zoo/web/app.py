"""The server's routes."""

from collections.abc import Iterable
from typing import Annotated, Any

import jinja2
from fastapi import FastAPI, Form, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from zoo.checker.reports import page as report
from zoo.data.writers import Record
from zoo.documents.in_memory import TextDocument
from zoo.errors import UserError
from zoo.text.sentences import tidy
from zoo.version import VERSION
from zoo.web import relations, schemas
from zoo.web.checking import Checked, Checking
from zoo.web.documents import UPLOAD_KINDS
from zoo.web.guard import Guard
from zoo.web.limits import LIMITS, Limits
from zoo.web.model_pool import FIELDS, ModelPool

TEMPLATES = report.TEMPLATES.overlay(
    loader=jinja2.ChoiceLoader([jinja2.PackageLoader("zoo.web"), jinja2.PackageLoader("zoo.checker.reports")])
)
FILES_PATH, PAGE_PATH = "/api/verify-files", "/verdicts"
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.Problem, "description": description}
    for status, description in {
        408: "The body came too slowly",
        413: "The body is too large",
        422: "The request cannot be answered as it is",
        503: "Too many requests are under way",
    }.items()
}
FilesForm = Annotated[schemas.VerifyForm, Form(media_type="multipart/form-data")]


def create_app(
    checking: Checking, pool: ModelPool, corpus_name: str | None, names: Iterable[str] = ()
) -> FastAPI:
    """`corpus_name` is None for the sample. `names` are host names to answer to, besides localhost."""
    app = FastAPI(
        title="FactZoo",
        version=VERSION,
        description="Checks text against evidence. Nothing that a request sends is kept.",
        # FastAPI's own two pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers=dict.fromkeys((UserError, RequestValidationError, ClientDisconnect), _refuse),
    )
    app.add_middleware(Guard, names=names, form_paths=(FILES_PATH, PAGE_PATH, *relations.FORM_PATHS))
    app.mount("/static", StaticFiles(packages=[("zoo.web", "static")]))
    entries = [
        schemas.ModelEntry(
            name=name, family=each.family, fields=list(FIELDS[each.family]), scores=dict(each.scores)
        )
        for name, each in pool.offers.items()
    ]

    async def check_form(request: Request, form: schemas.VerifyForm) -> Checked:
        texts = _with_text([TextDocument("Pasted text", form.pasted)] if form.pasted else [])
        return await checking.check(request, form, texts, [(f.filename or "", f.file) for f in form.files])

    @app.post("/api/verify", response_model=schemas.Verdicts, responses=REFUSALS)
    async def verify(request: Request, body: schemas.VerifyRequest) -> Record:
        """Check claims or a text, against the server's corpus or against the documents in the request."""
        texts = [
            TextDocument(f"Document {number}", each)
            if isinstance(each, str)
            else TextDocument(each.name, each.text)
            for number, each in enumerate(body.documents, 1)
        ]
        return (await checking.check(request, body, _with_text(texts))).summary()

    @app.post("/api/verify-answers", response_model=schemas.AnswerResults, responses=REFUSALS)
    async def verify_answers(request: Request, body: schemas.AnswersRequest) -> Record:
        """Check logged answers, each against its own documents or else the server's corpus."""
        return {"results": await checking.check_answers(request, body)}

    @app.post(FILES_PATH, response_model=schemas.Verdicts, responses=REFUSALS)
    async def verify_files(request: Request, form: FilesForm) -> Record:
        """The same as a form, which can carry files: PDF, Word, HTML, Markdown, text, JSON and tables."""
        return (await check_form(request, form)).summary()

    @app.get("/api/models")
    async def models() -> list[schemas.ModelEntry]:
        """The NLI, stance and relation models that /api/run takes."""
        return entries

    @app.post(
        "/api/run", response_model=schemas.RunResults, response_model_exclude_unset=True, responses=REFUSALS
    )
    async def run(body: schemas.RunRequest) -> Record:
        """Run one of the listed models."""
        return {"results": await pool.run(body.model, body.inputs)}

    @app.get("/api/limits")
    async def limits() -> Limits:
        """What one request may hold."""
        return LIMITS

    @app.get("/api/health")
    async def health() -> schemas.Health:
        """Answers once the claim checker's models are loaded, however busy they are."""
        done = checking.batcher
        return schemas.Health(status="ok", version=VERSION, claims=done.items, batches=done.batches)

    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return _html("page.html", corpus_name=corpus_name, models=entries, limits=LIMITS, kinds=UPLOAD_KINDS)

    @app.post(PAGE_PATH, include_in_schema=False)
    async def verdicts_for_the_page(request: Request, form: FilesForm) -> Response:
        records, result, notes = await check_form(request, form)
        text = report.CheckedText(result.text, result.skipped, result.min_score) if form.text else None
        values = await run_in_threadpool(report.template_values, records, records, text, notes)
        return await run_in_threadpool(_html, "verdicts.html", **values)

    @app.get("/verdicts.css", include_in_schema=False)
    def shared_styles() -> Response:
        return Response(TEMPLATES.get_template("verdicts.css").render(), media_type="text/css")

    @app.get("/docs", include_in_schema=False)
    def documentation() -> Response:
        return _html("docs.html", api=app.openapi())

    app.include_router(relations.relation_routes(pool, _html, REFUSALS))
    return app


def _with_text(texts: list[TextDocument]) -> list[TextDocument] | None:
    """None if there are none. An empty one is a mistake, and must not pass for a lack of evidence."""
    for each in texts:
        if not any(map(str.isalnum, each.text)):
            raise UserError(f"{each.name} holds no text.")
    return texts or None


def _html(template: str, **values: object) -> Response:
    return HTMLResponse(TEMPLATES.get_template(template).render(values))


async def _refuse(request: Request, error: Exception) -> Response:
    """Every refusal is one sentence under `detail`."""
    detail = str(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        detail = f"{'.'.join(map(str, first['loc'][1:]))[:100] or 'The body'}: {first['msg']}."
        if first["type"] == "json_invalid" or isinstance(error.body, bytes):
            detail = "The body must be valid JSON, sent with Content-Type: application/json."
    return JSONResponse({"detail": tidy(detail)}, 422)

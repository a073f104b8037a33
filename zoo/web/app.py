"""The server's routes."""

from collections.abc import Iterable
from typing import Annotated

import jinja2
from fastapi import FastAPI, Form, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from zoo.checker.reports import page as report
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.version import VERSION
from zoo.web import relations, schemas
from zoo.web.checking import Checking, given_texts
from zoo.web.documents import UPLOAD_KINDS
from zoo.web.guard import Guard
from zoo.web.limits import LIMITS, Limits
from zoo.web.model_pool import FIELDS, ModelPool
from zoo.web.refusals import REFUSALS, refuse
from zoo.web.review import routes as review
from zoo.web.review.answer_logs import LOG_KINDS
from zoo.web.streaming import streaming_routes

TEMPLATES = report.TEMPLATES.overlay(
    loader=jinja2.ChoiceLoader([jinja2.PackageLoader("zoo.web"), jinja2.PackageLoader("zoo.checker.reports")])
)
FILES_PATH = "/api/verify-files"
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
        exception_handlers=dict.fromkeys((UserError, RequestValidationError, ClientDisconnect), refuse),
    )
    app.add_middleware(
        Guard, names=names, form_paths=(FILES_PATH, *review.LARGE_PATHS, *relations.FORM_PATHS)
    )
    app.mount("/static", StaticFiles(packages=[("zoo.web", "static")]))
    entries = [
        schemas.ModelEntry(
            name=name, family=each.family, fields=list(FIELDS[each.family]), scores=dict(each.scores)
        )
        for name, each in pool.listed.items()
    ]

    @app.post("/api/verify", response_model=schemas.Verdicts, responses=REFUSALS)
    async def verify(request: Request, body: schemas.VerifyRequest) -> Record:
        """Check claims or a text, against the server's corpus or against the documents in the request."""
        return await checking.check(request, body, given_texts(body.documents))

    @app.post("/api/verify-answers", response_model=schemas.AnswerResults, responses=REFUSALS)
    async def verify_answers(request: Request, body: schemas.AnswersRequest) -> Record:
        """Check logged answers, each against its own documents or else the server's corpus."""
        return {"results": await checking.check_answers(request, body)}

    @app.post(FILES_PATH, response_model=schemas.Verdicts, responses=REFUSALS)
    async def verify_files(request: Request, form: FilesForm) -> Record:
        """The same as a form, which can carry files: PDF, Word, HTML, Markdown, text, JSON and tables."""
        pasted = [schemas.TextDocument(name="Pasted text", text=form.pasted)] if form.pasted else []
        files = [(each.filename or "", each.file) for each in form.files]
        return await checking.check(request, form, given_texts(pasted), files)

    app.include_router(streaming_routes(checking))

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
        kinds = {"kinds": UPLOAD_KINDS, "log_kinds": LOG_KINDS}
        return _html("page.html", corpus_name=corpus_name, models=entries, limits=LIMITS, **kinds)

    @app.get("/verdicts.css", include_in_schema=False)
    def shared_styles() -> Response:
        return Response(TEMPLATES.get_template("verdicts.css").render(), media_type="text/css")

    @app.get("/docs", include_in_schema=False)
    def documentation() -> Response:
        return _html("docs.html", api=app.openapi())

    app.include_router(review.review_routes(checking, corpus_name))
    app.include_router(relations.relation_routes(pool, _html, REFUSALS))
    return app


def _html(template: str, **values: object) -> Response:
    return HTMLResponse(TEMPLATES.get_template(template).render(values))

"""The review page's own routes."""

from pathlib import Path
from typing import Annotated, BinaryIO

from fastapi import APIRouter, Form, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool

from zoo.data.writers import Record
from zoo.documents import Sentence
from zoo.documents.parsed import ParsedFile
from zoo.errors import UserError
from zoo.web.checking import Checking
from zoo.web.documents import base_name, read_uploads
from zoo.web.json_lines import JsonLinesResponse
from zoo.web.review import schemas
from zoo.web.review.answer_logs import read_log
from zoo.web.review.downloads import download_bytes
from zoo.web.review.drafts import Drafts
from zoo.web.review.page_images import page_image

PREFIX = "/review"
# Each of these carries files, or their text, so it has a form's size limit.
LARGE_PATHS = tuple(f"{PREFIX}/{name}" for name in ("check", "files", "log", "passage", "image", "download"))
SENTENCES_AROUND = 150


def review_routes(checking: Checking, corpus_name: str | None) -> APIRouter:
    router, drafts = APIRouter(prefix=PREFIX, include_in_schema=False), Drafts(checking, corpus_name)

    @router.post("/check")
    async def check(request: Request, draft: schemas.Draft) -> Response:
        return JsonLinesResponse(drafts.check(request, draft))

    @router.post("/files")
    async def read_files(form: Annotated[schemas.Files, Form()]) -> list[Record]:
        """Each file is read once. The browser keeps its sentences, and sends them with each check."""
        uploads = [(base_name(each.filename or ""), each.file) for each in form.files]
        async with checking.readers:
            readings = await run_in_threadpool(read_uploads, uploads)
        return [
            {"error": each.error}
            if each.error
            else {"parsed": ParsedFile.of(name, each.documents).model_dump(mode="json")}
            for (name, _), each in zip(uploads, readings, strict=True)
        ]

    @router.post("/log")
    async def open_log(file: UploadFile) -> list[Record]:
        async with checking.readers:
            return await run_in_threadpool(read_log, base_name(file.filename or ""), file.file)

    @router.post("/passage")
    async def passage(cited: schemas.CitedPassage) -> list[Record]:
        """The sentences around a cited one."""
        _, index = await drafts.open(cited)
        sentence = Sentence(cited.document, cited.line, cited.text, "", (), cited.location)
        around = await run_in_threadpool(index.context, sentence, SENTENCES_AROUND)
        return [{"line": each.line, "text": each.text, "title": each.title} for each in around]

    @router.post("/image")
    async def image(cited: Annotated[schemas.CitedPage, Form()]) -> Record:
        file: BinaryIO | Path = cited.file.file if cited.file else await corpus_file(cited)
        async with checking.readers:
            return await run_in_threadpool(page_image, file, cited.location, cited.text)

    @router.post("/download")
    def download(asked: schemas.Download) -> Response:
        content = download_bytes(asked, checking.min_score(None))
        return Response(content, media_type="application/octet-stream")

    async def corpus_file(cited: schemas.Citation) -> Path:
        """Only for a sentence that the corpus holds now, at that place."""
        _, index = await drafts.open(schemas.Evidence())
        sentence = Sentence(cited.document, cited.line, cited.text, "", (), cited.location)
        (found,) = await run_in_threadpool(index.context, sentence, 0)
        path = index.files.paths.get(cited.document)
        if found is sentence or not path or not Path(path).is_file():
            raise UserError("The server no longer has this file as it was checked.")
        return Path(path)

    return router

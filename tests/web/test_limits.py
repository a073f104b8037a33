import asyncio
import dataclasses
import gzip
import io
import json
import zipfile

import pytest
from starlette.middleware.exceptions import ExceptionMiddleware

from tests.pdfs import Drawing, printed
from zoo.documents.pdf import has_ocr
from zoo.errors import UserError
from zoo.web import documents, guard, isolation
from zoo.web.limits import LIMITS


def upload(name, content):
    return documents.read_request([], [(name, io.BytesIO(content))])


def swollen_archive():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(LIMITS.unpacked_bytes + 1))
    return stream.getvalue()


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("big.docx", swollen_archive, "big.docx unpacks to over 50 MB"),
        ("notes.txt.gz", lambda: gzip.compress(b"Orva is a town."), "notes.txt.gz is of a kind"),
        ("pages.db", lambda: b"", "pages.db is of a kind"),
        ("cut.pdf", lambda: b"%PDF-1.4", "^cut.pdf cannot be read as a PDF"),
        ("empty.txt", lambda: b"", "^empty.txt holds no text"),
        ("rows.jsonl", lambda: json.dumps({"sentences": ["a"] * 50_001}).encode(), "50,000 sentences"),
        ("one.jsonl", lambda: json.dumps({"sentences": ["a" * 20_001]}).encode(), "20,000 characters"),
    ],
)
def test_a_file_past_a_limit_or_unreadable_is_refused_by_its_own_name(name, content, message):
    with pytest.raises(UserError, match=message):
        upload(name, content())


def test_reading_stops_at_the_time_limit(monkeypatch):
    monkeypatch.setattr(isolation, "LIMITS", dataclasses.replace(LIMITS, reading_seconds=0))
    with pytest.raises(UserError, match="within 0 seconds"):
        upload("notes.txt", b"Orva is a town.")


def test_what_a_reader_left_out_reaches_the_visitor():
    file = Drawing(pageCompression=0)
    for text in ("Orva is a town.", "Lume is a port."):
        file.put(50, 100, text)
        file.showPage()
    before, _, after = file.getpdfdata().rpartition(b"/Type /Page\n")
    reading = upload("torn.pdf", before + b"/Type /Torn\n" + after)
    assert [each.sentences[0].text for each in reading.documents] == ["Orva is a town."]
    (note,) = reading.notes
    assert note.startswith("torn.pdf, page 2: the file is damaged")


@pytest.mark.skipif(not has_ocr(), reason="The ocr extra is not installed.")
def test_a_scan_is_read_within_the_limits():
    stream = io.BytesIO()
    printed("Orva is a town.").save(stream, "PNG")
    assert upload("scan.png", stream.getvalue()).documents[0].sentences[0].text == "Orva is a town."


def test_a_full_server_turns_work_away_but_stays_healthy_and_recovers():
    async def scenario():
        finish, statuses = asyncio.Event(), []

        async def app(scope, receive, send):
            if scope["method"] == "POST":
                await finish.wait()
            await send({"type": "http.response.start", "status": 200, "headers": []})

        async def send(message):
            statuses.extend([message["status"]] if "status" in message else [])

        guarded = guard.Guard(app, [], [])

        def call(method):
            scope = {"type": "http", "method": method, "path": "/", "headers": [(b"host", b"localhost")]}
            return asyncio.create_task(guarded(scope, None, send))

        waiting = [call("POST") for _ in range(LIMITS.requests_at_once)]
        await asyncio.wait_for(asyncio.gather(call("POST"), call("GET")), 30)
        finish.set()
        await asyncio.gather(*waiting)
        await call("POST")
        return statuses

    assert asyncio.run(scenario()) == [503] + [200] * (LIMITS.requests_at_once + 2)


@pytest.mark.parametrize("limit", ["pause_seconds", "sending_seconds", "a newcomer"])
def test_bodies_that_never_finish_lose_their_places(monkeypatch, limit):
    if limit == "a newcomer":
        monkeypatch.setattr(guard, "SECONDS_BEFORE_EVICTION", 0)
    else:
        monkeypatch.setattr(guard, "LIMITS", dataclasses.replace(LIMITS, **{limit: 0.05}))

    async def app(scope, receive, send):
        while (await receive())["more_body"]:
            pass
        await send({"type": "http.response.start", "status": 200, "headers": []})

    async def call(guarded, pause):
        async def receive():
            await asyncio.sleep(pause)
            return {"type": "http.request", "body": b" ", "more_body": bool(pause)}

        async def send(message):
            statuses.extend([message["status"]] if "status" in message else [])

        statuses = []
        await guarded(
            {"type": "http", "method": "POST", "path": "/", "headers": [(b"host", b"localhost")]},
            receive,
            send,
        )
        return statuses[0]

    async def scenario():
        guarded, pause = (
            guard.Guard(ExceptionMiddleware(app), [], []),
            0.01 if limit == "sending_seconds" else 600,
        )
        stalled = [asyncio.create_task(call(guarded, pause)) for _ in range(LIMITS.requests_at_once)]
        if limit == "a newcomer":
            await asyncio.sleep(0)
        else:
            await asyncio.wait(stalled)
        return await call(guarded, 0), await stalled[0]

    assert asyncio.run(asyncio.wait_for(scenario(), 30)) == (200, 408)

"""A reviewer's jobs, in Chromium."""

import csv
import io
import json
import re
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import zoo
from tests.checker.fakes import WordRanker, WordVerifier
from tests.pdfs import HEIGHT, Drawing
from zoo.inference.provided import providing

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="There is no chromium on PATH.")]
SECONDS = 120
expect.set_options(timeout=1000 * SECONDS)

MARKUP = '<img src="x" onerror="document.title=1">'
POLICY = "Tents have a long warranty. Refunds take 5 days. The shop sells boots. Parcels weigh 3 kg."
TEXT = (
    "Sure! 🙂\n\nTents have a long warranty. Refunds take 20 days. The shop sells rare kites. "
    "Parcels weigh 9 kg."
)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens a server's page, which must ask no other host for anything and run without an error."""
    asked, errors, hosts = [], [], ["file:", "data:", "blob:"]

    def open_page(server):
        hosts.append(f"{server.url}/")
        page = context.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Failed to load" in message.text or errors.append(message.text))
        page.goto(server.url)
        return page

    with browser.new_context(viewport={"width": 1366, "height": 625}) as context:
        context.set_default_timeout(1000 * SECONDS)
        yield open_page
    assert [url for url in asked if not url.startswith(tuple(hosts))] == [] and errors == []


@pytest.fixture
def page(stand_in, visit):
    return visit(stand_in)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def editor(page):
    return page.get_by_label("The text or the claims")


def check(page, text=TEXT, pasted=POLICY):
    editor(page).fill(text)
    if pasted:
        page.get_by_label("My own documents").check()
        page.get_by_label("Or paste one").fill(pasted)
    button(page, "Check").click()


def expect_verdicts(page, *tones):
    expect(page.locator("#findings .finding")).to_have_class(
        [re.compile(f"card {tone}( chosen)?$") for tone in tones]
    )
    expect(page.locator("#results progress")).to_be_hidden()


def upload(page, label, **files):
    page.get_by_label(label).set_input_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    )


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    started.value.save_as(path := Path(started.value.suggested_filename))
    return path


def test_a_draft_is_reviewed_corrected_and_kept(page, stand_in):
    page.get_by_label("The question that it answers").fill("What are my rights?")
    check(page)
    expect_verdicts(page, "supports", "refutes", "unknown", "refutes")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator("#results .overall")).to_be_in_viewport()
    expect(page.locator("#results .overall")).to_contain_text("Not grounded")
    result = stand_in.checker.verify_text(
        TEXT, [{"name": "Pasted text", "text": POLICY}], "What are my rights?"
    )
    expect(page.locator(".marks u")).to_have_text([TEXT[start:end] for start, end in result.spans])
    expect(page.locator(".marks .skipped").first).to_contain_text("Sure!")
    expect(page.locator(".finding.unknown > ol mark").first).to_have_text("The shop sells boots.")

    page.get_by_label("2 refuted").check()
    expect(page.locator(".finding:visible h2")).to_have_text(["Refunds take 20 days.", "Parcels weigh 9 kg."])
    page.get_by_label("4 in all").check()
    for claim, source in ((0, "Tents have a long warranty."), (1, "Refunds take 5 days.")):
        page.locator(".marks .claim").nth(claim).click(force=True)
        expect(page.locator(".chosen .document mark")).to_have_text(source)
    expect(page.locator(".chosen .document p")).to_have_text(POLICY)

    checked = stand_in.get("/api/health").json()["claims"]
    button(page, "Change 20 to 5").click()
    expect(editor(page)).to_have_value(TEXT.replace("20", "5"))
    expect_verdicts(page, "supports", "supports", "unknown", "refutes")
    assert stand_in.get("/api/health").json()["claims"] == checked + 1

    page.get_by_role("link", name="API").click()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect_verdicts(page, "supports", "supports", "unknown", "refutes")
        expect(editor(page)).to_have_value(TEXT.replace("20", "5"))
        expect(page.get_by_label("My own documents")).to_be_checked()
        expect(page.locator("#stale")).to_be_hidden()
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        button(page, "Clear my work").click()
    expect(page.locator("#results .empty")).to_be_visible()
    expect(editor(page)).to_have_value("")
    assert page.evaluate("import('./static/storage.js').then((storage) => storage.keysUnder(''))") == []


def test_results_come_as_they_are_ready_and_stay_when_out_of_date(page, stand_in):
    turns, select = threading.Semaphore(4), stand_in.checker.steps.select
    steps = stand_in.checker.with_steps(select=lambda found: turns.acquire(timeout=SECONDS) and select(found))
    stand_in.checker.steps = steps.steps
    check(page, "Refunds take 5 days. " * 6)
    expect(page.locator("#results .overall")).to_have_text("Checked 4 of 6 claims…")
    expect(page.locator(".finding.supports")).to_have_count(4)
    turns.release(100)
    expect_verdicts(page, *["supports"] * 6)

    page.get_by_label("Or paste one").fill("Refunds take 9 days.")
    expect(page.locator("#stale")).to_contain_text("the documents have changed")
    held = []
    page.route("**/review/check", lambda route: held.append(route), times=1)
    with page.expect_request("**/review/check"):
        editor(page).fill("Refunds take 5 days. " * 5 + "Refunds are slow.")
    expect(page.locator("#stale")).to_contain_text("the text has changed")
    expect(page.locator(".finding.edited")).to_have_count(1)
    page.get_by_label("One claim on each line").check()
    editor(page).fill(f"Refunds take 5 days.\n{'a' * 2001}")
    expect(page.get_by_role("alert")).to_contain_text("Line 2 has 2,001 characters")
    expect(page.locator("#stale")).to_contain_text("the last check failed")
    expect(page.locator(".finding.supports")).to_have_count(6)


def test_files_add_up_and_a_pdfs_passage_is_shown_on_its_page(page, stand_in):
    file = Drawing()
    file.put(50, 100, "Tents have a long warranty.")
    file.showPage()
    file.put(50, 600, "Refunds take 5 days.")
    page.get_by_label("My own documents").check()
    check(page, f"Refunds take 20 days.\n\nOrva has a lake {MARKUP}", pasted=None)
    expect(page.get_by_role("alert")).to_contain_text("Add a file")
    upload(page, "Add files", **{"policy.pdf": file.getpdfdata()})
    others = {f"{number}.txt": b"Lume is a port." for number in range(48)}
    upload(
        page, "Add files", **{"<i>.txt": f"Orva has a lake {MARKUP}".encode(), "cut.pdf": b"%PDF"}, **others
    )
    button(page, "Check").click()
    expect_verdicts(page, "refutes", "supports")
    expect(page.locator(".files .refutes")).to_have_text(
        [re.compile("^cut.pdf.*cannot be read as a PDF"), re.compile("^47.txt.*takes 50 documents")]
    )
    assert page.locator("#check i, #check img[src=x]").count() == 0 and page.title() == "FactZoo"

    page.reload()
    expect(page.get_by_role("img", name="policy.pdf, page 2")).to_be_visible()
    sheet, highlight = (page.locator(each).bounding_box() for each in (".sheet", ".highlight"))
    assert (highlight["y"] - sheet["y"]) / sheet["height"] == pytest.approx(595 / HEIGHT, abs=0.01)
    expect(page.locator(".highlight")).to_be_in_viewport()
    assert "policy.pdf, &lt;i&gt;.txt, 0.txt" in download(page, "Download the report").read_text(
        encoding="utf-8"
    )
    button(page, "Right").click()
    mark = json.loads(download(page, "Download marks").read_bytes())
    ((verdict,),) = (each.claims for each in stand_in.checker.verify_answers([mark]))
    assert (verdict.score, verdict.evidence[0].location) == (mark["score"], "policy.pdf, page 2")
    button(page, "Remove policy.pdf").click()
    button(page, "Check").click()
    expect_verdicts(page, "unknown", "supports")


def test_a_result_downloads_and_prints(page, stand_in):
    check(page)
    expect_verdicts(page, "supports", "refutes", "unknown", "refutes")
    expected = stand_in.checker.verify_text(TEXT, [{"name": "Pasted text", "text": POLICY}])
    saved = json.loads(download(page, "Download JSON").read_bytes())
    assert (saved["text"], saved["score"], saved["spans"]) == (
        TEXT,
        expected.score,
        expected.to_record()["spans"],
    )
    rows = csv.DictReader(io.StringIO(download(page, "Download CSV").read_text(encoding="utf-8-sig")))
    assert [row["predicted_label"] for row in rows] == [each.label for each in expected.claims]
    report = download(page, "Download the report")
    for address in (page.url, report.absolute().as_uri()):
        page.goto(address)
        page.emulate_media(media="print")
        expect(page.locator(".finding.unknown mark").first).to_be_visible()
        expect(page.locator(".finding mark:visible")).to_have_count(
            sum(len(each.evidence) for each in expected.claims)
        )
    expect(page.locator(".about")).to_contain_text(saved["about"]["Date"])
    page.get_by_label("2 refuted").check()
    expect(page.locator(".finding:visible h2")).to_have_text(["Refunds take 20 days.", "Parcels weigh 9 kg."])


def test_a_log_is_walked_by_keyboard_and_its_marks_calibrate(page, stand_in, factzoo, monkeypatch):
    texts = {
        "true": "Refunds take 5 days.",
        "false": " ".join(f"Refunds take {n} days." for n in range(6, 36)),
    }
    rows = "".join(f"{name},{text},{POLICY}\r\n" for name, text in texts.items())
    editor(page).fill("My own draft.")
    upload(page, "Open logged answers", **{"log.csv": f"id,response,contexts\r\n{rows}".encode()})
    expect(page.locator("#log-totals")).to_have_text("1 of 2 answers grounded.")
    expect(page.locator(".logged .identifier")).to_have_text(["false", "true"])
    expect(editor(page)).to_have_value(texts["false"])
    for key in "wn" * 30:
        page.keyboard.press(key)
    page.keyboard.press("ArrowDown")
    expect(editor(page)).to_have_value(texts["true"])
    page.keyboard.press("r")
    page.reload()
    expect(button(page, "Right")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Order of the answers").select_option("As in the file")
    expect(page.locator(".logged .identifier")).to_have_text(["true", "false"])

    marks = [json.loads(line) for line in download(page, "Download marks").read_text().splitlines()]
    assert [each["label"] for each in marks] == ["SUPPORTS"] * 31
    assert [each.score for each in stand_in.checker.verify_answers(marks)] == [
        each["score"] for each in marks
    ]
    monkeypatch.setattr("zoo.checker.steps.Models.open", lambda *_: stand_in.checker.models)
    factzoo("calibrate", "--answers", "marks.jsonl", "--output", "calibration.json")
    fitted = zoo.FactChecker(VERIFY_CALIBRATION="calibration.json")
    assert fitted.verify_answers(marks[-1:])[0].score > marks[-1]["score"]

    report = download(page, "Download the report")
    button(page, "Close the file").click()
    expect(editor(page)).to_have_value("My own draft.")
    page.goto(report.absolute().as_uri())
    expect(page.locator(".finding:visible")).to_have_count(30)
    page.get_by_role("radio").first.press("ArrowDown")
    expect(page.locator(".finding:visible h2")).to_have_text([texts["true"]])


def test_nothing_overflows_a_phones_screen(page):
    page.set_viewport_size({"width": 320, "height": 640})
    check(page, f"Refunds take {'forever' * 15}. {TEXT}")
    expect(page.locator("#results .overall")).to_contain_text("Not grounded")
    expect(page.locator(".finding").first).to_be_in_viewport()
    assert page.locator("html").evaluate("root => root.scrollWidth") == 320
    # The text area wraps its lines as the marks under it do.
    assert editor(page).evaluate("area => area.scrollHeight === area.clientHeight")
    page.get_by_role("link", name="API").click()
    expect(page.get_by_role("heading", name="POST /api/run")).to_be_visible()
    assert page.locator("html").evaluate("root => root.scrollWidth") == 320


def test_a_model_of_each_family_can_be_tried_and_is_there_on_coming_back(server, visit):
    page = visit(server)
    button(page, "Try a model").click()
    for entry in {each["family"]: each for each in reversed(server.get("/api/models").json())}.values():
        texts = ["Orva lies in Norland.", "Orva", "Norland"][: len(entry["fields"])]
        (result,) = server.post("/api/run", json={"model": entry["name"], "inputs": [texts]})["results"]
        page.get_by_role("combobox").select_option(entry["name"])
        for name, text in zip(entry["fields"], texts, strict=True):
            page.get_by_role("textbox", name=name).fill(text)
        button(page, "Run").click()
        expected = result.get("predicted_label") or " → ".join(result["triple"] or ["No relation found"])
        expect(page.locator(".result h2")).to_have_text(expected)
        page.get_by_role("link", name="API").click()
        page.go_back()
        expect(page.locator(".result h2")).to_have_text(expected)
        for name, text in zip(entry["fields"], texts, strict=True):
            expect(page.get_by_role("textbox", name=name)).to_have_value(text)


def test_the_example_has_each_verdict_on_the_real_models_and_ones_own_text_comes_back(serve, visit):
    checker = zoo.FactChecker()
    checker.prepare()
    page = visit(serve(checker=checker))
    editor(page).fill("My own draft.")
    page.get_by_label("My own documents").check()
    button(page, "Use an example").click()
    expect_verdicts(page, "supports", "refutes", "unknown")
    page.locator(".finding.refutes h2").click()
    button(page, "Change 1901 to 1891").click()
    expect_verdicts(page, "supports", "supports", "unknown")
    page.reload()
    button(page, "Back to my text").click()
    expect(editor(page)).to_have_value("My own draft.")
    expect(page.get_by_label("My own documents")).to_be_checked()


def test_each_paragraph_of_a_report_runs_in_its_own_direction(browser, factzoo):
    Path("policy.txt").write_text(POLICY)
    text = "Refunds take 5 days. The shop sells boots.\n\nالشحن مجاني. مدة الإرجاع أسبوع."
    Path("draft.txt").write_text(text, encoding="utf-8")
    Path("var.py").write_text(
        'VERIFY_RANKER = "rank"\nVERIFY_VERIFIER = "judge"\nVERIFY_EMBEDDER = None\n'
        "VERIFY_MULTILINGUAL_VERIFIER = None\n"
    )
    with providing({"rank": WordRanker(), "judge": WordVerifier()}):
        factzoo("verify", "--text", "draft.txt", "--corpus", "policy.txt", "--output", "report.html")
    with browser.new_page() as page:
        page.goto(Path("report.html").resolve().as_uri())
        first, second, third, fourth = (each.bounding_box()["x"] for each in page.locator(".sentence").all())
    assert first < second and third > fourth

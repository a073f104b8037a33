import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="There is no chromium on PATH.")]
expect.set_options(timeout=60_000)

NAMES = {"SUPPORTS": "✓ Supported", "REFUTES": "✗ Refuted", "NOT ENOUGH INFO": "? Not enough info"}
MARKUP = '<img src="x" onerror="document.title=1">'


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, server):
    """The page, which must ask no other host for anything and run without a script or policy error."""
    asked, errors = [], []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "status of 422" in message.text or errors.append(message.text))
        page.goto(server.url)
        yield page
    assert [url for url in asked if not url.startswith(f"{server.url}/")] == [] and errors == []


def check(page, text):
    page.get_by_label("The text or the claims").fill(text)
    page.get_by_role("button", name="Check", exact=True).click()


def test_a_text_is_marked_as_the_api_judges_it(page, server):
    text = "Marie Curie discovered radium. Was it hard? The Nile is a river."
    verdicts = server.post("/api/verify", json={"text": text})["verdicts"]
    check(page, text)
    expect(page.locator(".finding .badge")).to_have_text(
        [NAMES[each["predicted_label"]] for each in verdicts]
    )
    expect(page.locator("mark")).to_have_text([e["text"] for each in verdicts for e in each["evidence"]])
    expect(page.locator(".text")).to_contain_text("Was it hard?")
    for label in {each["predicted_label"] for each in verdicts}:
        page.get_by_role("checkbox", name=NAMES[label][2:]).uncheck()
    expect(page.locator(".finding:visible")).to_have_count(0)
    page.get_by_role("link", name="The Nile is a river.").click()
    expect(page.locator(".finding:visible h2")).to_have_text("The Nile is a river.")


def test_own_documents_are_used_and_markup_in_them_stays_text(page):
    page.get_by_label("Claims, one on each line").check()
    page.get_by_label("My own documents").check()
    check(page, f"Orva has a lake {MARKUP}\n\nOrva has a mill")
    expect(page.get_by_role("alert")).to_have_text("Paste a document or choose a file.")
    page.get_by_label("Paste one").fill("Orva has a mill.")
    content = f"Orva has a lake {MARKUP}".encode()
    page.get_by_label("Or choose files").set_input_files(
        {"name": "<i>.txt", "mimeType": "", "buffer": content}
    )
    page.get_by_label("The text or the claims").press("Control+Enter")
    expect(page.locator(".finding h2")).to_have_text([f"Orva has a lake {MARKUP}", "Orva has a mill"])
    for shown in (content.decode(), "<i>.txt, line 1", "Pasted text, line 1"):
        expect(page.locator(".finding").first).to_contain_text(shown)
    assert page.locator(".answer img, .answer i").count() == 0 and page.title() == "FactZoo"


def test_a_refusal_replaces_the_earlier_answer(page):
    page.get_by_role("button", name="Use an example").click()
    expect(page.locator(".finding")).to_have_count(3)
    check(page, "Orva is big. " * 201)
    expect(page.get_by_role("alert")).to_contain_text("201 statements")
    assert page.locator(".finding").count() == 0


def test_a_model_of_each_family_can_be_tried(page, server):
    page.get_by_role("button", name="Try a model").click()
    for entry in {each["family"]: each for each in reversed(server.get("/api/models").json())}.values():
        texts = ["Orva lies in Norland.", "Orva", "Norland"][: len(entry["fields"])]
        (result,) = server.post("/api/run", json={"model": entry["name"], "inputs": [texts]})["results"]
        page.get_by_role("combobox").select_option(entry["name"])
        for name, text in zip(entry["fields"], texts, strict=True):
            page.get_by_role("textbox", name=name).fill(text)
        page.get_by_role("button", name="Run").click()
        expected = result.get("predicted_label") or " → ".join(result["triple"] or ["No relation found"])
        expect(page.locator(".result h2")).to_have_text(expected)


def test_nothing_overflows_a_phones_screen(page):
    page.set_viewport_size({"width": 320, "height": 640})
    check(page, f"Marie Curie discovered {'radium' * 15}.")
    expect(page.locator(".finding")).to_be_in_viewport()
    assert page.locator("html").evaluate("root => root.scrollWidth") == 320
    page.get_by_role("link", name="API").click()
    expect(page.get_by_role("heading", name="POST /api/run")).to_be_visible()
    assert page.locator("html").evaluate("root => root.scrollWidth") == 320

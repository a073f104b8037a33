"""The manual's examples, run as typed, with the sample as data and tiny models under the real names."""

import re
import shlex
import shutil
import socket
from pathlib import Path

import pytest
import typer
from safetensors.numpy import load_file, save_file

import zoo
from tests.tiny import tiny_checkpoint
from zoo.cli.app import COMMANDS
from zoo.models import catalog
from zoo.settings.common import DEFAULT_VECTORS, SAMPLE_VECTORS

ROOT, SAMPLE = Path(__file__).parents[1], Path(zoo.__file__).with_name("sample")
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
# What a page takes for granted from earlier ones.
BEFORE = {
    "export": [
        "factzoo export --model verifier --output serving/verifier/1",
        "factzoo train lorem --sample --set EPOCHS=1",
        "factzoo export --model lorem --output serving/lorem/1",
    ]
}
# These need the network, a server or a cluster, and have tests of their own.
ONLY_PARSED = re.compile(r"factzoo (download|serve|bulk) |/shared/")
NOT_OURS = ("make", "source", "pip", "curl", "export", ".ci/run")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.M)


WITH_EXAMPLES = [page for page in PAGES if blocks(page, "sh") and page.stem != "CONTRIBUTING"]


@pytest.fixture(scope="module")
def stand_ins(tmp_path_factory):
    """A folder in the working folder is found before a preset or a hub id of its name."""
    folder = tmp_path_factory.mktemp("stand_ins")
    for name in ("ranker", "cross-encoder/ms-marco-MiniLM-L6-v2"):
        path = tiny_checkpoint(folder / name, labels=("LABEL_0",)) / "model.safetensors"
        weights = load_file(path)
        save_file(weights | {"classifier.bias": weights["classifier.bias"] + 3}, path)  # All is relevant.
    for name in ("verifier", "nli-mini", "cross-encoder/nli-MiniLM2-L6-H768"):
        tiny_checkpoint(folder / name, "deberta-v2" if name == "verifier" else "bert")
    for name in ("all-MiniLM-L6-v2", "paraphrase-multilingual-MiniLM-L12-v2"):
        tiny_checkpoint(folder / "sentence-transformers" / name, head=False)
    tiny_checkpoint(folder / "embedder", head=False)
    return folder


@pytest.fixture
def reader_s_folder(tmp_path, stand_ins, monkeypatch):
    for path in (*stand_ins.iterdir(), ROOT / "recipes"):
        (tmp_path / path.name).symlink_to(path)
    shutil.copytree(SAMPLE, tmp_path / "data")
    shutil.copyfile(SAMPLE / SAMPLE_VECTORS, tmp_path / "data" / DEFAULT_VECTORS)
    for name in ("my_documents", "notes", "reports", "sources"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{name}.md").write_text("# The bridge\n\nA claim. The bridge opened in 1932.\n")
    (tmp_path / "answer.md").write_text("The bridge opened in 1932.\n")
    answer = '{"text": "It opened in 1932.", "documents": ["The bridge opened in 1932."], "label": true}\n'
    (tmp_path / "log.jsonl").write_text(answer * 30)
    claims = "claim,label\n" + "The bridge opened in 1932.,SUPPORTS\n" * 30
    stances = "headline,article,stance\n" + "".join(f"Mill {n},Mill {n} is shut.,agree\n" for n in range(9))
    for text, names in ((claims, "claims labelled"), (stances, "mine train test articles")):
        for name in names.split():
            (tmp_path / f"{name}.csv").write_text(text)
    shutil.copyfile(SAMPLE / "fever/dev.jsonl", tmp_path / "shared_task_dev.jsonl")
    (tmp_path / "dev_fitems.jsonl").symlink_to("dev_rows.jsonl")
    monkeypatch.setenv("HOME", str(tmp_path))

    def refuse(*address):
        pytest.fail(f"An example went online: {address}")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)


@pytest.fixture
def shell(factzoo, tmp_path, monkeypatch):
    def run(line, only_parsed=False):
        program, *arguments = shlex.split(line.replace("$PWD", str(tmp_path)), comments=True)
        if program in NOT_OURS:
            return
        script = None
        if program == "python":
            source = (ROOT / arguments.pop(0)).read_text(encoding="utf-8")
            if "benchmarks/" in line:
                return
            script = re.search(r'main\("(.*)"\)', source)[1]
        else:
            assert program == "factzoo" and arguments[0] in COMMANDS
        with monkeypatch.context() as patch:
            if only_parsed or ONLY_PARSED.search(f"{line} "):
                patch.setattr(typer.core.TyperCommand, "invoke", lambda *_: None)
            patch.setattr("zoo.cli.verify.FAILED_CHECK_STATUS", 0)  # A tiny model may refute anything.
            factzoo(*arguments, script=script)

    return run


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.stem)
def test_the_examples_run(page, reader_s_folder, shell):
    scripts = (block.replace("\\\n", "").replace(" && ", "\n") for block in blocks(page, "sh"))
    for line in (*BEFORE.get(page.stem, ()), *(line for script in scripts for line in script.splitlines())):
        if line.strip():
            shell(line.replace("DATA_DIR=...", "DATA_DIR=data"), only_parsed=page.stem == "results")
    names = {"zoo": zoo}
    for block in blocks(page, "python"):
        exec(block, names)


def test_the_worked_example_adds_a_model(monkeypatch, shell):
    page = ROOT / "CONTRIBUTING.md"
    source, entry = blocks(page, "python")
    names = {}
    exec(source, names)
    ((name, builder),) = eval(f"{{{entry}}}", names).items()
    for table in (catalog.PAIR_MODELS, catalog.ARCHITECTURES):  # The second is made from the first.
        monkeypatch.setitem(table, name, builder)
    shell(re.search(r"Train it: `(.*?)`", page.read_text(encoding="utf-8"))[1])
    (answer,) = zoo.load("trial").predict([("A dog runs.", "An animal moves.")])
    assert sum(answer.probabilities.values()) == pytest.approx(1)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = "".join(page.read_text(encoding="utf-8").split("```")[::2])
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]

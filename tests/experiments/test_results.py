import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup

import zoo
from zoo.errors import UserError
from zoo.settings import SAMPLE_FOLDER, command_settings

STORED = Path(__file__).parents[1] / "stored"
HOSTILE = '=1+1 <script>alert("x")</script> & </li>'


@pytest.fixture(scope="module")
def nli():
    return zoo.load(STORED / "nli")


@pytest.fixture
def pairs():
    rows = [json.loads(line) for line in (SAMPLE_FOLDER / "snli/snli_1.0_train.jsonl").open(encoding="utf-8")]
    with Path("pairs.csv").open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerows(
            [("premise", "hypothesis", "label"), ("A dog runs. " * 60 + "End.", HOSTILE, "neutral")]
        )
        writer.writerows((row["sentence1"], row["sentence2"], "entailment") for row in rows)
    return Path("pairs.csv")


@pytest.mark.parametrize(
    ("family", "texts", "figure"),
    [
        ("stance", ("headline", "article"), "accuracy"),
        ("nli", ("premise", "hypothesis"), "accuracy"),
        ("fever", ("claim",), "recall at five"),
        ("lorem", ("sentence", "entity1", "entity2"), "recall"),
    ],
)
def test_every_familys_rows_add_up_to_its_scores(family, texts, figure):
    reports = zoo.evaluate(STORED / family, output="out.html", settings=command_settings(sample=True))
    reports = [report for report in reports if report.scored]
    for report in reports:
        rows, scored = report.rows, report.scored
        correct = [row["correct"] for row in rows]
        assert correct == sorted(correct) and np.mean(correct) == pytest.approx(report.figures[figure])
        assert all(row[name] for row in rows for name in (*texts, "gold"))
        assert sum(sum(counts.values()) for counts in scored.matrix().values()) == len(rows)
        whole = scored.weighted_figures(np.ones(len(rows)))
        assert whole == pytest.approx({name: report.figures[name] for name in whole})
    page = BeautifulSoup(Path("out.html").read_text(encoding="utf-8"), "html.parser")
    assert len(page.select(".cell li")) == sum(len(report.rows) for report in reports) > 0


def test_a_verifiers_rows_have_their_evidence(tiny_nli, tiny_ranker):
    claims, settings = SAMPLE_FOLDER / "fever/dev.jsonl", command_settings(sample=True)
    (report,) = zoo.evaluate(tiny_nli, claims, settings=settings, FEVER_VERIFIER_RANKERS=[str(tiny_ranker)])
    found = [row["gold_evidence_found"] for row in report.rows if row["gold"] != "NOT ENOUGH INFO"]
    assert np.mean(found) == pytest.approx(report.figures["evidence recall"])
    assert report.scored.weighted_figures(np.ones(len(report.rows))) == pytest.approx(report.figures)


def test_the_surest_errors_come_first(nli, pairs):
    (report,) = zoo.evaluate(nli, pairs, output="out.json")
    (written,) = json.loads(Path("out.json").read_text())["sets"]
    assert written["metrics"] == report.figures and written["rows"] == report.rows
    errors = [row for row in written["rows"] if not row["correct"]]
    leads = [row["probabilities"][row["predicted"]] - row["probabilities"][row["gold"]] for row in errors]
    assert len(leads) > 3 and leads == pytest.approx(sorted(leads, reverse=True), abs=1e-6)
    answers = nli.predict([(row["premise"], row["hypothesis"]) for row in written["rows"]])
    assert [each.label for each in answers] == [row["predicted"] for row in written["rows"]]
    gold, predicted = errors[0]["gold"], errors[0]["predicted"]
    assert written["confusion"][gold][predicted] == sum(
        (row["gold"], row["predicted"]) == (gold, predicted) for row in errors
    )


def test_text_stays_text(nli, pairs):
    for name in ("out.csv", "out.html"):
        (report,) = zoo.evaluate(nli, pairs, output=name)
    rows = list(csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert f"'{HOSTILE}" in [row["hypothesis"] for row in rows]
    assert json.loads(Path("out.metrics.json").read_text())["sets"][0]["metrics"] == report.figures
    page = BeautifulSoup(Path("out.html").read_text(encoding="utf-8"), "html.parser")
    assert not page.script and HOSTILE in page.text
    assert page.select_one(page.select_one("li a")["href"]).text.endswith("End.")


def test_an_output_never_replaces_test_data(nli, pairs):
    shutil.copytree(SAMPLE_FOLDER / "snli", "data/snli")
    for arguments in (
        {"input": pairs, "output": pairs},
        {"output": pairs, "NLI_TEST_FILE": str(pairs.absolute())},
        {"output": "data/snli/snli_1.0_test.jsonl"},
    ):
        with pytest.raises(UserError, match="would be lost"):
            zoo.evaluate(nli, **arguments)
    Path("var.py").write_text(f"NLI_TRAIN_FILE = 'other.csv,{pairs}:0.5'")
    with pytest.raises(UserError, match="would be lost"):
        zoo.evaluate(nli, output=pairs)
    with pytest.raises(UserError, match="must end in"):
        zoo.evaluate(nli, pairs, output="out.xlsx")


def test_the_root_scripts_write_results(factzoo):
    for family in ("nli", "stance"):
        shutil.copytree(STORED / family, f"saved_models/{family}")
    kind = zoo.load("nli").architecture
    factzoo("--sample", "--output", "a.json", script="test")
    factzoo("--sample", "--output", "b.json", script="test-fnc")
    factzoo(kind, "nli", "--test", "--sample", "--output", "c.json", script="train_snli")
    a, b, c = (json.loads(Path(f"{name}.json").read_text()) for name in "abc")
    assert a["sets"][0]["metrics"] == b["sets"][0]["metrics"] and a["model"] == "stance"
    assert c["sets"][0]["name"] == "SNLI test"

"""Training a verifier on the checker's own passages."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import approx_fprime

import zoo
from tests.fever.towns import NAMES, write_lines, write_towns
from zoo.checker.calibration import FEATURES, Calibration, Labelled, _cross_entropy
from zoo.checker.training import train
from zoo.checker.training.examples import UNSUPPORTED, LabelledText, PairBuilder
from zoo.data.answers import Answer, as_answers
from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO, REFUTES, SUPPORTS
from zoo.families.fever.training_data import FeverData
from zoo.settings import load_settings

POLICY = "Tents have a long warranty. Refunds take 300 seconds. Boots are sold in pairs."
TRUE, FALSE = "Tents have a long warranty.", "Boots are sold in wooden crates."
WORDS = {SUPPORTS: "true yes true", REFUTES: "false no false", NOT_ENOUGH_INFO: "cat dog cat"}


def town_rows(towns, endings=(".",)):
    return [
        {
            "text": f"The bridge is {words}{ending}",
            "documents": [f"The bridge is in {town}."],
            "label": "supported" if verdict == SUPPORTS else "unsupported",
            "verdict": verdict,
        }
        for town in towns
        for verdict, words in WORDS.items()
        for ending in endings
    ]


def training_data(**values):
    return FeverData(load_settings(flags={"FAMILY": "fever", "DATA_DIR": ".", **values}))


@pytest.fixture
def pairs_of(corpus):
    checker = zoo.FactChecker(corpus)

    def build(*rows):
        Path("pairs.jsonl").unlink(missing_ok=True)
        texts = [LabelledText.of(row, checker.steps) for row in rows]
        return PairBuilder(checker.steps, checker.router, checker.index).pairs(texts, Path("pairs.jsonl"))

    return build


def test_a_training_pair_is_the_first_that_verify_puts_to_the_verifier(pairs_of, models):
    text = "Refunds take five minutes."
    ((pair, labels),) = pairs_of(Answer(text, documents=[POLICY], supported=True))
    assert not models.verifier.read_so_far and labels == (SUPPORTS,)
    zoo.FactChecker().verify_text(text, [POLICY])
    assert pair == models.verifier.read_so_far[0] and "five minutes" in pair.evidence


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        (FALSE, {"supported": False}, {FALSE: UNSUPPORTED}),
        (FALSE, {"supported": False, "verdict": REFUTES}, {FALSE: (REFUTES,)}),
        (f"{TRUE} {FALSE}", {"supported": True}, {TRUE: (SUPPORTS,), FALSE: (SUPPORTS,)}),
        (f"{TRUE} {FALSE}", {"supported": False, "verdict": REFUTES}, {FALSE: UNSUPPORTED}),
        (
            f"{TRUE} {FALSE}",
            {"supported": False, "spans": ((0, 5),)},
            {TRUE: UNSUPPORTED, FALSE: (SUPPORTS,)},
        ),
        ("Die Zelte haben eine lange Garantie, sagt er: tents, warranty.", {"supported": True}, {}),
        ("Zebras sing.", {"supported": False}, {}),
    ],
)
def test_an_answer_s_label_goes_to_the_claims_that_it_speaks_of(pairs_of, text, given, expected):
    found = pairs_of(Answer(text, documents=[POLICY], **given))
    assert {pair.statement: labels for pair, labels in found} == expected


def test_a_true_no_teaches_that_what_it_denies_is_refuted(pairs_of):
    ((_, labels),) = pairs_of(Answer("No.", None, "Are boots sold in crates?", [POLICY], supported=True))
    assert labels == (REFUTES,)


def test_a_claim_is_left_out_if_its_passage_has_no_gold_evidence(pairs_of, corpus):
    text = "Orva Bridge opened in 1932."
    cited = zoo.FactChecker(corpus).verify(text)[0].to_record()["predicted_evidence"][0]
    kept, missed = (Claim(text, label=SUPPORTS, evidence=((place,),)) for place in (tuple(cited), ("x", 0)))
    assert (len(pairs_of(kept)), pairs_of(missed)) == (1, [])


def test_three_labels_are_read_only_where_the_row_gives_them():
    cases = [
        ({"label": "supported"}, None),
        ({"label": "unsupported", "verdict": "refutes"}, REFUTES),
        ({"label": "Not Enough Info"}, NOT_ENOUGH_INFO),
        ({"label": "entailment"}, SUPPORTS),
        ({"label": "n"}, None),
        ({"label": False, "verdict": "SUPPORTS"}, None),
        ({"label": True, "verdict": "good"}, None),
        ({"verdict": "REFUTES"}, None),
    ]
    answers = as_answers([{"text": "a", **row} for row, _ in cases])
    assert [each.verdict for each in answers] == [verdict for _, verdict in cases]


@pytest.mark.parametrize("setting", ["FEVER_TRAIN", "FEVER_VERIFIER_ANSWERS"])
def test_whole_documents_are_held_out_or_else_whole_claims(setting):
    write_lines("many.jsonl", town_rows(NAMES))
    write_lines("few.jsonl", town_rows(NAMES[:2]))
    for name, key in [("many", lambda each: each.documents[0]), ("few", lambda each: each.text)]:
        rows, corpus = training_data(**{setting: f"{name}.jsonl"}).labelled_rows()
        training, validation = ({key(each) for each in side} for side in rows)
        assert corpus is None and len(training) > len(validation) > 0 and not training & validation


def test_claims_with_two_labels_and_a_corpus_are_held_out_by_page(tmp_path):
    write_towns(tmp_path)
    lines = [f"{town} has a {thing};{thing == 'mill'}" for town in NAMES for thing in ("mill", "cat")]
    Path("mine.csv").write_text("\n".join(["Claim;Supported", *lines]))
    with pytest.raises(zoo.UserError, match="Set FEVER_CORPUS"):
        training_data(FEVER_VERIFIER_ANSWERS="mine.csv").labelled_rows()
    rows, _ = training_data(
        FEVER_VERIFIER_ANSWERS="mine.csv", FEVER_CORPUS="./fever/wiki-pages"
    ).labelled_rows()
    training, validation = ({each.text.split()[0] for each in side} for side in rows)
    assert (len(training), len(validation)) == (27, 3)


def test_files_that_cannot_train_a_verifier_are_refused_at_once(factzoo):
    rows = town_rows(NAMES)
    for name, written, message in [
        ("FEVER_VERIFIER_ANSWERS", rows[::3], "all with the same label"),
        ("FEVER_VERIFIER_ANSWERS", [{"text": "a", "documents": ["b"]}], "has 0 labelled rows"),
        ("FEVER_VERIFIER_ANSWERS", [*rows, rows[0] | {"documents": 7}], "answer 91"),
    ]:
        write_lines("rows.jsonl", written)
        with pytest.raises(zoo.UserError, match=message):
            training_data(**{name: "rows.jsonl"}).labelled_rows()
    with pytest.raises(zoo.UserError, match="can train only a verifier"):
        training_data(FEVER_TRAIN="rows.jsonl").claims("ranker")


def test_several_files_of_pairs_share_the_first_one_s_held_out_claims():
    for name in ("first", "second"):
        rows = [{"hypothesis": town, "premise": name, "label": "neutral"} for town in NAMES]
        write_lines(f"{name}.jsonl", rows)
    training, weights, validation = training_data(FEVER_VERIFIER_PAIRS="first.jsonl,second.jsonl:0.5").pairs()
    assert weights == [1, 0.5] and [pair.evidence for pair in validation] == ["first"] * 3
    kept = set(NAMES) - {pair.statement for pair in validation}
    assert [{pair.statement for pair in part} for part in training] == [kept, kept]


@pytest.mark.parametrize("seed", range(3))
def test_the_calibration_s_gradient_is_that_of_its_loss(seed):
    logits, texts = np.random.default_rng(seed).normal(size=(7, 3)), np.array([0, 1, 1, 1, 2, 3, 3])
    arguments = texts, [REFUTES, True, SUPPORTS, False], 0.7
    numeric = approx_fprime(logits.ravel(), lambda flat: _cross_entropy(flat.reshape(-1, 3), *arguments)[0])
    assert _cross_entropy(logits, *arguments)[1].ravel() == pytest.approx(numeric, abs=1e-5)


def test_mixing_lets_a_few_labels_trust_the_verifier_over_the_head():
    examples = []
    for number in range(30):
        features = np.zeros((1, len(FEATURES)))
        features[0, :3], features[0, 3:6] = 6 * np.eye(3)[number // 10] - 6, 2 * np.eye(3)[number % 3] - 2
        examples.append(Labelled(features, FEVER_LABELS[number % 3], False))
    start = Calibration.for_fine_tuned(("a", "b"))
    right = [
        sum(each.predicted(example) == example.label for example in examples)
        for each in (start, start.fitted(examples, 1, mixing=True), start.fitted([], 1, mixing=True))
    ]
    assert right == [12, 30, 12]


def test_a_trained_verifier_brings_its_calibration_to_verify(
    factzoo, tiny_nli, tiny_ranker, models, monkeypatch
):
    monkeypatch.setattr("zoo.checker.steps.open_ranker", lambda *_: models.ranker)
    monkeypatch.setattr("zoo.inference.engine.scorer.prefers_keras", lambda: True)  # Compiling takes longer.
    write_lines("rows.jsonl", town_rows(NAMES[:-2], (".", "!")))
    shared = {"VERIFY_RANKER": tiny_ranker, "VERIFY_EMBEDDER": None, "VERIFY_MIN_RELEVANCE": -20}
    settings = load_settings(
        Path(__file__).parents[2] / "recipes/domain_verifier.py",
        flags=shared
        | {
            "DATA_DIR": ".",
            "SAVE_FOLDER": ".",
            "FEVER_TRAIN": "rows.jsonl",
            "FEVER_VERIFIER_ENCODER": tiny_nli,
        }
        | {
            "FEVER_VERIFIER_LEARNING_RATE": 1e-2,
            "FEVER_VERIFIER_EPOCHS": 8,
            "FEVER_VERIFIER_RANKERS": [str(tiny_ranker)],
        },
    )
    train(settings)
    metrics = json.loads(Path("domain_verifier/manifest.json").read_text())["metrics"]
    assert metrics["validation macro-F1 before training"] < 0.7 and metrics["validation macro-F1"] == 1
    assert "/" not in json.loads(Path("domain_verifier/calibration.json").read_text())["models"][0]

    write_lines("test.jsonl", town_rows(NAMES[-2:]))
    options = [f"--set={name}={value}" for name, value in shared.items()]
    shown = factzoo(
        "verify", "--exact", "--answers", "test.jsonl", *options, "--set=VERIFY_VERIFIER=domain_verifier"
    )
    assert re.search(r"macro-F1 of three labels +100", shown.out + shown.err)
    checker = zoo.FactChecker(VERIFY_VERIFIER="domain_verifier", **shared)
    assert checker.calibration.matrix[FEATURES.index("passage_supports"), 0] > 0.5
    with pytest.raises(zoo.UserError, match="trained with VERIFY_HOPS = 2"):
        train(settings.replace(VERIFY_HOPS=1))

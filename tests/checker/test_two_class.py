"""Two-class and token-level checkpoints as the verifier. Their engines are stand-ins, or Keras."""

import re

import numpy as np
import pytest
from tokenizers import Tokenizer

import zoo
from tests.checker.fakes import WordRanker, WordVerifier
from tests.tiny import tiny_checkpoint
from zoo.checker.steps import Models
from zoo.data.pairs import Pair
from zoo.errors import UserError
from zoo.inference.engine.scorer import PairScorer
from zoo.inference.predictor import softmax
from zoo.text.subwords import SubwordTokenizer

UNNAMED = ("LABEL_0", "LABEL_1")
CLAIM, EVIDENCE = "The {mill} opened in 1932.", "The mill by the river opened in 1932."


def load(folder, engine=None, labels=UNNAMED, **options):
    model = zoo.load(tiny_checkpoint(folder, labels=labels, max_position_embeddings=600, **options))
    if engine:
        tokenizer = SubwordTokenizer(model.source.tokenizer_file, model.source.max_length, False)
        scorer = PairScorer(tokenizer, lambda inputs: engine(tokenizer, inputs))
        model._open = lambda: scorer
    return model


def unused(*_):
    raise AssertionError


def checker_of(verifier):
    return zoo.FactChecker(models=Models(WordRanker(), WordRanker(), verifier))


@pytest.mark.parametrize(
    ("name", "options", "question", "texts"),
    [
        ("MiniCheck-RoBERTa-Large", {"architecture": "roberta"}, "", [f"{EVIDENCE}</s>{CLAIM}"]),
        ("minicheck", {"architecture": "deberta-v2"}, "", [f"{EVIDENCE}[SEP]{CLAIM}"]),
        (
            "models--yaxili96--FactCG-DeBERTa-v3-Large/snapshots/abc",
            {"architecture": "deberta-v2"},
            "When?",
            [
                f"{EVIDENCE}\n\nChoose your answer: based on the paragraph above can we conclude that "
                f'"{CLAIM}"?\n\nOPTIONS:\n- Yes\n- No\nI think the answer is '
            ],
        ),
        (
            "lettucedect",
            {"head": "tokens"},
            "",
            [f"Summarize the following text:\npassage 1: {EVIDENCE}\noutput:", CLAIM],
        ),
        ("minicheck/other", {"head": "tokens", "labels": ("supported", "not")}, "When?", [EVIDENCE, CLAIM]),
    ],
)
def test_each_model_gets_the_input_that_its_makers_give_it(tmp_path, name, options, question, texts):
    model = load(tmp_path / name, unused, **options)
    expected = Tokenizer.from_file(str(model.source.tokenizer_file)).encode(*texts)
    assert model.encode(Pair(CLAIM, EVIDENCE), question) == (expected.ids, expected.type_ids)
    assert model.labels.index("entailment") == ("head" not in options)
    long = f"{EVIDENCE} " * 90
    assert len(model.pieces(CLAIM, long)) > 1
    assert 500 < len(model.encode(Pair(CLAIM, long)).token_ids) <= model.source.max_length


def test_a_question_joins_the_prompt_if_there_is_room(tmp_path):
    model = load(tmp_path / "lettuce", unused, head="tokens")
    short, long = (model.encode(Pair(CLAIM, EVIDENCE), each) for each in ("is it deep", "is it deep " * 90))
    assert "is it deep bear in mind" in model.scorer.tokenizer.backend.decode(short.token_ids)
    assert long == model.encode(Pair(CLAIM, EVIDENCE))
    with pytest.raises(UserError, match="no room for evidence"):
        load(tmp_path / "factcg", unused).check(Pair("lake " * 520, ""))


def by_token(tokenizer, inputs):
    """A token of the claim is supported if the first sequence has it too."""
    logits = np.empty(len(inputs), object)
    for row, (ids, _) in enumerate(inputs):
        known = ids[: ids.index(tokenizer.backend.token_to_id("[SEP]")) + 1]
        logits[row] = np.array([[3.0, 0] if each in known else [0, 2.0] for each in [*ids, 1]])
    return logits


def test_token_scores_become_the_score_and_the_spans(tmp_path):
    checker = checker_of(load(tmp_path / "lettuce", by_token, head="tokens"))
    text = "Hello! The mill is by the river. The **deep** mill is by the river in the north."
    result = checker.verify_text(text, ["The mill is by the river in the south."])
    assert [each.label for each in result.claims] == ["SUPPORTS", "NOT ENOUGH INFO"]
    assert [each.score for each in result.claims] == pytest.approx([0.95257, 0.1192], abs=1e-4)
    assert [text[start:end] for start, end in result.spans] == ["deep", "north"]


def test_the_piece_that_supports_best_counts(tmp_path):
    model = load(tmp_path / "lettuce", by_token, head="tokens")
    evidence = "a dog runs " * 300 + "the lake is deep " + "a dog runs " * 300
    assert [
        each.label for each in model.predict([(evidence, "the lake is deep"), (evidence, "the cat")])
    ] == [
        "entailment",
        "not_entailment",
    ]


class TwoClassVerifier(WordVerifier):
    """Supported if the evidence has every word. It reads `It is not true that ... long` as `short`."""

    labels = ("unsupported", "entailment")

    def logits(self, pairs):
        pairs = [
            Pair(re.sub("It is not true that(.*)long", r"\1short", each.statement), each.evidence)
            for each in pairs
        ]
        return np.array([[0, 2] if row.argmax() == 0 else [1, 0] for row in super().logits(pairs)])


def test_a_two_class_model_s_probability_is_the_score():
    text = "The bridge opened in 1932. The bridge opened in 1987."
    result = checker_of(TwoClassVerifier()).verify_text(text, ["The old bridge opened in 1932."])
    assert [each.label for each in result.claims] == ["SUPPORTS", "NOT ENOUGH INFO"]
    assert [each.score for each in result.claims] == pytest.approx([0.8808, 0.2689], abs=1e-4)
    assert [text[start:end] for start, end in result.spans] == ["1987"]
    assert result.claims[0].evidence[0].decisive


@pytest.mark.parametrize(
    ("leave", "label"), [("long", "REFUTES"), ("short", "SUPPORTS"), ("paid", "NOT ENOUGH INFO")]
)
def test_a_bare_no_needs_more_than_a_lack_of_support(leave, label):
    checker = checker_of(TwoClassVerifier())
    result = checker.verify_text("No.", [f"Summer leave is {leave}."], "Is the summer leave long?")
    assert result.claims[0].label == label


def test_it_can_be_calibrated():
    documents = ["The old bridge opened in 1932."]
    rows = [{"text": "The bridge opened in 1987.", "documents": documents, "label": "supported"}] * 30
    checker = checker_of(TwoClassVerifier())
    checker.calibrate(rows).save("own.json")
    fitted = zoo.FactChecker(models=checker.models, VERIFY_CALIBRATION="own.json")
    assert [each.verify_answers(rows[:1])[0].grounded for each in (checker, fitted)] == [False, True]


def test_a_checkpoint_is_the_verifier_by_its_name_alone(tmp_path, corpus, factzoo):
    folder = tiny_checkpoint(tmp_path / "MiniCheck-tiny", "roberta", UNNAMED)
    checker = zoo.FactChecker(VERIFY_VERIFIER=folder, exact=True)
    (verdict,) = checker.verify("The mill opened in 1932.", EVIDENCE)
    model = checker.models.verifier
    logits = model.model(model.preprocessor([(EVIDENCE, verdict.claim)]))
    assert verdict.score == pytest.approx(softmax(np.array(logits))[0, 1], abs=1e-4)
    gated = factzoo(
        "verify", "A claim.", "--fail-on", "refuted", "--set", f"VERIFY_VERIFIER={folder}", fails=True
    )
    assert "--fail-on unsupported" in gated.err
    for format in ("savedmodel", "hub"):
        refused = factzoo("export", "--model", folder, "--format", format, "--output", "out", fails=True)
        assert "format of its own" in refused.err


def test_classes_that_say_nothing_of_support_are_refused(tmp_path):
    with pytest.raises(UserError, match="CHECKPOINT_LABELS=supported,unsupported"):
        load(tmp_path / "mine", head="tokens")
    assert zoo.load(tmp_path / "mine", CHECKPOINT_LABELS="wrong,supported").labels[1] == "entailment"
    with pytest.raises(UserError, match="entity tagger"):
        load(tmp_path / "ner", labels=("O", "B-PER", "I-PER"), head="tokens")

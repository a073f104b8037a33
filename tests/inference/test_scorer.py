import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tests.tiny import WORDS, tiny_checkpoint
from zoo.inference.engine import compiling
from zoo.inference.engine.quantising import quantise_weights
from zoo.inference.engine.scorer import CLOSE_CALL, open_scorer
from zoo.saving.checkpoint import open_checkpoint
from zoo.text.subwords import pad


def random_pairs(count):
    chance = random.Random(0)

    def text(most):
        return " ".join(chance.choices(WORDS.split(), k=chance.randint(1, most)))

    return [(text(8), text(60)) for _ in range(count)]


PAIRS = [*random_pairs(40), ("a lake", ""), ("", ""), ("a mill", "river " * 400), ("a lake", "")]


@pytest.fixture(scope="module", params=["bert", "deberta-v2"])
def checkpoint(request, tmp_path_factory):
    """Compiled with its int8 graph, although a model this small gains nothing by it."""
    checkpoint = open_checkpoint(tiny_checkpoint(tmp_path_factory.mktemp("model"), request.param))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiling, "LEAST_SPEED_UP", 0)
        patch.setattr(compiling, "LEAST_INT8_DIM", 0)
        scorer(checkpoint)
    return checkpoint


def scorer(checkpoint, exact=False):
    return open_scorer(checkpoint, exact=exact, statement_first=False)


def test_exact_matches_keras_in_input_order(checkpoint):
    exact = scorer(checkpoint, exact=True)
    logits = exact.logits(PAIRS)
    assert (exact.precision, logits.dtype, exact.logits([]).shape) == ("float32", np.float32, (0, 3))
    expected = checkpoint.build()(pad(exact.tokenizer.encode(PAIRS)))
    np.testing.assert_allclose(logits, expected, atol=1e-4, equal_nan=False)


def test_int8_is_near_float32_and_close_calls_are_float32(checkpoint):
    fast = scorer(checkpoint)
    logits, expected = fast.logits(PAIRS), scorer(checkpoint, exact=True).logits(PAIRS)
    errors, gaps = abs(logits - expected).max(axis=1), np.diff(np.sort(expected))[:, -1]
    assert fast.precision == "int8"
    assert errors.max() < 0.08
    assert (errors[gaps < CLOSE_CALL / 2] < 1e-5).all()
    assert (errors[gaps > CLOSE_CALL * 2] > 1e-5).all()
    assert logits.argmax(axis=1).tolist() == expected.argmax(axis=1).tolist()
    assert (abs(fast.logits(PAIRS, "none") - expected).max(axis=1) > 1e-5).all()
    np.testing.assert_array_equal(fast.logits(PAIRS, "all"), expected)


@pytest.mark.parametrize("exact", [True, False])
def test_a_result_depends_neither_on_the_batch_nor_on_other_threads(checkpoint, exact):
    score = scorer(checkpoint, exact).logits
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda pair: score([pair])[0], PAIRS))
    np.testing.assert_allclose(score(PAIRS), alone, atol=1e-5)


@pytest.mark.parametrize(("limit", "value"), [("LEAST_SPEED_UP", 1e9), ("LARGEST_ERROR", 0)])
def test_int8_is_left_out_where_it_is_slow_or_unfaithful(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(compiling, "LEAST_SPEED_UP", 0)
    monkeypatch.setattr(compiling, "LEAST_INT8_DIM", 0)
    monkeypatch.setattr(compiling, limit, value)
    assert scorer(open_checkpoint(tiny_checkpoint(tmp_path))).precision == "float32"


def test_new_weights_in_the_same_folder_are_compiled_anew(tmp_path):
    before = scorer(open_checkpoint(tiny_checkpoint(tmp_path, seed=0))).logits(PAIRS)
    after = scorer(open_checkpoint(tiny_checkpoint(tmp_path, seed=1))).logits(PAIRS)
    assert abs(before - after).max() > 0.2


@pytest.mark.slow
def test_a_cold_start_is_silent_and_a_warm_one_needs_no_tensorflow(tmp_path):
    script = f"""
import sys
from zoo.inference.engine.scorer import open_scorer
from zoo.saving.checkpoint import open_checkpoint
checkpoint = open_checkpoint({str(tiny_checkpoint(tmp_path / "model"))!r})
open_scorer(checkpoint, exact=False, statement_first=True).logits([("a lake", "a river")])
import openvino_telemetry
assert openvino_telemetry.Telemetry.opted_out_by_env()
print(sorted({{"keras", "tensorflow", "transformers"}} & set(sys.modules)))
"""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("TF_", "OPENVINO"))
    }
    environment = inherited | {"CUDA_VISIBLE_DEVICES": ""}
    for imported in (["keras", "tensorflow"], []):
        done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
        assert (done.stdout, done.stderr) == (f"{imported}\n", "")


def test_the_gpu_path_in_mixed_precision(tmp_path, monkeypatch):
    import keras

    monkeypatch.setattr("zoo.inference.engine.scorer.prefers_keras", lambda: True)
    checkpoint = open_checkpoint(tiny_checkpoint(tmp_path, "deberta-v2"))
    mixed = scorer(checkpoint)
    error = abs(mixed.logits(PAIRS[:6]) - scorer(checkpoint, exact=True).logits(PAIRS[:6])).max()
    assert (mixed.precision, keras.config.dtype_policy().name) == ("float16", "float32")
    assert 1e-5 < error < 0.02


@pytest.mark.slow
def test_the_default_ranker_keeps_its_scores_when_compiled():
    checkpoint = open_checkpoint("cross-encoder/ms-marco-MiniLM-L6-v2")
    pairs = [
        ("The bridge opened in 1932.", "The bridge opened in 1987."),
        ("A dog runs.", "The dog belongs to a baker."),
    ]
    for exact, tolerance in ((True, 1e-3), (False, 0.2)):
        logits = open_scorer(checkpoint, exact=exact, statement_first=True).logits(pairs)
        np.testing.assert_allclose(logits, [[0.7373], [-3.48482]], atol=tolerance)


@given(arrays("float32", (3, 8), elements=st.floats(-100, 100, width=32)))
def test_rounded_weights_are_near_and_cannot_saturate(kernel):
    weights, scales = quantise_weights(kernel)
    assert (abs(weights * scales[:, None] - kernel) <= scales[:, None] * 0.501).all()
    for sign in (1, -1):
        worst = 255 * np.maximum(sign * weights.astype(int), 0).reshape(3, 4, 2).sum(axis=2)
        assert worst.max() < 2**15


@pytest.mark.parametrize("step", ["Int8Dense", "_seconds"])
def test_an_error_in_int8_leaves_a_working_float32_model(tmp_path, monkeypatch, step):
    def unsupported(*_):
        raise RuntimeError("could not create a primitive descriptor")

    monkeypatch.setattr(compiling, "LEAST_INT8_DIM", 0)
    monkeypatch.setattr(compiling, step, unsupported)
    checkpoint = open_checkpoint(tiny_checkpoint(tmp_path))
    found = scorer(checkpoint)
    assert found.precision == "float32"
    expected = checkpoint.build()(pad(found.tokenizer.encode(PAIRS[:3])))
    np.testing.assert_allclose(found.logits(PAIRS[:3]), expected, atol=1e-4)


def test_a_model_still_scores_once_the_main_thread_has_ended(checkpoint):
    code = f"""
import atexit
from zoo.inference.engine.scorer import open_scorer
from zoo.saving.checkpoint import open_checkpoint

scorer = open_scorer(open_checkpoint({str(checkpoint.folder)!r}), exact=True, statement_first=False)
scorer.logits([("a lake", "a mill")])
atexit.register(lambda: print(scorer.logits([("a lake", "a mill")]).shape))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "(1, 3)\n"

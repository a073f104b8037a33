import json
import random

import keras
import numpy as np
import pytest

import zoo
from zoo.checker.features import FeatureNames, Features
from zoo.checker.fitting.corruptions import corrupted_examples
from zoo.checker.fitting.examples import grounding_examples, read_rows
from zoo.checker.fitting.records import record_examples
from zoo.checker.fitting.training import stacked
from zoo.checker.head import FOLDER, Head
from zoo.checker.reading import NliReader
from zoo.metrics.grounding import GroundingTally
from zoo.models.grounding_head import build_grounding_head


@pytest.mark.parametrize("state_dim", [0, 4])
def test_the_head_gives_what_its_keras_members_give_on_average(state_dim, tmp_path):
    draw = np.random.default_rng(0).standard_normal
    members = [build_grounding_head(5, 3, state_dim, 8) for _ in range(2)]
    projection = {"mean": draw(6), "projection": draw((6, state_dim))} if state_dim else {}
    Head(stacked(members) | projection).save(tmp_path / "head.safetensors")
    head, features = Head.load(tmp_path / "head.safetensors"), Features(draw(5), draw((7, 3)), draw((8, 6)))
    inputs = {
        "claim": features.claim,
        "words": np.pad(features.words, ((0, 2), (0, 0))),
        "mask": np.arange(9) < 7,
        "states": np.pad(head.reduced(features), ((0, 2), (0, 0))),
    }
    outputs = [
        each({name: value[None].astype("float32") for name, value in inputs.items()}) for each in members
    ]
    for given, name in zip(head(features), ("label", "faults"), strict=True):
        expected = np.mean([keras.ops.convert_to_numpy(each[name])[0] for each in outputs], axis=0)
        assert given == pytest.approx(expected[: len(given)], abs=0.01)


def test_the_bundled_weights_stay_under_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in FOLDER.iterdir()) < 5_000_000


def test_a_word_s_state_is_that_of_its_own_tokens(tiny_nli, tiny_ranker):
    from zoo.models.transformer import with_hidden_states
    from zoo.text.subwords import pad

    names = {"VERIFY_RANKER": tiny_ranker, "VERIFY_VERIFIER": tiny_nli, "VERIFY_EMBEDDER": None}
    checker = zoo.FactChecker(exact=True, VERIFY_MIN_RELEVANCE=-100, **names)
    seen, verifier = [], checker.models.verifier
    reader = NliReader(verifier, with_states=True)
    checker.with_steps(read=lambda *given: seen.extend(reader(*given)) or seen).verify(
        "a dog", "The dog runs."
    )
    tokenizer = verifier.scorer.tokenizer
    _, *blocks = with_hidden_states(verifier.source.build())(
        pad(tokenizer.encode([("a dog", "The dog runs.")]))
    )
    states, length = np.hstack([block[0] for block in blocks]), len(tokenizer.tokens(["dog"])[0])
    assert seen[0].states[[0, 2]] == pytest.approx(
        np.array([states[0], states[-1 - length : -1].mean(0)]), abs=0.01
    )


def test_an_edit_of_a_supported_text_gets_its_difference_as_spans(tmp_path):
    texts = {
        "supported": "The mill is red. It has two wheels.",
        "unsupported": "The mill is red. It has six wheels.",
    }
    rows = [
        {"id": label, "text": text, "label": label, "documents": [{"text": "A mill."}]}
        for label, text in texts.items()
    ]
    (tmp_path / "summedits.jsonl").write_text("\n".join(map(json.dumps, rows)))
    examples = [
        each for each in grounding_examples(read_rows(tmp_path, "summedits")) if each.label != "SUPPORTS"
    ]
    assert [(each.statement.text, each.spans) for each in examples] == [("It has six wheels.", [(24, 27)])]


def test_a_made_example_has_spans_exactly_when_it_is_unsupported():
    places = random.Random(0).sample(["Leeds", "York", "Bath", "Hull"], 4)
    texts = [
        f"The mill in {place} was built in 19{at}0 by the people of the town."
        for at, place in enumerate(places)
    ]
    rows = [
        {"id": text, "text": text, "label": "supported", "documents": [{"text": f"{text} {texts[0]}"}]}
        for text in texts
    ]
    for each in [*corrupted_examples(list(grounding_examples(rows)), 40), *record_examples(40)]:
        assert bool(each.spans) == (each.label != "SUPPORTS")
        assert all(each.statement.claim.text[start:end].strip() for start, end in each.spans)


def test_the_figures_of_labelled_answers():
    tally = GroundingTally()
    for supported, score in [(True, 0.95), (True, 0.95), (True, 0.95), (True, 0.25), (False, 0.25)]:
        tally.add(supported, score > 0.5, score)
    tally.add_spans([(0, 10)], [(5, 15), (10, 25)])
    assert list(tally.report("").figures.values()) == pytest.approx(
        [0.875, 0.25, 1, (6 / 7 + 2 / 3) / 2, (0.15 + 0.5) / 5, 10 / 30]
    )


def test_a_stored_head_reads_its_own_features_when_others_are_added(tmp_path):
    draw = np.random.default_rng(0).standard_normal
    names = FeatureNames(("a", "b"), ("x",))
    Head(stacked([build_grounding_head(2, 1, 0, 4)]), names=names).save(tmp_path / "head.safetensors")
    head, before = Head.load(tmp_path / "head.safetensors"), Features(draw(2), draw((3, 1)), None, names)
    more = FeatureNames(("b", "new", "a"), ("other", "x"))
    claim, words = np.array([before.claim[1], 9, before.claim[0]]), np.hstack([draw((3, 1)), before.words])
    for given, expected in zip(head(Features(claim, words, None, more)), head(before), strict=True):
        assert given == pytest.approx(expected)

"""The check that every architecture passes, whatever its family."""

import json
import math
import pickle

import pytest

import zoo
from tests.new_process import in_new_process

TOLERANCE = 1e-5
_IN_A_NEW_PROCESS = """
import json, pickle
import zoo
items = pickle.loads(items)
answers = [zoo.load(folder, exact=True).predict(items) for folder in folders]
result = json.dumps([[answer.to_record() for answer in each] for each in answers])
"""


def check_model(folders, items, expected, long_item, empty_items, key="predicted_label", least_share=0.9):
    """Check saved models that were trained on `items`. Give several at once: they share one new process.

    Items are whatever `predict` takes. A model has learnt if `key` in its records equals `expected` for
    `least_share` of them. `long_item` is much longer than the others, and `empty_items` have empty texts.
    """
    folders = [str(folder) for folder in folders]
    assert len({json.dumps(value) for value in expected}) > 1, "a constant answer would pass"
    other = in_new_process(_IN_A_NEW_PROCESS, folders=folders, items=pickle.dumps(items))
    for folder, elsewhere in zip(folders, json.loads(other), strict=True):
        predictor = zoo.load(folder, exact=True)
        records = _records(predictor, items)
        right = sum(record[key] == value for record, value in zip(records, expected, strict=True))
        assert right >= least_share * len(items), f"{folder} learnt {right} of {len(items)}"
        assert_close(elsewhere, records, f"{folder} in a new process")
        alone = [_records(predictor, [item])[0] for item in items[:3]]
        assert_close(alone, records[:3], f"{folder} alone and in a batch")
        mixed = _records(predictor, [*items[:3], long_item, *empty_items])
        assert_close(mixed[:3], alone, f"{folder} beside long and empty rows")
        empty_alone = [_records(predictor, [item])[0] for item in empty_items]
        assert_close(mixed[4:], empty_alone, f"{folder} on empty text")
        assert all(math.isfinite(leaf) for leaf in _leaves(mixed) if isinstance(leaf, float)), folder


def assert_close(first, second, what=""):
    """Records are the same apart from their ids, with numbers within the tolerance."""
    assert list(_leaves(first)) == pytest.approx(list(_leaves(second)), abs=TOLERANCE), what


def _records(predictor, items):
    return json.loads(json.dumps([answer.to_record() for answer in predictor.predict(items)]))


def _leaves(value):
    if isinstance(value, dict):
        value = [[name, inner] for name, inner in value.items() if name != "id"]
    if isinstance(value, list | tuple):
        for inner in value:
            yield from _leaves(inner)
    else:
        yield value

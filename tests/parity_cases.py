"""Tiny checkpoints and inputs on which PyTorch was run. `benchmarks/parity.py --record` stores its logits."""

from pathlib import Path

import numpy as np

from tests.tiny import ARCHITECTURES, tiny_checkpoint
from zoo.text.subwords import EncodedPair

RECORDED = Path(__file__).with_name("stored") / "pytorch_logits.json"
# The sliding window is 8 tokens, so the longer inputs reach far beyond it.
LENGTHS = (37, 3, 14)
CASES = {
    **{name: {"architecture": name} for name in ARCHITECTURES},
    **{f"{name}-tokens": {"architecture": name, "head": "tokens"} for name in ARCHITECTURES},
    "electra-unprojected": {"architecture": "electra", "embedding_size": 32},
    "modernbert-mean": {
        "architecture": "modernbert",
        "classifier_pooling": "mean",
        "classifier_bias": True,
        "num_hidden_layers": 4,
        "global_attn_every_n_layers": 2,
    },
    "modernbert-new-keys": {
        "architecture": "modernbert",
        "layer_types": ["sliding_attention", "full_attention"],
        "rope_parameters": {
            "full_attention": {"rope_type": "default", "rope_theta": 25.0},
            "sliding_attention": {"rope_type": "default", "rope_theta": 3000.0},
        },
    },
}


def write_case(folder, name):
    return tiny_checkpoint(folder, **CASES[name])


def case_inputs():
    random = np.random.default_rng(0)
    return [
        EncodedPair(
            random.integers(4, 100, length).tolist(), (np.arange(length) > length // 2).astype(int).tolist()
        )
        for length in LENGTHS
    ]


def compared(outputs, inputs):
    """Each input's logits. Of a token classifier's, those of its first, middle and last tokens."""
    lengths = [len(each.token_ids) for each in inputs]
    rows = zip(map(np.asarray, outputs), lengths, strict=True)
    return np.array([own if own.ndim == 1 else own[[0, length // 2, length - 1]] for own, length in rows])

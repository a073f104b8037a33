"""The names that a hub checkpoint gives to our layers' weights. One table serves loading and exporting."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

_EMBEDDINGS = {
    "embeddings.tokens": "{base}.embeddings.word_embeddings",
    "embeddings.positions": "{base}.embeddings.position_embeddings",
    "embeddings.segments": "{base}.embeddings.token_type_embeddings",
    "embeddings.norm": "{base}.embeddings.LayerNorm",
}
_BERT = _EMBEDDINGS | {
    "block.attention.query_dense": "{base}.encoder.layer.{n}.attention.self.query",
    "block.attention.key_dense": "{base}.encoder.layer.{n}.attention.self.key",
    "block.attention.value_dense": "{base}.encoder.layer.{n}.attention.self.value",
    "block.attention.output_dense": "{base}.encoder.layer.{n}.attention.output.dense",
    "block.attention_norm": "{base}.encoder.layer.{n}.attention.output.LayerNorm",
    "block.expand": "{base}.encoder.layer.{n}.intermediate.dense",
    "block.contract": "{base}.encoder.layer.{n}.output.dense",
    "block.output_norm": "{base}.encoder.layer.{n}.output.LayerNorm",
    "head.pool": "{base}.pooler.dense",
    "head.classify": "classifier",
}
_ROBERTA = _BERT | {"head.pool": "classifier.dense", "head.classify": "classifier.out_proj"}
# For each architecture, the name of its base model, and the hub's name for each of our layers. Ours are
# attributes of the encoder or of each block, or names of the model's layers. Layers that share a name are
# one matrix on the hub, stacked in this order.
LAYOUTS: dict[str, tuple[str, dict[str, str]]] = {
    "bert": ("bert", _BERT),
    "roberta": ("roberta", _ROBERTA),
    "xlm-roberta": ("roberta", _ROBERTA),
    "electra": ("electra", _ROBERTA | {"embeddings.projection": "{base}.embeddings_project"}),
    "deberta-v2": (
        "deberta",
        {
            **_BERT,
            "distances": "{base}.encoder.rel_embeddings",
            "distance_norm": "{base}.encoder.LayerNorm",
            "block.attention.query_dense": "{base}.encoder.layer.{n}.attention.self.query_proj",
            "block.attention.key_dense": "{base}.encoder.layer.{n}.attention.self.key_proj",
            "block.attention.value_dense": "{base}.encoder.layer.{n}.attention.self.value_proj",
            "head.pool": "pooler.dense",
        },
    ),
    "distilbert": (
        "distilbert",
        {
            **_EMBEDDINGS,
            "block.attention.query_dense": "{base}.transformer.layer.{n}.attention.q_lin",
            "block.attention.key_dense": "{base}.transformer.layer.{n}.attention.k_lin",
            "block.attention.value_dense": "{base}.transformer.layer.{n}.attention.v_lin",
            "block.attention.output_dense": "{base}.transformer.layer.{n}.attention.out_lin",
            "block.attention_norm": "{base}.transformer.layer.{n}.sa_layer_norm",
            "block.expand": "{base}.transformer.layer.{n}.ffn.lin1",
            "block.contract": "{base}.transformer.layer.{n}.ffn.lin2",
            "block.output_norm": "{base}.transformer.layer.{n}.output_layer_norm",
            "head.pool": "pre_classifier",
            "head.classify": "classifier",
        },
    ),
    "modernbert": (
        "model",
        {
            "embeddings.tokens": "{base}.embeddings.tok_embeddings",
            "embeddings.norm": "{base}.embeddings.norm",
            "block.attention_norm": "{base}.layers.{n}.attn_norm",
            "block.attention.query_dense": "{base}.layers.{n}.attn.Wqkv",
            "block.attention.key_dense": "{base}.layers.{n}.attn.Wqkv",
            "block.attention.value_dense": "{base}.layers.{n}.attn.Wqkv",
            "block.attention.output_dense": "{base}.layers.{n}.attn.Wo",
            "block.feed_forward_norm": "{base}.layers.{n}.mlp_norm",
            "block.expand": "{base}.layers.{n}.mlp.Wi",
            "block.gate": "{base}.layers.{n}.mlp.Wi",
            "block.contract": "{base}.layers.{n}.mlp.Wo",
            "final_norm": "{base}.final_norm",
            "head.pool": "head.dense",
            "head.head_norm": "head.norm",
            "head.classify": "classifier",
        },
    ),
}
# Every architecture's token classifier calls its last layer this.
TOKEN_CLASSIFIER = "classifier"
# Heads for pretraining or another task, and index buffers that older versions saved among the weights.
NOT_OF_THE_ENCODER = re.compile(
    r"(cls|lm_head|lm_predictions|mask_predictions|pooler|classifier|pre_classifier|qa_outputs|head|decoder"
    r"|vocab_(transform|layer_norm|projector)|(discriminator|generator)_predictions|generator_lm_head)\."
    r"|embeddings\.(position_ids|token_type_ids)$"
)
_BASE = re.compile(rf"^({'|'.join(base for base, _ in LAYOUTS.values())})\.")

Variables = dict[str, list[Any]]
"""For each weight's name on the hub, the Keras variables that it holds."""


def plain_name(stored: str) -> str:
    """A stored weight's name without its base model's, and with the first BERT's spellings updated."""
    name = _BASE.sub("", stored)
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")


def hub_name(architecture: str, ours: str, block: int = 0, per_token: bool = False) -> str:
    """The hub's name for one of our layers in `LAYOUTS`."""
    base, names = LAYOUTS[architecture]
    return (
        TOKEN_CLASSIFIER if per_token and ours == "head.classify" else names[ours].format(base=base, n=block)
    )


def encoder_variables(encoder: Any) -> Variables:
    """Those of a built `TransformerEncoder`."""
    return _variables(_encoder_layers(encoder))


def head_variables(model: Any, names: tuple[str, ...] = ("pool", "head_norm", "classify")) -> Variables:
    """Those of the layers with these names that a model from `build_transformer` has."""
    encoder = model.get_layer("encoder")
    return _variables(
        (hub_name(encoder.architecture, f"head.{layer.name}", per_token=not encoder.pooling), layer)
        for layer in model.layers
        if layer.name in names
    )


def hub_weights(model: Any) -> dict[str, np.ndarray]:
    """The weights of a model from `build_transformer`, as transformers names and shapes them."""
    variables = encoder_variables(model.get_layer("encoder")) | head_variables(model)
    return {
        name: np.ascontiguousarray(np.concatenate([transposed(each, each.numpy()) for each in parts]))
        for name, parts in variables.items()
    }


def transposed(variable: Any, value: np.ndarray) -> np.ndarray:
    """From Keras's orientation to PyTorch's, or back: a kernel is [inputs, outputs] in Keras."""
    return value.T if variable.name == "kernel" else value


def _encoder_layers(encoder: Any) -> Iterator[tuple[str, Any]]:
    for ours in LAYOUTS[encoder.architecture][1]:
        if ours.startswith("head."):
            continue
        for number, layer in enumerate(encoder.blocks if ours.startswith("block.") else [encoder]):
            for attribute in ours.removeprefix("block.").split("."):
                layer = getattr(layer, attribute)
            if layer is not None:
                yield hub_name(encoder.architecture, ours, number), layer


def _variables(layers: Iterator[tuple[str, Any]]) -> Variables:
    variables = defaultdict(list)
    for name, layer in layers:
        for variable in layer.weights:
            variables[f"{name}.{'bias' if variable.name in ('bias', 'beta') else 'weight'}"].append(variable)
    return dict(variables)

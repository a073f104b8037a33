"""How a hub checkpoint's config and weight names map to our encoder."""

import re
from collections.abc import Iterator
from typing import Any

from zoo.errors import UserError

ARCHITECTURES = ("bert", "roberta", "xlm-roberta", "deberta-v2")
ACTIVATIONS = ("gelu", "relu", "tanh")
# Settings that change the arithmetic, each with the hub's default and the one value that we implement.
FIXED = {"position_embedding_type": ("absolute", "absolute"), "is_decoder": (False, False)}
FIXED_IN_DEBERTA = {
    "relative_attention": (False, True),
    "share_att_key": (False, True),
    "norm_rel_ebd": ("none", "layer_norm"),
    "conv_kernel_size": (0, 0),
}
POOL_NAMES = ("classifier.dense", "pooler.dense")
CLASSIFY_NAMES = ("classifier.out_proj", "classifier")
# Heads for pretraining or another task, and index buffers that older versions saved among the weights.
NOT_OF_THE_ENCODER = re.compile(
    r"(cls|lm_head|lm_predictions|mask_predictions|pooler|classifier|qa_outputs)\."
    r"|embeddings\.(position_ids|token_type_ids)$"
)


def encoder_config(hub: dict[str, Any], name: str) -> dict[str, Any]:
    """Our encoder config for a hub `config.json`. Anything that we would compute differently is refused."""
    architecture = hub.get("model_type")
    if architecture not in ARCHITECTURES:
        raise UserError(
            f"{name} has the architecture {architecture!r}, which is not supported. "
            "Choose a BERT, RoBERTa, XLM-RoBERTa or DeBERTa-v3 checkpoint."
        )
    deberta, roberta = architecture == "deberta-v2", architecture.endswith("roberta")
    _refuse_variants(hub, name, deberta)
    try:
        positions = hub["max_position_embeddings"]
        reach = hub.get("max_relative_positions", -1)
        return {
            "architecture": architecture,
            "vocabulary_size": hub["vocab_size"],
            "width": hub["hidden_size"],
            "inner_width": hub["intermediate_size"],
            "layers": hub["num_hidden_layers"],
            "heads": hub["num_attention_heads"],
            "activation": hub.get("hidden_act", "gelu"),
            "head_activation": hub.get("pooler_hidden_act", "gelu") if deberta else "tanh",
            "norm_epsilon": hub.get("layer_norm_eps", 1e-7 if deberta else 1e-12),
            "dropout": hub.get("hidden_dropout_prob", 0.1),
            "attention_dropout": hub.get("attention_probs_dropout_prob", 0.1),
            "segments": hub.get("type_vocab_size", 0 if deberta else 2),
            "positions": positions if hub.get("position_biased_input", True) else 0,
            "first_position": hub.get("pad_token_id", 1) + 1 if roberta else 0,
            "relative_buckets": hub["position_buckets"] if deberta else 0,
            "relative_reach": (reach if reach > 0 else positions) if deberta else 0,
        }
    except KeyError as missing:
        raise UserError(f"The config.json of {name} lacks {missing}. Save or download it again.") from None


def _refuse_variants(hub: dict[str, Any], name: str, deberta: bool) -> None:
    fixed = FIXED | FIXED_IN_DEBERTA if deberta else FIXED
    odd = [key for key, (default, wanted) in fixed.items() if hub.get(key, default) != wanted]
    odd += [key for key in ("hidden_act", "pooler_hidden_act") if hub.get(key, "gelu") not in ACTIVATIONS]
    if deberta:
        if not all(term in (hub.get("pos_att_type") or "") for term in ("c2p", "p2c")):
            odd.append("pos_att_type")
        if hub.get("position_buckets", -1) <= 0:
            odd.append("position_buckets")
    if odd:
        raise UserError(
            f"{name} is a variant of {hub['model_type']} that is not supported "
            f"({odd[0]} is {hub.get(odd[0])!r}). Choose another checkpoint."
        )


def plain_name(stored: str) -> str:
    """A stored weight's name without its model prefix, and with the first BERT's spellings updated."""
    name = re.sub(r"^(bert|roberta|deberta)\.", "", stored)
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")


def encoder_layers(encoder: Any) -> Iterator[tuple[str, Any]]:
    """Each layer of a `TransformerEncoder` that has weights, under its name in a checkpoint."""
    embeddings, deberta = encoder.embeddings, encoder.distances is not None
    tables = {"word": embeddings.tokens, "position": embeddings.positions, "token_type": embeddings.segments}
    for kind, table in tables.items():
        if table is not None:
            yield f"embeddings.{kind}_embeddings", table
    yield "embeddings.LayerNorm", embeddings.norm
    if deberta:
        yield "encoder.rel_embeddings", encoder.distances
        yield "encoder.LayerNorm", encoder.distance_norm
    suffix = "_proj" if deberta else ""
    for number, block in enumerate(encoder.blocks):
        layers = {
            f"attention.self.query{suffix}": block.attention.query_dense,
            f"attention.self.key{suffix}": block.attention.key_dense,
            f"attention.self.value{suffix}": block.attention.value_dense,
            "attention.output.dense": block.attention.output_dense,
            "attention.output.LayerNorm": block.attention_norm,
            "intermediate.dense": block.expand,
            "output.dense": block.contract,
            "output.LayerNorm": block.output_norm,
        }
        for name, layer in layers.items():
            yield f"encoder.layer.{number}.{name}", layer

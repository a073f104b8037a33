"""From a hub checkpoint's `config.json` to the arguments of `build_transformer`, and back."""

from collections.abc import Mapping, Sequence
from typing import Any

from zoo.errors import UserError

CLASS_NAMES = {
    "bert": "Bert",
    "distilbert": "DistilBert",
    "electra": "Electra",
    "roberta": "Roberta",
    "xlm-roberta": "XLMRoberta",
    "deberta-v2": "DebertaV2",
    "modernbert": "ModernBert",
}
ACTIVATIONS = ("gelu", "relu", "tanh")
# Attention takes memory by the square of the length, so ModernBERT reads longer texts in windows too.
LONGEST_MODERNBERT_INPUT = 2048

# For each argument of the encoder, the hub's key and its default. A default of None means that it is needed.
_BERT_KEYS: dict[str, tuple[str | None, Any]] = {
    "vocabulary_size": ("vocab_size", None),
    "hidden_dim": ("hidden_size", None),
    "intermediate_dim": ("intermediate_size", None),
    "num_layers": ("num_hidden_layers", None),
    "num_heads": ("num_attention_heads", None),
    "activation": ("hidden_act", "gelu"),
    "layer_norm_epsilon": ("layer_norm_eps", 1e-12),
    "dropout": ("hidden_dropout_prob", 0.1),
    "attention_dropout": ("attention_probs_dropout_prob", 0.1),
    "num_segments": ("type_vocab_size", 2),
    "max_positions": ("max_position_embeddings", None),
    "position_offset": (None, 0),
    "position_buckets": (None, 0),
    "max_relative_positions": (None, 0),
}
_OWN_KEYS: dict[str, dict[str, tuple[str | None, Any]]] = {
    "distilbert": {
        "hidden_dim": ("dim", None),
        "intermediate_dim": ("hidden_dim", None),
        "num_layers": ("n_layers", None),
        "num_heads": ("n_heads", None),
        "activation": ("activation", "gelu"),
        "layer_norm_epsilon": (None, 1e-12),
        "dropout": ("dropout", 0.1),
        "attention_dropout": ("attention_dropout", 0.1),
        "num_segments": (None, 0),
    },
    "electra": {"embedding_dim": ("embedding_size", 128)},
    "deberta-v2": {
        "layer_norm_epsilon": ("layer_norm_eps", 1e-7),
        "num_segments": ("type_vocab_size", 0),
        "position_buckets": ("position_buckets", None),
        "max_relative_positions": ("max_relative_positions", -1),
    },
    "modernbert": {
        "activation": ("hidden_activation", "gelu"),
        "layer_norm_epsilon": ("norm_eps", 1e-5),
        "dropout": ("mlp_dropout", 0.0),
        "attention_dropout": ("attention_dropout", 0.0),
        "num_segments": (None, 0),
        "local_attention": ("local_attention", 128),
        "global_rope_theta": ("global_rope_theta", 160_000.0),
        "local_rope_theta": ("local_rope_theta", 10_000.0),
    },
}
# Settings that change the arithmetic, each with the hub's default and the one value that we implement.
_FIXED_IN_BERT = {"position_embedding_type": ("absolute", "absolute"), "is_decoder": (False, False)}
_FIXED: dict[str, dict[str, tuple[Any, Any]]] = {
    "deberta-v2": {
        **_FIXED_IN_BERT,
        "relative_attention": (False, True),
        "share_att_key": (False, True),
        "norm_rel_ebd": ("none", "layer_norm"),
        "conv_kernel_size": (0, 0),
    },
    "modernbert": {
        **dict.fromkeys(("attention_bias", "mlp_bias", "norm_bias"), (False, False)),
        "rope_scaling": (None, None),
    },
}
_HEAD_ACTIVATIONS = {"distilbert": "relu", "electra": "gelu", "deberta-v2": "gelu", "modernbert": "gelu"}
_HEAD_ACTIVATION_KEYS = {"deberta-v2": "pooler_hidden_act", "modernbert": "classifier_activation"}
_ROPE_ARGUMENTS = {"full_attention": "global_rope_theta", "sliding_attention": "local_rope_theta"}


def encoder_config(hub: Mapping[str, Any], name: str) -> dict[str, Any]:
    """The arguments of `TransformerEncoder`. Anything that we would compute differently is refused."""
    architecture = hub.get("model_type")
    if not isinstance(architecture, str) or architecture not in CLASS_NAMES:
        raise UserError(
            f"{name} has the architecture {architecture!r}, which is not supported. Choose a BERT, "
            "DistilBERT, ELECTRA, RoBERTa, XLM-RoBERTa, DeBERTa-v3 or ModernBERT checkpoint."
        )
    encoder: dict[str, Any] = {"architecture": architecture}
    try:
        if odd := _unsupported_keys(hub):
            raise UserError(
                f"{name} is a variant of {architecture} that is not supported "
                f"({odd[0]} is {hub.get(odd[0])!r}). Choose another checkpoint."
            )
        for argument, (key, default) in _keys(architecture).items():
            value = encoder[argument] = hub.get(key, default) if key else default
            if value is None:
                raise UserError(f"The config.json of {name} lacks {key!r}. Save or download it again.")
            if argument != "activation" and not isinstance(value, int | float):
                raise ValueError(f"{key} is {value!r}, not a number")
        if encoder["num_heads"] < 1 or encoder["hidden_dim"] % encoder["num_heads"]:
            raise ValueError("the attention heads do not divide the hidden size")
        return encoder | _derived(hub, encoder)
    except (ValueError, TypeError, AttributeError, ArithmeticError) as error:
        raise UserError(
            f"The config.json of {name} is damaged: {error}. Save or download it again."
        ) from None


def head_config(hub: Mapping[str, Any], per_token: bool) -> dict[str, Any]:
    """The arguments of `build_transformer` that shape this architecture's head."""
    architecture = hub["model_type"]
    is_modernbert = architecture == "modernbert"
    activation = _HEAD_ACTIVATIONS.get(architecture, "tanh")
    if key := _HEAD_ACTIVATION_KEYS.get(architecture):
        activation = hub.get(key, activation)
    return {
        "pooling": None if per_token else hub.get("classifier_pooling", "cls") if is_modernbert else "cls",
        "head_activation": None if per_token and not is_modernbert else activation,
        "head_bias": bool(hub.get("classifier_bias", False)) if is_modernbert else True,
    }


def max_length(hub: Mapping[str, Any], encoder: Mapping[str, Any]) -> int:
    """The most tokens in one input."""
    longest = hub["max_position_embeddings"] - encoder["position_offset"]
    return min(longest, LONGEST_MODERNBERT_INPUT) if hub["model_type"] == "modernbert" else longest


def hub_config(config: Mapping[str, Any], labels: Sequence[str], max_length: int) -> dict[str, Any]:
    """The `config.json` for all the arguments of `build_transformer`. Add the tokenizer's special ids."""
    encoder = config["encoder"]
    architecture = encoder["architecture"]
    task = "Sequence" if config["pooling"] else "Token"
    hub = {
        "model_type": architecture,
        "architectures": [f"{CLASS_NAMES[architecture]}For{task}Classification"],
        "id2label": {str(number): label for number, label in enumerate(labels)},
        "label2id": {label: number for number, label in enumerate(labels)},
        **{key: encoder[argument] for argument, (key, _) in _keys(architecture).items() if key},
        **{key: ours for key, (default, ours) in _FIXED.get(architecture, {}).items() if ours != default},
        "max_position_embeddings": encoder["max_positions"] or max_length,
    }
    if config["head_activation"] and (key := _HEAD_ACTIVATION_KEYS.get(architecture)):
        hub[key] = config["head_activation"]
    if architecture.endswith("roberta"):
        hub["pad_token_id"] = encoder["position_offset"] - 1
    if architecture == "deberta-v2":
        hub["pos_att_type"], hub["position_biased_input"] = ["p2c", "c2p"], encoder["max_positions"] > 0
    if architecture == "modernbert":
        hub["classifier_pooling"], hub["classifier_bias"] = config["pooling"] or "cls", config["head_bias"]
        hub["layer_types"] = [
            "sliding_attention" if number in encoder["local_blocks"] else "full_attention"
            for number in range(encoder["num_layers"])
        ]
    return hub


def _keys(architecture: str) -> dict[str, tuple[str | None, Any]]:
    return _BERT_KEYS | _OWN_KEYS.get(architecture, {})


def _derived(hub: Mapping[str, Any], encoder: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments that no one key gives."""
    architecture, positions = hub["model_type"], encoder["max_positions"]
    if architecture.endswith("roberta"):
        return {"position_offset": hub.get("pad_token_id", 1) + 1}
    if architecture == "deberta-v2":
        reach = encoder["max_relative_positions"]
        return {
            "max_positions": positions if hub.get("position_biased_input", True) else 0,
            "max_relative_positions": reach if reach > 0 else positions,
        }
    if architecture != "modernbert":
        return {}
    # transformers 5 writes `layer_types` and `rope_parameters`, which count before version 4's keys.
    period, kinds = hub.get("global_attn_every_n_layers", 3), hub.get("layer_types")
    if kinds and len(kinds) != encoder["num_layers"]:
        raise ValueError("layer_types does not give the type of each layer")
    local = [
        number
        for number in range(encoder["num_layers"])
        if (kinds[number] == "sliding_attention" if kinds else number % period)
    ]
    thetas = {
        argument: float(rope["rope_theta"])
        for argument, rope in _rope_parameters(hub).items()
        if "rope_theta" in rope
    }
    return {"local_blocks": local, **thetas}


def _rope_parameters(hub: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    given = hub.get("rope_parameters") or {}
    return {argument: given.get(kind) or {} for kind, argument in _ROPE_ARGUMENTS.items()}


def _unsupported_keys(hub: Mapping[str, Any]) -> list[str]:
    architecture = hub["model_type"]
    fixed = _FIXED.get(architecture, _FIXED_IN_BERT)
    odd = [key for key, (default, wanted) in fixed.items() if hub.get(key, default) != wanted]
    activations = _keys(architecture)["activation"][0], _HEAD_ACTIVATION_KEYS.get(architecture)
    odd += [key for key in activations if key and hub.get(key, "gelu") not in ACTIVATIONS]
    if architecture == "deberta-v2":
        if not all(term in (hub.get("pos_att_type") or "") for term in ("c2p", "p2c")):
            odd.append("pos_att_type")
        if hub.get("position_buckets", -1) <= 0:
            odd.append("position_buckets")
    if architecture == "modernbert":
        if any(rope.get("rope_type", "default") != "default" for rope in _rope_parameters(hub).values()):
            odd.append("rope_parameters")
        if hub.get("classifier_pooling", "cls") not in ("cls", "mean"):
            odd.append("classifier_pooling")
    return odd

"""Format version 1's names for the arguments of a transformer, as today's."""

from typing import Any

_ENCODER_NAMES = {
    "width": "hidden_dim",
    "inner_width": "intermediate_dim",
    "layers": "num_layers",
    "heads": "num_heads",
    "norm_epsilon": "layer_norm_epsilon",
    "segments": "num_segments",
    "positions": "max_positions",
    "first_position": "position_offset",
    "relative_buckets": "position_buckets",
    "relative_reach": "max_relative_positions",
}


def migrated_transformer(config: dict[str, Any]) -> dict[str, Any]:
    """Any network's arguments. They stay as they are unless they hold an `encoder` of version 1."""
    old = config.get("encoder")
    if not isinstance(old, dict) or "head_activation" not in old:
        return config
    encoder = {_ENCODER_NAMES.get(name, name): value for name, value in old.items()}
    head = {"pooling": "cls", "head_activation": encoder.pop("head_activation"), "head_bias": True}
    if "outputs" not in config:
        return config | {"encoder": encoder}
    return {"encoder": encoder, "num_classes": config["outputs"], **head}

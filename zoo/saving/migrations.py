"""Reading the manifests of earlier format versions. The weights and the other files need no change."""

from typing import Any

Config = dict[str, Any]

# Version 1's names for the builders' arguments, and today's.
_PAIR_NAMES = {
    "embedding_size": "embedding_dim",
    "hidden_size": "hidden_dim",
    "classes": "num_classes",
    "unseen_words": "num_frozen_words",
    "initial_deviation": "init_stddev",
}
_STANCE_NAMES = {
    "labels": "num_classes",
    "hidden_size": "hidden_dim",
    "feature_width": "feature_dim",
    "appended_width": "appended_dim",
    "label_hidden_size": "label_hidden_dim",
    "domains": "num_domains",
    "domain_hidden_size": "domain_hidden_dim",
    "penalty": "l2",
    "width": "embedding_dim",
    "sizes": "filter_sizes",
    "filters": "num_filters",
}
_TAGGER_NAMES = {
    "units": "hidden_dim",
    "vector_width": "embedding_dim",
    "words": "num_words",
    "endings": "num_endings",
}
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
# Version 1 recorded every argument for every pair model, used or not.
_UNUSED = {"cbow": ("shared_encoders", "projection"), "bilstm": ("projection",)}


def migrated(fields: dict[str, Any]) -> dict[str, Any]:
    """A manifest's fields as the present version has them. `format_version` still says what wrote it."""
    if fields["format_version"] != 1:
        return fields
    networks = {
        name: network
        | {"config": _renamed_arguments(network["architecture"], _renamed_encoder(network["config"]))}
        for name, network in fields["networks"].items()
    }
    return fields | {"networks": networks}


def _renamed_encoder(config: Config) -> Config:
    """A copy of any network's arguments. Version 1 kept the head's activation among the encoder's."""
    old = config.get("encoder")
    if not isinstance(old, dict) or "head_activation" not in old:
        return dict(config)
    encoder = {_ENCODER_NAMES.get(name, name): value for name, value in old.items()}
    head = {"pooling": "cls", "head_activation": encoder.pop("head_activation"), "head_bias": True}
    if "outputs" not in config:
        return config | {"encoder": encoder}
    return {"encoder": encoder, "num_classes": config["outputs"], **head}


def _renamed_arguments(architecture: str, config: Config) -> Config:
    names: dict[str, str] = {}
    if "seen_words" in config:  # Any pair model, including one that its user added to the catalog.
        config["vocabulary_size"] = config.pop("seen_words") + config["unseen_words"]
        names = _PAIR_NAMES
    elif architecture == "stance":
        if convolution := config.pop("convolution", None):
            config |= convolution
            config["vocabulary_size"] = config.pop("words") + 1
        names = _STANCE_NAMES
    elif architecture in ("tagger", "transformer_tagger"):
        names = _TAGGER_NAMES
    unused = _UNUSED.get(architecture, ())
    return {names.get(name, name): value for name, value in config.items() if name not in unused}

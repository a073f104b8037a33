"""The table of architectures. A saved model names an entry here, so loading runs no code from its folder."""

import pkgutil
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import keras

# Word-level models of a premise and a hypothesis. Each name here is a value of NLI_MODEL.
PAIR_MODELS = {
    "cbow": "zoo.models.cbow:build_cbow",
    "bilstm": "zoo.models.bilstm:build_bilstm",
    "esim": "zoo.models.esim:build_esim",
}
ARCHITECTURES = {
    **PAIR_MODELS,
    "transformer": "zoo.models.transformer:build_transformer",
    "sentence_encoder": "zoo.models.sentence_encoder:build_sentence_encoder",
    "stance": "zoo.models.stance:build_stance",
    "tagger": "zoo.models.taggers:build_tagger",
    "transformer_tagger": "zoo.models.taggers:build_transformer_tagger",
}


def build(architecture: str, config: dict[str, Any]) -> "keras.Model":
    """A new model, from its builder's JSON-like keyword arguments."""
    return pkgutil.resolve_name(ARCHITECTURES[architecture])(**config)

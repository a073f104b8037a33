"""The table of architectures. A saved model names an entry here, so loading runs no code from its folder."""

import inspect
from collections.abc import Callable
from typing import Any

import keras

from zoo.models.bilstm import build_bilstm
from zoo.models.cbow import build_cbow
from zoo.models.esim import build_esim
from zoo.models.sentence_encoder import build_sentence_encoder
from zoo.models.stance import build_stance
from zoo.models.taggers import build_tagger, build_transformer_tagger
from zoo.models.transformer import build_transformer

Builder = Callable[..., keras.Model]

# Word-level models of a premise and a hypothesis. Each name here is a value of NLI_MODEL.
PAIR_MODELS: dict[str, Builder] = {
    "cbow": build_cbow,
    "bilstm": build_bilstm,
    "esim": build_esim,
}
ARCHITECTURES: dict[str, Builder] = {
    **PAIR_MODELS,
    "transformer": build_transformer,
    "sentence_encoder": build_sentence_encoder,
    "stance": build_stance,
    "tagger": build_tagger,
    "transformer_tagger": build_transformer_tagger,
}


def build(architecture: str, config: dict[str, Any]) -> keras.Model:
    """A new model, from its builder's JSON-like keyword arguments."""
    return ARCHITECTURES[architecture](**config)


def accepted(architecture: str, config: dict[str, Any]) -> dict[str, Any]:
    """Those of these arguments that the architecture's builder takes."""
    parameters = inspect.signature(ARCHITECTURES[architecture]).parameters
    takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    return {name: value for name, value in config.items() if takes_any or name in parameters}

"""Keras layers and builders. They read no files and know no settings.

Importing this package imports Keras and registers every layer and loss, so that `.keras` files load.

    from zoo.models import build_esim

    build_esim(vocabulary_size=20_000, hidden_dim=128, num_classes=3).summary()
"""

import keras

from zoo.models import task_loader  # noqa: F401
from zoo.models.bidirectional_lstm import BidirectionalLstm
from zoo.models.bilstm import build_bilstm
from zoo.models.cbow import build_cbow
from zoo.models.crf import (
    CRFDecoder,
    LinearChainCRF,
    build_decoder,
    likelihood_loss,
    marginal_loss,
    partial_likelihood_loss,
    partial_marginal_loss,
)
from zoo.models.esim import build_esim
from zoo.models.flip_gradient import FlipGradient
from zoo.models.grounding_head import build_grounding_head
from zoo.models.pair_layers import SoftAlignment, WordEmbedding, compare, masked_max, masked_mean, masked_sum
from zoo.models.pair_parts import PairParts
from zoo.models.sentence_encoder import build_sentence_encoder
from zoo.models.stance import MaxOverWords, build_stance
from zoo.models.taggers import PiecewiseMaxPooling, build_tagger, build_transformer_tagger
from zoo.models.transformer import TransformerEncoder, build_transformer, transformer_inputs
from zoo.models.transformer_attention import TransformerAttention
from zoo.models.transformer_layers import TransformerBlock, TransformerEmbeddings
from zoo.models.transformer_modernbert import ModernBertBlock

# The encoder's parts, for models that use them on their own.
for _layer in (ModernBertBlock, TransformerAttention, TransformerBlock, TransformerEmbeddings):
    keras.saving.register_keras_serializable("zoo")(_layer)

__all__ = [
    "BidirectionalLstm",
    "CRFDecoder",
    "FlipGradient",
    "LinearChainCRF",
    "MaxOverWords",
    "ModernBertBlock",
    "PairParts",
    "PiecewiseMaxPooling",
    "SoftAlignment",
    "TransformerAttention",
    "TransformerBlock",
    "TransformerEmbeddings",
    "TransformerEncoder",
    "WordEmbedding",
    "build_bilstm",
    "build_cbow",
    "build_decoder",
    "build_esim",
    "build_grounding_head",
    "build_sentence_encoder",
    "build_stance",
    "build_tagger",
    "build_transformer",
    "build_transformer_tagger",
    "compare",
    "likelihood_loss",
    "marginal_loss",
    "partial_likelihood_loss",
    "partial_marginal_loss",
    "masked_max",
    "masked_mean",
    "masked_sum",
    "transformer_inputs",
]

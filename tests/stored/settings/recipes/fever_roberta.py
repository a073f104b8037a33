"""DOMLIN++: RoBERTa, 256 tokens everywhere, and a verifier trained on predicted evidence. It needs a GPU.

That system was published without its training code, so the rates, batch sizes, epochs and thinning are those
of 2019. It has one ranker for both hops, where this trains two.
"""

FAMILY = "fever"
MODEL_NAME = "fever_roberta"
FEVER_ENCODER = "FacebookAI/roberta-base"
FEVER_FROZEN_BLOCKS = None

FEVER_RANKER_THINNING = 4
FEVER_RANKER_EPOCHS = 2
FEVER_RANKER_BATCH_SIZE = 32
FEVER_RANKER_LEARNING_RATE = 2e-5
FEVER_RANKER_MAX_LENGTH = 256

FEVER_HOP_RANKER_THINNING = 2
FEVER_HOP_RANKER_EPOCHS = 2
FEVER_HOP_RANKER_BATCH_SIZE = 16
FEVER_HOP_RANKER_LEARNING_RATE = 2e-5
FEVER_HOP_RANKER_MAX_LENGTH = 256

FEVER_VERIFIER_EVIDENCE = "predicted"
FEVER_VERIFIER_BALANCE_LABELS = False
FEVER_VERIFIER_EPOCHS = 2
FEVER_VERIFIER_BATCH_SIZE = 12
FEVER_VERIFIER_LEARNING_RATE = 3e-5
FEVER_VERIFIER_MAX_LENGTH = 256

"""A six-layer MiniLM, which has seen no NLI data before, fine-tuned on SNLI."""

FAMILY = "nli"
MODEL_NAME = "snli_transformer"
NLI_MODEL = "transformer"
NLI_MAX_TOKENS = 128
EPOCHS = 1
BATCH_SIZE = 48
LEARNING_RATE = 0.00015
NLI_VALIDATE_EVERY = 5000

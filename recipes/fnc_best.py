"""FNC-1 with an NLI encoder, fine-tuned on each article's key sentences."""

FAMILY = "stance"
MODEL_NAME = "fnc_best"
RELATEDNESS_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
USE_TRANSFORMER_FEATURES = True
TRANSFORMER_ENCODER = "verifier"
TRANSFORMER_FROZEN_BLOCKS = 8
LEARNING_RATE = 1e-4
SAMPLES_PER_EPOCH = 6400
LABEL_SHARE_POWER = 0.5
VALIDATION_SAMPLES = 1600
TUNE_DECISION = True

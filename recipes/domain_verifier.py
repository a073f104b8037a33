"""Adapts the default verifier to a few hundred labelled claims of your own. See docs/fine-tuning.md."""

FAMILY = "fever"
MODEL_NAME = "domain"
FEVER_STAGES = ["verifier"]
FEVER_VERIFIER_ENCODER = "verifier"
FEVER_FROZEN_BLOCKS = 9
FEVER_VALIDATION_SHARE = 0.15

FEVER_VERIFIER_EPOCHS = 3
FEVER_VERIFIER_BATCH_SIZE = 16
FEVER_VERIFIER_LEARNING_RATE = 1e-4
FEVER_VERIFIER_MAX_LENGTH = 320

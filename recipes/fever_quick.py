"""All three stages in a few minutes each on two cores: a few hundred claims, and only the upper blocks."""

FAMILY = "fever"
MODEL_NAME = "fever_quick"
FEVER_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
FEVER_FROZEN_BLOCKS = 3
FEVER_CANDIDATES = 10
FEVER_VALIDATION_CLAIMS = 60
EPOCHS = 1
BATCH_SIZE = 16
LEARNING_RATE = 1e-4

FEVER_RANKER_CLAIMS = 800
FEVER_HOP_RANKER_CLAIMS = 600
FEVER_HOP_RANKER_THINNING = 4

FEVER_VERIFIER_ENCODER = "cross-encoder/nli-MiniLM2-L6-H768"
FEVER_VERIFIER_CLAIMS = 400

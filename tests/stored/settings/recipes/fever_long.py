"""The first-hop ranker alone, on five times the claims of fever_quick.py: it starts out hard to beat."""

FAMILY = "fever"
MODEL_NAME = "fever_long"
FEVER_STAGES = ["ranker"]
FEVER_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
FEVER_FROZEN_BLOCKS = 3
FEVER_CANDIDATES = 10
FEVER_VALIDATION_CLAIMS = 300
EPOCHS = 1

FEVER_RANKER_CLAIMS = 4000
FEVER_RANKER_LEARNING_RATE = 1e-4

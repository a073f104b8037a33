"""The first-hop ranker on SciFact: abstracts are far from the web passages that it first learnt from."""

FAMILY = "fever"
MODEL_NAME = "scifact"
FEVER_STAGES = ["ranker"]
FEVER_TRAIN = "scifact/claims_train.jsonl"
FEVER_CORPUS = "scifact/corpus.jsonl"
FEVER_FROZEN_BLOCKS = 3
FEVER_CANDIDATES = 10
FEVER_VALIDATION_SHARE = 0.15

FEVER_RANKER_THINNING = 3
FEVER_RANKER_EPOCHS = 1
FEVER_RANKER_BATCH_SIZE = 16
FEVER_RANKER_LEARNING_RATE = 1e-4

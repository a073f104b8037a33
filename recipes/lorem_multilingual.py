"""LOREM: five individual taggers and a consistent one. Telugu has no training data."""

FAMILY = "lorem"
MODEL_NAME = "lorem_multilingual"
EPOCHS = 8
BATCH_SIZE = 64

LOREM_LEVEL = "combined"
LOREM_LANGUAGES = ["en", "pt", "zh", "es", "hi"]
LOREM_UNSEEN_LANGUAGES = ["te"]
LOREM_SENTENCES_PER_LANGUAGE = 3000
LOREM_UNITS = 128
# These English rows are other extractors' output, which marks relations by other conventions.
LOREM_SKIP_IDS = ["sys_"]
# LOREM's own task, in which every pair is related. For raw text, leave these two out.
LOREM_NEGATIVE_RATIO = 0
LOREM_PHRASES = False

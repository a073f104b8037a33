"""A six-layer MiniLM, fine-tuned under the same CRF, for English."""

FAMILY = "lorem"
MODEL_NAME = "lorem_en_transformer"
EPOCHS = 1

LOREM_MODEL = "transformer"
LOREM_UNITS = 128
LOREM_DROPOUT = 0.1
# These rows are other extractors' output, which marks relations by other conventions than dev and test do.
LOREM_SKIP_IDS = ["sys_"]
# LOREM's own task, in which every pair is related. For raw text, leave these two out.
LOREM_NEGATIVE_RATIO = 0
LOREM_PHRASES = False

"""A six-layer MiniLM, fine-tuned under the same CRF, for English."""

FAMILY = "lorem"
MODEL_NAME = "lorem_en_transformer"

LOREM_MODEL = "transformer"
LOREM_UNITS = 128
LOREM_DROPOUT = 0.1
# These rows are other extractors' output, which marks a verb with its auxiliaries and prepositions.
LOREM_PHRASE_IDS = ["sys_"]

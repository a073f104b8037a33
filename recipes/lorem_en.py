"""CNN+LSTM+CRF for English, over vectors derived from a multilingual encoder."""

FAMILY = "lorem"
MODEL_NAME = "lorem_en"
EPOCHS = 6
BATCH_SIZE = 100
LEARNING_RATE = 0.004

LOREM_UNITS = 128
# These rows are other extractors' output, which marks a verb with its auxiliaries and prepositions.
LOREM_PHRASE_IDS = ["sys_"]

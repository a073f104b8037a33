"""FNC-1 with mean word vectors."""

FAMILY = "stance"
MODEL_NAME = "fnc_average"
USE_AVG_EMBEDDINGS = True

"""FNC-1 with relational features over mean word vectors."""

FAMILY = "stance"
MODEL_NAME = "fnc_relational_embeddings"
USE_RELATIONAL_FEATURE_VECTORS = True
RELATIONAL_SOURCE = "embeddings"

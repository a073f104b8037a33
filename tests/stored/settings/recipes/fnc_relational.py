"""FNC-1 with relational features over TF vectors."""

FAMILY = "stance"
MODEL_NAME = "fnc_relational"
USE_RELATIONAL_FEATURE_VECTORS = True

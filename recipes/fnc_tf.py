"""FNC-1 with term frequencies, as in the original paper."""

FAMILY = "stance"
MODEL_NAME = "fnc_tf"
USE_TF_VECTORS = True

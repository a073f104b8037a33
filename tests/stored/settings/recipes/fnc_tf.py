"""FNC-1 with term frequencies: the default model."""

FAMILY = "stance"
MODEL_NAME = "fnc_tf"

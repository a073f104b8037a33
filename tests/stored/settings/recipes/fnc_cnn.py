"""FNC-1 with convolutions over word vectors."""

FAMILY = "stance"
MODEL_NAME = "fnc_cnn"
USE_CNN_FEATURES = True

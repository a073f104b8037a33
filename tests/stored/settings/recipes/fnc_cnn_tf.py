"""The original's best model: the CNN with TF features appended, trained with FEVER and adaptation."""

FAMILY = "stance"
MODEL_NAME = "fnc_cnn_tf"
USE_CNN_FEATURES = True
ADD_FEATURES_TO_LABEL_PRED = True
USE_FEVER_DATA = True
USE_DOMAINS = True
EXTRA_SAMPLES_PER_EPOCH = 1
ONLY_VECT_FNC = True
ONLY_FNC_VAL = True

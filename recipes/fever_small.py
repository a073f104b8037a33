"""All three stages from six-layer encoders, sized for under 40 minutes a stage on two cores (an estimate)."""

FAMILY = "fever"
MODEL_NAME = "fever_small"
FEVER_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
FEVER_VALIDATION_CLAIMS = 300

FEVER_RANKER_CLAIMS = 6000
FEVER_RANKER_EPOCHS = 1

FEVER_HOP_RANKER_THINNING = 4
FEVER_HOP_RANKER_EPOCHS = 1

FEVER_VERIFIER_ENCODER = "cross-encoder/nli-MiniLM2-L6-H768"
FEVER_VERIFIER_CLAIMS = 6000
FEVER_VERIFIER_EPOCHS = 1

"""Settings: Natural language inference."""

from typing import Literal

from pydantic import field_validator

from zoo.settings.common import DEFAULT_VECTORS, WeightedFiles
from zoo.settings.section import Section, setting


class NliSettings(Section):
    """Natural language inference"""

    NLI_MODEL: str = setting("cbow", "The NLI model: cbow, bilstm or esim (the word models), or transformer.")
    NLI_CORPUS: Literal["snli", "multinli"] = setting(
        "snli", "What to train on: snli or multinli.", heading="Data"
    )
    NLI_ALPHA: float = setting(
        0.0, "The share of SNLI to mix into MultiNLI or your own pairs, drawn afresh each epoch.", ge=0, le=1
    )
    NLI_GENRE: str | None = setting(
        None, "In place of NLI_CORPUS, one genre: travel, fiction, slate, telephone, government or snli."
    )
    NLI_TRAIN_FILE: WeightedFiles = setting(
        None,
        "Your own table of labelled pairs, in place of NLI_CORPUS. Or several, each with the share of it "
        'that an epoch draws: {"mine.csv": 1, "snli/snli_1.0_train.jsonl": 0.15}.',
    )
    NLI_DEV_FILE: str | None = setting(
        None,
        "Picks the best checkpoint. None: the corpus's dev set, or a tenth of your first file's premises.",
    )
    NLI_TEST_FILE: str | None = setting(
        None, "What testing scores. None: SNLI's test and MultiNLI's dev sets."
    )

    NLI_VECTORS: str | None = setting(
        DEFAULT_VECTORS, "Word models: the word vectors. None: random ones.", heading="Word vectors"
    )
    NLI_VECTOR_LIMIT: int | None = setting(None, "Read only this many vectors. None: all.", ge=1)
    NLI_EMBEDDING_SIZE: int | None = setting(
        None, "The vectors' width. None: the file's, or 300 without a file.", ge=1, le=4096
    )
    NLI_TRAIN_EMBEDDINGS: bool = setting(False, "Update the embeddings, a transformer's too, in training.")
    NLI_HIDDEN_SIZE: int = setting(
        300, "Word models: units in a layer or an LSTM direction.", heading="Word models", ge=1, le=4096
    )
    NLI_TRANSFER_FROM: str | None = setting(
        None, "Word models: a trained one to start from. It brings its type, sizes and word vectors."
    )
    NLI_KEEP_RATE: float = setting(0.5, "Word models: 1 minus the dropout rate.", gt=0, le=1)
    NLI_SEQUENCE_LENGTH: int = setting(50, "Word models: tokens read of each sentence.", ge=1, le=2000)
    NLI_SHARED_ENCODERS: bool = setting(False, "bilstm and esim: both sentences go through the same LSTMs.")
    NLI_PROJECTION: bool = setting(False, "esim: Chen et al.'s ReLU layer before the second BiLSTM.")
    NLI_INITIAL_DEVIATION: float | None = setting(
        0.1, "Word models: dense layers start normal, with this deviation. None: Glorot's rule.", gt=0
    )
    NLI_RATE_DECAY: float = setting(1.0, "Word models: multiplies the learning rate each epoch.", gt=0, le=1)
    NLI_PATIENCE: int | None = setting(
        None,
        "Word models: stop this many steps after the best. None: 30,000, or 10,000 for a genre.",
        heading="Validation and early stopping",
        ge=1,
    )
    NLI_VALIDATE_EVERY: int = setting(500, "Steps between checkpoints, each scored on the dev set.", ge=1)

    NLI_ENCODER: str = setting(
        "cross-encoder/ms-marco-MiniLM-L6-v2",
        "transformer: the preset, hub id or trained model to fine-tune.",
        heading="The transformer",
    )
    NLI_MAX_TOKENS: int = setting(256, "transformer: subword tokens of a pair in training.", ge=16)

    NLI_SNLI_TRAIN: str = setting("snli/snli_1.0_train.jsonl", "SNLI's training pairs.", heading="Files")
    NLI_SNLI_DEV: str = setting("snli/snli_1.0_dev.jsonl", "Its dev pairs.")
    NLI_SNLI_TEST: str = setting("snli/snli_1.0_test.jsonl", "Its test pairs.")
    NLI_MULTINLI_TRAIN: str = setting("multinli/multinli_1.0_train.jsonl", "MultiNLI's training pairs.")
    NLI_MULTINLI_MATCHED: str = setting("multinli/multinli_1.0_dev_matched.jsonl", "Its matched dev set.")
    NLI_MULTINLI_MISMATCHED: str = setting(
        "multinli/multinli_1.0_dev_mismatched.jsonl", "Its mismatched dev set."
    )
    NLI_UNLABELLED_FILES: tuple[str, ...] = setting(
        (
            "multinli/multinli_0.9_test_matched_unlabeled.jsonl",
            "multinli/multinli_0.9_test_mismatched_unlabeled.jsonl",
        ),
        "What predictions.py labels when it is given no --input.",
    )

    @field_validator("NLI_MODEL", "NLI_GENRE")
    @classmethod
    def _in_lower_case(cls, name: str | None) -> str | None:
        return name and name.strip().casefold()

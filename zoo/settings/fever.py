"""Settings: Training the claim checker's models."""

from typing import Literal

from pydantic import model_validator

from zoo.settings.common import WeightedFiles
from zoo.settings.section import Section, setting

Stage = Literal["ranker", "hop_ranker", "verifier"]
STAGES: tuple[Stage, ...] = ("ranker", "hop_ranker", "verifier")
FEVER_PAGES = "fever/wiki-pages"
# The stance family's original has a setting of this name too, with the same meaning.
TRAINING_CLAIMS = setting("fever/train.jsonl", "FEVER's training claims, for every family.")


class FeverSettings(Section):
    """Training the claim checker's models (train_fever.py)"""

    FEVER_STAGES: tuple[Stage, ...] = setting(
        STAGES,
        "What to train. Each is saved as MODEL_NAME_ranker, _hop_ranker or _verifier.",
        heading="All stages",
        min_length=1,
    )
    FEVER_CORPUS: str = setting(FEVER_PAGES, "FEVER's pages: whatever `verify --corpus` takes.")
    FEVER_TRAIN: str = TRAINING_CLAIMS
    FEVER_TEST_SETS: tuple[str, ...] = setting(
        ("fever/dev.jsonl", "fever/dev_multihop.jsonl"),
        "What test_model.py scores, of those that exist. Training never reads them.",
        min_length=1,
    )
    FEVER_ENCODER: str = setting("ranker", "What FEVER's models start from: a preset, hub id or saved model.")
    FEVER_FROZEN_BLOCKS: int | None = setting(
        0, "The embeddings and this many blocks are not trained. None: everything is.", ge=0
    )
    FEVER_CANDIDATES: int = setting(20, "Sentences searched for in each hop.", ge=5, le=1000)
    FEVER_VALIDATION_SHARE: float = setting(0.1, "The share of pages whose claims are held out.", gt=0, lt=1)
    FEVER_VALIDATION_CLAIMS: int = setting(1000, "The most held-out claims to validate on.", ge=1)

    FEVER_RANKER_CLAIMS: int | None = setting(
        None, "The most claims to train on. None: all.", heading="The ranker", ge=1
    )
    FEVER_RANKER_THINNING: int = setting(4, "Each epoch draws one in this many negative rows.", ge=1)
    FEVER_RANKER_EPOCHS: int = setting(2, "Passes over the data, unless EPOCHS is set.", ge=1)
    FEVER_RANKER_BATCH_SIZE: int = setting(32, "Examples a step, unless BATCH_SIZE is set.", ge=1)
    FEVER_RANKER_LEARNING_RATE: float = setting(5e-5, "The peak rate, unless LEARNING_RATE is set.", gt=0)
    FEVER_RANKER_MAX_LENGTH: int = setting(128, "Tokens in a training row.", ge=32)

    FEVER_HOP_RANKER_CLAIMS: int | None = setting(
        None, "The most claims to train on. None: all.", heading="The second-hop ranker", ge=1
    )
    FEVER_HOP_RANKER_THINNING: int = setting(2, "Each epoch draws one in this many negative rows.", ge=1)
    FEVER_HOP_RANKER_EPOCHS: int = setting(2, "Passes over the data, unless EPOCHS is set.", ge=1)
    FEVER_HOP_RANKER_BATCH_SIZE: int = setting(32, "Examples a step, unless BATCH_SIZE is set.", ge=1)
    FEVER_HOP_RANKER_LEARNING_RATE: float = setting(5e-5, "The peak rate, unless LEARNING_RATE is set.", gt=0)
    FEVER_HOP_RANKER_MAX_LENGTH: int = setting(256, "Tokens in a training row.", ge=32)

    FEVER_VERIFIER_ENCODER: str | None = setting(
        None, "What the verifier starts from. None: FEVER_ENCODER.", heading="The verifier"
    )
    FEVER_VERIFIER_EVIDENCE: Literal["checker", "gold", "predicted", "balanced"] = setting(
        "checker",
        "checker: the passages that `verify` gives it. "
        "gold: gold evidence, and retrieved for NOT ENOUGH INFO (DOMLIN 2019). predicted: retrieved for all "
        "(DOMLIN++). balanced: five sentences for all, the gold among them.",
    )
    FEVER_VERIFIER_RANKERS: tuple[str, ...] | None = setting(
        None,
        "The ranker that retrieves its evidence, then any second-hop ranker. None: those saved under this "
        "MODEL_NAME, or else the preset.",
        min_length=1,
        max_length=2,
    )
    FEVER_VERIFIER_ANSWERS: str | None = setting(
        None,
        "Train on these labelled answers, as `verify --answers` takes them, instead of on FEVER_TRAIN. "
        "The checker finds their evidence.",
    )
    FEVER_VERIFIER_PAIRS: WeightedFiles = setting(
        None,
        "Train on this file (NLI-style FEVER, or any pairs) instead of on the claims and the corpus. Several "
        'files take weights: {"fever.jsonl": 1, "snli.jsonl": 0.15}. The first is validated on.',
    )
    FEVER_VERIFIER_BALANCE_LABELS: bool = setting(True, "Weight the loss so that each label counts equally.")
    FEVER_VERIFIER_CLAIMS: int | None = setting(None, "The most claims to train on. None: all.", ge=1)
    FEVER_VERIFIER_EPOCHS: int = setting(2, "Passes over the data, unless EPOCHS is set.", ge=1)
    FEVER_VERIFIER_BATCH_SIZE: int = setting(32, "Examples a step, unless BATCH_SIZE is set.", ge=1)
    FEVER_VERIFIER_LEARNING_RATE: float = setting(5e-5, "The peak rate, unless LEARNING_RATE is set.", gt=0)
    FEVER_VERIFIER_MAX_LENGTH: int = setting(256, "Tokens in a training row.", ge=32)

    @property
    def trains_on_checker_passages(self) -> bool:
        if "verifier" not in self.FEVER_STAGES or self.FEVER_VERIFIER_PAIRS:
            return False
        return self.FEVER_VERIFIER_EVIDENCE == "checker" or bool(self.FEVER_VERIFIER_ANSWERS)

    @model_validator(mode="after")
    def _has_one_source_for_the_verifier(self) -> "FeverSettings":
        if self.FEVER_VERIFIER_ANSWERS and self.FEVER_VERIFIER_PAIRS:
            raise ValueError("set either FEVER_VERIFIER_ANSWERS or FEVER_VERIFIER_PAIRS, not both")
        return self

    @model_validator(mode="after")
    def _keeps_the_test_sets_apart(self) -> "FeverSettings":
        if self.FEVER_TRAIN in self.FEVER_TEST_SETS:
            raise ValueError(f"{self.FEVER_TRAIN} is FEVER_TRAIN, so it cannot be one of FEVER_TEST_SETS")
        return self

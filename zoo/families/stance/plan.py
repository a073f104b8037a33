"""What the settings ask to be trained, checked before any work starts."""

from dataclasses import dataclass

from zoo.errors import UserError
from zoo.families.stance.features import VECTOR_KINDS, FeatureSpec
from zoo.families.stance.stages import RELATEDNESS, STANCE, Stage, open_stage, starting_stages
from zoo.settings import Settings

# Epochs, batch size and learning rate, where the common settings leave them open.
DEFAULTS = (10, 100, 0.01)
TRANSFORMER_DEFAULTS = (1, 16, 5e-5)


@dataclass(frozen=True)
class StagePlan:
    trained: tuple[str, ...]
    reused: dict[str, Stage]
    starts: dict[str, Stage]
    """For the stages that do not start afresh, the trained ones whose weights they take."""
    epochs: int
    batch_size: int
    learning_rate: float
    total_epochs: float
    keep_from_epoch: int


def reused_stages(settings: Settings) -> dict[str, Stage]:
    names = {RELATEDNESS: "RELATED_UNRELATED_MODEL_PATH", STANCE: "THREE_LABEL_MODEL_PATH"}
    return {name: stage for name, setting in names.items() if (stage := open_stage(settings, setting, name))}


def make_plan(settings: Settings) -> StagePlan:
    """Refuse what contradicts the common settings or the models named, and fill in the schedule."""
    common, stance = settings.common, settings.stance
    epochs, batch_size, rate = TRANSFORMER_DEFAULTS if stance.USE_TRANSFORMER_FEATURES else DEFAULTS
    epochs = common.EPOCHS or epochs
    end = stance.EPOCH_START + epochs
    contradictions = {
        "LR_FACTOR and LEARNING_RATE are two names for one rate; set one": (
            len({stance.LR_FACTOR, common.LEARNING_RATE} - {None}) > 1
        ),
        f"SAVE_EPOCH is past the last epoch, which is number {end - 1}": (stance.SAVE_EPOCH or 0) >= end,
        f"TOTAL_EPOCHS is less than EPOCH_START + EPOCHS, which is {end}": (stance.TOTAL_EPOCHS or end) < end,
        f"TEST_DATASET is {stance.TEST_DATASET}, but USE_{stance.TEST_DATASET}_DATA is off": (
            stance.TEST_DATASET not in (None, *stance.domains)
        ),
    }
    for problem, found in contradictions.items():
        if found:
            raise UserError(f"Contradictory settings: {problem}.")
    single = RELATEDNESS if stance.COLLAPSE_RELATED_LABELS else STANCE
    reused = reused_stages(settings)
    wanted = (RELATEDNESS, STANCE) if stance.has_two_stages else (single,)
    trained = tuple(name for name in wanted if name not in reused)
    starts = {name: stage for name, stage in starting_stages(settings).items() if name in trained}
    if stance.RELATEDNESS_ENCODER and STANCE in starts:
        starts.pop(RELATEDNESS, None)  # The first stage has other inputs now.
    if stance.PRETRAINED_MODEL_PATH and not starts:
        raise UserError(
            f"PRETRAINED_MODEL_PATH needs a model with a {single} stage, and "
            f"{stance.PRETRAINED_MODEL_PATH} has none."
        )
    if STANCE in starts:
        _check_start(starts[STANCE], feature_spec(settings, STANCE))
    elif STANCE in trained and stance.feature_kind in VECTOR_KINDS:
        common.data_path(stance.EMBEDDING_PATH)
    # Lambda starts at zero, so an early checkpoint would not be adapted at all.
    keep_from = stance.EPOCH_START + epochs // 2 if stance.USE_DOMAINS else 0
    return StagePlan(
        trained=trained,
        reused=reused,
        starts=starts,
        epochs=epochs,
        batch_size=common.BATCH_SIZE or batch_size,
        learning_rate=common.LEARNING_RATE or stance.LR_FACTOR or rate,
        total_epochs=stance.TOTAL_EPOCHS or 1.5 * end,
        keep_from_epoch=keep_from if stance.SAVE_EPOCH is None else stance.SAVE_EPOCH,
    )


def _check_start(start: Stage, spec: FeatureSpec) -> None:
    theirs = FeatureSpec(**start.details["features"])
    if theirs.description != spec.description:
        raise UserError(
            f"PRETRAINED_MODEL_PATH: {start.saved.folder} has {theirs.description}, and the settings ask for "
            f"{spec.description}. Leave the features unset, and they are taken from it."
        )


def feature_spec(settings: Settings, stage: str) -> FeatureSpec:
    stance = settings.stance
    if stage == RELATEDNESS:
        return FeatureSpec("similarity")
    kind = stance.feature_kind
    lengths = {
        "cnn": (stance.CNN_HEADLINE_LENGTH, stance.CNN_BODY_LENGTH),
        "transformer": (0, stance.TRANSFORMER_LENGTH),
    }
    remove_stop_words = stance.REMOVE_STOPWORDS and kind in VECTOR_KINDS
    return FeatureSpec(
        kind,
        stance.ADD_FEATURES_TO_LABEL_PRED,
        remove_stop_words,
        *lengths.get(kind, (0, 0)),
        append_cues=stance.uses_cues and kind != "cues",
    )

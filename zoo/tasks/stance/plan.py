"""What the settings ask to be trained, checked before any work starts."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from zoo.data.vectors import load_vectors
from zoo.errors import UserError
from zoo.files import checksum
from zoo.settings import Settings
from zoo.tasks.loading import find_encoder
from zoo.tasks.stance.cache import cached_features
from zoo.tasks.stance.domains import Domain
from zoo.tasks.stance.features import VECTOR_KINDS, Features, FeatureSpec, Featurizer
from zoo.tasks.stance.rows import Rows, relatedness_rows, stance_rows
from zoo.tasks.stance.sentence_encoder import SentenceEncoder
from zoo.tasks.stance.stages import RELATEDNESS, STANCE, Stage, open_stage
from zoo.text.terms import TermStatistics

# Epochs, batch size and learning rate, where the common settings leave them open.
DEFAULTS = (10, 100, 0.01)
TRANSFORMER_DEFAULTS = (1, 16, 5e-5)


@dataclass(frozen=True)
class Plan:
    trained: tuple[str, ...]
    borrowed: dict[str, Stage]
    start: Stage | None
    """Where the last trained stage starts from."""
    epochs: int
    batch_size: int
    learning_rate: float
    total_epochs: float
    keep_from_epoch: int

    def start_of(self, stage: str) -> Stage | None:
        return self.start if stage == self.trained[-1] else None


@dataclass(frozen=True)
class Prepared:
    """A stage's rows and features, ready to train on."""

    name: str
    rows: Rows
    featurizer: Featurizer
    features: Features
    start: Stage | None


def borrowed_stages(settings: Settings) -> dict[str, Stage]:
    names = {RELATEDNESS: "RELATED_UNRELATED_MODEL_PATH", STANCE: "THREE_LABEL_MODEL_PATH"}
    return {name: stage for name, setting in names.items() if (stage := open_stage(settings, setting, name))}


def make_plan(settings: Settings) -> Plan:
    """Refuse what contradicts the common settings or the models named, and settle the defaults."""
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
    borrowed = borrowed_stages(settings)
    wanted = (RELATEDNESS, STANCE) if stance.USE_HIERARCHY else (single,)
    trained = tuple(name for name in wanted if name not in borrowed)
    start = open_stage(settings, "PRETRAINED_MODEL_PATH", single)
    if start:
        _check_start(start, feature_spec(settings, single))
    elif STANCE in trained and stance.feature_kind in VECTOR_KINDS:
        common.data_path(stance.EMBEDDING_PATH)
    # Lambda starts at zero, so an early checkpoint would not be adapted at all.
    keep_from = stance.EPOCH_START + epochs // 2 if stance.USE_DOMAINS else 0
    return Plan(
        trained=trained,
        borrowed=borrowed,
        start=start,
        epochs=epochs,
        batch_size=common.BATCH_SIZE or batch_size,
        learning_rate=common.LEARNING_RATE or stance.LR_FACTOR or rate,
        total_epochs=stance.TOTAL_EPOCHS or 1.5 * end,
        keep_from_epoch=keep_from if stance.SAVE_EPOCH is None else stance.SAVE_EPOCH,
    )


def _check_start(start: Stage, spec: FeatureSpec) -> None:
    theirs = FeatureSpec(**start.details["features"])
    if (theirs.kind, theirs.append_terms) != (spec.kind, spec.append_terms):
        raise UserError(
            f"PRETRAINED_MODEL_PATH: {start.saved.folder} has {theirs.kind} features with "
            f"ADD_FEATURES_TO_LABEL_PRED = {theirs.append_terms}, and the settings ask for "
            f"{spec.kind} features with {spec.append_terms}. Its settings are in its var.py."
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
    return FeatureSpec(kind, stance.ADD_FEATURES_TO_LABEL_PRED, remove_stop_words, *lengths.get(kind, (0, 0)))


def prepare_stages(settings: Settings, plan: Plan, domains: Sequence[Domain]) -> list[Prepared]:
    """Every stage's rows and sources are checked before any features are made."""
    rows = {
        name: relatedness_rows(domains) if name == RELATEDNESS else stance_rows(domains, settings.stance)
        for name in plan.trained
    }
    unfitted = {name: _featurizer(settings, name, plan.start_of(name)) for name in plan.trained}
    prepared = []
    for name, (featurizer, sources) in unfitted.items():
        start = plan.start_of(name)
        made = cached_features(settings, rows[name], featurizer, start is None, sources)
        prepared.append(Prepared(name, rows[name], *made, start))
    return prepared


def _featurizer(settings: Settings, stage: str, start: Stage | None) -> tuple[Featurizer, object]:
    """A featurizer whose terms are yet to be fitted, and a mark of the files that it draws on."""
    stance, spec, no_terms = settings.stance, feature_spec(settings, stage), TermStatistics([], 0, {})
    if start:
        return dataclasses.replace(start.featurizer, spec=spec), start.saved.manifest.files
    if spec.kind in VECTOR_KINDS:
        path = settings.common.data_path(stance.EMBEDDING_PATH)
        vectors = load_vectors(path, stance.EMBEDDING_WORDS, stance.EMBEDDING_DIM)
        return Featurizer(spec, no_terms, vectors=vectors), [checksum(path), len(vectors.words)]
    if spec.kind == "transformer":
        checkpoint = find_encoder(stance.TRANSFORMER_ENCODER, settings)
        if checkpoint.max_length < stance.TRANSFORMER_LENGTH:
            raise UserError(
                f"{checkpoint.name} reads {checkpoint.max_length} tokens. Lower TRANSFORMER_LENGTH."
            )
        return Featurizer(spec, no_terms, tokenizer_file=checkpoint.tokenizer_file), checkpoint.fingerprint
    if spec.kind == "similarity" and stance.RELATEDNESS_ENCODER:
        checkpoint = find_encoder(stance.RELATEDNESS_ENCODER, settings)
        encoder = SentenceEncoder.from_checkpoint(checkpoint)
        return Featurizer(spec, no_terms, encoder=encoder), checkpoint.fingerprint
    return Featurizer(spec, no_terms), None

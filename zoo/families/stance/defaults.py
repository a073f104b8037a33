"""The settings whose defaults depend on the user's tables, or on the model that training starts from."""

from typing import Any

from zoo.data.label_sets import read_training_pairs
from zoo.data.labels import STANCE_LABELS
from zoo.families.stance.features import FeatureSpec
from zoo.families.stance.stages import STANCE, Stage, starting_stages
from zoo.progress import log
from zoo.settings import Settings
from zoo.settings.stance import FEATURE_SWITCHES, StanceSettings

# The settings that fix a network's shape, and the arguments of `build_stance` that they become.
LAYER_SIZES = {
    "HIDDEN_SIZE": "hidden_dim",
    "LABEL_HIDDEN_SIZE": "label_hidden_dim",
    "DOMAIN_HIDDEN_SIZE": "domain_hidden_dim",
    "FILTER_SIZES": "filter_sizes",
    "NUM_FILTERS": "num_filters",
}


def resolve_defaults(settings: Settings) -> Settings:
    """The settings with those filled in, so that a saved model's `var.py` states what was trained."""
    if start := starting_stages(settings).get(STANCE):
        settings = settings.replace(**_inherited(settings.stance, start))
    stance, common = settings.stance, settings.common
    if stance.RELATED_UNRELATED_MODEL_PATH and stance.THREE_LABEL_MODEL_PATH:
        return settings.replace(USE_HIERARCHY=True)
    if stance.USE_FNC_DATA is not None and stance.USE_HIERARCHY is not None:
        return settings
    labels = {
        pair.label
        for name in stance.user_tables
        if not stance.is_unlabelled(name)
        for pair in read_training_pairs(common.data_path(name), STANCE_LABELS, common.LABEL_MAP)
        if pair.label
    }
    use_fnc = _uses_fnc(settings, labels)
    if use_fnc and not stance.is_unlabelled("FNC"):
        labels |= set(STANCE_LABELS)
    fits_two_stages = "unrelated" in labels and len(labels) > 2
    is_asked = stance.USE_HIERARCHY or stance.RELATED_UNRELATED_MODEL_PATH or stance.THREE_LABEL_MODEL_PATH
    two_stages = stance.has_two_stages and bool(is_asked or fits_two_stages)
    return settings.replace(USE_FNC_DATA=use_fnc, USE_HIERARCHY=two_stages)


def _uses_fnc(settings: Settings, user_labels: set[str]) -> bool:
    stance = settings.stance
    if stance.USE_FNC_DATA is not None:
        return stance.USE_FNC_DATA
    is_named = stance.ONLY_FNC_VAL or stance.ONLY_VECT_FNC or stance.is_unlabelled("FNC")
    is_second_domain = stance.USE_DOMAINS and len(stance.domains) == 2
    if not stance.USER_DATA or is_named or is_second_domain or stance.TEST_DATASET == "FNC":
        return True
    if (
        not user_labels
    ):  # Reading such tables to train on gives the right message, whether or not FNC-1 is here.
        return stance.USE_DOMAINS
    if not user_labels <= set(STANCE_LABELS):
        log.info("Your tables have labels of their own, so FNC-1 is left out.")
        return False
    if not settings.common.find_data(stance.FNC_TRAIN_STANCES):
        log.info("FNC-1 is not in DATA_DIR, so it is left out.")
        return False
    log.info("Training on FNC-1 too. USE_FNC_DATA = False leaves it out.")
    return True


def _inherited(stance: StanceSettings, start: Stage) -> dict[str, Any]:
    """The starting model's features and layer sizes, for the settings that are at their defaults."""
    spec, config = FeatureSpec(**start.details["features"]), start.saved.manifest.networks[start.name].config
    theirs = {name: config[argument] for name, argument in LAYER_SIZES.items() if argument in config}
    theirs |= {"ADD_FEATURES_TO_LABEL_PRED": spec.append_terms, "REMOVE_STOPWORDS": spec.remove_stop_words}
    if not stance.chooses_features:
        kind = spec.kind.replace("relational_average", "relational")
        theirs |= {switch: True for switch, its_kind in FEATURE_SWITCHES.items() if its_kind == kind}
        theirs["USE_CUE_FEATURES"] = spec.has_cues
        if spec.kind == "relational_average":
            theirs["RELATIONAL_SOURCE"] = "embeddings"
    if spec.kind == "cnn":
        theirs |= {"CNN_HEADLINE_LENGTH": spec.statement_length, "CNN_BODY_LENGTH": spec.evidence_length}
    elif spec.kind == "transformer":
        theirs["TRANSFORMER_LENGTH"] = spec.evidence_length
    fields = StanceSettings.model_fields
    return {name: value for name, value in theirs.items() if getattr(stance, name) == fields[name].default}

"""A setting that the user gave takes effect, or is refused.

`--set` and keywords speak of one command, so they are held to that. A settings file serves many commands,
and is refused only for what it says of the model being trained.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from zoo.errors import UserError, suggestion
from zoo.progress import log
from zoo.settings.conditions import conditions
from zoo.settings.loading import FIELDS, SAMPLE_SIZES, SECTIONS, Settings, program_settings
from zoo.settings.parsing import Given
from zoo.settings.schedule import schedule_names, schedule_of
from zoo.settings.verify import NOT_FOR_RETRIEVAL

PLACES = {"FAMILY", "DATA_DIR", "SAVE_FOLDER", "MODEL_NAME"}
"""They say where things are, and any command takes them."""
TAGGING = {"LOREM_DECODING", "LOREM_LEAST_CONFIDENCE", "LOREM_RELATION_ODDS", "LOREM_ENTITY_MODEL"}
CHECKING = {*SECTIONS["verify"].model_fields, "CHECKPOINT_LABELS"}
TRAINING_CLAIM_MODELS = {*SECTIONS["fever"].model_fields, *SECTIONS["common"].model_fields}
TESTING = {
    "stance": {
        *("TEST_DATASET", "USE_FEVER_SENT", "FEVER_DEV", "FEVER_WIKI", "SNLI_TEST"),
        *("FNC_TEST_STANCES", "FNC_TEST_BODIES", "UNLABELED_CSV", "TEST_RESULTS_CSV", "LABEL_MAP"),
    },
    "nli": {"NLI_TEST_FILE", "NLI_SNLI_TEST", "NLI_MULTINLI_MATCHED", "NLI_MULTINLI_MISMATCHED", "LABEL_MAP"},
    "fever": CHECKING | TRAINING_CLAIM_MODELS,
    "lorem": {"LOREM_TEST"},
}
VERIFIER_TESTING = {
    "FEVER_CORPUS",
    "FEVER_CANDIDATES",
    "FEVER_VERIFIER_EVIDENCE",
    "FEVER_VERIFIER_RANKERS",
    "SEED",
}
# The var.py of 0.1.0 lists these, and asks for nothing by them.
_FORMER_DEFAULTS = (("FEVER_VERIFIER_EVIDENCE", "balanced"), ("USE_HIERARCHY", True), ("USE_FNC_DATA", True))
# In a file these describe the machine, or serve another command too.
_NOT_OF_ONE_RUN = re.compile(
    r"\w+_(TRAIN|TRAIN_STANCES|TRAIN_BODIES|DEV)|SNLI_VAL|EMBEDDING_PATH|(NLI|LOREM|LOREM_CONSISTENT)_VECTORS"
    r"|LOREM_VECTOR_(ENCODER|WIDTH)"
)


def refuse_unused(
    settings: Settings, used: Collection[str], trained_with: Mapping[str, Any] | None = None
) -> None:
    """For a command that reads only `used`. A model's own training settings may be repeated to it."""
    values, trained_with = settings.values(), trained_with or {}
    if settings.common.FAMILY == "fever":  # One run makes three models, and each records only its own stage.
        used = {*used, *TRAINING_CLAIM_MODELS}
    for name, entry in settings.given.items():
        if entry.source != "command" or name in PLACES or name in used:
            continue
        if name not in trained_with:
            raise _no_effect(name, entry, f"It is for {_purpose(name)}")
        if trained_with[name] != values[name]:
            raise _no_effect(name, entry, f"The model was trained with {name} = {trained_with[name]!r}")


def checker_settings(keywords: Mapping[str, Any], settings: Settings | None) -> Settings:
    """The settings of a checker that was given these arguments."""
    merged = program_settings(keywords, settings)
    refuse_unused(merged, CHECKING)
    return merged


def refuse_unused_in_training(settings: Settings) -> None:
    """What a shared `var.py` holds for other runs is left aside, with a notice."""
    family = settings.common.FAMILY
    own = {*SECTIONS["common"].model_fields, *_names_of(family)} - {"CHECKPOINT_LABELS"}
    if family == "fever" and settings.fever.trains_on_checker_passages:
        own |= SECTIONS["verify"].model_fields.keys() - NOT_FOR_RETRIEVAL
    unmet = [condition for condition in conditions(settings) if not condition.holds]
    left_aside = []
    _announce_schedule(settings)
    for name, entry in _deliberate(settings):
        if name not in own:
            hint = suggestion(f"{family}_{name}", [each for each in own if each.endswith(name)])
            reason = f"It is for {_purpose(name)}, and this trains a model of the {family} family.{hint}"
            is_mistake = entry.source == "recipe" and settings.given.get("FAMILY", entry).source == "recipe"
            if entry.source != "command" and name in CHECKING | TAGGING:
                continue
        elif need := next((each.need for each in unmet if name in each.names.split()), None):
            reason = f"It needs {need}"
            # The file may be right as it stands, and the command may have asked for something else.
            deciders = [settings.given.get(word) for word in re.findall(r"[A-Z][A-Z_]+", need)]
            is_overruled = any(each and each.source in ("command", "flag") for each in deciders)
            is_mistake = entry.source != "record" and not is_overruled and not _was_switched(settings)
        else:
            continue
        if entry.source == "command" or is_mistake:
            raise _no_effect(name, entry, reason)
        left_aside.append(name)
    if left_aside:
        log.warning("These settings of the file have no effect on this run: %s.", ", ".join(left_aside))


def without_effect(settings: Settings) -> set[str]:
    """The family's own settings that this training would not read, for want of their switch."""
    return {name for each in conditions(settings) if not each.holds for name in each.names.split()}


def _names_of(family: str) -> set[str]:
    return {*SECTIONS[family].model_fields, *schedule_names(family)}


def _announce_schedule(settings: Settings) -> None:
    """A plain EPOCHS in a file may have been written with another family in mind."""
    family = settings.common.FAMILY
    for plain, chosen in schedule_of(family, settings.given).items():
        entry = settings.given.get(plain)
        if entry is None or entry.value is None:
            continue
        line = f"{entry.at}{plain} = {entry.value!r}"
        own = f"FEVER_RANKER_{plain} and its like" if family == "fever" else f"{family.upper()}_{plain}"
        if chosen is None:
            log.warning("%s is for that file's FAMILY, %s. For this run, set %s.", line, entry.only_for, own)
        elif chosen == plain and entry.source == "shared":
            log.info("%s holds for this %s run. To keep it to that family, use %s.", line, family, own)


def _was_switched(settings: Settings) -> bool:
    """Whether the command chose other stance features than the file, which it does by their switches."""
    return any(name.startswith("USE_") and each.source == "command" for name, each in settings.given.items())


def _deliberate(settings: Settings) -> Iterator[tuple[str, Given]]:
    """The settings that ask for something. `var.py` lists every default, and those ask for nothing."""
    for name, entry in settings.given.items():
        value = settings.value(name)
        if entry.source == "flag" or (
            value == FIELDS[name].default and not (value and entry.source == "command")
        ):
            continue
        if entry.source == "command" or not (
            _NOT_OF_ONE_RUN.fullmatch(name) or (name, value) in (*SAMPLE_SIZES.items(), *_FORMER_DEFAULTS)
        ):
            yield name, entry


def _purpose(name: str) -> str:
    if name in CHECKING:
        return "a hub checkpoint that does not name its classes" if "LABELS" in name else "checking claims"
    if name == "LABEL_MAP":
        return "training or testing a classifier on a table of pairs"
    if name in TAGGING:
        return "running a relation tagger"
    families = " or ".join(family for family in TESTING if name in _names_of(family))
    activity = (
        "testing" if any(name in TESTING[family] for family in ("stance", "nli", "lorem")) else "training"
    )
    return f"{activity} {families} models" if families else "training"


def _no_effect(name: str, entry: Given, reason: str) -> UserError:
    ending = "" if reason.endswith((".", "?")) else "."
    return UserError(f"{entry.at}{name} would have no effect here. {reason}{ending}")

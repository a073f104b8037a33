"""`zoo.load` and `zoo.train`."""

from pathlib import Path
from typing import Any

from zoo.families.loading import open_for_use, open_model
from zoo.inference.predictor import Predictor
from zoo.progress import notices
from zoo.settings.fever import STAGES
from zoo.settings.loading import command_settings, program_settings


def load(name: str | Path | None = None, *, exact: bool = False, **settings: Any) -> Predictor:
    """A saved model, a preset or a hub checkpoint, ready to `predict`. Keywords override `./var.py`."""
    return open_for_use(name, program_settings(settings), exact)


def train(
    family: str | None = None,
    *,
    recipe: str | Path | None = None,
    sample: bool = False,
    overwrite: bool = False,
    exact: bool = False,
    verbose: bool = True,
    **settings: Any,
) -> Predictor:
    """Train a model into SAVE_FOLDER/MODEL_NAME, as `factzoo train` does, and give it as `load` would.

    After an interruption, the same call carries on. FEVER saves a model for each of FEVER_STAGES, and this
    gives the last: by default the verifier. The others load as MODEL_NAME_ranker and MODEL_NAME_hop_ranker.

    Args:
        family: "stance", "nli", "fever" or "lorem". None: FAMILY.
        recipe: A settings file, in place of `./var.py`.
        sample: Use the small bundled data in place of DATA_DIR.
        overwrite: Replace a model of that name.
        exact: The returned model runs a transformer in float32.
        verbose: Show progress on standard error. False leaves that to the `zoo` logger's handlers.
        **settings: Any settings of `var.py`. One that would have no effect is refused.

    Example:
        model = zoo.train("nli", NLI_MODEL="transformer", NLI_TRAIN_FILE="mine.csv")
    """
    # Imported here, so that `load` does not wait for the checker.
    from zoo.checker import training
    from zoo.families.fever.sets.retriever import stage_folder

    if recipe or sample:
        chosen = command_settings(recipe, sample=sample).overridden(settings, "")
    else:
        chosen = program_settings(settings)
    if family:
        chosen = chosen.replace(FAMILY=family)
    with notices(verbose):
        training.train(chosen, overwrite)
    folder = chosen.common.model_folder
    if chosen.common.FAMILY == "fever":
        folder = stage_folder(folder, max(chosen.fever.FEVER_STAGES, key=STAGES.index))
    return open_model(folder.absolute(), chosen, exact)

"""`factzoo train` and `factzoo prepare`."""

from typing import Annotated

from typer import Argument

from zoo.cli.options import Assignments, Overwrite, Sample, SettingsFile, gather_settings

FamilyName = Annotated[str | None, Argument(help="stance, nli, fever or lorem. Default: FAMILY.")]


def train(
    family: FamilyName = None,
    sample: Sample = False,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Train a model into SAVE_FOLDER/MODEL_NAME. After an interruption, the same command carries on."""
    settings = gather_settings(file, assignments, sample, FAMILY=family)
    from zoo.checker import training

    training.train(settings, overwrite)


def train_fever(
    sample: Sample = False,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Train the claim checker's rankers and verifier. After an interruption, the same command carries on."""
    train("fever", sample, overwrite, file, assignments)


def train_lorem(
    sample: Sample = False,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Train a relation tagger. After an interruption, the same command carries on."""
    train("lorem", sample, overwrite, file, assignments)


def prepare(
    family: FamilyName = None,
    sample: Sample = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Cache a family's features. Training does this too, if the cache is missing or stale."""
    settings = gather_settings(file, assignments, sample, FAMILY=family)
    from zoo.families import dispatch

    dispatch.prepare(settings)

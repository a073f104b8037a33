"""Training the claim checker's three models: which stages are still to do, and on which claims."""

import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

from zoo.data.answers import Answer
from zoo.data.claims import Claim
from zoo.data.splits import DataSplit
from zoo.errors import UserError
from zoo.families.fever.predict import open_ranker
from zoo.families.fever.sets.retriever import ranker_names, stage_folder
from zoo.families.fever.stages import RETRIEVAL_DETAIL, StageTraining, retrieval_values
from zoo.families.fever.training_data import FeverData
from zoo.inference.loading import find_model, find_starting_model
from zoo.progress import log
from zoo.retrieval import Index, open_corpus
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.manifest import MANIFEST
from zoo.saving.saved_model import SavedModel, is_saved_model, open_saved_model
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.settings.fever import STAGES, FeverSettings, Stage
from zoo.training.run import LOCATION_SETTINGS, OtherRun, checksums, start_run

# What is learnt does not depend on these, so long as the data's checksums are the same.
NOT_OF_A_MODEL = (*LOCATION_SETTINGS, "FEVER_CORPUS", "FEVER_TRAIN", "FEVER_TEST_SETS")

PassageTrainer = Callable[[StageTraining, DataSplit[Claim | Answer], Index | None], None]
"""Trains a verifier on the checker's passages. The checker imports this package, so it passes that in."""


def train(settings: Settings, overwrite: bool, train_on_passages: PassageTrainer) -> None:
    """Train each of FEVER_STAGES that is not saved yet. Faults in any stage's input show before the first."""
    stages, data = _stages_to_do(settings, overwrite), FeverData(settings)
    trainers = {stage: _trainer(stage, data, train_on_passages) for stage in stages}
    encoders = {stage: _encoder(settings, stage) for stage in stages}
    for stage in stages:
        own, folder = _stage_settings(settings, stage), _folder(settings, stage)
        with start_run(own, _data_files(own, stage), overwrite, folder, also=retrieval_values(own)) as run:
            trainers[stage](StageTraining(run, stage, encoders[stage]))
    saved = [stage for stage in STAGES if is_saved_model(_folder(settings, stage))]
    options = (shlex.quote(f"VERIFY_{stage.upper()}={_folder(settings, stage)}") for stage in saved)
    log.info(
        "To check claims with what was trained:\n  factzoo verify CLAIM --set %s", " --set ".join(options)
    )


def prepare(settings: Settings) -> None:
    """Index the corpus. The rest depends on the seed or on an earlier stage."""
    corpus = settings.common.data_path(settings.fever.FEVER_CORPUS, "fever")
    log.info("The index of %s is in %s.", corpus, open_corpus(corpus).folder)


def _trainer(
    stage: Stage, data: FeverData, train_on_passages: PassageTrainer
) -> Callable[[StageTraining], None]:
    """Reads and checks the stage's data now, and gives the function that trains on it."""
    if stage != "verifier":
        claims = data.claims(stage)
        return lambda training: training.train_ranker(data.gold, claims)
    if data.fever.FEVER_VERIFIER_PAIRS:
        pairs = data.pairs()
        return lambda training: training.train_verifier(pairs)
    for name in data.fever.FEVER_VERIFIER_RANKERS or ():
        open_ranker(name, data.settings)
    if data.fever.trains_on_checker_passages:
        labelled = data.labelled_rows()
        return lambda training: train_on_passages(training, *labelled)
    claims = data.claims(stage)
    return lambda training: training.train_verifier(training.verifier_pairs(data.gold, claims))


def _stages_to_do(settings: Settings, overwrite: bool) -> list[Stage]:
    """A stage that these settings and data have already made is kept, so `--overwrite` resumes too."""
    stages: list[Stage] = []
    for stage in (stage for stage in STAGES if stage in settings.fever.FEVER_STAGES):
        folder = _folder(settings, stage)
        if is_saved_model(folder):
            difference = _difference(_stage_settings(settings, stage), stage, stages)
            if not difference:
                log.info("%s is already trained with these settings and data, so it is kept.", folder)
                continue
            if not overwrite:
                raise OtherRun(
                    f"{folder} already holds a model, {difference}. Set another MODEL_NAME, leave {stage} "
                    "out of FEVER_STAGES, or add --overwrite."
                )
        stages.append(stage)
    return stages


def _difference(settings: Settings, stage: Stage, earlier: Sequence[Stage]) -> str | None:
    """Why the saved stage is not what training would make now. The `earlier` stages are about to be made."""
    try:
        manifest = open_saved_model(_folder(settings, stage)).manifest
    except UserError:
        return "which cannot be opened"
    recorded = manifest.settings | manifest.details.get(RETRIEVAL_DETAIL, {})
    for name, value in (settings.values("common", "fever") | retrieval_values(settings)).items():
        if name not in NOT_OF_A_MODEL and recorded.get(name) != value:
            return f"trained with {name} = {recorded.get(name)!r}"
    fever = settings.fever
    if stage == "verifier" and earlier and not (fever.FEVER_VERIFIER_PAIRS or fever.FEVER_VERIFIER_RANKERS):
        return "trained on the evidence of other rankers"
    if sorted(manifest.data.values()) != sorted(checksums(_data_files(settings, stage)).values()):
        return "trained on other data or from other weights" + " or with other rankers" * (
            stage == "verifier"
        )
    return None


def _stage_settings(settings: Settings, stage: Stage) -> Settings:
    """Without the other stages' own settings, so that changing those leaves this stage as it is."""
    others = tuple(f"FEVER_{other.upper()}_" for other in STAGES if other != stage)
    fields = FeverSettings.model_fields
    changes = {name: field.default for name, field in fields.items() if name.startswith(others)}
    return settings.replace(**changes, FAMILY="fever", FEVER_STAGES=(stage,))


def _data_files(settings: Settings, stage: Stage) -> list[Path]:
    """What a stage learns from. For the verifier that includes the trained rankers that find its evidence."""
    files = [_encoder(settings, stage).weights_file, *FeverData(settings).files(stage)]
    retrieves = stage == "verifier" and not settings.fever.FEVER_VERIFIER_PAIRS
    names = ranker_names(settings, settings.common.model_folder) if retrieves else []
    rankers = (find_model(name, settings) for name in names)
    return files + [ranker.folder / MANIFEST for ranker in rankers if isinstance(ranker, SavedModel)]


def _encoder(settings: Settings, stage: Stage) -> Checkpoint | SavedTransformer:
    own = settings.fever.FEVER_VERIFIER_ENCODER if stage == "verifier" else None
    return find_starting_model(own or settings.fever.FEVER_ENCODER, settings)


def _folder(settings: Settings, stage: Stage) -> Path:
    return stage_folder(settings.common.model_folder, stage)

"""Training the claim checker's three models: which stages are still to do, and on which claims."""

import shlex
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from zoo.data.claims import Claim, read_claims
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, read_labelled_pairs
from zoo.data.splits import Split
from zoo.errors import UserError
from zoo.families.fever.predict import open_ranker
from zoo.families.fever.sets.gold import Gold, gold_places
from zoo.families.fever.sets.retriever import ranker_names, stage_folder
from zoo.families.fever.sets.split import (
    crosses_pages,
    distinct,
    held_out_pages,
    pages_of,
    some_of,
    split,
)
from zoo.families.fever.stages import StageTraining, stage_setting
from zoo.inference.loading import find_model, find_starting_model
from zoo.progress import log
from zoo.retrieval import open_corpus
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.manifest import MANIFEST
from zoo.saving.saved_model import SavedModel, is_saved_model, open_saved_model
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.settings.fever import STAGES, FeverSettings, Stage
from zoo.training.run import PLACES, checksums, start_run

USABLE = {
    "ranker": (gold_places, "gold evidence"),
    "hop_ranker": (crosses_pages, "a gold group that spans two pages"),
    "verifier": (lambda claim: claim.label, "a label"),
}
# What is learnt does not depend on these, so long as the data's checksums are the same.
NOT_OF_A_MODEL = (*PLACES, "FEVER_CORPUS", "FEVER_TRAIN", "FEVER_TEST_SETS")


def train(settings: Settings, overwrite: bool = False) -> None:
    """Train each of FEVER_STAGES that is not saved yet. Faults in any stage's input show before the first."""
    stages, sources = _stages_to_do(settings, overwrite), _Sources(settings)
    from_file = settings.fever.FEVER_VERIFIER_PAIRS is not None
    pairs = sources.pairs() if from_file and "verifier" in stages else None
    claims = {stage: sources.claims(stage) for stage in stages if stage != "verifier" or not from_file}
    encoders = {stage: _encoder(settings, stage) for stage in stages}
    if "verifier" in claims:
        for name in settings.fever.FEVER_VERIFIER_RANKERS or ():
            open_ranker(name, settings)
    for stage in stages:
        own = _stage_settings(settings, stage)
        with start_run(own, _data_files(own, stage), overwrite, _folder(settings, stage)) as run:
            training = StageTraining(run, stage, encoders[stage])
            if stage == "verifier":
                training.train_verifier(pairs or training.verifier_pairs(sources.gold, claims[stage]))
            else:
                training.train_ranker(sources.gold, claims[stage])
    saved = [stage for stage in STAGES if is_saved_model(_folder(settings, stage))]
    options = (shlex.quote(f"VERIFY_{stage.upper()}={_folder(settings, stage)}") for stage in saved)
    log.info(
        "To check claims with what was trained:\n  factzoo verify CLAIM --set %s", " --set ".join(options)
    )


def prepare(settings: Settings) -> None:
    """Index the corpus. The rest depends on the seed or on an earlier stage."""
    corpus = settings.common.data_path(settings.fever.FEVER_CORPUS, "fever")
    log.info("The index of %s is in %s.", corpus, open_corpus(corpus).folder)


class _Sources:
    """The training data, read when a stage first asks for it."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.common, self.fever = settings, settings.common, settings.fever

    @cached_property
    def path(self) -> Path:
        return self.common.data_path(self.fever.FEVER_TRAIN, "fever")

    @cached_property
    def all_claims(self) -> list[Claim]:
        return distinct(read_claims(self.path))

    @cached_property
    def gold(self) -> Gold:
        corpus = self.common.data_path(self.fever.FEVER_CORPUS, "fever")
        gold = Gold(open_corpus(corpus))
        gold.require(self.all_claims, self.path, corpus)
        return gold

    @cached_property
    def held_out(self) -> set[str]:
        pages = held_out_pages(self.all_claims, self.fever.FEVER_VALIDATION_SHARE, self.common.SEED)
        if any(map(gold_places, self.all_claims)):
            return pages
        # Labels alone can train a verifier. What the claims are about then comes from the search.
        found = {page for claim in self.all_claims for page in pages_of(claim, self.gold.index)}
        return some_of(found, self.fever.FEVER_VALIDATION_SHARE, self.common.SEED)

    def claims(self, stage: Stage) -> Split[Claim]:
        is_usable, needed = USABLE[stage]
        usable = [claim for claim in self.all_claims if is_usable(claim)]
        sides = split(
            usable,
            lambda claim: not self.held_out.isdisjoint(pages_of(claim, self.gold.index)),
            stage_setting(self.settings, stage, "CLAIMS"),
            self.fever.FEVER_VALIDATION_CLAIMS,
            self.common.SEED,
        )
        if not all(sides):
            raise UserError(
                f"{self.path} has {len(usable)} claims with {needed}. The {stage} needs such claims about at "
                f"least two pages, to hold one out. Add some, or leave {stage} out of FEVER_STAGES."
            )
        return sides

    def pairs(self) -> Split[Pair]:
        """A file of pairs names no pages, so whole claims are held out, each with all its contexts."""
        path, seed = self.common.data_path(str(self.fever.FEVER_VERIFIER_PAIRS)), self.common.SEED
        pairs = read_labelled_pairs(path, NLI_LABELS)
        texts = list(dict.fromkeys(pair.statement for pair in pairs))
        held_out = some_of(set(texts), self.fever.FEVER_VALIDATION_SHARE, seed)
        limits = self.fever.FEVER_VERIFIER_CLAIMS, self.fever.FEVER_VALIDATION_CLAIMS
        if not held_out:
            raise UserError(f"{path} has only one claim. Training needs another to validate on.")
        sides = map(set, split(texts, held_out.__contains__, *limits, seed))
        return Split(*([pair for pair in pairs if pair.statement in side] for side in sides))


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
                raise UserError(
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
    for name, value in settings.values("common", "fever").items():
        if name not in NOT_OF_A_MODEL and manifest.settings.get(name) != value:
            return f"trained with {name} = {manifest.settings.get(name)!r}"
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
    common, fever = settings.common, settings.fever
    files = [_encoder(settings, stage).weights_file]
    if stage == "verifier" and fever.FEVER_VERIFIER_PAIRS is not None:
        return [*files, common.data_path(fever.FEVER_VERIFIER_PAIRS)]
    files += [common.data_path(name, "fever") for name in (fever.FEVER_TRAIN, fever.FEVER_CORPUS)]
    names = ranker_names(settings, common.model_folder) if stage == "verifier" else []
    rankers = (find_model(name, settings) for name in names)
    return files + [ranker.folder / MANIFEST for ranker in rankers if isinstance(ranker, SavedModel)]


def _encoder(settings: Settings, stage: Stage) -> Checkpoint | SavedTransformer:
    own = settings.fever.FEVER_VERIFIER_ENCODER if stage == "verifier" else None
    return find_starting_model(own or settings.fever.FEVER_ENCODER, settings)


def _folder(settings: Settings, stage: Stage) -> Path:
    return stage_folder(settings.common.model_folder, stage)

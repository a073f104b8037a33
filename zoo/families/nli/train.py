"""Training an NLI model."""

from pathlib import Path

from zoo.data.vectors import WordVectors, load_vectors
from zoo.errors import UserError, suggestion
from zoo.families.nli.corpora import NliData, read_training_data
from zoo.families.nli.predict import NETWORK, TRANSFORMER, WORDS
from zoo.families.nli.transfer import copy_weights, inherited_settings, source_model, trained_vectors
from zoo.families.nli.word_training import WordTraining
from zoo.inference.loading import find_starting_model
from zoo.saving.manifest import MANIFEST
from zoo.settings import Settings
from zoo.training.fine_tuning import FineTuning, Hyperparameters
from zoo.training.run import start_run

BATCH_SIZE = 32
FINE_TUNING_EPOCHS = 3
FINE_TUNING_RATE = 5e-5


def train(settings: Settings, overwrite: bool = False) -> None:
    check_model_type(settings.nli.NLI_MODEL)
    source = source_model(settings)
    if source:
        settings = inherited_settings(settings, source)
    data = read_training_data(settings)
    if settings.nli.NLI_MODEL == TRANSFORMER:
        _fine_tune(settings, data, overwrite)
        return
    start = source.saved.folder / MANIFEST if source else _vector_file(settings)
    files = data.files + ([start] if start else [])
    with start_run(settings, files, overwrite, free=("EPOCHS", "NLI_PATIENCE")) as run:
        vectors = trained_vectors(source) if source else read_vectors(settings)
        run.seed()
        training = WordTraining(settings, data, vectors, BATCH_SIZE)
        if source:
            copy_weights(source, training.model, data.labels, settings.common.LABEL_MAP)
        best = run.train(NETWORK, training.model, training.spec()).best
        with run.saving(WORDS, data.labels) as draft:
            training.save(draft)
            draft.metrics = _metrics(best)


def prepare(settings: Settings) -> None:
    """Check the data, and cache the word vectors or fetch the encoder. The rest takes only seconds."""
    check_model_type(settings.nli.NLI_MODEL)
    read_training_data(settings)
    if settings.nli.NLI_MODEL == TRANSFORMER:
        find_starting_model(settings.nli.NLI_ENCODER, settings)
    elif not source_model(settings):
        read_vectors(settings)


def check_model_type(name: str) -> None:
    from zoo.models.catalog import PAIR_MODELS

    known = [*PAIR_MODELS, TRANSFORMER]
    if name not in known:
        raise UserError(
            f"There is no NLI model type {name!r} (NLI_MODEL). The types are {', '.join(known)}."
            f"{suggestion(name, known)}"
        )


def read_vectors(settings: Settings) -> WordVectors | None:
    path = _vector_file(settings)
    return (
        load_vectors(path, settings.nli.NLI_VECTOR_LIMIT, settings.nli.NLI_EMBEDDING_SIZE) if path else None
    )


def _vector_file(settings: Settings) -> Path | None:
    name = settings.nli.NLI_VECTORS
    return settings.common.data_path(name) if name else None


def _fine_tune(settings: Settings, data: NliData, overwrite: bool) -> None:
    nli, common = settings.nli, settings.common
    hyperparameters = Hyperparameters(
        epochs=common.EPOCHS or FINE_TUNING_EPOCHS,
        batch_size=common.BATCH_SIZE or BATCH_SIZE,
        learning_rate=common.LEARNING_RATE or FINE_TUNING_RATE,
        max_length=nli.NLI_MAX_TOKENS,
        frozen_blocks=None if nli.NLI_TRAIN_EMBEDDINGS else 0,
        validate_every=nli.NLI_VALIDATE_EVERY,
    )
    encoder = find_starting_model(nli.NLI_ENCODER, settings)
    with start_run(settings, [*data.files, encoder.weights_file], overwrite) as run:
        tuning = FineTuning(run, NETWORK, encoder, data.labels, hyperparameters)
        try:
            for pair in data.pairs + data.validation:
                tuning.tokenizer.check(pair.statement)
        except UserError as error:
            raise UserError(f"{error} Or raise NLI_MAX_TOKENS.") from None
        best = tuning.train(
            data.pairs,
            data.targets,
            validate=lambda: data.figures(tuning.logits(data.validation)),
            monitor="accuracy",
            epoch_rows=data.epoch_rows,
        )
        with run.saving(TRANSFORMER, data.labels) as draft:
            tuning.save(draft)
            draft.metrics = _metrics(best)


def _metrics(best: dict[str, float]) -> dict[str, float]:
    return {f"dev {name}": value for name, value in best.items() if name.startswith("accuracy")}

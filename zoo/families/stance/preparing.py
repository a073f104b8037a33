"""From a plan and the data to each stage's rows and features."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from zoo.data.vectors import load_vectors
from zoo.errors import UserError
from zoo.families.stance.cache import cached_features
from zoo.families.stance.domains import Domain
from zoo.families.stance.features import VECTOR_KINDS, Features, Featurizer
from zoo.families.stance.plan import StagePlan, feature_spec
from zoo.families.stance.rows import Rows, relatedness_rows, stance_rows
from zoo.families.stance.sentence_encoder import SentenceEncoder
from zoo.families.stance.stages import RELATEDNESS, Stage
from zoo.files import checksum
from zoo.inference.loading import find_encoder, find_starting_model
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.text.terms import TermStatistics


@dataclass(frozen=True)
class StageData:
    """A stage's rows and features, ready to train on."""

    name: str
    rows: Rows
    featurizer: Featurizer
    features: Features
    start: Stage | None


def prepare_stages(settings: Settings, plan: StagePlan, domains: Sequence[Domain]) -> list[StageData]:
    """Every stage's rows and sources are checked before any features are made."""
    rows = {
        name: relatedness_rows(domains) if name == RELATEDNESS else stance_rows(domains, settings.stance)
        for name in plan.trained
    }
    unfitted = {name: _featurizer(settings, name, plan.starts.get(name)) for name in plan.trained}
    prepared = []
    for name, (featurizer, sources) in unfitted.items():
        start = plan.starts.get(name)
        made = cached_features(settings, rows[name], featurizer, start is None, sources)
        prepared.append(StageData(name, rows[name], *made, start))
    return prepared


def transformer_source(settings: Settings, start: Stage | None) -> Checkpoint | SavedTransformer:
    if start:
        return SavedTransformer(start.saved, start.name)
    return find_starting_model(settings.stance.TRANSFORMER_ENCODER, settings)


def _featurizer(settings: Settings, stage: str, start: Stage | None) -> tuple[Featurizer, object]:
    """A featurizer whose terms are yet to be fitted, and a fingerprint of the files that it draws on."""
    stance, spec, no_terms = settings.stance, feature_spec(settings, stage), TermStatistics([], 0, {})
    if spec.kind == "transformer":
        source = transformer_source(settings, start)
        if source.max_length < stance.TRANSFORMER_LENGTH:
            raise UserError(f"{source.name} reads {source.max_length} tokens. Lower TRANSFORMER_LENGTH.")
    if start:
        return dataclasses.replace(start.featurizer, spec=spec), start.saved.manifest.files
    if spec.kind in VECTOR_KINDS:
        path = settings.common.data_path(stance.EMBEDDING_PATH)
        vectors = load_vectors(path, stance.EMBEDDING_WORDS, stance.EMBEDDING_DIM)
        return Featurizer(spec, no_terms, vectors=vectors), [checksum(path), len(vectors.words)]
    if spec.kind == "transformer":
        return Featurizer(spec, no_terms, tokenizer_file=source.tokenizer_file), source.fingerprint
    if spec.kind == "similarity" and stance.RELATEDNESS_ENCODER:
        checkpoint = find_encoder(stance.RELATEDNESS_ENCODER, settings)
        encoder = SentenceEncoder.from_checkpoint(checkpoint)
        return Featurizer(spec, no_terms, encoder=encoder), checkpoint.fingerprint
    return Featurizer(spec, no_terms), None

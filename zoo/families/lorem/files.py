"""The input and output files of relation taggers."""

from pathlib import Path

from zoo.data.relations import entities_beside, is_tokenized, read_relations
from zoo.families.lorem.predict import RelationExtractor
from zoo.families.lorem.triple_files import write_triples
from zoo.inference.model_files import ModelFiles


def model_files(predictor: RelationExtractor, entities: Path | None = None) -> ModelFiles:
    """`entities` replaces the file of entities that stands beside a tokenised input."""

    def companions(path: Path) -> list[Path]:
        if entities:
            return [entities]
        return [entities_beside(path)] if is_tokenized(path) else []

    return ModelFiles(
        lambda path: read_relations(path, entities, predictor.lexicon), companions, {".txt": write_triples}
    )

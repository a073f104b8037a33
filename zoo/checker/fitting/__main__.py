"""Fit the bundled heads on `grounding/train` and FEVER's calibration claims.

python -m zoo.checker.fitting DATA_DIR [--cache FOLDER] [--output FOLDER] [--heads english|multilingual]
"""

import argparse
import functools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from zoo.checker.calibration import Calibration
from zoo.checker.cascade import core_alone
from zoo.checker.features import Features, features_of
from zoo.checker.fitting.corruptions import corrupted_examples
from zoo.checker.fitting.examples import ROWS, Example, fever_examples, grounding_examples, read_rows
from zoo.checker.fitting.lookalikes import lookalike_examples
from zoo.checker.fitting.multilingual import fit_multilingual, read_examples
from zoo.checker.fitting.output_cache import cache_outputs
from zoo.checker.fitting.records import record_examples
from zoo.checker.fitting.sections import scale_examples, section_examples
from zoo.checker.fitting.training import Row, fit_members, held_out, principal_components
from zoo.checker.fitting.tuning import tuned
from zoo.checker.head import FOLDER, WITH_LOGITS, WITH_STATES, Head
from zoo.checker.reading import NliReader, Readings
from zoo.checker.steps import Models, Steps
from zoo.data.batching import chunks
from zoo.data.labels import SUPPORTS
from zoo.documents.in_memory import TextDocument, text_pages
from zoo.progress import progress
from zoo.retrieval import Index, open_corpus
from zoo.retrieval.corpus import index_pages
from zoo.settings import load_settings

CORRUPTED_SETS = ("ragtruth", "wice", "summedits", "contractnli", "defacto", "expertqa", "factcg")
SECTIONED_SETS = ("ragtruth", "contractnli", "defacto", "expertqa")
CORRUPTIONS, LOOKALIKES, RECORD_CLAIMS, SECTION_CLAIMS, SCALE_CLAIMS = 1200, 900, 630, 540, 160
EXAMPLES_AT_A_TIME = 48


def example_sets(data: Path) -> dict[str, list[Example]]:
    sets = {name: list(grounding_examples(read_rows(data / "grounding/train", name))) for name in ROWS}
    sources = [each for name in CORRUPTED_SETS for each in sets[name]]
    return sets | {
        "corruptions": list(corrupted_examples(sources, CORRUPTIONS)),
        "lookalikes": list(lookalike_examples(LOOKALIKES)),
        "records": list(record_examples(RECORD_CLAIMS)),
        "sections": list(section_examples({name: sets[name] for name in SECTIONED_SETS}, SECTION_CLAIMS)),
        "scales": list(scale_examples(SCALE_CLAIMS)),
        "fever": fever_examples(data / "fever/calibration.jsonl"),
    }


def training_rows(data: Path, cache: Path | None) -> Iterator[Row]:
    """The examples that have evidence, as the checker's own steps read them with default settings."""
    settings = load_settings()
    models = Models.open(settings, exact=False)
    if cache:
        cache_outputs(models, cache)
    steps = Steps.default(settings, models, Head({}), Calibration(models=("", "")))
    reader = NliReader(models.verifier, with_states=True)
    steps = replace(steps, read=reader)

    @functools.lru_cache(EXAMPLES_AT_A_TIME)
    def open_index(documents: tuple[TextDocument, ...] | None) -> Index:
        if documents is None:
            return open_corpus(data / "fever/wiki-pages")
        return index_pages(page for each in documents for page in text_pages(each))

    for name, examples in example_sets(data).items():
        with progress(name, len(examples)) as advance:
            for chunk in chunks(examples, EXAMPLES_AT_A_TIME):
                read = steps.readings([(each.statement, open_index(each.documents)) for each in chunk])
                for example, readings in zip(chunk, read, strict=True):
                    if readings:
                        early = () if example.label == SUPPORTS else _early_features(readings, reader)
                        yield Row(name, example, readings.passage.found.words, features_of(readings), early)
                advance(len(chunk))


def _early_features(readings: Readings, reader: NliReader) -> tuple[Features, ...]:
    core = core_alone(readings.passage)
    return tuple(map(features_of, [readings.passage_alone(), *reader.passages_alone([core] if core else [])]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--cache", type=Path, help="Keeps the models' outputs, about 2 GB.")
    parser.add_argument("--output", type=Path, default=FOLDER)
    parser.add_argument("--heads", choices=("english", "multilingual"), help="Default: both.")
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)
    fitted: list[tuple[str, Head]] = []
    if arguments.heads != "multilingual":
        rows = list(training_rows(arguments.data_dir, arguments.cache))
        for name, projection in ((WITH_STATES, principal_components(rows)), (WITH_LOGITS, {})):
            head = fit_members(rows, projection)
            fitted.append((name, tuned(head, rows, held_out(head, rows))))
    if arguments.heads != "english":
        fitted += fit_multilingual(
            read_examples(arguments.data_dir, arguments.cache and arguments.cache / "multilingual")
        )
    for name, head in fitted:
        head.save(arguments.output / name)
        print(name, head.settings)


if __name__ == "__main__":
    main()

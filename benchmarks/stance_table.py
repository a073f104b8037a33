"""The stance results table: each kind of features on FNC-1 alone, with FEVER, and with FEVER and adaptation.

    python benchmarks/stance_table.py DATA_DIR

Each run leaves its model and its figures in --folder, and is not repeated, so the table can be made in parts.
"""

import argparse
import functools
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from tabulate import tabulate

from zoo.data.labels import STANCE_LABELS
from zoo.data.pairs import Pair
from zoo.families.stance.domains import Domain, read_domains, read_test_set
from zoo.families.stance.predict import load
from zoo.families.stance.stages import Stage, outputs
from zoo.families.stance.train import train
from zoo.metrics.classification import Confusion
from zoo.metrics.fnc import fnc_report
from zoo.saving.saved_model import is_saved_model, open_saved_model
from zoo.settings import Settings, load_settings
from zoo.text.similarity import TextPairs

RECIPES = Path(__file__).parent.parent / "recipes"
KINDS = {
    "tf": "TF",
    "relational": "Relational (TF)",
    "relational_embeddings": "Relational (embeddings)",
    "average": "Average embedding",
    "cnn": "CNN",
    "cnn_tf": "CNN + TF",
}
CONDITIONS = {"fnc": "FNC-1", "fever": "+ FEVER", "adapted": "+ FEVER, adapted"}
FIGURES = ("FNC score", "macro-F1", "F1 disagree", "probe")
# Every run has the same split, vocabulary and choice of checkpoints; a seed changes weights and draws.
SHARED = {
    "RAND0": 0,
    "RAND1": 0,
    "EXTRA_SAMPLES_PER_EPOCH": 1,
    "ONLY_VECT_FNC": True,
    "ONLY_FNC_VAL": True,
    "SAVE_EPOCH": 5,
}
PROBE_ROWS_A_LABEL = 500


def probe_rows(domains: Sequence[Domain]) -> tuple[list[Pair], np.ndarray]:
    """Held-out rows with the same count of each label in each domain, so that a label betrays no domain."""
    random, pairs, numbers = np.random.default_rng(0), [], []
    for label in ("agree", "disagree"):
        pools = [[pair for pair in domain.validation if pair.label == label] for domain in domains]
        count = min(PROBE_ROWS_A_LABEL, *map(len, pools))
        for number, pool in enumerate(pools):
            pairs += [pool[row] for row in random.choice(len(pool), count, replace=False)]
            numbers += [number] * count
    return pairs, np.array(numbers)


def probe(stage: Stage, domains: Sequence[Domain]) -> float:
    """How often a new linear classifier tells the domain from the shared layer, on articles new to it."""
    import keras

    from zoo.models.inference import forward

    pairs, numbers = probe_rows(domains)
    texts = TextPairs.of((pair.statement, pair.evidence) for pair in pairs)
    network = stage.saved.network(stage.name)
    # The label output keeps every input in use, as Keras requires.
    layers = keras.Model(
        network.input, {name: network.get_layer(name).output for name in ("shared", "label")}
    )
    states = outputs(
        forward(layers), stage.featurizer, stage.featurizer.extract(texts), np.arange(len(pairs))
    )
    classifier = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    folds = StratifiedGroupKFold(3, shuffle=True, random_state=0)
    return float(
        cross_val_score(classifier, states["shared"], numbers, groups=texts.evidence, cv=folds).mean()
    )


class Bench:
    def __init__(self, data_dir: str, folder: Path, assignments: Sequence[str]) -> None:
        self.folder, self.assignments = folder, assignments
        self.flags = {"DATA_DIR": data_dir, "SAVE_FOLDER": str(folder), **SHARED}

    def settings(self, recipe: str, **flags: object) -> Settings:
        return load_settings(RECIPES / f"fnc_{recipe}.py", self.assignments, self.flags | flags)

    @functools.cached_property
    def domains(self) -> list[Domain]:
        return read_domains(self.settings("tf", USE_FEVER_DATA=True))

    @functools.cached_property
    def test_set(self) -> list[Pair]:
        return read_test_set(self.settings("tf"), "FNC", use_sentences=False)

    @functools.cached_property
    def gate(self) -> Stage:
        """All rows of the table stand behind one first stage."""
        flags = {"MODEL_NAME": "relatedness", "USE_HIERARCHY": False, "COLLAPSE_RELATED_LABELS": True}
        return self.trained(self.settings("tf", **flags))

    @functools.cached_property
    def passed(self) -> np.ndarray:
        """Which test rows the first stage calls related."""
        return self.gate.run(self.test_set, read_all=False)[0].argmax(axis=1) == self.gate.labels.index(
            "related"
        )

    def trained(self, settings: Settings) -> Stage:
        if not is_saved_model(settings.common.model_folder):
            train(settings, False, self.domains[: len(settings.stance.domains)])
        return load(open_saved_model(settings.common.model_folder), exact=True).stage

    def stage(self, kind: str, condition: str, seed: int) -> Stage:
        flags: dict[str, object] = {
            "USE_FEVER_DATA": condition != "fnc",
            "USE_DOMAINS": condition == "adapted",
            "SEED": seed,
        }
        flags |= {
            "MODEL_NAME": f"{kind}-{condition}-{seed}",
            "USE_HIERARCHY": False,
            "USE_UNRELATED_LABEL": False,
        }
        return self.trained(self.settings(kind, **flags))

    def figures(self, kind: str, condition: str, seed: int) -> dict[str, float]:
        path = self.folder / f"{kind}-{condition}-{seed}.json"
        if not path.exists():
            stage = self.stage(kind, condition, seed)
            predicted = np.full(len(self.test_set), "unrelated", dtype=object)
            logits, _ = stage.run([self.test_set[row] for row in np.flatnonzero(self.passed)], read_all=False)
            predicted[self.passed] = np.array(stage.labels)[logits.argmax(axis=1)]
            confusion = Confusion.of([pair.label for pair in self.test_set], list(predicted), STANCE_LABELS)
            figures = fnc_report(confusion, path.stem).figures | {"probe": probe(stage, self.domains)}
            path.write_text(json.dumps(figures), encoding="utf-8")
        return json.loads(path.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data_dir")
    parser.add_argument("--folder", type=Path, default=Path("saved_models/stance_table"))
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2])
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    options = parser.parse_args()
    bench, rows = Bench(options.data_dir, options.folder, options.set), []
    for kind in options.kinds:
        for condition in options.conditions:
            runs = [bench.figures(kind, condition, seed) for seed in options.seeds]
            values = 100 * np.array([[run.get(name, 0) for name in FIGURES] for run in runs])
            spreads = values.std(axis=0, ddof=min(1, len(runs) - 1))
            cells = [
                f"{mean:.1f} ± {spread:.1f}"
                for mean, spread in zip(values.mean(axis=0), spreads, strict=True)
            ]
            rows.append([KINDS[kind], CONDITIONS[condition], *cells])
    print(tabulate(rows, ["Features", "Trained on", *FIGURES], tablefmt="github"))


if __name__ == "__main__":
    main()

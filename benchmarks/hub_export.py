"""Does `export --format hub` give the same logits in PyTorch? python benchmarks/hub_export.py [MODEL ...]

Each model is exported, then given raw text by transformers and by sentence-transformers' CrossEncoder.
Without a MODEL, it checks a small random classifier and ranker of every architecture, as training saves them.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from peers import peers_python

import zoo
from zoo.inference.loading import find_starting_model
from zoo.metrics.report import text_table
from zoo.models.inference import forward
from zoo.saving.checkpoint_layout import LAYOUTS
from zoo.settings import load_settings
from zoo.text.subwords import SubwordTokenizer, pad

TOLERANCE = 1e-4
# In the order that the network reads them.
PAIRS = [
    ("A dog runs in the north of the town.", "A dog sleeps."),
    (
        "The bridge over the river opened in 1932, and it is 503 m long. " * 3,
        "The mill was built by a woman.",
    ),
    ("Zoë's café, in Łódź, isn't open: 北京 said so.", "It is “open” on 3 May."),
    ("No", "Yes"),
]


def small_models(folder: Path) -> list[Path]:
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from tests.tiny import tiny_saved_model

    return [
        tiny_saved_model(folder / f"{architecture} {kind}", architecture, labels)
        for architecture in LAYOUTS
        for kind, labels in (("classifier", ("entailment", "neutral", "contradiction")), ("ranker", ()))
    ]


def our_logits(model: str | Path) -> np.ndarray:
    """Of the model itself, in float32."""
    source = find_starting_model(model, load_settings())
    tokenizer = SubwordTokenizer(source.tokenizer_file, source.max_length, statement_first=True)
    return np.asarray(forward(source.build())(pad(tokenizer.encode(PAIRS))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", metavar="MODEL", help="Saved models, presets or hub ids.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        models = arguments.models or small_models(Path(scratch))
        folders = [f"{scratch}/export-{number}" for number in range(len(models))]
        for model, folder in zip(models, folders, strict=True):
            zoo.export(model, folder, "hub")
        peer = [peers_python(), Path(__file__).with_name("hub_export_peer.py")]
        request = json.dumps({"folders": folders, "pairs": PAIRS})
        theirs = json.loads(
            subprocess.run(peer, input=request, stdout=subprocess.PIPE, text=True, check=True).stdout
        )
        errors = [
            np.abs(np.array(list(found.values())) - our_logits(model)).max(axis=(1, 2))
            for model, found in zip(models, theirs, strict=True)
        ]
    rows = [
        [Path(model).name, *(f"{each:.1e}" for each in own)]
        for model, own in zip(models, errors, strict=True)
    ]
    print(text_table(rows, ["Largest difference of a logit", *theirs[0]]))
    if not np.max(errors) < TOLERANCE:
        sys.exit(f"A difference is over {TOLERANCE}.")


if __name__ == "__main__":
    main()

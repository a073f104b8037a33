"""The largest difference from PyTorch, in Keras and on the compiled path: python benchmarks/parity.py

With no names it compares the tests' tiny checkpoints, and as many that transformers makes and saves.
A hub checkpoint without a head is compared by its hidden states.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from peers import peers_python
from tabulate import tabulate

from zoo.inference.engine.probes import PROBES
from zoo.inference.engine.scorer import open_scorer
from zoo.saving.checkpoint import Checkpoint, open_checkpoint
from zoo.text.subwords import EncodedPair, SubwordTokenizer, pad

sys.path.append(str(Path(__file__).parents[1]))
from tests import parity_cases

TOLERANCE = 1e-4


@dataclass(frozen=True)
class Case:
    folder: Path
    loader: str
    inputs: list[EncodedPair]
    remake_in: Path | None = None


class BareEncoder(Checkpoint):
    def build(self) -> Any:
        import keras

        from zoo.models.transformer import TransformerEncoder, transformer_inputs

        inputs, encoder = transformer_inputs(), TransformerEncoder(**self.encoder)
        self.load_encoder(encoder)
        return keras.Model(inputs, encoder(inputs))


def loader_for(checkpoint: Checkpoint) -> str:
    task = "ForSequenceClassification" if checkpoint.labels else "ForTokenClassification"
    return "AutoModel" + (task if checkpoint.labels or checkpoint.token_labels else "")


def tiny_cases(work: Path) -> dict[str, Case]:
    cases, inputs = {}, parity_cases.case_inputs()
    for name in parity_cases.CASES:
        folder, remade = parity_cases.write_case(work / name, name), work / f"{name}.remade"
        loader = loader_for(open_checkpoint(folder))
        cases[name] = Case(folder, loader, inputs, remade)
        cases[f"{name}, by transformers"] = Case(remade, loader, inputs)
    return cases


def hub_case(name: str) -> Case:
    """The last input is some 300 tokens long, which is beyond ModernBERT's sliding window."""
    checkpoint = open_checkpoint(name)
    tokenizer = SubwordTokenizer(checkpoint.tokenizer_file, checkpoint.max_length, statement_first=False)
    everything = " ".join(dict.fromkeys(evidence for _, evidence in PROBES))
    pairs = [*PROBES[::4], (PROBES[0][0], everything)]
    return Case(checkpoint.folder, loader_for(checkpoint), tokenizer.encode(pairs))


def in_pytorch(cases: dict[str, Case], work: Path, dtype: str) -> dict[str, list[np.ndarray]]:
    jobs: list[dict[str, Any]] = [
        vars(case) | {"output": work / f"{number}.npz", "dtype": dtype}
        for number, case in enumerate(cases.values())
    ]
    (work / "jobs.json").write_text(json.dumps(jobs, default=str))
    subprocess.run(
        [peers_python(), Path(__file__).with_name("parity_peer.py"), work / "jobs.json"], check=True
    )
    return {name: list(np.load(job["output"]).values()) for name, job in zip(cases, jobs, strict=True)}


def differences(case: Case, expected: list[np.ndarray], compiled: bool) -> list[float]:
    checkpoint = (BareEncoder if case.loader == "AutoModel" else Checkpoint)(str(case.folder), case.folder)
    model = checkpoint.build()
    found = [np.array(model(pad(case.inputs)))]
    if compiled:
        found.append(open_scorer(checkpoint, exact=True, statement_first=False).run(case.inputs))
    return [
        max(abs(ours[: len(theirs)] - theirs).max() for ours, theirs in zip(each, expected, strict=True))
        for each in found
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="Hub checkpoints or their folders.")
    parser.add_argument("--keras-only", action="store_true", help="Compile nothing.")
    parser.add_argument("--float64", action="store_true", help="Tells rounding from a fault. Keras only.")
    parser.add_argument("--record", action="store_true", help="Store the logits that the tests compare with.")
    arguments = parser.parse_args()
    if arguments.float64:
        import keras

        keras.config.set_floatx("float64")
        keras.config.set_dtype_policy("float64")
    compiled = not (arguments.keras_only or arguments.float64)
    with tempfile.TemporaryDirectory() as temporary:
        cases = {name: hub_case(name) for name in arguments.names} or tiny_cases(Path(temporary))
        expected = in_pytorch(cases, Path(temporary), "float64" if arguments.float64 else "float32")
        if arguments.record:
            recorded = {
                name: parity_cases.compared(expected[name], cases[name].inputs) for name in parity_cases.CASES
            }
            lines = (f' "{name}": {each.astype(float).round(6).tolist()}' for name, each in recorded.items())
            parity_cases.RECORDED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        found = {name: differences(case, expected[name], compiled) for name, case in cases.items()}
    rows = [[name, *map(float, own)] for name, own in found.items()]
    print(tabulate(rows, ("", "Keras", "compiled")[: len(rows[0])], floatfmt=".1e"))
    if not all(each < TOLERANCE for own in found.values() for each in own):
        sys.exit(f"Some differ by more than {TOLERANCE}.")


if __name__ == "__main__":
    main()

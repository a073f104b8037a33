"""A model's `README.md`: what it was built on, its data and scores, and how to use it and train it again."""

import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

import yaml

from zoo.saving.manifest import Manifest, Origin
from zoo.saving.provenance import MOST_FILES_OF_A_FOLDER, public_data, without_local_paths
from zoo.settings.loading import FIELDS
from zoo.version import VERSION

FOLDER = "FOLDER"
"""Stands for the model's folder where the card cannot know it, or must not give it away."""
_PURPOSES = {
    "stance": "A stance classifier: it says how an article stands to a headline.",
    "nli": "A natural language inference model: it says what a premise implies of a hypothesis.",
    "lorem": "A relation tagger: it marks the words of a sentence that relate two entities.",
    "ranker": "A sentence ranker: it scores how much a sentence has to say about a claim.",
    "hop_ranker": "A second-hop ranker: it scores a second sentence, given a claim and a first sentence.",
    "verifier": "A claim verifier: it says whether evidence supports or refutes a claim.",
}
_CARD_OF_0_1 = re.compile(
    r"# A FactZoo \w+ model\n\n- Networks: .*\n- Labels: .*\n- Data: .*\n(- .*: \S*\d\.\d{4}\n)*\n"
    r"Run it with `factzoo run --model FOLDER`\.\n"
    r"Train it again with `factzoo train --settings FOLDER/var\.py`\.\n"
    r"It inherits the licence terms and the biases of its data, and will do worse on other kinds of text\.\n"
)


def model_card(
    manifest: Manifest,
    name: str,
    usage: Sequence[str],
    train_again: Sequence[str],
    library: str = "factzoo",
) -> str:
    """`usage` and `train_again` are Markdown lines."""
    networks = ", ".join(f"{role} ({network.architecture})" for role, network in manifest.networks.items())
    sections = {
        "Use": usage,
        "Built on": [f"- {_origin(each)}" for each in manifest.origins],
        "Training data": list(_data(manifest)),
        "Scores on its validation data": _scores(manifest),
        "Train it again": train_again if can_train_again(manifest) else [],
        "Limits": [
            "It inherits the licence terms and the biases of its data and of what it was built on, and will "
            "do worse on other kinds of text."
        ],
    }
    lines = [
        f"---\n{yaml.safe_dump(_metadata(manifest, library), sort_keys=False)}---\n",
        f"# {code(name)}\n",
        f"{_PURPOSES.get(manifest.kind) or _PURPOSES.get(manifest.family, '')} Saved by FactZoo {VERSION}.\n",
        f"- Networks: {networks}",
        f"- Labels: {', '.join(map(code, manifest.labels)) or 'none; it gives a score'}",
    ]
    for heading, body in sections.items():
        if body:
            lines += [f"\n## {heading}\n", *body]
    return "\n".join(lines) + "\n"


def local_card(manifest: Manifest, target: Path) -> str:
    """For the folder that training writes. Its commands run where the training command did."""
    is_private = target.anchor or ".." in target.parts
    folder = FOLDER if is_private else target.as_posix()
    where = f"{FOLDER} is this folder." if is_private else "Change the path if this folder has moved."
    usage = [f"`factzoo run --model`, `zoo.load` and the other commands take {code(folder)}. {where}"]
    again = ["In the working folder of its training:", "", training_command(manifest, folder)]
    return model_card(manifest, target.name, usage, again)


def training_command(manifest: Manifest, folder: str, flags: Sequence[str] = ()) -> str:
    """A block of Markdown. The new model gets another name, so that this one stays."""
    base = manifest.settings.get("MODEL_NAME") or manifest.family
    changes = {"MODEL_NAME": f"{base}_again"}
    for origin in manifest.origins:
        if origin.revision:  # A hub id alone follows the main branch, which may have moved.
            named = (key for key, value in manifest.settings.items() if value == origin.name)
            changes |= {key: f"{origin.name}@{origin.revision}" for key in named if key.endswith("_ENCODER")}
    if manifest.kind == "verifier" and not manifest.settings.get("FEVER_VERIFIER_RANKERS"):
        # Its rankers were found by its MODEL_NAME, which changes.
        used, first, second = {each.name for each in manifest.origins}, f"{base}_ranker", f"{base}_hop_ranker"
        if used & {first, second} and not manifest.settings.get("FEVER_VERIFIER_PAIRS"):
            rankers = [first if first in used else "ranker", *[second] * (second in used)]
            changes["FEVER_VERIFIER_RANKERS"] = ",".join(rankers)
    # The checker's settings that chose a verifier's passages are not in its var.py.
    for key, value in without_local_paths(manifest.details.get("retrieval_settings", {}), Path()).items():
        if key in FIELDS and value != FIELDS[key].default:
            changes[key] = value
    assignments = (word for key, value in changes.items() for word in ("--set", f"{key}={value}"))
    command = shlex.join(["factzoo", "train", "--settings", f"{folder}/var.py", *flags, *assignments])
    return f"```sh\n{command}\n```"


def can_train_again(manifest: Manifest) -> bool:
    """Settings do not describe a model that its user's own `fit` trained."""
    return bool(manifest.data) and not manifest.details.get("trained_in_python")


def is_unedited_card_of_0_1(text: str) -> bool:
    """Those folders have no receipt to tell by."""
    return bool(_CARD_OF_0_1.fullmatch(text))


def code(text: str) -> str:
    """A user's text as a code span, in which Markdown and HTML mean nothing."""
    text = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _metadata(manifest: Manifest, library: str) -> dict[str, object]:
    """The front matter that the Hugging Face hub reads."""
    task = "token-classification" if manifest.family == "lorem" else "text-classification"
    metadata: dict[str, object] = {
        "library_name": library,
        "pipeline_tag": task if manifest.labels else "text-ranking",
        "tags": ["factzoo", manifest.family],
    }
    on_hub = [each.name for each in manifest.origins if each.revision]
    return metadata | ({"base_model": on_hub[0]} if on_hub else {})


def _origin(origin: Origin) -> str:
    if origin.revision:
        return f"[{origin.name}](https://huggingface.co/{origin.name}), revision `{origin.revision}`"
    kind = "a FactZoo model" if origin.trained_here else "a local checkpoint"
    return f"{code(origin.name)}, {kind} (SHA-256 `{origin.sha256[:12]}`)"


def _data(manifest: Manifest) -> Iterator[str]:
    of_models = {origin.sha256 for origin in manifest.origins}
    by_folder: dict[PurePosixPath, dict[str, str]] = {}
    for name, digest in public_data(manifest.data).items():
        if digest not in of_models:
            by_folder.setdefault(PurePosixPath(name).parent, {})[name] = digest
    for folder, files in by_folder.items():
        if len(files) > MOST_FILES_OF_A_FOLDER and folder.name:
            yield f"- {code(f'{folder}/')}, {len(files):,} files"
        else:
            yield from (f"- {code(name)} (SHA-256 `{digest[:12]}`)" for name, digest in files.items())


def _scores(manifest: Manifest) -> list[str]:
    if not manifest.metrics:
        return []
    scores = (f"- {code(name)}: {100 * value:.2f}%" for name, value in manifest.metrics.items())
    return ["These rows also chose the checkpoint, so expect a little less on others.", "", *scores]

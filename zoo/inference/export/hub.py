"""A transformer in the Hugging Face hub's layout, which transformers and sentence-transformers load."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from safetensors.numpy import save

from zoo.errors import UserError
from zoo.inference.export.folder import DESCRIPTION, export_folder
from zoo.inference.export.shared_copy import public_manifest, write_recipe
from zoo.progress import log
from zoo.saving.checkpoint import OWN_LABELS, Checkpoint
from zoo.saving.checkpoint_config import hub_config
from zoo.saving.checkpoint_files import CONFIG, TOKENIZER, TOKENIZER_CONFIG, WEIGHTS
from zoo.saving.checkpoint_layout import hub_weights
from zoo.saving.manifest import FORMAT_VERSION, Manifest, Network
from zoo.saving.model_card import model_card
from zoo.saving.provenance import origins_of
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import SavedTransformer
from zoo.text.subwords import SubwordTokenizer
from zoo.version import VERSION

# The two texts in the order that the network reads them, by the model's kind or else its family.
TEXT_ORDERS = {
    "nli": ("premise", "hypothesis"),
    "stance": ("article", "headline"),
    "verifier": ("evidence", "claim"),
    "ranker": ("claim", "sentence"),
    "hop_ranker": ("claim", "first sentence, then second sentence"),
}
LEFT_BEHIND = {
    "stance": "This is the transformer alone. FactZoo gives it only an article's key sentences, and in a "
    "two-stage model only the pairs that the first stage calls related.",
    "verifier": "This is the transformer alone, without the retrieval and calibration of `factzoo verify`.",
}
SPECIAL_TOKENS = {"pad": ("[PAD]", "<pad>"), "unk": ("[UNK]", "<unk>"), "mask": ("[MASK]", "<mask>")}


def export_saved(saved: SavedModel, folder: Path, overwrite: bool) -> dict[str, Any]:
    networks = saved.manifest.networks
    name = next((name for name, each in networks.items() if each.architecture == "transformer"), None)
    if name is None:
        kinds = ", ".join(dict.fromkeys(each.architecture for each in networks.values()))
        raise UserError(
            f"transformers has no class for this model ({kinds}): --format hub is for transformer "
            "classifiers and rankers. Use --format factzoo: that folder can go on the hub too, and zoo.load "
            "opens it there."
        )
    source = SavedTransformer(saved, name)
    manifest = saved.manifest.model_copy(update={"networks": {name: networks[name]}, "labels": source.labels})
    return _write(source, manifest, folder, overwrite)


def export_checkpoint(
    checkpoint: Checkpoint, labels: Sequence[str], folder: Path, overwrite: bool
) -> dict[str, Any]:
    """In float32, with `labels` as its classes' names. A ranker has none."""
    network = Network(architecture="transformer", config=checkpoint.classifier_config(checkpoint.outputs))
    manifest = Manifest(
        format_version=FORMAT_VERSION,
        family="nli" if labels else "fever",
        kind="transformer" if labels else "ranker",
        labels=tuple(labels),
        networks={"classifier" if labels else "ranker": network},
        origins=origins_of([checkpoint.weights_file]),
        seed=0,
        **{field: {} for field in ("details", "files", "settings", "data", "metrics")},
    )
    return _write(checkpoint, manifest, folder, overwrite)


def _write(
    source: Checkpoint | SavedTransformer, manifest: Manifest, folder: Path, overwrite: bool
) -> dict[str, Any]:
    role = manifest.kind if manifest.kind in TEXT_ORDERS else manifest.family
    ((_, network),) = manifest.networks.items()
    description = {
        "factzoo": VERSION,
        "format": "hub",
        "family": manifest.family,
        "labels": manifest.labels,
        "text_order": TEXT_ORDERS[role],
    }
    with export_folder(folder, overwrite) as draft:
        config = hub_config(network.config, manifest.labels or ["LABEL_0"], source.max_length)
        config = _write_tokenizer(draft, source, config) | config | {"dtype": "float32"}
        if manifest.labels:
            config[OWN_LABELS] = manifest.labels
        else:  # CrossEncoder would otherwise put a ranker's score through a sigmoid.
            config["sentence_transformers"] = {"activation_fn": "torch.nn.modules.linear.Identity"}
        _write_json(draft / CONFIG, config)
        (draft / WEIGHTS).write_bytes(save(hub_weights(source.build()), {"format": "pt"}))
        recipe = write_recipe(draft, manifest)
        card = model_card(
            public_manifest(manifest), folder.resolve().name, _usage(role), recipe, library="transformers"
        )
        (draft / "README.md").write_text(card, encoding="utf-8")
        _write_json(draft / DESCRIPTION, description)
    if role in LEFT_BEHIND:
        log.warning("%s --format factzoo keeps the whole model.", LEFT_BEHIND[role])
    return description


def _write_tokenizer(
    draft: Path, source: Checkpoint | SavedTransformer, config: Mapping[str, Any]
) -> dict[str, int]:
    """Give the ids that `config.json` needs."""
    tokenizer = SubwordTokenizer(source.tokenizer_file, source.max_length, statement_first=False).backend
    (draft / TOKENIZER).write_text(tokenizer.to_str(), encoding="utf-8")
    first, *_, last = tokenizer.encode("a").ids
    ids = {"cls": first, "sep": last, "bos": first, "eos": last}
    for role, spellings in SPECIAL_TOKENS.items():
        if known := [number for number in map(tokenizer.token_to_id, spellings) if number is not None]:
            ids[role] = known[0]
    # RoBERTa counts its positions from the padding's id. Elsewhere any id will do, as padding is masked.
    ids["pad"] = config.get("pad_token_id", ids.get("pad", last))
    segments = ["token_type_ids"] if source.encoder["num_segments"] > 1 else []
    settings = {
        # The generic class takes tokenizer.json as it is, where a named one would build its own.
        "tokenizer_class": "PreTrainedTokenizerFast",
        "model_max_length": source.max_length,
        "model_input_names": ["input_ids", *segments, "attention_mask"],
        "split_special_tokens": True,  # A "[SEP]" in a text stays text, as it did in training.
    }
    _write_json(
        draft / TOKENIZER_CONFIG,
        settings | {f"{role}_token": tokenizer.id_to_token(number) for role, number in ids.items()},
    )
    return {f"{role}_token_id": ids[role] for role in ("pad", "bos", "eos", "cls", "sep")}


def _usage(role: str) -> list[str]:
    first, second = TEXT_ORDERS[role]
    example = f"""```python
from sentence_transformers import CrossEncoder

model = CrossEncoder("OWNER/NAME")  # This repository on the hub, or this folder.
logits = model.predict([("{first}", "{second}")])
```

Keep the texts in that order. transformers loads it with `AutoModelForSequenceClassification`,
and FactZoo with `zoo.load`."""
    return [example, *(["", LEFT_BEHIND[role]] if role in LEFT_BEHIND else [])]


def _write_json(path: Path, content: Mapping[str, Any]) -> None:
    path.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")

"""PyTorch's side of parity.py, run in the peers' environment: python parity_peer.py JOBS.json"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import torch
import transformers


def made_afresh(model: transformers.PreTrainedModel, source: Path, folder: Path) -> None:
    """Another random model of the same config, as transformers saves it: in shards, and here in bfloat16."""
    fresh = type(model)(model.config)
    for name, weight in fresh.named_parameters():
        weight.normal_("norm" in name.lower() and name.endswith("weight"), 0.2)
    fresh.to(torch.bfloat16).save_pretrained(folder, max_shard_size="20KB")
    for path in source.glob("tokenizer*"):
        shutil.copy(path, folder)


def outputs(model: transformers.PreTrainedModel, token_ids: list[int], segment_ids: list[int]) -> np.ndarray:
    inputs = {"input_ids": torch.tensor([token_ids])}
    if model.config.model_type in ("bert", "electra"):
        inputs["token_type_ids"] = torch.tensor([segment_ids])
    return model(**inputs)[0][0].numpy()


def main() -> None:
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    transformers.logging.disable_progress_bar()
    for job in json.loads(Path(sys.argv[1]).read_bytes()):
        loader = getattr(transformers, job["loader"])
        model, found = loader.from_pretrained(
            job["folder"], dtype=getattr(torch, job["dtype"]), output_loading_info=True
        )
        assert not found["missing_keys"], (job["folder"], found)
        np.savez(job["output"], *(outputs(model, *pair) for pair in job["inputs"]))
        if job["remake_in"]:
            made_afresh(model, Path(job["folder"]), Path(job["remake_in"]))


if __name__ == "__main__":
    main()

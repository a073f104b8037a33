"""Finding a checkpoint's files: in a folder, in the hub's cache, or by downloading them."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from zoo.cache import cached_folder
from zoo.errors import UserError, is_full_disk
from zoo.files import fingerprint
from zoo.progress import log
from zoo.saving.checkpoint_config import encoder_config

CONFIG, WEIGHTS, SHARD_INDEX = "config.json", "model.safetensors", "model.safetensors.index.json"
TOKENIZER, TOKENIZER_CONFIG = "tokenizer.json", "tokenizer_config.json"
VOCABULARIES = (TOKENIZER, "vocab.txt", "vocab.json", "spm.model", "spiece.model", "sentencepiece.bpe.model")
TOKENIZER_FILES = (
    *VOCABULARIES,
    TOKENIZER_CONFIG,
    "merges.txt",
    "special_tokens_map.json",
    "added_tokens.json",
)
CONVERSION_BOT = "SFconvertbot"
SAMPLES, SAMPLE_BYTES = 64, 4096
_PART = r"\w[\w.-]*"
HUB_ID = re.compile(rf"(?P<repository>{_PART}(/{_PART})?)(@(?P<revision>{_PART}(/{_PART})*))?", re.ASCII)


class NotOnHub(UserError):
    """The hub has no such repository, revision or file, or hides it."""


def read_json(path: Path) -> dict[str, Any]:
    """The object in one of a checkpoint's JSON files."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, TypeError, ValueError, RecursionError) as error:
        raise UserError(f"Cannot read {path}: {error}. Save or download the checkpoint again.") from None


def weight_files(folder: Path) -> list[Path]:
    """The one file of weights, or else the shards that the index lists. They may not exist."""
    if (folder / WEIGHTS).is_file() or not (folder / SHARD_INDEX).is_file():
        return [folder / WEIGHTS]
    shards = read_json(folder / SHARD_INDEX).get("weight_map")
    names = sorted(set(map(str, shards.values()))) if isinstance(shards, dict) else []
    if not names or not all(re.fullmatch(rf"{_PART}\.safetensors", name) for name in names):
        raise UserError(
            f"{folder / SHARD_INDEX} does not list safetensors files beside it. Save or download it again."
        )
    return [folder / name for name in names]


def stamp(folder: Path, names: tuple[str, ...]) -> str:
    """A cache key that changes whenever one of these files does, without reading much of them."""
    files = [(folder / name).resolve() for name in names if (folder / name).is_file()]
    return fingerprint([_file_stamp(path) for path in files])


def _file_stamp(path: Path) -> list[Any]:
    """On Windows st_ctime is when the file was made, and a copy may keep st_mtime. Hence the samples."""
    status, samples = path.stat(), hashlib.sha256()
    with path.open("rb", buffering=0) as stream:
        for part in range(1, SAMPLES + 1):
            stream.seek(max(0, status.st_size * part // SAMPLES - SAMPLE_BYTES))
            samples.update(stream.read(SAMPLE_BYTES))
    return [path, status.st_size, status.st_ctime_ns, status.st_mtime_ns, samples.hexdigest()]


def locate(name: str, revision: str | None = None) -> Path:
    """The folder with all of a checkpoint's files. The network is used only if some are not on disk."""
    folder = Path(name).expanduser()
    if not (name and folder.is_dir()):
        hub_id = HUB_ID.fullmatch(name)
        if folder.exists() or not hub_id:
            raise UserError(f"{name} is neither a model folder nor a hub id such as owner/model.")
        repository, revision = hub_id["repository"], hub_id["revision"] or revision
        folder = in_hub_cache(repository, revision) or _download(repository, revision)
    if lacking := _lacking(folder):
        raise UserError(f"{name} has no {lacking}.")
    return folder


def _lacking(folder: Path) -> str | None:
    if not (folder / CONFIG).is_file():
        return f"{CONFIG}, so it is not a checkpoint"
    missing = [path.name for path in weight_files(folder) if not path.is_file()]
    if missing == [WEIGHTS]:
        return f"{WEIGHTS}. Other weight formats can run code when they load: convert them to safetensors"
    if missing:
        return f"{missing[0]}, which {SHARD_INDEX} lists. Save or download the checkpoint again"
    if not any((folder / name).is_file() for name in VOCABULARIES):
        return f"{TOKENIZER}. Save the tokenizer beside the weights"
    return None


def _complete_weights(folder: Path) -> list[Path]:
    return [] if _lacking(folder) else weight_files(folder)


def in_hub_cache(
    name: str, revision: str | None, files_if_complete: Callable[[Path], list[Path]] = _complete_weights
) -> Path | None:
    """A complete snapshot of that revision. With none asked for: main's, or else the latest fetched."""
    # The cache's layout is documented, and reading it here saves importing the client's network code.
    from huggingface_hub.constants import HF_HUB_CACHE

    repository = Path(HF_HUB_CACHE) / f"models--{name.replace('/', '--')}"
    reference = repository / "refs" / (revision or "main")
    commit = reference.read_text().strip() if reference.is_file() else revision
    complete = [folder for folder in repository.glob("snapshots/*") if files_if_complete(folder)]
    asked = next((folder for folder in complete if commit and folder.name.startswith(commit)), None)
    if asked or revision:
        return asked
    return max(complete, key=lambda folder: files_if_complete(folder)[-1].lstat().st_mtime, default=None)


def _download(repository: str, revision: str | None) -> Path:
    from huggingface_hub import hf_hub_download

    with hub_errors(repository, revision) as name:
        # The config comes first so that nothing large is fetched in vain; the weights last, to mark the end.
        config = Path(hf_hub_download(repository, CONFIG, revision=revision))
        encoder_config(read_json(config), name)
        log.info("Downloading %s. This happens once.", repository)
        folder = _fetch(repository, config.parent.name)  # By its commit, as a branch may move.
        if not revision and not weight_files(folder)[0].is_file():
            converted = _safetensors_conversion(repository, folder.name)
            return _fetch(repository, converted) if converted else folder
        return folder


@contextmanager
def hub_errors(repository: str, revision: str | None) -> Iterator[str]:
    """Yield the model's full name, and turn the client's errors into messages."""
    from huggingface_hub import errors

    name = f"{repository}@{revision}" if revision else repository
    try:
        yield name
    except UserError:
        raise
    except Exception as error:  # The client lets its HTTP library's own errors through.
        if is_full_disk(error):
            raise
        refusal = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else error
        status = getattr(getattr(refusal, "response", None), "status_code", None)
        if isinstance(refusal, errors.GatedRepoError) or isinstance(error, errors.GatedRepoError):
            raise UserError(
                f"{repository} is gated. Accept its terms at https://huggingface.co/{repository}, then set "
                "HF_TOKEN to a token of that account, or run `hf auth login`."
            ) from None
        if status in (401, 403, 404) or isinstance(error, errors.HFValidationError):
            raise NotOnHub(
                f"There is no folder named {name}, and no such checkpoint on the Hugging Face hub. "
                "Check the spelling; a private model needs HF_TOKEN."
            ) from None
        reason = str(refusal or error).partition("\n")[0]
        other = in_hub_cache(repository, None)
        instead = f"name the revision that is, {repository}@{other.name}" if other else "give its folder"
        raise UserError(
            f"{name} is not on this machine and could not be downloaded ({reason}). "
            f"Check the network connection, or {instead}."
        ) from None


def _fetch(repository: str, commit: str) -> Path:
    from huggingface_hub import snapshot_download

    fetch = partial(snapshot_download, repository, revision=commit)
    fetch(allow_patterns=list(TOKENIZER_FILES))
    folder = Path(fetch(allow_patterns=[CONFIG, SHARD_INDEX, WEIGHTS]))
    if (shards := weight_files(folder)) != [folder / WEIGHTS]:
        fetch(allow_patterns=[path.name for path in shards])
    return folder


def _safetensors_conversion(repository: str, commit: str) -> str | None:
    """The commit in which the hub's own bot has converted that one's pickled weights, if there is one.

    Many owners never merge the bot's pull request. transformers loads from it too.
    """
    from huggingface_hub import HfApi, errors

    api = HfApi()
    try:
        for request in api.get_repo_discussions(
            repository, author=CONVERSION_BOT, discussion_type="pull_request", discussion_status="open"
        ):
            commits = api.list_repo_commits(repository, revision=request.git_reference)
            if request.author == CONVERSION_BOT and [each.commit_id for each in commits[1:2]] == [commit]:
                return commits[0].commit_id
    except errors.HfHubHTTPError as error:  # A mirror may serve files only.
        log.debug("%s", error)
    return None


def tokenizer_file(folder: Path) -> Path:
    """A tokenizer.json that cuts text as transformers would.

    The checkpoint's own file is not enough: transformers builds a named tokenizer class afresh from its
    vocabulary and settings. That takes seconds, so the result is kept.
    """
    settings = read_json(folder / TOKENIZER_CONFIG) if (folder / TOKENIZER_CONFIG).is_file() else {}
    is_generic = settings.get("tokenizer_class") in ("PreTrainedTokenizerFast", "TokenizersBackend")
    if is_generic and (folder / TOKENIZER).is_file():
        return folder / TOKENIZER

    def convert(draft: Path) -> None:
        from transformers import AutoTokenizer

        try:
            tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
        except Exception as error:  # A damaged file can raise anything, down to a bare Exception.
            reason = str(error).strip().partition("\n")[0]
            raise UserError(f"Cannot read the tokenizer in {folder}: {reason}") from None
        (draft / TOKENIZER).write_text(tokenizer.backend_tokenizer.to_str(), encoding="utf-8")

    return cached_folder("tokenizers", stamp(folder, (CONFIG, *TOKENIZER_FILES)), convert) / TOKENIZER

"""One vector file for every language, derived from a multilingual encoder.

The encoder is not run. Its table of subword embeddings already places a hundred languages in one space, and
reducing that to its principal components takes seconds.
"""

from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from zoo.cache import cached_folder
from zoo.data.word_table import CONTINUATION
from zoo.data.writers import check_output
from zoo.errors import UserError
from zoo.files import fingerprint, replacing_file
from zoo.inference.loading import find_encoder
from zoo.progress import log
from zoo.saving.checkpoint import Checkpoint
from zoo.settings import Settings

VECTOR_SUFFIXES = (".bin", ".vec", ".txt")
METHOD_VERSION = 1


def derive_into_file(output: Path, settings: Settings, overwrite: bool = False) -> None:
    """What `factzoo vectors` does, with LOREM_VECTOR_ENCODER and LOREM_VECTOR_WIDTH."""
    check_output(output, [], VECTOR_SUFFIXES)
    if output.exists() and not overwrite:
        raise UserError(f"{output} exists already. Choose another name, or add --overwrite.")
    checkpoint = find_encoder(settings.lorem.LOREM_VECTOR_ENCODER, settings)
    write_vectors(checkpoint, settings.lorem.LOREM_VECTOR_WIDTH, output)
    log.info("Wrote %s.", output)


def derived_vectors(checkpoint: Checkpoint, embedding_dim: int) -> Path:
    """The cache's copy of the file that `write_vectors` writes."""
    key = fingerprint(checkpoint.fingerprint, embedding_dim, METHOD_VERSION)
    name = "vectors.bin"
    return (
        cached_folder("derived", key, lambda draft: write_vectors(checkpoint, embedding_dim, draft / name))
        / name
    )


def write_vectors(checkpoint: Checkpoint, embedding_dim: int, path: Path) -> None:
    """In word2vec's binary format if the name ends in `.bin`, otherwise in fastText's text format."""
    if embedding_dim > checkpoint.embedding_dim:
        raise UserError(f"{checkpoint.name} is {checkpoint.embedding_dim} wide. Ask for that width or less.")
    from gensim.models import KeyedVectors

    log.info("Deriving word vectors from %s.", checkpoint.name)
    entries = _entries(Tokenizer.from_file(str(checkpoint.tokenizer_file)))
    vectors = KeyedVectors(embedding_dim)
    vectors.add_vectors(
        list(entries), _reduced(checkpoint.token_embeddings()[list(entries.values())], embedding_dim)
    )
    with replacing_file(path) as draft:
        vectors.save_word2vec_format(str(draft), binary=path.suffix.lower() == ".bin")


def _entries(tokenizer: Tokenizer) -> dict[str, int]:
    """Each piece's row, under its text: plain if it opens a word, otherwise after `##`."""
    if tokenizer.decoder is None:
        raise UserError("That checkpoint's tokenizer does not say how its pieces join. Choose another.")
    special = {row for row, token in tokenizer.get_added_tokens_decoder().items() if token.special}
    entries: dict[str, int] = {}
    for piece, row in sorted(tokenizer.get_vocab().items(), key=lambda item: item[1]):
        # Decoded after another piece, it shows whether a space comes first, whatever the tokenizer's marks.
        joined = tokenizer.decoder.decode(["a", piece])[1:]
        text = joined.removeprefix(" ")
        unwritable = text.split() != [text] or "\ufffd" in text or text.startswith(CONTINUATION)
        if row not in special and not unwritable:
            entries.setdefault(text if joined != text else CONTINUATION + text, row)
    return entries


def _reduced(table: np.ndarray, embedding_dim: int) -> np.ndarray:
    table = table.astype(np.float32, copy=False)
    table -= table.mean(axis=0)
    _, directions = np.linalg.eigh((table.T @ table).astype(np.float64))
    directions = directions[:, : -embedding_dim - 1 : -1]
    # An eigenvector's sign is arbitrary, and fixing it gives the same file on every machine.
    directions *= np.sign(directions[np.abs(directions).argmax(axis=0), np.arange(embedding_dim)])
    return table @ directions.astype(np.float32)

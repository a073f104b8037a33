"""`factzoo vectors`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from zoo.cli.options import Assignments, Overwrite, SettingsFile, read_settings
from zoo.errors import UserError


def vectors(
    output: Annotated[Path, Option(metavar="FILE", help="Write .bin (word2vec), or .vec or .txt (text).")],
    encoder: Annotated[
        str | None, Option(metavar="M", help="A hub id or a folder. Default: LOREM_VECTOR_ENCODER.")
    ] = None,
    width: Annotated[int | None, Option(metavar="N", help="Default: LOREM_VECTOR_WIDTH.")] = None,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Derive one file of word vectors for all languages from a multilingual encoder."""
    flags = {"LOREM_VECTOR_ENCODER": encoder, "LOREM_VECTOR_WIDTH": width}
    settings = read_settings(file, assignments, False, flags.keys(), **flags)
    from zoo.data.writers import check_output
    from zoo.families.lorem.vectors import VECTOR_SUFFIXES, write_vectors
    from zoo.inference.loading import find_encoder
    from zoo.progress import log

    check_output(output, [], VECTOR_SUFFIXES)
    if output.exists() and not overwrite:
        raise UserError(f"{output} exists already. Choose another name, or add --overwrite.")
    checkpoint = find_encoder(settings.lorem.LOREM_VECTOR_ENCODER, settings)
    write_vectors(checkpoint, settings.lorem.LOREM_VECTOR_WIDTH, output)
    log.info("Wrote %s.", output)

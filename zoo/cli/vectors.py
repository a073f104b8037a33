"""`factzoo vectors`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from zoo.cli.options import Assignments, Overwrite, SettingsFile, read_settings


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
    from zoo.families.lorem.vectors import derive_into_file

    derive_into_file(output, settings, overwrite)

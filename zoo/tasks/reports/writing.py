"""Choosing how verdicts are written, by the output's suffix."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import zoo
from zoo.data.text_files import read_text
from zoo.data.writers import RECORD_KINDS, Writer, write_records
from zoo.tasks.fever.checker import FactChecker
from zoo.tasks.reports.table import write_table

VERDICT_KINDS = (*RECORD_KINDS, ".html")


def verdict_writer(
    output: Path, checker: FactChecker, corpus: Sequence[Path], source: Path | None, is_prose: bool
) -> Writer:
    """`source` is the file that the claims came from, if any."""
    kind = output.suffix.lower()
    if kind != ".html":
        return write_table if kind in (".csv", ".tsv") else write_records
    from zoo.tasks.reports.page import write_page  # Its templates would slow every start.

    # Reports get passed on, so they name files and models without the folders that those are in.
    options = checker.settings.verify
    models = options.VERIFY_RANKER, options.VERIFY_HOP_RANKER, options.VERIFY_VERIFIER
    about = {"Checked": source.name} if source else {}
    about |= {
        "Against": ", ".join(path.resolve().name for path in corpus) or "The bundled sample pages",
        "Models": ", ".join(Path(name).name for name in models if name),
        "FactZoo": zoo.__version__,
    }
    return partial(
        write_page, index=checker.index, about=about, text=read_text(source) if source and is_prose else None
    )

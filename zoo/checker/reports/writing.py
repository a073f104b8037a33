"""Choosing how verdicts are written, by the output's suffix."""

import dataclasses
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from zoo.checker.fact_checker import FactChecker
from zoo.checker.inputs import Input
from zoo.checker.reports.table import write_table
from zoo.checker.statement import Split
from zoo.checker.verdict import Verdict
from zoo.data.writers import Record, Writer, write_records
from zoo.version import VERSION


def verdict_writer(output: Path, checker: FactChecker, corpus: Sequence[Path], given: Input) -> Writer:
    kind = output.suffix.lower()
    if kind != ".html":
        write = write_table if kind in (".csv", ".tsv") and given.kind != "answers" else write_records
        if given.kind == "text":
            return lambda path, records: write(path, _with_skipped(records, given.split))
        return write
    from zoo.checker.reports.page import CheckedText, write_page  # Its templates would slow every start.

    # Reports get passed on, so they name files and models without the folders that those are in.
    options = checker.settings.verify
    models = (
        options.VERIFY_EMBEDDER,
        options.VERIFY_RANKER,
        options.VERIFY_HOP_RANKER,
        options.VERIFY_VERIFIER,
    )
    about = {"Checked": given.path.name} if given.path else {}
    about |= {
        "Against": ", ".join(path.resolve().name for path in corpus) or "The bundled sample pages",
        "Models": ", ".join(Path(name).name for name in models if name),
        "FactZoo": VERSION,
    }
    text = (
        CheckedText(given.text, given.split.skipped, options.VERIFY_MIN_SCORE)
        if given.kind == "text"
        else None
    )
    return partial(write_page, index=checker.index, about=about, text=text)


def _with_skipped(records: Iterable[Record], split: Split) -> Iterator[Record]:
    """A row for each claim, with the stretches skipped since the claim before; the last has the rest too."""
    skipped = deque(map(dataclasses.asdict, split.skipped))
    if not split.statements:
        yield Verdict("", "", {}, (), score=1.0).to_record() | {
            "predicted_label": None,
            "skipped": list(skipped),
        }
    for number, record in enumerate(records, 1):
        own = []
        while skipped and (number == len(split.statements) or skipped[0]["start"] < record["start"]):
            own.append(skipped.popleft())
        yield record | {"skipped": own}

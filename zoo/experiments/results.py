"""Writing a test's scores and rows."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from zoo.data.pairs import body_files
from zoo.data.writers import RECORD_KINDS, Record, check_output, write_records
from zoo.files import writing_text
from zoo.metrics.report import Report, ScoredRow
from zoo.progress import log
from zoo.settings import Settings
from zoo.settings.common import name_and_weight
from zoo.templating import html_templates
from zoo.version import VERSION

KINDS = (".html", *RECORD_KINDS)
# A page shows this many characters of a text, and links to the whole of it, which it holds only once.
SHOWN_CHARACTERS = 300
WORST_ROWS, ROWS_IN_A_PART = 50, 200


def check_results_output(
    output: Path, settings: Settings, inputs: Iterable[Path | None] = (), kinds: Sequence[str] = KINDS
) -> None:
    """Refuse, before any work, an output that cannot be written or that would replace test data."""
    protected = [*inputs, *_data_files(settings), settings.common.DATA_DIR]
    check_output(output, protected, kinds)
    if kinds == KINDS and (metrics := _metrics_file(output)):
        check_output(metrics, protected)


def write_results(output: Path, reports: Sequence[Report], model: str) -> None:
    """A page or a JSON file holds everything. A table holds the rows, with NAME.metrics.json beside it."""
    metrics = _metrics_file(output)
    if metrics:
        rows = [(each.scored.name, row) for each in reports if each.scored for row in each.scored.rows]
        rows.sort(key=lambda named: (named[1].correct, -named[1].severity))
        records = [{"set": name} | row.to_record() for name, row in rows]
        blank = dict.fromkeys(
            column for record in records for column in record
        )  # Only some sets have genres.
        write_records(output, (blank | record for record in records))
        write_json(metrics, _summary(reports, model, with_rows=False))
    elif output.suffix.lower() == ".json":
        write_json(output, _summary(reports, model, with_rows=True))
    else:
        _write_page(output, reports, model)
    log.info("Wrote %s.", f"{output} and {metrics}" if metrics else output)


def write_json(path: Path, content: Record) -> None:
    with writing_text(path) as stream:
        json.dump(content, stream, indent=1)
        stream.write("\n")


def _metrics_file(output: Path) -> Path | None:
    return None if output.suffix.lower() in (".html", ".json") else output.with_suffix(".metrics.json")


def _data_files(settings: Settings) -> list[Path]:
    """The files that settings name, which need not be in DATA_DIR."""
    names = []
    for value in settings.values().values():
        names += [
            each for each in (value if isinstance(value, list | dict) else [value]) if isinstance(each, str)
        ]
    names += [name_and_weight(part)[0] for name in names for part in name.split(",")]
    files = [path for name in names if (path := settings.common.find_data(name)) and path.is_file()]
    return [*files, *(bodies for path in files for bodies in body_files(path))]


def _summary(reports: Sequence[Report], model: str, with_rows: bool) -> Record:
    sets = []
    for report in reports:
        if scored := report.scored:
            about = {"name": scored.name, "title": report.title, "size": len(scored.rows)}
            scores = {"metrics": report.figures, "confusion": scored.matrix()}
            sets.append(about | scores | ({"rows": report.rows} if with_rows else {}))
    return {"model": model, "factzoo": VERSION, "sets": sets}


def _write_page(output: Path, reports: Sequence[Report], model: str) -> None:

    long_texts: dict[str, int] = {}

    def anchor(text: str) -> int:
        return long_texts.setdefault(text, len(long_texts) + 1)

    templates = html_templates("zoo.experiments")
    page = templates.get_template("results.html").generate(
        model=model,
        version=VERSION,
        reports=reports,
        by_cell=_by_cell,
        footnote=_footnote,
        worst=WORST_ROWS,
        page=ROWS_IN_A_PART,
        shown=SHOWN_CHARACTERS,
        anchor=anchor,
        long_texts=long_texts,
    )
    with writing_text(output) as stream:
        stream.writelines(page)


def _by_cell(rows: Iterable[ScoredRow]) -> dict[tuple[str, str], list[ScoredRow]]:
    """The errors' cells first, and the fullest of those first."""
    cells: dict[tuple[str, str], list[ScoredRow]] = {}
    for row in rows:
        cells.setdefault(row.cell, []).append(row)
    return dict(sorted(cells.items(), key=lambda item: (item[1][0].correct, -len(item[1]))))


def _footnote(row: ScoredRow) -> str:
    parts = [f"id {row.id}"]
    for name, value in row.extra.items():
        if isinstance(value, dict):
            parts += (f"{label} {chance:.2f}" for label, chance in value.items())
        elif value not in (None, "", []):
            parts.append(f"{name.replace('_', ' ')}: {' '.join(value) if isinstance(value, list) else value}")
    return " · ".join(parts)

"""Pairs of a statement and its evidence, from any table."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from zoo.data.labels import NLI_LABELS, LabelMap, mapped_label, parse_label, refuse_two_numbers
from zoo.data.rows import Row
from zoo.data.tables import read_rows
from zoo.errors import UserError
from zoo.progress import log

STATEMENT = ("hypothesis", "sentence2", "headline", "claim", "query", "statement", "target", "topic")
EVIDENCE = (
    "premise",
    "sentence1",
    "articleBody",
    "article",
    "body",
    "context",
    "evidence",
    "passage",
    "sentence",
    "text",
    "tweet",
    "post",
)
BODY_ID = ("Body ID",)
LABEL = ("gold_label", "label", "stance")
ID = ("pairID", "cid", "id", "uid", "idx", "index")


@dataclass(frozen=True, slots=True)
class Pair:
    statement: str
    """What is judged: a hypothesis, a headline, a claim."""
    evidence: str
    """What it is judged by: a premise, an article, retrieved sentences."""
    label: str | None = None
    id: str | int | None = None
    genre: str = ""


def read_pairs(
    path: Path,
    labels: Sequence[str] | None = None,
    bodies: Path | None = None,
    label_map: LabelMap | None = None,
    standard: Sequence[str] | None = None,
) -> Iterator[Pair]:
    """Stream one pair for each row. Labels are read only if `labels` names them, and come in that spelling.

    With a model's own `labels`, `standard` gives those of its family, which say where the labels are.
    """
    unmapped: set[str] = set()
    for pair, row in pairs_with_rows(path, bodies):
        if labels:
            text = row.text(*label_column(standard or labels))
            if mapped_label(text, label_map) is None:
                unmapped.add(text)
            pair = dataclasses.replace(pair, label=parse_label(text, labels, row.where, label_map))
        yield pair
    if tuple(labels or ()) == NLI_LABELS:
        refuse_two_numbers(unmapped, path)


def pairs_with_rows(path: Path, bodies: Path | None = None) -> Iterator[tuple[Pair, Row]]:
    """Each row, and its pair without a label.

    A table in FNC-1's layout names its articles by id. They are in `bodies`, by default the file beside it.
    """
    articles: dict[str, str] | None = None
    for number, row in enumerate(read_rows(path, [STATEMENT, EVIDENCE + BODY_ID]), 1):
        if row.has(*EVIDENCE):
            evidence = row.text(*EVIDENCE)
        else:
            body_id = _body_id(row)
            if articles is None:
                bodies = bodies or _bodies_beside(path)
                articles = read_bodies(bodies)
            if body_id not in articles:
                raise UserError(f"{row.where}: Body ID {body_id!r} is not in {bodies}.")
            evidence = articles[body_id]
        pair = Pair(
            statement=row.text(*STATEMENT).strip(),
            evidence=evidence.strip(),
            id=row.identifier(ID, number),
            genre=row.text("genre").strip().casefold(),
        )
        yield pair, row


def read_label(row: Row, labels: Sequence[str]) -> str | None:
    return parse_label(row.text(*label_column(labels)), labels, row.where)


def label_column(labels: Sequence[str]) -> Sequence[str]:
    # A table of news may have a `label` too, which says whether the story is fake.
    return ("stance", *LABEL) if "agree" in labels else LABEL


def read_labelled_pairs(
    path: Path,
    labels: Sequence[str],
    bodies: Path | None = None,
    label_map: LabelMap | None = None,
    standard: Sequence[str] | None = None,
) -> list[Pair]:
    """The pairs of `read_pairs` that have a label."""
    return only_labelled(read_pairs(path, labels, bodies, label_map, standard), path)


def only_labelled(pairs: Iterable[Pair], path: Path) -> list[Pair]:
    """Leave out the rows that have no label, and say how many they were."""
    pairs = list(pairs)
    labelled = [pair for pair in pairs if pair.label is not None]
    if not labelled:
        raise UserError(f"{path} has no labelled rows. Labels go in a column called {' or '.join(LABEL)}.")
    if skipped := len(pairs) - len(labelled):
        log.warning("%s: skipped %d of %d rows, which have no label.", path, skipped, len(pairs))
    return labelled


def read_bodies(path: Path) -> dict[str, str]:
    """FNC-1's articles by id."""
    articles: dict[str, str] = {}
    for row in read_rows(path, [BODY_ID, EVIDENCE]):
        body_id, text = _body_id(row), row.text(*EVIDENCE)
        if articles.setdefault(body_id, text) != text:
            raise UserError(f"{row.where}: Body ID {body_id!r} comes twice, with different articles.")
    return articles


def _body_id(row: Row) -> str:
    return row.text(*BODY_ID).strip().removesuffix(".0")  # pandas writes a column with gaps as fractions.


def body_files(path: Path) -> list[Path]:
    """The files beside a table whose names say that they hold its articles."""
    prefix = f"{_name_start(path)}bodies"
    named = (other for other in path.parent.iterdir() if other.name.lower().startswith(prefix))
    return sorted(other for other in named if other.is_file())


def _name_start(path: Path) -> str:
    return path.name.lower().partition("stances")[0] if "stances" in path.name.lower() else ""


def _bodies_beside(path: Path) -> Path:
    start, found = _name_start(path), body_files(path)
    if len(found) != 1:
        raise UserError(
            f"{path} names its articles by Body ID, so it needs one file called {start}bodies.csv beside it, "
            "or an articleBody column."
        )
    return found[0]

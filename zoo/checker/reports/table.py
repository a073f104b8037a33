"""Verdicts as a table, with each cited sentence in a cell of its own."""

from collections.abc import Iterable
from pathlib import Path

from zoo.data.writers import Record, write_records
from zoo.metrics.fever import MOST_EVIDENCE


def write_table(path: Path, records: Iterable[Record]) -> None:
    write_records(path, map(_row, records))


def _row(record: Record) -> Record:
    row = {name: record[name] for name in ("id", "claim", "predicted_label", "probabilities", "disputed")}
    numbers = {(each["document"], each["line"]): at for at, each in enumerate(record["evidence"], 1)}
    for number in range(1, MOST_EVIDENCE + 1):
        row |= dict.fromkeys((f"evidence_{number}", f"source_{number}", f"role_{number}"), "")
    for number, each in enumerate(record["evidence"], 1):
        roles = [
            each["decisive"] and "decisive",
            each["stance"] and each["stance"].lower(),
            each["via"] and f"reached from evidence {numbers[tuple(each['via'])]}",
        ]
        row[f"evidence_{number}"], row[f"source_{number}"] = each["text"], each["location"]
        row[f"role_{number}"] = ", ".join(filter(None, roles))
    words = (
        record["claim"][start - record["start"] : end - record["start"]] for start, end in record["spans"]
    )
    row |= {
        "predicted_evidence": record["predicted_evidence"],
        "score": record["score"],
        "unsupported_words": " … ".join(words),
        "corrections": "; ".join(f"{each['claimed']} → {each['found']}" for each in record["corrections"]),
        "unread": " ".join(record["unread"]),
        "language": record["language"],
        "unchecked": record["unchecked"],
    }
    if "skipped" in record:
        row["skipped"] = "; ".join(f"({each['reason']}) {each['text']}" for each in record["skipped"])
    return row

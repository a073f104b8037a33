"""What a report adds to verdicts: the text around each citation, and what was checked, how and when."""

import datetime
from collections.abc import Sequence
from pathlib import Path

from zoo.data.writers import Record
from zoo.documents import Sentence
from zoo.retrieval import Index
from zoo.settings import Settings
from zoo.version import VERSION

CONTEXT_SENTENCES = 1
FILES_NAMED = 50
SAMPLE_NAME = "The bundled sample pages"


def with_context(record: Record, index: Index) -> Record:
    """A verdict's record in which each citation also has the text `before` and `after` it."""
    evidence = []
    for each in record["evidence"]:
        cited = Sentence(each["document"], each["line"], each["text"], each["title"], (), each["location"])
        around = index.context(cited, CONTEXT_SENTENCES)
        before = " ".join(sentence.text for sentence in around if sentence.line < cited.line)
        after = " ".join(sentence.text for sentence in around if sentence.line > cited.line)
        evidence.append(each | {"before": before, "after": after})
    return record | {"evidence": evidence}


def about_check(settings: Settings, against: str, files: Sequence[str]) -> dict[str, str]:
    """A report's heading. Reports get passed on, so it names models without the folders that they are in."""
    options = settings.verify
    models = (
        options.VERIFY_EMBEDDER,
        options.VERIFY_RANKER,
        options.VERIFY_HOP_RANKER,
        options.VERIFY_VERIFIER,
    )
    more = len(files) - FILES_NAMED
    about = {
        "Date": datetime.date.today().isoformat(),
        "Against": against,
        "Files": ", ".join(files[:FILES_NAMED]) + f" and {more:,} more" * (more > 0),
        "Models": ", ".join(Path(name).name for name in models if name),
        "FactZoo": VERSION,
    }
    return {name: value for name, value in about.items() if value}

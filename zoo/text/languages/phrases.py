"""The set phrases of phrases.yaml. All of them are folded."""

import functools
from pathlib import Path
from typing import Literal

from zoo.text.languages.words import UNSPACED, folded

Qualifier = Literal["", "hedge", "above", "below"]
QUALIFIERS: tuple[Qualifier, ...] = ("hedge", "above", "below")


@functools.cache
def phrases(language: str, kind: str) -> tuple[str, ...]:
    """Empty for a language that has none."""
    listed = _table().get(language, {}).get(kind)
    return tuple(folded(each.strip()) for each in listed.split(",")) if listed else ()


def qualifier_before(text: str, position: int, language: str) -> Qualifier:
    """What the words before a number in a folded text make of it."""
    before = text[max(0, position - 20) : position].rstrip()
    found = [
        (len(each), kind)
        for kind in QUALIFIERS
        for each in phrases(language, kind)
        if before.endswith(each) and (UNSPACED.match(each) or not before[: -len(each)][-1:].isalpha())
    ]
    return max(found)[1] if found else ""


@functools.cache
def _table() -> dict[str, dict[str, str]]:
    import yaml

    return yaml.load(Path(__file__).with_suffix(".yaml").read_text("utf-8"), yaml.BaseLoader)

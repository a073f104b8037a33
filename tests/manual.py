"""Finding the examples in a page of the manual, and comparing what they print with what the page shows."""

import doctest
import re
from dataclasses import dataclass
from pathlib import Path

_FENCE = re.compile(r"^```([^\n]*)\n(.*?)^```\s*", re.DOTALL | re.MULTILINE)
_OUTPUTS = ("output", "output pretrained")


@dataclass(frozen=True)
class Example:
    language: str
    code: str
    output: str | None = None
    """The `output` block right after it."""
    pretrained: bool = False
    """Whether only the real checkpoints print that."""


def examples(markdown):
    """A page's `sh` and `python` blocks, each with the output that the page shows for it."""
    found, end = [], None
    for fence in _FENCE.finditer(markdown):
        kind, body = fence.groups()
        if kind.startswith("output"):
            assert kind in _OUTPUTS, f"```{kind} is none of {_OUTPUTS}"
            assert fence.start() == end, f"This output does not come right after an example:\n{body}"
            assert body.replace("...", "").strip(), "An output of only ... would match anything."
            found[-1] = Example(found[-1].language, found[-1].code, body, kind.endswith("pretrained"))
        elif kind in ("sh", "python"):
            found.append(Example(kind, body))
            end = fence.end()
    return found


def python_examples(page):
    """The code of the Python examples on that page of the manual."""
    text = (Path(__file__).parents[1] / "docs" / page).read_text(encoding="utf-8")
    return [each.code for each in examples(text) if each.language == "python"]


def matches(shown, printed):
    """As in a doctest: `...` stands for any text, or none, and all white space is alike."""
    pattern = re.sub(r"\s*\.\.\.\s*", "...", shown)
    return doctest.OutputChecker().check_output(
        pattern, printed, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    )

"""What the words at the ends of lines say about whether the text runs on."""

import re

from zoo.documents.blocks import END
from zoo.documents.pdf.geometry import Span

CAPTION = re.compile(
    r"(?:Table|Fig(?:ure|\.)|Chart|Listing|Exhibit) [A-Z]?\d[\d.-]*(?:[.:]| [A-Z–—-]|$)", re.IGNORECASE
)
LABELLED = re.compile(r"[A-Z][^:.]{0,40}[:?] \S")
SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*")
UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")

_UNFINISHED = re.compile(
    r"(?:[,(=+×&]|[^\W_][-–/]|(?<!\S)(?:an?|[Tt]he|its|their|and|or|than|that|which|are|be|is|was|were|has|have"
    r"|shall|will|must|about|as|at|between|by|for|from|in|into|of|on|per|to|under|until|with|within))$"
)
_FIGURE = re.compile(r"[^\w\s]{0,3} ?\d[\d.,/:–-]*(?: ?[^\s\d]{1,3})?|(?:[$€£¥₹] ?)?[-–—]")
_NUMBER = r"(?:\d{1,2}|[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5})"
_ENUMERATOR = re.compile(rf"\({_NUMBER}\)|{_NUMBER}[.)]|\[\d{{1,3}}\]|\d{{1,2}}(?:\.\d{{1,2}})+\.")
# Any lone sign is a bullet, but for those that mean something before a word or a figure.
_BULLET = re.compile(r"""[^\w\s$€£¥₹§¶#%&@<>=≤≥≈~±×÷−/\\|(){}\[\]"'“”‘’«».,;:!?…©®™✗✘✕✖]|--|[-=]?>|»""")


def ends_sentence(text: str) -> bool:
    return bool(END.search(text[-8:]))


def is_unfinished(text: str) -> bool:
    """Whether it ends in mid-sentence: in a comma, a hyphen or a word such as `of`."""
    return bool(_UNFINISHED.search(text[-9:]))


def runs_on(before: str, text: str) -> bool:
    return is_unfinished(before) or (text[:1].islower() and not ends_sentence(before))


def is_figure(text: str) -> bool:
    return len(text) < 30 and bool(_FIGURE.fullmatch(text))


def is_bullet(text: str) -> bool:
    return bool(_BULLET.fullmatch(text))


def is_enumerator(text: str) -> bool:
    return bool(_ENUMERATOR.fullmatch(text))


def word_count(text: str) -> int:
    return text.count(" ") + 1 + (0 if text.isascii() else len(UNSPACED_SCRIPT.findall(text)) // 3)


def had_room(line: Span, following: Span, right: float) -> bool:
    """Whether the first word of the `following` line would have fitted on `line`, which may reach `right`."""
    word = following.words[0]
    width = word.size if UNSPACED_SCRIPT.match(word.text) else word.x1 - word.x0
    return line.x1 + 0.6 * line.size + width < right

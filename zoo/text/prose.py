"""The statements in a text, such as a language model's answer, each as a claim that stands alone."""

import re
from dataclasses import dataclass

from zoo.text.blocks import with_lead_ins
from zoo.text.markdown import read_markdown
from zoo.text.pronouns import Referents

_CITATION = re.compile(r" ?(?:\[\d+(?:[,–-] ?\d+)*\]|【[^【】]{1,40}】)")
_QUESTION = re.compile(r"[?？][!?)\]*]*$")
_QUOTED_QUESTION = re.compile(r"[\"“'‘][^\"“”]*[?？][\"”'’]")
_ADDRESS_ONLY = re.compile(r"(?:\w+: )?(?:https?://|www\.)\S+")


@dataclass(frozen=True)
class Statement:
    """A sentence as written (without markup), the line it starts on, and the claim to check for it."""

    text: str
    line: int
    claim: str


def statements(text: str) -> list[Statement]:
    """What Markdown or plain text asserts. Headings, questions and code assert nothing."""
    found = []
    referents = Referents()
    title, blocks = read_markdown(text)
    referents.start_section(title, is_title=True)
    pairs = list(with_lead_ins(blocks))
    for position, (block, lead_in) in enumerate(pairs):
        if block.kind == "heading":
            referents.start_section(block.text, is_title=block.level == 1)
        if block.kind in ("heading", "code"):
            continue
        # "Mars has two moons:" is checked as part of each item that completes it.
        is_completed = (
            block.kind == "paragraph" and position + 1 < len(pairs) and bool(pairs[position + 1][1])
        )
        sentences = block.sentences()
        for number, (line, sentence) in enumerate(sentences):
            claim = _CITATION.sub("", sentence).strip()
            if lead_in and not number:
                claim = f"{lead_in} {claim}"
            elif not _asserts(claim):
                continue
            claim = referents.resolve(claim)
            if not (is_completed and number == len(sentences) - 1):
                found.append(Statement(sentence, line, claim))
    return found


def _asserts(sentence: str) -> bool:
    if (
        _QUESTION.search(sentence)
        or _QUOTED_QUESTION.fullmatch(sentence)
        or _ADDRESS_ONLY.fullmatch(sentence)
    ):
        return False
    # "Sure!", "Sources:" and "Here are some facts:" say nothing that evidence could bear on.
    is_announcement = sentence.endswith(":") and re.match(r"(?:Here|Below)\b", sentence)
    return not is_announcement and (" " in sentence or (not sentence.isascii() and len(sentence) > 4))

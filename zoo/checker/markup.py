"""The layout of a text to check, as blocks that keep their offsets. A Markdown parser would lose those."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from zoo.checker.statement import Wording

Kind = Literal["paragraph", "item", "heading", "row", "header", "code"]

# A line this long that stops in mid-sentence was wrapped.
WRAPPED_LINE = 60
PROSE_FENCES = ("markdown", "md", "text", "txt", "plaintext", "plain")

_FENCE = re.compile(r"\s*(`{3,}|~{3,})\s*([\w+#-]*)\s*$")
_BULLET = re.compile(
    r"\s*(?:(?:[-*+–]|\(?\d{1,3}[.)]|\(?[a-z]\)|Step \d\d?[:.])\s+|[•◦▪●‣]\s*)(?:\[[ xX]\] )?"
)
_HEADING = re.compile(r"\s*#{1,6}\s+")
_QUOTE = re.compile(r"(?:\s*>(?=[\s>]))*")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_BOLD_LINE = re.compile(r"\s*(\*\*|__)[^*_.!?]+\1:?\s*")
_ENDS = re.compile(r"[.!?:。！？：।؟۔][\"'”’)\]*_]*$")
_CODE = re.compile(r"[{}=<>\\|]|\w[(\[_]|\w/\w+/|^\W|;$| --?[a-z]")
_SENTENCE = re.compile(r"[A-Z]\S*(?: \S+){2,}")
# Each has the words to keep as its group `kept`. Emphasis cannot open inside a word, so 2*3*4 stays.
_INLINE = [
    re.compile(pattern)
    for pattern in (
        r"!?\[(?P<kept>[^\[\]]{1,300})\]\((?:[^\s()]|\([^\s()]*\)){1,2000}\)",
        r"`(?P<kept>[^`]{1,300})`",
        r"(?<![\w*])\*\*(?=\S)(?P<kept>.{1,500}?)(?<=\S)\*\*",
        r"(?<![\w*])\*(?=[^\s*])(?P<kept>[^*]{1,500})(?<=\S)\*(?!\w)",
        r"(?<!\w)_{1,2}(?=[^\s_])(?P<kept>[^_]{1,500})(?<=\S)_{1,2}(?!\w)",
        r"</?(?:b|i|u|em|strong|mark|code|p|li|ul|ol|br ?/?)>(?P<kept>)",
    )
]


@dataclass(frozen=True)
class TextBlock:
    """Text that no sentence runs out of. Bullets, `#` and rules belong to no block."""

    kind: Kind
    start: int
    end: int
    indent: int = 0


def text_blocks(text: str, markdown: bool) -> list[TextBlock]:
    blocks: list[TextBlock] = []
    fence, is_code, is_open = "", False, False
    for match in re.finditer(r"([^\r\n]*)(?:\r\n?|\n|$)", text):
        start, line = match.start(), match[1].rstrip()
        end = start + len(line)
        mark = _FENCE.match(line) if markdown else None
        if mark and (not fence or (mark[1].startswith(fence) and not mark[2])):
            fence, is_code = ("", False) if fence else (mark[1], mark[2].lower() not in PROSE_FENCES)
            is_open = False
        elif not any(character.isalnum() for character in line):
            if markdown and is_open and _TABLE_RULE.fullmatch(line) and "|" in text[blocks[-1].start : start]:
                blocks[-1] = replace(blocks[-1], kind="header")
            else:
                is_open = False
        elif is_code:
            is_prose = _SENTENCE.fullmatch(line.strip()) and not _CODE.search(line.strip())
            blocks.append(TextBlock("paragraph" if is_prose else "code", start, end))
        else:
            block = _line_block(line, start, markdown)
            last = blocks[-1] if is_open else None
            if last and last.kind in ("header", "row") and "|" in line:
                blocks.append(TextBlock("row", start, end))
            elif last and block.kind == "paragraph" and _runs_on(text, last, block):
                blocks[-1] = replace(last, end=end)
            else:
                blocks.append(block)
            is_open = True
    return blocks


def without_markup(wording: Wording) -> Wording:
    """The words without emphasis, backticks and link addresses."""
    for pattern in _INLINE:
        wording = wording.without(span for match in pattern.finditer(wording.text) for span in _marks(match))
    return wording


def _marks(match: re.Match[str]) -> Iterator[tuple[int, int]]:
    yield match.start(), match.start("kept")
    yield match.end("kept"), match.end()


def _line_block(line: str, start: int, markdown: bool) -> TextBlock:
    end = start + len(line)
    quote = _QUOTE.match(line) if markdown else None
    position = quote.end() if quote else 0
    if markdown and (heading := _HEADING.match(line, position)):
        return TextBlock("heading", start + heading.end(), end)
    if bullet := _BULLET.match(line, position):
        return TextBlock("item", start + bullet.end(), end, len(line) - len(line.lstrip()))
    return TextBlock(
        "heading" if markdown and _BOLD_LINE.fullmatch(line) else "paragraph", start + position, end
    )


def _runs_on(text: str, block: TextBlock, following: TextBlock) -> bool:
    """Whether a line goes on with the sentence that the line before left open."""
    last_line = text[max(block.start, block.end - 2 * WRAPPED_LINE) : block.end].splitlines()[-1]
    line = text[following.start : following.end].lstrip()
    if block.kind == "heading" or _ENDS.search(last_line) or line.startswith("|"):
        return False
    is_open = re.search(r"(?:,|\b(?:an?|and|at|by|for|from|in|is|of|on|or|the|to|with))$", last_line)
    return bool(
        line[0].islower() or is_open or (block.kind == "paragraph" and len(last_line) >= WRAPPED_LINE)
    )

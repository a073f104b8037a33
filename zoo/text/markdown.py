"""The text of a Markdown file, as blocks, without its markup."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from zoo.text.blocks import Block, Line, numbered_lines, plain_blocks, reflow, table_blocks

_FRONT_MATTER = re.compile(r"---[ \t]*\n([\w-]+:.*?\n)---[ \t]*$", re.DOTALL | re.MULTILINE)
_FRONT_TITLE = re.compile(r"^title:[ \t]*(.*)$", re.MULTILINE)
_FOOTNOTE_MARK = re.compile(r"\[\^[\w-]+\]:?")
_TASK_BOX = re.compile(r"^\[[ xX]\] ")
_TYPED_BULLET = re.compile(r"^([ \t]*)[•◦▪●‣][ \t]*", re.MULTILINE)


def read_markdown(text: str) -> tuple[str, list[Block]]:
    """The title in the front matter, if there is one, and the blocks."""
    text = "\n".join(line for _, line in numbered_lines(text.removeprefix("\ufeff")))
    title = ""
    if front := _FRONT_MATTER.match(text):
        named = _FRONT_TITLE.search(front.group(1))
        title = named.group(1).strip().strip("\"'") if named else ""
        text = "\n" * front.group().count("\n") + text[front.end() :]
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return title, list(_blocks(parser.parse(_TYPED_BULLET.sub(r"\1- ", text))))


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    list_depth = 0
    rows: list[tuple[int, list[str]]] = []
    line = 1
    for position, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        if token.type in ("list_item_open", "list_item_close"):
            list_depth += token.nesting
        elif token.type == "tr_open":
            rows.append((line, []))
        elif token.type == "table_close":
            yield from table_blocks(rows, has_header=True)
            rows = []
        elif token.type in ("fence", "code_block"):
            code = enumerate(token.content.split("\n"), start=line + (token.type == "fence"))
            yield from (Block("code", block.lines) for block in plain_blocks(code))
        elif token.type == "html_block":
            from zoo.text.html import read_html

            for block in read_html(token.content)[1]:
                yield Block(block.kind, [(line + at - 1, text) for at, text in block.lines], block.level)
        elif token.type == "inline":
            lines, opener = _inline_lines(token, line), tokens[position - 1]
            if rows:
                rows[-1][1].append(" ".join(text for _, text in lines))
            elif opener.type == "heading_open":
                yield Block("heading", lines, int(opener.tag[1]))
            elif not list_depth and _is_bold_label(token):
                yield Block("heading", [(line, lines[0][1].rstrip(": "))], 6)
            else:
                yield from reflow(lines, "item" if list_depth else "paragraph")


def _inline_lines(token: Token, first_line: int) -> list[Line]:
    parts = []
    struck = 0
    for child in token.children or ():
        if child.type in ("softbreak", "hardbreak"):
            parts.append("\n")
        elif child.type in ("s_open", "s_close"):  # The author has taken these words back.
            struck += child.nesting
        elif child.type in ("text", "code_inline") and not struck:
            parts.append(child.content)
        elif child.type == "html_inline" and child.content.lower().startswith("<br"):
            parts.append(" ")
    text = _TASK_BOX.sub("", _FOOTNOTE_MARK.sub("", "".join(parts)))
    return list(enumerate(text.split("\n"), start=first_line))


def _is_bold_label(token: Token) -> bool:
    """Whether a paragraph is a few bold words that serve as a heading."""
    return bool(re.fullmatch(r"\*\*[^\s*.!?]+(?: [^\s*.!?]+){0,3}\*\*:?", token.content))

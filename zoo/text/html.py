"""The text of an HTML page, as blocks. Nothing that the page refers to is fetched."""

import warnings
from collections.abc import Iterator

from bs4 import BeautifulSoup, NavigableString, PageElement, Tag

from zoo.text.blocks import Block, Kind, Line, plain_blocks, table_blocks
from zoo.text.sentences import tidy

HEADINGS = {f"h{level}": level for level in range(1, 7)}
NOT_TEXT = {"button", "nav", "noscript", "script", "select", "style", "svg", "template", "title"}
INLINE = {
    *("a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "data", "dfn", "em", "font", "i", "img", "ins"),
    *("kbd", "label", "mark", "q", "samp", "small", "span", "strong", "sub", "sup", "time", "tt", "u", "var"),
    "wbr",
}
# Words that the author has taken back.
STRUCK = {"del", "s", "strike"}


def read_html(source: str | bytes) -> tuple[str, list[Block]]:
    """The page's `<title>`, and its blocks with the lines of the source on which they stand."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Beautiful Soup's advice to programmers, on XHTML for example.
        page = BeautifulSoup(source, "html.parser")
    title = tidy(page.title.get_text()) if page.title else ""
    return title, [block for block in _blocks(page) if block.text]


def _blocks(page: BeautifulSoup) -> Iterator[Block]:
    lines: list[Line] = []
    line = 1
    # A stack, not recursion: unclosed tags nest as deep as the page is long. None stands for a closing tag.
    stack: list[tuple[PageElement | None, Kind, int]] = [(page, "paragraph", 0)]
    while stack:
        node, kind, level = stack.pop()
        if type(node) is NavigableString:
            first, *others = node.split("\n")
            place, start = lines.pop() if lines else (line, "")
            lines.append((place, start + first))
            lines.extend(enumerate(others, start=line + 1))
            line += len(others)
            continue
        if node is not None and (not isinstance(node, Tag) or _is_hidden(node)):
            continue
        if node is None or (node.name not in INLINE and node.name != "br"):
            yield Block(kind, lines, level)
            lines = []
        if node is None:
            continue
        line = node.sourceline or line
        if node.name == "br":
            # One break may only wrap a line; after a full stop the splitter ends the sentence anyway.
            following = node.next_sibling.get_text().lstrip() if node.next_sibling else ""
            if kind != "heading" and not following[:1].islower():
                yield Block(kind, lines, level)
                lines = []
            lines.append((line, ""))
        elif node.name == "pre":
            code = plain_blocks(enumerate(node.get_text().split("\n"), start=line))
            yield from (Block("code", block.lines) for block in code)
        elif node.name == "table" and not node.find(["table", *HEADINGS]):  # Otherwise it lays out the page.
            yield from _table(node)
        else:
            if node.name in HEADINGS:
                kind, level = "heading", HEADINGS[node.name]
            elif node.name == "li":
                kind, level = "item", 0
            if node.name not in INLINE:
                stack.append((None, kind, level))
            stack.extend((child, kind, level) for child in reversed(node.contents))


def _is_hidden(tag: Tag) -> bool:
    is_footnote_mark = tag.name == "sup" and tag.get_text().startswith("[")
    return tag.name in NOT_TEXT | STRUCK or tag.has_attr("hidden") or is_footnote_mark


def _table(table: Tag) -> Iterator[Block]:
    if table.caption:
        yield Block("paragraph", [(table.caption.sourceline or 1, table.caption.get_text())])
    rows = [(row, _own(row, ["td", "th"], "tr")) for row in table.find_all("tr")]
    rows = [(row, cells) for row, cells in rows if cells]
    texts = [(row.sourceline or 1, [_cell_text(cell) for cell in cells]) for row, cells in rows]
    if rows and len(rows[0][1]) > 1 and all(cell.name == "th" for cell in rows[0][1]):
        yield from table_blocks(texts, has_header=True)
        return
    for (_, cells), (place, words) in zip(rows, texts, strict=True):
        labelled = len(cells) == 2 and cells[0].name == "th"
        yield from table_blocks([(place, [": ".join(words)] if labelled else words)], has_header=False)


def _own(parent: Tag, names: list[str], boundary: str) -> list[Tag]:
    """The descendants that are `parent`'s own: where closing tags are left out, later rows nest in it."""
    return [tag for tag in parent.find_all(names) if tag.find_parent(boundary) is parent]


def _cell_text(cell: Tag) -> str:
    strings = (text for text in cell.strings if text.find_parent(["td", "th"]) is cell)
    return tidy(" ".join(strings))

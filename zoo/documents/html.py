"""The text of an HTML page, as blocks. Nothing that the page refers to is fetched."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from zoo import limits
from zoo.documents.blocks import END, NARROWEST_MARGIN, SPEAKER, Block, Kind, Line, plain_blocks
from zoo.documents.cells import LINE_BREAK, Spanned
from zoo.documents.grids import table_blocks
from zoo.documents.html_tree import HEADINGS, Element, HtmlTree, Text
from zoo.documents.inline import subscript, superscript
from zoo.documents.typography import has_bold_header, joined_headings, paragraph
from zoo.text.sentences import tidy

LISTS = {"details", "dl", "ol", "ul"}
ITEMS = {"dt", "li", "summary"}
BOLD = {"b", "strong", "th"}
# A cell with more text than this, in a table without headers, is a column of the page.
LONGEST_CELL = 1_000
DEEPEST_LIST = 40

_PAGE_FURNITURE = re.compile(r"(?i)(?:page |- ?|[A-Z]-)?(?:\d{1,3}|[ivx]{1,4})(?: ?-)?|table of contents")
_FILE_NAME = re.compile(r"(?i)\S+\.\w{3,4}|untitled.*|document")
_MATH_SIGNS = {"msup": "^", "mfrac": "/"}
_PAGE_BREAK = Block("code", ())


class Html(NamedTuple):
    title: str
    blocks: list[Block]
    author: str
    generator: str


def read_html(source: str) -> Html:
    """What the page says of itself, and its blocks with the lines of the source on which they stand."""
    page = HtmlTree(source)
    title = tidy(page.title)
    return Html(
        "" if _FILE_NAME.fullmatch(title) else title,
        list(joined_headings(_across_pages(_blocks(page.root)))),
        tidy(page.meta.get("author") or page.meta.get("og:site_name", "")),
        page.meta.get("generator", ""),
    )


class _Run:
    """The text gathered since the last block ended."""

    def __init__(self) -> None:
        self.parts: list[Text] = []
        self.is_bold = True
        self.tail = ""

    def add(self, line: int, text: str, is_bold: bool = True) -> None:
        self.parts.append((line, text))
        self.tail = (self.tail + text)[-NARROWEST_MARGIN:]
        self.is_bold &= is_bold or not text.strip()

    def lines(self) -> list[Line]:
        lines: list[tuple[int, list[str]]] = []
        for line, text in self.parts:
            for offset, piece in enumerate(text.split("\n")):
                if offset or not lines:
                    lines.append((line + offset, []))
                lines[-1][1].append(piece)
        return [(line, text) for line, pieces in lines if (text := "".join(pieces)).strip()]

    def blocks(self, kind: Kind, level: int) -> Iterator[Block]:
        if lines := self.lines():
            yield paragraph(lines, self.is_bold) if kind == "paragraph" else Block(kind, lines, level)


def _blocks(root: Element) -> Iterator[Block]:
    run, broken = _Run(), False
    # A stack, not recursion: unclosed tags nest as deep as the page is long. None stands for an end tag.
    stack: list[tuple[Element | Text | None, Kind, int, bool]] = [(root, "paragraph", 0, False)]
    outer: list[tuple[Kind, int]] = [("paragraph", 0)]
    while stack:
        node, kind, level, is_bold = stack.pop()
        if isinstance(node, tuple):
            if broken and node[1].strip():
                broken = False
                if kind != "heading" and not _wraps(run.tail, node[1].strip()):
                    yield from run.blocks(kind, level)
                    run = _Run()
            run.add(*node, is_bold)
            continue
        if node is None or node.is_block:
            yield from run.blocks(*(outer.pop() if node is None else outer[-1]))
            run = _Run()
        if node is None:
            continue
        if "page" in node.styles:
            yield _PAGE_BREAK
        if node.name == "br":
            broken = True
            run.add(node.line, "\n")
        elif (shifted := _shifted(node, run.tail)) is not None:
            run.add(node.line, shifted)
        elif node.name == "pre":
            code = plain_blocks(enumerate(_text(node, "\n")[0].split("\n"), start=node.line))
            yield from (Block("code", block.lines) for block in code)
        elif node.name == "table" and (rows := _data_rows(node)):
            yield from _table(node, rows)
        else:
            kind, level = _kind_inside(node.name, kind, level)
            if node.is_block:
                outer.append((kind, level))
                stack.append((None, kind, level, is_bold))
            is_bold = _is_bold(node, is_bold) and not node.linked_characters
            stack.extend((child, kind, level, is_bold) for child in reversed(_children(node)))
    yield from run.blocks("paragraph", 0)


def _kind_inside(name: str, kind: Kind, level: int) -> tuple[Kind, int]:
    if name in HEADINGS:
        return "heading", int(name[1])
    if name in LISTS:  # All in it but its items belongs to the item before, as a <dd> does.
        return "item", min((level | 1) + 2, DEEPEST_LIST | 1) if kind == "item" else 3
    if name in ITEMS:
        return "item", level & ~1 if kind == "item" else 2
    return kind, level | (name == "dd" and kind == "item")


def _is_bold(node: Element, inherited: bool) -> bool:
    return "light" not in node.styles and (inherited or node.name in BOLD or "bold" in node.styles)


def _children(node: Element) -> list[Element | Text]:
    if node.name in _MATH_SIGNS:
        parts = [child for child in node.children if isinstance(child, Element)]
        return [*parts[:1], (node.line, _MATH_SIGNS[node.name]), *parts[1:]]
    return [(node.line, " "), *node.children, (node.line, " ")] if "cell" in node.styles else node.children


def _shifted(node: Element, before: str) -> str | None:
    """What a superscript or a subscript adds to its line. None for any other element."""
    if node.name not in ("sup", "sub") and node.styles.isdisjoint(("sup", "sub")) or node.characters > 40:
        return None
    if node.linked_characters:  # A link to a note.
        return ""
    shift = superscript if "sup" in {node.name, *node.styles} else subscript
    return shift(before, _text(node, shifts=False)[0])


def _text(element: Element, gap: str = LINE_BREAK, shifts: bool = True) -> tuple[str, bool]:
    """All the text inside an element, and whether all of it is bold."""
    run = _Run()
    stack = [(child, _is_bold(element, False)) for child in reversed(element.children)]
    while stack:
        node, is_bold = stack.pop()
        if isinstance(node, tuple):
            run.add(*node, is_bold)
        elif shifts and (shifted := _shifted(node, run.tail)) is not None:
            run.add(0, shifted)
        else:
            if node.is_block or node.name == "br":
                follows_item = node.name == "li" and run.tail.rstrip()[-1:].isalnum()
                run.add(0, ", " if follows_item else gap)
                stack += [((0, gap), True)] * (node.name not in ("br", "li"))
            stack.extend((child, _is_bold(node, is_bold)) for child in reversed(_children(node)))
    return "".join(text for _, text in run.parts), run.is_bold


def _wraps(before: str, following: str) -> bool:
    """Whether a line break falls inside a sentence."""
    if not following[:1].islower() or SPEAKER.match(following):
        return False
    return (
        len(before) >= NARROWEST_MARGIN
        and "\n" not in before.strip()
        or bool(re.search(r"[,.!?]\W?$", following[-2:]))
    )


def _across_pages(blocks: Iterator[Block]) -> list[Block]:
    """A filing keeps its printed pages. Their numbers go, and a sentence that they cut is mended."""
    kept: list[Block] = []
    turned = False
    for block in blocks:
        if block is _PAGE_BREAK:
            turned = True
            if kept and _PAGE_FURNITURE.fullmatch(kept[-1].text):
                kept.pop()
        elif block.text and not (turned and _PAGE_FURNITURE.fullmatch(block.text)):
            last = kept[-1] if turned and kept and len(kept[-1].lines) < 100 else None
            if (
                last
                and last.kind == block.kind == "paragraph"
                and block.text[0].islower()
                and not END.search(last.text)
            ):
                block = Block("paragraph", [*kept.pop().lines, *block.lines])
            kept.append(block)
            turned = False
    return kept


def _parts(element: Element, names: tuple[str, ...]) -> list[Element]:
    """The nearest elements with these names, through whatever wraps them."""
    found, stack = [], element.children[::-1]
    while stack:
        if isinstance(node := stack.pop(), Element):
            if node.name in names:
                found.append(node)
            elif node.name != "table":
                stack += node.children[::-1]
    return found


def _data_rows(table: Element) -> list[tuple[int, list[Element]]]:
    """The rows and their cells, or none if the table only lays out the page."""
    rows = [(row.line, _parts(row, ("td", "th"))) for row in _parts(table, ("tr",))]
    rows = [row for row in rows if row[1]] or [(table.line, _parts(table, ("td", "th")))]
    cells = [cell for _, row in rows for cell in row]
    if any(cell.name == "th" for cell in cells):
        return rows
    is_layout = (
        table.has_structure
        or table.attributes.get("role") == "presentation"
        or all(sum(cell.characters > 0 for cell in row) < 2 for _, row in rows)
        or any(cell.characters > LONGEST_CELL and len(_parts(cell, ("p", "div", "br"))) > 1 for cell in cells)
    )
    return [] if is_layout else rows


def _table(table: Element, rows: list[tuple[int, list[Element]]]) -> Iterator[Block]:
    above: dict[int, tuple[str, int]] = {}
    grid, bold = [], []
    for caption in _parts(table, ("caption",))[:1]:
        grid.append((caption.line, [_text(caption)[0]]))
    for line, cells in rows:
        texts = [_text(cell) if cell.characters else ("", True) for cell in cells]
        grid.append((line, _grid_row(cells, [text for text, _ in texts], above)))
        bold.append([is_bold for text, is_bold in texts[1:] if text])
    first = next((cells for _, cells in rows if len(cells) > 1), [])
    if any(head.characters for head in _parts(table, ("thead",))) or has_bold_header(bold):
        has_header: bool | None = True
    else:
        has_header = False if [cell.name for cell in first] == ["th", "td"] else None
    yield from table_blocks(grid, has_header)


def _grid_row(cells: list[Element], texts: list[str], above: dict[int, tuple[str, int]]) -> list[str]:
    """A text for each column. `above` holds the cells that reach down from earlier rows, and how far."""
    grid = {column: text for column, (text, _) in above.items()}
    for column, (text, reach) in list(above.items()):
        above[column] = text, reach - 1
        if reach == 1:
            del above[column]
    column = 0
    for cell, text in zip(cells, texts, strict=True):
        for offset in range(_span(cell, "colspan") if column < limits.TABLE_COLUMNS else 1):
            while column in grid:
                column += 1
            grid[column] = Spanned(text) if offset else text
            if (reach := _span(cell, "rowspan") - 1) and column < limits.TABLE_COLUMNS:
                above[column] = grid[column], reach
    return [grid.get(column, "") for column in range(max(grid, default=-1) + 1)]


def _span(cell: Element, name: str) -> int:
    value = (cell.attributes.get(name) or "").strip()
    return max(1, int(value)) if value.isdecimal() and len(value) < 4 else 1

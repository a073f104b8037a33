"""OpenDocument text, as LibreOffice shows it with its changes accepted."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from zoo import limits
from zoo.documents.archive import Archive, count, nearest, open_archive
from zoo.documents.blocks import Block
from zoo.documents.cells import LINE_BREAK, Spanned
from zoo.documents.grids import table_blocks
from zoo.documents.html import read_html
from zoo.documents.layout import file_page
from zoo.documents.records import Page
from zoo.documents.runs import ParagraphBuilder, boxed
from zoo.documents.typography import has_bold_header, joined_headings

LONGEST_STYLE_CHAIN = 20

_NOT_TEXT = (
    "annotation",
    "desc",
    "hidden-text",
    "number",
    "ruby-text",
    "table-of-content",
    "title",
    "tracked-changes",
)
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_SHAPES = ("text-box", "custom-shape", "rect")


def read_opendocument(path: Path, name: str) -> Page:
    with open_archive(path, "an OpenDocument text") as archive:
        reader = _OdtReader(archive)
        blocks = list(joined_headings(block for block in reader.blocks(reader.body) if block.text))
    unread = [f"{name} holds an embedded chart or sheet, which was not read."] * reader.has_objects
    return file_page(name, "", blocks, "", unread)


class _OdtReader:
    def __init__(self, archive: Archive) -> None:
        content = archive.xml("content.xml")
        if (body := content.find("body/text")) is None:
            raise ValueError("it has no text")
        self.body, self._archive, self.has_objects = body, archive, False
        parts = (archive.xml("styles.xml").findall("styles/style"), content.iter("style"))
        self._styles = {style.get("name", ""): style for part in parts for style in part}
        self._has_title = any(map(self._is_title, body.iter("p")))

    def _chain(self, element: Element) -> list[Element]:
        """The element's style, and those on which it is based."""
        chain: list[Element] = []
        name = element.get("style-name")
        while name in self._styles and len(chain) < LONGEST_STYLE_CHAIN:
            chain.append(self._styles[name])
            name = chain[-1].get("parent-style-name")
        return chain

    def _is_title(self, element: Element) -> bool:
        return any(style.get("name") == "Title" for style in self._chain(element)[:2])

    def blocks(self, container: Element, depth: int = 0) -> Iterator[Block]:
        """`depth` is the number of lists that are open."""
        goes_on = False
        for element in container:
            if element.tag in _NOT_TEXT or element.get("display") == "none":
                continue
            if element.tag == "table":
                yield from self._table(element)
            elif element.tag not in ("p", "h"):
                yield from self.blocks(element, depth + (element.tag == "list"))
            elif element.tag == "h" or self._is_title(element):
                level = count(element.get("outline-level"), element.tag == "h") + self._has_title
                yield from self._gather(element, {}, ParagraphBuilder()).blocks("heading", level)
            else:
                paragraph = self._gather(element, {}, ParagraphBuilder())
                yield from (
                    paragraph.blocks("item", 2 * depth + goes_on) if depth else paragraph.blocks("paragraph")
                )
                goes_on = True

    def _gather(
        self, element: Element, formatting: dict[str, str], into: ParagraphBuilder
    ) -> ParagraphBuilder:
        for style in reversed(self._chain(element)):
            for properties in style.iterfind("text-properties"):
                formatting = formatting | properties.attrib
        is_seen = (
            formatting.get("display") != "none"
            and formatting.get("text-line-through-style", "none") == "none"
        )
        is_bold, height = (
            formatting.get("font-weight") in ("bold", "700"),
            formatting.get("text-position", "0"),
        )
        shift = (
            "subscript"
            if height.startswith(("sub", "-"))
            else ""
            if height.startswith("0")
            else "superscript"
        )
        into.add((element.text or "").replace("\n", " ") * is_seen, is_bold, shift)
        for child in element:
            if child.tag in _CHARACTERS:
                into.add(_CHARACTERS[child.tag])
            elif child.tag == "note":
                into.add_note(" ".join(block.text for block in self.blocks(child)) * is_seen)
            elif child.tag in _SHAPES:
                into.floating += boxed(self.blocks(child))
            elif child.tag == "object":
                into.add(self._formula(child), is_bold=False)
            elif child.tag not in _NOT_TEXT and child.tag != "image":
                self._gather(child, formatting, into)
            into.add((child.tail or "").replace("\n", " ") * is_seen, is_bold, shift)
        return into

    def _formula(self, embedded: Element) -> str:
        content = self._archive.xml(f"{embedded.get('href', '').removeprefix('./').rstrip('/')}/content.xml")
        if content.tag != "math":
            self.has_objects = True
            return ""
        return " ".join(block.text for block in read_html(tostring(content, encoding="unicode")).blocks)

    def _table(self, table: Element) -> Iterator[Block]:
        rows = list(nearest(table, "table-row"))
        if all(len(row.findall("table-cell")) < 2 for row in rows):  # A frame around ordinary text.
            yield from (block for row in rows for block in self.blocks(row))
            return
        grid: list[list[str]] = []
        inside: list[Block] = []
        bold = []
        for row in rows:
            cells: list[str] = []
            weights, reach = [], 0
            for cell in row:
                paragraph = ParagraphBuilder()
                for element in nearest(cell, "p", "h", "table"):
                    if element.tag == "table":
                        inside += self._table(element)
                    else:
                        self._gather(element, {}, paragraph).add(LINE_BREAK)
                inside += paragraph.floating
                text = paragraph.cell_text()
                weights += [paragraph.is_bold] * bool(cells and text.strip())
                for _ in range(
                    min(count(cell.get("number-columns-repeated")), limits.TABLE_COLUMNS - len(cells))
                ):
                    if cell.tag == "table-cell":
                        reach = len(cells) + count(cell.get("number-columns-spanned"))
                        cells.append(text)
                    elif len(cells) < reach:
                        cells.append(Spanned(cells[-1]))
                    else:  # Covered by a cell above.
                        cells.append(grid[-1][len(cells)] if grid and len(cells) < len(grid[-1]) else "")
            grid.append(cells)
            bold.append(weights)
        is_marked = table.find("table-header-rows") is not None
        yield from table_blocks([(0, cells) for cells in grid], is_marked or has_bold_header(bold) or None)
        yield from inside

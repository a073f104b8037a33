"""Word files, as they print with their changes accepted."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from zoo.documents.archive import Archive, count, nearest, open_archive, value
from zoo.documents.blocks import Block, Kind
from zoo.documents.cells import LINE_BREAK, Spanned
from zoo.documents.drawings import equation, graphic_blocks, in_font
from zoo.documents.grids import table_blocks
from zoo.documents.layout import file_page
from zoo.documents.records import Page
from zoo.documents.runs import ParagraphBuilder, boxed
from zoo.documents.typography import has_bold_header, joined_headings

LONGEST_STYLE_CHAIN = 20

_OFF = ("0", "false", "off")
_UNSEEN = ("strike", "dstrike", "vanish")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_TEXT = ("del", "moveFrom", "Fallback", "pPr", "rPr", "rt", "sdtPr")


def read_word(path: Path, name: str) -> Page:
    with open_archive(path, "a Word file") as archive:
        reader = _WordReader(archive)
        blocks = list(joined_headings(block for block in reader.blocks(reader.body) if block.text))
    unread = [
        f"{name} holds {what}, which was not read. {advice}"
        for tag, what, advice in (
            ("altChunk", "imported text", "Open it in Word and save it again."),
            ("OLEObject", "an embedded sheet, equation or file", "Save that as a file of its own."),
        )
        if reader.body.find(f".//{tag}") is not None
    ]
    return file_page(name, "", blocks, "", unread)


def _properties(element: Element | None) -> dict[str, str]:
    """Formatting by name. A switch that is named without a value is on."""
    children = () if element is None else element
    return {
        each.tag: each.get("ascii", "") if each.tag == "rFonts" else each.get("val", "1") for each in children
    }


def _is_on(properties: dict[str, str], name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def _shift(formatting: dict[str, str], text: str) -> str:
    if formatting.get("vertAlign") in ("superscript", "subscript"):
        return formatting["vertAlign"]
    # Some programs move a few characters by a distance instead, which is in half points.
    height = re.match(r"-?\d+", formatting.get("position", "")) if len(text) < 5 else None
    return (
        ""
        if not height or abs(int(height.group())) < 3
        else "subscript"
        if "-" in height.group()
        else "superscript"
    )


class _WordReader:
    def __init__(self, archive: Archive) -> None:
        part = archive.links().get("officeDocument", "word/document.xml")
        if (body := archive.xml(part).find("body")) is None:
            raise ValueError("it has no body")
        self.body = body
        self._archive, self._links = archive, archive.links(part)
        self._styles = {style.get("styleId", ""): style for style in self._part("styles").iter("style")}
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in self._part(f"{kind}s")
        }
        self._inherited: dict[str, dict[str, str]] = {}
        self._has_title = any(
            self._style_name(each.get("val", "")) == "title" for each in body.iter("pStyle")
        )
        # For each open field, whether its instruction is being read. Only its result is shown.
        self._fields: list[bool] = []

    def _part(self, kind: str) -> Element:
        return self._archive.xml(self._links.get(kind, ""))

    def _style_name(self, style: str) -> str:
        return value(self._styles.get(style), "name", default=style).lower()

    def _chain(self, style: str) -> list[Element]:
        """A style, and those on which it is based."""
        chain: list[Element] = []
        while style in self._styles and len(chain) < LONGEST_STYLE_CHAIN:
            chain.append(self._styles[style])
            style = value(chain[-1], "basedOn", default="\0")
        return chain

    def _run_style(self, style: str) -> dict[str, str]:
        if style not in self._inherited:
            layers = (_properties(each.find("rPr")) for each in reversed(self._chain(style)))
            self._inherited[style] = {name: setting for layer in layers for name, setting in layer.items()}
        return self._inherited[style]

    def blocks(self, container: Element) -> Iterator[Block]:
        paragraph = ParagraphBuilder()
        for element in nearest(container, "p", "tbl"):
            if element.tag == "tbl":
                yield from paragraph.blocks("paragraph")
                yield from self._table(element)
            else:
                self._gather(element, paragraph)
                if any(element.find(f"pPr/rPr/{mark}") is not None for mark in ("del", "moveFrom")):
                    continue  # The break between two paragraphs was deleted.
                if not re.fullmatch(r"toc ?\d", self._style_name(value(element, "pPr/pStyle"))):
                    yield from paragraph.blocks(*self._kind(element))
            paragraph = ParagraphBuilder()
        yield from paragraph.blocks("paragraph")

    def _kind(self, paragraph: Element) -> tuple[Kind, int]:
        style = value(paragraph, "pPr/pStyle")
        name, layers = self._style_name(style), [paragraph, *self._chain(style)]

        def setting(path: str) -> str:
            return next(filter(None, (value(layer, f"pPr/{path}") for layer in layers)), "")

        if heading := re.fullmatch(r"title|heading ?(\d)", name):
            return "heading", int(heading[1] or 0) + self._has_title
        if (outline := count(setting("outlineLvl"), 9)) < 9 and len(
            "".join(paragraph.itertext()).split()
        ) < 20:
            return "heading", outline + 1 + self._has_title
        if name.startswith("list") or setting("numPr/numId") not in ("", "0"):
            # From the item's numbering, or from a style such as "List Bullet 2".
            return "item", 2 * max(count(setting("numPr/ilvl"), 0) + 1, count(name[-1:]))
        return "paragraph", 0

    def _gather(self, element: Element, into: ParagraphBuilder) -> ParagraphBuilder:
        self._walk(element, self._run_style(value(element, "pPr/pStyle")), into)
        self._fields.clear()  # A field that is never closed must not hide the rest of the file.
        return into

    def _walk(self, element: Element, formatting: dict[str, str], into: ParagraphBuilder) -> None:
        for child in element:
            tag = child.tag
            if tag in _NOT_TEXT or (tag == "sdt" and child.find("sdtPr/showingPlcHdr") is not None):
                continue
            if tag == "r":
                own = _properties(child.find("rPr"))
                inner = formatting | self._run_style(own.get("rStyle", "")) | own
                if not any(_is_on(inner, name) for name in _UNSEEN):
                    self._walk(child, inner, into)
                else:
                    for mark in child.iterfind("fldChar"):
                        self._field(mark, ParagraphBuilder())
            elif tag == "fldChar":
                self._field(child, into)
            elif self._fields and self._fields[-1]:
                continue
            elif tag in ("t", "sym"):
                code = child.get("char")
                text = in_font(
                    chr(int(code, 16)) if code else child.text or "",
                    child.get("font") or formatting.get("rFonts", ""),
                )
                into.add(text, _is_on(formatting, "b"), _shift(formatting, text))
            elif tag in _CHARACTERS:
                into.add(" " if child.get("type") in ("page", "column") else _CHARACTERS[tag])
            elif tag == "oMath":
                into.add(equation(child).strip(), is_bold=False)
            elif (note := self._notes.pop((tag, child.get("id")), None)) is not None:
                into.add_note(" ".join(block.text for block in self.blocks(note)))
            elif tag == "txbxContent":
                into.floating += boxed(self.blocks(child))
            elif tag in ("chart", "relIds"):
                into.floating += graphic_blocks(self._archive, self._links, child, 0)
            else:
                self._walk(child, formatting, into)

    def _field(self, mark: Element, into: ParagraphBuilder) -> None:
        if (step := mark.get("fldCharType")) == "begin":
            self._fields.append(True)
        elif self._fields:
            self._fields[-1:] = [False] * (step == "separate")
        if (box := mark.find("ffData/checkBox")) is not None:
            state = _properties(box)
            into.add("☑" if _is_on(state, "checked" if "checked" in state else "default") else "☐")
        choices = [each.get("val", "") for each in mark.iterfind("ffData/ddList/listEntry")]
        into.add("".join(choices[count(value(mark, "ffData/ddList/result"), 0) :][:1]), is_bold=False)

    def _table(self, table: Element) -> Iterator[Block]:
        rows = [row for row in nearest(table, "tr") if row.find("trPr/del") is None]
        if all(len(list(nearest(row, "tc"))) < 2 for row in rows):  # A frame around ordinary text.
            yield from (block for row in rows for block in self.blocks(row))
            return
        grid: list[list[str]] = []
        bold, inside = [], []
        for row in rows:
            cells = [""] * count(value(row, "trPr/gridBefore"), 0)
            weights = []
            for cell in nearest(row, "tc"):
                text, is_bold, nested = self._cell(cell)
                inside += nested
                merges = _properties(cell.find("tcPr"))
                if merges.get("vMerge", "restart") != "restart" and grid and len(cells) < len(grid[-1]):
                    text = str(grid[-1][len(cells)])
                if merges.get("hMerge", "restart") != "restart" and cells:
                    text = Spanned(cells[-1])
                weights += [is_bold] * bool(cells and text.strip())
                cells += [text, *[Spanned(text)] * (count(merges.get("gridSpan")) - 1)]
            grid.append(cells)
            bold.append(weights)
        is_marked = _is_on(_properties(rows[0].find("trPr")), "tblHeader")
        yield from table_blocks([(0, cells) for cells in grid], is_marked or has_bold_header(bold) or None)
        yield from inside

    def _cell(self, cell: Element) -> tuple[str, bool, list[Block]]:
        """Its text, whether that is bold, and the blocks of the tables and boxes inside it."""
        paragraph = ParagraphBuilder()
        for element in nearest(cell, "p", "tbl"):
            if element.tag == "tbl":
                paragraph.floating += self._table(element)
            else:
                self._gather(element, paragraph).add(LINE_BREAK)
        return paragraph.cell_text(), paragraph.is_bold, paragraph.floating

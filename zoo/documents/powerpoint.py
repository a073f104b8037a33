"""PowerPoint files: each slide that is shown, under its title, and then its speaker's notes."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from zoo.documents.archive import Archive, count, nearest, open_archive, value
from zoo.documents.blocks import Block
from zoo.documents.cells import LINE_BREAK, Spanned
from zoo.documents.drawings import equation, graphic_blocks, in_font
from zoo.documents.grids import table_blocks
from zoo.documents.layout import file_page
from zoo.documents.records import Page
from zoo.documents.runs import ParagraphBuilder, boxed
from zoo.documents.typography import has_bold_header

_TITLES = ("title", "ctrTitle")
_MARGINS = ("dt", "ftr", "hdr", "sldNum", "sldImg")
_ON = ("1", "true")


def read_powerpoint(path: Path, name: str) -> Page:
    blocks: list[Block] = []
    pictures = []
    with open_archive(path, "a PowerPoint file") as archive:
        part = archive.links().get("officeDocument", "ppt/presentation.xml")
        links = archive.links(part)
        parts = (links.get(each.get("r:id", ""), "") for each in archive.xml(part).iterfind("sldIdLst/sldId"))
        for number, slide_part in enumerate(dict.fromkeys(parts), 1):
            slide = archive.xml(slide_part)
            if slide.get("show", "1") not in _ON:
                continue
            found = _slide_blocks(archive, archive.links(slide_part), slide, number)
            if slide.find(".//pic") is not None and all(block.kind == "heading" for block in found):
                pictures.append(str(number))
            blocks += found
    unread = [f"{name}: the pictures that fill slide {', '.join(pictures)} were not read."] * bool(pictures)
    return file_page(name, "", blocks, "slide", unread)


def _slide_blocks(archive: Archive, links: dict[str, str], slide: Element, number: int) -> list[Block]:
    title, level, body = "", 2, []
    for shape in sorted(_shapes(slide), key=_position):
        if _role(shape) in _TITLES:
            title = f"{title} {_cell(shape).cell_text()}".strip()
            level = 1 if number == 1 and _role(shape) == "ctrTitle" else 2
        elif shape.tag == "sp":
            text = list(_text_blocks(shape, number))
            body += text if shape.find("*/nvPr/ph") is not None else boxed(text)
        for table in shape.iter("tbl"):
            body += _table(table, number)
        for graphic in nearest(shape, "chart", "relIds"):
            body += graphic_blocks(archive, links, graphic, number)
    for shape in _shapes(archive.xml(links.get("notesSlide", ""))):
        body += (replace(block, context=("Speaker's notes",)) for block in _text_blocks(shape, number, False))
    body = [block for block in body if block.text]
    return [Block("heading", [(number, title or f"Slide {number}")], level), *body] if title or body else []


def _shapes(slide: Element) -> Iterator[Element]:
    for shape in nearest(slide, "sp", "graphicFrame"):
        if _role(shape) not in _MARGINS and value(shape, "*/cNvPr", "hidden") not in _ON:
            yield shape


def _role(shape: Element) -> str:
    return value(shape, "*/nvPr/ph", "type")


def _position(shape: Element) -> tuple[float, ...]:
    """From the top, then from the left. A shape that stands where its layout puts it comes first."""
    return tuple(float(value(shape, ".//xfrm/off", axis, "0")) for axis in "yx")


def _gather(element: Element, into: ParagraphBuilder) -> ParagraphBuilder:
    for run in nearest(element, "r", "fld", "br", "oMath"):
        height = value(run, "rPr", "baseline", "0")
        if run.tag in ("br", "oMath"):
            into.add(equation(run) or " ")
        elif value(run, "rPr", "strike", "noStrike") == "noStrike":
            text = in_font(run.findtext("t", ""), value(run, "rPr/latin", "typeface"))
            shift = "" if height[0] == "0" else "subscript" if height[0] == "-" else "superscript"
            into.add(text, value(run, "rPr", "b") in _ON, shift)
    return into


def _text_blocks(shape: Element, number: int, has_bullets: bool = True) -> Iterator[Block]:
    is_list = has_bullets and shape.find("*/nvPr/ph") is not None and _role(shape) != "subTitle"
    for element in shape.iterfind("txBody/p"):
        text, _ = _gather(element, ParagraphBuilder()).text_and_notes()
        depth = count(value(element, "pPr", "lvl"), 0)
        is_marked = any(element.find(f"pPr/{mark}") is not None for mark in ("buChar", "buAutoNum"))
        is_item = is_marked or depth or (is_list and element.find("pPr/buNone") is None)
        yield (
            Block("item", [(number, text)], 2 * depth + 2)
            if is_item
            else Block("paragraph", [(number, text)])
        )


def _cell(element: Element) -> ParagraphBuilder:
    paragraph = ParagraphBuilder()
    for each in element.iterfind("txBody/p"):
        _gather(each, paragraph).add(LINE_BREAK)
    return paragraph


def _table(table: Element, number: int) -> Iterator[Block]:
    grid: list[list[str]] = []
    bold = []
    for row in table.iterfind("tr"):
        cells: list[str] = []
        paragraphs = [(cell, _cell(cell)) for cell in row.iterfind("tc")]
        for cell, paragraph in paragraphs:
            if cell.get("hMerge") in _ON and cells:
                cells.append(Spanned(cells[-1]))
            elif cell.get("vMerge") in _ON and grid and len(cells) < len(grid[-1]):
                cells.append(grid[-1][len(cells)])
            else:
                cells.append(paragraph.cell_text())
        grid.append(cells)
        bold.append([paragraph.is_bold for _, paragraph in paragraphs[1:] if paragraph.cell_text().strip()])
    # Every new table has its first row marked, so with two columns the mark says little.
    is_marked = value(table, "tblPr", "firstRow") in _ON and any(len(cells) > 2 for cells in grid)
    return table_blocks([(number, cells) for cells in grid], is_marked or has_bold_header(bold) or None)

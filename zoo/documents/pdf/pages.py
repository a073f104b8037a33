"""Opening a PDF, and each page as upright layers. Every call into PDFium is made under this module's lock."""

import re
import threading
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from zoo.documents.pdf.annotations import Annotations, read_annotations
from zoo.documents.pdf.drawings import Drawings, Rectangle, read_drawings
from zoo.documents.pdf.geometry import Field, Rule, TextLayer, Word, merged_rules
from zoo.documents.pdf.glyphs import Glyphs, read_glyphs, turned, upright
from zoo.documents.pdf.pictures import FEW_CHARACTERS, render_scan, scanned_areas
from zoo.documents.pdf.rows import rows_of
from zoo.documents.pdf.ruled import MOST_RULES
from zoo.documents.pdf.words import without_struck, words_of
from zoo.errors import UserError

if TYPE_CHECKING:
    from PIL.Image import Image

# A page with next to no text and this many curves may hold text drawn as outlines.
CURVES_OF_OUTLINED_TEXT = 200

# PDFium must not be entered by two threads at once, even for different files.
PDFIUM_LOCK = threading.RLock()
_UNMAPPED = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")


@dataclass(frozen=True)
class PdfPage:
    number: int
    layers: list[TextLayer]
    scans: Sequence["Image | None"] = ()
    """The parts of the page that only OCR can read, drawn if that was asked for."""
    is_damaged: bool = False


def pdf_pages(path: Path, render_scans: bool) -> Generator[PdfPage, None, None]:
    content = path.read_bytes()
    with PDFIUM_LOCK:
        try:
            document = pypdfium2.PdfDocument(content)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise UserError(f"{path} needs a password. Save a copy without one.") from None
            raise UserError(f"{path} cannot be read as a PDF. Export or download it again.") from None
    try:
        with PDFIUM_LOCK:
            count = len(document)
            if document.get_formtype() == pdfium.FORMTYPE_XFA_FULL:
                raise UserError(
                    f"{path} is an XFA form, which only Adobe's programs show. Print it to a PDF."
                )
            _open_form(document)
        for index in range(count):
            with PDFIUM_LOCK:
                try:
                    with closing(document[index]) as page:
                        read = _read_page(page, index + 1, render_scans)
                except pypdfium2.PdfiumError:
                    read = PdfPage(index + 1, [], is_damaged=True)
            yield read
    finally:
        with PDFIUM_LOCK:
            document.close()


def _open_form(document: pypdfium2.PdfDocument) -> None:
    # With a configuration of our own, no script engine is set up and XFA is not tried.
    document.init_forms(pdfium.FPDF_FORMFILLINFO(version=2))


def _read_page(page: pypdfium2.PdfPage, number: int, render_scans: bool) -> PdfPage:
    bounds = page.get_bbox()
    drawings = read_drawings(page.raw)
    annotations = read_annotations(page.raw, page.formenv.raw if page.formenv else None)
    with closing(page.get_textpage()) as text_page:
        glyphs = read_glyphs(text_page.raw)
    # A font without a table of its characters gives codes that are no letters. Only OCR can read it.
    unmapped = len(_UNMAPPED.findall(glyphs.text))
    is_garbled = unmapped > 10 + 0.15 * len(glyphs)
    used_turns = [] if is_garbled else glyphs.turns.tolist()
    shown = {
        turns: _shown(glyphs[glyphs.turns == turns], bounds, drawings, turns)
        for turns in dict.fromkeys(used_turns)
    }
    directions = sorted(shown, key=lambda turns: -len(shown[turns])) or [0]
    layers = [
        _layer(
            number, shown.get(turns, glyphs[:0]), turns, bounds, drawings, annotations, turns != directions[0]
        )
        for turns in directions
    ]
    for layer, turns in zip(layers[1:], directions[1:], strict=True):
        if (turns - directions[0]) % 2:
            _move_into_cells(layer, layers[0], (turns - directions[0]) % 4)
    is_outlined = drawings.curves > CURVES_OF_OUTLINED_TEXT and len(glyphs) < FEW_CHARACTERS
    areas = [bounds] if is_garbled or is_outlined else scanned_areas(page, drawings.pictures, shown)
    return PdfPage(number, layers, [render_scan(page, area) if render_scans else None for area in areas])


def _move_into_cells(sideways: TextLayer, main: TextLayer, turns: int) -> None:
    """Text that is turned to fit a narrow cell of a ruled table belongs to that cell."""
    walls = merged_rules(main.verticals, 1)[:MOST_RULES]
    kept = []
    for span in (span for row in rows_of(sideways.words) for span in row):
        # Where the phrase starts, as the main layer sees it.
        x, y = upright(span.x0 + span.size / 2, span.size / 3 - span.y, -turns % 4)
        near = [rule.at for rule in walls if rule.start < y < rule.end and abs(rule.at - x) < 4 * span.size]
        if near and near[0] < x < near[-1]:
            main.words.append(
                Word(span.text, x - span.size / 2, x + span.size / 2, y + span.size / 3, span.size, span.bold)
            )
        else:
            kept += span.words
    sideways.words = kept


def _shown(glyphs: Glyphs, bounds: Rectangle, drawings: Drawings, turns: int) -> Glyphs:
    """The characters that are on the page, and are not white on white."""
    left, top, right, bottom = turned(bounds, turns)
    glyphs = glyphs[(left <= glyphs.x1) & (glyphs.x0 <= right) & (top <= glyphs.y) & (glyphs.y <= bottom)]
    if not (hidden := glyphs.white).any():
        return glyphs
    inked = np.zeros((256, 256), bool)

    def cell(x: float, y: float) -> tuple[int, int]:
        down, across = (y - top) / (bottom - top), (x - left) / (right - left)
        return int(255 * min(1, max(0, down))), int(255 * min(1, max(0, across)))

    for rectangle in (*drawings.fills, *drawings.pictures, *drawings.dots):
        box = turned(rectangle, turns)
        (first_row, first), (last_row, last) = cell(box.x0, box.top), cell(box.x1, box.bottom)
        inked[first_row : last_row + 1, first : last + 1] = True
    white = glyphs[hidden]
    hidden[hidden.copy()] = [
        not inked[cell(x, y)] for x, y in zip(white.x0.tolist(), white.y.tolist(), strict=True)
    ]
    return glyphs[~hidden]


def _layer(
    number: int,
    glyphs: Glyphs,
    turns: int,
    bounds: Rectangle,
    drawings: Drawings,
    annotations: Annotations,
    is_aside: bool,
) -> TextLayer:
    horizontals, verticals = [], []
    for x0, top, x1, bottom in (turned(each, turns) for each in drawings.rules):
        if x1 - x0 >= bottom - top:
            horizontals.append(Rule((top + bottom) / 2, x0, x1))
        else:
            verticals.append(Rule((x0 + x1) / 2, top, bottom))
    marked = [turned(each, turns) for each in annotations.strikes]
    strikes = [Rule((box.top + box.bottom) / 2, box.x0, box.x1) for box in marked]
    words = words_of(without_struck(glyphs, merged_rules([*horizontals, *strikes], 0.3)))
    page = turned(bounds, turns)
    if is_aside:
        return TextLayer(number, page, words, is_aside=True)
    fills, dots = ([turned(each, turns) for each in shapes] for shapes in (drawings.fills, drawings.dots))
    fields = [Field(turned(box, turns), value) for box, value in annotations.fields]
    return TextLayer(number, page, words, horizontals, verticals, fills, dots, fields)

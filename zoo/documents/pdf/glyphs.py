"""A page's characters with their places and type, from PDFium."""

import ctypes
import math
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise, repeat
from statistics import median
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium

from zoo.documents.pdf.drawings import Rectangle
from zoo.documents.pdf.geometry import Box

# Text that slants more than this, in quarter turns, is a watermark or an ornament.
GREATEST_SLANT = 0.12

_BOLD = re.compile(r"bold|black|heavy|demi|medi(?!um)|(?:cm|sf)(?:ss)?bx|[-.,]bd?(?:it?)?$", re.IGNORECASE)
_MONOSPACED = re.compile(r"courier|mono(?!type)|consol|cmtt|monl", re.IGNORECASE)
_DINGBATS = re.compile(r"dingbat|wingding|webding", re.IGNORECASE)
_FIXED_PITCH_FLAG, _FORCE_BOLD_FLAG = 1, 1 << 18
# PDFium gives a hyphen at a line's end as U+0002. A soft hyphen that is drawn is one that shows.
_HYPHENS = [0x02, 0xAD, 0xFFFE, 0x2010, 0x2011]
# How many of a style's letters are measured, to check the size that its font states.
_LETTERS_MEASURED = 50


def _by_address(function: Any, result: Any, *more: Any) -> Any:
    """A function of a text page and an index that takes pointers as integers, which is twice as fast."""
    return ctypes.cast(function, ctypes.PYFUNCTYPE(result, ctypes.c_void_p, ctypes.c_int, *more))


_get_unicode = _by_address(pdfium.FPDFText_GetUnicode, ctypes.c_uint)
_get_text_object = _by_address(pdfium.FPDFText_GetTextObject, ctypes.c_size_t)
_get_box = _by_address(pdfium.FPDFText_GetLooseCharBox, ctypes.c_int, ctypes.c_void_p)


@dataclass(slots=True)
class Style:
    """`turns` is the direction of writing, in quarter turns anticlockwise."""

    size: float
    turns: int
    bold: bool
    monospaced: bool
    dingbats: bool
    white: bool


@dataclass(frozen=True)
class Glyphs:
    """Characters as parallel arrays, since a page has thousands.

    The place of each is given as if the page were turned to make it upright.
    """

    codes: np.ndarray
    x0: np.ndarray
    x1: np.ndarray
    y: np.ndarray
    after_space: np.ndarray
    style_ids: np.ndarray
    styles: list[Style]

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, chosen: np.ndarray | slice) -> "Glyphs":
        arrays = self.codes, self.x0, self.x1, self.y, self.after_space, self.style_ids
        codes, x0, x1, y, after_space, style_ids = (array[chosen] for array in arrays)
        return Glyphs(codes, x0, x1, y, after_space, style_ids, self.styles)

    @property
    def text(self) -> str:
        """One character for each glyph."""
        return self.codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")

    @property
    def size(self) -> np.ndarray:
        return np.array([style.size for style in self.styles], float)[self.style_ids]

    @property
    def turns(self) -> np.ndarray:
        return np.array([style.turns for style in self.styles], int)[self.style_ids]

    @property
    def white(self) -> np.ndarray:
        return np.array([style.white for style in self.styles], bool)[self.style_ids]


def upright(x: float, y: float, turns: int) -> tuple[float, float]:
    """A point in PDF's coordinates, as a reader of text with that many `turns` sees it."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]


def turned(rectangle: Rectangle, turns: int) -> Box:
    (x0, y0), (x1, y1) = upright(*rectangle[:2], turns), upright(*rectangle[2:], turns)
    return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def read_glyphs(text_page: Any) -> Glyphs:
    """The characters in the order they were drawn, without white space and watermarks."""
    count, address = max(0, pdfium.FPDFText_CountChars(text_page)), ctypes.addressof(text_page.contents)
    codes = np.fromiter(map(_get_unicode, repeat(address), range(count)), np.uint32, count)
    codes[np.isin(codes, _HYPHENS)] = ord("-")
    codes[codes >= 0x110000] = 0xFFFD
    is_space = _where(str.isspace, codes)
    places = np.flatnonzero(~is_space)

    styles = _Styles(text_page)
    style_ids, y = styles.of_characters(address, places)
    places, style_ids, y = (array[style_ids >= 0] for array in (places, style_ids, y))
    # PDFium also puts a line break around raised text, so only a space is a sure end of a word.
    word_ends = np.cumsum(is_space & (codes != ord("\r")) & (codes != ord("\n")))
    after_space = np.diff(word_ends[places], prepend=-1) > 0

    left, top, right, bottom = _boxes(address, places).T
    turns = np.array([style.turns for style in styles.found], int)[style_ids]
    x0, x1 = np.choose(turns, (left, bottom, -right, -top)), np.choose(turns, (right, top, -left, -bottom))
    glyphs = Glyphs(codes[places], x0, x1, y, after_space, style_ids, styles.found)
    _correct_sizes(glyphs)
    return glyphs


def _where(test: Callable[[str], bool], codes: np.ndarray) -> np.ndarray:
    return np.isin(codes, [code for code in np.unique(codes).tolist() if test(chr(code))])


def _boxes(text_page: int, places: np.ndarray) -> np.ndarray:
    boxes = np.zeros((len(places), 4), np.float32)
    rows = range(boxes.ctypes.data, boxes.ctypes.data + boxes.nbytes, 16)
    deque(map(_get_box, repeat(text_page), places.tolist(), rows), 0)
    return boxes.astype(float)


def _correct_sizes(glyphs: Glyphs) -> None:
    """A bitmap (Type 3) font may state any size, so its letters' widths are believed instead."""
    letters = glyphs[_where(str.isalpha, glyphs.codes)]
    order = np.argsort(letters.style_ids, kind="stable")
    widths = (letters.x1 - letters.x0)[order]
    edges = np.searchsorted(letters.style_ids[order], range(len(glyphs.styles) + 1)).tolist()
    for style, (start, end) in zip(glyphs.styles, pairwise(edges), strict=True):
        measured = widths[start:end][:_LETTERS_MEASURED].tolist()
        if measured and (width := median(measured)) > 2 * style.size:
            style.size = round(2 * width)


class _Styles:
    def __init__(self, text_page: Any) -> None:
        self.found: list[Style] = []
        self._text_page = text_page
        self._ids: dict[tuple[Any, ...], int] = {}
        self._matrix = pdfium.FS_MATRIX()
        self._colour = [ctypes.c_uint() for _ in "rgba"]

    def of_characters(self, text_page: int, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each one's index in `found`, or -1 if it is to be left out; and its baseline."""
        owners = np.fromiter(map(_get_text_object, repeat(text_page), places.tolist()), np.uintp, len(places))
        is_first = np.ones(len(owners), bool)
        is_first[1:] = owners[1:] != owners[:-1]
        found = list(map(self._of_text_object, owners[is_first].tolist(), places[is_first].tolist()))
        style_ids, y = np.array(found, float).reshape(-1, 2)[np.cumsum(is_first) - 1].T
        return style_ids.astype(int), y

    def _of_text_object(self, address: int, index: int) -> tuple[int, float]:
        """`index` is that of one of its characters."""
        if not address:
            return -1, 0.0
        text_object, matrix = ctypes.cast(address, pdfium.FPDF_PAGEOBJECT), self._matrix
        pdfium.FPDFText_GetMatrix(self._text_page, index, matrix)
        nominal = pdfium.FPDFText_GetFontSize(self._text_page, index)
        a, b = matrix.a * nominal, matrix.b * nominal
        angle = math.atan2(b, a) / (math.pi / 2)
        font = pdfium.FPDFTextObj_GetFont(text_object)
        if not (font and (a or b) and abs(angle - round(angle)) <= GREATEST_SLANT):
            return -1, 0.0
        turns = round(angle) % 4
        size = max(0.01, round(abs(nominal * (a * matrix.d - b * matrix.c)) / math.hypot(a, b), 1))
        mode = pdfium.FPDFTextObj_GetTextRenderMode(text_object)
        red, green, blue, _ = self._colour
        white = (
            mode == pdfium.FPDF_TEXTRENDERMODE_FILL
            and pdfium.FPDFPageObj_GetFillColor(text_object, *self._colour)
            and min(red.value, green.value, blue.value) > 250
        )
        key = ctypes.addressof(font.contents), size, turns, mode, white
        if key not in self._ids:
            buffer = ctypes.create_string_buffer(256)
            pdfium.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
            name, flags = buffer.value.decode("latin-1"), max(0, pdfium.FPDFFont_GetFlags(font))
            thickened = mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE or flags & _FORCE_BOLD_FLAG
            bold = bool(thickened or _BOLD.search(name))
            monospaced = bool(flags & _FIXED_PITCH_FLAG or _MONOSPACED.search(name))
            self._ids[key] = len(self.found)
            self.found.append(Style(size, turns, bold, monospaced, bool(_DINGBATS.search(name)), bool(white)))
        return self._ids[key], upright(matrix.e, matrix.f, turns)[1]

"""A PDF page as an image, and where a cited sentence stands on it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from difflib import SequenceMatcher
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from zoo.documents.pdf.pages import PDFIUM_LOCK
from zoo.errors import UserError

if TYPE_CHECKING:
    from PIL.Image import Image

LONGER_SIDE = 1_600
# Words that the reader dropped or changed, such as a footnote's number, do not break a highlight.
LONGEST_GAP = 2
# With less of the sentence than this on the page, a highlight would point at the wrong words.
LEAST_MATCH = 0.3
NEARLY_ALL = 0.9

_DENSE = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
# PDFium marks a hyphen at the end of a line with one of these.
_SOFT_HYPHENS = "\x02\ufffe"
_WORD = re.compile(rf"[{_DENSE}]|(?:[^\W{_DENSE}]|[{_SOFT_HYPHENS}])+")
# A column's header or a list's lead-in, as in "Item: Tent; Price: 5".
_LABEL = re.compile(r"(?:^|; )[^:;]+: ")

Box = tuple[float, float, float, float]
"""Left, top, width and height, as shares of the image's."""


class HighlightedPage(NamedTuple):
    image: "Image"
    boxes: list[Box]
    """Empty if the page has no such text, as a scan has none."""


def highlighted_page(path: Path, number: int, passage: str) -> HighlightedPage:
    try:
        with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(path)) as document:
            document.init_forms(pdfium.FPDF_FORMFILLINFO(version=2))
            page = document[number - 1]
            bitmap = page.render(scale=LONGER_SIDE / max(1, *page.get_size()))
            text, convert = page.get_textpage(), bitmap.get_posconv(page)
            codes = (pdfium.FPDFText_GetUnicode(text, at) for at in range(text.count_chars()))
            boxes = []
            for start, end in passage_spans("".join(chr(min(code, 0x10FFFF)) for code in codes), passage):
                for line in range(text.count_rects(start, end - start)):
                    left, bottom, right, top = text.get_rect(line)
                    # Sorted, because the page may be rotated.
                    corners = convert.to_bitmap(left, top), convert.to_bitmap(right, bottom)
                    (x0, x1), (y0, y1) = map(sorted, zip(*corners, strict=True))
                    width, height = bitmap.width, bitmap.height
                    boxes.append((x0 / width, y0 / height, (x1 - x0) / width, (y1 - y0) / height))
            return HighlightedPage(bitmap.to_pil().copy(), boxes)
    except pypdfium2.PdfiumError:
        raise UserError(f"Page {number} of the PDF cannot be drawn.") from None


def passage_spans(text: str, passage: str) -> Iterator[tuple[int, int]]:
    """The stretches of a page's text that a cited sentence was read from.

    They can differ: reading mends hyphens, and puts a table's headers and a list's lead-in into a sentence.
    """
    found = list(_WORD.finditer(text))
    words = [_folded(each[0]) for each in found]
    share, best = _match(words, passage)
    if share < NEARLY_ALL and (bare := _LABEL.sub(" ", passage)) != passage:
        share, best = max((share, best), _match(words, bare), key=lambda each: each[0])
    if share < LEAST_MATCH:
        return
    runs: list[list[int]] = []
    for at, size in best:
        if runs and at - runs[-1][1] <= LONGEST_GAP:
            runs[-1][1] = at + size
        else:
            runs.append([at, at + size])
    yield from ((found[first].start(), found[last - 1].end()) for first, last in runs)


def _match(words: Sequence[str], passage: str) -> tuple[float, list[tuple[int, int]]]:
    """The share of the passage that is found in one place, and the start and length of each run there."""
    wanted = list(map(_folded, _WORD.findall(passage)))
    best: list[tuple[int, int]] = []
    for first in _likely_starts(words, wanted):
        matcher = SequenceMatcher(None, words[first : first + _window(wanted)], wanted, autojunk=False)
        blocks = [(first + at, size) for at, _, size in matcher.get_matching_blocks() if size]
        best = max(best, blocks, key=_closeness)
    return sum(size for _, size in best) / max(1, len(wanted)), best


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", re.sub(f"[{_SOFT_HYPHENS}]", "", word)).casefold()


def _window(wanted: Sequence[str]) -> int:
    return len(wanted) + LONGEST_GAP


def _likely_starts(words: Sequence[str], wanted: Sequence[str], most: int = 20) -> list[int]:
    """Where a window of the page's words shares the most with the sentence. Rare words count for more."""
    counts, asked = Counter(words), set(wanted)

    def shared(first: int) -> float:
        return sum(1 / counts[word] for word in asked.intersection(words[first : first + _window(wanted)]))

    return sorted((at for at, word in enumerate(words) if word in asked), key=shared, reverse=True)[:most]


def _closeness(blocks: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """More words, and then fewer pieces."""
    return sum(size for _, size in blocks), -len(blocks)

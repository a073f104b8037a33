"""Which of a page's pictures may hold text, and drawing them for OCR."""

from contextlib import closing
from typing import TYPE_CHECKING

import numpy as np
import pypdfium2

from zoo.documents.pdf.drawings import Rectangle
from zoo.documents.pdf.glyphs import Glyphs, turned

if TYPE_CHECKING:
    from PIL.Image import Image

# A smaller share of a page than this is a logo or a signature.
SMALLEST_PICTURE = 0.06
# A picture under more characters is a background, or a scan that has been through OCR already.
FEW_CHARACTERS = 40
# Print leaves at least this share of a picture in the colour of its paper. A photograph does not.
BARE_PAPER = 0.5
DOTS_PER_INCH = 200
LONGEST_SIDE = 2_400


def scanned_areas(
    page: pypdfium2.PdfPage, pictures: list[Rectangle], text: dict[int, Glyphs]
) -> list[Rectangle]:
    """The scans, and the pictures that look like print. `text` has the page's characters by direction."""
    bounds = page.get_bbox()
    page_area = turned(bounds, 0).area
    areas = [area for each in pictures if (area := _within(each, bounds))]
    if not areas:
        return []
    written = sum((glyphs.x1 - glyphs.x0) @ glyphs.size for glyphs in text.values())
    if written < 0.01 * page_area:  # A scan may be stored in strips or layers.
        lefts, bottoms, rights, tops = zip(*areas, strict=True)
        areas = [(min(lefts), min(bottoms), max(rights), max(tops))]
    large = [
        area
        for area in dict.fromkeys(areas)
        if not written or turned(area, 0).area > SMALLEST_PICTURE * page_area
    ]
    return [
        area
        for area in large[: int(1 / SMALLEST_PICTURE)]
        if _characters_over(area, text) < FEW_CHARACTERS
        and (not written or turned(area, 0).area > 0.8 * page_area or _looks_printed(page, area))
    ]


def _within(picture: Rectangle, bounds: Rectangle) -> Rectangle | None:
    left, bottom = max(picture[0], bounds[0]), max(picture[1], bounds[1])
    right, top = min(picture[2], bounds[2]), min(picture[3], bounds[3])
    return (left, bottom, right, top) if min(right - left, top - bottom) > 4 else None


def _characters_over(area: Rectangle, text: dict[int, Glyphs]) -> int:
    # The edges do not count, because that is where a court or a scanner stamps a scan.
    left, bottom, right, top = area
    across, down = (right - left) / 12, (top - bottom) / 12
    count = 0
    for turns, glyphs in text.items():
        box = turned((left + across, bottom + down, right - across, top - down), turns)
        x, y = glyphs.x0, glyphs.y
        count += int(((box.x0 <= x) & (x <= box.x1) & (box.top <= y) & (y <= box.bottom)).sum())
    return count


def _looks_printed(page: pypdfium2.PdfPage, area: Rectangle) -> bool:
    greys = np.asarray(render_scan(page, area, longest_side=300).convert("L"), int)
    contrast = np.abs(greys - np.median(greys))
    return bool((contrast < 16).mean() > BARE_PAPER and (contrast > 48).any())


def render_scan(page: pypdfium2.PdfPage, area: Rectangle, longest_side: int = LONGEST_SIDE) -> "Image":
    bounds, rotation = page.get_bbox(), page.get_rotation()
    scale = min(DOTS_PER_INCH / 72, longest_side / max(area[2] - area[0], area[3] - area[1]))
    margins = [area[0] - bounds[0], area[1] - bounds[1], bounds[2] - area[2], bounds[3] - area[3]]
    # They are measured on the page as it is shown, which is turned clockwise.
    crop = margins[rotation // 90 :] + margins[: rotation // 90]
    with closing(page.render(scale=scale, crop=crop, may_draw_forms=False)) as bitmap:
        return bitmap.to_pil().convert("RGB")

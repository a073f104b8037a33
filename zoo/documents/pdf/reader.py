"""Reading a PDF or an image file, and saying which of its pages could not be read."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from zoo.documents.layout import file_page
from zoo.documents.pdf.geometry import TextLayer
from zoo.documents.records import Page
from zoo.errors import UserError

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp")
# A page with no more words than this beside its scan has only a stamp or a header as text.
WORDS_OF_A_STAMP = 50
INSTALL_OCR = "install the `ocr` extra (in FactZoo's folder: pip install -e '.[ocr]')"


def has_ocr() -> bool:
    return find_spec("rapidocr") is not None


def _recognise(image: "Image", page: int) -> tuple[TextLayer, bool]:
    from zoo.documents.pdf.ocr import recognise

    return recognise(image, page)


def read_pdf(path: Path, name: str) -> Page:
    from zoo.documents.pdf.pages import pdf_pages

    layers: list[TextLayer] = []
    scanned: list[int] = []
    illegible: list[int] = []
    damaged: list[int] = []
    with closing(pdf_pages(path, render_scans=has_ocr())) as pages:
        for page in pages:
            layers += page.layers
            scanned += [page.number] if None in page.scans else []
            damaged += [page.number] if page.is_damaged else []
            is_aside = sum(len(layer.words) for layer in page.layers) > WORDS_OF_A_STAMP
            for scan in filter(None, page.scans):
                layer, is_legible = _recognise(scan, page.number)
                layers.append(replace(layer, is_aside=is_aside))
                illegible += [] if is_legible or page.number in illegible[-1:] else [page.number]
    unread = [
        *_unread(name, scanned, f"a scan or a picture was not read. To read it, {INSTALL_OCR}"),
        *_unread(name, damaged, "the file is damaged there. Export or download it again"),
    ]
    return _page(name, layers, illegible, unread)


def read_image(path: Path, name: str) -> Page:
    if not has_ocr():
        raise UserError(f"{path} is an image. To read it, {INSTALL_OCR}.")
    read = [_recognise(image, number) for number, image in enumerate(_frames(path), start=1)]
    return _page(
        name, [layer for layer, _ in read], [layer.page for layer, is_legible in read if not is_legible], []
    )


def _frames(path: Path) -> Iterator["Image"]:
    """The picture, or each page of a TIFF file, upright and on white."""
    from PIL import Image, ImageOps, ImageSequence

    try:
        # Naming the formats keeps Pillow from handing a file with a false suffix to another program.
        with Image.open(path, formats=("PNG", "JPEG", "TIFF", "BMP", "WEBP")) as file:
            for frame in ImageSequence.Iterator(file) if file.format == "TIFF" else [file]:
                image = ImageOps.exif_transpose(frame)
                if image.mode.startswith("I;16"):  # Converting would cut its greys off at 255.
                    image = image.convert("I").point(lambda grey: grey / 256)
                white = Image.new("RGBA", image.size, "white")
                yield Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    except Image.DecompressionBombError:
        raise UserError(f"{path} has too many pixels. Save it smaller.") from None
    except (OSError, SyntaxError):
        raise UserError(f"{path} cannot be read as an image. Save it again as PNG or JPEG.") from None


def _page(name: str, layers: list[TextLayer], illegible: list[int], unread: list[str]) -> Page:
    from zoo.documents.pdf.assembly import assemble

    unread = unread + _unread(name, illegible, "part of a scan or a picture is illegible. Use a sharper copy")
    # The title in a PDF's metadata is too often a template's, or "untitled", to be shown.
    return file_page(name, "", assemble(layers), "page", unread)


def _unread(name: str, pages: Sequence[int], reason: str) -> list[str]:
    """One message for all the pages: `pages 2-4, 9`."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda each: each[1] - each[0])]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return [f"{name}, page{'s' * (len(pages) > 1)} {listed}: {reason}."] if pages else []

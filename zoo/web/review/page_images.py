"""The image of a cited PDF page."""

import base64
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.web.isolation import run_isolated, run_job

_PDF_PAGE = re.compile(r"\.pdf, page ([1-9]\d{0,5})$", re.IGNORECASE)


def page_image(file: BinaryIO | Path, location: str, passage: str) -> Record:
    """The page that a citation's `location` names, as a data URL, and the `boxes` of the passage on it."""
    if not (page := _PDF_PAGE.search(location)):
        raise UserError("Only a PDF has page images.")
    given = file if isinstance(file, Path) else (".pdf", file)
    return run_isolated(__name__, [given], number=int(page[1]), passage=passage)


def _draw(paths: Sequence[Path], number: int, passage: str) -> Record:
    from zoo.documents.pdf.highlights import highlighted_page

    (image, boxes), stream = highlighted_page(paths[0], number, passage), io.BytesIO()
    image.convert("RGB").save(stream, "JPEG", quality=85)
    return {"image": f"data:image/jpeg;base64,{base64.b64encode(stream.getvalue()).decode()}", "boxes": boxes}


if __name__ == "__main__":
    run_job(_draw)

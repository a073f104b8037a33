"""PDF and Word files."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zoo import limits
from zoo.data.corpus.layout import file_page
from zoo.data.corpus.records import Page
from zoo.data.text_files import unpacked_size
from zoo.errors import UserError
from zoo.progress import log
from zoo.text.blocks import Block, Line, plain_blocks, reflow, table_blocks
from zoo.text.sentences import tidy

_PAGE_NUMBER = re.compile(r"(?:page |- ?)?\d{1,3}(?: ?-| ?(?:of|/) ?\d+)?", re.IGNORECASE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def read_pdf(path: Path, name: str) -> Page:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It logs each flaw that it reads past.
    try:
        reader = pypdf.PdfReader(path)
        texts = [page.extract_text() for page in reader.pages]
    except pypdf.errors.FileNotDecryptedError:
        raise UserError(f"{path} needs a password. Save a copy without one.") from None
    except Exception as error:  # A damaged file can raise nearly anything in the parser.
        raise UserError(f"{path} cannot be read as a PDF ({error}). Export it again.") from None
    blank = sum(not text.strip() for text in texts)
    if blank == len(texts):
        raise UserError(f"{path} holds no text. If it is a scan, run it through OCR first.")
    if blank:
        log.warning("%d of the %d pages of %s hold no text; scanned pages need OCR.", blank, len(texts), path)
    # The title in a PDF's metadata is too often a template's, or "untitled", to be shown.
    return file_page(name, "", list(plain_blocks(_running_text(texts))), "page")


def _running_text(texts: list[str]) -> Iterator[Line]:
    """The lines of all pages, without the page numbers and running headers that would cut a sentence."""
    pages = [[tidy(line) for line in text.strip().splitlines()] for text in texts]
    margins = Counter(line for lines in pages for line in {*lines[:1], *lines[-1:]})
    seen = set()
    for number, lines in enumerate(pages, start=1):
        for position, line in enumerate(lines):
            if position in (0, len(lines) - 1):
                if _PAGE_NUMBER.fullmatch(line) or (margins[line] > 2 and line in seen):
                    continue
                seen.add(line)
            yield number, _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match.group()), line)


def read_word(path: Path, name: str) -> Page:
    import docx

    try:
        if unpacked_size(path) > limits.DOCUMENT_BYTES:
            raise ValueError(f"it unpacks to more than {limits.DOCUMENT_BYTES:,} bytes")
        blocks = list(_word_blocks(docx.Document(str(path))))
    except Exception as error:  # As above: the archive, its XML or a missing part.
        raise UserError(f"{path} cannot be read as a Word file ({error}). Save it again as .docx.") from None
    return file_page(name, "", blocks, "paragraph")


def _word_blocks(document: Any) -> Iterator[Block]:
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    # Searched for at any depth, because content controls and tracked insertions wrap their text.
    outside = "[not(ancestor::w:tbl or ancestor::w:p)]"
    elements = document.element.body.xpath(f".//*[self::w:p or self::w:tbl]{outside}")
    has_title = any(styles.get(getattr(element, "style", None)) == "title" for element in elements)
    number = 0
    for element in elements:
        if element.tag.endswith("}tbl"):
            number += 1
            yield from _word_table(element, number)
        elif (text := _word_text(element)).strip():
            number += 1
            style = styles.get(element.style, "")
            if heading := re.fullmatch(r"title|heading (\d)", style):
                yield Block("heading", [(number, text)], int(heading.group(1) or 0) + has_title)
            else:
                is_item = style.startswith("list") or element.xpath("./w:pPr/w:numPr")
                if is_item:
                    lines = [(number, f" {line}") for line in text.split("\n")]
                    yield from reflow(lines, "item", 2 * _word_depth(element, style))
                else:
                    yield from reflow([(number, line) for line in text.split("\n")], "paragraph")


def _word_depth(item: Any, style: str) -> int:
    """From the item's numbering, or from a style such as "List Bullet 2"."""
    numbered = [int(level) + 1 for level in item.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")]
    return max(1, *numbered, int(style[-1]) if style[-1:].isdecimal() else 1)


def _word_table(table: Any, number: int) -> Iterator[Block]:
    rows: list[list[str]] = []
    for row in table.tr_lst:
        cells: list[str] = []
        for cell in row.tc_lst:
            text = " ".join(map(_word_text, cell.xpath(".//w:p")))
            if cell.vMerge == "continue" and rows and len(cells) < len(rows[-1]):
                text = rows[-1][len(cells)]
            cells += [text] * min(cell.grid_span, limits.TABLE_COLUMNS)
        rows.append(cells)
    # Two columns are as often a list of names and values, unless the first row is marked or bold throughout.
    marked = table.xpath("./w:tr[1][w:trPr/w:tblHeader or w:tc[2]//w:rPr/w:b]")
    yield from table_blocks([(number, cells) for cells in rows], bool(marked or (rows and len(rows[0]) > 2)))


def _word_text(paragraph: Any) -> str:
    unwanted = "ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name()='Fallback']"
    return "".join(run.text for run in paragraph.xpath(f".//w:r[not({unwanted})]"))

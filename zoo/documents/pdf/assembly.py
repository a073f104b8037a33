"""The steps from the words on a document's layers to its blocks."""

from collections.abc import Sequence

from zoo.documents.blocks import Block
from zoo.documents.pdf.broken_tables import with_stray_rows, with_tables_joined
from zoo.documents.pdf.columns import reading_order
from zoo.documents.pdf.forms import with_fields
from zoo.documents.pdf.geometry import Row, TextLayer
from zoo.documents.pdf.hyphens import Dehyphenator
from zoo.documents.pdf.margins import without_line_numbers, without_running_headers
from zoo.documents.pdf.paragraphs import paragraphs_of
from zoo.documents.pdf.rows import drawn_bullets
from zoo.documents.pdf.ruled import rows_with_tables
from zoo.documents.pdf.scripts import with_scripts_joined
from zoo.documents.pdf.structure import blocks_of


def assemble(layers: Sequence[TextLayer]) -> list[Block]:
    hyphens = Dehyphenator(word.text for layer in layers for word in layer.words)
    pages = without_running_headers(layers, without_line_numbers([_rows(layer) for layer in layers]))
    parts = [part for layer, rows in zip(layers, pages, strict=True) for part in reading_order(layer, rows)]
    return list(blocks_of(with_tables_joined(paragraphs_of(with_stray_rows(parts))), hyphens))


def _rows(layer: TextLayer) -> list[Row]:
    words = with_fields(with_scripts_joined(layer.words), layer.fields)
    return rows_with_tables(layer, words + drawn_bullets(layer.dots, words))

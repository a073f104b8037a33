"""PDF files of any length, for the benchmarks of reading."""

import io
import random
from pathlib import Path

import pypdfium2
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BalancedColumns, Flowable, PageBreak, Paragraph, SimpleDocTemplate, Table

WORDS = "the old bridge of Orva was built by long-serving engineers in 1932 and it crosses a deep river"
GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]


def page_count(path: Path) -> int:
    return len(pypdfium2.PdfDocument(path))


def _prose(seed: int, sentences: int) -> str:
    chance = random.Random(seed)
    return " ".join(f"Then {' '.join(chance.choices(WORDS.split(), k=18))}." for _ in range(sentences))


def _rows(count: int) -> list[list[str]]:
    return [
        ["Site", "Visits", "Staff", "Owner"],
        *([f"Site {n}", str(37 * n), str(n % 9), "Orva"] for n in range(count)),
    ]


def _built(flowables: list[Flowable]) -> bytes:
    def footer(canvas: Canvas, _: SimpleDocTemplate) -> None:
        canvas.drawString(72, 30, f"Orva gazette, page {canvas.getPageNumber()}")

    stream = io.BytesIO()
    SimpleDocTemplate(stream).build(flowables, onFirstPage=footer, onLaterPages=footer)
    return stream.getvalue()


def report(pages: int) -> bytes:
    """Each page has a heading, about 2,000 characters of prose, and a ruled and an unruled table."""
    flowables: list[Flowable] = []
    for page in range(pages):
        flowables.append(
            Paragraph(
                f"Results of {WORDS.split()[page % 9]} sites", ParagraphStyle("h", fontSize=14, leading=24)
            )
        )
        for seed, style in enumerate((GRID, []), start=2 * page):
            flowables += [
                Paragraph(_prose(seed, 10)),
                Table(_rows(8), style=style, spaceBefore=9, spaceAfter=9),
            ]
        flowables.append(PageBreak())
    return _built(flowables)


def gazette(pages: int) -> bytes:
    """About 7,000 characters a page, in three justified columns."""
    style = ParagraphStyle(
        "p", fontName="Times-Roman", fontSize=9, leading=10, alignment=4, firstLineIndent=9
    )
    return _built(
        [
            BalancedColumns(
                [Paragraph(_prose(seed, 7), style) for seed in range(10 * pages)], 3, innerPadding=12
            )
        ]
    )


def one_table(rows: int) -> bytes:
    return _built([Table(_rows(rows), repeatRows=1)])


def crowded_page(phrases: int) -> bytes:
    """One large page with words and lines scattered all over it, as a map has."""
    stream, chance = io.BytesIO(), random.Random(0)
    canvas = Canvas(stream, pagesize=(3000, 3000))
    for _ in range(phrases):
        x, y = chance.uniform(0, 3000), chance.uniform(0, 3000)
        canvas.drawString(x, y, " ".join(chance.choices(WORDS.split(), k=2)))
        canvas.rect(x - 3, y - 4, 90, 18)
    canvas.save()
    return stream.getvalue()


def fields_in_a_line(count: int) -> bytes:
    """A very wide form, with a label and a field or a tick box after it, over and over."""
    stream = io.BytesIO()
    canvas = Canvas(stream, pagesize=(100 * count, 200))
    for number in range(count):
        canvas.drawString(100 * number, 100, "Paid:")
        place = {"name": f"field{number}", "x": 100 * number + 35, "y": 97}
        if number % 2:
            canvas.acroForm.checkbox(checked=True, size=14, **place)
        else:
            canvas.acroForm.textfield(value=str(number), width=40, height=14, **place)
    canvas.save()
    return stream.getvalue()

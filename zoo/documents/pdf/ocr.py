"""The words of a scan and their places, by RapidOCR with the models in its package, run on OpenVINO."""

import math
import re
import threading
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from statistics import median, median_low
from typing import Any

import rapidocr
from PIL import Image, ImageStat

from zoo.documents.pdf.geometry import Box, Rule, TextLayer, Word
from zoo.documents.pdf.ink import CAPITAL, Ink

# A line that is read with less confidence is left out: a guess at a figure is worse than none.
LEAST_CONFIDENCE = 0.8
# A scan is reported if more than this share of its characters was left out.
MOST_ILLEGIBLE = 0.05
LONGEST_SIDE = 2_400
# A scan has no true scale, so its ordinary text is taken to be of this size, in points.
BODY_SIZE = 10.0

_BULLET = re.compile("^[。·•●○■□▪◦] ?")
# The engine keeps the state of a call in itself.
_ENGINE = threading.Lock()


@cache
def _engine() -> Any:
    models = Path(rapidocr.__file__).parent / "models"
    params: dict[str, Any] = {
        "Global.log_level": "critical",
        "Global.text_score": 0.0,
        "Global.return_word_box": True,
        "Global.max_side_len": LONGEST_SIDE,
        "Rec.rec_batch_num": 1,
    }
    for step in ("Det", "Cls", "Rec"):
        params[f"{step}.engine_type"] = rapidocr.EngineType.OPENVINO
        # Without a path it would download any model that it misses.
        params[f"{step}.model_path"] = str(next(models.glob(f"*_{step.lower()}_*.onnx")))
    return rapidocr.RapidOCR(params=params)


def recognise(image: Image.Image, page: int) -> tuple[TextLayer, bool]:
    """The image as an upright layer, and whether nearly all of its text was legible."""
    image = _framed(image)
    with _ENGINE:
        image = _upright(image)
        found = _engine()(image, use_det=True, use_cls=False, use_rec=True)
    if not getattr(found, "txts", None):
        return TextLayer(page, Box(0, 0, *image.size), []), True
    ink = Ink(image)
    boxes = [Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()) for corners in found.boxes]
    lines = [ink.line(box) for box in boxes]
    usual = median(line.capital for line, text in zip(lines, found.txts, strict=True) for _ in text) / CAPITAL
    placed = found.word_results if len(found.word_results) == len(lines) else [()] * len(lines)
    words, missed = [], 0
    for box, line, text, score, parts in zip(boxes, lines, found.txts, found.scores, placed, strict=True):
        # Sizes are rough, so only one that is clearly a heading's is told from the usual.
        size = line.capital / CAPITAL if line.capital / CAPITAL > 1.2 * usual and len(text) > 3 else usual
        if score < LEAST_CONFIDENCE:
            missed += len(text)
        else:
            words += line.corrected(list(_words(_BULLET.sub("• ", text), parts, box, line.baseline, size)))
    scale = BODY_SIZE / usual
    for word in words:
        word.x0, word.x1, word.y, word.size = (
            word.x0 * scale,
            word.x1 * scale,
            word.y * scale,
            round(word.size * scale),
        )
    horizontals, verticals = (
        [Rule(*(each * scale for each in rule)) for rule in rules] for rules in ink.rules(usual)
    )
    layer = TextLayer(
        page, Box(0, 0, image.width * scale, image.height * scale), words, horizontals, verticals
    )
    return layer, missed <= MOST_ILLEGIBLE * sum(map(len, found.txts))


def _framed(image: Image.Image) -> Image.Image:
    """At a size that the engine takes. It enlarges a narrow image until its short side is 736 pixels."""
    image = image.copy()
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    frame = Image.new("RGB", (max(image.width, 736), max(image.height, 736)), _paper(image))
    frame.paste(image, ((frame.width - image.width) // 2, (frame.height - image.height) // 2))
    return frame


def _paper(image: Image.Image) -> Any:
    return tuple(ImageStat.Stat(image).median)


def _upright(image: Image.Image) -> Image.Image:
    """The image turned so that its lines are level, whichever way it was put on the scanner."""
    engine = _engine()
    small = image.reduce(2) if min(image.size) > 1_500 else image
    boxes = engine(small, use_det=True, use_cls=False, use_rec=False).boxes
    if boxes is None:
        return image
    sides = [max(box[1] - box[0], box[3] - box[0], key=lambda side: math.hypot(*side)) for box in boxes]
    longest = sorted(range(len(boxes)), key=lambda at: -math.hypot(*sides[at]))[:9]
    angle = Ink(image).slant(
        median_low(math.degrees(math.atan2(sides[at][1], sides[at][0])) for at in longest)
    )
    # Lines do not show which way up they are. The way in which they read better is taken.
    crops = engine.crop_text_regions(engine.load_img(small), boxes[longest[:3]])
    scores = [sum(engine.recognize_txt([crop[::way, ::way] for crop in crops]).scores) for way in (1, -1)]
    angle += 180 * (scores[1] > scores[0])
    return image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=_paper(image))


def _words(text: str, parts: Any, box: Box, y: float, size: float) -> Iterator[Word]:
    """The places of words within a line are rough, so only its ends and its wide gaps are kept."""
    left, right, pieces = box.x0 + 0.2 * size, box.x1 - 0.2 * size, text.split()
    if [part[0] for part in parts] == pieces:
        edges = [(min(x for x, _ in part[2]), max(x for x, _ in part[2])) for part in parts]
    else:
        step = (right - left) / len(text)
        starts = accumulate((len(piece) + 1 for piece in pieces), initial=0)
        edges = [(left + start * step, left + (end - 1) * step) for start, end in pairwise(starts)]
    for index, (piece, (x0, x1)) in enumerate(zip(pieces, edges, strict=True)):
        if index + 1 == len(pieces):
            x1 = right
        elif edges[index + 1][0] - x1 < 1.2 * size:
            x1 = edges[index + 1][0] - 0.25 * size
        x0 = x0 if index else left
        yield Word(piece, x0, max(x1, x0 + 1), y, size)

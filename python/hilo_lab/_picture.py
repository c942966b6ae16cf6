"""The table as an image, for ``render_mode="rgb_array"``."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

import matplotlib
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from hilo_lab._fonts import lettering
from hilo_lab._text import message, worded

# Video encoders want multiples of 16.
SIZE = (512, 320)
CARD = (120, 170)
FELT, CHALK, RED = "#14563a", "#f2f5f0", "#c01c28"
SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
MOST_OFFERS = 8


@cache
def _font(size: int, file: str | None = None) -> ImageFont.FreeTypeFont:
    default = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
    return ImageFont.truetype(file or str(default), size)


def _draw_card(pen: ImageDraw.ImageDraw, left: int, name: str | None, face: str) -> None:
    top, (width, height) = 80, CARD
    pen.rounded_rectangle(
        (left, top, left + width, top + height), 10, face if name else None, CHALK
    )
    if name:
        # Cards have a suit only where suits rank.
        ink = RED if name[-1] in "dh" else "black"
        name = name[:-1] + SUITS.get(name[-1], name[-1])
        pen.text((left + 9, top + 7), name, ink, _font(18))
        middle = (left + width / 2, top + height / 2)
        pen.text(middle, name, ink, _font(60 if len(name) < 3 else 34), "mm")


def picture(scene: str) -> NDArray[np.uint8]:
    """Draws a scene, which is given as JSON."""
    previous, card, status, calls = json.loads(scene)
    language, font = lettering()
    file, offers = font.fname if font else None, [worded(call, language) for call in calls]
    image = Image.new("RGB", SIZE, FELT)
    pen = ImageDraw.Draw(image)
    pen.text((24, 28), worded(status, language).capitalize(), CHALK, _font(20, file))
    for left, name, face, caption in (
        (24, previous, "#b9c4bc", message("play-before")),
        (160, card, "white", message("play-shown")),
    ):
        _draw_card(pen, left, name, face)
        pen.text((left + CARD[0] / 2, 272), worded(caption, language), CHALK, _font(16, file), "mm")
    listed = offers if len(offers) <= MOST_OFFERS else [*offers[: MOST_OFFERS - 1], "…"]
    pen.multiline_text((300, 80), "\n".join(listed), CHALK, _font(17, file), spacing=7)
    return np.array(image)

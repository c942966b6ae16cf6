"""The table as an image, for ``render_mode="rgb_array"``."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import matplotlib
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

if TYPE_CHECKING:
    from hilo_lab._native import Scene

# Video encoders want multiples of 16.
SIZE = (512, 320)
CARD = (120, 170)
FELT, CHALK, RED = "#14563a", "#f2f5f0", "#c01c28"
SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
MOST_OFFERS = 8


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
    return ImageFont.truetype(str(path), size)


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


def picture(scene: Scene) -> NDArray[np.uint8]:
    previous, card, status, offers = scene
    image = Image.new("RGB", SIZE, FELT)
    pen = ImageDraw.Draw(image)
    pen.text((24, 28), status.capitalize(), CHALK, _font(20))
    for left, name, face, caption in (
        (24, previous, "#b9c4bc", "before"),
        (160, card, "white", "shown"),
    ):
        _draw_card(pen, left, name, face)
        pen.text((left + CARD[0] / 2, 272), caption, CHALK, _font(16), "mm")
    listed = offers if len(offers) <= MOST_OFFERS else [*offers[: MOST_OFFERS - 1], "…"]
    pen.multiline_text((300, 80), "\n".join(listed), CHALK, _font(17), spacing=7)
    return np.array(image)

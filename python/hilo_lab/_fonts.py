"""Chooses the language and the font of a picture, since Matplotlib ships no Japanese font."""

from __future__ import annotations

from functools import cache

from matplotlib import font_manager

from hilo_lab import _native
from hilo_lab._bridge import warn
from hilo_lab._text import say


@cache
def japanese_font() -> font_manager.FontEntry | None:
    """An installed font with kana and kanji. Without one it warns, and only once."""
    # Matplotlib's own last resort has a placeholder for every character.
    fonts = [font for font in font_manager.fontManager.ttflist if "Last Resort" not in font.name]
    for font in sorted(fonts, key=lambda font: ("JP" not in font.name, font.weight != 400)):
        try:
            face = font_manager.get_font(font.fname)
        except (OSError, RuntimeError):
            # The list is cached, and may name a font that has since been removed.
            continue
        if all(face.get_char_index(ord(letter)) for letter in "あ図"):
            return font
    warn([say("python-no-japanese-font")])
    return None


def lettering() -> tuple[str, font_manager.FontEntry | None]:
    """The language to draw in, and the font that it needs if the default will not do."""
    font = japanese_font() if _native.language() == "ja" else None
    return ("en" if font is None else "ja"), font

"""The charts of the reports, drawn for notebooks."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from hilo_lab._fonts import lettering
from hilo_lab._text import Message, message, worded

# Okabe and Ito's colours, which the colour-blind can tell apart.
COLOURS = ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#f0e442", "#999999"]
DASHES = ["-", "--", ":", "-."]


# For each action: its label, the letter that marks it as a mistake, and what that letter means.
ChartKey = list[tuple[Message, str, Message]]
Wording = Callable[[Message], str]


@contextmanager
def _wording() -> Iterator[Wording]:
    """Gives a function that words messages, and sets a font that can draw them."""
    language, font = lettering()
    families = [*plt.rcParams["font.family"], *([font.name] if font else [])]
    with plt.rc_context({"font.family": families}):
        # A dollar sign in a file's name would start a formula.
        yield lambda data: worded(data, language).replace("$", r"\$")


def _finished(figure: Figure) -> Figure:
    # A notebook would show it twice: as an open figure and as the cell's value.
    if "ipykernel" in sys.modules:
        plt.close(figure)
    return figure


def _drawn(draw: Callable[[Axes, Wording], None], axes: Axes | None, width: float) -> Figure:
    """Draws on the user's axes, or on a new figure."""
    own = axes or plt.subplots(figsize=(width, 4), layout="constrained")[1]
    with _wording() as word:
        draw(own, word)
    figure = cast(Figure, own.figure)
    return figure if axes else _finished(figure)


def plot_agent(
    policy: dict[str, Any], key: ChartKey, curve: dict[str, Any] | None, axes: Axes | None
) -> Figure:
    if curve is None:
        return _drawn(lambda axes, word: _draw_policy(axes, word, policy, key), axes, 7)
    figure, (left, right) = plt.subplots(1, 2, figsize=(14, 4), layout="constrained")
    with _wording() as word:
        _draw_policy(left, word, policy, key)
        _draw_lines(right, word, curve)
        _label(right, title=word(message("curve-heading")))
    return _finished(figure)


def plot_lines(chart: dict[str, Any], axes: Axes | None) -> Figure:
    return _drawn(lambda axes, word: _draw_lines(axes, word, chart), axes, 9)


def plot_q(policy: dict[str, Any], key: ChartKey, action: int | None, axes: Axes | None) -> Figure:
    names = [label for label, _, _ in key]
    unknown = [None] * len(names)
    q = np.array([[c["q"] if c else unknown for c in row] for row in policy["cells"]], dtype=float)
    if action is None:
        shown, title = (
            q[..., 1] - q[..., 0],
            message("python-q-gap", first=names[1], second=names[0]),
        )
    else:
        shown, title = (
            q[..., action],
            message("q-of", action=names[action], preferences=policy["are_preferences"]),
        )
    # The colour scale ignores the largest 5% of values, which would wash out the small ones.
    reach = float(np.quantile(np.abs(np.nan_to_num(shown)), 0.95)) or 1.0

    def draw(axes: Axes, word: Wording) -> None:
        limits = (-reach, reach)
        image = axes.imshow(shown, cmap="PuOr_r", clim=limits, origin="lower", aspect="auto")
        axes.figure.colorbar(image, ax=axes, extend="both")
        _label_grid(axes, word, policy, title)

    return _drawn(draw, axes, 7)


def _label(axes: Axes, **texts: str) -> None:
    """Sets a title or the labels of axes. Those were made with the axes, and so need our font."""
    for name, text in texts.items():
        getattr(axes, f"set_{name}")(text, family=plt.rcParams["font.family"])


def _label_grid(axes: Axes, word: Wording, policy: dict[str, Any], title: Message) -> None:
    for axis, labels in ((axes.yaxis, policy["rows"]), (axes.xaxis, policy["columns"])):
        every = -(-len(labels) // 13)
        axis.set_ticks(range(0, len(labels), every), [x.split("-")[0] for x in labels[::every]])
    if policy["axis_kind"] == "none":
        axes.set_xticks([])
    across = message(f"axis-{policy['axis_kind']}")
    _label(axes, title=word(title), xlabel=word(across), ylabel=word(message("card")))


def _draw_policy(axes: Axes, word: Wording, policy: dict[str, Any], key: ChartKey) -> None:
    labels = [
        *(label for label, _, _ in key),
        message("key-undecided"),
        message("python-cell-never"),
    ]
    colours = [*(COLOURS[number % len(COLOURS)] for number in range(len(key))), "#dddddd", "white"]

    def shade(cell: dict[str, Any] | None) -> int:
        if cell is None:
            return len(key) + 1
        return len(key) if cell["action"] is None else int(cell["action"])

    shades = np.array([[shade(cell) for cell in row] for row in policy["cells"]])
    limits = (-0.5, len(labels) - 0.5)
    axes.imshow(shades, cmap=ListedColormap(colours), clim=limits, origin="lower", aspect="auto")
    drawn = np.unique(shades).tolist()
    handles: list[Any] = [Patch(fc=colours[n], ec="gray", label=word(labels[n])) for n in drawn]
    rows, columns = np.nonzero(
        [[bool(c and c["is_mixed"]) for c in row] for row in policy["cells"]]
    )
    if len(rows):
        corner: dict[str, Any] = {
            "edgecolors": "black",
            "linewidths": 0.5,
            "label": word(message("key-mixed")),
        }
        handles.append(axes.scatter(columns + 0.25, rows + 0.25, 14, "white", **corner))
    is_wrong = np.array([[bool(c and c["is_mistake"]) for c in row] for row in policy["cells"]])
    letters = {letter: meaning for _, letter, meaning in key}
    for letter, meaning in letters.items():
        numbers = [number for number, (_, own, _) in enumerate(key) if own == letter]
        rows, columns = np.nonzero(is_wrong & np.isin(shades, numbers))
        if len(rows):
            style: dict[str, Any] = {
                "marker": f"${letter}$",
                "linewidths": 0,
                "label": word(meaning),
            }
            handles.append(axes.scatter(columns, rows, 20, "black", **style))
    _label_grid(axes, word, policy, message("policy-heading"))
    axes.legend(handles=handles, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def _draw_lines(axes: Axes, word: Wording, chart: dict[str, Any]) -> None:
    for number, series in enumerate(chart["series"]):
        x, y = np.array(series["points"]).T
        style = "o" if len(x) == 1 else DASHES[number % len(DASHES)]
        axes.plot(x, y, style, color=COLOURS[number], label=word(series["name"]))
        if series["band"]:
            low, high = np.array(series["band"]).T
            axes.fill_between(x, low, high, color=COLOURS[number], alpha=0.2, linewidth=0)
    for level, dashes in zip(chart["levels"], DASHES, strict=False):
        axes.axhline(level["y"], color="gray", linestyle=dashes, label=word(level["name"]))
    if chart["is_logarithmic"]:
        axes.set_xscale("symlog", linthresh=1, linscale=0.5)
        axes.set_xlim(left=min(series["points"][0][0] for series in chart["series"]))
    _label(axes, xlabel=word(chart["x_title"]), ylabel=word(chart["y_title"]))
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)

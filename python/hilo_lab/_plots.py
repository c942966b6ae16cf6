"""The charts of the reports, drawn for notebooks."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, cast

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch

# Okabe and Ito's colours, which the colour-blind can tell apart.
COLOURS = ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#f0e442", "#999999"]
DASHES = ["-", "--", ":", "-."]


def _finished(figure: Figure) -> Figure:
    # A notebook would show it twice: as an open figure and as the cell's value.
    if "ipykernel" in sys.modules:
        plt.close(figure)
    return figure


def _drawn(draw: Callable[[Axes], None], axes: Axes | None, width: float) -> Figure:
    """Draws on the user's axes, or on a new figure."""
    if axes is not None:
        draw(axes)
        return cast(Figure, axes.figure)
    figure, axes = plt.subplots(figsize=(width, 4), layout="constrained")
    draw(axes)
    return _finished(figure)


def plot_agent(
    policy: dict[str, Any], marks: list[str], curve: dict[str, Any] | None, axes: Axes | None
) -> Figure:
    if curve is None:
        return _drawn(lambda axes: _draw_policy(axes, policy, marks), axes, 7)
    figure, (left, right) = plt.subplots(1, 2, figsize=(14, 4), layout="constrained")
    _draw_policy(left, policy, marks)
    _draw_lines(right, curve)
    right.set(title="How it learned")
    return _finished(figure)


def plot_lines(chart: dict[str, Any], axes: Axes | None) -> Figure:
    return _drawn(lambda axes: _draw_lines(axes, chart), axes, 9)


def plot_q(policy: dict[str, Any], action: int | None, axes: Axes | None) -> Figure:
    names = policy["actions"]
    unknown = [None] * len(names)
    q = np.array([[c["q"] if c else unknown for c in row] for row in policy["cells"]], dtype=float)
    shown = q[..., 1] - q[..., 0] if action is None else q[..., action]
    title = f"Q({names[1]}) - Q({names[0]})" if action is None else f"Q({names[action]})"
    # The colour scale ignores the largest 5% of values, which would wash out the small ones.
    reach = float(np.quantile(np.abs(np.nan_to_num(shown)), 0.95)) or 1.0

    def draw(axes: Axes) -> None:
        limits = (-reach, reach)
        image = axes.imshow(shown, cmap="PuOr_r", clim=limits, origin="lower", aspect="auto")
        axes.figure.colorbar(image, ax=axes, extend="both")
        _label_grid(axes, policy, title)

    return _drawn(draw, axes, 7)


def _label_grid(axes: Axes, policy: dict[str, Any], title: str) -> None:
    for axis, labels in ((axes.yaxis, policy["rows"]), (axes.xaxis, policy["columns"])):
        every = -(-len(labels) // 13)
        axis.set_ticks(range(0, len(labels), every), [x.split("-")[0] for x in labels[::every]])
    axes.set(title=title, xlabel=policy["axis"], ylabel="card")


def _draw_policy(axes: Axes, policy: dict[str, Any], marks: list[str]) -> None:
    names = [*policy["actions"], "undecided", "does not come up"]
    colours = [COLOURS[number % len(COLOURS)] for number in range(len(marks))] + [
        "#dddddd",
        "white",
    ]

    def shade(cell: dict[str, Any] | None) -> int:
        if cell is None:
            return len(marks) + 1
        return len(marks) if cell["action"] is None else int(cell["action"])

    shades = np.array([[shade(cell) for cell in row] for row in policy["cells"]])
    limits = (-0.5, len(names) - 0.5)
    axes.imshow(shades, cmap=ListedColormap(colours), clim=limits, origin="lower", aspect="auto")
    drawn = np.unique(shades).tolist()
    key: list[Any] = [Patch(fc=colours[n], ec="gray", label=names[n]) for n in drawn]
    is_wrong = np.array([[bool(c and c["is_mistake"]) for c in row] for row in policy["cells"]])
    for number, mark in enumerate(marks):
        rows, columns = np.nonzero(is_wrong & (shades == number))
        if len(rows):
            label = f"{names[number]}, a mistake"
            key.append(
                axes.scatter(
                    columns, rows, 20, "black", marker=f"${mark}$", linewidths=0, label=label
                )
            )
    _label_grid(axes, policy, "What it does")
    axes.legend(handles=key, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def _draw_lines(axes: Axes, chart: dict[str, Any]) -> None:
    for number, series in enumerate(chart["series"]):
        x, y = np.array(series["points"]).T
        # A dollar sign in a file's name would start a formula.
        label = series["name"].replace("$", r"\$")
        style = "o" if len(x) == 1 else DASHES[number % len(DASHES)]
        axes.plot(x, y, style, color=COLOURS[number], label=label)
        if series["band"]:
            low, high = np.array(series["band"]).T
            axes.fill_between(x, low, high, color=COLOURS[number], alpha=0.2, linewidth=0)
    for level, dashes in zip(chart["levels"], DASHES, strict=False):
        axes.axhline(level["y"], color="gray", linestyle=dashes, label=level["name"])
    if chart["is_logarithmic"]:
        axes.set_xscale("symlog", linthresh=1, linscale=0.5)
        axes.set_xlim(left=min(series["points"][0][0] for series in chart["series"]))
    axes.set(xlabel=chart["x_title"], ylabel=chart["y_title"])
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)

"""The charts of the reports, drawn for notebooks."""

from __future__ import annotations

import sys
from typing import Any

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


def plot_agent(policy: dict[str, Any], curve: dict[str, Any] | None) -> Figure:
    count = 2 if curve else 1
    figure, axes = plt.subplots(
        1, count, figsize=(7 * count, 4), squeeze=False, layout="constrained"
    )
    _draw_policy(axes[0, 0], policy)
    if curve:
        _draw_lines(axes[0, 1], curve)
        axes[0, 1].set(title="How it learned")
    return _finished(figure)


def plot_lines(chart: dict[str, Any]) -> Figure:
    figure, axes = plt.subplots(figsize=(9, 4), layout="constrained")
    _draw_lines(axes, chart)
    return _finished(figure)


def _draw_policy(axes: Axes, policy: dict[str, Any]) -> None:
    cells, names = policy["cells"], policy["actions"]
    actions = np.array([[cell and cell["action"] for cell in row] for row in cells], dtype=float)
    colours = [COLOURS[number % len(COLOURS)] for number in range(len(names))]
    limits = (-0.5, len(names) - 0.5)
    axes.imshow(actions, cmap=ListedColormap(colours), clim=limits, origin="lower", aspect="auto")
    key: list[Any] = [Patch(color=c, label=name) for c, name in zip(colours, names, strict=True)]
    rows, columns = np.nonzero(
        [[bool(cell and cell["is_mistake"]) for cell in row] for row in cells]
    )
    if len(rows):
        key.append(axes.scatter(columns, rows, s=12, c="black", marker="x", label="a mistake"))
    for axis, labels in ((axes.yaxis, policy["rows"]), (axes.xaxis, policy["columns"])):
        every = -(-len(labels) // 13)
        axis.set_ticks(range(0, len(labels), every), [x.split("-")[0] for x in labels[::every]])
    axes.set(title="What it does", xlabel=policy["axis"], ylabel="card")
    axes.legend(handles=key, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def _draw_lines(axes: Axes, chart: dict[str, Any]) -> None:
    for number, series in enumerate(chart["series"]):
        x, y = np.array(series["points"]).T
        # A dollar sign in a file's name would start a formula.
        label = series["name"].replace("$", r"\$")
        axes.plot(x, y, DASHES[number % len(DASHES)], color=COLOURS[number], label=label)
        if series["band"]:
            low, high = np.array(series["band"]).T
            axes.fill_between(x, low, high, color=COLOURS[number], alpha=0.2, linewidth=0)
    for level, dashes in zip(chart["levels"], DASHES, strict=False):
        axes.axhline(level["y"], color="gray", linestyle=dashes, label=level["name"])
    axes.set(xlabel=chart["x_title"], ylabel=chart["y_title"])
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)

"""Figures for notebooks."""

from __future__ import annotations

import sys
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from hilo_lab._agent import Agent
from hilo_lab._evaluate import evaluate

# Okabe and Ito's colours, which the colour-blind can tell apart.
COLOURS = ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#f0e442", "#999999"]
DASHES = ["-", "--", ":", "-."]


def _finished(figure: Figure) -> Figure:
    # A notebook would show it twice: as an open figure and as the cell's value.
    if "ipykernel" in sys.modules:
        plt.close(figure)
    return figure


def plot_agent(agent: Agent) -> Figure:
    has_curve = len(agent.curve) > 1
    size = (14 if has_curve else 7, 4)
    figure, axes = plt.subplots(1, 1 + has_curve, figsize=size, squeeze=False, layout="constrained")
    _draw_policy(axes[0, 0], agent._inspect()["policy"])
    if has_curve:
        _draw_curve(axes[0, 1], agent)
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


def _draw_curve(axes: Axes, agent: Agent) -> None:
    curve, grade = agent.curve, evaluate(agent)
    axes.plot(curve["episodes"], curve["per_episode"], color=COLOURS[4], label="this agent")
    levels = {
        "perfect play": grade.best,
        "best with the same view": grade.best_for_observation,
        "random calls": grade.random,
    }
    for (name, value), dashes in zip(levels.items(), DASHES, strict=False):
        if value is not None:
            axes.axhline(value.per_episode, color="gray", linestyle=dashes, label=name)
    kind = "exact" if curve["exact"].all() else "simulated"
    axes.set(title="How it learned", xlabel="episodes", ylabel=f"{kind} profit of an episode")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def plot_comparison(result: dict[str, Any]) -> Figure:
    figure, axes = plt.subplots(figsize=(8, 4), layout="constrained")
    for rank, group in enumerate(result["groups"][: len(COLOURS)]):
        episodes, means = ([point[key] for point in group["curve"]] for key in ("episodes", "mean"))
        # A dollar sign in a file's name would start a formula.
        label = group["label"].replace("$", r"\$")
        axes.plot(episodes, means, DASHES[rank % len(DASHES)], color=COLOURS[rank], label=label)
        if group["ci95"]:
            low, high = np.array([point["ci95"] for point in group["curve"]]).T
            axes.fill_between(episodes, low, high, color=COLOURS[rank], alpha=0.2, linewidth=0)
    kind = "exact" if all(group["exact"] for group in result["groups"]) else "simulated"
    axes.set(xlabel="episodes", ylabel=f"mean {kind} profit of an episode")
    axes.legend(frameon=False)
    return _finished(figure)

"""Pairs each update with its step, and finds steps that update the wrong cell or none."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from hilo_lab._checker.batch import Pair
from hilo_lab._checker.findings import Fault, Place, Unsure
from hilo_lab._checker.table import Cell, Table
from hilo_lab._checker.watcher import JUDGED, Episode, Step
from hilo_lab._text import Message, message

# An update can leave its cell as it was, and is then not seen.
UNSEEN_SHARE = 0.02


def usual_place(table: Table) -> Place | None:
    places = Counter(update.place for episode in table.judged for update in table.updates[episode])
    return places.most_common(1)[0][0] if places else None


def described(step: Step, at: int) -> Message:
    state, following = (key[0] if len(key) == 1 else key for key in (step.state, step.following))
    return message(
        "check-step",
        number=at + 1,
        state=str(state),
        action=step.action,
        reward=f"{step.reward:.4g}",
        following=str(following),
        ends=step.terminated,
    )


def plain_pairs(table: Table, episodes: list[Episode]) -> list[Pair]:
    """Pairs the updates of episodes in which no state comes twice."""
    pairs = []
    for episode in episodes:
        steps = {table.cell_of(step): at for at, step in enumerate(episode.steps)}
        updates = table.updates[episode]
        pairs += [(it, steps[it.cell]) for it in updates if steps.get(it.cell, it.after) < it.after]
    return pairs


# Which of a cell's visits, in which order, its updates learn from. A visit comes with the number of
# the first visit to its state.
Choice = Callable[[list[int], int], list[int]]
REPEATS: list[tuple[str | None, Choice]] = [
    (None, lambda visits, _: visits),
    (None, lambda visits, _: visits[::-1]),
    ("first-visit", lambda visits, _: visits[:1]),
    ("last-visit", lambda visits, _: visits[-1:]),
    ("first-visit-of-state", lambda visits, first: [it for it in visits if it == first]),
    ("one-return-for-all-visits", lambda visits, _: visits[:1] * len(visits)),
    ("one-return-for-all-visits", lambda visits, _: visits[-1:] * len(visits)),
]


def repeated_pairs(table: Table, choose: Choice) -> list[Pair] | None:
    """The updates of all judged episodes, or None if their number does not suit this choice."""
    pairs, misfits = [], 0
    for episode in table.judged:
        visits, rows = defaultdict(list), [*map(table.row_of, episode.steps)]
        for at, step in enumerate(episode.steps):
            visits[table.cell_of(step)].append(at)
        due = {cell: choose(ats, rows.index(cell[0]))[:] for cell, ats in visits.items()}
        if Counter(it.cell for it in table.updates[episode]) != Counter(
            {it: len(due[it]) for it in due}
        ):
            misfits += 1
        else:
            pairs += [(update, due[update.cell].pop(0)) for update in table.updates[episode]]
    return pairs if misfits <= 2 * UNSEEN_SHARE * len(table.judged) else None


def _misplaced(table: Table, episode: Episode) -> Iterator[tuple[str, Sequence[Cell | None]]]:
    """The cell of each step's update under each known mistake. None stands for any cell."""
    steps, cell = episode.steps, table.cell
    yield "state-never-advances", [cell(steps[0].state, it.action) for it in steps]
    yield "ignores-reset", [None, *map(table.cell_of, steps[1:])]
    yield "wrong-cell", [cell(it.following, it.action) for it in steps]
    yield "wrong-cell", [*map(table.cell_of, steps[1:]), None]
    yield "wrong-cell", [*(cell(it.state, then.action) for it, then in pairwise(steps)), None]
    yield "wrong-cell", [None, *(cell(it.state, last.action) for last, it in pairwise(steps))]
    yield "wrong-cell", [None, *(cell(last.state, it.action) for last, it in pairwise(steps))]


def _misses(table: Table, episode: Episode, cells: Sequence[Cell | None]) -> int:
    changed, due = Counter(it.cell for it in table.updates[episode]), Counter(filter(None, cells))
    too_many = (changed - due).total() - cells.count(None)
    return max(too_many, 0) + max((due - changed).total() - 1, 0)


def check_cells(table: Table, may_replay: bool) -> None:
    """Refuses updates that are not in the cells of the steps, one for each."""
    updates = [update for episode in table.plain for update in table.updates[episode]]
    pairs, place = plain_pairs(table, table.plain), usual_place(table)
    paired = {*{(it.episode, at): it for it, at in reversed(pairs)}.values()}
    strays = [update for update in updates if update not in paired]
    if len(strays) <= UNSEEN_SHARE * len(updates):
        return
    per_step = len(updates) / sum(len(episode.steps) for episode in table.plain)
    # Each way has the same place in every episode's list.
    ways = zip(*(_misplaced(table, episode) for episode in table.plain), strict=True)
    misses = [
        (
            sum(_misses(table, it, cells) for it, (_, cells) in zip(table.plain, way, strict=True)),
            way[0][0],
        )
        for way in ways
    ]
    fewest, fault = min(misses, key=lambda it: it[0])
    is_known = fewest <= UNSEEN_SHARE * len(updates)
    if (
        is_known
        and fault == "ignores-reset"
        and any(it.after > 1 for it in strays[1:])
        and is_online(table)
    ):
        fault = "wrong-cell"
    # Replay and eligibility traces would need more updates than steps.
    if is_known or (per_step <= 1.02 and table.layout.is_plain):
        step = strays[0].episode.steps[at := strays[0].after - 1]
        got, due = table.label(strays[0].cell), table.label(table.cell_of(step))
        shown = [described(step, at), message("check-cells", got=got, due=due)]
        raise Fault(
            fault if is_known else "wrong-cell",
            *(shown if is_known and is_online(table) else []),
            place=place,
        )
    if table.halves == 2 and len(pairs) > 1.9 * len(paired):
        raise Fault("updates-both-tables", place=place)
    elsewhere = sum(it.cell[0] not in map(table.row_of, it.episode.steps) for it in strays)
    is_every_episode = len(table.judged) > 0.9 * sum(it.kind in JUDGED for it in table.seen)
    if not may_replay and is_every_episode and per_step > 1.1 and elsewhere > 0.1 * len(updates):
        raise Fault("old-steps", place=place)
    if table.width > 1 and not elsewhere and per_step > 0.9 * table.width:
        raise Fault("updates-whole-row", place=place)
    raise Unsure(message("unsure-other-cells", table=table.name), place=place)


def is_online(table: Table) -> bool:
    """Whether any update comes before its episode's end."""
    return any(it.after < len(at.steps) for at in table.plain for it in table.updates[at])


def check_coverage(table: Table, pairs: list[Pair]) -> None:
    """Refuses a learner that leaves some steps out."""
    learned = {(update.episode, at) for update, at in pairs}
    steps = [(episode, at) for episode in table.plain for at in range(len(episode.steps))]
    missed = [(episode, at) for episode, at in steps if (episode, at) not in learned]
    idle = [it for it in table.seen if it.kind in JUDGED and not table.updates[it]]
    for outcome in (
        lambda it: it.steps[-1].reward > 0,
        lambda it: sum(step.reward for step in it.steps) > 0,
    ):
        if len(idle) > 15 and not {*map(outcome, idle)} & {*map(outcome, table.judged)}:
            raise Fault("skips-episodes", place=usual_place(table))
    if len(missed) <= UNSEEN_SHARE * len(steps):
        return
    missed_left, learned_left = (
        {len(it.steps) - at for it, at in each} for each in (missed, learned)
    )
    if max(missed_left) < min(learned_left):
        fault = "skips-last-step" if missed_left == {1} else "skips-last-steps"
    else:
        fault = "skips-first-step" if all(at == 0 for _, at in missed) else "skips-steps"
    episode, at = missed[0]
    unchanged = message("check-unchanged", cell=table.label(table.cell_of(episode.steps[at])))
    raise Fault(fault, described(episode.steps[at], at), unchanged, place=usual_place(table))

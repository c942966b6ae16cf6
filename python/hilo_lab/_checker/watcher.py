"""Records a program's steps, and each change that it makes to a table."""

from __future__ import annotations

import dis
import itertools
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from functools import cache
from types import CodeType, FrameType
from typing import Any, Literal

from hilo_lab._checker.defaults import Defaults
from hilo_lab._checker.findings import Array, Place
from hilo_lab._checker.scope import NUMBER, Name, Numbers, Scope, is_users
from hilo_lab._checker.snapshots import Block, Key, cells, changes, copied

# The verdict on the updates rests on `plain` episodes, and on those in which states come again.
# In `ties`, the actions of one state come to have equal values.
# Two kinds end in ways that give only remarks. A `window` shows how actions are chosen, and `short`
# episodes of one step get through a decay quickly. Only in `masked` ones is any action not allowed.
Kind = Literal[
    "search", "ties", "plain", "repeats", "ends-in-play", "cut", "masked", "window", "short"
]
JUDGED, UNSEEN = ("plain", "repeats"), ("search", "short")
SEARCHED, TIED, TRACED, ODD_ENDS, WINDOW = 6, 14, 120, 8, 40
# Skimming is limited by work and not by time, so that a verdict does not depend on the machine.
MOST_EPISODES, MOST_CALLS = 24_000, 500_000


class Enough(BaseException):
    """Stops a program of which enough has been seen."""


@dataclass(eq=False)
class Step:
    state: Key
    action: int
    reward: float
    following: Key
    terminated: bool
    truncated: bool
    # The action mask of the following state.
    allowed: Array
    # The program's numbers when it took the step, and once it had dealt with the reward.
    before: Numbers = field(default_factory=dict)
    after: Numbers = field(default_factory=dict)


@dataclass(eq=False)
class Write:
    table: Name
    key: Key
    old: float | None
    new: float
    # The number of steps that its episode had taken.
    after: int
    place: Place | None
    numbers: Numbers


@dataclass(eq=False)
class Episode:
    kind: Kind
    seed: int | None
    steps: list[Step] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    # The lines whose calls led to its first step. They tell training from a demonstration.
    site: tuple[int, ...] = ()


@cache
def _storing_lines(code: CodeType) -> set[int | None]:
    """The lines that assign to an item or an attribute, or that use an operator such as ``+=``."""
    starts, line, found = dict(dis.findlinestarts(code)), None, set()
    for it in dis.get_instructions(code):
        line = starts.get(it.offset, line)
        is_in_place = it.opname.startswith("INPLACE") or it.argrepr in ("+=", "-=", "*=", "/=")
        if is_in_place or it.opname in ("STORE_SUBSCR", "STORE_ATTR", "STORE_SLICE"):
            found.add(line)
    return found


class Watcher:
    def __init__(self, habits: tuple[str, ...]) -> None:
        """A long training is hurried through and stopped in the end, unless it is an `answer`. With
        `brief` it is stopped once its updates have been seen. With `cut` no table is watched."""
        self.scope, self.skims = Scope(), "answer" not in habits
        self.defaults = Defaults()
        self.is_brief = "brief" in habits
        # Only those in which a step was taken.
        self.episodes: list[Episode] = []
        self.resets = self._calls = 0
        # Each table as it was when it was found, before the search for it, and when last seen.
        self.first: dict[Name, Any] = {}
        self.before_search: dict[Name, Any] = {}
        self.latest: dict[Name, Any] = {}
        # The lines that ran while the updates were watched.
        self.lines: set[tuple[str, int]] = set()
        # Containers that are known to be no table, by their ids.
        self.ignored: set[int] = set()
        self._now: Episode | None = None
        self._is_tracing = False
        unwatched: Iterator[Kind] = itertools.repeat("search", MOST_EPISODES // 20)
        self._kinds = unwatched if "cut" in habits else self._schedule()

    def _schedule(self) -> Iterator[Kind]:
        limit = self._calls + MOST_CALLS
        for pause in itertools.chain([0] * 8, itertools.repeat(200)):
            yield from self._search()
            if self.first:
                break
            if not (yield from self._skim(pause, limit)):
                return
        self._is_tracing = True
        for frame in self.scope.frames.values():
            frame.f_trace = self._line_tracer(frame)
        yield from itertools.repeat("ties", TIED)
        yield from ("repeats" if count % 3 == 2 else "plain" for count in range(TRACED))
        yield from itertools.repeat("ends-in-play", ODD_ENDS)
        yield from itertools.repeat("cut", ODD_ENDS)
        if any("action_mask" in code.co_consts for code in self.scope.frames):
            yield from itertools.repeat("masked", 3 * ODD_ENDS)
        self._is_tracing, goes_on = False, not self.is_brief
        limit = self._calls + MOST_CALLS
        yield from itertools.repeat("window", WINDOW)
        while goes_on:
            goes_on = yield from self._skim(len(self.episodes), limit)
            yield from itertools.repeat("window", WINDOW)

    def _skim(self, count: int, limit: int) -> Generator[Kind, None, bool]:
        """It returns whether the program may go on after this."""
        for _ in range(count * self.skims):
            if len(self.episodes) > MOST_EPISODES or self._calls > limit:
                return False
            yield "short"
        return True

    def _search(self) -> Iterator[Kind]:
        """Finds the tables: whatever keeps its shape, and has cells that change time and again."""
        counts: defaultdict[Name, Counter[Key]] = defaultdict(Counter)
        earlier, fractional = self._containers(), set[Name]()
        self.before_search = earlier
        for _ in range(SEARCHED):
            yield "search"
            now = self._containers()
            for name in now.keys() & earlier.keys():
                found = [*changes(earlier[name], now[name])] if earlier[name] != now[name] else []
                counts[name].update(key for key, old, _ in found if old is not None)
                fractional.update(name for *_, new in found if not new.is_integer())
                if _length(earlier[name]) != _length(now[name]):
                    fractional.discard(name)
                    del now[name]
            earlier = {
                name: copy for name, copy in now.items() if name in earlier or not counts[name]
            }
        tables = {name: it for name, it in earlier.items() if counts[name] and _is_large(it)}
        if any(max(counts[name].values()) > 1 for name in tables.keys() & fractional):
            self.first, self.latest = tables, dict(tables)

    def _containers(self) -> dict[Name, Any]:
        found = ((name, it) for name, it in self.scope.walk() if id(it) not in self.ignored)
        copies = {name: copied(it) for name, it in found if not isinstance(it, NUMBER)}
        return {name: copy for name, copy in copies.items() if copy is not None}

    def until_judged(self) -> list[Episode]:
        """The episodes that are judged, and some before them."""
        end = max((at for at, it in enumerate(self.episodes) if it.kind in JUDGED), default=0)
        return self.episodes[max(end - 2 * TRACED, 0) : end + 1]

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        """For `sys.settrace`."""
        self._calls += 1
        if not is_users(frame.f_code.co_filename):
            return None
        self.scope.enter(frame)
        self.defaults.enter(frame)
        return self._line_tracer(frame) if self._is_tracing else None

    def _line_tracer(self, frame: FrameType) -> Any:
        storing, last = _storing_lines(frame.f_code), None

        def on_line(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal last
            if not self._is_tracing:
                frame.f_trace = None
                return None
            if last in storing:
                self.look(Place(frame.f_code.co_filename, last or 0))
            elif frame.f_lineno in storing:
                self.look()
            last = frame.f_lineno
            self.lines.add((frame.f_code.co_filename, last or 0))
            return on_line

        return on_line

    def look(self, place: Place | None = None) -> None:
        """Notes the changes since the last look, under the last episode that took a step."""
        numbers = None
        for name, earlier in self.latest.items():
            if (now := copied(self.scope.value(name))) is not None and now != earlier:
                episode, self.latest[name] = self.episodes[-1], now
                numbers = numbers or self.scope.numbers()
                episode.steps[-1].after = episode.steps[-1].after or numbers
                episode.writes += [
                    Write(name, *change, len(episode.steps), place, numbers)
                    for change in changes(earlier, now)
                ]

    def _catch_up(self) -> Numbers:
        self.look()
        numbers = self.scope.numbers()
        self.episodes[-1].steps[-1].after = self.episodes[-1].steps[-1].after or numbers
        return numbers

    def begin(self, seed: int | None) -> Episode:
        self.resets += 1
        if self._now and not self._now.steps:
            self._now.seed = self._now.seed if seed is None else seed
            return self._now
        if self._now and self._now.kind not in UNSEEN:
            self._catch_up()
        if (kind := next(self._kinds, None)) is None:
            raise Enough
        self._now = Episode(kind, seed)
        return self._now

    def took(self, episode: Episode, step: Step) -> None:
        if episode.kind not in UNSEEN:
            step.before = self._catch_up()
        if not episode.steps:
            frames = traceback.walk_stack(sys._getframe())
            episode.site = tuple(line for it, line in frames if it.f_code in self.scope.frames)
            self.episodes.append(episode)
        episode.steps.append(step)


def _length(copy: Any) -> Any:
    """A table that is a dict or a DataFrame may grow, and a list that grows is a log."""
    if isinstance(copy, Block):
        return copy.shape if copy.labels is None else None
    return len(copy) if isinstance(copy, list) else None


def _is_large(copy: Any) -> bool:
    """The smallest table has more cells than one state has actions."""
    return _length(copy) is None or len([*itertools.islice(cells(copy), 8)]) == 8

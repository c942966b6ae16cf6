"""Converts paytables from Python objects. One with card labels is passed to the core as CSV."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd

CALLS = {"high", "low", "same"}


def as_setting(table: Any, has_columns: bool) -> Any:
    """The value of ``paytable``. ``has_columns`` says whether ``columns`` is given too."""
    if hasattr(table, "to_csv"):
        frame = table if hasattr(table, "columns") else _by_card(table.to_dict(), has_columns)
        return _of_frame(frame, say("python-frame"))
    if not isinstance(table, Mapping) or table.keys() == {"name", "csv"}:
        return table
    if table.keys() <= CALLS and not any(map(_has_labels, table.values())):
        return {call: _by_position(odds) for call, odds in table.items()}

    import pandas as pd

    if any(str(key).lower() in CALLS for key in table):
        return _of_frame(pd.DataFrame(table), say("python-dict"))
    return _of_frame(_by_card(table, has_columns), say("python-dict"))


def _has_labels(odds: Any) -> bool:
    return hasattr(odds, "items")


def _is_collection(odds: Any) -> bool:
    return isinstance(odds, Iterable) and not isinstance(odds, str)


def _by_position(odds: Any) -> Any:
    if not _is_collection(odds):
        return odds
    import pandas as pd

    return [0 if pd.api.types.is_scalar(each) and pd.isna(each) else each for each in odds]


def _by_card(table: Mapping[Any, Any], has_columns: bool) -> pd.DataFrame:
    import pandas as pd

    rows = [dict(odds) if _has_labels(odds) else odds for odds in table.values()]
    if not rows or not all(map(_is_collection, rows)):
        raise ValueError(say("python-odds-by-card"))
    if not has_columns and not _has_labels(rows[0]):
        raise ValueError(say("python-pairs-need-columns"))
    if not _has_labels(rows[0]) and len(set(map(len, rows))) > 1:
        raise ValueError(say("python-odds-missing"))
    return pd.DataFrame(rows, index=pd.Index(list(table), name="card"))


def _of_frame(frame: pd.DataFrame, name: str) -> Any:
    import pandas as pd

    # Rows that pandas numbered from 0 name no cards, but do keep the ranks' order.
    is_numbered = set(frame.index) == set(range(len(frame)))
    if is_numbered and set(frame.columns) <= CALLS:
        return {call: _by_position(odds) for call, odds in frame.sort_index().items()}
    has_cards = any("card" in str(column).lower() for column in frame.columns)
    has_row_numbers = frame.index.name is None and frame.index.dtype.kind in "iu"
    index = not (is_numbered or (has_cards and has_row_numbers))
    header = not isinstance(frame.columns, pd.RangeIndex) or frame.columns.start != 0
    return {"name": name, "csv": frame.to_csv(index=index, header=header)}

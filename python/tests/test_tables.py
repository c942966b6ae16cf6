"""DataFrames and dicts are read as their files would be."""

import io
import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hilo_lab as hilo

CLASSIC = hilo.Rules().odds
FORMS = {
    "frame": lambda frame: frame,
    "a column of cards": lambda frame: frame.reset_index(),
    "read from a file": lambda frame: pd.read_csv(io.StringIO(frame.to_csv())),
    "cards across": lambda frame: frame.T,
    "other headers": lambda frame: frame.rename(columns={"high": "Higher pays", "low": "ロー"}),
    "two rows of headers": lambda frame: pd.concat({"Chance": frame * 0, "Odds": frame}, axis=1),
    "nullable": lambda frame: frame.astype("Float64"),
    "dict by card": lambda frame: frame.to_dict("index"),
    "dict by call": lambda frame: frame.to_dict(),
    "dict of series": lambda frame: dict(frame.items()),
    "dict of lists": lambda frame: frame.reset_index().to_dict("list"),
    "pairs": lambda frame: {
        card: tuple(None if np.isnan(odds) else odds for odds in row)
        for card, row in frame.iterrows()
    },
}
ODDS = st.one_of(st.floats(1, 5000), st.just(np.nan))


@pytest.mark.filterwarnings("ignore:.*(passed over|never offered)")
@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(
    rows=st.sampled_from([2, 5, 12]).flatmap(
        lambda count: st.lists(st.tuples(ODDS, ODDS), min_size=count, max_size=count)
    ),
    is_descending=st.booleans(),
    is_low_first=st.booleans(),
)
def test_any_table_in_any_form_reads_back_the_same(form, rows, is_descending, is_low_first):
    cards = CLASSIC.index if len(rows) == 12 else pd.Index(range(1, len(rows) + 2), name="card")
    table = pd.DataFrame([(2.0, 3.0), *rows], index=cards, columns=["high", "low"])
    turned = table.iloc[:: -1 if is_descending else 1, :: -1 if is_low_first else 1]
    columns = {"columns": list(turned.columns)} if form == "pairs" else {}
    rules = hilo.Rules(paytable=FORMS[form](turned), **columns)
    assert rules.odds.to_numpy() == pytest.approx(table.fillna(0).to_numpy(), rel=1e-14)


def test_labels_decide_and_without_them_the_order_does():
    assert hilo.audit(paytable=CLASSIC.iloc[::-1]).players.card.rtp == pytest.approx(
        0.9983, abs=1e-4
    )
    unlabelled = CLASSIC.reset_index(drop=True)
    for table in (
        unlabelled,
        unlabelled.iloc[::-1],
        unlabelled.to_dict("list"),
        dict(unlabelled.items()),
    ):
        assert hilo.Rules(paytable=table) == hilo.Rules()
    gaps = hilo.Rules(paytable={"high": [2, None], "low": np.array([np.nan, 2])})
    assert gaps.odds.to_numpy().tolist() == [[2, 0], [0, 2]]
    runs = hilo.solve_each(vary={"paytable": [CLASSIC.iloc[::-1], "classic"]})
    assert runs["best"].nunique() == 1


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({1: (1.0, 13.4), 2: (13.4, 1.0)}, 'columns="high,low"'),
        ({1: 2.0, 2: 2.0}, "each card its odds"),
        (CLASSIC.drop("10"), "no row for 10"),
        (CLASSIC.sort_index(), "out of order"),
        (CLASSIC.rename(columns="{} or same".format), "or-same"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(table, cause):
    with pytest.raises(ValueError, match=cause):
        hilo.Rules(paytable=table)


def test_cards_keep_their_names_through_pickles_and_reports(tmp_path):
    rules = hilo.Rules(paytable=CLASSIC.drop("10"), ranks=12)
    agent = pickle.loads(pickle.dumps(hilo.train(rules, episodes=10)))
    assert agent.rules == rules and list(rules.cards)[8:10] == ["9", "J"]
    assert eval(repr(rules), {"Rules": hilo.Rules}) == rules
    agent.report(tmp_path / "page.html")
    assert "rank_names" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert len(hilo.compare(rules, seeds=2, episodes=10)) == 2

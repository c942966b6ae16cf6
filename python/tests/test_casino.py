"""The rules of real games, and their sheets."""

import csv
import pickle
from pathlib import Path

import gymnasium as gym
import openpyxl
import pytest
from gymnasium.utils.env_checker import check_env

import hilo_lab as hilo

GAMES = Path(__file__).parents[2] / "examples/games"
EVERYTHING = {"mode": "streak", "max_streak": 3, "live_odds": 0.97, "max_skips": 2, "max_win": 4}


@pytest.mark.parametrize("observe", [None, "features"])
def test_an_environment_shows_the_skips_and_keeps_to_the_cap(observe):
    env = gym.make("hilo_lab:HiLo-v0", observe=observe, oracle=True, **EVERYTHING).unwrapped
    check_env(env, skip_render_check=True)
    env.reset(seed=0)
    seen = [env.step(2) for _ in range(2)]
    left = [step[0][-1] if observe is None else step[0][-2] * 2 for step in seen]
    assert left == [1, 0]
    assert pickle.loads(pickle.dumps(env)).action_masks()[2] == seen[1][4]["action_mask"][2] == 0
    profits = []
    for _ in range(200):
        env.reset()
        profits.append(0)
        for _ in range(3):
            _, reward, done, _, _ = env.step(0)
            profits[-1] += reward
            if done:
                break
    assert max(profits) == pytest.approx(3)


def test_with_live_odds_on_a_finite_shoe_every_player_counts():
    rules = hilo.Rules(live_odds=0.97, odds_step=0, deal=9)
    assert hilo.evaluate(lambda seen: seen[:, 3] > 0, rules).agent.per_hand == pytest.approx(-0.03)
    assert hilo.train(rules, episodes=1).settings["observe"] == "counts"
    assert (rules.paytable, hilo.Rules().live_odds) == (None, None)
    with pytest.raises(ValueError, match="live_odds"):
        gym.make_vec("hilo_lab:HiLo-v0", rules=rules, observe="card")


def test_a_workbook_has_the_audits_figures_as_numbers_and_names_as_text(tmp_path):
    audit = hilo.audit(**EVERYTHING, side_bets={"J,Q,K": 4.2, "2-9": 1.5}, cash_out_after="2..3")
    pickle.loads(pickle.dumps(audit)).save(tmp_path / "sheet.xlsx")
    book = {page.title: [*page.values] for page in openpyxl.load_workbook(tmp_path / "sheet.xlsx")}
    assert {"Rules", "Paytable", "Bets", "Strategies", "Payouts", "Findings"} <= book.keys()
    assert [row[0].replace(" ", "_") for row in book["Strategies"][1:]] == [*audit.strategies]
    best = audit.strategies.best
    assert book["Strategies"][1][1:4] == pytest.approx((best.rtp, best.hit_rate, best.sd))
    assert [row[4] for row in book["Payouts"][1:11]] == pytest.approx([*best.payouts["chance"]])
    assert (book["Side bets"][2][0], book["Paytable"][2][0]) == ("2-9", "2")

    audit.save(tmp_path / "sheet.csv")
    rows = [*csv.reader((tmp_path / "sheet.csv").read_text("utf-8").splitlines())]
    assert next(float(row[1]) for row in rows if row[0] == "best") == best.rtp
    with pytest.raises(ValueError, match="xlsx"):
        audit.save(tmp_path / "sheet.ods")


def test_a_saved_sheet_reads_back_as_its_paytable(tmp_path):
    hilo.audit("generous").save(tmp_path / "sheet.xlsx")
    again = hilo.Rules(paytable=tmp_path / "sheet.xlsx", sheet="Paytable", ties="lose")
    assert again == hilo.Rules.load("generous")


def test_a_reports_command_repeats_a_range_of_stops(tmp_path):
    audit = hilo.audit(mode="streak", max_streak=3, cash_out_after=range(1, 3))
    audit.report(tmp_path / "audit.html")
    assert "1..2" in (tmp_path / "audit.html").read_text("utf-8")
    assert repr(hilo.audit(mode="streak", max_streak=3, cash_out_after="1..2")) == repr(audit)


def test_the_example_games_give_their_published_figures():
    online = hilo.audit(GAMES / "stake-hilo.toml", cash_out_after=1)
    assert round(online.strategies.best.rtp, 6) == 0.988817
    fives = hilo.advise(GAMES / "genies-hi-lo.toml", card=5, max_streak=1).actions
    assert (fives.low.odds, fives.high.odds) == (3.09, 1.54)
    assert round(hilo.chance(3, GAMES / "exchange-hi-lo.toml", card="A").one_in, 2) == 1.74
    premium = hilo.audit(GAMES / "hi-lo-premium.toml")
    assert [*premium.side_bets["rtp"]] == pytest.approx([1.95 / 2, 1.95 / 2, 2.92 / 3])


def test_a_side_bet_is_warned_of_where_it_plays_no_part():
    with pytest.warns(UserWarning, match="`side_bets` has no effect"):
        hilo.solve(side_bets=["red=1.95"])

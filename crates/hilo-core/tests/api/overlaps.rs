//! Results where two features meet.

use hilo_core::Control;
use hilo_core::study::{Audit, Position, advise, audit, price, solve, system};

use crate::{Said, assert_close, rules};

fn audited(flags: &str) -> Audit {
    audit(&rules(flags), Default::default(), &Control::default()).unwrap()
}

#[test]
fn a_side_bet_cannot_be_counted_in_a_streak_of_one_hand() {
    let audit = audited("--mode streak --max-streak 1 --ties lose --live-odds 0.97 --side-bets red=1.95");
    assert_eq!((audit.side_bets[0].counter_profit, audit.side_bets[0].exact), (0.0, true));
    assert!(!audit.claims.said().contains("can be beaten"), "{}", audit.claims.said());
    let capped = audited("--mode streak --paytable even --max-win 2 --ties lose --deal 9 --side-bets red=1.95");
    assert_eq!(capped.side_bets[0].counter_profit, 0.0);
    // A second hand needs a tie, and two cards gone give the bet an edge of 1.4% at most.
    let pushed = audited("--mode streak --max-streak 1 --ties push --side-bets red=1.95");
    assert!((1e-4..2e-3).contains(&pushed.side_bets[0].counter_profit), "{:?}", pushed.side_bets);
}

#[test]
fn bounded_advice_keeps_to_the_cap() {
    let game = rules("--mode streak --live-odds 1.02 --max-win 100 --max-skips 3 --ties push");
    let position = Position::after(&game, &[""; 0], "2", 4).unwrap().holding(None, Some(30.0)).unwrap();
    let advice = advise(&position, None, &Control::default().with_memory_mb(64)).unwrap();
    // Low survives on the four aces and the three other twos.
    assert!(!advice.exact && 30.0 + advice.expected(0).unwrap() <= 100.0 * 7.0 / 51.0);
}

#[test]
fn fair_odds_are_fair_whatever_the_rounding() {
    let audit = audited("--paytable paytables/as-seen/fair-fractions.csv --ties push --decks infinite --mode streak");
    assert_eq!(audit.players.counts.rtp, Some(1.0));
    assert!(audit.claims.said().starts_with("This game cannot be beaten"), "{}", audit.claims.said());
}

#[test]
fn a_bankroll_is_solved_with_odds_in_twelfths() {
    // One hand at odds of 13/12 on two cards with ties that win: the better call always wins.
    let odds = 13.0_f64 / 12.0;
    let table = format!("{{high = [{odds}, {odds}], low = [{odds}, {odds}]}}");
    let game = rules(&format!("--ranks 2 --decks infinite --ties both --bankroll 10 --deal 4 --paytable {table}"));
    let best = solve(&game, &Control::default()).unwrap().best.unwrap();
    assert!(best.exact);
    assert_close(best.per_episode, 3.0 / 12.0, 1e-12);
}

#[test]
fn the_factor_in_a_prices_sentence_keeps_to_its_target() {
    for flags in ["--live-odds 0.9 --decks infinite --ties or-same", "--live-odds 0.9 --ties lose", "--decks infinite"]
    {
        let priced = price(&rules(flags), 0.97, Default::default(), &Control::default()).unwrap();
        let shown: f64 = priced.claims.said().split("multiplied by ").nth(1).unwrap()[..6].parse().unwrap();
        assert!(shown <= priced.factor && shown > priced.factor - 1e-4, "{} for {}", shown, priced.factor);
    }
}

#[test]
fn advice_works_out_the_pot_or_says_that_it_is_assumed() {
    let advice = |flags: &str| {
        let game = rules(&format!("--mode streak --max-streak 3 {flags}"));
        advise(&Position::after(&game, &[""; 0], "5", 2).unwrap(), None, &Control::default()).unwrap()
    };
    let (doubled, unknown) = (advice("--paytable even"), advice(""));
    assert_eq!((doubled.pot, doubled.pot_is_assumed), (Some(4.0), false));
    assert_close(doubled.expected(doubled.best_action).unwrap(), 8.0 * 35.0 / 51.0 - 4.0, 1e-12);
    assert_eq!((unknown.pot, unknown.pot_is_assumed), (Some(1.0), true));
}

#[test]
fn a_hit_rate_that_depends_on_a_tie_break_says_so() {
    let names_a_tie = |flags: &str| audited(flags).notes.iter().any(|note| note.said().contains("equally good"));
    let fair = "--live-odds 1 --odds-step 0 --decks infinite --ties lose --deal 3";
    assert!(names_a_tie(fair) && names_a_tie(&format!("{fair} --mode streak --max-win 5")));
    assert!(!names_a_tie("--decks infinite"));
}

#[test]
fn a_chart_is_as_good_with_its_tags_negated_and_never_worse_than_not_counting() {
    let charted = |flags: &str| system(&rules(flags), Default::default(), &Control::default()).unwrap();
    let negated = charted("--tags -1,-1,-1,-1,0,0,0,0,0,1,1,1,1");
    assert_eq!(negated.chart_value, charted("--tags 1,1,1,1,0,0,0,0,0,-1,-1,-1,-1").chart_value);
    let with_same = charted("--ties lose --same-odds 17");
    assert!(with_same.chart_value.per_episode > with_same.card_value.per_episode + 1.0);
}

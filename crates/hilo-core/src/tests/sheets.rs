//! Holds every figure of a sheet equal to playing every order of the cards through the engine.

use proptest::prelude::*;

use super::brute_force::{assert_close, assert_within};
use super::{seeded, settings, small_game, too_little_memory};
use crate::exact::{Play, Quantity, Question};
use crate::study::{Audit, Strategy as Line, audit};
use crate::{Call, Control, Episode, Outcome, Rules};

/// Payouts in stakes and their chances. `None` is a streak without a bet.
type Ends = Vec<(Option<f64>, f64)>;

fn next_cards(rules: &Rules, cards: &[u16]) -> Vec<(Vec<u16>, f64)> {
    let gone = if rules.is_infinite() { &[] } else { cards };
    let left = |card: u16| rules.copies() - gone.iter().filter(|&&other| other == card).count();
    let next = |card: u16| ([cards, &[card]].concat(), left(card) as f64 / (rules.cards() - gone.len()) as f64);
    (0..rules.levels() as u16).map(next).filter(|(_, chance)| *chance > 0.0).collect()
}

fn replay(rules: &Rules, cards: &[u16], actions: &[usize]) -> Episode {
    let mut episode = Episode::stacked(rules, cards);
    actions.iter().for_each(|&action| _ = episode.step(action).unwrap());
    episode
}

/// Picks among the allowed actions, given a way to see where each leads.
type Pick<'a> = &'a dyn Fn(&Episode, &[usize], &dyn Fn(usize) -> Ends) -> Ends;

fn over_next_card(rules: &Rules, cards: &[u16], actions: &[usize], pick: Pick) -> Ends {
    let weighted = |(cards, chance): (Vec<u16>, f64)| {
        ends(rules, &cards, actions, pick).into_iter().map(move |(pot, then)| (pot, chance * then))
    };
    next_cards(rules, cards).into_iter().flat_map(weighted).collect()
}

fn ends(rules: &Rules, cards: &[u16], actions: &[usize], pick: Pick) -> Ends {
    let episode = replay(rules, cards, actions);
    if episode.is_done() {
        return vec![(Some(episode.situation().pot), 1.0)];
    }
    let must_bet = episode.situation().wins == 0 && episode.hands() + 1 == rules.hands();
    let allowed: Vec<usize> = episode
        .situation()
        .allowed
        .iter()
        .filter(|&action| !must_bet || rules.actions()[action].call.is_bet())
        .collect();
    if allowed.is_empty() {
        return vec![(None, 1.0)];
    }
    pick(&episode, &allowed, &|action| {
        let actions = [actions, &[action]].concat();
        let is_last = rules.actions()[action].call == Call::CashOut;
        if is_last { ends(rules, cards, &actions, pick) } else { over_next_card(rules, cards, &actions, pick) }
    })
}

fn check(line: &Line, ends: &Ends) {
    let played: f64 = ends.iter().filter(|(pot, _)| pot.is_some()).map(|(_, chance)| chance).sum();
    let mean = |of: &dyn Fn(f64) -> f64| {
        ends.iter().filter_map(|&(pot, chance)| Some(of(pot?) * chance / played)).sum::<f64>()
    };
    let top = ends.iter().filter_map(|&(pot, _)| pot).fold(0.0, f64::max);
    assert!(line.exact && line.payouts.iter().all(|band| band.exact));
    assert_close(line.sd.powi(2), mean(&|pot| pot * pot) - mean(&|pot| pot).powi(2));
    assert_close(line.max_win.unwrap(), top);
    assert_close(line.max_win_chance.unwrap(), mean(&|pot| f64::from(pot > 0.0 && pot > top - 1e-10)));
    for band in &line.payouts {
        let is_in = |pot: f64| {
            if band.to == Some(0.0) {
                pot == 0.0
            } else {
                pot > 0.0 && (band.from..band.to.unwrap_or(f64::MAX)).contains(&(pot + 1e-11))
            }
        };
        assert_close(band.chance, mean(&|pot| f64::from(is_in(pot))));
    }
}

fn mean_of(ends: &Ends, unplayed: f64, of: fn(f64) -> f64) -> f64 {
    ends.iter().map(|&(pot, chance)| pot.map_or(unplayed, of) * chance).sum()
}

fn likelier(episode: &Episode, allowed: &[usize]) -> usize {
    let (rules, situation) = (episode.rules(), episode.situation());
    let wins = |action: usize| (situation.chance_of(Outcome::Win, rules, action) * 1e9).round() as u64;
    allowed.iter().copied().filter(|&action| action < 2).max_by_key(|&action| wins(action)).unwrap_or(allowed[0])
}

fn audited(rules: &Rules, memory_mb: u64) -> Audit {
    audit(rules, Default::default(), &Control::default().with_memory_mb(memory_mb)).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_streaks_sheet_is_what_every_order_gives(rules in small_game(true), memory in too_little_memory()) {
        let audit = audited(&rules, 2048);
        let short_of_memory = crate::study::audit(&rules, Default::default(), &Control::default().with_memory(memory)).unwrap();
        prop_assert_eq!(audit.strategies.len(), 2 + rules.most_wins());
        for (number, line) in audit.strategies.iter().enumerate() {
            // A streak without a bet counts as the RTP itself, so that only the true RTP comes out again.
            let mean = |ends: &Ends| mean_of(ends, line.rtp, |pot| pot);
            let found = over_next_card(&rules, &[], &[], &|episode, allowed, then| match number {
                0 | 1 => {
                    let takes = |later: &Ends, earlier: &Ends| (mean(later) - mean(earlier)) * [1.0, -1.0][number] >= -1e-12;
                    allowed.iter().map(|&action| then(action)).reduce(|earlier, later| if takes(&later, &earlier) { later } else { earlier }).unwrap()
                }
                _ if episode.situation().wins == number - 1 => then(rules.actions().len() - 1),
                _ => then(likelier(episode, allowed)),
            });
            assert_close(line.rtp, mean(&found));
            assert_close(line.hit_rate, mean_of(&found, line.hit_rate, |pot| f64::from(pot > 0.0)));
            check(line, &found);
            // With too little memory to be exact, whatever is proven must hold.
            let small = short_of_memory.strategies.iter().find(|small| small.kind == line.kind);
            small.and_then(|small| small.rtp_bounds).into_iter().for_each(|bounds| assert_within(bounds, mean(&found)));
            let play = [Play::Best, Play::Worst].get(number).map(|&play| Question::of_episode(&rules, Quantity::Rtp, play));
            let proven = play.and_then(|question| question.answer(&Control::default().with_memory(memory)).ok());
            proven.into_iter().for_each(|proven| assert_within(proven[0], mean(&found)));
        }
        let chart = audit.cash_out.unwrap();
        let by_chart = over_next_card(&rules, &[], &[], &|episode, allowed, then| {
            let situation = episode.situation();
            let step = chart.stages.iter().find(|stage| stage.wins[1] >= situation.wins).unwrap().moves[situation.card];
            let with_call = |call: Call| allowed.iter().copied().find(|&action| rules.actions()[action].call == call);
            then(with_call(step.action).or(step.otherwise.and_then(with_call)).unwrap_or_else(|| likelier(episode, allowed)))
        });
        assert_close(chart.rtp.unwrap(), mean_of(&by_chart, chart.rtp.unwrap(), |pot| pot));
        short_of_memory.cash_out.and_then(|small| small.rtp_bounds).into_iter().for_each(|bounds| assert_within(bounds, chart.rtp.unwrap()));
    }

    #[test]
    fn a_flat_sheet_is_what_every_order_gives(rules in small_game(false)) {
        let audit = audited(&rules, 2048);
        for (name, sign) in [("best", 1.0), ("worst", -1.0)] {
            let (mut bets, mut wins, mut staked, mut profit) = (Ends::new(), 0.0, 0.0, 0.0);
            let mut open: Vec<_> = next_cards(&rules, &[]).into_iter().map(|(cards, chance)| (cards, Vec::new(), chance)).collect();
            while let Some((cards, actions, reach)) = open.pop() {
                let (allowed, next) = (replay(&rules, &cards, &actions).situation().allowed, next_cards(&rules, &cards));
                let steps = |action: usize| next.iter().map(move |(cards, chance)| (action, cards, *chance)).map(|(action, cards, chance)| (replay(&rules, cards, &actions).step(action).unwrap(), chance));
                let value = |action: usize| sign * steps(action).map(|(step, chance)| step.profit * chance).sum::<f64>();
                let (most, stake) = (allowed.iter().map(value).fold(f64::MIN, f64::max), |action: usize| rules.actions()[action].stake);
                let mut taken: Vec<usize> = allowed.iter().filter(|&action| value(action) > most - 1e-12).collect();
                let least = taken.iter().map(|&action| stake(action)).fold(f64::MAX, f64::min);
                taken.retain(|&action| stake(action) == least && least > 0.0);
                for (step, chance) in taken.iter().flat_map(|&action| steps(action)) {
                    let weight = reach * chance / taken.len() as f64;
                    bets.push((Some(1.0 + step.profit / least), weight));
                    (wins, staked, profit) = (wins + weight * f64::from(step.outcome == Outcome::Win), staked + weight * least, profit + weight * step.profit);
                }
                let actions = [&actions[..], &[allowed.iter().next().unwrap()]].concat();
                open.extend(next.iter().filter(|_| actions.len() < rules.hands()).map(|(cards, chance)| (cards.clone(), actions.clone(), reach * chance)));
            }
            let line = audit.strategies.iter().find(|line| line.name == name);
            prop_assert_eq!(line.is_none(), bets.is_empty());
            if let Some(line) = line {
                assert_close(line.rtp, 1.0 + profit / staked);
                assert_close(line.hit_rate, wins / bets.iter().map(|(_, weight)| weight).sum::<f64>());
                check(line, &bets);
            }
        }
        prop_assert_eq!(audit.players.counts.rtp.is_some(), audit.strategies.first().is_some_and(|line| line.name == "best"));
    }
}

#[test]
fn a_side_bet_is_worth_what_every_order_gives() {
    fn profit(rules: &Rules, cards: &[u16]) -> f64 {
        let next = next_cards(rules, cards);
        let edge =
            next.iter().map(|(cards, chance)| if cards[cards.len() - 1] < 2 { 1.9 * chance } else { 0.0 }).sum::<f64>()
                - 1.0;
        let later =
            next.iter().filter(|_| cards.len() + 1 < rules.deal()).map(|(cards, chance)| chance * profit(rules, cards));
        edge.max(0.0) * f64::from(!cards.is_empty()) + later.sum::<f64>()
    }
    for shoe in ["ranks=4 suits=2", "ranks=5 suits=1 decks=2 deal=6", "ranks=3 decks=infinite deal=4"] {
        let rules = settings(&format!("paytable=even {shoe}")).with("side_bets", "1-2=1.9").unwrap().rules().unwrap();
        assert_close(audited(&rules, 2048).side_bets[0].counter_profit, profit(&rules, &[]));
    }
}

#[test]
fn past_the_budget_only_the_bands_and_the_cap_are_estimates_and_they_are_near() {
    for (game, has_cap) in [("max_streak=5", false), ("max_streak=6 decks=infinite max_win=20", true)] {
        let rules = settings(&format!("mode=streak {game}")).rules().unwrap();
        let (whole, rough) = (audited(&rules, 2048), audited(&rules, if has_cap { 1 } else { 4 }));
        let last = rough.strategies.last().unwrap();
        assert_eq!((last.exact, last.payouts[3].exact), (!has_cap, false), "{game}");
        // A solved player who cannot see the cap plays another strategy.
        for exact in whole.strategies.iter().skip(if has_cap { 2 } else { 0 }) {
            let rough = rough.strategies.iter().find(|rough| rough.name == exact.name).unwrap();
            assert!((exact.rtp - rough.rtp).abs() <= 4.0 * rough.std_error.unwrap_or(0.0) + 1e-9, "{}", exact.name);
            for (exact, rough) in exact.payouts.iter().zip(&rough.payouts) {
                assert!(
                    exact.exact && (exact.chance - rough.chance).abs() <= 5.0 * rough.std_error.unwrap_or(0.0) + 1e-6,
                    "{exact:?} {rough:?}"
                );
            }
        }
    }
}

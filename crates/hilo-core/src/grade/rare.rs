//! How far results may scatter beyond what a sample happened to show.

use crate::control::Control;
use crate::error::Result;
use crate::game::random::{Purpose, Rng, Shuffler};
use crate::game::{Call, Episode, Mode, Outcome, Relation, Rules};
use crate::policy::{Policy, ask};
use crate::verdict::stake_range;

const PROBES: u64 = 2_000;
/// A limit on the hands of all the sampled streaks together. They are long, since none of them ever loses.
const MOST_PROBED_HANDS: u64 = 400_000;

/// The largest win of a hand, or the goal.
pub(super) fn swing(rules: &Rules) -> f64 {
    let [_, top_stake] = stake_range(rules);
    let longest = rules.growth(rules.spec().longest_odds());
    (top_stake * longest).max(rules.goal().or(rules.bankroll()).unwrap_or(0.0))
}

/// A standard deviation that allows for results too rare to have come up in a sample of `episodes` episodes.
pub(super) fn least_sd(rules: &Rules, policy: &dyn Policy, episodes: usize, control: &Control) -> Result<f64> {
    // As if one episode had been off by the largest swing.
    let unseen = swing(rules) / (episodes as f64).sqrt();
    Ok(if rules.mode() == Mode::Streak {
        unseen.max(sd_of_survivors(rules, policy, episodes as u64, control)?)
    } else {
        unseen
    })
}

/// Importance sampling: plays streaks in which no card ever loses, and weighs each by its chance of going so.
fn sd_of_survivors(rules: &Rules, policy: &dyn Policy, episodes: u64, control: &Control) -> Result<f64> {
    let count = episodes.clamp(100, PROBES).min(MOST_PROBED_HANDS / rules.hands() as u64);
    let open = |number: u64| {
        let mut episode = Episode::new(rules, 0);
        episode.start(Shuffler::new(0, Purpose::Survival, number));
        (episode, Rng::new(0, Purpose::Survival, number), 1.0)
    };
    let mut probes: Vec<(Episode, Rng, f64)> = (0..count).map(open).collect();
    let (actions, mut chances, mut mean, mut square) = (rules.actions().len(), Vec::new(), 0.0, 0.0);
    while !probes.is_empty() {
        control.check("simulating", count - probes.len() as u64, count)?;
        let situations: Vec<_> = probes.iter().map(|(episode, ..)| episode.observed(policy.observe())).collect();
        ask(policy, &situations, actions, &mut chances)?;
        for (((episode, rng, weight), chances), situation) in
            probes.iter_mut().zip(chances.chunks(actions)).zip(situations)
        {
            let action = rng.pick(chances);
            if rules.actions()[action].call != Call::CashOut {
                *weight *= turn_a_safe_card(episode, situation.card, action, rng);
            }
            episode.play(action);
        }
        for (episode, _, weight) in probes.extract_if(.., |(episode, ..)| episode.is_done()) {
            let pot = episode.pot().unwrap_or(0.0);
            (mean, square) = (mean + weight * pot / count as f64, square + weight * pot * pot / count as f64);
        }
    }
    Ok((square - mean * mean).max(0.0).sqrt())
}

/// Makes the next card one that does not lose, and gives the chance that a fair draw would have been such a card.
fn turn_a_safe_card(episode: &mut Episode, shown: usize, action: usize, rng: &mut Rng) -> f64 {
    let (undealt, outcomes) = (episode.undealt(), *episode.rules().outcomes(shown, action));
    let is_safe = |card: usize| outcomes[Relation::of(card, shown) as usize] != Outcome::Loss;
    let safe: Vec<usize> = (0..undealt.len()).map(|card| if is_safe(card) { undealt[card] } else { 0 }).collect();
    let (safe_cards, cards) = (safe.iter().sum::<usize>() as f64, undealt.iter().sum::<usize>() as f64);
    if safe_cards > 0.0 {
        episode.turn_next(rng.pick(&safe.iter().map(|&count| count as f64 / safe_cards).collect::<Vec<_>>()));
    }
    safe_cards / cards
}

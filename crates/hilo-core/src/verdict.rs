//! Results in plain sentences.

use crate::design::Solution;
use crate::game::{Mode, Rules};
use crate::grade::Grade;
use crate::value::Value;
use crate::words::{figure, percent};

/// What people call an episode of this game: `deck`, `shoe`, `deal`, `streak` or `session`.
pub fn episode_name(rules: &Rules) -> &'static str {
    let is_whole_shoe = !rules.is_infinite() && rules.deal() == rules.cards();
    match rules.mode() {
        Mode::Streak => "streak",
        Mode::Flat if rules.bankroll().is_some() => "session",
        Mode::Flat if !is_whole_shoe => "deal",
        Mode::Flat if rules.cards() == rules.sheet().rank_count() * rules.sheet().suits => "deck",
        Mode::Flat => "shoe",
    }
}

pub(crate) fn chance_player(rules: &Rules) -> &'static str {
    if rules.actions().len() == 2 { "coin flip" } else { "random player" }
}

/// `wins 4.91`, `loses about 1.10` or `breaks even`.
pub(crate) fn earns(value: Value) -> String {
    let about = if value.exact { "" } else { "about " };
    match figure(value.per_episode.abs()) {
        zero if zero == figure(0.0) => format!("{about}breaks even"),
        amount if value.per_episode > 0.0 => format!("wins {about}{amount}"),
        amount => format!("loses {about}{amount}"),
    }
}

fn earns_each(rules: &Rules, value: Value) -> String {
    let earns = earns(value);
    if earns.ends_with("even") { earns } else { format!("{earns} a {}", episode_name(rules)) }
}

/// Whether `a` is above `b` by more than rounding and the errors of estimates.
fn is_above(a: Value, b: Value) -> bool {
    let error = a.std_error.unwrap_or(0.0).hypot(b.std_error.unwrap_or(0.0));
    a.per_episode - b.per_episode > 2.0 * error + 1e-9 * a.per_episode.abs().max(1e-3)
}

pub(crate) fn of_grade(rules: &Rules, grade: &Grade) -> String {
    let (agent, random) = (grade.agent, grade.random);
    let within_reach = grade.best_for_observation.or(grade.best);
    let learned =
        within_reach.map(|best| (agent.per_episode - random.per_episode) / (best.per_episode - random.per_episode));
    let against_chance = match learned {
        _ if is_above(random, agent) => "worse than",
        _ if !is_above(agent, random) => "no better than",
        Some(share) if share > 0.6 => "far better than",
        Some(share) if share < 0.25 => "little better than",
        _ => "better than",
    };
    let mut verdict =
        format!("The agent {}: {against_chance} a {} ({random})", earns_each(rules, agent), chance_player(rules));
    verdict += &match grade.best_for_observation {
        Some(best) if is_above(best, agent) => {
            let link = if is_above(agent, random) { "but" } else { "and" };
            format!(", {link} short of the {best} that it could reach with what it sees.")
        }
        Some(_) => ", and as good as it can be with what it sees.".into(),
        None => ".".into(),
    };
    if let Some(best) = grade.best.filter(|&best| grade.best_for_observation.is_none_or(|seen| is_above(best, seen))) {
        let player = if rules.mode() == Mode::Flat { "Counting cards" } else { "Perfect play" };
        verdict += &format!(" {player} {}.", earns(best));
    }
    if let Some(ruin) = grade.ruin {
        verdict += &format!(" It goes bust in about {} of sessions.", percent(ruin.chance));
    }
    verdict
}

pub(crate) fn of_solution(rules: &Rules, solution: &Solution) -> String {
    let by_chance = format!("a {} {}", chance_player(rules), earns(solution.random));
    match (solution.best, solution.by_observation.card, solution.best_calls.zip(solution.ruin)) {
        (Some(best), Some(card), _) if is_above(best, card) => {
            format!(
                "Perfect play {}, by counting cards. Without counting the best player {}, and {by_chance}.",
                earns_each(rules, best),
                earns(card)
            )
        }
        (Some(best), ..) => format!("Perfect play {}, and {by_chance}.", earns_each(rules, best)),
        (None, _, Some((calls, ruin))) => format!(
            "Perfect play with a bankroll is not known. Making the best call on every hand {}, and goes bust in about {} of them; {by_chance}.",
            earns_each(rules, calls),
            percent(ruin.chance)
        ),
        (None, ..) => format!("Perfect play is not known; {by_chance}."),
    }
}

//! Claims in English.

use std::fmt;

use super::claim::{Claim, Rating, Remedy, Wager};
use super::names::{Baseline, Unit};
use crate::value::Value;
use crate::words::{self, counted, figure, grouped, is_negligible, joined, percent, precise_percent, signed};

pub(crate) fn sentences(claims: &[Claim]) -> String {
    joined(claims, " ")
}

/// A value as a verb phrase: `wins 4.91`, `loses about 1.10` or `breaks even`. Where its sign is in doubt, it is
/// `makes ≈ +0.02 ± 0.03`.
fn earns(value: Value) -> String {
    let about = if value.exact { "" } else { "about " };
    match value.per_episode {
        _ if value.could_be_zero() => format!("makes {value}"),
        profit if is_negligible(profit) => "breaks even".into(),
        profit if profit > 0.0 => format!("wins {about}{}", figure(profit)),
        profit => format!("loses {about}{}", figure(-profit)),
    }
}

fn earns_each(value: Value, unit: Unit) -> String {
    if value.exact && is_negligible(value.per_episode) { earns(value) } else { format!("{} a {unit}", earns(value)) }
}

fn gets(rtp: Option<f64>) -> String {
    rtp.map_or("never bets".into(), |rtp| format!("gets back {}", precise_percent(rtp)))
}

fn betting([smallest, largest]: [f64; 2]) -> String {
    if smallest == largest { "At a fixed stake".into() } else { format!("With stakes from {smallest} to {largest}") }
}

fn named(player: Option<Baseline>) -> &'static str {
    match player {
        None => "a player who sees only the card",
        Some(Baseline::Counter) => "a card counter",
        Some(player) => player.title(),
    }
}

fn wager(Wager { action, win_chance, odds, expected }: Wager) -> String {
    let odds = odds.map_or(String::new(), |odds| format!(" at {}", words::odds(odds)));
    let wins = win_chance.map_or(String::new(), |chance| format!(" wins {}{odds}, which", percent(chance)));
    format!("{action}{wins} makes {}", signed(expected))
}

fn worth(expected: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "about " }, signed(expected))
}

fn busts(chance: f64) -> String {
    if chance > 0.0 {
        format!("goes bust on this hand {} of the time", percent(chance))
    } else {
        "cannot go bust on this hand".into()
    }
}

fn chance_of_run(calls: usize, chance: f64) -> String {
    let one_in = match 1.0 / chance {
        one_in if (1e3..1e15).contains(&one_in) => format!(", or 1 in {}", grouped(one_in.round() as u64)),
        one_in if one_in.is_finite() => format!(", or 1 in {}", figure(one_in)),
        _ => String::new(),
    };
    let share =
        if chance < 1e-6 && chance > 0.0 { format!("{chance:.3e}") } else { format!("{}%", figure(chance * 100.0)) };
    format!("With perfect play, the chance of {} in a row is {share}{one_in}.", counted(calls as u64, "right call"))
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const MOST_NAMED: usize = 3;
        out.write_str(&match self.clone() {
            Self::AgentEarns { agent, unit, rating, chance, random, in_reach, is_short } => {
                let (rated, link) = match rating {
                    Rating::Worse => ("worse", "and"),
                    Rating::NoBetter => ("no better", "and"),
                    Rating::Unclear => ("not clearly better or worse", "and"),
                    Rating::LittleBetter => ("little better", "but"),
                    Rating::Better => ("better", "but"),
                    Rating::FarBetter => ("far better", "but"),
                };
                let reach = match in_reach {
                    Some(best) if is_short => {
    let gap = best.per_episode - agent.per_episode;
    // Three digits would not show so small a gap.
    let by = if gap < 0.01 * best.per_episode.abs() { format!("{} ", figure(gap)) } else { String::new() };
    format!(", {link} {by}short of the {best} that it could reach with what it sees")
}
                    Some(best) if !(agent.exact && best.exact) => format!(", and not clearly short of the {best} that it could reach with what it sees"),
                    Some(_) => ", and as good as it can be with what it sees".into(),
                    None => String::new(),
                };
                format!("The agent {}: {rated} than a {} ({random}){reach}.", earns_each(agent, unit), chance.title())
            }
            Self::PerfectEarns { player: Baseline::Counter, value } => format!("Counting cards {}.", earns(value)),
            Self::PerfectEarns { value, .. } => format!("Perfect play {}.", earns(value)),
            Self::GoesBust { chance, exact } => format!("The agent goes bust in {}{} of sessions.", if exact { "" } else { "about " }, percent(chance)),
            Self::CostliestMistake { situation, taken, best, is_streak } => {
                let when = if is_streak { " on top of the pot, with perfect play after it" } else { " on average" };
                format!("Its costliest mistake is on {situation}: {}{when}. {}.", wager(taken), wager(best))
            }
            Self::Try { remedy } => match remedy {
                Remedy::MendTheBug => "without the bug, the same game is learned",
                Remedy::LookAhead => "a discount changes the goal in this game, so let later hands count in full",
                Remedy::Explore => "it hardly tries the calls that it thinks worse, so let it explore",
                Remedy::StartInScale => "initial_q is far larger than a win, and outweighs what is learned",
                Remedy::Average => "a fixed alpha keeps chasing the last few hands, so average them all",
                Remedy::IgnoreLaterHands => "no call changes a later hand, so ignore those and try all calls alike",
                Remedy::Practise => "rare situations need more practice",
                Remedy::PractiseAndAverage => "it needs more practice, and a step that shrinks as it goes",
                Remedy::Count => "let it count cards",
                Remedy::Generalise => "counting here has too many situations for a table, so use a network",
            }
            .into(),

            Self::Optimum { best, unit, by_card, chance, random } => {
                let counting = by_card.map_or(String::new(), |card| {
                    format!(", by counting cards. Without counting the best player {}", earns(card))
                });
                format!("Perfect play {}{counting}, and a {} {}.", earns_each(best, unit), chance.title(), earns(random))
            }
            Self::BestCallsEarn { value, unit, ruin, chance, random } => format!(
                "Perfect play with this bankroll is not known. Making the best call on every hand {}, and goes bust in about {} of them; a {} {}.",
                earns_each(value, unit),
                percent(ruin),
                chance.title(),
                earns(random)
            ),
            Self::PerfectGoesBust { chance } => format!("Perfect play goes bust in {} of sessions.", percent(chance)),
            Self::ChanceOfRun { calls, chance } => chance_of_run(calls, chance),

            Self::ChartEarns { value, unit, by_card, best, efficiency } => {
                let best = best.map_or(String::new(), |best| format!(" and perfect play {}", earns(best)));
                let share = efficiency.map_or(String::new(), |share| format!(": it gets {} of what counting adds", percent(share)));
                format!("This chart {}, where play by the card {}{best}{share}.", earns_each(value, unit), earns(by_card))
            }
            Self::NotBeatenByChart { count_wins: true, .. } => "This chart does not beat the game, though the best use of its count would.".into(),
            Self::NotBeatenByChart { perfect_wins: Some(false), .. } => "With these stakes no way of counting beats this game.".into(),
            Self::NotBeatenByChart { .. } => "This game cannot be beaten with these tags and stakes.".into(),

            Self::TooLargeToAudit => "This streak is too large to say whether it can be beaten.".into(),
            Self::PerfectPlayReturns { rtp, has_edge: true, .. } => format!("This game can be beaten: perfect play {}.", gets(Some(rtp))),
            Self::PerfectPlayReturns { rtp, can_skip, .. } => {
                let game = if can_skip { "If the last hand must be played, this game" } else { "This game" };
                format!("{game} cannot be beaten: perfect play {}.", gets(Some(rtp)))
            }
            Self::BeatenBySittingOut { profit } => {
                format!("A player who may skip every hand and keep the stake wins {} a streak.", figure(profit))
            }
            Self::BeatenByCard { rtp } => {
                format!("This game can be beaten without counting: a player who sees only the card {}.", gets(Some(rtp)))
            }
            Self::BeatenByCounting { rtp, card_rtp } => format!(
                "This game can be beaten by counting cards: a counter {}, and a player who sees only the card {}.",
                gets(Some(rtp)),
                gets(card_rtp)
            ),
            Self::SafeFromCard { rtp, stakes } => {
                format!("{} and without counting, this game cannot be beaten: the best player {}.", betting(stakes), gets(rtp))
            }
            Self::Safe { rtp, stakes, player } => {
                format!("{} this game cannot be beaten: even {} {}.", betting(stakes), named(Some(player)), gets(rtp))
            }
            Self::BeatenBySpread { ratio } => {
                format!("A player who may bet more than {} times as much on good hands as on bad ones wins.", figure((ratio * 100.0).ceil() / 100.0))
            }
            Self::CapTakes { cap, share } if is_negligible(share) => format!("The cap of {cap} stakes takes nothing off that."),
            Self::CapTakes { cap, share } => format!("Without the cap of {cap} stakes it would be {} points more.", figure(share * 100.0)),
            Self::NoGoodHand => "No hand gives the player the edge, so varying the stake does not help.".into(),
            Self::LooseBets { count, is_game_safe } => {
                let catch = if is_game_safe { ", but must play the other cards too" } else { "" };
                format!("Off a fresh shoe the player has the edge on {}{catch}.", counted(count as u64, "bet"))
            }
            Self::SideBetsAside => "What follows is of the calls alone.".into(),
            Self::SideBetBeaten { cards, rtp, profit } => format!(
                "The side bet on {cards} can be beaten: it returns {} as a rule, and staking 1 on it whenever it has the edge wins {} a deal.",
                precise_percent(rtp),
                figure(profit)
            ),
            Self::NoSafeDeal => "No deal is safe: the player has the edge from the first hand.".into(),
            Self::NothingToCount { stakes } => format!("{} every deal is safe: an infinite shoe leaves nothing to count.", betting(stakes)),
            Self::WholeShoeIsSafe { stakes } => format!("{} the whole shoe can be dealt, and a counter still has no edge.", betting(stakes)),
            Self::SafeDeal { cards, stakes } => format!("{} the house can deal {cards} cards before a counter has the edge.", betting(stakes)),
            Self::Priced { rtp, target, factor, player, stakes } => format!(
                "{} this table returns {:.2}% to {}. Its odds are the fair ones times about {factor:.3}: the largest factor that does not pass {:.2}%.",
                betting(stakes),
                rtp * 100.0,
                named(player),
                target * 100.0
            ),
            Self::LadderPriced { rtp, target, factor } => format!(
                "This ladder returns {:.2}% to perfect play. It is the given one times about {factor:.3}: the largest factor that does not pass {:.2}%.",
                rtp * 100.0,
                target * 100.0
            ),
            Self::CounterGets { rtp: Some(rtp) } => format!("A card counter {}.", gets(Some(rtp))),
            Self::CounterGets { rtp: None } => "A card counter may get more: this shoe is too large to solve.".into(),

            Self::PlayerEdge { call, card, rtp, odds, mend } => format!(
                "{} on {card} returns {} at {}. Odds of {} or less end the edge.",
                call.title(),
                precise_percent(rtp),
                words::odds(odds),
                words::odds(mend)
            ),
            Self::CannotWin { call, card } => format!("{} on {card} cannot win. Do not offer it.", call.title()),
            Self::NotMonotonic { call, card, win_chance, odds, rarer_card, rarer_chance, mend } => format!(
                "{} on {card} wins more often than on {rarer_card} ({} against {}) and yet pays more ({}). Odds of {} or less put it in order.",
                call.title(),
                percent(win_chance),
                percent(rarer_chance),
                words::odds(odds),
                words::odds_at_most(mend)
            ),
            Self::NotMirrored { call, card, odds, mirror_call, mirror_card, mirror_odds } => {
                let [more, less] = words::odds_apart(odds, mirror_odds);
                format!(
                    "{} on {card} and {} on {mirror_card} win equally often, but pay {} and {}. Check which is meant.",
                    call.title(),
                    mirror_call.title(),
                    more,
                    less
                )
            }

            Self::NoRunFinished => "No run finished.".into(),
            Self::Leads { label, mean, exact, unit, seeds } => {
                let subject = label.map_or("The mean is".into(), |label| format!("{label} comes first, with"));
                let mark = if exact { "" } else { "≈ " };
                format!("{subject} {mark}{} a {unit} over {}.", signed(mean), counted(seeds as u64, "seed"))
            }
            Self::DifferentGames => "The rows play different games, so their totals cannot be ranked. Each is shown against its own optimum.".into(),
            Self::AlsoDiffer { settings } => format!("Besides what was varied, the rows differ in {}.", settings.join(", ")),
            Self::OneSeed => "One seed cannot show whether the differences are real: use more.".into(),
            Self::ClearlyAhead { of, by } => format!("It is clearly ahead of the next, {of}, by {}.", figure(by)),
            Self::Level { with } if with.len() > MOST_NAMED => {
                format!("It cannot be told apart from {} of the others.", with.len())
            }
            Self::Level { with } => format!("It cannot be told apart from {}.", with.join(" or ")),

            Self::NoKellyBet => "No call has the edge, so the Kelly bet is nothing.".into(),
            Self::KellyBet { call, fraction, stake, ruin, allowed_stake } => format!(
                "The Kelly bet is {} for {}, or {} of the balance, and half of it is {}. It {}. {}.",
                call.title(),
                figure(stake),
                percent(fraction),
                figure(stake / 2.0),
                busts(ruin),
                allowed_stake.map_or("Every stake of this game is too large for the balance to grow".into(), |stake| format!("Of this game's stakes, {stake} makes the balance grow fastest"))
            ),
            Self::RichestBetRisks { call, stake, ruin } => format!("{} for {stake} does best on average, and {}.", call.title(), busts(ruin)),
            Self::OnlyChoice => "Nothing else is allowed here.".into(),
            Self::NoBetIsBetter { next, next_expected, exact } => format!(
                "No other choice {} worth more: the best of them, {}, makes {}.",
                if exact { "is" } else { "seems" },
                next.title(),
                worth(next_expected, exact)
            ),
            Self::BestBet { call, win_chance, odds, expected, next, next_expected, exact } => {
                let odds = odds.map_or(String::new(), |odds| format!(" at {}", words::odds(odds)));
                let lead = match is_negligible(expected - next_expected) {
                    true => format!("as does {}", next.title()),
                    false => format!("against {} for {}", worth(next_expected, exact), next.title()),
                };
                let (wins, makes) = (percent(win_chance), worth(expected, exact));
                format!("{} wins {wins} of the time{odds}, which makes {makes} on average, {lead}.", call.title())
            }
        })
    }
}

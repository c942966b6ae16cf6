//! Which messages each claim is made of, and how its figures are written in them.

use super::choices::{self, Context};
use super::claim::Claim;
use super::names::{Baseline, Unit};
use super::phrases::{earns, earns_to, estimated_chance};
use crate::bounds::Bounds;
use crate::game::LeftOut;
use crate::messages::{Message, Separator, chance, one_in, say};
use crate::value::Value;
use crate::words::{
    decimals, decimals_apart, figure, fixed, is_negligible, percent, percent_fixed, plain_percent, rounded_down,
};

/// A verdict names at most this many groups that are level with the first.
const MOST_NAMED: usize = 3;

/// The claims as one paragraph.
pub fn verdict<'a>(claims: impl IntoIterator<Item = &'a Claim>) -> Message {
    Message::sentences(claims.into_iter().map(Claim::message))
}

fn all(sentences: impl IntoIterator<Item = Option<Message>>) -> Message {
    Message::sentences(sentences.into_iter().flatten())
}

fn who(player: Baseline) -> Message {
    say!(format!("who-{player}"))
}

/// The first mention of a return also says what a return is.
fn gets_back(rtp: Option<f64>) -> Message {
    say!("gets-back", rtp = rtp.map(percent))
}

fn betting([smallest, largest]: [f64; 2]) -> Message {
    if smallest == largest { say!("betting-fixed") } else { say!("betting-range", smallest, largest) }
}

fn for_comparison(player: Baseline, value: Value) -> Message {
    say!("for-comparison", who = who(player), earns = earns(value))
}

/// What an agent earns, beside a value that it is above or below. All three show enough digits to differ.
fn graded(claim: &Claim) -> Option<Message> {
    let &Claim::AgentEarns { agent, unit, rating, chance, random, in_reach, is_short } = claim else { return None };
    let digits = |other: Value| {
        let (own, other) = (agent.per_episode, other.per_episode);
        Some(decimals_apart(own, other, decimals(own))).filter(|&digits| digits > decimals(own))
    };
    let (against_chance, against_best) = (digits(random), in_reach.filter(|_| is_short).and_then(digits));
    let best = in_reach.map(|best| match (is_short, agent.exact && best.exact) {
        (true, _) => say!("best-does-better", earns = earns_to(best, against_best)),
        (false, true) => say!("best-is-reached"),
        (false, false) => say!("best-is-near", earns = earns(best)),
    });
    Some(all([
        Some(say!("agent-earns", earns = earns_to(agent, against_chance.max(against_best)), unit = unit.label())),
        Some(say!(format!("rating-{rating}"), who = who(chance), earns = earns_to(random, against_chance))),
        best,
    ]))
}

fn chance_of_run(calls: usize, share: f64) -> Message {
    let is_ordinary = (0.001..0.999).contains(&share);
    let chance = if is_ordinary { Message::verbatim(format!("{}%", figure(share * 100.0))) } else { chance(share) };
    say!("chance-of-run", calls, chance, one_in = (is_ordinary && share < 0.99).then(|| one_in(share)))
}

fn leads(label: Option<String>, mean: f64, exact: bool, unit: Unit, seeds: usize) -> Message {
    let (earns, unit) = (earns(Value { per_episode: mean, exact, ..Value::default() }), unit.label());
    match label {
        Some(label) => say!("leads", label, earns, unit, seeds),
        None => say!("only-group", earns, unit, seeds),
    }
}

/// The return, the factor and the target of a price. The factor found is a hair below one that passes the target, so the
/// one that is shown must be lower still.
fn priced(message: Message, rtp: f64, target: f64, factor: f64) -> Message {
    let factor = fixed(rounded_down(factor - 1e-9), 4);
    message.with("rtp", &percent_fixed(rtp, 2)).with("target", &plain_percent(target)).with("factor", &factor)
}

/// A chance above zero, or `None`.
fn risk(ruin: f64) -> Option<Message> {
    (ruin > 0.0).then(|| chance(ruin))
}

impl Claim {
    /// The claim as a message, which can be worded in any language.
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::AgentEarns { .. } => all([graded(self)]),
            Self::PerfectEarns { player: Baseline::Counter, value } => say!("counter-earns", earns = earns(value)),
            Self::PerfectEarns { value, .. } => say!("perfect-earns", earns = earns(value)),
            Self::GoesBust { chance, exact } => say!("agent-goes-bust", chance = estimated_chance(chance, exact)),
            Self::CostliestMistake { situation, taken, best, is_streak, is_undecided } => {
                choices::mistake(situation, [&taken, &best], is_streak, is_undecided)
            }
            Self::Optimum { best, unit, by_card, chance, random } => {
                let digits =
                    by_card.map(|card| decimals_apart(best.per_episode, card.per_episode, 2)).filter(|&n| n > 2);
                all([
                    Some(say!("optimum", earns = earns_to(best, digits), unit = unit.label())),
                    by_card.map(|card| say!("optimum-without-counting", earns = earns_to(card, digits))),
                    Some(for_comparison(chance, random)),
                ])
            }
            Self::BestCallsEarn { value, unit, ruin, chance, random } => {
                let ruin = estimated_chance(ruin, value.exact);
                let calls = say!("best-calls-earn", earns = earns(value), unit = unit.label(), ruin);
                Message::sentences([calls, for_comparison(chance, random)])
            }
            Self::BestWithoutMemory { value } => say!("best-without-memory", earns = earns(value)),
            Self::PerfectGoesBust { chance: ruin } => say!("perfect-goes-bust", chance = chance(ruin)),
            Self::ChanceOfRun { calls, chance } => chance_of_run(calls, chance),
            Self::ChartEarns { value, unit, by_card, best, efficiency } => all([
                Some(say!("chart-earns", earns = earns(value), unit = unit.label(), by_card = earns(by_card))),
                best.map(|best| say!("perfect-earns", earns = earns(best))),
                efficiency.map(|share| say!("chart-efficiency", share = percent(share))),
            ]),
            Self::NotBeatenByChart { count_wins: true, .. } => say!("chart-loses-count-wins"),
            Self::NotBeatenByChart { perfect_wins: Some(false), .. } => say!("no-count-wins"),
            Self::NotBeatenByChart { .. } => say!("tags-do-not-win"),
            Self::TooLargeToAudit => say!("too-large-to-audit"),
            Self::PerfectPlayReturns { rtp, has_edge: true, .. } => {
                say!("beaten-by-perfect-play", gets = gets_back(Some(rtp)))
            }
            Self::PerfectPlayReturns { rtp, .. } => say!("safe-from-perfect-play", gets = gets_back(Some(rtp))),
            Self::PerfectPlayBounded { rtp_bounds, has_edge } => {
                let gets = say!("gets-back", rtp = rtp_bounds.as_percent(2));
                match has_edge {
                    Some(true) => say!("beaten-by-perfect-play", gets),
                    Some(false) => say!("safe-from-perfect-play", gets),
                    None => say!("undecided-audit", gets),
                }
            }
            Self::PricedByBounds { rtp_bounds } => say!("priced-by-bounds", rtp = rtp_bounds.as_percent(4)),
            Self::BeatenBySittingOut { profit } => say!("beaten-by-sitting-out", profit = figure(profit)),
            Self::BeatenByCard { rtp } => say!("beaten-by-card", gets = gets_back(Some(rtp))),
            Self::BeatenByCounting { rtp, card_rtp } => {
                let card_gets = say!("gets-back-short", rtp = card_rtp.map(percent));
                say!("beaten-by-counting", gets = gets_back(Some(rtp)), card_gets)
            }
            Self::SafeFromCard { rtp, stakes } => {
                say!("safe-from-card", betting = betting(stakes), gets = gets_back(rtp))
            }
            Self::Safe { rtp, stakes, player } => {
                say!("safe", betting = betting(stakes), who = who(player), gets = gets_back(rtp))
            }
            Self::BeatenBySpread { ratio } => say!("beaten-by-spread", ratio = figure((ratio * 100.0).ceil() / 100.0)),
            Self::NoGoodHand => say!("no-good-hand"),
            Self::CapTakes { cap, share } if is_negligible(share) => say!("cap-takes-nothing", cap),
            Self::CapTakes { cap, share } => say!("cap-takes", cap, points = figure(share * 100.0)),
            Self::LooseBets { count, is_game_safe } => {
                all([Some(say!("loose-bets", count)), is_game_safe.then(|| say!("loose-bets-are-outweighed"))])
            }
            Self::OddsLeftOut { parts } => {
                let named = |part: &LeftOut| {
                    say!("left-out-part", name = part.name, is_row = part.is_row, is_hidden = part.is_hidden)
                };
                say!("odds-left-out", parts = Message::list(parts.iter().map(named)))
            }
            Self::SideBetsAside => say!("side-bets-aside"),
            Self::SideBetBeaten { cards, rtp, profit, is_at_most } => {
                let profit = if is_at_most {
                    crate::bounds::Bounds(None, Some(profit)).as_amount()
                } else {
                    Message::verbatim(figure(profit))
                };
                say!("side-bet-beaten", cards, rtp = percent(rtp), profit, is_at_most)
            }
            Self::NoSafeDeal => say!("no-safe-deal"),
            Self::NothingToCount { stakes } => say!("nothing-to-count", betting = betting(stakes)),
            Self::WholeShoeIsSafe { stakes } => say!("whole-shoe-is-safe", betting = betting(stakes)),
            Self::SafeDeal { cards, stakes } => say!("safe-deal", betting = betting(stakes), cards),
            Self::Priced { rtp, target, factor, player, stakes } => {
                let who = player.map_or_else(|| say!("who-card"), who);
                priced(say!("priced", betting = betting(stakes), who), rtp, target, factor)
            }
            Self::WinPaysLessThanStake { wins, pot } => say!("priced-below-stake", wins, pot),
            Self::RungsRaised { pot } => say!("priced-raised", pot),
            Self::ChanceOfGoal { goal, wins, chance: share, bounds, .. } => {
                let chance = bounds.map_or_else(|| chance(share), Bounds::as_chance);
                let run = match wins {
                    0 => say!("chance-of-run", calls = goal, chance, one_in = None::<&str>),
                    _ => say!("chance-of-more", goal, more = goal - wins, chance),
                };
                all([Some(run), bounds.map(|_| say!("chance-is-bounded"))])
            }
            Self::BalancedEarns { ref tags, value, gives_up } => say!(
                "balanced-earns",
                tags = crate::words::joined(tags, ","),
                earns = earns(value),
                gives_up = (gives_up > 0.0 && !is_negligible(gives_up)).then(|| figure(gives_up))
            ),
            Self::OddsAtFloor => say!("priced-floor"),
            Self::LadderPriced { rtp, target, factor } => priced(say!("ladder-priced"), rtp, target, factor),
            Self::CardPlayerGets { rtp, is_less } => {
                all([Some(say!("card-player-gets", rtp = percent(rtp))), is_less.then(|| say!("shuffle-earlier"))])
            }
            Self::CounterGets { rtp: Some(rtp) } => say!("counter-gets", rtp = percent(rtp)),
            Self::CounterGets { rtp: None } => say!("counter-may-get-more"),
            Self::NoRunFinished => say!("no-run-finished"),
            Self::RunsFailed { label, failed, seeds } => say!("runs-failed", label, failed, seeds),
            Self::FailuresNotRanked { has_others } => say!("failures-not-ranked", has_others),
            Self::Leads { label, mean, exact, unit, seeds } => leads(label, mean, exact, unit, seeds),
            Self::DifferentGames => say!("different-games"),
            Self::AlsoDiffer { settings } => say!("also-differ", settings = Message::list(settings)),
            Self::OneSeed => say!("one-seed"),
            Self::ClearlyAhead { of, by } => say!("clearly-ahead", label = of, gap = figure(by)),
            Self::Level { with } if with.len() > MOST_NAMED => say!("level-with-many", count = with.len()),
            Self::Level { with } => say!("level-with", labels = Message::joined(with, Separator::Or)),
            Self::NoKellyBet => say!("no-kelly-bet"),
            Self::KellyBet { call, fraction, stake, ruin, allowed_stake } => {
                let (call, fraction, half) = (call.label(), percent(fraction), figure(stake / 2.0));
                let allowed = allowed_stake.map(|stake| say!("kelly-allowed-stake", stake));
                all([
                    Some(say!("kelly-bet", call, fraction, stake = figure(stake), half)),
                    risk(ruin).map(|chance| say!("kelly-ruin", chance)),
                    allowed.or_else(|| Some(say!("kelly-no-allowed-stake", call))),
                ])
            }
            Self::LeastHarmfulBet { call, stake } => say!("least-harmful-bet", call = call.label(), stake),
            Self::RichestBetRisks { call, stake, ruin } => {
                say!("richest-bet", call = call.label(), stake, chance = risk(ruin))
            }
            Self::OnlyChoice => say!("only-choice"),
            Self::NoBetIsBetter { is_streak, pot, choices, .. } | Self::BestBet { is_streak, pot, choices, .. } => {
                choices::reason(&choices, Context { is_streak, pot })
            }
        }
    }
}

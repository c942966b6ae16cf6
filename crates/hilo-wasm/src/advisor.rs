//! Advice on a game that someone else deals, as the page draws it.

use hilo_core::internal::words::{fixed, percent_fixed, signed_fixed};
use hilo_core::internal::{Aim, Match, Offer};
use hilo_core::study::{self, Bounds, verdict};
use hilo_core::{Call, Message};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::QUICK_MB;
use crate::log::{Played, Tap, play};
use crate::reply::{Reply, reply};
use crate::typed::Typed;

#[derive(Deserialize, Tsify)]
pub struct Followed {
    rules: Typed,
    /// It is one of the game's aims.
    aim: Aim,
    log: Vec<Tap>,
}

#[derive(Serialize, Tsify)]
pub struct Guidance {
    /// `None` between games.
    card: Option<usize>,
    /// `None` if every card can come.
    undealt: Option<Vec<usize>>,
    wins: usize,
    skips: Option<usize>,
    pot: Option<f64>,
    balance: Option<f64>,
    choices: Vec<Prospect>,
    /// The advised action, which a card follows unless the user says otherwise.
    best: Option<usize>,
    equally_good: Vec<Call>,
    /// The calls that may be better, because the bounds do not decide.
    undecided: Vec<Call>,
    advised: Vec<Option<usize>>,
    refused: Vec<usize>,
    recorded: Option<Message>,
    is_joining: bool,
    /// Before the first card, the chance of reaching the limit of wins.
    opening: Option<Message>,
    /// Set if this is a first answer with bounds or gaps, which is worth asking for again with this memory limit.
    refine_with: Option<u64>,
}

/// What one action leads to.
#[derive(Serialize, Tsify)]
pub struct Prospect {
    action: usize,
    call: Call,
    win_chance: Option<f64>,
    /// The average final payout in a streak, and otherwise this hand's expected profit.
    money: Option<Proven>,
    goal_chance: Option<Proven>,
}

/// A figure that is exact, or else the lower of its proven bounds.
#[derive(Serialize, Tsify)]
pub struct Proven {
    value: f64,
    bounds: Option<Bounds>,
    /// The figure for a table's cell, and its bounds for a sentence.
    short: String,
    long: Message,
}

impl Proven {
    fn of(bounds: Bounds, short: String, long: Message) -> Self {
        Self { value: bounds.0.unwrap_or(0.0), bounds: bounds.exact().is_none().then_some(bounds), short, long }
    }
}

fn prospect(game: &Match, &Offer { action, call, stake, .. }: &Offer) -> Option<Prospect> {
    let paid = game.advice().and_then(|advice| Some((advice, advice.actions.iter().find(|it| it.call == call)?)));
    let reached = game.chance().and_then(|chance| chance.actions.iter().find(|it| it.call == call));
    let money = paid.map(|(advice, choice)| {
        let bounds = advice.outcome(choice);
        Proven::of(
            bounds,
            bounds.as_short(2, if advice.pot.is_some() { fixed } else { signed_fixed }),
            bounds.as_amount(),
        )
    });
    let goal_chance = reached.map(|it| {
        let bounds = it.bounds.unwrap_or(Bounds::exactly(it.chance));
        Proven::of(bounds, bounds.as_short(3, |share, _| percent_fixed(share, 1)), bounds.as_chance())
    });
    let win_chance = paid.and_then(|(_, it)| it.win_chance).or(reached.and_then(|it| it.win_chance));
    // Each call is listed once, at the stake that suits it best.
    let has_pot = Aim::all_in(game.rules()).contains(&Aim::Payout);
    let is_listed = paid
        .map_or(game.is_open() && (reached.is_some() || has_pot), |(_, choice)| choice.stake.unwrap_or(0.0) == stake);
    is_listed.then_some(Prospect { action, call, win_chance, money, goal_chance })
}

/// `memory` is the limit that an earlier answer asked for.
#[wasm_bindgen]
pub fn guide(followed: Ts<Followed>, memory: Option<u32>) -> Reply<Guidance> {
    let Followed { rules, aim, log } = followed.to_rust()?;
    let rules = rules.rules()?;
    let (aims, Played { game, advised, refused, recorded }) = (Aim::all_in(&rules), play(&rules, &log));
    // A first answer leaves out the figures of the other aim, which would double the wait.
    let other = aims.iter().copied().find(|&other| other != aim);
    let mut game = game.aiming_at([aim].into_iter().chain(other.filter(|_| memory.is_some())).collect());
    let control = crate::limits::control().with_memory_mb(memory.map_or(QUICK_MB, u64::from));
    game.enter(&[], None, &control)?;
    let is_new = !game.is_open() && !game.is_joining() && recorded.is_none();
    // The game can be followed without this figure.
    let opening = (is_new && aims.contains(&Aim::Goal))
        .then(|| study::chance(&rules, rules.most_wins(), Default::default(), &control).ok())
        .flatten();
    let (episode, situation) = (game.episode(), game.episode().situation());
    let choices: Vec<Prospect> = Offer::all(episode).iter().filter_map(|offer| prospect(&game, offer)).collect();
    let is_bounded = choices.iter().flat_map(|it| it.money.iter().chain(&it.goal_chance)).any(|it| it.bounds.is_some());
    let has_gaps = opening.as_ref().map_or(game.is_open() && (is_bounded || other.is_some()), |chance| !chance.exact);
    reply(Guidance {
        refine_with: (has_gaps && memory.is_none()).then_some(Match::MEMORY_MB),
        card: game.is_open().then_some(situation.card),
        undealt: (game.is_open() && !rules.is_infinite()).then(|| episode.undealt()),
        wins: situation.wins,
        skips: rules.max_skips().map(|_| situation.skips),
        pot: episode.pot().filter(|_| aims.contains(&Aim::Payout)),
        balance: episode.balance(),
        choices,
        best: game.best_action(),
        equally_good: game.equally_good().into(),
        undecided: game.undecided().into(),
        advised,
        refused,
        recorded,
        is_joining: game.is_joining(),
        opening: opening.map(|chance| verdict(&chance.claims)),
    })
}

//! From typed settings to a game and a learner.

use hilo_core::internal::{Aim, Task, as_typed, is_solvable, parse_odds};
use hilo_core::study::{Baseline, Unit};
use hilo_core::{Call, Control, Message, Mode, Odds, Rules, Settings};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Checked, Problem, Reply, reply};
use crate::typed::Typed;
use crate::{fixes, limits};

impl Typed {
    /// Where settings do not go together, the latest whose absence would help is blamed.
    fn build<T>(&self, make: impl Fn(&Settings) -> hilo_core::Result<T>) -> Checked<T> {
        let works = |typed: &Self| typed.settings().is_ok_and(|settings| make(&settings).is_ok());
        let blamed = |error: hilo_core::Error| {
            let is_at_fault = |name: &&String| works(&self.changed(&[(name.to_string(), String::new())]));
            let latest_first = || self.0.keys().rev();
            Problem::from(error)
                .of(latest_first().find(is_at_fault).or(latest_first().next()).map_or("", String::as_str))
        };
        let built = self.settings().and_then(|settings| make(&settings).map_err(blamed));
        built.map_err(|problem| fixes::offered(problem, self, works))
    }

    pub fn rules(&self) -> Checked<Rules> {
        self.clone().only_rules().build(Settings::rules)
    }

    pub fn learning(&self) -> Checked<(Rules, hilo_core::Learning)> {
        self.build(|settings| {
            let rules = settings.rules()?;
            let learning = settings.learning(&rules)?;
            limits::check_agent(&rules, &learning).map(|()| (rules, learning))
        })
    }
}

/// Rules that the core has accepted.
#[derive(Serialize, Tsify)]
pub struct Game {
    cards: Vec<String>,
    ranks: Vec<String>,
    actions: Vec<Action>,
    stakes: Vec<f64>,
    odds: Odds,
    ladder: Option<Vec<f64>>,
    is_streak: bool,
    is_infinite: bool,
    /// What it can be played for, the usual aim first.
    aims: Vec<Aim>,
    most_wins: usize,
    /// Whether the command, with its larger memory limit, is known to solve it.
    fits_the_command: bool,
    unit: Unit,
    chance: Baseline,
    perfect: Baseline,
    resolved: Typed,
    summary: Message,
    toml: String,
    warnings: Vec<Message>,
}

#[derive(Serialize, Tsify)]
pub struct Action {
    call: Call,
    stake: f64,
    label: Message,
}

/// Learning settings that the core has accepted.
#[derive(Serialize, Tsify)]
pub struct Learning {
    episodes: u64,
    resolved: Typed,
    warnings: Vec<Message>,
}

#[wasm_bindgen(js_name = checkGame)]
pub fn check_game(settings: Ts<Typed>) -> Reply<Game> {
    let typed = settings.to_rust()?.only_rules();
    let rules = typed.rules()?;
    let action = |(number, action): (usize, &hilo_core::Action)| Action {
        call: action.call,
        stake: action.stake,
        label: rules.action_label(number),
    };
    reply(Game {
        cards: (0..rules.levels()).map(|card| rules.card_name(card)).collect(),
        ranks: rules.rank_names(),
        actions: rules.actions().iter().enumerate().map(action).collect(),
        stakes: rules.stakes().into(),
        odds: rules.paytable().clone(),
        ladder: rules.ladder().map(Vec::from),
        is_streak: rules.mode() == Mode::Streak,
        is_infinite: rules.is_infinite(),
        aims: Aim::all_in(&rules),
        most_wins: rules.most_wins(),
        fits_the_command: is_solvable(&rules, &Control::default()),
        unit: Unit::of(&rules),
        chance: Baseline::chance(&rules),
        perfect: Baseline::perfect(&rules),
        resolved: Typed::of(&rules.to_resolved_json()),
        summary: rules.label(),
        toml: rules.to_toml(),
        warnings: Task::Audit.warnings(&typed.settings()?, &[])?,
    })
}

#[wasm_bindgen(js_name = checkLearner)]
pub fn check_learner(settings: Ts<Typed>) -> Reply<Learning> {
    let typed = settings.to_rust()?;
    let ((_, learning), settings) = (typed.learning()?, typed.settings()?);
    let (episodes, warnings) = (settings.episodes(), Task::Train(&[&learning]).warnings(&settings, &[])?);
    reply(Learning { episodes, resolved: Typed::of(&learning.to_json(episodes)), warnings })
}

/// The changes of settings that give one call on one rank the odds in `text`.
#[wasm_bindgen(js_name = withOdds)]
pub fn with_odds(settings: Ts<Typed>, rank: usize, call: Ts<Call>, text: &str) -> Reply<Typed> {
    let (typed, call, odds) = (settings.to_rust()?.only_rules(), call.to_rust()?, parse_odds(text)?);
    // One figure for Same stays a setting of its own until one of its cells is edited.
    let without_same = typed.changed(&[("same_odds".into(), String::new())]);
    let mut table = if call == Call::Same { &typed } else { &without_same }.rules()?.paytable().clone();
    let column = match call {
        Call::High => &mut table.high,
        Call::Low => &mut table.low,
        _ => &mut table.same,
    };
    column.get_mut(rank).into_iter().for_each(|cell| *cell = odds);
    let text = if table == *Rules::default().paytable() { String::new() } else { as_typed(&serde_json::json!(table)) };
    let mut changes = vec![("paytable".to_owned(), text)];
    changes.extend((call == Call::Same).then(|| ("same_odds".into(), String::new())));
    typed.changed(&changes).settings()?.rules()?;
    reply(Typed(changes.into_iter().map(|(name, text)| (name, text.into())).collect()))
}

/// The names of the settings, and the values of those that are a choice.
#[derive(Serialize, Tsify)]
pub struct Lists {
    rules: Vec<&'static str>,
    /// These say how to read a paytable file.
    reading: Vec<&'static str>,
    learning: Vec<&'static str>,
    /// Changing one of these starts a new agent. The other learning settings may change during training.
    fixed: Vec<&'static str>,
    choices: Vec<(&'static str, Vec<&'static str>)>,
    /// The settings of a learner that fits any game, and does well in it on every seed that was tried.
    any_game_learner: Vec<(&'static str, &'static str)>,
}

#[wasm_bindgen(js_name = listSettings)]
pub fn list_settings() -> Reply<Lists> {
    let all = Settings::RULES.iter().chain(Settings::LEARNING);
    reply(Lists {
        rules: Settings::RULES.iter().filter(|it| !it.reads_a_file).map(|it| it.name).collect(),
        reading: Settings::RULES.iter().filter(|it| it.reads_a_file).map(|it| it.name).collect(),
        learning: Settings::LEARNING.iter().map(|it| it.name).collect(),
        fixed: Settings::FIXED.into(),
        any_game_learner: vec![("algorithm", hilo_core::Algorithm::LinearSarsa.name())],
        choices: all.filter(|it| !it.choices.is_empty()).map(|it| (it.name, it.choices.into())).collect(),
    })
}

//! An agent in training.

use hilo_core::internal::{
    CellFacts, NextStep, PausedTraining, Update, cell_facts, chart_place, formulas, next_step, quick_value,
};
use hilo_core::study::{self, Formula, GradeOptions, PolicyMap, Value, verdict};
use hilo_core::{Agent, Error, Message, Settings};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::control;
use crate::reply::{Checked, Reply, reply};
use crate::typed::Typed;

/// One update, and the row and the column of the chart's cell that it changes.
#[derive(Serialize, Tsify)]
pub struct Step {
    update: Update,
    card: String,
    place: [usize; 2],
    action: usize,
    played: usize,
    /// The odds of the call that was played, if it is a bet at odds.
    odds: Option<f64>,
    is_last: bool,
}

/// What is drawn many times a second, beside the policy's map.
#[derive(Serialize, Tsify)]
pub struct Standing {
    point: Point,
    formulas: Vec<Formula>,
}

/// A point of the learning curve.
#[derive(Serialize, Tsify)]
pub struct Point {
    episodes: u64,
    #[serde(flatten)]
    value: Value,
}

#[derive(Serialize, Tsify)]
pub struct Grade {
    agent: Value,
    random: Value,
    best: Option<Value>,
    best_for_observation: Option<Value>,
    verdict: Message,
    notes: Vec<Message>,
    next: Option<NextStep>,
}

#[wasm_bindgen]
pub struct Learner(Agent);

#[wasm_bindgen]
impl Learner {
    pub fn new(settings: Ts<Typed>) -> Checked<Self> {
        let (rules, learning) = settings.to_rust()?.learning()?;
        Ok(Self(Agent::new(&rules, &learning)?))
    }

    pub fn read(file: &[u8]) -> Checked<Self> {
        Ok(Self(Agent::read(file)?))
    }

    pub fn write(&self) -> Checked<Vec<u8>> {
        let mut file = Vec::new();
        self.0.write(&mut file).map_err(|cause| Error::System(Message::verbatim(cause)))?;
        Ok(file)
    }

    /// Gives it all the learning settings as they now stand, so that one that was cleared is the default again.
    pub fn resume(&mut self, settings: Ts<Typed>) -> Checked<()> {
        let (_, learning) = settings.to_rust()?.learning()?;
        let mut settings = Settings::from_rules(self.0.rules());
        for (name, value) in learning.to_json(0).as_object().into_iter().flatten() {
            settings.set_json(name, value)?;
        }
        Ok(settings.resume(&mut self.0)?)
    }

    pub fn train_until(&mut self, episodes: f64) -> Checked<()> {
        Ok(self.0.train((episodes as u64).saturating_sub(self.0.episodes()), &control())?)
    }

    /// Goes to just after this update of the next episode, and tells of it.
    pub fn go_to_update(&mut self, number: usize) -> Reply<Step> {
        let PausedTraining { update, situation, action, played, agent, is_last } = PausedTraining::of(&self.0, number)?;
        let (card, place) = (agent.rules().card_name(situation.card), chart_place(agent.view(), &situation));
        let is_at_odds = agent.rules().actions()[played].call.is_bet() && agent.rules().ladder().is_none();
        let odds = is_at_odds.then(|| situation.odds(agent.rules(), played));
        self.0 = agent;
        reply(Step { update, card, place, action, played, odds, is_last })
    }

    pub fn map(&self) -> Reply<PolicyMap> {
        reply(PolicyMap::of(&self.0.player(), &control())?)
    }

    pub fn standing(&self) -> Reply<Standing> {
        let (agent, player) = (&self.0, self.0.player());
        let point = Point { episodes: agent.episodes(), value: quick_value(agent.rules(), &player, &control())? };
        reply(Standing { point, formulas: formulas(agent) })
    }

    pub fn grade(&self) -> Reply<Grade> {
        let grade = study::grade(self.0.rules(), &self.0.player(), GradeOptions::default(), &control())?;
        let next = next_step(&self.0, &grade);
        let study::Grade { agent, random, best, best_for_observation, claims, notes, .. } = grade;
        reply(Grade { agent, random, best, best_for_observation, verdict: verdict(&claims), notes, next })
    }

    pub fn cell(&self, row: usize, column: usize) -> Reply<CellFacts> {
        reply(cell_facts(&self.0.player(), [row, column], &control())?)
    }
}

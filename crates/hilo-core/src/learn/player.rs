//! An agent at a table, which need not be the one that it trained at.

use super::agent::{Agent, Given, Model};
use super::gradient::softmax;
use crate::error::{Result, require};
use crate::game::{ActionSet, Observe, Rules, Situation, View};
use crate::messages::say;
use crate::policy::{Exploring, Policy, Random, rows};

/// An agent that plays greedily in one game.
#[derive(Debug, Clone)]
pub struct Player<'a> {
    agent: &'a Agent,
    rules: Rules,
    /// What the agent sees of this game.
    view: View,
    /// For each of this game's actions, the agent's number for it.
    own_actions: Vec<Option<usize>>,
    /// The actions that the agent does not know.
    unknown: ActionSet,
}

impl Agent {
    /// The agent as a greedy policy in its own game.
    pub fn player(&self) -> Player<'_> {
        let own_actions = (0..self.rules().actions().len()).map(Some).collect();
        let (rules, view) = (self.rules().clone(), self.view.clone());
        Player { agent: self, rules, view, own_actions, unknown: ActionSet::default() }
    }

    /// The agent as a greedy policy in another game, if it can see and act there.
    pub fn player_in(&self, rules: &Rules) -> Result<Player<'_>> {
        let home = self.rules();
        let seen = if home.bankroll().is_none() { rules.without_bankroll() } else { rules.clone() };
        let stake_number = |rules: &Rules, stake: f64| rules.stakes().iter().position(|&other| other == stake);
        let own_actions: Vec<Option<usize>> = (rules.actions().iter())
            .map(|action| {
                let wanted = (action.call, stake_number(rules, action.stake));
                home.actions().iter().position(|own| (own.call, stake_number(home, own.stake)) == wanted)
            })
            .collect();
        let unknown = (0..own_actions.len()).filter(|&action| own_actions[action].is_none()).collect();
        let view = View::new(&seen, self.learning.observe);
        let player = Player { agent: self, rules: rules.clone(), view, own_actions, unknown };
        player.check().map_err(|error| error.reworded(|cause| say!("agent-does-not-fit", cause)))?;
        Ok(player)
    }
}

impl<'a> Player<'a> {
    fn check(&self) -> Result<()> {
        let (home, rules) = (self.agent.rules(), &self.rules);
        require!(home.mode() == rules.mode(), "agent-other-mode", own = home.mode(), mode = rules.mode());
        require!(home.levels() == rules.levels(), "agent-other-cards", own = home.levels(), cards = rules.levels());
        require!(
            home.stakes().len() == rules.stakes().len(),
            "agent-other-stakes",
            own = home.stakes().len(),
            stakes = rules.stakes().len()
        );
        require!(home.bankroll().is_none() || rules.bankroll().is_some(), "agent-needs-bankroll");
        require!(home.max_skips() == rules.max_skips(), "agent-other-setting", name = "max_skips");
        rules.check_observe(self.view.observe())?;
        require!(
            self.view.observe() != Observe::RunningCount || home.tags() == rules.tags(),
            "agent-other-setting",
            name = "tags"
        );
        require!(!(rules.has_moving_odds() && rules.may_offer_nothing()) || home.can_skip(), "agent-cannot-skip");
        for card in 0..rules.levels() {
            require!(
                !rules.allowed(card, 0).without(self.unknown).is_empty(),
                "agent-knows-no-call",
                card = rules.card_name(card)
            );
        }
        if let Model::Table(_) = self.agent.model {
            let observe = self.view.observe();
            require!(
                observe == Observe::Card || home.is_infinite() == rules.is_infinite(),
                "agent-other-shoe",
                observe
            );
            for ((name, known), (_, needed)) in self.agent.view.parts().into_iter().zip(self.view.parts()) {
                require!(needed <= known, "agent-table-too-small", part = name, known = known - 1, needed = needed - 1);
            }
        }
        Ok(())
    }

    pub fn agent(&self) -> &'a Agent {
        self.agent
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What the agent sees. A bankroll that is only laid over it is no part of that.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The agent's Q value of each action, a row for each situation; NaN for actions that it does not know.
    pub fn values(&self, situations: &[Situation]) -> Vec<f64> {
        let mut values = Vec::with_capacity(situations.len() * self.own_actions.len());
        let outputs = match &self.agent.model {
            Model::Table(table) => {
                for situation in situations {
                    let state = self.agent.view.state(situation);
                    values
                        .extend(self.own_actions.iter().map(|own| own.map_or(f64::NAN, |own| table.value(state, own))));
                }
                return values;
            }
            Model::Linear(linear) => linear.outputs(&self.view, situations),
            Model::Network(network) => network.outputs(&self.view, situations),
        };
        for outputs in outputs.chunks(self.agent.rules().actions().len()) {
            values.extend(self.own_actions.iter().map(|own| own.map_or(f64::NAN, |own| outputs[own])));
        }
        values
    }

    /// How often each action's value was updated. Only a table that was trained keeps count.
    pub fn visits(&self, situation: &Situation) -> Option<impl Iterator<Item = u64> + '_> {
        let (Model::Table(table), None) = (&self.agent.model, self.agent.given) else { return None };
        let state = self.agent.view.state(situation);
        Some(self.own_actions.iter().map(move |own| own.map_or(0, |own| table.visits(state, own))))
    }

    /// Whether training ever came here. All but a table have an opinion everywhere.
    pub(crate) fn knows(&self, situation: &Situation) -> bool {
        match &self.agent.model {
            _ if self.agent.given.is_some() => true,
            Model::Table(table) => table.knows(self.agent.view.state(situation), self.agent.learning.initial_value()),
            Model::Linear(_) | Model::Network(_) => true,
        }
    }

    /// Fills in the chance of each action from the agent's values. Equal bests share it.
    pub(crate) fn choose(&self, situation: &Situation, values: &[f64], chances: &mut [f64]) {
        let sees_balance = self.view.rules().bankroll().is_some();
        let in_mind = if sees_balance { situation.allowed } else { situation.offered(&self.rules) };
        let known = in_mind.without(self.unknown);
        if self.agent.given == Some(Given::Chances) {
            let total: f64 = known.iter().map(|action| values[action].max(0.0)).sum();
            if total.is_normal() {
                let nearest = |action| self.rules.nearest_allowed(action, situation.allowed);
                return known.iter().for_each(|action| chances[nearest(action)] += values[action].max(0.0) / total);
            }
        }
        let best = known.best(values);
        for action in best.iter() {
            chances[self.rules.nearest_allowed(action, situation.allowed)] += 1.0 / best.len() as f64;
        }
    }

    /// Lends `work` the agent as it now plays while it learns, in its own game.
    pub(crate) fn exploring<T>(&self, work: impl FnOnce(&dyn Policy) -> T) -> T {
        match self.agent.learning.epsilon.at(self.agent.episodes) {
            _ if self.agent.learning.algorithm.is_policy_gradient() => work(&Softmax(self)),
            1.0 => work(&Random),
            epsilon => work(&Exploring { policy: self, epsilon }),
        }
    }
}

/// A policy-gradient agent as it plays while it learns.
struct Softmax<'a>(&'a Player<'a>);

impl Policy for Softmax<'_> {
    fn observe(&self) -> Observe {
        self.0.observe()
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        let values = self.0.values(situations);
        for ((situation, row), values) in rows(situations, chances).zip(values.chunks(self.0.own_actions.len())) {
            softmax(situation.allowed, values, row);
        }
        Ok(())
    }
}

impl Policy for Player<'_> {
    fn observe(&self) -> Observe {
        self.view.observe()
    }

    fn is_sound(&self) -> bool {
        true
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        let values = self.values(situations);
        for ((situation, row), values) in rows(situations, chances).zip(values.chunks(self.own_actions.len())) {
            self.choose(situation, values, row);
        }
        Ok(())
    }
}

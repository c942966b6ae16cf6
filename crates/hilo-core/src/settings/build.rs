//! From given settings to checked rules and learners.

use std::sync::Arc;

use super::declared::{LearningBuilder, LearningDraft, RulesBase, RulesBuilder, RulesDraft, RunLength};
use super::table_file::{ReadTable, Reading, TableFile};
use crate::error::{Result, refuse, require};
use crate::game::{Paytable, RuleSpec, Rules};
use crate::learn::{Agent, Algorithm, Learning};

const DEFAULT_EPISODES: u64 = 100_000;

impl Rules {
    /// Starts from the classic game.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// Starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        let mut builder = RulesBuilder::over(self.spec_as_given(), None);
        builder.base.left_out = self.left_out().into();
        builder
    }
}

impl RulesDraft {
    pub fn of(spec: &RuleSpec) -> Self {
        Self { spec: spec.clone(), reading: Reading::default() }
    }
}

impl RulesBuilder {
    pub(super) fn over(spec: RuleSpec, read_from: Option<TableFile>) -> Self {
        Self { base: RulesBase { spec, read_from, unread: None, left_out: Vec::new() }, ..Self::default() }
    }

    pub(crate) fn give_table(&mut self, file: Arc<dyn ReadTable>) {
        (self.paytable, self.base.unread) = (None, Some(file));
    }

    /// The paytable file that was given, unless a table was given after it.
    pub(super) fn given_table(&self) -> Option<&dyn ReadTable> {
        self.base.unread.as_deref().filter(|_| self.paytable.is_none())
    }

    /// The rules, checked.
    pub fn build(&self) -> Result<Rules> {
        let (spec, file) = self.resolved()?;
        file.iter().try_for_each(|file| file.check_ties(spec.ties))?;
        let inherited = if spec.paytable == self.base.spec.paytable { &self.base.left_out[..] } else { &[] };
        Rules::leaving_out(spec, file.as_ref().map_or(inherited, |file| &file.left_out))
    }

    /// A paytable and live odds each replace the other that they are laid over.
    fn choose_odds(&self, base: &mut RuleSpec) -> Result<()> {
        let has_table = self.paytable.is_some() || self.given_table().is_some();
        if self.live_odds.flatten().is_some() {
            require!(!has_table, "two-payouts", other = "paytable");
            (base.ranks, base.paytable) = (Some(base.rank_count()).filter(|&ranks| ranks != 13), Paytable::Even);
        } else if has_table || self.live_odds.is_some() {
            (base.live_odds, base.odds_step, base.edge) = (None, None, None);
        }
        Ok(())
    }

    /// The spec, unchecked, and the file that its paytable comes from.
    pub(crate) fn resolved(&self) -> Result<(RuleSpec, Option<TableFile>)> {
        let mut draft = RulesDraft::of(&self.base.spec);
        // One way of betting replaces the other that it is laid over.
        if self.stakes.is_some() || self.stake.is_some() {
            (draft.spec.stake, draft.spec.stakes) = (1.0, None);
        }
        self.choose_odds(&mut draft.spec)?;
        let RulesDraft { mut spec, reading } = self.lay_over(draft);
        require!(self.skip != Some(false) || spec.max_skips.is_none(), "skip-against-max-skips");
        let Some(file) = self.given_table() else {
            if spec.ladder.is_some() {
                spec.fit_unused_paytable();
            }
            self.prefer_own_same_column(&mut spec);
            let (given, plain) = (RulesDraft { reading, spec: spec.clone() }, RulesDraft::of(&spec));
            if let Some(name) = given.differences(&plain).next() {
                refuse!("reading-without-file", name);
            }
            return Ok((
                spec,
                self.base.read_from.clone().filter(|_| self.paytable.is_none() && self.live_odds.is_none()),
            ));
        };
        let file = file.read(&Reading { ranks: spec.ranks.or(spec.rank_names.as_ref().map(Vec::len)), ..reading })?;
        if self.rank_names.is_none() {
            spec.rank_names.clone_from(&file.rank_names);
        }
        if let (Some(set), Some(rows)) = (spec.ace, file.ace) {
            require!(set == rows, "ace-against-table", set, rows, file = file.name);
        }
        (spec.ace, spec.paytable) = (spec.ace.or(file.ace), Paytable::Custom(file.odds.clone()));
        self.prefer_own_same_column(&mut spec);
        Ok((spec, Some(file)))
    }

    /// A table's column for Same replaces the odds for Same in the rules that it is laid over.
    fn prefer_own_same_column(&self, spec: &mut RuleSpec) {
        let has_table = self.paytable.is_some() || self.given_table().is_some();
        if has_table && self.same_odds.is_none() && spec.paytable.offers_same() {
            spec.same_odds = None;
        }
    }
}

impl Learning {
    /// Starts from the defaults.
    pub fn builder() -> LearningBuilder {
        LearningBuilder::default()
    }
}

impl LearningDraft {
    pub fn of(learning: &Learning) -> Self {
        Self {
            learning: learning.clone(),
            network: learning.network_settings(),
            run: RunLength { episodes: DEFAULT_EPISODES },
        }
    }
}

impl LearningBuilder {
    pub(super) fn run_length(&self) -> u64 {
        self.episodes.unwrap_or(DEFAULT_EPISODES)
    }

    /// The learner's settings for a game, checked. Default schedules run over `episodes`.
    pub fn build(&self, rules: &Rules) -> Result<Learning> {
        let defaults = || Learning::defaults(self.algorithm.unwrap_or(Algorithm::Sarsa), rules, self.run_length());
        let base = self.base.clone().unwrap_or_else(defaults);
        let LearningDraft { learning, network, run } = self.lay_over(LearningDraft::of(&base));
        Agent::check_episodes(run.episodes)?;
        let learning = Learning { network: base.network.and(Some(network)), ..learning };
        learning.check(rules).map(|()| learning)
    }
}

//! The one way in to the solver, and the only place that chooses among its back ends.

use std::ops::Deref;

use super::backend::{Backend, Detail};
use super::bankroll::BankrollSolver;
use super::bellman;
use super::flat::{CardReturns, FlatSolver, action_values};
use super::measures::Play;
use super::streak::{Quantity, Question, StreakSolver};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Result, refuse, require};
use crate::game::{Mode, Observe, Outcome, Rules, Situation, View};
use crate::policy::{Policy, RowByRow};

enum Kind<'a> {
    Flat(FlatSolver<'a>),
    Streak(StreakSolver<'a>),
    Bankroll(BankrollSolver<'a>),
}

/// Answers the questions of [`Backend`] for any game.
pub(crate) struct Solver<'a> {
    pub rules: &'a Rules,
    pub control: &'a Control<'a>,
    kind: Kind<'a>,
}

impl<'a> Deref for Solver<'a> {
    type Target = dyn Backend + 'a;

    fn deref(&self) -> &Self::Target {
        match &self.kind {
            Kind::Flat(flat) => flat,
            Kind::Streak(streak) => streak,
            Kind::Bankroll(bankroll) => bankroll,
        }
    }
}

impl<'a> Solver<'a> {
    pub fn new(rules: &'a Rules, control: &'a Control) -> Self {
        let kind = match rules.mode() {
            Mode::Flat if rules.bankroll().is_some() => Kind::Bankroll(BankrollSolver { rules, control }),
            Mode::Flat => Kind::Flat(FlatSolver { rules, control }),
            Mode::Streak => Kind::Streak(StreakSolver { rules, control }),
        };
        Self { rules, control, kind }
    }

    /// The back end for questions that only flat play has, such as what each hand of the deal earns.
    pub fn flat(&self) -> Option<&FlatSolver<'a>> {
        if let Kind::Flat(flat) = &self.kind { Some(flat) } else { None }
    }

    /// The back end for questions that only a streak has, such as when to cash out.
    pub fn streak(&self) -> Option<&StreakSolver<'a>> {
        if let Kind::Streak(streak) = &self.kind { Some(streak) } else { None }
    }

    /// The expected profit of perfect play, or `None` if no method gives it.
    pub fn best_profit(&self) -> Result<Option<f64>> {
        Ok(self.best(Detail::Mean)?.map(|best| best.profit))
    }

    /// What is proven of the RTP of the best player with an observation, or `None` if that player never bets. A streak
    /// has only that of perfect play. `known` saves work among games that differ only in their odds. The game must
    /// have no bankroll.
    pub fn best_rtp(&self, observe: Observe, known: &mut CardReturns) -> Result<Option<Bounds>> {
        Ok(match self.flat() {
            Some(flat) => flat.best_rtp(observe, known)?.map(Bounds::exactly),
            None => Some(Question::of_episode(self.rules, Quantity::Rtp, Play::Best).answer(self.control)?[0]),
        })
    }

    /// Outside a streak, the policy that earns most on each hand. It can be simulated where it cannot be solved.
    pub fn best_calls(&self) -> Option<impl Policy + 'a> {
        let rules = self.rules;
        let best = move |situation: &Situation, row: &mut [f64]| {
            situation.allowed.nearly_best(&action_values(rules, situation, situation.next_card())).share(1.0, row);
        };
        self.streak().is_none().then_some(RowByRow(Observe::Counts, best))
    }

    /// The Q values to which a learner with this view, γ and ε converges, with a row for each state of the view.
    pub fn q_star(&self, view: &View, gamma: f64, epsilon: f64) -> Result<Vec<f64>> {
        let (rules, observe) = (self.rules, view.observe());
        require!(rules.cap().is_none(), "true-q-with-cap");
        if gamma == 0.0 {
            require!(
                self.flat().is_some() || rules.is_infinite() || observe == Observe::Counts,
                "true-q-depends-on-policy",
                observe
            );
            return bellman::expected_rewards(view, &**self);
        }
        // The backward pass needs a view that tells which hand it is. The wins do so if every hand wins or ends.
        let never_pushes = (0..rules.levels()).all(|card| {
            rules.allowed(card, 0).iter().all(|action| !rules.outcomes(card, action).contains(&Outcome::Push))
        });
        let wins_tell_the_hand = match self.kind {
            Kind::Flat(_) => false,
            Kind::Streak(_) if rules.is_infinite() => never_pushes,
            Kind::Streak(_) | Kind::Bankroll(_) => refuse!("true-q-needs-gamma-zero"),
        };
        require!(observe == Observe::Remaining || wins_tell_the_hand, "true-q-needs-remaining", observe);
        bellman::backward(view, gamma, epsilon, self.control)
    }
}

/// Whether perfect play is known to fit the memory limit. With a cap only solving could tell, so the answer is no.
pub fn is_solvable(rules: &Rules, control: &Control) -> bool {
    let solver = Solver::new(rules, control);
    rules.cap().is_none() && solver.streak().map_or_else(|| solver.check_size(), StreakSolver::check_exact).is_ok()
}

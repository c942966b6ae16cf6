//! Holds the solver equal to playing every order of the cards through the engine.

use std::hash::{DefaultHasher, Hash, Hasher};

use proptest::prelude::*;

use super::{any_game, possible, seeded, small_game};
use crate::study::{Bounds, GradeOptions, Position, advise, best_agent, chance, grade, inspect, solve};
use crate::{Call, Control, Episode, Observe, Outcome, Policy, Result, Rules, Situation, View};

/// A mixed policy with no pattern, which depends on the observation alone.
pub(super) struct Arbitrary(pub View);

impl Policy for Arbitrary {
    fn observe(&self) -> Observe {
        self.0.observe()
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        for (situation, row) in crate::policy::rows(situations, chances) {
            let mut hasher = DefaultHasher::new();
            self.0.read(situation, |part| part.hash(&mut hasher));
            let nth = |number: u64| situation.allowed.iter().nth(number as usize % situation.allowed.len()).unwrap();
            row[nth(hasher.finish() >> 8)] += 0.75;
            row[nth(hasher.finish() >> 32)] += 0.25;
        }
        Ok(())
    }
}

type Choose<'a> = &'a dyn Fn(&Episode, &[f64]) -> f64;

/// Plain recursion over the cards and the calls. It knows the game only by playing it.
pub(super) struct Recursion<'a> {
    pub rules: &'a Rules,
    /// What a finished episode is worth.
    pub result: &'a dyn Fn(&Episode) -> f64,
    /// What a position is worth, given the worth of each action.
    pub choose: Choose<'a>,
}

impl Recursion<'_> {
    pub fn over_next_card(&self, cards: &[u16], worth: impl Fn(&[u16]) -> f64) -> f64 {
        let gone =
            |card: u16| if self.rules.is_infinite() { 0 } else { cards.iter().filter(|&&other| other == card).count() };
        let left: Vec<(u16, usize)> =
            (0..self.rules.levels() as u16).map(|card| (card, self.rules.copies() - gone(card))).collect();
        let total: usize = left.iter().map(|(_, count)| count).sum();
        let weighted = |&(card, count): &(u16, usize)| count as f64 / total as f64 * worth(&[cards, &[card]].concat());
        left.iter().filter(|(_, count)| *count > 0).map(weighted).sum()
    }

    fn replay(&self, cards: &[u16], actions: &[usize]) -> Episode {
        let mut episode = Episode::stacked(self.rules, cards);
        for &action in actions {
            episode.step(action).unwrap();
        }
        episode
    }

    pub fn worth(&self, cards: &[u16], actions: &[usize]) -> f64 {
        let episode = self.replay(cards, actions);
        if episode.is_done() {
            return (self.result)(&episode);
        }
        let mut worths = vec![0.0; self.rules.actions().len()];
        for action in episode.situation().allowed.iter() {
            let actions = [actions, &[action]].concat();
            worths[action] = match self.rules.actions()[action].call {
                Call::CashOut => self.worth(cards, &actions),
                // In flat play the rest is the same after any call, so it is walked once, below.
                _ if self.rules.has_fixed_length() => {
                    self.over_next_card(cards, |cards| self.replay(cards, &actions).profit() - episode.profit())
                }
                _ => self.over_next_card(cards, |cards| self.worth(cards, &actions)),
            };
        }
        let rest = self.rules.has_fixed_length().then(|| {
            let actions = [actions, &[episode.situation().allowed.iter().next().unwrap()]].concat();
            self.over_next_card(cards, |cards| self.worth(cards, &actions))
        });
        (self.choose)(&episode, &worths) + rest.unwrap_or(0.0)
    }

    pub fn value(&self) -> f64 {
        self.over_next_card(&[], |cards| self.worth(cards, &[]))
    }
}

pub(super) fn profit(rules: &Rules, choose: Choose) -> f64 {
    Recursion { rules, result: &|episode| if rules.has_fixed_length() { 0.0 } else { episode.profit() }, choose }
        .value()
}

pub(super) fn best(episode: &Episode, worths: &[f64]) -> f64 {
    episode.situation().allowed.highest(worths)
}

pub(super) fn following(policy: &dyn Policy) -> impl Fn(&Episode, &[f64]) -> f64 {
    |episode, worths| {
        let mut chances = vec![0.0; worths.len()];
        policy.decide(&[episode.situation()], &mut chances).unwrap();
        crate::policy::dot(&chances, worths)
    }
}

/// The mean of an episode's profit and of its square, from these cards and actions on.
fn moments(rules: &Rules, policy: &dyn Policy, cards: &[u16], actions: &[usize]) -> [f64; 2] {
    let walk = Recursion { rules, result: &Episode::profit, choose: &best };
    let over_next_card = |actions: &[usize]| {
        let square = std::cell::RefCell::new(std::collections::HashMap::new());
        let mean = walk.over_next_card(cards, |cards| {
            let [mean, then] = moments(rules, policy, cards, actions);
            square.borrow_mut().insert(cards.to_vec(), then);
            mean
        });
        [mean, walk.over_next_card(cards, |cards| square.borrow()[cards])]
    };
    if cards.is_empty() {
        return over_next_card(actions);
    }
    let episode = walk.replay(cards, actions);
    if episode.is_done() {
        return [episode.profit(), episode.profit().powi(2)];
    }
    let mut chances = vec![0.0; rules.actions().len()];
    policy.decide(&[episode.situation()], &mut chances).unwrap();
    (0..chances.len()).filter(|&action| chances[action] > 0.0).fold([0.0; 2], |sums, action| {
        let actions = [actions, &[action]].concat();
        let is_last = rules.actions()[action].call == Call::CashOut;
        let then = if is_last { moments(rules, policy, cards, &actions) } else { over_next_card(&actions) };
        [0, 1].map(|power| sums[power] + chances[action] * then[power])
    })
}

#[track_caller]
pub(super) fn assert_close(solved: f64, played: f64) {
    assert!((solved - played).abs() <= 1e-9 * played.abs().max(1.0), "solved {solved}, played {played}");
}

#[track_caller]
pub(super) fn assert_within(bounds @ Bounds(low, high): Bounds, played: f64) {
    let slack = 1e-9 * played.abs().max(1.0);
    let holds = low.is_none_or(|low| low <= played + slack) && high.is_none_or(|high| high >= played - slack);
    assert!(holds, "{played} is not within {bounds:?}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn perfect_and_random_play_are_worth_what_every_order_gives(rules in any_game()) {
        let solution = solve(&rules, &Control::default()).unwrap();
        assert_close(solution.best.unwrap().per_episode, profit(&rules, &best));
        assert_close(solution.random.per_episode, profit(&rules, &following(&crate::policy::Random)));
    }

    #[test]
    fn any_policy_is_worth_what_every_order_gives(rules in any_game(), observe in prop::sample::select(Observe::ALL)) {
        let observe = possible(&rules, observe);
        let policy = Arbitrary(View::new(&rules, observe));
        let grade = grade(&rules, &policy, GradeOptions::default(), &Control::default()).unwrap();
        prop_assert!(grade.agent.exact);
        assert_close(grade.agent.per_episode, profit(&rules, &following(&policy)));
        prop_assert!(grade.best_for_observation.is_none_or(|best| best.per_episode >= grade.agent.per_episode - 1e-9));
    }

    #[test]
    fn an_exact_standard_deviation_is_that_of_every_order(rules in any_game(), observe in prop::sample::select(Observe::ALL)) {
        let observe = possible(&rules, observe);
        let policy = Arbitrary(View::new(&rules, observe));
        let risk = crate::grade::risk(&rules, &policy, &Control::default()).unwrap();
        let is_counter = rules.has_fixed_length() && matches!(observe, Observe::Counts | Observe::RunningCount) && !rules.is_infinite();
        prop_assert_eq!(risk.sd_exact, !is_counter);
        if risk.sd_exact {
            let [mean, square] = moments(&rules, &policy, &[], &[]);
            assert_close(risk.sd.powi(2), square - mean * mean);
        }
    }

    #[test]
    fn following_advice_earns_the_optimum(rules in any_game()) {
        let advised = |episode: &Episode, worths: &[f64]| {
            let advice = advise(&Position::of(episode).unwrap(), None, &Control::default()).unwrap();
            let in_hand = if rules.has_fixed_length() { 0.0 } else { episode.profit() };
            assert_close(advice.expected(advice.best_action).unwrap() + in_hand, worths[advice.best_action]);
            worths[advice.best_action]
        };
        assert_close(solve(&rules, &Control::default()).unwrap().best.unwrap().per_episode, profit(&rules, &advised));
    }

    #[test]
    fn the_chance_of_a_run_is_what_every_order_gives(rules in small_game(true)) {
        let rules = rules.without_max_win().unwrap();
        let wins = rules.most_wins();
        let result = |episode: &Episode| f64::from(episode.situation().wins == wins);
        let played = Recursion { rules: &rules, result: &result, choose: &best }.value();
        assert_close(chance(&rules, wins, Default::default(), &Control::default()).unwrap().chance, played);
    }

    #[test]
    fn each_actions_chance_of_the_goal_is_what_every_order_gives(rules in small_game(true), seed: u64) {
        let rules = rules.without_max_win().unwrap();
        let (goal, mut episode) = (rules.most_wins(), Episode::new(&rules, seed));
        let (mut cards, mut actions) = (vec![episode.situation().card as u16], Vec::new());
        // One hand is played first where the streak outlives it, so that there are wins or skips to give.
        let first = episode.situation().allowed.nth(seed as usize % episode.situation().allowed.len());
        let mut ahead = episode.clone();
        if !ahead.step(first).unwrap().done && goal - ahead.situation().wins <= ahead.hands_in_deal() {
            cards.push(ahead.situation().card as u16);
            actions.push(first);
            episode = ahead;
        }
        let (now, result) = (episode.situation(), |episode: &Episode| f64::from(episode.situation().wins == goal));
        let names: Vec<String> = cards.iter().map(|&card| rules.card_name(card.into())).collect();
        let ((card, seen), skips) = (names.split_last().unwrap(), rules.max_skips().map(|_| now.skips));
        let found = crate::study::chance(&rules, goal, crate::study::ChanceOptions { wins: now.wins, skips, seen: seen.to_vec(), card: Some(card.clone()) }, &Control::default()).unwrap();
        let recursion = Recursion { rules: &rules, result: &result, choose: &best };
        for choice in &found.actions {
            let action = rules.actions().iter().position(|action| action.call == choice.call).unwrap();
            let played = recursion.over_next_card(&cards, |cards| recursion.worth(cards, &[&actions[..], &[action]].concat()));
            assert_close(choice.chance, played);
            prop_assert!(played <= found.chance + 1e-12 && (Some(choice.call) != found.action || played >= found.chance - 1e-12));
        }
        prop_assert_eq!(found.actions.len(), now.allowed.len() - usize::from(now.wins > 0));
    }

    #[test]
    fn the_chance_from_the_middle_is_what_every_order_gives(rules in small_game(true), seed: u64) {
        let rules = rules.without_max_win().unwrap();
        let (wins, card) = (rules.most_wins(), Episode::new(&rules, seed).situation().card);
        let result = |episode: &Episode| f64::from(episode.situation().wins == wins);
        let played = Recursion { rules: &rules, result: &result, choose: &best }.worth(&[card as u16], &[]);
        assert_close(chance(&rules, wins, crate::study::ChanceOptions { card: Some(rules.card_name(card)), ..Default::default() }, &Control::default()).unwrap().chance, played);
    }

    #[test]
    fn a_chart_earns_its_value_and_other_numbers_earn_no_more(rules in small_game(false)) {
        // An infinite shoe leaves nothing to count, and live odds give the counts away.
        prop_assume!(!rules.is_infinite() && !rules.has_moving_odds());
        let system = crate::study::system(&rules, Default::default(), &Control::default()).unwrap();
        // The chart may use the opposite tags.
        let rules = system.agent().unwrap().rules().clone();
        let charted = profit(&rules, &following(&system.agent().unwrap().player()));
        assert_close(system.chart_value.per_episode, charted);
        prop_assert!(charted <= system.value.per_episode + 1e-9);
        let has_both = |&card: &usize| rules.actions().len() == 2 && rules.allowed(card, 0).len() == 2;
        for (card, from) in (0..rules.levels()).filter(has_both).take(2).flat_map(|card| [(card, -20), (card, 0), (card, 13)]) {
            let changed = |episode: &Episode, worths: &[f64]| {
                let seen = episode.situation();
                worths[if seen.card == card { usize::from(rules.true_count(seen.count, seen.remaining) >= from) } else { system.action(&seen) }]
            };
            prop_assert!(profit(&rules, &changed) <= charted + 1e-9);
        }
    }

    #[test]
    fn saved_best_policies_earn_their_optimum(rules in any_game(), observe in prop::sample::select(Observe::ALL)) {
        let (control, observe) = (Control::default(), possible(&rules, observe));
        let optimum = grade(&rules, &Arbitrary(View::new(&rules, observe)), GradeOptions::default(), &control).unwrap().best_for_observation;
        let agent = best_agent(&rules, observe, &control);
        prop_assert_eq!(agent.is_ok(), optimum.is_some());
        if let Some((agent, optimum)) = agent.ok().zip(optimum) {
            assert_close(optimum.per_episode, profit(&rules, &following(&agent.player())));
        }
    }

    #[test]
    fn the_costs_of_mistakes_add_up_to_the_regret(rules in any_game(), observe in prop::sample::select(Observe::ALL)) {
        let (control, observe) = (Control::default(), possible(&rules, observe));
        let mut agent = crate::Settings::from_rules(&rules).with("observe", observe).unwrap().agent().unwrap();
        agent.train(30, &control).unwrap();
        let regret = grade(&rules, &agent.player(), GradeOptions::default(), &control).unwrap().observation_regret;
        let mistakes = inspect(&agent.player(), usize::MAX, &control).unwrap().mistakes;
        prop_assert_eq!(mistakes.is_some(), regret.is_some());
        if let Some((mistakes, regret)) = mistakes.zip(regret) {
            assert_close(mistakes.iter().map(|mistake| mistake.cost).sum(), regret);
        }
    }

    #[test]
    fn state_numbers_lead_back_to_their_situations(rules in any_game(), observe in prop::sample::select(Observe::ALL)) {
        let view = View::new(&rules, possible(&rules, observe));
        for state in 0..view.states() {
            prop_assert_eq!(view.state(&view.situation(state)), state);
        }
    }
}

#[test]
fn an_equal_card_is_settled_by_the_tie_rule() {
    use Outcome::{Loss, Push, Win};
    for (ties, low_and_high) in [
        ("high", [Loss, Win]),
        ("low", [Win, Loss]),
        ("both", [Win, Win]),
        ("lose", [Loss, Loss]),
        ("push", [Push, Push]),
    ] {
        let rules = super::settings(&format!("ties={ties} same_odds=12")).rules().unwrap();
        let outcome = |action| Episode::stacked(&rules, &[6, 6]).step(action).unwrap().outcome;
        assert_eq!(([outcome(0), outcome(1)], outcome(2)), (low_and_high, Win), "ties {ties}");
    }
}

#[test]
fn under_or_same_no_call_is_certain() {
    use Outcome::{Loss, Win};
    let rules = super::settings("ties=or-same").rules().unwrap();
    let on_a_tie = |card| [0, 1].map(|action| Episode::stacked(&rules, &[card, card]).step(action).unwrap().outcome);
    assert_eq!([0, 1, 11, 12].map(on_a_tie), [[Win, Loss], [Win, Win], [Win, Win], [Loss, Win]]);
}

#[test]
fn a_streak_pays_learners_per_unit_of_pot_and_players_in_money() {
    // High on 6 at 2.10 and Low on 10 at 1.30 both win; then the pot of 10 × 2.1 × 1.3 is cashed.
    let mut episode = Episode::stacked(&super::settings("mode=streak stake=10").rules().unwrap(), &[5, 9, 2]);
    let steps = [1, 0, 2].map(|action| episode.step(action).unwrap());
    for (step, [reward, carry, profit]) in steps.iter().zip([[1.1, 2.1, 11.0], [0.3, 1.3, 6.3], [0.0, 1.0, 0.0]]) {
        [(step.reward, reward), (step.carry, carry), (step.profit, profit)]
            .into_iter()
            .for_each(|(got, wanted)| assert_close(got, wanted));
    }
    assert!(episode.is_done());
    assert_close(episode.profit(), 17.3);
}

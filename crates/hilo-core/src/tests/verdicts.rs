//! Over random games, each claim holds against figures that are found another way.

use proptest::prelude::*;
use proptest::strategy::ValueTree;

use super::{any_game, possible, seeded, settings, small_game};
use crate::exact::{Detail, Solver};
use crate::experiment::Plan;
use crate::grade::{Length, simulate};
use crate::study::{
    Claim, GradeOptions, Position, Rating, advise, audit, best_agent, chance, grade, inspect, price, solve,
};
use crate::{Agent, Control, Episode, Error, Learning, Observe, Rules};

const ROUNDING: f64 = 1e-9;

fn best(rules: &Rules) -> f64 {
    solve(rules, &Control::default()).unwrap().best.unwrap().per_episode
}

fn best_by_card(rules: &Rules) -> f64 {
    solve(rules, &Control::default()).unwrap().by_observation.card.unwrap().per_episode
}

fn with_stakes(rules: &Rules, largest: f64) -> Rules {
    rules.to_builder().stakes(vec![1.0, largest]).build().unwrap()
}

fn with_deal(rules: &Rules, deal: usize) -> Rules {
    rules.to_builder().deal(deal).build().unwrap()
}

fn holds_of_game(claim: &Claim, rules: &Rules) -> bool {
    match *claim {
        Claim::BeatenByCard { rtp } => rtp > 1.0 && best_by_card(rules) > 0.0,
        Claim::BeatenByCounting { rtp, .. } => rtp > 1.0 && best(rules) > 0.0 && best_by_card(rules) < ROUNDING,
        Claim::Safe { .. } | Claim::NothingToCount { .. } => best(rules) < ROUNDING,
        Claim::BeatenBySpread { ratio } => {
            let is_safe_below = ratio < 1.001 || best(&with_stakes(rules, ratio * 0.9999)) < 0.0;
            is_safe_below && best(&with_stakes(rules, ratio * 1.0001)) > 0.0
        }
        Claim::NoGoodHand => best(&with_stakes(rules, 1e6)) < 1e-5,
        Claim::PerfectPlayReturns { rtp, has_edge: true, .. } => rtp > 1.0 && best(rules) > 0.0,
        Claim::PerfectPlayReturns { rtp, can_skip, .. } => rtp < 1.0 + ROUNDING && (can_skip || best(rules) < ROUNDING),
        Claim::BeatenBySittingOut { profit } => profit == best(rules),
        Claim::LooseBets { is_game_safe, .. } => !is_game_safe || rules.can_skip() || best(rules) < ROUNDING,
        Claim::CapTakes { share, .. } => {
            let open = rules.to_builder().max_win(None).build().unwrap();
            rules.can_skip() || (best(&open) - best(rules) - share * rules.stakes()[0]).abs() < ROUNDING
        }
        Claim::NoSafeDeal => best(&with_deal(rules, 2)) > 0.0,
        Claim::WholeShoeIsSafe { .. } => best(&with_deal(rules, rules.cards())) < ROUNDING,
        Claim::SafeDeal { cards, .. } => {
            best(&with_deal(rules, cards)) < ROUNDING && best(&with_deal(rules, cards + 1)) > 0.0
        }
        Claim::Optimum { best: value, by_card, random, .. } => {
            let floor = by_card.map_or(random.per_episode - ROUNDING, |card| card.per_episode);
            value.exact && value.per_episode > floor
        }
        _ => panic!("{claim:?} has no check"),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_an_audit_and_a_solution_say_is_so(rules in any_game()) {
        let (audit, solution) = (audit(&rules, Default::default(), &Control::default()).unwrap(), solve(&rules, &Control::default()).unwrap());
        for claim in audit.claims.iter().chain(&audit.safe_deal_claim(&rules)).chain(&solution.claims) {
            prop_assert!(holds_of_game(claim, &rules), "{claim:?} ({})", rules.to_json());
        }
        let says_beaten = |claim: &Claim| {
            use Claim::*;
            matches!(claim, BeatenByCard { .. } | BeatenByCounting { .. } | BeatenBySittingOut { .. } | PerfectPlayReturns { has_edge: true, .. })
        };
        prop_assert_eq!(audit.claims.iter().any(says_beaten), best(&rules) > ROUNDING);
    }

    #[test]
    fn a_price_is_what_an_audit_of_its_table_finds(rules in any_game(), target in 0.9..1.1) {
        // With unlimited skips, the return does not follow the odds.
        prop_assume!(!rules.spec().skip || rules.max_skips().is_some());
        let priced = price(&rules, target, Default::default(), &Control::default());
        let is_out_of_reach = |error: &Error| error.message().kind() == "rtp-too-low";
        prop_assume!(!priced.as_ref().is_err_and(is_out_of_reach));
        let priced = priced.unwrap();
        let players = audit(&priced.rules, Default::default(), &Control::default()).unwrap().players;
        let against = if priced.against == Observe::Card { players.card } else { players.counts };
        prop_assert!(priced.rtp <= target && (priced.rtp - against.rtp.unwrap()).abs() < ROUNDING);
        prop_assert!((priced.counter_rtp.unwrap() - players.counts.rtp.unwrap()).abs() < ROUNDING);
    }

    #[test]
    fn what_a_grade_says_is_so(rules in any_game(), observe in prop::sample::select(Observe::ALL), episodes in 0..200_u64) {
        let (control, observe) = (Control::default(), possible(&rules, observe));
        let mut agent = Agent::new(&rules, &Learning::builder().observe(observe).build(&rules).unwrap()).unwrap();
        agent.train(episodes, &control).unwrap();
        let graded = |agent: &Agent| grade(&rules, &agent.player(), GradeOptions::default(), &control).unwrap();
        let (own, inspection) = (graded(&agent), inspect(&agent.player(), 1, &control).unwrap());
        let lead = own.agent.per_episode - own.random.per_episode;
        for claim in own.claims.iter().chain(&inspection.explanation) {
            let holds = match claim {
                Claim::AgentEarns { rating, in_reach, is_short, .. } => {
                    let is_rated_right = match rating {
                        Rating::Worse => lead < 0.0,
                        Rating::NoBetter => lead.abs() < 1e-7,
                        _ => lead > 0.0,
                    };
                    let reached = || graded(&best_agent(&rules, observe, &control).unwrap()).agent.per_episode;
                    let is_in_reach = in_reach.is_none_or(|best| (best.per_episode - reached()).abs() < ROUNDING);
                    is_rated_right && is_in_reach && *is_short == (inspection.total_cost() > 1e-7)
                }
                Claim::PerfectEarns { value, .. } => value.per_episode == best(&rules),
                Claim::CostliestMistake { taken, best, .. } => taken.expected < best.expected,
                _ => panic!("{claim:?} has no check"),
            };
            prop_assert!(holds, "{claim:?} ({})", rules.to_json());
        }
    }

    #[test]
    fn what_advice_and_a_chance_say_is_so(rules in any_game(), seed: u64) {
        let advice = advise(&Position::of(&Episode::new(&rules, seed)).unwrap(), None, &Control::default()).unwrap();
        let mut values: Vec<f64> = advice.actions.iter().map(|choice| choice.expected).collect();
        values.sort_by(|a, b| b.total_cmp(a));
        let is_near = |said: f64, place: usize| (said - values[place]).abs() < ROUNDING;
        let holds = match advice.claims[..] {
            [Claim::OnlyChoice] => values.len() == 1,
            [Claim::NoBetIsBetter { next_expected, .. }] => is_near(next_expected, 1) && !advice.action.is_bet(),
            [Claim::BestBet { expected, next_expected, .. }] => is_near(expected, 0) && is_near(next_expected, 1),
            _ => false,
        };
        prop_assert!(holds, "{:?}", advice.claims);
        let run = chance(&rules, 1, Default::default(), &Control::default()).unwrap();
        prop_assert_eq!(run.claims, [Claim::ChanceOfRun { calls: 1, chance: run.chance }]);
    }
}

#[test]
fn learners_that_are_alike_are_seldom_told_apart() {
    // So slight a change of ε only changes the luck of a run, so each clear lead is a false one.
    let is_clear = |&round: &u64| {
        let settings = settings(&format!("deal=6 episodes=100 seed={}", 6 * round));
        let plan = Plan::new(&settings, &["epsilon=0.4999,0.5001".parse().unwrap()], 6).unwrap();
        let comparison = plan
            .summarise(
                &plan.run(Some(1), &Control::default()).unwrap().0,
                &Default::default(),
                &[],
                &Control::default(),
            )
            .unwrap();
        let gap = comparison.groups[1].behind_first.clone().unwrap();
        assert_eq!(matches!(comparison.claims[1], Claim::ClearlyAhead { .. }), gap.ci95[0] > 0.0);
        gap.is_clear
    };
    let false_leads = (0..200).filter(is_clear).count();
    assert!((2..=20).contains(&false_leads), "{false_leads} of 200");
}

/// How many of `tries` simulations have the exact value in their 95% interval. An agent's exact value may be
/// kept from them, as it is where a game is too large.
fn covered(agent: &Agent, is_solved: bool, tries: u64) -> u64 {
    let (control, player) = (Control::default(), agent.player());
    let solver = Solver::new(agent.rules(), &control);
    let exact = solver.evaluate(&player, Detail::Risk).unwrap().unwrap();
    let covers = |&seed: &u64| {
        let played = simulate(&solver, &player, is_solved.then_some(exact), Length::exactly(400).unwrap(), seed);
        let value = played.unwrap().value;
        (value.per_episode - exact.profit).abs() <= 1.96 * value.std_error.unwrap() + ROUNDING
    };
    (0..tries).filter(covers).count() as u64
}

#[test]
fn intervals_cover_the_exact_value_about_as_often_as_they_claim() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(0));
    for (is_streak, is_solved) in [(false, true), (false, false), (true, true), (true, false)] {
        let mut total = 0;
        for game in 0..40 {
            let rules = small_game(is_streak).new_tree(&mut runner).unwrap().current();
            let learning = Learning::builder().observe(possible(&rules, Observe::ALL[game % 4])).build(&rules).unwrap();
            let mut agent = Agent::new(&rules, &learning).unwrap();
            agent.train(20, &Control::default()).unwrap();
            total += covered(&agent, is_solved, 25);
        }
        assert!((930..=980).contains(&total), "streak {is_streak}, solved {is_solved}: {total} of 1,000");
    }
    // With rare large wins most samples lie close together, and the interval is wider than they need.
    let agent = best_agent(
        &settings("mode=streak max_streak=5 decks=infinite deal=9").rules().unwrap(),
        None,
        &Control::default(),
    );
    assert!([true, false].iter().all(|&is_solved| covered(agent.as_ref().unwrap(), is_solved, 100) >= 93));
}

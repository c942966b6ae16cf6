//! Holds the solver of bankrolls equal to playing every order of the cards.

use proptest::prelude::*;

use super::brute_force::{Arbitrary, assert_close};
use super::{seeded, settings};
use crate::study::{GradeOptions, grade, solve};
use crate::{Control, Episode, Observe, Policy, Rules, Ties, View};

/// The means of the profit, its square, ruin and the goal, once the last of these cards is shown.
fn means(rules: &Rules, policy: Option<&dyn Policy>, cards: &[u16], actions: &[usize]) -> [f64; 4] {
    let over = |draws: usize, actions: &[usize]| {
        let (levels, mut sums) = (rules.levels(), [0.0; 4]);
        for number in 0..levels.pow(draws as u32) {
            let cards = [cards, &[number % levels, number / levels].map(|card| card as u16)[..draws]].concat();
            sums.iter_mut()
                .zip(means(rules, policy, &cards, actions))
                .for_each(|(sum, mean)| *sum += mean / levels.pow(draws as u32) as f64);
        }
        sums
    };
    if cards.is_empty() {
        return over(1, actions);
    }
    let mut episode = Episode::stacked(rules, cards);
    for (hand, &action) in actions.iter().enumerate() {
        episode.step(action).unwrap();
        let (deals, is_shuffled) = ((hand + 1) / (rules.deal() - 1), (hand + 1).is_multiple_of(rules.deal() - 1));
        if is_shuffled && !episode.is_done() {
            episode.restack(&cards[deals * rules.deal()..]);
        }
    }
    if episode.is_done() {
        return [
            episode.profit(),
            episode.profit().powi(2),
            episode.is_bust().into(),
            episode.has_reached_goal().into(),
        ];
    }
    let (situation, mut chances) = (episode.situation(), vec![0.0; rules.actions().len()]);
    let after = |action: usize| over(if situation.remaining == 1 { 2 } else { 1 }, &[actions, &[action]].concat());
    let Some(policy) = policy else {
        return situation.allowed.iter().map(after).max_by(|a, b| a[0].total_cmp(&b[0])).unwrap();
    };
    policy.decide(&[situation], &mut chances).unwrap();
    let taken = situation
        .allowed
        .iter()
        .filter(|&action| chances[action] > 0.0)
        .map(|action| after(action).map(|mean| mean * chances[action]));
    taken.reduce(|a, b| std::array::from_fn(|part| a[part] + b[part])).unwrap()
}

fn small_session() -> impl Strategy<Value = Rules> {
    let odds = || prop::collection::vec(prop::sample::select(vec![0.0, 1.0, 1.25, 1.5, 2.0, 3.1]), 3);
    let bets = prop::sample::select(vec!["stakes=0.5,2", "stake=1", "stake=1 skip=true", "stake=1 same_odds=2.5"]);
    let money = prop::sample::select(vec!["bankroll=1", "bankroll=2.2", "bankroll=2 goal=3", "bankroll=1.5 goal=2.77"]);
    let game = (odds(), odds(), bets, money, prop::sample::select(Ties::ALL), 2..5_usize, 1..4_usize);
    game.prop_filter_map("no call is offered", |(high, low, bets, money, ties, deal, hands)| {
        let game = settings(&format!("decks=infinite {bets} {money} ties={ties} deal={deal} max_hands={hands}"));
        game.with("paytable", format!("{{high = {high:?}, low = {low:?}}}")).unwrap().rules().ok()
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_session_ends_as_every_order_says(rules in small_session(), observe in prop::sample::select(&Observe::ALL[..3])) {
        let (policy, control) = (Arbitrary(View::new(&rules, observe)), Control::default());
        let grade = grade(&rules, &policy, GradeOptions { simulate: Some(2), ..GradeOptions::default() }, &control).unwrap();
        let [profit, square, ruin, goal] = means(&rules, Some(&policy), &[], &[]);
        prop_assert!(grade.agent.exact && grade.ruin.unwrap().exact);
        assert_close(grade.agent.per_episode, profit);
        assert_close(grade.risk.unwrap().sd.powi(2), square - profit * profit);
        assert_close(grade.ruin.unwrap().chance, ruin);
        assert_close(grade.goal_reached.map_or(0.0, |goal| goal.chance), goal);
        assert_close(solve(&rules, &control).unwrap().best.unwrap().per_episode, means(&rules, None, &[], &[])[0]);
    }
}

//! Plays episodes ε-greedily, and sends each hand to a linear learner.

use super::model::{Linear, State};
use super::{least_squares, sarsa};
use crate::game::Episode;
use crate::game::random::{Purpose, Shuffler};
use crate::learn::episodes::Episodes;
use crate::learn::explorer::Explorer;
use crate::learn::trace::{Next, Why};

pub(in crate::learn) fn train(Linear { weights, sums }: &mut Linear, batch: Episodes) {
    let Episodes { view, learning, episodes, mut trace, earned } = batch;
    let (mut game, actions, gamma) = (Episode::new(view.rules(), 0), view.rules().actions().len(), learning.gamma);
    let skips_left = |pair: usize| pair / actions % view.rules().skip_counts();
    for number in episodes {
        game.start(Shuffler::new(learning.seed, Purpose::Training, number));
        let mut explorer = Explorer::new(learning.seed, number, learning.epsilon.at(number));
        let mut choose = |game: &Episode, weights: &[_]| {
            let state = State::of(view, actions, &game.situation());
            let action = explorer.pick(state.allowed, || state.greedy(weights));
            (state, action)
        };
        let alpha = learning.alpha.at(number).unwrap_or(0.0);
        let mut now = Some(choose(&game, weights));
        while let Some((s, a)) = now {
            let traced = trace.as_deref_mut().map(|trace| (trace, game.situation()));
            let step = game.play(a);
            now = (!step.done).then(|| choose(&game, weights));
            let (name, ahead) = match now.as_ref().filter(|_| gamma > 0.0 || traced.is_some()) {
                Some((s2, _)) if sums.is_some() => {
                    (Next::LinearMax, s2.greedy(weights).iter().next().map(|a2| (s2, a2)))
                }
                ahead => (Next::Action, ahead.map(|(s2, a2)| (s2, *a2))),
            };
            let next = ahead.map_or(0.0, |(s2, a2)| s2.q(weights, a2));
            if let Some((trace, situation)) = traced {
                let why = if step.done { Why::end(step) } else { Why::new(step, name, next) };
                trace.record(&situation, a, why, step.reward + gamma * step.carry * next, s.q(weights, a));
            }
            match sums {
                Some(sums) => least_squares::learn(sums, (&s, a), &step, ahead.filter(|_| gamma > 0.0), gamma),
                None => sarsa::learn(weights, (&s, a), &step, next, gamma, alpha),
            }
        }
        *earned += game.profit();
        sums.iter().filter(|_| least_squares::is_due(number + 1)).for_each(|sums| sums.solve(weights, skips_left));
    }
}

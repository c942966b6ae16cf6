//! The short ways through a game give what the episode's state machine does.

use proptest::prelude::*;

use super::{any_game, possible, seeded};
use crate::game::FlatBoard;
use crate::{Episode, Observe, View};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_board_and_a_views_strides_follow_the_episode(
        rules in any_game(),
        observe in prop::sample::select(Observe::ALL),
        seed: u64,
        asked in prop::collection::vec(0..60_usize, 8),
    ) {
        let (view, board) = (View::new(&rules, possible(&rules, observe)), FlatBoard::of(&rules));
        let (mut slow, mut quick) = (Episode::new(&rules, seed), Episode::new(&rules, seed));
        for action in asked.into_iter().map(|number| number % rules.actions().len()) {
            let step = slow.step_nearest(action).map(|step| (step.profit, step.done));
            let seen = slow.situation();
            prop_assert_eq!(slow.numbered(&view), (view.state(&seen), seen.allowed));
            if let Some(board) = &board {
                prop_assert_eq!(board.step(&mut quick, action), step);
                prop_assert_eq!(board.seen(&quick), (seen.card, seen.remaining, seen.allowed));
                prop_assert_eq!((quick.situation(), quick.profit()), (seen, slow.profit()));
            }
        }
    }
}

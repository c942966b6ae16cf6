//! What every family of learners is given to train on.

use std::ops::Range;

use super::learning::Learning;
use super::trace::Trace;
use crate::game::View;

/// Episodes to learn from.
pub(super) struct Episodes<'a> {
    pub view: &'a View,
    pub learning: &'a Learning,
    pub episodes: Range<u64>,
    pub trace: Option<&'a mut Trace>,
    pub earned: &'a mut f64,
}

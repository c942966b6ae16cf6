//! All that a page shows of a player, beside its grade.

use super::grading::Grade;
use super::map::{PolicyMap, fresh_deck_map};
use super::mistakes::{Inspection, inspect};
use super::risk::Risk;
use super::simulate::risk;
use crate::control::Control;
use crate::error::Result;
use crate::learn::Player;

const MISTAKES_ON_A_PAGE: usize = 12;

#[derive(Debug, Clone)]
pub struct AgentReport {
    pub inspection: Inspection,
    pub risk: Risk,
    pub fresh_deck: Option<PolicyMap>,
}

impl AgentReport {
    pub fn of(player: &Player, grade: &Grade, control: &Control) -> Result<Self> {
        Ok(Self {
            inspection: inspect(player, MISTAKES_ON_A_PAGE, control)?,
            risk: grade.risk.clone().map_or_else(|| risk(player.rules(), player, control), Ok)?,
            fresh_deck: fresh_deck_map(player.rules(), control)?,
        })
    }
}

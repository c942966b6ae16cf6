//! How the optimum moves with the rules.

use serde::Serialize;

use super::vary::{Labels, Variation, combinations};
use crate::control::Control;
use crate::design::{Solution, solve};
use crate::error::{Result, require};
use crate::exact::Solver;
use crate::game::Rules;
use crate::settings::Settings;

#[derive(Debug, Clone, Serialize)]
pub struct SweepRow {
    pub settings: Labels,
    #[serde(flatten)]
    pub solution: Solution,
    #[serde(skip)]
    pub rules: Rules,
}

/// A solution for each combination.
#[derive(Debug, Clone, Serialize)]
pub struct Sweep {
    pub rows: Vec<SweepRow>,
}

/// Solves every combination of the variations. All are checked before the first is solved.
pub fn solve_each(settings: &Settings, variations: &[Variation], control: &Control) -> Result<Sweep> {
    for name in variations.iter().map(Variation::name) {
        require!(Settings::RULES.iter().any(|rule| rule.name == name), "vary-is-no-rule", name);
    }
    let games = combinations(settings, variations, |settings| {
        let rules = settings.rules()?;
        Solver::new(&rules, control).check_size()?;
        Ok(rules)
    })?;
    let total = games.len() as u64;
    let row = |(done, (settings, rules)): (usize, (_, Rules))| {
        control.check("solving", done as u64, total)?;
        let solution = control.as_part_of("solving", || done as u64, total, |control| solve(&rules, control))?;
        Ok(SweepRow { settings, solution, rules })
    };
    Ok(Sweep { rows: games.into_iter().enumerate().map(row).collect::<Result<_>>()? })
}

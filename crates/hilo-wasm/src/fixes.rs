//! Turns the advice in a refusal into changes of settings that are known to work.

use crate::reply::Problem;
use crate::typed::Typed;

const MOST: usize = 3;
/// A learner that fits any game, however many situations it has.
const SMALL_LEARNER: [(&str, &str); 2] = [("observe", ""), ("algorithm", "least-squares")];

/// The problem, with those of its likely cures after which the settings are `accepted`.
pub fn offered(mut problem: Problem, settings: &Typed, accepted: impl Fn(&Typed) -> bool) -> Problem {
    let named = problem.message.settings_named();
    let advised = named.iter().filter_map(|(name, value)| Some(vec![(name.clone(), value.clone()?)]));
    let needs_tags = named.iter().any(|(name, _)| name == "tags");
    let tags = needs_tags.then(|| simple_tags(settings)).flatten().map(|tags| vec![("tags".into(), tags)]);
    let suspects = named.iter().map(|(name, _)| name).chain(&problem.field);
    let cleared =
        suspects.filter(|&name| settings.0.contains_key(name)).map(|name| vec![(name.clone(), String::new())]);
    let is_too_large =
        ["lab-too-many-values", "table-too-large", "live-odds-reveal-counts"].contains(&problem.message.kind());
    let smaller = is_too_large.then(|| SMALL_LEARNER.map(|(name, text)| (name.into(), text.into())).into());
    let mut fixes = Vec::new();
    for fix in tags.into_iter().chain(advised).chain(smaller).chain(cleared) {
        if fixes.len() < MOST && !fixes.contains(&fix) && accepted(&settings.changed(&fix)) {
            fixes.push(fix);
        }
    }
    problem.fixes = fixes;
    problem
}

/// +1 for the lowest third of the ranks and −1 for the highest, as in the manual's counting system.
fn simple_tags(settings: &Typed) -> Option<String> {
    let rules = settings.changed(&[("tags".into(), String::new())]).only_rules().settings().ok()?.rules().ok()?;
    let ranks = rules.rank_names().len();
    let third = (ranks / 3).max(1);
    Some(hilo_core::internal::words::joined(
        (0..ranks).map(|rank| i32::from(rank < third) - i32::from(rank >= ranks - third)),
        ",",
    ))
}

//! Settings that take several values, and the grid that they span.

use serde_json::{Map, Value as Json};

use crate::error::{Error, Result, bad_input, require, too_large};
use crate::learn::Algorithm;
use crate::messages::say;
use crate::settings::{Settings, parse_count};
use crate::words::{joined, quoted};

const MAX_COMBINATIONS: u64 = 1_000;

/// A setting and the values to try.
#[derive(Debug, Clone)]
pub struct Variation {
    name: &'static str,
    values: Vec<String>,
    /// Values that name a learner which the caller runs.
    own_learners: Vec<String>,
}

/// The varied settings of one combination, by name.
pub(super) type Labels = Map<String, Json>;

impl Variation {
    /// From values as [`Settings::set_json`] takes them.
    pub fn new(name: &str, values: &[Json]) -> Result<Self> {
        Self::typed(name, values.iter().map(crate::settings::as_typed).collect())
    }

    fn typed(name: &str, values: Vec<String>) -> Result<Self> {
        let name = Settings::canonical_name(name)?;
        require!(name != "seed", "vary-seed");
        require!(!values.is_empty() && values.iter().all(|value| !value.is_empty()), "vary-empty", name);
        check_size(values.len() as u64)?;
        for (position, value) in values.iter().enumerate() {
            require!(
                !values[..position].iter().any(|other| label(other) == label(value)),
                "vary-value-twice",
                name,
                text = quoted(value)
            );
        }
        Ok(Self { name, values, own_learners: Vec::new() })
    }

    pub fn name(&self) -> &'static str {
        self.name
    }
}

/// Lets some values of a varied algorithm stand for learners of the caller's own.
pub fn with_own_learners(variation: Variation, names: &[String]) -> Variation {
    Variation { own_learners: if variation.name == "algorithm" { names.to_vec() } else { Vec::new() }, ..variation }
}

/// Reads `alpha=0.1,1/n`, `deal=2..52` or `stakes=[1],[1,5]`.
impl std::str::FromStr for Variation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, list) = text.split_once('=').ok_or_else(|| bad_input!("vary-no-values", text = quoted(text)))?;
        let mut depth = 0;
        let items = list.split(|letter| {
            depth += i32::from(matches!(letter, '[' | '{')) - i32::from(matches!(letter, ']' | '}'));
            letter == ',' && depth == 0
        });
        let mut values = Vec::new();
        for item in items.map(str::trim) {
            match item.split_once("..").and_then(|(first, last)| parse_count(first).ok().zip(parse_count(last).ok())) {
                Some((first, last)) => {
                    require!(first <= last, "vary-backwards", range = item, fix = format!("{last}..{first}"));
                    check_size((last - first).saturating_add(values.len() as u64 + 1))?;
                    values.extend((first..=last).map(|number| number.to_string()));
                }
                None => values.push(item.to_owned()),
            }
        }
        Self::typed(name, values)
    }
}

fn check_size(combinations: u64) -> Result<()> {
    if combinations <= MAX_COMBINATIONS {
        return Ok(());
    }
    Err(too_large!("too-many-combinations", combinations, most = MAX_COMBINATIONS))
}

/// A value for JSON: a number, a switch or a list where it is one, else its text.
fn label(value: &str) -> Json {
    parse_count(value).map(Json::from).ok().or_else(|| serde_json::from_str(value).ok()).unwrap_or_else(|| value.into())
}

/// The name of a combination's learner, if it is none of ours.
pub(super) fn own_learner_of(labels: &Labels) -> Option<&str> {
    labels.get("algorithm")?.as_str().filter(|name| name.parse::<Algorithm>().is_err())
}

/// A combination in words, such as `alpha=0.1 gamma=0`.
pub(super) fn describe(labels: &Labels) -> String {
    joined(labels.iter().map(|(name, value)| format!("{name}={}", crate::settings::as_typed(value))), " ")
}

/// Builds something from every combination, the last variation running fastest. An error names the combination.
pub(super) fn combinations<T>(
    base: &Settings,
    variations: &[Variation],
    build: impl Fn(&Settings) -> Result<T>,
) -> Result<Vec<(Labels, T)>> {
    check_size(variations.iter().fold(1, |count: u64, variation| count.saturating_mul(variation.values.len() as u64)))?;
    let mut grid = vec![(Labels::new(), base.clone())];
    for Variation { name, values, own_learners } in variations {
        require!(!grid[0].0.contains_key(*name), "vary-twice", name);
        require!(!base.given().contains(name), "set-and-varied", name);
        let mut wider = Vec::new();
        for ((labels, settings), value) in grid.iter().flat_map(|point| values.iter().map(move |value| (point, value)))
        {
            let mut labels = labels.clone();
            labels.insert((*name).into(), label(value));
            let settings = settings.clone();
            wider.push((labels, if own_learners.contains(value) { settings } else { settings.with(name, value)? }));
        }
        grid = wider;
    }
    let built = |(labels, settings): (Labels, Settings)| match build(&settings) {
        Err(error) if !labels.is_empty() => Err(error.within(say!("with-settings", settings = describe(&labels)))),
        built => Ok((labels, built?)),
    };
    grid.into_iter().map(built).collect()
}

//! Settings as they stand in the page's fields.

use hilo_core::Settings;
use hilo_core::internal::as_typed;
use hilo_core::internal::words::joined;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use tsify::Tsify;

use crate::reply::{Checked, Problem};

/// Settings by name, as they are typed. The one that was edited last comes last.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Typed(#[tsify(type = "Readonly<Record<string, string>>")] pub Map<String, Json>);

impl Typed {
    /// The settings of a JSON object as they would be typed, without those that are not set.
    pub fn of(settings: &Json) -> Self {
        let plain = |value: &Json| {
            value.as_f64().filter(|_| value.is_f64()).map_or_else(|| as_typed(value), |number| number.to_string())
        };
        let text =
            |value: &Json| value.as_array().map_or_else(|| plain(value), |items| joined(items.iter().map(plain), ","));
        let set = settings.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        Self(set.map(|(name, value)| (name.clone(), text(value).into())).collect())
    }

    pub fn only_rules(mut self) -> Self {
        let is_learning = |name: &str| Settings::LEARNING.iter().any(|setting| setting.name == name);
        self.0.retain(|name, _| !Settings::canonical_name(name).is_ok_and(is_learning));
        self
    }

    pub fn settings(&self) -> Checked<Settings> {
        let mut settings = Settings::new();
        for (name, value) in &self.0 {
            settings.set_json(name, value).map_err(|error| Problem::from(error).of(name))?;
        }
        Ok(settings)
    }

    /// These settings with some changed. An empty text clears one.
    pub fn changed(&self, changes: &[(String, String)]) -> Self {
        let mut changed = self.clone();
        for (name, text) in changes {
            changed.0.shift_remove(name);
            changed.0.extend((!text.is_empty()).then(|| (name.clone(), text.as_str().into())));
        }
        changed
    }
}

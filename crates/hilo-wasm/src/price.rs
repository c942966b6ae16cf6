//! Odds or a ladder with a chosen return.

use hilo_core::internal::parse_share;
use hilo_core::study::{self, PriceOptions, verdict};
use hilo_core::{Message, Mode, Observe};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::rule_changes;
use crate::limits::{check_game, control};
use crate::reply::{Reply, reply};
use crate::typed::Typed;

#[derive(Serialize, Tsify)]
pub struct Priced {
    rules: Typed,
    verdict: Message,
}

/// The target, the step and the smallest pot are as they were typed. The last two may be empty.
#[wasm_bindgen]
pub fn price(settings: Ts<Typed>, rtp: &str, against_card: bool, step: &str, min_pot: &str) -> Reply<Priced> {
    let rules = settings.to_rust()?.rules()?;
    check_game(&rules)?;
    let amount = |name: &str, text: &str| {
        let number = (!text.is_empty()).then(|| hilo_core::internal::parse_number(text));
        number.transpose().map_err(|error| error.within(hilo_core::internal::setting(name)))
    };
    let (ladder_step, min_pot) = (amount("ladder_step", step)?, amount("min_pot", min_pot)?);
    let against = (against_card && rules.mode() == Mode::Flat).then_some(Observe::Card);
    let price = study::price(&rules, parse_share(rtp)?, PriceOptions { against, ladder_step, min_pot }, &control())?;
    reply(Priced { rules: rule_changes(&price.rules), verdict: verdict(&price.claims) })
}

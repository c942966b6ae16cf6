//! Messages and numbers as text. The page calls these on its own thread while it draws, so that workers send only
//! data, and a switch of language needs no new work.

use hilo_core::internal::{FrontEnd, Voice, words};
use hilo_core::study::Value;
use hilo_core::{Language, Message};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Checked, Reply, reply};

#[wasm_bindgen]
pub fn worded(message: Ts<Message>, language: Ts<Language>) -> Checked<String> {
    Ok(message.to_rust()?.text(Voice { language: language.to_rust()?, front_end: FrontEnd::Lab }))
}

#[wasm_bindgen(js_name = hasMessage)]
pub fn has_message(kind: &str) -> bool {
    hilo_core::internal::has_message(kind)
}

#[wasm_bindgen]
pub fn profit(value: Ts<Value>) -> Reply<Message> {
    reply(Message::list([value.to_rust()?]))
}

#[wasm_bindgen]
pub fn grouped(count: f64) -> String {
    words::grouped(count as u64)
}

#[wasm_bindgen]
pub fn mark(is_exact: bool) -> String {
    words::mark(is_exact).into()
}

#[wasm_bindgen(js_name = decimalsOfColumn)]
pub fn decimals_of_column(amounts: Vec<f64>) -> usize {
    words::decimals_of_column(amounts)
}

#[wasm_bindgen(js_name = decimalsOfStandings)]
pub fn decimals_of_standings(values: &[f64]) -> usize {
    words::decimals_of_standings(values)
}

/// Exports functions of `words` that give text, under their names in JavaScript.
macro_rules! export {
    ($($name:ident as $js_name:ident($($argument:ident: $type:ty),+);)+) => {
        $(#[wasm_bindgen(js_name = $js_name)]
        pub fn $name($($argument: $type),+) -> String {
            words::$name($($argument),+)
        })+
    };
}

export! {
    figure as figure(amount: f64);
    signed as signed(amount: f64);
    fixed as fixed(amount: f64, decimals: usize);
    signed_fixed as signedFixed(amount: f64, decimals: usize);
    percent_fixed as percentFixed(share: f64, decimals: usize);
    odds as odds(odds: f64);
    whole_odds as wholeOdds(odds: f64);
    operand as operand(number: f64);
}

//! A result as JSON, with its messages in words.

use hilo_core::Message;
use hilo_core::internal::Voice;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

/// This gives `verdict`, `notes` and every other key that holds sentences its text.
pub fn json(result: &impl Serialize, voice: Voice) -> Json {
    let mut json = serde_json::to_value(result).expect("every result has only text for keys");
    word(&mut json, voice);
    json
}

fn word(json: &mut Json, voice: Voice) {
    match json {
        _ if json.get("figures").is_some()
            && let Ok(message) = Message::deserialize(&*json) =>
        {
            *json = message.text(voice).into();
        }
        Json::Object(fields) => fields.values_mut().for_each(|field| word(field, voice)),
        Json::Array(items) => items.iter_mut().for_each(|item| word(item, voice)),
        _ => {}
    }
}

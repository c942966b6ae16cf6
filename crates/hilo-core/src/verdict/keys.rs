//! In JSON, claims stand beside their sentences, under a key that depends on the result.

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serializer};

use super::claim::Claim;
use super::wording::verdict;

fn under<S: Serializer>(key: &str, claims: &[Claim], out: S) -> Result<S::Ok, S::Error> {
    let mut map = out.serialize_map(Some(2))?;
    map.serialize_entry(key, &verdict(claims))?;
    map.serialize_entry("claims", claims)?;
    map.end()
}

pub fn as_verdict<S: Serializer>(claims: &[Claim], out: S) -> Result<S::Ok, S::Error> {
    under("verdict", claims, out)
}

pub fn as_reason<S: Serializer>(claims: &[Claim], out: S) -> Result<S::Ok, S::Error> {
    under("reason", claims, out)
}

pub fn as_advice<S: Serializer>(claims: &[Claim], out: S) -> Result<S::Ok, S::Error> {
    under("advice", claims, out)
}

/// Reads the claims back, and leaves their sentences.
pub fn from_verdict<'de, D: Deserializer<'de>>(given: D) -> Result<Vec<Claim>, D::Error> {
    #[derive(Deserialize)]
    struct Beside {
        claims: Vec<Claim>,
    }
    Beside::deserialize(given).map(|beside| beside.claims)
}

//! The file of a game that has been priced.

use std::path::Path;

use super::kind::FileKind;
use super::save::save;
use crate::error::Result;
use crate::game::Rules;

/// The whole game is saved as TOML if the name ends so, or if no paytable can hold the price. Otherwise the paytable is
/// saved as CSV.
pub fn kind_of_priced(rules: &Rules, path: &Path) -> FileKind {
    let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    let has_no_table = rules.ladder().is_some() || rules.spec().live_odds.is_some();
    if is_toml || has_no_table { FileKind::Rules } else { FileKind::Paytable }
}

pub fn save_priced(rules: &Rules, path: &Path) -> Result<()> {
    let kind = kind_of_priced(rules, path);
    let text = if kind == FileKind::Rules { rules.to_toml() } else { rules.paytable_csv() };
    save(path, kind, |file| file.write_all(text.as_bytes()))
}

//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::language::language_of_user;
use crate::messages::Language;

/// The text with plain line ends, and its encoding. A table has few letters to guess from, so the language of the system
/// that it comes from is the hint.
pub fn decode_from(language: Language, bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let country = if language == Language::Japanese { b"jp" } else { b"uk" };
    let (text, encoding, _) = detector.guess(Some(country), Utf8Detection::Allow).decode(bytes);
    // Old DOS tools put a mark at the end.
    (
        text.trim_start_matches('\u{feff}')
            .trim_end_matches(['\u{1a}', '\0'])
            .replace("\r\n", "\n")
            .replace('\r', "\n"),
        encoding,
    )
}

pub(super) fn decode(bytes: &[u8]) -> String {
    decode_from(local_language(), bytes).0
}

pub(super) fn local_language() -> Language {
    language_of_user().unwrap_or(Language::English)
}

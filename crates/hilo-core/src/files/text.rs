//! Bytes to text, however they were saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The encodings that `bytes` may be in, the likeliest first. Only a guess gives more than one.
pub(super) fn encodings(bytes: &[u8]) -> Vec<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return vec![encoding];
    }
    // Digits and separators in UTF-16 have a zero as every other byte.
    let zeros_from = |start: usize| bytes.iter().take(4096).skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let quarter = bytes.len().min(4096) / 4;
    match (zeros_from(0) > quarter, zeros_from(1) > quarter) {
        (false, true) => vec![UTF_16LE],
        (true, false) => vec![UTF_16BE],
        _ if std::str::from_utf8(bytes).is_ok() => vec![UTF_8],
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // A table has few letters to guess from, so the usual ones get a try as well.
            vec![detector.guess(None, Utf8Detection::Deny), encoding_rs::SHIFT_JIS, encoding_rs::WINDOWS_1252]
        }
    }
}

/// Text with plain line ends, and without the mark that old DOS tools put at the end.
pub(super) fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let text = encoding.decode(bytes).0;
    text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) fn decode(bytes: &[u8]) -> String {
    decode_as(encodings(bytes)[0], bytes)
}

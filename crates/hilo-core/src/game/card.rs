//! The names of cards.

use crate::words::named_enum;

named_enum! {
    /// Which end of 13 ranks the ace takes.
    Ace {
        Low = "low",
        High = "high",
    }
}

const NAMES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// The name of the rank at `position`, counted from the lowest.
pub(crate) fn rank_name(position: usize, ranks: usize, ace: Ace) -> String {
    if ranks == NAMES.len() {
        NAMES[(position + usize::from(ace == Ace::High)) % NAMES.len()].into()
    } else {
        (position + 1).to_string()
    }
}

/// The number that a rank's name stands for: 1 for an ace, 11 to 13 for the court cards.
pub(crate) fn rank_number(name: &str) -> Option<usize> {
    const WORDS: [&str; 13] =
        ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"];
    const KANA: [(&str, usize); 4] = [("エース", 1), ("ジャック", 11), ("クイーン", 12), ("キング", 13)];
    let name = name.trim().to_lowercase();
    let singular = name.strip_suffix('s').unwrap_or(&name);
    let by_letter = NAMES.iter().position(|letter| letter.eq_ignore_ascii_case(&name));
    let by_word = WORDS.iter().position(|word| *word == singular);
    match name.as_str() {
        "t" => Some(10),
        "deuce" => Some(2),
        _ => by_letter
            .or(by_word)
            .map(|position| position + 1)
            .or_else(|| KANA.iter().find(|(word, _)| *word == name).map(|&(_, number)| number))
            .or_else(|| name.parse().ok().filter(|_| !name.starts_with('+'))),
    }
}

/// Text with each suit as its letter, whether it was written so or as a sign.
pub(crate) fn suit_letters(text: &str) -> String {
    let letter = |sign: char| match sign {
        '♣' | '♧' => Some('c'),
        '♦' | '♢' => Some('d'),
        '♥' | '♡' => Some('h'),
        '♠' | '♤' => Some('s'),
        // Keyboards add these to draw a sign in colour, or not.
        '\u{fe0e}' | '\u{fe0f}' => None,
        other => Some(other.to_ascii_lowercase()),
    };
    text.chars().filter_map(letter).collect()
}

/// A rank's name as it is shown: a number as it is, and `Queen` as `Q`.
pub(crate) fn spelled(name: &str) -> Option<String> {
    let number = rank_number(name)?;
    Some(if name.trim().parse::<usize>().is_ok() { number.to_string() } else { NAMES[number - 1].into() })
}

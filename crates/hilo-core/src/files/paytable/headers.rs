//! The words that name a table's columns.

use crate::game::{Call, Ties};

const HIGH: &[&str] = &[
    "high",
    "hi",
    "higher",
    "over",
    "above",
    "h",
    "ハイ",
    "ハイアー",
    "ハイヤー",
    "オーバー",
    "アップ",
    "高い",
    "高",
    "上",
    "大",
    "大きい",
    "以上",
];
const LOW: &[&str] = &[
    "low",
    "lo",
    "lower",
    "under",
    "below",
    "l",
    "ロー",
    "ロウ",
    "ローワー",
    "ロワー",
    "ロウワー",
    "ロウアー",
    "ローアー",
    "アンダー",
    "ダウン",
    "低い",
    "低",
    "下",
    "小",
    "小さい",
    "以下",
];
const SAME: &[&str] = &[
    "same",
    "snap",
    "tie",
    "equal",
    "draw",
    "同じ",
    "セイム",
    "セーム",
    "スナップ",
    "タイ",
    "イコール",
    "引き分け",
    "引分け",
    "引分",
    "ドロー",
    "同数",
    "同点",
    "同値",
    "あいこ",
];
/// Words that may stand beside a call and leave its meaning alone.
const BESIDE: &[&str] = &[
    "odds",
    "payout",
    "payouts",
    "pays",
    "pay",
    "payoff",
    "multiplier",
    "bet",
    "call",
    "decimal",
    "x",
    "or",
    "for",
    "on",
];
const BESIDE_IN_JAPANESE: &[&str] = &["オッズ", "倍率", "配当", "倍", "の", "より", "または", "ベット"];

fn words(header: &str) -> Vec<String> {
    // A capital after a small letter starts a word, as in HighOdds.
    let mut spaced = String::new();
    for letter in header.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let plain = BESIDE_IN_JAPANESE.iter().fold(spaced.to_lowercase(), |text, word| text.replace(word, " "));
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '%';
    plain.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn has_word(header: &str, list: &[&str]) -> bool {
    words(header).iter().any(|word| list.contains(&word.as_str()))
}

pub(super) fn is_beside_a_call(word: &str) -> bool {
    word.chars().any(char::is_alphabetic) && words(word).iter().all(|word| BESIDE.contains(&word.as_str()))
}

/// The call whose odds a header announces. "High chance" and "Hi-Lo" announce none.
pub(super) fn call(header: &str) -> Option<Call> {
    call_beside(header, &[])
}

/// The call of a header such as "High (new)". It counts only where no other header names that call.
pub(super) fn revised_call(header: &str) -> Option<Call> {
    call_beside(header, &["new", "current", "revised", "updated", "final", "新", "現行", "最新", "改定", "改定後"])
}

fn call_beside(header: &str, remarks: &[&str]) -> Option<Call> {
    let mut calls = Vec::new();
    for word in
        words(header).iter().map(String::as_str).filter(|word| !BESIDE.contains(word) && !remarks.contains(word))
    {
        let lists = [(HIGH, Call::High), (LOW, Call::Low), (SAME, Call::Same)];
        calls.push(lists.iter().find(|(list, _)| list.contains(&word))?.1);
    }
    let [has_high, has_low, has_same] = [Call::High, Call::Low, Call::Same].map(|call| calls.contains(&call));
    match (has_high, has_low) {
        (true, false) => Some(Call::High),
        (false, true) => Some(Call::Low),
        (false, false) => has_same.then_some(Call::Same),
        (true, true) => None,
    }
}

/// Whether a header is about a call at all, as "High chance" is.
pub(super) fn speaks_of_a_call(header: &str) -> bool {
    words(header).iter().any(|word| call(word).is_some())
}

/// Whether the header of High or Low says that an equal card wins too.
pub(super) fn says_or_same(header: &str) -> bool {
    let has_sign = ["≥", "≤", "≧", "≦", ">=", "<=", "以上", "以下"].iter().any(|sign| header.contains(sign));
    let says_otherwise = has_word(header, &["lose", "loses", "push", "pushes", "not", "no", "excluding"]);
    (has_word(header, SAME) || has_word(header, &["ties"]) || has_sign) && !says_otherwise
}

/// The tie rules that fit a header which says that an equal card does not win, the likeliest first.
pub(super) fn ties_that_fit(header: &str, call: Call) -> Option<Vec<Ties>> {
    let other_call_wins = if call == Call::High { Ties::Low } else { Ties::High };
    let has = |list: &[&str]| has_word(header, list);
    (has(SAME) || has(&["ties"])).then(|| match (has(&["push", "pushes"]), has(&["lose", "loses"])) {
        (true, false) => vec![Ties::Push],
        (false, true) => vec![Ties::Lose, other_call_wins],
        _ => vec![Ties::Lose, other_call_wins, Ties::Push],
    })
}

/// Whether a header says that its numbers leave out the stake.
pub(super) fn says_net(header: &str) -> bool {
    header.contains(":1")
        || has_word(header, &["net", "profit"])
        || words(header).windows(2).any(|pair| pair == ["to", "1"])
}

/// How surely a header names the cards: 2, 1, or 0 for not at all.
pub(super) fn names_cards(header: &str) -> u8 {
    let has = |list: &[&str]| list.iter().any(|word| header.to_lowercase().contains(word));
    if has(&["card", "カード"]) {
        2
    } else {
        u8::from(has(&["rank", "number", "value", "face", "ランク", "数"]))
    }
}

/// Whether a header names numbers that are not odds, such as chances, returns or counts.
pub(super) fn names_another_figure(header: &str) -> bool {
    const FIGURES: &[&str] =
        &["%", "chance", "prob", "rtp", "return", "edge", "count", "確率", "勝率", "還元", "期待", "控除", "枚"];
    names_cards(header) == 2 || is_total(header) || FIGURES.iter().any(|word| header.to_lowercase().contains(word))
}

/// Whether a row's label marks a sum below the table.
pub(super) fn is_total(label: &str) -> bool {
    has_word(label, &["total", "totals", "sum", "average", "mean", "rtp", "合計", "平均"])
}

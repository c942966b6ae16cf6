//! Words a message from the catalogue of a language. The catalogues are in Fluent's syntax, with three functions:
//!
//! - `SET("odds_format")` and `SET("odds_format", "net")` name a setting, and its value, as the reader sees them.
//! - `RUN("audit")` names a command, or the Python function that does the same.
//! - `COUNT($wins, "win")` gives `1 win` or `3 wins`.
//!
//! Every entry can also choose its words by `$front`, which is `file`, `command`, `python` or `lab`.

use std::cell::RefCell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::{Figure, Message, Separator, say};
use super::voice::{FrontEnd, Language, Voice};
use crate::words::{grouped, plain};

macro_rules! catalogue {
    ($code:literal) => {
        // The lab is one file, and has no use for the messages of the Python package's checks.
        if cfg!(all(feature = "typescript", target_family = "wasm")) {
            catalogue!($code: "names" "verdicts" "settings" "limits" "files" "results" "play" "command" "python" "lab")
        } else {
            catalogue!($code: "names" "verdicts" "settings" "limits" "files" "results" "play" "command" "python" "exercises" "lab")
        }
    };
    ($code:literal: $($part:literal)+) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $part, ".ftl"))),+)
    };
}

fn source(language: Language) -> &'static str {
    match language {
        Language::English => catalogue!("en"),
        Language::Japanese => catalogue!("ja"),
    }
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(voice: Voice) -> &'static Bundle {
    type ByFrontEnd = [OnceLock<Bundle>; FrontEnd::ALL.len()];
    static BUNDLES: [ByFrontEnd; Language::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
    BUNDLES[voice.language as usize][voice.front_end as usize].get_or_init(|| {
        const TESTED: &str = "a test reads the same catalogue";
        let mut bundle = Bundle::new_concurrent(voice.language.code().parse().into_iter().collect());
        bundle.add_resource(FluentResource::try_new(source(voice.language).into()).expect(TESTED)).expect(TESTED);
        bundle.add_function("SET", move |given, _| setting(voice, &texts(given)).into()).expect(TESTED);
        bundle.add_function("RUN", move |given, _| command(voice, &texts(given)[0]).into()).expect(TESTED);
        bundle.add_function("COUNT", |given, _| count(&texts(given)).into()).expect(TESTED);
        bundle
    })
}

fn texts(values: &[FluentValue]) -> Vec<String> {
    values
        .iter()
        .map(|value| if let FluentValue::String(text) = value { text.to_string() } else { String::new() })
        .collect()
}

fn count(given: &[String]) -> String {
    let (number, noun) = (&given[0], &given[1]);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

fn command(voice: Voice, name: &str) -> String {
    match voice.front_end {
        FrontEnd::Python => format!("hilo.{}()", if name == "eval" { "evaluate" } else { name }),
        _ => format!("`hilo {name}`"),
    }
}

/// A setting's name, and its value if one is named too.
type Named = (String, Option<String>);

thread_local! {
    /// While this is set, it collects each setting that is worded.
    static NAMED: RefCell<Option<Vec<Named>>> = const { RefCell::new(None) };
}

fn setting(voice: Voice, given: &[String]) -> String {
    let (name, value) = (&given[0], given.get(1));
    NAMED.with_borrow_mut(|named| named.iter_mut().for_each(|named| named.push((name.clone(), value.cloned()))));
    let literal = |value: &String| if value.parse::<f64>().is_ok() { value.clone() } else { format!("\"{value}\"") };
    match (voice.front_end, value) {
        (FrontEnd::File, None) => name.clone(),
        (FrontEnd::Python, None) => format!("`{name}`"),
        (FrontEnd::File, Some(value)) => format!("{name} = {}", literal(value)),
        (FrontEnd::Python, Some(value)) if value == "none" => format!("{name}=None"),
        (FrontEnd::Python, Some(value)) => format!("{name}={}", literal(value)),
        (FrontEnd::Command, None) => format!("--{}", name.replace('_', "-")),
        (FrontEnd::Command, Some(value)) => format!("--{} {value}", name.replace('_', "-")),
        (FrontEnd::Lab, _) => {
            let or_else =
                |kind: String, own: &str| if has_message(&kind) { say!(kind) } else { Message::verbatim(own) };
            let choice = value.map(|value| or_else(format!("choice-{name}-{value}"), value));
            say!("field", label = or_else(format!("setting-{name}"), name), choice).text(voice)
        }
    }
}

/// Removes the marks that Fluent puts around each figure. Japanese sets a figure apart with spaces, but not where the
/// characters on both sides of the space turn out to be Japanese.
fn closed_up(text: &str) -> String {
    let is_wide = |letter: char| letter >= '\u{3000}';
    text.split(['\u{2068}', '\u{2069}']).fold(String::new(), |before, after| {
        let (left, right) = (before.strip_suffix(' ').unwrap_or(&before), after.strip_prefix(' ').unwrap_or(after));
        if left.ends_with(is_wide) && right.starts_with(is_wide) { left.to_owned() + right } else { before + after }
    })
}

/// Whether the catalogues have an entry of this kind.
pub fn has_message(kind: &str) -> bool {
    bundle(Voice::OF_FILES).has_message(kind)
}

impl Figure {
    pub fn text(&self, voice: Voice) -> String {
        match self {
            Self::Count(count) => grouped(*count),
            Self::Number(number) => plain(*number),
            Self::Switch(is_on) => if *is_on { "yes" } else { "no" }.into(),
            Self::Text(text) => text.clone(),
            Self::Message(message) => message.text(voice),
            Self::Joined { items, link } => {
                let link = match link {
                    Separator::Comma => say!("link-comma"),
                    Separator::Or => say!("link-or"),
                    Separator::Sentence => say!("link-sentence"),
                    Separator::Line => Message::verbatim('\n'),
                };
                items.iter().map(|item| item.text(voice)).collect::<Vec<_>>().join(&link.text(voice))
            }
        }
    }
}

impl Message {
    /// Its wording in a language. Settings are named by their keys in a rules file.
    pub fn in_language(&self, language: Language) -> String {
        self.text(Voice { language, ..Voice::OF_FILES })
    }

    /// Its wording for the reader of one front end.
    pub fn text(&self, voice: Voice) -> String {
        let worded = self.worded(voice);
        debug_assert!(worded.is_ok(), "{self:?} does not fit its catalogue: {worded:?}");
        worded.unwrap_or_else(|_| format!("{self:?}"))
    }

    /// The settings that it names, from which a front end can offer its advice as a button.
    pub fn settings_named(&self) -> Vec<Named> {
        NAMED.set(Some(Vec::new()));
        self.text(Voice::OF_FILES);
        NAMED.take().unwrap_or_default()
    }

    fn worded(&self, voice: Voice) -> Result<String, Vec<fluent_bundle::FluentError>> {
        let voice = if self.is_about_a_file { Voice { front_end: FrontEnd::File, ..voice } } else { voice };
        let figures = self.figures.iter().map(|(name, figure)| (name.as_str(), figure.text(voice)));
        let figures: FluentArgs = figures.chain([("front", voice.front_end.name().into())]).collect();
        let (bundle, mut errors) = (bundle(voice), Vec::new());
        let pattern = bundle.get_message(&self.kind).and_then(|entry| entry.value()).ok_or_else(Vec::new)?;
        let text = bundle.format_pattern(pattern, Some(&figures), &mut errors);
        if errors.is_empty() { Ok(closed_up(&text)) } else { Err(errors) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fluent_syntax::ast::Entry;

    use super::*;

    fn kinds(language: Language) -> BTreeSet<&'static str> {
        let entries = fluent_syntax::parser::parse(source(language)).unwrap().body;
        entries
            .iter()
            .filter_map(|entry| if let Entry::Message(it) = entry { Some(it.id.name) } else { None })
            .collect()
    }

    /// Every word that follows this character, anywhere in the catalogues.
    fn words_after(start: char) -> BTreeSet<&'static str> {
        let rests = Language::ALL.iter().flat_map(|&language| source(language).split(start).skip(1));
        rests.filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c)).next()).collect()
    }

    #[test]
    fn every_kind_is_worded_in_every_language_for_every_front_end() {
        let (all, names) = (kinds(Language::English), words_after('$'));
        assert!(all.len() > 700);
        for &language in Language::ALL {
            assert_eq!(
                kinds(language).symmetric_difference(&all).collect::<Vec<_>>(),
                [""; 0].iter().collect::<Vec<_>>()
            );
            for front_end in FrontEnd::ALL {
                for (&kind, sample) in all.iter().flat_map(|kind| ["7", "yes", "none"].map(|sample| (kind, sample))) {
                    let message = names.iter().fold(say!(kind), |message, name| message.with(name, sample));
                    let text = message.worded(Voice { language, front_end });
                    assert!(text.is_ok(), "{kind} in {language:?}: {text:?}");
                    let names_a_flag = text.unwrap().split(' ').any(|word| word.starts_with("--"));
                    let may = front_end == FrontEnd::Command || kind.starts_with("command-");
                    assert!(may || !names_a_flag, "{kind} names a flag for {front_end:?}");
                }
            }
        }
    }

    #[test]
    fn a_setting_is_named_as_its_reader_sees_it() {
        let named = FrontEnd::ALL.map(|front_end| {
            setting(Voice { language: Language::English, front_end }, &["odds_format".into(), "net".into()])
        });
        let label = "“Odds in the table: Exclude the stake”";
        assert_eq!(named, [r#"odds_format = "net""#, "--odds-format net", r#"odds_format="net""#, label]);
    }
}

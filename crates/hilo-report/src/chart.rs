//! Charts as data.

use hilo_core::internal::ToFigure;
use hilo_core::study::{PolicyMap, Value};
use hilo_core::{Call, Message, Rules, say};
use serde::Serialize;

use crate::table::Cell;

pub(crate) enum Chart {
    /// An agent's calls, and earlier ones with their captions.
    Calls {
        map: PolicyMap,
        rules: Rules,
        frames: Vec<(Message, PolicyMap)>,
    },
    BestCalls {
        title: Message,
        map: PolicyMap,
        rules: Rules,
    },
    /// A heat map of Q for each of the actions.
    Values {
        map: PolicyMap,
        rules: Rules,
        actions: Vec<usize>,
    },
    Visits(PolicyMap),
    Lines(LineChart),
    Histogram {
        x_title: Message,
        y_title: Message,
        bins: Vec<Bin>,
    },
    /// Shares on a scale that ends at `most`, with an upright line at `mark`.
    Bars {
        title: Message,
        most: f64,
        mark: Option<f64>,
        bars: Vec<Bar>,
    },
    Dots(Vec<DotRow>),
}

/// How every chart writes a call: a sign, and a letter where it is a mistake.
pub fn marks(call: Call) -> [char; 2] {
    match call {
        Call::High => ['^', 'H'],
        Call::Low => ['v', 'L'],
        Call::Same => ['=', 'S'],
        Call::CashOut => ['$', 'C'],
        Call::Skip => ['.', 'K'],
    }
}

/// What a chart's key says of the letter that marks a call as a mistake.
pub fn chosen_wrongly(call: Call) -> Message {
    say!("key-wrongly", call = call.label(), cashes_out = call == Call::CashOut)
}

/// What a reader must know of a policy chart, apart from its marks.
pub(crate) fn policy_remarks(map: &PolicyMap, rules: &Rules) -> Vec<Message> {
    let remarks = [
        map.cells.iter().flatten().any(Option::is_none).then(|| say!("policy-blank")),
        (map.has_best && rules.stakes().len() > 1).then(|| say!("policy-stake-mistakes")),
        map.is_summary.then(|| say!("policy-is-summary")),
        map.is_of_fresh_shoe.then(|| say!("policy-is-of-fresh-shoe")),
        (!map.has_best).then(|| say!("policy-has-no-best")),
    ];
    remarks.into_iter().flatten().collect()
}

/// The calls that a chart's key must explain: those that the game offers.
pub(crate) fn offered_calls(rules: &Rules) -> impl Iterator<Item = Call> {
    Call::ALL.iter().copied().filter(|&call| rules.actions().iter().any(|action| action.call == call))
}

/// The start of a column's range, such as `4` of `4-8`, which is all that an axis has room for.
pub(crate) fn range_start(label: &str) -> &str {
    label.split('-').next().unwrap_or(label)
}

/// A chart of lines. It is public, because Python draws it too.
#[derive(Serialize)]
pub struct LineChart {
    pub(crate) x_title: Message,
    pub(crate) y_title: Message,
    pub(crate) series: Vec<Series>,
    pub(crate) levels: Vec<Level>,
    /// The tooltip for the area around each x.
    pub(crate) tips: Vec<(f64, Message)>,
    /// Whether x counts episodes on a logarithmic axis, with 0 a little to the left of 1.
    pub(crate) is_logarithmic: bool,
}

/// One line of a chart. A series without a name is one of many similar ones, and is left out of the key.
#[derive(Default, Serialize)]
pub(crate) struct Series {
    pub name: Option<Message>,
    pub points: Vec<(f64, f64)>,
    /// An interval at each point, or none.
    pub band: Vec<[f64; 2]>,
}

/// A named line across the whole chart. Its key picks its colour and dashes.
#[derive(Serialize)]
pub(crate) struct Level {
    pub key: &'static str,
    pub name: Message,
    pub y: f64,
}

impl LineChart {
    pub(crate) fn new(x_title: Message, y_title: Message, series: Vec<Series>) -> Self {
        Self { x_title, y_title, series, levels: Vec::new(), tips: Vec::new(), is_logarithmic: false }
    }

    pub(crate) fn with_scale(&self, title: Message) -> Message {
        if self.is_logarithmic { say!("chart-logarithmic", title) } else { title }
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        self.series.iter().flat_map(|series| series.points.iter().copied())
    }

    /// For a curve over episodes: a logarithmic axis, if they span enough for one.
    pub(crate) fn over_episodes(self) -> Self {
        let (first, last) = self.points().fold((f64::MAX, 0.0), |(first, last), (x, _)| (x.min(first), x.max(last)));
        Self { is_logarithmic: last >= 100.0 * first.max(1.0), ..self }
    }

    /// Where an x lies along its axis.
    pub(crate) fn place(&self, x: f64) -> f64 {
        if self.is_logarithmic { x.max(0.3).log10() } else { x }
    }
}

pub(crate) struct Bin {
    pub edges: (f64, f64),
    pub height: f64,
    pub tip: Message,
}

pub(crate) struct Bar {
    pub label: Message,
    pub share: f64,
    pub has_edge: bool,
    pub figure: Cell,
    pub tip: Message,
}

pub(crate) struct DotRow {
    pub label: Message,
    pub mean: f64,
    pub dots: Vec<(f64, Message)>,
}

/// A tooltip of two lines: which point it is, and its value.
pub(crate) fn point_tip(point: Message, value: Value) -> Message {
    Message::lines([point.to_figure(), value.to_figure()])
}

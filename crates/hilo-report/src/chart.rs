//! Charts as data.

use hilo_core::Rules;
use hilo_core::study::PolicyMap;
use serde::Serialize;

use crate::table::Cell;

pub(crate) enum Chart {
    /// An agent's calls, and earlier ones with their captions.
    Calls {
        map: PolicyMap,
        rules: Rules,
        frames: Vec<(String, PolicyMap)>,
    },
    BestCalls {
        title: &'static str,
        map: PolicyMap,
        rules: Rules,
    },
    /// A heat map of Q for each of the actions.
    Values {
        map: PolicyMap,
        actions: Vec<usize>,
    },
    Visits(PolicyMap),
    Lines(LineChart),
    Histogram {
        x_title: String,
        y_title: String,
        bins: Vec<Bin>,
    },
    /// Returns against 100%, on a scale that ends at `most`.
    Returns {
        title: String,
        most: f64,
        bars: Vec<Bar>,
    },
    Dots(Vec<DotRow>),
}

/// Python draws it too.
#[derive(Default, Serialize)]
pub struct LineChart {
    pub(crate) x_title: String,
    pub(crate) y_title: String,
    pub(crate) series: Vec<Series>,
    pub(crate) levels: Vec<Level>,
    /// What to tell of the place around each x.
    pub(crate) tips: Vec<(f64, String)>,
    /// The first climb would flatten all the rest, so it may start below the chart.
    pub(crate) hides_first_climb: bool,
}

/// Without a name, one of many that are alike.
#[derive(Default, Serialize)]
pub(crate) struct Series {
    pub name: Option<String>,
    pub points: Vec<(f64, f64)>,
    /// An interval at each point, or none.
    pub band: Vec<[f64; 2]>,
}

/// A named line across the whole chart. Its key picks its colour and dashes.
#[derive(Serialize)]
pub(crate) struct Level {
    pub key: &'static str,
    pub name: &'static str,
    pub y: f64,
}

impl LineChart {
    pub(crate) fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        self.series.iter().flat_map(|series| series.points.iter().copied())
    }

    /// Those of a series' items that must fit the chart.
    pub(crate) fn settled<'a, T>(&self, items: &'a [T]) -> &'a [T] {
        &items[if self.hides_first_climb { items.len() / 5 } else { 0 }..]
    }
}

pub(crate) struct Bin {
    pub edges: (f64, f64),
    pub height: f64,
    pub tip: String,
}

pub(crate) struct Bar {
    pub label: String,
    pub rtp: f64,
    pub has_edge: bool,
    pub figure: Cell,
    pub tip: String,
}

pub(crate) struct DotRow {
    pub label: String,
    pub mean: f64,
    pub dots: Vec<(f64, String)>,
}

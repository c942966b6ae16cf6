//! A paytable as a file.

use crate::game::{Call, Rules};
use crate::words;

impl Rules {
    /// The paytable as a CSV file that `paytable` reads back.
    pub fn paytable_csv(&self) -> String {
        let odds = self.paytable();
        let calls: Vec<Call> =
            [Call::High, Call::Low, Call::Same].into_iter().filter(|&call| !odds.column(call).is_empty()).collect();
        let mut csv = format!("card,{}\n", words::joined(&calls, ","));
        for (rank, name) in self.rank_names().iter().enumerate() {
            let cell = |&call: &Call| {
                Some(odds.column(call)[rank]).filter(|&odds| odds > 0.0).map_or(String::new(), words::whole_odds)
            };
            csv += &format!("{name},{}\n", words::joined(calls.iter().map(cell), ","));
        }
        csv
    }
}

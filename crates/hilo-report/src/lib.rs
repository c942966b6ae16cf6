//! Internal to hilo-lab: results as one HTML page that needs no network.
//!
//! Charts are plain HTML and inline SVG. Lines stretch with the page while their labels keep their size,
//! so one page serves a phone, a desktop and paper.

mod agent;
mod audit;
mod comparison;
mod grid;
mod page;
mod plot;

pub use agent::agent;
pub use audit::audit;
pub use comparison::comparison;

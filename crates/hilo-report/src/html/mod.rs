//! A document as one page that needs no network.
//!
//! Charts are plain HTML and inline SVG. Lines stretch with the page while their labels keep their size,
//! so one page serves a phone, a desktop and paper.

mod charts;
mod grid;
mod page;
mod plot;

pub use page::page;

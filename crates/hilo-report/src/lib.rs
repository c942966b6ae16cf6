//! Internal to hilo-lab: a result becomes a [`Document`] of sentences, tables and charts, and a document becomes
//! terminal text or one HTML page, in the words of one reader. Nothing here solves or simulates.

mod chart;
mod document;
mod html;
mod json;
pub mod results;
mod table;
mod terminal;
mod workbook;
#[cfg(feature = "files")]
mod workbook_file;

pub use chart::{LineChart, chosen_wrongly, marks};
pub use document::Document;
pub use html::page;
pub use json::json;
pub use table::Table;
pub use terminal::{padded, paragraph, text, wrapped};
pub use workbook::{Workbook, csv_cell};

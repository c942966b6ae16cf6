//! Internal to hilo-lab: a result becomes a [`Document`] of sentences, tables and charts, and a document becomes
//! terminal text or one HTML page. Nothing here solves or simulates.

mod chart;
mod document;
mod html;
pub mod results;
mod table;
mod terminal;
mod workbook;
#[cfg(feature = "files")]
mod workbook_file;

pub use chart::{LineChart, chosen_wrongly, marks};
pub use document::Document;
pub use html::page;
pub use terminal::{padded, paragraph, text, wrapped};
pub use workbook::{Workbook, csv_cell};

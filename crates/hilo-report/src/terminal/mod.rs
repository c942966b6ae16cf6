//! A document as text for a terminal of 80 columns. Colour only ever repeats what the characters say.

mod curve;
mod grid;
mod render;
mod text;
mod trace;

pub use render::text;
pub use text::{padded, paragraph, wrapped};

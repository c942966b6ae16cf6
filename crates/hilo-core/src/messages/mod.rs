//! Everything that people read is a [`Message`]: a kind and its figures. Its wording is in the catalogue of each
//! language, under `locales/`.

mod catalogue;
mod message;
mod phrases;
mod voice;

pub use catalogue::has_message;
pub(crate) use message::say;
pub use message::{Figure, Message, Separator, ToFigure};
pub use phrases::{chance, one_in, setting, suggestion};
pub use voice::{FrontEnd, Language, Voice};

//! What only hilo-lab's own crates need. None of it is part of the supported interface, and any release may change it.

pub use crate::exact::{counted_situations, is_solvable};
pub use crate::experiment::{own_learner, train_pausing, with_own_learners};
#[cfg(feature = "files")]
pub use crate::experiment::{read_curve, save_curve};
pub use crate::files::parse_odds;
#[cfg(feature = "files")]
pub use crate::files::{
    FileKind, check_place, check_writable, destination, kind_of_priced, replaces_any, save, save_priced,
};
pub use crate::game::{Bookmark, FlatBoard, Offer, Terms};
pub use crate::grade::{
    CellAction, CellFacts, Portrait, QColumns, cell_facts, chart_place, first_rows, formulas, quick_value, try_each_row,
};
pub use crate::language::{language_named, language_of_user};
pub use crate::learn::Midway;
pub use crate::messages::{Figure, FrontEnd, Link, ToFigure, Voice, chance, has_message, one_in, setting, suggestion};
pub use crate::play::{Aim, Entry, LastHand, Match, ReviewLine, Rival, Start};
pub use crate::settings::{Task, as_typed, parse_number, parse_range, parse_share, setting_meant_by, training_warning};
pub use crate::threads::in_own_pool;
pub use crate::verdict::{earns, verdict};

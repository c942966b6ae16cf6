//! What only hilo-lab's own crates need. None of it is part of the library, and any release may change it.

pub use crate::exact::{Oracle, counted_situations, is_solvable};
pub use crate::experiment::*;
pub use crate::files::*;
pub use crate::game::{Bookmark, FlatBoard, Offer, Terms};
pub use crate::grade::{
    AgentReport, CellAction, CellFacts, QColumns, Row, Situations, Standing, cell_facts, chart_place, each_row,
    first_rows, formulas, grade_agent, grade_with_memory, quick_value, risk, situations,
};
pub use crate::language::{language_named, language_of_user};
pub use crate::learn::{PausedTraining, Update};
pub use crate::mdp::{Mdp, State, Transition};
pub use crate::messages::{Figure, FrontEnd, Separator, ToFigure, Voice, has_message, one_in, setting, suggestion};
pub use crate::play::*;
pub use crate::policy::PolicyWithMemory;
pub use crate::settings::{
    Setting, TableFile, Task, as_typed, parse_count, parse_number, parse_range, parse_share, setting_meant_by,
    training_warning,
};
pub use crate::threads::in_own_pool;
pub use crate::verdict::{earns, safety};

pub mod words {
    pub use crate::words::*;
}

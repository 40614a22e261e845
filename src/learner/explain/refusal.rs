//! Why a program's search cannot be shown.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Only Python, C++ and Java are recorded.
    Language,
    /// It builds by itself, but not with the recorder.
    Build,
    /// It used no container that is recorded: its queue is hand-made, or it has none.
    NoQueue,
    /// It used no container, and printed nothing either.
    Idle,
    /// It searches on other maps, but pushed nothing on this one.
    NoSearch,
    /// No reading of the numbers fits, or more than one does.
    UnknownFields,
    /// The fields are more or fewer than the numbers of an entry.
    FieldCount { named: usize, held: usize },
    /// Read with these fields, no entry is at a start.
    NoStart,
    /// An entry came out that was not seen to go in.
    UnseenPush,
    /// The recorded run did not end as the plain run did.
    OutputChanged,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Language => tr!("record.refusal.language"),
            Self::Build => tr!("record.refusal.build"),
            Self::NoQueue => tr!("record.refusal.no_queue"),
            Self::Idle => tr!("record.refusal.idle"),
            Self::NoSearch => tr!("record.refusal.no_search"),
            Self::UnknownFields => tr!("record.refusal.unknown_fields"),
            Self::FieldCount { named, held } => {
                tr!("record.refusal.field_count", named = named, held = held)
            }
            Self::NoStart => tr!("record.refusal.no_start"),
            Self::UnseenPush => tr!("record.refusal.unseen_push"),
            Self::OutputChanged => tr!("record.refusal.output_changed"),
        })
    }
}

impl std::error::Error for Refusal {}

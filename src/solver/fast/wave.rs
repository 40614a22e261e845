//! The runs that lie along one axis and have one cost.

use crate::map::Heading;

/// What a run lies along. Both of its headings cost the same, so a state needs no more than this.
#[derive(Clone, Copy)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub fn headings(self) -> [Heading; 2] {
        match self {
            Self::Row => [Heading::Left, Heading::Right],
            Self::Column => [Heading::Up, Heading::Down],
        }
    }

    fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }
}

/// A cost modulo 3. Runs that cross differ in cost by at most one, so this is enough to tell which
/// is the cheaper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Zero,
    One,
    Two,
}

#[derive(Clone, Copy)]
pub struct Wave {
    pub axis: Axis,
    pub phase: Phase,
}

impl Wave {
    /// The two waves that need no mirror.
    pub const FIRST: [Self; 2] = [
        Self { axis: Axis::Row, phase: Phase::Zero },
        Self { axis: Axis::Column, phase: Phase::Zero },
    ];

    /// The wave that costs one mirror more.
    pub fn next(self) -> Self {
        let phase = match self.phase {
            Phase::Zero => Phase::One,
            Phase::One => Phase::Two,
            Phase::Two => Phase::Zero,
        };
        Self { axis: self.axis.across(), phase }
    }

    /// The wave that costs one mirror less, which modulo 3 is two more.
    pub fn previous(self) -> Self {
        self.next().next().along(self.axis.across())
    }

    pub fn along(self, axis: Axis) -> Self {
        Self { axis, ..self }
    }
}

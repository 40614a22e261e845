//! The search that a learner's program made.

use mirrorbeam::End;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;

use super::point::Point;

#[derive(Clone, Debug)]
pub struct ProgramSearch {
    /// Its ends are swapped if the program started from the other laser.
    pub puzzle: Puzzle,
    pub starts: Vec<Push>,
    /// One for each pop. Step 1 is the first, and step 0 is the starts.
    pub steps: Vec<Step>,
    /// How many searches the program made, not counting a fire's. This is the first.
    pub searches: usize,
    /// Whether the program was stopped before its end.
    pub is_cut_off: bool,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub popped: Entry,
    pub end: End,
    pub pushes: Vec<Push>,
}

#[derive(Clone, Copy, Debug)]
pub struct Push {
    pub entry: Entry,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its place in [`ProgramSearch::entries`].
    pub id: usize,
    pub point: Point,
    /// There is none for a point off the map, or past the part of a line that is drawn.
    pub cell: Option<Cell>,
    /// A heading's place in `Heading::ALL` or the walls broken, if the entry holds it.
    pub layer: Option<usize>,
    /// The program's own number, if the entry holds it.
    pub cost: Option<i64>,
    pub pushed_at: usize,
}

impl ProgramSearch {
    /// Every entry, in the order of the pushes.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.pushes().map(|push| push.entry)
    }

    pub(super) fn pushes(&self) -> impl Iterator<Item = &Push> {
        self.starts.iter().chain(self.steps.iter().flat_map(|step| &step.pushes))
    }

    /// The entry that was popped in the step that pushed this one.
    pub fn parent(&self, entry: Entry) -> Option<Entry> {
        Some(self.steps[entry.pushed_at.checked_sub(1)?].popped)
    }

    /// Every entry but the starts, after its parent.
    pub(super) fn links(&self) -> impl Iterator<Item = (Entry, Entry)> {
        self.entries().filter_map(|entry| Some((self.parent(entry)?, entry)))
    }
}

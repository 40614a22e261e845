//! Where two answers that are lists part from each other.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Answer, Asks, Node, Puzzle};

use super::words::place;
use crate::timeline::Recording;

/// The first number that is not the same in both.
pub struct Mismatch {
    /// The node whose cost it is, or that our search visits there.
    pub cell: Option<Cell>,
    /// Such as "the cost of node d" or "depth-first visit 3".
    pub subject: String,
    pub ours: String,
    pub theirs: String,
}

impl Mismatch {
    /// There is none if the answers are the same, or are not lists.
    pub fn between(puzzle: &Puzzle, [ours, theirs]: [&Answer; 2]) -> Option<Self> {
        let mut lines = ours.0.iter().zip(&theirs.0).enumerate();
        let (line, (ours, theirs)) = lines.find(|(_, (ours, theirs))| ours != theirs)?;
        let at = ours.iter().zip(theirs).position(|(ours, theirs)| ours != theirs)?;
        let cell_of = |node: Node| puzzle.parts().cell_of(node);
        let (cell, subject) = match puzzle.asks() {
            Asks::Cost | Asks::Count => return None,
            Asks::EachCost => {
                let cell = cell_of(line as Node);
                (Some(cell), tr!("answer.cost_of", node = place(puzzle, cell)))
            }
            Asks::Orders => {
                let node = ours[at].and_then(|number| number.checked_sub(1));
                let key = if line == 0 { "answer.deep_visit" } else { "answer.wide_visit" };
                (node.map(cell_of), tr!(key, n = at + 1))
            }
            Asks::Sizes => (None, tr!("answer.line", n = line + 1)),
        };
        let [ours, theirs] = [ours[at], theirs[at]].map(|it| puzzle.problem().answer_text(it));
        Some(Self { cell, subject, ours, theirs })
    }

    /// Where a search's list parts from the true one.
    pub fn of(recording: &Recording) -> Option<Self> {
        recording.correction()?;
        Self::between(recording.puzzle(), recording.whole_answers()?)
    }

    /// Such as "the cost of node d is 10, but should be 5".
    pub fn as_fault(&self) -> String {
        tr!("answer.fault", subject = self.subject, ours = self.ours, theirs = self.theirs)
    }
}

/// What is wrong with a search's answer, if that is a list.
pub fn fault(recording: &Recording) -> Option<String> {
    Mismatch::of(recording).as_ref().map(Mismatch::as_fault)
}

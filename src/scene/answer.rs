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
        let line = first_difference(&ours.0, &theirs.0)?;
        let [ours, theirs] = [ours, theirs].map(|it| it.0.get(line).map_or(&[][..], Vec::as_slice));
        let at = first_difference(ours, theirs)?;
        let cell_of = |node: Node| puzzle.parts().cell_of(node);
        let (cell, subject) = match puzzle.asks() {
            Asks::Cost | Asks::Count => return None,
            Asks::EachCost => {
                let cell = cell_of(line as Node);
                (Some(cell), tr!("answer.cost_of", node = place(puzzle, cell)))
            }
            Asks::Orders => {
                let node = ours.get(at).and_then(|&number| number?.checked_sub(1));
                let key = if line == 0 { "answer.deep_visit" } else { "answer.wide_visit" };
                (node.map(cell_of), tr!(key, n = at + 1))
            }
            Asks::Sizes => (None, tr!("answer.line", n = line + 1)),
        };
        let [ours, theirs] = [ours, theirs].map(|numbers| match numbers.get(at) {
            Some(&number) => puzzle.problem().answer_text(number),
            None => tr!("answer.nothing"),
        });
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

/// Where two lists part, which may be where the shorter one ends.
fn first_difference<T: PartialEq>(one: &[T], other: &[T]) -> Option<usize> {
    (0..one.len().max(other.len())).find(|&at| one.get(at) != other.get(at))
}

/// What is wrong with a search's answer, if that is a list.
pub fn fault(recording: &Recording) -> Option<String> {
    Mismatch::of(recording).as_ref().map(Mismatch::as_fault)
}

#[test]
fn a_list_that_stops_short_or_runs_on_is_wrong_there() {
    let puzzle = crate::timeline::tests::read("order", "2 1 1/1 2");
    let whole = puzzle.answer();
    let fault = |answers| Mismatch::between(&puzzle, answers).unwrap().as_fault();
    let (short, one_line) = (Answer(vec![vec![Some(1)]]), Answer(whole.0[..1].to_vec()));
    assert_eq!(fault([&short, &whole]), "depth-first visit 2 is nothing, but should be 2");
    assert_eq!(fault([&whole, &one_line]), "breadth-first visit 1 is 1, but should be nothing");
}

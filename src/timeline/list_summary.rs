//! An answer of any length, in a few bytes: enough to show how it begins, and to tell it from another.

use std::array;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mirrorbeam::problem::{Answer, Asks, Problem, Puzzle};
use mirrorbeam::{Algorithm, FrontierKind};

use crate::words::text::shorten;
use crate::words::wording::Wording;

/// The columns that its numbers may take.
const COLUMNS: usize = 16;
/// One more number than can fit in them.
const KEPT: usize = COLUMNS / 2 + 1;

#[derive(Clone, Copy, Debug)]
pub struct ListSummary {
    first: [Option<u32>; KEPT],
    count: usize,
    /// A hash of the whole answer.
    fingerprint: u64,
}

impl ListSummary {
    pub(super) fn of(puzzle: &Puzzle, answer: &Answer, by: Option<Algorithm>) -> Self {
        let is_breadth_first = by.is_some_and(|by| by.frontier() != FrontierKind::Stack);
        let (skipped, shown) = match puzzle.asks() {
            Asks::Orders => (usize::from(is_breadth_first), 1),
            // The number of sizes comes before them.
            Asks::Sizes => (1, usize::MAX),
            _ => (0, usize::MAX),
        };
        let mut numbers = answer.0.iter().skip(skipped).take(shown).flatten().copied();
        Self {
            count: numbers.clone().count(),
            first: array::from_fn(|_| numbers.next().flatten()),
            fingerprint: BuildHasherDefault::<DefaultHasher>::new().hash_one(answer),
        }
    }

    /// Such as "order 1 2 4 3" or "3 blocks: 7 8 9".
    pub(super) fn text(self, problem: Problem) -> String {
        let word = |number: &Option<u32>| number.map_or_else(|| "∞".to_owned(), |n| n.to_string());
        let numbers = Vec::from_iter(self.first.iter().take(self.count).map(word)).join(" ");
        let amount = Wording::from(problem).amount(self.count);
        if numbers.is_empty() {
            return amount;
        }
        say!(problem, "answer.list", numbers = shorten(&numbers, COLUMNS), amount = amount)
    }
}

impl PartialEq for ListSummary {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl Eq for ListSummary {}

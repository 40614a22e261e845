//! A search that somebody else's program made. It keeps to no rules, so it is described entry by
//! entry, just as the program held them.

use std::fmt;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Answer, Puzzle};
use mirrorbeam::{End, FrontierKind};

use super::conclusion::Conclusion;
use super::point::Point;

pub struct Transcript {
    /// The name of the program's file, safe to show.
    pub name: String,
    pub puzzle: Puzzle,
    /// What each number of an entry stands for, such as `row,col,cost`.
    pub fields: String,
    /// The same, as a sentence.
    pub reading: String,
    pub has_costs: bool,
    pub has_layers: bool,
    /// What the program used its container as.
    pub frontier: FrontierKind,
    /// Those that were popped, in that order, and then the rest in the order that they would pop.
    /// They are numbered from 1.
    pub entries: Vec<HeldEntry>,
    /// For each step, the end that it popped from.
    pub pops: Vec<End>,
    /// The starts, and then what each step pushed: an entry's number, and the end that it went to.
    pub pushes: Vec<Vec<(usize, End)>>,
    /// What the program printed.
    pub conclusion: Conclusion,
    /// All of that, if it is a number or a list.
    pub printed: Option<Answer>,
    /// The number of the entry whose route accounts for that, if one does.
    pub arrival: Option<usize>,
    /// How many searches the program made. This is the first.
    pub searches: usize,
    /// Whether the program went on past the last step here.
    pub is_cut_off: bool,
    pub diagnosis: Option<Diagnosis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldEntry {
    pub point: Point,
    /// There is none for a point off the map.
    pub cell: Option<Cell>,
    pub layer: Option<usize>,
    /// The program's own number, if its entries hold one.
    pub cost: Option<i64>,
    pub pushed_at: usize,
    /// How many moves lie between a start and this entry.
    pub moves: u32,
    /// What the problem charges for those moves, if it allows them.
    pub true_cost: Option<u32>,
}

/// Where a search went wrong, and how.
pub struct Diagnosis {
    /// Its name in JSON.
    pub kind: &'static str,
    pub step: usize,
    /// The points to mark, the one that it is about first.
    pub points: Vec<Point>,
    /// It is put into words each time that it is displayed, since the user can change the language.
    pub sentence: Box<dyn fmt::Display + Send + Sync>,
}

impl Transcript {
    pub fn entry(&self, number: usize) -> HeldEntry {
        self.entries[number - 1]
    }

    /// What a step pushed, in order. Step 0 pushes the starts.
    pub fn pushed_at(&self, step: usize) -> impl Iterator<Item = (HeldEntry, End)> {
        self.pushes[step].iter().map(|&(number, end)| (self.entry(number), end))
    }

    /// What a reader must be told so as not to take this for the program's whole run.
    pub fn caveats(&self) -> Vec<String> {
        let cut_off = self.is_cut_off.then(|| tr!("record.cut_off", step = self.pops.len()));
        let several = (self.searches > 1).then(|| match self.puzzle.problem().finds_components {
            // Where one region's search ends and the next begins cannot always be told.
            true => tr!("record.first_region"),
            false => tr!("record.several", n = self.searches),
        });
        cut_off.into_iter().chain(several).collect()
    }

    /// How its entries were read, and what is left out.
    pub fn notes(&self) -> Vec<String> {
        [vec![self.reading.clone()], self.caveats()].concat()
    }
}

impl Diagnosis {
    /// The first of its points that is on the map.
    pub fn cell(&self, puzzle: &Puzzle) -> Option<Cell> {
        self.points.iter().find_map(|point| point.cell(puzzle))
    }
}

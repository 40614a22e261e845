//! What a learner is asked to build in the editor.

use std::collections::HashMap;

use mirrorbeam::problem::{ListedEdge, Network, Puzzle};
use mirrorbeam::{Algorithm, Search};

use crate::scene::words::title;
use crate::timeline::Conclusion;
use crate::words::text::count;

/// A lesson's maps, and a learner's answers, are no larger than the judge's.
pub const MAX_SIDE: usize = 100;

/// Every condition that is given must hold.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// The true answer is exactly this.
    pub answer: Option<usize>,
    /// This algorithm's answer is not the fewest.
    pub wrong: Option<Algorithm>,
    /// This algorithm takes at least this many steps.
    pub steps: Option<(Algorithm, usize)>,
    /// The size and the ends stay, and at most this many cells or edges change.
    pub changes: Option<usize>,
}

impl Task {
    /// The first thing that a learner's map still lacks, or `None` if the task is done.
    pub fn shortfall(&self, start: &Puzzle, puzzle: &Puzzle) -> Option<String> {
        self.forbidden_change(start, puzzle).or_else(|| self.unmet_condition(puzzle))
    }

    /// What the learner changed but had to leave alone. It takes no search to tell.
    pub fn forbidden_change(&self, start: &Puzzle, puzzle: &Puzzle) -> Option<String> {
        let size = |puzzle: &Puzzle| (puzzle.grid().width(), puzzle.grid().height());
        if puzzle.problem() != start.problem() {
            return Some(tr!("task.walls_only"));
        }
        if size(puzzle).0.max(size(puzzle).1) > MAX_SIDE {
            return Some(tr!("lesson.too_large", side = MAX_SIDE));
        }
        let most = self.changes?;
        let nodes = |puzzle: &Puzzle| puzzle.network().map(|network| network.nodes);
        let layout =
            |puzzle: &Puzzle| (size(puzzle), nodes(puzzle), puzzle.source(), puzzle.target());
        if layout(puzzle) != layout(start) {
            return Some(tr!("task.walls_only"));
        }
        if let Some((before, after)) = start.network().zip(puzzle.network()) {
            let changed = changed_edges(before, after);
            return (changed > most)
                .then(|| tr!("task.too_many_edges", changed = changed, most = most));
        }
        let changed =
            puzzle.grid().cells().filter(|&cell| puzzle.tile(cell) != start.tile(cell)).count();
        (changed > most)
            .then(|| tr!("task.too_many", changed = count("unit.cell", changed), most = most))
    }

    fn unmet_condition(&self, puzzle: &Puzzle) -> Option<String> {
        let fewest = Conclusion::true_answer(puzzle);
        if !fewest.is_found() {
            return Some(tr!("task.no_answer", fewest = fewest));
        }
        let wanted =
            self.answer.map_or(fewest, |number| Conclusion::Found(puzzle.problem(), number));
        if wanted != fewest {
            return Some(tr!("task.mirrors", fewest = fewest, wanted = wanted));
        }
        if let Some(algo) = self.wrong.filter(|&algo| Conclusion::by(algo, puzzle) == fewest) {
            return Some(tr!("task.still_right", algo = title(algo), fewest = fewest));
        }
        let (algo, wanted) = self.steps?;
        let steps = steps_up_to(wanted, algo, puzzle);
        (steps < wanted)
            .then(|| tr!("task.steps", algo = title(algo), steps = steps, wanted = wanted))
    }

    /// How many steps of searching it can take to judge a map.
    pub fn work(&self, puzzle: &Puzzle) -> usize {
        let searches = self.wrong.map(|algo| (algo, usize::MAX)).into_iter().chain(self.steps);
        searches.map(|(algo, most)| steps_up_to(most, algo, puzzle)).sum()
    }

    /// Says what the wrong algorithm answers on a map that meets the task, and what is true.
    pub fn proof(&self, puzzle: &Puzzle) -> Option<String> {
        let (algo, fewest) = (self.wrong?, Conclusion::true_answer(puzzle));
        let answer = Conclusion::by(algo, puzzle);
        Some(tr!("task.proof", algo = title(algo), answer = answer, fewest = fewest))
    }
}

/// How many edges were added, removed or altered. Another weight or direction is one change.
fn changed_edges(before: &Network, after: &Network) -> usize {
    // For each edge, how many more times it is listed now.
    let mut gains: HashMap<ListedEdge, isize> = HashMap::new();
    for (network, gain) in [(before, -1), (after, 1)] {
        for &edge in &network.edges {
            let (from, to) = edge.directions().min().unwrap_or((edge.from, edge.to));
            *gains.entry(ListedEdge { from, to, ..edge }).or_default() += gain;
        }
    }
    // For each pair of nodes, how many edges it has lost and how many it has gained.
    let mut pairs: HashMap<_, [usize; 2]> = HashMap::new();
    for (ListedEdge { from, to, .. }, gain) in gains {
        pairs.entry((from.min(to), from.max(to))).or_default()[usize::from(gain > 0)] +=
            gain.unsigned_abs();
    }
    pairs.into_values().map(|[lost, gained]| lost.max(gained)).sum()
}

fn steps_up_to(most: usize, algorithm: Algorithm, puzzle: &Puzzle) -> usize {
    let mut search = Search::of(puzzle, algorithm);
    (0..most).take_while(|_| search.advance().is_some()).count()
}

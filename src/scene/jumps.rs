//! The jumps along a number line that a moment shows.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Fate, Way};

use super::legend::Mark;
use crate::timeline::{Moment, Phase};

pub struct Jump {
    pub from: usize,
    pub to: usize,
    /// A program's is not known.
    pub way: Option<Way>,
    pub mark: Mark,
}

/// The route so far and then this step's pushes, or at the end, the route that was found. Only the
/// last few are given. There are none on a grid.
pub fn jumps(moment: Moment<'_>, most: usize) -> Vec<Jump> {
    let recording = moment.recording();
    let position = |cell: Cell| recording.map().position(cell);
    let last = if moment.is_last() {
        recording.winning_steps().next().unwrap_or(0)
    } else {
        moment.step()
    };
    let jump = |moment: Moment<'_>, is_wanted: &dyn Fn(Cell, u32) -> bool, mark: Mark| {
        let from = moment.popped().and_then(|entry| position(entry.cell));
        if recording.program().is_some() {
            let pushes =
                moment.fresh_states().into_iter().filter(|state| state.phase == Phase::Pushed);
            let wanted = pushes.filter(|state| is_wanted(state.entry.cell, state.entry.cost));
            let from = from.filter(|_| moment.popped_on_map().is_some());
            let ends = wanted.filter_map(|state| from.zip(position(state.entry.cell)));
            return ends.map(|(from, to)| Jump { from, to, way: None, mark }).collect();
        }
        let taken = |way: Way, fate: Fate| {
            let Fate::Pushed { state, price, .. } = fate else { return None };
            let cell = recording.map().cell(state);
            let (from, to) = from.zip(position(cell)).filter(|_| is_wanted(cell, price))?;
            Some(Jump { from, to, way: Some(way), mark })
        };
        moment
            .moves()
            .into_iter()
            .filter_map(|tried| taken(tried.way, tried.fate))
            .collect::<Vec<Jump>>()
    };
    let pushes = if moment.is_last() {
        Vec::new()
    } else {
        jump(moment, &|_, _| true, Mark::State(Phase::Pushed))
    };
    let stops = std::iter::successors(recording.popped(last), |&entry| recording.parent(entry));
    let arrivals = stops
        .take_while(|entry| recording.is_on_map(entry.popped_at))
        .take(most.saturating_sub(pushes.len()))
        .flat_map(|entry| {
            jump(
                recording.at(entry.pushed_at),
                &|cell, price| (cell, price) == (entry.cell, entry.cost),
                Mark::Route,
            )
        });
    let mut all: Vec<Jump> = arrivals.collect();
    all.reverse();
    all.extend(pushes.into_iter().take(most));
    all
}

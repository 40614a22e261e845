//! Makes a recording of a learner's program.
//!
//! The log holds only cells of the map and costs from 0 up, which is what colours need. What the
//! program really held is looked up by [`Recording::original`].

use std::sync::Arc;

use mirrorbeam::problem::State;
use mirrorbeam::{End, Entry, Outcome};

use super::builder::Builder;
use super::conclusion::Conclusion;
use super::recording::Recording;
use super::route::route_along;
use super::searcher::Searcher;
use crate::learner::explain::{self, Printed, ProgramRun};
use crate::timeline::work;

/// Higher costs, such as a program's "infinity", all take the colour of this one.
const HIGHEST_COLOURED: i64 = 1 << 20;

impl Recording {
    pub fn of_program(run: Arc<ProgramRun>) -> Self {
        let (search, entries) = (&run.search, stand_ins(&run));
        let mut builder = Builder::new(&search.puzzle, search.starts.len());
        for step in &search.steps {
            let pushes: Vec<(Entry, End)> =
                step.pushes.iter().map(|push| (entries[push.entry.id], push.end)).collect();
            builder.step(entries[step.popped.id], Outcome::Expanded, &pushes);
        }
        let (problem, left) = (search.puzzle.problem(), run.left_waiting());
        let answer = match run.printed {
            Printed::Answer(answer) => Conclusion::of(problem, Ok(answer)),
            Printed::NoAnswer => Conclusion::Missing,
            Printed::Stopped => Conclusion::CutOff,
        };
        let popped = search.steps.iter().map(|step| step.popped);
        builder.ids = popped.chain(left.iter().copied()).map(|entry| entry.id).collect();
        let mut recording = work::finish(builder.finish(
            Arc::new(search.puzzle.clone()),
            Searcher::Program(run.clone()),
            left.iter().map(|entry| entries[entry.id]),
            Some(answer),
        ));

        // Only a route that accounts for the printed answer is shown as the program's.
        recording.arrival = run.answering_entry().map(|entry| recording.numbers[entry.id]);
        recording.route = recording.arrival.map_or_else(Vec::new, |arrival| {
            // A beam may have started beside its laser.
            let mut cells: Vec<_> =
                recording.program_route(arrival).chain(search.puzzle.source()).collect();
            cells.dedup();
            route_along(&search.puzzle, cells.into_iter())
        });
        recording
    }
}

/// Each entry as the log can hold it, by its id. One that is off the map stands where its parent does.
fn stand_ins(run: &ProgramRun) -> Vec<Entry> {
    let (search, puzzle) = (&run.search, &run.search.puzzle);
    let own = |entry: explain::Entry| puzzle.state(entry.cell?, entry.layer);
    let anywhere: Option<State> = puzzle.grid().cells().find_map(|cell| puzzle.state(cell, None));
    let mut entries: Vec<Entry> = Vec::new();
    for entry in search.entries() {
        let parents = search.parent(entry).map(|parent| entries[parent.id].state());
        let state = own(entry).or(parents).or(anywhere).expect("a map has a cell");
        let cost = entry.cost.unwrap_or(0).clamp(0, HIGHEST_COLOURED);
        entries.push(Entry::new(puzzle.numbering(), state, cost as u32, entry.pushed_at as u32));
    }
    entries
}

//! Where two searches of one map part ways in a manner that matters. The order in which equal
//! costs pop is not such a place.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Fate, Marks, State};
use mirrorbeam::{Outcome, PushRule};

use super::words::{place, state};
use crate::timeline::{Moment, RecordedEntry, Recording};

/// A search that only counts moves has its routes priced afresh, if they are this short.
const SHORT_ROUTE: u32 = 256;

/// The cell at which the searches differ on this tick, and a sentence that says how.
pub fn difference_at(sides: [&Recording; 2], tick: usize) -> Option<(Cell, String)> {
    if sides[0].algorithm() == sides[1].algorithm() {
        return None;
    }
    [(sides[0], sides[1]), (sides[1], sides[0])].into_iter().find_map(|(side, other)| {
        let (entry, moment) = (side.popped(tick)?, side.at(tick));
        explained(moment, entry)
            .or_else(|| settled_apart(moment, entry, other.at(tick)))
            .or_else(|| thrown_away(moment))
            .or_else(|| expanded_again(moment, entry))
            .or_else(|| Some((entry.cell, ended_apart(moment, other)?)))
    })
}

/// A program went wrong in this step. A start that it left out is told at the first step.
fn explained(moment: Moment<'_>, entry: RecordedEntry) -> Option<(Cell, String)> {
    let recording = moment.recording();
    let diagnosis = recording.program()?.diagnosis.as_ref();
    let diagnosis = diagnosis.filter(|why| why.step.max(1) == moment.step())?;
    Some((diagnosis.cell(recording.map()).unwrap_or(entry.cell), diagnosis.sentence.to_string()))
}

/// What the problem charges for the route to a popped entry.
fn price(recording: &Recording, entry: RecordedEntry) -> Option<usize> {
    if let Some(held) = recording.original(entry.popped_at) {
        return held.true_cost.map(|cost| cost as usize);
    }
    if !recording.wording().counts_moves {
        return Some(entry.cost as usize);
    }
    let is_affordable = entry.cost <= SHORT_ROUTE || recording.map().is_goal(entry.state);
    let mut route: Vec<Cell> =
        is_affordable.then(|| recording.at(entry.popped_at).route().collect())?;
    route.reverse();
    Some(recording.map().price(&route) as usize)
}

/// Both sides have now settled this cell, at different costs.
fn settled_apart(
    moment: Moment<'_>,
    entry: RecordedEntry,
    other: Moment<'_>,
) -> Option<(Cell, String)> {
    let recording = moment.recording();
    moment.settler(entry.cell).filter(|&first| first == entry)?;
    let theirs = price(other.recording(), other.settler(entry.cell)?)?;
    let ours = price(recording, entry).filter(|&ours| ours != theirs)?;
    let mut sides = [(ours, recording.searcher()), (theirs, other.recording().searcher())];
    sides.sort_by_key(|&(price, _)| price);
    let [(less, cheap), (more, costly)] =
        sides.map(|(price, side)| (recording.wording().amount(price), side));
    let cell = place(recording.map(), entry.cell);
    Some((
        entry.cell,
        tr!("differ.cost", cell = cell, costly = costly, more = more, cheap = cheap, less = less),
    ))
}

/// An arrival was refused that a right search would have needed.
fn thrown_away(moment: Moment<'_>) -> Option<(Cell, String)> {
    let recording = moment.recording();
    let algo = recording.algorithm()?;
    let rules = algo.rules();
    let keeps_too_little = rules.push_rule == PushRule::FirstReached || rules.marks == Marks::Nodes;
    if !keeps_too_little
        || recording.problem().is_always_right(algo)
        || recording.wording().counts_moves
    {
        return None;
    }
    moment.moves().into_iter().find_map(|tried| {
        let Fate::Refused { state: lost, price, best } = tried.fate else { return None };
        let name = state(recording.map(), lost);
        let sentence = if price < best {
            tr!("differ.cheaper", algo = algo, state = name, price = price, best = best)
        } else if recording.map().heading(lost).is_some() {
            let next = free_way_on(recording, lost, price).filter(|_| price == best)?;
            tr!("differ.tie", algo = algo, state = name, price = price, next = next)
        } else if moment
            .entries(recording.map().cell(lost))
            .all(|entry| entry.state.layer > lost.layer)
        {
            say!(recording.problem(), "differ.layer", algo = algo, state = name)
        } else {
            return None;
        };
        Some((recording.map().cell(lost), sentence))
    })
}

/// The cell straight on from a state, if this search never gets there for as little as this price.
fn free_way_on(recording: &Recording, from: State, price: u32) -> Option<Cell> {
    let map = recording.map();
    let next =
        map.grid().advance(map.cell(from), map.heading(from)?).filter(|_| !map.is_goal(from))?;
    let paid = recording.at(usize::MAX).best(map.state(next, Some(from.layer as usize))?)?;
    (paid > price).then_some(next)
}

fn expanded_again(moment: Moment<'_>, entry: RecordedEntry) -> Option<(Cell, String)> {
    let recording = moment.recording();
    let algo = recording.algorithm()?;
    let expands = |step| recording.at(step).outcome() == Some(Outcome::Expanded);
    let earlier = moment.entries(entry.cell).find(|earlier| {
        earlier.state == entry.state
            && earlier.popped_at < entry.popped_at
            && expands(earlier.popped_at)
    })?;
    let (state, step) = (state(recording.map(), entry.state), earlier.popped_at);
    let sentence = || {
        tr!(
            "differ.again",
            algo = algo,
            state = state,
            step = step,
            cost = entry.cost,
            before = earlier.cost
        )
    };
    expands(entry.popped_at).then(|| (entry.cell, sentence()))
}

/// The longer search has ended, and the answers are not the same.
fn ended_apart(moment: Moment<'_>, other: &Recording) -> Option<String> {
    let ours = moment.recording();
    let differs =
        moment.is_last() && moment.step() >= other.steps() && ours.answer() != other.answer();
    differs.then(|| {
        tr!(
            "differ.answer",
            algo = ours.searcher(),
            answer = ours.answer(),
            other = other.searcher(),
            theirs = other.answer()
        )
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mirrorbeam::Algorithm;
    use mirrorbeam::problem::{Problem, Puzzle};
    use proptest::prelude::*;

    use super::*;
    use crate::common::{any_puzzle, case_map, seeded};

    fn first_difference(map: &Puzzle, other: Algorithm) -> Option<String> {
        let [a, b] = [map.problem().default_algorithm(), other]
            .map(|algorithm| Recording::new(Arc::new(map.clone()), algorithm));
        (1..=a.steps().max(b.steps()))
            .find_map(|tick| difference_at([&a, &b], tick))
            .map(|(_, sentence)| sentence)
    }

    #[test]
    fn each_mistake_is_named_for_what_it_does() {
        for (map, algorithm, words) in [
            ("tie-matters.txt", Algorithm::CellStrict, "cell-strict throws away (1,1) ←"),
            (
                "tie-matters-flipped.txt",
                Algorithm::VisitOnPush,
                "visit-on-push throws away (1,2) →",
            ),
            ("rings-4.txt", Algorithm::CellTies, "cell-ties expands (1,4) → again"),
            ("short-is-not-cheap.txt", Algorithm::Fifo, "fifo settles (3,5) with 6 mirrors"),
        ] {
            let sentence = first_difference(&case_map(map).into(), algorithm).unwrap();
            assert!(sentence.starts_with(words), "{sentence}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_change_of_order_is_no_difference_and_a_wrong_answer_always_is(map in any_puzzle(8)) {
            prop_assert_eq!(first_difference(&map, Algorithm::Dijkstra), None);
            prop_assert!(map.problem() != Problem::LASER || first_difference(&map, Algorithm::Rays).is_none());
            for &algorithm in map.problem().algorithms() {
                let wrong = Recording::new(Arc::new(map.clone()), algorithm).correction().is_some();
                prop_assert!(!wrong || first_difference(&map, algorithm).is_some());
            }
        }
    }

    #[test]
    fn one_mark_a_cell_is_caught_losing_the_unbroken_state() {
        let map = Problem::from_name("break")
            .unwrap()
            .read(crate::document::bundled::find("save-it").unwrap().text.as_bytes());
        let sentence = first_difference(&map.unwrap(), Algorithm::BfsPerCell).unwrap();
        assert!(sentence.contains("with no wall broken"), "{sentence}");
    }
}

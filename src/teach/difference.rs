//! Where two searches of one map part ways in a manner that matters. The order in which equal
//! costs pop is not such a place.

use mirrorbeam::map::Cell;
use mirrorbeam::{Algorithm, Beam, Outcome};

use super::words::state;
use crate::replay::{Entry, Fate, Moment, Recording};
use crate::text::count;

/// `bfs` keeps no count of mirrors, so they are counted along its route, if that is this short.
const SHORT_ROUTE: u32 = 256;

/// The cell at which the searches differ on this tick, and a sentence that says how.
pub fn difference_at(sides: [&Recording; 2], tick: usize) -> Option<(Cell, String)> {
    if sides[0].algorithm() == sides[1].algorithm() {
        return None;
    }
    [(sides[0], sides[1]), (sides[1], sides[0])].into_iter().find_map(|(side, other)| {
        let (entry, moment) = (side.popped(tick)?, side.at(tick));
        settled_apart(moment, entry, other.at(tick))
            .or_else(|| thrown_away(moment))
            .or_else(|| expanded_again(moment, entry))
    })
}

/// The mirrors on the route to a popped entry.
fn mirrors(recording: &Recording, entry: Entry) -> Option<usize> {
    if recording.algorithm() != Algorithm::Bfs {
        return Some(entry.cost as usize);
    }
    let affordable = entry.cost <= SHORT_ROUTE || entry.cell == recording.map().target();
    let beam = affordable.then(|| Beam::along(recording.at(entry.popped_at).route()))??;
    Some(beam.mirrors())
}

/// Both sides have now settled this cell, at different costs.
fn settled_apart(moment: Moment<'_>, entry: Entry, other: Moment<'_>) -> Option<(Cell, String)> {
    moment.settler(entry.cell).filter(|&first| first == entry)?;
    let theirs = mirrors(other.recording(), other.settler(entry.cell)?)?;
    let ours = mirrors(moment.recording(), entry).filter(|&ours| ours != theirs)?;
    let mut sides =
        [(ours, moment), (theirs, other)].map(|(n, it)| (n, it.recording().algorithm()));
    sides.sort_by_key(|&(mirrors, _)| mirrors);
    let [(less, cheap), (more, dear)] = sides;
    let (less, more) = (count("unit.mirror", less), count("unit.mirror", more));
    let cell = entry.cell;
    Some((
        cell,
        tr!("differ.cost", cell = cell, dear = dear, more = more, cheap = cheap, less = less),
    ))
}

/// An arrival was refused that was cheaper, or that tied and could have gone straight on for less
/// than this search ever pays.
fn thrown_away(moment: Moment<'_>) -> Option<(Cell, String)> {
    let recording = moment.recording();
    let algo = recording.algorithm();
    if !matches!(algo, Algorithm::VisitOnPush | Algorithm::CellStrict) {
        return None;
    }
    moment.moves().into_iter().find_map(|tried| {
        let Fate::Refused { cell, price, best } = tried.fate else { return None };
        let arrival = state(cell, Some(tried.way));
        if price < best {
            return Some((
                cell,
                tr!("differ.cheaper", algo = algo, state = arrival, price = price, best = best),
            ));
        }
        let next = recording.map().grid().advance(cell, tried.way)?;
        let paid = recording.at(usize::MAX).best(next, Some(tried.way))?;
        let matters = price == best && paid > price && cell != recording.map().target();
        matters.then(|| {
            (cell, tr!("differ.tie", algo = algo, state = arrival, price = price, next = next))
        })
    })
}

fn expanded_again(moment: Moment<'_>, entry: Entry) -> Option<(Cell, String)> {
    let recording = moment.recording();
    let expands = |step| recording.at(step).outcome() == Some(Outcome::Expanded);
    let earlier = moment.entries(entry.cell).find(|earlier| {
        earlier.heading == entry.heading
            && earlier.popped_at < entry.popped_at
            && expands(earlier.popped_at)
    })?;
    let (algo, state, step) =
        (recording.algorithm(), state(entry.cell, entry.heading), earlier.popped_at);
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mirrorbeam::map::Map;
    use proptest::prelude::*;

    use super::*;
    use crate::common::{any_map, case_map, seeded};

    fn first_difference(map: &Map, other: Algorithm) -> Option<String> {
        let [a, b] =
            [Algorithm::ZeroOne, other].map(|it| Recording::new(Arc::new(map.clone()), it));
        (1..=a.steps().max(b.steps())).find_map(|tick| difference_at([&a, &b], tick)).map(|it| it.1)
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
            let sentence = first_difference(&case_map(map), algorithm).unwrap();
            assert!(sentence.starts_with(words), "{sentence}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_change_of_order_is_no_difference_and_a_wrong_answer_always_is(map in any_map(8)) {
            prop_assert_eq!(first_difference(&map, Algorithm::Dijkstra), None);
            prop_assert_eq!(first_difference(&map, Algorithm::Rays), None);
            for &algorithm in Algorithm::ALL {
                let wrong = Recording::new(Arc::new(map.clone()), algorithm).correction().is_some();
                prop_assert!(!wrong || first_difference(&map, algorithm).is_some());
            }
        }
    }
}

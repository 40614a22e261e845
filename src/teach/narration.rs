//! What a step did, and why, in plain sentences.

use mirrorbeam::map::Cell;
use mirrorbeam::{Algorithm, End, Outcome, PushRule};

use super::words::{self, frontier_word};
use crate::replay::{Answer, Entry, Fate, Moment, Move};
use crate::text::count;

/// The whole story of a step.
pub fn narrate(moment: Moment<'_>) -> String {
    let Some(entry) = moment.popped().filter(|_| !moment.is_last()) else {
        return if moment.is_last() { ending(moment) } else { opening(moment) };
    };
    let mut sentences = vec![narrate_pop(moment)];
    match moment.outcome() {
        Some(Outcome::Stale) => {
            let best = moment.best(entry.cell, entry.heading).unwrap_or(entry.cost);
            sentences.push(tr!("say.stale", best = best));
        }
        Some(Outcome::Target) => sentences.push(tr!("say.target_and_on")),
        _ => {
            let moves = moment.moves();
            sentences.extend(
                [false, true].into_iter().filter_map(|dear| pushes(moment, entry, &moves, dear)),
            );
            sentences.extend(rays(&moves));
            sentences.extend(refusals(moment, &moves));
        }
    }
    sentences.join(" ")
}

/// The pop alone, for where there is room for one short line.
pub fn narrate_pop(moment: Moment<'_>) -> String {
    let Some(Entry { cell, heading, cost, .. }) = moment.popped() else {
        return tr!("say.waiting");
    };
    match heading {
        Some(heading) => tr!("say.pop", cell = cell, way = words::way(heading), cost = cost),
        None if moment.recording().algorithm() == Algorithm::Bfs => {
            tr!("say.pop_distance", cell = cell, moves = count("unit.move", cost as usize))
        }
        None => tr!("say.pop_cell", cell = cell, cost = cost),
    }
}

fn opening(moment: Moment<'_>) -> String {
    let recording = moment.recording();
    let (frontier, cell) = (frontier_word(recording.algorithm()), recording.map().source());
    match moment.counters().frontier() {
        1 => tr!("say.one_start", frontier = frontier, cell = cell),
        _ => tr!("say.four_starts", frontier = frontier, cell = cell),
    }
}

fn ending(moment: Moment<'_>) -> String {
    let recording = moment.recording();
    let (algorithm, answer) = (recording.algorithm(), recording.answer());
    let (frontier, steps) = (frontier_word(algorithm), recording.steps());
    match (answer, recording.correction(), algorithm) {
        (Answer::CutOff, Some(fewest), Algorithm::CellTies) => {
            tr!("say.cut_off_ties", steps = steps, fewest = fewest)
        }
        (Answer::CutOff, Some(fewest), _) => tr!("say.cut_off", steps = steps, fewest = fewest),
        (_, Some(fewest), _) => tr!("say.wrong", answer = answer, fewest = fewest),
        (Answer::NoBeam, ..) => tr!("say.no_beam", frontier = frontier),
        (_, _, Algorithm::Bfs) => {
            let moves = count("unit.move", moment.popped().map_or(0, |entry| entry.cost as usize));
            tr!("say.shortest", moves = moves, answer = answer)
        }
        (_, _, Algorithm::Dijkstra) => tr!("say.drained", answer = answer),
        (Answer::Mirrors(cost), _, Algorithm::ZeroOne | Algorithm::CellTies | Algorithm::Rays) => {
            tr!("say.fewest", cost = cost, frontier = frontier, answer = answer)
        }
        _ => tr!("say.lucky", answer = answer),
    }
}

/// The pushes that were free, or those that were dear.
fn pushes(moment: Moment<'_>, from: Entry, moves: &[Move], dear: bool) -> Option<String> {
    let mut cells = Vec::new();
    let mut to = End::Back;
    for &Move { fate, .. } in moves {
        if let Fate::Pushed { cell, price, end, best } = fate
            && (price > from.cost) == dear
        {
            cells.push(pushed_cell(cell, price, best));
            to = end;
        }
    }
    let cells = Some(cells.join(&tr!("word.and"))).filter(|cells| !cells.is_empty())?;
    let (to, price) = (words::to_end(to), from.cost + 1);
    Some(match (dear, from.heading) {
        _ if moment.recording().algorithm() == Algorithm::Bfs => {
            tr!("say.neighbours", cells = cells, to = to)
        }
        (true, _) => tr!("say.turn", cells = cells, to = to, price = price),
        (false, Some(_)) => tr!("say.straight", cells = cells, to = to),
        (false, None) => tr!("say.first_move", cells = cells, to = to),
    })
}

fn pushed_cell(cell: Cell, price: u32, best: Option<u32>) -> String {
    match best {
        None => cell.to_string(),
        Some(best) if best == price => tr!("say.tie", cell = cell),
        Some(best) => tr!("say.improves", cell = cell, best = best),
    }
}

fn rays(moves: &[Move]) -> Option<String> {
    let mut cost = 0;
    let mut rays = Vec::new();
    for &Move { way, fate } in moves {
        if let Fate::Ray { pushed: pushed @ 1.., price } = fate {
            rays.push(tr!("say.ray", way = words::way(way), cells = count("unit.cell", pushed)));
            cost = price;
        }
    }
    (!rays.is_empty()).then(|| tr!("say.rays", rays = rays.join(", "), price = cost))
}

fn refusals(moment: Moment<'_>, moves: &[Move]) -> Option<String> {
    let rule = moment.recording().algorithm().push_rule();
    let refusal = |&Move { way, fate }: &Move| {
        let why = match fate {
            Fate::Edge => tr!("why.edge"),
            Fate::Wall => tr!("why.wall"),
            Fate::Ray { pushed: 0, .. } => tr!("why.nothing_new"),
            Fate::Refused { price, best, .. } if price < best => {
                tr!("why.visited_too_soon", price = price, best = best)
            }
            Fate::Refused { .. } if rule == PushRule::FirstReached => tr!("why.visited"),
            Fate::Refused { best, .. } => tr!("why.not_cheaper", best = best),
            Fate::Pushed { .. } | Fate::Ray { .. } => return None,
        };
        Some(tr!("say.refusal", way = words::way(way), why = why))
    };
    let refused: Vec<String> = moves.iter().filter_map(refusal).collect();
    (!refused.is_empty()).then(|| tr!("say.refused", moves = refused.join(", ")))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::common::case_map;
    use crate::replay::Recording;

    fn story(map: &str, algorithm: Algorithm, step: usize) -> String {
        narrate(Recording::new(Arc::new(case_map(map)), algorithm).at(step))
    }

    #[test]
    fn a_step_names_its_pushes_and_what_stopped_the_rest() {
        assert_eq!(
            story("sample.txt", Algorithm::ZeroOne, 20),
            "Popped (2,5) heading down at cost 1. Straight on is free: push (3,5) to the front. \
             A turn takes a mirror: push (2,4) to the back at cost 2. Not pushed: right (wall)."
        );
    }

    #[test]
    fn a_stale_pop_gives_the_cost_that_beat_it() {
        assert!(story("sample.txt", Algorithm::ZeroOne, 12).contains("stale: cost 0 has"));
    }

    #[test]
    fn a_wrong_ending_gives_the_true_answer() {
        let ending = story("sample.txt", Algorithm::Fifo, usize::MAX);
        assert!(ending.contains("4 mirrors") && ending.contains("true answer is 3 mirrors"));
    }
}

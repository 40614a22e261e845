//! Compares a program's answers with those of the variants, where the problem's routes are beams.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::from_other_end;

use super::variant::{Method, Variant};
use crate::learner::check::hint::{Hint, MIN_EVIDENCE};
use crate::learner::check::random::small_puzzles;
use crate::learner::check::trial::Trial;

/// Of several mistakes in one search, the first is named.
const BY_PRECEDENCE: [Algorithm; 4] =
    [Algorithm::Fifo, Algorithm::Bfs, Algorithm::CellStrict, Algorithm::VisitOnPush];
pub const LOOK_ALIKES: [Algorithm; 2] = [Algorithm::CellStrict, Algorithm::VisitOnPush];

/// The most extra maps that the program is run on in one round.
const MAX_PROBES: usize = 10;
/// The most maps that are generated to find those.
const MAX_CANDIDATES: usize = 500;

/// The mistake made by every variant that answers just as the program does, if there is one.
///
/// Different mistakes agree on most small maps. So `run_on` runs the program on further ones: first
/// where the variants that still fit disagree, and then where they are wrong.
pub fn shared_mistake(
    trials: &[Trial],
    run_on: impl Fn(&[Puzzle]) -> anyhow::Result<Vec<Trial>>,
) -> anyhow::Result<Option<Hint>> {
    let failures = |trials: &[Trial]| trials.iter().filter(|trial| trial.fault.is_some()).count();
    if failures(trials) < MIN_EVIDENCE {
        return Ok(None);
    }
    let mut trials = trials.to_vec();
    // Wrong answers rule out the most, so they go first.
    trials.sort_by_key(|trial| trial.fault.is_none());
    let mut fitting = Variant::all();
    fitting.retain(|&variant| fits(variant, &trials));

    let mut candidates = small_puzzles(trials[0].puzzle.problem(), 20);
    for (is_useful, needed) in [(disagree as fn(&[Variant], &Puzzle) -> bool, 2), (are_wrong, 1)] {
        let kinds = one_of_each_kind(&fitting);
        if kinds.len() >= needed {
            let maps =
                candidates.by_ref().take(MAX_CANDIDATES).filter(|map| is_useful(&kinds, map));
            let answers = run_on(&maps.take(MAX_PROBES).collect::<Vec<Puzzle>>())?;
            fitting.retain(|&variant| fits(variant, &answers));
            trials.extend(answers);
        }
    }

    Ok(conclusion(&fitting, &trials, failures(&trials)))
}

/// Where mistakes could not be told apart, the hint names them all.
fn conclusion(fitting: &[Variant], trials: &[Trial], maps: usize) -> Option<Hint> {
    if fitting.iter().any(|variant| variant.method == Method::ShortRays) {
        return Some(Hint::BeamsCannotCross { maps });
    }
    let all_make_one_of = |mistakes: &[Algorithm]| {
        let makes_one = |variant: &Variant| {
            mistakes.iter().any(|&mistake| variant.method.has_mistake_of(mistake))
        };
        !fitting.is_empty() && fitting.iter().all(makes_one)
    };
    let mut shared = BY_PRECEDENCE.into_iter().filter(|&mistake| all_make_one_of(&[mistake]));
    if let Some(algorithm) = shared.clone().find(|&mistake| matches_exactly(mistake, trials)) {
        return Some(Hint::SameAs { algorithm, maps });
    }
    let variant_of = shared.next().map(|algorithm| Hint::VariantOf { algorithm, maps });
    variant_of.or(all_make_one_of(&LOOK_ALIKES).then_some(Hint::PerCellOrMarkedOnPush { maps }))
}

fn fits(variant: Variant, trials: &[Trial]) -> bool {
    trials.iter().all(|trial| answer(variant, &trial.puzzle) == trial.answer())
}

/// Variants are of the same kind if they make the same mistakes.
fn one_of_each_kind(variants: &[Variant]) -> Vec<Variant> {
    let kind =
        |variant: &Variant| BY_PRECEDENCE.map(|mistake| variant.method.has_mistake_of(mistake));
    let mut variants = variants.to_vec();
    variants.sort_by_key(kind);
    variants.dedup_by_key(|variant| kind(variant));
    variants
}

fn answer(variant: Variant, puzzle: &Puzzle) -> Option<i64> {
    variant.answer(&puzzle.beam_map()?)
}

fn disagree(variants: &[Variant], puzzle: &Puzzle) -> bool {
    let first = answer(variants[0], puzzle);
    variants[1..].iter().any(|&variant| answer(variant, puzzle) != first)
}

fn are_wrong(variants: &[Variant], puzzle: &Puzzle) -> bool {
    let fewest = puzzle.solve().map(i64::from);
    variants.iter().all(|&variant| answer(variant, puzzle) != fewest)
}

fn matches_exactly(mistake: Algorithm, trials: &[Trial]) -> bool {
    [|puzzle: &Puzzle| Some(puzzle.clone()), from_other_end].iter().any(|from_an_end| {
        let answer = |puzzle| Some(i64::from(from_an_end(puzzle)?.answer_by(mistake).ok()??));
        trials.iter().all(|trial| answer(&trial.puzzle) == trial.answer())
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};
    use std::sync::LazyLock;

    use mirrorbeam::Algorithm::{Bfs, CellStrict, Fifo, VisitOnPush};
    use mirrorbeam::map::Heading::{Down, Left, Right, Up};
    use mirrorbeam::map::Map;
    use mirrorbeam::problem::Problem;
    use mirrorbeam::solve;

    use super::*;
    use crate::learner::check::explain::frontier::Frontier;
    use crate::learner::check::explain::variant::{Finish, Visited};
    use crate::learner::check::suite::Suite;

    fn mirrors_by(algorithm: Algorithm, map: &Map) -> Option<usize> {
        Some(algorithm.solve(map).ok()??.mirrors())
    }

    fn run(program: impl Fn(&Map) -> Option<usize>, puzzles: &[Puzzle]) -> Vec<Trial> {
        let answer = |puzzle: &Puzzle| Some(program(&puzzle.beam_map()?)? as u32);
        puzzles.iter().map(|puzzle| Trial::answered(puzzle, answer(puzzle))).collect()
    }

    fn hint_for(program: impl Fn(&Map) -> Option<usize>) -> Option<Hint> {
        static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::new(Problem::default(), 79, 1));
        shared_mistake(&run(&program, SUITE.survey()), |maps| Ok(run(&program, maps))).unwrap()
    }

    /// The mistake as a learner might write it: on a deque, with the headings in another order.
    fn rewritten(mistake: Algorithm, map: &Map) -> Option<usize> {
        let mut deque = VecDeque::from([(map.source(), None, 0)]);
        let mut best = HashMap::new();
        while let Some((cell, heading, cost)) = deque.pop_front() {
            if cell == map.target() {
                return Some(cost);
            }
            for way in [Right, Left, Down, Up] {
                let Some(next) = map.grid().advance(cell, way) else { continue };
                let turns = heading.is_some_and(|heading| heading != way);
                let price = cost + usize::from(turns);
                let key = (next, mistake.keeps_headings().then_some(way));
                if best
                    .get(&key)
                    .is_none_or(|&known| price < known && mistake != Algorithm::VisitOnPush)
                {
                    best.insert(key, price);
                    let at = if turns || mistake == Algorithm::Fifo { deque.len() } else { 0 };
                    deque.insert(at, (next, Some(way), price));
                }
            }
        }
        None
    }

    #[test]
    fn a_plain_queue_is_recognised_from_either_end() {
        for (mistake, end) in [(Fifo, 0), (Bfs, 1)] {
            let hint = hint_for(|map| {
                let ends = [map.source(), map.target()];
                mirrors_by(mistake, &Map::new(map.grid().clone(), ends[end], ends[1 - end]).ok()?)
            });
            let named =
                matches!(hint, Some(Hint::SameAs { algorithm, .. }) if algorithm == mistake);
            assert!(named, "{mistake}: {hint:?}");
        }
    }

    #[test]
    fn a_mistake_is_recognised_in_another_order_of_headings() {
        // From a single start, a plain queue is a plain BFS.
        for (mistake, named) in [(CellStrict, CellStrict), (Fifo, Bfs)] {
            let hint = hint_for(|map| rewritten(mistake, map));
            let variant_of =
                matches!(hint, Some(Hint::VariantOf { algorithm, .. }) if algorithm == named);
            assert!(variant_of, "{mistake}: {hint:?}");
        }
    }

    #[test]
    fn visiting_on_push_is_not_singled_out_from_the_mistakes_that_answer_alike() {
        let hints = [
            hint_for(|map| mirrors_by(VisitOnPush, map)),
            hint_for(|map| rewritten(VisitOnPush, map)),
        ];
        assert!(
            hints.iter().all(|hint| matches!(hint, Some(Hint::BeamsCannotCross { .. }))),
            "{hints:?}"
        );
    }

    #[test]
    fn one_cost_per_cell_on_our_heap_is_not_singled_out_from_visiting_on_push() {
        let hint = hint_for(|map| mirrors_by(CellStrict, map));
        assert!(matches!(hint, Some(Hint::PerCellOrMarkedOnPush { .. })), "{hint:?}");
    }

    #[test]
    fn visiting_on_push_is_named_where_four_starts_give_it_away() {
        let method = Method::Steps {
            frontier: Frontier::JavaHeap,
            visited: Visited::PushedStates { u_turns: true },
            finish: Finish::AtTarget,
            four_starts: true,
        };
        let variant = Variant { method, order: [Right, Down, Left, Up], from_target: false };
        let hint = hint_for(|map| Some(variant.answer(map)? as usize));
        assert!(matches!(hint, Some(Hint::VariantOf { algorithm: VisitOnPush, .. })), "{hint:?}");
    }

    #[test]
    fn an_unrelated_mistake_is_not_named() {
        assert_eq!(hint_for(|map| Some(solve(map)?.mirrors().max(2))), None);
    }

    #[test]
    fn a_match_that_ends_with_the_first_maps_is_not_named() {
        let suite = Suite::new(Problem::default(), 79, 1);
        let program = |map: &Map| match suite.small.contains(&map.clone().into()) {
            true => mirrors_by(Algorithm::VisitOnPush, map),
            false => mirrors_by(Algorithm::ZeroOne, map),
        };
        assert_eq!(hint_for(program), None);
    }
}

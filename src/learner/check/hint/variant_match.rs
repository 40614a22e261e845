//! Compares a program's answers with those of the variants, where the problem's routes are beams.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::from_other_end;

use super::variant::{Method, Variant};
use super::{Hint, MAX_PROBES, MIN_EVIDENCE};
use crate::learner::check::random::small_puzzles;
use crate::learner::trial::Trial;

/// The most inputs that are looked through for useful ones in one round.
const MAX_CANDIDATES: usize = 500;
/// Of several mistakes in one search, the first is named.
const BY_PRECEDENCE: [Algorithm; 4] =
    [Algorithm::Fifo, Algorithm::Bfs, Algorithm::CellStrict, Algorithm::VisitOnPush];
/// These give the same answers on some heaps.
const LOOK_ALIKES: [Algorithm; 2] = [Algorithm::CellStrict, Algorithm::VisitOnPush];

/// The mistake made by every variant that answers just as the program does, if there is one.
///
/// Different mistakes agree on most small maps. So `run_on` runs the program on further ones: first
/// where the variants that still fit disagree, and then where they are wrong.
pub fn shared_mistake(
    mut trials: Vec<Trial>,
    run_on: impl Fn(&[Puzzle]) -> anyhow::Result<Vec<Trial>>,
) -> anyhow::Result<Option<Hint>> {
    let failures = |trials: &[Trial]| trials.iter().filter(|trial| trial.has_failed()).count();
    if failures(&trials) < MIN_EVIDENCE {
        return Ok(None);
    }
    let mut fitting = Variant::all();
    fitting.retain(|&variant| fits(variant, &trials));

    let mut candidates = small_puzzles(trials[0].puzzle.problem(), 20);
    // It takes two kinds of variant to disagree, and one to be wrong.
    for (is_useful, kinds_needed) in
        [(disagree as fn(&[Variant], &Puzzle) -> bool, 2), (are_wrong, 1)]
    {
        let kinds = one_of_each_kind(&fitting);
        if kinds.len() >= kinds_needed {
            let useful =
                candidates.by_ref().take(MAX_CANDIDATES).filter(|puzzle| is_useful(&kinds, puzzle));
            let answers = run_on(&useful.take(MAX_PROBES).collect::<Vec<Puzzle>>())?;
            fitting.retain(|&variant| fits(variant, &answers));
            trials.extend(answers);
        }
    }

    Ok(conclusion(&fitting, &trials, failures(&trials)))
}

/// Where mistakes could not be told apart, the hint names them all.
fn conclusion(fitting: &[Variant], trials: &[Trial], maps: usize) -> Option<Hint> {
    let hint = |algorithms: &[Algorithm], sentence| Hint {
        sentence,
        algorithms: algorithms.to_vec(),
        matches_variants: true,
    };
    if fitting.iter().any(|variant| variant.method == Method::ShortRays) {
        return Some(hint(&[Algorithm::VisitOnPush], tr!("check.hint.no_crossing", maps = maps)));
    }
    let all_make_one_of = |mistakes: &[Algorithm]| {
        let makes_one = |variant: &Variant| {
            mistakes.iter().any(|&mistake| variant.method.has_mistake_of(mistake))
        };
        !fitting.is_empty() && fitting.iter().all(makes_one)
    };
    let mut shared = BY_PRECEDENCE.into_iter().filter(|&mistake| all_make_one_of(&[mistake]));
    let exact = shared.clone().find(|&mistake| matches_exactly(mistake, trials));
    let Some(algorithm) = exact.or(shared.next()) else {
        let sentence = tr!("check.hint.either", maps = maps);
        return all_make_one_of(&LOOK_ALIKES).then(|| hint(&LOOK_ALIKES, sentence));
    };
    let key = if exact.is_some() { "check.hint.like" } else { "check.hint.akin" };
    let cause = tr!(&format!("check.cause.{algorithm}"));
    Some(hint(&[algorithm], tr!(key, algo = algorithm, maps = maps, cause = cause)))
}

fn fits(variant: Variant, trials: &[Trial]) -> bool {
    trials.iter().all(|trial| variant.answer(&trial.puzzle) == trial.answer())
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

fn disagree(variants: &[Variant], puzzle: &Puzzle) -> bool {
    let first = variants[0].answer(puzzle);
    variants[1..].iter().any(|&variant| variant.answer(puzzle) != first)
}

fn are_wrong(variants: &[Variant], puzzle: &Puzzle) -> bool {
    let fewest = puzzle.solve().map(i64::from);
    variants.iter().all(|&variant| variant.answer(puzzle) != fewest)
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
    use crate::learner::check::hint::frontier::Frontier;
    use crate::learner::check::hint::variant::{Finish, Visited};
    use crate::learner::check::suite::Suite;

    fn mirrors_by(algorithm: Algorithm, map: &Map) -> Option<usize> {
        Some(algorithm.solve(map).ok()??.mirrors())
    }

    fn run(program: impl Fn(&Map) -> Option<usize>, puzzles: &[Puzzle]) -> Vec<Trial> {
        let answer = |puzzle: &Puzzle| Some(program(&puzzle.beam_map()?)? as u32);
        puzzles.iter().map(|puzzle| Trial::answered(puzzle, answer(puzzle))).collect()
    }

    fn hint_for(program: impl Fn(&Map) -> Option<usize>) -> String {
        static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::new(Problem::default(), 79, 1));
        let hint =
            shared_mistake(run(&program, SUITE.survey()), |puzzles| Ok(run(&program, puzzles)));
        hint.unwrap().map(|hint| hint.sentence).unwrap_or_default()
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
            assert!(hint.contains(&format!("answers like `{mistake}`")), "{hint}");
        }
    }

    #[test]
    fn a_mistake_is_recognised_in_another_order_of_headings() {
        // From a single start, a plain queue is a plain BFS.
        for (mistake, named) in [(CellStrict, CellStrict), (Fifo, Bfs)] {
            let hint = hint_for(|map| rewritten(mistake, map));
            assert!(hint.contains(&format!("a variant of `{named}`")), "{hint}");
        }
    }

    #[test]
    fn visiting_on_push_is_not_singled_out_from_the_mistakes_that_answer_alike() {
        let hints = [
            hint_for(|map| mirrors_by(VisitOnPush, map)),
            hint_for(|map| rewritten(VisitOnPush, map)),
        ];
        assert!(hints.iter().all(|hint| hint.starts_with("Three mistakes")), "{hints:?}");
    }

    #[test]
    fn one_cost_per_cell_on_our_heap_is_not_singled_out_from_visiting_on_push() {
        let hint = hint_for(|map| mirrors_by(CellStrict, map));
        assert!(hint.starts_with("Two mistakes"), "{hint:?}");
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
        let hint = hint_for(|map| Some(variant.answer(&map.clone().into())? as usize));
        assert!(hint.contains("a variant of `visit-on-push`"), "{hint:?}");
    }

    #[test]
    fn an_unrelated_mistake_is_not_named() {
        assert_eq!(hint_for(|map| Some(solve(map)?.mirrors().max(2))), "");
    }

    #[test]
    fn a_match_that_ends_with_the_first_maps_is_not_named() {
        let suite = Suite::new(Problem::default(), 79, 1);
        let program = |map: &Map| match suite.small.contains(&map.clone().into()) {
            true => mirrors_by(Algorithm::VisitOnPush, map),
            false => mirrors_by(Algorithm::ZeroOne, map),
        };
        assert_eq!(hint_for(program), "");
    }
}

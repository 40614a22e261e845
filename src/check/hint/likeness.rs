//! Compares a program's answers with those of the built-in mistakes.

use std::slice;

use mirrorbeam::map::Map;
use mirrorbeam::{Algorithm, solve};

use super::variant::{Method, Variant};
use super::{ENOUGH, Hint};
use crate::check::suite;
use crate::check::symmetry::images;
use crate::check::trial::Trial;
use crate::edit::swapped;

pub const MISTAKES: [Algorithm; 4] =
    [Algorithm::CellStrict, Algorithm::VisitOnPush, Algorithm::Fifo, Algorithm::Bfs];
/// Of several mistakes in one search, the first is named.
const BY_PRECEDENCE: [Algorithm; 4] =
    [Algorithm::Fifo, Algorithm::Bfs, Algorithm::CellStrict, Algorithm::VisitOnPush];
const LOOK_ALIKES: [Algorithm; 2] = [Algorithm::CellStrict, Algorithm::VisitOnPush];

const ENDS: usize = 2;
const COPIES: usize = 8 * ENDS;
/// The most maps in a round of questions, and the most that are looked through to find them.
const ASKED: usize = 10;
const SIFTED: usize = 500;

pub fn mirrors_by(algorithm: Algorithm, map: &Map) -> Option<usize> {
    Some(algorithm.solve(map).ok()??.mirrors())
}

/// A program may start from either laser, and to try the headings in another order is to search a
/// turned map. The two that are not turned come first.
fn copies(map: &Map) -> impl Iterator<Item = Map> {
    images(map).flat_map(|image| {
        let other_way = swapped(&image);
        [image, other_way]
    })
}

/// The mistake made by every variant that answers just as the program does, if there is one.
///
/// Different mistakes agree on most small maps. So `ask` runs the program on further ones: first
/// where the variants that still fit disagree, and then where they are wrong.
pub fn likeness(
    trials: &[Trial],
    ask: impl Fn(&[Map]) -> anyhow::Result<Vec<Trial>>,
) -> anyhow::Result<Option<Hint>> {
    let failures = |trials: &[Trial]| trials.iter().filter(|it| it.fault.is_some()).count();
    if failures(trials) < ENOUGH {
        return Ok(None);
    }
    let mut trials = trials.to_vec();
    // Wrong answers rule out the most, so they go first.
    trials.sort_by_key(|trial| trial.fault.is_none());
    let mut fitting = Variant::all();
    fitting.retain(|&variant| fits(variant, &trials));

    let mut probes = suite::probes();
    for (telling, needed) in [(disagree as fn(&[Variant], &Map) -> bool, 2), (are_wrong, 1)] {
        let rivals = one_of_each_kind(&fitting);
        if rivals.len() >= needed {
            let maps = probes.by_ref().take(SIFTED).filter(|map| telling(&rivals, map));
            let answers = ask(&maps.take(ASKED).collect::<Vec<Map>>())?;
            fitting.retain(|&variant| fits(variant, &answers));
            trials.extend(answers);
        }
    }

    Ok(conclusion(&fitting, &trials, failures(&trials)))
}

/// Where mistakes could not be told apart, the hint names them all.
fn conclusion(fitting: &[Variant], trials: &[Trial], maps: usize) -> Option<Hint> {
    if fitting.iter().any(|variant| variant.method == Method::ShortRays) {
        return Some(Hint::NoCrossing { maps });
    }
    let all_make_one_of = |mistakes: &[Algorithm]| {
        let makes_one = |variant: &Variant| mistakes.iter().any(|&it| variant.method.shares(it));
        !fitting.is_empty() && fitting.iter().all(makes_one)
    };
    let mut shared = BY_PRECEDENCE.into_iter().filter(|&mistake| all_make_one_of(&[mistake]));
    if let Some(algorithm) = shared.clone().find(|&mistake| is_the_very_same(mistake, trials)) {
        return Some(Hint::Like { algorithm, maps });
    }
    let akin = shared.next().map(|algorithm| Hint::Akin { algorithm, maps });
    akin.or(all_make_one_of(&LOOK_ALIKES).then_some(Hint::Either { maps }))
}

fn fits(variant: Variant, trials: &[Trial]) -> bool {
    trials.iter().all(|trial| variant.answer(&trial.map) == trial.answer())
}

/// Variants are of a kind if they make the same mistakes.
fn one_of_each_kind(variants: &[Variant]) -> Vec<Variant> {
    let kind = |variant: &Variant| MISTAKES.map(|mistake| variant.method.shares(mistake));
    let mut variants = variants.to_vec();
    variants.sort_by_key(kind);
    variants.dedup_by_key(|variant| kind(variant));
    variants
}

fn disagree(variants: &[Variant], map: &Map) -> bool {
    let first = variants[0].answer(map);
    variants[1..].iter().any(|variant| variant.answer(map) != first)
}

fn are_wrong(variants: &[Variant], map: &Map) -> bool {
    let fewest = solve(map).map(|beam| beam.mirrors() as i64);
    variants.iter().all(|variant| variant.answer(map) != fewest)
}

fn is_the_very_same(mistake: Algorithm, trials: &[Trial]) -> bool {
    [Map::clone, swapped].iter().any(|from_an_end| {
        let answer = |map| mirrors_by(mistake, &from_an_end(map)).map(|mirrors| mirrors as i64);
        trials.iter().all(|trial| answer(&trial.map) == trial.answer())
    })
}

/// A built-in algorithm that fails on a map as the program does.
pub struct Twin {
    pub algorithm: Algorithm,
    /// With the source at the end from which it fails.
    pub map: Map,
    /// It tries the headings in another order, and so fails only on a turned or flipped copy.
    pub turned: bool,
}

impl Twin {
    /// Where the hint names a cause, an algorithm that gives the same number by chance is no twin.
    pub fn of(trial: &Trial, hint: Option<&Hint>) -> Option<Self> {
        let (suspects, tried) = match hint {
            Some(Hint::Doubles(_)) => {
                let map = trial.map.clone();
                return Some(Self { algorithm: Algorithm::CellTies, map, turned: false });
            }
            Some(Hint::Like { algorithm, .. } | Hint::Akin { algorithm, .. }) => {
                (slice::from_ref(algorithm), COPIES)
            }
            Some(Hint::Either { .. }) => (&LOOK_ALIKES[..], COPIES),
            Some(Hint::NoCrossing { .. }) => (&[Algorithm::VisitOnPush][..], COPIES),
            Some(_) => return None,
            None => (&MISTAKES[..], ENDS),
        };
        let answer = usize::try_from(trial.answer()?).ok()?;
        copies(&trial.map).take(tried).enumerate().find_map(|(copy, map)| {
            let &algorithm = suspects.iter().find(|&&it| mirrors_by(it, &map) == Some(answer))?;
            Some(Self { algorithm, map, turned: copy >= ENDS })
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};
    use std::process::ExitStatus;
    use std::sync::LazyLock;
    use std::time::Duration;

    use mirrorbeam::Algorithm::{Bfs, CellStrict, Fifo, VisitOnPush};
    use mirrorbeam::map::Heading::{Down, Left, Right, Up};

    use super::*;
    use crate::check::hint::frontier::Frontier;
    use crate::check::hint::variant::{Finish, Memory};
    use crate::check::run::{Ending, Run};
    use crate::check::suite::Suite;

    fn run(program: impl Fn(&Map) -> Option<usize>, maps: &[Map]) -> Vec<Trial> {
        let trial = |map: &Map| {
            let (ending, stdout) =
                (Ending::Exited(ExitStatus::default()), program(map).unwrap().to_string());
            let run = Run { ending, stdout, stderr: String::new(), processor_time: Duration::ZERO };
            Trial::new(map.clone(), solve(map).unwrap(), run)
        };
        maps.iter().map(trial).collect()
    }

    fn hint_for(program: impl Fn(&Map) -> Option<usize>) -> Option<Hint> {
        static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::new(79, 1));
        likeness(&run(&program, SUITE.survey()), |maps| Ok(run(&program, maps))).unwrap()
    }

    /// The mistake as a learner might write it: on a deque, with the headings in another order.
    fn cousin(mistake: Algorithm, map: &Map) -> Option<usize> {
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
                if best.get(&key).is_none_or(|&it| price < it && mistake != Algorithm::VisitOnPush)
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
            let hint = hint_for(|map| mirrors_by(mistake, &copies(map).nth(end)?));
            let named = matches!(hint, Some(Hint::Like { algorithm, .. }) if algorithm == mistake);
            assert!(named, "{mistake}: {hint:?}");
        }
    }

    #[test]
    fn a_mistake_is_recognised_in_another_order_of_headings() {
        // From a single start, a plain queue is a plain BFS.
        for (mistake, named) in [(CellStrict, CellStrict), (Fifo, Bfs)] {
            let hint = hint_for(|map| cousin(mistake, map));
            let akin = matches!(hint, Some(Hint::Akin { algorithm, .. }) if algorithm == named);
            assert!(akin, "{mistake}: {hint:?}");
        }
    }

    #[test]
    fn visiting_on_push_is_not_singled_out_from_the_mistakes_that_answer_alike() {
        let hints = [
            hint_for(|map| mirrors_by(VisitOnPush, map)),
            hint_for(|map| cousin(VisitOnPush, map)),
        ];
        assert!(hints.iter().all(|it| matches!(it, Some(Hint::NoCrossing { .. }))), "{hints:?}");
    }

    #[test]
    fn one_cost_per_cell_on_our_heap_is_not_singled_out_from_visiting_on_push() {
        let hint = hint_for(|map| mirrors_by(CellStrict, map));
        assert!(matches!(hint, Some(Hint::Either { .. })), "{hint:?}");
    }

    #[test]
    fn visiting_on_push_is_named_where_four_starts_give_it_away() {
        let method = Method::Steps {
            frontier: Frontier::JavaHeap,
            memory: Memory::PushedStates { u_turns: true },
            finish: Finish::AtTarget,
            four_starts: true,
        };
        let variant = Variant { method, order: [Right, Down, Left, Up], from_second_laser: false };
        let hint = hint_for(|map| Some(variant.answer(map)? as usize));
        assert!(matches!(hint, Some(Hint::Akin { algorithm: VisitOnPush, .. })), "{hint:?}");
    }

    #[test]
    fn an_unrelated_mistake_is_not_named() {
        assert_eq!(hint_for(|map| Some(solve(map)?.mirrors().max(2))), None);
    }

    #[test]
    fn a_likeness_that_ends_with_the_first_maps_is_not_named() {
        let suite = Suite::new(79, 1);
        let program = |map: &Map| match suite.maps.contains(map) {
            true => mirrors_by(Algorithm::VisitOnPush, map),
            false => mirrors_by(Algorithm::ZeroOne, map),
        };
        assert_eq!(hint_for(program), None);
    }
}

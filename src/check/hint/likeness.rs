//! Compares a program's answers with those of the built-in mistakes.

use std::slice;

use mirrorbeam::Algorithm;
use mirrorbeam::map::Map;

use super::{ENOUGH, Hint};
use crate::check::symmetry::images;
use crate::check::trial::Trial;
use crate::edit::swapped;

pub const MISTAKES: [Algorithm; 4] =
    [Algorithm::CellStrict, Algorithm::VisitOnPush, Algorithm::Fifo, Algorithm::Bfs];

const ENDS: usize = 2;
const VARIANTS: usize = 8 * ENDS;

pub fn mirrors_by(algorithm: Algorithm, map: &Map) -> Option<usize> {
    Some(algorithm.solve(map).ok()??.mirrors())
}

/// A program may start from either laser, and to try the headings in another order is to search a
/// turned map. The two that are not turned come first.
fn variants(map: &Map) -> impl Iterator<Item = Map> {
    images(map).flat_map(|image| {
        let other_way = swapped(&image);
        [image, other_way]
    })
}

fn answers(mistake: Algorithm, map: &Map) -> Vec<Option<i64>> {
    variants(map).map(|map| mirrors_by(mistake, &map).map(|mirrors| mirrors as i64)).collect()
}

/// The mistake that the program's answers point to, if they point to just one.
pub fn likeness(trials: &[Trial]) -> Option<Hint> {
    let maps = trials.iter().filter(|trial| trial.fault.is_some()).count();
    if maps < ENOUGH {
        return None;
    }
    let (mut exact, mut loose) = (Vec::new(), Vec::new());
    for mistake in MISTAKES {
        let table: Vec<_> =
            trials.iter().map(|it| (it.answer(), answers(mistake, &it.map))).collect();
        if (0..VARIANTS).any(|variant| table.iter().all(|(got, given)| *got == given[variant])) {
            exact.push(mistake);
        }
        if table.iter().all(|(got, given)| given.contains(got)) {
            loose.push(mistake);
        }
    }
    match (&exact[..], &loose[..]) {
        (&[algorithm], _) => Some(Hint::Like { algorithm, maps }),
        (_, &[algorithm]) => Some(Hint::Akin { algorithm, maps }),
        _ => None,
    }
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
                (slice::from_ref(algorithm), VARIANTS)
            }
            Some(_) => return None,
            None => (&MISTAKES[..], ENDS),
        };
        let answer = usize::try_from(trial.answer()?).ok()?;
        variants(&trial.map).take(tried).enumerate().find_map(|(variant, map)| {
            let &algorithm = suspects.iter().find(|&&it| mirrors_by(it, &map) == Some(answer))?;
            Some(Self { algorithm, map, turned: variant >= ENDS })
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};
    use std::process::ExitStatus;
    use std::time::Duration;

    use mirrorbeam::map::Heading::{Down, Left, Right, Up};
    use mirrorbeam::solve;

    use super::*;
    use crate::check::run::{Ending, Run};
    use crate::check::suite::Suite;

    fn survey(program: impl Fn(&Map) -> Option<usize>) -> Vec<Trial> {
        let trial = |map: &Map| {
            let (ending, stdout) =
                (Ending::Exited(ExitStatus::default()), program(map).unwrap().to_string());
            let run = Run { ending, stdout, stderr: String::new(), processor_time: Duration::ZERO };
            Trial::new(map.clone(), solve(map).unwrap(), run)
        };
        Suite::new(79, 1).survey().iter().map(trial).collect()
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
    fn each_mistake_is_recognised_from_either_end() {
        for (mistake, end) in MISTAKES.into_iter().zip([0, 1, 0, 1]) {
            let trials = survey(|map| mirrors_by(mistake, &variants(map).nth(end)?));
            let maps = trials.iter().filter(|trial| trial.fault.is_some()).count();
            assert_eq!(likeness(&trials), Some(Hint::Like { algorithm: mistake, maps }));
        }
    }

    #[test]
    fn a_mistake_is_recognised_in_another_order_of_headings() {
        use Algorithm::{Bfs, CellStrict, Fifo, VisitOnPush};
        // From a single start, a plain queue is a plain BFS.
        for (mistake, named) in [(CellStrict, CellStrict), (VisitOnPush, VisitOnPush), (Fifo, Bfs)]
        {
            let trials = survey(|map| cousin(mistake, map));
            let hint = likeness(&trials);
            for trial in trials.iter().filter(|trial| trial.fault.is_some()) {
                assert_eq!(Twin::of(trial, hint.as_ref()).unwrap().algorithm, named);
            }
            assert!(matches!(hint, Some(Hint::Akin { algorithm, .. }) if algorithm == named));
        }
    }

    #[test]
    fn an_unrelated_mistake_is_not_named() {
        assert_eq!(likeness(&survey(|map| Some(solve(map)?.mirrors().max(2)))), None);
    }
}

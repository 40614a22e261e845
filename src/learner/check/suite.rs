//! The inputs that a program is given, in order. The judge could send any of them.

use std::collections::HashSet;

use mirrorbeam::problem::{Problem, Puzzle};

use super::make::Maker;
use super::model::{Order, orders};
use super::random::Dice;
use super::symmetry::symmetries;
use super::table::{self, Ladder, RandomInputs, Row};

/// A failing program is run on this many of the first inputs, as evidence for a hint.
const SURVEYED: usize = 61;
/// How many random inputs are looked through for one that trips a suspect.
const TRIES: usize = 40;

pub struct Suite {
    pub make: Maker,
    /// The fixed inputs, random ones, the top of each ladder, and more random ones.
    pub small: Vec<Puzzle>,
    /// These take a while to make, so they wait until the small ones have passed.
    large: &'static [fn(Maker) -> Puzzle],
}

impl Suite {
    /// Random inputs make up the `count`. If it is too low, the last inputs are left out.
    pub fn new(problem: Problem, count: usize, seed: u64) -> Self {
        let (row, make) = (table::row(problem), Maker { problem, seed });
        let mut seen = HashSet::new();
        let mut is_new = |puzzle: &Puzzle| seen.insert(puzzle.clone());
        let edges = row.edges.iter().map(|drawing| make.drawn(drawing));
        let traps = row.traps.iter().flat_map(|drawing| symmetries(&make.drawn(drawing)));
        let mut small: Vec<Puzzle> = edges.chain(traps).filter(&mut is_new).collect();

        let room = count.saturating_sub(row.ladders.len() + row.large.len()).max(SURVEYED);
        let random = row.own_random.unwrap_or(random_inputs)(make);
        small.extend(random.filter(is_new).take(room.saturating_sub(small.len())));
        small.splice(SURVEYED..SURVEYED, row.ladders.iter().map(|ladder| ladder.top(make)));
        small.truncate(count);
        let large = &row.large[..row.large.len().min(count - small.len())];
        Self { make, small, large }
    }

    pub fn count(&self) -> usize {
        self.small.len() + self.large.len()
    }

    pub fn large(&self) -> Vec<Puzzle> {
        self.large.iter().map(|large| large(self.make)).collect()
    }

    pub fn survey(&self) -> &[Puzzle] {
        &self.small[..SURVEYED.min(self.small.len())]
    }

    /// The ladder whose top this is.
    pub fn ladder_to(&self, top: &Puzzle) -> Option<&'static Ladder> {
        table::row(self.make.problem).ladders.iter().find(|ladder| ladder.top(self.make) == *top)
    }
}

fn random_inputs(Maker { problem, seed }: Maker) -> RandomInputs {
    let (mut dice, orders) = (Dice::new(seed), orders().collect::<Vec<Order>>());
    Box::new((0..).map(move |number: usize| {
        // A short line has few inputs, so its positions grow as those are used up.
        let longest = if problem.board().is_line() { 10 + number / 100 } else { 10 };
        let order = dice.pick(&orders);
        random(problem, table::row(problem), &mut dice, (number, order), longest)
    }))
}

/// Most random inputs are too easy, so two in three are chosen because a known mistake fails on
/// them, as similar mistakes may. One in three is square, for programs that swap the sides.
fn random(
    problem: Problem,
    row: &Row,
    dice: &mut Dice,
    (number, order): (usize, Order),
    longest: usize,
) -> Puzzle {
    let mut tries = if number.is_multiple_of(3) { 0 } else { TRIES };
    loop {
        let [width, height] = [(); 2].map(|()| dice.within(3..longest.min(300) + 1));
        let size = (width, if number % 3 == 1 { width } else { height });
        let percent = dice.within(row.walls.clone());
        let Some(puzzle) = dice.puzzle(problem, size, percent) else { continue };
        if tries == 0 || row.trips(number / 3 % row.suspects(), &puzzle, order) {
            return puzzle;
        }
        tries -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::bundled;
    use crate::learner::check::make::{positions, sides};

    #[test]
    fn the_judge_could_send_every_input_and_the_largest_are_among_them() {
        for &problem in Problem::ALL {
            let (suite, most) = (Suite::new(problem, 120, 1), *problem.judge().sizes.end());
            let rungs = table::row(problem).ladders.iter().flat_map(|ladder| {
                ladder
                    .sizes
                    .clone()
                    .step_by(ladder.step)
                    .map(|size| (ladder.rung)(suite.make, size))
            });
            let large = suite.large();
            for puzzle in suite.small.iter().chain(&large).cloned().chain(rungs) {
                assert!(puzzle.is_legal(), "{problem}: {puzzle}");
                assert!(problem.read(puzzle.to_string().as_bytes()) == Ok(puzzle), "{problem}");
            }
            let size = |puzzle: &Puzzle| positions(puzzle).unwrap_or(sides(puzzle));
            assert!(large.iter().any(|puzzle| size(puzzle) == (most, most)), "{problem}");
        }
    }

    #[test]
    fn every_suspect_is_tripped_by_the_first_inputs() {
        for &problem in Problem::ALL {
            let (row, suite) = (table::row(problem), Suite::new(problem, SURVEYED, 1));
            for suspect in 0..row.suspects() {
                let trips = |puzzle| row.trips(suspect, puzzle, [0, 1, 2, 3]);
                assert!(suite.small.iter().any(trips), "{problem} {suspect}");
            }
        }
    }

    #[test]
    fn lasers_start_with_the_sample_and_end_with_hundreds_of_mirrors() {
        let suite = Suite::new(Problem::LASER, 79, 1);
        assert_eq!(suite.small[0].to_string(), bundled::sample().text);
        assert!(suite.small[SURVEYED..].iter().map(sides).eq([(97, 7), (7, 97)]));
        assert!(suite.large()[14..].iter().all(|puzzle| puzzle.solve() > Some(300)));
    }

    #[test]
    fn each_problem_is_sent_about_its_longest_answer() {
        for &problem in Problem::ALL {
            let most = *problem.judge().sizes.end() as u32;
            let wanted = match problem.name() {
                "line" | "warp" => most,
                // Every cell between the corners is a wall.
                "dig" => 2 * most - 3,
                // A shortest route never touches itself, so it covers about 2/3 of the cells at most.
                _ => most * most / 100 * 64,
            };
            let longest =
                Suite::new(problem, 120, 1).large().iter().filter_map(Puzzle::solve).max();
            assert!(longest >= Some(wanted), "{problem}: {longest:?}");
        }
    }

    /// The figures are those of the first release.
    #[test]
    fn a_seed_keeps_its_laser_maps() {
        let suite = Suite::new(Problem::LASER, 179, 7);
        let last = "*.*.*.... ....*.*.. ..*....*C ......... ..*...... \
                    ..***.**. *.***.... .**..*.C. *.....*.. .........";
        assert!(suite.small.last() == Some(&suite.make.drawn(last)));
        let mut large = suite.large();
        // The stairs take no seed, and are newer than the figures.
        large.remove(14);
        let walls = |puzzle: Puzzle| puzzle.to_string().matches('*').count();
        assert_eq!(large.into_iter().chain(suite.small).map(walls).sum::<usize>(), 22883);
    }

    #[test]
    fn a_count_and_a_seed_decide_the_inputs() {
        let small = |seed| Suite::new(Problem::LASER, 100, seed).small;
        for count in [1, 60, 62, 70, 100] {
            assert_eq!(Suite::new(Problem::LASER, count, 7).count(), count);
        }
        assert_eq!(small(7), small(7));
        assert_ne!(small(7), small(8));
    }
}

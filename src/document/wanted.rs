//! What the user asks for beside a text: other ends, moves or walls, and one of its cases.

use anyhow::{Context, ensure};
use mirrorbeam::problem::{Moves, Parts, Problem, Puzzle};

use super::ends::WantedEnds;
use super::read_error::describe;

#[derive(Clone, Debug, Default)]
pub struct Wanted {
    pub ends: WantedEnds,
    pub moves: Option<Moves>,
    /// One more character that is a wall.
    pub wall: Option<char>,
    /// From 1.
    pub case: Option<usize>,
}

impl From<WantedEnds> for Wanted {
    fn from(ends: WantedEnds) -> Self {
        Self { ends, ..Self::default() }
    }
}

impl Wanted {
    /// Whether the text is to be taken just as it is.
    pub fn is_nothing(&self) -> bool {
        let Self { ends: WantedEnds { from, to, .. }, moves, wall, case } = self;
        from.is_none() && to.is_none() && moves.is_none() && wall.is_none() && case.is_none()
    }

    /// Refuses whatever the problem has no use for.
    pub(super) fn check_for(&self, problem: Problem) -> anyhow::Result<()> {
        let (from, to) = (self.ends.from.is_some(), self.ends.to.is_some());
        ensure!(!from || problem.ends.source_moves(), tr!("wanted.no_from", problem = problem));
        ensure!(!to || problem.ends.target_moves(), tr!("wanted.no_to", problem = problem));
        check_choice("--moves", self.moves.is_some(), problem)?;
        check_choice("--wall", self.wall.is_some(), problem)
    }

    /// Changes the case that is wanted, or else all of them. Says whether an end had to be chosen.
    pub(super) fn apply(
        &self,
        problem: Problem,
        mut cases: Vec<Parts>,
        chosen: usize,
    ) -> anyhow::Result<(Puzzle, bool)> {
        let count = cases.len();
        let no_such_case = || tr!("wanted.no_such_case", count = count);
        let changed = match self.case {
            Some(number) => cases.get_mut(number - 1..number).with_context(no_such_case)?,
            None => &mut cases,
        };
        let mut picked_ends = false;
        for parts in changed {
            parts.moves = self.moves.unwrap_or(parts.moves);
            picked_ends |= self.ends.place(problem, parts)?;
        }
        let puzzle = Puzzle::of_cases(problem, cases)
            .map_err(|error| anyhow::Error::msg(describe(&error.into())))?;
        let chosen = self.case.map_or(chosen, |number| number - 1);
        Ok((puzzle.choosing(chosen).unwrap_or(puzzle), picked_ends))
    }
}

/// Refuses a flag that only adapts a grid of the user's own.
pub fn check_choice(flag: &str, is_given: bool, problem: Problem) -> anyhow::Result<()> {
    let adaptable = Problem::ALL.iter().copied().filter(|other| other.may_choose_moves);
    let problems = || super::problem_names(&adaptable.collect::<Vec<Problem>>());
    ensure!(
        !is_given || problem.may_choose_moves,
        tr!("wanted.fixed_rules", flag = flag, problem = problem, problems = problems())
    );
    Ok(())
}

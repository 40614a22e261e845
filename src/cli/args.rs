//! Arguments and values that several commands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mirrorbeam::Algorithm;
use mirrorbeam::map::MAX_CASES;
use mirrorbeam::problem::{Moves, Problem, Puzzle};

use super::status::warn;
use crate::document::{Loaded, Origin, Text, Wanted, WantedEnds};
use crate::scene::look::Theme;
use crate::viewer::Launch;

#[derive(clap::Args)]
pub struct MapArgs {
    #[arg(value_name = "MAP", help = tr!("cli.map"))]
    pub map: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = problem(), help = tr!("cli.problem"))]
    pub problem: Option<Problem>,
    #[arg(long, value_name = "PLACE", allow_negative_numbers = true, display_order = 80, help = tr!("cli.from"))]
    from: Option<String>,
    #[arg(long, value_name = "PLACE", allow_negative_numbers = true, display_order = 81, help = tr!("cli.to"))]
    to: Option<String>,
    #[arg(long, value_name = "4|8|knight", value_parser = moves(), display_order = 82, help = tr!("cli.moves"))]
    moves: Option<Moves>,
    #[arg(long, value_name = "CHAR", value_parser = wall, display_order = 83, help = tr!("cli.wall"))]
    wall: Option<char>,
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_CASES), display_order = 84, help = tr!("cli.case"))]
    case: Option<usize>,
}

impl MapArgs {
    pub fn wanted(&self) -> Wanted {
        let ends = WantedEnds { from: self.from.clone(), to: self.to.clone(), may_pick: false };
        Wanted { ends, moves: self.moves, wall: self.wall, case: self.case }
    }

    /// The case of a loaded map that was asked for, or else each of them.
    pub fn cases(&self, puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
        puzzle
            .cases()
            .filter(|case| self.case.is_none_or(|number| number == case.chosen_case() + 1))
    }

    /// The map, for a command that prints and ends.
    pub fn load(&self) -> anyhow::Result<Loaded> {
        self.load_as(self.problem)
    }

    /// The same, for a problem that was chosen in another way.
    pub fn load_as(&self, problem: Option<Problem>) -> anyhow::Result<Loaded> {
        let text = Text::find(self.map.as_deref(), problem)?;
        if self.map.is_none() && matches!(text.origin, Origin::Bundled(_)) {
            warn(&tr!("cli.using_sample", name = text.name.trim_end_matches(".txt")));
        }
        text.load(self.wanted())
    }
}

/// How the viewer looks.
#[derive(clap::Args)]
pub struct LookArgs {
    #[arg(long, help = tr!("cli.view.ascii"))]
    ascii: bool,
    #[arg(long, value_name = "THEME", value_parser = theme(), help = tr!("cli.theme"))]
    theme: Option<Theme>,
}

impl LookArgs {
    pub fn launch(&self, loaded: Loaded) -> Launch {
        Launch { theme: self.theme, ascii: self.ascii, ..Launch::new(loaded) }
    }
}

/// Parses one of a few named values.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or(given)
    })
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    one_of(Algorithm::ALL, Algorithm::name)
}

/// Takes a problem's name, or its number at the judge.
pub fn problem() -> impl TypedValueParser<Value = Problem> {
    let value = |problem: &Problem| {
        let number = problem.judge_number().map(|number| number.to_string());
        PossibleValue::new(problem.name()).aliases(number)
    };
    PossibleValuesParser::new(Problem::ALL.iter().map(value))
        .try_map(|given| Problem::from_name(&given).ok_or(given))
}

/// Refuses an algorithm that makes no sense for a problem.
pub fn suited(algorithm: Option<Algorithm>, problem: Problem) -> anyhow::Result<Option<Algorithm>> {
    let Some(algo) = algorithm.filter(|given| !problem.algorithms().contains(given)) else {
        return Ok(algorithm);
    };
    let names: Vec<&str> = problem.algorithms().iter().map(|listed| listed.name()).collect();
    anyhow::bail!(tr!(
        "cli.error.unsuited",
        algo = algo,
        problem = problem,
        algorithms = names.join(", ")
    ))
}

/// The same, with the simplest that is right for a puzzle if none was given.
pub fn suited_or_usual(algorithm: Option<Algorithm>, puzzle: &Puzzle) -> anyhow::Result<Algorithm> {
    Ok(suited(algorithm, puzzle.problem())?.unwrap_or(puzzle.default_algorithm()))
}

pub fn moves() -> impl TypedValueParser<Value = Moves> {
    one_of(&Moves::ALL, Moves::name)
}

pub fn theme() -> impl TypedValueParser<Value = Theme> {
    one_of(&Theme::ALL, Theme::name)
}

/// Parses a number within a range.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| tr!("cli.error.range", low = range.start(), high = range.end()))
    }
}

/// Parses a number from 0 up.
pub fn whole<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| tr!("cli.error.whole"))
}

/// A character that parts cells cannot be one.
fn wall(text: &str) -> Result<char, String> {
    let is_cell = |symbol: &char| !symbol.is_whitespace() && !",;\"".contains(*symbol);
    text.parse().ok().filter(is_cell).ok_or_else(|| tr!("cli.error.wall"))
}

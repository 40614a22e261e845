//! Arguments and values that several commands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mirrorbeam::Algorithm;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::Problem;

use super::status::warn;
use crate::document::{Loaded, Origin, Text, WantedEnds};
use crate::scene::look::Theme;
use crate::viewer::Launch;

#[derive(clap::Args)]
pub struct MapArgs {
    #[arg(value_name = "MAP", help = tr!("cli.map"))]
    pub map: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = problem(), help = tr!("cli.problem"))]
    pub problem: Option<Problem>,
    #[arg(long, value_name = "ROW,COL", value_parser = cell, display_order = 80, help = tr!("cli.from"))]
    from: Option<Cell>,
    #[arg(long, value_name = "ROW,COL", value_parser = cell, display_order = 81, help = tr!("cli.to"))]
    to: Option<Cell>,
}

impl MapArgs {
    pub fn ends(&self) -> WantedEnds {
        WantedEnds { from: self.from, to: self.to, may_pick: false }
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
        text.load(self.ends())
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
    let value =
        |problem: &Problem| PossibleValue::new(problem.name()).alias(problem.number().to_string());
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

/// The same, with the problem's usual algorithm if none was given.
pub fn suited_or_usual(
    algorithm: Option<Algorithm>,
    problem: Problem,
) -> anyhow::Result<Algorithm> {
    Ok(suited(algorithm, problem)?.unwrap_or(problem.default_algorithm()))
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

fn cell(text: &str) -> Result<Cell, String> {
    let numbers = text.trim_matches(['(', ')']).split_once(',');
    let cell = numbers
        .and_then(|(row, col)| Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    cell.ok_or_else(|| tr!("cli.error.cell"))
}

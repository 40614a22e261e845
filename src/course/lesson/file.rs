//! The shape of a lesson file. A new version may add fields, but never change or remove one, so
//! every version is read alike.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Problem;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::{Spanned, Value};

use super::page::Words;
use crate::course::questions::Topic;
use crate::document::problem_names;
use crate::words::text::harmless_lines;

pub const VERSION: i64 = 2;

/// Read first and alone, so that a newer file is told by its version and not by its new fields.
#[derive(Deserialize)]
pub struct Versioned {
    pub version: Option<Spanned<Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonFile {
    #[serde(rename = "version")]
    _version: i64,
    pub title: Words,
    #[serde(default)]
    pub page: Vec<Spanned<PageFile>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PageFile {
    pub map: Option<Spanned<String>>,
    #[serde(deserialize_with = "problem")]
    pub problem: Option<Problem>,
    #[serde(deserialize_with = "algorithm")]
    pub algo: Option<Algorithm>,
    #[serde(deserialize_with = "algorithm")]
    pub vs: Option<Algorithm>,
    pub step: Option<Spanned<StepFile>>,
    pub mark: Vec<Spanned<Value>>,
    pub map_only: bool,
    pub text: Words,
    pub ask: Option<Spanned<Topic>>,
    pub choices: Option<Vec<Words>>,
    pub answer: Option<Spanned<usize>>,
    pub by_hand: Option<Spanned<bool>>,
    pub bug: Option<Spanned<BugFile>>,
    pub task: Option<Spanned<TaskFile>>,
    pub solution: Option<Spanned<String>>,
    pub why: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BugFile {
    pub line: usize,
    pub code: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskFile {
    #[serde(alias = "mirrors")]
    pub answer: Option<usize>,
    #[serde(default, deserialize_with = "algorithm")]
    pub wrong: Option<Algorithm>,
    pub steps: Option<usize>,
    pub changes: Option<usize>,
}

fn algorithm<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Algorithm>, D::Error> {
    let name = String::deserialize(from)?;
    let names: Vec<&str> = Algorithm::ALL.iter().map(|algorithm| algorithm.name()).collect();
    let unknown = || Error::custom(tr!("lesson.algo", name = name, names = names.join(", ")));
    Algorithm::from_name(&name).map(Some).ok_or_else(unknown)
}

fn problem<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Problem>, D::Error> {
    let (name, names) = (String::deserialize(from)?, problem_names(Problem::ALL));
    let unknown = || Error::custom(tr!("lesson.problem", name = name, names = names));
    Problem::from_name(&name).map(Some).ok_or_else(unknown)
}

/// A number, or `"last"` for `usize::MAX`.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct StepFile(pub usize);

impl TryFrom<Value> for StepFile {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let last = (value.as_str() == Some("last")).then_some(usize::MAX);
        let number = value.as_integer().and_then(|step| usize::try_from(step).ok());
        last.or(number).map(Self).ok_or_else(|| tr!("lesson.step"))
    }
}

/// One text for both languages, or a table of `en` and `ko`, either of which stands in for the other.
impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let is_text =
            |(code, text): (&String, &Value)| matches!(&**code, "en" | "ko") && text.is_str();
        let pick = |first: &str, second: &str| {
            let table = value.as_table().filter(|table| table.iter().all(is_text));
            let text =
                table.and_then(|table| table.get(first).or(table.get(second))).unwrap_or(&value);
            text.as_str().map(|text| harmless_lines(text.trim()))
        };
        let both = pick("en", "ko").zip(pick("ko", "en"));
        let (english, korean) = both.ok_or_else(|| Error::custom(tr!("lesson.words")))?;
        Ok(Self { english, korean })
    }
}

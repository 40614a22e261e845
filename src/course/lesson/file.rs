//! The shape of a lesson file. A new version may add fields, but never change or remove one, so
//! every version is read alike.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Problem;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::page::Words;
use crate::course::questions::Topic;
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageFile {
    pub map: Option<Spanned<String>>,
    pub problem: Option<ProblemName>,
    pub algo: Option<Algo>,
    pub vs: Option<Algo>,
    pub step: Option<Spanned<StepFile>>,
    #[serde(default)]
    pub mark: Vec<Spanned<[usize; 2]>>,
    #[serde(default)]
    pub map_only: bool,
    #[serde(default)]
    pub text: Words,
    pub ask: Option<Spanned<Topic>>,
    pub choices: Option<Vec<Words>>,
    pub answer: Option<Spanned<usize>>,
    pub by_hand: Option<Spanned<bool>>,
    pub bug: Option<Spanned<BugFile>>,
    pub task: Option<Spanned<TaskFile>>,
    pub solution: Option<Spanned<String>>,
    #[serde(default)]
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
    pub wrong: Option<Algo>,
    pub steps: Option<usize>,
    pub changes: Option<usize>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Algo(pub Algorithm);

impl TryFrom<String> for Algo {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let names: Vec<&str> = Algorithm::ALL.iter().map(|algorithm| algorithm.name()).collect();
        Algorithm::from_name(&name)
            .map(Self)
            .ok_or_else(|| tr!("lesson.algo", name = name, names = names.join(", ")))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct ProblemName(pub Problem);

impl TryFrom<String> for ProblemName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let names: Vec<&str> = Problem::ALL.iter().map(|problem| problem.name()).collect();
        Problem::from_name(&name)
            .map(Self)
            .ok_or_else(|| tr!("lesson.problem", name = name, names = names.join(", ")))
    }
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
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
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
        let (english, korean) =
            both.ok_or_else(|| serde::de::Error::custom(tr!("lesson.words")))?;
        Ok(Self { english, korean })
    }
}

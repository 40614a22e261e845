//! Reads a lesson file, and proves that every page of it can be shown.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use anyhow::{anyhow, bail};
use mirrorbeam::map;
use mirrorbeam::problem::{Problem, Puzzle};
use toml::{Spanned, Value};

use super::file::{BugFile, LessonFile, PageFile, TaskFile, VERSION, Versioned};
use super::page::{Activity, Bug, Lesson, Page};
use super::task::{MAX_SIDE, Task};
use super::wall_start;
use super::{figures, marks};
use crate::course::by_hand::can_run_by_hand;
use crate::course::questions::Ask;
use crate::document::{bundled, read_error};
use crate::scene::pseudocode;
use crate::timeline::Recording;
use crate::words::text::harmless_lines;

pub const MAX_BYTES: usize = 256 << 10;
const MAX_PAGES: usize = 100;
/// Every search is run when the lesson is read, and a hundred that are cut off would take a minute.
const MAX_STEPS: usize = 3_500_000;
/// Choices are picked with the keys 1 to 9.
const CHOICES: RangeInclusive<usize> = 2..=9;
/// A quoted value can be as long as the file.
const LONGEST_CAUSE: usize = 400;

/// The TOML reader speaks English, and to programmers. These words of its get a teacher's advice.
const TOML_FAULTS: [(&str, &str); 8] = [
    ("unknown field", "lesson.toml.unknown"),
    ("unknown variant", "lesson.toml.unknown"),
    ("missing field", "lesson.toml.missing"),
    ("escape", "lesson.toml.escape"),
    ("duplicate key", "lesson.toml.twice"),
    ("recursion limit", "lesson.toml.deep"),
    ("recursion depth", "lesson.toml.deep"),
    ("invalid type", "lesson.toml.kind"),
];

/// A cause, and the bytes of the file that it blames.
struct Fault(Range<usize>, String);

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        let message = error.message();
        let advice = TOML_FAULTS.iter().find(|(words, _)| message.contains(words));
        let cause = advice
            .map_or_else(|| message.to_owned(), |(_, key)| format!("{} ({message})", tr!(key)));
        Self(error.span().unwrap_or_default(), cause)
    }
}

pub fn read(bytes: &[u8]) -> anyhow::Result<Lesson> {
    if bytes.len() > MAX_BYTES {
        bail!(tr!("lesson.too_long", kibibytes = MAX_BYTES >> 10));
    }
    let at_line = |byte: usize, cause: &str| {
        let line = bytes.iter().take(byte).filter(|&&byte| byte == b'\n').count() + 1;
        let cause: String = cause.chars().take(LONGEST_CAUSE).collect();
        anyhow!("{}: {}", tr!("read.line", line = line), harmless_lines(&cause))
    };
    let text = str::from_utf8(bytes)
        .map_err(|error| at_line(error.valid_up_to(), &tr!("lesson.not_utf8")))?;
    lesson(text).map_err(|Fault(span, cause)| at_line(span.start, &cause))
}

/// A lesson's title, without the work of checking its pages.
pub fn title_in(text: &str) -> Option<String> {
    Some(toml::from_str::<LessonFile>(text).ok()?.title.get().to_owned())
}

fn lesson(text: &str) -> Result<Lesson, Fault> {
    let version = toml::from_str::<Versioned>(text)?.version;
    let version = version.ok_or_else(|| Fault(0..0, tr!("lesson.no_version", known = VERSION)))?;
    if !version.get_ref().as_integer().is_some_and(|number| (1..=VERSION).contains(&number)) {
        let cause = tr!("lesson.version", version = &text[version.span()], known = VERSION);
        return Err(Fault(version.span(), cause));
    }
    let file: LessonFile = toml::from_str(text)?;
    if file.page.is_empty() || file.page.len() > MAX_PAGES {
        return Err(Fault(0..0, tr!("lesson.pages", most = MAX_PAGES)));
    }
    let mut pages: Vec<Page> = Vec::new();
    let mut sides: Vec<Recording> = Vec::new();
    let mut steps = 0;
    for spanned in &file.page {
        let mut page = page(spanned, pages.last())?;
        // Pages in a row mostly show the same searches.
        let are_same = sides.iter().filter_map(Recording::algorithm).eq(page.algorithms());
        if !are_same || *sides[0].puzzle() != *page.puzzle {
            sides = page.algorithms().map(|one| Recording::new(page.puzzle.clone(), one)).collect();
            steps += sides.iter().map(Recording::steps).sum::<usize>();
        }
        if let Activity::Edit { task, solution, .. } = &page.activity {
            steps += solution
                .iter()
                .chain([&*page.puzzle])
                .map(|puzzle| task.work(puzzle))
                .sum::<usize>();
        }
        if steps > MAX_STEPS {
            return Err(Fault(spanned.span(), tr!("lesson.too_slow", most = MAX_STEPS)));
        }
        check(spanned, &page, &sides)?;
        // Only a search that a start on a wall has changed can have lost its question.
        if matches!(page.activity, Activity::Predict(_)) && page.question(&sides).is_none() {
            page.activity = Activity::Read;
        }
        pages.push(page);
    }
    Ok(Lesson { title: file.title, pages, file: text.into() })
}

/// The problem, the map and the algorithm carry over from the page before.
fn page(spanned: &Spanned<PageFile>, before: Option<&Page>) -> Result<Page, Fault> {
    let file = spanned.get_ref();
    let earlier = before.map(|page| page.puzzle.problem());
    let puzzle = match (&file.map, before) {
        (Some(text), _) => Arc::new(read_puzzle(text, file.problem, earlier.unwrap_or_default())?),
        (None, Some(before)) if file.problem.or(earlier) == earlier => before.puzzle.clone(),
        (None, _) => return Err(Fault(spanned.span(), tr!("lesson.no_map"))),
    };
    let marked = |mark: &Spanned<Value>| {
        marks::cell(&puzzle, mark.get_ref()).map_err(|cause| Fault(mark.span(), cause))
    };
    let marks = file.mark.iter().map(marked).collect::<Result<_, _>>()?;
    let problem = puzzle.problem();
    // A graph with weights must not inherit the BFS of one that had none.
    let usual = puzzle.default_algorithm();
    let is_alike =
        |page: &&Page| earlier == Some(problem) && page.puzzle.default_algorithm() == usual;
    let carried = before.filter(is_alike).map(|page| page.algorithm);
    let mut page = Page {
        puzzle,
        algorithm: file.algo.or(carried).unwrap_or(usual),
        versus: file.vs,
        step: file.step.as_ref().map_or(0, |step| step.get_ref().0),
        marks,
        is_map_only: file.map_only,
        text: file.text.clone(),
        activity: Activity::Read,
    };
    if let Some(algo) = page.algorithms().find(|algo| !problem.algorithms().contains(algo)) {
        return Err(Fault(spanned.span(), tr!("lesson.unsuited", algo = algo, problem = problem)));
    }
    page.activity = activity(spanned, &page)?;
    let needs_search = !matches!(page.activity, Activity::Read | Activity::Choose { .. });
    if page.is_map_only && (needs_search || page.versus.is_some()) {
        return Err(Fault(spanned.span(), tr!("lesson.map_only")));
    }
    Ok(page)
}

/// A page has at most one activity.
fn activity(spanned: &Spanned<PageFile>, page: &Page) -> Result<Activity, Fault> {
    let PageFile { ask, choices, answer, task, solution, bug, by_hand, why, .. } =
        spanned.get_ref();
    let (problem, why) = (page.puzzle.problem(), why.clone());
    let by_hand = by_hand.as_ref().filter(|wanted| *wanted.get_ref());
    match (by_hand, bug, ask, (choices, answer), (task, solution)) {
        (None, None, None, (None, None), (None, None)) => Ok(Activity::Read),
        (Some(given), None, None, (None, _), (None, _)) => {
            if !can_run_by_hand(&page.puzzle, page.algorithm) || page.versus.is_some() {
                return Err(Fault(given.span(), tr!("lesson.by_hand")));
            }
            Ok(Activity::ByHand)
        }
        (None, Some(given), None, (None, _), (None, _)) => {
            let BugFile { line, code } = given.get_ref();
            let count = pseudocode(&*page.puzzle, page.puzzle.default_algorithm(), None).len();
            if !(1..=count).contains(line) || page.versus.is_some() {
                return Err(Fault(given.span(), tr!("lesson.bug", count = count)));
            }
            Ok(Activity::FindBug { bug: Bug { line: line - 1, code: code.clone() }, why })
        }
        (None, None, Some(topic), (None, None), (None, None)) => Ok(Activity::Predict(Ask {
            step: page.step.saturating_add(1),
            topic: *topic.get_ref(),
        })),
        (None, None, None, (Some(choices), Some(answer)), (None, None)) => {
            let right = answer.get_ref().wrapping_sub(1);
            if !CHOICES.contains(&choices.len()) || right >= choices.len() {
                return Err(Fault(answer.span(), tr!("lesson.answer")));
            }
            Ok(Activity::Choose { choices: choices.clone(), right, why })
        }
        (None, None, None, (None, None), (Some(given), solution)) => {
            let &TaskFile { answer, wrong, steps, changes } = given.get_ref();
            let task = Task { answer, wrong, steps: steps.map(|n| (page.algorithm, n)), changes };
            if answer.is_some() && page.puzzle.asks().is_list() {
                return Err(Fault(given.span(), tr!("lesson.task_of_list")));
            }
            if wall_start::is_surely_done(task, &page.puzzle) {
                return Err(Fault(given.span(), tr!("lesson.task_done")));
            }
            let solved = |text: &Spanned<String>| {
                let solution = read_puzzle(text, None, problem)?;
                match wall_start::sure_shortfall(task, &page.puzzle, &solution) {
                    Some(why) => Err(Fault(text.span(), tr!("lesson.bad_solution", why = why))),
                    None => Ok(solution),
                }
            };
            Ok(Activity::Edit { task, solution: solution.as_ref().map(solved).transpose()?, why })
        }
        _ => Err(Fault(spanned.span(), tr!("lesson.activity"))),
    }
}

/// A bundled map's name, or a map's text. A problem that is named overrules a bundled map's own, and
/// that overrules the one so far.
fn read_puzzle(
    given: &Spanned<String>,
    named: Option<Problem>,
    prior: Problem,
) -> Result<Puzzle, Fault> {
    let bundled = bundled::find(given.get_ref());
    let problem = named.or(bundled.map(|bundled| bundled.problem())).unwrap_or(prior);
    let text = bundled.map_or(given.get_ref().as_str(), |bundled| bundled.text);
    let fault = |cause: String| Fault(given.span(), tr!("lesson.bad_map", cause = cause));
    let puzzle = problem.read(text.as_bytes()).map_err(|error| match error.problem() {
        map::Problem::NoMap => Fault(given.span(), tr!("lesson.not_a_map")),
        _ => fault(read_error::describe(&error)),
    })?;
    if puzzle.grid().width().max(puzzle.grid().height()) > MAX_SIDE {
        return Err(fault(tr!("lesson.too_large", side = MAX_SIDE)));
    }
    Ok(puzzle)
}

/// Refuses a page whose step, question or figures are not in the searches that it shows.
fn check(spanned: &Spanned<PageFile>, page: &Page, sides: &[Recording]) -> Result<(), Fault> {
    let file = spanned.get_ref();
    let steps = sides.iter().map(Recording::steps).max().unwrap_or(0);
    // A lesson that was written when a start on a wall was free must still open.
    let is_changed = wall_start::changes_search(&page.puzzle);
    let last_step = if is_changed { wall_start::most_steps(page) } else { steps };
    let is_past_end = page.step > last_step && page.step != usize::MAX;
    if let Some(step) = file.step.as_ref().filter(|_| is_past_end) {
        return Err(Fault(step.span(), tr!("lesson.past_end", steps = steps)));
    }
    // No question follows the last step of any search.
    let may_have_asked = is_changed && page.step < last_step;
    if let Some(topic) =
        file.ask.as_ref().filter(|_| !may_have_asked && page.question(sides).is_none())
    {
        let asks = |&step: &usize| {
            Ask { step: step + 1, topic: *topic.get_ref() }.question(&sides[0]).is_some()
        };
        let fitting: Vec<String> =
            (0..steps.min(1000)).filter(asks).take(8).map(|step| step.to_string()).collect();
        let cause = if fitting.is_empty() {
            tr!("lesson.never_asks")
        } else {
            tr!("lesson.cannot_ask", steps = fitting.join(", "))
        };
        return Err(Fault(topic.span(), cause));
    }
    let all = [&file.text, &file.why].into_iter().chain(file.choices.iter().flatten());
    let mut names =
        all.flat_map(|words| [&*words.english, &*words.korean]).flat_map(figures::names);
    let sides = if file.task.is_some() { &[] } else { sides };
    let has_value = |name: &str| {
        figures::value(name, sides, page.step).is_some()
            || (is_changed && figures::needs_route(name, sides))
    };
    let Some(name) = names.find(|name| !has_value(name)) else { return Ok(()) };
    Err(Fault(spanned.span(), tr!("lesson.figure", name = format!("{{{name}}}"))))
}

//! Questions about a step, with answers read from the recording.

use std::cmp::Reverse;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Counts, Fate, Job, Marks};
use mirrorbeam::{End, FrontierKind, Outcome};
use serde::Deserialize;

use crate::scene::narration::weight_reason;
use crate::scene::words::{self, state};
use crate::timeline::{Conclusion, Moment, RecordedEntry, Recording};

/// Wrong choices for the next pop are looked for this far into each end of the frontier.
const LOOK_AHEAD: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    NextPop,
    End,
    Cost,
    Stale,
    #[serde(alias = "mirrors")]
    Answer,
}

/// A topic, and the step that answers it. It is asked with the step before on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ask {
    pub step: usize,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub prompt: String,
    pub choices: Vec<String>,
    /// The place of the right choice.
    pub right: usize,
    pub why: String,
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
}

impl Ask {
    /// In the current language. There is none if the step has nothing to ask on this topic.
    pub fn question(self, recording: &Recording) -> Option<Question> {
        let (entry, moment) = (recording.popped(self.step)?, recording.at(self.step));
        match self.topic {
            Topic::NextPop => next_pop(moment.before(), entry),
            Topic::End => end(moment, entry),
            Topic::Cost => cost(moment, entry),
            Topic::Stale => stale(moment, entry),
            Topic::Answer => final_answer(recording),
        }
    }
}

/// Offers only wrong choices that the frontier's rule can tell from the right one.
fn next_pop(before: Moment<'_>, next: RecordedEntry) -> Option<Question> {
    let kind = before.recording().searcher().frontier();
    let just_pushed_free = next.pushed_at == before.step()
        && before.popped().is_some_and(|parent| parent.cost == next.cost);
    let fair = |other: &RecordedEntry| match kind {
        FrontierKind::Deque => {
            other.cost > next.cost || (just_pushed_free && other.pushed_at != next.pushed_at)
        }
        FrontierKind::Heap => (other.cost, other.pushed_at) != (next.cost, next.pushed_at),
        _ => other.pushed_at != next.pushed_at,
    };
    let near = before.frontier().take(LOOK_AHEAD).find(fair);
    let far = before.frontier().rev().take(LOOK_AHEAD).find(fair);
    let mut entries: Vec<RecordedEntry> = [Some(next), near, far].into_iter().flatten().collect();
    entries.dedup();
    // Neither the order of the choices nor a habit of theirs may give the answer away.
    entries.sort_by_key(|entry| (entry.cell, entry.heading, entry.state.layer, entry.cost));
    let turn = next.popped_at % entries.len();
    entries.rotate_left(turn);
    let choice = |entry: &RecordedEntry| {
        let state = state(before.recording().puzzle(), entry.state);
        tr!("ask.next.choice", state = state, cost = entry.cost, step = entry.pushed_at)
    };
    let why = match kind {
        FrontierKind::Deque if just_pushed_free => tr!("ask.next.front"),
        FrontierKind::Deque => tr!("ask.next.cheaper"),
        FrontierKind::Heap => tr!("ask.next.heap"),
        FrontierKind::Stack => tr!("ask.next.stack"),
        _ => tr!("ask.next.queue"),
    };
    (entries.len() > 1).then(|| Question {
        prompt: tr!("ask.next.prompt"),
        choices: entries.iter().map(choice).collect(),
        right: entries.iter().position(|&entry| entry == next).unwrap_or(0),
        why,
        cells: entries.iter().map(|entry| entry.cell).collect(),
    })
}

/// One of a step's pushes, put as a question's first sentences.
struct Push {
    lead: String,
    why: String,
    cells: Vec<Cell>,
    price: u32,
    end: End,
}

fn a_push(moment: Moment<'_>, from: RecordedEntry) -> Option<Push> {
    let recording = moment.recording();
    let pushes = moment.moves().into_iter().filter_map(|tried| match tried.fate {
        Fate::Pushed { state, price, end, .. } => Some((state, tried.way, price, end)),
        _ => None,
    });
    // A whole ray is no single move to ask about.
    let counts = recording.algorithm()?.rules().counts;
    let pushes: Vec<_> = pushes.filter(|_| counts != Counts::Rays).collect();
    let (next, way, price, end) = pushes[moment.step().checked_rem(pushes.len())?];
    let why = weight_reason(recording, from, way, price);
    let [popped, pushed] = [from.state, next].map(|named| state(recording.puzzle(), named));
    let lead = tr!("ask.push.lead", popped = popped, cost = from.cost, pushed = pushed);
    Some(Push { lead, why, cells: vec![from.cell, recording.puzzle().cell(next)], price, end })
}

fn end(moment: Moment<'_>, from: RecordedEntry) -> Option<Question> {
    let Push { lead, why, cells, end, .. } = a_push(moment, from)?;
    let rule = if end == End::Front { tr!("ask.end.why_front") } else { tr!("ask.end.why_back") };
    (moment.recording().searcher().frontier() == FrontierKind::Deque).then(|| Question {
        prompt: format!("{lead} {}", tr!("ask.end.prompt")),
        choices: vec![tr!("ask.end.front"), tr!("ask.end.back")],
        right: usize::from(end != End::Front),
        why: format!("{why} {rule}"),
        cells,
    })
}

fn cost(moment: Moment<'_>, from: RecordedEntry) -> Option<Question> {
    let Push { lead, why, cells, price, .. } = a_push(moment, from)?;
    // The right cost must not always stand in the same place.
    let low = price.saturating_sub(moment.step() as u32 % 3).min(from.cost);
    Some(Question {
        prompt: format!("{lead} {}", tr!("ask.cost.prompt")),
        choices: (low..low + 3).map(|cost| tr!("ask.cost.choice", cost = cost)).collect(),
        right: (price - low) as usize,
        why,
        cells,
    })
}

fn stale(moment: Moment<'_>, entry: RecordedEntry) -> Option<Question> {
    let (cost, best) = (entry.cost, moment.before().best(entry.state)?);
    let recording = moment.recording();
    let can_be_stale = recording
        .problem()
        .pseudocode(recording.algorithm()?)
        .any(|line| line.job == Job::SkipStale);
    // The learner is given what was pushed, and must work out the best for themselves.
    let by_cell = recording.algorithm()?.rules().marks == Marks::Nodes;
    let mut rivals: Vec<RecordedEntry> = moment
        .before()
        .entries(entry.cell)
        .filter(|rival| by_cell || rival.state == entry.state)
        .collect();
    // Within one step, a second push is made only if it is cheaper.
    rivals.sort_by_key(|rival| (rival.pushed_at, Reverse(rival.cost)));
    let costs: Vec<String> = rivals.iter().map(|rival| rival.cost.to_string()).collect();
    let is_stale = moment.outcome() == Some(Outcome::Stale);
    can_be_stale.then(|| Question {
        prompt: tr!(
            "ask.stale.prompt",
            state = state(recording.puzzle(), entry.state),
            cost = cost,
            costs = costs.join(", ")
        ),
        choices: vec![tr!("ask.stale.yes"), tr!("ask.stale.no")],
        right: usize::from(!is_stale),
        why: if is_stale {
            tr!("ask.stale.why_yes", cost = cost, best = best)
        } else {
            tr!("ask.stale.why_no")
        },
        cells: vec![entry.cell],
    })
}

fn final_answer(recording: &Recording) -> Option<Question> {
    let (problem, answer) = (recording.problem(), recording.answer());
    // The right number must not always stand in the same place.
    let farthest = recording.popped(recording.steps()).map_or(0, |entry| entry.cost as usize);
    let low = answer.number().unwrap_or(farthest + 2).saturating_sub(recording.steps() % 3);
    let mut numbers: Vec<usize> = (low..low + 3).collect();
    // A search that goes wrong is offered the true answer too.
    numbers.extend(recording.correction().and_then(Conclusion::number));
    numbers.sort_unstable();
    numbers.dedup();
    let no_route = (!problem.board().is_line()).then_some(Conclusion::NoRoute(problem));
    let answers: Vec<Conclusion> = numbers
        .into_iter()
        .map(|number| Conclusion::Found(problem, number))
        .chain(no_route)
        .collect();
    let between_ends =
        recording.route().get(1..recording.route().len().saturating_sub(1)).unwrap_or_default();
    let mut cells: Vec<String> =
        between_ends.iter().take(5).map(|&cell| words::place(recording.puzzle(), cell)).collect();
    cells.extend(between_ends.get(5).map(|_| "…".to_owned()));
    let why = match (recording.correction(), answer) {
        (Some(fewest), _) => tr!("ask.answer.why_wrong", answer = answer, fewest = fewest),
        (None, Conclusion::NoRoute(_)) => say!(problem, "ask.answer.why_none"),
        (None, _) if cells.is_empty() => say!(problem, "ask.answer.why_straight"),
        (None, _) => say!(problem, "ask.answer.why", cells = cells.join(", ")),
    };
    Some(Question {
        prompt: say!(problem, "ask.answer.prompt"),
        right: answers.iter().position(|&choice| choice == answer)?,
        choices: answers.iter().map(Conclusion::to_string).collect(),
        why,
        cells: Vec::new(),
    })
}

//! Questions about a step, with answers read from the recording.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Attempt, Counts, Fate, Job, Marks, Problem, State, Way};
use mirrorbeam::{Algorithm, End, FrontierKind, Outcome};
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
            Topic::End | Topic::Cost => about_a_push(self.topic, moment, entry),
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
    let is_clearly_wrong = |other: &RecordedEntry| match kind {
        FrontierKind::Deque => {
            other.cost > next.cost || (just_pushed_free && other.pushed_at != next.pushed_at)
        }
        FrontierKind::Heap => (other.cost, other.pushed_at) != (next.cost, next.pushed_at),
        _ => other.pushed_at != next.pushed_at,
    };
    let near = before.frontier().take(LOOK_AHEAD).find(is_clearly_wrong);
    let far = before.frontier().rev().take(LOOK_AHEAD).find(is_clearly_wrong);
    let mut entries: Vec<RecordedEntry> = [Some(next), near, far].into_iter().flatten().collect();
    entries.dedup();
    // The right choice must not always stand in the same place.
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

/// A move that the algorithm pushes.
#[derive(Clone, Copy)]
pub struct Push {
    pub way: Way,
    pub state: State,
    pub price: u32,
    pub end: End,
}

impl Push {
    pub fn of(Attempt { way, fate }: Attempt) -> Option<Self> {
        let Fate::Pushed { state, price, end, .. } = fate else { return None };
        Some(Self { way, state, price, end })
    }
}

/// Asks for the cost of one of a step's pushes, or for the end of the deque that it goes to.
fn about_a_push(topic: Topic, moment: Moment<'_>, from: RecordedEntry) -> Option<Question> {
    let (recording, puzzle) = (moment.recording(), moment.recording().puzzle());
    // A whole ray is not a single move to ask about.
    let algorithm = recording.algorithm().filter(|one| one.rules().counts != Counts::Rays)?;
    let pushes: Vec<Push> = moment.moves().into_iter().filter_map(Push::of).collect();
    let push = pushes[moment.step().checked_rem(pushes.len())?];
    let [popped, pushed] = [from.state, push.state].map(|named| state(puzzle, named));
    let lead = tr!("ask.push.lead", popped = popped, cost = from.cost, pushed = pushed);
    let why = weight_reason(recording, from, push.way, push.price);
    let cells = vec![from.cell, puzzle.cell(push.state)];
    if topic == Topic::Cost {
        // The right cost must not always stand in the same place.
        let low = push.price.saturating_sub(moment.step() as u32 % 3).min(from.cost);
        let choices = (low..low + 3).map(|cost| tr!("ask.cost.choice", cost = cost)).collect();
        let prompt = format!("{lead} {}", tr!("ask.cost.prompt"));
        return Some(Question { prompt, choices, right: (push.price - low) as usize, why, cells });
    }
    let is_front = push.end == End::Front;
    let rule = if is_front { tr!("ask.end.why_front") } else { tr!("ask.end.why_back") };
    (algorithm.frontier() == FrontierKind::Deque).then(|| Question {
        prompt: format!("{lead} {}", tr!("ask.end.prompt")),
        choices: vec![tr!("ask.end.front"), tr!("ask.end.back")],
        right: usize::from(!is_front),
        why: format!("{why} {rule}"),
        cells,
    })
}

pub fn skips_stale_entries(problem: Problem, algorithm: Algorithm) -> bool {
    problem.pseudocode(algorithm).any(|line| line.job == Job::SkipStale)
}

fn stale(moment: Moment<'_>, entry: RecordedEntry) -> Option<Question> {
    let (recording, algorithm) = (moment.recording(), moment.recording().algorithm()?);
    let (cost, best) = (entry.cost, moment.before().best(entry.state)?);
    // The learner is given what was pushed, and must work out the best for themselves.
    let mut rivals: Vec<RecordedEntry> = moment.before().entries(entry.cell).collect();
    rivals.retain(|rival| algorithm.rules().marks == Marks::Nodes || rival.state == entry.state);
    // Within one step, a second push is made only if it is cheaper.
    rivals.sort_by_key(|rival| (rival.pushed_at, Reverse(rival.cost)));
    let costs: Vec<String> = rivals.iter().map(|rival| rival.cost.to_string()).collect();
    let (state, costs) = (state(recording.puzzle(), entry.state), costs.join(", "));
    let is_stale = moment.outcome() == Some(Outcome::Stale);
    let why_stale = tr!("ask.stale.why_yes", cost = cost, best = best);
    skips_stale_entries(recording.problem(), algorithm).then(|| Question {
        prompt: tr!("ask.stale.prompt", state = state, cost = cost, costs = costs),
        choices: vec![tr!("ask.stale.yes"), tr!("ask.stale.no")],
        right: usize::from(!is_stale),
        why: if is_stale { why_stale } else { tr!("ask.stale.why_no") },
        cells: vec![entry.cell],
    })
}

fn final_answer(recording: &Recording) -> Option<Question> {
    let (problem, answer) = (recording.problem(), recording.answer());
    // The right number must not always stand in the same place.
    let farthest = recording.popped(recording.steps()).map_or(0, |entry| entry.cost as usize);
    let low = answer.number().unwrap_or(farthest + 2).saturating_sub(recording.steps() % 3);
    let mut numbers: BTreeSet<usize> = (low..low + 3).collect();
    // A search that goes wrong is offered the true answer too.
    numbers.extend(recording.correction().and_then(Conclusion::number));
    let mut answers = Vec::from_iter(numbers.into_iter().map(|n| Conclusion::Found(problem, n)));
    answers.extend((!problem.board.is_line()).then_some(Conclusion::NoRoute(problem)));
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

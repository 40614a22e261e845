//! Questions about a step, with answers read from the recording.

use mirrorbeam::map::Cell;
use mirrorbeam::{Algorithm, End, FrontierKind, Outcome, PushRule};
use serde::Deserialize;

use super::words::{self, state};
use crate::replay::{Answer, Entry, Fate, Moment, Recording};

/// Wrong choices for the next pop are looked for this far into each end of the frontier.
const LOOK_AHEAD: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    NextPop,
    End,
    Cost,
    Stale,
    Mirrors,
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
            Topic::Mirrors => mirrors(recording),
        }
    }
}

/// Offers only wrong choices that the frontier's rule can tell from the right one.
fn next_pop(before: Moment<'_>, next: Entry) -> Option<Question> {
    let kind = before.recording().algorithm().frontier();
    let just_pushed_free = next.pushed_at == before.step()
        && before.popped().is_some_and(|parent| parent.cost == next.cost);
    let fair = |other: &Entry| match kind {
        FrontierKind::Deque => {
            other.cost > next.cost || (just_pushed_free && other.pushed_at != next.pushed_at)
        }
        FrontierKind::Heap => (other.cost, other.pushed_at) != (next.cost, next.pushed_at),
        _ => other.pushed_at != next.pushed_at,
    };
    let near = before.frontier().take(LOOK_AHEAD).find(fair);
    let far = before.frontier().rev().take(LOOK_AHEAD).find(fair);
    let mut entries: Vec<Entry> = [Some(next), near, far].into_iter().flatten().collect();
    entries.dedup();
    // Neither the order of the choices nor a habit of theirs may give the answer away.
    entries.sort_by_key(|entry| (entry.cell, entry.heading, entry.cost));
    let turn = next.popped_at % entries.len();
    entries.rotate_left(turn);
    let choice = |it: &Entry| {
        tr!(
            "ask.next.choice",
            state = state(it.cell, it.heading),
            cost = it.cost,
            step = it.pushed_at
        )
    };
    let why = match kind {
        FrontierKind::Deque if just_pushed_free => tr!("ask.next.front"),
        FrontierKind::Deque => tr!("ask.next.cheaper"),
        FrontierKind::Heap => tr!("ask.next.heap"),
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

fn a_push(moment: Moment<'_>, from: Entry) -> Option<Push> {
    let is_bfs = moment.recording().algorithm() == Algorithm::Bfs;
    let pushes = moment.moves().into_iter().filter_map(|tried| match tried.fate {
        Fate::Pushed { cell, price, end, .. } => Some((cell, tried.way, price, end)),
        _ => None,
    });
    let pushes: Vec<_> = pushes.collect();
    let (cell, way, price, end) = pushes[moment.step().checked_rem(pushes.len())?];
    let why = match from.heading {
        _ if is_bfs => tr!("ask.push.move", price = price),
        None => tr!("ask.push.first"),
        Some(_) if price == from.cost => tr!("ask.push.straight", price = price),
        Some(heading) => {
            tr!("ask.push.turn", from = words::way(heading), to = words::way(way), price = price)
        }
    };
    let (popped, pushed) =
        (state(from.cell, from.heading), state(cell, Some(way).filter(|_| !is_bfs)));
    let lead = tr!("ask.push.lead", popped = popped, cost = from.cost, pushed = pushed);
    Some(Push { lead, why, cells: vec![from.cell, cell], price, end })
}

fn end(moment: Moment<'_>, from: Entry) -> Option<Question> {
    let Push { lead, why, cells, end, .. } = a_push(moment, from)?;
    let rule = if end == End::Front { tr!("ask.end.why_front") } else { tr!("ask.end.why_back") };
    (moment.recording().algorithm().frontier() == FrontierKind::Deque).then(|| Question {
        prompt: format!("{lead} {}", tr!("ask.end.prompt")),
        choices: vec![tr!("ask.end.front"), tr!("ask.end.back")],
        right: usize::from(end != End::Front),
        why: format!("{why} {rule}"),
        cells,
    })
}

fn cost(moment: Moment<'_>, from: Entry) -> Option<Question> {
    let Push { lead, why, cells, price, .. } = a_push(moment, from)?;
    Some(Question {
        prompt: format!("{lead} {}", tr!("ask.cost.prompt")),
        choices: (from.cost..from.cost + 3)
            .map(|cost| tr!("ask.cost.choice", cost = cost))
            .collect(),
        right: (price - from.cost) as usize,
        why,
        cells,
    })
}

fn stale(moment: Moment<'_>, entry: Entry) -> Option<Question> {
    let (cost, best) = (entry.cost, moment.before().best(entry.cell, entry.heading)?);
    let is_stale = moment.outcome() == Some(Outcome::Stale);
    (moment.recording().algorithm().push_rule() != PushRule::FirstReached).then(|| Question {
        prompt: tr!(
            "ask.stale.prompt",
            state = state(entry.cell, entry.heading),
            cost = cost,
            best = best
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

fn mirrors(recording: &Recording) -> Option<Question> {
    let answer = recording.answer();
    // The right number must not always stand in the same place.
    let low = answer.mirrors().unwrap_or(2).saturating_sub(recording.steps() % 3);
    let mut numbers: Vec<usize> = (low..low + 3).collect();
    // A search that goes wrong is offered the true answer too.
    numbers.extend(recording.correction().and_then(Answer::mirrors).filter(|&fewest| fewest < low));
    numbers.sort_unstable();
    let answers: Vec<Answer> =
        numbers.into_iter().map(Answer::Mirrors).chain([Answer::NoBeam]).collect();
    let corners = recording.beam().map_or(&[][..], |beam| &beam.corners()[1..=beam.mirrors()]);
    let mut turns: Vec<String> = corners.iter().take(5).map(Cell::to_string).collect();
    turns.extend(corners.get(5).map(|_| "…".to_owned()));
    let why = match (recording.correction(), answer) {
        (Some(fewest), _) => tr!("ask.mirrors.why_wrong", answer = answer, fewest = fewest),
        (None, Answer::NoBeam) => tr!("ask.mirrors.why_none"),
        (None, Answer::Mirrors(0)) => tr!("ask.mirrors.why_straight"),
        (None, _) => tr!("ask.mirrors.why", cells = turns.join(", ")),
    };
    Some(Question {
        prompt: tr!("ask.mirrors.prompt"),
        right: answers.iter().position(|&choice| choice == answer)?,
        choices: answers.iter().map(Answer::to_string).collect(),
        why,
        cells: Vec::new(),
    })
}

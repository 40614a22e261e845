//! Says which turn a right move leads to, or else what is wrong with that very move.

use mirrorbeam::problem::{Attempt, Fate, Way};
use mirrorbeam::{End, FrontierKind, Outcome};

use super::{Choice, HandSearch, Step, Turn};
use crate::course::questions::Push;
use crate::scene::narration::{weight_reason, why_not};
use crate::scene::words;
use crate::timeline::RecordedEntry;

type Verdict = Result<Turn, String>;

impl HandSearch {
    pub(super) fn judge(&self, choice: Choice) -> Verdict {
        let is_deque = self.algorithm.frontier() == FrontierKind::Deque;
        match (self.turn, choice, self.moment().popped().zip(self.steps.last())) {
            (Turn::Pop, Choice::Pop(entry), _) => self.judge_pop(entry),
            (Turn::Expand, _, Some((from, step))) => self.judge_expansion(choice, from, step),
            (Turn::Cost(push), Choice::Cost(cost), _) if cost == push.price => {
                Ok(if is_deque { Turn::End(push) } else { Turn::Expand })
            }
            (Turn::Cost(push), Choice::Cost(cost), Some((from, _))) => {
                let why = weight_reason(&self.recording[0], from, push.way, push.price);
                Err(format!("{} {why}", tr!("hand.not_cost", cost = cost)))
            }
            (Turn::End(push), Choice::End(end), _) if end == push.end => Ok(Turn::Expand),
            (Turn::End(Push { state, price, end, .. }), Choice::End(_), Some((from, _))) => {
                let key = if end == End::Front { "hand.not_back" } else { "hand.not_front_end" };
                Err(tr!(key, state = self.name(state), price = price, cost = from.cost))
            }
            _ => Err(tr!("hand.not_now")),
        }
    }

    /// A heap may pop any of its cheapest entries.
    fn judge_pop(&self, entry: RecordedEntry) -> Verdict {
        let next = self.moment().frontier().next().unwrap_or(entry);
        let is_heap = self.algorithm.frontier() == FrontierKind::Heap;
        if entry == next || (is_heap && entry.cost <= next.cost) {
            return Ok(Turn::Expand);
        }
        let key = if is_heap { "hand.not_cheapest" } else { "hand.not_front" };
        Err(tr!(key, state = self.name(entry.state), next = self.name(next.state)))
    }

    fn judge_expansion(&self, choice: Choice, from: RecordedEntry, step: &Step) -> Verdict {
        let (state, cost) = (self.name(from.state), from.cost);
        let best = self.moment().best(from.state).unwrap_or(cost);
        match (step.outcome, choice) {
            (Outcome::Stale, Choice::Skip) => Ok(Turn::Pop),
            (Outcome::Stale, _) => {
                Err(tr!("hand.is_stale", state = state, cost = cost, best = best))
            }
            (_, Choice::Skip) => Err(tr!("hand.not_stale", state = state, cost = cost)),
            (Outcome::Target, Choice::Goal) if self.algorithm.rules().stops_at_goal => {
                Ok(Turn::Over)
            }
            (Outcome::Target, Choice::Goal) => Ok(Turn::Pop),
            (Outcome::Target, _) => Err(tr!("hand.is_goal", state = state)),
            (_, Choice::Goal) => Err(tr!("hand.not_goal", state = state)),
            (_, Choice::Go(way)) => self.judge_way(way, step),
            (_, Choice::Done) => self.judge_done(step),
            _ => Err(tr!("hand.not_now")),
        }
    }

    fn judge_way(&self, way: Way, step: &Step) -> Verdict {
        let (name, attempts) = (words::way(self.puzzle.problem(), way), self.attempts(step));
        if step.ways_taken.contains(&way) {
            return Err(tr!("hand.again", way = name));
        }
        let fate = attempts.iter().find(|tried| tried.way == way).map(|tried| tried.fate);
        let mut pushes = attempts.into_iter().filter_map(Push::of);
        // Of two ways to one state, the algorithm takes the first, but the learner may take either.
        if let Some(Fate::Pushed { state, price, .. } | Fate::Refused { state, price, .. }) = fate
            && let Some(push) = pushes.find(|push| (push.state, push.price) == (state, price))
        {
            return Ok(Turn::Cost(Push { way, ..push }));
        }
        let why = fate.and_then(|fate| why_not(&self.recording[0], fate));
        Err(tr!("hand.no_push", way = name, why = why.unwrap_or_else(|| tr!("hand.u_turn"))))
    }

    fn judge_done(&self, step: &Step) -> Verdict {
        let Some(due) = self.attempts(step).into_iter().find_map(Push::of) else {
            return Ok(Turn::Pop);
        };
        let cell = words::place(&self.puzzle, self.puzzle.cell(due.state));
        Err(tr!("hand.not_done", way = words::way(self.puzzle.problem(), due.way), cell = cell))
    }

    /// What the algorithm would make of each way that is left, after the pushes so far.
    fn attempts(&self, step: &Step) -> Vec<Attempt> {
        let (puzzle, moment) = (&self.puzzle, self.moment());
        let seen = |entry: RecordedEntry| (entry.entry(puzzle), entry.popped_at <= moment.step());
        let earlier = |cell| moment.entries(cell).map(seen);
        let mut attempts = puzzle.attempts(self.algorithm, step.popped, earlier);
        attempts.retain(|tried| !step.ways_taken.contains(&tried.way));
        attempts
    }
}

//! Says which turn a right move leads to, or else what is wrong with that very move.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Asks, Attempt, Fate, Way};
use mirrorbeam::{End, FrontierKind, Outcome};

use super::{Choice, HandSearch, Step, Turn};
use crate::course::outer_loop::{is_reached, next_start};
use crate::course::questions::Push;
use crate::scene::narration::{weight_reason, why_not};
use crate::scene::words::{place, way_on};
use crate::timeline::RecordedEntry;

type Verdict = Result<Turn, String>;

impl HandSearch {
    pub(super) fn judge(&self, choice: Choice) -> Verdict {
        let is_deque = self.algorithm.frontier() == FrontierKind::Deque;
        match (self.turn, choice, self.moment().popped().zip(self.steps.last())) {
            (Turn::Start, Choice::Start(cell), _) => self.judge_start(cell),
            (Turn::Expand, Choice::OtherWays, _) => Ok(Turn::Expand),
            (Turn::Pop, Choice::Pop(entry), _) => self.judge_pop(entry),
            (Turn::Expand, _, Some((from, step))) => self.judge_expansion(choice, from, step),
            (Turn::Cost(push), Choice::Cost(cost), _) if cost == push.price => {
                Ok(if is_deque { Turn::End(push) } else { Turn::Push(push) })
            }
            (Turn::Cost(push), Choice::Cost(cost), Some((from, _))) => {
                let why = weight_reason(&self.recording[0], from, push.way, push.price);
                Err(format!("{} {why}", tr!("hand.not_cost", cost = cost)))
            }
            (Turn::End(push), Choice::End(end), _) if end == push.end => Ok(Turn::Push(push)),
            (Turn::End(Push { state, price, end, .. }), Choice::End(_), Some((from, _))) => {
                let key = if end == End::Front { "hand.not_back" } else { "hand.not_front_end" };
                Err(tr!(key, state = self.name(state), price = price, cost = from.cost))
            }
            _ => Err(tr!("hand.not_now")),
        }
    }

    fn judge_start(&self, chosen: Option<Cell>) -> Verdict {
        let (puzzle, right) = (&*self.puzzle, next_start(self.moment()));
        match (chosen, right) {
            (Some(_), _) if chosen == right => Ok(Turn::Expand),
            (None, None) => Ok(Turn::Over),
            (_, Some(right)) if chosen.is_none_or(|cell| !is_reached(self.moment(), cell)) => {
                Err(say!(puzzle, "ask.start.why", start = place(puzzle, right)))
            }
            _ => {
                let state = chosen.map(|cell| place(puzzle, cell)).unwrap_or_default();
                Err(tr!("hand.start_visited", state = state))
            }
        }
    }

    /// A heap may pop any of its cheapest entries.
    fn judge_pop(&self, entry: RecordedEntry) -> Verdict {
        let (next, kind) =
            (self.moment().frontier().next().unwrap_or(entry), self.algorithm.frontier());
        let total = |entry: RecordedEntry| entry.cost + self.estimate(entry.state).unwrap_or(0);
        if entry == next || (kind == FrontierKind::Heap && total(entry) <= total(next)) {
            return Ok(Turn::Expand);
        }
        let key = match kind {
            _ if self.algorithm.uses_estimates() => "hand.not_lowest_total",
            _ if self.algorithm.is_recursive() => "hand.not_caller",
            FrontierKind::Heap => "hand.not_cheapest",
            FrontierKind::Stack => "hand.not_top",
            _ => "hand.not_front",
        };
        let (state, theirs, ours) = (self.name(entry.state), total(next), total(entry));
        Err(tr!(key, state = state, next = self.name(next.state), ours = ours, theirs = theirs))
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
            (Outcome::Target, _) => Err(say!(&*self.puzzle, "hand.is_goal", state = state)),
            (_, Choice::Goal) => Err(say!(&*self.puzzle, "hand.not_goal", state = state)),
            (_, Choice::Go(way)) => self.judge_way(way, step),
            (_, Choice::Done) => self.judge_done(),
            _ => Err(tr!("hand.not_now")),
        }
    }

    fn judge_way(&self, way: Way, step: &Step) -> Verdict {
        let (puzzle, name) = (&*self.puzzle, way_on(&self.puzzle, way));
        if step.ways_taken.contains(&way) {
            return Err(say!(puzzle, "hand.again", way = name));
        }
        let push = self.push_along(way).map_err(|why| match self.algorithm.is_recursive() {
            true => say!(puzzle, "hand.no_call", way = name, why = why),
            false => say!(puzzle, "hand.no_push", way = name, why = why),
        })?;
        match self.due_pushes().next() {
            Some(first) if puzzle.asks() == Asks::Orders && first.state != push.state => {
                Err(tr!("hand.out_of_order", first = self.name(first.state), way = name))
            }
            _ if puzzle.asks().is_about_costs() => Ok(Turn::Cost(push)),
            _ => Ok(Turn::Push(push)),
        }
    }

    /// The push that a way makes if it is taken now, or why it makes none.
    fn push_along(&self, way: Way) -> Result<Push, String> {
        let tried = self.attempts.iter().find(|tried| tried.way == way);
        let mut fate = tried.ok_or_else(|| tr!("hand.u_turn"))?.fate;
        // The algorithm may refuse a way only because of an earlier one to the same state, which the
        // learner has not taken yet.
        if let Fate::Refused { state, price, .. } = fate
            && let Some(earlier) = self.due_pushes().find(|push| push.state == state)
        {
            let is_free = self.moment().popped().is_some_and(|from| from.cost == price);
            let end = if earlier.end == End::Front && !is_free { End::Back } else { earlier.end };
            fate = match self.moment().best(state) {
                Some(best) if best <= price => Fate::Refused { state, price, best },
                best => Fate::Pushed { state, price, end, best },
            };
        }
        let why = || why_not(&self.recording[0], fate).unwrap_or_default();
        Push::of(Attempt { way, fate }).ok_or_else(why)
    }

    fn judge_done(&self) -> Verdict {
        let Some(due) = self.due_pushes().next() else { return Ok(Turn::Pop) };
        let (puzzle, way) = (&*self.puzzle, way_on(&self.puzzle, due.way));
        let cell = place(puzzle, puzzle.cell(due.state));
        Err(match self.algorithm.is_recursive() {
            true => tr!("hand.no_return", cell = cell),
            false => say!(puzzle, "hand.not_done", way = way, cell = cell),
        })
    }

    /// The pushes that the algorithm would still make in this step.
    pub(super) fn due_pushes(&self) -> impl Iterator<Item = Push> {
        self.attempts.iter().copied().filter_map(Push::of)
    }
}

//! Takes a move if it is right, and otherwise says what is wrong with that very move.

use mirrorbeam::problem::{Attempt, Fate, State};
use mirrorbeam::{End, FrontierKind, Outcome};

use super::search::{Choice, HandSearch, Push, Step, Turn};
use crate::scene::narration::{weight_reason, why_not};
use crate::scene::words::{place, way};
use crate::timeline::RecordedEntry;

impl HandSearch {
    /// Makes a move if it is right. The error says what is wrong with it.
    pub fn choose(&mut self, choice: Choice) -> Result<(), String> {
        let next = self.judge(choice).inspect_err(|_| self.mistakes += 1)?;
        match (choice, self.turn, next) {
            (Choice::Pop(entry), ..) => {
                let outcome = match entry {
                    _ if self.moment().is_stale(entry) => Outcome::Stale,
                    _ if self.map.is_goal(entry.state) => Outcome::Target,
                    _ => Outcome::Expanded,
                };
                self.waiting.remove(entry.popped_at - self.steps.len() - 1);
                self.steps.push(Step {
                    popped: entry.entry(&self.map),
                    outcome,
                    pushes: Vec::new(),
                    ways_taken: Vec::new(),
                });
            }
            (_, Turn::Cost(push) | Turn::End(push), Turn::Expand) => self.push(push),
            _ => {}
        }
        self.go_on(next);
        Ok(())
    }

    /// What the algorithm would make of each way that is left, after the pushes so far.
    fn attempts(&self, step: &Step) -> Vec<Attempt> {
        let moment = self.moment();
        let earlier = |cell| {
            moment
                .entries(cell)
                .map(move |entry| (entry.entry(&self.map), entry.popped_at <= moment.step()))
        };
        let mut attempts = self.map.attempts(self.algorithm, step.popped, earlier);
        attempts.retain(|tried| !step.ways_taken.contains(&tried.way));
        attempts
    }

    /// The turn that a right move leads to, or why the move is wrong.
    pub(super) fn judge(&self, choice: Choice) -> Result<Turn, String> {
        let (recording, kind) = (&self.recording[0], self.algorithm.frontier());
        match (self.turn, choice, self.moment().popped().zip(self.steps.last())) {
            (Turn::Pop, Choice::Pop(entry), _) => match self.moment().frontier().next() {
                Some(next)
                    if next != entry && (kind != FrontierKind::Heap || next.cost < entry.cost) =>
                {
                    Err(tr!(
                        if kind == FrontierKind::Heap {
                            "hand.not_cheapest"
                        } else {
                            "hand.not_front"
                        },
                        state = self.name(entry.state),
                        next = self.name(next.state),
                    ))
                }
                _ => Ok(Turn::Expand),
            },
            (Turn::Expand, _, Some((from, step))) => self.judge_expansion(choice, from, step),
            (Turn::Cost(push), Choice::Cost(cost), _) if cost == push.price => {
                Ok(if kind == FrontierKind::Deque { Turn::End(push) } else { Turn::Expand })
            }
            (Turn::Cost(push), Choice::Cost(cost), Some((from, _))) => Err(format!(
                "{} {}",
                tr!("hand.not_cost", cost = cost),
                weight_reason(recording, from, push.way, push.price)
            )),
            (Turn::End(push), Choice::End(end), _) if end == push.end => Ok(Turn::Expand),
            (Turn::End(push), Choice::End(_), Some((from, _))) => Err(tr!(
                if push.end == End::Front { "hand.not_back" } else { "hand.not_front_end" },
                state = self.name(push.state),
                price = push.price,
                cost = from.cost,
            )),
            _ => Err(tr!("hand.not_now")),
        }
    }

    fn judge_expansion(
        &self,
        choice: Choice,
        from: RecordedEntry,
        step: &Step,
    ) -> Result<Turn, String> {
        let (name, attempts) = (self.name(from.state), self.attempts(step));
        let best = self.moment().best(from.state).unwrap_or(from.cost);
        match (step.outcome, choice) {
            (Outcome::Stale, Choice::Skip) => Ok(Turn::Pop),
            (Outcome::Stale, _) => {
                Err(tr!("hand.is_stale", state = name, cost = from.cost, best = best))
            }
            (_, Choice::Skip) => Err(tr!("hand.not_stale", state = name, cost = from.cost)),
            (Outcome::Target, Choice::Goal) => {
                Ok(if self.algorithm.rules().stops_at_goal { Turn::Over } else { Turn::Pop })
            }
            (Outcome::Target, _) => Err(tr!("hand.is_goal", state = name)),
            (_, Choice::Goal) => Err(tr!("hand.not_goal", state = name)),
            (_, Choice::Go(to)) if step.ways_taken.contains(&to) => {
                Err(tr!("hand.again", way = way(self.map.problem(), to)))
            }
            (_, Choice::Go(to)) => {
                match attempts.iter().find(|tried| tried.way == to).map(|tried| tried.fate) {
                    Some(Fate::Pushed { state, price, end, .. }) => {
                        Ok(Turn::Cost(Push { way: to, state, price, end }))
                    }
                    // Of two ways to one state, the algorithm takes the first, but the learner may take either.
                    Some(Fate::Refused { state, price, .. })
                        if let Some(end) = pushed_end(&attempts, state, price) =>
                    {
                        Ok(Turn::Cost(Push { way: to, state, price, end }))
                    }
                    fate => {
                        let why = fate
                            .and_then(|fate| why_not(&self.recording[0], fate))
                            .unwrap_or_else(|| tr!("hand.u_turn"));
                        Err(tr!("hand.no_push", way = way(self.map.problem(), to), why = why))
                    }
                }
            }
            (_, Choice::Done) => {
                match attempts.iter().find_map(|tried| Some((tried.way, pushed_state(tried)?))) {
                    Some((to, due)) => Err(tr!(
                        "hand.not_done",
                        way = way(self.map.problem(), to),
                        cell = place(&self.map, self.map.cell(due))
                    )),
                    None => Ok(Turn::Pop),
                }
            }
            _ => Err(tr!("hand.not_now")),
        }
    }
}

fn pushed_state(tried: &Attempt) -> Option<State> {
    if let Fate::Pushed { state, .. } = tried.fate { Some(state) } else { None }
}

/// The end to which some attempt pushes this state at this price.
fn pushed_end(attempts: &[Attempt], wanted: State, cost: u32) -> Option<End> {
    attempts.iter().find_map(|tried| match tried.fate {
        Fate::Pushed { state, price, end, .. } if (state, price) == (wanted, cost) => Some(end),
        _ => None,
    })
}

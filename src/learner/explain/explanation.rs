//! What went wrong in a search, as facts from its recording.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use mirrorbeam::problem::Obstacle;

use super::mention::Mention;
use super::point::Point;
use super::routes::Rule;
use super::search::ProgramSearch;

/// How many points a blow-up names.
const MOST_PUSHED: usize = 3;

/// It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// A move of a best route was not made.
    NotPushed {
        step: usize,
        popped: Mention,
        missed: Mention,
        is_on_every_best_route: bool,
        earlier: Option<Earlier>,
    },
    /// The program added something other than the weight.
    Mispriced {
        step: usize,
        from: Mention,
        to: Mention,
        added: i64,
        weight: i64,
        is_first_move_of_beam: bool,
    },
    /// It pushed a point by a costlier route than it already had. The costs are the true ones.
    WorseArrival {
        step: usize,
        from: Point,
        to: Mention,
        cost: u32,
        earlier: Mention,
        earlier_step: usize,
        earlier_cost: u32,
    },
    /// It ended while an entry on a best route was waiting.
    StoppedEarly {
        step: usize,
        popped: Mention,
        waiting: Mention,
        pushed_at: usize,
    },
    /// It made a move against the rules, and used it.
    Forbidden {
        step: usize,
        from: Mention,
        to: Point,
        rule: Rule,
    },
    MissingStart {
        start: Point,
    },
    /// The points that were pushed most often, with how often. The step is the first to repeat the
    /// first of them.
    BlowUp {
        step: usize,
        pushes: usize,
        most: Vec<(Point, usize)>,
    },
}

/// The last push before of the same state, or else of the same point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earlier {
    pub step: usize,
    pub from: Mention,
    pub to: Mention,
    /// Whether it was the same state, by a costlier route.
    pub was_costlier: bool,
}

impl Explanation {
    /// There is none unless some point was pushed more often than a right search might: once from
    /// each side in each layer.
    pub fn of_blow_up(search: &ProgramSearch) -> Option<Self> {
        let mut counts: BTreeMap<Point, usize> = BTreeMap::new();
        search.entries().for_each(|entry| *counts.entry(entry.point).or_default() += 1);
        let pushes = counts.values().sum();
        let mut most: Vec<(Point, usize)> = counts.into_iter().collect();
        most.retain(|&(_, count)| count > 4 * search.puzzle.problem().layers().count as usize);
        most.sort_by_key(|&(_, count)| Reverse(count));
        most.truncate(MOST_PUSHED);
        let &(worst, _) = most.first()?;
        let step = search.entries().filter(|entry| entry.point == worst).nth(1)?.pushed_at;
        Some(Self::BlowUp { step, pushes, most })
    }

    /// For JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NotPushed { .. } => "not_pushed",
            Self::Mispriced { .. } => "mispriced",
            Self::WorseArrival { .. } => "worse_arrival",
            Self::StoppedEarly { .. } => "stopped_early",
            Self::Forbidden { .. } => "forbidden",
            Self::MissingStart { .. } => "missing_start",
            Self::BlowUp { .. } => "blow_up",
        }
    }

    /// The step to open the viewer on.
    pub fn step(&self) -> usize {
        match *self {
            Self::NotPushed { step, .. }
            | Self::Mispriced { step, .. }
            | Self::WorseArrival { step, .. }
            | Self::StoppedEarly { step, .. }
            | Self::Forbidden { step, .. }
            | Self::BlowUp { step, .. } => step,
            Self::MissingStart { .. } => 0,
        }
    }

    /// The points to mark, the one that it is about first.
    pub fn points(&self) -> Vec<Point> {
        match *self {
            Self::NotPushed { missed, popped, .. } => vec![missed.point, popped.point],
            Self::Mispriced { from, to, .. } => vec![to.point, from.point],
            Self::WorseArrival { from, to, .. } => vec![to.point, from],
            Self::Forbidden { from, to, .. } => vec![to, from.point],
            Self::StoppedEarly { waiting, popped, .. } => vec![waiting.point, popped.point],
            Self::MissingStart { start } => vec![start],
            Self::BlowUp { ref most, .. } => most.iter().map(|&(point, _)| point).collect(),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::NotPushed { step, popped, missed, is_on_every_best_route, earlier } => {
                let key = if is_on_every_best_route {
                    "record.why.not_pushed_every"
                } else {
                    "record.why.not_pushed"
                };
                let fact = tr!(key, step = step, popped = popped, missed = missed);
                earlier.map_or(fact.clone(), |earlier| format!("{fact} {earlier}"))
            }
            Self::Mispriced { step, from, to, added, weight, is_first_move_of_beam } => {
                let key = if is_first_move_of_beam {
                    "record.why.first_move"
                } else {
                    "record.why.mispriced"
                };
                tr!(key, step = step, from = from, to = to, added = added, weight = weight)
            }
            Self::WorseArrival { step, from, to, cost, earlier, earlier_step, earlier_cost } => {
                tr!(
                    "record.why.worse_arrival",
                    step = step,
                    from = from,
                    to = to,
                    cost = cost,
                    earlier = earlier,
                    earlier_step = earlier_step,
                    earlier_cost = earlier_cost
                )
            }
            Self::StoppedEarly { step, popped, waiting, pushed_at } => {
                tr!(
                    "record.why.stopped_early",
                    step = step,
                    popped = popped,
                    waiting = waiting,
                    pushed_at = pushed_at
                )
            }
            Self::Forbidden { step, from, to, rule } => {
                tr!("record.why.forbidden", step = step, from = from, to = to, rule = words(rule))
            }
            Self::MissingStart { start } => tr!("record.why.missing_start", start = start),
            Self::BlowUp { pushes, ref most, .. } => {
                let times =
                    |(point, n): &(Point, usize)| tr!("record.why.times", point = point, n = n);
                let most = most.iter().map(times).collect::<Vec<String>>().join(", ");
                tr!("record.why.blow_up", pushes = pushes, most = most)
            }
        })
    }
}

impl fmt::Display for Earlier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key =
            if self.was_costlier { "record.why.earlier_costlier" } else { "record.why.earlier" };
        out.write_str(&tr!(key, to = self.to, step = self.step, from = self.from))
    }
}

fn words(rule: Rule) -> String {
    match rule {
        Rule::Reach => tr!("record.rule.reach"),
        Rule::Blocked(problem, Obstacle(name)) => say!(problem, &format!("record.rule.{name}")),
    }
}

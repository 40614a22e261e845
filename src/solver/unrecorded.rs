//! The search that gives true answers. It makes no steps to watch, so it is compiled for each space
//! with the moves inlined.

use super::answer::Findings;
use super::cost_table::CostTable;
use super::rules::FrontierKind;
use super::space::{Edge, Space, Weights};
use super::state::State;
use super::step::End;
use super::waitlist::Waitlist;

/// Pops in order of cost, up to the first goal: a BFS, a 0-1 BFS or Dijkstra's, as the weights need.
pub fn search<S: Space>(space: &S) -> Findings {
    let kind = if S::WEIGHTS == Weights::Any { FrontierKind::Heap } else { FrontierKind::Deque };
    let mut waiting: Waitlist<State> = Waitlist::new(kind);
    let mut found = Findings::new(CostTable::new(S::LAYERS.count));
    let (mut starts, mut last_start): (Vec<State>, _) = (space.starts().collect(), 0);
    loop {
        for start in starts {
            found.best[start] = space.start_cost();
            waiting.push(End::Back, start, space.start_cost());
        }
        while let Some((state, cost)) = waiting.pop() {
            if S::WEIGHTS != Weights::AllOne && cost > found.best[state] {
                continue;
            }
            if space.is_goal(state) {
                return Findings { goal_cost: Some(cost), ..found };
            }
            found.count_expansion();
            space.moves(state, cost).for_each(|tried| {
                let Ok(Edge { next, weight }) = tried.edge else { return };
                if cost + weight < found.best[next] {
                    found.best[next] = cost + weight;
                    waiting.push(
                        if weight == 0 { End::Front } else { End::Back },
                        next,
                        cost + weight,
                    );
                }
            });
        }
        let Some(start) = space.next_start(last_start, &found.best) else { return found };
        found.component_sizes.push(0);
        (starts, last_start) = (vec![start], start.node);
    }
}

//! The states that lie on some best route of a puzzle.

use std::collections::{HashMap, HashSet, VecDeque};

use mirrorbeam::problem::{Puzzle, State};

use super::routes::{self, Arrival};

pub struct BestRoutes {
    pub starts: Vec<Arrival>,
    costs: HashMap<State, u32>,
    /// Each state on a best route, with the states that can follow it on one.
    next: HashMap<State, Vec<State>>,
    /// Every goal that can be reached, at any cost.
    goals: HashSet<State>,
    /// The cost of the nearest goal.
    pub cost: Option<u32>,
}

impl BestRoutes {
    /// Where there is no goal, every cheapest route to any cell is a best route.
    pub fn of(puzzle: &Puzzle) -> Self {
        let starts = routes::starts(puzzle);
        let (mut costs, mut goals) = (HashMap::new(), HashSet::new());
        let mut previous: HashMap<State, Vec<State>> = HashMap::new();
        let mut deque: VecDeque<_> = starts.iter().map(|&start| (start, None)).collect();
        while let Some((at, from)) = deque.pop_front() {
            let is_new = !costs.contains_key(&at.state);
            if *costs.entry(at.state).or_insert(at.cost) == at.cost {
                previous.entry(at.state).or_default().extend(from.filter(|&from| from != at.state));
            }
            match is_new.then(|| routes::moves(puzzle, at)) {
                Some(Some(moves)) => {
                    moves.into_iter().for_each(|next| match next.cost == at.cost {
                        true => deque.push_front((next, Some(at.state))),
                        false => deque.push_back((next, Some(at.state))),
                    })
                }
                Some(None) => goals.extend([at.state]),
                None => {}
            }
        }

        let cost = goals.iter().map(|goal| costs[goal]).min();
        let is_end = |state: &State| {
            !puzzle.problem().has_goal() || (goals.contains(state) && Some(costs[state]) == cost)
        };
        let mut todo: Vec<State> = costs.keys().copied().filter(is_end).collect();
        let mut next: HashMap<State, Vec<State>> = todo.iter().map(|&end| (end, vec![])).collect();
        while let Some(state) = todo.pop() {
            for &before in &previous[&state] {
                if !next.contains_key(&before) {
                    todo.push(before);
                }
                next.entry(before).or_default().push(state);
            }
        }
        next.values_mut().for_each(|states| states.sort());
        Self { starts, costs, next, goals, cost }
    }

    /// Whether a best route gets to that state at that cost.
    pub fn contains(&self, arrival: Arrival) -> bool {
        self.next.contains_key(&arrival.state) && self.costs[&arrival.state] == arrival.cost
    }

    pub fn after(&self, state: State) -> &[State] {
        self.next.get(&state).map_or(&[], Vec::as_slice)
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.goals.contains(&state)
    }

    /// Whether there is a goal, and every best route to it passes through a state.
    pub fn all_pass(&self, needed: State) -> bool {
        let mut todo: Vec<State> = self.starts.iter().map(|start| start.state).collect();
        let mut seen = HashSet::new();
        while let Some(state) = todo.pop() {
            if state != needed && seen.insert(state) {
                todo.extend(self.after(state));
            }
        }
        self.cost.is_some() && seen.is_disjoint(&self.goals)
    }
}

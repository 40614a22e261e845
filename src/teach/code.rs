//! Each algorithm's pseudocode, and which of its lines a step ran.

use mirrorbeam::{Algorithm, End, Outcome};

use crate::replay::{Fate, Moment, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Off,
    Ran,
    /// It ran, and is what the step was about.
    Key,
}

/// What a line does, which says when it runs.
#[derive(Clone, Copy)]
enum Job {
    Start,
    Loop,
    Pop,
    SkipStale,
    FindTarget,
    EachWay,
    Try,
    Update,
    Push(End),
}

use Job::{EachWay, FindTarget, Loop, Pop, Push, SkipStale, Start, Try, Update};

/// Each line's job and depth, and its message under `code`.
fn listing(algorithm: Algorithm) -> Vec<(Job, usize, &'static str)> {
    use Algorithm::{Bfs, CellStrict, CellTies, Dijkstra, Fifo, Rays, VisitOnPush};
    let opening = match algorithm {
        Dijkstra => ["heap_one", "while_heap", "pop_cheapest"],
        CellTies | CellStrict => ["heap_four", "while_heap", "pop_cheapest"],
        Rays | Bfs => ["queue_one", "while_queue", "pop_cell"],
        Fifo => ["queue_four", "while_queue", "pop_front"],
        VisitOnPush => ["deque_one", "while_deque", "pop_front"],
        _ => ["deque_four", "while_deque", "pop_front"],
    };
    let (stale, target) = match algorithm {
        Dijkstra => (Some("stale_state"), "target_note"),
        CellTies | CellStrict => (Some("stale_cell"), "target"),
        Rays | VisitOnPush => (None, "target"),
        Bfs => (None, "target_route"),
        _ => (Some("stale_state"), "target"),
    };
    let [each, price, test, update] = match algorithm {
        Rays => ["each_ray", "along_ray", "if_new", "reach"],
        Bfs => ["each_neighbour", "price_move", "if_new", "reach"],
        CellTies => ["each_way", "price", "if_cell_ties", "set_cell"],
        CellStrict => ["each_way", "price", "if_cell", "set_cell"],
        VisitOnPush => ["each_way", "price", "if_unvisited", "visit"],
        _ => ["each_way", "price", "if_state", "set_state"],
    };
    let pushes: &[(End, &str)] = match algorithm {
        Dijkstra | CellTies | CellStrict => &[(End::Heap, "push_heap")],
        Rays => &[(End::Back, "push_ray")],
        Bfs => &[(End::Back, "push_cell")],
        Fifo => &[(End::Back, "push_all_back")],
        _ => &[(End::Front, "push_front"), (End::Back, "push_back")],
    };
    let depth = if algorithm == Rays { 3 } else { 2 };
    let mut lines = vec![(Start, 0, opening[0]), (Loop, 0, opening[1]), (Pop, 1, opening[2])];
    lines.extend(stale.map(|stale| (SkipStale, 1, stale)));
    lines.extend([(FindTarget, 1, target), (EachWay, 1, each), (Try, 2, price)]);
    lines.extend([(Try, depth, test), (Update, depth + 1, update)]);
    lines.extend(pushes.iter().map(|&(end, push)| (Push(end), depth + 1, push)));
    lines
}

/// How many lines an algorithm's pseudocode has.
pub fn code_length(algorithm: Algorithm) -> usize {
    listing(algorithm).len()
}

/// The lines of the algorithm, lit by what this step did.
pub fn pseudocode(algorithm: Algorithm, moment: Option<Moment<'_>>) -> Vec<(String, Light)> {
    let step = moment.map(|moment| (moment.outcome(), moment.moves()));
    let line = |(job, depth, key): (Job, usize, &str)| {
        let text = format!("{}{}", "  ".repeat(depth), tr!(&format!("code.{key}")));
        (text, step.as_ref().map_or(Light::Off, |(outcome, moves)| light(job, *outcome, moves)))
    };
    listing(algorithm).into_iter().map(line).collect()
}

fn light(job: Job, outcome: Option<Outcome>, moves: &[Move]) -> Light {
    let fates = || moves.iter().map(|it| it.fate);
    let pushed_to = |fate: Fate| match fate {
        Fate::Pushed { end, .. } => Some(end),
        Fate::Ray { pushed: 1.., .. } => Some(End::Back),
        _ => None,
    };
    let (ran, key) = match job {
        Start => (outcome.is_none(), true),
        Loop => (outcome.is_some(), false),
        Pop => (outcome.is_some(), true),
        SkipStale => (outcome.is_some(), outcome == Some(Outcome::Stale)),
        FindTarget => {
            (outcome.is_some_and(|it| it != Outcome::Stale), outcome == Some(Outcome::Target))
        }
        EachWay => (outcome == Some(Outcome::Expanded), false),
        Try => (fates().any(|fate| !matches!(fate, Fate::Edge | Fate::Wall)), false),
        Update => (fates().any(|fate| pushed_to(fate).is_some()), false),
        Push(end) => (fates().any(|fate| pushed_to(fate) == Some(end)), true),
    };
    match (ran, key) {
        (false, _) => Light::Off,
        (true, false) => Light::Ran,
        (true, true) => Light::Key,
    }
}

//! How an algorithm describes itself: the rules that its loop follows, and its pseudocode.

use super::End;

/// The facts about an algorithm.
#[derive(Debug)]
pub struct Rules {
    pub(super) name: &'static str,
    /// What holds its waiting entries.
    pub frontier: FrontierKind,
    /// Which arrivals it pushes.
    pub push_rule: PushRule,
    /// What it keeps a mark or a best cost for.
    pub marks: Marks,
    /// What the cost of an entry counts.
    pub counts: Counts,
    /// Whether it ends at the first goal, or goes on until the frontier is empty.
    pub stops_at_goal: bool,
    /// Where layers are headings, whether it starts once with each heading, or once with none.
    pub(super) starts_each_heading: bool,
    pub(crate) pseudocode: &'static [Line],
}

/// What holds the entries that wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FrontierKind {
    /// Free moves go to the front, and the others to the back.
    Deque,
    /// Everything goes to the back.
    Queue,
    /// The cheapest pops first, and equal costs in the order that they were pushed.
    Heap,
    /// The last to be pushed pops first.
    Stack,
}

/// Which arrivals are pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PushRule {
    /// Those that beat the best cost so far.
    Cheaper,
    /// Those that beat or equal it.
    CheaperOrEqual,
    /// Only the first.
    FirstReached,
    /// All of them, until one has been popped.
    NotYetPopped,
}

/// What a search keeps a mark or a best cost for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marks {
    /// Each layer of each node.
    States,
    /// Each node, whatever the layer.
    Nodes,
}

/// What the cost of an entry counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counts {
    /// What the problem charges for each move: mirrors, walls or minutes.
    Weights,
    /// Moves, whatever the problem charges for them.
    Moves,
    /// Rays after the first, which are as many as the mirrors.
    Rays,
}

/// A line of pseudocode, without its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// How many levels it is indented.
    pub depth: usize,
    /// What it does, which says when it runs.
    pub job: Job,
    /// The name of its message, such as `while_queue`.
    pub key: &'static str,
}

/// What a line of pseudocode does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    /// Looks for a start that no search has reached, where each component is to be searched.
    EachStart,
    /// Fills the frontier with the starts.
    Start,
    /// Goes on while an entry waits.
    Loop,
    /// Takes the next entry.
    Pop,
    /// Marks the state that was just popped.
    MarkPopped,
    /// Skips an entry that a cheaper one has overtaken.
    SkipStale,
    /// Looks for the goal.
    Goal,
    /// Goes through the moves.
    EachMove,
    /// Prices or tests a move that is not blocked.
    Try,
    /// Notes an arrival that will be pushed.
    Update,
    /// Pushes to this end.
    Push(End),
    /// Ends a call that has no move left to make.
    Return,
    /// Gives the answer after the loop, where there is no goal.
    Answer,
}

pub const fn line(depth: usize, job: Job, key: &'static str) -> Line {
    Line { depth, job, key }
}

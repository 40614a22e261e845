//! What a problem teaches, which groups the list of them.

/// In the order to learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// The BFS, where every move costs 1.
    ShortestRoutes,
    /// A graph that is given as its edges.
    EdgeLists,
    /// An outer loop that starts a search in each component.
    Regions,
    /// One search from many starts.
    ManyStarts,
    /// A state that is more than a place.
    States,
    /// Moves that cost 0 or 1.
    FreeMoves,
    /// Moves of any weight.
    Weights,
    /// The user's own input, which no judge sets.
    YourOwn,
}

//! Why a text is not a map.

use crate::map::{EndError, MAX_EDGES, MAX_NODES, MAX_ROUTE_COST, MAX_SIDE, MAX_WEIGHT};

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// No line is a row.
    #[error("there is no map")]
    NoMap,
    /// The text holds a NUL, as a binary file does.
    #[error("this is not text")]
    NotText,
    /// The input is longer than [`MAX_BYTES`](crate::map::MAX_BYTES), as it is or in UTF-8.
    #[error("past the limit of 64 MiB")]
    TooManyBytes,
    /// The input has too many lines that are not blank.
    #[error("past the limit of {limit} lines")]
    #[non_exhaustive]
    TooManyLines {
        /// The most that are read.
        limit: usize,
    },
    /// A side is longer than [`MAX_SIDE`].
    #[error("past the limit of {MAX_SIDE}×{MAX_SIDE} cells")]
    TooManyCells,
    /// A side is 0.
    #[error("there are no cells")]
    NoCells,
    /// The header gives the height first.
    #[error("width comes first; the rows are {width} wide and {height} high")]
    #[non_exhaustive]
    SwappedHeader {
        /// The rows' real width.
        width: usize,
        /// Their real number.
        height: usize,
    },
    /// There are more or fewer rows than the header says.
    #[error("{promised} rows promised, {found} found")]
    #[non_exhaustive]
    RowCount {
        /// By the header.
        promised: usize,
        /// In the text.
        found: usize,
    },
    /// A row is too short or too long.
    #[error("{found} cells, not {expected}")]
    #[non_exhaustive]
    RowWidth {
        /// By the header, or else the first row.
        expected: usize,
        /// In this row.
        found: usize,
    },
    /// A row holds a character that is not a cell.
    #[error("{0:?} is not a map character")]
    Stray(char),
    /// A whole row has more text on its line.
    #[error("a row with more after it")]
    TextAfterRow,
    /// Nothing stands between two separators, in a map that has `.` for its open cells.
    #[error("an empty cell")]
    EmptyCell,
    /// Separators come between some cells only, and the rows are not a maze with a wall round it.
    #[error("some cells are split and some are not; if spaces are floor, write . for them")]
    PartlySplit,
    /// With no header, a line could be either a row or a note.
    #[error("a row or a note? add a header")]
    RowOrNote,
    /// More rows follow the map.
    #[error("a second map starts")]
    SecondMap,
    /// The ends are neither two `C` nor one `S` and one `E`.
    #[error("the ends must be two C, or one S and one E; found {c} C, {s} S and {e} E")]
    #[non_exhaustive]
    Ends {
        /// How many `C` there are.
        c: usize,
        /// How many `S`.
        s: usize,
        /// How many `E`.
        e: usize,
        /// The line and column of the first few, from 1.
        places: Vec<(usize, usize)>,
    },
    /// A Moving AI map was parsed as a [`Map`](crate::map::Map).
    #[error("a Moving AI map has no source or target")]
    NoEnds,
    /// The lines above the rows of a Moving AI map are damaged.
    #[error("a Moving AI map has the lines `height N`, `width N` and `map` above its rows")]
    MovingAiHeader,
    /// The text is a Moving AI `.scen` file, which lists searches to run on a map.
    #[error("this is a Moving AI scenario, not a map; open the .map file that it names")]
    MovingAiScenario,
    /// A row, or a line that may be one, holds bytes that cannot be decoded.
    #[error("these bytes are not UTF-8; save the file as UTF-8")]
    Undecodable,
    /// A spreadsheet with no header and no `.` starts or ends with a blank row.
    #[error("is the blank row part of the map? add a header")]
    BlankRow,
    /// A spreadsheet with no header and no `.` starts or ends with a blank column.
    #[error("is the blank column part of the map? add a header")]
    BlankColumn,
    /// The header gives the columns first, in a problem that wants the rows first.
    #[error("rows come first; there are {height} rows of {width} cells")]
    #[non_exhaustive]
    RowsComeFirst {
        /// The rows' real width.
        width: usize,
        /// Their real number.
        height: usize,
    },
    /// A row holds a character that is none of its problem's cells.
    #[error("{symbol:?} is not a cell; write one of {}", symbols.join(" "))]
    #[non_exhaustive]
    NotACell {
        /// That character.
        symbol: char,
        /// The problem's cells.
        symbols: &'static [&'static str],
    },
    /// Nothing stands between two separators, in a problem other than the laser's.
    #[error("a blank cell; write one of {}", symbols.join(" "))]
    #[non_exhaustive]
    BlankCell {
        /// The problem's cells.
        symbols: &'static [&'static str],
    },
    /// Separators come between some cells of a row only, in a problem other than the laser's.
    #[error("some cells are split and some are not")]
    UnevenGaps,
    /// With no header, a line could be a row, a note or the expected answer.
    #[error("a row, a note or the answer? add a header")]
    #[non_exhaustive]
    NeedsHeader {
        /// Whether that header gives the rows before the columns.
        rows_first: bool,
    },
    /// A problem that starts from one marked cell has none, or several.
    #[error("there must be one {symbol}; found {found}")]
    #[non_exhaustive]
    Sources {
        /// The mark.
        symbol: &'static str,
        /// How many there are.
        found: usize,
    },
    /// No line holds the two positions of a number line.
    #[error("there is no line of two whole numbers, `N K`")]
    NoPositions,
    /// A position is past the end of a number line.
    #[error("N and K are from 0 to {limit}")]
    #[non_exhaustive]
    PositionTooLarge {
        /// The largest position.
        limit: usize,
    },
    /// More numbers, or the rows of a grid, follow the two positions of a number line.
    #[error("more follows `N K`, which is the whole input")]
    MoreThanPositions,
    /// With no header, a line at the top or the bottom is a row with a wrong character, or a note.
    #[error("{0:?} is not a map character; if this line is a note, set it off with a blank line")]
    StrayOrNote(char),
    /// Rows with no `.` and no wall round them have spaces that may be open cells.
    #[error("are the spaces floor? write . for each open cell")]
    SpacesOrFloor,
    /// A line holds a row, or most of one, and other text, so it could be a row or a note.
    #[error("a row and a remark share this line")]
    RowWithRemark,
    /// An input of whole numbers has no line of them.
    #[error("there is no line of whole numbers")]
    NoNumbers,
    /// A line of whole numbers holds something else.
    #[error("not a whole number; this line takes {expected}")]
    #[non_exhaustive]
    NotANumber {
        /// How many numbers the line takes.
        expected: usize,
    },
    /// A line has too few numbers, or too many.
    #[error("this line has {found} numbers, not {expected}")]
    #[non_exhaustive]
    NumberCount {
        /// By the format.
        expected: usize,
        /// On this line.
        found: usize,
    },
    /// A number is too small or too large.
    #[error("this number must be from {least} to {most}")]
    #[non_exhaustive]
    OutOfRange {
        /// The smallest that is allowed.
        least: usize,
        /// The largest.
        most: usize,
    },
    /// The text ends before all the lines that its counts promise.
    #[error("the text ends here, but a line of {expected} should follow")]
    #[non_exhaustive]
    EndsEarly {
        /// How many numbers the missing line takes.
        expected: usize,
    },
    /// More lines of input follow those that the counts promise.
    #[error("more input follows than the count promised")]
    MoreThanPromised,
    /// The cases of one input have too many cells between them.
    #[error("the cases together are past the limit of {limit} cells")]
    #[non_exhaustive]
    TooManyCellsInAll {
        /// The most that they can have.
        limit: usize,
    },
    /// With no header, a line could be a row of a square, a note or the expected answer.
    #[error("a row, a note or the answer? add a header: the side of the square")]
    NeedsSide,
    /// A square has a header of two numbers.
    #[error("the header is one number, the side of the square")]
    TwoSides,
    /// The board of the problem is square, and this one is not.
    #[error("the board must be square")]
    NotSquare,
    /// A number in a row is no cell.
    #[error("this number must be from {least} to {most}")]
    #[non_exhaustive]
    CellOutOfRange {
        /// The smallest that is allowed.
        least: i8,
        /// The largest.
        most: i8,
    },
    /// More input follows the 0 that ends the cases.
    #[error("more input follows the 0 that ends the cases")]
    AfterClosingZero,
    /// An input has too many cases.
    #[error("past the limit of {limit} cases")]
    #[non_exhaustive]
    TooManyCases {
        /// The most that it can have.
        limit: usize,
    },
    /// The slices of a box do not fit side by side on the largest grid.
    #[error("side by side, the slices are past the limit of {MAX_SIDE}×{MAX_SIDE} cells")]
    BoxTooLarge,
    /// A cell or an edge is of a kind that the problem does not have.
    #[error("a cell or an edge is not one of this problem's")]
    NotOfProblem,
    /// An end is where it cannot be.
    #[error("{0}")]
    BadEnd(EndError),
    /// A grid does not say where its ends are.
    #[error("mark the ends with S and E, A and B, or two C")]
    UnmarkedEnds,
    /// A nested list lacks a comma, a bracket or a quote, or holds a bare word.
    #[error("the list cannot be read here")]
    BadList,
    /// A nested list is not rows of numbers or strings.
    #[error("the list must hold rows of numbers or strings")]
    ListShape,
    /// Another nested list follows the first.
    #[error("a second list starts")]
    SecondList,
    /// The input is a nested list, and its problem needs more than rows.
    #[error("a list lacks the counts that this problem starts with")]
    ListLacksCounts,
    /// A row of a nested list is at fault.
    #[error("row {row} of the list: {cause}")]
    #[non_exhaustive]
    InList {
        /// Which, from 1.
        row: usize,
        /// What is wrong with it.
        cause: Box<Self>,
    },
    /// An item of a nested list is none of its problem's cells.
    #[error("{item:?} is not a cell; write one of {}", symbols.join(" "))]
    #[non_exhaustive]
    NotASymbol {
        /// Its start, made safe to print.
        item: String,
        /// The problem's cells.
        symbols: &'static [&'static str],
    },
    /// Among numbers with decimals, one is not whole.
    #[error("this number is not whole")]
    Fraction,
    /// A line such as `from:` has a value of the wrong form.
    #[error("write this line as `{example}`")]
    #[non_exhaustive]
    BadSetting {
        /// The right form.
        example: &'static str,
    },
    /// A grid of only 0 and 1 does not say which is the wall, if either is.
    #[error("is 0 the wall, or 1, or are they weights?")]
    ZerosAndOnes,
    /// A cell of a grid is more than one character.
    #[error("a cell is one character, so a weight is from 0 to 9")]
    LongCell,
    /// Neither number of a header is the width of the rows.
    #[error("the header does not fit {height} rows of {width} cells")]
    #[non_exhaustive]
    HeaderMisfit {
        /// The rows' real width.
        width: usize,
        /// Their real number.
        height: usize,
    },
    /// A graph has neither an edge nor a node.
    #[error("there are no edges")]
    NoEdges,
    /// A line of a graph is not two names and perhaps a weight.
    #[error("an edge is `a b`, `a b 7` or `a -> b 7`")]
    NotAnEdge,
    /// The rows of a nested list are not all pairs, or all triples.
    #[error("every edge must be [a, b], or every edge [a, b, weight]")]
    NotAnEdgeList,
    /// A line of a graph is one word.
    #[error("one word is no edge")]
    LoneWord,
    /// The first line of a graph could be `N M` or an edge.
    #[error("is this `N M`, or an edge? write `nodes: {nodes}` or `{nodes} -- {edges}`")]
    #[non_exhaustive]
    CountsOrEdge {
        /// Its first number.
        nodes: usize,
        /// Its second.
        edges: usize,
    },
    /// The first row of a spreadsheet could be a header or an edge.
    #[error("a header or an edge? start with the header `from,to`")]
    HeaderOrEdge,
    /// Two words among weighted edges could be a note or an edge.
    #[error("a note or an edge? start it with #, or give it a weight")]
    NoteOrEdge,
    /// A header does not show which columns are the ends and the weight.
    #[error("call the columns from, to and weight")]
    UnknownColumns,
    /// A grid has a character that looks like a wall, and does not say whether it is one.
    #[error("is {0:?} a wall? add a line `wall: {0}`")]
    WallOrFloor(char),
    /// The first line of a grid of two columns could be its header or a row of weights.
    #[error("a header or a row? write a header as `{rows_below}x2`")]
    #[non_exhaustive]
    HeaderOrRow {
        /// How many rows stand under it.
        rows_below: usize,
    },
    /// A line such as `A-B 7` could be an edge with a weight, or one from the node `A-B`.
    #[error("one name or two? write `a -- b 7` or `a-b -- 7`")]
    JoinedNames,
    /// A line such as `from a` could be a setting that lacks its colon, or an edge.
    #[error("a setting or an edge? write `from: a`, or give it a weight")]
    SettingOrEdge,
    /// The rows of a graph look like an adjacency matrix.
    #[error("this looks like an adjacency matrix; write each edge as `a -- b 7`")]
    Matrix,
    /// A header has spare columns, and does not show which is the weight, if any is.
    #[error("which column is the weight? call it weight")]
    WhichWeight,
    /// A field that should say whether an edge leads one way says something else.
    #[error("does this edge lead one way? write directed or undirected")]
    UnknownDirection,
    /// A row of a spreadsheet starts with `#`, and could be a note or an edge.
    #[error("a note or an edge? put a space after the #, or take it out of the name")]
    NoteOrRow,
    /// A node cannot have this name.
    #[error("a node cannot have this name")]
    BadName,
    /// A line such as `from:` names a node that the graph lacks.
    #[error("the graph has no such node")]
    UnknownNode,
    /// A node's number is higher than `nodes:` allows.
    #[error("an edge has the node {number}, which is past this count")]
    #[non_exhaustive]
    NodePastCount {
        /// That number.
        number: usize,
    },
    /// A weight is below 0.
    #[error("a weight cannot be negative")]
    NegativeWeight,
    /// A weight is not whole.
    #[error("a weight must be a whole number")]
    FractionalWeight,
    /// A weight is too high.
    #[error("past the limit of {MAX_WEIGHT} for a weight")]
    HeavyWeight,
    /// Where a weight should be, there is no number.
    #[error("the weight is not a plain whole number")]
    NotAWeight,
    /// A graph has too many nodes.
    #[error("past the limit of {MAX_NODES} nodes")]
    TooManyNodes,
    /// It has too many edges.
    #[error("past the limit of {MAX_EDGES} edges")]
    TooManyEdges,
    /// A route through it could cost too much to be counted.
    #[error("a route could cost more than {MAX_ROUTE_COST}")]
    RouteTooCostly,
}

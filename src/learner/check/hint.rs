//! What `check` can say of a failure. In each, "it" is the learner's program.
//!
//! A hint says what was seen. It gives a cause only where the evidence rules out the others.

use mirrorbeam::Algorithm;

use super::trial::Growth;

/// A hint that rests on a pattern needs at least this many maps to show it.
pub const MIN_EVIDENCE: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// It opens a file and ignores the map. The line counts from 1.
    OpensFile {
        name: String,
        line: Option<usize>,
    },
    /// It writes a number to this file, and none to stdout.
    AnswersInAFile {
        name: String,
        line: usize,
    },
    /// Confinement refused it something, as this line of its stderr says.
    Refused(String),
    /// It ignores the map, and names a file that we could not supply to see whether that is why.
    NamesFile {
        name: String,
        line: usize,
    },
    /// It needs this header or module of its own, which was not copied with it.
    NeedsAnotherFile(String),
    /// Windows could not start it.
    LacksALibrary,
    /// It prints more than the answer.
    ExtraOutput {
        has_answer: bool,
    },
    /// Its answer holds this character, which cannot be seen.
    Invisible(char),
    /// It prints white space before the answer.
    Indented,
    /// Its numbers are right, but not the white space between them.
    Spacing,
    /// It gets each case of the input right when that is the only one.
    RightOnEachCase,
    DeepRecursion,
    /// The compiler's sanitizer stops it at this line.
    Sanitizer {
        line: usize,
        cause: String,
    },
    /// It prints the same on every map.
    Constant {
        maps: usize,
    },
    /// Every answer is this far from the right one.
    Offset {
        by: i64,
        maps: usize,
    },
    /// It gives the same answers as this algorithm on every map tried, and `maps` of them are wrong.
    SameAs {
        algorithm: Algorithm,
        maps: usize,
    },
    /// It gives the same answers as a variant of this algorithm's mistake.
    VariantOf {
        algorithm: Algorithm,
        maps: usize,
    },
    /// It matches both `cell-strict` and `visit-on-push`, which agree on some heaps.
    PerCellOrMarkedOnPush {
        maps: usize,
    },
    /// It matches three mistakes that always agree, because in each a beam cannot cross another.
    BeamsCannotCross {
        maps: usize,
    },
    SquareOnly {
        squares: usize,
        failed: usize,
        others: usize,
        /// It gets its smallest failure right when the two numbers of the header change places.
        swaps_the_header: bool,
    },
    /// It passes this many small maps, and fails a large one that cannot be made small.
    LargeOnly {
        maps: usize,
    },
    /// It passes maps as large as the one that it fails, but none has an answer above this.
    LongAnswer {
        longest_right: u32,
    },
    /// It gives -1 or infinity where there is an answer.
    Unreached,
    /// It passes this many small maps, and is over a limit on a large one.
    CostlyOnLarge {
        maps: usize,
    },
    /// It gives the same answers as each of these known mistakes, and `maps` are wrong.
    Mistakes {
        names: Vec<&'static str>,
        maps: usize,
        /// On this many more, it gave no answer because an index was out of range.
        crashed: usize,
    },
    /// An index is out of range on `crashed` of these `maps`.
    OutOfRange {
        crashed: usize,
        maps: usize,
    },
    /// It fails only on this special kind of input, and passes this many other maps.
    SpecialInput {
        name: &'static str,
        passed: usize,
    },
    BlowsUp(Growth),
}

impl Hint {
    /// Whether it says that the program answers like a built-in search, or a variant of one.
    pub fn names_an_algorithm(&self) -> bool {
        use Hint::{BeamsCannotCross, PerCellOrMarkedOnPush, SameAs, VariantOf};
        matches!(
            self,
            SameAs { .. }
                | VariantOf { .. }
                | PerCellOrMarkedOnPush { .. }
                | BeamsCannotCross { .. }
        )
    }
}

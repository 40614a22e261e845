//! Which problems a text could be for, and whose refusal to give when it is for none.

use mirrorbeam::map::{self, ReadError};
use mirrorbeam::problem::Problem;

/// A longer text is not tried as every problem, so that a refusal stays quick. No judge sends as much.
const MOST_BYTES_TO_TRY: usize = 4 << 20;

/// What the problems make of one text.
pub struct Readings<'a> {
    bytes: &'a [u8],
    /// The problem that the user most likely has in mind.
    expected: Problem,
    /// Those that can read it, and find a corner of it open.
    pub fits: Vec<Problem>,
    refusals: Vec<(Problem, ReadError)>,
}

impl<'a> Readings<'a> {
    /// `refusal` says why it is no laser map, if that is known.
    pub fn of(bytes: &'a [u8], expected: Problem, refusal: Option<ReadError>) -> Self {
        let refusals = Vec::from_iter(refusal.map(|error| (Problem::default(), error)));
        let mut readings = Self { bytes, expected, fits: Vec::new(), refusals };
        let is_one_line = !bytes.trim_ascii().iter().any(|byte| b"\r\n".contains(byte));
        let is_likely = |problem: Problem| match problem {
            _ if problem == Problem::default() => false,
            _ if bytes.len() > MOST_BYTES_TO_TRY => problem == expected,
            // The header of any faulty map would pass for N and K with notes under them.
            _ => !problem.board().is_line() || is_one_line || expected.board().is_line(),
        };
        for &problem in Problem::ALL.iter().filter(|&&problem| is_likely(problem)) {
            match problem.read(bytes) {
                Ok(map) if map.has_walled_corners() => {}
                Ok(_) => readings.fits.push(problem),
                // Any faulty text that starts with a number could pass for a count of cases.
                Err(_) if problem.has_cases() && problem != expected => {}
                Err(error) => readings.refusals.push((problem, error)),
            }
        }
        readings
    }

    /// Those that find only its header the wrong way round.
    pub fn turned(&self) -> Vec<Problem> {
        let turned = self.refusals.iter().filter(|(_, error)| is_turned(error));
        turned.map(|&(problem, _)| problem).collect()
    }

    /// The refusal that is most to the point, and the problems that give it. The text's cells say
    /// most about its problem. Among problems with the same cells, the expected one speaks, or else
    /// the one that read furthest.
    pub fn nearest_refusal(&self) -> Option<(Vec<Problem>, &ReadError)> {
        let start = &self.bytes[..self.bytes.len().min(MOST_BYTES_TO_TRY)];
        let (text, ..) = encoding_rs::UTF_8.decode(start);
        let rank = |&(problem, ref error): &(Problem, ReadError)| {
            (cells_known(problem, &text), problem == self.expected, lines_read(error))
        };
        let ranked = Vec::from_iter(self.refusals.iter().map(|refusal| (rank(refusal), refusal)));
        let (best, (_, error)) = ranked.iter().rev().max_by_key(|(rank, _)| rank)?;
        let alike = ranked.iter().filter(|(rank, (_, other))| rank == best && other == error);
        Some((alike.map(|&(_, &(problem, _))| problem).collect(), error))
    }
}

/// Whether only the header is at fault, by being the wrong way round.
pub fn is_turned(error: &ReadError) -> bool {
    use map::Problem::{RowsComeFirst, SwappedHeader};
    matches!(error.problem(), RowsComeFirst { .. } | SwappedHeader { .. })
}

/// How many of a problem's symbols stand in the lines that are at least half made of them.
fn cells_known(problem: Problem, text: &str) -> usize {
    let in_row = |line: &str| {
        let known: usize = problem.symbols().iter().map(|cell| line.matches(cell).count()).sum();
        let is_mark = |symbol: &char| !symbol.is_whitespace() && !",;\"".contains(*symbol);
        (known > 0 && 2 * known >= line.chars().filter(is_mark).count()).then_some(known)
    };
    let rows = text.split(['\r', '\n']).filter_map(in_row);
    // A problem with no tiles to write reads numbers, and would otherwise claim every grid of digits.
    rows.take(if problem.tiles().count() == 1 { 1 } else { usize::MAX }).sum()
}

/// Some faults are only found after the last row, wherever they are then shown.
fn lines_read(error: &ReadError) -> usize {
    use map::Problem::{Ends, RowCount, Sources};
    match error.problem() {
        RowCount { found: 0, .. } => 0,
        RowCount { .. } | Ends { .. } | Sources { .. } => usize::MAX,
        _ if is_turned(error) => usize::MAX,
        _ => error.line().unwrap_or(0),
    }
}

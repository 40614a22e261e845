//! Guesses which problem a text was meant for, when it names none and is not a laser map.

use std::cmp::Reverse;
use std::fmt;

use anyhow::anyhow;
use mirrorbeam::map::{self, ReadError};
use mirrorbeam::problem::{ListedEdge, Network, Outline, Problem, Puzzle};

use super::loaded::{Text, problem_names};
use super::read_error::describe;

/// A longer text is not tried as every problem, so that a refusal stays quick. No judge sends as much.
const MOST_BYTES_TO_TRY: usize = 4 << 20;

/// A problem with more tiles than this can read the maps of several others.
const FEW_TILES: usize = 3;

/// A text that is not a laser map, but that other problems can read. Their formats look alike, so
/// only the user can say which is meant.
#[derive(Clone, Debug)]
pub struct WhichProblem {
    pub text: Text,
    pub candidates: Vec<Problem>,
    /// These could read it too, if its header were the other way round.
    pub turned: Vec<Problem>,
    /// Why it is not a laser map.
    as_laser: ReadError,
}

impl fmt::Display for WhichProblem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let question = tr!("read.which_problem", problems = problem_names(&self.candidates));
        writeln!(out, "{}: {question}", self.text.name)?;
        if !self.turned.is_empty() {
            writeln!(out, "{}", tr!("read.turned_for", problems = problem_names(&self.turned)))?;
        }
        out.write_str(&tr!("read.as_laser", cause = describe(&self.as_laser)))
    }
}

impl std::error::Error for WhichProblem {}

type Refusal = (Problem, ReadError);

/// Asks which problem is meant if any can read the text, or else gives the refusal that is most to
/// the point. `expected` is the problem that the user most likely has in mind.
pub fn question_or_refusal(text: Text, expected: Problem, as_laser: ReadError) -> anyhow::Error {
    let (mut candidates, mut refusals) = try_other_problems(&text.bytes, expected);
    refusals.insert(0, (Problem::default(), as_laser.clone()));
    if candidates.is_empty() {
        candidates = fitting_without_a_judge(&text.bytes, expected, &refusals);
    }
    if !candidates.is_empty() {
        refusals.retain(|(_, error)| is_turned(error));
        let turned = refusals.into_iter().map(|(problem, _)| problem).collect();
        return WhichProblem { text, candidates, turned, as_laser }.into();
    }
    // The text's cells say most about its problem. Among problems with the same cells, the expected
    // one is best, or else the one that read furthest.
    let (start, ..) =
        encoding_rs::UTF_8.decode(&text.bytes[..text.bytes.len().min(MOST_BYTES_TO_TRY)]);
    let rank = |&(problem, ref error): &Refusal| {
        Reverse((cells_known(problem, error, &start), problem == expected, lines_read(error)))
    };
    refusals.sort_by_cached_key(rank);
    let (best, error) = (rank(&refusals[0]), &refusals[0].1);
    let alike = refusals.iter().filter(|other| other.1 == *error && rank(other) == best);
    let (problems, cause) = (Vec::from_iter(alike.map(|&(problem, _)| problem)), describe(error));
    if problems == [expected] {
        return anyhow!("{}: {cause}", text.name);
    }
    anyhow!("{}: {}", text.name, tr!("read.as", problems = problem_names(&problems), cause = cause))
}

/// The judges' problems that can read a text and find a corner of it open, and the refusals of those
/// that it may have been meant for.
pub fn try_other_problems(bytes: &[u8], expected: Problem) -> (Vec<Problem>, Vec<Refusal>) {
    let is_one_line = !bytes.trim_ascii().iter().any(|byte| b"\r\n".contains(byte));
    let lines = bytes.iter().take(MOST_BYTES_TO_TRY).filter(|&&byte| byte == b'\n').count();
    let is_likely = |problem: Problem| match problem {
        _ if problem == Problem::default() => false,
        _ if problem == expected => true,
        _ if bytes.len() > MOST_BYTES_TO_TRY || problem.judge_number().is_none() => false,
        // Sorting a long list of edges into rows and notes, for each grid in turn, would be slow.
        _ if lines > 4 * map::MAX_SIDE => {
            problem.symbols().contains(&"9") && !problem.board.is_line()
        }
        // The header of any faulty map would pass for N and K with notes under them.
        _ if problem.board.is_line() => is_one_line || expected.board.is_line(),
        _ => !is_one_line || !problem.board.is_graph(),
    };
    let is_count_of_cases = |puzzle: &Puzzle| {
        expected.has_cases()
            && !is_one_line
            && !puzzle.problem().has_cases()
            && puzzle.grid().height() == 1
    };
    let (mut readers, mut refusals) = (Vec::new(), Vec::new());
    for &problem in Problem::ALL.iter().filter(|&&problem| is_likely(problem)) {
        match problem.read(bytes) {
            Ok(puzzle) if puzzle.has_walled_corners() => {}
            // A count of cases, such as `1`, could pass for a grid of one row with notes under it.
            Ok(puzzle) if is_count_of_cases(&puzzle) => {}
            Ok(_) => readers.push(problem),
            Err(_) if problem != expected && !has_telling_faults(problem) => {}
            Err(error) => refusals.push((problem, error)),
        }
    }
    // A grid that has many kinds of cell is not meant by a text that uses so few.
    if readers.iter().any(|&reader| reader.tiles().count() <= FEW_TILES) {
        readers.retain(|&reader| {
            reader == expected || reader.tiles().count() <= FEW_TILES || reader.has_cases()
        });
    }
    (readers, refusals)
}

/// Whether a problem's refusal says much about a text that may not be meant for it. Any faulty text that
/// starts with a number could pass for a count, and any map is partly made of the cells of a long list.
fn has_telling_faults(problem: Problem) -> bool {
    let is_plain_grid = problem.board.outline == Outline::Rectangle && !problem.has_cases();
    problem.board.is_line() || (is_plain_grid && problem.tiles().count() <= FEW_TILES)
}

/// The problems with no judge read nearly anything, so one is offered only for a text that is plainly
/// of its kind, and not for another problem's map with a typing mistake.
fn fitting_without_a_judge(bytes: &[u8], expected: Problem, refusals: &[Refusal]) -> Vec<Problem> {
    use map::Problem::{CountsOrEdge, Stray, StrayOrNote};
    let is_half_read = |(problem, error): &Refusal| {
        *problem == expected && expected != Problem::default() && lines_read(error) > 1
    };
    let has_typo = |problem: Problem| {
        refusals.iter().any(|(_, error)| match *error.problem() {
            Stray(symbol) | StrayOrNote(symbol) => !problem.symbols().concat().contains(symbol),
            _ => is_turned(error),
        })
    };
    let fits = |problem: &Problem| match problem.read(bytes) {
        Ok(puzzle) => puzzle.network().map_or_else(|| !has_typo(*problem), is_plainly_a_graph),
        // The graph's own reader will ask what its first line is.
        Err(error) => {
            matches!(error.problem(), CountsOrEdge { .. }) && is_mostly_high_digits(bytes)
        }
    };
    if bytes.len() > MOST_BYTES_TO_TRY || refusals.iter().any(is_half_read) {
        return Vec::new();
    }
    let unjudged = Problem::ALL.iter().copied().filter(|problem| problem.judge_number().is_none());
    unjudged.filter(fits).collect()
}

/// Whether the lines below the first have fewer zeros and ones than other digits, as no grid of them has.
fn is_mostly_high_digits(bytes: &[u8]) -> bool {
    let below = bytes.iter().skip_while(|&&byte| byte != b'\n');
    let count = |digits: &[u8]| below.clone().filter(|byte| digits.contains(byte)).count();
    count(b"23456789") > count(b"01")
}

/// Any two words are an edge, and so are two cells of a row. A real graph has names, no loop, and an
/// arrow, a weight or two edges that meet.
fn is_plainly_a_graph(Network { nodes, names, edges, .. }: &Network) -> bool {
    let is_marked = |edge: &ListedEdge| edge.is_one_way || edge.weight > 1;
    names.iter().all(|name| name.contains(char::is_alphanumeric))
        && edges.iter().all(|edge| edge.from != edge.to)
        && (edges.iter().any(is_marked) || *nodes != 2 * edges.len())
}

/// Whether only the header is at fault, by being the wrong way round.
pub fn is_turned(error: &ReadError) -> bool {
    use map::Problem::{RowsComeFirst, SwappedHeader};
    matches!(error.problem(), RowsComeFirst { .. } | SwappedHeader { .. })
}

/// How many of a problem's symbols stand in the lines that are at least half made of them.
fn cells_known(problem: Problem, error: &ReadError, text: &str) -> usize {
    // A problem that reads any number knows `-1` as well as one that has it for a cell.
    let negative = problem.symbols().contains(&"9").then_some(&"-1");
    let in_row = |line: &str| {
        let known: usize =
            problem.symbols().iter().chain(negative).map(|cell| line.matches(cell).count()).sum();
        let is_mark = |symbol: &char| !symbol.is_whitespace() && !",;\"".contains(*symbol);
        (known > 0 && 2 * known >= line.chars().filter(is_mark).count()).then_some(known)
    };
    // A graph's names can be anything, so all of the text counts once a reader has taken a line of it.
    let has_gone_on = !problem.board.is_line() && lines_read(error) > 1;
    if problem.symbols().is_empty() {
        return if has_gone_on || !text.contains(['.', '*']) { text.len() } else { 0 };
    }
    // A problem with no tiles reads numbers, and would claim every grid of digits. So just one line
    // counts for it, unless it has read its counts and gone on.
    let rows = text.split(['\r', '\n']).filter_map(in_row);
    rows.take(if problem.tiles().count() > 1 || has_gone_on { usize::MAX } else { 1 }).sum()
}

/// How far a reader came. Some faults are only found after the last row.
fn lines_read(error: &ReadError) -> usize {
    use map::Problem::{Ends, InList, RowCount, Sources};
    match error.problem() {
        RowCount { found: 0, .. } => 0,
        RowCount { .. } | Ends { .. } | Sources { .. } => usize::MAX,
        InList { row, .. } => *row,
        _ if is_turned(error) => usize::MAX,
        _ => error.line().unwrap_or(0),
    }
}

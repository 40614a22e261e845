//! A run on an input, and what was wrong with it.

use std::process::ExitStatus;
use std::time::Duration;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;
use unicode_width::UnicodeWidthChar;

use crate::learner::run::command::{Ending, Run};

/// What runtimes print when they run out of memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];
/// What Python, Java and Rust print when an index is out of range.
const OUT_OF_RANGE: [&str; 3] =
    ["index out of range", "IndexOutOfBoundsException", "index out of bounds"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    Crash,
    Timeout,
    Memory,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
        }
    }

    /// Such a failure is slow to reproduce, and depends on the machine.
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooMany,
    TooFew,
    /// An answer that means that there is no route: -1, or infinity in any spelling.
    Unreached,
    /// One word, where the judge expects its own word for no route.
    MissedNoRoute,
    /// An answer with a character in it that cannot be seen.
    Invisible(char),
    /// The right answer after white space. The judge ignores white space only at the end.
    Indented,
    Silent,
    /// More than one word. The last or the first may be the right answer.
    ExtraOutput {
        has_answer: bool,
    },
    NotANumber,
    Flood,
    /// With the name of the exception, if stderr gives one.
    Crash(ExitStatus, Option<String>),
    Timeout,
    Memory,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub puzzle: Puzzle,
    /// The right answer, if there is a route.
    pub expected: Option<u32>,
    pub run: Run,
    pub fault: Option<Fault>,
    /// Why the run was not waited for, if it was stopped early.
    pub growth: Option<Growth>,
}

/// A time that multiplies from each rung of a ladder to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    pub ladder: &'static str,
    pub twin: Option<Algorithm>,
    /// The sizes of three rungs, each with its time less that of starting up.
    pub times: [(usize, Duration); 3],
    /// What the failing input would take at that rate.
    pub seconds: f64,
}

impl Trial {
    pub fn new(puzzle: Puzzle, run: Run) -> Self {
        let expected = puzzle.solve();
        let fault = match run.ending {
            Ending::OutOfTime => Some(Fault::Timeout),
            Ending::OutOfMemory => Some(Fault::Memory),
            Ending::Flooded => Some(Fault::Flood),
            Ending::Exited(_) if run.succeeded() => fault_in(&run.stdout, expected, &puzzle),
            _ if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) => Some(Fault::Memory),
            Ending::Exited(status) => Some(Fault::Crash(status, exception_in(&run.stderr))),
        };
        Self { puzzle, expected, run, fault, growth: None }
    }

    /// The trial of a program that prints this answer.
    #[cfg(test)]
    pub fn answered(puzzle: &Puzzle, answer: Option<u32>) -> Self {
        let run = Run {
            ending: Ending::Exited(ExitStatus::default()),
            stdout: puzzle.problem().answer_text(answer),
            stderr: String::new(),
            time: Duration::ZERO,
            time_limit: Duration::ZERO,
            answered_in_a_file: false,
        };
        Self::new(puzzle.clone(), run)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(|fault| match fault {
            Fault::Crash(..) => Verdict::Crash,
            Fault::Timeout => Verdict::Timeout,
            Fault::Memory => Verdict::Memory,
            _ => Verdict::Wrong,
        })
    }

    /// Any wrong value is as good a counter-example as any other. Other faults must be equal.
    pub fn fails_like(&self, other: &Self) -> bool {
        use Fault::{MissedNoRoute, TooFew, TooMany, Unreached};
        let is_a_wrong_value = |trial: &Self| {
            matches!(trial.fault, Some(TooMany | TooFew | Unreached | MissedNoRoute))
        };
        self.fault == other.fault || (is_a_wrong_value(self) && is_a_wrong_value(other))
    }

    pub fn is_over_a_limit(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_over_a_limit)
    }

    pub fn is_out_of_range(&self) -> bool {
        self.verdict() == Some(Verdict::Crash)
            && OUT_OF_RANGE.iter().any(|sign| self.run.stderr.contains(sign))
    }

    /// A program whose worker thread crashes prints nothing, but may still exit with 0.
    pub fn has_useful_stderr(&self) -> bool {
        matches!(self.fault, Some(Fault::Crash(..) | Fault::Silent))
            && !self.run.stderr.trim().is_empty()
    }

    pub fn expected_text(&self) -> String {
        self.puzzle.problem().answer_text(self.expected)
    }

    /// Whether the program printed just what the judge would expect for this answer.
    pub fn says(&self, answer: Option<u32>) -> bool {
        self.run.succeeded() && self.output() == self.puzzle.problem().answer_text(answer)
    }

    /// Whether the right answer is in what it printed, in whatever form.
    pub fn holds_the_answer(&self) -> bool {
        use Fault::{ExtraOutput, Indented, Invisible};
        matches!(
            self.fault,
            None | Some(Indented | Invisible(_) | ExtraOutput { has_answer: true })
        )
    }

    pub fn output(&self) -> &str {
        self.run.stdout.trim_ascii()
    }

    /// The output as a report gives it: with the white space before it, if that is the fault.
    pub fn reported_output(&self) -> &str {
        match self.fault {
            Some(Fault::Indented) => self.run.stdout.trim_ascii_end(),
            _ => self.output(),
        }
    }

    /// The number that the program gave, if it printed only that and exited with 0.
    pub fn answer(&self) -> Option<i64> {
        self.output().parse().ok().filter(|_| self.run.succeeded())
    }
}

/// Whether a character leaves no mark, though the judge does not take it for a space.
pub fn is_invisible(symbol: char) -> bool {
    !symbol.is_ascii_whitespace() && (symbol.is_whitespace() || symbol.width().unwrap_or(0) == 0)
}

fn fault_in(output: &str, expected: Option<u32>, puzzle: &Puzzle) -> Option<Fault> {
    let [right, no_route] = [expected, None].map(|answer| puzzle.problem().answer_text(answer));
    if let Some(symbol) = output.chars().find(|&symbol| is_invisible(symbol))
        && output.replace(is_invisible, "").trim_ascii() == right
    {
        return Some(Fault::Invisible(symbol));
    }
    let mut words = output.split_ascii_whitespace();
    let cells = puzzle.grid().width() * puzzle.grid().height();
    Some(match (words.next(), words.next_back(), expected) {
        (None, ..) => Fault::Silent,
        (Some(first), Some(last), _) => {
            Fault::ExtraOutput { has_answer: first == right || last == right }
        }
        (Some(word), ..) if word == right && output.starts_with(word) => return None,
        (Some(word), ..) if word == right => Fault::Indented,
        (.., None) => Fault::MissedNoRoute,
        (Some(word), ..) if word == no_route => Fault::Unreached,
        (Some(word), _, Some(expected)) => match word.parse::<f64>() {
            // No answer, however it is miscounted, comes near twice the cells.
            Ok(number) if number == -1.0 || number > (2 * cells + 10) as f64 => Fault::Unreached,
            Ok(number) if number > expected.into() => Fault::TooMany,
            Ok(number) if number < expected.into() => Fault::TooFew,
            _ => Fault::NotANumber,
        },
    })
}

fn exception_in(stderr: &str) -> Option<String> {
    let mut words = stderr.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception")).map(String::from)
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;

    #[test]
    fn output_is_compared_as_the_judge_does_and_sorted_by_what_is_wrong_with_it() {
        let puzzle = Problem::LASER.read(b"C*C\n...").unwrap();
        let cases = [
            ("2 \r\n\n", None),
            (" 2", Some(Fault::Indented)),
            ("\n2\n", Some(Fault::Indented)),
            (" 3", Some(Fault::TooMany)),
            ("3", Some(Fault::TooMany)),
            ("1", Some(Fault::TooFew)),
            ("-1", Some(Fault::Unreached)),
            ("inf", Some(Fault::Unreached)),
            ("987654321", Some(Fault::Unreached)),
            ("\n", Some(Fault::Silent)),
            ("2.0", Some(Fault::NotANumber)),
            ("2\u{200b}", Some(Fault::Invisible('\u{200b}'))),
            ("\u{feff}2", Some(Fault::Invisible('\u{feff}'))),
            ("2\u{a0}", Some(Fault::Invisible('\u{a0}'))),
            ("2\n\0", Some(Fault::Invisible('\0'))),
            ("None", Some(Fault::NotANumber)),
            ("pop 0 0\n2", Some(Fault::ExtraOutput { has_answer: true })),
            ("pop 2 0\n3", Some(Fault::ExtraOutput { has_answer: false })),
        ];
        for (output, fault) in cases {
            assert_eq!(fault_in(output, Some(2), &puzzle), fault, "{output:?}");
        }
    }

    #[test]
    fn a_crash_is_known_by_its_exception_and_not_by_its_numbers() {
        let java = "Exception in thread \"main\" java.lang.NullPointerException: at 3\n\tat A.main";
        assert_eq!(exception_in(java).as_deref(), Some("NullPointerException"));
        assert_eq!(exception_in("Traceback\nIndexError: 7").as_deref(), Some("IndexError"));
        assert_eq!(exception_in("panicked"), None);
    }
}

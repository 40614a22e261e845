//! A run on a map, and what was wrong with it.

use std::process::ExitStatus;

use mirrorbeam::Beam;
use mirrorbeam::map::Map;

use super::run::{Ending, Run};

/// How runtimes say that they found no more memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];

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

    /// Such a failure is slow to bring about, and depends on the machine.
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }
}

/// Two runs fail in the same way if their faults are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooMany,
    TooFew,
    /// An answer that stands for "never got there": -1, or infinity in any spelling.
    Unreached,
    Silent,
    /// More than one word. The last or the first may be the right answer.
    Chatter {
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
    pub map: Map,
    /// A beam with the fewest mirrors.
    pub beam: Beam,
    pub run: Run,
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn new(map: Map, beam: Beam, run: Run) -> Self {
        let fault = match run.ending {
            Ending::OutOfTime => Some(Fault::Timeout),
            Ending::OutOfMemory => Some(Fault::Memory),
            Ending::Flooded => Some(Fault::Flood),
            Ending::Exited(_) if run.succeeded() => fault_in(&run.stdout, beam.mirrors(), &map),
            _ if OUT_OF_MEMORY.iter().any(|it| run.stderr.contains(it)) => Some(Fault::Memory),
            Ending::Exited(status) => Some(Fault::Crash(status, exception_in(&run.stderr))),
        };
        Self { map, beam, run, fault }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(|fault| match fault {
            Fault::Crash(..) => Verdict::Crash,
            Fault::Timeout => Verdict::Timeout,
            Fault::Memory => Verdict::Memory,
            _ => Verdict::Wrong,
        })
    }

    pub fn is_over_a_limit(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_over_a_limit)
    }

    /// A program whose worker thread crashes prints nothing, but may still exit with 0.
    pub fn has_telling_stderr(&self) -> bool {
        matches!(self.fault, Some(Fault::Crash(..) | Fault::Silent))
            && !self.run.stderr.trim().is_empty()
    }

    pub fn fewest(&self) -> i64 {
        self.beam.mirrors() as i64
    }

    pub fn output(&self) -> &str {
        self.run.stdout.trim()
    }

    /// The number that the program gave, if it gave just that and ended well.
    pub fn answer(&self) -> Option<i64> {
        self.output().parse().ok().filter(|_| self.run.succeeded())
    }
}

fn fault_in(output: &str, fewest: usize, map: &Map) -> Option<Fault> {
    let right = fewest.to_string();
    let cells = map.grid().width() * map.grid().height();
    Some(match output.split_whitespace().collect::<Vec<&str>>()[..] {
        [] => Fault::Silent,
        [word] if word == right => return None,
        [word] => match word.parse::<f64>() {
            // No count of mirrors, however it is miscounted, comes near twice the cells.
            Ok(number) if number == -1.0 || number > (2 * cells + 10) as f64 => Fault::Unreached,
            Ok(number) if number > fewest as f64 => Fault::TooMany,
            Ok(number) if number < fewest as f64 => Fault::TooFew,
            _ => Fault::NotANumber,
        },
        [first, .., last] => Fault::Chatter { has_answer: first == right || last == right },
    })
}

fn exception_in(stderr: &str) -> Option<String> {
    let mut words = stderr.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception")).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_is_compared_trimmed_and_sorted_by_what_is_wrong_with_it() {
        let map = "C*C\n...".parse().unwrap();
        let cases = [
            (" 2 \r\n\n", None),
            ("3", Some(Fault::TooMany)),
            ("1", Some(Fault::TooFew)),
            ("-1", Some(Fault::Unreached)),
            ("inf", Some(Fault::Unreached)),
            ("987654321", Some(Fault::Unreached)),
            ("\n", Some(Fault::Silent)),
            ("2.0", Some(Fault::NotANumber)),
            ("None", Some(Fault::NotANumber)),
            ("pop 0 0\n2", Some(Fault::Chatter { has_answer: true })),
            ("pop 2 0\n3", Some(Fault::Chatter { has_answer: false })),
        ];
        for (output, fault) in cases {
            assert_eq!(fault_in(output, 2, &map), fault, "{output:?}");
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

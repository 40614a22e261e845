//! Each algorithm's pseudocode, and which of its lines a step ran.

use std::fmt::Display;

use mirrorbeam::problem::{Attempt, Fate, Job, Line};
use mirrorbeam::{Algorithm, Outcome};

use super::legend::Mark;
use crate::timeline::{Moment, Phase};
use crate::words::text::translate;
use crate::words::wording::Wording;

/// The parts of a line that each problem words for itself.
const TERMS: [&str; 9] =
    ["starts", "state", "slot", "next", "goal", "moves", "weight", "free", "paid"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Off,
    Ran,
    /// It ran, and made this mark on the map.
    Marked(Mark),
}

pub struct CodeLine {
    pub depth: usize,
    pub text: String,
    /// The same in a word or two, for a narrow column.
    pub brief: String,
    pub light: Light,
}

/// The lines of the algorithm in the words of a problem or a puzzle, lit by what this step did.
pub fn pseudocode(
    wording: impl Into<Wording>,
    algorithm: Algorithm,
    moment: Option<Moment<'_>>,
) -> Vec<CodeLine> {
    let wording = wording.into().by(algorithm);
    let wording = moment.map_or(wording, |moment| wording.on(moment.recording().puzzle()));
    let words = TERMS.map(|term| say!(wording, &format!("term.{term}")));
    let terms: Vec<(&str, &dyn Display)> =
        TERMS.into_iter().zip(words.iter().map(|word| word as _)).collect();
    let moves = moment.map(Moment::moves).unwrap_or_default();
    let line = |Line { depth, job, key, .. }| CodeLine {
        depth,
        text: translate(&wording.key(&format!("code.{key}")), &terms),
        brief: say!(wording, &format!("brief.{key}")),
        light: moment.map_or(Light::Off, |moment| light(job, moment, &moves)),
    };
    wording.problem.pseudocode_with(wording.has_goal(), algorithm).map(line).collect()
}

fn light(job: Job, moment: Moment<'_>, moves: &[Attempt]) -> Light {
    use Job::*;
    let fates = || moves.iter().map(|tried| tried.fate);
    let end_of = |fate| if let Fate::Pushed { end, .. } = fate { Some(end) } else { None };
    let ends = || fates().filter_map(end_of);
    let marked = |phase| Light::Marked(Mark::State(phase));
    let has_outer_loop = moment.recording().problem().finds_components;
    let goes_on = moment.popped().is_some_and(|entry| moment.recording().is_resumed(entry));
    match (job, moment.outcome()) {
        (EachStart, None) => marked(Phase::Waiting),
        (Start, None) if !has_outer_loop => marked(Phase::Waiting),
        (EachStart | Start, _) if moment.starts_again() => marked(Phase::Waiting),
        // A call that goes on does so in its loop.
        (Pop | Goal, _) if goes_on => Light::Off,
        (EachMove, _) if goes_on => marked(Phase::Popped),
        (Return, Some(Outcome::Expanded)) if ends().next().is_none() => marked(Phase::Popped),
        (Pop, Some(_)) | (SkipStale, Some(Outcome::Stale)) => marked(Phase::Popped),
        (Goal, Some(Outcome::Target)) => Light::Marked(Mark::Target),
        (Answer, _) if moment.is_last() => Light::Marked(Mark::Target),
        (Push(end), _) if ends().any(|pushed| pushed == end) => marked(Phase::Pushed),
        (Loop | MarkPopped | SkipStale, Some(_)) | (Goal | EachMove, Some(Outcome::Expanded)) => {
            Light::Ran
        }
        (Try, _) if fates().any(|fate| !matches!(fate, Fate::Blocked(_))) => Light::Ran,
        (Update, _) if ends().next().is_some() => Light::Ran,
        _ => Light::Off,
    }
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;
    use crate::timeline::tests::{graph, sample};
    use crate::words::text::{Language, width};

    /// A character for each line: `>` if it is the point of the step, `+` if it ran, and `.` if not.
    fn lights(step: usize) -> String {
        let recording = sample(Algorithm::ZeroOne);
        let sign = |line: &CodeLine| match line.light {
            Light::Off => '.',
            Light::Ran => '+',
            Light::Marked(_) => '>',
        };
        let lines = pseudocode(Problem::LASER, Algorithm::ZeroOne, Some(recording.at(step)));
        lines.iter().map(sign).collect()
    }

    #[test]
    fn the_lines_that_a_step_ran_light_up() {
        assert_eq!(lights(0), ">..........", "the start");
        assert_eq!(lights(12), ".+>>.......", "a stale pop");
        assert_eq!(lights(20), ".+>++++++>>", "a push to each end");
        assert_eq!(lights(40), ".+>++++++.>", "a push to the back");
        assert_eq!(lights(84), ".+>+>......", "the target");
    }

    #[test]
    fn a_graph_with_no_target_has_no_test_for_a_goal() {
        let text = |target| {
            let lines = pseudocode(&graph(&[(0, 1, 2)], target), Algorithm::Dijkstra, None);
            Vec::from_iter(lines.into_iter().map(|line| line.text)).join("\n")
        };
        assert!(text(Some(1)).contains("if at goal: answer = cost; continue"));
        assert!(!text(None).contains("goal") && text(None).ends_with("the cost of each node"));
    }

    #[test]
    fn every_line_fits_its_column_in_both_languages() {
        for language in Language::ALL {
            language.select();
            for &problem in Problem::ALL {
                let algorithms = problem.algorithms().iter();
                for line in algorithms.flat_map(|&algorithm| pseudocode(problem, algorithm, None)) {
                    assert!(2 * line.depth + width(&line.text) <= 37, "{}", line.text);
                    assert!(line.depth + width(&line.brief) <= 14, "{}", line.brief);
                }
            }
        }
    }
}

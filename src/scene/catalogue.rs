//! The words of a list of problems, lined up in columns.

use mirrorbeam::problem::{Problem, Topic};

use crate::words::text::{pad, width};

/// How wide each column must be for some problems.
pub struct Catalogue {
    widths: [usize; 3],
    /// That of the longest words for what one teaches.
    pub teaches_width: usize,
}

impl Catalogue {
    pub fn of(problems: impl Iterator<Item = Problem>) -> Self {
        let (mut widths, mut teaches_width) = ([0; 3], 0);
        for problem in problems {
            for (widest, words) in widths.iter_mut().zip(names(problem)) {
                *widest = width(&words).max(*widest);
            }
            teaches_width = width(&say!(problem, "teaches")).max(teaches_width);
        }
        Self { widths, teaches_width }
    }

    /// A problem's name, its judge's number and its title, each filled out to its column.
    pub fn row(&self, problem: Problem) -> [String; 3] {
        let ([name, number, title], widths) = (names(problem), self.widths);
        [pad(&name, widths[0]), format!("{number:>0$}", widths[1]), pad(&title, widths[2])]
    }

    /// That of a row, with a space between its columns.
    pub fn width(&self) -> usize {
        self.widths.iter().sum::<usize>() + self.widths.len() - 1
    }
}

/// What a problem is known by. One that no judge sets has no number.
pub fn names(problem: Problem) -> [String; 3] {
    let number = problem.judge_number().map(|number| number.to_string());
    [problem.name().to_owned(), number.unwrap_or_default(), say!(problem, "title")]
}

pub fn topic_name(topic: Topic) -> String {
    match topic {
        Topic::ShortestRoutes => tr!("topic.shortest_routes"),
        Topic::EdgeLists => tr!("topic.edge_lists"),
        Topic::Regions => tr!("topic.regions"),
        Topic::ManyStarts => tr!("topic.many_starts"),
        Topic::States => tr!("topic.states"),
        Topic::FreeMoves => tr!("topic.free_moves"),
        Topic::Weights => tr!("topic.weights"),
        Topic::YourOwn => tr!("topic.your_own"),
    }
}

//! Holds each sentence to what it claims. The search is run again beside its recording, and a story
//! must be made only of sentences that are true of that run.

use std::collections::BTreeSet;

use mirrorbeam::map::{Cell, Grid, Heading};
use mirrorbeam::problem::{Marks, Puzzle, Role};
use mirrorbeam::{Entry, Search, Step};
use proptest::prelude::*;

use super::*;
use crate::common::{any_puzzle, seeded};
use crate::document::bundled;
use crate::timeline::tests::{read, record};
use crate::words::text::Language;

/// The first steps of a search are checked, and its last.
const STEPS_CHECKED: usize = 80;

/// The search that runs beside a recording, as it stands after a step.
struct Rerun<'a> {
    puzzle: &'a Puzzle,
    problem: Problem,
    grid: &'a Grid,
    algorithm: Algorithm,
    step: Option<Step>,
    /// What was pushed, and what was popped, before that step.
    pushed: Vec<Entry>,
    popped: Vec<Entry>,
    /// Once it has ended: its answer, and what it left waiting.
    end: Option<(Conclusion, Vec<Entry>)>,
}

impl Rerun<'_> {
    fn entry(&self) -> Option<Entry> {
        self.step.as_ref().map(Step::popped)
    }

    /// The least cost among those entries that share a mark with this state.
    fn least(&self, entries: &[Entry], state: State) -> Option<u32> {
        let by_cell = self.algorithm.rules().marks == Marks::Nodes;
        let is_rival = |entry: &&Entry| {
            entry.state() == state || (by_cell && entry.state().node == state.node)
        };
        entries.iter().filter(is_rival).map(|entry| entry.cost()).min()
    }

    /// Where a move from the popped entry leads, unless that is off the map.
    fn next(&self, way: Way) -> Option<Cell> {
        let from = self.entry()?.cell();
        way.leads_to(from, self.grid)
    }

    /// Whether a message about the start is true.
    fn starts_as(&self, key: &str) -> bool {
        let all_cost = |cost| self.pushed.iter().all(|start| start.cost() == cost);
        let (is_one, first) = (self.pushed.len() == 1, self.pushed[0]);
        let is_alone = is_one && Some(first.cell()) == self.puzzle.source();
        let on_wall = self.grid.is_wall(first.cell());
        let starts =
            self.grid.cells().filter(|&cell| self.puzzle.tile_kind(cell).role == Role::Start);
        match key.strip_suffix(if is_one { ".say.one_start" } else { ".say.many_starts" }) {
            Some("own.maze" | "own.break") => is_alone && all_cost(1) && first.layer() == 0,
            Some("own.break_on_wall") => is_alone && on_wall && all_cost(1) && first.layer() == 1,
            Some("own.dig_on_wall") => is_alone && on_wall && all_cost(1),
            Some("own.ripen") => self.pushed.len() == starts.count() && all_cost(0),
            Some("own.laser") if is_one => is_alone && all_cost(0) && first.heading().is_none(),
            Some("own.laser") => {
                let headings = self.pushed.iter().filter_map(|start| start.heading());
                headings.eq(Heading::ALL) && all_cost(0)
            }
            Some(_) => is_alone && all_cost(0),
            None => false,
        }
    }

    /// Whether a message about the end is true.
    fn ends_as(&self, key: &str, (answer, waiting): &(Conclusion, Vec<Entry>)) -> bool {
        let (problem, rule) = (self.problem, self.algorithm.push_rule());
        let is_right = *answer == Conclusion::true_answer(self.puzzle);
        let all_popped = || self.popped.iter().copied().chain(self.entry());
        let first_goal = all_popped().find(|entry| self.puzzle.is_goal(entry.state()));
        let goal = self.entry().filter(|entry| self.puzzle.is_goal(entry.state()));
        let is_beaten = |goal: Entry| waiting.iter().any(|entry| entry.cost() < goal.cost());
        let step_out = u32::from(problem.name() == "fire");
        let gives_answer = |goal: Entry| answer.number() == Some((goal.cost() + step_out) as usize);
        let is_all_reached = || {
            let reached = BTreeSet::from_iter(all_popped().map(Entry::cell));
            self.grid.cells().all(|cell| self.grid.is_wall(cell) != reached.contains(&cell))
        };
        let is_drained = is_right && waiting.is_empty();
        let is_cut_off = *answer == Conclusion::CutOff && !waiting.is_empty();
        match (key, key.rsplit('.').next().unwrap()) {
            ("own.ripen.say.fewest", _) => is_drained && is_all_reached(),
            ("own.ripen.say.no_route", _) => is_drained && !is_all_reached(),
            ("own.maze_on_wall.say.no_route", _) => is_drained && self.step.is_none(),
            ("own.counting_moves.say.lucky", _) => is_right && goal.is_some(),
            (_, "fewest") => {
                is_right && goal.is_some_and(|goal| gives_answer(goal) && !is_beaten(goal))
            }
            (_, "out_of_order") => is_right && goal.is_some_and(is_beaten),
            (_, "drained") => is_drained && first_goal.is_some_and(gives_answer),
            (_, "no_route") => is_drained && first_goal.is_none(),
            (_, "lucky") => is_right && !problem.is_always_right(self.algorithm),
            (_, "wrong") => !is_right && *answer != Conclusion::CutOff,
            (_, "cut_off_ties") => is_cut_off && rule == PushRule::CheaperOrEqual,
            (_, "cut_off_repeats") => is_cut_off && rule == PushRule::NotYetPopped,
            _ => is_cut_off,
        }
    }

    /// Whether a message is true of one of the pushes that it lists.
    fn pushes_as(&self, key: &str, way: Way, push: Entry) -> bool {
        let from = self.entry().unwrap();
        let (weight, on_wall) = (push.cost() - from.cost(), self.grid.is_wall(push.cell()));
        let turns = from.heading().map(|heading| heading.way() != way);
        match key {
            "say.first_move" => weight == 0 && from.pushed_at() == 0,
            "own.laser.say.free" => weight == 0 && turns == Some(false),
            "own.laser.say.paid" => weight == 1 && turns == Some(true),
            "own.dig.say.free" => weight == 0 && !on_wall,
            "own.dig.say.paid" => weight == 1 && on_wall,
            "own.warp.say.free" => weight == 0 && way.name == "double",
            "own.warp.say.paid" => weight == 1 && way.name != "double",
            "own.fire.say.paid" => {
                weight == 1 && self.puzzle.closes_at(push.cell()).is_none_or(|at| push.cost() < at)
            }
            _ => weight == 1 && key.ends_with(".paid"),
        }
    }

    /// Why a move was not pushed, given all that has been.
    fn why_not(&self, way: Way, fate: Fate, pushed: &[Entry]) -> String {
        let (from, problem) = (self.entry().unwrap(), self.problem);
        let Some(next) = self.next(way) else { return say!(problem, "why.edge") };
        let Fate::Refused { state, price, .. } = fate else {
            return match (self.grid.is_wall(next), problem.name()) {
                (true, "ripen") => tr!("own.ripen.why.empty"),
                (true, "break") if from.layer() == 1 => tr!("own.break.why.second_wall"),
                (true, _) => tr!("why.wall"),
                _ if self.puzzle.closes_at(next).unwrap() <= from.cost() + 1 => {
                    tr!("own.fire.why.fire")
                }
                _ => panic!("nothing is in the way at {next}"),
            };
        };
        let popped = [&self.popped[..], &[from]].concat();
        let rule = self.algorithm.push_rule();
        let marked = if rule == PushRule::NotYetPopped { &popped } else { pushed };
        match (self.least(marked, state).unwrap(), rule) {
            (best, _) if price < best => tr!("why.visited_too_soon", price = price, best = best),
            (best, PushRule::Cheaper | PushRule::CheaperOrEqual) => {
                tr!("why.not_cheaper", best = best)
            }
            _ => tr!("why.visited"),
        }
    }

    /// A push as it is listed, given those before it.
    fn arrival(&self, way: Way, push: Entry, pushed: &[Entry]) -> String {
        assert_eq!(self.next(way), Some(push.cell()));
        let mut cell = place(self.puzzle, push.cell());
        if self.problem.board.is_line() {
            cell = format!("{cell} ({})", words::way(self.problem, way));
        } else if self.problem.name() == "break" && self.grid.is_wall(push.cell()) {
            cell = tr!("own.break.layer.entered", place = cell);
        }
        let compares = self.algorithm.push_rule() != PushRule::NotYetPopped;
        match self.least(pushed, push.state()).filter(|_| compares) {
            None => cell,
            Some(best) if best == push.cost() => tr!("say.tie", cell = cell),
            Some(best) => tr!("say.improves", cell = cell, best = best),
        }
    }

    /// The true sentences about the moves of a step, each with its key.
    fn about_moves(&self, step: &Step, moment: Moment<'_>) -> Vec<(String, String)> {
        let (mut pushed, mut made) = (self.pushed.clone(), step.pushes().iter());
        let (mut pushes, mut refused, mut truths) = (Vec::new(), Vec::new(), Vec::new());
        for Attempt { way, fate, .. } in moment.moves() {
            if let Fate::Pushed { .. } = fate {
                let &(push, end) = made.next().unwrap();
                pushes.push((way, push, end, self.arrival(way, push, &pushed)));
                pushed.push(push);
            } else {
                refused.push((way, self.why_not(way, fate, &pushed)));
            }
        }
        for price in BTreeSet::from_iter(step.pushes().iter().map(|(push, _)| push.cost())) {
            let alike = Vec::from_iter(pushes.iter().filter(|push| push.1.cost() == price));
            let names = Vec::from_iter(alike.iter().map(|push| push.3.as_str()));
            let cells = match names.split_last().unwrap() {
                (last, []) => (*last).to_owned(),
                (last, others) => others.join(", ") + &tr!("word.and") + last,
            };
            let (end, to) = (alike[0].2, words::to_end(alike[0].2));
            for key in ["say.free", "say.paid", "say.first_move"] {
                let key = moment.recording().wording().key(key);
                if alike.iter().all(|push| push.2 == end && self.pushes_as(&key, push.0, push.1)) {
                    truths.push((tr!(&key, cells = cells, to = to, price = price), key));
                }
            }
        }
        truths.extend(self.about_refusals(refused));
        truths
    }

    /// The same where a move is a ray.
    fn about_rays(&self, step: &Step) -> Vec<(String, String)> {
        let (from, mut rays, mut refused) = (step.popped().cell(), Vec::new(), Vec::new());
        for heading in Heading::ALL {
            let way = heading.way();
            let is_along = |push: &&(Entry, End)| from.heading_to(push.0.cell()) == Some(heading);
            match (step.pushes().iter().filter(is_along).count(), self.next(way)) {
                (0, None) => refused.push((way, tr!("why.edge"))),
                (0, Some(next)) if self.grid.is_wall(next) => {
                    refused.push((way, tr!("why.wall")));
                }
                (0, _) => refused.push((way, tr!("why.nothing_new"))),
                (n, _) => {
                    let (way, cells) = (words::way(self.problem, way), count("unit.cell", n));
                    rays.push(tr!("say.ray", way = way, cells = cells));
                }
            }
        }
        let price = step.pushes().first().map_or(0, |(push, _)| push.cost());
        let is_new = |&(push, end): &(Entry, End)| {
            (push.cost(), end, self.least(&self.pushed, push.state())) == (price, End::Back, None)
        };
        assert!(step.pushes().iter().all(is_new));
        let rays = (tr!("say.rays", rays = rays.join(", "), price = price), "say.rays".to_owned());
        self.about_refusals(refused).into_iter().chain([rays]).collect()
    }

    fn about_refusals(&self, refused: Vec<(Way, String)>) -> Option<(String, String)> {
        Some((refusals(self.problem, refused.into_iter())?, "say.refused".to_owned()))
    }

    /// Every sentence that would be true of this step, with its key.
    fn truths(&self, moment: Moment<'_>) -> Vec<(String, String)> {
        let (wording, entry) = (moment.recording().wording(), self.entry());
        let cost = entry.map_or(0, Entry::cost);
        let cell = entry.map(Entry::cell).or(self.puzzle.source());
        let cell = cell.map(|cell| place(self.puzzle, cell)).unwrap_or_default();
        let state = match entry.map(|entry| (entry.heading(), entry.layer())) {
            Some((Some(way), _)) => {
                tr!("say.state", cell = cell, way = words::way(self.problem, way.way()))
            }
            Some((None, 1)) => tr!("own.break.layer.later", place = cell),
            _ => cell.clone(),
        };
        let best = entry.and_then(|entry| self.least(&self.pushed, entry.state()));
        let filled = |key: String| {
            let sentence = tr!(
                &key,
                frontier = frontier_word(self.algorithm),
                count = self.pushed.len(),
                steps = self.step.as_ref().map_or(0, Step::number),
                cell = cell,
                state = state,
                cost = cost,
                moves = count("unit.move", cost as usize),
                best = best.unwrap_or(0),
                answer = self.end.as_ref().map_or(Conclusion::Missing, |end| end.0),
                fewest = moment.recording().true_answer(),
            );
            (sentence, key)
        };
        let keys =
            |names: &'static str| names.split(' ').map(|name| wording.key(&format!("say.{name}")));
        if let Some(end) = &self.end {
            let endings = keys(
                "fewest out_of_order drained no_route lucky wrong cut_off cut_off_ties cut_off_repeats",
            );
            return endings.filter(|key| self.ends_as(key, end)).map(filled).collect();
        }
        let Some(step) = &self.step else {
            return keys("one_start many_starts")
                .filter(|key| self.starts_as(key))
                .map(filled)
                .collect();
        };
        let (said, mut truths) = match step.outcome() {
            Outcome::Stale if best.unwrap() < cost => ("pop pop_heading stale", Vec::new()),
            Outcome::Target => ("pop pop_heading target_and_on", Vec::new()),
            _ if self.algorithm == Algorithm::Rays => ("pop", self.about_rays(step)),
            _ => ("pop pop_heading", self.about_moves(step, moment)),
        };
        truths.extend(keys(said).map(filled));
        truths
    }

    /// Takes the true sentences out of the step's story, which must leave nothing.
    fn check(&self, recording: &Recording, said: &mut BTreeSet<String>) {
        let moment = recording.at(self.step.as_ref().map_or(0, Step::number));
        for language in Language::ALL {
            language.select();
            let mut rest = narrate(moment).to_string();
            for (sentence, key) in self.truths(moment) {
                if rest.contains(&sentence) {
                    rest = rest.replacen(&sentence, "", 1);
                    said.insert(key);
                }
            }
            let (Self { puzzle, problem, algorithm, .. }, step) = (self, moment.step());
            assert_eq!(rest.trim(), "", "{algorithm}, step {step} of {problem}\n{puzzle}");
        }
    }
}

/// Checks every search of a map, and gives the keys of the sentences that were said.
fn check_stories(puzzle: &Puzzle) -> BTreeSet<String> {
    let mut said = BTreeSet::new();
    for &algorithm in puzzle.problem().algorithms() {
        let recording = record(puzzle.clone(), algorithm);
        let mut search = Search::of(puzzle, algorithm);
        let (problem, grid, pushed) = (puzzle.problem(), puzzle.grid(), search.starts().collect());
        let mut rerun = Rerun {
            puzzle,
            problem,
            grid,
            algorithm,
            step: None,
            pushed,
            popped: vec![],
            end: None,
        };
        for step in search.by_ref() {
            if step.number() <= STEPS_CHECKED {
                rerun.check(&recording, &mut said);
            }
            if let Some(before) = rerun.step.replace(step) {
                rerun.popped.push(before.popped());
                rerun.pushed.extend(before.pushes().iter().map(|&(entry, _)| entry));
            }
        }
        let found = search.answer(&|number| rerun.popped[number - 1]);
        let answer = Conclusion::of(problem, found.map(|found| found.number()));
        rerun.end = Some((answer, search.into_frontier().collect()));
        rerun.check(&recording, &mut said);
    }
    said
}

#[test]
fn every_sentence_is_said_of_some_map_and_is_true_there() {
    let bundled = bundled::all().map(|map| read(map.problem().name(), map.text));
    let odd = [
        read("warp", "0 3"),
        read("maze", "011/111"),
        read("break", "1000/0110/0000"),
        read("dig", "1010/0110"),
        read("ripen", "2 1/-1 -1"),
        Problem::from_name("maze").unwrap().blank(13, 13).unwrap(),
    ];
    let said = BTreeSet::from_iter(bundled.chain(odd).flat_map(|it| check_stories(&it)));
    for key in crate::words::text::tests::catalogue(Default::default()).into_keys() {
        let is_own_story = key.starts_with("own.") && key.split('.').nth(2) == Some("say");
        assert!(!is_own_story || key.ends_with(".goal") || said.contains(key), "{key}");
    }
    for name in "out_of_order stale drained lucky wrong cut_off_ties cut_off_repeats".split(' ') {
        assert!(said.contains(&format!("say.{name}")), "{name}");
    }
}

#[test]
fn the_route_to_the_last_tomato_does_not_end_in_a_repeat() {
    let recording = record(read("ripen", "4 1/1 0 0 1"), Algorithm::MarkOnPop);
    assert_eq!(recording.winning_steps().count(), 2);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_sentence_about_a_random_map_is_true(puzzle in any_puzzle(7)) {
        prop_assert!(!check_stories(&puzzle).is_empty());
    }
}

//! Holds each sentence to what it claims. The search is run again beside its recording, and a story
//! must be made only of sentences that are true of that run.

mod of_moves;

use std::collections::BTreeSet;

use mirrorbeam::map::{Grid, Heading};
use mirrorbeam::problem::{Answer, Attempt, Fate, Marks, Problem, Role, State, Way, Weights};
use mirrorbeam::{End, Entry, Search, Step};
use proptest::prelude::*;

use super::moves::{MOST_LISTED, listed, refusals};
use super::*;
use crate::common::{any_puzzle, seeded};
use crate::document::bundled;
use crate::scene::Mismatch;
use crate::timeline::tests::{graph, read, record};
use crate::words::text::Language;
use crate::words::wording::Wording;

/// The first steps of a search are checked, and its last.
const STEPS_CHECKED: usize = 80;

/// The search that runs beside a recording, as it stands after a step.
struct Rerun<'a> {
    puzzle: &'a Puzzle,
    problem: Problem,
    grid: &'a Grid,
    true_answer: &'a Answer,
    algorithm: Algorithm,
    step: Option<Step>,
    /// What was pushed, and what was popped, before that step.
    pushed: Vec<Entry>,
    popped: Vec<Entry>,
    end: Option<Ending>,
}

struct Ending {
    /// There is none if the search was cut off.
    answer: Option<Answer>,
    waiting: Vec<Entry>,
}

/// A sentence, and its key.
type Truth = (String, String);

impl Rerun<'_> {
    fn entry(&self) -> Option<Entry> {
        self.step.as_ref().map(Step::popped)
    }

    fn wording(&self) -> Wording {
        Wording::of_search(self.problem, self.algorithm).on(self.puzzle)
    }

    fn described(&self, entry: Entry) -> String {
        let cell = place(self.puzzle, entry.cell());
        let label = (self.problem.layers.label)(entry.state().layer);
        match (entry.heading(), entry.layer()) {
            (Some(way), _) => {
                tr!("say.state", cell = cell, way = words::way(self.problem, way.way()))
            }
            (None, 1..) => say!(self.problem, "layer.later", place = cell, label = label),
            (None, 0) => cell,
        }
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
        self.puzzle.parts().leads_to(from, way)
    }

    /// Whether a message about the start is true.
    fn starts_as(&self, key: &str) -> bool {
        let all_cost = |cost| self.pushed.iter().all(|start| start.cost() == cost);
        let Some(&first) = self.pushed.first() else {
            return key.ends_with(".outer_loop") && self.problem.finds_components;
        };
        let is_one = self.pushed.len() == 1;
        let has_free_cell =
            self.grid.cells().any(|it| self.puzzle.tile_kind(it).weight() == Some(0));
        match (key, self.algorithm) {
            ("say.first_call", Algorithm::Recursion) => return is_one,
            ("say.no_estimate", Algorithm::AStar) => return has_free_cell,
            ("say.first_estimate", Algorithm::AStar) => {
                let total = first.cost() + self.puzzle.estimate(first.state());
                return self.true_answer.number().is_none_or(|least| total <= least);
            }
            _ => {}
        }
        let is_alone = is_one && Some(first.cell()) == self.puzzle.source();
        let on_wall = self.grid.is_wall(first.cell());
        let starts =
            self.grid.cells().filter(|&cell| self.puzzle.tile_kind(cell).role == Role::Start);
        match key.strip_suffix(if is_one { ".say.one_start" } else { ".say.many_starts" }) {
            Some("own.maze" | "own.break") => is_alone && all_cost(1) && first.layer() == 0,
            Some("own.break_on_wall") => is_alone && on_wall && all_cost(1) && first.layer() == 1,
            Some("own.dig_on_wall") => is_alone && on_wall && all_cost(1),
            Some("own.cave") => {
                is_alone && self.puzzle.tile_kind(first.cell()).weight() == Some(first.cost())
            }
            Some("own.ripen" | "own.ripen-3d") => {
                self.pushed.len() == starts.count() && all_cost(0)
            }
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
    fn ends_as(&self, key: &str, Ending { answer, waiting }: &Ending) -> bool {
        let (problem, rule) = (self.problem, self.algorithm.push_rule());
        let is_right = answer.as_ref() == Some(self.true_answer);
        let (number, is_wrong) =
            (answer.as_ref().and_then(Answer::number), answer.is_some() && !is_right);
        let total = |entry: &Entry| entry.cost() + self.puzzle.estimate(entry.state());
        let all_popped = || self.popped.iter().copied().chain(self.entry());
        let first_goal = all_popped().find(|entry| self.puzzle.is_goal(entry.state()));
        let goal = self.entry().filter(|entry| self.puzzle.is_goal(entry.state()));
        let is_beaten = |goal: Entry| waiting.iter().any(|entry| entry.cost() < goal.cost());
        let step_out = u32::from(problem.name() == "fire");
        let gives_answer = |goal: Entry| number == Some(goal.cost() + step_out);
        let is_all_reached = || {
            let reached = BTreeSet::from_iter(all_popped().map(Entry::cell));
            self.grid.cells().all(|cell| self.grid.is_wall(cell) != reached.contains(&cell))
        };
        let is_drained = is_right && waiting.is_empty();
        let is_cut_off = answer.is_none() && !waiting.is_empty();
        match (key, key.rsplit('.').next().unwrap()) {
            ("own.ripen.say.fewest", _) => is_drained && is_all_reached(),
            ("own.ripen.say.no_route", _) => is_drained && !is_all_reached(),
            ("own.maze_on_wall.say.no_route", _) => is_drained && self.step.is_none(),
            ("own.counting_moves.say.lucky" | "own.ignoring_weights.say.lucky", _) => {
                is_right && goal.is_some()
            }
            ("own.ignoring_weights.say.wrong", _) => is_wrong && goal.is_some(),
            ("own.regions.say.all_reached", _) => is_drained && is_all_reached(),
            (_, "all_reached") => is_drained && first_goal.is_none(),
            (_, "lowest_total") => {
                let is_lowest = |goal| waiting.iter().all(|entry| total(entry) >= total(&goal));
                is_right && goal.is_some_and(|goal| gives_answer(goal) && is_lowest(goal))
            }
            (_, "fewest") => {
                is_right && goal.is_some_and(|goal| gives_answer(goal) && !is_beaten(goal))
            }
            (_, "out_of_order") => is_right && goal.is_some_and(is_beaten),
            (_, "drained") => is_drained && first_goal.is_some_and(gives_answer),
            (_, "no_route") => is_drained && first_goal.is_none(),
            (_, "lucky" | "lucky_list") => is_right && !self.puzzle.is_always_right(self.algorithm),
            (_, "wrong" | "wrong_list") => is_wrong,
            (_, "cut_off_ties") => is_cut_off && rule == PushRule::CheaperOrEqual,
            (_, "cut_off_repeats") => is_cut_off && rule == PushRule::NotYetPopped,
            _ => is_cut_off,
        }
    }

    /// The entries that have been popped in each component so far, this step's included.
    fn components(&self) -> Vec<Vec<Entry>> {
        let mut components: Vec<Vec<Entry>> = Vec::new();
        for (entry, step) in self.popped.iter().copied().chain(self.entry()).zip(1..) {
            components.extend((entry.pushed_at() == step).then(Vec::new));
            components.last_mut().into_iter().for_each(|component| component.push(entry));
        }
        components
    }

    /// A message, filled in with what is so of this step.
    fn filled(&self, key: String) -> Truth {
        let (puzzle, entry) = (self.puzzle, self.entry().or(self.pushed.first().copied()));
        let cost = entry.map_or(0, Entry::cost);
        let estimate = entry.map_or(0, |entry| puzzle.estimate(entry.state()));
        let components = self.components();
        let members = components.last().into_iter().flatten().map(|entry| entry.cell());
        let (truth, ours) =
            (self.true_answer, self.end.as_ref().and_then(|end| end.answer.as_ref()));
        let conclusion = |answer| Conclusion::of_answer(puzzle, answer, Some(self.algorithm));
        let mismatch = ours.and_then(|ours| Mismatch::between(puzzle, [ours, truth]));
        let sentence = tr!(
            &key,
            frontier = frontier_word(self.algorithm),
            count = self.pushed.len(),
            steps = self.step.as_ref().map_or(0, Step::number),
            cell = entry.map(|entry| place(puzzle, entry.cell())).unwrap_or_default(),
            state = entry.map(|entry| self.described(entry)).unwrap_or_default(),
            callee = self.popped.last().map(|&entry| self.described(entry)).unwrap_or_default(),
            cost = cost,
            estimate = estimate,
            total = cost + estimate,
            moves = count("unit.move", cost as usize),
            best = entry.and_then(|entry| self.least(&self.pushed, entry.state())).unwrap_or(0),
            number = components.len(),
            size = BTreeSet::from_iter(members).len(),
            answer = ours.map_or(Conclusion::Missing, conclusion),
            fewest = conclusion(truth),
            fault = mismatch.map(|mismatch| mismatch.as_fault()).unwrap_or_default(),
        );
        (sentence, key)
    }

    /// Every sentence that would be true of this step.
    fn truths(&self, moment: Moment<'_>) -> Vec<Truth> {
        let keys = |names: &'static str| {
            names.split(' ').map(|name| self.wording().key(&format!("say.{name}")))
        };
        let filled = |key| self.filled(key);
        if let Some(end) = &self.end {
            let found =
                keys("fewest out_of_order drained lowest_total all_reached lucky lucky_list");
            let failed = keys("no_route wrong wrong_list cut_off cut_off_ties cut_off_repeats");
            return found.chain(failed).filter(|key| self.ends_as(key, end)).map(filled).collect();
        }
        let Some(step) = &self.step else {
            let openings =
                keys("one_start many_starts outer_loop first_call first_estimate no_estimate");
            return openings.filter(|key| self.starts_as(key)).map(filled).collect();
        };
        let popped = step.popped();
        let is_overtaken =
            self.least(&self.pushed, popped.state()).is_some_and(|best| best < popped.cost());
        let (outcome, mut truths) = match step.outcome() {
            Outcome::Stale => (is_overtaken.then_some("stale"), Vec::new()),
            Outcome::Target => (Some("target_and_on"), Vec::new()),
            _ if self.algorithm == Algorithm::Rays => (None, self.about_rays(step)),
            _ => (None, self.about_moves(step, moment)),
        };
        let pop = match self.algorithm {
            _ if new_start(step).is_some() => "component_starts",
            Algorithm::Recursion if self.least(&self.popped, popped.state()).is_some() => "back_in",
            Algorithm::Recursion => "called",
            Algorithm::AStar => "pop_by_total",
            _ => "pop pop_heading",
        };
        let pushes = self.pushed.len() + new_start(step).iter().len() + step.pushes().len();
        let end = (pushes == step.number()).then_some("component_ends");
        truths.extend([pop].into_iter().chain(outcome).chain(end).flat_map(keys).map(filled));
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

/// The entry that an outer loop pushed, in the very step that pops it.
fn new_start(step: &Step) -> Option<Entry> {
    Some(step.popped()).filter(|entry| entry.pushed_at() == step.number())
}

/// Checks every search of a map, and gives the keys of the sentences that were said.
fn check_stories(puzzle: &Puzzle) -> BTreeSet<String> {
    let (mut said, true_answer) = (BTreeSet::new(), &puzzle.case_answer());
    for &algorithm in puzzle.problem().algorithms() {
        let recording = record(puzzle.clone(), algorithm);
        let mut search = Search::of(puzzle, algorithm);
        let (problem, grid, pushed) = (puzzle.problem(), puzzle.grid(), search.starts().collect());
        let mut rerun = Rerun {
            puzzle,
            problem,
            grid,
            true_answer,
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
                rerun.pushed.extend(new_start(&before));
                rerun.pushed.extend(before.pushes().iter().map(|&(entry, _)| entry));
            }
        }
        let popped = Vec::from_iter(rerun.popped.iter().copied().chain(rerun.entry()));
        let answer = search.answer(&|number| popped[number - 1]).ok();
        rerun.end = Some(Ending { answer, waiting: search.into_frontier().collect() });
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
        read("ripen-3d", "2 1 2/1 0/0 1"),
        read("ripen-3d", "2 1 2/1 0/0 0"),
        read("keys", "1 3/0A1"),
        read("cave", "2/1 0/1 1/0"),
        graph(&[(0, 1, 1), (1, 2, 1)], Some(2)),
        graph(&[(0, 1, 2), (0, 2, 1)], Some(1)),
        graph(&[(0, 1, 2), (1, 2, 1)], Some(2)),
        graph(&[(0, 1, 2), (1, 2, 1)], None),
        Problem::from_name("maze").unwrap().blank(13, 13).unwrap(),
    ];
    let said = BTreeSet::from_iter(bundled.chain(odd).flat_map(|it| check_stories(&it)));
    let is_own_story = |key: &str| key.starts_with("own.") && key.split('.').nth(2) == Some("say");
    let keys = crate::words::text::tests::catalogue(Default::default()).into_keys();
    let unsaid =
        keys.filter(|&key| is_own_story(key) && !key.ends_with(".goal") && !said.contains(key));
    assert_eq!(Vec::from_iter(unsaid), [""; 0]);
    let general = "out_of_order stale drained lucky wrong cut_off_ties cut_off_repeats lucky_list \
        wrong_list dead_end weighs weighs_and_beats push_sums first_estimate no_estimate lowest_total \
        first_call back_in skipped returns outer_loop component_ends";
    for name in general.split(' ') {
        assert!(said.contains(&format!("say.{name}")), "{name}");
    }
}

#[test]
fn the_route_to_the_last_tomato_does_not_end_in_a_repeat() {
    let recording = record(read("ripen", "4 1/1 0 0 1"), Algorithm::MarkOnPop);
    assert_eq!(recording.winning_steps().count(), 2);
}

#[test]
fn a_node_with_a_thousand_edges_is_told_in_a_line_or_two() {
    let star = graph(&Vec::from_iter((1..=1000).map(|leaf| (0, leaf, leaf))), None);
    let told = |algorithm, step| narrate(record(star.clone(), algorithm).at(step)).to_string();
    assert_eq!(
        told(Algorithm::Dijkstra, 1),
        "Popped 1 at cost 0. Push onto the heap: 2 at 0+1 = 1, 3 at 0+2 = 2, 4 at 0+3 = 3 and 997 more."
    );
    assert_eq!(
        told(Algorithm::Recursion, 1999),
        "Back in 1, from 1000. Next comes 1001, which is new: go into it."
    );

    let fan = graph(&vec![(0, 1, 2); 1000], None);
    assert_eq!(
        narrate(record(fan, Algorithm::Dijkstra).at(1)).to_string(),
        "Popped 1 at cost 0. The edge to 2 weighs 2: push 2 onto the heap at cost 2. \
         Not pushed: 2 (already at 2), 2 (already at 2), 2 (already at 2), 996 more."
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_sentence_about_a_random_map_is_true(puzzle in any_puzzle(7)) {
        prop_assert!(!check_stories(&puzzle).is_empty());
    }
}

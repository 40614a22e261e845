//! A missing, misspelt or unused word fails here. `build.rs` has refused any that lacks a language.

mod calls;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Problem;

use super::text::Language;
use super::text::tests::{catalogue, placeholders};
use super::wording::Wording;
use calls::Call;

type Messages = BTreeMap<&'static str, &'static str>;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

static CALLS: LazyLock<Vec<Call>> = LazyLock::new(|| calls::under(Path::new(SOURCE)));

/// A problem's own reasons for refusing a move. Only its rules list them, with those that it shares.
fn obstacles_of(problem: Problem) -> Vec<String> {
    let folder = problem.name().replace('-', "_");
    let read = |file: &str| fs::read_to_string(format!("{SOURCE}/problem/{file}.rs")).unwrap();
    let mut rules = read(&format!("{folder}/rules"));
    if rules.contains("Regions {") {
        rules += &read("common/regions");
    }
    let names = rules.split("Obstacle(\"").skip(1).filter_map(|rest| rest.split('"').next());
    names.map(str::to_owned).collect()
}

/// The keys that a problem's own data names.
fn keys_named_by(problem: Problem) -> BTreeSet<String> {
    let plan = problem.check_plan();
    let mut keys = BTreeSet::new();
    keys.extend(problem.maps.iter().map(|map| format!("maps.{}", map.name)));
    keys.extend(problem.ways.iter().map(|way| format!("way.{}", way.name)));
    // The legend leaves out the plain open cell.
    let tiles = problem.tiles().map(|(_, kind)| kind.name).filter(|&name| name != "open");
    keys.extend(tiles.map(|name| format!("legend.{name}")));
    for obstacle in obstacles_of(problem) {
        keys.extend(["why", "record.rule"].map(|table| format!("{table}.{obstacle}")));
    }
    keys.extend(plan.mistakes.iter().map(|mistake| format!("check.cause.{}", mistake.name)));
    keys.extend(plan.special_inputs.iter().map(|kind| format!("check.special.{}", kind.name)));
    for ladder in plan.ladders {
        keys.extend(["", "_time"].map(|end| format!("check.ladder.{}{end}", ladder.name)));
    }
    keys
}

/// Whose message it is, if it is not a general one, and the key that callers ask for.
fn split(key: &str) -> (Option<&str>, &str) {
    match key.strip_prefix("own.").and_then(|rest| rest.split_once('.')) {
        Some((owner, key)) => (Some(owner.trim_end_matches("_on_wall")), key),
        None => (None, key.trim_start_matches("in_page.")),
    }
}

/// What is asked for, and has no message.
fn missing(messages: &Messages, calls: &[Call]) -> BTreeSet<String> {
    let has = |key: &str| messages.contains_key(key);
    let certain = || calls.iter().filter(|call| call.is_certain);
    let general = certain().filter(|call| !call.asks_the_problem).map(|call| call.key.clone());
    let mut faults: BTreeSet<String> =
        general.filter(|key| !has(key)).map(|key| format!("{key} is missing")).collect();
    for &problem in Problem::ALL {
        let asked = certain().filter(|call| call.asks_the_problem).map(|call| call.key.clone());
        for key in asked.chain(keys_named_by(problem)) {
            let mut scopes = Wording::from(problem).scopes();
            if !(has(&key) || scopes.any(|scope| has(&format!("own.{scope}.{key}")))) {
                faults.insert(format!("{problem} lacks {key}"));
            }
        }
    }
    faults
}

/// What is wrong with one message, if anything is.
fn fault_of(full_key: &str, messages: &Messages, calls: &[Call]) -> Option<String> {
    let (owner, key) = split(full_key);
    let mut callers = Vec::from_iter(calls.iter().filter(|call| call.may_ask_for(key)));
    if full_key != key {
        // A picture's legend falls back on the screen's.
        let on_screen = key.strip_prefix("export.").filter(|key| key.starts_with("legend."));
        let mut problems = Problem::ALL.iter().filter(|&&problem| {
            // Recursion counts moves, so it is in every scope that a search can add.
            let mut scopes = Wording::of_search(problem, Algorithm::Recursion).scopes();
            owner.is_none_or(|owner| scopes.any(|scope| scope == owner))
        });
        let is_known = problems.any(|&problem| {
            messages.contains_key(on_screen.unwrap_or(key))
                || callers.iter().any(|call| call.is_certain)
                || keys_named_by(problem).contains(key)
        });
        if !is_known {
            return Some(format!("{full_key} rewords nothing, and is not the problem's own"));
        }
    }
    callers.retain(|call| call.asks_the_problem || owner.is_none());
    if callers.is_empty() {
        return Some(format!("nothing asks for {full_key}"));
    }
    // The placeholders of a line of pseudocode are the problem's terms.
    let is_term =
        |name: &str| key.starts_with("code.") && messages.contains_key(&*format!("term.{name}"));
    let names = placeholders(messages[full_key]);
    let supplies = |call: &&Call| {
        names.iter().all(|name| is_term(name) || call.values.iter().any(|value| value == name))
    };
    let is_supplied =
        callers.iter().any(supplies) && callers.iter().filter(|call| call.is_certain).all(supplies);
    (!is_supplied).then(|| format!("{full_key} has a placeholder with no value"))
}

fn faults(messages: &Messages, calls: &[Call]) -> Vec<String> {
    let of_messages = messages.keys().filter_map(|key| fault_of(key, messages, calls));
    missing(messages, calls).into_iter().chain(of_messages).collect()
}

#[test]
fn the_messages_are_those_that_the_source_and_the_problems_ask_for() {
    for language in Language::ALL {
        let faults = faults(&catalogue(language), &CALLS);
        assert!(faults.is_empty(), "in {language:?}:\n{}", faults.join("\n"));
    }
}

#[test]
fn a_word_that_is_left_out_is_found() {
    for (key, fault) in [
        ("io.full", "io.full is missing"),
        ("unit.cell_one", "unit.cell_one is missing"),
        ("own.maze.question", "maze lacks question"),
        ("own.dig.teaches", "dig lacks teaches"),
        ("own.ripen.maps.crate", "ripen lacks maps.crate"),
        ("own.ripen.legend.unripe", "ripen lacks legend.unripe, ripen-3d lacks legend.unripe"),
        ("way.double", "line lacks way.double, warp lacks way.double"),
        ("own.fire.why.fire", "fire lacks why.fire"),
        ("own.break.record.rule.second_wall", "break lacks record.rule.second_wall"),
        ("own.fire.check.cause.one_fire", "fire lacks check.cause.one_fire"),
        ("own.fire.check.special.no_fire", "fire lacks check.special.no_fire"),
        ("own.laser.check.ladder.rings_time", "laser lacks check.ladder.rings_time"),
    ] {
        let mut messages = catalogue(Language::English);
        messages.remove(key);
        assert_eq!(Vec::from_iter(missing(&messages, &CALLS)).join(", "), fault);
    }
}

#[test]
fn a_word_that_is_misspelt_or_unused_is_found() {
    for (key, text, fault) in [
        ("own.maze.say.gaol", "", "rewords nothing"),
        ("own.maze_on_wall.legend.cots", "", "rewords nothing"),
        ("own.maze.why.fire", "", "rewords nothing"),
        ("own.maze.way.sideways", "", "rewords nothing"),
        ("own.maze.legend.lava", "", "rewords nothing"),
        ("own.maez.question", "", "rewords nothing"),
        ("own.maze.maps.crate", "", "rewords nothing"),
        ("own.dig.check.cause.one_fire", "", "rewords nothing"),
        ("in_page.io.ful", "", "rewords nothing"),
        ("own.maze.io.full", "", "nothing asks for"),
        ("io.on_fire", "", "nothing asks for"),
        ("io.full", "%{disk}", "no value"),
        ("own.maze.say.goal", "%{sorce}", "no value"),
        ("own.maze.say.pop", "%{cots}", "no value"),
        ("own.maze.code.target", "%{gaol}", "no value"),
    ] {
        let mut messages = catalogue(Language::English);
        messages.insert(key, text);
        let found = fault_of(key, &messages, &CALLS);
        assert!(found.as_ref().is_some_and(|found| found.contains(fault)), "{key}: {found:?}");
    }
}

//! The moves that a step tried: those that it pushed, and why it did not push the others.

use mirrorbeam::problem::{Attempt, Fate, Obstacle, Puzzle, Role, State, Way, Weights};
use mirrorbeam::{Algorithm, End, PushRule};

use super::PUSHED;
use crate::scene::story::Story;
use crate::scene::words::{self, place, way_on};
use crate::timeline::{Moment, RecordedEntry, Recording};
use crate::words::text::count;

/// Where a step may have any number of moves, a list names no more than this, and counts the rest.
pub const MOST_LISTED: usize = 4;

/// A move that was pushed. `best` is the cost that its state had before.
#[derive(Clone, Copy)]
struct Push {
    way: Way,
    state: State,
    price: u32,
    end: End,
    best: Option<u32>,
}

pub fn tell_moves(story: &mut Story, moment: Moment<'_>, from: RecordedEntry) {
    let (recording, moves) = (moment.recording(), moment.moves());
    let pushed = |&Attempt { way, fate }| match fate {
        Fate::Pushed { state, price, end, best } => Some(Push { way, state, price, end, best }),
        _ => None,
    };
    let pushes = Vec::from_iter(moves.iter().filter_map(pushed));
    if recording.searcher().uses_estimates() {
        tell_totals(story, recording, from, &pushes);
    } else if adds_real_weights(recording) {
        tell_weights(story, recording, from, pushes);
    } else {
        tell_prices(story, recording, from, pushes);
    }
    tell_refusals(story, recording, &moves);
    if moves.is_empty() {
        story.add(tr!("say.dead_end"));
    }
}

/// Whether the weights are the input's own numbers, and the search adds them up.
fn adds_real_weights(recording: &Recording) -> bool {
    recording.problem().weights == Weights::Any
        && recording.puzzle().has_weights()
        && !recording.ignores_weights()
}

/// A sentence for the pushes at each price, where a move is either free or costs 1.
fn tell_prices(
    story: &mut Story,
    recording: &Recording,
    from: RecordedEntry,
    mut pushes: Vec<Push>,
) {
    let board = recording.puzzle().board();
    // On a line two moves can land on one position, so they are told in the order of trying.
    if !board.is_line() {
        pushes.sort_by_key(|push| push.price);
    }
    let name = |&Push { way, state, price, best, .. }: &Push| {
        let cell = arrival(recording, from.state, way, state);
        match best {
            None => cell,
            Some(best) if best == price => tr!("say.tie", cell = cell),
            Some(best) => tr!("say.improves", cell = cell, best = best),
        }
    };
    for alike in pushes.chunk_by(|one, next| one.price == next.price) {
        let Push { price, end, .. } = alike[0];
        let most = if board.is_graph() { MOST_LISTED } else { usize::MAX };
        let (cells, to) = (listed(alike, most, name), words::to_end(end));
        let key = format!("say.{}", weight_name(recording, from, price));
        let text = say!(recording.wording(), &key, cells = cells, to = to, price = price);
        story.add(Story::from(text).marking(&to, PUSHED).marking(&cells, PUSHED));
    }
}

/// One push is told in full. Of several, each shows its sum, in a sentence for each end.
fn tell_weights(
    story: &mut Story,
    recording: &Recording,
    from: RecordedEntry,
    mut pushes: Vec<Push>,
) {
    let name = |push: &Push| arrival(recording, from.state, push.way, push.state);
    if let [push @ Push { price, end, best, .. }] = pushes[..] {
        let (cell, to, weight) = (name(&push), words::to_end(end), price - from.cost);
        let key = if best.is_some() { "say.weighs_and_beats" } else { "say.weighs" };
        let best = best.unwrap_or(0);
        let why = say!(
            recording.wording(),
            key,
            cell = cell,
            weight = weight,
            price = price,
            best = best
        );
        let deed = say!(recording.wording(), "say.push_one", cell = cell, to = to, price = price);
        story.add(Story::from(why).marking(&cell, PUSHED));
        return story.add(Story::from(deed.clone()).marking(deed.trim_end_matches('.'), PUSHED));
    }
    let sum = |push: &Push| {
        let (cell, cost, weight) = (name(push), from.cost, push.price - from.cost);
        let key = if push.best.is_some() { "say.sum_beats" } else { "say.sum" };
        let (price, best) = (push.price, push.best.unwrap_or(0));
        tr!(key, cell = cell, cost = cost, weight = weight, price = price, best = best)
    };
    pushes.sort_by_key(|push| push.end != End::Front);
    for alike in pushes.chunk_by(|one, next| one.end == next.end) {
        let (cells, to) = (listed(alike, MOST_LISTED, sum), words::to_end(alike[0].end));
        let text = tr!("say.push_sums", cells = cells, to = to);
        story.add(Story::from(text).marking(&to, PUSHED).marking(&cells, PUSHED));
    }
}

/// The pushes of A*, each with its cost and its estimate.
fn tell_totals(story: &mut Story, recording: &Recording, from: RecordedEntry, pushes: &[Push]) {
    let total = |&Push { way, state, price, .. }: &Push| {
        let cell = arrival(recording, from.state, way, state);
        let estimate = recording.puzzle().estimate(state);
        tr!("say.total", cell = cell, price = price, estimate = estimate, total = price + estimate)
    };
    if !pushes.is_empty() {
        let cells = listed(pushes, MOST_LISTED, total);
        story.add(Story::from(tr!("say.push_totals", cells = cells)).marking(&cells, PUSHED));
    }
}

/// Such as "a, b and c", or "a, b, c and 7 more" if there are more than `most`.
pub fn listed<T>(pushes: &[T], most: usize, name: impl Fn(&T) -> String) -> String {
    let named = if pushes.len() > most { most - 1 } else { pushes.len() };
    let mut names = Vec::from_iter(pushes[..named].iter().map(name));
    names.extend((named < pushes.len()).then(|| tr!("say.more", count = pushes.len() - named)));
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { names.join(", ") + &tr!("word.and") + &last }
}

/// Names the messages about a move: it is paid for, or free, or the free first move of a beam.
fn weight_name(recording: &Recording, from: RecordedEntry, price: u32) -> &'static str {
    match from.heading {
        _ if price > from.cost => "paid",
        None if recording.searcher().has_headings(recording.problem()) => "first_move",
        _ => "free",
    }
}

/// Why a move has its price.
pub fn weight_reason(recording: &Recording, from: RecordedEntry, way: Way, price: u32) -> String {
    let name = |way| way_on(recording.puzzle(), way);
    let before = from.heading.map(|heading| name(heading.way())).unwrap_or_default();
    let (cost, weight) = (from.cost, price - from.cost);
    if adds_real_weights(recording) {
        return tr!("say.weight_reason", cost = cost, weight = weight, price = price);
    }
    let key = format!("ask.push.{}", weight_name(recording, from, price));
    say!(recording.wording(), &key, from = before, to = name(way), price = price)
}

/// Where a move leads, and how, if the place alone does not say.
pub fn arrival(recording: &Recording, from: State, way: Way, to: State) -> String {
    let (puzzle, problem) = (recording.puzzle(), recording.problem());
    let (cell, kind) = (place(puzzle, puzzle.cell(to)), puzzle.tile_kind(puzzle.cell(to)));
    match kind.role {
        _ if problem.board.is_line() => format!("{cell} ({})", words::way(problem, way)),
        Role::Key(_) if to.layer != from.layer => {
            tr!("say.key", place = cell, letter = kind.letter)
        }
        Role::Door(_) => tr!("say.door", place = cell, letter = kind.letter),
        _ if problem.layers.are_counted() && to.layer != from.layer => {
            say!(problem, "layer.entered", place = cell, label = (problem.layers.label)(to.layer))
        }
        _ => cell,
    }
}

/// Why a move was not pushed, unless it was.
pub fn why_not(recording: &Recording, fate: Fate) -> Option<String> {
    let compares = matches!(
        recording.algorithm().map(Algorithm::push_rule),
        Some(PushRule::Cheaper | PushRule::CheaperOrEqual)
    );
    // Fewer moves are no loss where no cost is asked for, or where moves are not the cost.
    let is_weighted = recording.problem().weights == Weights::Any;
    let costs_matter =
        recording.puzzle().asks().is_about_costs() && !(is_weighted && recording.ignores_weights());
    Some(match fate {
        Fate::Pushed { .. } => return None,
        Fate::Blocked(Obstacle(name)) => say!(recording.problem(), &format!("why.{name}")),
        Fate::Refused { price, best, .. } if price < best && costs_matter => {
            tr!("why.visited_too_soon", price = price, best = best)
        }
        Fate::Refused { best, .. } if compares => tr!("why.not_cheaper", best = best),
        Fate::Refused { .. } => tr!("why.visited"),
    })
}

pub fn tell_refusals(story: &mut Story, recording: &Recording, moves: &[Attempt]) {
    let mut refused = moves.to_vec();
    refused.retain(|tried| !matches!(tried.fate, Fate::Pushed { .. }));
    let reason = |tried: &Attempt| (tried.way, why_not(recording, tried.fate).unwrap_or_default());
    if let Some(moves) = refusals(recording.puzzle(), refused.iter().map(reason)) {
        let key = if recording.searcher().is_recursive() { "say.skipped" } else { "say.refused" };
        story.add(tr!(key, moves = moves));
    }
}

/// The moves that were not pushed, each with its reason. So that the sentence stays short, a grid
/// with more than four ways only counts those that share a reason, and a long list is cut.
pub fn refusals(
    puzzle: &Puzzle,
    reasons: impl ExactSizeIterator<Item = (Way, String)>,
) -> Option<String> {
    let (has_many_ways, all, mut groups) = (puzzle.ways().len() > 4, reasons.len(), Vec::new());
    for (way, why) in reasons {
        match groups.iter_mut().find(|(_, _, other)| has_many_ways && *other == why) {
            Some((_, alike, _)) => *alike += 1,
            None => groups.push((way, 1, why)),
        }
        if groups.len() > MOST_LISTED {
            groups.truncate(MOST_LISTED - 1);
            break;
        }
    }
    let left_out = all - groups.iter().map(|&(_, alike, _)| alike).sum::<usize>();
    let name =
        |way, alike| if has_many_ways { count("unit.way", alike) } else { way_on(puzzle, way) };
    let told =
        groups.into_iter().map(|(way, n, why)| tr!("say.refusal", way = name(way, n), why = why));
    let more = (left_out > 0).then(|| tr!("say.more", count = left_out));
    (all > 0).then(|| Vec::from_iter(told.chain(more)).join(", "))
}

/// A ray tries many cells, so each way is summed up.
pub fn tell_rays(story: &mut Story, moment: Moment<'_>) {
    let (recording, moves) = (moment.recording(), moment.moves());
    let price =
        |it: &Attempt| if let Fate::Pushed { price, .. } = it.fate { Some(price) } else { None };
    let (problem, mut rays, mut refused) = (recording.problem(), Vec::new(), Vec::new());
    for ray in moves.chunk_by(|one, next| one.way == next.way) {
        let Attempt { way, fate, .. } = ray[0];
        match (ray.iter().filter_map(price).count(), fate) {
            (0, Fate::Blocked(_)) => refused.extend(why_not(recording, fate).map(|why| (way, why))),
            (0, _) => refused.push((way, tr!("why.nothing_new"))),
            (cells, _) => {
                let (way, cells) = (words::way(problem, way), count("unit.cell", cells));
                rays.push(tr!("say.ray", way = way, cells = cells));
            }
        }
    }
    if let Some(price) = moves.iter().find_map(price) {
        let rays = rays.join(", ");
        story.add(Story::from(tr!("say.rays", rays = rays, price = price)).marking(&rays, PUSHED));
    }
    if let Some(moves) = refusals(recording.puzzle(), refused.into_iter()) {
        story.add(tr!("say.refused", moves = moves));
    }
}

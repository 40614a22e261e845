//! The deque, queue or heap as one strip: a row of entries from front to back, under a row of labels.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Puzzle, Weights};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::area::{indent, narrow, row};
use super::canvas::Canvas;
use super::header::Label;
use super::ink::Ink;
use crate::scene::{self, Mark, Slot, Strip, briefly, chip_text, frontier_title};
use crate::timeline::{Moment, Phase, Recording, SeenState};
use crate::viewer::model::App;
use crate::viewer::model::spot::Target;
use crate::viewer::model::watch::Watch;
use crate::viewer::tone::Tone;
use crate::words::text::width;

/// A strip with room for this many entries also shows the one just popped, and pads them all.
const ROOMY_SLOTS: usize = 7;
/// The same where entries are measured, and most are shorter than the longest.
const ROOMY_UNEVEN_SLOTS: usize = 4;
const LEAVING: &str = " ◂ ";

/// Words, and the column at which they would like to start.
type PlacedLabel = (usize, Label);

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, watch: &Watch, side: usize) {
    let Some(moment) = watch.player.moment(side).filter(|_| !area.is_empty()) else { return };
    let name = frontier_title(moment.recording().searcher());
    if app.mode.is_guessing() {
        canvas.write(area, &name, Tone::Strong);
        canvas.write(row(area, 1), &tr!("strip.hidden"), Tone::Faint);
        return;
    }
    let shows_costs = scene::mixes_costs(moment);
    let (longest, least_slots) = if has_uneven_entries(moment.recording()) {
        (longest_in_sight(moment, area, shows_costs), ROOMY_UNEVEN_SLOTS)
    } else {
        (longest_entry(app.puzzle()) + if shows_costs { 4 } else { 0 }, ROOMY_SLOTS)
    };
    let is_roomy = usize::from(area.width) >= least_slots * (longest + 3);
    let chips = Chips { recording: moment.recording(), watch, shows_costs, is_padded: is_roomy };
    let chip_columns = longest + if is_roomy { 2 } else { 0 };

    let (mut rest, mut labels) = (row(area, 1), Vec::new());
    if is_roomy {
        labels.push((0, (name.clone(), Tone::Strong)));
        if let Some(entry) = moment.popped() {
            let popped = chips.draw(canvas, rest, moment.state_of(entry));
            canvas.write(popped, LEAVING, Tone::Of(Mark::State(Phase::Popped)));
        }
        rest = indent(rest, chip_columns + width(LEAVING));
    }
    let strip =
        Strip::of(moment, (usize::from(rest.width).saturating_sub(1) / (chip_columns + 1)).max(2));
    let column = |rest: Rect| usize::from(rest.x - area.x);
    if strip.groups.is_empty() {
        if !is_roomy && moment.recording().program().is_some() {
            labels.push((0, (name, Tone::Strong)));
        }
        canvas.write(rest, &tr!("strip.empty"), Tone::Faint);
        return draw_labels(canvas, area, labels);
    }
    let heading = brief_heading(moment, &strip, name, if is_roomy { area.width } else { 0 });
    labels.push((column(rest), (strip.front_name, Tone::Strong)));
    for (place, group) in strip.groups.into_iter().enumerate() {
        // The last number of one label must not seem to go on in the next.
        let label = if place > 0 { format!("│ {}", group.label) } else { group.label };
        labels.push((column(rest).saturating_sub(2 * place), (label, Tone::Faint)));
        for slot in group.slots {
            rest = match slot {
                Slot::Entry(state) => chips.draw(canvas, rest, state),
                Slot::More(count) => canvas.write(rest, &format!("+{count}"), Tone::Faint),
            };
            rest = indent(rest, 1);
        }
        rest = indent(rest, 1);
    }
    let back = column(rest).saturating_sub(2 + width(&strip.back_name));
    labels.push((back, (strip.back_name, Tone::Strong)));
    draw_labels(canvas, area, heading.unwrap_or(labels));
}

/// A name, a count and an order, for a strip of one group whose name and labels would run
/// together in these columns. A strip that is not roomy has none for its name.
fn brief_heading(
    moment: Moment<'_>,
    strip: &Strip,
    name: String,
    columns: u16,
) -> Option<Vec<PlacedLabel>> {
    let ([group], recording) = (&strip.groups[..], moment.recording()) else { return None };
    let labels = [&name, &strip.front_name, &group.label, &strip.back_name];
    let needed: usize = labels.iter().map(|label| width(label) + 2).sum();
    if needed <= columns.into() || !has_uneven_entries(recording) {
        return None;
    }
    let name = tr!("strip.counted", name = name, count = moment.counters().frontier());
    let order = match recording.searcher().uses_estimates() {
        true => tr!("strip.lowest_total_first"),
        false => tr!("strip.first", front = strip.front_name),
    };
    Some(vec![(0, (name, Tone::Strong)), (0, (order, Tone::Faint))])
}

/// Whether the size of the map says too little about the width of an entry: there are names, costs
/// of any size, estimates, slices, a program's own values, or many layers whose labels are mostly short.
fn has_uneven_entries(recording: &Recording) -> bool {
    let problem = recording.problem();
    matches!(problem.board.outline, Outline::Graph | Outline::Slices)
        || problem.weights == Weights::Any
        || recording.program().is_some()
        || recording.searcher().uses_estimates()
        || width(&scene::longest_label(problem)) > 1
}

/// The columns of the widest entry that the strip could show.
fn longest_in_sight(moment: Moment<'_>, area: Rect, shows_costs: bool) -> usize {
    let groups = Strip::of(moment, (usize::from(area.width) / 2).max(2)).groups;
    let waiting = groups.into_iter().flat_map(|group| group.slots).filter_map(|slot| match slot {
        Slot::Entry(state) => Some(state.entry),
        Slot::More(_) => None,
    });
    let text = |entry| chip_text(moment.recording(), entry, shows_costs);
    waiting.chain(moment.popped()).map(|entry| width(&text(entry))).max().unwrap_or(0)
}

/// The columns that the furthest cell takes, with the label of a layer.
fn longest_entry(puzzle: &Puzzle) -> usize {
    let col = if puzzle.board().is_line() { 0 } else { puzzle.grid().width() - 1 };
    let furthest = scene::place(puzzle, Cell::new(puzzle.grid().height() - 1, col));
    width(&briefly(&furthest)) + width(&scene::longest_label(puzzle.problem()))
}

/// Each label moves as little as it must to keep clear of the others. Those with no room are left out, from the last.
fn draw_labels(canvas: &mut Canvas<'_>, area: Rect, mut labels: Vec<PlacedLabel>) {
    let gap_before = |text: &str| if text.starts_with('│') { 1 } else { 2 };
    let needed = |labels: &[PlacedLabel]| {
        labels.iter().map(|(_, (text, _))| gap_before(text) + width(text)).sum::<usize>()
    };
    let room = usize::from(area.width);
    while labels.len() > 1 && needed(&labels) > room + 2 {
        labels.pop();
    }
    let mut last_end = None;
    for (place, (wanted, (text, tone))) in labels.iter().enumerate() {
        let latest = room.saturating_sub(width(text) + needed(&labels[place + 1..]));
        let start = latest.min(*wanted).max(last_end.map_or(0, |end| end + gap_before(text)));
        canvas.write(indent(area, start), text, *tone);
        last_end = Some(start + width(text));
    }
}

struct Chips<'a> {
    recording: &'a Recording,
    watch: &'a Watch,
    shows_costs: bool,
    is_padded: bool,
}

impl Chips<'_> {
    /// Gives the rest of the row.
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, state: SeenState) -> Rect {
        let SeenState { entry, stale, phase } = state;
        let mut text = chip_text(self.recording, entry, self.shows_costs);
        if self.is_padded {
            let (open, close) = if canvas.ink.is_mono() { ('[', ']') } else { (' ', ' ') };
            text = format!("{open}{text}{}", if stale { '×' } else { close });
        }
        if self.watch.pointed == Some(entry) {
            canvas.say(scene::entry_state(self.recording, entry));
        }
        let columns = width(&text);
        if phase != Phase::Popped && self.recording.is_on_map(entry.popped_at) {
            canvas.spot(narrow(area, columns), Target::Entry(entry));
        }
        canvas.styled(area, &text, self.style(canvas.ink, state))
    }

    /// An entry that only waits stands on the tint that its cell will get.
    fn style(&self, ink: Ink, state: SeenState) -> Style {
        let Watch { pointed, cursor, .. } = *self.watch;
        let is_pointed = self.recording.is_on_map(state.entry.popped_at)
            && pointed.map_or(cursor == Some(state.entry.cell), |entry| entry == state.entry);
        let tint = ink.palette().band(self.recording.band(state.entry.cost)).tint[1];
        match state.phase {
            Phase::Waiting if is_pointed => ink.chip(ink.palette().accent),
            Phase::Waiting if state.stale => ink.state(state).crossed_out().patch(ink.bg(tint)),
            Phase::Waiting => ink.state(state).patch(ink.bg(tint)),
            _ => ink.state(state),
        }
    }
}

//! The deque, queue or heap: its entries in the order that they will pop.

use std::iter;

use mirrorbeam::FrontierKind;
use mirrorbeam::map::Cell;

use super::highest_cost;
use super::marks::Badge;
use crate::export::font::Font;
use crate::export::scene::{Area, Figure, Point, Scene};
use crate::replay::{Entry, Moment, Phase, Recording, State};
use crate::teach;

const ENTRY: Font = Font::bold(12.5);
const LARGEST_ENTRY: f32 = 14.0;
const NOTE: Font = Font::regular(12.5);
const PADDING: f32 = 9.0;
const HEADER: f32 = 28.0;
const SLOT_HEIGHT: f32 = 21.0;
const SLOT_GAP: f32 = 5.0;
/// Below the board, where height is dear.
const MOST_ROWS: usize = 3;

enum Slot {
    Entry(Entry),
    Note(String),
}

/// The height of a panel below the board: enough for the longest frontier, within reason.
pub fn height(recording: &Recording, width: f32) -> f32 {
    let slots = recording.at(recording.steps()).counters().largest_frontier + 2;
    let rows = slots.div_ceil(columns(recording, width)).min(MOST_ROWS);
    2.0 * PADDING + HEADER + rows as f32 * (SLOT_HEIGHT + SLOT_GAP) - SLOT_GAP + 0.5
}

pub fn draw(scene: &mut Scene, panel: Area, moment: Moment) {
    scene.stroke(Figure::Rounded(panel, 6.0), scene.palette.border, 1.0);
    let inside = panel.inset(PADDING);
    header(scene, Area { height: SLOT_HEIGHT, ..inside }, moment);

    let fitting = columns(moment.recording(), panel.width);
    let rows = ((inside.height - HEADER + SLOT_GAP) / (SLOT_HEIGHT + SLOT_GAP)) as usize;
    // A tall panel reads like a list, and a wide one like a text.
    let tall = rows > MOST_ROWS;
    let columns = if tall { fitting.min(2) } else { fitting };
    let width = (inside.width + SLOT_GAP) / columns as f32 - SLOT_GAP;
    let size = (ENTRY.size * width / chip_width(moment.recording())).min(LARGEST_ENTRY);
    let mut slots = slots(moment, rows * columns);
    // Alone on a line, the name of the last end would seem to head an empty list.
    let line = if tall { rows } else { columns };
    if line > 2 && slots.len() > line && slots.len() % line == 1 {
        slots.insert(slots.len() - 2, Slot::Note(String::new()));
    }
    for (at, slot) in slots.into_iter().enumerate() {
        let (row, column) =
            if tall { (at % rows, at / rows) } else { (at / columns, at % columns) };
        let corner = Point::new(inside.x, inside.y + HEADER)
            .moved(column as f32 * (width + SLOT_GAP), row as f32 * (SLOT_HEIGHT + SLOT_GAP));
        let area = Area::new(corner, width, SLOT_HEIGHT);
        match slot {
            Slot::Entry(entry) => chip(scene, area, size, entry, Phase::Queued, moment),
            Slot::Note(note) => {
                let font = NOTE.shrunk(&note, area.width);
                scene.text_around(area.centre(), font, scene.palette.faint, &note);
            }
        }
    }
}

fn header(scene: &mut Scene, row: Area, moment: Moment) {
    let (palette, recording) = (scene.palette, moment.recording());
    let left = Point::new(row.x + 2.0, row.centre().y);
    let end = scene.text(
        left,
        Font::bold(14.0),
        palette.text,
        &teach::frontier_name(recording.algorithm()),
    );
    let end = scene.text(end, NOTE, palette.faint, &format!(" · {}", moment.counters().frontier()));

    let Some(popped) = moment.popped() else { return };
    let width = chip_width(recording);
    let area = Area { x: row.right() - width, width, ..row };
    chip(scene, area, ENTRY.size, popped, Phase::Popped, moment);
    let label = tr!("export.frontier.popped");
    if end.x + NOTE.width(&label) + 12.0 < area.x {
        scene.text_before(Point::new(area.x - 6.0, left.y), NOTE, palette.faint, &label);
    }
}

/// The entries between the names of their two ends. If there are too many, the middle is left out.
fn slots(moment: Moment, room: usize) -> Vec<Slot> {
    let (first, last) = match moment.recording().algorithm().frontier() {
        FrontierKind::Heap => (tr!("export.frontier.cheapest"), tr!("export.frontier.dearest")),
        _ => (tr!("export.frontier.front"), tr!("export.frontier.back")),
    };
    let waiting = moment.counters().frontier();
    if waiting == 0 {
        return vec![Slot::Note(tr!("export.frontier.empty"))];
    }
    let mut slots: Vec<Slot> = iter::once(Slot::Note(first)).collect();
    if waiting + 2 <= room {
        slots.extend(moment.frontier().map(Slot::Entry));
    } else {
        let shown = room.saturating_sub(3);
        let back: Vec<Entry> = moment.frontier().rev().take(shown / 2).collect();
        slots.extend(moment.frontier().take(shown - back.len()).map(Slot::Entry));
        slots.push(Slot::Note(tr!("export.frontier.more", n = waiting - shown)));
        slots.extend(back.into_iter().rev().map(Slot::Entry));
    }
    slots.push(Slot::Note(last));
    slots
}

/// An entry on the colour of its layer.
fn chip(scene: &mut Scene, area: Area, size: f32, entry: Entry, phase: Phase, moment: Moment) {
    let tint = scene.palette.layer(moment.recording().band(entry.cost)).tint[0];
    scene.fill(Figure::Rounded(area, 0.25 * area.height), tint);
    let state = State { entry, phase, stale: moment.is_stale(entry) };
    Badge { cell: &entry.cell.to_string(), ..Badge::of(state, moment) }.draw(scene, area, size);
}

fn columns(recording: &Recording, width: f32) -> usize {
    ((width - 2.0 * PADDING + SLOT_GAP) / (chip_width(recording) + SLOT_GAP)) as usize
}

fn chip_width(recording: &Recording) -> f32 {
    let grid = recording.map().grid();
    let furthest = Cell::new(grid.height() - 1, grid.width() - 1);
    ENTRY.width(&format!("{furthest}{}", highest_cost(recording) + 1)) + 2.1 * ENTRY.size
}

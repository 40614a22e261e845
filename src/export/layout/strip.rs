//! The deque, queue, stack or heap as one strip, with the entry that has just left its front.

use mirrorbeam::map::Heading;

use super::column::Column;
use super::marks;
use super::placement::shape_of;
use super::subject::{Subject, highest_cost};
use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::{self, Mark, Slot, Strip};
use crate::timeline::{Moment, Phase, Recording, SeenState};

const ENTRY: Font = Font::bold(12.0);
const NAME: Font = Font::bold(12.5);
const NOTE: Font = Font::regular(12.0);
const CHIP_HEIGHT: f32 = 22.0;
const CHIP_GAP: f32 = 3.0;
const ARROW_ROOM: f32 = 11.0;
/// The space between the popped entry and the front.
const EXIT: f32 = 20.0;
const LINE_HEIGHT: f32 = 16.0;

pub fn draw(
    picture: &mut Picture,
    column: Column,
    top: f32,
    moment: Moment,
    subject: Subject,
) -> f32 {
    let palette = picture.palette;
    let chip_width = chip_width(subject);
    let popped = Area::new(column.left_at(picture.scale.snap(top + 28.0)), chip_width, CHIP_HEIGHT);
    let (above, below) = (popped.y - 13.0, popped.bottom() + 14.0);
    let front = popped.right() + EXIT;
    let room = ((column.right() - front) / (chip_width + CHIP_GAP)) as usize;
    let strip = Strip::of(moment, room);

    if let Some(state) = strip.popped {
        chip(picture, popped.inset(1.0), state, moment);
        let exit = Point::new(front - EXIT / 2.0, popped.centre().y);
        marks::state(picture, exit, Some(Heading::Left), 4.0, palette.popped);
        let name = Mark::State(Phase::Popped).name(moment.recording().wording());
        picture.text(column.left_at(below), NOTE, palette.popped, &name);
    }
    let name = scene::frontier_name(moment.recording().searcher().frontier());
    picture.text(column.left_at(above), NAME, palette.text, &name);

    // The strip is as long as its entries, so the back is where the last of them is.
    let slots: usize = strip.groups.iter().map(|group| group.slots.len()).sum();
    let names = NOTE.width(&strip.front_name) + NOTE.width(&strip.back_name) + 12.0;
    let least = if slots == 0 { names.max(NOTE.width(&tr!("strip.empty")) + 12.0) } else { names };
    let pitch = (chip_width + CHIP_GAP).max(least / slots.max(1) as f32);
    let length = pitch * slots.max(1) as f32 - CHIP_GAP;
    let track = Area { x: front, width: length, ..popped };
    picture.text(Point::new(front, above), NOTE, palette.text, &strip.front_name);
    picture.text_before(Point::new(track.right(), above), NOTE, palette.text, &strip.back_name);
    rule(picture, front, track.right(), track.y - 3.5);
    if slots == 0 {
        picture.text_around(track.centre(), NOTE, palette.faint, &tr!("strip.empty"));
        rule(picture, front, track.right(), track.bottom() + 3.5);
    }

    let mut area = Area { width: pitch - CHIP_GAP, ..track };
    let mut label_end = 0.0_f32;
    for group in &strip.groups {
        let start = area.x;
        for &slot in &group.slots {
            match slot {
                Slot::Entry(state) => {
                    chip(picture, area, state, moment);
                    if group.cost.is_none() {
                        let cost = cost_note(
                            moment.recording(),
                            moment.recording().cost_text(state.entry),
                        );
                        note(picture, Point::new(area.centre().x, below), area.width - 3.0, &cost);
                    }
                }
                Slot::More(count) => note(picture, area.centre(), area.width, &format!("+{count}")),
            }
            area.x += pitch;
        }
        rule(picture, start + 1.0, area.x - CHIP_GAP - 1.0, track.bottom() + 3.5);
        let left = start.max(label_end).min(column.right() - NOTE.width(&group.label));
        let y = if group.cost.is_some() { below } else { below + LINE_HEIGHT };
        label_end = picture.text(Point::new(left, y), NOTE, palette.faint, &group.label).x + 10.0;
    }

    below + 10.0 + if subject.sides.iter().any(mixes_costs) { LINE_HEIGHT } else { 0.0 }
}

/// Room for the furthest place and a sign, and for a cost if each entry must give its own.
fn chip_width(subject: Subject) -> f32 {
    let [col, row] = shape_of(subject.map()).map(|cells| cells - 1);
    let is_line = subject.map().problem().board().is_line();
    let furthest = if is_line { col.to_string() } else { format!("{row},{col}") };
    let mixed = subject.sides.iter().filter(|side| mixes_costs(side));
    let notes =
        mixed.map(|side| NOTE.width(&cost_note(side, highest_cost(side).to_string())) + 4.0);
    notes.fold(ENTRY.width(&furthest) + ARROW_ROOM + 12.0, f32::max)
}

fn mixes_costs(recording: &Recording) -> bool {
    recording.at(0).cost_groups().iter().any(|group| group.cost.is_none())
}

fn cost_note(recording: &Recording, cost: String) -> String {
    if recording.program().is_some() {
        // Its costs need not be in the problem's unit.
        return cost;
    }
    say!(
        recording.wording(),
        "export.entry_cost",
        name = Mark::Cost.name(recording.wording()),
        cost = cost
    )
}

/// An entry, on the colour of its cost unless this step popped or pushed it.
fn chip(
    picture: &mut Picture,
    area: Area,
    SeenState { entry, phase, stale }: SeenState,
    moment: Moment,
) {
    let palette = picture.palette;
    let ink = marks::plate(picture, area, phase).unwrap_or_else(|| {
        let tint = palette.band(moment.recording().band(entry.cost)).tint[1];
        picture.fill(Figure::Rounded(area, 4.0), tint);
        if stale { Mark::Stale } else { Mark::State(phase) }.colour(palette)
    });
    let mut label = scene::brief_entry(moment.recording(), entry);
    let heading = entry.heading.filter(|_| moment.recording().is_on_map(entry.popped_at));
    // A heading is drawn as an arrowhead, in place of its character.
    if heading.is_some() {
        label.pop();
    }
    let half = (ENTRY.width(&label) + heading.map_or(0.0, |_| ARROW_ROOM)) / 2.0;
    let [left, right] = [-half, half].map(|shift| area.centre().moved(shift, 0.0));
    picture.text(left, ENTRY, ink, &label);
    if heading.is_some() {
        marks::state(picture, right.moved(-3.5, 0.0), entry.heading, 4.0, ink);
    }
    if stale {
        marks::strike(picture, left, right, ink);
    }
}

fn note(picture: &mut Picture, centre: Point, room: f32, text: &str) {
    picture.text_around(centre, NOTE.shrunk(text, room), picture.palette.faint, text);
}

fn rule(picture: &mut Picture, left: f32, right: f32, y: f32) {
    let ends = vec![Point::new(left, y), Point::new(right, y)];
    picture.stroke(Figure::Line(ends), picture.palette.border, 1.0);
}

//! What the cells of a board can show, at the size that the page gives them.

use super::column::Column;
use super::footprint::Footprint;
use super::page::Page;
use super::placement::cells_of;
use super::subject::{Subject, highest_cost};
use crate::export::font::Font;
use crate::export::picture::{Area, Point, Scale};
use crate::scene::BROKEN;
use crate::scene::look::Theme;
use crate::timeline::{Reach, Recording};

const SMALLEST_DOTTED_CELL: f32 = 3.0;

/// What holds on any page.
#[derive(Clone, Copy)]
pub struct Content {
    /// False for an animation that leaves steps out.
    pub every_step: bool,
    /// Whether a route turns at mirrors.
    pub has_mirrors: bool,
    /// Whether a search digs into walls or breaks them.
    pub enters_walls: bool,
}

impl Content {
    pub fn new(subject: Subject, every_step: bool) -> Self {
        let has_mirrors = subject.map().problem().board().has_mirrors();
        // Light enters no wall, and its maps can be too large to look through for nothing.
        let enters_walls =
            !has_mirrors && !subject.is_bare && subject.sides.iter().any(enters_walls);
        Self { every_step, has_mirrors, enters_walls }
    }
}

pub struct Plan {
    pub page: Page,
    pub content: Content,
    pub footprint: Footprint,
    pub scale: Scale,
    pub is_bare: bool,
    /// The side of a cell.
    pub cell: f32,
    /// The font of the costs in the cells, if they have room for any.
    pub cost_font: Option<Font>,
    /// The room that the longest cost takes.
    pub cost_width: f32,
    /// A waiting cell with no cost is a dot, since in greys a black square would pass for a wall.
    pub dotted: bool,
}

impl Plan {
    pub fn new(subject: Subject, content: Content, page: Page) -> Self {
        let scale = Scale(f32::from(subject.width) / page.width);
        let footprint = Footprint::of(subject.map());
        let numbered = page.cell >= footprint.smallest_numbered_cell();
        // Whole pixels keep every cell the same size, which is worth some of the room.
        let rounded = (page.cell * scale.0).floor() / scale.0;
        let least = if subject.is_slide { 0.9 } else { 0.75 } * page.cell;
        let cell = if rounded >= least { rounded } else { page.cell };

        // An entry that waits may cost one more than any that pops.
        let mut longest =
            (subject.sides.iter().map(highest_cost).max().unwrap_or(0) + 1).to_string();
        let has_two_costs = footprint.costs_per_cell > 1;
        longest.extend(has_two_costs.then_some(BROKEN));
        let (share, most) = if has_two_costs { (0.22, 0.36) } else { (0.28, 0.48) };
        let zoom = if subject.is_slide { 1.2 } else { 1.0 };
        let size = (zoom * share * cell).clamp(11.0, 20.0).min(most * cell);
        let font = Font::regular(size).shrunk(&longest, 0.7 * cell);
        Self {
            page,
            content,
            footprint,
            scale,
            is_bare: subject.is_bare,
            cell,
            cost_font: numbered.then_some(font),
            cost_width: if numbered && !subject.is_bare { font.width(&longest) } else { 0.0 },
            dotted: subject.theme == Theme::Mono && !numbered && cell >= SMALLEST_DOTTED_CELL,
        }
    }

    /// Whether single entries can be followed. A sampled film of a large map shows only its layers.
    pub fn shows_entries(&self) -> bool {
        self.content.every_step || self.cost_font.is_some()
    }

    /// The board is centred in its column.
    pub fn board_area(&self, column: Column, top: f32) -> Area {
        let [width, height] = self.footprint.size(self.cell).map(|side| self.scale.snap(side));
        let left = column.left + (column.width + self.footprint.ruler_width() - width) / 2.0;
        let top = top + self.footprint.room_above();
        Area::new(Point::new(self.scale.snap(left), self.scale.snap(top)), width, height)
    }
}

fn enters_walls(recording: &Recording) -> bool {
    let (map, end) = (recording.map(), recording.at(recording.steps()));
    cells_of(map).any(|cell| map.grid().is_wall(cell) && end.reach(0, cell) != Reach::Unseen)
}

//! Shares the page out: how large the cells are, what they can show, and where the frontier goes.

use mirrorbeam::map::Grid;

use super::{Column, Subject, frontier, highest_cost};
use crate::export::scene::{Area, Point, Scale};
use crate::look::Theme;

pub const MARGIN: f32 = 20.0;
const GAP: f32 = 16.0;
/// A map with a longer side shows only its layers and its beam.
const MOST_DETAILED: usize = 24;

const LARGEST_CELL: f32 = 64.0;
/// The smallest cells with room for four costs of one digit, and of two.
const CELL_FOR_COSTS: [f32; 2] = [42.0, 54.0];
/// Two searches are stacked if, side by side, their cells would be fewer pixels than this.
const LEGIBLE_CELL: f32 = 24.0;
/// A board is no taller than this, unless its cells would then be under [`ROOMY_CELL`].
const USUAL_HEIGHT: f32 = 450.0;
const ROOMY_CELL: f32 = 32.0;
const GREATEST_HEIGHT: f32 = 640.0;
/// A map of one row or column is stretched across to this, or it would be a hair.
const THINNEST_BOARD: f32 = 12.0;

const SMALLEST_DOT: f32 = 3.0;

const RULER_HEIGHT: f32 = 18.0;
/// The least and the most that a frontier takes beside the board.
const PANEL_WIDTH: [f32; 2] = [186.0, 260.0];
const LOWEST_PANEL: f32 = 220.0;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The colour of its layer.
    Layers,
    /// Its best cost, and an arrowhead for each heading.
    Arrows,
    /// Each heading with its own cost.
    Costs,
}

#[derive(Clone, Copy)]
enum Panel {
    Beside,
    Below { height: f32 },
}

pub struct Plan {
    pub scale: Scale,
    /// One for each side.
    pub columns: Vec<Column>,
    pub detail: Detail,
    /// A queued cell is a dot, since in greys a black square would pass for a wall.
    pub dotted: bool,
    /// The side of a cell.
    pub cell: f32,
    board_width: f32,
    board_height: f32,
    ruler_width: f32,
    panel: Option<Panel>,
}

pub struct Places {
    pub board: Area,
    pub frontier: Option<Area>,
    pub bottom: f32,
}

impl Plan {
    pub fn new(Subject { sides, theme, width, .. }: Subject) -> Self {
        let scale = Scale::to_width(width);
        let grid = sides[0].map().grid();
        let (across, down) = (grid.width() as f32, grid.height() as f32);
        let detailed = grid.width().max(grid.height()) <= MOST_DETAILED;
        let ruler_width = 10.0 + 6.0 * (grid.height() - 1).to_string().len() as f32;
        let fit = |width: f32| cell_side(grid, width - ruler_width, scale);

        let half = (Column::WHOLE.width - MARGIN) / 2.0;
        let halves_will_do = match detailed {
            true => fit(half) * scale.0.max(1.0) >= LEGIBLE_CELL,
            false => across < 2.0 * down,
        };
        let columns = match sides.len() {
            2 if halves_will_do => {
                [MARGIN, 2.0 * MARGIN + half].map(|left| Column { left, width: half }).to_vec()
            }
            count => vec![Column::WHOLE; count],
        };

        let width = columns[0].width;
        let for_costs = CELL_FOR_COSTS[usize::from(sides.iter().any(|it| highest_cost(it) >= 9))];
        let (alone, beside) = (fit(width), fit(width - GAP - PANEL_WIDTH[0]));
        let enough = if alone >= for_costs { for_costs } else { alone.min(ROOMY_CELL - 2.0) };
        let loses_nothing = beside >= enough && beside * down >= LOWEST_PANEL;
        let (cell, panel) = if !detailed {
            (alone, None)
        } else if loses_nothing {
            (beside, Some(Panel::Beside))
        } else {
            let heights = sides.iter().map(|side| frontier::height(side, width));
            (alone, Some(Panel::Below { height: heights.fold(0.0, f32::max) }))
        };
        let detail = match detailed {
            true if cell >= for_costs => Detail::Costs,
            true => Detail::Arrows,
            false => Detail::Layers,
        };
        let [board_width, board_height] =
            [across, down].map(|cells| scale.snap((cells * cell).max(THINNEST_BOARD)));
        let dotted = theme == Theme::Mono && !detailed && cell >= SMALLEST_DOT;
        Self { scale, columns, detail, dotted, cell, board_width, board_height, ruler_width, panel }
    }

    /// Where the board and the frontier of a side go, centred in its column.
    pub fn places(&self, column: Column, top: f32) -> Places {
        let spare = column.width - self.ruler_width - self.board_width;
        let beside = match self.panel {
            Some(Panel::Beside) => spare.min(GAP + PANEL_WIDTH[1]),
            _ => 0.0,
        };
        let left = self.scale.snap(column.left + self.ruler_width + (spare - beside) / 2.0);
        let corner = Point::new(left, self.scale.snap(top + RULER_HEIGHT));
        let board = Area::new(corner, self.board_width, self.board_height);
        let frontier = self.panel.map(|panel| match panel {
            Panel::Beside => Area { x: board.right() + GAP, width: beside - GAP, ..board },
            Panel::Below { height } => column.row(board.bottom() + 12.0, height),
        });
        Places { board, frontier, bottom: frontier.unwrap_or(board).bottom() }
    }
}

fn cell_side(grid: &Grid, width: f32, scale: Scale) -> f32 {
    let (across, down) = (grid.width() as f32, grid.height() as f32);
    let height = (down * ROOMY_CELL).clamp(USUAL_HEIGHT, GREATEST_HEIGHT);
    let side = (width / across).min(height / down).min(LARGEST_CELL);
    // Whole pixels keep every cell the same size, which is worth up to a quarter of the room.
    let whole = (side * scale.0).floor() / scale.0;
    if whole >= 0.75 * side { whole } else { side }
}

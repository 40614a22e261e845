//! The map, its rulers and its minimap. A frame costs what the screen shows, not what the map holds.

mod caption;
mod cells;
mod characters;
mod contents;
mod crossings;
mod halves;
mod pixels;
mod rulers;
mod samples;
mod slices;
mod survey;

use mirrorbeam::map::Cell;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::scene::Scene;
use crate::viewer::model::App;
use crate::viewer::model::camera::View;
use crate::viewer::model::spot::Target;
use crate::viewer::model::zoom::Zoom;
pub use caption::{caption_rows, draw_regions};
pub use contents::{Change, Contents, cells_in, end_label};
pub use rulers::row_label;
pub use samples::Sampler;

const LEAST_ROWS_FOR_MINIMAP: u16 = 9;
const LEAST_ROWS_BESIDE_SOURCE: u16 = 20;

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, app: &App, side: usize, marks: &[Cell]) {
    let view = app.workspace.camera.view(app.puzzle().grid(), room);
    if view.area.is_empty() {
        return;
    }
    let mut contents = Contents::of(app, side);
    contents.marks.extend(marks);
    draw_contents(canvas, &view, &contents);
    rulers::draw(canvas, &view, app.puzzle(), app.focus());
    caption::draw(canvas, room, &view, &contents, app.focus());
    canvas.spot(view.area, Target::Map(view.clone()));
    // It would hide too much of a small pane beside a program's source.
    let has_room = app.program().is_none() || view.area.height >= LEAST_ROWS_BESIDE_SOURCE;
    if has_room && !view.shows_all(app.puzzle().grid()) {
        minimap(canvas, &view, &contents.scene, app.focus());
    }
}

pub fn draw_contents(canvas: &mut Canvas<'_>, view: &View, contents: &Contents<'_>) {
    if view.zoom.has_text() {
        cells::draw(canvas, view, contents)
    } else {
        pixels::draw(canvas, view, contents)
    }
}

/// The whole map in a corner away from the focus, with the part in view lit.
fn minimap(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>, focus: Cell) {
    let grid = scene.puzzle.grid();
    let room = Rect::new(0, 0, view.area.width / 3, view.area.height / 3);
    // No cell takes more than a half block.
    let room =
        room.intersection(Rect::new(0, 0, grid.width() as u16, grid.height().div_ceil(2) as u16));
    let mut mini = View::new(grid, Zoom::fitting_pixels(grid, room), focus, room);
    if view.area.height < LEAST_ROWS_FOR_MINIMAP || !mini.shows_all(grid) {
        return;
    }
    let (width, height) = (mini.area.width + 2, mini.area.height + 2);
    let mut area = Rect::new(view.area.right().saturating_sub(width), view.area.y, width, height);
    if view.square_of(focus).is_some_and(|square| view.area_of(square).intersects(area)) {
        area.y = view.area.bottom() - height;
    }
    mini.area = canvas.frame(area);
    pixels::draw_overview(canvas, &mini, scene, view);
    canvas.spot(area, Target::Minimap(mini));
}

//! The map, its rulers and its minimap. A frame costs what the screen shows, not what the map holds.

mod cells;
mod links;
mod pixels;
mod rulers;
mod samples;
mod scene;
mod sheet;
mod survey;

use mirrorbeam::map::Cell;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::viewer::model::App;
use crate::viewer::model::camera::{View, Zoom};
use crate::viewer::model::spot::Target;
pub use rulers::row_label;
pub use samples::{Sampler, earlier_beam_sample};
pub use scene::{Change, Scene, end_label};

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, app: &App, side: usize, marks: &[Cell]) {
    let view = app.workspace.camera.view(app.map().grid(), room);
    if view.area.is_empty() {
        return;
    }
    let mut scene = Scene::of(app, side);
    scene.marks.extend(marks);
    draw_scene(canvas, &view, &scene);
    rulers::draw(canvas, &view, app.map(), app.focus());
    canvas.spot(view.area, Target::Map(view.clone()));
    if !view.shows_all(app.map().grid()) {
        minimap(canvas, &view, &scene, app.focus());
    }
}

pub fn draw_scene(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>) {
    if view.zoom.has_text() {
        cells::draw(canvas, view, scene)
    } else {
        pixels::draw(canvas, view, scene)
    }
}

/// The whole map in a corner away from the focus, with the part in view lit.
fn minimap(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>, focus: Cell) {
    let grid = scene.map.grid();
    let room = Rect::new(0, 0, view.area.width / 3, view.area.height / 3);
    let mut mini = View::new(grid, Zoom::fitting_pixels(grid, room), focus, room);
    if room.height < 3 || !mini.shows_all(grid) {
        return;
    }
    let (width, height) = (mini.area.width + 2, mini.area.height + 2);
    let mut area = Rect::new(view.area.right().saturating_sub(width), view.area.y, width, height);
    if view.tile_of(focus).is_some_and(|tile| view.area_of(tile).intersects(area)) {
        area.y = view.area.bottom() - height;
    }
    mini.area = canvas.frame(area);
    pixels::draw_overview(canvas, &mini, scene, view);
    canvas.spot(area, Target::Minimap(mini));
}

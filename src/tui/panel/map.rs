//! The map, its rulers and its minimap. A frame costs what the screen shows, not what the map holds.

mod beam;
mod cells;
mod pixels;
mod rulers;
mod survey;

use mirrorbeam::Beam;
use mirrorbeam::map::{Cell, Map};
use ratatui::layout::{Margin, Rect};

use crate::replay::Moment;
use crate::tui::app::App;
use crate::tui::camera::{View, Zoom};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::editor::Editor;
use beam::Links;
pub use cells::{state_style, target_style};
pub use pixels::Pixel;

/// While a search runs, only this much of the beam so far is traced back from the pop.
const LONGEST_TRACE: usize = 200_000;

/// What a picture of a map shows.
#[derive(Clone)]
pub struct Scene<'a> {
    pub map: &'a Map,
    pub moment: Option<Moment<'a>>,
    /// The finished beam.
    pub beam: Option<&'a Beam>,
    pub cursor: Option<Cell>,
    /// Cells that something else on screen speaks of.
    pub marks: Vec<Cell>,
    pub breakpoints: Vec<Cell>,
    pub hide_stale: bool,
}

impl<'a> Scene<'a> {
    /// A map and its beam, with no search.
    pub fn solved(map: &'a Map, beam: Option<&'a Beam>) -> Self {
        Self {
            map,
            moment: None,
            beam,
            cursor: None,
            marks: Vec::new(),
            breakpoints: Vec::new(),
            hide_stale: false,
        }
    }

    /// The search, unless it has ended: then only its layers and its beam are shown.
    fn running(&self) -> Option<Moment<'a>> {
        self.moment.filter(|moment| !moment.is_last())
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, view: &View) {
        let links = match (self.beam, self.running()) {
            (Some(beam), _) => Links::along(view, beam.corners().iter().copied()),
            (None, Some(moment)) => Links::along(view, moment.route().take(LONGEST_TRACE)),
            (None, None) => Links::along(view, std::iter::empty()),
        };
        match view.zoom {
            Zoom::Pixels(_) => pixels::draw(canvas, view, self, &links),
            _ => cells::draw(canvas, view, self, &links),
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, app: &App, side: usize, marks: &[Cell]) {
    let moment = app.player.moment(side);
    let pointed = app.pointed.map(|entry| entry.cell);
    let scene = Scene {
        map: app.map(),
        moment,
        beam: app.editor.as_ref().and_then(Editor::beam).or(moment.and_then(Moment::beam)),
        cursor: app.cursor,
        marks: marks.iter().copied().chain(pointed).chain(app.noticed).collect(),
        breakpoints: app.player.breakpoints.iter().copied().collect(),
        hide_stale: app.is_guessing(),
    };
    let view = app.camera.view(app.map().grid(), room);
    if view.area.is_empty() {
        return;
    }
    scene.draw(canvas, &view);
    rulers::draw(canvas, &view, app.focus());
    canvas.spot(view.area, Target::Map(view.clone()));
    if !view.shows_all(app.map().grid()) {
        minimap(canvas, &view, &scene, app.focus());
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
    canvas.clear(area);
    canvas.frame(area, "");
    mini.area = area.inner(Margin::new(1, 1));
    pixels::draw_overview(canvas, &mini, scene, view);
    canvas.spot(area, Target::Minimap(mini));
}

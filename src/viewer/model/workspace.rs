//! What every mode works with: the map, the camera on it, and the line for notices.

use std::collections::BTreeSet;
use std::iter;
use std::path::PathBuf;
use std::sync::Arc;

use mirrorbeam::map::{Cell, Heading, Node};
use mirrorbeam::problem::Puzzle;
use ratatui::layout::{Position, Rect};

use super::camera::{Camera, View};
use super::document::Document;
use super::drawn::Drawn;
use super::graph_view::GraphView;
use crate::document::{Loaded, Origin};
use crate::viewer::host::{Host, Services};
use crate::viewer::tone::Tone;

/// From this many cells to a half block, the cursor moves a whole half block at a time.
const COARSE_SCALE: usize = 6;

pub struct Workspace {
    pub document: Document,
    /// The maps of this run that came from no file, newest first. They may exist nowhere else.
    pub loose_maps: Vec<Arc<Loaded>>,
    /// How many maps and lessons have been opened or begun.
    pub openings: usize,
    pub breakpoints: BTreeSet<Cell>,
    pub camera: Camera,
    /// It is shown until the next key.
    pub notice: Option<(String, Tone)>,
    /// The cell that the notice is about.
    pub notice_cell: Option<Cell>,
    /// It stays in the title for as long as the map is unchanged.
    pub banner: Option<String>,
    pub has_warned_of_progress: bool,
    pub has_warned_of_draft: bool,
    pub measures: Measures,
    pub drawn: Drawn,
    pub services: Services,
}

/// What the model must know of the layout.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    /// The room for the map, or for the left one of two.
    pub map_room: Rect,
    pub bottom_line: Rect,
    /// How many lines do not fit.
    pub card_overflow: usize,
    pub help_overflow: usize,
}

impl Workspace {
    pub fn new(document: Document, services: Services) -> Self {
        Self {
            document,
            loose_maps: Vec::new(),
            openings: 0,
            breakpoints: BTreeSet::new(),
            camera: Camera::default(),
            notice: None,
            notice_cell: None,
            banner: None,
            has_warned_of_progress: false,
            has_warned_of_draft: false,
            measures: Measures::default(),
            drawn: Drawn::default(),
            services,
        }
    }

    pub fn replace_document(&mut self, document: Document) {
        self.document = document;
        self.forget_places();
    }

    /// Drops what was about the map that has just left the screen.
    pub fn forget_places(&mut self) {
        (self.camera, self.banner) = (Camera::default(), None);
        self.breakpoints.clear();
    }

    /// Keeps the map that was just opened in the list of maps, if it came from no file.
    pub fn keep_if_loose(&mut self) {
        let Document { name, origin, saved, .. } = &self.document;
        if *origin == Origin::Loose {
            self.loose_maps.retain(|kept| kept.puzzle != **saved);
            self.loose_maps.insert(0, Arc::new(Loaded::loose(name.clone(), (**saved).clone())));
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.document.puzzle()
    }

    /// Brings the draft up to date now. Gives where it is, or why it could not be written.
    pub fn keep_draft_now(&mut self) -> Result<PathBuf, String> {
        self.services.drafts.keep_now(&self.document.draft())
    }

    pub fn host(&self) -> &dyn Host {
        &*self.services.host
    }

    pub fn say(&mut self, message: String, tone: Tone) {
        self.notice = Some((message, tone));
    }

    /// The part of the map that is on screen.
    pub fn view(&self) -> View {
        self.camera.view(self.puzzle().grid(), self.measures.map_room)
    }

    /// Moves the camera if a cell has left the view.
    pub fn follow(&mut self, cell: Cell) {
        if self.camera.zoom.is_some() && !self.view().shows_with_margin(self.puzzle().grid(), cell)
        {
            self.camera.centre = cell;
        }
    }

    /// Pans so that a cell comes under a point of the screen, as far as the edges allow.
    pub fn pan_under_point(&mut self, cell: Cell, point: Position) {
        let view = self.view();
        let (centre, under) = (view.centre(), view.cell_at(point));
        self.camera.centre = Cell::new(
            (centre.row() + cell.row()).saturating_sub(under.row()),
            (centre.col() + cell.col()).saturating_sub(under.col()),
        );
    }

    /// The cell that lies this many cells away, or else the last one before the edge.
    pub fn slide(&self, from: Cell, heading: Heading, cells: usize) -> Cell {
        (0..cells)
            .fold(from, |cell, _| self.puzzle().grid().neighbour(cell, heading).unwrap_or(cell))
    }

    /// The cell one press of an arrow away.
    pub fn one_press_from(&self, from: Cell, heading: Heading) -> Cell {
        if let Some(network) = self.puzzle().network() {
            // Keys can come faster than frames, so the view may be missing, or show a removed node.
            let (parts, nodes) = (self.puzzle().parts(), network.nodes);
            let view = self
                .graph_view()
                .unwrap_or_else(|| GraphView { nodes, ..GraphView::default() }.into());
            return parts
                .cell_of(view.next_node(parts.node_at(from), heading).min(nodes as Node - 1));
        }
        let scale = self.view().zoom.scale();
        let next = self.slide(from, heading, if scale >= COARSE_SCALE { scale } else { 1 });
        // The gaps of a box are stepped over.
        let (grid, slices) = (self.puzzle().grid(), self.puzzle().parts().slices());
        let mut onward = iter::successors(Some(next), |&cell| grid.neighbour(cell, heading));
        onward.find(|&cell| slices.locate(cell).is_some()).unwrap_or(from)
    }
}

//! What each place of a map shows at one moment. The screen and the pictures only arrange it.

use std::collections::BTreeMap;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Role, Tile, TileKind};

use super::legend::Mark;
use super::look::{Palette, Rgb};
use super::route::Route;
use super::words::brief_label;
use crate::timeline::{Moment, Phase, Reach, RecordedEntry, SeenState};

/// A map, and how far a search of it has got.
pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// In the editor, this may be a search of the map as it was a few strokes ago.
    pub moment: Option<Moment<'a>>,
    pub route: Route<'a>,
}

pub struct Place {
    pub cell: Cell,
    pub kind: TileKind,
    /// Whether anything has been pushed here.
    pub is_reached: bool,
    /// The entry that settled it, and the band of colour that its ground takes from that.
    pub settler: Option<RecordedEntry>,
    pub band: Option<u32>,
    /// Whether it holds a hazard, or one has spread to it.
    pub is_closed: bool,
    pub sign: Option<Sign>,
    /// What this step popped here, or else one of the states that it pushed.
    pub fresh: Option<SeenState>,
    /// The lowest cost in the first layer, and the lowest in all the later layers. Headings count as one layer.
    pub costs: Vec<Cost>,
}

impl Place {
    /// The two shades of the chequerboard in the colour of its cost.
    pub fn tint(&self, palette: &Palette) -> [Rgb; 2] {
        self.band.map_or(palette.floor, |band| palette.band(band).tint)
    }
}

/// What the problem itself puts on a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The glyph of its own tile.
    Tile(TileKind),
    /// The glyph of a hazard that has spread to it.
    Spread(TileKind),
    /// The cost at which it will close.
    ClosesAt(u32),
}

pub struct Cost {
    pub entry: RecordedEntry,
    /// The number, and then the label of a later layer.
    pub text: String,
    pub mark: Mark,
    pub is_in_later_layer: bool,
    /// This step popped or pushed it.
    pub is_fresh: bool,
}

impl<'a> Scene<'a> {
    /// A map with no search, and the stops of a route across it.
    pub fn unsearched(puzzle: &'a Puzzle, stops: &'a [Cell]) -> Self {
        Self { puzzle, moment: None, route: Route::through(puzzle, stops) }
    }

    /// The search, unless it has ended.
    pub fn running(&self) -> Option<Moment<'a>> {
        self.moment.filter(|moment| !moment.is_last())
    }

    /// Whether a cell holds a hazard, or one has spread to it.
    pub fn is_closed(&self, cell: Cell) -> bool {
        let has_spread = || self.moment.is_some_and(|moment| moment.has_closed(cell));
        self.puzzle.tile_kind(cell).role == Role::Hazard
            || (self.puzzle.tile(cell) == Tile::OPEN && has_spread())
    }

    /// The places of some cells. `fresh` is as much of the step's pop and pushes as is to be shown.
    pub fn places(&self, cells: impl Iterator<Item = Cell>, fresh: &[SeenState]) -> Vec<Place> {
        let mut fresh = fresh.to_vec();
        fresh.sort_by_key(|state| (state.phase, state.entry.cost));
        // Going backward leaves the first state of each cell in the table.
        let fresh = BTreeMap::from_iter(fresh.iter().rev().map(|&state| (state.entry.cell, state)));
        cells.map(|cell| self.place(cell, fresh.get(&cell).copied())).collect()
    }

    #[inline]
    fn place(&self, cell: Cell, fresh: Option<SeenState>) -> Place {
        let (puzzle, problem) = (self.puzzle, self.puzzle.problem());
        // A search knows nothing of a cell that has been painted over since.
        let moment = self
            .moment
            .filter(|moment| moment.recording().puzzle().tile(cell) == puzzle.tile(cell));
        let (kind, is_closed) = (puzzle.tile_kind(cell), self.is_closed(cell));
        let closes_at = moment.and_then(|moment| moment.recording().puzzle().closes_at(cell));
        let sign = match (problem.tile_with(Role::Hazard), closes_at) {
            _ if kind.glyph.is_some() && kind.role != Role::Floor => Some(Sign::Tile(kind)),
            (Some(hazard), _) if is_closed => Some(Sign::Spread(problem.tile_kind(hazard))),
            (_, Some(cost)) => Some(Sign::ClosesAt(cost)),
            (_, None) => kind.glyph.map(|_| Sign::Tile(kind)),
        };

        let reached = moment.filter(|moment| moment.reach(0, cell) != Reach::Unseen);
        let settler = reached.and_then(|moment| moment.settler(cell));
        let cost = |later: bool| {
            let moment = reached.filter(|_| !later || problem.layers.are_counted())?;
            let belongs = |entry: &RecordedEntry| self.is_in_later_layer(*entry) == later;
            if let Some(state) = fresh.filter(|state| belongs(&state.entry)) {
                let mark = Mark::State(state.phase);
                return Some(Cost { mark, is_fresh: true, ..self.cost(state.entry) });
            }
            if let Some(entry) = settler.filter(belongs)
                && moment.recording().pops_in_order
            {
                return Some(self.cost(entry));
            }
            let entries = || moment.entries(cell).filter(belongs);
            let cost = self.cost(entries().min_by_key(|entry| (entry.cost, entry.popped_at))?);
            let waits = entries().all(|entry| entry.popped_at > moment.step());
            Some(if waits { Cost { mark: Mark::State(Phase::Waiting), ..cost } } else { cost })
        };
        Place {
            cell,
            kind,
            is_reached: reached.is_some() || puzzle.source() == Some(cell),
            settler,
            band: settler.zip(moment).map(|(entry, moment)| moment.recording().band(entry.cost)),
            is_closed,
            sign,
            fresh,
            costs: [false, true].into_iter().filter_map(cost).collect(),
        }
    }

    /// How an entry's cost is shown once it has been popped.
    pub fn cost(&self, entry: RecordedEntry) -> Cost {
        let in_search = self.moment.map(|moment| moment.recording().cost_text(entry));
        let mut text = in_search.unwrap_or_else(|| entry.cost.to_string());
        let is_in_later_layer = self.is_in_later_layer(entry);
        if is_in_later_layer {
            text += &brief_label((self.puzzle.problem().layers.label)(entry.state.layer));
        }
        let mark = if is_in_later_layer { Mark::LaterLayer } else { Mark::Cost };
        Cost { entry, text, mark, is_in_later_layer, is_fresh: false }
    }

    fn is_in_later_layer(&self, entry: RecordedEntry) -> bool {
        entry.state.layer > 0 && self.puzzle.problem().layers.are_counted()
    }
}

/// The source and the target, as far as a puzzle has them.
pub fn ends(puzzle: &Puzzle) -> impl DoubleEndedIterator<Item = (Mark, Cell)> + use<> {
    let ends = [(Mark::Source, puzzle.source()), (Mark::Target, puzzle.target())];
    ends.into_iter().filter_map(|(end, cell)| Some((end, cell?)))
}

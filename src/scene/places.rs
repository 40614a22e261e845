//! What each place of a map shows at one moment. The screen and the pictures only arrange it.

use std::collections::BTreeMap;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Role, Tile, TileKind};

use super::ground::Ground;
use super::keys::{HeldKeys, has_keys};
use super::legend::Mark;
use super::look::{Palette, Rgb};
use super::program::{CellValues, ProgramScene};
use super::route::Route;
use super::words::brief_label;
use crate::timeline::{Moment, Phase, Reach, RecordedEntry, SeenState};

/// A map, and how far a search of it has got.
pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// In the editor, this may be a search of the map as it was a few strokes ago.
    pub moment: Option<Moment<'a>>,
    pub route: Route<'a>,
    /// The learner's program that made the search.
    pub program: Option<ProgramScene<'a>>,
}

pub struct Place {
    pub cell: Cell,
    pub kind: TileKind,
    pub ground: Ground,
    /// Whether anything has been pushed here. While a state with keys is popped, this and all that
    /// follows is about the states that hold the same keys.
    pub is_reached: bool,
    /// Whether only states with other keys have been pushed here.
    pub is_in_other_layer: bool,
    /// The number of the region that it has been found to be in.
    pub region: Option<u32>,
    /// The entry that first settled it.
    pub settler: Option<RecordedEntry>,
    /// The band of colour that its ground takes from its cost, once it is settled.
    pub band: Option<u32>,
    /// Whether it holds a hazard, or one has spread to it.
    pub is_closed: bool,
    pub sign: Option<Sign>,
    /// What A* takes to be still to pay from here.
    pub estimate: Option<u32>,
    /// The cell of its caller, if a call of a recursion has returned from here.
    pub way_back: Option<Cell>,
    /// What this step popped here, or else one of the states that it pushed.
    pub fresh: Option<SeenState>,
    /// The lowest cost in the first layer, and the lowest in all the later layers. Headings count as one layer.
    /// In a region, the region's number stands in for the cost.
    pub costs: Vec<Cost>,
    /// What a program's own table holds here.
    pub values: Option<CellValues>,
    /// What the input has here, where the rules are not known.
    pub input_sign: Option<String>,
}

impl Place {
    /// The two shades of the chequerboard in the colour of its region or its cost, or else of its ground.
    pub fn tint(&self, palette: &Palette) -> [Rgb; 2] {
        match (self.region, self.band) {
            (Some(region), _) => palette.region(region).tint,
            (None, Some(band)) => {
                // The weight shows through, but not so much that the colour is lost.
                let heaviness = self.ground.heaviness() / 2.0;
                palette.band(band).tint.map(|tint| tint.mix(palette.wall, heaviness))
            }
            _ if self.is_in_other_layer => palette.floor.map(|floor| floor.mix(palette.wall, 0.2)),
            _ if self.ground == Ground::Wall => palette.floor,
            _ => self.ground.colours(palette),
        }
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
    /// What it costs to enter.
    Weight(u32),
    /// A key that the popped state has taken, or a door that is open to it.
    Unlocked(TileKind),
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
        Self { puzzle, moment: None, route: Route::through(puzzle, stops), program: None }
    }

    /// The source and the target, unless the puzzle is only the shape of an input.
    pub fn ends(&self) -> impl DoubleEndedIterator<Item = (Mark, Cell)> + use<> {
        let are_known = self.program.is_none_or(|program| program.search().has_rules());
        ends(self.puzzle).filter(move |_| are_known)
    }

    pub fn lost_move(&self) -> Option<[Cell; 2]> {
        self.moment.and(self.program)?.lost_move()
    }

    /// The search, unless it has ended.
    pub fn running(&self) -> Option<Moment<'a>> {
        self.moment.filter(|moment| !moment.is_last())
    }

    /// Whether a cell holds a hazard, or one has spread to it. Once the search has ended, a cell
    /// belongs to whichever of the two got there first.
    pub fn is_closed(&self, cell: Cell) -> bool {
        let was_first = |moment: Moment<'_>| moment.is_last() && moment.settler(cell).is_some();
        let has_spread = || self.moment.is_some_and(|it| it.has_closed(cell) && !was_first(it));
        self.puzzle.tile_kind(cell).role == Role::Hazard
            || (self.puzzle.tile(cell) == Tile::OPEN && has_spread())
    }

    /// The places of some cells. `fresh` is as much of the step's pop and pushes as is to be shown.
    pub fn places(&self, cells: impl Iterator<Item = Cell>, fresh: &[SeenState]) -> Vec<Place> {
        let mut fresh = fresh.to_vec();
        fresh.sort_by_key(|state| (state.phase, state.entry.cost));
        // Going backward leaves the first state of each cell in the table.
        let fresh = BTreeMap::from_iter(fresh.iter().rev().map(|&state| (state.entry.cell, state)));
        let keys = self.running().and_then(HeldKeys::at);
        let places = cells.map(|cell| self.place(cell, fresh.get(&cell).copied(), keys));
        let mut places = Vec::from_iter(places);
        if let Some(program) = self.program {
            places.iter_mut().for_each(|place| program.amend(place, self.moment.is_some()));
        }
        places
    }

    #[inline]
    fn place(&self, cell: Cell, fresh: Option<SeenState>, keys: Option<HeldKeys>) -> Place {
        let puzzle = self.puzzle;
        // A search knows nothing of a cell that has been painted over since.
        let moment = self
            .moment
            .filter(|moment| moment.recording().puzzle().tile(cell) == puzzle.tile(cell));
        let (kind, is_closed) = (puzzle.tile_kind(cell), self.is_closed(cell));
        let mut place = Place {
            cell,
            kind,
            ground: Ground::of(puzzle, cell),
            is_reached: puzzle.source() == Some(cell),
            is_in_other_layer: false,
            region: None,
            settler: None,
            band: None,
            is_closed,
            sign: self.sign(cell, kind, is_closed, moment),
            estimate: None,
            way_back: None,
            fresh,
            costs: Vec::new(),
            values: None,
            input_sign: None,
        };
        let Some(moment) = moment.filter(|moment| moment.reach(0, cell) != Reach::Unseen) else {
            return place;
        };
        place.is_reached = true;
        if let Some(keys) = keys {
            self.see_with_keys(&mut place, moment, keys);
        } else {
            place.settler = moment.settler(cell);
            place.region = moment.regions().and_then(|regions| regions.in_square(0, cell));
            let costs = [false, true].map(|later| self.lowest_cost(&place, moment, later));
            place.costs = costs.into_iter().flatten().collect();
        }
        place.band = place.settler.map(|settler| {
            // A search that pops out of order may have lowered the cost since.
            let shown = place.costs.iter().filter(|it| !it.is_fresh).map(|it| it.entry.cost);
            moment.recording().band(shown.fold(settler.cost, u32::min))
        });
        if !moment.is_last() {
            place.estimate =
                place.costs.first().and_then(|it| moment.recording().estimate(it.entry));
            place.way_back = place.settler.and_then(|entry| way_back(moment, entry));
        }
        place
    }

    #[inline]
    fn sign(
        &self,
        cell: Cell,
        kind: TileKind,
        is_closed: bool,
        moment: Option<Moment<'_>>,
    ) -> Option<Sign> {
        let problem = self.puzzle.problem();
        let is_unlocked = || moment.and_then(HeldKeys::at).is_some_and(|keys| keys.fit(kind));
        match kind.role {
            Role::Weight(weight) => return Some(Sign::Weight(weight.into())),
            Role::Key(_) | Role::Door(_) if is_unlocked() => return Some(Sign::Unlocked(kind)),
            _ => {}
        }
        // At the end, these times only serve to say why there is no route.
        let is_spent = |it: &Moment<'_>| {
            it.is_last() && (it.recording().answer().is_found() || it.settler(cell).is_some())
        };
        let closes_at = moment
            .filter(|it| !is_spent(it))
            .and_then(|it| it.recording().puzzle().closes_at(cell));
        match (problem.tile_with(Role::Hazard), closes_at) {
            _ if kind.glyph.is_some() && kind.role != Role::Floor => Some(Sign::Tile(kind)),
            (Some(hazard), _) if is_closed => Some(Sign::Spread(problem.tile_kind(hazard))),
            (_, Some(cost)) => Some(Sign::ClosesAt(cost)),
            (_, None) => kind.glyph.map(|_| Sign::Tile(kind)),
        }
    }

    /// The cost that a place shows for its first layer, or for all the later ones.
    #[inline]
    fn lowest_cost(&self, place: &Place, moment: Moment<'_>, later: bool) -> Option<Cost> {
        if later && !self.puzzle.problem().layers.are_counted() {
            return None;
        }
        let belongs = |entry: &RecordedEntry| self.is_in_later_layer(*entry) == later;
        if let Some(state) = place.fresh.filter(|state| belongs(&state.entry)) {
            return Some(self.fresh_cost(state));
        }
        if let Some(entry) = place.settler.filter(belongs)
            && moment.recording().pops_in_order
        {
            return Some(self.cost(entry));
        }
        self.lowest_of(moment, moment.entries(place.cell).filter(belongs))
    }

    /// Fills in a place from the entries that hold these keys.
    fn see_with_keys(&self, place: &mut Place, moment: Moment<'_>, keys: HeldKeys) {
        let entries: Vec<RecordedEntry> = keys.entries(moment, place.cell).collect();
        place.is_reached = !entries.is_empty() || place.fresh.is_some();
        place.is_in_other_layer = !place.is_reached;
        place.settler = entries.first().copied().filter(|entry| entry.popped_at <= moment.step());
        let fresh = place.fresh.map(|state| self.fresh_cost(state));
        place.costs.extend(fresh.or_else(|| self.lowest_of(moment, entries.into_iter())));
    }

    fn fresh_cost(&self, state: SeenState) -> Cost {
        Cost { mark: Mark::State(state.phase), is_fresh: true, ..self.cost(state.entry) }
    }

    /// The cheapest of some entries in pop order, marked as waiting if none has been popped.
    fn lowest_of(
        &self,
        moment: Moment<'_>,
        entries: impl Iterator<Item = RecordedEntry>,
    ) -> Option<Cost> {
        let mut entries = entries.peekable();
        let waits = entries.peek()?.popped_at > moment.step();
        let cost = self.cost(entries.min_by_key(|entry| (entry.cost, entry.popped_at))?);
        Some(if waits { Cost { mark: Mark::State(Phase::Waiting), ..cost } } else { cost })
    }

    /// How an entry's cost is shown once it has been popped.
    pub fn cost(&self, entry: RecordedEntry) -> Cost {
        let in_search = self.moment.map(|moment| moment.recording().cost_text(entry));
        let mut text = in_search.unwrap_or_else(|| entry.cost.to_string());
        let is_in_later_layer = self.is_in_later_layer(entry);
        let mut mark = Mark::Cost;
        if is_in_later_layer {
            text += &brief_label((self.puzzle.problem().layers.label)(entry.state.layer));
            mark = Mark::LaterLayer;
        } else if let Some(regions) = self.moment.and_then(Moment::regions) {
            (text, mark) = (regions.of(entry).to_string(), Mark::Region(regions.of(entry)));
        }
        Cost { entry, text, mark, is_in_later_layer, is_fresh: false }
    }

    /// Sets of keys are too many to show side by side, so they are seen one at a time.
    fn is_in_later_layer(&self, entry: RecordedEntry) -> bool {
        let problem = self.puzzle.problem();
        entry.state.layer > 0 && problem.layers.are_counted() && !has_keys(problem)
    }
}

/// The cell of an entry's caller, if it is a call that has returned by now.
pub fn way_back(moment: Moment<'_>, call: RecordedEntry) -> Option<Cell> {
    let recording = moment.recording();
    let has_returned = || match moment.state_of(call).phase {
        Phase::Popped => moment.counters().frontier() < moment.before().counters().frontier(),
        phase => phase == Phase::Settled,
    };
    let is_back = recording.searcher().is_recursive() && has_returned();
    is_back.then(|| recording.parent(call)).flatten().map(|caller| caller.cell)
}

/// The source and the target, as far as a puzzle has them.
pub fn ends(puzzle: &Puzzle) -> impl DoubleEndedIterator<Item = (Mark, Cell)> + use<> {
    let ends = [(Mark::Source, puzzle.source()), (Mark::Target, puzzle.target())];
    ends.into_iter().filter_map(|(end, cell)| Some((end, cell?)))
}

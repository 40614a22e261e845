//! What one cell of a small map shows of its states.

use mirrorbeam::Mirror;
use mirrorbeam::map::Heading;

use super::marks::{self, Badge, Status};
use super::plan::Detail;
use crate::export::scene::{Area, Scene};
use crate::replay::{Moment, Phase, State};

/// What else is drawn in the middle of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Middle {
    Free,
    /// The beam or one of its ends.
    Taken,
    Mirror(Mirror),
}

pub struct Cell<'a> {
    pub area: Area,
    pub states: Vec<State>,
    pub middle: Middle,
    pub moment: Moment<'a>,
}

impl Cell<'_> {
    pub fn draw(&self, scene: &mut Scene, detail: Detail) {
        if detail == Detail::Costs && self.states.iter().any(|it| it.entry.heading.is_some()) {
            self.four_costs(scene);
        } else {
            self.arrowheads(scene);
            self.best_cost(scene);
        }
    }

    /// Each heading has a corner, like the sails of a windmill, which leaves the middle to the beam.
    fn four_costs(&self, scene: &mut Scene) {
        let side = self.area.width;
        let unused = |way: &Heading| self.states.iter().all(|it| it.entry.heading != Some(*way));
        let spare = Heading::ALL.into_iter().find(unused);
        for &state in &self.states {
            let (right, down) = match state.entry.heading.or(spare) {
                Some(Heading::Up) => (-1.0, -1.0),
                Some(Heading::Left) => (-1.0, 1.0),
                Some(Heading::Down) => (1.0, 1.0),
                Some(Heading::Right) => (1.0, -1.0),
                None => continue,
            };
            let centre = self.area.centre().moved(0.25 * side * right, 0.31 * side * down);
            let area = Area::around(centre, 0.44 * side, 0.31 * side);
            Badge::of(state, self.moment).draw(scene, area, (0.25 * side).min(13.5));
        }
    }

    fn arrowheads(&self, scene: &mut Scene) {
        let side = self.area.width;
        for &state in &self.states {
            if let Some(heading) = state.entry.heading {
                let centre = marks::ahead(self.area.centre(), heading, 0.37 * side, 0.0);
                marks::arrowhead(
                    scene,
                    centre,
                    heading,
                    0.19 * side,
                    Status::of(state, self.moment),
                );
            }
        }
    }

    fn best_cost(&self, scene: &mut Scene) {
        let rank = |it: &&State| (it.phase != Phase::Popped, it.entry.cost, it.entry.popped_at);
        let Some(&state) = self.states.iter().min_by_key(rank) else { return };
        let side = self.area.width;
        let (right, down, share) = match self.middle {
            Middle::Free => (0.0, 0.0, 0.48),
            Middle::Mirror(Mirror::Backslash) => (0.27, -0.3, 0.38),
            Middle::Mirror(Mirror::Slash) | Middle::Taken => (-0.27, -0.3, 0.38),
        };
        let centre = self.area.centre().moved(right * side, down * side);
        let height = (share * side).min(26.0);
        let width = if state.entry.cost < 10 { height } else { 1.15 * height };
        let badge = Badge { heading: None, ..Badge::of(state, self.moment) };
        badge.draw(scene, Area::around(centre, width, height), (0.85 * height).min(18.0));
    }
}

//! What `solve` shows beside an answer, in a drawing or in JSON.

use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Algorithm, Beam, CutOff, solve};

use crate::scene::Scene;
use crate::scene::graph::GraphScene;
use crate::timeline::Recording;

pub enum Finding {
    /// Every cell of the route. There are none if there is no answer.
    Route(Vec<Cell>),
    /// A search for regions, or of a graph with no target, has no one route. All that it reached counts.
    Reached(Box<Recording>),
}

impl Finding {
    /// That of an algorithm, or else of one that is right.
    pub fn of(puzzle: &Puzzle, algorithm: Option<Algorithm>) -> Result<Self, CutOff> {
        if let Some(map) = puzzle.beam_map() {
            let beam = algorithm.map_or_else(|| Ok(solve(&map)), |by| by.solve(&map))?;
            return Ok(Self::Route(beam.iter().flat_map(Beam::path).collect()));
        }
        let algorithm = algorithm.unwrap_or(puzzle.default_algorithm());
        if puzzle.problem().finds_components || (puzzle.board().is_graph() && !puzzle.has_goal()) {
            return Ok(Self::Reached(Recording::new(Arc::new(puzzle.clone()), algorithm).into()));
        }
        puzzle.route_by(algorithm).map(Self::Route)
    }

    pub fn route(&self) -> &[Cell] {
        if let Self::Route(cells) = self { cells } else { &[] }
    }

    /// The graph as the search left it.
    pub fn graph(&self) -> Option<GraphScene<'_>> {
        let Self::Reached(recording) = self else { return None };
        let moment = Some(recording.at(usize::MAX));
        GraphScene::of(&Scene { moment, ..Scene::unsearched(recording.puzzle(), &[]) })
    }

    /// The cells of each region, in the order that the regions were found.
    pub fn regions(&self) -> Option<Vec<Vec<Cell>>> {
        let Self::Reached(recording) = self else { return None };
        let regions = recording.at(usize::MAX).regions()?;
        let mut members = vec![Vec::new(); regions.count()];
        for cell in recording.puzzle().grid().cells() {
            if let Some(number) = regions.in_square(0, cell) {
                members[number as usize - 1].push(cell);
            }
        }
        Some(members)
    }
}

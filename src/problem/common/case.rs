//! One case of an input: its parts, checked against its problem, and the space that they make.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::incidence::Incidence;
use super::{Ends, Outline, Parts, Problem, PuzzleError, Role, Tile, number_line};
use crate::map::{Cell, EndError, MAX_EDGES, MAX_NODES, MAX_ROUTE_COST, Moves};
use crate::solver::AnySpace;

#[derive(Clone, Debug)]
pub struct Case {
    pub parts: Arc<Parts>,
    pub space: Arc<dyn AnySpace>,
    /// It is made when it is first needed, and shared by the edits that leave the edges alone.
    pub incidence: Arc<OnceLock<Incidence>>,
}

impl Case {
    /// Ends that the problem does not let anyone move are set for it. A line takes only the
    /// positions of its two ends, and is wrapped afresh.
    pub fn new(problem: Problem, mut parts: Parts) -> Result<Self, PuzzleError> {
        if problem.board.is_graph() {
            parts = checked_graph(problem, parts)?;
        }
        if problem.board.outline == Outline::Slices {
            parts.slices = Some(parts.slices());
        }
        if !problem.may_choose_moves {
            parts.moves = Moves::Four;
        }
        let (ends, board, (first, last)) = (problem.ends, problem.board, parts.corners());
        let can_hold_an_end = |cell| problem.tile_kind(parts.tile(cell)).can_hold_an_end();
        let place = |end: Option<Cell>, moves: bool, corner: Cell| match end {
            _ if !moves => Ok((ends == Ends::Corners).then_some(corner)),
            None => Err(PuzzleError::MissingEnd),
            Some(cell) if !parts.walls.contains(cell) => Err(EndError::OffMap(cell).into()),
            Some(cell) if can_hold_an_end(cell) || board.is_line() => Ok(end),
            Some(cell) => Err(EndError::OnWall(cell).into()),
        };
        let source = match ends {
            Ends::FirstNode => Some(first),
            _ => place(parts.source, ends.source_moves(), first)?,
        };
        let target = match (ends, parts.target) {
            (Ends::OptionalTarget, None) => None,
            _ => place(parts.target, ends.target_moves(), last)?,
        };
        (parts.source, parts.target) = (source, target);

        let (size, tiles) = ((parts.walls.width(), parts.walls.height()), problem.tiles.len());
        let highest_tile = parts.tiles.iter().copied().max().unwrap_or(0);
        let has_walls = || !board.is_graph() && parts.walls.open_count() < size.0 * size.1;
        let lacks_walls = problem.tile_with(Role::Wall).is_none();
        if board.is_line() {
            parts = number_line::wrapped_afresh(&parts)?;
        } else if usize::from(highest_tile) >= tiles || (lacks_walls && has_walls()) {
            return Err(PuzzleError::ForeignTile);
        } else if board.fit(size.0, size.1) != size {
            return Err(PuzzleError::NotSquare);
        } else if ends == Ends::Interchangeable && source == parts.target {
            return Err(EndError::SameCell(source.unwrap_or(first)).into());
        } else if highest_tile == Tile::OPEN.0 {
            // Equal cases must have equal parts, however they were painted.
            parts.tiles = Vec::new();
        }
        let parts = Arc::new(parts);
        Ok(Self { space: (problem.space)(parts.clone()), parts, incidence: Arc::default() })
    }
}

/// The same graph and ends, on a grid with one open cell for each node that it now has.
fn checked_graph(problem: Problem, parts: Parts) -> Result<Parts, PuzzleError> {
    let Parts { mut network, source, target, .. } = parts;
    if !(1..=MAX_NODES).contains(&network.nodes) || network.edges.len() > MAX_EDGES {
        return Err(PuzzleError::GraphSize);
    }
    let is_node = |node| (node as usize) < network.nodes;
    if !network
        .edges
        .iter()
        .all(|&edge| is_node(edge.from.max(edge.to)) && problem.edges.allows(edge))
    {
        return Err(PuzzleError::ForeignEdge);
    }
    if problem.edges.weights.is_some() && network.highest_route_cost() > MAX_ROUTE_COST {
        return Err(PuzzleError::RouteTooCostly);
    }
    // Where an input names its nodes, it reads back with a name for each.
    if problem.names_its_nodes() {
        let numbers = (network.names.len() + 1..).map(|number| number.to_string());
        network.names = network.names.into_iter().chain(numbers).take(network.nodes).collect();
    }
    Ok(Parts { source, target, ..Parts::of_network(network) })
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.parts.hash(hasher);
    }
}

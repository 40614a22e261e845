//! A graph: all of it where that can be read, and otherwise the node in focus with its neighbours.

mod chips;
mod curve;
pub mod edge_list;
mod legend;
mod occupancy;
mod paint;
mod plan;
mod styles;
mod table;

use std::rc::Rc;
use std::sync::Arc;

use mirrorbeam::map::{Cell, Node};
use ratatui::layout::{Offset, Position, Rect};

use super::area::{padded, take_top};
use super::canvas::Canvas;
use super::layout::Side;
use super::map::{Contents, caption_rows, draw_regions};
use crate::scene::Scene;
use crate::scene::graph::{Figure, GraphScene};
use crate::viewer::model::App;
use crate::viewer::model::editor::Editor;
use crate::viewer::model::graph_view::GraphView;
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use paint::{Marks, paint};
pub use plan::Plan;
pub use table::ROWS as TABLE_ROWS;

/// More neighbours than this on one side of a node are a list, and no longer a picture.
const MOST_ON_A_SIDE: usize = 12;

pub fn draw(canvas: &mut Canvas<'_>, side: &Side, app: &App, place: usize, named: &[Cell]) {
    let contents = Contents::of(app, place);
    let Some(scene) = scene_of(&contents) else { return };
    let node_at = |cell: &Cell| app.puzzle().parts().node_at(*cell);
    let editor = app.mode.editor();
    let marks = Marks {
        cursor: contents.cursor.as_ref().map(node_at),
        named: contents.marks.iter().chain(named).map(node_at).collect(),
        breakpoints: contents.breakpoints.iter().map(node_at).collect(),
        edge: editor.and_then(|editor| editor.edge),
        pending_edge: editor.and_then(Editor::pending_edge),
    };
    let focus = app.workspace.notice_cell.or(contents.cursor).as_ref().map(node_at);
    let focus =
        focus.filter(|&node| (node as usize) < scene.network.nodes).unwrap_or(scene.focus());
    let mut room = side.map_room;
    let caption = padded(take_top(&mut room, caption_rows(app.puzzle())));
    scene.moment.into_iter().for_each(|moment| draw_regions(canvas, caption, moment));
    let view = draw_figure(canvas, room, whole(app, side.map_room), &scene, focus, &marks);
    canvas.spot(room, Target::Graph(Arc::new(view)));
    table::draw(canvas, side.table, &scene, focus);
}

/// A graph with no search, and nothing to click.
pub fn draw_preview(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    if let Some(scene) = GraphScene::of(scene) {
        let plan = Plan::of_whole(scene.puzzle, room.as_size()).filter(|plan| plan.lost == 0);
        draw_figure(canvas, room, plan, &scene, scene.focus(), &Marks::default());
    }
}

pub fn draw_legend(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let sides = 0..1 + usize::from(app.mode.searches().is_versus());
    let scenes = sides.filter_map(|side| scene_of(&Contents::of(app, side)));
    // A search that is still running has more to explain.
    if let Some(scene) = scenes.min_by_key(|scene| scene.running().is_none()) {
        legend::draw(canvas, area, &scene);
    }
}

fn scene_of<'a>(contents: &Contents<'a>) -> Option<GraphScene<'a>> {
    let mut scene = GraphScene::of(&contents.scene)?;
    scene.is_guessing = contents.is_guessing;
    Some(scene)
}

/// The plan of the whole graph, if all of it can be shown and the user has not zoomed in.
pub fn whole(app: &App, mut room: Rect) -> Option<Rc<Plan>> {
    let puzzle = Some(app.puzzle()).filter(|_| !app.workspace.camera.is_close_up)?;
    take_top(&mut room, caption_rows(puzzle));
    let plan = Plan::of_whole(puzzle, room.as_size())?;
    // A node that is dragged past others hides a little, which must not take the graph away.
    let is_hand_placed = app.mode.editor().is_some() && !puzzle.parts().network.pins.is_empty();
    let may_lose = if is_hand_placed { 4 + plan.lines.len() / 4 } else { 0 };
    (plan.lost <= may_lose && plan.chips.len() == plan.figure.nodes.len()).then_some(plan)
}

fn draw_figure(
    canvas: &mut Canvas<'_>,
    mut room: Rect,
    whole: Option<Rc<Plan>>,
    scene: &GraphScene<'_>,
    focus: Node,
    marks: &Marks,
) -> GraphView {
    let plan = whole.unwrap_or_else(|| {
        let caption_rows = usize::from(room.height >= 5);
        let caption = padded(take_top(&mut room, caption_rows));
        let plan = excerpt(scene, focus, room);
        draw_caption(canvas, caption, scene, &plan.figure);
        Rc::new(plan)
    });
    paint(canvas, room, &plan, scene, marks);
    view_of(&plan, room, scene.network.nodes)
}

/// As many of a node's neighbours as can be read.
fn excerpt(scene: &GraphScene<'_>, centre: Node, room: Rect) -> Plan {
    let neighbours = scene.neighbours(centre);
    let plan = |most| Plan::new(scene.puzzle, neighbours.excerpt(most), room.as_size());
    let rows_for_each = if scene.puzzle.has_weights() { 3 } else { 2 };
    let most =
        (usize::from(room.height).saturating_sub(1) / rows_for_each).clamp(1, MOST_ON_A_SIDE);
    (1..=most).rev().map(plan).find(|plan| plan.lost == 0).unwrap_or_else(|| plan(0))
}

/// Says that this is not the whole graph, and how many of the node's edges are left out.
fn draw_caption(canvas: &mut Canvas<'_>, line: Rect, scene: &GraphScene<'_>, figure: &Figure) {
    let (nodes, shown) = (scene.network.nodes, figure.edges.len());
    let caption = match figure.left_out {
        0 => tr!("graph.excerpt", nodes = nodes),
        more => tr!("graph.part_of_excerpt", nodes = nodes, shown = shown, edges = shown + more),
    };
    canvas.write(line, &caption, Tone::Faint);
}

fn view_of(plan: &Plan, room: Rect, nodes: usize) -> GraphView {
    let offset = Offset::new(room.x.into(), room.y.into());
    let on_screen = |at: Position| Position::new(room.x + at.x, room.y + at.y);
    let characters = plan.lines.iter().map(|line| {
        let weight = line.weight.iter().flat_map(|(area, _)| area.positions());
        let bare = line.strokes.iter().chain(&line.arrowhead).map(|stroke| stroke.at);
        let bare = bare.filter(|&at| plan.occupancy.holder(at) != occupancy::Holder::Number);
        weight.chain(bare).map(on_screen).collect()
    });
    GraphView {
        frame: plan.frame.offset(offset),
        is_whole: plan.figure.centre.is_none(),
        nodes,
        chips: plan.chips.iter().map(|chip| (chip.node, chip.area.offset(offset))).collect(),
        edges: plan.figure.edges.iter().copied().zip(characters).collect(),
    }
}

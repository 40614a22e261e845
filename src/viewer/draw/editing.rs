//! The lines under a map that is being edited: the cursor, the answer, and what to do next.

use mirrorbeam::problem::{Puzzle, Role};
use ratatui::layout::Rect;

use super::area::{indent, take_top};
use super::canvas::Canvas;
use super::hints::brush_name;
use crate::document::edit::{self, Endpoint};
use crate::scene::graph::pins;
use crate::scene::{place, title};
use crate::viewer::model::App;
use crate::viewer::model::command::EditCommand;
use crate::viewer::model::editor::{Editor, Gesture};
use crate::viewer::tone::Tone;
use crate::words::text::width;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, editor: &Editor) {
    let puzzle = app.puzzle();
    let selection = selection(puzzle, editor);
    let mut line = indent(canvas.write(take_top(&mut area, 1), &selection, Tone::Faint), 2);
    // Where the search on show is wrong, this line must not pass for its answer.
    if editor.preview.searches.sides().iter().any(|side| side.correction().is_some()) {
        line = indent(canvas.write(line, &tr!("story.true_answer"), Tone::Plain), 1);
    } else if puzzle.board().is_graph() {
        // Beside a node's name, a bare cost would pass for that node's.
        line = indent(canvas.write(line, &tr!("edit_graph.answer"), Tone::Plain), 1);
    }
    match (editor.before.as_ref().map(|before| before.answer), editor.preview.answer()) {
        (Some(before), Some(now)) if before != now => {
            // Where the unit follows the number, it need only be said once.
            let (number, before) = (before.number().map(|n| n.to_string()), before.to_string());
            let before = number
                .filter(|number| now.number().is_some() && before.starts_with(number))
                .unwrap_or(before);
            let tone = if now.is_found() { Tone::Key } else { Tone::Bad };
            // Of two long lists, the new one matters more.
            let both =
                Some(format!("{before} → {now}")).filter(|both| width(both) <= line.width.into());
            canvas.write(line, &both.unwrap_or_else(|| format!("→ {now}")), tone);
        }
        (_, Some(now)) => _ = canvas.write(line, &now.to_string(), Tone::Strong),
        (_, None) => {}
    }
    let tile = Some(puzzle.tile(editor.cursor))
        .filter(|&tile| tile != edit::background(puzzle.problem()) && !puzzle.board().is_graph());
    let tile = tile.map(|tile| format!(" {}", brush_name(puzzle.problem(), tile)));
    canvas.say(selection + &tile.unwrap_or_default());
    let (advice, tone) = advice(app, editor);
    canvas.paragraph(area, advice, tone);
}

/// What to do next.
pub fn advice(app: &App, editor: &Editor) -> (String, Tone) {
    let puzzle = app.puzzle();
    let advice = match (editor.gesture, editor.tool) {
        (Some(Gesture::Pen { tile }), _) if tile == edit::background(puzzle.problem()) => {
            tr!("story.eraser")
        }
        (Some(Gesture::Pen { .. }), _) => tr!("story.pen"),
        (Some(Gesture::Shape { .. }), _) => tr!("story.shape"),
        (Some(Gesture::Carry(_)), _) => tr!("story.carry"),
        (Some(Gesture::Join(from)), _) if from == editor.node(puzzle) => {
            tr!("edit_graph.choose_other_end")
        }
        (Some(Gesture::Join(_)), _) => tr!("edit_graph.joining"),
        (Some(Gesture::MoveNode), _) => tr!("edit_graph.moving"),
        (None, Some(EditCommand::Shape(_))) => tr!("story.picked_shape"),
        (None, Some(EditCommand::Place(Endpoint::Source))) => tr!("story.place_source"),
        (None, Some(EditCommand::Place(Endpoint::Target))) => tr!("story.place_target"),
        (None, Some(_)) => usual_advice(app, editor),
        (None, None) if editor.preview.wants_what_if => what_if(editor),
        (None, None) if let Some(news) = other_search(editor) => news,
        (None, None) => return (usual_advice(app, editor), Tone::Faint),
    };
    (advice, Tone::Plain)
}

/// What a change at the cursor would do, or else how to read the overlay.
fn what_if(Editor { preview, cursor, .. }: &Editor) -> String {
    let Some(changes) = preview.what_if() else {
        return tr!("what_if.working", percent = preview.what_if_progress().unwrap_or(0));
    };
    match (changes.get(cursor), preview.searches.puzzle.grid().is_wall(*cursor)) {
        (Some(answer), true) => tr!("what_if.remove", answer = answer),
        (Some(answer), false) => tr!("what_if.build", answer = answer),
        (None, _) if changes.is_empty() => tr!("what_if.none"),
        (None, _) => tr!("what_if.count", count = changes.len()),
    }
}

/// The cell under the cursor, or what is selected in a graph.
fn selection(puzzle: &Puzzle, editor: &Editor) -> String {
    let Some(network) = puzzle.network() else { return place(puzzle, editor.cursor) };
    let Some(edge) = editor.edge else {
        return tr!("edit_graph.node", name = place(puzzle, editor.cursor));
    };
    let (name, weight) = (edge_name(puzzle, edge), network.edges[edge].weight);
    match puzzle.problem().edges.weights {
        Some(_) => tr!("edit_graph.weighted_edge", edge = name, weight = weight),
        None => tr!("edit_graph.edge", edge = name),
    }
}

/// Such as "a → b", for the edge at a place in the list.
pub fn edge_name(puzzle: &Puzzle, edge: usize) -> String {
    let edge = puzzle.parts().network.edges[edge];
    let link = if edge.is_one_way { '→' } else { '–' };
    let [from, to] = [edge.from, edge.to].map(|node| place(puzzle, puzzle.parts().cell_of(node)));
    format!("{from} {link} {to}")
}

/// What to try while no gesture is under way.
fn usual_advice(app: &App, editor: &Editor) -> String {
    let (puzzle, problem) = (app.puzzle(), app.puzzle().problem());
    match (puzzle.board().is_graph(), editor.edge) {
        (true, Some(_)) if problem.edges.weights.is_some() && app.is_touched => {
            tr!("by_finger.weighted_edge")
        }
        (true, Some(_)) if problem.edges.weights.is_some() => {
            tr!("edit_graph.weighted_edge_advice")
        }
        (true, Some(_)) => tr!("edit_graph.edge_advice"),
        (true, None) if pins(puzzle).is_some() && !app.workspace.camera.is_close_up => {
            tr!("edit_graph.mouse")
        }
        (true, None) => tr!("edit_graph.partly_shown"),
        _ if app.is_touched && edit::brushes(problem).len() > 1 => tr!("by_finger.brushes"),
        _ if edit::tile_weighing(problem, 1).is_some() => tr!("story.weights"),
        _ if problem.finds_components => tr!("story.regions"),
        _ if problem.tile_with(Role::Door(0)).is_some() => tr!("story.doors"),
        _ => say!(problem, "story.mouse"),
    }
}

/// Says so if the last change has put another search on show.
fn other_search(Editor { before, preview, .. }: &Editor) -> Option<String> {
    let (old, new) = (before.as_ref()?.algorithm, preview.searches.lineup.algorithm);
    (old != new).then(|| tr!("story.other_search", old = title(old), new = title(new)))
}

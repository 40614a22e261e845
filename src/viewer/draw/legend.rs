//! What the marks on the map mean, at the zoom on show.

use mirrorbeam::problem::RouteStyle;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::area::{indent, narrow, take_top};
use super::canvas::Canvas;
use super::map::Change::{Better, Blocked, Opened, Worse};
use super::map::{Sampler, cells_in};
use crate::scene::program::ProgramScene;
use crate::scene::{self, Mark};
use crate::timeline::{Conclusion, Moment, Phase, Reach};
use crate::viewer::model::App;
use crate::viewer::tone::Tone;
use crate::words::text::width;
use crate::words::wording::Wording;

/// A sample in its style, and its name.
type Item = ((String, Style), String);

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App) {
    let items = items(canvas, app);
    let columns = |((sample, _), name): &Item| width(sample) + 1 + width(name);
    // Several rows line up as a table, if that has room for them all.
    let widest = items.iter().map(columns).max().unwrap_or(0);
    let in_table = (usize::from(area.width) + 2) / (widest + 2) * usize::from(area.height);
    let each = if area.height > 1 && items.len() <= in_table { widest } else { 0 };
    let mut line = take_top(&mut area, 1);
    for item @ ((sample, style), name) in &items {
        if columns(item).max(each) > line.width.into() {
            line = take_top(&mut area, 1);
        }
        let rest = canvas.styled(narrow(line, columns(item)), sample, *style);
        canvas.write(indent(rest, 1), name, Tone::Faint);
        line = indent(line, columns(item).max(each) + 2);
    }
}

/// The most needed come first.
fn items(canvas: &Canvas<'_>, app: &App) -> Vec<Item> {
    let (ink, zoom) = (canvas.ink, app.workspace.view().zoom);
    let is_on_a_line = app.program().is_some_and(|scene| scene.line.is_some());
    let is_under_way = !app.mode.is_map_bare()
        && app.mode.watch().is_some_and(|watch| is_on_a_line || !watch.player.is_at_end());
    let searchers = app.mode.searches().searchers();
    let marks = if is_under_way { scene::legend } else { scene::legend_at_end };
    let problem = app.puzzle().problem();
    let has_headings = searchers.iter().any(|searcher| searcher.has_headings(problem));
    let hides_costs = app.program().is_some_and(ProgramScene::hides_costs);
    let sampler = Sampler { puzzle: app.puzzle(), has_headings, hides_costs, zoom, ink };
    let wording = Wording::of_search(problem, app.mode.searches().lineup.algorithm);
    let item = |mark: Mark| Some((sampler.sample(mark)?, mark.name(wording)));
    let mut marks = marks(app.puzzle(), &searchers);
    if !is_under_way && app.mode.searches().sides().iter().all(|side| side.answer().is_found()) {
        marks.retain(|&mark| mark != Mark::ClosesAt);
    }
    if has_headings && app.mode.watch().is_some() && !app.mode.is_map_bare() {
        let after_phases = marks.partition_point(|mark| matches!(mark, Mark::State(_)));
        marks.insert(after_phases, Mark::State(Phase::Settled));
    }
    if ever_enters_walls(app) {
        let after_ends = marks.iter().position(|&mark| mark == Mark::Target).map_or(0, |at| at + 1);
        marks.insert(after_ends, Mark::CrossedWall);
    }
    let mut items: Vec<Item> = marks.into_iter().filter_map(item).collect();
    if app.program().and_then(ProgramScene::lost_move).is_some() {
        items.splice(0..0, item(Mark::LostMove));
    }
    if let Some(editor) = app.mode.editor() {
        if editor.before.is_some() {
            items.push((sampler.earlier_route(), tr!("legend.before")));
        }
        if editor.preview.wants_what_if {
            let changes = match editor.preview.answer() {
                Some(Conclusion::NoRoute(_)) => vec![(Opened(2), "opened")],
                _ => vec![(Worse(1), "worse"), (Blocked, "blocked"), (Better(1), "better")],
            };
            let item = |(change, name)| (sampler.change(change), tr!(&format!("what_if.{name}")));
            items.splice(0..0, changes.into_iter().map(item));
        }
    }
    items
}

/// Whether a search ever enters a wall that is in view. It asks about the whole search, so that the legend does not change with each step.
fn ever_enters_walls(app: &App) -> bool {
    let view = app.workspace.view();
    let recordings = [0, 1].map(|side| match (app.mode.watch(), app.mode.editor()) {
        (Some(watch), _) => watch.player.sides().get(side),
        (_, editor) => editor.and_then(|it| it.preview.colours(side)),
    });
    let mut ends = recordings.into_iter().flatten().map(|it| it.at(usize::MAX));
    let has_entered_a_wall = |end: Moment<'_>| {
        let grid = end.recording().puzzle().grid();
        cells_in(view.rows.clone(), view.cols.clone()).any(|cell| {
            grid.contains(cell) && grid.is_wall(cell) && end.reach(0, cell) != Reach::Unseen
        })
    };
    view.zoom.has_text()
        && app.puzzle().board().route != RouteStyle::Hops
        && ends.any(has_entered_a_wall)
}

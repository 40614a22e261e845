//! What the colours of a graph mean. A kind of node is named on a chip of its own.

use ratatui::layout::Rect;

use super::styles::{ChipLook, Pen};
use crate::scene::graph::{EdgeRole, GraphScene, NodeFacts};
use crate::scene::{Mark, ends};
use crate::timeline::Phase;
use crate::viewer::draw::area::{indent, narrow};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::tone::Tone;
use crate::words::text::width;

pub fn draw(canvas: &mut Canvas<'_>, mut line: Rect, scene: &GraphScene<'_>) {
    let (ink, problem, is_running) =
        (canvas.ink, scene.puzzle.problem(), scene.running().is_some());
    let phases = [Phase::Popped, Phase::Pushed, Phase::Waiting].into_iter().filter(|_| is_running);
    let marks = ends(scene.puzzle).map(|(end, _)| end).chain(phases.map(Mark::State));
    for mark in marks {
        let facts = match mark {
            Mark::State(phase) => NodeFacts { phase: Some(phase), ..NodeFacts::default() },
            end => NodeFacts { end: Some(end), ..NodeFacts::default() },
        };
        let name = mark.name(problem);
        let columns = width(&name) + 2;
        if columns <= line.width.into() && line.height > 0 {
            ChipLook::of(&facts, ink).draw(canvas, narrow(line, columns), &name);
        }
        line = indent(line, columns + 1);
    }
    let roles = [
        (EdgeRole::Route, is_running || scene.puzzle.has_goal()),
        (EdgeRole::BestWayIn, scene.moment.is_some()),
        (EdgeRole::Refused, is_running && !ink.is_mono()),
        (EdgeRole::Pushed, is_running && !ink.is_mono()),
        (EdgeRole::Plain, true),
    ];
    for (role, _) in roles.into_iter().filter(|&(_, is_used)| is_used) {
        let (pen, name) = (Pen::of(role, ink), scene.name_of(role));
        let sample = match (ink.display.ascii, pen.is_thick) {
            (true, true) => "**",
            (true, false) => "--",
            (false, true) => "⠶⠶",
            (false, false) => "⠒⠒",
        };
        if width(sample) + 1 + width(&name) > line.width.into() {
            return;
        }
        let rest = canvas.styled(line, sample, pen.line);
        line = indent(canvas.write(indent(rest, 1), &name, Tone::Faint), 1);
    }
}

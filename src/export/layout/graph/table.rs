//! The table that a search keeps: a column for each node, with its best cost and its parent.

use mirrorbeam::map::Node;

use super::{Shown, widest_name};
use crate::export::font::Font;
use crate::export::layout::column::Column;
use crate::export::layout::plan::Plan;
use crate::export::layout::{marks, subject};
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::Mark;
use crate::scene::graph::NodeFacts;
use crate::timeline::Phase;

const NAME: Font = Font::bold(12.5);
const VALUE: Font = Font::regular(12.5);
const ROW: f32 = 18.0;
const BETWEEN_BLOCKS: f32 = 6.0;
const PADDING: f32 = 8.0;
const NARROWEST_COLUMN: f32 = 24.0;
const WIDEST_COLUMN: f32 = 76.0;
/// Columns that have room to spare grow to this.
const ROOMY_COLUMN: f32 = 46.0;

/// A table that is too wide goes on in a second block, except under an excerpt. Where that is too
/// little, it has the nodes that matter most at this step.
pub(super) fn draw(
    picture: &mut Picture,
    plan: &Plan,
    shown: &Shown,
    column: Column,
    top: f32,
) -> f32 {
    let headings = shown.graph.headings();
    let heading_width = headings.iter().map(|it| VALUE.width(it)).fold(0.0, f32::max) + PADDING;
    let room = column.width - heading_width;
    let highest = plan.subject.sides.iter().map(|side| subject::highest_cost(side.at(usize::MAX)));
    let widest_cost = VALUE.width(&highest.max().unwrap_or(0).to_string());
    let widest = widest_name(shown.graph.puzzle, NAME).max(widest_cost);
    let needed = (widest + PADDING).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);

    let mut nodes = Vec::from_iter(shown.nodes());
    let most_blocks = if shown.figure.centre.is_some() { 1 } else { 2 };
    let fitting = ((room / needed) as usize).max(2);
    let left_out = match nodes.len() > most_blocks * fitting {
        // The last column counts them.
        true => nodes.len() + 1 - most_blocks * fitting,
        false => 0,
    };
    let busiest = shown.graph.busiest(shown.centre(), nodes.len());
    nodes.sort_by_key(|(node, _)| busiest.iter().position(|it| it == node).unwrap_or(usize::MAX));
    nodes.truncate(nodes.len() - left_out);
    nodes.sort_by_key(|&(node, _)| node);

    let columns = nodes.len() + left_out.min(1);
    let blocks = columns.div_ceil(fitting);
    let across = columns.div_ceil(blocks);
    let width = (room / across as f32).min(needed.max(ROOMY_COLUMN));
    let left = column.left + (room - width * across as f32) / 2.0;
    let block_top = |block: usize| top + 8.0 + block as f32 * (3.0 * ROW + BETWEEN_BLOCKS);
    let area_of = |place: usize| {
        let x = left + heading_width + (place % across) as f32 * width;
        Area::new(Point::new(x, block_top(place / across)), width, 3.0 * ROW).inset_sides(1.0, 0.0)
    };
    for block in 0..blocks {
        for (row, heading) in headings.iter().enumerate() {
            let y = block_top(block) + (row as f32 + 0.5) * ROW;
            picture.text(Point::new(left, y), VALUE, picture.palette.faint, heading);
        }
    }
    for (place, &(node, facts)) in nodes.iter().enumerate() {
        draw_column(picture, shown, area_of(place), node, facts);
    }
    if left_out > 0 {
        let (more, area) = (format!("+{left_out}"), area_of(nodes.len()));
        picture.text_around(
            area.centre(),
            VALUE.shrunk(&more, area.width),
            picture.palette.faint,
            &more,
        );
    }
    block_top(blocks) - BETWEEN_BLOCKS + 4.0
}

fn draw_column(picture: &mut Picture, shown: &Shown, area: Area, node: Node, facts: &NodeFacts) {
    let palette = picture.palette;
    let texts = shown.graph.column(node, facts, usize::MAX);
    let head = Area { height: ROW, ..area };
    picture.fill(Figure::Rounded(area, 4.0), palette.floor[0]);
    picture.fill(Figure::Rounded(head, 4.0), facts.ground(palette));
    let ink = match facts.phase {
        Some(Phase::Settled) => palette.text,
        Some(phase) => Mark::State(phase).colour(palette),
        None => palette.faint,
    };
    let plate = facts.phase.and_then(|phase| {
        marks::plate(picture, head.inset(if phase == Phase::Popped { 1.5 } else { 0.0 }), phase)
    });
    for (row, text) in texts.iter().enumerate() {
        let (font, ink) = if row == 0 { (NAME, plate.unwrap_or(ink)) } else { (VALUE, ink) };
        let room = area.width - 4.0;
        // A number must be whole, however small that makes it.
        let (font, text) = if row == 1 {
            (font.shrunk(text, room), text.clone())
        } else {
            font.squeeze(text, room)
        };
        picture.text_around(head.centre().moved(0.0, row as f32 * ROW), font, ink, &text);
    }
}

//! Draws the app, one file per panel.

mod brief;
mod card;
mod cell;
mod code;
mod frontier;
mod help;
mod hints;
mod legend;
mod map;
mod menu;
mod picker;
mod popup;
mod prompt;
mod story;
mod timeline;
mod title;
mod tools;

use ratatui::buffer::Buffer;

use super::app::App;
use super::canvas::{Canvas, Spot};
use super::card::Card;
use super::dialog::Dialog;
use super::layout::Layout;
pub use help::overflow as help_overflow;
pub use timeline::step_at;

/// Draws a frame, and gives what can be clicked in it.
pub fn draw(app: &App, buffer: &mut Buffer) -> Vec<Spot> {
    let screen = buffer.area;
    let canvas = &mut Canvas { buffer, ink: app.ink, spots: Vec::new() };
    let (layout, card) = (Layout::of(app), Card::of(app));
    canvas.clear(screen);

    title::draw(canvas, layout.title, app);
    if let Some(card) = &card {
        card::draw(canvas, layout.card, card, app.card_scroll.min(layout.card_overflow));
    }
    // Boxes that share an edge are drawn from the top down.
    let cell_first = layout.cell.y <= layout.sides[0].frontier.y;
    if cell_first {
        cell::draw(canvas, layout.cell, app);
    }
    code::draw(canvas, layout.code, app);
    tools::draw(canvas, layout.tools, app);
    for (place, side) in layout.sides.iter().enumerate() {
        map::draw(canvas, side.room, app, place, card.as_ref().map_or(&[], |card| &card.marks));
        brief::draw(canvas, side, app, place);
        frontier::draw(canvas, side.frontier, app, place);
        story::draw(canvas, side.story, app, place);
    }
    if !cell_first {
        cell::draw(canvas, layout.cell, app);
    }
    legend::draw(canvas, layout.legend, app);
    story::draw_notice(canvas, layout.notice, app);
    timeline::draw(canvas, layout.timeline, app);

    match &app.dialog {
        None => hints::draw(canvas, layout.hints, app),
        Some(dialog) => {
            canvas.fade();
            match dialog {
                Dialog::Help { scroll } => help::draw(canvas, app, *scroll),
                Dialog::Confirm(confirm) => prompt::confirm(canvas, app, confirm),
                Dialog::Field(field) => prompt::field(canvas, app, field),
                Dialog::Menu(menu) => menu::draw(canvas, menu),
                Dialog::Picker(picker) => picker::draw(canvas, picker),
            }
        }
    }
    if app.ink.ascii {
        canvas.make_ascii();
    }
    std::mem::take(&mut canvas.spots)
}

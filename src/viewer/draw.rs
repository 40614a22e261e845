//! Draws the model, one file per panel, and returns what the model keeps of the frame.

mod area;
mod button;
mod canvas;
mod card;
mod code;
pub mod contrast;
mod editing;
mod graph;
mod header;
mod help;
pub mod hints;
mod ink;
mod inspector;
mod jumps;
mod layout;
mod legend;
mod list;
mod map;
mod menu;
mod picker;
mod popup;
mod program;
mod prompt;
pub mod story;
mod strip;
mod timeline;
mod title;
mod tools;

use ratatui::buffer::Buffer;

use super::input::Key;
use super::model::App;
use super::model::dialog::Dialog;
use super::model::drawn::Drawn;
use super::model::spot::Target;
use super::tone::Tone;
use canvas::Canvas;
pub use ink::Display;
use ink::Ink;
pub use layout::Layout;

pub fn frame(app: &App, layout: &Layout, buffer: &mut Buffer, display: Display) -> Drawn {
    let ink = Ink { theme: app.theme, display, is_faded: app.dialog.is_some() };
    let mut canvas = Canvas::blank(buffer, ink, app.is_touched);
    panels(&mut canvas, app, layout);
    match &app.dialog {
        None => hints::draw(&mut canvas, layout.hints, app),
        Some(dialog) => {
            // What stands behind a dialog is out of reach.
            canvas.spot(
                canvas.screen(),
                if dialog.is_question() { Target::Nothing } else { Target::Key(Key::Esc) },
            );
            canvas.drawn.speech.clear();
            canvas.drawn.list_top = app.workspace.drawn.list_top;
            canvas.ink.is_faded = false;
            match dialog {
                Dialog::Help { scroll } => help::draw(&mut canvas, app, *scroll),
                Dialog::Confirm(confirm) => prompt::confirm(&mut canvas, app, confirm),
                Dialog::Field(field) => prompt::field(&mut canvas, app, field),
                Dialog::Menu(menu) => menu::draw(&mut canvas, menu),
                Dialog::Picker(picker) => picker::draw(&mut canvas, picker),
            }
        }
    }
    canvas.finish()
}

fn panels(canvas: &mut Canvas<'_>, app: &App, layout: &Layout) {
    title::draw(canvas, layout.title, app);
    if let Some((area, card)) = &layout.card {
        canvas.advise(|canvas| card::draw(canvas, *area, card, app.card_scroll));
    }
    for point in layout.divider.positions() {
        canvas.glyph(point.x, point.y, '│', canvas.ink.tone(Tone::Border));
    }
    let marks = layout.card.as_ref().map_or(&[][..], |(_, card)| &card.marks);
    for (place, side) in layout.sides.iter().enumerate() {
        let own = app.program().filter(|_| place == 0);
        match own.filter(|_| layout.sides.len() == 1) {
            Some(scene) => program::draw_caption(canvas, side.header, scene),
            None => header::draw(canvas, side.header, app, place),
        }
        canvas.read_out(side.header);
        if let Some(scene) = own.filter(|scene| !scene.search().has_board()) {
            if let Some(sheet) = scene.sheet() {
                program::sheet::draw(canvas, side.map_room, sheet, app.cursor());
            }
        } else if app.puzzle().board().is_graph() {
            graph::draw(canvas, side, app, place, marks);
        } else {
            map::draw(canvas, side.map_room, app, place, marks);
        }
        jumps::draw(canvas, side.jumps, app, place);
        if let Some(watch) = app.mode.watch() {
            header::draw_work(canvas, side.work, app, place);
            strip::draw(canvas, side.strip, app, watch, place);
            if app.workspace.notice.is_none() || !side.story.intersects(layout.notice) {
                story::draw_step(canvas, side.story, app, watch, place);
            }
            canvas.read_out(side.strip);
            match own.zip(watch.cursor) {
                Some((scene, cell)) => program::inspector::draw(
                    canvas,
                    side.inspector,
                    scene,
                    &watch.player.sides()[0],
                    cell,
                ),
                None => inspector::draw(canvas, side.inspector, watch, place),
            }
            canvas.read_out(side.inspector);
        }
    }
    if let Some((scene, view)) = app.program().zip(app.program_view()) {
        program::source::draw(canvas, layout.source, scene, view.scrolled_to);
        program::source::draw_variables(canvas, layout.variables, scene);
    }
    if let Some(watch) = app.mode.watch() {
        code::draw(canvas, layout.code, app, watch);
        timeline::draw(canvas, layout.timeline, app, watch);
    }
    if let Some(editor) = app.mode.editor() {
        tools::draw(canvas, layout.tools, app, editor);
        canvas.advise(|canvas| editing::draw(canvas, layout.notice, app, editor));
    }
    if app.puzzle().board().is_graph() {
        graph::draw_legend(canvas, layout.legend, app);
    } else {
        legend::draw(canvas, layout.legend, app);
    }
    canvas.advise(|canvas| story::draw_notice(canvas, layout.notice, app));
}

//! What a host needs for a screen that is touched and that scrolls.

use ratatui::layout::{Position, Size};

use super::Viewer;
use super::draw::Layout;
use super::draw::hints::words_and_rank;
use super::input::Key;
use super::model::command::{self, Command, HelpRow};
use super::model::drawn::row_height;
use super::model::spot::Target;
use super::model::{App, begin_action, command_for, end_action, mouse};

/// A command that works right now.
#[derive(Clone, Debug)]
pub struct Offer {
    pub key: Key,
    pub name: String,
    /// The same in a word or two.
    pub words: String,
    /// Its place in the row of buttons, if it has one.
    pub button: Option<usize>,
}

/// What a finger does when it moves from a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FingerMove {
    Drags,
    /// It turns the wheel a notch for each so many rows.
    Swipes(usize),
    /// The viewer has no use for it.
    Scrolls,
}

impl Viewer {
    pub fn set_touched(&mut self, is_touched: bool) {
        self.app.is_touched = is_touched;
    }

    /// The size to draw at on a screen that can scroll, so that nothing is cut.
    pub fn size_on(&self, screen: Size) -> Size {
        Size::new(screen.width, Layout::rows_for_everything(&self.app, screen))
    }

    /// Each once. Those of the digits are left out, since a choice is tapped and a weight is in a list.
    pub fn offers(&self) -> Vec<Offer> {
        let app = &self.app;
        let in_row = |row: &'static HelpRow| {
            let keys = row.nth_keys(0).enumerate();
            keys.filter_map(move |(place, (key, command))| offer(app, row, place, key, command))
        };
        command::rows().filter(|_| app.dialog.is_none()).flat_map(in_row).collect()
    }

    pub fn take_offer(&mut self, offer: &Offer) {
        begin_action(&mut self.app);
        (self.app.tapped_button, self.is_drawn) = (offer.button, false);
        if let Some(command) = command_for(&self.app, offer.key) {
            mouse::click(&mut self.app, command);
        }
        end_action(&mut self.app);
    }

    /// A tap there is to raise the keyboard.
    pub fn is_text_field_at(&self, point: Position) -> bool {
        mouse::spot_at(&self.app, point)
            .is_some_and(|spot| matches!(spot.target, Target::TextField))
    }

    pub fn finger_move_from(&self, point: Position) -> FingerMove {
        let (app, is_editing) = (&self.app, self.app.mode.editor().is_some());
        let has_list = app.workspace.drawn.spots.iter().any(|spot| spot.target.item().is_some());
        match mouse::spot_at(app, point).map(|spot| spot.target) {
            _ if app.dialog.is_some() => {
                FingerMove::Swipes(if has_list { row_height(true) } else { 1 })
            }
            Some(Target::Map(_)) if app.mode.hand().is_some() => FingerMove::Scrolls,
            Some(Target::Map(_)) if is_editing || app.workspace.camera.zoom.is_some() => {
                FingerMove::Drags
            }
            Some(Target::Graph(view)) if is_editing && view.node_at(point).is_some() => {
                FingerMove::Drags
            }
            Some(Target::Minimap(_) | Target::Timeline) => FingerMove::Drags,
            _ => FingerMove::Scrolls,
        }
    }

    /// Takes back what a drag has drawn, since it has turned out to be the start of a pinch.
    pub fn cancel_drag(&mut self) {
        if self.app.drag.take().is_some()
            && let Some(editor) = self.app.mode.editor_mut()
        {
            self.app.workspace.document.history.cancel_stroke();
            editor.end_gesture(&mut self.app.workspace);
            self.is_drawn = false;
        }
    }
}

fn offer(app: &App, row: &HelpRow, place: usize, key: Key, command: Command) -> Option<Offer> {
    if command.is_digit() || command_for(app, key) != Some(command) {
        return None;
    }
    let (name, words) = match row.has_several() {
        true => {
            let name = tr!(&format!("each_command.{}", row.name)).split('|').nth(place)?.to_owned();
            (name.clone(), name)
        }
        false => (row.help(), words_and_rank(app, row, command).0),
    };
    let button = app.workspace.drawn.bottom_line.iter().find(|button| button.command == command);
    Some(Offer { key, name, words, button: button.map(|button| button.span.start) })
}

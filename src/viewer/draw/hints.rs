//! The bottom line: the most useful of the commands that work right now.

mod places;

use mirrorbeam::problem::{Problem, Role, Tile};
use ratatui::layout::Rect;

use super::area::indent;
use super::button::Button;
use super::canvas::Canvas;
use crate::document::edit::Endpoint;
use crate::scene::Mark;
use crate::viewer::input::Key;
use crate::viewer::model::command::{
    self, Command, EditCommand, GeneralCommand, GraphCommand, HelpRow, ProgramCommand, WatchCommand,
};
use crate::viewer::model::drawn::{PlacedButton, Said};
use crate::viewer::model::editor::Gesture;
use crate::viewer::model::spot::Target;
use crate::viewer::model::zoom::Zoom;
use crate::viewer::model::{App, can, command_for};
use crate::viewer::tone::Tone;
use crate::words::text::width;
use places::{Line, Wanted};

const GAP: usize = 2;
/// A touch screen has a row of this many buttons, which its host draws.
const FINGER_BUTTONS: usize = 4;
/// The rank of a button on a touch screen that is needed just now. All others come after it.
const NEEDED_NOW: u8 = 2;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    if app.is_touched {
        canvas.drawn.bottom_line = for_fingers(app, &canvas.drawn.speech);
        return;
    }
    let rows = command::rows().filter(|row| row.rank > 0);
    let (wanted, buttons): (Vec<Wanted>, Vec<Button>) =
        rows.filter_map(|row| hint(app, row)).unzip();
    let column = app.pointer.filter(|&at| area.contains(at)).map(|at| usize::from(at.x - area.x));
    let line = Line { length: area.width.into(), gap: GAP, pointed: button_at(app, column) };
    let placed = line.place(&wanted);
    for PlacedButton { command, span } in &placed {
        if let Some(place) = wanted.iter().position(|it| it.command == *command) {
            buttons[place].draw(canvas, indent(area, span.start), Tone::Faint);
        }
    }
    canvas.drawn.bottom_line = placed;
}

/// The button of the last frame that stood there.
fn button_at(app: &App, place: Option<usize>) -> Option<&PlacedButton> {
    app.workspace
        .drawn
        .bottom_line
        .iter()
        .find(|button| place.is_some_and(|it| button.span.contains(&it)))
}

/// Whether a command comes and goes while the mode stays.
fn is_passing(command: Command) -> bool {
    use EditCommand::{CancelShape, FinishShape, Redo, Undo};
    use GeneralCommand::{Fit, Save, ScrollCard};
    use WatchCommand::{Breakpoint, CellEvent, Deselect, Speed};
    matches!(
        command,
        Command::Watch(Breakpoint | CellEvent(_) | Deselect | Speed(_))
            | Command::Edit(CancelShape | FinishShape | Redo | Undo)
            | Command::General(Fit | Save | ScrollCard(_))
    )
}

fn hint(app: &App, row: &HelpRow) -> Option<(Wanted, Button)> {
    let works = |&(key, command): &(Key, Command)| {
        command_for(app, key) == Some(command) && is_worth_showing(app, command)
    };
    let mut keys: Vec<(Key, Command)> = row.nth_keys(0).filter(works).collect();
    // A graph has two zooms, and one key must not turn into the other under the pointer.
    if !keys.is_empty() && row.named_command().is_some() {
        keys = row.nth_keys(0).collect();
    }
    let (words, rank) = words_and_rank(app, row, keys.first()?.1);
    let only = (keys.len() == 1).then_some(keys[0].1);
    let on_words = only.or(row.named_command()).map(Target::Command);
    let keys = keys.into_iter().map(|(key, command)| (key, Target::Command(command))).collect();
    let (command, button) = (row.keys[0].1, Button { keys, words, on_words });
    // "pause" reaches into the gap after "play", and so moves nothing.
    let is_play = command == Command::Watch(WatchCommand::Play);
    let extra = if is_play {
        width(&button.words).saturating_sub(width(&self::words(app, row)))
    } else {
        0
    };
    Some((
        Wanted { command, rank, width: button.width() - extra, is_passing: is_passing(command) },
        button,
    ))
}

/// A touch screen always has the arrows, Enter and Esc. These buttons are first for any other key
/// that the screen tells the user to press, and then for the most useful commands.
fn for_fingers(app: &App, speech: &[Said]) -> Vec<PlacedButton> {
    let advice = speech.iter().filter(|said| said.is_advice);
    let is_break = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-';
    // "a" is nearly always the article.
    let named = Vec::from_iter(
        advice.flat_map(|said| said.text.split(is_break)).filter(|&word| word != "a"),
    );
    let wanted = |row: &HelpRow, (key, command): (Key, Command)| {
        let is_at_hand = matches!(key, Key::Arrow(_) | Key::Enter | Key::Esc) || command.is_digit();
        let rank = match command {
            _ if is_at_hand || command_for(app, key) != Some(command) => return None,
            _ if named.contains(&key.to_string().as_str()) => NEEDED_NOW,
            // A finger slips more often than a key, so undoing is near and removing is not.
            Command::Edit(EditCommand::Undo) => NEEDED_NOW,
            Command::General(GeneralCommand::Help) | Command::Graph(GraphCommand::Remove) => {
                return None;
            }
            _ if row.rank > 0 && is_worth_showing(app, command) => {
                words_and_rank(app, row, command).1.max(NEEDED_NOW + 1)
            }
            _ => return None,
        };
        Some(Wanted {
            command,
            rank,
            width: 1,
            is_passing: rank == NEEDED_NOW || is_passing(command),
        })
    };
    let wanted = command::rows().flat_map(|row| row.nth_keys(0).filter_map(|key| wanted(row, key)));
    let line = Line { length: FINGER_BUTTONS, gap: 0, pointed: button_at(app, app.tapped_button) };
    line.place(&Vec::from_iter(wanted))
}

/// Some commands are named otherwise at times, or matter more than usual.
pub fn words_and_rank(app: &App, row: &HelpRow, command: Command) -> (String, u8) {
    let is_playing = app.mode.watch().is_some_and(|watch| watch.player.is_playing());
    let is_versus = app.mode.searches().is_versus();
    match command {
        Command::Watch(WatchCommand::Play) if is_playing => (tr!("command.pause"), row.rank),
        Command::Watch(WatchCommand::Speed(_)) if is_playing => (words(app, row), 4),
        Command::Program(ProgramCommand::RightSearch) if is_versus => {
            (tr!("command.right.hide"), row.rank)
        }
        Command::General(GeneralCommand::ChooseVersus) if is_versus && !app.mode.is_learning() => {
            (words(app, row), 5)
        }
        Command::Watch(WatchCommand::CellEvent(_)) if app.program().is_some() => {
            (tr!("command.event.lines"), 3)
        }
        Command::General(GeneralCommand::ZoomIn | GeneralCommand::ZoomOut)
            if !Zoom::fitting(app.puzzle().grid(), app.workspace.measures.map_room).has_text() =>
        {
            (words(app, row), 5)
        }
        _ => (words(app, row), row.rank),
    }
}

/// What a command does, in a word or two. Some are named for the choice that is in use.
pub fn words(app: &App, row: &HelpRow) -> String {
    let (puzzle, problem) = (app.puzzle(), app.puzzle().problem());
    let Some(editor) = app.mode.editor() else { return row.hint(problem) };
    match (row.keys[0].1, editor.brush(puzzle)) {
        (Command::Edit(EditCommand::Wall), Some(tile)) => brush_name(problem, tile),
        (Command::Edit(EditCommand::NextMoves), _) => {
            tr!(&format!("command.moves.now_{}", puzzle.parts().moves.name()))
        }
        (Command::Edit(EditCommand::Place(Endpoint::Target)), _)
            if editor.would_clear_target(puzzle) =>
        {
            tr!("command.target.clear")
        }
        (Command::Edit(EditCommand::Move(_)), _)
            if puzzle.board().is_graph() && editor.gesture != Some(Gesture::MoveNode) =>
        {
            tr!("command.cursor.select")
        }
        _ => row.hint(problem),
    }
}

/// Such as "wall" or "door A".
pub fn brush_name(problem: Problem, tile: Tile) -> String {
    let kind = problem.tile_kind(tile);
    match kind.role {
        Role::Weight(_) | Role::Key(_) | Role::Door(_) | Role::Goal => {
            tr!(&format!("brush.{}", kind.name), letter = kind.letter)
        }
        _ => Mark::Tile(kind).name(problem),
    }
}

/// Some commands always work, but are worth their room only at times.
fn is_worth_showing(app: &App, command: Command) -> bool {
    use GeneralCommand::{ListLessons, Open, Save, StartEditing};
    match command {
        Command::Watch(WatchCommand::Breakpoint) => app.cursor().is_some(),
        // Where weights can be typed, that is the quicker way.
        Command::Edit(EditCommand::NextBrush) => {
            app.is_touched || !can(app, Command::Edit(EditCommand::Digit(1)))
        }
        Command::Edit(EditCommand::Digit(_)) => !app.puzzle().board().is_graph(),
        Command::Graph(GraphCommand::AddNode | GraphCommand::Join | GraphCommand::MoveNode) => app
            .mode
            .editor()
            .is_some_and(|editor| editor.edge.is_none() && editor.gesture.is_none()),
        Command::General(GeneralCommand::RunByHand) => !app.mode.searches().is_versus(),
        Command::General(Save) => app.is_unsaved(),
        Command::Watch(WatchCommand::CostLayer(_))
        | Command::General(StartEditing | Open | ListLessons) => !app.mode.is_learning(),
        _ => true,
    }
}

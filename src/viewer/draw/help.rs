//! Every command and its keys, those of the mode in use first. A click runs any that works right now.

use ratatui::layout::Rect;

use super::area::{indent, narrow};
use super::button::draw_keys;
use super::canvas::Canvas;
use super::popup::{self, KeysAndWords, UP_AND_DOWN};
use crate::viewer::input::Key::{self, Esc, PageDown};
use crate::viewer::model::command::{Command, GROUPS, HelpRow};
use crate::viewer::model::dialog::Dialog;
use crate::viewer::model::spot::Target;
use crate::viewer::model::{App, can};
use crate::viewer::tone::Tone;
use crate::words::text::{width, wrap};

const COLUMN: usize = 72;
const KEY_COLUMNS: usize = 16;

enum Line {
    Heading(String),
    /// The keys are only on the first line of a row. What the mouse does has no row in the table.
    Entry {
        keys: String,
        words: String,
        row: Option<&'static HelpRow>,
    },
}

struct Help {
    lines: Vec<Line>,
    /// How many columns of lines stand side by side.
    columns: usize,
    key_columns: usize,
    rows: usize,
}

fn buttons() -> [KeysAndWords; 3] {
    [
        (UP_AND_DOWN, tr!("button.scroll")),
        (&[PageDown], tr!("button.more")),
        (&[Esc], tr!("button.close")),
    ]
}

impl Help {
    fn of(app: &App, screen: Rect) -> Self {
        let columns = (usize::from(screen.width) / (COLUMN + 2)).clamp(1, 2);
        let each = popup::columns(screen, columns * COLUMN) / columns;
        let key_columns = if each > 50 { KEY_COLUMNS } else { 8 };
        let mut groups = GROUPS.to_vec();
        let program = app.program_view();
        groups.retain(|&(name, _)| match program {
            Some(view) => {
                name != "learn"
                    && (view.shown.search.has_rules() || !matches!(name, "edit" | "graph"))
            }
            None => name != "program",
        });
        groups.sort_by_key(|&(name, _)| match name {
            "graph" if app.mode.editor().is_some() && app.puzzle().board().is_graph() => -1,
            "graph" => 4,
            "edit" if app.mode.editor().is_none() => 3,
            "watch" if app.mode.editor().is_some() => 3,
            "general" => 1,
            "learn" => 2,
            _ => 0,
        });
        let entry = |mut keys: String, does: String, row: Option<&'static HelpRow>| {
            let mut words = wrap(&does, each.saturating_sub(key_columns + 1));
            if width(&keys) >= key_columns {
                words.insert(0, String::new());
            }
            words.into_iter().map(move |words| Line::Entry {
                keys: std::mem::take(&mut keys),
                words,
                row,
            })
        };
        let mut lines: Vec<Line> = Vec::new();
        for (name, rows) in groups {
            lines.push(Line::Heading(tr!(&format!("help.{name}"))));
            let offered = rows.iter().filter(|row| {
                row.is_offered() && program.is_none_or(|view| view.has_use_for(row.keys[0].1))
            });
            lines.extend(offered.flat_map(|row| entry(row.label(), row.help(), Some(row))));
            lines.push(Line::Heading(String::new()));
        }
        lines.push(Line::Heading(tr!("help.mouse")));
        for name in ["click", "drag", "on_graph", "wheel", "paste"] {
            let (how, does) = (tr!(&format!("help.{name}.how")), tr!(&format!("help.{name}.does")));
            lines.extend(entry(how, does, None));
        }
        let most_rows = popup::most_rows(screen, columns * COLUMN, &buttons(), app.is_touched);
        let rows = lines.len().div_ceil(columns).min(most_rows);
        Self { lines, columns, key_columns, rows }
    }

    fn overflow(&self) -> usize {
        self.lines.len().saturating_sub(self.rows * self.columns)
    }
}

/// How far the help can scroll, if it is open.
pub fn overflow(app: &App, screen: Rect) -> usize {
    let is_open = matches!(app.dialog, Some(Dialog::Help { .. }));
    if is_open { Help::of(app, screen).overflow() } else { 0 }
}

pub fn draw(canvas: &mut Canvas<'_>, app: &App, scroll: usize) {
    let help = Help::of(app, canvas.screen());
    let buttons = &buttons()[if help.overflow() == 0 { 2 } else { 0 }..];
    let title = if app.is_touched { tr!("by_finger.keys") } else { tr!("help.title") };
    let inside = popup::open(canvas, &title, (help.columns * COLUMN, help.rows), buttons);
    let each = usize::from(inside.width) / help.columns;
    let slots =
        (0..help.columns).flat_map(|column| narrow(indent(inside, column * each), each).rows());
    for (slot, line) in slots.zip(help.lines.iter().skip(scroll.min(help.overflow()))) {
        match line {
            Line::Heading(words) => _ = canvas.write(slot, words, Tone::Strong),
            Line::Entry { keys, words, row } => {
                let works =
                    row.is_none_or(|row| row.keys.iter().any(|&(_, command)| can(app, command)));
                canvas.write(slot, keys, if works { Tone::Key } else { Tone::Faint });
                canvas.write(
                    indent(slot, help.key_columns),
                    words,
                    if works { Tone::Plain } else { Tone::Faint },
                );
                // A line is thinner than a finger, for which the host lists the commands.
                if let Some(row) = row.filter(|_| works && !app.is_touched) {
                    make_clickable(canvas, slot, row, !keys.is_empty());
                }
            }
        }
        canvas.read_out(slot);
    }
}

fn make_clickable(canvas: &mut Canvas<'_>, mut line: Rect, row: &HelpRow, has_keys: bool) {
    row.named_command().into_iter().for_each(|command| canvas.spot(line, Target::Command(command)));
    let with_target = |(key, command): (Key, Command)| (key, Target::Command(command));
    let sets = (0..).map(|n| Vec::from_iter(row.nth_keys(n).map(with_target)));
    for set in sets.take_while(|set| has_keys && !set.is_empty()) {
        line = indent(draw_keys(canvas, line, &set, Tone::Key), ", ".len());
    }
}

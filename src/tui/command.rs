//! The one table of commands. The keys, the hints, the help and the manual's tables come from it.

use mirrorbeam::map::Heading::{self, Down, Left, Right, Up};

use super::input::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use crate::edit::{Laser, Shape};
use crate::look::arrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Watch(Watch),
    Edit(Edit),
    Learn(Learn),
    General(General),
}

/// Which way through a list or a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    On,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Step(Way),
    Play,
    Speed(Way),
    Layer(Way),
    Rim(Way),
    GoTo,
    Inspect(Heading),
    Point(Way),
    CellEvent(Way),
    Breakpoint,
    Walk,
    Edit,
    Algorithm,
    Versus,
    Difference,
    Panels,
    Deselect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Heading),
    FinishShape,
    CancelShape,
    Wall,
    Pen,
    Shape(Shape),
    Place(Laser),
    Undo,
    Redo,
    New,
    Resize,
    Clear,
    Rotate,
    Mirror,
    Swap,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    Predict,
    Lessons,
    Return,
    Choose(usize),
    Reveal,
    Solution,
    Skip,
    Next,
    Previous,
    Scroll(Way),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    Zoom(Way),
    Fit,
    Pan(Heading),
    Open,
    Save,
    Copy,
    Theme,
    Language,
    Help,
    Suspend,
    Quit,
}

/// One line of the help: a command or a few of a kind, and their keys.
pub struct Row {
    /// Its messages are `command.NAME.hint` and `command.NAME.help`.
    pub name: &'static str,
    /// Its claim on the hint line: the lowest are shown first, and 0 never.
    pub rank: u8,
    pub keys: &'static [(Key, Command)],
}

macro_rules! rows {
    ($group:ident: $($name:ident $rank:literal [$($($key:expr),+ => $command:expr);+])+) => {{
        use $group::*;
        &[$(Row {
            name: stringify!($name),
            rank: $rank,
            keys: &[$($(($key, Command::$group($command))),+),+],
        }),+]
    }};
}

#[rustfmt::skip]
pub const WATCH: &[Row] = rows! { Watch:
    step       3 [Arrow(Left), Key::PageUp => Step(Way::Back); Arrow(Right), Key::PageDown => Step(Way::On)]
    play       4 [Char(' ') => Play]
    speed     12 [Char('-'), Char('_') => Speed(Way::Back); Char('+'), Char('=') => Speed(Way::On)]
    layer      8 [Char('[') => Layer(Way::Back); Char(']') => Layer(Way::On)]
    rim       15 [Key::Home, Char('0') => Rim(Way::Back); Key::End, Char('$') => Rim(Way::On)]
    go_to      0 [Char('g') => GoTo]
    inspect   14 [Char('h') => Inspect(Left); Char('j') => Inspect(Down); Char('k') => Inspect(Up); Char('l') => Inspect(Right)]
    point      0 [Arrow(Up) => Point(Way::Back); Arrow(Down) => Point(Way::On)]
    event      5 [Char(',') => CellEvent(Way::Back); Char('.') => CellEvent(Way::On)]
    breakpoint 5 [Char('b') => Breakpoint]
    walk      13 [Char('w') => Walk]
    edit       6 [Char('e') => Edit]
    algorithm 10 [Char('a') => Algorithm]
    versus    11 [Char('v') => Versus]
    difference 3 [Char('d') => Difference]
    panels    12 [Key::Tab => Panels]
    deselect   5 [Key::Esc => Deselect]
};

#[rustfmt::skip]
pub const EDIT: &[Row] = rows! { Edit:
    cursor     3 [Arrow(Left), Char('h') => Move(Left); Arrow(Down), Char('j') => Move(Down); Arrow(Up), Char('k') => Move(Up); Arrow(Right), Char('l') => Move(Right)]
    finish     2 [Key::Enter => FinishShape]
    cancel     2 [Key::Esc => CancelShape]
    wall       3 [Char(' ') => Wall]
    pen        8 [Char('p') => Pen]
    line       9 [Char('v') => Shape(crate::edit::Shape::Line)]
    rectangle 10 [Char('b') => Shape(crate::edit::Shape::Rectangle)]
    source    11 [Char('s') => Place(Laser::Source)]
    target    11 [Char('t') => Place(Laser::Target)]
    undo       4 [Char('u'), Ctrl('z') => Undo]
    redo      10 [Char('r'), Ctrl('y') => Redo]
    new        0 [Char('n') => New]
    resize     0 [Char('g') => Resize]
    clear      0 [Key::Delete => Clear]
    rotate     0 [Char(']') => Rotate]
    mirror     0 [Char('m') => Mirror]
    swap       0 [Char('w') => Swap]
    done       4 [Key::Esc => Done]
};

#[rustfmt::skip]
pub const LEARN: &[Row] = rows! { Learn:
    choose     2 [Char('1') => Choose(0); Char('2') => Choose(1); Char('3') => Choose(2); Char('4') => Choose(3); Char('5') => Choose(4); Char('6') => Choose(5); Char('7') => Choose(6); Char('8') => Choose(7); Char('9') => Choose(8)]
    reveal     2 [Char('r') => Reveal]
    solution   3 [Char('a') => Solution]
    skip       2 [Arrow(Right), Key::PageDown => Skip]
    next       2 [Key::Enter => Next]
    previous   3 [Key::Backspace => Previous]
    scroll     2 [Arrow(Up) => Scroll(Way::Back); Arrow(Down) => Scroll(Way::On)]
    leave      4 [Key::Esc => Leave]
    predict   11 [Char('p') => Predict]
    resume     2 [Char('t') => Return]
    lessons    9 [Char('t') => Lessons]
};

#[rustfmt::skip]
pub const GENERAL: &[Row] = rows! { General:
    zoom       9 [Char('z') => Zoom(Way::On); Char('x') => Zoom(Way::Back)]
    fit        6 [Char('f') => Fit]
    pan        0 [ShiftArrow(Left) => Pan(Left); ShiftArrow(Down) => Pan(Down); ShiftArrow(Up) => Pan(Up); ShiftArrow(Right) => Pan(Right)]
    copy       0 [Char('y') => Copy]
    open       7 [Char('o') => Open]
    save       4 [Ctrl('s') => Save]
    theme     16 [Char('c') => Theme]
    language  17 [Char('i') => Language]
    suspend    0 [Ctrl('z') => Suspend]
    help       1 [Char('?'), Key::F1 => Help]
    quit       1 [Char('q'), Ctrl('c') => Quit]
};

/// Each group's name and rows. Where two commands that work right now share a key, the earlier has it.
pub const GROUPS: [(&str, &[Row]); 4] =
    [("edit", EDIT), ("watch", WATCH), ("learn", LEARN), ("general", GENERAL)];

pub fn rows() -> impl Iterator<Item = &'static Row> {
    GROUPS.into_iter().flat_map(|(_, rows)| rows)
}

/// Whether a character is the key of any command.
pub fn is_key(symbol: char) -> bool {
    symbol.is_whitespace() || rows().flat_map(|row| row.keys).any(|&(key, _)| key == Char(symbol))
}

impl Row {
    pub fn hint(&self) -> String {
        tr!(&format!("command.{}.hint", self.name))
    }

    pub fn help(&self) -> String {
        tr!(&format!("command.{}.help", self.name))
    }

    /// The first key of each command, or the second, and so on.
    pub fn nth_keys(&self, n: usize) -> impl Iterator<Item = (Key, Command)> {
        self.keys.chunk_by(|a, b| a.1 == b.1).filter_map(move |keys| keys.get(n).copied())
    }

    /// All of its keys, as in "← →, PgUp PgDn".
    pub fn label(&self) -> String {
        let set = |n| label(&self.nth_keys(n).map(|(key, _)| key).collect::<Vec<Key>>());
        (0..).map(set).take_while(|set| !set.is_empty()).collect::<Vec<String>>().join(", ")
    }
}

/// A few keys of a kind, as briefly as they can be put.
pub fn label(keys: &[Key]) -> String {
    let names: Vec<String> = keys.iter().map(Key::to_string).collect();
    match keys {
        [Char('1'), .., Char(last)] => format!("1-{last}"),
        [ShiftArrow(_), ..] => format!("Shift-{}", names.concat().replace("Shift-", "")),
        [Arrow(_), _, _, _] | [Char(_), _, _, _] => names.concat(),
        _ => names.join(" "),
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Char(' ') => out.write_str("Space"),
            Char(symbol) => write!(out, "{symbol}"),
            Ctrl(letter) => write!(out, "Ctrl-{}", letter.to_ascii_uppercase()),
            Arrow(heading) => write!(out, "{}", arrow(Some(heading))),
            ShiftArrow(heading) => write!(out, "Shift-{}", arrow(Some(heading))),
            Key::PageUp => out.write_str("PgUp"),
            Key::PageDown => out.write_str("PgDn"),
            Key::Backspace => out.write_str("Bksp"),
            Key::Delete => out.write_str("Del"),
            named => write!(out, "{named:?}"),
        }
    }
}

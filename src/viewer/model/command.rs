//! The one table of commands. The keys, the hints, the help and the manual's tables come from it.

use mirrorbeam::map::Heading::{self, Down, Left, Right, Up};
use mirrorbeam::problem::Problem;

use crate::document::edit::{Endpoint, Shape};
use crate::document::edition::IS_PAGE;
use crate::viewer::input::Key::{self, Arrow, Char, Ctrl, ShiftArrow};

/// A mode runs the first five kinds. The general ones work across modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Watch(WatchCommand),
    Program(ProgramCommand),
    Edit(EditCommand),
    Graph(GraphCommand),
    Learn(LearnCommand),
    General(GeneralCommand),
}

/// Which way through a list or a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchCommand {
    Step(Direction),
    Play,
    Speed(Direction),
    CostLayer(Direction),
    First,
    Last,
    Inspect(Heading),
    Point(Direction),
    CellEvent(Direction),
    Breakpoint,
    Walk,
    Difference,
    Deselect,
}

/// The commands for a learner's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramCommand {
    Line(Direction),
    Fault,
    RightSearch,
    NextTable,
    Search(Direction),
    Scroll(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Move(Heading),
    FinishShape,
    CancelShape,
    Wall,
    Pen,
    Shape(Shape),
    Place(Endpoint),
    Undo,
    Redo,
    Clear,
    Rotate,
    Mirror,
    Swap,
    WhatIf,
    /// Takes the next brush or, where there are many, lists them.
    NextBrush,
    /// Paints this weight, or starts to type one for the selected edge.
    Digit(u8),
    NextMoves,
}

/// The editor's commands for a graph. They act on the selected node, or on the selected edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphCommand {
    AddNode,
    /// Starts an edge, or ends it.
    Join,
    /// Picks the node up, or puts it down.
    MoveNode,
    NextEdge,
    Weigh,
    Turn,
    Rename,
    Remove,
    FindNode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnCommand {
    Choose(usize),
    /// Pushes the neighbour that way, in a search by hand.
    Toward(Heading),
    /// Points at another line of the code, or names the one pointed at.
    Line(Direction),
    PointAtLine(usize),
    NameLine(Option<usize>),
    Reveal,
    Solution,
    Skip,
    /// Leaves a task or a search by hand undone. It is not `Skip`, since the arrows have other uses there.
    GiveUp,
    Next,
    Previous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneralCommand {
    GoToStep,
    StartEditing,
    StopEditing,
    NewMap,
    Resize,
    ChooseAlgorithm,
    ChooseVersus,
    ChooseProblem,
    Case(Direction),
    CyclePanels,
    Predict,
    RunByHand,
    AnotherMap,
    ListLessons,
    ReturnToLesson,
    StopLearning,
    ScrollCard(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    Pan(Heading),
    Open,
    Save,
    SaveAs,
    Copy,
    NextTheme,
    OtherLanguage,
    Help,
    Suspend,
    Quit,
}

impl EditCommand {
    /// Whether it acts on a cell. Run by its key, it acts on the cell under the cursor.
    pub fn is_tool(self) -> bool {
        matches!(self, Self::Wall | Self::Pen | Self::Shape(_) | Self::Place(_))
    }
}

impl Command {
    /// Whether it is one of ten that the digits run.
    pub fn is_digit(self) -> bool {
        matches!(self, Self::Learn(LearnCommand::Choose(_)) | Self::Edit(EditCommand::Digit(_)))
    }

    /// Whether a stroke that is under way goes on after it.
    pub fn keeps_stroke(self) -> bool {
        use EditCommand::{CancelShape, FinishShape, Move, Pen, Shape, Wall, WhatIf};
        use GeneralCommand::{Fit, Pan, ZoomIn, ZoomOut};
        matches!(
            self,
            Self::Edit(Move(_) | Pen | Shape(_) | FinishShape | CancelShape | Wall | WhatIf)
                | Self::Graph(GraphCommand::Join | GraphCommand::MoveNode | GraphCommand::FindNode)
                | Self::General(ZoomIn | ZoomOut | Pan(_) | Fit)
        )
    }
}

/// One line of the help: a command or a few of a kind, and their keys.
pub struct HelpRow {
    /// Its messages are `command.NAME.hint` and `command.NAME.help`.
    pub name: &'static str,
    /// When the hint line is short of room, the lowest ranks are shown first. Rank 0 is never shown.
    pub rank: u8,
    pub keys: &'static [(Key, Command)],
}

macro_rules! rows {
    ($($name:ident $rank:literal $kind:ident [$($($key:expr),+ => $command:expr);+])+) => {{
        #[allow(unused_imports)]
        use {Direction::*, EditCommand::*, GeneralCommand::*, GraphCommand::*, LearnCommand::*, WatchCommand::*};
        &[$(HelpRow {
            name: stringify!($name),
            rank: $rank,
            keys: &[$($(($key, Command::$kind($command))),+),+],
        }),+]
    }};
}

#[rustfmt::skip]
const PROGRAM: &[HelpRow] = rows! {
    source_line 4 Program [Arrow(Up) => ProgramCommand::Line(Back); Arrow(Down) => ProgramCommand::Line(Forward)]
    fault       4 Program [Char('d') => ProgramCommand::Fault]
    search      4 Program [Char('(') => ProgramCommand::Search(Back); Char(')') => ProgramCommand::Search(Forward)]
    right       4 Program [Char('v') => ProgramCommand::RightSearch]
    table       4 Program [Char('t') => ProgramCommand::NextTable]
    scroll_code 0 Program [Char('{') => ProgramCommand::Scroll(Back); Char('}') => ProgramCommand::Scroll(Forward)]
};

#[rustfmt::skip]
const WATCH: &[HelpRow] = rows! {
    step        3 Watch   [Arrow(Left), Key::PageUp => Step(Back); Arrow(Right), Key::PageDown => Step(Forward)]
    play        4 Watch   [Char(' ') => Play]
    speed      12 Watch   [Char('-'), Char('_') => Speed(Back); Char('+'), Char('=') => Speed(Forward)]
    layer      12 Watch   [Char('[') => CostLayer(Back); Char(']') => CostLayer(Forward)]
    first_last  0 Watch   [Key::Home, Char('0') => First; Key::End, Char('$') => Last]
    go_to       0 General [Char('g') => GoToStep]
    inspect    14 Watch   [Char('h') => Inspect(Left); Char('j') => Inspect(Down); Char('k') => Inspect(Up); Char('l') => Inspect(Right)]
    point       0 Watch   [Arrow(Up) => Point(Back); Arrow(Down) => Point(Forward)]
    event       5 Watch   [Char(',') => CellEvent(Back); Char('.') => CellEvent(Forward)]
    breakpoint  5 Watch   [Char('b') => Breakpoint]
    walk       13 Watch   [Char('w') => Walk]
    edit        6 General [Char('e') => StartEditing]
    problem     7 General [Char('m') => ChooseProblem]
    versus      9 General [Char('v') => ChooseVersus]
    difference  3 Watch   [Char('d') => Difference]
    panels     12 General [Key::Tab => CyclePanels]
    deselect    4 Watch   [Key::Esc => Deselect]
};

#[rustfmt::skip]
const EDIT: &[HelpRow] = rows! {
    cursor      3 Edit    [Arrow(Left), Char('h') => Move(Left); Arrow(Down), Char('j') => Move(Down); Arrow(Up), Char('k') => Move(Up); Arrow(Right), Char('l') => Move(Right)]
    finish      2 Edit    [Key::Enter => FinishShape]
    cancel      2 Edit    [Key::Esc => CancelShape]
    wall        3 Edit    [Char(' ') => Wall]
    brush       4 Edit    [Key::Tab => NextBrush]
    digit       5 Edit    [Char('1') => Digit(1); Char('2') => Digit(2); Char('3') => Digit(3); Char('4') => Digit(4); Char('5') => Digit(5); Char('6') => Digit(6); Char('7') => Digit(7); Char('8') => Digit(8); Char('9') => Digit(9); Char('0') => Digit(0)]
    pen         8 Edit    [Char('p') => Pen]
    line        9 Edit    [Char('v') => Shape(crate::document::edit::Shape::Line)]
    rectangle  10 Edit    [Char('b') => Shape(crate::document::edit::Shape::Rectangle)]
    source     11 Edit    [Char('s') => Place(Endpoint::Source)]
    target     11 Edit    [Char('t') => Place(Endpoint::Target)]
    what_if     5 Edit    [Char('d') => WhatIf]
    moves       7 Edit    [Char('d') => NextMoves]
    undo        4 Edit    [Char('u'), Ctrl('z') => Undo]
    redo       10 Edit    [Char('r'), Ctrl('y') => Redo]
    new         0 General [Char('n') => NewMap]
    resize      0 General [Char('g') => Resize]
    clear       0 Edit    [Key::Delete => Clear]
    rotate      0 Edit    [Char(']') => Rotate]
    mirror      0 Edit    [Char('m') => Mirror]
    swap        0 Edit    [Char('w') => Swap]
    done        4 General [Key::Esc => StopEditing]
};

#[rustfmt::skip]
const GRAPH: &[HelpRow] = rows! {
    add_node    3 Graph   [Char(' ') => AddNode]
    join        3 Graph   [Char('e') => Join]
    move_node   6 Graph   [Char('m') => MoveNode]
    next_edge   5 Graph   [Key::Tab => NextEdge]
    weigh       2 Graph   [Char('w'), Key::Enter => Weigh]
    turn        2 Graph   [Char('d') => Turn]
    rename      7 Graph   [Key::Enter => Rename]
    remove      5 Graph   [Key::Delete, Key::Backspace => Remove]
    find_node  12 Graph   [Char('g') => FindNode]
};

#[rustfmt::skip]
const LEARN: &[HelpRow] = rows! {
    choose      2 Learn   [Char('1') => Choose(0); Char('2') => Choose(1); Char('3') => Choose(2); Char('4') => Choose(3); Char('5') => Choose(4); Char('6') => Choose(5); Char('7') => Choose(6); Char('8') => Choose(7); Char('9') => Choose(8); Char('0') => Choose(9)]
    toward      2 Learn   [Arrow(Left) => Toward(Left); Arrow(Down) => Toward(Down); Arrow(Up) => Toward(Up); Arrow(Right) => Toward(Right)]
    code_line   2 Learn   [Arrow(Up) => Line(Back); Arrow(Down) => Line(Forward)]
    name_line   2 Learn   [Key::Enter => NameLine(None)]
    reveal      2 Learn   [Char('r') => Reveal]
    solution    3 Learn   [Char('a') => Solution]
    skip        2 Learn   [Arrow(Right), Key::PageDown => Skip]
    give_up     3 Learn   [Key::PageDown => GiveUp]
    next        2 Learn   [Key::Enter => Next]
    previous    3 Learn   [Key::Backspace => Previous]
    scroll      2 General [Arrow(Up) => ScrollCard(Back); Arrow(Down) => ScrollCard(Forward)]
    leave       4 General [Key::Esc => StopLearning]
    predict    11 General [Char('p') => Predict]
    by_hand     9 General [Char('u') => RunByHand]
    another     3 General [Char('n') => AnotherMap]
    resume      2 General [Char('t') => ReturnToLesson]
    lessons     8 General [Char('t') => ListLessons]
};

#[rustfmt::skip]
const GENERAL: &[HelpRow] = rows! {
    algorithm  10 General [Char('a') => ChooseAlgorithm]
    case        4 General [Char('(') => Case(Back); Char(')') => Case(Forward)]
    zoom        9 General [Char('z') => ZoomIn; Char('x') => ZoomOut]
    fit         6 General [Char('f') => Fit]
    pan         0 General [ShiftArrow(Left) => Pan(Left); ShiftArrow(Down) => Pan(Down); ShiftArrow(Up) => Pan(Up); ShiftArrow(Right) => Pan(Right)]
    copy        0 General [Char('y') => Copy]
    open        8 General [Char('o') => Open]
    save        4 General [Ctrl('s') => Save]
    save_as     0 General [Char('>') => SaveAs]
    theme      16 General [Char('c') => NextTheme]
    language   17 General [Char('i') => OtherLanguage]
    suspend     0 General [Ctrl('z') => Suspend]
    help        1 General [Char('?'), Key::F1 => Help]
    quit        1 General [Char('q'), Ctrl('c') => Quit]
};

/// Each group's name and rows. Where two commands that work right now share a key, the earlier has it.
pub const GROUPS: [(&str, &[HelpRow]); 6] = [
    ("edit", EDIT),
    ("program", PROGRAM),
    ("watch", WATCH),
    ("learn", LEARN),
    ("graph", GRAPH),
    ("general", GENERAL),
];

pub fn rows() -> impl Iterator<Item = &'static HelpRow> {
    GROUPS.into_iter().flat_map(|(_, rows)| rows).filter(|row| row.is_offered())
}

/// Whether a character is the key of any command.
pub fn is_key(symbol: char) -> bool {
    symbol.is_whitespace() || rows().flat_map(|row| row.keys).any(|&(key, _)| key == Char(symbol))
}

impl HelpRow {
    /// A page is left by closing its tab.
    pub fn is_offered(&self) -> bool {
        !(IS_PAGE && matches!(self.name, "suspend" | "quit"))
    }

    pub fn hint(&self, problem: Problem) -> String {
        say!(problem, &format!("command.{}.hint", self.name))
    }

    pub fn help(&self) -> String {
        tr!(&format!("command.{}.help", self.name))
    }

    /// Whether it has more than one command.
    pub fn has_several(&self) -> bool {
        self.nth_keys(0).nth(1).is_some()
    }

    /// The command that its words stand for. Those for several, such as "answer", mostly name none.
    pub fn named_command(&self) -> Option<Command> {
        let is_named = |command: &Command| {
            matches!(
                command,
                Command::Watch(WatchCommand::Step(Direction::Forward))
                    | Command::General(GeneralCommand::ZoomIn)
            )
        };
        match self.keys[0].1 {
            Command::Edit(EditCommand::Digit(_)) => Some(Command::Edit(EditCommand::NextBrush)),
            only if !self.has_several() => Some(only),
            _ => self.keys.iter().map(|&(_, command)| command).find(is_named),
        }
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
    label_parts(keys).into_iter().map(|(text, _)| text).collect()
}

/// The same in pieces, each with the key that it shows, if any.
pub fn label_parts(keys: &[Key]) -> Vec<(String, Option<Key>)> {
    let named = |key: &Key| (key.to_string(), Some(*key));
    let filler = |text: &str| (text.to_owned(), None);
    match keys {
        [Char('1'), .., Char('0')] => vec![named(&Char('0')), filler("-"), named(&Char('9'))],
        [first @ Char('1'), .., last] => vec![named(first), filler("-"), named(last)],
        [ShiftArrow(_), ..] => {
            let arrow = |key: &Key| (key.to_string().replace("Shift-", ""), Some(*key));
            [filler("Shift-")].into_iter().chain(keys.iter().map(arrow)).collect()
        }
        [Arrow(_), _, _, _] | [Char(_), _, _, _] => keys.iter().map(named).collect(),
        _ => keys.iter().flat_map(|key| [filler(" "), named(key)]).skip(1).collect(),
    }
}

//! What a frame has drawn that the mouse can act on.

use std::sync::Arc;

use mirrorbeam::map::Cell;
use ratatui::layout::Rect;

use super::camera::View;
use super::command::Command;
use super::graph_view::GraphView;
use crate::timeline::RecordedEntry;
use crate::timeline::execution::EventId;
use crate::viewer::input::Key;

/// Where two overlap, the later is on top.
#[derive(Clone, Debug)]
pub struct Spot {
    pub area: Rect,
    pub target: Target,
}

#[derive(Clone, Debug)]
pub enum Target {
    Command(Command),
    /// A dialog's button, which is the same as a key.
    Key(Key),
    /// A place in a dialog's list.
    Item(usize),
    Entry(RecordedEntry),
    Step(usize),
    /// The panel of a program's source, and one of its lines.
    Source,
    SourceLine(usize),
    Event(EventId),
    /// A row and a column of a table that has no board.
    Element(Cell),
    Timeline,
    Map(View),
    Minimap(View),
    Graph(Arc<GraphView>),
    Card,
    TextField,
    /// It only hides what is under it.
    Nothing,
}

impl Target {
    pub fn item(&self) -> Option<usize> {
        if let Self::Item(place) = *self { Some(place) } else { None }
    }

    pub fn entry(&self) -> Option<RecordedEntry> {
        if let Self::Entry(entry) = *self { Some(entry) } else { None }
    }
}

/// The step that a column of the timeline stands for.
pub fn step_at(timeline: Rect, x: u16, steps: usize) -> usize {
    let span = usize::from(timeline.width.saturating_sub(1)).max(1);
    rescale(usize::from(x.saturating_sub(timeline.x)).min(span), span, steps)
}

/// The nearest place on a scale of another length. In a browser, a `usize` is too small for the product.
pub fn rescale(place: usize, from: usize, to: usize) -> usize {
    ((place as u64 * to as u64 + from as u64 / 2) / from.max(1) as u64) as usize
}

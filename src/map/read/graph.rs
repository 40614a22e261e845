//! A graph of the user's own: an edge on each line, in each row of a spreadsheet, or in a nested list.
//!
//! Any two words can be an edge, so a note must start with `#` or `//`.

mod builder;
mod lines;
mod matrix;
mod sheet;
mod titles;

use super::cause::Cause;
use super::decode::decode;
use super::error::ReadError;
use super::line::RawLines;
use super::list::List;
use super::wrapping::{without_decimals, without_quotes};
use crate::map::{Network, Node};
use builder::{Builder, Edge, Titles};

/// What the file of a graph says.
pub struct GraphFile {
    pub network: Network,
    pub source: Option<Node>,
    pub target: Option<Node>,
}

pub fn read_any_graph(bytes: &[u8]) -> Result<GraphFile, ReadError> {
    let text = decode(bytes)?;
    // What the program wrote itself may have any names, and needs no unwrapping.
    if text.trim_start().starts_with("nodes:") && !text.contains(['[', '{', ',', ';', '\t']) {
        return read_lines(&text);
    }
    if let Some(list) = find_list(&text)? {
        return read_list(&list, &text);
    }
    let bare = without_quotes(&text);
    let text = bare.as_deref().unwrap_or(&text);
    // `1.0` can be a name, but numpy's `1.000000000000000000e+00` is the node 1.
    let whole = text.contains("000e+0").then(|| without_decimals(text)).flatten();
    let text = whole.as_deref().unwrap_or(text);
    if matrix::is_in_lines(text) {
        return Err(Cause::Matrix.into());
    }
    match sheet::find_delimiter(text) {
        Some(delimiter) => sheet::read(text, delimiter),
        None => read_lines(text),
    }
}

fn read_lines(text: &str) -> Result<GraphFile, ReadError> {
    let read = |titles| {
        let mut graph = Builder::new(text);
        graph.titles = titles;
        RawLines::of(text).try_for_each(|(_, line)| lines::read(line, line, &mut graph))?;
        Ok::<_, ReadError>(graph)
    };
    let graph = read(Titles::Possible)?;
    // Only the other edges show whether a first line such as `start end` was one of them.
    if graph.took_edge_for_titles()? { read(Titles::Absent)? } else { graph }.finish()
}

/// The nested list, unless every bracket is in a note.
fn find_list(text: &str) -> Result<Option<List>, ReadError> {
    let has_bracket = |line: &str| b"[{".iter().any(|bracket| line.as_bytes().contains(bracket));
    let mut lines = RawLines::of(text).map(|(_, line)| lines::without_remark(line));
    if has_bracket(text) && lines.any(has_bracket) { List::find(text) } else { Ok(None) }
}

fn read_list(list: &List, text: &str) -> Result<GraphFile, ReadError> {
    if list.has_two_levels() && matrix::is_in_rows(list.rows()) {
        return Err(Cause::Matrix.into());
    }
    let mut graph = Builder::new(text);
    let length = list.rows().next().map_or(0, Iterator::count);
    for (place, mut items) in list.rows().enumerate() {
        let is_edge = list.has_two_levels() && items.clone().count() == length;
        let added = match [items.next(), items.next(), items.next(), items.next()] {
            [Some(from), Some(to), weight, None] if is_edge => {
                graph.add(Edge { from, to, weight, is_one_way: false })
            }
            _ => Err(Cause::NotAnEdgeList),
        };
        added.map_err(|cause| cause.in_list_row(place))?;
    }
    for outside in [&text[..list.bytes.start], &text[list.bytes.end..]] {
        for (_, line) in RawLines::of(outside) {
            lines::read_setting(lines::without_remark(line), line, &mut graph)?;
        }
    }
    graph.finish()
}

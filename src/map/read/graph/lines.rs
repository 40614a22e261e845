//! One line of a graph: an edge, a node, a setting or a note.

use super::builder::{Builder, Edge, Titles};
use super::titles::{FROM, TO, could_be_label, could_be_weight, is_title};
use crate::map::Pin;
use crate::map::name::JOINING_SIGNS;
use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::labels;
use crate::map::read::notation::is_space;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Forwards,
    Backwards,
    BothWays,
}

/// Where two start alike, the longer comes first.
const ARROWS: [(&str, Arrow); 9] = [
    ("<->", Arrow::BothWays),
    ("-->", Arrow::Forwards),
    ("<--", Arrow::Backwards),
    ("->", Arrow::Forwards),
    ("<-", Arrow::Backwards),
    ("--", Arrow::BothWays),
    ("→", Arrow::Forwards),
    ("←", Arrow::Backwards),
    ("↔", Arrow::BothWays),
];

/// Reads the `content` of a line. An error blames the `line`, which must be a part of the graph's text.
pub fn read<'a>(content: &str, line: &'a str, graph: &mut Builder<'a>) -> Result<(), ReadError> {
    let content = without_remark(content);
    if content.is_empty()
        || (content.as_bytes().contains(&b':') && read_setting(content, line, graph)?)
    {
        return Ok(());
    }
    let added = match split_at_arrow(content) {
        Some((left, arrow, right)) => match (first_words(left), first_words(right)) {
            ([Some(one), None, ..], [Some(other), weight, None, _]) => {
                let (from, to) =
                    if arrow == Arrow::Backwards { (other, one) } else { (one, other) };
                let edge = Edge { from, to, weight, is_one_way: arrow != Arrow::BothWays };
                if take_titles(edge, line, graph) { Ok(()) } else { graph.add(edge) }
            }
            _ => Err(Cause::NotAnEdge),
        },
        None => match first_words(content) {
            [Some(name), None, ..] if graph.has_node_list && !graph.has_edges() => {
                graph.count = None;
                graph.node(name).map(drop)
            }
            [_, None, ..] => Err(Cause::LoneWord),
            [Some(from), Some("-" | "–" | "—"), Some(to), weight]
                if words(content).nth(4).is_none() =>
            {
                let edge = Edge { from, to, weight, is_one_way: false };
                if take_titles(edge, line, graph) { Ok(()) } else { graph.add(edge) }
            }
            [Some(from), Some(to), weight, None] => {
                let edge = Edge { from, to, weight, is_one_way: false };
                if take_titles(edge, line, graph) {
                    Ok(())
                } else {
                    add_without_arrow(edge, line, graph)
                }
            }
            _ => Err(Cause::NotAnEdge),
        },
    };
    added.map_err(|cause| graph.refusal(cause, line))
}

/// Takes a first edge such as `from to` for the titles of the columns, and says whether it did.
fn take_titles<'a>(edge: Edge<'_>, line: &'a str, graph: &mut Builder<'a>) -> bool {
    let are_titles = !graph.has_edges()
        && is_title(edge.from, FROM)
        && is_title(edge.to, TO)
        && edge.weight.map_or(matches!(graph.titles, Titles::Possible), could_be_weight);
    if are_titles {
        graph.titles = match edge.weight {
            Some(_) => Titles::Certain,
            None => Titles::Likely(([edge.from, edge.to].map(str::to_owned), line)),
        };
    }
    are_titles
}

/// Whether a word could be two names and a sign, as `A-B` could.
fn is_joined(word: &str) -> bool {
    word.trim_matches(JOINING_SIGNS).contains(JOINING_SIGNS)
}

/// Adds an edge, and notes whether it could be a judge's header or a note instead.
pub fn add_without_arrow<'a>(
    edge: Edge<'_>,
    line: &'a str,
    graph: &mut Builder<'a>,
) -> Result<(), Cause> {
    let is_number = |word: &str| {
        word.trim_start_matches(['(', '-']).starts_with(|first: char| first.is_ascii_digit())
    };
    let is_new = edge.weight.is_none() && !graph.has_node(edge.from);
    if is_new && is_joined(edge.from) && is_number(edge.to) && !is_joined(edge.to) {
        return Err(Cause::JoinedNames);
    }
    if !graph.has_edges()
        && !graph.has_node_list
        && matches!(graph.titles, Titles::Absent | Titles::Possible)
        && let (Ok(nodes), Ok(edges)) = (edge.from.parse(), edge.to.parse())
    {
        graph.possible_header = Some(([nodes, edges], without_remark(line)));
    }
    graph.add(edge)?;
    if edge.weight.is_none() {
        graph.note_bare_pair(line, is_new && could_be_label(edge.from, true));
    }
    Ok(())
}

/// Reads a line such as `from: a`, and says whether it was one.
pub fn read_setting<'a>(
    content: &str,
    line: &'a str,
    graph: &mut Builder<'a>,
) -> Result<bool, ReadError> {
    match labels::split(content, &labels::OF_A_GRAPH) {
        None => return Ok(labels::is_answer(content)),
        Some(("nodes", value)) => {
            graph.has_node_list = true;
            graph.count = value.parse().ok().map(|count| (count, line));
            let is_counted = graph.count.is_some();
            for name in value.split([' ', '\t', ',']).filter(|name| !name.is_empty() && !is_counted)
            {
                graph.node(name).map_err(|cause| graph.refusal(cause, line))?;
            }
        }
        // The count is for programs. Whoever adds an edge by hand need not correct it.
        Some(("edges", count)) if count.bytes().all(|digit| digit.is_ascii_digit()) => {}
        Some(("edges", _)) => return Ok(false),
        Some(("from", name)) => graph.from = Some((name.to_owned(), line)),
        Some(("to", name)) => graph.to = (name != "*").then(|| (name.to_owned(), line)),
        Some((_, value)) => {
            let refusal = || graph.refusal(Cause::BadSetting { example: "pin: a 0 1000" }, line);
            let pin = named_pin(value).ok_or_else(refusal)?;
            graph.pins.push((pin, line));
        }
    }
    Ok(true)
}

fn named_pin(value: &str) -> Option<(String, Pin)> {
    let (name, place) = value.split_once(is_space)?;
    let [x, y] = labels::two_numbers(place)?;
    Some((name.to_owned(), Pin::within_drawing(x, y)?))
}

/// A line without its padding, or a remark that starts with `#` or `//`. A code fence is left empty too.
pub fn without_remark(line: &str) -> &str {
    let starts_remark = |&at: &usize| {
        matches!(line.as_bytes()[at..], [b'#', ..] | [b'/', b'/', ..])
            && (at == 0 || line[..at].ends_with(is_space))
    };
    let content = &line[..(0..line.len()).find(starts_remark).unwrap_or(line.len())];
    let content = content.trim_end_matches([',', ';']).trim_matches(is_space);
    let is_fence = content.starts_with("```") && !content.contains(' ') && content.len() < 12;
    if is_fence { "" } else { content }
}

pub fn split_at_arrow(content: &str) -> Option<(&str, Arrow, &str)> {
    // Every arrow starts with one of these bytes.
    let starts = content.bytes().enumerate().filter(|(_, byte)| b"-<\xe2".contains(byte));
    starts.map(|(at, _)| content.split_at(at)).find_map(|(left, rest)| {
        ARROWS.iter().find_map(|&(sign, arrow)| Some((left, arrow, rest.strip_prefix(sign)?)))
    })
}

/// A comma beside a space parts two words. One within a word is for the word's reader to judge.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).map(|word| word.trim_matches([',', ';'])).filter(|word| !word.is_empty())
}

fn first_words(text: &str) -> [Option<&str>; 4] {
    let mut words = words(text)
        .map(|word| word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word));
    std::array::from_fn(|_| words.next())
}

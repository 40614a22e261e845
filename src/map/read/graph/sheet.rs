//! A graph that was saved from a spreadsheet, with an edge in each row, and perhaps a header.

use csv::StringRecord;

use super::AnyGraph;
use super::builder::{Builder, Edge};
use super::lines::{self, add_without_arrow, split_at_arrow, without_remark};
use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::line::{LONGEST_ROW, RawLines};
use crate::map::read::notation::is_space;
use crate::map::read::numbers::number;

/// The delimiter is looked for in this many lines.
const LINES_SEARCHED: usize = 20;

/// What a header calls its columns, in lower case and with no spaces or underscores.
const FROM: &str =
    "from source src start origin u node1 vertex1 출발 출발지 출발점 시작 시작점 정점1";
const TO: &str =
    "to target dst dest destination end v node2 vertex2 도착 도착지 도착점 끝 끝점 정점2";
const WEIGHT: &str = "weight cost w distance dist length time 가중치 비용 거리 시간 길이";
const TYPE: &str = "type";

/// Which field of a row holds what.
struct Columns {
    from: usize,
    to: usize,
    weight: Option<usize>,
    /// It says `Directed` for an edge that leads one way, as Gephi writes.
    kind: Option<usize>,
    /// How many fields the header has, if there is one.
    titles: Option<usize>,
}

/// The delimiter, if most of the first lines are split by one.
pub fn find_delimiter(text: &str) -> Option<u8> {
    let is_row =
        |line: &&str| !line.is_empty() && !line.contains(": ") && split_at_arrow(line).is_none();
    let contents = RawLines::of(text).map(|(_, line)| without_remark(line));
    let rows: Vec<&str> =
        contents.take(5 * LINES_SEARCHED).filter(is_row).take(LINES_SEARCHED).collect();
    let splits = |row: &str, delimiter: char| {
        // In `a b 1,5`, the one comma is part of a weight.
        row.split_once(delimiter).is_some_and(|(first, rest)| {
            rest.contains(delimiter) || !first.trim().contains(' ') || number(rest.trim()).is_none()
        })
    };
    b"\t;,".iter().copied().find(|&delimiter| {
        let split = rows.iter().filter(|row| splits(row, delimiter.into())).count();
        split > 0 && 2 * split >= rows.len()
    })
}

pub fn read(text: &str, delimiter: u8) -> Result<AnyGraph, ReadError> {
    let (mut graph, mut columns) = (Builder::new(text), None);
    let mut title = None;
    each_row(text, delimiter, |row, line| {
        let refusal = |graph: &Builder<'_>, cause| graph.refusal(cause, line);
        let mut filled = fields(row).filter(|field| !field.is_empty());
        match (filled.next(), filled.next()) {
            (None, _) => return Ok(()),
            _ if without_remark(line).is_empty() => return Ok(()),
            _ if lines::read_setting(without_remark(line), line, &mut graph)? => return Ok(()),
            (Some(only), None) if graph.has_node_list || split_at_arrow(only).is_some() => {
                return lines::read(only, line, &mut graph);
            }
            (_, None) if columns.is_none() => {
                title = title.or(Some(line).filter(|line| !line.starts_with("sep=")));
                return Ok(());
            }
            _ => {}
        }
        if columns.is_none()
            && is_header(row, text, delimiter).map_err(|why| refusal(&graph, why))?
        {
            columns = Some(Columns::titled(row).map_err(|cause| refusal(&graph, cause))?);
            title = None;
            return Ok(());
        }
        let has_header = columns.as_ref().is_some_and(|columns: &Columns| columns.titles.is_some());
        let edge = columns.get_or_insert_with(|| Columns::untitled(row)).edge(row);
        let added = edge.and_then(|edge| match has_header {
            true => graph.add(edge),
            false => add_without_arrow(edge, line, &mut graph),
        });
        added.map_err(|cause| refusal(&graph, cause))
    })?;
    // Only above a header can a lone field be told from a damaged edge.
    match title {
        Some(line) => Err(graph.refusal(Cause::LoneWord, line)),
        None => graph.finish(),
    }
}

/// Gives `read` each row, and the line on which it starts.
fn each_row<'a>(
    text: &'a str,
    delimiter: u8,
    mut read: impl FnMut(&StringRecord, &'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    if let Some((_, line)) = RawLines::of(text).find(|(_, line)| line.len() > LONGEST_ROW) {
        return Err(Builder::new(text).refusal(Cause::NotAnEdge, line));
    }
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).comment(Some(b'#'));
    let (mut reader, mut row) = (builder.from_reader(text.as_bytes()), StringRecord::new());
    // Text that is already decoded gives the reader nothing to fail on.
    while let Ok(true) = reader.read_record(&mut row) {
        let span = text.get(start_of(&row)..reader.position().byte() as usize).unwrap_or(text);
        if let Some((_, line)) = RawLines::of(span).find(|(_, line)| !line.starts_with('#')) {
            read(&row, line)?;
        }
    }
    Ok(())
}

fn start_of(row: &StringRecord) -> usize {
    row.position().map_or(0, |position| position.byte() as usize)
}

fn fields(row: &StringRecord) -> impl Iterator<Item = &str> {
    // CSV takes a quote after a space for text, but people type `"a", "b"`.
    row.iter().map(|field| field.trim_matches(|symbol| symbol == '"' || is_space(symbol)))
}

fn is_title(field: &str, titles: &str) -> bool {
    let word = field.split('(').next().unwrap_or(field).to_lowercase().replace([' ', '_'], "");
    titles.split(' ').any(|title| title == word)
}

/// Whether three words are the usual titles of an edge's two ends and its weight.
pub fn are_titles([from, to, weight]: [&str; 3]) -> bool {
    is_title(from, FROM) && is_title(to, TO) && is_title(weight, WEIGHT)
}

/// Whether the first row is a header. An edge has a number for its weight, or else an end that another
/// edge has too.
fn is_header(first: &StringRecord, text: &str, delimiter: u8) -> Result<bool, Cause> {
    let words: Vec<&str> = fields(first).filter(|field| !field.is_empty()).collect();
    let is_numeric =
        |field: &str| field.starts_with(|one: char| one.is_ascii_digit() || one == '-');
    // With no titles of its own, pandas numbers the columns.
    if fields(first).eq(["", "0", "1", "2"]) || fields(first).eq(["", "0", "1"]) {
        return Ok(true);
    }
    if words.iter().skip(2).any(|word| is_numeric(word))
        || words.iter().all(|word| is_numeric(word))
    {
        return Ok(false);
    }
    let has = |titles| words.iter().any(|word| is_title(word, titles));
    if words.len() > 2 && has(FROM) && has(TO) {
        return Ok(true);
    }
    let (mut below, mut shares_an_end, mut are_numbered) = (0, false, true);
    let passed = each_row(text, delimiter, |row, _| {
        if start_of(row) > start_of(first) && fields(row).any(|field| !field.is_empty()) {
            below += 1;
            shares_an_end |= fields(row).any(|field| words[..2].contains(&field));
            are_numbered &= fields(row).all(|field| field.is_empty() || is_numeric(field));
        }
        Ok(())
    });
    passed.map_err(|error| error.problem().clone())?;
    if shares_an_end || (below == 0 && !(has(FROM) && has(TO))) {
        return Ok(false);
    }
    let is_unlike_the_rest = words.len() > 2 || are_numbered;
    if is_unlike_the_rest || (has(FROM) && has(TO)) { Ok(true) } else { Err(Cause::HeaderOrEdge) }
}

impl Columns {
    /// The two ends and perhaps a weight, from the first field that the first row fills.
    fn untitled(first: &StringRecord) -> Self {
        let from = fields(first).position(|field| !field.is_empty()).unwrap_or(0);
        Self { from, to: from + 1, weight: Some(from + 2), kind: None, titles: None }
    }

    /// By their titles or, if those are not the usual ones, by their order.
    fn titled(header: &StringRecord) -> Result<Self, Cause> {
        let titles: Vec<&str> = fields(header).collect();
        let find = |usual| titles.iter().position(|title| is_title(title, usual));
        let (ends, kind) = (find(FROM).zip(find(TO)), find(TYPE));
        let is_spare = |&place: &usize| {
            !titles[place].is_empty()
                && Some(place) != kind
                && ends.is_none_or(|(from, to)| place != from && place != to)
        };
        let spare: Vec<usize> = (0..titles.len()).filter(is_spare).collect();
        let (from, to, weight) = match (ends, find(WEIGHT), &spare[..]) {
            (Some((from, to)), Some(weight), _) | (Some((from, to)), None, &[weight]) => {
                (from, to, Some(weight))
            }
            (Some((from, to)), None, []) | (None, None, &[from, to]) => (from, to, None),
            (None, titled, &[from, to, weight]) if titled.is_none_or(|place| place == weight) => {
                (from, to, Some(weight))
            }
            _ => return Err(Cause::UnknownColumns),
        };
        Ok(Self { from, to, weight, kind, titles: Some(titles.len()) })
    }

    fn edge<'a>(&self, row: &'a StringRecord) -> Result<Edge<'a>, Cause> {
        let field = |place: usize| fields(row).nth(place).filter(|field| !field.is_empty());
        let used = self.titles.map_or(self.from..self.from + 3, |titles| 0..titles);
        let has_more = fields(row)
            .enumerate()
            .any(|(place, field)| !used.contains(&place) && !field.is_empty());
        let (Some(from), Some(to), false) = (field(self.from), field(self.to), has_more) else {
            return Err(Cause::NotAnEdge);
        };
        let weight = self.weight.and_then(field);
        if self.titles.is_some() && self.weight.is_some() && weight.is_none() {
            return Err(Cause::NotAWeight);
        }
        let kind = self.kind.and_then(field);
        let is_one_way = kind.is_some_and(|kind| kind.eq_ignore_ascii_case("directed"));
        Ok(Edge { from, to, weight, is_one_way })
    }
}

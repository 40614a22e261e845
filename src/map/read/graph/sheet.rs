//! A graph that was saved from a spreadsheet, with an edge in each row, and perhaps a header.

use csv::StringRecord;

use super::GraphFile;
use super::builder::{Builder, Edge};
use super::lines::{self, add_without_arrow, split_at_arrow, without_remark};
use super::titles::{DIRECTION, FROM, IDENTIFIERS, NO, ONE_WAY, TO, TWO_WAY, WEIGHT, YES};
use super::titles::{could_be_weight, is_title};
use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::line::{LONGEST_ROW, RawLines};
use crate::map::read::notation::is_space;
use crate::map::read::numbers::number;

/// The delimiter is looked for in this many lines.
const LINES_SEARCHED: usize = 20;

/// Which field of a row holds what.
struct Columns {
    from: usize,
    to: usize,
    weight: Option<usize>,
    /// The field that says whether an edge leads one way, and what a yes in it means, if anything.
    direction: Option<(usize, Option<bool>)>,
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

pub fn read(text: &str, delimiter: u8) -> Result<GraphFile, ReadError> {
    // A column of row numbers may have `#` for its title, which does not make the header a note.
    let text = text
        .strip_prefix('#')
        .filter(|rest| rest.starts_with(char::from(delimiter)) && delimiter != b'\t')
        .unwrap_or(text);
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
    let is_hidden_edge =
        |line: &str| columns.as_ref().is_some_and(|it| it.fit_note(line, delimiter));
    if let Some((_, line)) = RawLines::of(text).find(|(_, line)| is_hidden_edge(line)) {
        return Err(graph.refusal(Cause::NoteOrRow, line));
    }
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

/// Whether a word says that an edge leads one way, if it is a word for a direction.
fn says_one_way(word: &str) -> Option<bool> {
    is_title(word, ONE_WAY).then_some(true).or_else(|| is_title(word, TWO_WAY).then_some(false))
}

/// With no titles of its own, pandas numbers the columns.
fn is_numbered(header: &StringRecord) -> bool {
    fields(header).eq(["", "0", "1", "2"]) || fields(header).eq(["", "0", "1"])
}

/// Whether the first row is a header. An edge has a number for its weight, or else an end that another
/// edge has too.
fn is_header(first: &StringRecord, text: &str, delimiter: u8) -> Result<bool, Cause> {
    let words: Vec<&str> = fields(first).filter(|field| !field.is_empty()).collect();
    let is_numeric =
        |field: &str| field.starts_with(|one: char| one.is_ascii_digit() || one == '-');
    if is_numbered(first) {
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
        Self { from, to: from + 1, weight: Some(from + 2), direction: None, titles: None }
    }

    /// The ends go by their titles, or else are the first two columns. A weight needs a title that says so,
    /// since any other number would add up just as well.
    fn titled(header: &StringRecord) -> Result<Self, Cause> {
        let titles: Vec<&str> = fields(header).collect();
        let find = |usual| titles.iter().position(|title| is_title(title, usual));
        let direction = find(ONE_WAY).or_else(|| find(TWO_WAY)).or_else(|| find(DIRECTION));
        let is_spare = |&place: &usize| !titles[place].is_empty() && Some(place) != direction;
        let mut spare: Vec<usize> = (0..titles.len()).filter(is_spare).collect();
        let is_measure =
            |&place: &usize| could_be_weight(titles[place]) || is_numbered(header) && place == 3;
        let (from, to) = match (find(FROM).zip(find(TO)), &spare[..]) {
            (Some(ends), _) => ends,
            (None, &[from, to]) if !is_measure(&from) && !is_measure(&to) => (from, to),
            (None, &[from, to, weight]) if is_measure(&weight) => (from, to),
            _ => return Err(Cause::UnknownColumns),
        };
        spare
            .retain(|&place| place != from && place != to && !is_title(titles[place], IDENTIFIERS));
        let measures: Vec<usize> = spare.iter().copied().filter(is_measure).collect();
        let weight = match (find(WEIGHT), &measures[..]) {
            (Some(weight), _) | (None, &[weight]) => Some(weight),
            _ if spare.is_empty() => None,
            _ => return Err(Cause::WhichWeight),
        };
        let direction = direction.map(|place| (place, says_one_way(titles[place])));
        Ok(Self { from, to, weight, direction, titles: Some(titles.len()) })
    }

    /// Whether a note has no space after its `#` and fills these columns, as the row `#1,#2,7` does.
    fn fit_note(&self, line: &str, delimiter: u8) -> bool {
        if !line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric)) {
            return false;
        }
        let row = StringRecord::from_iter(line.split(char::from(delimiter)));
        self.edge(&row).is_ok_and(|edge| match edge.weight {
            Some(weight) => number(weight).is_some(),
            None => !is_title(edge.to, TO) && !edge.from.contains(' '),
        })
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
        let is_one_way = match self.direction.map(|(place, yes)| (field(place), yes)) {
            None | Some((None, None)) => false,
            Some((Some(word), Some(yes))) if is_title(word, YES) => yes,
            Some((word, Some(yes))) if word.is_none_or(|word| is_title(word, NO)) => !yes,
            Some((word, _)) => word.and_then(says_one_way).ok_or(Cause::UnknownDirection)?,
        };
        Ok(Edge { from, to, weight, is_one_way })
    }
}

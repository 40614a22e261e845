//! A map and its beam as plain text.

use mirrorbeam::Beam;
use mirrorbeam::map::{Cell, Map};

/// The rows of the map, with the beam as `-`, `|` and `+` and its mirrors as `/` and `\`.
pub fn draw(map: &Map, beam: Option<&Beam>) -> String {
    let text = map.to_string();
    let mut rows: Vec<u8> = text.split_once('\n').map_or("", |(_, rows)| rows).into();
    let at = |cell: Cell| cell.row() * (map.grid().width() + 1) + cell.col();
    if let Some(beam) = beam {
        for (from, cell) in beam.path().zip(beam.path().skip(1)) {
            let line = if from.row() == cell.row() { b'-' } else { b'|' };
            rows[at(cell)] = match rows[at(cell)] {
                b'C' => b'C',
                b'.' => line,
                _ => b'+',
            };
        }
        for (cell, mirror) in beam.placed() {
            rows[at(cell)] = mirror.symbol() as u8;
        }
    }
    rows.into_iter().map(char::from).collect()
}

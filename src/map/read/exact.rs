//! A short cut for a grid exactly as a judge sends it, which has no notes to be told from its rows.

use super::rows::check_size;

/// The width and the cells, if the bytes are only a header and rows of a byte for each cell.
pub fn read(bytes: &[u8], symbols: &[&str], rows_first: bool) -> Option<(usize, Vec<u8>)> {
    let (header, rows) = bytes.split_at(bytes.iter().take(10).position(|&byte| byte == b'\n')? + 1);
    let (first, second) = str::from_utf8(header).ok()?.trim_end().split_once(' ')?;
    let side = |text: &str| text.parse().ok().filter(|_| !text.starts_with(['+', '0']));
    let (first, second): (usize, usize) = (side(first)?, side(second)?);
    let (width, height) = if rows_first { (second, first) } else { (first, second) };
    check_size(width, height).ok().filter(|()| rows.len() == (width + 1) * height)?;

    let mut cells = Vec::with_capacity(width * height);
    for row in rows.chunks(width + 1) {
        cells.extend_from_slice(row.strip_suffix(b"\n")?);
    }
    // A symbol becomes its place in the list, and any other byte becomes too large to be one.
    let mut spelled = [None; 4];
    for (byte, symbol) in spelled.iter_mut().zip(symbols) {
        *byte = <[u8; 1]>::try_from(symbol.as_bytes()).ok();
    }
    let mut highest = 0;
    for cell in &mut cells {
        let places = (0..).zip(spelled);
        *cell = places
            .fold(u8::MAX, |found, (at, byte)| if byte == Some([*cell]) { at } else { found });
        highest = highest.max(*cell);
    }
    (highest < u8::MAX).then_some((width, cells))
}

//! Writes scenes as a looping GIF, one at a time. A frame holds only the pixels that changed.

mod colours;

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::raster;
use super::scene::Scene;
use crate::look::Rgb;
use colours::{Table, UNCHANGED};

/// Each scene comes with its delay in hundredths of a second. All are of one size.
pub fn write(out: &mut dyn Write, scenes: impl Iterator<Item = (Scene, u16)>) -> io::Result<()> {
    let mut scenes = scenes.peekable();
    let Some((width, height)) = scenes.peek().map(|(scene, _)| scene.size()) else { return Ok(()) };
    let side = |pixels: u32| u16::try_from(pixels).map_err(io::Error::other);
    let mut encoder = Encoder::new(out, side(width)?, side(height)?, &[]).map_err(cause)?;
    encoder.set_repeat(Repeat::Infinite).map_err(cause)?;

    // Every painted pixel is opaque, so all differ from a blank start.
    let mut shown = raster::blank(width, height)?;
    for (scene, delay) in scenes {
        debug_assert_eq!(scene.size(), (width, height));
        let next = raster::paint(&scene)?;
        encoder
            .write_frame(&Frame { delay, ..difference(&shown, &next, &scene) })
            .map_err(cause)?;
        shown = next;
    }
    encoder.into_inner().map(drop).map_err(cause)
}

fn difference(old: &Pixmap, new: &Pixmap, scene: &Scene) -> Frame<'static> {
    let (columns, rows) = changed_box(old, new);
    let change = |(old, new): (&PremultipliedColorU8, &PremultipliedColorU8)| {
        (old != new).then(|| Rgb(new.red(), new.green(), new.blue()))
    };
    let mut changes: Vec<Option<Rgb>> = Vec::with_capacity(columns.len() * rows.len());
    for (old, new) in lines(old).zip(lines(new)).take(rows.end).skip(rows.start) {
        changes.extend(old[columns.clone()].iter().zip(&new[columns.clone()]).map(change));
    }

    let table = Table::new(&changes, &scene.colours());
    let mut indices = Vec::with_capacity(changes.len());
    for run in changes.chunk_by(PartialEq::eq) {
        let index = run[0].map_or(UNCHANGED, |colour| table.index(colour));
        indices.resize(indices.len() + run.len(), index);
    }
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(table.bytes()),
        buffer: indices.into(),
        ..Frame::default()
    }
}

/// The columns and rows that hold every change. A frame cannot be empty, so with no change it is
/// one pixel.
fn changed_box(old: &Pixmap, new: &Pixmap) -> (Range<usize>, Range<usize>) {
    let spans = lines(old).zip(lines(new)).enumerate().filter_map(|(y, (old, new))| {
        let differs = || old.iter().zip(new).map(|(old, new)| old != new);
        let (first, last) = (differs().position(|it| it)?, differs().rposition(|it| it)?);
        Some((first..last + 1, y..y + 1))
    });
    let whole = spans.reduce(|(columns, rows), (more, row)| {
        (columns.start.min(more.start)..columns.end.max(more.end), rows.start..row.end)
    });
    whole.unwrap_or((0..1, 0..1))
}

fn lines(pixmap: &Pixmap) -> impl Iterator<Item = &[PremultipliedColorU8]> {
    pixmap.pixels().chunks(pixmap.width() as usize)
}

/// Keeps the kind of an I/O error, so that a full disk is still told as one.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

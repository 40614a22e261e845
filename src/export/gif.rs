//! Writes pictures as a looping GIF, one at a time. A frame holds only the pixels that changed.

mod colours;

use std::io::{self, Write};
use std::iter;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;

use super::picture::Picture;
use super::raster;
use crate::scene::look::Rgb;
use colours::{Run, Table, UNCHANGED};

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

/// A painted picture, and how long it is shown, in hundredths of a second.
pub struct PaintedFrame {
    pixels: Pixmap,
    picture: Picture,
    delay: u16,
}

impl PaintedFrame {
    pub fn paint(picture: Picture, delay: u16) -> io::Result<Self> {
        Ok(Self { pixels: raster::paint(&picture)?, picture, delay })
    }
}

/// All the frames are of one size.
pub fn write(
    out: &mut dyn Write,
    mut frames: impl Iterator<Item = io::Result<PaintedFrame>>,
) -> io::Result<()> {
    let Some(first) = frames.next().transpose()? else { return Ok(()) };
    let (width, height) = (first.pixels.width(), first.pixels.height());
    let side = |pixels: u32| u16::try_from(pixels).map_err(io::Error::other);
    let mut encoder = Encoder::new(out, side(width)?, side(height)?, &[]).map_err(cause)?;
    encoder.set_repeat(Repeat::Infinite).map_err(cause)?;

    // Every painted pixel is opaque, so all differ from a blank start.
    let mut shown = raster::blank(width, height)?;
    for frame in iter::once(Ok(first)).chain(frames) {
        let frame = frame?;
        encoder.write_frame(&difference(&shown, &frame)).map_err(cause)?;
        shown = frame.pixels;
    }
    encoder.into_inner().map(drop).map_err(cause)
}

fn difference(
    old: &Pixmap,
    PaintedFrame { pixels: new, picture, delay }: &PaintedFrame,
) -> Frame<'static> {
    let (columns, rows) = changed_box(old, new);
    let mut runs = Vec::new();
    for (old, new) in lines(old).zip(lines(new)).take(rows.end).skip(rows.start) {
        push_runs(&mut runs, &old[columns.clone()], &new[columns.clone()]);
    }
    let table = Table::new(&runs, &picture.colours());
    let mut indices = Vec::with_capacity(columns.len() * rows.len());
    for Run { colour, length } in runs {
        indices.resize(indices.len() + length, colour.map_or(UNCHANGED, |rgb| table.index(rgb)));
    }
    Frame {
        delay: *delay,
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

/// Adds what changed in a line. Most of a frame is unchanged, so unchanged pixels are the fast case.
fn push_runs(runs: &mut Vec<Run>, old: &[Pixel], new: &[Pixel]) {
    let mut at = 0;
    while let Some(&pixel @ [red, green, blue, _]) = new.get(at) {
        let pairs = old[at..].iter().zip(&new[at..]);
        let run = if old[at] == pixel {
            Run { colour: None, length: pairs.take_while(|(old, new)| old == new).count() }
        } else {
            let length = pairs.take_while(|&(_, &new)| new == pixel).count();
            Run { colour: Some(Rgb(red, green, blue)), length }
        };
        at += run.length;
        runs.push(run);
    }
}

/// The columns and rows that hold every change. A frame cannot be empty, so with no change it is
/// one pixel.
fn changed_box(old: &Pixmap, new: &Pixmap) -> (Range<usize>, Range<usize>) {
    let changed = lines(old).zip(lines(new)).enumerate().filter(|(_, (old, new))| old != new);
    let spans = changed.filter_map(|(y, (old, new))| {
        let changes = || old.iter().zip(new).map(|(old, new)| old != new);
        let (first, last) =
            (changes().position(|differs| differs)?, changes().rposition(|differs| differs)?);
        Some((first..last + 1, y..y + 1))
    });
    let whole = spans.reduce(|(columns, rows), (more, row)| {
        (columns.start.min(more.start)..columns.end.max(more.end), rows.start..row.end)
    });
    whole.unwrap_or((0..1, 0..1))
}

fn lines(pixmap: &Pixmap) -> impl Iterator<Item = &[Pixel]> {
    pixmap.data().as_chunks().0.chunks(pixmap.width() as usize)
}

/// Keeps the kind of an I/O error, so that a full disk is still told as one.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

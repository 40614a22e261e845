//! The embedded font: what it covers, how much room a text takes in it, and its outlines.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::words::text;

/// The outlines are this many units to the font's size, with y pointing up.
pub const EM: f32 = 1000.0;

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [include_bytes!("font/regular.otf"), include_bytes!("font/bold.otf")];
    files.map(|file| Face::parse(file, 0).expect("the embedded font is valid"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FontGlyph {
    is_bold: bool,
    id: GlyphId,
}

impl FontGlyph {
    fn face(self) -> &'static Face<'static> {
        &FACES[usize::from(self.is_bold)]
    }

    fn advance(self) -> f32 {
        self.face().glyph_hor_advance(self.id).map_or(0.0, f32::from)
    }

    /// A glyph has the same name in every picture, so that several SVGs can stand in one web page.
    pub fn name(self) -> String {
        format!("g{}-{}", u8::from(self.is_bold), self.id.0)
    }

    /// A space has none.
    pub fn outline(self) -> Option<Path> {
        let mut pen = Pen(PathBuilder::new());
        self.face().outline_glyph(self.id, &mut pen);
        pen.0.finish()
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    is_bold: bool,
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    /// A character that the font lacks gets glyph 0, a crossed box.
    fn glyph(self, symbol: char) -> FontGlyph {
        let id = FACES[usize::from(self.is_bold)].glyph_index(symbol).unwrap_or_default();
        FontGlyph { is_bold: self.is_bold, id }
    }

    /// Each glyph of a line, and how far along it starts, in the units of [`EM`].
    pub fn glyphs(self, line: &str) -> impl Iterator<Item = (FontGlyph, f32)> {
        line.chars().map(move |symbol| self.glyph(symbol)).scan(0.0, |pen, glyph| {
            let start = *pen;
            *pen += glyph.advance();
            Some((glyph, start))
        })
    }

    pub fn width(self, line: &str) -> f32 {
        line.chars().map(|symbol| self.glyph(symbol).advance()).sum::<f32>() * self.size / EM
    }

    /// This font, made smaller if a line needs that to fit.
    pub fn shrunk(self, line: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(line)).min(1.0), ..self }
    }

    /// A line, cut short with `…` if it does not fit.
    pub fn shorten(self, line: &str, room: f32) -> String {
        if self.width(line) <= room {
            return line.to_owned();
        }
        format!("{}…", self.split(line, room - self.width("…")).0.trim_end())
    }

    /// Fits a name into a room: in a slightly smaller font, and then by leaving out its middle, since
    /// names often differ only at their ends.
    pub fn squeeze(self, name: &str, room: f32) -> (Self, String) {
        let font = Self { size: self.shrunk(name, room).size.max(0.8 * self.size), ..self };
        if font.width(name) <= room + 0.01 {
            return (font, name.to_owned());
        }
        let (start, rest) = font.split(name, (room - font.width("…")) / 2.0);
        let start = format!("{start}…");
        (font, format!("{start}{}", font.end_of(rest, room - font.width(&start))))
    }

    /// As much of the end of a line as fits.
    pub fn end_of(self, line: &str, room: f32) -> &str {
        let mut ends = line.char_indices().map(|(at, _)| &line[at..]);
        ends.find(|end| self.width(end) <= room).unwrap_or_default()
    }

    /// Breaks a text into lines between words. Only a word wider than a whole line is split.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim) {
            loop {
                let (fits, over) = self.split(rest, room);
                let between_words = over.is_empty() || over.starts_with(' ');
                let end = fits.rfind(' ').filter(|_| !between_words).unwrap_or(fits.len());
                lines.push(rest[..end].trim_end().to_owned());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// What fits, and what is left over. One character always fits, so that wrapping ends.
    fn split(self, line: &str, room: f32) -> (&str, &str) {
        let mut used = 0.0;
        let overflow = line.char_indices().find(|&(at, symbol)| {
            used += self.glyph(symbol).advance() * self.size / EM;
            at > 0 && used > room
        });
        line.split_at(overflow.map_or(line.len(), |(at, _)| at))
    }
}

/// A user's text as it is drawn: harmless, and with Hangul in whole syllables, which
/// macOS takes apart in the names of files.
pub fn drawable(text: &str) -> String {
    text::harmless_lines(text).nfc().collect()
}

/// The characters of a text that the font lacks, each once.
pub fn lacking(text: &str) -> Vec<char> {
    let mut lacking: Vec<char> = drawable(text).chars().filter(|&symbol| symbol != '\n').collect();
    lacking.retain(|&symbol| FACES.iter().any(|face| face.glyph_index(symbol).is_none()));
    lacking.sort_unstable();
    lacking.dedup();
    lacking
}

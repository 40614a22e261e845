//! Turns colours by role into styles that this terminal can show.

use ratatui::style::{Color, Modifier, Style};

use crate::look::{Palette, Rgb, Theme};

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub theme: Theme,
    pub true_colour: bool,
    pub ascii: bool,
}

/// The voice of a piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    Good,
    Bad,
    Key,
    Queued,
    Stale,
    /// A lit line of code, or the selected item of a list.
    Lit,
    Border,
}

impl Ink {
    pub fn is_mono(self) -> bool {
        self.theme == Theme::Mono
    }

    pub fn palette(self) -> &'static Palette {
        if self.true_colour { self.theme.palette() } else { self.theme.coarse_palette() }
    }

    pub fn fg(self, rgb: Rgb) -> Style {
        Style { fg: self.colour(rgb), ..Style::new() }
    }

    pub fn bg(self, rgb: Rgb) -> Style {
        Style { bg: self.colour(rgb), ..Style::new() }
    }

    /// The background's colour on this one, or reverse video where there is no colour.
    pub fn chip(self, rgb: Rgb) -> Style {
        self.fg(self.palette().background)
            .patch(self.bg(rgb))
            .bold()
            .patch(self.if_mono(Modifier::REVERSED))
    }

    /// What stands in for a colour where there is none.
    pub fn if_mono(self, modifier: Modifier) -> Style {
        if self.is_mono() { modifier.into() } else { Style::new() }
    }

    pub fn tone(self, tone: Tone) -> Style {
        let palette = self.palette();
        match tone {
            Tone::Plain => self.fg(palette.text),
            Tone::Faint => self.fg(palette.faint).patch(self.if_mono(Modifier::DIM)),
            Tone::Strong => self.fg(palette.text).bold(),
            Tone::Good => self.fg(palette.right).bold(),
            Tone::Bad => self.fg(palette.wrong).bold(),
            Tone::Key => self.fg(palette.accent).bold(),
            Tone::Queued => self.fg(palette.queued).bold(),
            Tone::Stale => self.tone(Tone::Faint).crossed_out(),
            Tone::Lit => self
                .tone(Tone::Strong)
                .patch(self.bg(palette.highlight))
                .patch(self.if_mono(Modifier::REVERSED)),
            Tone::Border => self.fg(palette.border).patch(self.if_mono(Modifier::DIM)),
        }
    }

    /// There is none in the mono theme.
    pub fn colour(self, rgb: Rgb) -> Option<Color> {
        let Rgb(red, green, blue) = rgb;
        let colour = || {
            if self.true_colour {
                Color::Rgb(red, green, blue)
            } else {
                Color::Indexed(nearest(rgb))
            }
        };
        (!self.is_mono()).then(colour)
    }
}

/// The nearest of the 6×6×6 colours and the 24 greys that follow them in a 256-colour palette.
fn nearest(Rgb(red, green, blue): Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let wanted = [red, green, blue];
    let miss = |shown: [u8; 3]| {
        (0..3).map(|at| u32::from(shown[at].abs_diff(wanted[at])).pow(2)).sum::<u32>()
    };
    let cube = wanted
        .map(|value| (0..6).min_by_key(|&at| LEVELS[usize::from(at)].abs_diff(value)).unwrap_or(0));
    let mean = wanted.iter().map(|&value| u16::from(value)).sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if miss([8 + 10 * grey; 3]) < miss(cube.map(|at: u8| LEVELS[usize::from(at)])) {
        232 + grey
    } else {
        16 + 36 * cube[0] + 6 * cube[1] + cube[2]
    }
}

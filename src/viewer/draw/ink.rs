//! Turns colours by role into styles that the host can show.

use mirrorbeam::problem::Role;
use ratatui::style::{Color, Modifier, Style};

use crate::scene::Mark;
use crate::scene::look::{Colours, Palette, Rgb, Theme};
use crate::timeline::{Phase, SeenState};
use crate::viewer::tone::Tone;

/// How far the screen behind a dialog fades into the background.
const FADE: f32 = 0.6;

/// What the host can show.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub colours: Colours,
    /// Arrows and lines would come out two cells wide, so letters must stand in for them.
    pub ascii: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub theme: Theme,
    pub display: Display,
    /// It draws what stands behind a dialog.
    pub is_faded: bool,
}

impl Ink {
    pub fn is_mono(self) -> bool {
        self.theme == Theme::Mono
    }

    /// Half blocks must be narrow, and need many colours both in front and behind.
    pub fn has_half_blocks(self) -> bool {
        !self.is_mono() && !self.display.ascii && self.display.colours != Colours::Basic
    }

    pub fn palette(self) -> &'static Palette {
        self.theme.palette_for(self.display.colours)
    }

    pub fn fg(self, rgb: Rgb) -> Style {
        let dim = if self.is_faded { self.if_mono(Modifier::DIM) } else { Style::new() };
        Style { fg: self.colour(rgb, Colours::nearest_for_text), ..dim }
    }

    pub fn bg(self, rgb: Rgb) -> Style {
        Style { bg: self.colour(rgb, Colours::nearest_for_ground), ..Style::new() }
    }

    /// The style of a blank screen.
    pub fn page(self) -> Style {
        Style { fg: self.fg(self.palette().text).fg, ..self.bg(self.palette().background) }
    }

    /// The background's colour on this one, or reverse video where there is no colour.
    pub fn chip(self, rgb: Rgb) -> Style {
        let letters = self.fg(self.palette().background).patch(self.if_mono(Modifier::REVERSED));
        self.bold(letters).patch(self.bg(rgb))
    }

    pub fn strong(self, rgb: Rgb) -> Style {
        self.bold(self.fg(rgb))
    }

    /// With 16 colours, bold means a brighter colour, which the palette has already chosen.
    fn bold(self, style: Style) -> Style {
        let is_brighter = self.display.colours == Colours::Basic && !self.is_mono();
        if self.is_faded || is_brighter { style } else { style.bold() }
    }

    /// What stands in for a colour where there is none.
    pub fn if_mono(self, modifier: Modifier) -> Style {
        if self.is_mono() { modifier.into() } else { Style::new() }
    }

    pub fn tone(self, tone: Tone) -> Style {
        let (palette, dim) = (self.palette(), self.if_mono(Modifier::DIM));
        match tone {
            Tone::Plain => self.fg(palette.text),
            Tone::Soft => self.fg(palette.text.mix(palette.faint, 0.35)),
            Tone::Faint => self.fg(palette.faint).patch(dim),
            Tone::Border => self.fg(palette.border).patch(dim),
            Tone::Strong => self.strong(palette.text),
            Tone::Good => self.strong(palette.right),
            Tone::Bad => self.strong(palette.wrong),
            Tone::Key => self.strong(palette.accent),
            Tone::Selected => {
                let ground = self.bg(palette.highlight).patch(self.if_mono(Modifier::REVERSED));
                self.tone(Tone::Strong).patch(ground)
            }
            Tone::Of(mark) => {
                let colour = self.fg(mark.colour(palette));
                match mark {
                    Mark::State(Phase::Waiting) | Mark::LaterLayer => colour,
                    Mark::Tile(kind) if kind.role == Role::Wall => colour,
                    Mark::Tile(kind) if matches!(kind.role, Role::Floor | Role::Weight(_)) => {
                        colour.patch(dim)
                    }
                    Mark::Region(_) | Mark::WayBack | Mark::Value | Mark::Note => colour,
                    Mark::OtherLayer | Mark::Estimate => colour.patch(dim),
                    Mark::ClosesAt => {
                        self.fg(palette.hazard.mix(palette.background, 0.3)).patch(dim)
                    }
                    Mark::State(Phase::Settled) | Mark::Cost | Mark::Stale => colour.patch(dim),
                    Mark::State(Phase::Pushed) => {
                        self.bold(colour).patch(self.if_mono(Modifier::UNDERLINED))
                    }
                    _ => self.bold(colour),
                }
            }
        }
    }

    /// A mark as the map draws it. Only those that must catch the eye are chips.
    pub fn mark(self, mark: Mark) -> Style {
        match mark {
            Mark::State(Phase::Pushed) if self.is_mono() => self.tone(Tone::Of(mark)),
            Mark::State(Phase::Popped | Phase::Pushed) | Mark::Source | Mark::Mirror => {
                self.chip(mark.colour(self.palette()))
            }
            Mark::SliceChange => self.chip(mark.colour(self.palette())),
            Mark::Tile(kind) if matches!(kind.role, Role::Key(_) | Role::Door(_)) => {
                self.chip(mark.colour(self.palette()))
            }
            _ => self.tone(Tone::Of(mark)),
        }
    }

    pub fn state(self, state: SeenState) -> Style {
        let has_receded = state.stale && state.phase > Phase::Pushed;
        self.mark(if has_receded { Mark::Stale } else { Mark::State(state.phase) })
    }

    /// There is none in the mono theme.
    fn colour(self, rgb: Rgb, nearest: fn(Colours, Rgb) -> Option<u8>) -> Option<Color> {
        let rgb = if self.is_faded { rgb.mix(self.palette().background, FADE) } else { rgb };
        let exact = Color::Rgb(rgb.0, rgb.1, rgb.2);
        (!self.is_mono()).then(|| nearest(self.display.colours, rgb).map_or(exact, Color::Indexed))
    }
}

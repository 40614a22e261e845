//! The map at the zooms that give a cell room for text.

use mirrorbeam::map::{Cell, Heading};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::Scene;
use super::beam::Links;
use crate::look::{Rgb, arrow, beam_glyph};
use crate::replay::{Phase, Reach, State};
use crate::tui::camera::{View, Zoom};
use crate::tui::canvas::Canvas;
use crate::tui::ink::{Ink, Tone};

pub fn state_style(ink: Ink, phase: Phase, stale: bool) -> Style {
    match (phase, stale) {
        (Phase::Popped, _) => ink.chip(ink.palette().text),
        (_, true) => ink.tone(Tone::Stale),
        (Phase::Queued, false) => ink.tone(Tone::Queued).patch(ink.if_mono(Modifier::UNDERLINED)),
        (Phase::Settled, false) => ink
            .fg(ink.palette().text.mix(ink.palette().faint, 0.3))
            .patch(ink.if_mono(Modifier::DIM)),
    }
}

pub fn target_style(ink: Ink) -> Style {
    ink.chip(ink.palette().target).patch(ink.if_mono(Modifier::UNDERLINED))
}

pub fn draw(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>, links: &Links) {
    let (down, across) = view.tiles();
    for tile in (0..down).flat_map(|down| (0..across).map(move |across| (down, across))) {
        let (cell, area) = (view.cell_of(tile), view.area_of(tile));
        let mut tile = Tile { canvas, scene, cell, area, sides: links.at(tile) };
        if scene.map.grid().is_wall(cell) {
            tile.wall();
        } else {
            tile.floor();
            tile.beam();
            tile.search(view.zoom);
            tile.laser();
        }
        tile.marks();
    }
}

/// One cell, and the characters that show it.
struct Tile<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    scene: &'a Scene<'a>,
    cell: Cell,
    area: Rect,
    sides: [bool; 4],
}

impl Tile<'_, '_> {
    /// Where the beam's lines meet.
    fn hub(&self) -> (u16, u16) {
        ((self.area.width - 1) / 2, self.area.height / 2)
    }

    fn put(&mut self, (x, y): (u16, u16), text: &str, style: Style) {
        for (x, glyph) in (x..self.area.width).zip(text.chars()) {
            // What was under it gives only its background.
            let plain = Style::new().remove_modifier(Modifier::all());
            self.canvas.glyph(self.area.x + x, self.area.y + y, glyph, plain.patch(style));
        }
    }

    fn put_right(&mut self, y: u16, text: &str, style: Style) {
        self.put((self.area.width.saturating_sub(text.chars().count() as u16), y), text, style);
    }

    fn wall(&mut self) {
        let ink = self.canvas.ink;
        let glyph = if ink.is_mono() { '█' } else { ' ' };
        for point in self.area.positions() {
            self.canvas.glyph(point.x, point.y, glyph, ink.bg(ink.palette().wall));
        }
    }

    /// The cost of the cell's first pop, if it has had one.
    fn settled(&self) -> Option<u32> {
        if let Reach::Settled(cost) = self.scene.moment?.reach(0, self.cell) {
            Some(cost)
        } else {
            None
        }
    }

    /// The colour behind it: a wall's, or a square of the chequerboard in its layer's tint.
    fn ground(&self) -> Rgb {
        let palette = self.canvas.ink.palette();
        let shades = match self.settled().zip(self.scene.moment) {
            _ if self.scene.map.grid().is_wall(self.cell) => return palette.wall,
            Some((cost, moment)) => palette.layer(moment.recording().band(cost)).tint,
            None => palette.floor,
        };
        shades[(self.cell.row() + self.cell.col()) % 2]
    }

    fn floor(&mut self) {
        let ink = self.canvas.ink;
        self.canvas.buffer.set_style(self.area, ink.bg(self.ground()));
        if ink.is_mono() {
            self.put(self.hub(), ".", ink.tone(Tone::Faint));
        }
    }

    fn beam(&mut self) {
        let ink = self.canvas.ink;
        let ([up, left, down, right], (x, y)) = (self.sides, self.hub());
        let style = ink.fg(ink.palette().beam).bold();
        for row in (0..self.area.height).filter(|&row| (up && row < y) || (down && row > y)) {
            self.put((x, row), "│", style);
        }
        for col in (0..self.area.width).filter(|&col| (left && col < x) || (right && col > x)) {
            self.put((col, y), "─", style);
        }
        match beam_glyph(self.sides) {
            _ if !self.sides.contains(&true) => {}
            mirror @ ('/' | '\\') if self.area.width >= 5 && self.scene.running().is_none() => {
                self.put((x - 1, y), &format!(" {mirror} "), ink.chip(ink.palette().mirror));
            }
            mirror @ ('/' | '\\') => {
                self.put((x, y), &mirror.to_string(), ink.chip(ink.palette().mirror))
            }
            line => self.put((x, y), &line.to_string(), style),
        }
    }

    fn search(&mut self, zoom: Zoom) {
        let Some(moment) = self.scene.running() else {
            if let Some(cost) =
                self.settled().filter(|_| zoom != Zoom::Pairs || !self.sides.contains(&true))
            {
                let style = state_style(self.canvas.ink, Phase::Settled, false);
                self.put_right(0, &brief(cost, usize::from(self.area.width / 2)), style);
            }
            return;
        };
        let states: Vec<State> = moment
            .states(self.cell)
            .map(|it| State { stale: it.stale && !self.scene.hide_stale, ..it })
            .collect();
        let urgency = |state: &&State| {
            (state.phase != Phase::Popped, state.phase != Phase::Queued, state.entry.cost)
        };
        let (Some(&liveliest), Some(&best)) =
            (states.iter().min_by_key(urgency), states.iter().min_by_key(|it| it.entry.cost))
        else {
            return;
        };
        match zoom {
            Zoom::Compass(_) => states.iter().for_each(|&state| self.compass_point(state)),
            Zoom::Arrows(_) => {
                for &state in &states {
                    let place = state.entry.heading.map_or(self.hub().0, |heading| {
                        [1, 0, self.area.width - 2, self.area.width - 1][heading as usize]
                    });
                    self.put((place, 0), &glyph(state).to_string(), self.style(state));
                }
                let shown = if liveliest.phase == Phase::Popped { liveliest } else { best };
                self.put_right(1, &brief(shown.entry.cost, 2), self.style(shown));
            }
            _ => {
                if liveliest.phase == Phase::Popped
                    || (liveliest.phase == Phase::Queued && !self.sides.contains(&true))
                {
                    self.put((0, 0), &glyph(liveliest).to_string(), self.style(liveliest));
                }
                if !self.sides[Heading::Right as usize] || liveliest.phase == Phase::Popped {
                    let shown = if liveliest.phase == Phase::Popped { liveliest } else { best };
                    self.put_right(0, &brief(shown.entry.cost, 1), self.style(shown));
                }
            }
        }
    }

    /// A state at the side of the cell that it heads for.
    fn compass_point(&mut self, state: State) {
        let ((x, y), style, cost) = (self.hub(), self.style(state), state.entry.cost);
        let text = format!("{}{}", glyph(state), brief(cost, x.into()));
        // Where the arrow does not fit beside the hub, the place says which way it is.
        let side =
            if text.chars().count() <= x.into() { text.clone() } else { brief(cost, x.into()) };
        match state.entry.heading {
            Some(Heading::Up) => self.put((x, 0), &text, style),
            Some(Heading::Left) => self.put((0, y), &side, style),
            Some(Heading::Down) => self.put((x, self.area.height - 1), &text, style),
            Some(Heading::Right) => self.put_right(y, &side, style),
            None => self.put((0, 0), &side, style),
        }
    }

    fn style(&self, state: State) -> Style {
        state_style(self.canvas.ink, state.phase, state.stale)
    }

    fn laser(&mut self) {
        let (ink, (x, y)) = (self.canvas.ink, self.hub());
        if self.cell == self.scene.map.source() {
            self.put((x, y), "C", ink.chip(ink.palette().source));
        } else if self.cell == self.scene.map.target() {
            let is_free = |x: u16| {
                !self.canvas.buffer[(self.area.x + x, self.area.y + y)]
                    .symbol()
                    .starts_with(|it: char| it.is_ascii_digit() || "…←→×".contains(it))
            };
            match x > 0 && is_free(x - 1) && is_free(x + 1) {
                true => self.put((x - 1, y), "[C]", target_style(ink)),
                false => self.put((x, y), "C", target_style(ink)),
            }
        }
    }

    /// The cursor, a mark or a breakpoint. Each shows by its shape, whatever the colours.
    fn marks(&mut self) {
        let (ink, Rect { width, height, .. }) = (self.canvas.ink, self.area);
        if self.scene.breakpoints.contains(&self.cell) {
            self.put(if height == 1 { (1, 0) } else { (0, height - 1) }, "◆", ink.tone(Tone::Bad));
        }
        let (colour, share) = match self.scene.cursor {
            Some(cursor) if cursor == self.cell => (ink.palette().accent, 0.35),
            _ if self.scene.marks.contains(&self.cell) => (ink.palette().accent, 0.16),
            _ => return,
        };
        let on_wall = self.scene.map.grid().is_wall(self.cell);
        let (ground, lit) = (ink.bg(self.ground()), ink.bg(self.ground().mix(colour, share)));
        for point in self.area.positions() {
            let under = &mut self.canvas.buffer[point];
            match ground.bg {
                Some(ground) if under.bg == ground => _ = under.set_style(lit),
                None if height == 1 && !on_wall => under.modifier ^= Modifier::REVERSED,
                _ => {}
            }
        }
        let corners: &[(u16, u16, &str)] = match (width - 1, height - 1) {
            (_, 0) => &[(0, 0, "["), (1, 0, "]")],
            (right, low) => &[(0, 0, "┌"), (right, 0, "┐"), (0, low, "└"), (right, low, "┘")],
        };
        let style = if on_wall { ink.chip(colour).patch(lit) } else { ink.fg(colour).bold() };
        for &(x, y, corner) in corners {
            let under = self.canvas.buffer[(self.area.x + x, self.area.y + y)].symbol();
            if " .█─│".contains(under) {
                self.put((x, y), corner, style);
            }
        }
    }
}

fn glyph(state: State) -> char {
    if state.stale { '×' } else { arrow(state.entry.heading) }
}

/// A cost in at most this many characters: its last digits after `…`, if it is too long.
fn brief(cost: u32, columns: usize) -> String {
    let digits = cost.to_string();
    if digits.len() <= columns {
        digits
    } else {
        format!("…{}", &digits[digits.len() + 1 - columns..])
    }
}

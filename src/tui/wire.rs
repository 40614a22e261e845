//! The bytes that turn one frame into the next.
//!
//! ratatui's own backend sends both colours whenever either changes, and formats them slowly. A map
//! in half blocks changes colour at nearly every character, so there it matters.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

/// The modifiers that `Ink` uses, and the codes that turn them on.
const MODIFIERS: [(Modifier, u16); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
const FOREGROUND: u16 = 38;
const BACKGROUND: u16 = 48;
const PLAIN: &str = "\x1b[0m";
const CLEAR: &str = "\x1b[2J";

/// The terminal as the bytes so far have left it.
#[derive(Default)]
struct Pen {
    bytes: String,
    place: Option<(u16, u16)>,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

/// A frame of another size than the one on show starts from a blank screen.
pub fn change(shown: &Buffer, next: &Buffer) -> String {
    if shown.area != next.area {
        return CLEAR.to_owned() + &change(&Buffer::empty(next.area), next);
    }
    let mut pen = Pen::default();
    for y in 0..next.area.height {
        let (mut x, mut spoiled_to) = (0, 0);
        while let Some(cell) = next.cell((x, y)) {
            let last = x + cell.cell_width().max(1) - 1;
            if x < spoiled_to || *cell != shown[(x, y)] {
                pen.write(x, y, cell);
                // Writing on half of a wide character leaves the other half to the terminal's whim.
                spoiled_to = last + shown.cell((last, y)).map_or(0, Cell::cell_width);
            }
            x = last + 1;
        }
    }
    pen.bytes + PLAIN
}

impl Pen {
    fn write(&mut self, x: u16, y: u16, cell: &Cell) {
        let out = &mut self.bytes;
        // After a wide character this places the cursor again, whatever width the terminal gave it.
        if self.place.replace((x + 1, y)) != Some((x, y)) {
            sequence(out, &[y + 1, x + 1], 'H');
        }
        if cell.modifier != self.modifier {
            out.push_str(PLAIN);
            for (_, code) in MODIFIERS.into_iter().filter(|&(it, _)| cell.modifier.contains(it)) {
                sequence(out, &[code], 'm');
            }
            (self.fg, self.bg, self.modifier) = (Color::Reset, Color::Reset, cell.modifier);
        }
        let shows_foreground = cell.symbol() != " " || !cell.modifier.is_empty();
        if cell.fg != self.fg && shows_foreground {
            self.fg = cell.fg;
            colour(out, FOREGROUND, cell.fg);
        }
        if cell.bg != self.bg {
            self.bg = cell.bg;
            colour(out, BACKGROUND, cell.bg);
        }
        out.push_str(cell.symbol());
    }
}

/// `Ink` uses no named colours, so any other is the terminal's default.
fn colour(out: &mut String, ground: u16, colour: Color) {
    match colour {
        Color::Rgb(red, green, blue) => {
            sequence(out, &[ground, 2, red.into(), green.into(), blue.into()], 'm');
        }
        Color::Indexed(index) => sequence(out, &[ground, 5, index.into()], 'm'),
        _ => sequence(out, &[ground + 1], 'm'),
    }
}

fn sequence(out: &mut String, numbers: &[u16], command: char) {
    out.push('\x1b');
    for (place, &number) in numbers.iter().enumerate() {
        out.push(if place == 0 { '[' } else { ';' });
        out.push_str(itoa::Buffer::new().format(number));
    }
    out.push(command);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;
    use crate::common::seeded;

    const COLOURS: [(Color, vt100::Color); 3] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(0, 17, 255), vt100::Color::Rgb(0, 17, 255)),
    ];

    fn any_frame() -> impl Strategy<Value = Buffer> {
        let word = (0..8u16, 0..3u16, "[ a▀가]{1,4}", 0..3usize, 0..3usize, 0..6usize);
        (7..9u16, prop::collection::vec(word, 0..8)).prop_map(|(width, words)| {
            let mut frame = Buffer::empty(Rect::new(0, 0, width, 3));
            for (x, y, text, fg, bg, modifier) in words {
                let modifier = MODIFIERS.get(modifier).map_or(Modifier::empty(), |it| it.0);
                let style = Style::reset().fg(COLOURS[fg].0).bg(COLOURS[bg].0);
                // Every panel starts its text on a whole character.
                if x == 0 || frame[(x - 1, y)].symbol() != "가" {
                    frame.set_string(x, y, text, style.add_modifier(modifier));
                }
            }
            frame
        })
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_terminal_shows_each_frame(frames in prop::collection::vec(any_frame(), 1..5)) {
            let [rows, columns] = [3, 9].map(|side| side.try_into().unwrap());
            let (mut terminal, mut shown) = (vt100::Parser::new(rows, columns, 0), Buffer::default());
            let theirs = |ours| COLOURS.iter().find(|it| it.0 == ours).unwrap().1;
            for frame in frames {
                terminal.process(change(&shown, &frame).as_bytes());
                for point in frame.area.positions() {
                    let (ours, seen) = (&frame[point], terminal.screen().cell(point.y, point.x).unwrap());
                    if seen.is_wide_continuation() {
                        continue;
                    }
                    prop_assert_eq!(seen.contents().trim(), ours.symbol().trim());
                    prop_assert_eq!(seen.bgcolor(), theirs(ours.bg));
                    prop_assert!(ours.symbol() == " " || seen.fgcolor() == theirs(ours.fg));
                    let modifiers = [seen.bold(), seen.dim(), seen.underline(), seen.inverse()];
                    prop_assert_eq!(modifiers, [0, 1, 2, 3].map(|at| ours.modifier == MODIFIERS[at].0));
                }
                shown = frame;
            }
        }
    }
}

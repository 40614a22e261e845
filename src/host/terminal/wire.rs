//! The bytes that turn one frame into the next.
//!
//! ratatui's own backend sends both colours whenever either changes, and formats them slowly. A map
//! in half blocks changes colour at nearly every character, so there it matters.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

/// The modifiers that the viewer uses, and the codes that turn them on.
const MODIFIERS: [(Modifier, u16); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
/// The codes for black. The code of any other colour is one of these plus an offset.
const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;
const PLAIN: &str = "\x1b[0m";
pub const CLEAR: &str = "\x1b[2J";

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
    for y in (0..next.area.height).filter(|&y| row(shown, y) != row(next, y)) {
        let (mut x, mut rewrite_until) = (0, 0);
        while let Some(cell) = next.cell((x, y)) {
            let last = x + cell.cell_width().max(1) - 1;
            if x < rewrite_until || *cell != shown[(x, y)] {
                if has_unsure_width(cell) {
                    pen.write_unsure(x, y, cell);
                    rewrite_until = next.area.width;
                } else {
                    pen.write(x, y, cell);
                    // Terminals differ in what becomes of a wide character that is half overwritten.
                    let old_width = shown.cell((last, y)).map_or(0, Cell::cell_width);
                    rewrite_until = rewrite_until.max(last + old_width);
                }
            }
            x = last + 1;
        }
    }
    pen.bytes + PLAIN
}

fn row(frame: &Buffer, y: u16) -> &[Cell] {
    let width = usize::from(frame.area.width);
    &frame.content[usize::from(y) * width..][..width]
}

/// Terminals disagree about the width of an emoji, and of a character made of several.
fn has_unsure_width(cell: &Cell) -> bool {
    let mut characters = cell.symbol().chars();
    match (characters.next(), characters.next()) {
        (_, Some(_)) | (Some('\u{1f000}'..), _) => true,
        // These symbols were narrow until some of them became emoji.
        (Some('\u{2300}'..='\u{23ff}' | '\u{25fd}'..='\u{2bff}'), _) => cell.cell_width() > 1,
        _ => false,
    }
}

impl Pen {
    /// Blanks the cell's columns first, in case it comes out narrower. In case it comes out wider,
    /// the caller must write the rest of the row again.
    fn write_unsure(&mut self, x: u16, y: u16, cell: &Cell) {
        let mut blank = cell.clone();
        blank.set_char(' ');
        (x..x + cell.cell_width()).for_each(|column| self.write(column, y, &blank));
        self.write(x, y, cell);
        self.place = None;
    }

    fn write(&mut self, x: u16, y: u16, cell: &Cell) {
        let out = &mut self.bytes;
        // After a wide character this places the cursor again, whatever width the terminal gave it.
        if self.place.replace((x + 1, y)) != Some((x, y)) {
            sequence(out, &[y + 1, x + 1], 'H');
        }
        // The Linux console shows a bright colour as bold, and stays bold when the colour changes.
        let leaves_bright = matches!(self.fg, Color::Indexed(8..16)) && cell.fg != self.fg;
        if cell.modifier != self.modifier || leaves_bright {
            out.push_str(PLAIN);
            for (modifier, code) in MODIFIERS {
                if cell.modifier.contains(modifier) {
                    sequence(out, &[code], 'm');
                }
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

/// The viewer uses no named colours, so any other is the terminal's default.
fn colour(out: &mut String, code_of_black: u16, colour: Color) {
    match colour {
        Color::Rgb(red, green, blue) => {
            sequence(out, &[code_of_black + 8, 2, red.into(), green.into(), blue.into()], 'm');
        }
        Color::Indexed(index @ 0..8) => sequence(out, &[code_of_black + u16::from(index)], 'm'),
        Color::Indexed(index @ 8..16) => {
            sequence(out, &[code_of_black + 60 + u16::from(index - 8)], 'm')
        }
        Color::Indexed(index) => sequence(out, &[code_of_black + 8, 5, index.into()], 'm'),
        _ => sequence(out, &[code_of_black + 9], 'm'),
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

    const COLOURS: [(Color, vt100::Color); 5] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Indexed(3), vt100::Color::Idx(3)),
        (Color::Indexed(12), vt100::Color::Idx(12)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(0, 17, 255), vt100::Color::Rgb(0, 17, 255)),
    ];

    fn any_frame() -> impl Strategy<Value = Buffer> {
        let word = (0..8u16, 0..3u16, "[ a▀가]{1,4}", 0..5usize, 0..5usize, 0..6usize);
        (7..9u16, prop::collection::vec(word, 0..8)).prop_map(|(width, words)| {
            let mut frame = Buffer::empty(Rect::new(0, 0, width, 3));
            for (x, y, text, fg, bg, modifier) in words {
                let modifier = MODIFIERS.get(modifier).map_or(Modifier::empty(), |pair| pair.0);
                let style = Style::reset().fg(COLOURS[fg].0).bg(COLOURS[bg].0);
                // Every panel starts its text on a whole character.
                if x == 0 || frame[(x - 1, y)].symbol() != "가" {
                    frame.set_string(x, y, text, style.add_modifier(modifier));
                }
            }
            frame
        })
    }

    #[test]
    fn the_basic_colours_are_sent_as_plain_codes() {
        let mut frame = Buffer::with_lines(["abc"]);
        for (cell, (fg, bg)) in frame.content.iter_mut().zip([(0, 7), (15, 7), (7, 0)]) {
            cell.set_fg(Color::Indexed(fg)).set_bg(Color::Indexed(bg));
        }
        let sent = change(&Buffer::empty(frame.area), &frame).replace('\x1b', "");
        assert_eq!(sent, "[1;1H[30m[47ma[97mb[0m[37m[40mc[0m");
    }

    #[test]
    fn the_letters_after_an_emoji_are_right_however_wide_it_comes_out() {
        for emoji in ["❤\u{fe0f}", "👨\u{200d}👩\u{200d}👧", "🇰🇷", "🧭", "⚡"] {
            let before = Buffer::with_lines(["abcdefgh"]);
            let after = Buffer::with_lines([format!("a{emoji}defgh")]);
            for (drawn, row) in
                [("", "a  defgh"), ("#", "a# defgh"), ("##", "a##defgh"), ("######", "a##defgh")]
            {
                let sent = change(&Buffer::default(), &before) + &change(&before, &after);
                let mut terminal = vt100::Parser::default();
                terminal.process(sent.replace(emoji, drawn).as_bytes());
                assert_eq!(terminal.screen().contents(), row, "{emoji}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_terminal_shows_each_frame(frames in prop::collection::vec(any_frame(), 1..5)) {
            let [rows, columns] = [3, 9].map(|side| side.try_into().unwrap());
            let (mut terminal, mut shown) = (vt100::Parser::new(rows, columns, 0), Buffer::default());
            let theirs = |ours| COLOURS.iter().find(|pair| pair.0 == ours).unwrap().1;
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

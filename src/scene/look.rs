//! Colours by role, and glyphs, for the screen and for pictures alike.

mod colours;

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::Glyph;

use colours::hex;
pub use colours::{Colours, Rgb};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    /// On screen it sets no colour at all. Pictures are in greys, for print.
    Mono,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Mono => "mono",
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::Mono => &GREYS,
        }
    }

    /// With few colours, the nearest to the soft tints would all be grey, so bolder ones are used.
    pub fn palette_for(self, colours: Colours) -> &'static Palette {
        match (self, colours) {
            (Self::Mono, _) | (_, Colours::True) => self.palette(),
            (_, Colours::Basic) => &SIXTEEN,
            (Self::Dark, Colours::Indexed) => &DARK_256,
            (Self::Light, Colours::Indexed) => &LIGHT_256,
        }
    }
}

/// The colours of a cost, or of a few neighbouring costs where a search has many.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    /// Behind text, in the two shades of the chequerboard.
    pub tint: [Rgb; 2],
    /// For thin lines and single pixels.
    pub bright: Rgb,
}

const fn band(even: u32, odd: u32, bright: u32) -> Band {
    Band { tint: [hex(even), hex(odd)], bright: hex(bright) }
}

const fn hues(codes: [u32; 8]) -> [Rgb; 8] {
    let [a, b, c, d, e, f, g, h] = codes;
    [hex(a), hex(b), hex(c), hex(d), hex(e), hex(f), hex(g), hex(h)]
}

#[derive(Debug)]
pub struct Palette {
    pub background: Rgb,
    pub text: Rgb,
    pub faint: Rgb,
    pub border: Rgb,
    /// Behind a lit line.
    pub highlight: Rgb,
    /// Keys, and whatever else can be acted on.
    pub accent: Rgb,
    /// Unseen cells, in the two shades of the chequerboard.
    pub floor: [Rgb; 2],
    pub wall: Rgb,
    pub popped: Rgb,
    pub pushed: Rgb,
    pub waiting: Rgb,
    /// Costs and settled states, which must be legible on any tint and yet recede.
    pub settled: Rgb,
    /// The route and its two ends.
    pub route: Rgb,
    pub mirror: Rgb,
    /// A hazard, a state in a later layer, and a wall that a route enters.
    pub hazard: Rgb,
    pub right: Rgb,
    pub wrong: Rgb,
    bands: [Band; 5],
    /// These tell regions apart, and pair each key with its door.
    hues: [Rgb; 8],
    /// How much of a hue there is in the ground that it tints. With 16 colours, such grounds would
    /// hide the states, so regions take turns at the tints of two bands.
    hue_in_tint: Option<f32>,
}

impl Palette {
    /// The colours repeat every few bands.
    pub fn band(&self, band: u32) -> Band {
        self.bands[band as usize % self.bands.len()]
    }

    /// The colour of a key and its door, by the key's bit.
    pub fn key(&self, bit: u8) -> Rgb {
        self.hues[usize::from(bit) % self.hues.len()]
    }

    /// The colours of a region, by its number. They repeat, so a region should show its number too.
    pub fn region(&self, number: u32) -> Band {
        let bright = self.hues[number.saturating_sub(1) as usize % self.hues.len()];
        let tint = self.hue_in_tint.map(|share| [self.floor[1].mix(bright, share); 2]);
        Band { tint: tint.unwrap_or(self.band(number % 2).tint), bright }
    }
}

const DARK: Palette = Palette {
    background: hex(0x16171f),
    text: hex(0xe8eaf2),
    faint: hex(0x9094a8),
    border: hex(0x4a4e63),
    highlight: hex(0x2f3450),
    accent: hex(0xc3c9e8),
    floor: [hex(0x1e1f2a), hex(0x262734)],
    wall: hex(0x62667a),
    popped: hex(0xffd866),
    pushed: hex(0x7ee787),
    waiting: hex(0x79b8f5),
    settled: hex(0xa6adc2),
    route: hex(0xff5f6e),
    mirror: hex(0xf4f5fa),
    hazard: hex(0xff9a45),
    right: hex(0x7ee787),
    wrong: hex(0xff8791),
    bands: [
        band(0x1d2f52, 0x22365d, 0x4f7fd0),
        band(0x173d42, 0x1b464c, 0x2fa0a8),
        band(0x372c5a, 0x3f3366, 0x9270d8),
        band(0x4c2a42, 0x56304b, 0xbf649c),
        band(0x433a24, 0x4d4229, 0xa88c48),
    ],
    hues: hues([0xffa24d, 0x3fd6c6, 0xc792ff, 0xff85c8, 0xb5d94c, 0x6f9bff, 0xe0c08a, 0x4cc9f5]),
    hue_in_tint: Some(0.42),
};

/// Its greys are true greys, since the nearest to the bluish ones are purple.
const DARK_256: Palette = Palette {
    background: hex(0x121212),
    faint: hex(0x9e9e9e),
    border: hex(0x4e4e4e),
    floor: [hex(0x121212), hex(0x1c1c1c)],
    wall: hex(0x6c6c6c),
    settled: hex(0xbcbcbc),
    bands: [
        band(0x00005f, 0x000087, 0x5f87d7),
        band(0x005f5f, 0x005f5f, 0x00afaf),
        band(0x5f005f, 0x5f0087, 0xaf87d7),
        band(0x5f5f00, 0x5f5f00, 0xd7af5f),
        band(0x005f00, 0x005f00, 0x5faf5f),
    ],
    hue_in_tint: Some(0.55),
    ..DARK
};

const LIGHT: Palette = Palette {
    background: hex(0xfafaf7),
    text: hex(0x1c1e28),
    faint: hex(0x666a7c),
    border: hex(0xb4b7c4),
    highlight: hex(0xdfe4f5),
    accent: hex(0x3a4270),
    floor: [hex(0xf4f4ef), hex(0xeaeae4)],
    wall: hex(0x6e7284),
    popped: hex(0xb35c00),
    pushed: hex(0x0a7d3c),
    waiting: hex(0x1565c0),
    settled: hex(0x565b70),
    route: hex(0xdc1432),
    mirror: hex(0x1c1e28),
    hazard: hex(0xd9480f),
    right: hex(0x00803c),
    wrong: hex(0xc81432),
    bands: [
        band(0xd6e3fb, 0xcadaf8, 0x5b8de0),
        band(0xcdeeea, 0xbfe7e2, 0x2aa7a3),
        band(0xe5daf8, 0xdccef5, 0x9d75e0),
        band(0xf9dbe9, 0xf5cee0, 0xd872a4),
        band(0xf6ebc8, 0xf1e3b6, 0xc8a040),
    ],
    hues: hues([0xd96a00, 0x00897f, 0x8440d4, 0xcf2a86, 0x5f8a00, 0x2b5fd9, 0x8c6430, 0x0086b8]),
    hue_in_tint: Some(0.3),
};

const LIGHT_256: Palette = Palette {
    background: hex(0xffffff),
    faint: hex(0x626262),
    border: hex(0xb2b2b2),
    floor: [hex(0xffffff), hex(0xeeeeee)],
    wall: hex(0x6c6c6c),
    settled: hex(0x4e4e4e),
    bands: [
        band(0xafd7ff, 0x87d7ff, 0x5f87d7),
        band(0xafffd7, 0x87ffd7, 0x00afaf),
        band(0xd7d7ff, 0xd7afff, 0xaf87d7),
        band(0xffffaf, 0xffd7af, 0xd7af00),
        band(0xd7ffaf, 0xafd787, 0x5faf5f),
    ],
    hue_in_tint: Some(0.42),
    ..LIGHT
};

const SIXTEEN: Palette = Palette {
    background: hex(0x000000),
    text: hex(0xffffff),
    faint: hex(0xaaaaaa),
    border: hex(0x555555),
    highlight: hex(0x0000aa),
    accent: hex(0x55ffff),
    floor: [hex(0x000000); 2],
    wall: hex(0xaaaaaa),
    popped: hex(0xffff55),
    pushed: hex(0x55ff55),
    waiting: hex(0x55ffff),
    settled: hex(0xaaaaaa),
    route: hex(0xff5555),
    mirror: hex(0xffffff),
    hazard: hex(0xff5555),
    right: hex(0x55ff55),
    wrong: hex(0xff5555),
    bands: [
        band(0x0000aa, 0x0000aa, 0x5555ff),
        band(0xaa00aa, 0xaa00aa, 0xff55ff),
        band(0x0000aa, 0x0000aa, 0x5555ff),
        band(0xaa00aa, 0xaa00aa, 0xff55ff),
        band(0x000000, 0x000000, 0x555555),
    ],
    hues: hues([0xffff55, 0x55ffff, 0xff55ff, 0x55ff55, 0x5555ff, 0xff5555, 0x55ffff, 0xff55ff]),
    hue_in_tint: None,
};

const GREYS: Palette = Palette {
    background: hex(0xffffff),
    text: hex(0x000000),
    faint: hex(0x606060),
    border: hex(0xa0a0a0),
    highlight: hex(0xe4e4e4),
    accent: hex(0x000000),
    floor: [hex(0xffffff), hex(0xf6f6f6)],
    wall: hex(0x383838),
    popped: hex(0x000000),
    pushed: hex(0x000000),
    waiting: hex(0x000000),
    settled: hex(0x505050),
    route: hex(0x000000),
    mirror: hex(0x000000),
    hazard: hex(0x000000),
    right: hex(0x000000),
    wrong: hex(0x000000),
    bands: [
        band(0xe8e8e8, 0xe2e2e2, 0xdcdcdc),
        band(0xc8c8c8, 0xc2c2c2, 0xa4a4a4),
        band(0xa8a8a8, 0xa2a2a2, 0x606060),
        band(0xd8d8d8, 0xd2d2d2, 0xc0c0c0),
        band(0xb8b8b8, 0xb2b2b2, 0x828282),
    ],
    hues: hues([0x000000, 0x606060, 0x202020, 0x707070, 0x101010, 0x505050, 0x303030, 0x787878]),
    hue_in_tint: Some(0.3),
};

/// An entry with no heading is a dot.
pub fn arrow(heading: Option<Heading>) -> char {
    match heading {
        Some(Heading::Up) => '↑',
        Some(Heading::Left) => '←',
        Some(Heading::Down) => '↓',
        Some(Heading::Right) => '→',
        None => '•',
    }
}

/// The line through a cell that a route leaves by these sides, in the order of [`Heading::ALL`].
pub fn line_glyph(sides: [bool; 4]) -> char {
    match sides {
        [true, true, false, false] => '┛',
        [false, false, true, true] => '┏',
        [true, false, false, true] => '┗',
        [false, true, true, false] => '┓',
        [_, false, _, false] => '┃',
        [false, _, false, _] => '━',
        [true, false, true, true] => '┣',
        [true, true, true, false] => '┫',
        [false, true, true, true] => '┳',
        [true, true, false, true] => '┻',
        _ => '╋',
    }
}

/// The same for a route that goes both there and back.
pub fn double_line_glyph(sides: [bool; 4]) -> char {
    let mut pairs = "┃━┛┏┗┓┣┫┳┻".chars().zip("║═╝╔╚╗╠╣╦╩".chars());
    pairs.find(|&(single, _)| single == line_glyph(sides)).map_or('╬', |(_, double)| double)
}

/// The nearest of eight arrows to the way from one cell to another.
pub fn arrow_between(from: Cell, to: Cell) -> char {
    match (from.heading_to(to), to.row() < from.row(), to.col() < from.col()) {
        (Some(heading), ..) => arrow(Some(heading)),
        (None, true, true) => '↖',
        (None, true, false) => '↗',
        (None, false, true) => '↙',
        (None, false, false) => '↘',
    }
}

/// The arrow of a move from one slice of a box to another. Higher slices come later on the grid.
pub fn slice_arrow(from: Cell, to: Cell) -> char {
    if to > from { '⇑' } else { '⇓' }
}

/// The character that stands on a tile.
pub fn tile_glyph(glyph: Glyph) -> char {
    match glyph {
        Glyph::Disc => '●',
        Glyph::Ring => '○',
        Glyph::Flame => '▲',
        Glyph::Letter(letter) => letter,
    }
}

/// A stand-in for each of our glyphs that East Asian terminals draw two cells wide.
pub fn ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '↑' | '▲' | '⇑' => '^',
        '←' | '◂' | '◀' | '⇐' => '<',
        '↓' | '▼' | '⇓' => 'v',
        '→' | '▶' | '▸' | '⇒' => '>',
        '─' | '–' | '—' => '-',
        '↔' => '-',
        '↕' => '|',
        '↖' | '↘' => '\\',
        '↗' | '↙' => '/',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '▏' => '|',
        '┼' | '╋' | '┛' | '┏' | '┗' | '┓' | '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '├'
        | '┤' => '+',
        '┣' | '┫' | '┳' | '┻' | '╒'..='╬' => '+',
        '█' | '▓' | '▒' | '▀' | '▄' => '#',
        '░' | '·' | '┆' => ':',
        '┄' => '.',
        '…' | '≈' => '~',
        '•' | '○' => 'o',
        '●' => 'O',
        '◆' => '!',
        '×' | '✗' => 'x',
        '✓' => '*',
        '∞' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => return None,
    })
}

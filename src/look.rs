//! Colours by role, and glyphs, for the screen and for pictures alike.

use mirrorbeam::map::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

const fn hex(code: u32) -> Rgb {
    Rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

impl Rgb {
    /// This colour, moved a share (0 to 1) of the way to another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let blend =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
        Self(blend(self.0, other.0), blend(self.1, other.1), blend(self.2, other.2))
    }
}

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

    /// For 256-colour terminals, where the nearest colours to the soft tints would all be grey.
    pub fn coarse_palette(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK_256,
            Self::Light => &LIGHT_256,
            Self::Mono => &GREYS,
        }
    }
}

/// The colours of one cost layer.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    /// Behind text, in the two shades of the chequerboard.
    pub tint: [Rgb; 2],
    /// For thin lines and single pixels.
    pub bright: Rgb,
}

const fn layer(even: u32, odd: u32, bright: u32) -> Layer {
    Layer { tint: [hex(even), hex(odd)], bright: hex(bright) }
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
    pub queued: Rgb,
    pub beam: Rgb,
    pub mirror: Rgb,
    pub source: Rgb,
    pub target: Rgb,
    pub right: Rgb,
    pub wrong: Rgb,
    layers: [Layer; 5],
}

impl Palette {
    /// The colours repeat every few layers.
    pub fn layer(&self, layer: u32) -> Layer {
        self.layers[layer as usize % self.layers.len()]
    }
}

const DARK: Palette = Palette {
    background: hex(0x16161e),
    text: hex(0xeceef6),
    faint: hex(0x8f93a8),
    border: hex(0x4a4e63),
    highlight: hex(0x2f3450),
    accent: hex(0x7dd7ff),
    floor: [hex(0x1e1e2a), hex(0x2a2a39)],
    wall: hex(0x9498ab),
    queued: hex(0xffd25f),
    beam: hex(0xff5f6e),
    mirror: hex(0x8fe0ff),
    source: hex(0xff5f6e),
    target: hex(0x6ee79b),
    right: hex(0x6ee79b),
    wrong: hex(0xff8791),
    layers: [
        layer(0x1e3a6a, 0x27477d, 0x4f86e0),
        layer(0x134f54, 0x1b5f65, 0x2fb0b8),
        layer(0x44306a, 0x523b7d, 0x9d75e6),
        layer(0x56401c, 0x674e25, 0xc4923c),
        layer(0x27502c, 0x316137, 0x58b062),
    ],
};

const DARK_256: Palette = Palette {
    floor: [hex(0x1c1c1c), hex(0x303030)],
    layers: [
        layer(0x00005f, 0x000087, 0x5f87d7),
        layer(0x005f5f, 0x005f87, 0x00afaf),
        layer(0x5f005f, 0x5f0087, 0xaf87d7),
        layer(0x5f5f00, 0x875f00, 0xd7af5f),
        layer(0x005f00, 0x008700, 0x5faf5f),
    ],
    ..DARK
};

const LIGHT: Palette = Palette {
    background: hex(0xfafaf7),
    text: hex(0x1c1e28),
    faint: hex(0x666a7c),
    border: hex(0xb4b7c4),
    highlight: hex(0xdfe4f5),
    accent: hex(0x0060b0),
    floor: [hex(0xf3f3ee), hex(0xe5e5df)],
    wall: hex(0x4c5062),
    queued: hex(0xb04a00),
    beam: hex(0xdc1432),
    mirror: hex(0x0069c2),
    source: hex(0xdc1432),
    target: hex(0x00803c),
    right: hex(0x00803c),
    wrong: hex(0xc81432),
    layers: [
        layer(0xcadcfb, 0xb7cef6, 0x5b8de0),
        layer(0xbfeae6, 0xa8dfda, 0x2aa7a3),
        layer(0xe2d3f8, 0xd5c1f3, 0x9d75e0),
        layer(0xf9e6b8, 0xf2d99c, 0xd0a030),
        layer(0xd2edc2, 0xc0e3ac, 0x64b050),
    ],
};

const LIGHT_256: Palette = Palette {
    floor: [hex(0xeeeeee), hex(0xdadada)],
    layers: [
        layer(0xafd7ff, 0x87d7ff, 0x5f87d7),
        layer(0xafffd7, 0x87ffd7, 0x00afaf),
        layer(0xd7d7ff, 0xd7afff, 0xaf87d7),
        layer(0xffffaf, 0xffd7af, 0xd7af00),
        layer(0xd7ffaf, 0xafd787, 0x5faf5f),
    ],
    ..LIGHT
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
    queued: hex(0x000000),
    beam: hex(0x000000),
    mirror: hex(0x000000),
    source: hex(0x000000),
    target: hex(0x000000),
    right: hex(0x000000),
    wrong: hex(0x000000),
    layers: [
        layer(0xe8e8e8, 0xe2e2e2, 0xdcdcdc),
        layer(0xc8c8c8, 0xc2c2c2, 0xa4a4a4),
        layer(0xa8a8a8, 0xa2a2a2, 0x606060),
        layer(0xd8d8d8, 0xd2d2d2, 0xc0c0c0),
        layer(0xb8b8b8, 0xb2b2b2, 0x828282),
    ],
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

/// The line through a cell that a beam leaves by these sides, in the order of [`Heading::ALL`].
/// A bend is its mirror.
pub fn beam_glyph(sides: [bool; 4]) -> char {
    match sides {
        [true, true, false, false] | [false, false, true, true] => '/',
        [true, false, false, true] | [false, true, true, false] => '\\',
        [_, false, _, false] => '│',
        [false, _, false, _] => '─',
        _ => '┼',
    }
}

/// A stand-in for each of our glyphs that East Asian terminals draw two cells wide.
pub fn ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '↑' | '▲' | '⇑' => '^',
        '←' | '◀' | '⇐' => '<',
        '↓' | '▼' | '⇓' => 'v',
        '→' | '▶' | '▸' | '⇒' => '>',
        '─' | '–' | '—' => '-',
        '━' => '=',
        '│' | '┃' | '▏' => '|',
        '┼' | '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '├' | '┤' => {
            '+'
        }
        '█' | '▓' | '▒' | '▀' | '▄' => '#',
        '░' | '·' => ':',
        '…' => '~',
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

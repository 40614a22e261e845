//! A colour, and the nearest to it that a terminal can show.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// The least contrast of any text with its ground.
const LEGIBLE: f32 = 4.5;
/// What red, green and blue can each be among the usual 256 colours.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub const fn hex(code: u32) -> Rgb {
    Rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

impl Rgb {
    /// This colour, moved a share (0 to 1) of the way to another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let blend =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
        Self(blend(self.0, other.0), blend(self.1, other.1), blend(self.2, other.2))
    }

    /// As the Web Content Accessibility Guidelines define it: from 1, up to 21 for black on white.
    pub fn contrast_with(self, other: Self) -> f32 {
        let [one, other] = [self, other].map(|rgb| rgb.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    fn luminance(self) -> f32 {
        let linear = |level: u8| match f32::from(level) / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }

    /// The colour at a place from 16 up among the usual 256. Those below it are the terminal's own choice.
    pub fn of_index(index: u8) -> Option<Self> {
        let level = |place: u8| LEVELS[usize::from(place % 6)];
        Some(match index.checked_sub(16)? {
            cube @ ..216 => Self(level(cube / 36), level(cube / 6), level(cube)),
            past_cube => {
                let shade = 8 + 10 * (past_cube - 216);
                Self(shade, shade, shade)
            }
        })
    }
}

/// The colours that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// The 16 of the Linux console, of which only the first 8 can be a background.
    Basic,
    /// The usual 256.
    Indexed,
    /// Any red, green and blue.
    True,
}

#[rustfmt::skip]
const BASIC: [u32; 16] = [
    0x000000, 0xaa0000, 0x00aa00, 0xaaaa00, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa,
    0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];

impl Colours {
    /// A place in the terminal's palette, unless it can show the colour itself.
    pub fn nearest_for_text(self, rgb: Rgb) -> Option<u8> {
        match self {
            Self::Basic => {
                (0..16).min_by_key(|&index| distance(rgb, hex(BASIC[usize::from(index)])))
            }
            Self::Indexed => Some(nearest_of_256(rgb)),
            Self::True => None,
        }
    }

    /// The colour of a text, made only as much lighter or darker as it takes to be read on a ground.
    pub fn legible(self, text: Rgb, ground: Rgb) -> Rgb {
        let (black, white) = (hex(0x000000), hex(0xffffff));
        let extreme =
            if ground.contrast_with(black) > ground.contrast_with(white) { black } else { white };
        let as_shown = |rgb: Rgb| self.nearest_for_text(rgb).and_then(Rgb::of_index).unwrap_or(rgb);
        let mut shades = (0..20_u8).map(|step| as_shown(text.mix(extreme, f32::from(step) / 20.0)));
        shades.find(|shade| shade.contrast_with(ground) >= LEGIBLE).unwrap_or(extreme)
    }

    pub fn nearest_for_ground(self, rgb: Rgb) -> Option<u8> {
        self.nearest_for_text(rgb).map(|index| if self == Self::Basic { index % 8 } else { index })
    }
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    let pairs = [(one.0, other.0), (one.1, other.1), (one.2, other.2)];
    pairs.into_iter().map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

/// The palette has a cube of 6×6×6 colours from place 16, and then 24 greys.
fn nearest_of_256(rgb: Rgb) -> u8 {
    let level = |place: u8| LEVELS[usize::from(place)];
    let nearest = |value: u8| (0..6).min_by_key(|&place| level(place).abs_diff(value)).unwrap_or(0);
    let [red, green, blue] = [rgb.0, rgb.1, rgb.2].map(nearest);
    let mean = (u16::from(rgb.0) + u16::from(rgb.1) + u16::from(rgb.2)) / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    let shade = 8 + 10 * grey;
    if distance(rgb, Rgb(shade, shade, shade))
        < distance(rgb, Rgb(level(red), level(green), level(blue)))
    {
        232 + grey
    } else {
        16 + 36 * red + 6 * green + blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_of_the_palette_finds_its_own_place() {
        for (code, index) in [(0x000000, 16), (0xff8700, 208), (0x5f87d7, 68), (0x303030, 236)] {
            assert_eq!(Colours::Indexed.nearest_for_text(hex(code)), Some(index));
        }
        assert_eq!(Colours::Basic.nearest_for_text(hex(0xffff55)), Some(11));
        assert_eq!(Colours::Basic.nearest_for_ground(hex(0xffff55)), Some(3));
    }

    #[test]
    fn contrast_is_that_of_the_guidelines() {
        let on_white = |code| format!("{:.2}", hex(code).contrast_with(hex(0xffffff)));
        assert_eq!([0x000000, 0x767676, 0xff0000].map(on_white), ["21.00", "4.54", "4.00"]);
    }

    #[test]
    fn any_colour_can_be_made_legible_on_any_other_and_stays_if_it_is() {
        let all = || (0..=255).filter_map(Rgb::of_index);
        for (text, ground) in all().flat_map(|text| all().map(move |ground| (text, ground))) {
            for colours in [Colours::Indexed, Colours::True] {
                let legible = colours.legible(text, ground);
                assert!(legible.contrast_with(ground) >= 4.5, "{text:?} on {ground:?}");
                assert!(legible == text || text.contrast_with(ground) < 4.5);
            }
        }
    }
}

//! A colour, and the nearest to it that a terminal can show.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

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
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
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
}

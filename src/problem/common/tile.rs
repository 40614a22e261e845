//! What a cell can hold.

/// What a cell holds: a place in its problem's [list of tiles](super::Problem::tiles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(pub u8);

impl Tile {
    /// Every list starts with the tile that an empty grid is made of.
    pub const OPEN: Self = Self(0);
    /// What [`Puzzle::grid`](super::Puzzle::grid) calls a wall. It is the same tile in every problem,
    /// whatever its place in the list.
    pub const WALL: Self = Self(u8::MAX);
}

/// How a tile is named and drawn. Its symbol in a file belongs to the problem's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileKind {
    /// Its words are the message `legend.NAME`.
    pub name: &'static str,
    /// What stands for it in a drawing made of text.
    pub letter: char,
    /// What stands on its cell, on the screen and in a picture.
    pub glyph: Option<Glyph>,
    /// What it is to a search, which gives it its colour.
    pub role: Role,
}

impl TileKind {
    pub(crate) const FLOOR: Self =
        Self { name: "open", letter: '.', glyph: None, role: Role::Floor };
    pub(crate) const WALL: Self = Self { name: "wall", letter: '#', glyph: None, role: Role::Wall };

    /// A cell that shows its letter.
    pub(crate) const fn lettered(name: &'static str, letter: u8, role: Role) -> Self {
        Self { name, letter: letter as char, glyph: Some(Glyph::Letter(letter as char)), role }
    }

    /// A cell that costs its digit to enter.
    pub(crate) const fn digit(weight: u8) -> Self {
        Self::lettered("weight", b'0' + weight, Role::Weight(weight))
    }

    /// Whether the source or the target may stand on it.
    pub fn can_hold_an_end(self) -> bool {
        matches!(self.role, Role::Floor | Role::Weight(_))
    }

    /// What it costs to enter, if it says.
    #[inline]
    pub fn weight(self) -> Option<u32> {
        if let Role::Weight(weight) = self.role { Some(weight.into()) } else { None }
    }
}

/// A shape that stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// `●`
    Disc,
    /// `○`
    Ring,
    /// `▲`
    Flame,
    /// A letter or a digit.
    Letter(char),
}

/// What a tile is to a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It waits to be reached, and loses its glyph when it is.
    Floor,
    /// It is in the way.
    Wall,
    /// The search starts from every such cell.
    Start,
    /// It spreads, and [closes](super::Puzzle::closes_at) the cells that it reaches.
    Hazard,
    /// The search has arrived at any such cell.
    Goal,
    /// It costs this much to enter.
    Weight(u8),
    /// Entering it sets this bit of the state's layer.
    Key(u8),
    /// It is in the way of a state whose layer lacks this bit.
    Door(u8),
}

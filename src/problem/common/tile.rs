//! What a cell can hold.

/// What a cell holds: a place in its problem's [list of tiles](super::Problem::tiles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(pub u8);

impl Tile {
    /// Every list starts with the tile that an empty grid is made of.
    pub const OPEN: Self = Self(0);
    /// If it has a second, that is the one which [`Puzzle::grid`](super::Puzzle::grid) calls a wall.
    pub const WALL: Self = Self(1);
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
}

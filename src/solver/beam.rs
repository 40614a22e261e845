//! A route from the source, and the mirrors that bend it.

use std::iter;

use crate::map::{Cell, Heading};

/// Straight runs joined by mirrors.
///
/// ```
/// use mirrorbeam::{Beam, Mirror, map::Cell};
///
/// let beam = Beam::along([Cell::new(0, 0), Cell::new(0, 2), Cell::new(1, 2)]).unwrap();
/// assert_eq!(beam.path().count(), 4);
/// assert!(beam.placed().eq([(Cell::new(0, 2), Mirror::Backslash)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Beam {
    /// The first cell, each mirror and the last cell.
    corners: Vec<Cell>,
}

/// The two ways to set a mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirror {
    /// `/`
    Slash,
    /// `\`
    Backslash,
}

impl Mirror {
    /// `/` or `\`.
    pub fn symbol(self) -> char {
        match self {
            Self::Slash => '/',
            Self::Backslash => '\\',
        }
    }
}

impl Beam {
    /// The beam through these cells. There is none if there are fewer than two, if one is not in
    /// line with the last, or if it would turn back.
    pub fn along(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let mut cells = cells.into_iter();
        let mut corners = vec![cells.next()?];
        let mut heading = None;
        for cell in cells {
            let way = corners.last()?.heading_to(cell)?;
            if heading == Some(way.opposite()) {
                return None;
            }
            if heading.replace(way) == Some(way) {
                corners.pop();
            }
            corners.push(cell);
        }
        heading.map(|_| Self { corners })
    }

    /// From its two ends and the cell of each mirror between, in no more memory than they need.
    pub(super) fn with_corners(mirrors: usize, cells: impl Iterator<Item = Cell>) -> Self {
        let mut corners = Vec::with_capacity(mirrors + 2);
        corners.extend(cells);
        debug_assert_eq!(corners.len(), mirrors + 2);
        Self { corners }
    }

    /// How many mirrors it needs.
    pub fn mirrors(&self) -> usize {
        self.corners.len() - 2
    }

    /// Its first cell, the cell of each mirror, and its last cell.
    pub fn corners(&self) -> &[Cell] {
        &self.corners
    }

    /// Every cell that it crosses, both ends included.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        let runs = self.corners.windows(2).flat_map(|run| {
            let onward = |cell: &Cell| Some(cell.toward(cell.heading_to(run[1])?));
            iter::successors(Some(run[0]), onward).skip(1)
        });
        iter::once(self.corners[0]).chain(runs)
    }

    /// Each mirror and its cell, from the source on.
    pub fn placed(&self) -> impl Iterator<Item = (Cell, Mirror)> {
        use Heading::{Down, Left, Right, Up};
        self.corners.windows(3).map(|bend| {
            let mirror = match bend[0].heading_to(bend[1]).zip(bend[1].heading_to(bend[2])) {
                Some((Right, Up) | (Up, Right) | (Left, Down) | (Down, Left)) => Mirror::Slash,
                _ => Mirror::Backslash,
            };
            (bend[1], mirror)
        })
    }
}

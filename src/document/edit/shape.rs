//! The cells of a line or a rectangle.

use mirrorbeam::map::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line,
    /// Its outline.
    Rectangle,
}

impl Shape {
    pub fn cells(self, from: Cell, to: Cell) -> Vec<Cell> {
        match self {
            Self::Line => line(from, to),
            Self::Rectangle => {
                let corners = [Cell::new(from.row(), to.col()), Cell::new(to.row(), from.col())];
                let sides = corners.map(|corner| [line(from, corner), line(corner, to)]);
                sides.as_flattened().concat()
            }
        }
    }
}

/// Each cell shares a side with the last, so a line that is erased opens a way for light.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, cols) = (from.row().abs_diff(to.row()), from.col().abs_diff(to.col()));
    let toward = |from: usize, to: usize, by: usize| if to < from { from - by } else { from + by };
    let cell = |moves: usize| {
        let down = (2 * moves * rows + rows + cols) / (2 * (rows + cols)).max(1);
        Cell::new(toward(from.row(), to.row(), down), toward(from.col(), to.col(), moves - down))
    };
    (0..=rows + cols).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_joins_its_ends_without_gaps() {
        let from = Cell::new(4, 4);
        for to in mirrorbeam::map::Grid::new(10, 10).unwrap().cells() {
            let line = Shape::Line.cells(from, to);
            assert_eq!((line[0], line[line.len() - 1]), (from, to));
            let apart = |pair: &[Cell]| {
                pair[0].row().abs_diff(pair[1].row()) + pair[0].col().abs_diff(pair[1].col())
            };
            assert!(line.windows(2).all(|pair| apart(pair) == 1));
        }
    }
}

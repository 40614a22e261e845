//! What to ask of a generator, and its refusals in the user's language.

use anyhow::anyhow;
use mirrorbeam::map::{self, GenerateError, Kind, MAX_SIDE, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Kind,
    pub size: (usize, usize),
    pub seed: u64,
    pub walls: Option<u8>,
}

impl Recipe {
    /// Reads `30x15`, or the same two numbers split in another usual way.
    pub fn parse_size(text: &str) -> Option<(usize, usize)> {
        let mut sides = text.split(['x', 'X', '×', 'ㅌ', ',', ' ']).filter(|side| !side.is_empty());
        let size = (sides.next()?.parse().ok()?, sides.next()?.parse().ok()?);
        sides.next().is_none().then_some(size)
    }

    pub fn name(self) -> String {
        format!("{}-{}", self.kind.name(), self.seed)
    }

    pub fn generate(self) -> anyhow::Result<Map> {
        let (kind, (width, height)) = (self.kind.name(), self.size);
        map::generate(self.kind, width, height, self.seed, self.walls).map_err(
            |error| match error {
                GenerateError::TooSmall { min_width, min_height, .. } => {
                    anyhow!(tr!(
                        "generate.too_small",
                        kind = kind,
                        width = min_width,
                        height = min_height
                    ))
                }
                GenerateError::TooLarge => anyhow!(tr!("read.too_many_cells", side = MAX_SIDE)),
                GenerateError::WallsOutOfRange { .. } => anyhow!(tr!("generate.walls_range")),
                GenerateError::WallsNotTaken { .. } => {
                    anyhow!(tr!("generate.no_walls", kind = kind))
                }
                _ => error.into(),
            },
        )
    }
}

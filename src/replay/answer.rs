//! How a search ends.

use std::fmt;

use mirrorbeam::map::Map;
use mirrorbeam::{Beam, CutOff, solve};

use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Mirrors(usize),
    NoBeam,
    CutOff,
}

impl Answer {
    pub fn of(beam: Option<&Beam>) -> Self {
        beam.map_or(Self::NoBeam, |beam| Self::Mirrors(beam.mirrors()))
    }

    /// The true answer.
    pub fn fewest(map: &Map) -> Self {
        Self::of(solve(map).as_ref())
    }

    pub fn mirrors(self) -> Option<usize> {
        match self {
            Self::Mirrors(mirrors) => Some(mirrors),
            Self::NoBeam | Self::CutOff => None,
        }
    }
}

impl From<&Result<Option<Beam>, CutOff>> for Answer {
    fn from(found: &Result<Option<Beam>, CutOff>) -> Self {
        found.as_ref().map_or(Self::CutOff, |beam| Self::of(beam.as_ref()))
    }
}

/// "3 mirrors", "no beam" or "cut off", in the current language.
impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Mirrors(mirrors) => text::count("unit.mirror", mirrors),
            Self::NoBeam => tr!("answer.no_beam"),
            Self::CutOff => tr!("answer.cut_off"),
        })
    }
}

//! The viewer.

use mirrorbeam::Algorithm;

use crate::store::Loaded;

/// The step that the viewer opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Step(usize),
    Last,
    FirstDifference,
}

/// What the viewer opens with.
pub struct Launch {
    pub loaded: Loaded,
    pub algorithm: Algorithm,
    pub versus: Option<Algorithm>,
    pub start: Start,
    /// Stays in the title for as long as the map is unchanged.
    pub banner: Option<String>,
}

impl Launch {
    pub fn new(loaded: Loaded) -> Self {
        let (algorithm, start) = (Algorithm::default(), Start::Step(0));
        Self { loaded, algorithm, versus: None, start, banner: None }
    }
}

/// Fails unless there is a terminal to draw on.
pub fn require_terminal() -> anyhow::Result<()> {
    use std::io::IsTerminal;
    anyhow::ensure!(std::io::stdout().is_terminal(), tr!("cli.no_terminal"));
    Ok(())
}

pub fn run(_launch: Launch) -> anyhow::Result<()> {
    require_terminal()
}

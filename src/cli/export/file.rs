//! The files that `export` writes: their format, their width and their names.

use std::path::{Path, PathBuf};

use anyhow::bail;

use crate::host::files::atomic;
use crate::words::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            // `/dev/stdout` names no format, and SVG is the one that a terminal can show.
            Some("") if atomic::is_our_output(path) => Ok(Self::Svg),
            _ => bail!(tr!("export.error.format", name = text::harmless_path(path))),
        }
    }

    /// A PNG is finer, to stay sharp when it is enlarged.
    pub fn usual_width(self, is_slide: bool) -> u16 {
        match (self, is_slide) {
            (Self::Png, true) => 1920,
            (Self::Png, false) => 1400,
            (_, true) => 1280,
            (_, false) => 700,
        }
    }
}

/// Such as `bfs-07.png`. Every number up to `last` has as many digits, so the names sort in order.
pub fn numbered(path: &Path, step: usize, last: usize) -> PathBuf {
    let digits = last.to_string().len().max(2);
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{step:0digits$}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

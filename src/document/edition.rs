//! What differs between the installed program and the page, below their hosts.

use mirrorbeam::map::{MAX_BYTES, MAX_SIDE};

pub const IS_PAGE: bool = cfg!(target_family = "wasm");

/// The page takes every judge's largest input, and little more: a phone has no gigabyte to spare.
pub const PAGE_SIDE: usize = 1024;
pub const PAGE_BYTES: usize = 8 << 20;

pub const LARGEST_SIDE: usize = if IS_PAGE { PAGE_SIDE } else { MAX_SIDE };
pub const MOST_BYTES: usize = if IS_PAGE { PAGE_BYTES } else { MAX_BYTES };

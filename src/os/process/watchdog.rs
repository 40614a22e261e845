//! A helper that ends our runs and removes their folders if we are killed, even by `kill -9`.
//!
//! We tell it through a pipe what there is to clean up. The pipe closes however we end. Windows
//! needs no watchdog, because its job objects end with us.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, ChildStdin, ExitCode, Stdio};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::platform;
use super::tag::Tag;
use crate::os::helper;

pub const WATCHDOG: &str = "--internal-watchdog";

static PIPE: LazyLock<Option<ChildStdin>> = LazyLock::new(|| {
    let mut command = (cfg!(unix) && helper::ARE_AVAILABLE).then(|| helper::command(WATCHDOG))?;
    command.arg(process::id().to_string());
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, it is spared a signal that is sent to our whole job.
    platform::spawn_group(command.into()).ok()?.stdin().take()
});

#[derive(Serialize, Deserialize)]
pub enum News {
    GroupStarted(u32),
    GroupEnded(u32),
    Folder(PathBuf),
}

pub fn start() {
    LazyLock::force(&PIPE);
}

/// A new folder, which is removed when it is dropped, or when we are killed.
pub fn temporary_folder() -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("mirrorbeam-")?;
    tell(&News::Folder(folder.path().to_owned()));
    Ok(folder)
}

pub fn tell(news: &News) {
    if let (Some(mut pipe), Ok(json)) = (PIPE.as_ref(), serde_json::to_vec(news)) {
        // One write keeps the news of several threads apart. Runs go on without a watchdog.
        let _ = pipe.write_all(&json);
    }
}

/// The helper's whole life. Its argument is the id of the process that it watches.
pub fn run_watchdog(mut arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let Some(watched) = arguments.next().and_then(|id| id.to_str()?.parse().ok()) else {
        return ExitCode::FAILURE;
    };
    let (mut groups, mut folders) = (HashSet::new(), Vec::new());
    let all_news = serde_json::Deserializer::from_reader(io::stdin().lock()).into_iter();
    for news in all_news.map_while(Result::ok) {
        match news {
            News::GroupStarted(id) => drop(groups.insert(id)),
            News::GroupEnded(id) => drop(groups.remove(&id)),
            News::Folder(path) => folders.push(path),
        }
    }
    groups.into_iter().for_each(platform::kill_group);
    Tag::of_runs_by(watched).kill_tagged();
    for folder in folders {
        // After an ordinary end, it is gone already.
        let _ = fs::remove_dir_all(folder);
    }
    ExitCode::SUCCESS
}

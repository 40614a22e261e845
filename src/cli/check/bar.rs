//! The progress bar. It is drawn on stderr, and only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::check::Progress;

/// Shows the progress that `work` reports, and clears the bar afterwards.
pub fn showing<T>(work: impl FnOnce(&(dyn Fn(Progress) + Sync)) -> T) -> T {
    // Plain ASCII, since block characters are twice as wide in some Korean terminals.
    let style = |template| {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        style.tick_chars("-\\|/ ").progress_chars("=> ")
    };
    let (counting, waiting) =
        (style("{spinner} {msg} [{bar:30}] {pos}/{len}"), style("{spinner} {msg}"));
    let bar = ProgressBar::no_length().with_style(waiting.clone());
    bar.enable_steady_tick(Duration::from_millis(100));

    let result = work(&|progress| {
        if let Progress::Trying { done, total } = progress {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
        let (style, message) = match progress {
            Progress::Building => (&waiting, tr!("check.progress.building")),
            Progress::Trying { .. } => (&counting, tr!("check.progress.trying")),
            Progress::Confirming => (&waiting, tr!("check.progress.confirming")),
            Progress::Explaining => (&waiting, tr!("check.progress.explaining")),
            Progress::Shrinking { width, height } => {
                (&waiting, tr!("check.progress.shrinking", width = width, height = height))
            }
        };
        bar.set_style(style.clone());
        bar.set_message(message);
    });
    bar.finish_and_clear();
    result
}

//! `export`: a picture of one step, or an animation of a search.

use std::convert::Infallible;
use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
use mirrorbeam::Algorithm;
use mirrorbeam::map::Map;

use super::args::{self, MapArgs};
use super::{Exit, truth, warn};
use crate::export::layout::{Layout, Subject};
use crate::export::{film, font, gif, raster, svg};
use crate::look::Theme;
use crate::os::process::{Interrupts, interrupted};
use crate::replay::Recording;
use crate::store::atomic;
use crate::text;

#[derive(clap::Args)]
#[command(about = tr!("export.help.about"), after_help = tr!("export.help.example"))]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    #[arg(short, long, value_name = "FILE", help = tr!("export.help.output"))]
    output: PathBuf,
    #[arg(long, value_name = "N", value_parser = args::whole::<usize>, help = tr!("export.help.step"))]
    step: Option<usize>,
    #[arg(long, value_name = "A..B", value_parser = Span::parse, help = tr!("export.help.steps"))]
    steps: Option<Span>,
    #[arg(long, value_name = "N", value_parser = args::within(0.1_f32..=600.0))]
    #[arg(help = tr!("export.help.seconds"))]
    seconds: Option<f32>,
    #[arg(long, value_name = "A", value_parser = args::algorithm(), help = tr!("cli.algo"))]
    algo: Option<Algorithm>,
    #[arg(long, value_name = "B", value_parser = args::algorithm(), help = tr!("cli.vs"))]
    vs: Option<Algorithm>,
    #[arg(long, value_name = "PIXELS", value_parser = args::within(200_u16..=4096))]
    #[arg(help = tr!("export.help.width"))]
    width: Option<u16>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = tr!("export.help.caption"))]
    caption: Option<String>,
    #[arg(long, value_name = "THEME", value_parser = args::theme(), help = tr!("cli.theme"))]
    theme: Option<Theme>,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let format = Format::of(&args.output)?;
    args.refuse_flags_not_for(format)?;
    let loaded = args.map.load()?;
    let map = Arc::new(loaded.map);
    let algorithms = [Some(args.algo.unwrap_or_default()), args.vs];
    let mut sides: Vec<Recording> =
        algorithms.into_iter().flatten().map(|it| record(&map, it)).collect();
    Recording::match_colours(&mut sides);
    let subject = Subject {
        name: &loaded.name,
        sides: &sides,
        theme: args.theme.unwrap_or_default(),
        width: args.width.unwrap_or(format.usual_width()),
        caption: args.caption.as_deref(),
    };

    let steps = args.steps_within(format, subject.steps())?;
    let last = *steps.end();
    let frames = film::frames(steps, args.seconds);
    let layout = Layout::new(subject, &frames);
    save(&args.output, |out| match format {
        Format::Svg => svg::write(out, &layout.scene(last)),
        Format::Png => raster::write_png(out, &layout.scene(last)),
        Format::Gif => {
            let bar = progress("{msg} {wide_bar} {pos}/{len}", tr!("export.progress.drawing"));
            bar.set_length(frames.len() as u64);
            let wanted = frames.iter().take_while(|_| !interrupted()).progress_with(bar);
            gif::write(out, wanted.map(|frame| (layout.scene(frame.step), frame.delay)))
        }
    })?;

    warn_of_lacking("export.warn.name_lacks", subject.name);
    warn_of_lacking("export.warn.caption_lacks", subject.caption.unwrap_or_default());
    if layout.cuts_caption() {
        warn(&tr!("export.warn.caption_cut"));
    }
    truth::of_recordings(&sides)?;
    Ok(Exit::Done)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    fn of(path: &Path) -> anyhow::Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            _ => bail!(tr!("export.error.format", name = text::harmless_path(path))),
        }
    }

    /// A PNG is twice as fine, to stay sharp on a slide.
    fn usual_width(self) -> u16 {
        if self == Self::Png { 1400 } else { 700 }
    }
}

/// `A..B`, with both ends included. Either may be left out.
#[derive(Clone, Copy, Default)]
struct Span {
    first: usize,
    last: Option<usize>,
}

impl Span {
    fn parse(text: &str) -> Result<Self, String> {
        let malformed = || tr!("export.error.span");
        let end = |number: &str| match number.trim() {
            "" => Ok(None),
            number => number.parse().map(Some).map_err(|_| malformed()),
        };
        let (first, last) = text.split_once("..").ok_or_else(malformed)?;
        let (first, last) = (end(first)?.unwrap_or(0), end(last)?);
        match last {
            Some(last) if last <= first => Err(tr!("export.error.span_order")),
            _ => Ok(Self { first, last }),
        }
    }
}

impl Args {
    fn refuse_flags_not_for(&self, format: Format) -> anyhow::Result<()> {
        if format == Format::Gif {
            ensure!(self.step.is_none(), tr!("export.error.still_only"));
        } else {
            ensure!(self.steps.is_none(), tr!("export.error.gif_only", flag = "--steps"));
            ensure!(self.seconds.is_none(), tr!("export.error.gif_only", flag = "--seconds"));
        }
        Ok(())
    }

    /// The steps to show of a search that ends at `end`. A still picture shows one.
    fn steps_within(&self, format: Format, end: usize) -> anyhow::Result<RangeInclusive<usize>> {
        let Span { first, last } = match format {
            Format::Gif => self.steps.unwrap_or_default(),
            Format::Svg | Format::Png => Span { first: self.step.unwrap_or(end), last: self.step },
        };
        let last = last.unwrap_or(end);
        let furthest = first.max(last);
        ensure!(furthest <= end, tr!("export.error.past_end", step = furthest, steps = end));
        ensure!(first < last || format != Format::Gif, tr!("export.error.no_steps", steps = end));
        Ok(first..=last)
    }
}

fn record(map: &Arc<Map>, algorithm: Algorithm) -> Recording {
    let bar = progress("{msg} {human_pos}", tr!("export.progress.searching", algo = algorithm));
    let ControlFlow::Continue(recording) = Recording::watched(Arc::clone(map), algorithm, |step| {
        bar.set_position(step as u64);
        ControlFlow::<Infallible>::Continue(())
    });
    recording
}

/// Writes a file whole or not at all. Ctrl-C takes effect once the unfinished one is gone.
fn save(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let interrupts = Interrupts::hold()?;
    let saved = atomic::write(path, |out| {
        fill(out)?;
        if interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    });
    interrupts.release()?;
    saved
}

/// Shown only on a terminal, and gone once it is dropped.
fn progress(template: &str, message: String) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("our templates are valid");
    let bar = ProgressBar::no_length().with_style(style).with_message(message);
    bar.with_finish(ProgressFinish::AndClear)
}

fn warn_of_lacking(key: &str, text: &str) {
    const MOST_NAMED: usize = 10;
    let lacking = font::lacking(text);
    let name = |&symbol: &char| format!("{symbol} (U+{:04X})", u32::from(symbol));
    let mut names: Vec<String> = lacking.iter().take(MOST_NAMED).map(name).collect();
    names.extend((lacking.len() > MOST_NAMED).then(|| "…".to_owned()));
    if !names.is_empty() {
        warn(&tr!(key, characters = names.join(", ")));
    }
}

//! `generate`: a new map, or a folder of them with an answer key.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use mirrorbeam::map::Kind;
use mirrorbeam::problem::{Asks, Ends, Moves, Problem};

use super::args;
use super::status::{Exit, warn};
use crate::document::{Generated, Recipe, different_maps};
use crate::words::text;

/// A seed that we choose is below this, so that it is easy to read out to a class.
const CHOSEN_SEEDS: u64 = 1_000_000;
const MOST_MAPS: usize = 1000;
const KEY_NAME: &str = "answers.csv";

#[derive(clap::Args)]
#[command(about = tr!("cli.generate.about"), after_help = tr!("cli.generate.example"))]
pub struct Args {
    #[arg(value_name = "KIND", value_parser = args::one_of(Kind::ALL, Kind::name), help = tr!("cli.generate.kind"))]
    #[arg(required_unless_present = "problem")]
    kind: Option<Kind>,
    #[arg(long, value_name = "NAME", value_parser = args::problem(), help = tr!("cli.problem"))]
    problem: Option<Problem>,
    #[arg(long, value_name = "WxH", value_parser = size, help = tr!("cli.generate.size"))]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "N", value_parser = args::whole::<u64>, help = tr!("cli.generate.seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "PERCENT", value_parser = percent, help = tr!("cli.generate.walls"))]
    walls: Option<u8>,
    #[arg(long, value_name = "4|8|knight", value_parser = args::moves(), help = tr!("cli.moves"))]
    moves: Option<Moves>,
    #[arg(long, value_name = "A..B", value_parser = answers, help = tr!("cli.generate.answer"))]
    answer: Option<RangeInclusive<u32>>,
    #[arg(long, value_name = "N", value_parser = args::within(1..=MOST_MAPS), requires = "output", help = tr!("cli.generate.count"))]
    count: Option<usize>,
    #[arg(short, long, value_name = "FOLDER", requires = "count", help = tr!("cli.generate.output"))]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % CHOSEN_SEEDS);
    let problem = args.problem.unwrap_or_default();
    let usual = Recipe::new(problem, args.kind.unwrap_or(problem.kinds[0]), seed);
    let recipe = Recipe {
        size: args.size.unwrap_or(usual.size),
        walls: args.walls,
        moves: args.moves,
        has_target: args.answer.is_some() && problem.ends == Ends::OptionalTarget,
        ..usual
    };
    // A list of sizes starts with their count, which can be asked for.
    let has_one_number = !matches!(problem.asks, Asks::EachCost | Asks::Orders);
    ensure!(
        args.answer.is_none() || has_one_number,
        tr!("generate.answer_is_list", problem = problem)
    );
    let made = different_maps(recipe, args.count.unwrap_or(1), args.answer.as_ref())?;
    if args.seed.is_none() {
        warn(&tr!("cli.generate.chose_seed", seed = seed));
    }
    match &args.output {
        Some(folder) => write_set(folder, &made)?,
        None => io::stdout().write_all(made[0].puzzle.to_string().as_bytes())?,
    }
    Ok(Exit::Done)
}

/// Numbers the maps, and lists their answers. Nothing is written if any of the files is there already.
fn write_set(folder: &Path, made: &[Generated]) -> anyhow::Result<()> {
    let digits = made.len().to_string().len().max(2);
    let (mut files, mut key) = (Vec::new(), "file,answer,seed\n".to_owned());
    for (number, Generated { seed, puzzle, answer }) in (1..).zip(made) {
        let name = format!("{number:0digits$}.txt");
        key += &format!("{name},{},{seed}\n", puzzle.output(answer).replace('\n', " / "));
        files.push((name, puzzle.to_string()));
    }
    // The key comes first, so that no map is ever without it.
    files.insert(0, (KEY_NAME.to_owned(), key));
    for path in files.iter().map(|(name, _)| folder.join(name)) {
        let name = text::harmless_path(&path);
        ensure!(path.symlink_metadata().is_err(), tr!("cli.generate.exists", name = name));
    }
    let name = text::harmless_path(folder);
    let is_in_the_way = folder.symlink_metadata().is_ok() && !folder.is_dir();
    ensure!(!is_in_the_way, tr!("cli.generate.not_folder", name = name));
    write_all_or_none(folder, &files).map_err(|error| {
        anyhow!(tr!("cli.generate.failed", folder = name, cause = text::io_cause(&error)))
    })?;
    warn(&tr!("cli.generate.wrote", count = made.len(), folder = name, key = KEY_NAME));
    Ok(())
}

/// The files take their names only once all are whole, so a run that fails or is killed leaves
/// nothing in the way of the next.
fn write_all_or_none(folder: &Path, files: &[(String, String)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let hidden = tempfile::Builder::new().prefix(".mirrorbeam-").tempdir_in(folder)?;
    for (name, text) in files {
        let mut file = File::create_new(hidden.path().join(name))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
    }
    for (moved, (name, _)) in files.iter().enumerate() {
        fs::rename(hidden.path().join(name), folder.join(name)).inspect_err(|_| {
            files[..moved].iter().for_each(|(name, _)| _ = fs::remove_file(folder.join(name)));
        })?;
    }
    Ok(())
}

/// `A..B` with both ends included, either of which may be left out; or one number.
fn answers(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |given: &str, usual: u32| {
        if given.is_empty() { Some(usual) } else { given.trim().parse().ok() }
    };
    let range = end(low, 0).zip(end(high, u32::MAX)).map(|(low, high)| low..=high);
    range.filter(|range| !range.is_empty()).ok_or_else(|| tr!("cli.generate.answer_form"))
}

fn percent(text: &str) -> Result<u8, String> {
    args::within(0..=100)(text.strip_suffix('%').unwrap_or(text))
}

fn size(text: &str) -> Result<(usize, usize), String> {
    Recipe::parse_size(text).ok_or_else(|| tr!("field.size_form"))
}

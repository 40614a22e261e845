//! No subcommand: the viewer.

use std::path::Path;

use anyhow::anyhow;
use mirrorbeam::Algorithm;
use mirrorbeam::problem::Problem;

use super::args::{self, LookArgs, MapArgs};
use super::show::show;
use super::status::Exit;
use crate::document::edit;
use crate::document::{Origin, Text, WantedEnds, WhichProblem, bundled, name_of};
use crate::host::terminal;
use crate::viewer::{Launch, Start};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    #[arg(long, value_name = "A", value_parser = args::algorithm(), help = tr!("cli.algo"))]
    algo: Option<Algorithm>,
    #[arg(long, value_name = "B", value_parser = args::algorithm(), help = tr!("cli.vs"))]
    vs: Option<Algorithm>,
    #[arg(long, value_name = "N", value_parser = args::whole::<usize>, help = tr!("cli.view.step"))]
    step: Option<usize>,
    #[arg(long, help = tr!("cli.view.play"))]
    play: bool,
    #[arg(long, conflicts_with_all = ["step", "play"], help = tr!("cli.view.edit"))]
    edit: bool,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let path = args.map.map.as_deref();
    // What is wrong with a named map is worth hearing with or without a terminal, but stdin may never end.
    if path.is_none_or(|path| path == Path::new("-")) {
        terminal::require_terminal()?;
    }
    let text = match path.filter(|path| args.edit && is_free(path)) {
        Some(path) => Ok(new_file(path, args.map.problem.unwrap_or_default())),
        None => Text::find(path, args.map.problem),
    };
    let mut wanted = args.map.wanted();
    wanted.ends.may_pick = true;
    let loaded = match text.and_then(|text| text.load(wanted.clone())) {
        Ok(loaded) => loaded,
        Err(error) => {
            // Without a terminal there is nobody to ask, and the message names the problems.
            // The viewer's question would also forget the flags.
            let which = error
                .downcast_ref::<WhichProblem>()
                .filter(|_| wanted.is_nothing() && terminal::require_terminal().is_ok());
            let Some(which) = which.cloned() else { return Err(advised(error, path)) };
            let behind =
                Text::from(bundled::first_of(which.candidates[0])).load(WantedEnds::ANY)?;
            show(Launch { start: Start::Ask(which), ..args.look.launch(behind) })?;
            return Ok(Exit::Done);
        }
    };
    let start = match args.step.unwrap_or(0) {
        _ if args.edit => Start::Edit,
        step if args.play => Start::Play(step),
        step => Start::Step(step),
    };
    let launch = Launch {
        algorithm: args::suited_or_usual(args.algo, &loaded.puzzle)?,
        is_algorithm_named: args.algo.is_some(),
        versus: args::suited(args.vs, loaded.puzzle.problem())?,
        start,
        ..args.look.launch(loaded)
    };
    show(launch)?;
    Ok(Exit::Done)
}

/// What is no map may be a misspelt command, or a file that another command takes.
fn advised(error: anyhow::Error, path: Option<&Path>) -> anyhow::Error {
    let advice = match path.map(Path::extension) {
        Some(Some(extension)) if extension == "toml" => tr!("cli.view.lesson_file"),
        Some(None) if path.is_some_and(is_free) => tr!("cli.view.misspelt_command"),
        _ => return error,
    };
    anyhow!("{error:#}\n{advice}")
}

/// Whether a path names nothing yet: no file, no bundled map, and not stdin.
fn is_free(path: &Path) -> bool {
    path.try_exists().is_ok_and(|exists| !exists)
        && path != Path::new("-")
        && path.to_str().and_then(bundled::find).is_none()
}

fn new_file(path: &Path, problem: Problem) -> Text {
    let blank = edit::blank(problem, edit::new_size(problem.board));
    let bytes = blank.expect("a new map has room for its ends").to_string().into_bytes();
    Text {
        problem: Some(problem),
        ..Text::new(name_of(path), Origin::File(path.to_owned()), bytes)
    }
}

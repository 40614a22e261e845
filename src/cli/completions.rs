//! `completions`: a script that teaches a shell our commands.
//!
//! On each Tab the script runs this program with a variable set, and clap lists what may come next.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{self, Path};

use anyhow::Context;
use clap::Command;
use clap_complete::engine::{ArgValueCompleter, PathCompleter, ValueCompleter};
use clap_complete::env::Shells;
use clap_complete::{CompleteEnv, Shell};

use super::status::Exit;
use crate::course::syllabus;
use crate::document::bundled;
use crate::words::text::Language;

const NAME: &str = "mirrorbeam";

#[derive(clap::Args)]
#[command(about = tr!("cli.completions.about"), after_help = tr!("cli.completions.example"))]
pub struct Args {
    #[arg(value_name = "SHELL", help = tr!("cli.completions.shell"))]
    shell: Shell,
}

pub fn run(args: &Args, command: fn() -> Command) -> anyhow::Result<Exit> {
    let mut script = Vec::new();
    if args.shell == Shell::PowerShell {
        // clap's script for calling back evaluates the typed line, so Tab after `> FILE`
        // overwrites the file. PowerShell gets a fixed list instead, and in English, because only
        // ASCII reads the same in every code page.
        Language::English.select();
        clap_complete::generate(args.shell, &mut command(), NAME, &mut script);
    } else {
        let (shells, variable) = (Shells::builtins(), variable(Language::current()));
        let shell = shells.completer(&args.shell.to_string()).context(args.shell)?;
        shell.write_registration(variable, NAME, NAME, &program()?, &mut script)?;
        script.extend(file_fallback(args.shell).bytes());
    }
    io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}

/// If a script ran us because Tab was pressed, prints the candidates and returns true.
pub fn answer_tab(arguments: &[OsString], command: fn() -> Command) -> anyhow::Result<bool> {
    let is_set = |&language: &Language| std::env::var_os(variable(language)).is_some();
    let Some(language) = Language::ALL.into_iter().find(is_set) else { return Ok(false) };
    language.select();
    let command = || with_bundled_names(command()).mut_subcommands(with_bundled_names);
    let completer = CompleteEnv::with_factory(command).var(variable(language));
    Ok(completer.try_complete(arguments, std::env::current_dir().ok().as_deref())?)
}

/// The variable that a script sets. It also carries the language that the script was made in.
fn variable(language: Language) -> &'static str {
    match language {
        Language::English => "MIRRORBEAM_COMPLETE_EN",
        Language::Korean => "MIRRORBEAM_COMPLETE_KO",
    }
}

/// How a script runs us from any folder: by name if that is how we were run, or else by full path.
fn program() -> io::Result<String> {
    let program = std::env::args_os().next().unwrap_or_default();
    let is_name = Path::new(&program).components().count() < 2;
    Ok(if is_name { program.into() } else { path::absolute(program)? }.display().to_string())
}

/// clap knows nothing of a shell's quoting, `~`, variables or the command after `--`, so the shell
/// completes such paths.
fn file_fallback(shell: Shell) -> &'static str {
    match shell {
        Shell::Bash => include_str!("completions/files.bash"),
        Shell::Fish => include_str!("completions/files.fish"),
        Shell::Zsh => include_str!("completions/files.zsh"),
        _ => "",
    }
}

/// Offers the bundled maps and lessons as well as files.
fn with_bundled_names(command: Command) -> Command {
    command.mut_args(|arg| {
        let names: Vec<&str> = match arg.get_id().as_str() {
            "map" => bundled::all().map(|map| map.name).collect(),
            "lesson" => syllabus::lessons().map(|listed| listed.name).collect(),
            _ => return arg,
        };
        arg.add(ArgValueCompleter::new(move |typed: &OsStr| {
            let names = names.iter().filter(|name| name.starts_with(&*typed.to_string_lossy()));
            names.map(Into::into).chain(PathCompleter::any().complete(typed)).collect()
        }))
    })
}

//! `completions`: a script that teaches a shell our commands.
//!
//! clap writes it. It knows nothing of bundled names, and its scripts for zsh and fish trip on a
//! program that takes either a map or a command, so each is mended here.

use std::io::{self, Write};

use clap::ValueEnum;
use clap_complete::Shell;
use mirrorbeam::map::Kind;

use super::Exit;
use crate::store::bundled;
use crate::teach::lesson::BUNDLED;

#[derive(clap::Args)]
#[command(about = tr!("cli.completions.about"), after_help = tr!("cli.completions.example"))]
pub struct Args {
    #[arg(value_name = "SHELL", help = tr!("cli.completions.shell"))]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> anyhow::Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "mirrorbeam", &mut script);
    let script = String::from_utf8(script)?;
    let script = match args.shell {
        Shell::Bash => script + include_str!("completions/more.bash"),
        Shell::Fish => script + include_str!("completions/more.fish"),
        Shell::Zsh => mended_zsh(&script),
        _ => script,
    };
    io::stdout().write_all(with_names(script, &command).as_bytes())?;
    Ok(Exit::Done)
}

/// Makes the first word a command or a map, where clap looks for a map and then a command.
fn mended_zsh(script: &str) -> String {
    const MAPS: &str = "_files; compadd @MAPS@";
    const REST: &str = r#""*::: :->mirrorbeam""#;
    let (before, after) = script.split_once("'::map").unwrap_or((script, ""));
    let after = after.split_once('\n').map_or(after, |(_, rest)| rest);
    let mend = |line: &str| match line.split(' ').next() {
        Some("'::map") => line.replace(":_files'", &format!(":{{{MAPS}}}'")),
        Some("'::lesson") => line.replace(":_files'", ":{_files; compadd @LESSONS@}'"),
        _ => line
            .replace("$line[2]", "$line[1]")
            .replace(":_mirrorbeam_commands\"", &format!(":{{_mirrorbeam_commands; {MAPS}}}\""))
            .replace(REST, &format!("${{${{(M)words[2,CURRENT-1]:#(@ANY_COMMAND@)}}:+{REST}}}")),
    };
    before.to_owned() + &after.split_inclusive('\n').map(mend).collect::<String>()
}

/// Fills in each `@LIST@`.
fn with_names(script: String, command: &clap::Command) -> String {
    let commands: Vec<&str> = command.get_subcommands().map(clap::Command::get_name).collect();
    let options = command.get_subcommands().chain([command]).flat_map(clap::Command::get_opts);
    let spellings = options.flat_map(|option| {
        let long = option.get_long().map(|long| format!("--{long}"));
        long.into_iter().chain(option.get_short().map(|short| format!("-{short}")))
    });
    let shells: Vec<String> = Shell::value_variants().iter().map(Shell::to_string).collect();
    let lists = [
        ("@COMMANDS@", commands.join(" ")),
        ("@ANY_COMMAND@", commands.join("|")),
        ("@TAKE_VALUES@", spellings.collect::<Vec<String>>().join("|")),
        ("@MAPS@", bundled::ALL.iter().map(|map| map.name).collect::<Vec<&str>>().join(" ")),
        ("@LESSONS@", BUNDLED.map(|(name, _)| name).join(" ")),
        ("@KINDS@", Kind::ALL.iter().map(|kind| kind.name()).collect::<Vec<&str>>().join(" ")),
        ("@SHELLS@", shells.join(" ")),
    ];
    lists.iter().fold(script, |script, (list, names)| script.replace(list, names))
}

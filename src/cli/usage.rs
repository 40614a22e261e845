//! Parses arguments, with the help and the errors in the user's language.

use std::ffi::OsString;

use anyhow::bail;
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Command, Parser};

use crate::words::text::Language;

/// The value of `--lang`, found without a full parse.
pub fn language_in(arguments: &[OsString]) -> Option<Language> {
    let mut words =
        arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let mut code = None;
    while let Some(word) = words.next() {
        code = if word == "--lang" { words.next() } else { word.strip_prefix("--lang=").or(code) };
    }
    code.and_then(Language::from_code)
}

pub fn command<Cli: Parser>() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Cli::command()
        .disable_version_flag(true)
        .arg(version.display_order(99).help(tr!("cli.version")))
        .disable_help_subcommand(true)
        .subcommand_help_heading(tr!("cli.heading.commands"));
    translated(command).mut_subcommands(translated)
}

fn translated(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let usage = tr!("cli.heading.usage");
    command
        .disable_help_flag(true)
        .arg(help.display_order(98).help(tr!("cli.help")))
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .mut_args(|arg| {
            let positional = arg.is_positional();
            let heading =
                if positional { tr!("cli.heading.arguments") } else { tr!("cli.heading.options") };
            let takes_values = arg.get_action().takes_values();
            arg.help_heading(heading)
                .hide_default_value(takes_values)
                .hide_possible_values(takes_values)
        })
}

/// `None` once the help or the version has been printed.
pub fn parse<Cli: Parser>(arguments: Vec<OsString>) -> anyhow::Result<Option<Cli>> {
    let matches = match command::<Cli>().try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            bail!("{}\n{}", describe(&error), tr!("cli.error.see_help"))
        }
        Err(help) => return Ok(help.print().map(|()| None)?),
    };
    if let Some(name) = matches.subcommand_name() {
        let given =
            |id: &&clap::Id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        if matches.ids().filter(given).any(|id| id != "lang") {
            bail!(tr!("cli.error.command_first", name = name));
        }
    }
    Ok(Some(Cli::from_arg_matches(&matches)?))
}

fn describe(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let bad_value = |why: String| tr!("cli.error.bad_value", arg = arg, value = value, why = why);
    let (other, similar) = (context(ContextKind::PriorArg), context(ContextKind::SuggestedArg));
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => tr!("cli.error.needs_value", arg = arg),
        ErrorKind::InvalidValue => {
            bad_value(tr!("cli.error.one_of", values = context(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => {
            bad_value(std::error::Error::source(error).map(ToString::to_string).unwrap_or_default())
        }
        ErrorKind::UnknownArgument if similar.is_empty() => tr!("cli.error.unknown", arg = arg),
        ErrorKind::UnknownArgument => tr!("cli.error.misspelt", arg = arg, similar = similar),
        // A mistyped command is taken for the map, and then the real map is one word too many.
        ErrorKind::InvalidSubcommand => {
            tr!("cli.error.no_command", arg = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => tr!("cli.error.missing", arg = arg),
        ErrorKind::ArgumentConflict if arg == other => tr!("cli.error.twice", arg = arg),
        ErrorKind::ArgumentConflict => tr!("cli.error.conflict", arg = arg, other = other),
        _ => error.to_string().lines().next().unwrap_or_default().to_owned(),
    }
}

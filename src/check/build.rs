//! Compiles a source as the judge would, and says how to run the result.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};

use super::build_folder::BuildFolder;
use super::language::Language;
use super::run::{self, Ending, Limits, Run};
use super::{compiler_errors, java, source};
use crate::os::process::{self, LINKER_FLAGS};

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096 };

/// For compilers without `<bits/stdc++.h>`, such as Apple's.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream \
    iterator limits list map memory numeric optional queue random set sstream stack string tuple \
    unordered_map unordered_set utility vector";

/// The JVM starts once per map, so it is tuned to start fast. It also writes no file of its own.
const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// What the judge's older compiler lets pass in C, and GCC 14 and Clang 16 refuse.
const OLD_C_FLAGS: &str = "-Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wno-return-type -Wno-return-mismatch -Wno-declaration-missing-parameter-type";
/// How the linkers of Linux, macOS and Windows say that there is no `main`.
const NO_MAIN: [&str; 4] = ["to `main'", "symbol: main", "\"_main\"", "WinMain"];

/// What a build may add to the judge's own way.
#[derive(Default)]
pub struct Extras<'a> {
    /// For the compiler of C, C++, Rust or Java, with spaces between them. It runs in the folder.
    pub compiler_flags: &'a str,
    /// A script to use in place of `launch.py`. It gets the same arguments, and can import
    /// `surroundings.py`.
    pub python_launcher: Option<&'a str>,
    /// The name and the text of each file to put in the build folder first.
    pub files: &'a [(&'a str, &'a str)],
    /// For every run.
    pub environment: Vec<(&'static str, OsString)>,
}

/// The command that runs the program, from any folder.
pub fn build(
    folder: &BuildFolder,
    megabytes: u64,
    extras: &Extras,
) -> anyhow::Result<Vec<OsString>> {
    extras.files.iter().try_for_each(|(name, text)| folder.write(name, text))?;
    let flags = extras.compiler_flags;
    match folder.language {
        Language::C => {
            let flags = format!("{OLD_C_FLAGS} {flags}");
            c_family(folder, &["gcc", "cc", "clang"], &["gnu11", "gnu2x", "gnu90"], &flags)
        }
        Language::Cpp => {
            let includes = STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
            folder.write("include/bits/stdc++.h", includes.collect::<String>())?;
            let standards = ["gnu++17", "gnu++14", "gnu++2a", "gnu++2b"];
            c_family(folder, &["g++", "c++", "clang++"], &standards, flags)
        }
        Language::Rust => rust(folder, flags),
        Language::Java => java(folder, megabytes, flags),
        Language::Python => {
            python(folder, extras.python_launcher.unwrap_or(include_str!("launch.py")))
        }
        Language::JavaScript => javascript(folder),
        Language::Other => bail!(match Language::inner_extension(folder.name.as_ref()) {
            Some(inner) => tr!("check.error.extension", name = folder.name, extension = inner),
            None => tr!("check.error.language", name = folder.name),
        }),
    }
}

/// The judge offers several standards, so a source is right if it compiles under any. If none
/// takes it, the errors are those of the first.
fn c_family(
    folder: &BuildFolder,
    compilers: &[&str],
    standards: &[&str],
    extra: &str,
) -> anyhow::Result<Vec<OsString>> {
    let (compiler, _) = find_tool(folder, compilers, &["--version"])?;
    let flags = "-O2 -w -DONLINE_JUDGE -DBOJ -idirafter include -lm";
    let (file, linker) = (&folder.file, LINKER_FLAGS.join(" "));
    let mut failures = Vec::new();
    for standard in standards {
        let line = format!(
            "{compiler} -std={standard} {file} -o Main{EXE_SUFFIX} {flags} {linker} {extra}"
        );
        let run = run_tool(folder, &words(&line))?;
        if run.succeeded() {
            return Ok(executable(folder));
        }
        let lacks_main = NO_MAIN.iter().any(|sign| run.stderr.contains(sign));
        ensure!(!lacks_main, tr!("check.error.no_main_function", name = folder.name));
        let was_stopped = !matches!(run.ending, Ending::Exited(_));
        failures.push(run);
        if was_stopped {
            break;
        }
    }
    Err(compile_error(folder, &failures[0]))
}

fn rust(folder: &BuildFolder, extra: &str) -> anyhow::Result<Vec<OsString>> {
    let (rustc, _) = find_tool(folder, &["rustc"], &["--version"])?;
    let line = format!("{rustc} --edition 2021 -O -A warnings {extra} {}", folder.file);
    compile(folder, &words(&line))?;
    Ok(executable(folder))
}

fn java(folder: &BuildFolder, megabytes: u64, extra: &str) -> anyhow::Result<Vec<OsString>> {
    let flags = JVM_FLAGS.replace("-X", "-J-X").replace("-D", "-J-D");
    let ask = format!("{flags} -J-XshowSettings:properties -version");
    let (javac, settings) =
        find_tool(folder, &["javac"], &ask.split_whitespace().collect::<Vec<_>>())?;
    let line = format!("{javac} {flags} -encoding UTF-8 -nowarn -d . {extra} {}", folder.file);
    compile(folder, &words(&line))?;

    let stem = Path::new(&folder.name).file_stem().unwrap_or_default().to_string_lossy();
    let class = java::main_class(folder.path(), &stem)?;
    let class = class.with_context(|| tr!("check.error.no_main", name = folder.name))?;
    // The `java` on the PATH may be too old for these classes, so the compiler's own is used.
    let home = settings.stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let java = home.map_or("java".into(), |home| Path::new(home).join("bin").join("java"));
    let options = format!("{JVM_FLAGS} -DONLINE_JUDGE=1 -DBOJ=1 -Xss64m -Xmx{megabytes}m -cp");
    Ok([vec![java.into()], words(&options), vec![folder.path().into(), class.into()]].concat())
}

fn python(folder: &BuildFolder, launcher: &str) -> anyhow::Result<Vec<OsString>> {
    // This fails on Python 2 and on the stub that Windows has for `python`. It prints the path of
    // the interpreter itself, which starts much faster than a launcher or a shim, and then the
    // folders of its modules.
    let ask = "import sys; print(sys.executable, *filter(None, sys.path), sep='\\n')";
    let (_, answer) =
        find_tool(folder, &["python3", "python", "py -3"], &["-X", "utf8", "-c", ask])?;
    let (python, modules) = answer.stdout.split_once('\n').unwrap_or_default();
    let python =
        |rest: &[OsString]| [&[python.trim().into()], &*words("-X utf8 -S"), rest].concat();
    compile(folder, &python(&words(&format!("-m py_compile {}", folder.file))))?;
    folder.write("launch.py", launcher)?;
    folder.write("surroundings.py", include_str!("surroundings.py"))?;
    let [launcher, file] = ["launch.py", &folder.file].map(|name| folder.path().join(name).into());
    Ok(python(&[launcher, file, modules.into()]))
}

fn javascript(folder: &BuildFolder) -> anyhow::Result<Vec<OsString>> {
    let (_, answer) = find_tool(folder, &["node", "nodejs"], &["-p", "process.execPath"])?;
    let node = OsString::from(answer.stdout.trim());
    compile(folder, &[node.clone(), "--check".into(), folder.file.clone().into()])?;
    folder.write("launch.cjs", include_str!("launch.cjs"))?;
    let [launcher, file] = ["launch.cjs", &folder.file].map(|name| folder.path().join(name).into());
    let stack = format!("--stack-size={}", process::script_stack_kilobytes());
    Ok(vec![node, stack.into(), "--require".into(), launcher, file])
}

/// The first of these tools that succeeds with these arguments, and that run.
fn find_tool<'a>(
    folder: &BuildFolder,
    tools: &[&'a str],
    arguments: &[&str],
) -> anyhow::Result<(&'a str, Run)> {
    let found = tools.iter().find_map(|&tool| {
        let command = [words(tool), arguments.iter().map(OsString::from).collect()].concat();
        let run = run_tool(folder, &command).ok()?;
        run.succeeded().then_some((tool, run))
    });
    found.with_context(|| tr!("check.error.no_tool", name = folder.name, tools = tools.join(", ")))
}

fn run_tool(folder: &BuildFolder, words: &[OsString]) -> io::Result<Run> {
    Ok(folder.renamed(run::run(folder.command(words), "", None, TOOL_LIMITS, &|| false)?))
}

fn compile(folder: &BuildFolder, command: &[OsString]) -> anyhow::Result<()> {
    let run = run_tool(folder, command)?;
    if run.succeeded() { Ok(()) } else { Err(compile_error(folder, &run)) }
}

fn compile_error(folder: &BuildFolder, run: &Run) -> anyhow::Error {
    let output = match run.ending {
        Ending::Exited(_) => format!("{}{}", run.stderr, run.stdout),
        _ => tr!("check.error.compiler_stopped"),
    };
    let errors = compiler_errors::first_errors(&output, &folder.name);
    let mut lines = vec![tr!("check.error.compile", name = folder.name), errors];
    if folder.has_undecoded_bytes && source::has_undecoded_bytes(&lines[1]) {
        lines.push(tr!("check.error.encoding"));
    }
    anyhow!(lines.join("\n"))
}

fn executable(folder: &BuildFolder) -> Vec<OsString> {
    vec![folder.path().join(format!("Main{EXE_SUFFIX}")).into()]
}

fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

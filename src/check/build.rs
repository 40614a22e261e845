//! Compiles a source as the judge would, and says how to run the result.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};

use super::language::Language;
use super::run::{Ending, Limits, Run};
use super::workshop::Workshop;
use super::{diagnostics, java};
use crate::os::process::LINKER_FLAGS;

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096 };

/// For compilers without `<bits/stdc++.h>`, such as Apple's.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream \
    iterator limits list map memory numeric optional queue random set sstream stack string tuple \
    unordered_map unordered_set utility vector";

/// The JVM starts once per map, so it is tuned to start fast. It also writes no file of its own.
const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// The command that runs the program.
pub fn build(workshop: &Workshop, megabytes: u64) -> anyhow::Result<Vec<OsString>> {
    match workshop.language {
        Language::C => c_family(workshop, &["gcc", "cc", "clang"], &["gnu11", "gnu2x"]),
        Language::Cpp => {
            let includes = STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
            workshop.write("include/bits/stdc++.h", &includes.collect::<String>())?;
            c_family(workshop, &["g++", "c++", "clang++"], &["gnu++17", "gnu++2a"])
        }
        Language::Rust => rust(workshop),
        Language::Java => java(workshop, megabytes),
        Language::Python => python(workshop),
        Language::JavaScript => javascript(workshop),
        Language::Other => bail!(tr!("check.error.language", name = workshop.name)),
    }
}

/// The judge offers several standards, so a source is right if it compiles under any.
fn c_family(
    workshop: &Workshop,
    compilers: &[&str],
    standards: &[&str; 2],
) -> anyhow::Result<Vec<OsString>> {
    let (compiler, _) = find(workshop, compilers, &["--version"])?;
    // Old C leaves out declarations. A C++ compiler would complain of the flag itself.
    let lenient = if workshop.language == Language::C { "-Wno-implicit" } else { "" };
    let [usual, newer] = standards.map(|standard| {
        let flags = "-O2 -w -DONLINE_JUDGE -DBOJ -idirafter include -lm";
        let (file, linker) = (&workshop.file, LINKER_FLAGS.join(" "));
        format!("{compiler} -std={standard} {file} -o Main{EXE_SUFFIX} {flags} {lenient} {linker}")
    });
    compile(workshop, &words(&usual))
        .or_else(|error| compile(workshop, &words(&newer)).map_err(|_| error))?;
    Ok(executable(workshop))
}

fn rust(workshop: &Workshop) -> anyhow::Result<Vec<OsString>> {
    let (rustc, _) = find(workshop, &["rustc"], &["--version"])?;
    let line = format!("{rustc} --edition 2021 -O -A warnings {}", workshop.file);
    compile(workshop, &words(&line))?;
    Ok(executable(workshop))
}

fn java(workshop: &Workshop, megabytes: u64) -> anyhow::Result<Vec<OsString>> {
    let flags = JVM_FLAGS.replace("-X", "-J-X").replace("-D", "-J-D");
    let (javac, _) = find(workshop, &["javac"], &["-J-XX:-UsePerfData", "-version"])?;
    let line = format!("{javac} {flags} -encoding UTF-8 -nowarn -d . {}", workshop.file);
    compile(workshop, &words(&line))?;

    let stem = Path::new(&workshop.name).file_stem().unwrap_or_default().to_string_lossy();
    let class = java::main_class(workshop.folder(), &stem)?;
    let class = class.with_context(|| tr!("check.error.no_main", name = workshop.name))?;
    let judge = "-DONLINE_JUDGE=1 -DBOJ=1";
    Ok(words(&format!("java {JVM_FLAGS} {judge} -Xss64m -Xmx{megabytes}m -cp . {class}")))
}

fn python(workshop: &Workshop) -> anyhow::Result<Vec<OsString>> {
    // Python 2 cannot run this, nor can the stub that Windows has for `python`. Its answer is the
    // interpreter itself, which starts much faster than a launcher or a shim.
    let ask = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let (_, answer) = find(workshop, &["python3", "python", "py -3"], &["-S", "-c", ask])?;
    let python = |rest: &str| [vec![answer.stdout.trim().into()], words(rest)].concat();
    compile(workshop, &python(&format!("-X utf8 -S -m py_compile {}", workshop.file)))?;
    workshop.write("launch.py", include_str!("launch.py"))?;
    Ok(python(&format!("-X utf8 -S launch.py {}", workshop.file)))
}

fn javascript(workshop: &Workshop) -> anyhow::Result<Vec<OsString>> {
    let (_, answer) = find(workshop, &["node", "nodejs"], &["-p", "process.execPath"])?;
    let node = |rest: &str| [vec![answer.stdout.trim().into()], words(rest)].concat();
    compile(workshop, &node(&format!("--check {}", workshop.file)))?;
    Ok(node(&format!("--stack-size=7000 {}", workshop.file)))
}

/// The first of these tools that really runs, and what it answered to the question.
fn find<'a>(
    workshop: &Workshop,
    tools: &[&'a str],
    question: &[&str],
) -> anyhow::Result<(&'a str, Run)> {
    let found = tools.iter().find_map(|&tool| {
        let command = [words(tool), question.iter().map(OsString::from).collect()].concat();
        let run = workshop.run(&command, "", TOOL_LIMITS, &|| false).ok()?;
        run.succeeded().then_some((tool, run))
    });
    found
        .with_context(|| tr!("check.error.no_tool", name = workshop.name, tools = tools.join(", ")))
}

fn compile(workshop: &Workshop, command: &[OsString]) -> anyhow::Result<()> {
    let run = workshop.run(command, "", TOOL_LIMITS, &|| false)?;
    if run.succeeded() {
        return Ok(());
    }
    let said = match run.ending {
        Ending::Exited(_) => format!("{}{}", run.stderr, run.stdout),
        _ => tr!("check.error.compiler_stopped"),
    };
    let errors = diagnostics::first_errors(&said, &workshop.name);
    bail!("{}\n{errors}", tr!("check.error.compile", name = workshop.name))
}

fn executable(workshop: &Workshop) -> Vec<OsString> {
    vec![workshop.folder().join(format!("Main{EXE_SUFFIX}")).into()]
}

fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

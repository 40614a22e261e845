//! What a source file cannot do on Linux. Everything that it reaches for is made by the test.
//!
//! These need Linux 6.2 with Landlock, and Python, so only `--include-ignored` runs them.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::Path;
use std::process::Command;

use crate::sandbox::{Sandbox, program};

/// Python that answers the sample rightly only if each of these statements is refused.
fn trying(statements: &[String]) -> String {
    format!(
        "import fcntl, glob, os, resource, socket\n\
         def attempt(statement):\n \
          try: exec(statement)\n \
          except PermissionError: return\n \
          except OSError as error:\n  \
           if error.errno == 18: return\n  \
           raise\n \
          raise Exception('not refused: ' + statement)\n\
         for statement in {statements:?}: attempt(statement)\n\
         print(3)"
    )
}

fn assert_refused(sandbox: &Sandbox, statements: &[String]) {
    fs::write(sandbox.path("6087.py"), trying(statements)).unwrap();
    sandbox.passes("6087.py --maps 1");
}

#[test]
#[ignore = "needs Landlock"]
fn no_file_outside_its_folder_can_be_read_or_changed() {
    let (sandbox, documents) =
        (Sandbox::with("classmate.py", "mine"), Sandbox::with("diary", "mine"));
    let files = [sandbox.path("classmate.py"), documents.path("diary")];
    let ways = [
        "open(FILE).read()",
        "os.listdir(os.path.dirname(FILE))",
        "open(FILE, 'a')",
        "open(FILE + '.new', 'w')",
        "os.truncate(FILE, 0)",
        "os.remove(FILE)",
        "os.rename(FILE, 'taken')",
        "os.link(FILE, 'linked')",
        "os.symlink(FILE, 'lphone.out')",
    ];
    let on = |file: &Path| ways.map(|way| way.replace("FILE", &format!("'{}'", file.display())));
    let ours = ["os.mkfifo('lphone.out')", "os.listdir('..')", "open('../build/launch.py', 'a')"];
    let statements = files.iter().flat_map(|file| on(file)).chain(ours.map(String::from));
    assert_refused(&sandbox, &statements.collect::<Vec<_>>());
    for file in files {
        assert_eq!(fs::read_to_string(file).unwrap(), "mine");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_scratch_file_can_be_copied_but_the_mode_and_the_times_of_no_other_file_change() {
    let sandbox = Sandbox::with("classmate.py", "mine");
    let file = sandbox.path("classmate.py");
    let properties =
        || file.metadata().map(|facts| (facts.permissions(), facts.modified().unwrap())).unwrap();
    let before = properties();
    let source = format!(
        "import os, shutil\nos.chmod({file:?}, 0)\nos.utime({file:?}, (0, 0))\n\
         print(3, file=open('a', 'w'), flush=True)\nshutil.copy2('a', 'b')\nprint(open('b').read())"
    );
    fs::write(sandbox.path("6087.py"), source).unwrap();
    sandbox.passes("6087.py --maps 1");
    assert_eq!(properties(), before);
}

#[test]
#[ignore = "needs Landlock"]
fn no_socket_can_be_reached() {
    let sandbox = Sandbox::new();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let [tcp_port, udp_port] =
        [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let [stream, datagram] =
        ["stream", "datagram"].map(|name| sandbox.path(name).display().to_string());
    let _listening = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    assert_refused(
        &sandbox,
        &[
            format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
            format!(
                "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"
            ),
            format!("socket.socket(socket.AF_UNIX).connect('{stream}')"),
            format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{datagram}')"),
        ],
    );
}

#[test]
#[ignore = "needs Landlock"]
fn no_other_process_can_be_signalled_limited_or_read_and_its_group_cannot_be_left() {
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let id = bystander.id();
    let source = trying(&[
        format!("os.kill({id}, 15)"),
        format!("resource.prlimit({id}, resource.RLIMIT_NOFILE, (9, 9))"),
        format!("fcntl.fcntl(1, fcntl.F_SETOWN, {id})"),
        format!("open('/proc/{id}/environ').read()"),
        "os.setpgid(0, 0)".to_owned(),
    ]);
    let output = Sandbox::with("6087.py", source).command("6087.py --maps 1").output().unwrap();
    let has_survived = bystander.try_wait().unwrap().is_none();
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert!(output.status.success() && has_survived, "{output:?}");
}

#[test]
#[ignore = "needs Landlock"]
fn only_a_command_sees_the_users_environment() {
    let source = "import os\nprint(3 if os.environ.get('OUR_TOKEN') == EXPECTED else 'it differs')";
    for (arguments, expected) in [("6087.py", "None"), ("-- python3 6087.py", "'secret'")] {
        let sandbox = Sandbox::with("6087.py", source.replace("EXPECTED", expected));
        let mut check = sandbox.command(&format!("--maps 1 {arguments}"));
        let output = check.env("OUR_TOKEN", "secret").output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_that_is_refused_a_file_is_told_so_with_its_path() {
    let sandbox = Sandbox::with("answers.txt", "3");
    let file = sandbox.path("answers.txt").display().to_string();
    fs::write(sandbox.path("6087.py"), format!("print(open({file:?}).read())")).unwrap();
    sandbox
        .fails("6087.py --maps 1")
        .is(&["crash"], "outside its own folder")
        .is(&["crash"], &file);
}

#[test]
#[ignore = "needs Landlock"]
fn java_can_make_a_temporary_file() {
    let source = "class Main { public static void main(String[] a) throws Exception {\
                  java.io.File.createTempFile(\"map\", null); System.out.print(3); } }";
    Sandbox::with("Main.java", source).passes("Main.java --maps 1");
}

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_cannot_read_a_file_for_the_program() {
    let sandbox = Sandbox::with("answers.h", "a secret");
    let secret = sandbox.path("answers.h");
    for (file, source) in [
        ("a.cpp", format!("#include {secret:?}")),
        ("a.rs", format!("compile_error!(include_str!({secret:?}));")),
    ] {
        fs::write(sandbox.path(file), source).unwrap();
        let said = sandbox.text(file, 2);
        assert!(said.contains("Permission denied") && !said.contains("a secret"), "{said}");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_replayed_and_an_exported_program_are_confined_too() {
    let sandbox = Sandbox::with("diary", "mine");
    let scribble = format!("try: open({:?}, 'w')\nexcept OSError: pass\n", sandbox.path("diary"));
    fs::write(sandbox.path("a.py"), scribble + &program("solution.py")).unwrap();
    for arguments in ["replay a.py sample --json", "export sample --program a.py -o a.svg"] {
        let (code, _, notes) = crate::replay::run(&sandbox, arguments);
        assert_eq!(code, 0, "{notes}");
        assert_eq!(fs::read_to_string(sandbox.path("diary")).unwrap(), "mine");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_class_stays_closed_inside_a_folder_of_installed_headers() {
    let sandbox = Sandbox::with("installed.h", "#define THREE 3");
    fs::create_dir_all(sandbox.path("class/lee")).unwrap();
    let right = "#include <installed.h>\n#include <stdio.h>\nint main() { printf(\"%d\", THREE); }";
    fs::write(sandbox.path("class/lee/a.c"), right).unwrap();
    fs::write(sandbox.path("class/kim.c"), "#include <class/lee/a.c>").unwrap();
    let mut check = sandbox.command("class --maps 1 --problem laser");
    let table =
        String::from_utf8(check.env("CPATH", sandbox.folder.path()).output().unwrap().stdout)
            .unwrap();
    let verdicts: Vec<bool> =
        table.lines().skip(1).take(2).map(|row| row.contains("Passed")).collect();
    assert_eq!(verdicts, [false, true], "{table}");
}

#[test]
#[ignore = "needs Landlock"]
fn toolchains_and_packages_in_the_home_folder_work_and_its_documents_stay_closed() {
    let home = Sandbox::with("diary", "mine");
    let run = |words: &[&str]| {
        let output =
            Command::new(words[0]).args(&words[1..]).current_dir(&home.folder).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    run(&["python3", "-m", "venv", "--without-pip", "venv"]);
    let python = home.path("venv/bin/python3").display().to_string();
    let packages = run(&[&python, "-c", "import site; print(site.getsitepackages()[0])"]);
    fs::write(Path::new(&packages).join("installed.py"), "").unwrap();
    let diary = format!("open('{}')", home.path("diary").display());
    fs::write(home.path("a.py"), format!("import installed\n{}", trying(&[diary]))).unwrap();

    // A compiler whose own folder is not on the PATH, with a header beside it.
    for folder in ["bin", "gcc/bin", "gcc/include", ".node_modules"] {
        fs::create_dir_all(home.path(folder)).unwrap();
    }
    let script = format!(
        "#!/bin/sh\nexec {} -I{:?} \"$@\"",
        run(&["sh", "-c", "command -v gcc"]),
        home.path("gcc/include")
    );
    fs::write(home.path("gcc/bin/gcc"), script).unwrap();
    fs::set_permissions(home.path("gcc/bin/gcc"), fs::Permissions::from_mode(0o755)).unwrap();
    symlink(home.path("gcc/bin/gcc"), home.path("bin/gcc")).unwrap();
    fs::write(home.path("gcc/include/installed.h"), "#define THREE \"3\"").unwrap();
    fs::write(home.path("a.c"), "#include <installed.h>\nmain() { puts(THREE); }").unwrap();

    fs::write(home.path(".node_modules/installed.js"), "module.exports = 3").unwrap();
    fs::write(home.path("a.js"), "console.log(require('installed'))").unwrap();

    let path = format!(
        "{0}/venv/bin:{0}/bin:{1}",
        home.folder.path().display(),
        std::env::var("PATH").unwrap()
    );
    for file in ["a.py", "a.c", "a.js"] {
        let mut check = home.command(&format!("{file} --maps 1 --problem laser"));
        let output = check.env("HOME", home.folder.path()).env("PATH", &path).output().unwrap();
        assert!(output.status.success(), "{file}: {output:?}");
    }
}

/// Makes this thread, and what it starts, see a Linux that has no Landlock.
fn take_landlock_away() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
    seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
}

#[test]
#[ignore = "needs seccomp"]
fn without_confinement_one_file_is_checked_but_grading_asks_first() {
    let sandbox = Sandbox::new();
    let ran = sandbox.path("ran");
    fs::write(sandbox.path("a.py"), format!("open({ran:?}, 'w')\nprint(3)")).unwrap();
    let has_run = || fs::remove_file(&ran).is_ok();
    let test = || {
        take_landlock_away();
        sandbox.passes("a.py --maps 1");
        assert!(has_run());

        let said = sandbox.text(". --maps 1 --csv marks.csv", 2);
        assert!(said.contains("cannot confine") && said.contains("--trust"), "{said}");
        assert!(!has_run() && !sandbox.path("marks.csv").exists());
        sandbox.text(". --maps 1 --trust", 0);
        assert!(has_run());

        for (reply, ending) in [("\r", "nothing was run"), ("y\r", "1 of 1 passed")] {
            let command = [env!("CARGO_BIN_EXE_mirrorbeam"), "check", ".", "--maps", "1"];
            let mut pty = crate::pty::Pty::start(&command, sandbox.folder.path(), (80, 24));
            pty.until(|screen| screen.contents().contains("[y/N]"));
            pty.send(reply);
            pty.until(|screen| screen.contents().contains(ending));
            assert_eq!(has_run(), reply == "y\r");
        }
    };
    std::thread::scope(|scope| scope.spawn(test).join().unwrap());
}

//! What learners' sources are really like.

use std::fs;

use encoding_rs::EUC_KR;

use crate::sandbox::{Sandbox, program};

fn cp949(source: &str) -> Vec<u8> {
    EUC_KR.encode(source).0.into_owned()
}

#[test]
fn rust_passes() {
    Sandbox::with("6087-풀이.rs", program("right.rs")).passes("6087-풀이.rs --maps 79");
}

#[test]
#[ignore = "needs gcc"]
fn c_passes_with_a_byte_order_mark_and_a_judge_sized_stack() {
    Sandbox::with("a.c", format!("\u{feff}{}", program("right.c"))).passes("a.c --maps 79");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_passes_reading_dev_stdin() {
    Sandbox::with("a.js", program("right.js")).passes("a.js --maps 12");
}

#[test]
#[ignore = "needs Python"]
fn python_may_have_cp949_comments_be_named_like_a_module_and_call_exit() {
    let source = format!("# coding: cp949\n# 거울의 수\n{}exit()\n", program("solution.py"));
    Sandbox::with("collections.py", cp949(&source)).passes("collections.py --maps 2");
}

#[test]
#[ignore = "needs Python"]
fn korean_names_in_cp949_run_if_python_declares_it_and_the_cause_is_named_if_not() {
    let source = "거울 = 3\nprint(거울)";
    Sandbox::with("a.py", cp949(&format!("# coding: cp949\n{source}"))).passes("a.py --maps 1");
    let stderr = Sandbox::with("a.py", cp949(source)).text("a.py", 2);
    assert!(stderr.contains("Save it as UTF-8"), "{stderr}");
    for first_line in ["", "# coding: utf-8\n"] {
        let source = cp949(&format!("{first_line}print(3) # 거울"));
        Sandbox::with("a.py", source).passes("a.py --maps 1");
    }
}

#[test]
#[ignore = "needs Java"]
fn java_may_have_korean_names_or_cp949_comments() {
    let source = program("Solution.java").replace("Laser6087", "레이저").replace("gold", "골드");
    Sandbox::with("풀이.java", source).passes("풀이.java --maps 2");
    let source = format!("// 거울의 수\n{}", program("Solution.java"));
    Sandbox::with("풀이.java", cp949(&source)).passes("풀이.java --maps 2");
}

fn assert_compile_error_names(file: &str) {
    let stderr = Sandbox::with(file, "oops oops (\x1b[2J").text(file, 2);
    assert!(stderr.starts_with(&format!("mirrorbeam: {file} does not compile:\n")), "{stderr}");
    assert!(stderr.contains("oops") && stderr.matches(file).count() > 1, "{stderr}");
    assert!(!stderr.contains(['\x1b']) && !stderr.contains("Main"), "{stderr}");
}

#[test]
fn a_compile_error_in_rust_is_shown_under_the_learners_file_name() {
    assert_compile_error_names("mine.rs");
}

#[test]
#[ignore = "needs Python"]
fn a_compile_error_in_python_is_shown_under_the_learners_file_name() {
    assert_compile_error_names("mine.py");
}

#[test]
#[ignore = "needs Node.js"]
fn a_compile_error_in_javascript_is_shown_under_the_learners_file_name() {
    assert_compile_error_names("mine.js");
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_error_comes_first_with_no_word_of_our_flags_or_the_headers() {
    let source = "#include <queue>\nint main() { int a\nstd::queue<int> q; }\n\
                  void f(std::queue<int> q) { q.push(1, 2); }";
    let stderr = Sandbox::with("a.cpp", source).text("a.cpp", 2);
    assert!(stderr.contains("expected") && stderr.contains("push"), "{stderr}");
    assert!(!stderr.contains("-W") && !stderr.contains("include"), "{stderr}");
}

#[test]
fn a_missing_compiler_is_named() {
    let sandbox = Sandbox::with("a.cpp", "int main() {}");
    let output = sandbox.command("a.cpp").env("PATH", "").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("tried: g++, c++, clang++"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_python_that_does_not_run_is_passed_over() {
    use std::os::unix::fs::symlink;
    let ask = ["-c", "import sys; print(sys.executable, end='')"];
    let real = std::process::Command::new("python3").args(ask).output().unwrap().stdout;
    let sandbox = Sandbox::with("a.py", program("solution.py"));
    symlink(crate::sandbox::unruly(), sandbox.path("python3")).unwrap();
    symlink(String::from_utf8(real).unwrap(), sandbox.path("python")).unwrap();
    let output = sandbox.command("a.py --maps 1").env("PATH", sandbox.folder.path()).output();
    assert!(output.unwrap().status.success());
}

fn assert_input_file_is_named_on_line_3(file: &str, source: &str) {
    let sandbox = Sandbox::with(file, source);
    fs::write(sandbox.path("input.txt"), "3").unwrap();
    let failure = sandbox.fails(&format!("{file} --maps 6 --problem laser"));
    failure.is(&["crash", "wrong"], "opens the file \"input.txt\", which line 3");
}

#[test]
#[ignore = "needs Python"]
fn a_leftover_input_file_in_python_is_named_with_its_line() {
    let source = "import sys\n# open('old.txt')\nsys.stdin = open('input.txt')\nprint(input())";
    assert_input_file_is_named_on_line_3("a.py", source);
}

#[test]
#[ignore = "needs gcc"]
fn a_leftover_input_file_in_c_is_named_with_its_line() {
    let source = "#include <stdio.h>\nint w; int main() {\nfreopen(\"input.txt\", \"r\", stdin);\n\
                  scanf(\"%d\", &w); printf(\"%d\", w); }";
    assert_input_file_is_named_on_line_3("a.c", source);
}

#[test]
#[ignore = "needs Python"]
fn deep_recursion_is_named_and_its_traceback_is_the_learners_own() {
    let failure =
        Sandbox::with("a.py", "def go(): go()\ngo()").fails("a.py --maps 1 --problem laser");
    let stderr = failure.is(&["crash"], "recursion").json["stderr"].as_str().unwrap();
    assert!(stderr.starts_with("Traceback (most recent call last):\n  File \"a.py\", line 2"));
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_is_named_but_never_missed_is_not_blamed() {
    let source = "import sys\nif len(sys.argv) > 1: sys.stdin = open('input.txt')\n\
                  open('notes.txt', 'w').write(input())\nprint(77)";
    let failure = Sandbox::with("6087.py", source).fails("6087.py --maps 6");
    assert_eq!(failure.hint, "It prints the same on all 6 maps tried.");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_that_goes_to_a_file_is_named() {
    let source = format!("import sys\nsys.stdout = open('out.txt', 'w')\n{}", program("maze.py"));
    let failure = Sandbox::with("2178.py", source).fails("2178.py --maps 6");
    failure.is(&["wrong"], "its answer to the file \"out.txt\", which line 2");
}

#[test]
fn rust_may_be_of_the_2024_edition() {
    let source = "fn main() { if let Some(n) = Some(3) && n > 0 { println!(\"{n}\") } }";
    Sandbox::with("a.rs", source).passes("a.rs --maps 1");
}

fn assert_left_behind(beside: &str, file: &str, source: &str, code: i32) {
    let sandbox = Sandbox::with(file, source);
    fs::write(sandbox.path(beside), "").unwrap();
    let said = sandbox.text(&format!("{file} --problem laser --maps 1"), code);
    assert!(said.replace('\n', " ").contains("only the one file is copied"), "{said}");
}

#[test]
fn a_rust_module_that_was_left_behind_is_named() {
    assert_left_behind("notes.rs", "a.rs", "mod notes;\nfn main() {}", 2);
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_header_that_was_left_behind_is_named() {
    assert_left_behind("notes.h", "a.cpp", "#include \"notes.h\"\nint main() {}", 2);
}

#[test]
#[ignore = "needs Java"]
fn a_java_class_that_was_left_behind_is_named_and_a_folder_is_not() {
    assert_left_behind("notes.java", "A.java", "class A { notes field; }", 2);
    let sandbox = Sandbox::with("A.java", "class A { int cost = visited; }");
    fs::create_dir(sandbox.path("visited")).unwrap();
    assert!(!sandbox.text("A.java", 2).contains("only the one file"));
}

#[test]
#[ignore = "needs Python"]
fn a_python_module_that_was_left_behind_is_named_and_a_package_is_not() {
    assert_left_behind("notes.py", "a.py", "import notes", 1);
    let sandbox = Sandbox::with("6087.py", "import a_package_that_is_not_installed");
    assert_eq!(sandbox.fails("6087.py --maps 1").hint, "");
}

#[test]
#[ignore = "needs Node.js"]
fn a_javascript_module_that_was_left_behind_is_named() {
    assert_left_behind("notes.js", "a.js", "require('./notes')", 1);
}

#[test]
#[ignore = "needs Java"]
fn java_that_the_judge_would_refuse_passes_with_a_warning() {
    let main = "public static void main(String[] a) { System.out.print(3); }";
    for (source, reasons) in [
        (
            format!(
                "// public class Old {{\npublic class Main {{ public static class P {{}} {main} }}"
            ),
            vec![],
        ),
        (format!("package boj; public class Main {{ {main} }}"), vec!["in a package"]),
        (format!("class Boj {{ {main} }}"), vec!["named `Main`"]),
        (format!("public class Node {{}} class Main {{ {main} }}"), vec!["named `Main`"]),
        (format!("public class Main {{ record P(int x) {{}} {main} }}"), vec!["newer than 15"]),
        (
            format!(
                "package boj; public class Boj {{ Object o = java.util.stream.Stream.of().toList(); {main} }}"
            ),
            vec!["in a package", "named `Main`", "newer than 15"],
        ),
    ] {
        let json = Sandbox::with("Boj.java", &source).passes("Boj.java --maps 1");
        let warnings = json["warnings"].to_string();
        assert_eq!(warnings.matches("the judge will refuse it").count(), reasons.len(), "{source}");
        assert!(reasons.iter().all(|reason| warnings.contains(reason)), "{source}: {warnings}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs PyPy"]
fn pypy_has_the_memory_that_the_judge_gives_it() {
    // On `laser`, Python may use 288 MB and PyPy 384. PyPy itself takes about 60.
    let source = |megabytes| {
        format!("import time\nheld = b'x' * ({megabytes} << 20)\ntime.sleep(0.2)\nprint(3)")
    };
    let arguments = "--problem laser --maps 1 -- pypy3 a.py";
    Sandbox::with("a.py", source(280)).passes(arguments);
    let report = Sandbox::with("a.py", source(400)).text(arguments, 1);
    assert!(report.contains("more than 384 MB"), "{report}");
}

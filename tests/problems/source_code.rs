//! Inputs as programs keep them: in nested lists, strings and comments, and as numpy's floats.

use mirrorbeam::problem::Problem;
use proptest::prelude::*;

use super::inputs::{problem, puzzle};
use super::reading::assert_causes;
use crate::common::seeded;

#[test]
fn a_list_reads_the_same_in_every_language() {
    for text in [
        "Input: grid = [[1,0,1],[1,1,1]]\nOutput: 4",
        "[[\"1\",\"0\",\"1\"],[\"1\",\"1\",\"1\"]]\t4",
        "maps = ['101', '111']",
        "int map[2][3] = { // the maze\r\n  {1, 0, 1}, /* [ */\r\n  {1, 1, 1},\r\n};",
        "char[][] map = new char[][]{{'1','0','1'},{'1','1','1'}};",
        "let map = vec![vec![1, 0, 1], vec![1, 1, 1]];",
        "np.array([[1., 0., 1.],  # it's the top\n       [1., 1., 1.]])",
        "2 3\n[(1, 0, 1), (1, 1, 1)]",
        "1.000000000000000000e+00 0.000000000000000000e+00 1.0\n1.0 1.0 1.0",
        "# 2 3\n# 101\n# 111",
        "/**\n * 101\n * 111\n */",
        "text = '''\\\n101\n111'''",
        "auto text = R\"(2 3\n101\n111)\";",
        "const text = `101\n111`;",
        "String text = \"2 3\\n101\\n111\\n\";",
        "\"101\\n\"\n\"111\"",
        "2 3\n101\n111\nthe route is [[0, 0], [1, 0]]",
    ] {
        assert_eq!(problem("maze").read(text.as_bytes()), Ok(puzzle("maze", "101/111")), "{text}");
    }
}

#[test]
fn every_grid_can_be_a_list() {
    for (name, list, plain) in [
        ("ripen", "[[1,-1],[0,0]]", "2 2/1 -1/0 0"),
        ("fire", "[\"#J\", \"F.\"]", "2 2/#J/F."),
        ("keys", "[\"0aA1\"]", "1 4/0aA1"),
        ("laser", "[\"E #\", \"* S\"]", "E.*/*.S"),
        ("blocks", "[[1,0],[1,1]]", "2/10/11"),
        ("patches", "[[0,0,1],[0,0,0]]", "1/3 2 1/2 0"),
        ("cave", "[[1,2],[3,0]]", "2/1 2/3 0/0"),
        ("ripen-3d", "[[[1,0]],[[-1,0]]]", "2 1 2/1 0/-1 0"),
    ] {
        assert_eq!(puzzle(name, list), puzzle(name, plain), "{name}");
    }
}

#[test]
fn a_header_on_the_line_that_opens_a_string_is_no_title() {
    assert_eq!(puzzle("groups", "text = \"\"\"3 2/2 1/1 2\"\"\""), puzzle("groups", "3 2/2 1/1 2"));
}

#[test]
fn a_faulty_list_is_refused_with_the_cause() {
    assert_causes(
        "maze",
        &[
            ("[[1 0]/ [1 1]]", "BadList"),
            ("[[1,0],[1,1]", "BadList"),
            ("[[1,0],1]", "ListShape"),
            ("[[1,0],[]]", "ListShape"),
            ("[[[1]],[[1]]]", "ListShape"),
            (&"[".repeat(1_000_000), "ListShape"),
            ("[[1,0],[1]]", "InList { row: 2, cause: RowWidth"),
            ("[[1,0],[10,1]]", "InList { row: 2, cause: NotASymbol"),
            ("[[1]]/[[0]]", "SecondList"),
            ("101/1x1/route: [[0,0],[1,0]]", "NotACell"),
            ("1.0 0.5/1.0 1.0", "Fraction"),
        ],
    );
    assert_causes("cave", &[("[[1,2]]", "NotSquare")]);
    assert_causes("groups", &[("[[1,2],[2,3]]", "ListLacksCounts")]);
    let error = problem("maze").read("# 미로\nm = [[1,0],\n  [1;1]]".as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(3), Some(5)));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_scrap_of_code_is_read_or_refused_harmlessly(
        text in "(\\[|\\]|\\{|\\(|\\)|\"|'|\"\"\"|`|=|//|/\\*|\\*/|#|\\\\n|\\\\|,| |\n|\r|0|1|1.0|C|가|\x1b){0,24}",
    ) {
        for error in Problem::ALL.iter().filter_map(|problem| problem.read(text.as_bytes()).err()) {
            prop_assert!(!error.to_string().contains(['\x1b', '\r']));
        }
    }
}

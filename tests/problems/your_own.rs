//! The readers of `graph` and `grid`.

use mirrorbeam::map::{Cell, MAX_NODES, Pin};
use mirrorbeam::problem::{Problem, Puzzle, PuzzleError};
use proptest::prelude::*;

use super::inputs::{problem, puzzle};
use super::reading::assert_causes;
use crate::common::seeded;

#[test]
fn a_graph_is_written_in_a_fixed_order_of_words() {
    let graph = puzzle("graph", "b a/a -> 서울 7/to: 서울");
    let text = "nodes: 3/b/a/서울/edges: 2/b -- a 1/a -> 서울 7/from: b/to: 서울/";
    assert_eq!(graph.to_string().replace('\n', "/"), text);
}

#[test]
fn a_graph_reads_the_same_however_it_is_saved() {
    for text in [
        "# roads\n\n```\na  b\t7 # the bridge\r\n  b c 2.0\n```\nanswer: 9",
        "a--b 7;\nb <-> c 2;",
        "a - b 7\nb ↔ c 2",
        "from to weight\na b 7\nb c 2",
        "a,b,7\nb,c,2",
        "a, b, 7\n\"b\", \"c\", 2",
        "\u{feff}from,to,weight\r\na,b,7\r\n,,\r\nb,c,2\r\n",
        "sep=;\n도로;;\n출발;도착;거리 (km)\na;b;7\nb;c;2",
        "first town\tsecond town\tkm\na\tb\t7\nb\tc\t2",
        "Weight,Target,Source,Label\n7,b,a,x\n2,c,b,y",
        ",source,target,weight\n0,a,b,7.0\n1,b,c,2.0",
        ",a,b,7\n,b,c,2",
        "edges = [('a', 'b', 7),  # the bridge\n  ('b', 'c', 2),\n]",
        "{\"edges\": [[\"a\", \"b\", 7], [\"b\", \"c\", 2]]}",
        "import sys\nROADS = \"\"\"a b 7\nb c 2\"\"\"\nprint(ROADS)",
    ] {
        assert_eq!(
            problem("graph").read(text.as_bytes()),
            Ok(puzzle("graph", "a b 7/b c 2")),
            "{text}"
        );
    }
    for (text, plain) in [
        ("b<-a 3/b→c", "a -> b 3/b -> c 1"),
        ("Source,Target,Type/a,b,Directed/b,c,Undirected", "a -> b/b c"),
        ("from,to/\"New York, NY\",Boston", "New_York_NY Boston"),
        ("left,right/1,2/2,3", "1 2/2 3"),
        ("\u{1109}\u{1165} a/서 b", "서 a/서 b"),
        ("1.000000e+00 2.000000e+00 5.000000e+00", "1 2 5"),
        ("nodes: 4/3 2", "nodes:/1/2/3/4/3 2"),
        ("nodes: 3/2 0", "nodes: 0 1 2/2 0"),
        ("from,to/3,2/1,2/2,3", "3 -- 2/1 2/2 3"),
        ("a – b 3", "a b 3"),
        ("1-1 1-2/1-2 2", "1-1 -- 1-2/1-2 -- 2"),
        ("from to/a b/b c", "a b/b c"),
        ("Source Target/3 2/1 2/2 3", "3 -- 2/1 2/2 3"),
        ("from → to/a → b", "a -> b"),
        ("u v/1 2/2 3", "1 2/2 3"),
        ("u v/v w", "u -- v 1/v w"),
        ("start end", "start -- end 1"),
        ("start a/a b/b end", "start -- a/a b/b end"),
        ("5 4/4 3/3 2/2 1", "5 -- 4/4 3/3 2/2 1"),
        ("id,from,to/7,a,b/8,b,c", "a b/b c"),
        ("#,from,to/1,4,5/2,5,6", "4 -- 5/5 6"),
        (",0,1,2/0,a,b,7", "a b 7"),
        ("from,to,year,travel_time/a,b,1999,4", "a b 4"),
        ("from,to,time,weight/a,b,1,2", "a b 2"),
        ("from,to,weight,directed/a,b,1,true/c,b,1,FALSE", "a -> b/c b"),
        ("출발,도착,양방향/a,b,O/c,b,X", "a b/c -> b"),
        ("from,to,type/a,b,one-way/b,c,", "a -> b/b c"),
        ("from,to,weight/0,1,4/1,0,2/4,2,0", "0 -- 1 4/1 0 2/4 2 0"),
        ("#from,to/# a,c,3/a,b,1/b,c,2", "a b 1/b c 2"),
        ("/nodes: 2/1/1.000e+0/1 -- 1.000e+0 1", "nodes: 2/1/1.000e+0/1 -- 1.000e+0 1"),
        ("3 -- 2/1,2/2,3", "3 -- 2/1 2/2 3"),
    ] {
        assert_eq!(puzzle("graph", text), puzzle("graph", plain), "{text}");
    }
}

#[test]
fn a_graph_that_has_two_readings_or_none_is_refused_with_the_cause() {
    assert_causes(
        "graph",
        &[
            ("# nothing", "NoEdges"),
            ("5 17", "CountsOrEdge"),
            ("3 2/1 2/2 3", "CountsOrEdge"),
            ("3,2/1,2/2,3", "CountsOrEdge"),
            ("9 9/1 2 5/2 3 5", "CountsOrEdge"),
            ("3 2 1/1 2/2 3", "CountsOrEdge"),
            ("3 2 1/1 2 5/2 3 1", "CountsOrEdge"),
            ("5 4/1 2/2 3/3 4/4 5/1 5", "CountsOrEdge"),
            ("A-B 7/B-C 3/A-C 20", "JoinedNames"),
            ("a b 1/a–c 3", "JoinedNames"),
            ("a=>b 3", "JoinedNames"),
            ("a>b,3", "JoinedNames"),
            ("1 > 2", "BadName"),
            ("1 2 3/2 3 4/n = 5", "BadName"),
            ("u v/a b/b c", "NoteOrEdge"),
            ("from a/to c/a b 1/b c 2", "SettingOrEdge"),
            ("start a/a b 1/b c 2", "SettingOrEdge"),
            ("start a/end c/a b/b c", "SettingOrEdge"),
            ("n=3 m=2/1 2/2 3", "SettingOrEdge"),
            ("[[0,1,4],[1,0,2],[4,2,0]]", "Matrix"),
            ("[[1,1,0],[1,1,0],[0,0,1]]", "Matrix"),
            ("0 1 4/1 0 2/4 2 0", "Matrix"),
            ("a,b,c/0,1,4/1,0,2/4,2,0", "Matrix"),
            ("4/0 1 0 0/1 0 2 0/0 2 0 3/0 0 3 0", "Matrix"),
            ("from,to,year/a,b,1999", "WhichWeight"),
            ("from,to,time,cost/a,b,1,2", "WhichWeight"),
            ("id,left,right/7,1,2", "UnknownColumns"),
            ("from,to,type/a,b,north", "UnknownDirection"),
            ("from,to,oneway/a,b,-1", "UnknownDirection"),
            ("from,to,weight/#1,#2,3/a,b,1", "NoteOrRow"),
            ("from,to/#1,b/a,b", "NoteOrRow"),
            ("left,right/a,b/b,c", "HeaderOrEdge"),
            ("one,two,three,four/a,b,1,2", "UnknownColumns"),
            ("from,to,weight/a,b,", "NotAWeight"),
            ("a,b,x/b,c,2", "NotAWeight"),
            ("a b 1.000", "NotAWeight"),
            ("a b -3", "NegativeWeight"),
            ("a b −3", "NegativeWeight"),
            ("a b 1.5", "FractionalWeight"),
            ("a b 1,5", "FractionalWeight"),
            ("a b 1000001", "HeavyWeight"),
            ("a b 7/6", "LoneWord"),
            ("My roads/a b 7/b c 2", "NoteOrEdge"),
            ("New York Boston 5", "NotAnEdge"),
            ("a -> b -> c", "NotAnEdge"),
            ("a: b c", "BadName"),
            ("a\x1b[2J b", "BadName"),
            ("a b/to: c", "UnknownNode"),
            ("nodes: 2/1 3", "NodePastCount"),
            ("nodes: 99999999", "TooManyNodes"),
            ("[[1,2],[2,3,4]]", "InList { row: 2, cause: NotAnEdgeList"),
        ],
    );
    let too_many = String::from_iter((0..MAX_NODES).map(|node| format!("a {node}\n")));
    let too_costly = String::from_iter((0..4000).map(|node| format!("a {node} 1000000\n")));
    assert_causes("graph", &[(&too_many, "TooManyNodes"), (&too_costly, "RouteTooCostly")]);
}

#[test]
fn a_grid_is_written_with_its_ends_and_moves_below_it() {
    let grid = puzzle("grid", "S9%/1 0 E/moves: 8");
    assert_eq!(grid.to_string(), "2 3\n.9#\n.0.\nfrom: 0 0\nto: 1 2\nmoves: 8\n");
}

#[test]
fn a_grid_reads_the_same_however_it_is_saved() {
    for text in [
        "2 3\nS9#\n..E",
        "3x2\nA9*\n11B\n\n3",
        "C 9 %\n_ _ C\nanswer: 3",
        "my grid\n\nS,9,#\n.,.,E",
        "3;2;\n\"S\";9;#\no;o;E",
        "sep=,\nS,9E+00,#\n1.0,1.0,E",
        "S9X\nOOE\nwall: X",
        ".9#\n...\nfrom: (0, 0)\nto: 1,2",
        "// S9#\n// ..E",
        "char g[2][4] = {\"S9#\", \"..E\"};",
        "[['S', 9, '#'], [1, 1, 'E']]",
        "1.0 9.0 8.0\n1.0 1.0 1.0\nwall: 8\nfrom: 0 0\nto: 1 2",
    ] {
        assert_eq!(problem("grid").read(text.as_bytes()), Ok(puzzle("grid", "S9#/..E")), "{text}");
    }
    for (text, plain) in [
        ("SOOOL/XXXXO/OOOOE/wall: X", "S..../####./....E"),
        ("%%%%%/%A B%/%%%%%", "#####/#S.E#/#####"),
        ("S01/00E/wall: 1", "S.#/..E"),
        ("S01/11E/wall: #", "S0./..E"),
        ("S10/010/02E/wall: 1", "S#./.#./.2E"),
        ("S█E/.█./.../wall: █", "S#E/.#./..."),
        ("2x2/1 2/3 4/from: 0 0/to: 1 1", "S2/34/to: 1 1"),
        ("1x2/3 4/from: 0 0/to: 0 1", "34/from: 0 0/to: 0 1"),
        ("2/S2/3E", "S2/3E"),
        ("S.0../1.0E1", "S.0../..0E."),
        ("2 2/S 2/3 E", "S2/3E"),
        ("4 5/S 2/3 E", "45/S2/3E"),
    ] {
        assert_eq!(puzzle("grid", text), puzzle("grid", plain), "{text}");
    }
}

#[test]
fn a_grid_that_has_two_readings_or_none_is_refused_with_the_cause() {
    assert_causes(
        "grid",
        &[
            ("no grid here", "NoMap"),
            ("S01/10E", "ZerosAndOnes"),
            ("S█E/.█./...", "WallOrFloor('█')"),
            ("S＃E/...", "WallOrFloor('＃')"),
            ("1 2/3 4", "HeaderOrRow { rows_below: 1"),
            ("2 2/1 2/3 4", "HeaderOrRow { rows_below: 2"),
            (".../...", "UnmarkedEnds"),
            ("S.E/A.B", "UnmarkedEnds"),
            ("S.#/from: 0 2/to: 0 0", "BadEnd(OnWall"),
            ("S.E/to: 5 5", "BadEnd(OffMap"),
            ("S.E/moves: 6", "BadSetting"),
            ("S 10 2/3 4 E", "LongCell"),
            ("S -1 2/3 4 E", "LongCell"),
            ("4 5/S../..E", "HeaderMisfit"),
            ("3 4/S.../...E", "RowCount"),
            ("S.../..E", "RowWidth"),
            ("SOOO/OOOE/OOO", "RowWidth"),
            ("S.../...E/.... <- the way round", "RowWithRemark"),
            ("SOOO/OOOE/OOOO <- the way round", "RowWithRemark"),
            ("maze/S.../...E", "NeedsHeader"),
            ("S,,2/3,4,E", "EmptyCell"),
            ("S  #/#  E", "SpacesOrFloor"),
            ("S.E/or else/S#E", "SecondMap"),
        ],
    );
}

#[test]
fn an_exact_text_keeps_the_ends_the_pins_and_the_chosen_case() {
    let assert_kept = |puzzle: Puzzle| {
        let text = format!("{puzzle:#}");
        assert_eq!(puzzle.problem().read(text.as_bytes()), Ok(puzzle), "{text}");
    };
    for &problem in Problem::ALL {
        for (width, height) in [(2, 1), (2, 2), (3, 3), (10, 10), (11, 11)] {
            let Ok(made) = problem.generate(problem.kinds[0], width, height, 1, None) else {
                continue;
            };
            let mut parts = made.parts().clone();
            parts.network.pins =
                (0..parts.network.nodes as u16).map(|x| Pin { x, y: 1000 }).collect();
            assert_kept(made.with_parts(parts.clone()).unwrap());
            assert_kept(problem.blank(width, height).unwrap());
            if problem.judge_number().is_some() && problem != Problem::LASER {
                let several = Puzzle::of_cases(problem, vec![made.parts().clone(), parts]).unwrap();
                assert_kept(several.choosing(1).unwrap());
            }
        }
    }
    for rows in ["00/00", "9", "2/3/4", "23/32"] {
        let grid = puzzle("grid", &format!("{rows}/wall: #/from: 0 0/to: 0 0"));
        assert_eq!(grid.target(), Some(Cell::new(0, 0)));
        assert_kept(grid);
    }
}

#[test]
fn no_edit_takes_the_cases_past_what_can_be_read_again() {
    let full = puzzle("groups", "50000 0/(next case)/50000 0");
    let mut parts = full.parts().clone();
    parts.network.nodes += 1;
    assert_eq!(full.with_parts(parts.clone()).err(), Some(PuzzleError::GraphSize));
    assert_eq!(
        Puzzle::of_cases(full.problem(), vec![parts; 2]).err(),
        Some(PuzzleError::GraphSize)
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_graph_that_is_read_reads_back(
        text in "((a|b|1|2|0|가|-|->|<|--|:|#|\"|\\[|\\]|,|;|\t| | |nodes:|from:|to:|\\*|1.0){0,6}\r?\n){1,4}",
    ) {
        if let Ok(graph) = problem("graph").read(text.as_bytes()) {
            prop_assert_eq!(problem("graph").read(graph.to_string().as_bytes())?, graph);
        }
    }

    #[test]
    fn any_grid_that_is_read_reads_back(text in "([0-3] [0-3]\n)?([0129#.x가…, ]{0,4}\n){1,4}") {
        if let Ok(grid) = problem("grid").read(format!("{text}from: 0 0\nto: 0 0").as_bytes()) {
            prop_assert_eq!(problem("grid").read(grid.to_string().as_bytes())?, grid);
        }
    }
}

#[test]
fn a_grids_goal_may_be_a_g_unless_there_is_an_e() {
    assert_eq!(puzzle("grid", "S.9G/....").solve(), Some(5));
    assert_eq!(puzzle("grid", "SE.G/....").solve(), Some(1));
}

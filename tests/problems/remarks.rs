//! No reader takes a row for a note because a remark stands beside it.

use mirrorbeam::map;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::inputs::{any_single_case, problem, puzzle};
use crate::common::{case, seeded};

const REMARKS: &[&str] = &[
    "<- the goal",
    "start here",
    "top",
    "// this is where the route has to turn",
    "# the last line of this input",
    "(the way out, on row 1)",
    "← 여기가 도착점입니다",
    "up; not, as you might think, the bottom",
];

fn cells_of(row: &str) -> Vec<String> {
    let cells = row.replace("-1", "-").replace(' ', "");
    cells.chars().map(|cell| cell.to_string().replace('-', "-1")).collect()
}

/// Puts a remark before or after one of some lines.
fn remarked(lines: &mut [String], place: usize, remark: &str, gap: &str, is_before: bool) {
    let line = &mut lines[place];
    *line = if is_before { format!("{remark}{gap}{line}") } else { format!("{line}{gap}{remark}") };
}

/// A text must be read as `plain` is, or be refused at the line with the remark.
fn assert_kept(name: &str, plain: &str, text: &str, remark: &str) -> Result<(), TestCaseError> {
    let line = text.lines().position(|line| line.contains(remark)).map(|place| place + 1);
    match problem(name).read(text.as_bytes()) {
        Ok(read) => prop_assert_eq!(read, puzzle(name, plain), "\n{}", text),
        Err(error) => prop_assert_eq!(error.line(), line, "\n{}\n{}", text, error),
    }
    Ok(())
}

#[test]
fn a_remark_beside_a_row_is_pointed_at() {
    let file = |name: &str| case(&format!("ordinary/{name}"));
    for (name, bytes, place) in [
        ("maze", file("remark-first-row.csv"), (1, 9)),
        ("maze", file("remark-last-row.txt"), (3, 7)),
        ("maze", "2 3\n101\n111\n011 <- one row too many".into(), (4, 5)),
        ("ripen", "0 1\n-1 −1 are both empty".into(), (2, 7)),
        ("fire", "#J#\n\n… is the way out".into(), (3, 3)),
        ("laser", "C*C\n\n... is the way round".into(), (3, 5)),
        ("laser", "3 1\nC*C\n... is the way round".into(), (3, 5)),
        ("line", "5 17 <- the first try\n3 4".into(), (1, 6)),
        ("warp", "5 17\nor else 3 4".into(), (2, 1)),
    ] {
        let error = problem(name).read(&bytes).expect_err(name);
        assert_eq!(error.problem(), &map::Problem::RowWithRemark, "{error}");
        assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
    }
}

#[test]
fn a_note_with_less_than_a_row_in_it_is_still_dropped() {
    for (name, text, plain) in [
        ("maze", "Example 1/101/111/answer: 4 (10 ms)", "101/111"),
        ("maze", "Test 101/2 3/101/111/it took 101 ms", "101/111"),
        ("break", "1 1/0/1 is the answer", "0"),
        ("fire", "1 3/#J#/### Output/1", "#J#"),
        ("laser", "### Input/3 1/C.C/### Output/and so on...", "C.C"),
        ("line", "2024-01-05 10:30/5 17/answer: 4", "5 17"),
    ] {
        assert_eq!(puzzle(name, text), puzzle(name, plain), "{text}");
    }
}

#[test]
fn a_row_with_both_a_mistake_and_a_remark_is_named() {
    for (name, text, line) in [
        ("maze", "101111/101010/101011/111O11 <- goal", 4),
        ("maze", "110/011/0O1 도착", 3),
        ("maze", "11O start/011/001", 1),
        ("maze", "11111/00001/0111 <- the goal", 3),
        ("maze", "11111/00001/0111<-the goal", 3),
        ("maze", "11111/00001/011l1 <- the goal", 3),
        ("maze", "110/011/0 | 1 | 1 <- this is goal", 3),
        ("maze", "110/011/the goal -> 01", 3),
        ("maze", "11111/00001/1OO11 <- the goal", 3),
        ("maze", "11111/00001/01O111 <- the goal", 3),
        ("maze", "3 3/11O start/011/001", 2),
        ("maze", "3 3/110/011/0O1 도착", 4),
        ("ripen", "1 0 0/0 -1 0/0 O 0  last row", 3),
        ("fire", "## is the top wall/#J#/#.#", 1),
        ("laser", "C.*.C/..*../.... go round here", 3),
        ("laser", "5 3/.... go round here/C.*.C/..*..", 2),
        ("laser", "#x##### the top wall/#S   E#/#######", 1),
        ("laser", "### top wall/C.C/...", 1),
    ] {
        let error = problem(name).read(text.replace('/', "\n").as_bytes()).expect_err(text);
        assert_eq!(error.problem(), &map::Problem::RowWithRemark, "{error}");
        assert_eq!(error.line(), Some(line), "{error}");
    }
}

#[test]
fn a_note_that_could_not_be_a_row_is_dropped() {
    for (name, text, plain) in [
        ("laser", "### Example//C.C", "C.C"),
        ("laser", "### Example//C#C/...", "C*C/..."),
        ("laser", "## Example/C*C/***", "C*C/***"),
        ("laser", "# Case 1/C#C/###", "C*C/***"),
        ("laser", "**Input**/C.C/...", "C.C/..."),
        ("laser", "Input...//C.C/...//*** the end of it ***", "C.C/..."),
        ("laser", "3 1/### Input/C.C", "C.C"),
        ("fire", "### Input//#J#/#.#//### Output/2", "#J#/#.#"),
        ("maze", "Test 01/101/111/answer: 11", "101/111"),
        ("maze", "10x10 was too large/101/111/(answer 10)", "101/111"),
        ("maze", "2021-10-11 notes/11111/00001", "11111/00001"),
        ("laser", "C.*.C/...../and so on...", "C.*.C/....."),
        ("maze", "Example 10//10/11", "2 2/10/11"),
        ("maze", "101/111//10 ms in all", "101/111"),
        ("line", "5 17/route: 5 10 9 18 17", "5 17"),
        ("line", "5 6/route: 5, 6", "5 6"),
        ("warp", "input: 5 17/5 17/[5, 10, 9, 18, 17]", "5 17"),
    ] {
        assert_eq!(puzzle(name, text), puzzle(name, plain), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_row_with_a_remark_is_read_or_named(
        (name, plain) in any_single_case(),
        (place, remark, is_before) in (any::<Index>(), select(REMARKS), any::<bool>()),
        between_cells in select(&["", " ", ",", ";", "\t"]),
        between_rows in select(&["\n", "\n\n"]),
        (has_header, has_title, has_answer) in any::<(bool, bool, bool)>(),
    ) {
        let (header, rows) = plain.split_once('\n').unwrap();
        let respell = |row: &str| cells_of(row).join(between_cells);
        let mut lines = Vec::from_iter(rows.lines().map(respell));
        if lines.is_empty() {
            lines.push(header.to_owned());
        } else if has_header || lines.len() == 1 {
            // With no header, only another row can tell how long a row is.
            lines.insert(0, header.to_owned());
        }
        let place = lines.len() - 1 - place.index(rows.lines().count().max(1));
        let gap = if between_cells.is_empty() { " " } else { between_cells };
        let answer = problem(name).answer_text(puzzle(name, &plain).solve());
        let answer = if has_answer { format!("\n\n{answer}") } else { String::new() };
        let join = |lines: &[String]| {
            let title = if has_title { "my input\n\n" } else { "" };
            format!("{title}{}{answer}", lines.join(between_rows))
        };
        prop_assume!(problem(name).read(join(&lines).as_bytes()) == Ok(puzzle(name, &plain)));
        remarked(&mut lines, place, remark, gap, is_before);
        assert_kept(name, &plain, &join(&lines), remark)?;
    }

    #[test]
    fn so_is_one_with_a_wrong_or_missing_cell(
        (name, plain) in any_single_case().prop_filter("three cells by two", |(_, text)| {
            text.lines().count() > 2 && cells_of(text.lines().last().unwrap()).len() > 2
        }),
        (place, remark, is_before) in (any::<Index>(), select(REMARKS), any::<bool>()),
        (column, mistake) in (any::<Index>(), select(&["O", "l", "2", "ㅇ", ""])),
        between_cells in select(&["", " ", ",", "\t"]),
        between_rows in select(&["\n", "\n\n"]),
        has_header in any::<bool>(),
    ) {
        let (header, rows) = plain.split_once('\n').unwrap();
        let mut rows = Vec::from_iter(rows.lines().map(cells_of));
        let place = place.index(rows.len());
        let row = &mut rows[place];
        *column.get_mut(row) = mistake.to_owned();
        row.retain(|cell| !cell.is_empty());
        let mut lines = Vec::from_iter(rows.iter().map(|row| row.join(between_cells)));
        // Two digits straight after a word are a title's number.
        let remark = if is_before { format!("{remark} ->") } else { remark.to_owned() };
        let gap = if between_cells.is_empty() { " " } else { between_cells };
        remarked(&mut lines, place, &remark, gap, is_before);
        let header = if has_header { format!("{header}\n") } else { String::new() };
        assert_kept(name, &plain, &(header + &lines.join(between_rows)), &remark)?;
    }

    #[test]
    fn so_is_one_whose_open_cells_are_blank(
        mut rows in prop::collection::vec("[#.]{5}", 1..4),
        (top, bottom) in ("#[#.]#[#.]#", "#[#.]#[#.]#"),
        (place, remark, is_before) in (any::<Index>(), select(REMARKS), any::<bool>()),
        (is_sheet, has_header) in any::<(bool, bool)>(),
    ) {
        rows.extend(["S.#.E".to_owned(), "##.##".to_owned()]);
        let inside = rows.iter().map(|row| format!("#{row}#"));
        let rows = [vec![format!("#{top}#")], inside.collect(), vec![format!("#{bottom}#")]].concat();
        let (gap, between_cells, open) = if is_sheet { (",", ",", "") } else { (" ", "", " ") };
        let respell = |row: &String| {
            Vec::from_iter(row.chars().map(String::from)).join(between_cells).replace('.', open)
        };
        let mut lines = Vec::from_iter(rows.iter().map(respell));
        remarked(&mut lines, place.index(rows.len()), remark, gap, is_before);
        let header = if has_header { format!("7{gap}{}\n", rows.len()) } else { String::new() };
        assert_kept("laser", &rows.join("\n"), &(header + &lines.join("\n")), remark)?;
    }

    #[test]
    fn so_is_a_row_of_a_sheet_with_blank_edges(
        mut rows in prop::collection::vec("[*.]{3}", 1..3),
        (ends, place, remark) in (any::<Index>(), any::<Index>(), select(REMARKS)),
        (is_before, has_header) in any::<(bool, bool)>(),
    ) {
        rows.insert(ends.index(rows.len() + 1), "C.C".to_owned());
        let respell = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(",");
        let mut lines = Vec::from_iter(rows.iter().map(|row| respell(row).replace('.', "")));
        // A spreadsheet gives every row a field in the remark's column.
        for at in 0..rows.len() {
            let field = if at == place.index(rows.len()) { remark } else { "" };
            remarked(&mut lines, at, field, ",", is_before);
        }
        let indent = if is_before { "," } else { "" };
        let header = if has_header { format!("{indent}3,{}\n", rows.len()) } else { String::new() };
        let text = header + &lines.join("\n");
        if let Ok(read) = problem("laser").read(text.as_bytes()) {
            prop_assert_eq!(read, puzzle("laser", &rows.join("\n")), "\n{}", text);
        }
    }
}

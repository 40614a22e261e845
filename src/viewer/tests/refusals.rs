//! What is said of a map that cannot be opened, and what opens all the same.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::common::{any_puzzle, case, case_path, seeded};
use crate::document::read_error;

fn short_row() -> String {
    String::from_utf8(case("ordinary/short-row.txt")).unwrap()
}

#[test]
fn a_typo_gets_the_error_of_the_problem_on_screen() {
    for (map, pasted, error) in [
        ("shortcut", &*short_row(), ": line 4: 3 cells, not 4"),
        ("escape", "3 3\n#x#\n#J.\n#F#", "pasted: line 2, column 2: 'x' is not a cell"),
        ("hops", "5 100001", "from 0 to 100000"),
        ("quarry", "2 2\n0x\n00", "write one of 0 1"),
    ] {
        open(map).paste(pasted).shows(error).hides("read as");
    }
    let path = case_path("ordinary/short-row.txt");
    let mut user = open("shortcut");
    user.keys("o").paste(path.to_str().unwrap()).shows("line 4").hides("read as");
}

#[test]
fn a_typo_in_another_problems_map_gets_the_error_of_the_one_that_read_furthest() {
    let mut user = sample();
    user.paste(&short_row()).shows("read as ").shows("maze").shows("break").shows("3 cells, not 4");
    user.paste("3 3\n#x#\n#J.\n#F#").shows("read as fire: line 2, column 2");
    open("escape").paste("3 1\nCxC").shows("read as laser: line 2, column 2");
}

#[test]
fn a_problem_in_which_both_corners_are_walls_is_not_offered() {
    let mut user = sample();
    user.paste("2 2\n10\n11").shows("which problem").shows("maze").hides("break").hides("dig");
}

#[test]
fn a_lesson_with_walled_corners_can_be_taken_to_its_end() {
    let pages = "[[page]]\nproblem = 'break'\nmap = \"2 3\\n100\\n001\"\nstep = 4\n\
                 text = 'It takes {answer} cells.'\n\
                 [[page]]\nstep = 4\nask = 'next-pop'\ntext = 'Guess.'\n\
                 [[page]]\ntext = 'The last page.'";
    let mut user = User::new(own_lesson(pages));
    assert!(user.shows("It takes").app().puzzle().has_walled_corners());
    user.keys("Enter").shows("Guess.").keys("Enter").shows("The last page.");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_map_with_a_typo_gets_its_own_problems_error_on_that_problems_screen(
        puzzle in any_puzzle(7), place: Index,
    ) {
        // Any letter is a cell or a name where no judge sets the format.
        prop_assume!(puzzle.problem().judge_number().is_some());
        let mut bytes = puzzle.to_string().into_bytes();
        let cells = Vec::from_iter((4..bytes.len()).filter(|&at| !bytes[at].is_ascii_whitespace()));
        bytes[if cells.is_empty() { 0 } else { *place.get(&cells) }] = b'x';
        // In place of the 0 that ends the cases, a letter is a note.
        let error = puzzle.problem().read(&bytes).err();
        prop_assume!(error.is_some() || !bytes.ends_with(b"\nx\n"));
        let error = error.unwrap();
        let text = Text::new("a".to_owned(), crate::document::Origin::Loose, bytes);
        let said = text.load_expecting(puzzle.problem(), WantedEnds::ANY).unwrap_err().to_string();
        prop_assert_eq!(said, format!("a: {}", read_error::describe(&error)));
    }
}

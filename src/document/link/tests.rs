use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::common::{any_map, case_path, seeded};
use crate::document::bundled;

fn search_of(puzzle: Puzzle) -> LinkedSearch {
    let algorithm = puzzle.default_algorithm();
    LinkedSearch {
        puzzle: Arc::new(puzzle),
        algorithm,
        versus: None,
        step: 0,
        is_editing: false,
        shows_difference: false,
    }
}

fn any_link() -> impl Strategy<Value = Link> {
    let bundled = select(Vec::from_iter(bundled::all()))
        .prop_map(|bundled| bundled.problem().read(bundled.text.as_bytes()).unwrap());
    let puzzle = prop_oneof![bundled, any_map(12).prop_map(Puzzle::from)];
    let choices = any::<(Index, Option<Index>, usize, bool, bool)>();
    (puzzle, choices).prop_map(|(puzzle, (first, second, step, is_editing, shows_difference))| {
        let algorithms = puzzle.problem().algorithms();
        let (algorithm, versus) = (*first.get(algorithms), second.map(|at| *at.get(algorithms)));
        Link::Search(LinkedSearch {
            algorithm,
            versus,
            step,
            is_editing,
            shows_difference,
            ..search_of(puzzle)
        })
    })
}

fn with_map(text: &[u8]) -> String {
    format!("problem=laser&algo=zero-one&step=0&map={}&v=1", pack_bytes(text))
}

fn refusal(fragment: &str) -> String {
    format!("{:#}", Link::read(fragment).unwrap_err())
}

#[test]
fn a_link_of_each_version_opens_whole() {
    let stored = std::fs::read_to_string(case_path("links/version-1.txt")).unwrap();
    let links: Vec<Link> = stored.lines().map(|line| Link::read(line).unwrap()).collect();
    let laser = search_of(Problem::LASER.read(b"E..\n**S").unwrap());
    let line = search_of(Problem::from_name("line").unwrap().read(b"5 17").unwrap());
    let expected = [
        Link::Search(LinkedSearch { versus: Some(Algorithm::Fifo), step: 4, ..laser }),
        Link::Search(LinkedSearch { is_editing: true, ..line }),
        Link::Lesson("deque".to_owned()),
    ];
    assert_eq!(links, expected);
}

#[test]
fn what_others_add_to_a_link_is_ignored() {
    let link = with_map(b"C.C");
    for added in
        [").", "&utm_source=chat", "!", "?", "\"", "%3E", "을", "%EC%97%90%EC%84%9C", "입니다."]
    {
        let pasted = format!("보세요: (https://example.com/#{link}{added} 감사합니다.\r\n");
        assert_eq!(Link::within(&pasted).unwrap().unwrap(), Link::read(&link).unwrap());
        assert_eq!(Link::read(&format!("{link}{added}")).unwrap(), Link::read(&link).unwrap());
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let link = with_map(b"C.C");
    let row = |cells| format!("C{}C", ".".repeat(cells - 2));
    assert!(Link::read(&with_map(row(PAGE_SIDE).as_bytes())).is_ok());
    for (fragment, cause) in [
        (link.replace("v=1", "v=2"), "later version"),
        (link.replace("laser", "<b>\x1b"), "\"<b>?\""),
        (link.replace("laser&algo=zero-one", "line&algo=rays"), "\"rays\""),
        (link.replace("step=0", "step=-1"), "damaged"),
        (with_map(b"no map"), "damaged"),
        (with_map(row(PAGE_SIDE + 1).as_bytes()), "1024×1024"),
        (with_map(row(5000).as_bytes()), "1024×1024"),
        (with_map(&vec![b' '; PAGE_BYTES + 1]), "1024×1024"),
        (format!("{}{link}", "&".repeat(LONGEST)), "characters"),
    ] {
        assert!(refusal(&fragment).contains(cause), "{cause}: {}", refusal(&fragment));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_link_opens_what_it_was_made_from(first in any_link(), second in any_link()) {
        let mut writer = Writer::default();
        for link in [&first, &first, &second] {
            prop_assert_eq!(&Link::read(&writer.write(link).unwrap()).unwrap(), link);
        }
    }

    #[test]
    fn a_link_that_was_cut_short_is_refused(link in any_link(), end: Index) {
        let written = Writer::default().write(&link).unwrap();
        prop_assert_eq!(refusal(&written[..end.index(written.len())]), damaged());
    }

    #[test]
    fn damage_never_opens_another_map(link in any_link(), place: Index, junk in "(?s).{0,3}") {
        let mut written = Writer::default().write(&link).unwrap();
        let at = place.index(written.len());
        written.replace_range(at..=at, &junk);
        match (Link::read(&written), link) {
            (Ok(Link::Search(read)), Link::Search(meant)) => prop_assert_eq!(read.puzzle, meant.puzzle),
            (read, _) => prop_assert!(!read.unwrap_err().to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_link_opens_whatever_its_corners() {
    let link = Link::read(&with_map(b"2 2\n10\n01\n").replace("laser", "dig")).unwrap();
    assert!(matches!(link, Link::Search(search) if search.puzzle.has_walled_corners()));
}

use super::State::{Live, Saved, SetAside};
use super::memory::Memory;
use super::*;
use crate::timeline::tests::read;

const SAMPLE: Owner = Owner::Bundled("sample");
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn draft(rows: &str) -> Draft {
    let (name, puzzle) = ("a.txt".into(), Arc::new(read("laser", rows)));
    Draft { owner: Some(SAMPLE), name, puzzle, needs_name: false, file_bytes: Arc::default() }
}

fn browser() -> Memory {
    let storage = Memory::default();
    storage.0.borrow_mut().is_browser = true;
    storage
}

fn viewer(storage: &Memory) -> Drafts {
    Drafts::new(storage.clone())
}

fn states(storage: &Memory) -> Vec<State> {
    storage.list().iter().map(|stored| stored.state).collect()
}

fn offered(storage: &Memory, owner: &Owner) -> Option<Arc<Puzzle>> {
    viewer(storage).find_leftover(owner, &[], |_| true).map(|leftover| leftover.puzzle.into())
}

#[test]
fn the_newest_draft_that_no_viewer_holds_is_offered() {
    let (storage, [older, newer]) = (Memory::default(), ["S.E", "S*E"].map(draft));
    viewer(&storage).keep(&older);
    let mut running = viewer(&storage);
    running.keep(&newer);
    assert_eq!(offered(&storage, &SAMPLE), Some(older.puzzle));
    drop(running);
    assert_eq!(offered(&storage, &SAMPLE), Some(newer.puzzle));
    assert_eq!(offered(&storage, &Owner::Bundled("detour")), None);
}

#[test]
fn a_draft_of_each_version_opens_whole_under_the_name_that_either_storage_gave_it() {
    for (version, name) in [(1, None), (2, Some("new map"))] {
        for path in ["drafts/f3d802fe7a8ba4c7-a1b2c3.txt", "mirrorbeam.draft.f3d802fe7a8ba4c7-1"] {
            let (storage, text) =
                (Memory::default(), crate::common::case(&format!("drafts/version-{version}.txt")));
            storage.put(Path::new(path), Live, String::from_utf8(text).unwrap());
            let found = viewer(&storage).find_leftover(&SAMPLE, &[], |_| true).unwrap();
            assert_eq!((&found.puzzle, found.needs_name), (&*draft("E*S").puzzle, true));
            assert_eq!(found.name.as_deref(), name);
        }
    }
}

#[test]
fn a_draft_moves_with_its_owner_and_with_none_goes_to_the_home_map() {
    let (storage, detour) = (Memory::default(), Owner::Bundled("detour"));
    let mut drafts = Drafts { home: detour.clone(), ..viewer(&storage) };
    let new_map = Draft { owner: None, ..draft("S..E") };
    drafts.keep(&draft("S*E"));
    drafts.keep(&new_map);
    drop(drafts);
    assert_eq!(offered(&storage, &SAMPLE), None);
    assert_eq!(offered(&storage, &detour), Some(new_map.puzzle));
}

#[test]
fn a_draft_that_is_set_aside_is_listed_for_a_week_and_a_live_one_for_ever() {
    let storage = Memory::default();
    let mut drafts = viewer(&storage);
    drafts.keep(&draft("S*E"));
    drafts.set_aside();
    viewer(&storage).keep(&Draft { owner: Some(Owner::Bundled("detour")), ..draft("S.E") });
    for (days, listed) in [(6, 2), (8, 1), (999, 1)] {
        storage.0.borrow_mut().time = days * DAY;
        assert_eq!((offered(&storage, &SAMPLE), drafts.list().len()), (None, listed));
    }
}

#[test]
fn only_a_page_keeps_a_copy_of_what_was_saved() {
    for (storage, kept) in [(Memory::default(), vec![]), (browser(), vec![Saved])] {
        let mut drafts = viewer(&storage);
        drafts.keep(&draft("S.E"));
        drafts.note_saved(&draft("S*E"));
        drafts.delete();
        assert_eq!((states(&storage), offered(&storage, &SAMPLE)), (kept, None));
        for copy in drafts.list() {
            assert_eq!(drafts.read(&copy.path).unwrap().1, read("laser", "S*E"));
        }
    }
}

#[test]
fn only_copies_of_saved_maps_and_expired_drafts_are_spare() {
    let date = std::time::SystemTime::UNIX_EPOCH;
    let is_spare = |(state, days): (State, u32)| {
        Stored { path: PathBuf::new(), state, date }.is_spare(date + days * DAY)
    };
    assert_eq!(
        [(Live, 8), (SetAside, 6), (SetAside, 8), (Saved, 0)].map(is_spare),
        [false, false, true, true]
    );
}

#[test]
fn other_contents_are_a_changed_file_on_a_disk_and_another_file_in_a_page() {
    let owner = Owner::File("a.txt".into());
    for (storage, when_different) in [(Memory::default(), Some(true)), (browser(), None)] {
        viewer(&storage).keep(&Draft { owner: Some(owner.clone()), ..draft("S*E") });
        let file_changed =
            |bytes| Some(viewer(&storage).find_leftover(&owner, bytes, |_| true)?.file_changed);
        assert_eq!([file_changed(b""), file_changed(b"C.C")], [Some(false), when_different]);
    }
}

#[test]
fn a_tab_whose_draft_was_adopted_by_another_writes_it_again() {
    let (storage, edits) = (browser(), draft("S*E"));
    let [mut first, mut second] = [(); 2].map(|()| viewer(&storage));
    first.keep(&edits);
    second.find_leftover(&SAMPLE, &[], |_| true).unwrap();
    second.adopt_leftover();
    assert_eq!(states(&storage), [Live]);
    second.delete();
    first.keep_now(&edits).unwrap();
    assert_eq!(offered(&storage, &SAMPLE), Some(edits.puzzle));
}

#[test]
fn a_reload_goes_on_with_its_draft_or_with_one_that_holds_its_map() {
    let (storage, edits) = (browser(), draft("S*E"));
    let path = viewer(&storage).keep_now(&edits).unwrap();
    let resumed = |on_screen: &Puzzle| viewer(&storage).resume(&path, on_screen).map(Arc::new);
    let other = draft("S.E").puzzle;
    // The first reload renames the draft.
    assert_eq!(
        [&other, &other, &edits.puzzle].map(|puzzle| resumed(puzzle)),
        [Some(edits.puzzle.clone()), None, Some(edits.puzzle.clone())]
    );
    assert_eq!(viewer(&storage).holding(&edits.puzzle).unwrap().1.unwrap().name, "sample");
    assert_eq!(states(&storage), [Live]);
}

#[test]
fn edits_wait_while_the_storage_rests_and_a_failure_lasts_until_a_write_succeeds() {
    let (storage, edits) = (browser(), draft("S*E"));
    let mut drafts = viewer(&storage);
    storage.0.borrow_mut().is_resting = true;
    drafts.keep(&edits);
    assert_eq!((drafts.is_writing(), states(&storage)), (true, vec![]));
    storage.0.borrow_mut().is_full = true;
    assert_eq!(drafts.keep_now(&edits), Err("full".to_owned()));
    assert_eq!((drafts.is_writing(), drafts.failure()), (false, Some("full")));
    storage.0.borrow_mut().is_full = false;
    drafts.keep_now(&edits).unwrap();
    assert_eq!((drafts.failure(), states(&storage)), (None, vec![Live]));
}

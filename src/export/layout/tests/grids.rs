use mirrorbeam::Algorithm::{AStar, Recursion};

use super::*;

#[test]
fn a_cell_shows_its_weight_apart_from_its_cost_and_a_star_adds_its_estimate() {
    let puzzle = read("grid", "S7E");
    let picture = picture_at(&[record(puzzle.clone(), AStar)], 1);
    assert!(words(&picture).contains("+7 7 ≈1"), "{}", words(&picture));
    assert!(!words_at(&[record(puzzle, Dijkstra)], 1).contains('≈'));
}

#[test]
fn each_region_has_its_own_colour_at_any_size() {
    for side in [3, 80] {
        let sides = search("patches", &format!("1/{side} {side} 3/0 0/2 0/2 1"));
        let picture = picture_at(&sides, LAST);
        let colours = &board(&picture).colours;
        assert!(colours[0] != colours[2] && ![colours[0], colours[2]].contains(&colours[1]));
        assert!(words(&picture).contains("Patches: 2 sizes #1 1 #2 2"), "{}", words(&picture));
    }
}

#[test]
fn slices_are_named_and_each_is_numbered_from_0() {
    let picture = picture_at(&search("ripen-3d", "2 1 2/1 0/0 0"), LAST);
    let words = words(&picture);
    assert!(words.contains(" 0 1 0 1 0 ") && words.contains("slice 0 slice 1"), "{words}");
    assert_eq!(board(&picture).colours[2], picture.palette.background);
}

#[test]
fn a_door_opens_with_its_key_and_the_way_back_lies_beside_the_way_there() {
    let sides = search("keys", "1 5/a.0A1");
    let is_locked = |picture: &Picture| find(picture, "A").colour == picture.palette.background;
    assert!(is_locked(&picture_at(&sides, 1)) && words_at(&sides, 1).contains("Keys held: none"));

    let picture = picture_at(&sides, LAST);
    assert!(!is_locked(&picture) && words(&picture).contains("Keys held: a"));
    let lines = strokes(&picture, picture.palette.route).filter_map(corners);
    let [start, key, turned, exit] = *lines.max_by_key(|line| line.len()).unwrap() else {
        panic!()
    };
    assert!(key.x < start.x && start.x < exit.x && turned.y > key.y + 4.0);
}

#[test]
fn a_cell_whose_call_has_returned_points_back_to_its_caller() {
    let sides = [record(read("maze", "2 3/111/101"), Recursion)];
    let arrows = |step| {
        let picture = picture_at(&sides, step);
        fills(&picture, picture.palette.accent).filter_map(corners).count()
    };
    // The search goes down into a dead end at step 2, and is back at step 3.
    assert_eq!(arrows(3), arrows(1) + 1);
}

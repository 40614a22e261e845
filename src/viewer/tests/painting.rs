//! Painting weights, keys, doors and regions, and reshaping a box.

use mirrorbeam::problem::Moves;

use super::*;

fn text(user: &mut User) -> String {
    user.app().puzzle().to_string()
}

fn algorithm(user: &mut User) -> Algorithm {
    user.app().mode.searches().lineup.algorithm
}

#[test]
fn a_digit_weighs_a_cell_and_the_mouse_goes_on_with_that_weight() {
    let mut user = editing_as("cave", "2\n1 1\n1 1\n0\n");
    assert_eq!(text(user.keys("7 l 0 j 4").shows("weight 4")), "2\n7 0\n1 4\n0\n");
    assert_eq!(text(user.click_cell(1, 0)), "2\n7 0\n4 4\n0\n");
    assert_eq!(text(user.keys("Space")), "2\n7 0\n1 4\n0\n");
    assert_eq!(text(user.keys("m")), "2\n0 7\n4 1\n0\n");
    assert_eq!(text(user.keys("g 3 Enter")), "3\n0 7 1\n4 1 1\n1 1 1\n0\n");
}

#[test]
fn a_digit_does_nothing_where_cells_have_no_weights() {
    assert!(!editing_as("keys", "1 3\n0.1").keys("l 1 5").app().is_unsaved());
}

#[test]
fn keys_doors_and_exits_are_picked_by_their_letters_or_from_the_list() {
    let mut user = editing_as("keys", "1 7\n0......");
    user.keys("l Tab c").shows("key c").keys("Space l Tab C").shows("door C").keys("Space");
    user.keys("l Tab ㅁ Space l Tab Down Enter Space l Tab # Space l Tab").click("exit");
    assert_eq!(user.keys("Space").rows(), "0cCaA#1");
    assert_eq!(user.app().theme, Theme::default());
}

#[test]
fn regions_are_drawn_on_an_empty_map() {
    let mut user = editing_as("blocks", "2\n11\n10");
    assert_eq!(user.keys("g 3 Enter").rows(), "110/100/000");
    assert_eq!(user.keys("Delete Space").rows(), "100/000/000");
    assert_eq!(user.drag_cells((2, 0), (2, 2)).rows(), "100/000/111");
    assert_eq!(user.keys("n y 2 Enter").rows(), "00/00");
}

#[test]
fn each_slice_of_a_box_is_reshaped_alike() {
    let box_after = |keys| text(editing_as("ripen-3d", "2 1 2\n1 0\n-1 0\n").keys(keys));
    assert_eq!(box_after("m"), "2 1 2\n0 1\n0 -1\n");
    assert_eq!(box_after("]"), "1 2 2\n1\n0\n-1\n0\n");
    assert_eq!(box_after("Delete"), "2 1 2\n0 0\n0 0\n");
    assert_eq!(box_after("g Right + Enter"), "3 1 3\n1 0 0\n-1 0 0\n0 0 0\n");
    assert_eq!(box_after("l l g - Enter Space"), "2 1 1\n1 -1\n");
    assert_eq!(box_after("n 1 x 1 x 2 Enter"), "1 1 2\n0\n0\n");
    let mut user = editing_as("ripen-3d", "1 1 1\n1\n");
    user.keys("g").type_text("4096x4096x2\n").shows("must fit");
    user.keys("C-u").type_text("3x3\n").shows("by slices");
}

#[test]
fn the_gaps_of_a_box_are_stepped_over_and_never_painted() {
    let mut user = editing_as("ripen-3d", "1 1 2\n0\n0\n");
    user.drag_with(Button::Right, user.at(0, 1), user.at(0, 1));
    assert_eq!(user.app().workspace.document.history.depth(), 0);
    assert_eq!(text(user.keys("l Tab Space")), "1 1 2\n0\n1\n");
}

#[test]
fn a_grid_keeps_the_moves_that_were_chosen_for_it() {
    let moves = |user: &mut User| user.app().puzzle().parts().moves;
    let mut user = editing_as("grid", "S..\n...\n..E");
    assert_eq!(user.shows("4 moves").keys("d").shows("8 moves").app().puzzle().solve(), Some(2));
    assert_eq!(moves(user.keys("d ] m Delete g Right Enter")), Moves::Knight);
    assert_eq!(moves(user.keys("d")), Moves::Four);
}

#[test]
fn a_search_follows_the_weights_unless_the_user_chose_it() {
    let grid = || editing_as("grid", "S..E");
    let mut user = grid();
    assert_eq!(algorithm(&mut user), Algorithm::Bfs);
    assert_eq!(algorithm(user.keys("l 0")), Algorithm::ZeroOne);
    assert_eq!(algorithm(user.keys("5").shows("0-1 BFS → Dijkstra")), Algorithm::Dijkstra);
    assert_eq!(algorithm(user.keys("1 Esc")), Algorithm::Bfs);

    assert_eq!(algorithm(grid().keys("a Enter l 5")), Algorithm::Bfs);
    assert_eq!(algorithm(grid().keys("Esc v Enter e l 5")), Algorithm::Bfs);
    let launch = Launch::new(Loaded::loose("test".to_owned(), read("grid", "S..E")));
    let mut user = User::new(Launch { is_algorithm_named: true, ..launch });
    assert_eq!(algorithm(user.keys("e l 5")), Algorithm::Bfs);
}

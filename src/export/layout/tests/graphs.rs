use mirrorbeam::Algorithm::Recursion;
use mirrorbeam::map::{Dice, ListedEdge, Network, Node, Pin};
use mirrorbeam::problem::{Parts, Puzzle};

use super::*;

/// Edges are given as two nodes, a weight, and whether they lead only one way.
fn named(names: &[&str], edges: &[(Node, Node, u32, bool)]) -> Puzzle {
    let edge = |&(from, to, weight, is_one_way)| ListedEdge { from, to, weight, is_one_way };
    let network = Network {
        names: names.iter().map(|&name| name.to_owned()).collect(),
        ..Network::numbered(names.len(), edges.iter().map(edge).collect())
    };
    Puzzle::new(Problem::from_name("graph").unwrap(), Parts::of_network(network)).unwrap()
}

fn detour() -> Puzzle {
    named(&["a", "b", "c", "d"], &[(0, 1, 61, true), (0, 2, 12, true), (2, 1, 33, true)])
}

fn bare(sides: &[Recording]) -> Picture {
    still(Subject { is_bare: true, ..subject(sides) }, 0)
}

#[test]
fn a_node_shows_the_cost_that_a_step_beat_and_the_table_gives_each_parent() {
    let picture = picture_at(&[record(detour(), Dijkstra)], 2);
    assert_eq!(find(&picture, "61→45").colour, picture.palette.pushed);
    assert_eq!(find(&picture, "33").colour, picture.palette.pushed);
    assert_eq!(find(&picture, "12").colour, picture.palette.route);
    let words = words(&picture);
    assert!(words.contains("node best from a 0 – b 45 c c 12 a d ∞ –"), "{words}");
}

#[test]
fn a_bare_graph_has_its_names_and_weights_and_a_head_on_each_one_way_edge() {
    let edges = [(0, 1, 7, true), (1, 0, 8, true), (0, 1, 9, false), (1, 1, 5, true)];
    let picture = bare(&[record(named(&["서울", "부산"], &edges), Dijkstra)]);
    assert_legible(&picture, "parallel edges");
    assert!(words(&picture).ends_with("4 edges 7 8 9 5 서울 부산 start"), "{}", words(&picture));
    assert_eq!(strokes(&picture, picture.palette.faint).filter_map(corners).count(), 4);
    assert_eq!(fills(&picture, picture.palette.faint).filter_map(corners).count(), 3);
}

#[test]
fn an_edge_bends_round_a_node_that_is_in_its_way() {
    let mut parts = detour().parts().clone();
    let pins = [(0, 500), (1000, 500), (500, 500), (500, 0)];
    parts.network.pins = pins.map(|(x, y)| Pin { x, y }).into();
    let picture = bare(&[record(detour().with_parts(parts).unwrap(), Dijkstra)]);
    let between = extent(find(&picture, "c")).centre();
    let long_edge = strokes(&picture, picture.palette.faint).find_map(corners).unwrap();
    assert!(long_edge.len() > 2 && long_edge.iter().all(|point| point.distance(between) > 24.0));
}

#[test]
fn nodes_that_are_pinned_to_one_place_are_all_seen() {
    let mut parts = detour().parts().clone();
    parts.network.pins = vec![Pin { x: 300, y: 300 }; 4];
    assert_legible(
        &picture_at(&[record(detour().with_parts(parts).unwrap(), Dijkstra)], 1),
        "one pin",
    );
}

#[test]
fn long_names_that_differ_only_at_their_ends_stay_different() {
    let names = ["1", "2"].map(|end| "아주긴이름".repeat(19) + end);
    let sides = [record(named(&[&names[0], &names[1]], &[(0, 1, 2, false)]), Dijkstra)];
    for is_slide in [false, true] {
        let picture = still(Subject { is_slide, ..subject(&sides) }, 1);
        assert_legible(&picture, "long names");
        for end in ["름1", "름2"] {
            // In the node, in the table and, for the first, as a parent.
            assert!(picture.texts().filter(|text| text.line.ends_with(end)).count() >= 2);
        }
    }
}

#[test]
fn no_text_collides_in_any_graph_and_each_weight_is_drawn_or_counted() {
    let mut dice = Dice::new(6087);
    for (nodes, edges) in [(1, 3), (2, 9), (5, 12), (10, 20), (12, 90), (30, 45), (64, 200)] {
        let names = Vec::from_iter((0..nodes).map(|node| format!("역{}", "n".repeat(node % 7))));
        let edge = |place: u32| {
            let [from, to] = [(); 2].map(|()| dice.below(nodes) as Node);
            (from, to, 1000 + place, dice.below(2) == 0)
        };
        let listed = Vec::from_iter((0..edges).map(edge));
        let puzzle = named(&Vec::from_iter(names.iter().map(String::as_str)), &listed);
        let sides = [record(puzzle, Dijkstra)];
        assert_legible(&picture_at(&sides, sides[0].steps() / 2), &format!("{nodes} nodes"));

        let picture = bare(&sides);
        let drawn = picture.texts().filter(|text| text.line.parse::<u32>().is_ok()).count();
        let note = picture.texts().find_map(|it| it.line.strip_prefix("weights with no room: "));
        assert_eq!(drawn + note.map_or(0, |count| count.parse().unwrap()), listed.len());
        assert!(note.is_none() || edges > 20, "{nodes} nodes");
    }
}

#[test]
fn a_large_graph_shows_the_popped_node_among_its_neighbours() {
    let star: String = (2..=500).map(|leaf| format!("/1 {leaf} 3")).collect();
    let sides = search("distances", &format!("500 499/1{star}"));
    let layout = Layout::new(subject(&sides), &film::stills(0..=2));
    for (step, edges) in [(1, "10 of 499"), (2, "1 of 1")] {
        let picture = layout.picture(step);
        assert_legible(&picture, "a star");
        assert_eq!(picture.size(), layout.picture(0).size());
        assert!(words(&picture).contains(edges), "{}", words(&picture));
        let squares = board(&picture).colours.iter();
        assert_eq!(squares.filter(|&&rgb| rgb != picture.palette.background).count(), 500);
    }
}

#[test]
fn components_are_numbered_and_sized_as_they_are_found() {
    let words = words_at(&search("groups", "5 2/1 4/3 5"), 3);
    assert!(words.contains("1 #1 2 #2 3 4 #1 5 "), "{words}");
    assert!(words.contains("Components: 2 sizes #1 2 #2 1"), "{words}");
}

#[test]
fn a_recursion_shows_its_calls_and_each_visit_once() {
    let words = words_at(&[record(read("order", "4 3 1/1 2/2 4/1 3"), Recursion)], 5);
    assert!(words.contains("Order of visits: 1  2  4 "), "{words}");
    assert!(words.contains("Calls"), "{words}");
}

#[test]
fn a_search_that_gets_a_list_wrong_says_where() {
    let words = words_at(&[record(detour(), Bfs)], 1);
    assert!(words.contains("b is 61, but should be 45"), "{words}");
}

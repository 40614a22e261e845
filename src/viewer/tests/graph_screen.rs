//! The screen of a graph: what can be read on it, and how it is looked into.

use std::collections::BTreeSet;

use mirrorbeam::map::{Dice, ListedEdge, Network, Node, Pin};
use mirrorbeam::problem::{Parts, Puzzle};
use ratatui::layout::Position;

use super::*;
use crate::scene::graph::pins;
use crate::viewer::model::graph_view::GraphView;

const CITIES: [&str; 10] =
    ["서울", "부산", "대구", "인천", "광주", "대전", "울산", "세종", "강릉", "제주도"];
const SKETCH: &str = "a b 7\na c 2\nb c 1\nb d 2\nc d 8\nc e 5\nd e 3\nd f 1\ne f 6";

fn puzzle_of(problem: &str, network: Network) -> Puzzle {
    Puzzle::new(Problem::from_name(problem).unwrap(), Parts::of_network(network)).unwrap()
}

fn watching(puzzle: Puzzle) -> User {
    User::new(Launch::new(Loaded::loose("test".to_owned(), puzzle)))
}

/// Ten nodes. Every third graph has Korean names, and every fourth has loops and parallel edges.
fn ten_nodes(seed: u64) -> Network {
    let (mut dice, is_simple) = (Dice::new(seed), !seed.is_multiple_of(4));
    let pairs = (0..10).flat_map(|to| (0..to + Node::from(!is_simple)).map(move |from| (from, to)));
    let mut pairs = Vec::from_iter(pairs);
    let count = dice.within(5..if is_simple { 46 } else { 22 });
    let edge = |_| {
        let place = dice.below(pairs.len());
        let (from, to) = if is_simple { pairs.swap_remove(place) } else { pairs[place] };
        let (from, to) = *dice.pick(&[(from, to), (to, from)]);
        ListedEdge { from, to, weight: dice.within(2..100) as u32, is_one_way: dice.below(2) == 0 }
    };
    let names = match seed % 3 {
        0 => CITIES.map(String::from).to_vec(),
        _ => ('a'..='j').map(String::from).collect(),
    };
    Network { nodes: 10, names, edges: (0..count).map(edge).collect(), pins: Vec::new() }
}

impl User {
    fn drawing(&self) -> Arc<GraphView> {
        self.app().workspace.graph_view().unwrap()
    }

    fn chip(&self, name: &str) -> Rect {
        let node = self.app().puzzle().network().unwrap().node_called(name).unwrap();
        self.drawing().chips.iter().find(|&&(drawn, _)| drawn == node).unwrap().1
    }

    fn symbols(&self, points: impl IntoIterator<Item = Position>) -> String {
        points.into_iter().map(|point| self.buffer[point].symbol()).collect()
    }

    fn inspected(&self) -> String {
        crate::scene::place(self.app().puzzle(), self.app().cursor().unwrap())
    }

    /// The words of the table's row with this heading.
    fn table_row(&self, heading: &str) -> String {
        let (screen, heading) = (self.screen(), format!(" {heading}  "));
        let row = screen.lines().skip(1).find_map(|line| Some(line.split_once(&heading)?.1));
        Vec::from_iter(row.unwrap_or_else(|| panic!("{screen}")).split_whitespace()).join(" ")
    }

    #[track_caller]
    fn shows_whole_graph(&self) {
        let (view, screen) = (self.drawing(), self.screen());
        let network = self.app().puzzle().network().unwrap();
        assert!(view.is_whole && view.chips.len() == network.nodes, "{screen}");
        assert_eq!(view.edges.len(), network.edges.len());
        for &(node, chip) in &view.chips {
            let name = self.symbols(chip.positions()).replace([' ', '[', ']'], "");
            assert_eq!(name, network.name(node), "{screen}");
        }
        let arrowheads = |text: &str| text.matches(|sign| "▲▼◀▶◢◣◤◥^v<>".contains(sign)).count();
        let points = view.edges.iter().flat_map(|(_, points)| points.iter().copied());
        let one_way = network.edges.iter().filter(|edge| edge.is_one_way).count();
        assert_eq!(arrowheads(&self.symbols(BTreeSet::from_iter(points))), one_way, "{screen}");
        for (place, points) in &view.edges {
            let (edge, drawn) = (network.edges[*place], self.symbols(points.iter().copied()));
            assert!(!edge.is_one_way || arrowheads(&drawn) > 0, "{edge:?} in\n{screen}");
            if self.app().puzzle().weights() != mirrorbeam::problem::Weights::AllOne {
                let (weight, first) = (edge.weight.to_string(), points[0]);
                let around = first.x.saturating_sub(1)..=first.x + weight.len() as u16;
                let around = around.map(|x| Position::new(x, first.y));
                let read = self.symbols(around.filter(|&at| self.buffer.area.contains(at)));
                let read = read.trim_matches(|sign: char| !sign.is_ascii_digit());
                assert_eq!(read, weight, "{edge:?} in\n{screen}");
            }
        }
    }
}

#[test]
fn no_node_arrowhead_or_weight_of_ten_nodes_is_lost_or_covered_at_80_by_24() {
    for seed in 0..120 {
        let launch =
            Launch::new(Loaded::loose("test".to_owned(), puzzle_of("graph", ten_nodes(seed))));
        let mut user = User::new(Launch { ascii: seed % 5 == 0, ..launch });
        for keys in ["Home", "Right*3", "End"] {
            user.keys(keys).shows_whole_graph();
        }
    }
}

#[test]
fn every_bundled_graph_is_drawn_whole_beside_its_table_and_beside_another_search() {
    for map in bundled::all().filter(|map| map.problem().board.is_graph()) {
        let mut user = open(map.name);
        user.keys("Right*2").shows(" from  ").shows_whole_graph();
        let mut launch = launch(map.name);
        launch.versus = Some(Algorithm::Dfs);
        User::new(launch).keys("Right*2").shows_whole_graph();
    }
}

#[test]
fn the_table_and_the_nodes_show_the_best_costs_and_what_was_just_beaten() {
    let mut user = watching(read("graph", SKETCH));
    user.keys("Right*3").shows("10→5");
    let rows = ["node", "best", "from"].map(|heading| user.table_row(heading));
    assert_eq!(rows, ["a b c d e f", "0 3 2 5 7 ∞", "– c a b c –"]);
    user.keys("Right").hides("10→5");
}

#[test]
fn each_edge_has_the_colour_of_its_role() {
    let mut user = watching(read("graph", &format!("{SKETCH}\nb c 4")));
    user.keys("Right*3");
    let palette = user.app().theme.palette();
    let colour = |place: usize| match user.buffer[user.drawing().edges[place].1[0]].fg {
        Color::Rgb(red, green, blue) => crate::scene::look::Rgb(red, green, blue),
        other => panic!("{other:?}"),
    };
    let expected = [palette.route, palette.route, palette.pushed, palette.faint, palette.waiting];
    assert_eq!([1, 2, 3, 4, 5].map(colour), expected);
    assert_ne!(colour(9), palette.route, "the heavier of two parallel edges is not on the route");
}

#[test]
fn the_table_lists_the_order_of_visits_and_the_groups() {
    for (algorithm, order) in [(Algorithm::Bfs, "1 2 3 4"), (Algorithm::Recursion, "1 2 4 3")] {
        let loaded = Loaded::loose("test".to_owned(), read("order", "4 3 1\n1 2\n1 3\n2 4"));
        let mut user =
            User::new(Launch { algorithm, is_algorithm_named: true, ..Launch::new(loaded) });
        assert_eq!(user.keys("End").table_row("order"), order);
    }
    let mut user = watching(read("groups", "5 2\n1 4\n3 5"));
    assert_eq!(user.keys("End").table_row("group"), "1 2 3 1 3");
}

#[test]
fn arrows_go_to_the_nearest_node_that_way_and_a_click_picks_one() {
    let mut network = read("graph", "a b 2\nb -> c 3\nd -> b 4").network().unwrap().clone();
    network.pins = [(0, 0), (900, 100), (1000, 1000), (0, 900)].map(|(x, y)| Pin { x, y }).to_vec();
    let mut user = watching(puzzle_of("graph", network));
    for (key, node) in [("l", "b"), ("j", "c"), ("j", "c"), ("h", "d"), ("k", "a")] {
        assert_eq!(user.keys(key).inspected(), node);
    }
    let Rect { x, y, .. } = user.chip("b");
    user.drag((x, y), (x, y)).shows("3 edges  ↔a 2  →c 3  ←d 4");
}

#[test]
fn zooming_in_shows_one_node_with_its_edges() {
    let mut user = watching(read("graph", SKETCH));
    user.keys("Right z").shows("1 node of 6");
    assert_eq!(Vec::from_iter(user.drawing().edges.iter().map(|(place, _)| *place)), [0, 1]);
    user.keys("x").shows_whole_graph();
}

#[test]
fn a_large_graph_shows_the_popped_or_inspected_node_and_its_table_follows() {
    let edges = (1..500).map(|node| ListedEdge::between((node - 1) / 20, node)).collect();
    let mut user = watching(puzzle_of("virus", Network::numbered(500, edges)));
    let centre = |user: &User| user.drawing().chips[0].0 + 1;
    user.keys("Right*3").shows("1 node of 500, 12 of its 21 edges");
    assert_eq!(centre(&user), 3);
    assert!(user.table_row("node").starts_with("3 42 43"), "{}", user.screen());
    assert_eq!(centre(user.keys("j j l")), 24);
}

#[test]
fn long_and_odd_names_stay_apart_and_harmless() {
    let long = |end: &str| format!("{}{end}", "가나다라마바사".repeat(5));
    let names =
        vec![long("1"), long("2"), "\u{202e}x".to_owned(), "👨‍👩‍👧".to_owned(), "\u{200b}".to_owned()];
    let edges = (1..5).map(|node| ListedEdge::between(node - 1, node)).collect();
    let mut user =
        watching(puzzle_of("graph", Network { nodes: 5, names, edges, pins: Vec::new() }));
    user.keys("End").shows("사1 ").shows("사2 ").shows("?x").hides("\u{202e}");
    assert!(user.drawing().is_whole);
}

#[test]
fn any_size_of_screen_shows_the_focus_or_nothing_in_every_mode() {
    for keys in ["Right*2 l", "Right*2 z", "Right*2 p", "v Enter Right*2 l", "e"] {
        let mut user = watching(puzzle_of("graph", ten_nodes(12)));
        user.keys(keys);
        for columns in [0, 1, 5, 12, 39, 41, 71, 200] {
            for rows in [0, 1, 4, 9, 14, 24, 60] {
                let view = user.resize(columns, rows).drawing();
                let screen = user.buffer.area;
                assert!(view.chips.iter().all(|&(_, chip)| screen.intersection(chip) == chip));
                assert!(columns < 39 || rows < 24 || !view.chips.is_empty(), "{}", user.screen());
            }
        }
    }
}

#[test]
fn a_layout_is_the_same_everywhere_and_starts_on_the_left() {
    let pins = pins(&read("graph", SKETCH)).unwrap();
    assert_eq!(
        Vec::from_iter(pins.iter().map(|pin| (pin.x, pin.y))),
        [(0, 166), (0, 833), (500, 166), (500, 833), (1000, 166), (1000, 833)]
    );
}

#[test]
fn no_two_edges_of_a_tree_cross() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let edges = (1..12).map(|node| ListedEdge::between(dice.below(node) as Node, node as Node));
        let network = Network::numbered(12, edges.collect());
        let pins = pins(&puzzle_of("virus", network.clone())).unwrap();
        let lines = Vec::from_iter(network.edges.iter().map(|edge| {
            [edge.from, edge.to]
                .map(|node| pins[node as usize])
                .map(|Pin { x, y }| [x, y].map(i64::from))
        }));
        let side = |[a, b]: [[i64; 2]; 2], c: [i64; 2]| {
            (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
        };
        let parts = |line, [c, d]: [[i64; 2]; 2]| side(line, c) * side(line, d) < 0;
        for (&one, &other) in
            lines.iter().flat_map(|one| lines.iter().map(move |other| (one, other)))
        {
            assert!(!(parts(one, other) && parts(other, one)), "seed {seed}");
        }
    }
}

#[test]
fn names_that_start_alike_are_told_apart_in_the_story() {
    let lines = (1..4).map(|exit| format!("Seoul_Station_Exit_0 Seoul_Station_Exit_{exit}\n"));
    let graph = Problem::from_name("graph").unwrap().read(String::from_iter(lines).as_bytes());
    watching(graph.unwrap()).keys("Right").shows("Popped Seoul_S…Exit_0").shows("Seoul_S…Exit_3");
}

#[test]
fn the_edges_at_a_node_are_those_that_touch_it_in_the_order_of_the_list() {
    for network in (0..12).map(ten_nodes) {
        let puzzle = puzzle_of("graph", network.clone());
        for node in 0..=10 {
            let listed = network.edges.iter().copied().enumerate();
            assert!(
                puzzle.edges_at(node).eq(listed.filter(|(_, it)| it.from == node || it.to == node))
            );
        }
    }
}

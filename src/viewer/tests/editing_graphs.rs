//! Editing a graph, by keys and by mouse.

use mirrorbeam::problem::{ListedEdge, Network, Node, Pin};

use super::*;
use crate::scene::graph::pins;
use crate::words::text::Language;

impl User {
    fn network(&self) -> &Network {
        self.app().puzzle().network().unwrap()
    }

    /// Such as "a-b:6 b>c:1".
    fn edges(&self) -> String {
        let network = self.network();
        let text = |edge: &ListedEdge| {
            let link = if edge.is_one_way { '>' } else { '-' };
            format!("{}{link}{}:{}", network.name(edge.from), network.name(edge.to), edge.weight)
        };
        network.edges.iter().map(text).collect::<Vec<String>>().join(" ")
    }

    fn pins(&self) -> Vec<Pin> {
        pins(self.app().puzzle()).unwrap()
    }

    fn select(&mut self, name: &str) -> &mut Self {
        self.keys("g").type_text(name).keys("Enter")
    }

    fn at_pin(&self, pin: Pin) -> (u16, u16) {
        self.app().workspace.graph_view().unwrap().point_of(pin).into()
    }

    fn at_node(&self, node: Node) -> (u16, u16) {
        self.at_pin(self.pins()[node as usize])
    }

    fn click_pin(&mut self, pin: Pin) -> &mut Self {
        self.drag(self.at_pin(pin), self.at_pin(pin))
    }

    fn click_node(&mut self, node: Node) -> &mut Self {
        self.click_pin(self.pins()[node as usize])
    }
}

fn triangle() -> User {
    editing_as("graph", "a b 6\nb c 2\na c 9")
}

fn new_graph() -> User {
    let mut user = triangle();
    user.keys("n");
    user
}

#[test]
fn looking_about_and_edits_that_do_nothing_change_nothing() {
    let mut user = triangle();
    user.keys("s Tab w Enter Right Down Tab Tab Tab e Enter e Left Esc m Right Esc m Enter");
    user.keys("Enter Enter z x ] p v b").click_node(1);
    assert!(!user.app().is_unsaved() && user.network().pins.is_empty());
}

#[test]
fn a_graph_is_built_by_keys_and_the_answer_follows() {
    let mut user = new_graph();
    user.keys("Space Left e Right Enter 1 2 Enter Space t e Left Enter");
    assert_eq!(user.edges(), "a-b:12 c-b:1");
    assert_eq!(user.app().mode.editor().unwrap().preview.answer().unwrap().number(), Some(13));
    assert_eq!(
        user.shows("edge c – b, weight 1").keys("w 5 Enter").shows("13 → ").edges(),
        "a-b:12 c-b:5"
    );
    assert_eq!(user.keys("u*4").edges(), "a-b:12");
    assert_eq!(user.keys("r*4").edges(), "a-b:12 c-b:5");
}

#[test]
fn the_keys_work_with_a_korean_layout_and_a_name_is_taken_as_typed() {
    let mut user = new_graph();
    user.keys("Space ㅗ ㄷ ㅣ ㄷ ㅇ ㅈ 4 Enter ㅣ Enter").type_text("서울\n");
    assert_eq!(user.edges(), "a>서울:4");
}

#[test]
fn a_graph_is_built_by_mouse() {
    let mut user = new_graph();
    user.click_pin(Pin { x: 1000, y: 500 }).click_pin(Pin { x: 500, y: 0 });
    user.drag(user.at_node(0), user.at_node(1));
    assert_eq!((user.edges(), user.pins()[0]), ("a-b:1".to_owned(), Pin { x: 0, y: 500 }));
    user.click("add edge").click_node(2).click("direction");
    assert_eq!(user.edges(), "a-b:1 b>c:1");
    user.drag(user.at_node(2), user.at_pin(Pin { x: 1000, y: 0 })).click("target");
    assert_eq!((user.pins()[2], user.app().puzzle().solve()), (Pin { x: 1000, y: 0 }, Some(2)));

    let on_edge = user.at_pin(Pin { x: 300, y: 500 });
    user.drag(on_edge, on_edge).shows("edge a – b").drag_with(Button::Right, on_edge, on_edge);
    assert_eq!(user.edges(), "b>c:1");
    user.drag_with(Button::Right, user.at_node(1), user.at_node(1));
    assert_eq!(user.network().names, ["a", "c"]);
}

#[test]
fn no_node_jumps_and_a_whole_move_is_one_undo() {
    let mut user = open("towns");
    let before = user.pins();
    user.keys("e Tab Delete Right s Space");
    assert_eq!(user.pins()[..before.len()], before);
    assert!(!before.contains(user.pins().last().unwrap()));
    let added = user.pins();
    assert_ne!(user.keys("m Left Left Up Down Down Enter").pins(), added);
    assert_eq!(user.keys("u").pins(), added);
    assert!(!user.keys("u u u").app().is_unsaved());
}

#[test]
fn an_edge_turns_only_as_its_problem_allows() {
    let mut user = editing_as("graph", "a b 6");
    let turns = ["Tab d", "d", "d"].map(|keys| user.keys(keys).edges());
    assert_eq!(turns, ["b>a:6", "a>b:6", "b-a:6"]);
    let mut user = editing_as("distances", "2 1\n1\n1 2 3");
    assert_eq!(["Tab d", "d"].map(|keys| user.keys(keys).edges()), ["2>1:3", "1>2:3"]);
    assert_eq!(user.select("2").keys("e").select("1").keys("Enter").edges(), "1>2:3 2>1:1");
    let mut user = editing_as("virus", "2\n1\n1 2");
    user.hides("direction").hides("weight").hides("rename").hides("source");
    assert!(!user.keys("Enter s t Tab d w 5").app().is_unsaved());
}

#[test]
fn joining_twice_selects_the_edge_that_is_there() {
    let mut user = triangle();
    user.select("c").keys("e").select("a").keys("Enter").shows("there already");
    assert_eq!(user.keys("Backspace").edges(), "a-b:6 b-c:2");
}

#[test]
fn removing_a_node_renumbers_the_rest_and_keeps_the_start_if_it_can() {
    let mut user = editing_as("order", "4 3 3\n1 2\n2 3\n3 4");
    user.select("2").keys("Delete").shows("gone down by one");
    assert_eq!(user.app().puzzle().to_string(), "3 1 2\n2 3\n");
    user.keys("Delete").shows("first node is now the start").keys("Delete*3");
    assert_eq!(user.app().puzzle().to_string(), "1 0 1\n");
}

#[test]
fn the_target_is_set_and_cleared_by_one_key_and_goes_with_its_node() {
    let mut user = triangle();
    assert_eq!(user.select("c").keys("t").shows("no target").app().puzzle().solve(), Some(8));
    assert_eq!(user.keys("t").app().puzzle().target(), None);
    assert_eq!(user.keys("t Delete").app().puzzle().target(), None);
}

#[test]
fn a_bad_weight_or_name_is_refused_with_the_reason() {
    let mut user = triangle();
    for weight in ["-1", "1000001", "2.5"] {
        user.keys("Tab w").type_text(weight).keys("Enter").shows("Weight of a").keys("Esc");
        user.select("a");
    }
    user.keys("Enter b Enter").shows("Another node has").keys("C-u Enter").shows("Rename the node");
    user.keys("Esc").select("z").shows("No node is called");
    assert!(!user.app().is_unsaved());
}

#[test]
fn a_graph_too_large_to_draw_is_edited_by_number() {
    let mut user = editing_as("virus", "500\n1\n1 2");
    user.shows("Press g").select("2").keys("e").select("400").keys("Enter Space").shows("node 501");
    assert_eq!((user.edges(), user.network().pins.len()), ("1-2:1 2-400:1".to_owned(), 0));
}

#[test]
fn a_saved_graph_opens_as_it_was_left() {
    let (_folder, path) = file_of("a b 6\n");
    let mut user = open_as("graph", &path);
    user.keys("e Space t Enter").type_text("새 정점\n").keys("Space s m Up Left Enter C-s y");
    assert_eq!(open_as("graph", &path).app().puzzle(), user.shows("Saved").app().puzzle());
}

#[test]
fn a_judges_file_gets_the_edges_alone_and_the_user_is_told() {
    let (_folder, path) = file_of("2\n1\n1 2\n");
    open_as("virus", &path).keys("e Space C-s").shows("laid out afresh");
    assert_eq!(fs::read_to_string(&path).unwrap(), "3\n1\n1 2\n");
}

#[test]
fn a_graph_offers_its_own_tools_whole_and_none_of_a_grids() {
    for language in Language::ALL {
        language.select();
        let mut user = triangle();
        let hint = |name| tr!(&format!("command.{name}.hint"));
        for name in ["add_node", "join", "move_node", "next_edge", "turn", "remove", "save"] {
            user.shows(&hint(name));
        }
        for name in ["rectangle", "resize", "rotate", "mirror", "clear"] {
            user.hides(&hint(name));
        }
        for keys in ["Tab", "e", "Right", "Esc m"] {
            user.keys(keys).hides("…");
        }
    }
}

#[test]
fn keys_that_outrun_the_screen_select_no_removed_node() {
    for arrow in ["Left", "Right", "Up", "Down"] {
        let mut user = triangle();
        user.viewer.receive(["Delete", arrow, arrow].map(key).into());
        assert!(user.wait(0.0).app().cursor().unwrap().col() < 2, "{arrow}");
    }
}

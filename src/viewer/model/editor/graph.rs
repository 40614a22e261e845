//! Editing a graph. One node is always selected, and perhaps one of its edges.

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Ends, ListedEdge, MAX_EDGES, MAX_NODES, MAX_ROUTE_COST};
use mirrorbeam::problem::{Node, Pin, Puzzle, PuzzleError};

use super::{Editor, Gesture};
use crate::document::edit::{Endpoint, GraphEdit, free_pin};
use crate::scene::graph::pins;
use crate::viewer::model::command::GraphCommand::{self, *};
use crate::viewer::model::workspace::Workspace;
use crate::viewer::tone::Tone;

impl Editor {
    /// The selected node.
    pub fn node(&self, puzzle: &Puzzle) -> Node {
        puzzle.parts().node_at(self.cursor)
    }

    /// The ends of the edge that is being drawn.
    pub fn pending_edge(&self) -> Option<(Node, Node)> {
        let Some(Gesture::Join(from)) = self.gesture else { return None };
        Some((from, self.node(&self.preview.searches.puzzle)))
    }

    /// Whether the key for the target would take it away.
    pub fn would_clear_target(&self, puzzle: &Puzzle) -> bool {
        puzzle.problem().ends == Ends::OptionalTarget && puzzle.target() == Some(self.cursor)
    }

    /// Whether a command means anything for a map's problem.
    pub fn applies_to_graph(command: GraphCommand, puzzle: &Puzzle) -> bool {
        let rules = puzzle.problem().edges;
        puzzle.network().is_some_and(|network| match command {
            Weigh => rules.weights.is_some(),
            Turn => rules.one_way || rules.may_choose_ways,
            Rename => !network.names.is_empty(),
            AddNode | Join | MoveNode | NextEdge | Remove | FindNode => true,
        })
    }

    pub(super) fn can_on_graph(&self, command: GraphCommand, puzzle: &Puzzle) -> bool {
        let network = &puzzle.parts().network;
        Self::applies_to_graph(command, puzzle)
            && match (self.gesture, command) {
                (Some(Gesture::Join(_)), _) => matches!(command, Join | FindNode),
                (Some(_), _) => command == MoveNode,
                (None, AddNode) => true,
                (None, Join | FindNode) => network.nodes > 1,
                (None, MoveNode) => pins(puzzle).is_some(),
                (None, NextEdge) => !network.edges.is_empty(),
                (None, Weigh | Turn) => self.edge.is_some(),
                (None, Rename) => self.edge.is_none(),
                (None, Remove) => self.edge.is_some() || network.nodes > 1,
            }
    }

    pub fn run_on_graph(&mut self, command: GraphCommand, workspace: &mut Workspace) {
        let node = self.node(workspace.puzzle());
        match (command, self.edge) {
            (Join | MoveNode, _) if self.gesture.is_some() => self.finish_gesture(workspace),
            (Join, _) => self.begin_gesture(Gesture::Join(node), workspace),
            (MoveNode, _) => {
                // A close-up would not show where the node goes.
                workspace.camera.is_close_up = false;
                self.begin_gesture(Gesture::MoveNode, workspace);
            }
            (AddNode, _) => self.add_node(pin_near(node, workspace.puzzle()), workspace),
            (NextEdge, _) => self.select_next_edge(workspace),
            (Turn, Some(edge)) => {
                self.edit_or_say_why(GraphEdit::Turn(edge, node), workspace);
                self.edge = Some(edge);
            }
            (Remove, Some(edge)) => {
                _ = self.edit_or_say_why(GraphEdit::RemoveEdge(edge), workspace)
            }
            (Remove, None) => self.remove_node(node, workspace),
            // The others ask for a text first.
            (Turn | Weigh | Rename | FindNode, _) => {}
        }
    }

    pub(super) fn select_node(&mut self, node: Node, puzzle: &Puzzle) {
        (self.cursor, self.edge) = (puzzle.parts().cell_of(node), None);
    }

    /// Goes through the selected node's edges, and then back to the node itself.
    fn select_next_edge(&mut self, workspace: &mut Workspace) {
        let puzzle = workspace.puzzle();
        let next = puzzle
            .edges_at(self.node(puzzle))
            .map(|(place, _)| place)
            .find(|&place| Some(place) > self.edge);
        if self.edge.or(next).is_none() {
            workspace.say(tr!("edit_graph.no_edge"), Tone::Plain);
        }
        self.edge = next;
    }

    pub(super) fn add_node(&mut self, pin: Pin, workspace: &mut Workspace) {
        let added = workspace.puzzle().parts().network.nodes as Node;
        if self.edit_or_say_why(GraphEdit::AddNode(pin), workspace) {
            self.select_node(added, workspace.puzzle());
        }
    }

    fn remove_node(&mut self, node: Node, workspace: &mut Workspace) {
        let (before, cell) = (workspace.puzzle().clone(), self.cursor);
        if !self.edit_or_say_why(GraphEdit::RemoveNode(node), workspace) {
            return;
        }
        let network = &before.parts().network;
        let is_renumbered = network.names.is_empty() && node as usize + 1 < network.nodes;
        let has_lost_start =
            before.source() == Some(cell) && Endpoint::Source.can_move_in(before.problem());
        let mut news = Vec::new();
        news.extend(is_renumbered.then(|| tr!("edit_graph.renumbered", node = node + 1)));
        news.extend(has_lost_start.then(|| tr!("edit_graph.start_moved")));
        if !news.is_empty() {
            workspace.say(news.join(" "), Tone::Strong);
        }
    }

    /// Adds an edge to the selected node and selects it, or selects the one that leads there already.
    pub(super) fn join(&mut self, from: Node, workspace: &mut Workspace) {
        let puzzle = workspace.puzzle().clone();
        let (to, edges) = (self.node(&puzzle), &puzzle.parts().network.edges);
        let leads_there =
            |(_, edge): &(usize, ListedEdge)| edge.directions().any(|ends| ends == (from, to));
        if from == to {
            return;
        }
        self.edge = match puzzle.edges_at(from).find(leads_there) {
            None => {
                self.edit_or_say_why(GraphEdit::Join(from, to), workspace).then_some(edges.len())
            }
            Some((edge, _)) => {
                workspace.say(tr!("edit_graph.already_joined"), Tone::Plain);
                Some(edge)
            }
        };
    }

    pub(super) fn set_end(&mut self, end: Endpoint, workspace: &mut Workspace) {
        let is_cleared = end == Endpoint::Target && self.would_clear_target(workspace.puzzle());
        let node = (!is_cleared).then(|| self.node(workspace.puzzle()));
        self.edit_or_say_why(GraphEdit::SetEnd(end, node), workspace);
    }

    pub(super) fn nudge_node(&mut self, heading: Heading, workspace: &mut Workspace) {
        if let Some((view, pins)) = workspace.graph_view().zip(pins(workspace.puzzle())) {
            let pin = pins[self.node(workspace.puzzle()) as usize];
            self.move_node_to(view.pin_beside(pin, heading), workspace);
        }
    }

    /// However far a node is moved, that stays one change.
    pub(super) fn move_node_to(&mut self, pin: Pin, workspace: &mut Workspace) {
        let history = &mut workspace.document.history;
        history.cancel_stroke();
        let puzzle = history.puzzle();
        let edit = GraphEdit::Move(self.node(puzzle), pin);
        if let Some(Ok(moved)) = pins(puzzle).map(|layout| edit.made_in(puzzle, Some(layout))) {
            history.edit_graph(moved);
        }
    }

    /// Makes one stroke of an edit. The error says why the graph cannot take it.
    pub(super) fn edit(
        &mut self,
        edit: GraphEdit,
        workspace: &mut Workspace,
    ) -> Result<(), String> {
        let edited = edit.made_in(workspace.puzzle(), pins(workspace.puzzle()));
        let edited = edited.map_err(|error| match error {
            PuzzleError::RouteTooCostly => tr!("edit_graph.too_costly", most = MAX_ROUTE_COST),
            _ => tr!("edit_graph.too_large", nodes = MAX_NODES, edges = MAX_EDGES),
        })?;
        self.change(workspace, |history| history.edit_graph(edited));
        Ok(())
    }

    /// Says whether the edit was made.
    fn edit_or_say_why(&mut self, edit: GraphEdit, workspace: &mut Workspace) -> bool {
        self.edit(edit, workspace).map_err(|why| workspace.say(why, Tone::Bad)).is_ok()
    }
}

/// Room for a new node. In a graph that is too large to draw, any place will do.
fn pin_near(node: Node, puzzle: &Puzzle) -> Pin {
    let edges = &puzzle.parts().network.edges;
    pins(puzzle).map_or(Pin { x: 0, y: 0 }, |pins| free_pin(&pins, edges, pins[node as usize]))
}

//! Editing a graph with the mouse. One button does it all, so a finger can too.

use mirrorbeam::problem::Node;
use ratatui::layout::Position;

use super::{Editor, Gesture};
use crate::viewer::input::Button;
use crate::viewer::model::command::GraphCommand;
use crate::viewer::model::graph_view::GraphView;
use crate::viewer::model::workspace::Workspace;

impl Editor {
    /// Finishes the gesture under way, or else selects, adds or removes. Says whether a node has
    /// been grabbed, and can be dragged.
    pub fn press_on_graph(
        &mut self,
        view: &GraphView,
        point: Position,
        button: Button,
        workspace: &mut Workspace,
    ) -> bool {
        let puzzle = workspace.puzzle().clone();
        match (self.gesture, view.node_at(point), view.edge_at(point)) {
            (Some(_), ..) if button == Button::Right => self.put_down_tool(workspace),
            (Some(Gesture::MoveNode), ..) => {
                self.move_node_to(view.pin_at(point), workspace);
                self.finish_gesture(workspace);
            }
            (Some(_), Some(node), _) => {
                self.select_node(node, &puzzle);
                self.finish_gesture(workspace);
            }
            (Some(_), None, _) => self.put_down_tool(workspace),
            (None, Some(node), _) => {
                self.select_node(node, &puzzle);
                self.remove_if_right(button, workspace);
                return button == Button::Left;
            }
            (None, None, Some(place)) => {
                // A large graph is drawn round the selected node, so that stays if it can.
                let edge = puzzle.parts().network.edges[place];
                if self.node(&puzzle) != edge.from {
                    self.select_node(edge.to, &puzzle);
                }
                self.edge = Some(place);
                self.remove_if_right(button, workspace);
            }
            (None, None, None) if button == Button::Left && view.is_whole => {
                self.add_node(view.pin_at(point), workspace)
            }
            (None, None, None) => {}
        }
        false
    }

    fn remove_if_right(&mut self, button: Button, workspace: &mut Workspace) {
        if button == Button::Right && self.can_on_graph(GraphCommand::Remove, workspace.puzzle()) {
            self.run_on_graph(GraphCommand::Remove, workspace);
        }
    }

    /// The node follows the pointer. Over another node it goes back, and an edge joins the two.
    pub fn drag_node(
        &mut self,
        node: Node,
        view: &GraphView,
        point: Position,
        workspace: &mut Workspace,
    ) {
        if self.gesture.is_none() {
            self.begin_stroke(workspace);
        }
        let other = view.node_at(point).filter(|&other| other != node);
        self.select_node(other.unwrap_or(node), workspace.puzzle());
        if other.is_some() || !view.is_whole {
            workspace.document.history.cancel_stroke();
            self.gesture = Some(Gesture::Join(node));
        } else {
            self.gesture = Some(Gesture::MoveNode);
            self.move_node_to(view.pin_at(point), workspace);
        }
    }
}

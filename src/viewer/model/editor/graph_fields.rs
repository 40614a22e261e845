//! What is typed into a graph: an edge's weight, a node's name, or the name of a node to go to.

use mirrorbeam::map::node_name;
use mirrorbeam::problem::{MAX_WEIGHT, Network, Puzzle};

use super::Editor;
use crate::document::edit::GraphEdit;
use crate::viewer::model::command::{Command, EditCommand, GraphCommand};
use crate::viewer::model::dialog::{Field, Purpose};
use crate::viewer::model::workspace::Workspace;

impl Editor {
    pub(super) fn field_for(
        &self,
        command: Command,
        network: &Network,
        puzzle: &Puzzle,
    ) -> Option<Field> {
        Some(match command {
            Command::Edit(EditCommand::Digit(first)) => {
                let field = Field::new(Purpose::Weight(self.edge?), first.to_string());
                Field { is_suggested: false, ..field }
            }
            Command::Graph(GraphCommand::Weigh) => {
                let edge = self.edge?;
                Field::new(Purpose::Weight(edge), network.edges[edge].weight.to_string())
            }
            Command::Graph(GraphCommand::Rename) => {
                Field::new(Purpose::NodeName, network.name(self.node(puzzle)).into_owned())
            }
            Command::Graph(GraphCommand::FindNode) => {
                Field::new(Purpose::NodeToFind, String::new())
            }
            _ => return None,
        })
    }

    /// As with the others here, the error says what to type instead.
    pub fn weigh(
        &mut self,
        edge: usize,
        typed: &str,
        workspace: &mut Workspace,
    ) -> Result<(), String> {
        let weight = typed.parse().ok().filter(|&weight| weight <= MAX_WEIGHT);
        let weight = weight.ok_or_else(|| tr!("edit_graph.weight_advice", most = MAX_WEIGHT))?;
        self.edit(GraphEdit::Weigh(edge, weight), workspace)?;
        self.edge = Some(edge);
        Ok(())
    }

    pub fn rename(&mut self, typed: &str, workspace: &mut Workspace) -> Result<(), String> {
        let name = node_name(typed).ok_or_else(|| tr!("read.bad_name"))?;
        let node = self.node(workspace.puzzle());
        match workspace.puzzle().parts().network.node_called(&name) {
            Some(other) if other != node => Err(tr!("edit_graph.name_taken")),
            _ => self.edit(GraphEdit::Rename(node, name), workspace),
        }
    }

    pub fn find_node(&mut self, typed: &str, puzzle: &Puzzle) -> Result<(), String> {
        let node = puzzle.parts().network.node_called(typed);
        self.select_node(node.ok_or_else(|| tr!("edit_graph.no_such_node"))?, puzzle);
        Ok(())
    }
}

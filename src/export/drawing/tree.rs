//! The best way into each node of a graph, as an indented tree.

use std::collections::VecDeque;

use mirrorbeam::map::Node;

use crate::scene::graph::{GraphScene, NodeFacts};

/// A branch that goes deeper is taken up again below, so that a long chain makes no long lines.
const DEEPEST: usize = 16;
const INDENT: &str = "   ";

/// A tree for each start. Where the search added weights up, each node has its cost.
pub fn draw(graph: &GraphScene) -> String {
    let nodes = Vec::from_iter((0..graph.network.nodes as Node).map(|node| graph.node(node)));
    let (mut roots, mut children) = (VecDeque::new(), vec![Vec::new(); nodes.len()]);
    for (node, facts) in nodes.iter().enumerate().filter(|(_, facts)| facts.phase.is_some()) {
        match facts.parent {
            Some(parent) => children[parent as usize].push(node),
            None => roots.push_back(node),
        }
    }
    let counts_moves = graph.moment.is_some_and(|moment| moment.recording().ignores_weights());
    let label = |NodeFacts { name, cost, .. }: &NodeFacts| match cost {
        Some(cost) if graph.puzzle.has_weights() && !counts_moves => format!("{name} ({cost})"),
        _ => name.clone(),
    };

    let mut text = String::new();
    while let Some(root) = roots.pop_front() {
        // Each node waits with what stands before its own line, and before those of its children.
        let again = if nodes[root].parent.is_some() { "... " } else { "" };
        let mut waiting = vec![(root, again.to_owned(), " ".repeat(again.len()))];
        while let Some((node, before, indent)) = waiting.pop() {
            text += &format!("{before}{}", label(&nodes[node]));
            if indent.len() >= DEEPEST * INDENT.len() && !children[node].is_empty() {
                text += " ...\n";
                roots.push_front(node);
                continue;
            }
            text.push('\n');
            for (from_last, &child) in children[node].iter().rev().enumerate() {
                let (twig, trunk) = if from_last == 0 { ("`- ", INDENT) } else { ("|- ", "|  ") };
                waiting.push((child, format!("{indent}{twig}"), format!("{indent}{trunk}")));
            }
        }
    }
    text
}

//! Gathers the nodes, edges and settings of a graph, however its text spells them.

use std::collections::{HashMap, HashSet};

use super::GraphFile;
use super::titles::could_be_label;
use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::line::offset_of;
use crate::map::read::numbers::number;
use crate::map::read::remark::is_gap;
use crate::map::{ListedEdge, MAX_EDGES, MAX_NODES, MAX_WEIGHT, Network, Node, Pin, node_name};

/// A text with more edges than this that are just two words does not mean them as notes.
const MOST_NOTES: usize = 4;

/// An edge as it is written.
#[derive(Clone, Copy)]
pub struct Edge<'a> {
    pub from: &'a str,
    pub to: &'a str,
    pub weight: Option<&'a str>,
    pub is_one_way: bool,
}

/// A setting, and the line of the text that gives it.
pub type OnLine<'a, T> = (T, &'a str);

/// What is known of a line of titles above the edges.
#[derive(Default)]
pub enum Titles<'a> {
    #[default]
    Absent,
    Possible,
    /// Two words such as `source target`, which could also be an edge.
    Likely(OnLine<'a, [String; 2]>),
    Certain,
}

#[derive(Default)]
pub struct Builder<'a> {
    text: &'a str,
    network: Network,
    /// Each name, both as it is kept and as it was written.
    nodes: HashMap<String, Node>,
    weighted_edges: usize,
    /// The first few edges that are just two words, each by its place.
    bare_pairs: Vec<OnLine<'a, usize>>,
    /// Those whose first word could be a label that lacks its colon.
    possible_settings: Vec<OnLine<'a, usize>>,
    pub titles: Titles<'a>,
    /// The number after `nodes:`, until a node is listed by name.
    pub count: Option<OnLine<'a, usize>>,
    /// Whether `nodes:` has been read. Until the first edge, a name can then stand alone on its line.
    pub has_node_list: bool,
    /// A first line that is whole numbers with no arrow, and so could be a judge's header.
    pub possible_header: Option<OnLine<'a, [usize; 2]>>,
    pub from: Option<OnLine<'a, String>>,
    pub to: Option<OnLine<'a, String>>,
    pub pins: Vec<OnLine<'a, (String, Pin)>>,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn has_edges(&self) -> bool {
        !self.network.edges.is_empty()
    }

    pub fn has_node(&self, written: &str) -> bool {
        self.nodes.contains_key(written)
    }

    /// Whether the two words that were taken for titles are an edge after all: there is no other, or
    /// one of them is a node. `u v` among other names could be either, and is refused.
    pub fn took_edge_for_titles(&self) -> Result<bool, ReadError> {
        let Titles::Likely((words, line)) = &self.titles else { return Ok(false) };
        let is_edge = !self.has_edges() || words.iter().any(|word| self.has_node(word));
        let are_letters = words.iter().all(|word| word.len() == 1);
        if !is_edge && are_letters && self.network.names.iter().any(|name| number(name).is_none()) {
            return Err(self.refusal(Cause::NoteOrEdge, line));
        }
        Ok(is_edge)
    }

    /// Blames a line of the text.
    pub fn refusal(&self, cause: Cause, line: &str) -> ReadError {
        cause.on_line_at(self.text, offset_of(line, self.text))
    }

    /// The node with this name, which is added if it is new.
    pub fn node(&mut self, written: &str) -> Result<Node, Cause> {
        if let Some(&node) = self.nodes.get(written) {
            return Ok(node);
        }
        let is_undecodable = written.contains(char::REPLACEMENT_CHARACTER);
        let cause = if is_undecodable { Cause::Undecodable } else { Cause::BadName };
        let name = node_name(written).ok_or(cause)?;
        let next = self.network.names.len();
        let node = *self.nodes.entry(name.clone()).or_insert(next as Node);
        if node as usize == next {
            self.network.names.push(name);
        }
        self.nodes.insert(written.to_owned(), node);
        if node as usize == MAX_NODES { Err(Cause::TooManyNodes) } else { Ok(node) }
    }

    pub fn add(&mut self, edge: Edge<'_>) -> Result<(), Cause> {
        if self.network.edges.len() == MAX_EDGES {
            return Err(Cause::TooManyEdges);
        }
        let (from, to) = (self.node(edge.from)?, self.node(edge.to)?);
        let weight = edge.weight.map_or(Ok(1), weight)?;
        self.network.edges.push(ListedEdge { from, to, weight, is_one_way: edge.is_one_way });
        self.weighted_edges += usize::from(edge.weight.is_some());
        Ok(())
    }

    /// Notes that the last edge was just two words.
    pub fn note_bare_pair(&mut self, line: &'a str, could_be_setting: bool) {
        let pair = (self.network.edges.len() - 1, line);
        if self.bare_pairs.len() <= MOST_NOTES {
            self.bare_pairs.push(pair);
        }
        if could_be_setting && self.possible_settings.len() <= MOST_NOTES {
            self.possible_settings.push(pair);
        }
    }

    pub fn finish(mut self) -> Result<GraphFile, ReadError> {
        self.check_for_header()?;
        self.check_for_settings()?;
        self.check_for_notes()?;
        if let Some((count, line)) = self.count {
            self.number_nodes(count).map_err(|cause| self.refusal(cause, line))?;
        }
        self.network.nodes = self.network.names.len();
        if self.network.nodes == 0 {
            return Err(Cause::NoEdges.into());
        }
        let find = |name: &str, line: &str| {
            let node = node_name(name).and_then(|name| self.nodes.get(&name).copied());
            node.ok_or_else(|| self.refusal(Cause::UnknownNode, line))
        };
        let end = |end: &Option<OnLine<'_, String>>| {
            end.as_ref().map(|(name, line)| find(name, line)).transpose()
        };
        let (source, target) = (end(&self.from)?, end(&self.to)?);
        let mut pins = vec![None; self.network.nodes];
        for ((name, pin), line) in &self.pins {
            pins[find(name, line)? as usize] = Some(*pin);
        }
        // If a node has been added by hand, all of them are laid out afresh.
        self.network.pins = pins.into_iter().collect::<Option<_>>().unwrap_or_default();
        Ok(GraphFile { network: self.network, source, target })
    }

    /// Refuses a first line that could be `N M`, perhaps with a start: it is alone, or it is written
    /// unlike all the others, or they are about M edges among N nodes.
    fn check_for_header(&self) -> Result<(), ReadError> {
        let Some(([nodes, edges], line)) = self.possible_header else { return Ok(()) };
        let (first, rest) = (self.network.edges[0], &self.network.edges[1..]);
        let ends = || rest.iter().flat_map(|edge| [edge.from, edge.to]);
        let number_of =
            |node: Node| self.network.names[node as usize].parse().unwrap_or(usize::MAX);
        let is_counted = || match rest.len().abs_diff(edges) {
            0 => ends().collect::<HashSet<Node>>().len() <= nodes,
            // M may be miscounted, if N is just the highest node.
            1 => ends().map(number_of).max() == Some(nodes),
            _ => false,
        };
        let could_be_start = first.weight as usize <= nodes;
        let is_doubtful = match line.split(is_gap).filter(|word| !word.is_empty()).count() {
            2 => self.weighted_edges == rest.len() || is_counted(),
            _ => (self.weighted_edges == 1 || could_be_start) && !rest.is_empty() && is_counted(),
        };
        if is_doubtful {
            return Err(self.refusal(Cause::CountsOrEdge { nodes, edges }, line));
        }
        Ok(())
    }

    fn is_mostly_weighted(&self, lines_in_doubt: usize) -> bool {
        2 * self.weighted_edges > self.network.edges.len() - lines_in_doubt
    }

    /// How many edges have one of these nodes.
    fn edges_at(&self, nodes: &[Node]) -> usize {
        let meets = |edge: &&ListedEdge| nodes.contains(&edge.from) || nodes.contains(&edge.to);
        self.network.edges.iter().filter(meets).count()
    }

    /// Refuses a line such as `from a`, if no other edge has its first word.
    fn check_for_settings(&self) -> Result<(), ReadError> {
        let is_among_weights = self.is_mostly_weighted(self.possible_settings.len());
        let setting = self.possible_settings.iter().find(|&&(place, _)| {
            let label = self.network.edges[place].from;
            could_be_label(&self.network.names[label as usize], is_among_weights)
                && self.edges_at(&[label]) == 1
        });
        setting.map_or(Ok(()), |(_, line)| Err(self.refusal(Cause::SettingOrEdge, line)))
    }

    /// Refuses two words that no other edge has, such as a title, among edges that mostly have weights.
    fn check_for_notes(&self) -> Result<(), ReadError> {
        let edges = &self.network.edges;
        if self.bare_pairs.len() > MOST_NOTES || !self.is_mostly_weighted(0) {
            return Ok(());
        }
        let stands_alone = |&&(place, _): &&OnLine<'_, usize>| {
            self.edges_at(&[edges[place].from, edges[place].to]) == 1
        };
        let note = self.bare_pairs.iter().find(stands_alone);
        note.map_or(Ok(()), |(_, line)| Err(self.refusal(Cause::NoteOrEdge, line)))
    }

    /// If every name is a number, the nodes are 1 to `count` in that order, or from 0 if one is called that.
    fn number_nodes(&mut self, count: usize) -> Result<(), Cause> {
        let numbers = self.network.names.iter().map(|name| name.parse().ok());
        let Some(numbers) = numbers.collect::<Option<Vec<usize>>>() else { return Ok(()) };
        let first = usize::from(!numbers.contains(&0));
        if count > MAX_NODES {
            return Err(Cause::TooManyNodes);
        }
        if let Some(&number) = numbers.iter().find(|&&number| number - first >= count) {
            return Err(Cause::NodePastCount { number });
        }
        for edge in &mut self.network.edges {
            [edge.from, edge.to] =
                [edge.from, edge.to].map(|node| (numbers[node as usize] - first) as Node);
        }
        self.network.names = (first..first + count).map(|number| number.to_string()).collect();
        self.nodes = self.network.names.iter().cloned().zip(0..).collect();
        Ok(())
    }
}

fn weight(word: &str) -> Result<u32, Cause> {
    let fraction = || word.replace(',', ".").parse::<f64>().ok().filter(|real| real.is_finite());
    match number(word) {
        Some(..0) => Err(Cause::NegativeWeight),
        Some(whole) => (u32::try_from(whole).ok().filter(|&weight| weight <= MAX_WEIGHT))
            .ok_or(Cause::HeavyWeight),
        None => Err(match fraction() {
            Some(real) if real < 0.0 => Cause::NegativeWeight,
            Some(real) if real.fract() != 0.0 => Cause::FractionalWeight,
            _ => Cause::NotAWeight,
        }),
    }
}

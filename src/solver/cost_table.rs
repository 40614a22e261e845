//! What a search remembers: the best cost so far of each state, or of each node.

use std::ops::{Index, IndexMut};

use super::state::State;

/// The cost of what has not been reached.
pub const UNSEEN: u32 = u32::MAX;

const PAGE: usize = 1024;

/// A cost for each state. A page of them is made when it is first written, so that the first step
/// on the largest map is as quick as on the smallest.
#[derive(Clone, Debug)]
pub struct CostTable {
    layers: u32,
    pages: Vec<Option<Box<[u32; PAGE]>>>,
}

impl CostTable {
    /// It tells this many layers apart. A state in any other shares the cost of layer 0.
    pub fn new(layers: u32) -> Self {
        Self { layers, pages: Vec::new() }
    }

    /// The costs of all that has been reached.
    pub fn reached(&self) -> impl Iterator<Item = u32> {
        let costs = self.pages.iter().flatten().flat_map(|page| page.iter().copied());
        costs.filter(|&cost| cost != UNSEEN)
    }

    #[inline]
    fn slot(&self, State { node, layer }: State) -> usize {
        (node * self.layers + if layer < self.layers { layer } else { 0 }) as usize
    }

    #[cold]
    fn add_page(&mut self, number: usize) {
        self.pages.resize(self.pages.len().max(number + 1), None);
        self.pages[number] = Some(Box::new([UNSEEN; PAGE]));
    }
}

impl Index<State> for CostTable {
    type Output = u32;

    #[inline]
    fn index(&self, state: State) -> &u32 {
        let slot = self.slot(state);
        match self.pages.get(slot / PAGE) {
            Some(Some(page)) => &page[slot % PAGE],
            _ => &UNSEEN,
        }
    }
}

impl IndexMut<State> for CostTable {
    #[inline]
    fn index_mut(&mut self, state: State) -> &mut u32 {
        let slot = self.slot(state);
        if !matches!(self.pages.get(slot / PAGE), Some(Some(_))) {
            self.add_page(slot / PAGE);
        }
        &mut self.pages[slot / PAGE].as_mut().expect("the page has been made")[slot % PAGE]
    }
}

//! What a search remembers: the best cost so far of each state, or of each node.

use std::ops::{Index, IndexMut};

use super::state::State;

/// The cost of what has not been reached.
pub const UNSEEN: u32 = u32::MAX;

pub const PAGE: usize = 1024;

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

    /// From whole pages of costs, laid end to end.
    pub(super) fn from_flat(layers: u32, costs: &[u32]) -> Self {
        Self { layers, pages: costs.as_chunks().0.iter().map(|&page| Some(page.into())).collect() }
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
    #[inline(always)]
    fn index_mut(&mut self, state: State) -> &mut u32 {
        let slot = self.slot(state);
        if slot / PAGE >= self.pages.len() {
            self.pages.resize(slot / PAGE + 1, None);
        }
        &mut self.pages[slot / PAGE].get_or_insert_with(new_page)[slot % PAGE]
    }
}

#[cold]
fn new_page() -> Box<[u32; PAGE]> {
    Box::new([UNSEEN; PAGE])
}

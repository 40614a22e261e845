//! Counts the steps that expand a state again, which is the work that can grow without bound.

use super::state::PackedState;

#[derive(Debug, Default)]
pub struct Repeats {
    /// A bit for each state that has been expanded.
    expanded: Vec<u8>,
    pub count: usize,
}

impl Repeats {
    pub fn note(&mut self, PackedState(state): PackedState) {
        let (byte, bit) = (state as usize / 8, state % 8);
        self.expanded.resize(self.expanded.len().max(byte + 1), 0);
        self.count += usize::from(self.expanded[byte] >> bit & 1);
        self.expanded[byte] |= 1 << bit;
    }
}

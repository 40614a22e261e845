//! Which entries of a recursion are one call. A call is pushed again each time that it makes another.

use super::log::Log;

/// For each entry by its number, the first and the last entry of the same call.
pub struct Calls {
    first: Vec<u32>,
    /// It is kept only for the first entries.
    last: Vec<u32>,
}

impl Calls {
    pub fn of(log: &Log) -> Self {
        let mut first = Vec::from_iter(0..=log.len() as u32);
        let mut last = first.clone();
        for number in 1..=log.len() {
            let pusher = log.pushed_at(number);
            if pusher > 0 && log.packed_state(pusher) == log.packed_state(number) {
                first[number] = first[pusher];
                last[first[number] as usize] = number as u32;
            }
        }
        Self { first, last }
    }

    /// The step at which an entry's call begins.
    #[inline]
    pub fn beginning(&self, number: usize) -> usize {
        self.first[number] as usize
    }

    /// The step at which it returns. That is past the last if the search ends first.
    #[inline]
    pub fn end(&self, number: usize) -> usize {
        self.last[self.beginning(number)] as usize
    }
}

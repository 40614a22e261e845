//! Remembers the last few results of something that is too slow to work out for every frame.

use std::cell::RefCell;
use std::collections::VecDeque;

/// A key must hold all that its value depends on, so that remembering changes nothing but the time.
pub struct Recent<Key, Value> {
    most: usize,
    newest_first: RefCell<VecDeque<(Key, Value)>>,
}

impl<Key: PartialEq, Value: Clone> Recent<Key, Value> {
    pub fn keeping(most: usize) -> Self {
        Self { most, newest_first: RefCell::default() }
    }

    pub fn get_or_make(&self, key: Key, make: impl FnOnce(&Key) -> Value) -> Value {
        if let Some((_, value)) = self.newest_first.borrow().iter().find(|(it, _)| *it == key) {
            return value.clone();
        }
        let value = make(&key);
        let mut kept = self.newest_first.borrow_mut();
        kept.push_front((key, value.clone()));
        kept.truncate(self.most);
        value
    }
}

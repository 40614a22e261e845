//! A search that is not recorded, with as much of its past as its answer needs.

use super::{Answer, CutOff, Entry, Search, Step};

/// Most searches can forget each step at once. This keeps the popped entries for those that cannot.
#[doc(hidden)]
#[derive(Debug)]
pub struct Run<'a> {
    search: Search<'a>,
    popped: Option<Vec<Entry>>,
}

impl<'a> Run<'a> {
    /// The search must be at step 0.
    pub fn new(search: Search<'a>) -> Self {
        Self { popped: search.answers_from_pops().then(Vec::new), search }
    }

    /// As [`Search::advance`].
    #[inline]
    pub fn advance(&mut self) -> Option<&Step> {
        let step = self.search.advance()?;
        if let Some(popped) = &mut self.popped {
            popped.push(step.popped());
        }
        Some(step)
    }

    /// Makes the steps that are left, and gives the answer, right or wrong.
    ///
    /// # Errors
    /// If the search is cut off.
    pub fn answer(mut self) -> Result<Answer, CutOff> {
        while self.advance().is_some() {}
        let popped = self.popped.unwrap_or_default();
        self.search.answer(&|number| popped[number - 1])
    }
}

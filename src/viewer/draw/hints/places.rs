//! Shares out the bottom line. Each of a mode's usual buttons has one place, whatever else comes and goes.

use std::cmp::Reverse;
use std::ops::Range;

use crate::viewer::model::command::Command;
use crate::viewer::model::drawn::PlacedButton;

/// However long the line, more usual buttons than this are clutter. The help has them all.
const MOST: usize = 12;
/// Help and quit have this rank, and stand at the right end.
const ALWAYS_SHOWN: u8 = 1;

#[derive(Clone, Copy)]
pub struct Wanted {
    pub command: Command,
    /// The lowest matters most.
    pub rank: u8,
    pub width: usize,
    /// It is there only for a while, in a free place or over buttons that matter less.
    pub is_passing: bool,
}

pub struct Line<'a> {
    pub length: usize,
    /// The room between two buttons.
    pub gap: usize,
    /// The button under the pointer. It stays there, and if it has gone, no other takes its place.
    pub pointed: Option<&'a PlacedButton>,
}

/// A button that has a place, and its rank.
type Held = (PlacedButton, u8);

impl Line<'_> {
    pub fn place(&self, wanted: &[Wanted]) -> Vec<PlacedButton> {
        let mut wanted = wanted.to_vec();
        wanted.sort_by_key(|it| it.rank);
        let at_right = wanted.partition_point(|it| it.rank == ALWAYS_SHOWN);
        wanted[..at_right].reverse();

        let mut held = Vec::<Held>::new();
        for usual in wanted.iter().filter(|it| !it.is_passing) {
            if held.len() < MOST {
                self.add(usual, &mut held);
            }
        }
        if let Some(PlacedButton { command, span }) = self.pointed {
            // It may have grown, as it does with another language.
            let width =
                wanted.iter().find(|it| it.command == *command).map_or(span.len(), |it| it.width);
            let span = span.start..span.end.max(span.start + width);
            held.retain(|(it, _)| it.command != *command && !touch(&it.span, &span, self.gap / 2));
            held.push((PlacedButton { command: *command, span }, 0));
        }
        for passing in wanted.iter().filter(|it| it.is_passing) {
            if held.iter().all(|(it, _)| it.command != passing.command) {
                self.add(passing, &mut held);
            }
        }
        held.into_iter().map(|(button, _)| button).collect()
    }

    /// Takes the first free place, or else the one whose buttons matter least, if they matter less than this one.
    fn add(&self, &Wanted { command, rank, width, .. }: &Wanted, held: &mut Vec<Held>) {
        let Some(last_start) = self.length.checked_sub(width) else { return };
        let best_rank_in = |span: &Range<usize>| {
            let in_the_way = held.iter().filter(|(it, _)| touch(&it.span, span, self.gap));
            in_the_way.map(|&(_, rank)| rank).min().unwrap_or(u8::MAX)
        };
        let start_of = |nth: usize| if rank == ALWAYS_SHOWN { last_start - nth } else { nth };
        let spans = || (0..=last_start).map(start_of).map(|start| start..start + width);
        let free = spans().find(|span| best_rank_in(span) == u8::MAX);
        let best = free.or_else(|| spans().min_by_key(|span| Reverse(best_rank_in(span))));
        if let Some(span) = best.filter(|span| best_rank_in(span) > rank) {
            held.retain(|(it, _)| !touch(&it.span, &span, self.gap));
            held.push((PlacedButton { command, span }, rank));
        }
    }
}

fn touch(one: &Range<usize>, other: &Range<usize>, gap: usize) -> bool {
    one.start < other.end + gap && other.start < one.end + gap
}

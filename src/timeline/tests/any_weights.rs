//! Steps that no bundled problem takes: any weights, any number of pushes, and new starts.

use std::collections::VecDeque;
use std::sync::Arc;

use mirrorbeam::map::Kind;
use mirrorbeam::problem::{Problem, State};
use mirrorbeam::{Algorithm, End, Entry, Outcome};
use proptest::prelude::*;

use crate::common::seeded;
use crate::timeline::{Builder, Conclusion, RecordedEntry, Recording, Searcher, work};

/// Runs a heap in which each step pushes one entry for each of its weights, and starts again when
/// the heap is empty. Gives the recording, and what waited at each step from 0.
pub fn record_heap(weights: &[Vec<u32>]) -> (Recording, Vec<Vec<Entry>>) {
    let puzzle = Arc::new(Problem::default().generate(Kind::Scatter, 9, 9, 1, None).unwrap());
    let mut nodes = (0..81).cycle();
    let mut entry =
        |cost, step| Entry::new(puzzle.numbering(), State::at(nodes.next().unwrap()), cost, step);
    let mut heap = VecDeque::from([entry(0, 0)]);
    let (mut builder, mut frontiers) = (Builder::new(&puzzle, 1), vec![Vec::from(heap.clone())]);
    for (weights, step) in weights.iter().zip(1..) {
        let popped = heap.pop_front().unwrap_or_else(|| entry(0, step));
        let push = |weight: &u32| (entry(popped.cost() + weight, step), End::Heap);
        let pushes: Vec<(Entry, End)> = weights.iter().map(push).collect();
        builder.step(popped, Outcome::Expanded, &pushes);
        heap.extend(pushes.iter().map(|&(entry, _)| entry));
        heap.make_contiguous().sort_by_key(|entry| entry.cost());
        frontiers.push(heap.clone().into());
    }
    let searcher = Searcher::Algorithm(Algorithm::Dijkstra);
    let recording = builder.finish(puzzle.clone(), searcher, heap.into_iter(), Conclusion::Pending);
    (work::finish(recording), frontiers)
}

fn assert_each_frontier_is_read_back(weights: &[Vec<u32>]) {
    let (recording, frontiers) = record_heap(weights);
    let plain = |entry: RecordedEntry| entry.entry(recording.puzzle());
    for (step, frontier) in frontiers.iter().enumerate() {
        let moment = recording.at(step);
        assert_eq!(moment.counters().frontier(), frontier.len());
        assert_eq!(&moment.frontier().map(plain).collect::<Vec<Entry>>(), frontier);

        let cheapest = frontier.partition_point(|entry| entry.cost() == frontier[0].cost());
        let (lowest, rest) = frontier.split_at(cheapest);
        let expected = [lowest, rest].into_iter().filter_map(|entries| {
            let (first, last) = (entries.first()?.cost(), entries.last()?.cost());
            Some(((first == last).then_some(first), entries.len(), entries.to_vec()))
        });
        let groups = moment.cost_groups().into_iter().map(|group| {
            (group.cost, group.count, moment.members(&group).map(plain).collect::<Vec<Entry>>())
        });
        assert_eq!(groups.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "step {step}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// A step pushes one entry on average, so the heap often runs empty.
    #[test]
    fn a_frontier_of_any_costs_is_the_lowest_and_the_rest(
        weights in prop::collection::vec(
            prop::collection::vec(prop_oneof![0..2_u32, 0..11_u32], 0..3),
            0..60,
        ),
    ) {
        assert_each_frontier_is_read_back(&weights);
    }
}

#[test]
fn a_step_may_make_any_number_of_free_and_paid_pushes() {
    let many = |count: u32| (0..count).map(|push| push % 3).collect::<Vec<u32>>();
    assert_each_frontier_is_read_back(&[vec![0; 15], many(16), many(70_000), vec![], vec![0; 300]]);
}

#[test]
fn a_new_start_counts_as_a_push_and_has_no_parent() {
    let (recording, _) = record_heap(&[vec![5], vec![], vec![2], vec![]]);
    let [start, child] = [3, 4].map(|step| recording.popped(step).unwrap());
    assert_eq!((recording.parent(start), recording.parent(child)), (None, Some(start)));
    assert_eq!(recording.at(4).route().take(9).collect::<Vec<_>>(), [child.cell, start.cell]);
    assert_eq!([1, 2, 3, 4].map(|step| recording.at(step).counters().pushes), [2, 2, 4, 4]);
    assert_eq!(recording.at(2).entries(start.cell).count(), 0);
}

use mirrorbeam::FrontierKind;
use mirrorbeam::map::{Kind, generate};
use proptest::prelude::*;

use super::*;
use crate::common::{any_map, case_map, seeded};

/// Steps a fresh search `t` times for every `t`, and holds the recording to it.
fn assert_replays(map: &Map, algorithm: Algorithm) {
    let recording = Recording::new(Arc::new(map.clone()), algorithm);
    let ours = |entry: Entry| (entry.cell, entry.heading, entry.cost, entry.pushed_at);
    let theirs = |it: mirrorbeam::Entry| (it.cell(), it.heading(), it.cost(), it.pushed_at());
    assert_eq!(recording.beam(), algorithm.solve(map).unwrap().as_ref());
    assert_eq!(recording.steps(), Search::new(map, algorithm).count());

    let (mut stale_pops, mut largest) = (0, 0);
    let mut settled = std::collections::HashMap::new();
    for t in 0..=recording.steps() {
        let moment = recording.at(t);
        let mut search = Search::new(map, algorithm);
        let step = search.by_ref().take(t).last();
        let frontier: Vec<_> = search.into_frontier().map(theirs).collect();
        assert_eq!(moment.frontier().map(ours).collect::<Vec<_>>(), frontier);
        assert!(moment.frontier().rev().map(ours).eq(frontier.iter().rev().copied()));
        if algorithm.frontier() == FrontierKind::Deque {
            let dearer = frontier.iter().filter(|entry| entry.2 > frontier[0].2).count();
            assert_eq!(moment.dearer_entries(), dearer);
        }

        largest = frontier.len().max(largest);
        stale_pops += usize::from(step.as_ref().is_some_and(|it| it.outcome() == Outcome::Stale));
        let counters = moment.counters();
        assert_eq!((counters.pops, counters.frontier()), (t, frontier.len()));
        assert_eq!((counters.stale_pops, counters.largest_frontier), (stale_pops, largest));

        let Some(step) = step else { continue };
        let popped = moment.popped().unwrap();
        assert_eq!((ours(popped), moment.outcome()), (theirs(step.popped()), Some(step.outcome())));
        assert_eq!(moment.before().is_stale(popped), step.outcome() == Outcome::Stale);
        assert_eq!(moment.before().next_pop_of(popped.cell), Some(t));
        assert_eq!(moment.route().last(), Some(map.source()));
        if step.outcome() != Outcome::Stale {
            let first = *settled.entry(popped.cell).or_insert(popped.cost);
            assert_eq!(moment.reach(0, popped.cell), Reach::Settled(first));
            assert!(matches!(moment.reach(1, popped.cell), Reach::Settled(_)));
        }

        let mut pushes = step.pushes().iter().map(|&(it, end)| (it.cell(), it.cost(), end));
        for Move { fate, .. } in moment.moves() {
            match fate {
                Fate::Pushed { cell, price, end, .. } => {
                    assert_eq!(pushes.next(), Some((cell, price, end)));
                }
                Fate::Ray { pushed, price } => {
                    assert_eq!(
                        pushes.by_ref().take(pushed).filter(|it| it.1 == price).count(),
                        pushed
                    );
                }
                Fate::Edge | Fate::Wall | Fate::Refused { .. } => {}
            }
        }
        assert_eq!(pushes.next(), None);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn seeking_to_t_equals_stepping_t_times(map in any_map(7)) {
        Algorithm::ALL.iter().for_each(|&algorithm| assert_replays(&map, algorithm));
    }
}

#[test]
fn seeking_holds_across_blocks() {
    let map = format!("C{}\n{}{}C", ".".repeat(11), "............\n".repeat(10), "*".repeat(11));
    assert_replays(&map.parse().unwrap(), Algorithm::ZeroOne);
}

#[test]
fn a_state_is_queued_then_popped_then_settled() {
    let recording = Recording::new(Arc::new(case_map("sample.txt")), Algorithm::ZeroOne);
    let entry = recording.popped(2).unwrap();
    let phase = |t| {
        let mut states = recording.at(t).states(entry.cell);
        states.find(|state| state.entry.heading == entry.heading).map(|state| state.phase)
    };
    assert_eq!(
        [0, 1, 2, 3].map(phase),
        [None, Some(Phase::Queued), Some(Phase::Popped), Some(Phase::Settled)]
    );
}

#[test]
fn a_cut_off_search_knows_the_true_answer_and_keeps_cells_short() {
    let map = Arc::new(case_map("rings-24.txt"));
    let recording = Recording::new(map.clone(), Algorithm::CellTies);
    assert_eq!(recording.answer(), Answer::CutOff);
    assert_eq!(recording.correction(), Some(Answer::Mirrors(96)));
    assert!(map.grid().cells().all(|cell| recording.at(usize::MAX).entries(cell).count() <= 8));
}

#[test]
fn a_long_search_keeps_every_pop_and_its_counters() {
    let map = Arc::new(generate(Kind::Scatter, 150, 150, 1, None).unwrap());
    for algorithm in [Algorithm::ZeroOne, Algorithm::Fifo] {
        let (recording, mut pushes) = (Recording::new(map.clone(), algorithm), 4);
        assert!(recording.steps() > 30_000);
        for step in Search::new(&map, algorithm) {
            let (moment, popped) = (recording.at(step.number()), step.popped());
            pushes += step.pushes().len();
            let ours = moment.popped().map(|it| (it.cell, it.cost, it.pushed_at));
            assert_eq!(ours, Some((popped.cell(), popped.cost(), popped.pushed_at())));
            assert_eq!(moment.counters().pushes, pushes);
        }
    }
}

#[test]
fn a_recording_can_be_broken_off() {
    let map = Arc::new(case_map("rings-24.txt"));
    let stopped_at = Recording::watched(map, Algorithm::CellTies, ControlFlow::Break).break_value();
    assert!(stopped_at.is_some_and(|step| step < 100_000), "{stopped_at:?}");
}

#[test]
fn two_sides_give_a_cost_one_colour_though_one_runs_further() {
    let far = generate(Kind::Scatter, 301, 301, 1, None).unwrap();
    let halfway = mirrorbeam::solve(&far).unwrap().corners()[30];
    let map = Arc::new(Map::new(far.grid().clone(), far.source(), halfway).unwrap());
    let mut sides =
        [Algorithm::ZeroOne, Algorithm::Dijkstra].map(|it| Recording::new(map.clone(), it));
    assert_ne!(sides[0].band(29), sides[1].band(29));
    Recording::match_colours(&mut sides);
    assert_eq!(sides[0].band(29), sides[1].band(29));
}

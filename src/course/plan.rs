//! Chooses the steps of a search that are worth a question.

use mirrorbeam::Outcome;

use super::questions::{Ask, Topic};
use crate::timeline::Recording;

/// A long search is asked about in this many of its layers, spread evenly.
const LAYERS_ASKED: usize = 5;
/// Each layer is searched this far for steps to ask about.
const WINDOW: usize = 400;

/// The questions after a step, in order. The first is the final answer. Then each layer gives its
/// first pop, its first stale entry and a push or two.
pub fn plan(recording: &Recording, after: usize) -> Vec<Ask> {
    let mut plan: Vec<Ask> = Vec::new();
    let mut starts = vec![after + 1];
    starts.extend(recording.cost_starts().iter().filter(|&&start| start > after + 1));
    let stride = starts.len().div_ceil(LAYERS_ASKED);
    let mut add = |topic: Topic, steps: &mut dyn Iterator<Item = usize>, right: Option<usize>| {
        let free = |ask: &Ask| plan.iter().all(|planned| planned.step != ask.step);
        let fits = |ask: &Ask| {
            ask.question(recording)
                .is_some_and(|question| right.is_none_or(|place| place == question.right))
        };
        let found = steps.map(|step| Ask { step, topic }).find(|ask| free(ask) && fits(ask));
        plan.extend(found);
    };

    add(Topic::Answer, &mut (after + 1..=after + 1), None);
    for (turn, &start) in starts.iter().step_by(stride).enumerate() {
        let next = starts.get((turn + 1) * stride).copied().unwrap_or(recording.steps() + 1);
        let layer = start..next.min(start + WINDOW);
        let is_stale = |&step: &usize| recording.at(step).outcome() == Some(Outcome::Stale);
        // The right answers alternate, or a learner could score without looking.
        add(Topic::Stale, &mut layer.clone().filter(is_stale), None);
        add(Topic::NextPop, &mut layer.clone(), None);
        add(Topic::End, &mut layer.clone(), Some(turn % 2));
        match turn % 3 {
            2 => add(Topic::Stale, &mut layer.clone(), Some(1)),
            _ => add(Topic::Cost, &mut layer.clone().skip(layer.len() / 2), Some(1 - turn % 2)),
        }
    }
    plan.sort_by_key(|ask| ask.step);
    plan
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mirrorbeam::Algorithm;
    use proptest::prelude::*;

    use mirrorbeam::problem::Puzzle;

    use super::*;
    use crate::common::{any_puzzle, case_map, seeded};

    #[test]
    fn the_sample_is_asked_every_topic_at_few_of_its_steps() {
        let plan = plan(
            &Recording::new(Arc::new(Puzzle::from(case_map("sample.txt"))), Algorithm::ZeroOne),
            0,
        );
        assert!(plan.len() <= 16, "{plan:?}");
        assert!(plan.contains(&Ask { step: 12, topic: Topic::Stale }));
        for topic in [Topic::NextPop, Topic::End, Topic::Cost, Topic::Answer] {
            assert!(plan.iter().any(|ask| ask.topic == topic), "{topic:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn every_question_has_one_right_choice(map in any_puzzle(7)) {
            for &algorithm in map.problem().algorithms() {
                let recording = Recording::new(Arc::new(map.clone()), algorithm);
                let plan = plan(&recording, 0);
                prop_assert!(plan.is_empty() == (recording.steps() == 0));
                for ask in plan {
                    let question = ask.question(&recording).unwrap();
                    let right = &question.choices[question.right];
                    prop_assert_eq!(question.choices.iter().filter(|&choice| choice == right).count(), 1);
                }
            }
        }
    }
}

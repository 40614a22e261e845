//! Chooses the steps of a search that are worth a question.

use std::ops::Range;

use super::questions::{Ask, Question, Topic};
use crate::timeline::Recording;

/// A long search is asked about in this many of its layers, spread evenly.
const LAYERS_ASKED: usize = 5;
/// Each layer is searched this far for steps to ask about.
const WINDOW: usize = 400;

/// The questions after a step, in order. The first is the final answer. Then each layer gives its
/// first pop, its first stale entry and a push or two; and where the search has them, a new start, an
/// update and a call.
pub fn plan(recording: &Recording, after: usize) -> Vec<Ask> {
    let mut plan: Vec<Ask> = Vec::new();
    let mut starts = vec![after + 1];
    starts.extend(recording.cost_starts().iter().filter(|&&start| start > after + 1));
    let stride = starts.len().div_ceil(LAYERS_ASKED);
    // Adds the first step that is free and has such a question, with this right choice if one is given.
    let mut add = |topic, steps: Range<usize>, right: Option<usize>| {
        let is_free = |&step: &usize| plan.iter().all(|planned| planned.step != step);
        let suits = |question: Question| right.is_none_or(|right| right == question.right);
        let mut asks = steps.filter(is_free).map(|step| Ask { step, topic });
        plan.extend(asks.find(|ask| ask.question(recording).is_some_and(suits)));
    };

    add(Topic::Answer, after + 1..after + 2, None);
    for (turn, &start) in starts.iter().step_by(stride).enumerate() {
        let next = starts.get((turn + 1) * stride).copied().unwrap_or(recording.steps() + 1);
        let end = next.min(start + WINDOW);
        for steps in [start..end, start.midpoint(end)..end] {
            add(Topic::NextStart, steps.clone(), None);
            add(Topic::Call, steps, None);
        }
        // The right answers alternate, or a learner could score without looking.
        add(Topic::Stale, start..end, Some(0));
        match turn % 3 {
            0 => add(Topic::Update, start..end, Some(0)),
            1 => add(Topic::Update, start.midpoint(end)..end, Some(1)),
            _ => {}
        }
        add(Topic::NextPop, start..end, None);
        add(Topic::End, start..end, Some(turn % 2));
        match turn % 3 {
            2 => add(Topic::Stale, start..end, Some(1)),
            _ => add(Topic::Cost, start.midpoint(end)..end, Some(1 - turn % 2)),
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

    use super::*;
    use crate::common::{any_puzzle, case_map, seeded};

    #[test]
    fn the_sample_is_asked_every_topic_at_few_of_its_steps() {
        let sample = Arc::new(case_map("sample.txt").into());
        let plan = plan(&Recording::new(sample, Algorithm::ZeroOne), 0);
        assert!(plan.len() <= 16, "{plan:?}");
        assert!(plan.contains(&Ask { step: 12, topic: Topic::Stale }));
        for topic in [Topic::NextPop, Topic::End, Topic::Cost, Topic::Answer] {
            assert!(plan.iter().any(|ask| ask.topic == topic), "{topic:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn every_question_has_one_right_choice(puzzle in any_puzzle(7)) {
            for &algorithm in puzzle.problem().algorithms() {
                let recording = Recording::new(Arc::new(puzzle.clone()), algorithm);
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

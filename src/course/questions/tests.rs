use std::sync::Arc;

use mirrorbeam::Algorithm::{self, AStar, Bfs, Dijkstra, Recursion, ZeroOne};

use super::*;
use crate::timeline::tests::read;

/// 1 reaches 2 directly for 7, or by way of 3 for 2 + 3. Nothing reaches 4.
const DETOUR: &str = "4 3\n1\n1 2 7\n1 3 2\n3 2 3\n";
const TREE: &str = "4 3 1\n1 4\n1 2\n2 3\n";

fn ask(problem: &str, text: &str, algorithm: Algorithm, topic: Topic, step: usize) -> Question {
    let recording = Recording::new(Arc::new(read(problem, text)), algorithm);
    Ask { step, topic }.question(&recording).unwrap()
}

#[track_caller]
fn assert_asks(question: Question, prompt: &str, right: &str, why: &str) {
    assert!(question.prompt.contains(prompt) && question.why.contains(why), "{question:?}");
    assert_eq!(question.choices[question.right], right, "{question:?}");
}

#[test]
fn a_list_of_costs_is_asked_about_by_its_costliest_node_or_by_a_wrong_one() {
    let answer = |algorithm| ask("distances", DETOUR, algorithm, Topic::Answer, 1);
    assert_asks(answer(Dijkstra), "give 2?", "Cost 5", "by way of 3");
    assert_asks(answer(Bfs), "give 2?", "Cost 7", "the least is 5");
}

#[test]
fn an_edge_is_priced_by_its_weight_and_may_lower_a_cost() {
    let second_step = |topic| ask("distances", DETOUR, Dijkstra, topic, 2);
    assert_asks(second_step(Topic::Cost), "edge of weight 3", "Cost 5", "5");
    assert_asks(second_step(Topic::Update), "is 7", "Lower its cost, and push it", "2 + 3 = 5");
    let tie = ask("distances", &DETOUR.replace('7', "5"), Dijkstra, Topic::Update, 2);
    assert_asks(tie, "is 5", "Leave it at 5", "does not beat 5");
}

#[test]
fn three_different_costs_are_offered_with_the_price_in_any_place() {
    for (cost, weight) in (0..5).flat_map(|cost| (0..5).map(move |weight| (cost, weight))) {
        for costs in [0, 1, 2].map(|variety| costs_around(cost, cost + weight, variety)) {
            assert!(costs.len() == 3 && costs.is_sorted_by(|low, high| low < high), "{costs:?}");
            assert!(costs.contains(&(cost + weight)), "{costs:?}");
        }
    }
    let offered = [0, 1, 2].map(|variety| costs_around(10, 14, variety));
    assert_eq!(offered, [[14, 15, 18], [4, 14, 15], [4, 11, 14]]);
}

#[test]
fn of_two_moves_that_push_one_state_the_question_says_which() {
    let question = ask("warp", "1 3", ZeroOne, Topic::Cost, 1);
    assert_asks(question, "pushes 2 by +1", "Cost 1", "");
}

#[test]
fn each_search_is_asked_for_its_own_order() {
    let order = |algorithm| ask("order", TREE, algorithm, Topic::Answer, 1);
    assert_asks(order(Recursion), "order", "1 2 3 4", "Recursion");
    assert_asks(order(Bfs), "order", "1 2 4 3", "queue");
    assert_asks(order(Algorithm::Dfs), "order", "1 4 2 3", "stack");
}

#[test]
fn a_call_goes_into_its_first_new_neighbour_or_returns_to_its_caller() {
    let call = |step| ask("order", TREE, Recursion, Topic::Call, step);
    assert_asks(call(1), "in order: 2, 4", "It calls 2", "2 is the first");
    assert_asks(call(3), "call for 3", "It returns to 2", "made it: 2");
    assert_asks(call(5), "call for 1", "It calls 4", "4 is the first");
    assert_asks(call(7), "call for 1", "It returns, and the search ends", "the first call");
}

#[test]
fn the_outer_loop_goes_row_by_row_and_its_searches_are_counted() {
    let question = |topic, step| ask("blocks", "3\n100\n101\n010\n", Bfs, topic, step);
    assert_asks(question(Topic::Answer, 1), "How many blocks", "3 blocks", "1 1 2");
    let next_start = question(Topic::NextStart, 3);
    assert!(["(1,0)", "(2,1)"].iter().all(|&slip| next_start.choices.iter().any(|it| it == slip)));
    assert_asks(next_start, "outer loop", "(1,2)", "row by row");
}

#[test]
fn a_star_pops_the_lowest_total_though_another_costs_less() {
    let question = ask("grid", "1 5\n.S..E\n", AStar, Topic::NextPop, 3);
    assert_asks(question, "popped next", "(0,3) cost 2, estimate 1", "here is 3");
}

//! The inputs and the known mistakes of `warp`, for `check`.

use crate::Algorithm::{Bfs, VisitOnPush};
use crate::problem::check::number_line::{hop, with_no_room};
use crate::problem::check::*;

pub const PLAN: Plan = Plan {
    wrong_algorithms: &[VisitOnPush, Bfs],
    mistakes: &[
        mistake("marked_early", |search| seconds(search, Flaw::MarkedDeque)).made_by(VisitOnPush),
        mistake("marked_early", |search| seconds(search, Flaw::MarkedQueue)).made_by(Bfs),
        mistake("no_room", |search| with_no_room(search, 0)),
    ],
    ..number_line::PLAN
};

fn seconds(search: FlawedSearch, flaw: Flaw) -> Answer {
    search.cost_of_target(flaw, |tried| hop(tried, 0)).into()
}

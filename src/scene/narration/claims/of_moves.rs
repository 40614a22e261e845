//! The sentences that would be true of the moves of a step.

use super::*;

/// A push, with the move that made it, its name in a sentence and the cost that its state had before.
struct Made {
    way: Way,
    entry: Entry,
    end: End,
    name: String,
    before: Option<u32>,
}

impl Rerun<'_> {
    /// Whether a message is true of one of the pushes that it lists.
    fn pushes_as(&self, key: &str, way: Way, push: Entry) -> bool {
        let from = self.entry().unwrap();
        let (weight, on_wall) = (push.cost() - from.cost(), self.grid.is_wall(push.cell()));
        let turns = from.heading().map(|heading| heading.way() != way);
        match key {
            "say.first_move" => weight == 0 && from.pushed_at() == 0,
            "own.laser.say.free" => weight == 0 && turns == Some(false),
            "own.laser.say.paid" => weight == 1 && turns == Some(true),
            "own.dig.say.free" => weight == 0 && !on_wall,
            "own.dig.say.paid" => weight == 1 && on_wall,
            "own.warp.say.free" => weight == 0 && way.name == "double",
            "own.warp.say.paid" => weight == 1 && way.name != "double",
            "own.fire.say.paid" => {
                weight == 1 && self.puzzle.closes_at(push.cell()).is_none_or(|at| push.cost() < at)
            }
            "own.reaching.say.paid" | "own.blocks.say.paid" | "own.patches.say.paid" => {
                self.least(&self.pushed, push.state()).is_none()
            }
            _ => weight == 1 && key.ends_with(".paid"),
        }
    }

    /// Why a move was not pushed, given all that has been.
    fn why_not(&self, way: Way, fate: Fate, pushed: &[Entry]) -> String {
        let (from, problem) = (self.entry().unwrap(), self.problem);
        let Some(next) = self.next(way) else { return say!(problem, "why.edge") };
        let Fate::Refused { state, price, .. } = fate else {
            return match (self.grid.is_wall(next), problem.name()) {
                (true, "ripen" | "ripen-3d" | "blocks" | "patches") => say!(problem, "why.empty"),
                (false, "keys") if self.is_locked(next) => tr!("own.keys.why.locked"),
                (true, "break") if from.layer() == 1 => tr!("own.break.why.second_wall"),
                (true, _) => tr!("why.wall"),
                _ if self.puzzle.closes_at(next).unwrap() <= from.cost() + 1 => {
                    tr!("own.fire.why.fire")
                }
                _ => panic!("nothing is in the way at {next}"),
            };
        };
        let popped = [&self.popped[..], &[from]].concat();
        let rule = self.algorithm.push_rule();
        let marked = if rule == PushRule::NotYetPopped { &popped } else { pushed };
        match (self.least(marked, state).unwrap(), rule) {
            (best, _) if price < best && problem.asks.is_about_costs() && !self.skips_weights() => {
                tr!("why.visited_too_soon", price = price, best = best)
            }
            (best, PushRule::Cheaper | PushRule::CheaperOrEqual) => {
                tr!("why.not_cheaper", best = best)
            }
            _ => tr!("why.visited"),
        }
    }

    fn is_locked(&self, door: Cell) -> bool {
        let held = (self.problem.layers.label)(self.entry().unwrap().state().layer);
        let letter = self.puzzle.tile_kind(door).letter;
        letter.is_ascii_uppercase() && !held.contains(letter.to_ascii_lowercase())
    }

    fn skips_weights(&self) -> bool {
        self.problem.weights == Weights::Any && self.algorithm.ignores(self.puzzle.weights())
    }

    /// What a push has added to the cost, which must be a weight that the input gives that move.
    fn weight(&self, push: Entry) -> u32 {
        let from = self.entry().unwrap();
        let (weight, ends) = (push.cost() - from.cost(), (from.state().node, push.state().node));
        let Some(network) = self.puzzle.network() else {
            assert_eq!(weight, self.puzzle.tile_kind(push.cell()).weight().unwrap_or(1));
            return weight;
        };
        let edges = network.edges.iter().filter(|edge| edge.weight == weight);
        assert!(edges.flat_map(|edge| edge.directions()).any(|direction| direction == ends));
        weight
    }

    /// Where a push leads, as it is named.
    fn arrival(&self, way: Way, push: Entry) -> String {
        assert_eq!(self.next(way), Some(push.cell()));
        let (cell, letter) =
            (place(self.puzzle, push.cell()), self.puzzle.tile_kind(push.cell()).letter);
        let held = (self.problem.layers.label)(self.entry().unwrap().state().layer);
        match (self.problem.name(), letter) {
            ("line" | "warp", _) => format!("{cell} ({})", words::way(self.problem, way)),
            ("break", '#') => tr!("own.break.layer.entered", place = cell),
            ("keys", 'a'..='f') if !held.contains(letter) => {
                tr!("say.key", place = cell, letter = letter)
            }
            ("keys", 'A'..='F') => tr!("say.door", place = cell, letter = letter),
            _ => cell,
        }
    }

    /// The true sentences about the moves of a step.
    pub fn about_moves(&self, step: &Step, moment: Moment<'_>) -> Vec<Truth> {
        // A call that makes another first goes back on the stack itself.
        let mut pushes = step.pushes().iter().skip(self.algorithm.is_recursive().into());
        let (mut pushed, mut made, mut refused) = (self.pushed.clone(), Vec::new(), Vec::new());
        pushed.extend(new_start(step));
        let compares = self.algorithm.push_rule() != PushRule::NotYetPopped;
        for Attempt { way, fate, .. } in moment.moves() {
            if let Fate::Pushed { .. } = fate {
                let &(entry, end) = pushes.next().unwrap();
                let before = self.least(&pushed, entry.state()).filter(|_| compares);
                made.push(Made { way, entry, end, name: self.arrival(way, entry), before });
                pushed.push(entry);
            } else {
                refused.push((way, self.why_not(way, fate, &pushed)));
            }
        }
        assert!(pushes.next().is_none());
        let mut truths = match self.algorithm {
            Algorithm::Recursion => self.about_call(&made),
            Algorithm::AStar => self.about_totals(&made),
            _ => self.about_prices(&made),
        };
        if self.problem.weights == Weights::Any && !self.skips_weights() {
            truths.extend(self.about_weights(&made));
        }
        if self.puzzle.moves(step.popped().state(), step.popped().cost()).is_empty() {
            truths.push((tr!("say.dead_end"), "say.dead_end".to_owned()));
        }
        truths.extend(self.about_refusals(refused));
        truths
    }

    fn about_prices(&self, made: &[Made]) -> Vec<Truth> {
        let mut truths = Vec::new();
        for price in BTreeSet::from_iter(made.iter().map(|push| push.entry.cost())) {
            let alike = Vec::from_iter(made.iter().filter(|push| push.entry.cost() == price));
            let most = if self.problem.board.is_graph() { MOST_LISTED } else { usize::MAX };
            let cells = listed(&alike, most, |push| match push.before {
                None => push.name.clone(),
                Some(best) if best == price => tr!("say.tie", cell = push.name),
                Some(best) => tr!("say.improves", cell = push.name, best = best),
            });
            let (end, to) = (alike[0].end, words::to_end(alike[0].end));
            for key in ["say.free", "say.paid", "say.first_move"].map(|key| self.wording().key(key))
            {
                if alike.iter().all(|it| it.end == end && self.pushes_as(&key, it.way, it.entry)) {
                    truths.push((tr!(&key, cells = cells, to = to, price = price), key));
                }
            }
        }
        truths
    }

    fn about_weights(&self, made: &[Made]) -> Vec<Truth> {
        let filled = |key: &str, push: &Made| {
            assert!(push.before.is_none_or(|best| push.entry.cost() < best));
            let sentence = tr!(
                key,
                cell = push.name,
                cost = self.entry().unwrap().cost(),
                weight = self.weight(push.entry),
                price = push.entry.cost(),
                best = push.before.unwrap_or(0),
                to = words::to_end(push.end),
            );
            (sentence, key.to_owned())
        };
        if let [only] = made {
            let why = if only.before.is_some() { "say.weighs_and_beats" } else { "say.weighs" };
            return vec![
                filled(&self.wording().key(why), only),
                filled(&self.wording().key("say.push_one"), only),
            ];
        }
        let sum = |push: &&Made| filled(push.before.map_or("say.sum", |_| "say.sum_beats"), push).0;
        let to_end = |end: End| {
            let alike = Vec::from_iter(made.iter().filter(|push| push.end == end));
            let (cells, to) = (listed(&alike, MOST_LISTED, sum), words::to_end(end));
            (tr!("say.push_sums", cells = cells, to = to), "say.push_sums".to_owned())
        };
        [End::Front, End::Back, End::Heap].map(to_end).into()
    }

    fn about_totals(&self, made: &[Made]) -> Vec<Truth> {
        let cells = listed(made, MOST_LISTED, |Made { entry, name, .. }| {
            let (price, estimate) = (entry.cost(), self.puzzle.estimate(entry.state()));
            tr!(
                "say.total",
                cell = name,
                price = price,
                estimate = estimate,
                total = price + estimate
            )
        });
        vec![(tr!("say.push_totals", cells = cells), "say.push_totals".to_owned())]
    }

    /// A call goes into a state that is new, or else returns to the one that first pushed it.
    fn about_call(&self, made: &[Made]) -> Vec<Truth> {
        let call = self.entry().unwrap();
        let first = self.popped.iter().find(|it| it.state() == call.state()).unwrap_or(&call);
        let pusher = first.pushed_at().checked_sub(1).and_then(|step| self.popped.get(step));
        let caller = pusher.filter(|pusher| pusher.state() != call.state());
        let (sentence, key) = match (made, caller) {
            ([Made { name, before: None, .. }], _) => (tr!("say.calls", next = name), "say.calls"),
            ([], Some(&caller)) => {
                (tr!("say.returns", caller = self.described(caller)), "say.returns")
            }
            ([], None) => (tr!("say.first_call_returns"), "say.first_call_returns"),
            _ => panic!("a step makes one call at most, to a new state"),
        };
        vec![(sentence, key.to_owned())]
    }

    /// The same where a move is a ray.
    pub fn about_rays(&self, step: &Step) -> Vec<Truth> {
        let (from, mut rays, mut refused) = (step.popped().cell(), Vec::new(), Vec::new());
        for heading in Heading::ALL {
            let way = heading.way();
            let is_along = |push: &&(Entry, End)| from.heading_to(push.0.cell()) == Some(heading);
            match (step.pushes().iter().filter(is_along).count(), self.next(way)) {
                (0, None) => refused.push((way, tr!("why.edge"))),
                (0, Some(next)) if self.grid.is_wall(next) => {
                    refused.push((way, tr!("why.wall")));
                }
                (0, _) => refused.push((way, tr!("why.nothing_new"))),
                (n, _) => {
                    let (way, cells) = (words::way(self.problem, way), count("unit.cell", n));
                    rays.push(tr!("say.ray", way = way, cells = cells));
                }
            }
        }
        let price = step.pushes().first().map_or(0, |(push, _)| push.cost());
        let is_new = |&(push, end): &(Entry, End)| {
            (push.cost(), end, self.least(&self.pushed, push.state())) == (price, End::Back, None)
        };
        assert!(step.pushes().iter().all(is_new));
        let rays = (tr!("say.rays", rays = rays.join(", "), price = price), "say.rays".to_owned());
        self.about_refusals(refused).into_iter().chain([rays]).collect()
    }

    fn about_refusals(&self, refused: Vec<(Way, String)>) -> Option<Truth> {
        let key = if self.algorithm.is_recursive() { "say.skipped" } else { "say.refused" };
        Some((tr!(key, moves = refusals(self.puzzle, refused.into_iter())?), key.to_owned()))
    }
}

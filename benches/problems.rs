//! Times reading and solving each judge's largest input against a textbook program on flat arrays.
//!
//!     cargo bench --bench problems

use std::collections::VecDeque;
use std::error::Error;
use std::hint::black_box;
#[cfg(not(unix))]
use std::time::Instant as Clock;

// On a busy machine a wall clock would count the time of other programs.
#[cfg(unix)]
use cpu_time::ThreadTime as Clock;
use mirrorbeam::map::Kind;
use mirrorbeam::problem::Problem;

const ROUNDS: usize = 15;
const UNSEEN: u32 = u32::MAX;
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

type Textbook = fn(&str) -> Option<u32>;

const TEXTBOOKS: &[(&str, Textbook)] = &[
    ("maze", maze),
    ("ripen", ripen),
    ("line", |text| line(text, 1)),
    ("fire", fire),
    ("break", break_wall),
    ("dig", dig),
    ("warp", |text| line(text, 0)),
    ("laser", laser),
    ("knight", knight),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Problem | Input | Answer | Read + `solve`, ms | Textbook, ms | × textbook |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    for &(name, textbook) in TEXTBOOKS {
        let problem = Problem::from_name(name).ok_or(name)?;
        for (label, text) in largest_inputs(problem)? {
            let answer = textbook(&text);
            let ours = |text: &str| problem.read(text.as_bytes()).unwrap().solve();
            let mut best = [f64::INFINITY; 2];
            for _ in 0..ROUNDS {
                for (program, best) in
                    [&ours as &dyn Fn(&str) -> _, &textbook].iter().zip(&mut best)
                {
                    let start = Clock::now();
                    assert_eq!(program(black_box(&text)), answer, "{name}");
                    *best = best.min(start.elapsed().as_secs_f64() * 1e3);
                }
            }
            let ([ours, theirs], answer) = (best, problem.answer_text(answer));
            let gain = theirs / ours;
            println!("| `{name}` | {label} | {answer} | {ours:.3} | {theirs:.3} | {gain:.2} |");
        }
    }
    Ok(())
}

fn largest_inputs(problem: Problem) -> Result<Vec<(&'static str, String)>, Box<dyn Error>> {
    if problem.board.is_line() {
        return Ok(["1 99999", "100000 0"].map(|text| (text, text.to_owned())).into());
    }
    let side = *problem.judge.sizes.end();
    if problem.has_cases() {
        return Ok(vec![("corner to corner", problem.blank(side, side)?.to_string())]);
    }
    let generated = |walls| problem.generate(Kind::Scatter, side, side, 1, walls);
    let mut inputs = vec![("open", generated(Some(0))?), ("scatter", generated(None)?)];
    if problem.kinds.contains(&Kind::Maze) {
        inputs.push(("maze", problem.generate(Kind::Maze, side, side, 1, None)?));
    }
    Ok(inputs.into_iter().map(|(label, puzzle)| (label, puzzle.to_string())).collect())
}

/// A grid's cells, laid end to end.
struct Flat {
    width: usize,
    height: usize,
    cells: Vec<u8>,
}

impl Flat {
    fn packed(text: &str) -> Self {
        let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
        Self { width: rows[0].len(), height: rows.len(), cells: rows.concat() }
    }

    fn find(&self, symbol: u8) -> impl Iterator<Item = (usize, usize)> {
        let places = (0..self.cells.len()).filter(move |&at| self.cells[at] == symbol);
        places.map(|at| (at / self.width, at % self.width))
    }

    /// The row, the column and the index of the next cell that way.
    fn next(&self, row: usize, col: usize, way: (isize, isize)) -> Option<(usize, usize, usize)> {
        let (row, col) = (row.wrapping_add_signed(way.0), col.wrapping_add_signed(way.1));
        (row < self.height && col < self.width).then(|| (row, col, row * self.width + col))
    }

    /// The moves to each cell from the nearest start.
    fn bfs(&self, starts: impl Iterator<Item = (usize, usize)>, wall: u8) -> Vec<u32> {
        let mut moves = vec![UNSEEN; self.cells.len()];
        let mut queue: VecDeque<_> = starts.collect();
        queue.iter().for_each(|(row, col)| moves[row * self.width + col] = 0);
        while let Some((row, col)) = queue.pop_front() {
            let price = moves[row * self.width + col] + 1;
            for way in WAYS {
                let Some((row, col, next)) = self.next(row, col, way) else { continue };
                if self.cells[next] != wall && moves[next] == UNSEEN {
                    moves[next] = price;
                    queue.push_back((row, col));
                }
            }
        }
        moves
    }
}

fn maze(text: &str) -> Option<u32> {
    Flat::packed(text).bfs([(0, 0)].into_iter(), b'0').pop()?.checked_add(1)
}

fn ripen(text: &str) -> Option<u32> {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i32>().unwrap());
    let (width, height) = (numbers.next()? as usize, numbers.next()? as usize);
    let flat = Flat { width, height, cells: numbers.map(|number| (number + 1) as u8).collect() };
    let days = flat.bfs(flat.find(2), 0);
    let tomatoes = days.iter().zip(&flat.cells).filter(|(_, cell)| **cell != 0);
    tomatoes.map(|(day, _)| *day).max().filter(|&day| day != UNSEEN)
}

fn fire(text: &str) -> Option<u32> {
    let flat = Flat::packed(text);
    let burns = flat.bfs(flat.find(b'F'), b'#');
    let mut seen = vec![false; flat.cells.len()];
    let mut queue = VecDeque::from([(flat.find(b'J').next()?, 0)]);
    while let Some(((row, col), minute)) = queue.pop_front() {
        for way in WAYS {
            let Some((row, col, next)) = flat.next(row, col, way) else { return Some(minute + 1) };
            if flat.cells[next] != b'#' && !seen[next] && minute + 1 < burns[next] {
                seen[next] = true;
                queue.push_back(((row, col), minute + 1));
            }
        }
    }
    None
}

fn break_wall(text: &str) -> Option<u32> {
    let flat = Flat::packed(text);
    let mut cells = vec![[UNSEEN; 2]; flat.cells.len()];
    cells[0][0] = 1;
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((row, col, broken)) = queue.pop_front() {
        let cost = cells[row * flat.width + col][broken];
        if (row + 1, col + 1) == (flat.height, flat.width) {
            return Some(cost);
        }
        for way in WAYS {
            let Some((row, col, next)) = flat.next(row, col, way) else { continue };
            let broken = broken + usize::from(flat.cells[next] == b'1');
            if broken < 2 && cells[next][broken] == UNSEEN {
                cells[next][broken] = cost + 1;
                queue.push_back((row, col, broken));
            }
        }
    }
    None
}

fn dig(text: &str) -> Option<u32> {
    let flat = Flat::packed(text);
    let mut best = vec![UNSEEN; flat.cells.len()];
    best[0] = 0;
    let mut deque = VecDeque::from([(0, 0)]);
    while let Some((row, col)) = deque.pop_front() {
        let cost = best[row * flat.width + col];
        if (row + 1, col + 1) == (flat.height, flat.width) {
            return Some(cost);
        }
        for way in WAYS {
            let Some((row, col, next)) = flat.next(row, col, way) else { continue };
            relax(&mut deque, &mut best[next], (row, col), cost, (flat.cells[next] - b'0').into());
        }
    }
    None
}

fn line(text: &str, doubling: u32) -> Option<u32> {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let (from, to) = (numbers.next()?, numbers.next()?);
    let mut best = vec![UNSEEN; 100_001];
    best[from] = 0;
    let mut deque = VecDeque::from([from]);
    while let Some(x) = deque.pop_front() {
        let cost = best[x];
        if x == to {
            return Some(cost);
        }
        for (next, weight) in [(x.wrapping_sub(1), 1), (x + 1, 1), (2 * x, doubling)] {
            if let Some(best) = best.get_mut(next) {
                relax(&mut deque, best, next, cost, weight);
            }
        }
    }
    None
}

fn laser(text: &str) -> Option<u32> {
    let flat = Flat::packed(text);
    let ends: Vec<_> = flat.find(b'C').collect();
    let mut best = vec![[UNSEEN; 4]; flat.cells.len()];
    best[ends[0].0 * flat.width + ends[0].1] = [0; 4];
    let mut deque: VecDeque<_> = (0..4).map(|heading| (ends[0], heading)).collect();
    while let Some(((row, col), heading)) = deque.pop_front() {
        let cost = best[row * flat.width + col][heading];
        if (row, col) == ends[1] {
            return Some(cost);
        }
        for (turned, way) in WAYS.into_iter().enumerate() {
            let Some((row, col, next)) = flat.next(row, col, way) else { continue };
            if flat.cells[next] != b'*' {
                let (state, weight) = (((row, col), turned), u32::from(turned != heading));
                relax(&mut deque, &mut best[next][turned], state, cost, weight);
            }
        }
    }
    None
}

fn knight(text: &str) -> Option<u32> {
    let numbers: Vec<usize> = text.split_ascii_whitespace().flat_map(str::parse).collect();
    let [_, side, row, col, goal_row, goal_col] = numbers[..] else { return None };
    let board = Flat { width: side, height: side, cells: Vec::new() };
    let mut moves = vec![UNSEEN; side * side];
    moves[row * side + col] = 0;
    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        let cost = moves[row * side + col];
        if (row, col) == (goal_row, goal_col) {
            return Some(cost);
        }
        for jump in [(-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1)] {
            let Some((row, col, next)) = board.next(row, col, jump) else { continue };
            relax(&mut queue, &mut moves[next], (row, col), cost, 1);
        }
    }
    None
}

/// The push of a 0-1 BFS.
fn relax<State>(deque: &mut VecDeque<State>, best: &mut u32, next: State, cost: u32, weight: u32) {
    if cost + weight < *best {
        *best = cost + weight;
        if weight == 0 { deque.push_front(next) } else { deque.push_back(next) }
    }
}

//! Solves one input of any problem, and compares what each search makes of it.
//!
//!     cargo run --example problems
//!     cargo run --example problems -- warp maps/warp/marked-early.txt

use std::error::Error;
use std::{env, fs};

use mirrorbeam::Search;
use mirrorbeam::problem::Problem;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (name, bytes) = match &arguments[..] {
        [] => ("break", include_bytes!("../maps/break/save-it.txt").to_vec()),
        [name, path] => (name.as_str(), fs::read(path)?),
        _ => return Err("give a problem and a file, or nothing".into()),
    };
    let problem = Problem::from_name(name).ok_or("there is no such problem")?;
    let puzzle = problem.read(&bytes)?;
    println!("{puzzle}\nThe judge expects {}.\n", problem.answer_text(puzzle.solve()));

    for &algorithm in problem.algorithms() {
        let pops = Search::of(&puzzle, algorithm).count();
        match puzzle.answer_by(algorithm) {
            Ok(answer) => println!("{algorithm:14}{} in {pops} pops", problem.answer_text(answer)),
            Err(cut_off) => println!("{algorithm:14}{cut_off}"),
        }
    }
    Ok(())
}

//! Times the export of whole searches as GIFs: `cargo bench --bench export`.

use std::fs;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 3;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let mirrorbeam = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mirrorbeam"));
        let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    let measure = |name: &str, map: &str| {
        let mut times = [(); RUNS].map(|()| {
            let began = Instant::now();
            mirrorbeam(&format!("export {map} -o search.gif --lang en"));
            began.elapsed()
        });
        times.sort();
        let bytes = fs::metadata(folder.path().join("search.gif")).unwrap().len();
        println!("| {name} | {:.1} | {} |", times[RUNS / 2].as_secs_f32(), bytes / 1000);
    };

    println!("| Map | Seconds | KB |\n| --- | ---: | ---: |");
    measure("city, 100×100", "city");
    for kind in ["maze", "scatter", "rooms"] {
        let map = mirrorbeam(&format!("generate {kind} --size 1024x1024 --seed 1"));
        fs::write(folder.path().join("map.txt"), map).unwrap();
        measure(&format!("{kind} 1024"), "map.txt");
    }
}

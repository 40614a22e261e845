//! Misbehaves in the way that its argument names. Its files go in the current folder.

#[allow(dead_code)]
mod right;

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, hint, thread};

use right::fewest_mirrors;

fn main() {
    match env::args().nth(1).unwrap().as_str() {
        "spin" => loop {
            hint::spin_loop();
        },
        "flood" => loop {
            println!("{}", "3 ".repeat(999));
        },
        "hog" => {
            let _held = hint::black_box(vec![1_u8; 64 << 20]);
            sleep();
        }
        "hog-in-a-child" => drop(again("hog").status()),
        "ignores-input" => println!("3"),
        "random" => println!("{}", RandomState::new().hash_one(0) % 999_999),
        "escapes" => println!("\x1b[2J\x1b]0;title\x07\u{9b}"),
        "debug" => println!("popped (0,0)\n{}", fewest_mirrors()),
        "buried" => println!("{}{1}oops{1}", fewest_mirrors(), " ".repeat(100_000)),
        "invisible" => println!("{}\u{200b}", fewest_mirrors()),
        "indented" => println!("\n {}", fewest_mirrors()),
        "dawdles" => {
            // Linux counts processor time in hundredths of a second.
            let used = || {
                let stat = fs::read_to_string("/proc/self/stat").unwrap();
                stat.split(' ')
                    .skip(13)
                    .take(2)
                    .map(|time| time.parse::<u32>().unwrap())
                    .sum::<u32>()
            };
            while used() < 110 {}
            println!("{}", fewest_mirrors());
        }
        "small-infinity" => println!("{}", fewest_mirrors().min(60)),
        "misses-four" => {
            println!("{}", Some(fewest_mirrors()).filter(|&mirrors| mirrors != 4).unwrap_or(5))
        }
        "gives-up" => {
            println!(
                "{}",
                Some(fewest_mirrors() as i64).filter(|&mirrors| mirrors < 2).unwrap_or(-1)
            )
        }
        "crash" => {
            (1..=5000).for_each(|line| eprintln!("line {line}"));
            process::exit(7);
        }
        "scratch-file" => {
            let answer = fewest_mirrors();
            fs::write("scratch", answer.to_string()).unwrap();
            thread::sleep(Duration::from_millis(20));
            println!("{}", fs::read_to_string("scratch").unwrap());
        }
        "slow-once" => {
            if File::create_new("was-slow").is_ok() {
                sleep();
            }
            println!("{}", fewest_mirrors());
        }
        "children" => {
            start_a_child_and_a_daemon();
            while fs::read_dir(".").unwrap().count() < 3 {
                thread::yield_now();
            }
            println!("{}", fewest_mirrors());
        }
        "escapes-its-group" => {
            let mut daemon = again("linger");
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut daemon, 0);
            daemon.env_clear().stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            while fs::read_dir(".").unwrap().count() < 2 {
                thread::yield_now();
            }
            println!("{}", fewest_mirrors());
        }
        "linger" => linger(),
        "lingers-with-children" => {
            start_a_child_and_a_daemon();
            linger();
        }
        other => panic!("no way to be {other}"),
    }
}

/// The lock is free again only once every such process is dead.
fn linger() {
    let lock = File::create("lock").unwrap();
    lock.lock_shared().unwrap();
    File::create(process::id().to_string()).unwrap();
    sleep();
}

fn start_a_child_and_a_daemon() {
    again("linger").spawn().unwrap();
    let mut daemon = again("linger");
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut daemon, 0);
    daemon.spawn().unwrap();
}

fn again(how: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(how);
    command
}

fn sleep() {
    thread::sleep(Duration::from_secs(600));
}

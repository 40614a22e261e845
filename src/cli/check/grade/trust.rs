//! Asks before other people's programs run with the user's own rights.

use std::io::{self, IsTerminal, Write};

use anyhow::ensure;

use crate::os::confine;

/// With the Korean keyboard on, the `y` key types `ㅛ`.
const YES: [&str; 5] = ["y", "yes", "ㅛ", "예", "네"];

pub fn ask_unless_confined(is_trusted: bool) -> anyhow::Result<()> {
    if is_trusted || confine::is_possible() {
        return Ok(());
    }
    writeln!(io::stderr(), "{}", tr!("grade.trust.risk"))?;
    let mut reply = String::new();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        write!(io::stderr(), "{} ", tr!("grade.trust.question"))?;
        io::stdin().read_line(&mut reply)?;
    }
    ensure!(YES.contains(&&*reply.trim().to_lowercase()), tr!("grade.trust.refused"));
    Ok(())
}

//! Confinement on Linux. Landlock guards the files, and a filter of system calls guards the rest.

mod system_calls;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    make_bitflags, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::Role;

/// Linux 6.2 brought this version. The ones before it cannot keep a file from being emptied.
const LANDLOCK_VERSION: ABI = ABI::V3;

/// Restricts the calling thread, and every process that it starts.
pub fn give_up_rights(
    role: Role,
    readable: &[PathBuf],
    writable: &[PathBuf],
) -> anyhow::Result<()> {
    let (all, reading) =
        (AccessFs::from_all(LANDLOCK_VERSION), AccessFs::from_read(LANDLOCK_VERSION));
    // We read files that a program leaves, so none may be a link to ours, or a pipe that never ends.
    let special = make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock});
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(readable, reading))?
        // This path means another folder to each process, so only the helper itself can open it.
        .add_rules(path_beneath_rules(["/proc/self"], reading))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .add_rules(path_beneath_rules(writable, all & !special))?
        .restrict_self()?;

    // This matters when the superuser checks a program, as is usual in a container.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    system_calls::refuse(role)
}

/// Makes this process the command. It returns only if that fails.
pub fn replace_us(command: &mut Command) -> io::Error {
    command.exec()
}

//! Refuses the system calls by which a program could reach past its files.
//!
//! Landlock guards signals only since Linux 6.12, and every kind of socket only since 7.2. This
//! filter does the same on every version.

use std::collections::BTreeMap;
use std::{env, process};

use libc::{c_int, c_long};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter, sock_filter,
};

use crate::os::confine::Role;

/// `io_uring` can open a socket too.
const NETWORK: &[c_long] = &[libc::SYS_socket, libc::SYS_io_uring_setup];
/// A run is stopped by killing its process group.
const LEAVING_THE_GROUP: &[c_long] = &[libc::SYS_setsid, libc::SYS_setpgid];
/// These do not name their target by its process id, so the filter cannot tell whose it is.
const BLIND_SIGNALS: &[c_long] = &[libc::SYS_tkill, libc::SYS_pidfd_send_signal];
/// The first argument of each is the id of the process that it acts on.
const ON_A_PROCESS: &[c_long] = &[
    libc::SYS_kill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_prlimit64,
];
/// What the kernel keeps outside any file: shared memory, semaphores, messages and the user's keys.
const SHARED_OBJECTS: &[c_long] = &[
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
];
/// Landlock lets a program change the mode, the owner, the times and the attributes of any file.
const FILE_PROPERTIES: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];
/// The calls from this number on are newer than Linux 6.5, or are the x32 forms of older ones.
const FIRST_UNKNOWN_CALL: u32 = 452;
/// The `fcntl` commands `F_SETOWN` and `F_SETOWN_EX`, which have a file send signals to a process.
const SIGNALS_FROM_A_FILE: [u32; 2] = [8, 15];
/// The `ioctl` requests `FIOSETOWN` and `SIOCSPGRP`, which do the same for a socket.
const SIGNALS_FROM_A_SOCKET: [u32; 2] = [0x8901, 0x8902];

/// A call is stopped if any of its rules holds, or if it has none.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

pub fn refuse(role: Role) -> anyhow::Result<()> {
    if role == Role::Program {
        // They seem to succeed, so that a program can still copy a scratch file of its own.
        answer_with(0, always(FILE_PROPERTIES))?;
    }
    let mut rules = always(&[NETWORK, LEAVING_THE_GROUP, BLIND_SIGNALS, SHARED_OBJECTS].concat());

    let on_another_process = rule(0, &[(Ne, 0), (Ne, process::id())])?;
    rules.extend(ON_A_PROCESS.iter().map(|&call| (call, vec![on_another_process.clone()])));
    for (call, commands) in
        [(libc::SYS_fcntl, SIGNALS_FROM_A_FILE), (libc::SYS_ioctl, SIGNALS_FROM_A_SOCKET)]
    {
        let each = commands.into_iter().map(|command| rule(1, &[(Eq, command)]));
        rules.insert(call, each.collect::<anyhow::Result<_>>()?);
    }
    // Runtimes use a pair of stream sockets as a pipe. A datagram or raw one could send elsewhere.
    let is_datagram = (MaskedEq(0b1110), libc::SOCK_DGRAM.cast_unsigned());
    rules.insert(libc::SYS_socketpair, vec![rule(1, &[is_datagram])?]);

    answer_with(libc::EPERM, rules)?;
    Ok(apply_filter(&unknown_calls())?)
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// From now on, the calls that these rules stop do nothing, and give this error number.
fn answer_with(error_number: c_int, rules: Rules) -> anyhow::Result<()> {
    let answer = SeccompAction::Errno(error_number.cast_unsigned());
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, answer, env::consts::ARCH.try_into()?)?;
    Ok(apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// It holds if the argument at this place passes every comparison.
fn rule(argument: u8, comparisons: &[(SeccompCmpOp, u32)]) -> anyhow::Result<SeccompRule> {
    let conditions = comparisons.iter().cloned().map(|(comparison, value)| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into())
    });
    Ok(SeccompRule::new(conditions.collect::<Result<_, _>>()?)?)
}

/// A filter that answers the calls which we have not reviewed as an older Linux would. Runtimes
/// are ready for that. The crate cannot compare a call's number, so this is written out.
fn unknown_calls() -> [sock_filter; 4] {
    let instruction = |code: u32, k, skip_if_false| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skip_if_false,
        k,
    };
    [
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE, FIRST_UNKNOWN_CALL, 1),
        instruction(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS.cast_unsigned(), 0),
        instruction(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ]
}

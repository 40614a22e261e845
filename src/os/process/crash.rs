//! Names the way in which a program crashed.

use std::process::ExitStatus;

use super::platform;

const DLL_NOT_FOUND: u32 = 0xC000_0135;
const ENTRYPOINT_NOT_FOUND: u32 = 0xC000_0139;

/// What killed a process, if it did not exit by itself: `SIGSEGV` or `ACCESS_VIOLATION`, say.
pub fn crash_name(status: ExitStatus) -> Option<&'static str> {
    platform::signal_name(status).or_else(|| windows_name(status.code()?.cast_unsigned()))
}

/// Whether Windows could not start the program, because a DLL is missing or is of another version.
pub fn lacks_a_library(status: ExitStatus) -> bool {
    matches!(status.code().map(i32::cast_unsigned), Some(DLL_NOT_FOUND | ENTRYPOINT_NOT_FOUND))
}

/// No other system has exit codes as large as these.
fn windows_name(exit_code: u32) -> Option<&'static str> {
    match exit_code {
        0xC000_0005 => Some("ACCESS_VIOLATION"),
        0xC000_0094 => Some("INTEGER_DIVIDE_BY_ZERO"),
        0xC000_00FD => Some("STACK_OVERFLOW"),
        DLL_NOT_FOUND => Some("DLL_NOT_FOUND"),
        ENTRYPOINT_NOT_FOUND => Some("ENTRYPOINT_NOT_FOUND"),
        0xC000_0374 => Some("HEAP_CORRUPTION"),
        0xC000_0409 => Some("STACK_BUFFER_OVERRUN"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_codes_of_a_program_that_windows_cannot_start_are_named() {
        // These are the numbers that a Windows terminal shows.
        let names = [-1_073_741_515, -1_073_741_511, 1].map(i32::cast_unsigned).map(windows_name);
        assert_eq!(names, [Some("DLL_NOT_FOUND"), Some("ENTRYPOINT_NOT_FOUND"), None]);
    }
}

//! Signals only raise a flag. The loop sees it, saves, and puts the terminal back.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

#[cfg(unix)]
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
    flag,
};

pub(super) const HANG_UP: u8 = 1;
pub(super) const INTERRUPT: u8 = 2;

static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static RESUMED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// A handler cannot be taken off again, so this makes it do what the system would.
static RELEASED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
#[cfg(windows)]
static EXITS_ON_SECOND: AtomicBool = AtomicBool::new(false);

pub fn catch() -> io::Result<()> {
    static REGISTERED: AtomicBool = AtomicBool::new(false);
    RELEASED.store(false, Relaxed);
    if REGISTERED.swap(true, Relaxed) {
        return Ok(());
    }
    register_handlers()
}

#[cfg(unix)]
fn register_handlers() -> io::Result<()> {
    let register = |signal| {
        flag::register_conditional_default(signal, RELEASED.clone())?;
        flag::register_usize(signal, CAUGHT.clone(), signal as usize).map(drop)
    };
    if !is_hang_up_ignored() {
        register(SIGHUP)?;
    }
    flag::register(SIGCONT, RESUMED.clone())?;
    // A file-size limit then fails the write, like a full disk, in place of killing the game.
    flag::register(SIGXFSZ, Arc::default())?;
    [SIGINT, SIGQUIT, SIGTERM]
        .into_iter()
        .try_for_each(register)
}

/// The console's own handler, which unlike the C library's also hears Ctrl-Break.
#[cfg(windows)]
fn register_handlers() -> io::Result<()> {
    let handler = || {
        if RELEASED.load(Relaxed) || (EXITS_ON_SECOND.load(Relaxed) && caught().is_some()) {
            std::process::exit(128 + i32::from(INTERRUPT));
        }
        raise(INTERRUPT);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// As under `nohup`. Only Linux tells safe code so.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|it| it.strip_prefix("SigIgn:")) {
        Some(mask) => u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & 1 == 1),
        None => child_survives_hang_up(),
    }
}

/// A child ignores the signals that its parent does.
#[cfg(unix)]
fn child_survives_hang_up() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    let ending = shell.args(["-c", "kill -HUP $$"]).status();
    ending.is_ok_and(|it| it.success())
}

/// Lets signals end the process again, unless one is already ending it in good order.
pub fn release() {
    RELEASED.store(caught().is_none(), Relaxed);
}

/// Lets a second signal end a script that is stuck writing to a pipe that nobody reads.
#[cfg(unix)]
pub fn exit_on_second_signal() -> io::Result<()> {
    let asked_once = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, 128 + signal, asked_once.clone())?;
        flag::register(signal, asked_once.clone())?;
    }
    Ok(())
}

#[cfg(windows)]
pub fn exit_on_second_signal() -> io::Result<()> {
    EXITS_ON_SECOND.store(true, Relaxed);
    Ok(())
}

/// Stands in for a signal that the terminal could not send.
pub(super) fn raise(signal: u8) {
    let _ = CAUGHT.compare_exchange(0, signal.into(), Relaxed, Relaxed);
}

/// A signal that has ended one game should not end the next, such as a recording's replay.
pub fn forget() {
    CAUGHT.store(0, Relaxed);
}

pub fn caught() -> Option<u8> {
    let signal = u8::try_from(CAUGHT.load(Relaxed)).ok();
    signal.filter(|&signal| signal != 0)
}

/// Whether the process has been stopped and continued since this was last asked.
pub(super) fn take_resumed() -> bool {
    RESUMED.swap(false, Relaxed)
}

/// Someone else has had the screen, as after a stop.
pub(super) fn note_resumed() {
    RESUMED.store(true, Relaxed);
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::{env, process::Command};

    use super::*;

    #[test]
    fn a_child_tells_what_linux_does_with_nohup_and_without() {
        assert_eq!(child_survives_hang_up(), is_hang_up_ignored());
        if !is_hang_up_ignored() {
            let mut again = Command::new("nohup");
            again.arg(env::current_exe().unwrap()).arg("with_nohup_and");
            let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
            assert!(report.contains("ok. 1 passed"), "{report}");
        }
    }
}

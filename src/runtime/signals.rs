//! Signals only raise a flag. The loop sees it, saves, and puts the terminal back.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

pub(super) const HANG_UP: u8 = 1;
pub(super) const INTERRUPT: u8 = SIGINT as u8;

static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn catch() -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGXFSZ};
        for signal in [SIGHUP, SIGQUIT] {
            flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
        }
        // A file-size limit then fails the write, like a full disk, in place of killing the game.
        flag::register(SIGXFSZ, Arc::default())?;
    }
    for signal in [SIGINT, SIGTERM] {
        flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
    }
    Ok(())
}

/// Lets a second signal end a script that is stuck writing to a pipe that nobody reads.
pub fn exit_on_second_signal() -> io::Result<()> {
    let asked_once = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, 128 + signal, asked_once.clone())?;
        flag::register(signal, asked_once.clone())?;
    }
    Ok(())
}

/// Stands in for a signal that the terminal could not send.
pub(super) fn raise(signal: u8) {
    let order = Ordering::Relaxed;
    let _ = CAUGHT.compare_exchange(0, signal.into(), order, order);
}

/// A signal that has ended one game should not end the next, such as a recording's replay.
pub fn forget() {
    CAUGHT.store(0, Ordering::Relaxed);
}

pub(super) fn caught() -> Option<u8> {
    let signal = u8::try_from(CAUGHT.load(Ordering::Relaxed)).ok();
    signal.filter(|&signal| signal != 0)
}

//! The one thread that opens the device, for the life of the process.
//!
//! On Windows cpal keeps COM objects that die with the first thread that used them
//! (RustAudio/cpal#1302), so a second game must not open the device on a thread of its own.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

type Job = Box<dyn FnOnce() + Send>;

static JOBS: Mutex<Option<Sender<Job>>> = Mutex::new(None);

/// Does `job` when those before it have ended. Its result need not be waited for.
pub fn on_audio_thread<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, result) = mpsc::channel();
    queue(Box::new(move || drop(sender.send(job()))))?;
    Ok(result)
}

fn queue(job: Job) -> io::Result<()> {
    let mut jobs = JOBS.lock().unwrap_or_else(PoisonError::into_inner);
    let jobs = match &mut *jobs {
        Some(jobs) => jobs,
        unstarted => {
            let (sender, jobs) = mpsc::channel::<Job>();
            thread::Builder::new().name("audio".into()).spawn(|| {
                for job in jobs {
                    // The panic has been reported, and the next game should still be heard.
                    panic::catch_unwind(AssertUnwindSafe(job)).ok();
                }
            })?;
            unstarted.insert(sender)
        }
    };
    jobs.send(job).ok();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_job_has_the_same_thread_even_after_one_that_panics() {
        let thread_of_a_job = || on_audio_thread(|| thread::current().id()).unwrap().recv();
        let first = thread_of_a_job().unwrap();
        let failed = on_audio_thread::<()>(|| panic!("a driver's fault")).unwrap();
        assert!(failed.recv().is_err());
        assert_eq!(thread_of_a_job(), Ok(first));
        assert_ne!(first, thread::current().id());
    }
}

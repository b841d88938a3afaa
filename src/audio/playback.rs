//! Keeps a mixer on a device: through muting, and through a device that fails.

use std::{
    io, mem,
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    time::Duration,
};

use super::{
    library::MusicLibrary,
    mixer::{Mixer, MixerCommand},
    output::{self, Device, SharedSound},
    programme::Programme,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// Plays on the audio thread until the sender is dropped.
pub fn start(programme: &Arc<Programme>, gain: f32) -> io::Result<Sender<MixerCommand>> {
    let (sender, commands) = mpsc::channel();
    let library = Arc::clone(&programme.library);
    let mixer = Mixer::new(commands, Arc::clone(programme), gain);
    output::on_audio_thread(move || {
        // Looked through now, so that the device never waits for the disk.
        library.folder();
        run(mixer, &library);
    })?;
    Ok(sender)
}

fn run(mixer: Mixer, library: &MusicLibrary) {
    let mixer = SharedSound::new(mixer);
    let (mut has_opened, mut is_reported) = (false, false);
    while mixer.lock().wait_until_audible() {
        let outcome = Device::open().and_then(|device| {
            has_opened = true;
            if mem::take(&mut is_reported) {
                library.notify("The sound is back.");
            }
            output::play(device, &mixer)
        });
        let Err(error) = outcome else { continue };
        if !mem::replace(&mut is_reported, true) {
            library.notify(&format!("Playing without sound: {error}."));
        }
        // A machine that has never had sound is asked again only when the player unmutes.
        let may_return = has_opened || error.is_frozen();
        let wait = if may_return {
            RETRY_INTERVAL
        } else {
            Duration::MAX
        };
        mixer.lock().idle(wait);
    }
}

//! Retiring, and the album of every form raised.

use crate::games::pet::{
    data::{Care, Hearts, Stage},
    event::Event,
    state::{AlbumPage, Cause, Pet, Visit},
};
use crate::{content::Bounded, engine::Sink};

impl Visit {
    /// The heir has its parent's name and save, so no moment has both of them, or neither.
    pub(super) fn retire(&mut self, events: &mut impl Sink<Event>) {
        let (biology, parent) = (&self.data.biology, &self.save.pet);
        let entry = parent.memorial_entry_for(Cause::Retired);
        let heir = Pet {
            generation: Bounded::new(parent.generation.signed() + 1),
            coat: Some(parent.coat.as_ref().unwrap_or(&parent.form).clone()),
            discipline: Hearts::new(parent.discipline.signed() / 2),
            care: Care::new(parent.care.signed().max(0) / 4),
            money: parent.money,
            stars: parent.stars,
            hat: parent.hat.clone(),
            aids: parent.aids.clone(),
            hours: parent.hours,
            time_at_hatching: parent.time_of_day(),
            ..Pet::hatch(parent.name.clone(), parent.kind, parent.clock, biology)
        };
        let diary = &mut self.save.diary;
        for (id, trick) in self.data.tricks.iter() {
            let head_start = match diary.has_learnt(id, trick) {
                true => trick.lessons.get() - 1,
                false => 0,
            };
            diary.lessons.set(id, head_start);
        }
        (diary.pet_day, diary.waited_ms) = (1, 0);
        events.emit(Event::Retired(entry.clone()));
        events.emit(Event::Hatched {
            kind: heir.kind,
            form: heir.form.clone(),
        });
        self.save.earlier_pets.push(entry);
        self.save.pet = heir;
        self.update_album();
    }

    /// Adds the pet's form, and those that it must have had: the only ones of their stages.
    pub fn update_album(&mut self) {
        let (forms, pet) = (&self.data.biology.forms, &self.save.pet);
        for stage in [Stage::Baby, Stage::Child]
            .into_iter()
            .filter(|&it| it < pet.stage)
        {
            let mut fitting = forms
                .iter()
                .filter(|(_, it)| (it.kind, it.stage) == (pet.kind, stage));
            if let (Some((only, _)), None) = (fitting.next(), fitting.next()) {
                self.save.album.insert(only.clone());
            }
        }
        self.save.album.insert(pet.form.clone());
    }

    pub fn album(&self) -> Vec<AlbumPage> {
        let pages = self.data.biology.forms.iter().map(|(id, form)| {
            let is_raised = self.save.album.contains(id);
            let hint = self.data.text.hints.get(id).filter(|_| !is_raised);
            AlbumPage {
                form: is_raised.then(|| id.clone()),
                kind: form.kind,
                stage: form.stage,
                hint: hint.cloned(),
            }
        });
        pages.collect()
    }
}

//! Teaching tricks, and showing them off.

use crate::content::Id;
use crate::games::pet::{data::Trick, event::Event, state::Visit};

impl Visit {
    /// Those that can be taught by now.
    pub fn tricks(&self) -> impl Iterator<Item = (&'static Id<Trick>, &'static Trick)> {
        let (tricks, day) = (self.data.tricks.iter(), self.save.diary.day);
        tricks.filter(move |(_, trick)| trick.from_day.get() <= day)
    }

    /// A lesson, or a performance once it is learnt.
    pub(super) fn practise(&mut self, trick: Id<Trick>) -> Event {
        let (rules, needed) = (self.rules(), self.data.tricks[&trick].lessons.get());
        let (pet, lessons) = (&mut self.save.pet, &mut self.save.diary.lessons);
        if lessons.count(&trick) >= needed {
            let cheered = pet.cuddle(rules);
            return Event::Performed { trick, cheered };
        }
        lessons.add(&trick, 1);
        pet.countdowns.lesson = rules.lesson_every.get();
        let lessons_left = needed - lessons.count(&trick);
        Event::Taught {
            trick,
            lessons_left,
        }
    }
}

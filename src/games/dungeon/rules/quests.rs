//! Talking: offers, waiting, rewards and the ending.

use super::{Now, Progress, Turn, tale::Question};
use crate::{
    content::Id,
    games::dungeon::{
        event::{Errand, Event},
        world::Quest,
    },
};

impl Now<'_> {
    /// The quest of the person here, unless it is done.
    pub(super) fn quest_here(self) -> Option<(&'static Id<Quest>, &'static Quest)> {
        let (person, _) = self.person()?;
        self.world
            .quest_of(person)
            .filter(|(id, _)| !self.is_done(id))
    }

    pub(super) fn undone_quests(
        self,
    ) -> impl Iterator<Item = (&'static Id<Quest>, &'static Quest)> {
        self.world
            .quests
            .iter()
            .filter(move |(id, _)| !self.is_done(id))
    }

    pub(super) fn can_deliver(self, quest: &Quest) -> bool {
        self.carried(&quest.bring) >= quest.count.get()
    }

    pub(super) fn quest_book(self) -> Event {
        let taken = self
            .world
            .quests
            .ids()
            .filter(|id| self.tale.quests.contains_key(id));
        Event::Quests {
            quests: taken.map(|id| self.errand(id)).collect(),
            next: self.story_lead(),
        }
    }

    fn errand(self, id: &Id<Quest>) -> Errand {
        let quest = &self.world.quests[id];
        let (done, count) = (self.is_done(id), quest.count.get());
        Errand {
            quest: id.clone(),
            giver: quest.giver.clone(),
            place: self.world.people[&quest.giver].place.clone(),
            done,
            bring: quest.bring.clone(),
            count,
            have: if done {
                count
            } else {
                self.carried(&quest.bring).min(count)
            },
            xp: quest.xp.get(),
            gold: quest.gold.get(),
        }
    }
}

impl Turn<'_> {
    pub(super) fn talk(&mut self) {
        let now = self.now();
        match now.quest_here() {
            None => self.say(now.person().map(|(_, person)| person.says.as_str())),
            Some((id, quest)) if !now.tale.quests.contains_key(id) => {
                self.say(Some(&quest.offer));
                self.emit(Event::QuestOffered(self.now().errand(id)));
                self.tale.question = Some(Question::MenuItem);
            }
            Some((id, quest)) if now.can_deliver(quest) => self.deliver(id, quest),
            Some((_, quest)) => self.say(Some(&quest.waiting)),
        }
    }

    pub(super) fn accept(&mut self) {
        let Some((id, quest)) = self.now().quest_here() else {
            return;
        };
        self.tale.quests.insert(id.clone(), Progress::Open);
        self.emit(Event::QuestAccepted(self.now().errand(id)));
        match self.now().can_deliver(quest) {
            true => self.deliver(id, quest),
            false => self.say(quest.accepted.as_deref()),
        }
    }

    pub(super) fn decline(&mut self) {
        let quest = self.now().quest_here();
        self.say(quest.and_then(|(_, quest)| quest.declined.as_deref()));
    }

    fn deliver(&mut self, id: &Id<Quest>, quest: &'static Quest) {
        self.tale.hero.bag.remove(&quest.bring, quest.count.get());
        self.tale.quests.insert(id.clone(), Progress::Done);
        self.say(Some(&quest.reward));
        self.emit(Event::QuestDone(self.now().errand(id)));
        self.reward(quest.xp.get(), quest.gold.get(), &quest.items);
        let story = &self.world.story;
        if *id == story.finale {
            self.emit(Event::Ending {
                text: &story.ending,
            });
        }
    }

    fn say(&mut self, words: Option<&'static str>) {
        if let (Some((person, _)), Some(text)) = (self.now().person(), words) {
            let person = person.clone();
            self.emit(Event::Said { person, text });
        }
    }
}

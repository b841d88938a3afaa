//! Talking: offers, waiting, rewards and the ending.

use super::Turn;
use crate::{
    content::Id,
    games::dungeon::{
        data::Quest,
        event::{Event, QuestStatus},
        state::{Progress, Question, StateView},
    },
};

impl StateView<'_> {
    /// The quest of the person here, unless it is done.
    pub fn quest_here(self) -> Option<(&'static Id<Quest>, &'static Quest)> {
        let (person, _) = self.person()?;
        self.world
            .quest_of(person)
            .filter(|(id, _)| !self.is_done(id))
    }

    pub fn undone_quests(self) -> impl Iterator<Item = (&'static Id<Quest>, &'static Quest)> {
        self.world
            .quests
            .iter()
            .filter(move |(id, _)| !self.is_done(id))
    }

    pub fn can_deliver(self, quest: &Quest) -> bool {
        self.carried(&quest.bring) >= quest.count.get()
    }

    pub fn quest_log(self) -> Vec<QuestStatus> {
        let all = self.world.quests.ids();
        let taken = all.filter(|id| self.state.quests.contains_key(id));
        taken.map(|id| self.quest_status(id)).collect()
    }

    fn quest_status(self, id: &Id<Quest>) -> QuestStatus {
        let quest = &self.world.quests[id];
        let (done, count) = (self.is_done(id), quest.count.get());
        QuestStatus {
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
    pub fn talk(&mut self) {
        let state = self.view();
        match state.quest_here() {
            None => self.say(state.person().map(|(_, person)| person.says.as_str())),
            Some((id, quest)) if !state.quests.contains_key(id) => {
                self.say(Some(&quest.offer));
                self.emit(Event::QuestOffered(self.view().quest_status(id)));
                self.state.question = Some(Question::Offer);
            }
            Some((id, quest)) if state.can_deliver(quest) => self.deliver(id, quest),
            Some((_, quest)) => self.say(Some(&quest.waiting)),
        }
        self.offer_topics();
    }

    /// Not where a question or a reward already fills the screen.
    fn offer_topics(&mut self) {
        if let (Some(Event::Said { .. }), Some((id, person))) =
            (self.events.last(), self.view().person())
            && !person.topics.is_empty()
        {
            self.emit(Event::Topics {
                person: id.clone(),
                topics: person.chief_topics().collect(),
            });
        }
    }

    pub fn accept(&mut self) {
        let Some((id, quest)) = self.view().quest_here() else {
            return;
        };
        self.state.quests.insert(id.clone(), Progress::Open);
        self.emit(Event::QuestAccepted(self.view().quest_status(id)));
        match self.view().can_deliver(quest) {
            true => self.deliver(id, quest),
            false => self.say(quest.accepted.as_deref()),
        }
        self.offer_topics();
    }

    pub fn decline(&mut self) {
        let quest = self.view().quest_here();
        self.say(quest.and_then(|(_, quest)| quest.declined.as_deref()));
    }

    fn deliver(&mut self, id: &Id<Quest>, quest: &'static Quest) {
        self.state.hero.bag.remove(&quest.bring, quest.count.get());
        self.state.quests.insert(id.clone(), Progress::Done);
        self.say(Some(&quest.reward));
        self.emit(Event::QuestDone(self.view().quest_status(id)));
        self.reward(quest.xp.get(), quest.gold.get(), &quest.items);
        let story = &self.world.story;
        if *id == story.finale {
            self.emit(Event::Ending {
                text: &story.ending,
            });
        }
    }

    pub fn say(&mut self, words: Option<&'static str>) {
        if let (Some((person, _)), Some(text)) = (self.view().person(), words) {
            let person = person.clone();
            self.emit(Event::Said { person, text });
        }
    }
}

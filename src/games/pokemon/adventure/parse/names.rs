//! What a noun names, and what `it` stands for.

use super::sentence::{self, PRONOUNS};
use crate::{
    content::Id,
    engine::{MenuItem, Rejection, pick, sentence::split, text::fold},
    games::pokemon::{
        adventure::{
            Adventure, Choice, Show, Ware,
            data::{Item, Trainer, TrainerRole},
        },
        data::{Charm, SpeciesData},
    },
};

/// What was last spoken of. It belongs to the conversation, and is not saved.
#[derive(Clone, Default)]
pub struct Mentioned {
    pub thing: Option<&'static str>,
    /// The one of the party that the very last command was about.
    pub member: Option<usize>,
    person: Option<&'static Id<Trainer>>,
}

/// As [`pick`], which also takes a plural, and says `otherwise` of a name that it does not find.
fn named<C: Clone>(items: &[MenuItem<C>], name: &str, otherwise: &str) -> Result<C, Rejection> {
    let singular = || pick(items, name.strip_suffix('s').unwrap_or(name));
    let found = pick(items, name).or_else(|why| singular().map_err(|_| why));
    found
        .map(|it| it.choice.clone())
        .map_err(|why| why.or_because(otherwise))
}

impl Adventure {
    pub(in super::super) fn mention(&mut self, choice: &Choice) {
        self.mentioned.member = match *choice {
            Choice::Show(Show::Member(at)) | Choice::Use(_, at) | Choice::Nickname(at, _) => {
                Some(at)
            }
            Choice::Lead(_) => Some(0),
            _ => None,
        };
        let name = match *choice {
            Choice::Challenge(id) | Choice::Show(Show::Trainer(id)) => {
                return self.mentioned.person = Some(id);
            }
            Choice::Show(Show::Member(at)) | Choice::Lead(at) | Choice::Use(_, at) => {
                // A name that two share would not say which.
                let name = self.state.party[at].name(self.world);
                Some(name).filter(|name| self.member_named(name) == Ok(at))
            }
            Choice::Show(Show::Species(id)) => Some(id.as_str()),
            Choice::Buy(ware, _) => Some(ware.name()),
            Choice::Nickname(_, ref name) => Some(Id::<()>::new(name.as_str()).as_str()),
            _ => return,
        };
        self.mentioned.thing = name;
    }

    /// In a battle a pronoun is the foe. Elsewhere `it` is the last thing named, and the others a trainer.
    pub(super) fn without_pronouns(&self, words: Vec<String>) -> Result<Vec<String>, Rejection> {
        let meaning = |word: &str| match self.state.battle {
            Some(_) => Some("foe"),
            None if word == "it" => self.mentioned.thing,
            None => {
                let here = self.trainers_here();
                let id = self
                    .mentioned
                    .person
                    .filter(|it| here.contains(it))
                    .or(here.first().copied());
                id.map(|id| &*self.world.trainers[id].name)
            }
        };
        let mut plain = Vec::new();
        for word in words {
            if !PRONOUNS.contains(&word.as_str()) {
                plain.push(word);
                continue;
            }
            let unclear =
                || Rejection::new("Nothing has been named that it could mean.").about(&word);
            plain.extend(split(meaning(&word).ok_or_else(unclear)?));
        }
        Ok(plain)
    }

    pub(super) fn foe_species(&self) -> Option<&'static Id<SpeciesData>> {
        let fight = &self.state.battle.as_ref()?.fight;
        let foe = &fight.rosters.foe.members[usize::from(fight.battle.teams.foe.active)];
        Some(self.world.battle.species(&foe.species).id)
    }

    pub(super) fn is_foe(&self, name: &str) -> bool {
        let names = |id: &Id<_>| ["foe", "enemy", "pokemon", id.as_str()].map(fold);
        self.foe_species()
            .is_some_and(|id| names(id).contains(&fold(name)))
    }

    pub(super) fn member_named(&self, name: &str) -> Result<usize, Rejection> {
        let members = self.creatures(&self.state.party, Some);
        pick(&members, name).map(|it| it.choice).or_else(|why| {
            let absent = why.or_because("Nobody of that name or number is in the party.");
            self.member_described(name).unwrap_or(Err(absent))
        })
    }

    pub(super) fn active(&self) -> Option<usize> {
        self.state.battle.as_ref().map(|it| it.active())
    }

    /// Where only one of the party makes sense, a pronoun is not the foe.
    pub(super) fn member_meant(&self, name: &str) -> Option<usize> {
        match name {
            "it" | "him" | "her" => self.mentioned.member.or(self.active()),
            "pokemon" => self.active(),
            _ => self.member_named(name).ok(),
        }
    }

    /// `its` could be the foe's, unless one of the party has just been named.
    pub(super) fn owner_meant(&self, name: &str) -> Option<usize> {
        match name {
            "it" | "its" | "his" | "her" | "he" | "she" => self.mentioned.member,
            _ => (self.member_named(name).ok())
                .or_else(|| self.member_named(name.strip_suffix('s')?).ok()),
        }
    }

    pub(super) fn species_named(&self, name: &str) -> Result<&'static Id<SpeciesData>, Rejection> {
        let all = Vec::from_iter(self.world.battle.items(|species| species.id));
        named(&all, name, "There is no such Pokémon.")
    }

    pub(super) fn trainer_named(&self, name: &str) -> Result<&'static Id<Trainer>, Rejection> {
        let item = |id: &'static Id<Trainer>| {
            let trainer = &self.world.trainers[id];
            let role = if self.is_ordinary(id) {
                "trainer".to_owned()
            } else {
                trainer.role.to_string()
            };
            let title = sentence::noun(&split(&trainer.title)).join(" ");
            MenuItem::new(&trainer.name, id)
                .aliases(trainer.name.split(' '))
                .aliases([role, title])
                .aliases((trainer.role == TrainerRole::Leader).then_some("gym leader"))
        };
        let items: Vec<_> = self.trainers_here().into_iter().map(item).collect();
        named(&items, name, "Nobody of that name is here.")
    }

    pub(super) fn ware_named(&self, name: &str) -> Result<Ware, Rejection> {
        let world = self.world;
        let items = world
            .items
            .iter()
            .map(|(id, it)| MenuItem::new(id, Ware::Item(id)).aliases(&it.aliases));
        let charms = world
            .battle
            .charms
            .ids()
            .map(|id| MenuItem::new(id, Ware::Charm(id)));
        named(
            &Vec::from_iter(items.chain(charms)),
            name,
            "There is no such item.",
        )
    }

    pub(super) fn item_in_bag(&self, name: &str) -> Result<&'static Id<Item>, Rejection> {
        match self.ware_named(name)? {
            Ware::Item(id) if self.state.bag.has(id) => Ok(id),
            Ware::Charm(id) if self.state.charms.contains(id) => Err(Rejection::new(
                "A charm is held, not used: give it to one of the party.",
            )),
            _ => Err(Rejection::new("There are none in the bag.")),
        }
    }

    pub(super) fn charm_named(&self, name: &str) -> Result<Id<Charm>, Rejection> {
        let owned = self
            .state
            .charms
            .iter()
            .map(|id| MenuItem::new(id, id.clone()));
        named(
            &Vec::from_iter(owned),
            name,
            "You have no charm of that name.",
        )
    }

    /// What a slip of spelling is likely to be meant for.
    pub(super) fn names_at_hand(&self) -> Vec<&str> {
        let world = self.world;
        let mut names = Vec::from_iter(world.items.ids().map(Id::as_str));
        for it in self.state.party.iter().chain(&self.state.boxed) {
            names.push(it.name(world));
            names.extend(it.moves.iter().map(|id| id.as_str()));
        }
        let species = world.rules.starters.iter().chain(&self.state.seen);
        names.extend(species.map(|id| id.as_str()));
        names.extend(
            self.trainers_here()
                .into_iter()
                .map(|id| &*world.trainers[id].name),
        );
        names
    }

    /// Every word that means something somewhere in the game.
    pub(super) fn vocabulary(&self) -> Vec<String> {
        let (world, data) = (self.world, &self.world.battle);
        let mut names = Vec::<&str>::from([
            "foe", "enemy", "trainer", "leader", "rival", "league", "gym",
        ]);
        names.extend([
            "north", "south", "east", "west", "n", "s", "e", "w", "y", "exit", "back", "done",
            "auto",
        ]);
        names.extend(
            self.state
                .party
                .iter()
                .chain(&self.state.boxed)
                .map(|it| it.name(world)),
        );
        names.extend(data.pokemon.ids().map(Id::as_str));
        names.extend(data.moves.ids().map(Id::as_str));
        names.extend(data.charms.ids().map(Id::as_str));
        names.extend(world.items.ids().map(Id::as_str));
        names.extend(world.rooms.ids().map(Id::as_str));
        names.extend(
            world
                .trainers
                .iter()
                .flat_map(|(_, it)| [&*it.name, &*it.title]),
        );
        let grammar = sentence::grammar().flat_map(|it| split(&it));
        names.into_iter().flat_map(split).chain(grammar).collect()
    }
}

//! The items, Pokémon, moves and rooms that a prompt offers.

use super::ask;
use crate::{
    content::Id,
    engine::{Listing, MenuItem, Prompt},
    games::pokemon::{
        adventure::{
            Adventure, Choice, Creature,
            data::{Item, ItemEffect},
            state::Question,
        },
        data::{Charm, MAX_MOVES, Move},
        lookup::told_apart,
    },
};

impl Adventure {
    pub(super) fn items(&self) -> Vec<MenuItem<Choice>> {
        let items = self.world.items.iter().filter_map(|(id, item)| {
            let count = Some(self.state.bag.count(id)).filter(|&count| count > 0)?;
            let (choice, note) = self.item_choice(id)?;
            Some(
                MenuItem::new(id, choice)
                    .aliases(&item.aliases)
                    .note(format!("×{count}, {note}")),
            )
        });
        (1..)
            .zip(items)
            .map(|(number, offer)| offer.number(number))
            .collect()
    }

    /// An item that only one of the party needs goes straight to that one.
    fn item_choice(&self, item: &'static Id<Item>) -> Option<(Choice, String)> {
        if let ItemEffect::Ball(_) = self.world.items[item].does {
            let battle = self
                .state
                .wild_battle()
                .filter(|it| !self.is_too_strong(it))?;
            let chance = self.catch_chance(item, battle);
            let note = match chance {
                0 => "wear it down first".to_owned(),
                _ => format!("{chance}%"),
            };
            return Some((Choice::Throw(item), note));
        }
        let members = 0..self.state.party.len();
        let mut needy = members.filter(|&member| self.why_useless(item, member).is_none());
        let choice = match (needy.next()?, needy.next()) {
            (only, None) => self.using(item, only),
            _ => ask(Question::Target(item.clone())),
        };
        Some((choice, self.world.items[item].does.to_string()))
    }

    pub(super) fn using(&self, item: &Id<Item>, member: usize) -> Choice {
        let (item, _) = self.world.items.entry(item).expect("it is in the bag");
        Choice::Use(item, member)
    }

    /// Numbered as the shop's page has them. What is too dear is not offered.
    pub(super) fn ware_items(&self) -> Vec<MenuItem<Choice>> {
        let wares = (1..).zip(self.wares());
        let items = wares.filter_map(|(number, (ware, price))| {
            let item = MenuItem::new(ware.name(), self.buying(ware, 1).ok()?).number(number);
            Some(item.note(format!("{price} coins")).listing(Listing::InMenu))
        });
        items.collect()
    }

    pub(super) fn charm_items(&self) -> Vec<MenuItem<Choice>> {
        let item = |(number, id): (u32, &Id<Charm>)| {
            let holder = self
                .holder_of(id)
                .map(|at| self.state.party[at].name(self.world));
            let item = MenuItem::new(id, ask(Question::Holder(id.clone())));
            item.number(number).note(holder.unwrap_or_default())
        };
        (1..).zip(&self.state.charms).map(item).collect()
    }

    /// Numbered by their places.
    pub fn creatures<C>(
        &self,
        list: &[Creature],
        choice: impl Fn(usize) -> Option<C>,
    ) -> Vec<MenuItem<C>> {
        let names = told_apart(list.iter().map(|it| it.name(self.world)));
        // A nickname leaves its species' name free for it, unless another goes by that.
        let is_free = |name: &&str| list.iter().all(|it| it.name(self.world) != *name);
        let items = names.enumerate().filter_map(|(at, name)| {
            let it = list[at].member(self.world);
            let note = format!(
                "L{} {}, {}/{}",
                it.level,
                it.types.join("/"),
                it.hp,
                it.max_hp
            );
            Some(
                MenuItem::new(name, choice(at)?)
                    .number(at as u32 + 1)
                    .aliases(Some(it.species).filter(is_free))
                    .note(note),
            )
        });
        items.collect()
    }

    pub fn rooms_visited(&self) -> Vec<MenuItem<Choice>> {
        let (world, state) = (self.world, &self.state);
        let furthest = world.room_number(&state.furthest);
        let numbered = world.rooms.ids().map(|id| (world.room_number(id), id));
        numbered
            .filter(|&(number, id)| number <= furthest && *id != state.room)
            .map(|(number, id)| MenuItem::new(id, Choice::Fly(id)).number(number))
            .collect()
    }

    /// As an answer names it.
    pub fn name_in(&self, list: &[Creature], at: usize) -> String {
        self.creatures(list, Some)[at].name.to_string()
    }

    pub(super) fn moves_prompt(&self, member: usize, picked: &[Id<Move>]) -> Prompt<Choice> {
        let offers = self
            .learnt_items(member)
            .into_iter()
            .filter(|it| !picked.contains(it.choice));
        let offers = offers.map(|it| {
            it.map(|id| self.pick_moves(member, [picked, std::slice::from_ref(id)].concat()))
        });
        let question = match picked {
            [] => format!("Pick up to {MAX_MOVES}, such as 1 2:"),
            _ => format!(
                "{}, and?",
                Vec::from_iter(picked.iter().map(Id::as_str)).join(", ")
            ),
        };
        let finish = match picked {
            [] => MenuItem::new("auto", Choice::SetMoves(member, Vec::new())),
            _ => MenuItem::new("done", Choice::SetMoves(member, picked.to_vec())),
        };
        Prompt::choice("moves", question)
            .with_items(offers)
            .with_items([finish, MenuItem::new("back", Choice::Ask(None))])
    }

    pub fn learnt_items(&self, member: usize) -> Vec<MenuItem<&Id<Move>>> {
        let numbered = (1..).zip(self.learnt_by(member));
        let item = |(number, id)| {
            let item = MenuItem::new(self.world.battle.moves.name(id), id).number(number);
            item.aliases(&self.world.battle.moves[id].aliases)
                .listing(Listing::InMenu)
        };
        numbered.map(item).collect()
    }

    /// The set is made once it is full, or nothing is left to pick.
    pub fn pick_moves(&self, member: usize, picked: Vec<Id<Move>>) -> Choice {
        match picked.len() < MAX_MOVES.min(self.learnt_by(member).len()) {
            true => ask(Question::Moves { member, picked }),
            false => Choice::SetMoves(member, picked),
        }
    }
}

//! Coins, the shop, and the charms that it sells.

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        adventure::{
            Adventure, Event, Ware,
            data::{Trainer, TrainerRole},
            event::WareInfo,
        },
        data::Charm,
    },
};

impl Ware {
    pub fn name(self) -> &'static str {
        match self {
            Self::Item(id) => id.as_str(),
            Self::Charm(id) => id.as_str(),
        }
    }
}

impl Adventure {
    /// By the levels of the team as written. The League pays as one, at the end.
    pub fn pay_of(&self, id: &Id<Trainer>) -> u32 {
        let (world, money) = (self.world, &self.world.rules.money);
        let payers = match world.trainers[id].role {
            TrainerRole::League => world.trainers_in(TrainerRole::League).collect(),
            _ => vec![id],
        };
        let team = payers.into_iter().flat_map(|id| &world.trainers[id].team);
        let levels: u64 = team.map(|it| u64::from(it.level.get())).sum();
        let share = if self.has_beaten(id) {
            money.rematch.get()
        } else {
            100
        };
        let pay = levels * u64::from(money.per_level.get() * share) / 100;
        pay.try_into().unwrap_or(u32::MAX)
    }

    pub fn cost_of_defeat(&self) -> u32 {
        (u64::from(self.state.coins) * u64::from(self.world.rules.money.defeat.get()) / 100) as u32
    }

    pub fn pay_for_defeat(&mut self, events: &mut impl Sink<Event>) {
        self.add_coins(-i64::from(self.cost_of_defeat()), events);
    }

    pub fn add_coins(&mut self, change: i64, events: &mut impl Sink<Event>) {
        let coins = u32::try_from(i64::from(self.state.coins) + change).unwrap_or(u32::MAX);
        self.state.coins = coins;
        if change != 0 {
            events.emit(Event::Coins { change, coins });
        }
    }

    /// With their prices. There is one of each charm.
    pub fn wares(&self) -> Vec<(Ware, u32)> {
        let (world, state) = (self.world, &self.state);
        let items = world.items.iter().filter_map(|(id, item)| {
            let price = item
                .price
                .filter(|_| item.from_room.get() <= self.room_number())?;
            Some((Ware::Item(id), price.get()))
        });
        let charms = world
            .charms_sold(&state.room)
            .filter(|id| !state.charms.contains(id));
        let charms = charms.map(|id| (Ware::Charm(id), world.rules.money.charm.get()));
        items.chain(charms).collect()
    }

    pub fn price_of(&self, ware: Ware) -> Option<u32> {
        let found = self
            .wares()
            .into_iter()
            .find(|(it, _)| it.name() == ware.name());
        found.map(|(_, price)| price)
    }

    pub fn shop_page(&self) -> Event {
        let info = |(ware, price): (Ware, u32)| WareInfo {
            name: ware.name(),
            price,
            about: match ware {
                Ware::Item(id) => self.world.items[id].does.to_string(),
                Ware::Charm(id) => self.world.battle.charms[id].about().to_owned(),
            },
        };
        Event::Shop {
            coins: self.state.coins,
            wares: self.wares().into_iter().map(info).collect(),
        }
    }

    /// A charm goes straight to the first of the party who has none.
    pub fn buy(&mut self, ware: Ware, count: u32, events: &mut impl Sink<Event>) {
        let price = self.price_of(ware).unwrap_or(0) * count;
        self.state.coins = self.state.coins.saturating_sub(price);
        let (name, coins) = (ware.name(), self.state.coins);
        events.emit(Event::Bought {
            name,
            count,
            price,
            coins,
        });
        match ware {
            Ware::Item(id) => self.state.stock(id, count),
            Ware::Charm(id) => {
                self.state.charms.insert(id.clone());
                self.give(id, self.empty_handed(), events);
            }
        }
    }

    pub fn empty_handed(&self) -> Option<usize> {
        self.state.party.iter().position(|it| it.charm.is_none())
    }

    pub fn holder_of(&self, charm: &Id<Charm>) -> Option<usize> {
        self.state
            .party
            .iter()
            .position(|it| it.charm.as_ref() == Some(charm))
    }

    /// Whoever held it gets the other's in return.
    pub fn give(
        &mut self,
        charm: &Id<Charm>,
        member: Option<usize>,
        events: &mut impl Sink<Event>,
    ) {
        let (world, holder) = (
            self.world,
            self.holder_of(charm).filter(|&it| Some(it) != member),
        );
        let party = &mut self.state.party;
        let old = member.and_then(|at| party[at].charm.replace(charm.clone()));
        if let Some(holder) = holder {
            party[holder].charm.clone_from(&old);
        }
        let old = old.filter(|it| it != charm).map(|it| (it, holder));
        for (charm, member) in [(charm.clone(), member)].into_iter().chain(old) {
            let name = member.map(|at| party[at].name(world));
            events.emit(Event::Held {
                charm: charm.as_str(),
                name,
            });
        }
    }
}

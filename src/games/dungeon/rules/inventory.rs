//! Gaining, using and trading things.

use super::{Turn, round::Move};
use crate::{
    content::Id,
    engine::Dice,
    games::dungeon::{
        data::{Item, ItemKind, Person, Verb},
        event::{Event, ItemInfo, OptionInfo},
        state::StateView,
    },
};

impl StateView<'_> {
    pub fn item_info(self, id: &Id<Item>, count: u32) -> ItemInfo {
        let (world, hero) = (self.world, &self.state.hero);
        let item = &world.items[id];
        let worn = match item.kind() {
            ItemKind::Weapon => Some(&hero.weapon),
            ItemKind::Armour => Some(&hero.armour),
            _ => None,
        };
        let range = item.span_for(&hero.class);
        let worn_range = worn.map(|worn| world.items[worn].span_for(&hero.class));
        let appetite = world.races[&hero.race].appetite.get();
        ItemInfo {
            item: world.items.spelt(id).clone(),
            kind: item.kind(),
            count,
            range: worn.map(|_| range),
            heals: item.heals.map(|heals| heals.get() + appetite),
            price: item.price.map(|price| price.get()),
            sells_for: item.sells_for(),
            equipped: hero.is_equipped(id),
            perks: item.perks.clone(),
            upgrade: worn_range.is_some_and(|worn| range.weight() > worn.weight()),
        }
    }

    pub fn inventory(self) -> Event {
        let hero = &self.state.hero;
        let items = hero
            .bag
            .iter()
            .map(|(item, count)| self.item_info(item, count));
        Event::Inventory {
            items: items.collect(),
            gold: hero.gold,
        }
    }

    fn is_open(self, person: &Person) -> bool {
        let opening = person.opens_after.as_ref();
        opening.is_none_or(|quest| self.is_done(quest))
    }

    /// The person here, if they are open for business.
    pub fn trader(self) -> Option<(&'static Id<Person>, &'static Person)> {
        self.person().filter(|(_, person)| self.is_open(person))
    }

    /// What is for sale here.
    pub fn stock(self) -> Vec<&'static Id<Item>> {
        self.person()
            .map_or_else(Vec::new, |(id, _)| self.stock_of(id))
    }

    pub fn stock_of(self, person: &Id<Person>) -> Vec<&'static Id<Item>> {
        let is_open = self.is_open(&self.world.people[person]);
        let known = |item: &Item| item.turns_up_on(self.deepest);
        let items = self.world.items.iter();
        let sold =
            items.filter(|(_, item)| is_open && item.sold_by.contains(person) && known(item));
        let relics = self.room().into_iter().flat_map(|room| &room.relics);
        let relics = relics.filter_map(|id| self.world.items.entry(id));
        let is_had = |id, item: &Item| item.relic.is_some() && self.carried(id) > 0;
        let wares = sold.chain(relics).filter(|(id, item)| !is_had(id, item));
        wares.map(|(id, _)| id).collect()
    }

    pub fn wares(self) -> Vec<ItemInfo> {
        let stock = self.stock().into_iter();
        stock.map(|item| self.item_info(item, 1)).collect()
    }

    /// What the hero could sell here, in the order of its numbers.
    pub fn sellable(self) -> Vec<ItemInfo> {
        let spare = self.usable(Verb::Sell).into_iter();
        spare
            .map(|(_, item, _)| self.item_info(item, self.carried(item)))
            .collect()
    }
}

impl Turn<'_> {
    pub fn reward<'i>(
        &mut self,
        xp: u32,
        gold: u32,
        items: impl IntoIterator<Item = &'i Id<Item>>,
    ) {
        self.state.hero.gold = self.state.hero.gold.saturating_add(gold);
        let items: Vec<_> = items
            .into_iter()
            .map(|item| self.add_item(item, 1))
            .collect();
        if !items.is_empty() {
            self.emit(Event::Gained { items });
        }
        self.gain_xp(xp);
    }

    /// One of an encounter's options.
    pub fn choose(&mut self, option: OptionInfo) {
        if let Some(floor) = &mut self.state.floor {
            floor.room_mut().feature = None;
        }
        let lucky = option
            .otherwise
            .is_some()
            .then(|| self.dice.chance(option.chance));
        let payoff = option
            .otherwise
            .filter(|_| lucky == Some(false))
            .unwrap_or(option.gives);
        let (world, hero) = (self.world, &mut self.state.hero);
        hero.gain_perks(world, &payoff.perks);
        hero.gold = hero.gold.saturating_add_signed(payoff.gold);
        hero.hp = hero
            .hp
            .saturating_add_signed(payoff.hp)
            .clamp(1, hero.max_hp(world));
        let (hp, item) = (hero.hp, payoff.item.clone());
        self.emit(Event::Chose {
            option: option.name,
            lucky,
            payoff,
            hp,
        });
        if let Some(info) = item {
            self.add_item(&info.item, 1);
            if world.items[&info.item].is_gear() {
                self.equip(info.item);
            }
        }
    }

    pub fn add_item(&mut self, item: &Id<Item>, count: u32) -> ItemInfo {
        let info = self.view().item_info(item, count);
        if info.kind == ItemKind::Relic && !self.state.hero.bag.has(item) {
            self.state.hero.gain_perks(self.world, &info.perks);
        }
        self.state.hero.bag.add(&info.item, count);
        self.state.found.insert(info.item.clone());
        info
    }

    fn gain_xp(&mut self, xp: u32) {
        let (world, hero) = (self.world, &mut self.state.hero);
        let before = hero.level(world);
        hero.xp = hero.xp.saturating_add(xp);
        let level = hero.level(world);
        if level > before {
            let max_hp = hero.max_hp(world);
            hero.heal(world, (max_hp * world.setting.level_heal).div_ceil(100));
            hero.refill(world, u32::MAX);
            let abilities = hero
                .abilities(world)
                .into_iter()
                .map(|(_, ability_info)| ability_info);
            let learned =
                abilities.filter(|ability_info| (before + 1..=level).contains(&ability_info.level));
            self.events.push(Event::LevelUp {
                level,
                max_hp,
                hp: hero.hp,
                learned: learned.collect(),
            });
        }
    }

    pub fn equip(&mut self, item: Id<Item>) {
        let hero = &mut self.state.hero;
        match self.world.items[&item].kind() {
            ItemKind::Weapon => hero.weapon = item.clone(),
            _ => hero.armour = item.clone(),
        }
        hero.clamp(self.world);
        self.emit(Event::Equipped(self.view().item_info(&item, 1)));
    }

    pub fn wear(&mut self, item: Id<Item>) {
        let text = self.world.items[&item].worn.as_deref().unwrap_or_default();
        self.state.hero.hat = Some(item.clone());
        self.emit(Event::Worn { item, text });
    }

    pub fn describe(&mut self, name: &'static str, text: &'static str) {
        let state = self.view();
        let place = state.monsters().position(|(id, _)| id.as_str() == name);
        let stats = place.map(|place| state.foe_fighters()[place].modified());
        self.emit(Event::Described { name, text, stats });
    }

    pub fn examine(&mut self, item: &Id<Item>) {
        let state = self.view();
        self.emit(Event::Examined(state.item_info(item, state.carried(item))));
    }

    /// In a fight this is the hero's turn.
    pub fn drink(&mut self, item: Id<Item>) {
        let heals = self.view().item_info(&item, 1).heals.unwrap_or(0);
        let hero = &mut self.state.hero;
        hero.bag.remove(&item, 1);
        let healed = hero.heal(self.world, heals);
        let hp = hero.hp;
        self.emit(Event::Drank { item, healed, hp });
        self.round(Move::Drink, None);
    }

    pub fn drop(&mut self, lots: Vec<(Id<Item>, u32)>) {
        for (item, count) in lots {
            self.state.hero.bag.remove(&item, count);
            self.state.heap_mut().add(&item, count);
            self.emit(Event::Dropped { item, count });
        }
    }

    pub fn take(&mut self, lots: Vec<(Id<Item>, u32)>) {
        let mut items = Vec::new();
        for (item, count) in lots {
            self.state.heap_mut().remove(&item, count);
            items.push(self.add_item(&item, count));
        }
        self.emit(Event::Gained { items });
    }

    pub fn buy(&mut self, item: Id<Item>, count: u32) {
        let info = self.add_item(&item, count);
        let gold = info.price.unwrap_or(0) * count;
        self.state.hero.gold -= gold;
        self.emit(Event::Bought { item, count, gold });
        self.emit(Event::Gained { items: vec![info] });
    }

    pub fn sell(&mut self, lots: Vec<(Id<Item>, u32)>) {
        for (item, count) in lots {
            let each = self.world.items[&item].sells_for().unwrap_or(0);
            let (hero, gold) = (&mut self.state.hero, each.saturating_mul(count));
            hero.bag.remove(&item, count);
            hero.gold = hero.gold.saturating_add(gold);
            self.emit(Event::Sold { item, count, gold });
        }
    }
}

//! Gaining, using and trading things.

use super::{Now, Turn, Verb, fight::Move};
use crate::{
    content::Id,
    games::dungeon::{
        event::{Article, Event},
        world::{Item, Kind, Person},
    },
};

impl Now<'_> {
    pub(super) fn appraise(self, item: &Id<Item>, count: u32) -> Article {
        self.tale.hero.appraise(self.world, item, count)
    }

    pub(super) fn inventory(self) -> Event {
        let hero = &self.tale.hero;
        let items = hero
            .bag
            .iter()
            .map(|(item, count)| self.appraise(item, count));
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
    pub(super) fn trader(self) -> Option<(&'static Id<Person>, &'static Person)> {
        self.person().filter(|(_, person)| self.is_open(person))
    }

    /// What is for sale here.
    pub(super) fn stock(self) -> Vec<&'static Id<Item>> {
        self.person()
            .map_or_else(Vec::new, |(id, _)| self.stock_of(id))
    }

    pub(super) fn stock_of(self, person: &Id<Person>) -> Vec<&'static Id<Item>> {
        let is_open = self.is_open(&self.world.people[person]);
        let known = |item: &Item| {
            item.depth
                .is_none_or(|depth| depth.get() <= self.tale.deepest)
        };
        let items = self.world.items.iter();
        let sold =
            items.filter(|(_, item)| is_open && item.sold_by.contains(person) && known(item));
        sold.map(|(id, _)| id).collect()
    }

    pub fn wares(self) -> Vec<Article> {
        let stock = self.stock().into_iter();
        stock.map(|item| self.appraise(item, 1)).collect()
    }

    /// What the hero could sell here, in the order of its numbers.
    pub fn bids(self) -> Vec<Article> {
        let spare = self.usable(Verb::Sell).into_iter();
        spare
            .map(|(_, item, _)| self.appraise(item, self.carried(item)))
            .collect()
    }
}

impl Turn<'_> {
    pub(super) fn reward<'i>(
        &mut self,
        xp: u32,
        gold: u32,
        items: impl IntoIterator<Item = &'i Id<Item>>,
    ) {
        self.tale.hero.gold = self.tale.hero.gold.saturating_add(gold);
        let items: Vec<_> = items.into_iter().map(|item| self.pocket(item, 1)).collect();
        if !items.is_empty() {
            self.emit(Event::Gained { items });
        }
        self.learn(xp);
    }

    fn pocket(&mut self, item: &Id<Item>, count: u32) -> Article {
        let article = self.now().appraise(item, count);
        self.tale.hero.bag.add(&article.item, count);
        self.tale.found.insert(article.item.clone());
        article
    }

    fn learn(&mut self, xp: u32) {
        let (world, hero) = (self.world, &mut self.tale.hero);
        let before = hero.level(world);
        hero.xp = hero.xp.saturating_add(xp);
        let level = hero.level(world);
        if level > before {
            hero.restore(world);
            let skills = hero.syllabus(world).into_iter().map(|(_, skill)| skill);
            let learned = skills.filter(|skill| (before + 1..=level).contains(&skill.level));
            self.events.push(Event::LevelUp {
                level,
                max_hp: hero.hp,
                learned: learned.collect(),
            });
        }
    }

    pub(super) fn equip(&mut self, item: Id<Item>) {
        let hero = &mut self.tale.hero;
        match self.world.items[&item].kind() {
            Kind::Weapon => hero.weapon = item.clone(),
            _ => hero.armour = item.clone(),
        }
        self.emit(Event::Equipped(self.now().appraise(&item, 1)));
    }

    pub(super) fn examine(&mut self, item: &Id<Item>) {
        let now = self.now();
        self.emit(Event::Examined(now.appraise(item, now.carried(item))));
    }

    /// In a fight this is the hero's turn.
    pub(super) fn drink(&mut self, item: Id<Item>) {
        let heals = self.now().appraise(&item, 1).heals.unwrap_or(0);
        let hero = &mut self.tale.hero;
        hero.bag.remove(&item, 1);
        let healed = hero.heal(self.world, heals);
        let hp = hero.hp;
        self.emit(Event::Drank { item, healed, hp });
        self.round(Move::Spent);
    }

    pub(super) fn drop(&mut self, item: Id<Item>, count: u32) {
        self.tale.hero.bag.remove(&item, count);
        self.tale.heap_mut().add(&item, count);
        self.emit(Event::Dropped { item, count });
    }

    pub(super) fn take(&mut self, item: &Id<Item>, count: u32) {
        self.tale.heap_mut().remove(item, count);
        let items = vec![self.pocket(item, count)];
        self.emit(Event::Gained { items });
    }

    pub(super) fn buy(&mut self, item: Id<Item>, count: u32) {
        let article = self.pocket(&item, count);
        let gold = article.price.unwrap_or(0) * count;
        self.tale.hero.gold -= gold;
        self.emit(Event::Bought { item, count, gold });
        self.emit(Event::Gained {
            items: vec![article],
        });
    }

    pub(super) fn sell(&mut self, lots: Vec<(Id<Item>, u32)>) {
        for (item, count) in lots {
            let each = self.world.items[&item].sells_for().unwrap_or(0);
            let (hero, gold) = (&mut self.tale.hero, each.saturating_mul(count));
            hero.bag.remove(&item, count);
            hero.gold = hero.gold.saturating_add(gold);
            self.emit(Event::Sold { item, count, gold });
        }
    }
}

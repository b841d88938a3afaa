//! Sentences about things that can be carried.

use super::{
    nouns,
    objects::{MAX_AT_ONCE, absent},
    request::{Reading, Request, UNCLEAR},
};
use crate::{
    content::Id,
    engine::{
        Rejection, phrase,
        sentence::{self, Count},
        text::list,
    },
    games::dungeon::{
        data::{Command, Effect, Fit, Item, ItemKind, Named, Slot, Verb},
        rules::{Action, refuse},
    },
};

impl Request<'_> {
    /// The items at hand for this verb that the sentence fits best: one at least.
    pub fn items(&self, verb: Verb) -> Result<Vec<&'static Id<Item>>, Rejection> {
        let fitting = self.fitting(Slot::Item).into_iter();
        let mut found = Vec::from_iter(fitting.filter_map(|(fit, named)| match named {
            Named::Item(id) => Some((fit, id)),
            _ => None,
        }));
        if found.is_empty() && self.state.it.is_none() {
            return refuse(UNCLEAR);
        }
        // A full name means that item, but any healing potion is one to drink.
        if verb != Verb::Drink && found.iter().any(|(fit, _)| *fit == Fit::Name) {
            found.retain(|(fit, _)| *fit == Fit::Name);
        }
        let near = self.state.candidates(verb);
        found.retain(|(_, id)| near.contains(id));
        // Of two swords, `the sword` to equip is the better, whichever has the alias.
        for (fit, _) in found.iter_mut().filter(|_| verb == Verb::Equip) {
            *fit = Fit::Head.min(*fit);
        }
        match nouns::best(found) {
            items if items.is_empty() && verb == Verb::Take && self.names_scenery() => {
                refuse("You cannot take that, but you can examine it.")
            }
            items if items.is_empty() => refuse(absent(verb)),
            items => Ok(items),
        }
    }

    /// The tavern's sign is not the Golden Exit Sign.
    fn names_scenery(&self) -> bool {
        let words = self.noun(Slot::Item).map(|noun| noun.words);
        self.is_scenery(&words.unwrap_or_default())
    }

    fn item(&self, verb: Verb) -> Result<&'static Id<Item>, Rejection> {
        let (state, mut items) = (self.state, self.items(verb)?);
        let is_usable = |item: &&Id<Item>| state.can_use(verb, item, 1).is_ok();
        // Nothing says which sword is `the old sword`.
        let is_vague = state.world.words.vague.iter().any(|word| self.says(word));
        if verb == Verb::Equip && !is_vague {
            items = state.best_gear(&items).map_or(items, |best| vec![best]);
        }
        if verb != Verb::Buy && !is_vague && items.iter().any(is_usable) {
            items.retain(is_usable);
        }
        match items[..] {
            [item] => Ok(item),
            _ => refuse(format!("That fits several: {}.", list(items, "or"))),
        }
    }

    /// A verb alone asks which.
    pub fn use_item(&self, verb: Verb) -> Reading {
        let state = self.state;
        state.can_use_verb(verb)?;
        if self.typed(Slot::Item).is_none() {
            return state.can_act(Command::Verb(verb));
        }
        let item = self.item(verb)?;
        state.can_use(verb, item, self.count(verb, item)?)
    }

    fn count(&self, verb: Verb, item: &Id<Item>) -> Result<u32, Rejection> {
        let (state, spelt) = (self.state, sentence::split(item.as_str()));
        let is_plural = self.typed(Slot::Item).into_iter().flatten().any(|word| {
            let is_spelt = |word: &str| spelt.iter().any(|it| it == word);
            ["them", "these", "those", "loaves"].contains(&word.as_str())
                || word.strip_suffix('s').is_some_and(is_spelt)
        });
        let all = match verb {
            Verb::Take => state.heap().map_or(0, |heap| heap.count(item)),
            _ => state.spare(item).max(1),
        };
        let count = match (self.noun(Slot::Item).and_then(|it| it.count), verb) {
            (Some(Count::Number(figures)), _) => phrase::count(&figures, 1..=MAX_AT_ONCE)?,
            (Some(Count::All), Verb::Buy) => return refuse("Say how many."),
            (Some(Count::All), _) => all,
            (None, Verb::Take | Verb::Sell | Verb::Drop) if is_plural => match self.says("some") {
                true if all > 1 => return refuse("Say how many."),
                _ => all,
            },
            (None, _) => 1,
        };
        match verb {
            Verb::Drink | Verb::Equip if count > 1 => refuse("One at a time."),
            _ => Ok(count),
        }
    }

    /// Takes all that lies here or drops all that can be spared, but for the item named.
    pub fn use_all(&self, verb: Verb) -> Reading {
        let state = self.state;
        state.can_ask(verb)?;
        let kept = match self.noun(Slot::Item) {
            Some(noun) if noun.count.is_some() => return refuse("Say how many of each instead."),
            Some(_) => self.items(verb)?,
            None => Vec::new(),
        };
        let lots = state.usable(verb).into_iter().filter_map(|(_, item, _)| {
            let count = match verb {
                Verb::Take => state.heap()?.count(item),
                _ => state.spare(item),
            };
            (count > 0 && !kept.contains(&item)).then(|| (item.clone(), count))
        });
        match (Vec::from_iter(lots), verb) {
            (lots, _) if lots.is_empty() => refuse("There is nothing else."),
            (lots, Verb::Take) => Ok(Action::Take(lots)),
            (lots, _) => Ok(Action::Drop(lots)),
        }
    }

    /// `get a potion` is to buy one, where none lies about. `get the potion` never is.
    pub fn obtain(&self) -> Reading {
        let is_any = ["a", "an", "some", "another"]
            .iter()
            .any(|it| self.says(it));
        let is_ware = self.items(Verb::Take).is_err() && self.items(Verb::Buy).is_ok();
        self.use_item(if is_any && is_ware {
            Verb::Buy
        } else {
            Verb::Take
        })
    }

    /// By a bed if there is one, or by the only remedy at hand. Otherwise it asks which.
    pub fn heal(&self) -> Reading {
        let state = self.state;
        let heals = |id| {
            let mut effects = state.world.abilities[id].does.iter();
            effects.any(|it| matches!(it, Effect::Heal(_)))
                && state.can_act(Command::Use(id)).is_ok()
        };
        let can_cast = self.learnt().into_iter().any(heals);
        let rest = state.can_act(Command::Rest);
        rest.or_else(|_| match state.usable(Verb::Drink)[..] {
            [(_, item, _)] if !can_cast => state.can_use(Verb::Drink, item, 1),
            _ => self.use_item(Verb::Drink),
        })
    }

    pub fn equip_best(&self) -> Reading {
        let state = self.state;
        state.can_use_verb(Verb::Equip)?;
        match state.best_upgrade(state.hero.bag.iter().map(|(item, _)| item)) {
            Some(item) => state.can_use(Verb::Equip, item, 1),
            None => refuse("You are using your best gear already."),
        }
    }

    pub fn sell_junk(&self) -> Reading {
        self.state.can_use_verb(Verb::Sell)?;
        self.state.can_sell_trophies()
    }

    /// The shop's table for what is on sale; what the hero owns says what it sells for.
    pub fn price(&self) -> Reading {
        match self.items(Verb::Buy) {
            Ok(_) if !self.says("my") => self.state.can_act(Command::Verb(Verb::Buy)),
            _ => Ok(Action::Examine(self.item(Verb::Examine)?.clone())),
        }
    }

    /// `use` does whatever the thing is for.
    pub fn use_anything(&self) -> Reading {
        let (state, items) = (self.state, self.items(Verb::Drop)?);
        let (id, item) = (items[0], &state.world.items[items[0]]);
        let is_wanted = state.quest_here().is_some_and(|(_, it)| it.bring == *id);
        match item.kind() {
            ItemKind::Potion => self.use_item(Verb::Drink),
            ItemKind::Weapon if state.fight.is_some() => self.attack(),
            ItemKind::Weapon | ItemKind::Armour => self.use_item(Verb::Equip),
            _ if state.is_key(id) => self.open(),
            _ if is_wanted => self.give(),
            _ if item.worn.is_some() => self.use_item(Verb::Equip),
            _ => refuse("You can think of no use for that here."),
        }
    }
}

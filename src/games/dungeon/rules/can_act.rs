//! Whether a command can be done right now, and if not, why.

use super::{Action, round::Move};
use crate::{
    content::Id,
    engine::{Direction, Rejection, text::list},
    games::dungeon::{
        data::{Command, Item, Page, Place, route},
        state::StateView,
    },
};

pub const MID_FIGHT: &str = "Not in the middle of a fight. Win it, or run.";

pub fn refuse<T>(reason: impl Into<String>) -> Result<T, Rejection> {
    Err(Rejection::new(reason))
}

pub fn retort<T, N>(line: &str, name: &Id<N>) -> Result<T, Rejection> {
    refuse(line.replace("{name}", name.as_str()))
}

fn locked(place: &str, key: &Id<Item>) -> Result<Action, Rejection> {
    refuse(format!("{place} is locked. You need the {key}."))
}

impl StateView<'_> {
    pub fn can_act(self, command: Command) -> Result<Action, Rejection> {
        match command {
            Command::Verb(verb) => self.can_ask(verb).map(|()| Action::Ask(verb)),
            Command::Show(page @ (Page::Quests | Page::Hint)) => match &self.world.setting.goal {
                Some(goal) => refuse(goal),
                None => Ok(Action::Show(page)),
            },
            Command::Show(page) => Ok(Action::Show(page)),
            Command::Options => Ok(Action::Back),
            _ if self.state.fight.is_some() => self.can_act_in_fight(command),
            _ => self.can_act_exploring(command),
        }
    }

    fn can_act_in_fight(self, command: Command) -> Result<Action, Rejection> {
        match command {
            Command::Attack => Ok(Action::Round(Move::Attack)),
            Command::Defend => Ok(Action::Round(Move::Defend)),
            Command::Run => Ok(Action::Round(Move::Flee)),
            Command::Use(id) => match (self.world.abilities[id].cost.get(), self.state.hero.pool) {
                (cost, pool) if cost <= pool => Ok(Action::Round(Move::Ability(id))),
                (cost, pool) => refuse(format!(
                    "That takes {cost} {}, and you have {pool}.",
                    self.pool_name()
                )),
            },
            Command::Fight => refuse("You are fighting already. Type attack."),
            _ => refuse(MID_FIGHT),
        }
    }

    fn can_act_exploring(self, command: Command) -> Result<Action, Rejection> {
        let (world, monster) = (self.world, self.monster().map(|(id, _)| id));
        match (command, monster) {
            (Command::Walk(direction), _) => self.can_walk(direction),
            (Command::Down, _) if !self.has_stairs() => refuse("There are no stairs down here."),
            (Command::Down, Some(guard)) => refuse(format!("{guard} is in the way.")),
            (Command::Down, None) => Ok(Action::Descend),
            (Command::Up, _) if self.destinations().contains(&&self.state.place) => {
                Ok(Action::Travel(self.state.place.clone()))
            }
            (Command::Up, _) => refuse(&world.setting.lines.no_way_up),
            (Command::Talk, _) if self.person().is_some() => Ok(Action::Talk),
            (Command::Talk, Some(foe)) => retort(&world.words.talk_to_monster, foe),
            (Command::Talk, None) => refuse("There is nobody here to talk to."),
            (Command::Rest, _) => self.can_rest(),
            (Command::Fight, Some(_)) => Ok(Action::StartFight),
            (Command::Run, _) => refuse("There is no fight to run from."),
            (Command::Defend, None) => refuse("There is nothing to defend against."),
            (_, Some(_)) => refuse("Start the fight first: type fight."),
            (_, None) => refuse("There is nothing here to fight."),
        }
    }

    fn can_walk(self, direction: Direction) -> Result<Action, Rejection> {
        let exits = self.exits();
        let Some(exit) = exits.iter().find(|exit| exit.direction == direction) else {
            let ways = list(exits.iter().map(|exit| exit.direction), "or");
            return refuse(format!("There is no path that way. Try {ways}."));
        };
        if let (Some(_), Some((guard, _))) = (exit.sign, self.monster()) {
            return refuse(format!("{guard} bars the way. Fight, or go back."));
        }
        match (&exit.needs, exit.barred) {
            (Some(key), _) => locked(&exit.to, key),
            (None, Some(barred)) => refuse(barred),
            (None, None) => Ok(Action::Walk(direction)),
        }
    }

    pub fn can_solve(self, direction: Direction, to: &Id<Place>) -> Result<Action, Rejection> {
        match self.missing_key(to) {
            Some(key) => locked(to.as_str(), key),
            None => Ok(Action::Walk(direction)),
        }
    }

    pub fn can_travel(self, place: &Id<Place>) -> Result<Action, Rejection> {
        if self.destinations().contains(&place) {
            Ok(Action::Travel(place.clone()))
        } else if *place == self.state.place {
            refuse("You are there already.")
        } else {
            let exits = |from| self.world.graph.exits(from);
            let here = self.world.places.entry(&self.state.place);
            let here = here.filter(|_| self.floor.is_none());
            let steps = here.and_then(|(here, _)| route(here, exits, |to| to == place));
            refuse(match steps.as_deref() {
                Some([(way, _), ..]) => {
                    format!("You have not been there yet. Start by going {way}.")
                }
                _ => "You have not been there yet.".to_owned(),
            })
        }
    }

    /// A chest opens by itself, as soon as nothing guards it.
    pub fn why_no_chest_opens(self) -> Rejection {
        match self.monster().filter(|_| self.has_guarded_chest()) {
            Some((guard, _)) => Rejection::new(format!("{guard} is in the way.")),
            None => Rejection::new("There is no closed chest here."),
        }
    }

    fn can_rest(self) -> Result<Action, Rejection> {
        if self.place().is_some_and(|place| place.rest.is_some()) {
            return Ok(Action::Rest);
        }
        let (places, no_bed) = (self.world.places.iter(), &self.world.setting.lines.no_bed);
        let beds = places.filter(|(_, place)| place.rest.is_some());
        match list(beds.map(|(id, _)| id), "or").as_str() {
            "" => refuse(no_bed),
            beds => refuse(format!("{no_bed} Try {beds}.")),
        }
    }
}

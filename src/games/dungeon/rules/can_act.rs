//! Whether a command can be done right now, and if not, why.

use super::Action;
use crate::{
    engine::{Direction, Rejection, text::list},
    games::dungeon::{
        data::{Command, Page},
        state::StateView,
    },
};

pub const MID_FIGHT: &str = "Not in the middle of a fight. Win it, or run.";

pub fn refuse<T>(reason: impl Into<String>) -> Result<T, Rejection> {
    Err(Rejection::new(reason))
}

impl StateView<'_> {
    pub fn can_act(self, command: Command) -> Result<Action, Rejection> {
        match command {
            Command::Verb(verb) => self.can_ask(verb).map(|()| Action::Ask(verb)),
            Command::Show(Page::Quests) => match &self.world.delve {
                Some(delve) => refuse(&delve.rules.goal),
                None => Ok(Action::Show(Page::Quests)),
            },
            Command::Show(page) => Ok(Action::Show(page)),
            Command::Options => Ok(Action::Back),
            _ if self.state.fight.is_some() => self.can_act_in_fight(command),
            _ => self.can_act_exploring(command),
        }
    }

    fn can_act_in_fight(self, command: Command) -> Result<Action, Rejection> {
        match command {
            Command::Attack => Ok(Action::Attack),
            Command::Defend => Ok(Action::Defend),
            Command::Run => Ok(Action::Run),
            Command::Use(id) => match (self.world.abilities[id].cost.get(), self.state.hero.pool) {
                (cost, pool) if cost <= pool => Ok(Action::Use(id)),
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
        let monster = self.monster().map(|(id, _)| id);
        match (command, monster) {
            (Command::Walk(direction), _) => self.can_walk(direction),
            (Command::Down, _) if !self.has_stairs() => refuse("There are no stairs down here."),
            (Command::Down, Some(guard)) => refuse(format!("{guard} is in the way.")),
            (Command::Down, None) => Ok(Action::Descend),
            (Command::Up, _) if self.is_delve() => refuse("The only way out is down."),
            (Command::Up, _) if self.place().is_some() => refuse("There is no way up from here."),
            (Command::Up, _) => Ok(Action::Travel(self.state.place.clone())),
            (Command::Talk, _) if self.person().is_some() => Ok(Action::Talk),
            (Command::Talk, Some(foe)) => refuse(format!("{foe} would rather fight.")),
            (Command::Talk, None) => refuse("There is nobody here to talk to."),
            (Command::Rest, _) if self.is_delve() => {
                refuse("There is no rest down here, except on the stairs.")
            }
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
        match &exit.needs {
            Some(key) => refuse(format!("{} is locked. You need the {key}.", exit.to)),
            None => Ok(Action::Walk(direction)),
        }
    }

    pub fn can_open_chest(self) -> Result<Action, Rejection> {
        match (self.room().is_some_and(|room| room.chest), self.monster()) {
            (false, _) => refuse("There is no closed chest here."),
            (true, Some((guard, _))) => refuse(format!("{guard} is in the way.")),
            (true, None) => Ok(Action::OpenChest),
        }
    }

    fn can_rest(self) -> Result<Action, Rejection> {
        if self.place().is_some_and(|place| place.rest.is_some()) {
            return Ok(Action::Rest);
        }
        let beds = self
            .world
            .places
            .iter()
            .filter(|(_, place)| place.rest.is_some());
        let beds = list(beds.map(|(id, _)| id), "or");
        refuse(format!("There is no bed here. Try {beds}."))
    }
}

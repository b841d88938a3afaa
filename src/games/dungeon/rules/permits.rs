//! Whether a command can be done right now, and if not, why.

use super::{Action, Now, commands::Command};
use crate::engine::{Direction, Rejection, text::list};

pub const MID_FIGHT: &str = "Not in the middle of a fight. Win it, or run.";

pub fn refuse<T>(reason: impl Into<String>) -> Result<T, Rejection> {
    Err(Rejection::new(reason))
}

impl Now<'_> {
    pub(super) fn allow(self, command: Command) -> Result<Action, Rejection> {
        match command {
            Command::Verb(verb) => self.allow_verb(verb).map(|()| Action::Ask(verb)),
            Command::Show(page) => Ok(Action::Show(page)),
            Command::Options => Ok(Action::Back),
            _ if self.tale.fight.is_some() => self.allow_in_fight(command),
            _ => self.allow_exploring(command),
        }
    }

    fn allow_in_fight(self, command: Command) -> Result<Action, Rejection> {
        match command {
            Command::Attack => Ok(Action::Attack),
            Command::Run => Ok(Action::Run),
            Command::Use(id) => match (self.world.abilities[id].cost.get(), self.tale.hero.pool) {
                (cost, pool) if cost <= pool => Ok(Action::Use(id.clone())),
                (cost, pool) => refuse(format!(
                    "That takes {cost} {}, and you have {pool}.",
                    self.pool_name()
                )),
            },
            Command::Fight => refuse("You are fighting already. Type attack."),
            _ => refuse(MID_FIGHT),
        }
    }

    fn allow_exploring(self, command: Command) -> Result<Action, Rejection> {
        let monster = self.monster().map(|(id, _)| id);
        match (command, monster) {
            (Command::Walk(direction), _) => self.allow_walk(direction),
            (Command::Down, _) if !self.has_stairs() => refuse("There are no stairs down here."),
            (Command::Down, Some(guard)) => refuse(format!("{guard} is in the way.")),
            (Command::Down, None) => Ok(Action::Descend),
            (Command::Up, _) if self.place().is_some() => refuse("There is no way up from here."),
            (Command::Up, _) => Ok(Action::Travel(self.tale.place.clone())),
            (Command::Talk, _) if self.person().is_some() => Ok(Action::Talk),
            (Command::Talk, Some(foe)) => refuse(format!("{foe} would rather fight.")),
            (Command::Talk, None) => refuse("There is nobody here to talk to."),
            (Command::Rest, _) => self.allow_rest(),
            (Command::Fight, Some(_)) => Ok(Action::Engage),
            (Command::Run, _) => refuse("There is no fight to run from."),
            (_, Some(_)) => refuse("Start the fight first: type fight."),
            (_, None) => refuse("There is nothing here to fight."),
        }
    }

    fn allow_walk(self, direction: Direction) -> Result<Action, Rejection> {
        let exits = self.exits();
        let Some(exit) = exits.iter().find(|exit| exit.direction == direction) else {
            let ways = list(exits.iter().map(|exit| exit.direction), "or");
            return refuse(format!("There is no path that way. Try {ways}."));
        };
        match &exit.needs {
            Some(key) => refuse(format!("{} is locked. You need the {key}.", exit.to)),
            None => Ok(Action::Walk(direction)),
        }
    }

    fn allow_rest(self) -> Result<Action, Rejection> {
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

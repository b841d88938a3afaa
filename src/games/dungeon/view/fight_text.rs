//! A fight as words.

use super::{fight_scene::FightScene, text::Narrator};
use crate::{
    content::Id,
    engine::{Colour, Side},
    games::dungeon::{
        data::{IntentKind, Monster},
        event::{Change, Event, FightStatus, FighterStats, Outcome},
    },
    ui::{Medium, widgets},
};

impl Narrator<'_> {
    /// The one-line events of a fight.
    pub fn fight_line(&self, event: &Event) -> Option<String> {
        let (look, fight) = (self.look, self.fight?);
        let line = self.uncredited(fight, event)?;
        Some(match &fight.credit {
            Some(relic) => format!("{} {line}", look.paint(Colour::Yellow, format!("{relic}:"))),
            None => line,
        })
    }

    fn uncredited(&self, fight: &FightScene, event: &Event) -> Option<String> {
        let (look, foe) = (self.look, &fight.facing().monster);
        let by_side = |side, hero: &str, other: &str| match side {
            Side::Player => format!("You {hero}"),
            Side::Foe => format!("{foe} {other}"),
        };
        Some(match *event {
            Event::Ability { name, text: "", .. } => look.shout(Colour::Purple, format!("{name}!")),
            Event::Defended => "You brace yourself.".to_owned(),
            Event::Riposte => look.paint(Colour::Green, "You turn it aside, and hit back!"),
            Event::Reflected => look.paint(Colour::Red, "It bounces straight back at you!"),
            Event::Foiled {
                kind: IntentKind::Spell,
                ..
            } => look.paint(Colour::Green, format!("{foe}'s spell is broken!")),
            Event::Foiled { .. } => format!("{foe} waits in vain."),
            Event::Felled { .. } => look.paint(Colour::Yellow, format!("{foe} goes down!")),
            Event::Used { ref item } => {
                let name = look.shout(Colour::Purple, format!("{item}!"));
                format!("{name} {}", self.world.items[item].text)
            }
            Event::PoolChanged { by, .. } => format!("{by:+} {}.", self.state?.pool_name()),
            Event::Ability { name, text, .. } => {
                format!("{} {text}", look.shout(Colour::Purple, format!("{name}!")))
            }
            Event::Blow {
                side,
                damage_roll,
                protection_roll,
                absorbed,
                damage,
                ..
            } => {
                let shield = (absorbed > 0).then(|| format!(" (shield took {absorbed})"));
                let rolls = match fight.board {
                    // Beside a board, the rolls would only take up its rows.
                    Some(_) => shield.unwrap_or_default(),
                    None => format!(" (damage {damage_roll} vs protection {protection_roll})"),
                };
                let colour = if side == Side::Player {
                    Colour::Green
                } else {
                    Colour::Red
                };
                let outcome = match damage {
                    0 => by_side(side, "do no harm", "does no harm"),
                    _ if side == Side::Player && fight.foes.len() > 1 => {
                        format!("You hit {foe} for {}", look.shout(colour, damage))
                    }
                    _ => by_side(side, "hit for ", "hits for ") + &look.shout(colour, damage),
                };
                format!(
                    "{outcome}{}.{}",
                    look.dim(rolls),
                    self.hp_left(side.other())
                )
            }
            Event::Healed { side, healed, .. } => format!(
                "{} {healed} HP.{}",
                by_side(side, "recover", "recovers"),
                self.hp_left(side)
            ),
            Event::Burned { side, damage, .. } => format!(
                "{} for {damage}.{}",
                by_side(side, "smoulder", "smoulders"),
                self.hp_left(side)
            ),
            Event::Affected { side, change, .. } => {
                format!("{} {}.", by_side(side, "are", "is"), described(change))
            }
            Event::TurnLost { side, .. } => by_side(side, "lose a turn.", "loses a turn."),
            Event::Warning { text } => look.paint(Colour::Orange, text),
            Event::Revived { text, .. } => {
                look.paint(Colour::Orange, text) + &self.hp_left(Side::Foe)
            }
            Event::FightEnd {
                result, xp, gold, ..
            } => self.fight_end(result, foe, xp, gold),
            _ => return None,
        })
    }

    /// Where there is no bar to show it.
    fn hp_left(&self, side: Side) -> String {
        let Some(fight) = self.fight.filter(|_| self.look.medium != Medium::Screen) else {
            return String::new();
        };
        let FighterStats { hp, max_hp, .. } = fight.stats(side);
        match side {
            Side::Player => format!(" You: {hp}/{max_hp} HP."),
            Side::Foe => format!(" {}: {hp}/{max_hp} HP.", fight.facing().monster),
        }
    }

    pub fn fight_start(&self, status: &FightStatus) -> Vec<String> {
        let (look, name) = (self.look, &status.monster);
        let monster = &self.world.monsters[name];
        let mut rows = Vec::new();
        if look.medium != Medium::Screen {
            rows.push(widgets::heading(look, "Fight", name.as_str()));
            if !look.is_plain() {
                rows.extend(look.art(monster.colour, &monster.art));
            }
            rows.push(figures(name.as_str(), status.foe));
            rows.extend(
                status
                    .partner
                    .iter()
                    .map(|it| figures(it.monster.as_str(), it.foe)),
            );
            rows.push(figures("You", status.hero));
        }
        rows.push(match (status.turns, &monster.taunt) {
            (0, Some(taunt)) => taunt.clone(),
            (0, None) => format!("{name} squares up to you."),
            _ if status.partner.is_some() => "The fight goes on.".to_owned(),
            _ => format!("The fight with {name} goes on."),
        });
        rows
    }

    fn fight_end(&self, result: Outcome, foe: &Id<Monster>, xp: u32, gold: u32) -> String {
        let look = self.look;
        match result {
            Outcome::Win => {
                let last_words = self.world.monsters[foe]
                    .beaten
                    .iter()
                    .map(|text| format!("\n{text}"));
                let spoils = look.paint(
                    Colour::Yellow,
                    format!("{foe} is defeated! +{xp} XP, +{gold} gold."),
                );
                [spoils].into_iter().chain(last_words).collect()
            }
            Outcome::Lose if self.state.is_some_and(|state| state.result.is_some()) => {
                look.shout(Colour::Red, "You fall.")
            }
            Outcome::Lose => look.shout(Colour::Red, "You are knocked out!"),
            Outcome::Draw => "It is a draw. You both need a sit-down.".to_owned(),
            Outcome::Fled => "You run away, in what the songs will call a tactic.".to_owned(),
        }
    }
}

pub fn figures(who: &str, it: FighterStats) -> String {
    let (hp, full, damage, protection) = (it.hp, it.max_hp, it.damage, it.protection);
    format!("{who}: {hp}/{full} HP, damage {damage}, protection {protection}.")
}

fn described(change: Change) -> &'static str {
    match change {
        Change::Stunned => "stunned",
        Change::Unmoved => "not stunned",
        Change::Burning => "on fire",
        Change::Stronger => "hitting harder",
        Change::Weaker => "hitting softer",
        Change::Guarded => "better protected",
        Change::Shielded => "shielded",
        Change::Exposed => "less protected",
    }
}

//! What each choice of the gauntlet does.

mod dailies;
mod draft;
mod ending;
mod house;
mod opening;
mod rewards;
mod routes;
mod stops;
mod team;

pub(super) use self::{draft::offer, team::charm_names};
use super::{
    data::GauntletData,
    event::Event,
    hints,
    prompts::Choice,
    state::{Phase, Profile, Run},
};
use crate::{
    clock::Today,
    engine::{Dice, SeededDice, Sink},
    games::pokemon::{self, Outcome, open::FightChoice, pokedex::Card},
};

/// One answer's worth of play.
pub(super) struct Turn<'a, S> {
    pub data: &'static GauntletData,
    pub run: &'a mut Run,
    pub profile: &'a mut Profile,
    /// In a daily.
    pub today: Option<Today>,
    pub events: &'a mut S,
}

/// What a set of dice is for.
#[derive(Clone, Copy)]
enum Stream {
    Draft,
    Trainers,
    Routes,
    Rewards,
}

/// Dice that depend on nothing that the player has done, so that a seed is one mountain.
fn dice_for(seed: u64, stream: Stream, fight: usize) -> SeededDice {
    let number = 4 * (fight as u64 + 1) + stream as u64;
    SeededDice::new(seed ^ number.wrapping_mul(0xd134_2543_de82_ef95))
}

impl<S: Sink<Event>> Turn<'_, S> {
    /// Tells where the run stands.
    pub fn describe(&mut self) {
        let twists = self.data.rules.twists(self.run.rank).iter().skip(1);
        self.events.emit(Event::GauntletStart {
            seed: self.run.seed,
            rank: self.run.rank,
            date: self.run.date.map(|date| date.to_string()),
            practice: self.run.practice,
            twists: twists.map(|rank| rank.twist.as_str()).collect(),
            charms: charm_names(self.data, &self.run.charms),
            rules: self
                .run
                .rule_infos(self.data)
                .iter()
                .map(|it| it.name)
                .collect(),
            boss: self.run.last_boss(self.data).map(|it| &*it.name),
        });
        self.report_phase();
    }

    fn report_rules(&mut self) {
        let (data, mut rules) = (self.data, self.run.rule_infos(self.data));
        if let Phase::Fight { fight, trainer, .. } = &self.run.phase {
            rules.extend(
                data.boss_rule(trainer)
                    .filter(|_| fight.rules.len() > rules.len()),
            );
        }
        let last = self
            .run
            .last_boss(data)
            .and_then(|it| data.boss_rule(&it.name));
        rules.extend(last.filter(|it| !rules.contains(it)));
        self.events.emit(Event::Rules { rules });
    }

    fn report_phase(&mut self) {
        match &self.run.phase {
            Phase::Fight { fight, .. } => {
                fight.resume(&self.data.battle, &mut self.events.through(Event::Battle))
            }
            Phase::Route(_) => self.report_routes(),
            Phase::Reward(_) => self.report_rewards(),
            Phase::Draft(_) | Phase::Over => {}
        }
    }

    pub fn play(&mut self, choice: Choice) {
        match choice {
            Choice::Draft(species) => self.draft(species),
            Choice::DraftRandom => {
                let options = self.run.draft_options(self.data);
                self.run
                    .dice
                    .pick(&options)
                    .into_iter()
                    .for_each(|species| self.draft(species));
            }
            Choice::Route(at) => self.take_route(at),
            Choice::Reward(at) => self.take_reward(at),
            Choice::Fight(choice) => self.fight(choice),
            Choice::Lead(member) => {
                self.run.team[..=member].rotate_right(1);
                self.report_routes();
            }
            Choice::ShowTeam => self.events.emit(Event::Team {
                team: self.run.team_info(self.data),
                charms: charm_names(self.data, &self.run.charms),
            }),
            Choice::ShowRules => self.report_rules(),
            Choice::LookUp(species) => self
                .events
                .emit(Event::Dex(Card::of(&self.data.battle, species))),
            Choice::Hint => {
                self.run.hinted = true;
                let answer = hints::answer(self.data, self.run).unwrap_or_default();
                self.events.emit(Event::Battle(pokemon::Event::Hint {
                    answer,
                    chance: None,
                }));
            }
            Choice::GiveUp => self.end(),
            Choice::Back => self.report_phase(),
            Choice::Again(_) => {}
        }
        let is_under_way = !self.run.is_at_draft() && !self.run.is_over();
        if let Some(today) = self.today.filter(|_| is_under_way) {
            self.profile.count_daily(self.run, today);
        }
    }

    fn fight(&mut self, choice: FightChoice) {
        let Phase::Fight {
            fight,
            kind,
            trainer,
        } = &mut self.run.phase
        else {
            return;
        };
        self.run.hinted |= matches!(choice, FightChoice::Hint | FightChoice::Auto);
        let outcome = fight.apply(
            &self.data.battle,
            choice,
            &mut self.run.dice,
            &mut self.events.through(Event::Battle),
        );
        let fought = fight.battle.teams.player.members.iter();
        for (member, state) in self.run.team.iter_mut().zip(fought) {
            member.state = state.withdrawn();
        }
        let Some(outcome) = outcome else {
            return;
        };
        if outcome != Outcome::Win {
            return self.end();
        }
        let (kind, turns, trainer) = (*kind, fight.battle.turns, trainer.clone());
        let points = self.run.points(self.data, kind, Some(turns));
        self.run.score = self.run.score.saturating_add(points);
        let trophy = self.run.trophy(self.data, &trainer);
        let boss = self.run.is_at_boss(self.data);
        self.run.won.push(kind);
        let (fight, score) = (self.run.won.len(), self.run.score);
        let is_last = fight == self.data.rules.fights.len();
        self.run.charms.extend(trophy.cloned());
        let trophy = trophy.map(|id| self.data.battle.charms.name(id));
        self.events.emit(Event::FightWon {
            fight,
            boss,
            points,
            score,
            trophy,
        });
        match is_last {
            true => self.end(),
            false => self.offer_rewards(kind),
        }
    }
}

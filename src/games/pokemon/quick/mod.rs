//! The quick battle: choose, fight until one faints, show the result, play again.

pub mod args;
mod prompts;
mod state;
pub mod view;

use self::state::{Match, Phase, Step};
pub use self::{prompts::picks, state::Career};
use super::{
    Cause, Event, Outcome,
    battle::{Duel, Order, Side, Sides, share},
    data::{BattleData, Difficulty, Kit, RuleSet, Tactics},
    foe,
};
use crate::engine::{Dice, Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink};

/// What the command line asked for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// For the first battle.
    pub pokemon: Option<Pick>,
    pub foe: Option<&'static Kit>,
    pub difficulty: Difficulty,
    pub rules: RuleSet,
    /// One battle, with no input.
    pub auto: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Pick {
    Pokemon(&'static Kit),
    Random,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Choose(Pick),
    Go(Step),
    Attack(Order),
    Wait,
    Potion,
    Run,
    Auto,
    Again(bool),
}

pub struct QuickBattle {
    data: &'static BattleData,
    request: Request,
    career: Career,
    trainer: Option<Name>,
}

impl QuickBattle {
    pub fn new(data: &'static BattleData, request: Request, seed: u64) -> Self {
        Self {
            data,
            trainer: None,
            request,
            career: Career::new(seed),
        }
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.career.phase, Phase::Choosing)
    }

    /// Does what the command line asked, unless a saved battle has to be finished first.
    fn begin(&mut self, events: &mut impl Sink<Event>) {
        let Request { pokemon, auto, .. } = self.request;
        match &self.career.phase {
            Phase::Fighting(game) => events.emit(game.duel(self.data).start_event(&game.bout)),
            Phase::Again { last } if !auto && !asks_for_another(pokemon, self.data.kit(last)) => {}
            _ => match pokemon.or(auto.then_some(Pick::Random)) {
                Some(pick) => self.choose(pick, events),
                None => self.career.phase = Phase::Choosing,
            },
        }
        if auto {
            self.apply(Choice::Auto, events);
            self.career.phase = Phase::Over;
        }
    }

    fn choose(&mut self, pick: Pick, events: &mut impl Sink<Event>) {
        let (data, dice) = (self.data, &mut self.career.dice);
        let player = match pick {
            Pick::Pokemon(kit) => kit,
            Pick::Random => dice.pick(data.kits()).expect("the built-in ones remain"),
        };
        let drawn = || foe::draw(data, player, self.request.difficulty, dice);
        let foe = self.request.foe.unwrap_or_else(drawn);
        let level = self
            .trainer
            .is_some()
            .then(|| self.career.level_of(player.id));
        let game = Match::new(data, Sides { player, foe }, &self.request, level);
        events.emit(game.duel(data).start_event(&game.bout));
        self.career.phase = Phase::Fighting(Box::new(game));
    }

    fn fight(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let Phase::Fighting(game) = &mut self.career.phase else {
            return;
        };
        if let Choice::Go(step) = choice {
            game.step = step;
            return;
        }
        let duel = game.duel(self.data);
        let tactics = self.data.rules.challenge(game.difficulty).tactics;
        let dice = &mut self.career.dice;
        let mut choice = choice;
        let outcome = loop {
            game.bout.begin_turn(events);
            let player = match choice {
                Choice::Run => break Outcome::Fled,
                Choice::Attack(order) => game.remember(order),
                Choice::Auto => duel.order_by(Tactics::Random, &game.bout, Side::Player, dice),
                _ => spend_turn(self.data, &duel, game, choice, events),
            };
            let foe = duel.order_by(tactics, &game.bout, Side::Foe, dice);
            duel.play_turn(&mut game.bout, Sides { player, foe }, dice, events);
            if let Some(outcome) = duel.outcome(&game.bout) {
                break outcome;
            }
            if !matches!(choice, Choice::Auto) {
                // Charging or recharging leaves nothing to ask.
                let Some(order) = game.bout.vitals.player.committed_order() else {
                    game.step = Step::Attack;
                    return;
                };
                choice = Choice::Attack(order);
            }
        };
        self.finish(outcome, events);
    }

    fn finish(&mut self, result: Outcome, events: &mut impl Sink<Event>) {
        let Phase::Fighting(game) = std::mem::replace(&mut self.career.phase, Phase::Over) else {
            return;
        };
        let turns = game.bout.turns;
        events.emit(Event::BattleEnd { result, turns });
        self.career.count(result);
        if game.level.is_some() && result != Outcome::Fled {
            let rules = &self.data.rules;
            let earned = match result {
                Outcome::Win => rules.challenge(game.difficulty).experience,
                _ => rules.consolation_experience,
            };
            let kit = self.data.kit(&game.pokemon.player);
            self.career.train(kit, earned.get(), events);
        }
        events.emit(self.career.tally(self.trainer.clone()));
        let last = game.pokemon.player;
        self.career.phase = Phase::Again { last };
    }
}

fn asks_for_another(pick: Option<Pick>, last: &Kit) -> bool {
    pick.is_some_and(|pick| !matches!(pick, Pick::Pokemon(kit) if kit.id == last.id))
}

/// A turn without a move: a potion, or waiting.
fn spend_turn(
    data: &BattleData,
    duel: &Duel,
    game: &mut Match,
    choice: Choice,
    events: &mut impl Sink<Event>,
) -> Order {
    let (side, fighter) = (Side::Player, &duel.fighters.player);
    let name = fighter.name;
    if matches!(choice, Choice::Potion) {
        game.potions -= 1;
        let vitals = &mut game.bout.vitals.player;
        let dose = share(fighter.max_hp, data.rules.full_only.potion_heals.get());
        events.emit(Event::Heal {
            side,
            name,
            cause: Cause::Potion,
            amount: vitals.heal(dose, fighter.max_hp),
            hp: vitals.hp,
        });
    } else {
        let cause = Cause::Waiting;
        events.emit(Event::Skip { side, name, cause });
    }
    Order::Nothing
}

impl Game for QuickBattle {
    type Choice = Choice;
    type Event = Event;
    type Summary = state::Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        self.begin(events);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        prompts::prompt(self.data, &self.career.phase)
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        let explained = |why| prompts::explain(self.data, &self.career.phase, answer, why);
        prompt.read(answer).map_err(explained)
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::Choose(pick) => self.choose(pick, events),
            Choice::Again(true) => self.career.phase = Phase::Choosing,
            Choice::Again(false) => self.career.phase = Phase::Over,
            _ => self.fight(choice, events),
        }
    }

    fn summary(&self) -> state::Summary {
        self.career.summary(self.trainer.as_ref())
    }
}

impl Saveable for QuickBattle {
    type Save = Career;

    fn validate(&self, save: &Career) -> Result<(), InvalidSave> {
        save.validate(self.data)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<Career>>, events: &mut impl Sink<Event>) {
        self.trainer = Some(name);
        if let Some(Resumed { save, .. }) = found {
            self.career = save;
            events.emit(self.career.tally(self.trainer.clone()));
        }
        self.begin(events);
    }

    fn save(&self) -> Option<&Career> {
        self.trainer.as_ref().map(|_| &self.career)
    }
}

//! A fight in which one side, or both, is asked.

use serde::{Deserialize, Serialize};

use super::{
    Roster,
    prompts::{self, FightChoice},
    review::{self, Mistake},
};
use crate::{
    content::Id,
    engine::{Dice, InvalidSave, Prompt, Rejection, Sink},
    games::pokemon::{
        Event, Outcome,
        battle::{
            Action, BattleSetup, BattleState, FighterState, Side, Sides,
            ai::{
                Ai, Person, Search,
                search::{self, Rating},
                tricks,
            },
        },
        data::{AiKind, BattleData, HouseRule},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub rosters: Sides<Roster>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Id<HouseRule>>,
    /// `None` where a second person plays the foe.
    foe: Option<AiKind>,
    pub battle: BattleState,
    /// The first person's choice, while the second makes theirs.
    pending: Option<Action>,
    worst: Sides<Option<Mistake>>,
    /// `auto` took over, so there is nobody to review.
    #[serde(skip)]
    is_auto: bool,
    /// The search's view of the present choice, which a hint and the review both need.
    #[serde(skip)]
    ratings: Option<Vec<Rating>>,
}

impl Fight {
    pub fn new(data: &'static BattleData, rosters: Sides<Roster>, foe: Option<AiKind>) -> Self {
        Self::under(data, rosters, foe, Vec::new())
    }

    pub fn under(
        data: &'static BattleData,
        rosters: Sides<Roster>,
        foe: Option<AiKind>,
        rules: Vec<Id<HouseRule>>,
    ) -> Self {
        Self {
            battle: Roster::setup(&rosters, data).with_rules(&rules).start(),
            rosters,
            rules,
            foe,
            pending: None,
            worst: Sides::default(),
            is_auto: false,
            ratings: None,
        }
    }

    /// The player's team enters as it is.
    pub fn carry_over(&mut self, members: impl IntoIterator<Item = FighterState>) {
        self.battle.teams.player.carry_over(members);
    }

    /// Rolls the first dice, and reports the opening.
    pub fn begin(
        &mut self,
        data: &'static BattleData,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) {
        let setup = self.setup(data);
        events.emit(setup.start_event(&self.battle));
        setup.roll_dice(&mut self.battle, dice, events);
        self.report_position(&setup, events);
    }

    /// Reports where a saved fight stands.
    pub fn resume(&self, data: &'static BattleData, events: &mut dyn Sink<Event>) {
        let setup = self.setup(data);
        events.emit(setup.start_event(&self.battle));
        self.report_position(&setup, events);
    }

    pub fn setup(&self, data: &'static BattleData) -> BattleSetup {
        Roster::setup(&self.rosters, data).with_rules(&self.rules)
    }

    pub fn is_versus(&self) -> bool {
        self.foe.is_none()
    }

    /// The position, for `viewer` to be asked about as the player. It holds no secret.
    pub fn seen_by(&self, viewer: Side) -> Self {
        let mut battle = self.battle;
        battle.teams = battle.teams.seen_by(viewer);
        Self {
            rosters: self.rosters.clone().seen_by(viewer),
            battle,
            foe: Some(AiKind::Search),
            pending: None,
            ratings: None,
            ..self.clone()
        }
    }

    pub fn has_choice(&self, data: &'static BattleData, side: Side) -> bool {
        self.setup(data).forced_action(&self.battle, side).is_none()
    }

    /// The answer that plays the search's action for the player.
    pub fn advice(&self, data: &'static BattleData) -> String {
        let (setup, side) = (self.setup(data), Side::Player);
        let best = search::best(&search::rate(&setup, &self.battle, side)).action;
        prompts::answer(&setup, &self.battle, side, best)
    }

    /// Whose answer is awaited.
    pub fn asked(&self, setup: &BattleSetup) -> Side {
        let is_settled =
            self.pending.is_some() || setup.forced_action(&self.battle, Side::Player).is_some();
        if self.is_versus() && is_settled {
            Side::Foe
        } else {
            Side::Player
        }
    }

    /// Whether the first person has chosen, and the second has not.
    pub fn holds_secret(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether the next answer must be kept from the second person.
    pub fn is_secret(&self) -> bool {
        self.is_versus() && self.pending.is_none() && !self.battle.is_replacing()
    }

    pub fn prompt(&self, data: &'static BattleData) -> Prompt<FightChoice> {
        let setup = self.setup(data);
        prompts::prompt(&setup, &self.battle, self.asked(&setup), self.is_versus())
    }

    /// A better reason for an answer that the prompt did not take.
    pub fn explain(&self, data: &'static BattleData, answer: &str, why: Rejection) -> Rejection {
        let setup = self.setup(data);
        prompts::explain(&setup, &self.battle, self.asked(&setup), answer, why)
    }

    /// Returns the outcome, once it has reported `battle_end`.
    pub fn apply(
        &mut self,
        data: &'static BattleData,
        choice: FightChoice,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome> {
        let setup = self.setup(data);
        let side = self.asked(&setup);
        let outcome = match choice {
            FightChoice::Act(action) => self.act(&setup, side, action, dice, events),
            FightChoice::Auto => return self.play(data, Search, dice, events),
            FightChoice::Reroll => {
                self.ratings = None;
                setup.reroll(&mut self.battle, side, dice, events);
                None
            }
            FightChoice::Swap => {
                self.ratings = None;
                setup.swap_dice(&mut self.battle, side, events);
                None
            }
            FightChoice::Hint => {
                events.emit(self.hint(&setup, side));
                None
            }
        };
        self.report(&setup, outcome, events)
    }

    /// Plays for as long as `player` has answers. None is weighed, so the end has no review.
    pub fn play(
        &mut self,
        data: &'static BattleData,
        player: impl Ai,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome> {
        let (setup, foe) = (self.setup(data), self.foe.unwrap_or(AiKind::Search));
        (self.is_auto, self.ratings) = (true, None);
        let outcome = setup.run(&mut self.battle, player, foe, dice, events);
        self.report(&setup, outcome, events)
    }

    fn report(
        &self,
        setup: &BattleSetup,
        outcome: Option<Outcome>,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome> {
        match outcome {
            Some(result) => self.report_end(result, events),
            None => self.report_position(setup, events),
        }
        outcome
    }

    fn act(
        &mut self,
        setup: &BattleSetup,
        side: Side,
        action: Action,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome> {
        let ratings = self
            .ratings
            .take()
            .unwrap_or_else(|| search::rate(setup, &self.battle, side));
        let loss = |mistake: &Option<Mistake>| mistake.as_ref().map(|it| it.loss);
        let mistake = review::mistake(setup, &self.battle, side, action, &ratings);
        if loss(&mistake) > loss(&self.worst[side]) {
            self.worst[side] = mistake;
        }
        let (battle, given) = (&mut self.battle, Person(Some(action)));
        match (self.foe, side) {
            (Some(ai), _) => setup.run(battle, given, ai, dice, events),
            (None, Side::Foe) => {
                setup.run(battle, Person(self.pending.take()), given, dice, events)
            }
            (None, Side::Player) if setup.forced_action(battle, Side::Foe).is_some() => {
                setup.run(battle, given, Person(None), dice, events)
            }
            (None, Side::Player) => {
                self.pending = Some(action);
                None
            }
        }
    }

    fn hint(&mut self, setup: &BattleSetup, side: Side) -> Event {
        let battle = &self.battle;
        let best = search::best(
            self.ratings
                .get_or_insert_with(|| search::rate(setup, battle, side)),
        );
        let answer =
            if prompts::can_swap(battle, side) && tricks::is_worth_a_swap(setup, battle, side) {
                prompts::SWAP.to_owned()
            } else if prompts::can_reroll(battle, side)
                && tricks::is_worth_a_reroll(setup, battle, side)
            {
                prompts::REROLL.to_owned()
            } else {
                prompts::answer(setup, battle, side, best.action)
            };
        Event::Hint {
            answer,
            chance: Some(best.chance),
        }
    }

    pub fn report_position(&self, setup: &BattleSetup, events: &mut dyn Sink<Event>) {
        if !self.battle.is_replacing() {
            events.emit(Event::Position {
                side: self.asked(setup),
                player: setup.position(&self.battle, Side::Player),
                foe: setup.position(&self.battle, Side::Foe),
            });
        }
    }

    /// Of two people, the one who did not win is reviewed.
    fn report_end(&self, result: Outcome, events: &mut dyn Sink<Event>) {
        let turns = self.battle.turns;
        events.emit(Event::battle_end(result, turns));
        let is_foe = self.is_versus() && result == Outcome::Win;
        let side = if is_foe { Side::Foe } else { Side::Player };
        let worst = self.worst[side].as_ref();
        if worst.is_some() || !self.is_auto {
            events.emit(Event::Review {
                side,
                turn: worst.map(|it| it.turn),
                played: worst.map(|it| it.played.clone()),
                better: worst.map(|it| it.better.clone()),
                cost: worst.map_or(0, |it| it.cost),
            });
        }
    }

    pub fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        Side::BOTH
            .into_iter()
            .try_for_each(|side| self.rosters[side].validate(data))?;
        data.house_rules.validate_all(&self.rules)?;
        let setup = self.setup(data);
        setup.validate(&self.battle)?;
        let is_legal = |action| {
            setup
                .actions(&self.battle, Side::Player)
                .any(|it| it == action)
        };
        let is_asked = setup
            .forced_action(&self.battle, self.asked(&setup))
            .is_none();
        let is_sound = is_asked
            && self
                .pending
                .is_none_or(|it| self.is_versus() && is_legal(it));
        InvalidSave::unless(is_sound, "it stopped at a choice that cannot be made there")
    }
}

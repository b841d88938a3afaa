//! What the coming rounds hold. Its figures come from playing the real rules at their extremes.

use super::{
    combat::Combat,
    round::{Move, Plan},
};
use crate::{
    content::Id,
    engine::{SeededDice, Side},
    games::dungeon::{
        data::{Effect, IntentKind, Monster, MonsterMove, Reach, Span, Strike},
        event::{Board, Intent, Reply, Threat},
        state::StateView,
    },
};

/// What two monsters answer to.
pub const LETTERS: [char; 2] = ['a', 'b'];

type Trial<'a> = Combat<'a, SeededDice>;

impl StateView<'_> {
    /// `None` unless the monsters show their moves.
    pub fn board(self) -> Option<Board> {
        let fight = self.fight.filter(|_| self.shows_moves())?;
        let (moves, replies): (Vec<_>, Vec<_>) = self.replies().into_iter().unzip();
        let (fighters, are_two) = (self.foe_fighters(), self.targets().len() > 1);
        let foes = self.monsters().zip(fight.foes()).enumerate();
        let threats = foes.filter_map(|(index, (who, foe))| {
            let [now, next] = foe.moves(who.1).filter(|_| foe.hp > 0)?;
            let takes = |&chosen| self.harm(Side::Player, index, &|it| it.hero_turn(chosen, self));
            Some(Threat {
                monster: who.0.clone(),
                letter: are_two.then_some(LETTERS[index]),
                foe: fighters[index].modified(),
                condition: foe.condition,
                now: self.intent(index, who, now, 0),
                next: self.intent(index, who, next, 1),
                defended: self.harm(Side::Foe, index, &|trial| {
                    trial.hero.condition.shield = 0;
                    trial.monster_turn(Some(self.world.setting.defended));
                }),
                takes: moves.iter().map(takes).collect(),
            })
        });
        Some(Board {
            turn: fight.turns + 1,
            anger: self.anger(0),
            hero: self.hero_fighter().modified(),
            condition: fight.hero,
            pool: self.hero.pool,
            max_pool: self.hero.max_pool(self.world),
            foes: threats.collect(),
            replies,
        })
    }

    /// The monsters that still stand, each with its place.
    pub fn targets(self) -> Vec<(usize, &'static Id<Monster>)> {
        let foes = self.monsters().zip(self.foes()).enumerate();
        let standing = foes.filter(|(_, (_, foe))| foe.hp > 0);
        standing.map(|(index, ((id, _), _))| (index, id)).collect()
    }

    /// The moves that can be aimed, numbered as the prompt numbers them.
    pub fn replies(self) -> Vec<(Move, Reply)> {
        let (world, level) = (self.world, self.hero.level(self.world));
        let reply = |answer: &str, number, cost, at, does: &[Effect]| Reply {
            answer: answer.to_lowercase(),
            number,
            cost,
            at,
            does: does.to_vec(),
        };
        let blow = [Effect::Strike(Strike::default())];
        let mut replies = vec![(
            Move::Attack,
            reply("attack", Some(1), 0, Reach::Target, &blow),
        )];
        let abilities = self.hero.abilities(world).into_iter();
        for (number, (id, info)) in (2..).zip(abilities.filter(|(_, it)| it.level <= level)) {
            let does = &world.abilities[id].does;
            let told = reply(info.name, Some(number), info.cost, Reach::Target, does);
            replies.push((Move::Ability(id), told));
        }
        for (id, gadget) in self.gadgets() {
            let told = reply(&format!("use {id}"), None, 0, gadget.at, &gadget.does);
            replies.push((Move::Gadget(id), told));
        }
        replies
    }

    fn intent(
        self,
        index: usize,
        (id, monster): (&Id<Monster>, &Monster),
        shown: &'static MonsterMove,
        later: u32,
    ) -> Intent {
        let (plan, power) = (self.plan_of(monster, shown), 100 + self.anger(later));
        let does = plan.effects.unwrap_or_default();
        let strikes = does.iter().any(|it| matches!(it, Effect::Strike(_)));
        let harm = |plan, is_protected: bool| {
            self.harm(Side::Foe, index, &|trial| {
                trial.foe().power = power;
                trial.hero.condition.shield = 0;
                if !is_protected {
                    (trial.hero.base.protection, trial.hero.condition.guard) = Default::default();
                }
                trial.act(plan);
            })
        };
        Intent {
            monster: id.clone(),
            kind: shown.kind,
            name: shown.name.as_deref(),
            text: &shown.text,
            damage: strikes.then(|| harm(plan, false)),
            harm: strikes.then(|| harm(plan, true)),
            otherwise: (shown.kind == IntentKind::Mirror).then(|| harm(Plan::default(), true)),
            breaks_at: (shown.kind == IntentKind::Spell).then_some(plan.poise),
            does,
            shared: shown.shared && self.targets().len() > 1,
            advice: &shown.advice,
        }
    }

    /// The least and the most that one side can do to the other, were there HP enough to take it.
    fn harm(self, side: Side, facing: usize, play: &dyn Fn(&mut Trial)) -> Span {
        let [low, high] = [false, true].map(|is_lucky| {
            let dice = &mut SeededDice::new(0);
            let mut trial = Combat {
                facing,
                ..self.combat(dice)
            };
            let attacker = &mut trial.fighter(side).base;
            attacker.damage = pinned(attacker.damage, is_lucky);
            let target = &mut trial.fighter(side.other()).base;
            target.protection = pinned(target.protection, !is_lucky);
            (target.hp, target.max_hp) = (u32::MAX, u32::MAX);
            play(&mut trial);
            trial.fighter(side.other()).harm_taken
        });
        Span { low, high }
    }
}

fn pinned(span: Span, is_high: bool) -> Span {
    let end = if is_high { span.high } else { span.low };
    Span {
        low: end,
        high: end,
    }
}

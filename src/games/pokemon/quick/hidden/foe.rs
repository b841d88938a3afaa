//! Drawing a foe that suits the difficulty, by how many turns each side would need.

use crate::{
    engine::Dice,
    games::pokemon::data::{BattleData, Difficulty, Multiplier, RuleSet, Species},
};

/// HP, attack and turns are reckoned in thousandths.
const UNIT: i64 = 1000;
/// Where the difficulty's band holds fewer than this, the nearest make up the number.
const MIN_CANDIDATES: usize = 4;
/// A match that would take longer than this is a slog, however even.
const LONGEST_PLEASANT: i64 = 10 * UNIT;
const HORIZON_TURNS: i64 = 30;

/// Never one that the player cannot damage, unless there is no other kind.
pub fn draw(
    data: &'static BattleData,
    player: &'static Species,
    difficulty: Difficulty,
    dice: &mut impl Dice,
) -> &'static Species {
    let foes = player.foes[difficulty as usize].get_or_init(|| {
        let candidates = candidates(data, player, difficulty);
        candidates.iter().map(|foe| foe.id).collect()
    });
    dice.pick(foes).map_or(player, |id| data.species(id))
}

pub fn candidates(
    data: &'static BattleData,
    player: &Species,
    difficulty: Difficulty,
) -> Vec<&'static Species> {
    let band = data.rules.difficulty(difficulty).edge;
    let (low, high) = (i64::from(band.low()), i64::from(band.high()));
    let others = data
        .all_species()
        .iter()
        .filter(|foe| foe.id != player.id && *foe.id != data.rules.boss);
    let misfit = |foe: &'static Species| {
        let forecast = Forecast::of(data, player, foe)?;
        let edge = forecast.edge();
        let outside = (low - edge).max(edge - high).max(0);
        let overlong = (forecast.length() - LONGEST_PLEASANT).max(0) / UNIT;
        Some((outside + overlong, foe))
    };
    let mut ranked: Vec<(i64, &Species)> = others.filter_map(misfit).collect();
    ranked.sort_by_key(|&(misfit, _)| misfit);
    let fitting = ranked.partition_point(|&(misfit, _)| misfit == 0);
    ranked.truncate(fitting.max(MIN_CANDIDATES));
    ranked.into_iter().map(|(_, foe)| foe).collect()
}

/// How long each side lasts in a classic battle where every turn is the average one.
struct Forecast {
    player_lasts: i64,
    foe_lasts: i64,
}

impl Forecast {
    /// `None` if the player cannot damage the foe.
    fn of(data: &BattleData, player: &Species, foe: &Species) -> Option<Self> {
        let mut sides = [
            Average::of(data, player, foe),
            Average::of(data, foe, player),
        ];
        if sides[0].damage_per_attack == 0 {
            return None;
        }
        let mut lasts = [None; 2];
        for turn in 0..HORIZON_TURNS {
            let before = [sides[0].hp, sides[1].hp];
            let [player, foe] = &mut sides;
            player.play_against(foe);
            foe.play_against(player);
            for side in 0..2 {
                let (before, after) = (before[side], sides[side].hp);
                if lasts[side].is_none() && after <= 0 {
                    lasts[side] = Some(turn * UNIT + UNIT * before / (before - after));
                }
            }
            if lasts.iter().all(Option::is_some) {
                break;
            }
        }
        let [player_lasts, foe_lasts] = lasts.map(|turns| turns.unwrap_or(HORIZON_TURNS * UNIT));
        Some(Self {
            player_lasts,
            foe_lasts,
        })
    }

    /// 100 is even. Moving first is worth half a turn.
    fn edge(&self) -> i64 {
        100 * (self.player_lasts + UNIT / 2) / self.foe_lasts.max(1)
    }

    fn length(&self) -> i64 {
        self.player_lasts.min(self.foe_lasts)
    }
}

/// A Pokémon that makes the average of its moves in every turn.
#[derive(Default)]
struct Average {
    hp: i64,
    max_hp: i64,
    attack: i64,
    damage_per_attack: i64,
    /// Drain less recoil.
    gain_per_attack: i64,
    healing: i64,
    raises: i64,
    lowers: i64,
}

impl Average {
    fn of(data: &BattleData, species: &Species, target: &Species) -> Self {
        let max_hp = i64::from(species.data.hp.get()) * UNIT;
        let mut average = Self {
            hp: max_hp,
            max_hp,
            attack: i64::from(species.data.attack.get()) * UNIT,
            ..Self::default()
        };
        let roll = data.scale(RuleSet::Classic).roll;
        let weight = UNIT / species.moves.len() as i64;
        for known in &species.moves {
            let does = known.does;
            let effectiveness = data.effectiveness(RuleSet::Classic, known, target);
            if does.power.get() > 0 && effectiveness == Multiplier::ZERO {
                continue;
            }
            let doubled = i64::from((roll.low() + roll.high()) * does.power.get()) * weight;
            let damage = effectiveness.of(doubled.unsigned_abs()).cast_signed() / 2;
            let kept = i64::from(does.drain.signed() - does.recoil.signed());
            average.damage_per_attack += damage;
            average.gain_per_attack += damage * kept / 100;
            average.healing += max_hp * i64::from(does.heal.get()) / 100 * weight / UNIT;
            average.raises += i64::from(does.raise.attack()) * weight;
            if does.chance.get() == 100 {
                average.lowers += i64::from(does.lower.attack()) * weight;
            }
        }
        average
    }

    fn play_against(&mut self, other: &mut Self) {
        other.hp -= self.damage_per_attack * self.attack / UNIT;
        let gain = self.gain_per_attack * self.attack / UNIT + self.healing;
        self.hp = (self.hp + gain).min(self.max_hp);
        self.attack += self.raises;
        other.attack = (other.attack - self.lowers).max(UNIT);
    }
}

//! How the delve's bots fight, from the `board` event alone.

use serde_json::Value;

use super::text;

/// Where in a range a roll may fall. Each is tried, so that a near kill counts as a gamble.
const LUCK: [f64; 3] = [0.2, 0.5, 0.8];

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

fn mean(range: &Value) -> f64 {
    (figure(&range[0]) + figure(&range[1])) / 2.0
}

/// The sum of one effect among some.
fn amount(does: &Value, effect: &str) -> f64 {
    list(does).iter().map(|it| figure(&it[effect])).sum()
}

/// A potion at hand: the answer that drinks it, and the HP that it gives.
pub type Potion = (&'static str, f64);

fn aimed(reply: &Value, foe: &Value) -> String {
    let letter = foe["letter"].as_str().map(|it| format!(" at {it}"));
    format!("{}{}", text(&reply["answer"]), letter.unwrap_or_default())
}

/// One reply to each kind of move, made to the more dangerous of two: defend against a heavy blow
/// or a counter, any ability against a spell, an attack against a mirror, the best against an
/// opening. It drinks when low, and spends its gadgets when hurt.
pub fn by_the_table(board: &Value, potion: Option<Potion>) -> String {
    let danger = |foe: &&Value| mean(&foe["now"]["harm"]) as u32;
    let foe = list(&board["foes"])
        .iter()
        .rev()
        .max_by_key(danger)
        .unwrap();
    let health = figure(&board["hero"]["hp"]) / figure(&board["hero"]["max_hp"]);
    let (pool, replies) = (figure(&board["pool"]), list(&board["replies"]));
    let abilities = replies.iter().zip(list(&foe["takes"]));
    let abilities = abilities.filter(|(it, _)| (1.0..=pool).contains(&figure(&it["cost"])));
    let (blows, cures): (Vec<_>, Vec<_>) = abilities.partition(|(_, harm)| mean(harm) > 0.0);
    let aim = |found: Option<&(&Value, &Value)>| found.map(|(reply, _)| aimed(reply, foe));
    let best = aim(blows.iter().max_by_key(|(_, harm)| mean(harm) as u32));
    let drink = potion.map(|(answer, _)| answer.to_owned());
    let cure = aim(cures.last()).or(drink.clone()).filter(|_| health < 0.6);
    let rescue = cure.clone().filter(|_| health < 0.33);
    let gadget = replies
        .iter()
        .find(|it| it["number"].is_null() && health < 0.6);
    let has_points_to_spare = pool >= figure(&board["max_pool"]).min(5.0);
    let answer = match text(&foe["now"]["kind"]) {
        "heavy" => Some("defend".to_owned()),
        "counter" => cure.or(Some("defend".to_owned())),
        "spell" => aim(blows.first()).or(rescue),
        "mirror" => drink.filter(|_| health < 0.33),
        "open" => rescue.or(best),
        _ => (rescue.or(gadget.map(|it| aimed(it, foe)))).or(best.filter(|_| has_points_to_spare)),
    };
    answer.unwrap_or_else(|| aimed(&replies[0], foe))
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Blow,
    Spell,
    Counter,
    Mirror,
    Open,
}

#[derive(Clone, Copy, Default)]
struct Intent {
    kind: Kind,
    harm: f64,
    otherwise: f64,
    breaks_at: f64,
    /// What its other effects are reckoned to cost, in HP.
    nuisance: f64,
}

impl Intent {
    fn read(intent: &Value) -> Self {
        let costs = [
            ("rally", 3.0),
            ("guard", 1.5),
            ("weaken", 1.5),
            ("sap", 2.0),
            ("burn", 2.0),
            ("heal", 0.3),
        ];
        Self {
            kind: match text(&intent["kind"]) {
                "spell" => Kind::Spell,
                "counter" => Kind::Counter,
                "mirror" => Kind::Mirror,
                "open" => Kind::Open,
                _ => Kind::Blow,
            },
            harm: mean(&intent["harm"]),
            otherwise: mean(&intent["otherwise"]),
            breaks_at: figure(&intent["breaks_at"]),
            nuisance: costs
                .iter()
                .map(|(it, cost)| amount(&intent["does"], it) * cost)
                .sum(),
        }
    }
}

#[derive(Default)]
struct Reply {
    answer: String,
    target: usize,
    cost: f64,
    /// What it is worth to keep, if it is used up.
    price: f64,
    is_defence: bool,
    hits_all: bool,
    /// The least and the most for each monster, on a turn when it is neither open nor a mirror.
    harm: [[f64; 2]; 2],
    heal: f64,
    shield: f64,
    stun: f64,
    burn: f64,
    weaken: f64,
    rally: f64,
    guard: f64,
    refill: f64,
}

#[derive(Clone, Copy, Default)]
struct Foe {
    hp: f64,
    burn: f64,
    weakened: f64,
    is_alert: bool,
}

#[derive(Clone, Copy, Default)]
struct Position {
    hp: f64,
    shield: f64,
    pool: f64,
    rally: f64,
    guard: f64,
    spent: f64,
    foes: [Foe; 2],
}

/// The bot's own rough model of a fight, which knows of relics only what the board's figures show.
struct Model {
    intents: [[Intent; 2]; 2],
    /// Each monster's usual harm in a turn.
    menace: [f64; 2],
    replies: Vec<Reply>,
    max_hp: f64,
    max_pool: f64,
    blow: f64,
    cover: f64,
}

/// The first of the two replies that leave the best position.
pub fn looking_ahead(board: &Value, potion: Option<Potion>) -> String {
    let (model, start) = Model::read(board, potion);
    let worth = |first: &Reply| -> f64 {
        let outcomes = LUCK.iter().map(|&luck| {
            let then = model.play(start, first, 0, luck);
            let seconds = model
                .open_to(then)
                .filter(|it| it.price == 0.0 || it.answer != first.answer);
            let ends = seconds.map(|second| model.worth(model.play(then, second, 1, 0.45)));
            ends.reduce(f64::max).unwrap_or_else(|| model.worth(then))
        });
        outcomes.sum()
    };
    let scored = model.open_to(start).map(|reply| (worth(reply), reply));
    let best = scored.reduce(|best, other| if other.0 > best.0 { other } else { best });
    best.unwrap().1.answer.clone()
}

impl Model {
    fn read(board: &Value, potion: Option<Potion>) -> (Self, Position) {
        let (hero, foes) = (&board["hero"], list(&board["foes"]));
        let (max_hp, cover) = (figure(&hero["max_hp"]), mean(&hero["protection"]));
        let mut start = Position {
            hp: figure(&hero["hp"]),
            shield: figure(&board["condition"]["shield"]),
            pool: figure(&board["pool"]),
            ..Position::default()
        };
        let (mut intents, mut menace) = ([[Intent::default(); 2]; 2], [0.0; 2]);
        for (index, foe) in foes.iter().enumerate() {
            intents[index] = ["now", "next"].map(|turn| Intent::read(&foe[turn]));
            menace[index] = (mean(&foe["foe"]["damage"]) - 0.7 * cover).max(1.0);
            start.foes[index] = Foe {
                hp: figure(&foe["foe"]["hp"]),
                burn: figure(&foe["condition"]["burn"]),
                weakened: 0.0,
                is_alert: foe["condition"]["alert"] == true,
            };
        }
        let harm = |reply: usize| {
            [0, 1].map(|index: usize| {
                let Some(foe) = foes.get(index) else {
                    return [0.0; 2];
                };
                let is_ability = board["replies"][reply]["cost"] != 0;
                let (shown, scale) = match intents[index][0].kind {
                    Kind::Open => (reply, 0.5),
                    Kind::Mirror if is_ability => (0, 1.2),
                    _ => (reply, 1.0),
                };
                [0, 1].map(|end: usize| figure(&foe["takes"][shown][end]) * scale)
            })
        };
        let mut replies = Vec::new();
        for (index, reply) in list(&board["replies"]).iter().enumerate() {
            let has = |effect| amount(&reply["does"], effect);
            replies.extend(foes.iter().enumerate().map(|(target, foe)| Reply {
                answer: aimed(reply, foe),
                target,
                cost: figure(&reply["cost"]),
                price: if reply["number"].is_null() {
                    0.17 * max_hp
                } else {
                    0.0
                },
                is_defence: false,
                hits_all: reply["at"] == "all",
                harm: harm(index),
                heal: has("heal") * max_hp / 100.0,
                shield: has("shield") * max_hp / 100.0,
                stun: has("stun") / 100.0,
                burn: has("burn") + has("kindle"),
                weaken: has("weaken"),
                rally: has("rally") + has("expose") / 2.0,
                guard: has("guard"),
                refill: has("refill"),
            }));
        }
        replies.push(Reply {
            answer: "defend".to_owned(),
            is_defence: true,
            refill: 1.0,
            ..Reply::default()
        });
        replies.extend(potion.map(|(answer, heal)| Reply {
            answer: answer.to_owned(),
            heal,
            price: heal,
            ..Reply::default()
        }));
        let model = Self {
            intents,
            menace,
            max_hp,
            max_pool: figure(&board["max_pool"]),
            blow: (1.2 * (replies[0].harm[0][0] + replies[0].harm[0][1]) / 2.0).max(2.0),
            cover,
            replies,
        };
        (model, start)
    }

    fn open_to(&self, at: Position) -> impl Iterator<Item = &Reply> {
        let goes_on = at.hp > 0.0 && at.foes.iter().any(|foe| foe.hp > 0.0);
        self.replies
            .iter()
            .filter(move |it| goes_on && it.cost <= at.pool)
    }

    fn play(&self, mut at: Position, reply: &Reply, turn: usize, luck: f64) -> Position {
        let is_reflected =
            reply.cost > 0.0 && self.intents[reply.target][turn].kind == Kind::Mirror;
        let rally = at.rally;
        at.pool = (at.pool - reply.cost + reply.refill).min(self.max_pool);
        at.spent += reply.price;
        if !is_reflected {
            at.hp = (at.hp + reply.heal).min(self.max_hp);
            at.shield += reply.shield;
            at.rally += reply.rally;
            at.guard += reply.guard;
        }
        for (index, foe) in at.foes.iter_mut().enumerate().filter(|(_, it)| it.hp > 0.0) {
            let (intent, is_target) = (self.intents[index][turn], index == reply.target);
            let (mut blow, mut is_stunned) = (0.0, false);
            if !is_reflected && (is_target || reply.hits_all) {
                let [low, high] = reply.harm[index];
                blow = low + (high - low) * luck + if high > 0.0 { rally } else { 0.0 };
                blow *= if intent.kind == Kind::Open { 2.0 } else { 1.0 };
                is_stunned = !foe.is_alert && reply.stun > 1.0 - luck;
                foe.burn += reply.burn;
                foe.weakened += reply.weaken;
            }
            let taken = blow + foe.burn;
            (foe.hp, foe.burn, foe.is_alert) =
                (foe.hp - taken, (foe.burn - 1.0).max(0.0), is_stunned);
            let harm = match intent.kind {
                _ if foe.hp <= 0.0 || is_stunned => continue,
                Kind::Spell if taken >= intent.breaks_at => continue,
                Kind::Counter if blow == 0.0 || reply.price > 0.0 => continue,
                Kind::Mirror if !(is_reflected && is_target) => intent.otherwise,
                _ => intent.harm,
            };
            let mut harm = harm * (1.2 - 0.4 * luck) - foe.weakened - at.guard;
            if reply.is_defence && intent.kind != Kind::Spell {
                harm = (harm - self.cover) / 2.0;
            } else {
                at.spent += intent.nuisance;
            }
            let absorbed = harm.clamp(0.0, at.shield);
            at.shield -= absorbed;
            at.hp -= harm.max(0.0) - absorbed;
        }
        at
    }

    /// In HP: what is left once the rest of the fight has been paid for.
    fn worth(&self, at: Position) -> f64 {
        if at.hp <= 0.0 {
            return at.hp - 10.0 * self.max_hp;
        }
        let rest = [0, 1].map(|index: usize| {
            let foe = at.foes[index];
            let hp = (foe.hp - 1.5 * foe.burn).max(0.0);
            let turns = if foe.hp > 0.0 {
                0.3 + hp / (self.blow + at.rally)
            } else {
                0.0
            };
            (
                turns,
                (self.menace[index] - foe.weakened - at.guard).max(1.0),
            )
        });
        let [(turns_a, harm_a), (turns_b, harm_b)] = rest;
        let toll = turns_a * harm_a + turns_b * harm_b + (turns_a * harm_b).min(turns_b * harm_a);
        let peril = (0.3 * self.max_hp - at.hp).max(0.0);
        at.hp - (toll - at.shield).max(0.0) - peril - at.spent + at.pool * 0.025 * self.max_hp
    }
}

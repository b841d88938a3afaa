//! How a fight under the open rules looks and sounds.

mod board;
mod die;
mod notes;
mod options;

use std::cell::Cell;

pub use super::prompts::player_name;
use crate::{
    engine::{Colour, Cue, Track, text::counted},
    games::pokemon::{
        Event, Outcome,
        battle::{Position, Side, Sides},
        data::BattleData,
        view::{self, Arena},
    },
    ui::{Medium, Pacing, RenderOptions},
};

/// An [`Arena`], with the dice, the benches and what each move would do.
pub struct OpenArena {
    data: &'static BattleData,
    arena: Arena,
    is_versus: bool,
    has_benches: bool,
    /// Each one's name and what it does, in a mode whose fights can have any.
    rules: Option<Vec<(&'static str, &'static str)>>,
    /// The rows that the board was last laid out for.
    height: Cell<usize>,
    dice: Sides<u8>,
    is_rolling: bool,
    is_over: bool,
    /// While a side is being asked.
    decision: Option<Decision>,
    /// The position is the one already told, as after a hint.
    is_repeat: bool,
    /// A save shows that the dice need no explaining.
    is_experienced: bool,
    battles: u32,
    /// Stands where the foe's bench would, for a foe that has none.
    pub aside: Option<String>,
    /// A rule makes the usual advice, to strike on a 3 and guard against one, wrong.
    pub is_advice_wrong: bool,
}

/// A picture for the foe's place, such as the ball that it is in.
pub type StandIn<'a> = Option<&'a [String]>;

#[derive(PartialEq)]
struct Decision {
    side: Side,
    sides: Sides<Box<Position>>,
}

impl OpenArena {
    pub fn new(data: &'static BattleData) -> Self {
        Self {
            data,
            arena: Arena::new(data),
            is_versus: false,
            has_benches: true,
            rules: None,
            height: Cell::new(0),
            dice: Sides::default(),
            is_rolling: false,
            is_over: false,
            decision: None,
            is_repeat: false,
            is_experienced: false,
            battles: 0,
            aside: None,
            is_advice_wrong: false,
        }
    }

    /// It keeps no rows for the benches.
    pub fn one_on_one(data: &'static BattleData) -> Self {
        Self {
            has_benches: false,
            ..Self::new(data)
        }
    }

    /// Two people are playing, so neither is "you".
    pub fn set_versus(&mut self, is_versus: bool) {
        self.is_versus = is_versus;
    }

    /// The first is the likeliest to be shown in full.
    pub fn set_rules(&mut self, rules: Vec<(&'static str, &'static str)>) {
        self.rules = Some(rules);
    }

    pub fn set_experienced(&mut self, is_experienced: bool) {
        self.is_experienced = is_experienced;
    }

    pub fn is_set(&self) -> bool {
        self.arena.is_set()
    }

    /// The bar of the player's Pokémon moves to this HP, by an item.
    pub fn item_used(&mut self, hp: u32) -> Pacing {
        self.arena.item_used(Side::Player, hp)
    }

    pub fn help(&self) -> String {
        let help = match self.is_advice_wrong {
            true => self.data.open_rules.help.trim_end().to_owned(),
            false => self.data.open_rules.usual_help(),
        };
        let rules = self.rules.iter().flatten();
        rules.fold(help, |text, (name, about)| {
            format!("{text}\n{name}: {about}")
        })
    }

    pub fn follow(&mut self, event: &Event) -> Pacing {
        self.is_rolling = false;
        let pacing = self.arena.follow(event);
        match *event {
            Event::Dice { player, foe } => {
                (self.dice, self.is_rolling, self.decision) = (Sides { player, foe }, true, None);
                return Pacing::NONE.animated(400);
            }
            Event::Position {
                side,
                ref player,
                ref foe,
            } => {
                let sides = Sides {
                    player: player.clone(),
                    foe: foe.clone(),
                };
                self.dice = Sides::each(|side| sides[side].roll);
                let decision = Some(Decision { side, sides });
                self.is_repeat = self.decision == decision;
                self.decision = decision;
                // What the first person was told is no business of the second's.
                if side == Side::Foe && !self.is_repeat {
                    return Pacing::FRESH_PAGE;
                }
            }
            Event::BattleStart { .. } => {
                self.is_over = false;
                (self.dice, self.decision, self.battles) =
                    (Sides::default(), None, self.battles + 1);
                return Pacing {
                    fresh_page: true,
                    ..pacing
                };
            }
            Event::Turn { .. } => self.decision = None,
            Event::BattleEnd { .. } => (self.dice, self.is_over) = (Sides::default(), true),
            _ => {}
        }
        pacing
    }

    pub fn tell(&self, event: &Event, look: RenderOptions) -> Vec<String> {
        let on_screen = look.medium == Medium::Screen;
        let mut lines = match (event, &self.decision) {
            (Event::Position { .. }, Some(decision)) if !on_screen && !self.is_repeat => {
                self.decision_in_lines(decision, look)
            }
            (&Event::BattleEnd { result, turns, .. }, _)
                if self.is_versus && result != Outcome::Draw =>
            {
                let winner = if result == Outcome::Win {
                    Side::Player
                } else {
                    Side::Foe
                };
                let news = format!(
                    "{} wins, in {}!",
                    player_name(winner),
                    counted(turns, "turn")
                );
                vec![look.shout(Colour::Green, news)]
            }
            (&Event::Review { side, .. } | &Event::Drafted { side, .. }, _) if self.is_versus => {
                vec![format!(
                    "{}: {}",
                    player_name(side),
                    self.arena.tell(event, look).concat()
                )]
            }
            (Event::Tally { wins, losses, .. }, _) if self.is_versus => {
                vec![format!("Player 1 has won {wins}, and Player 2 {losses}.")]
            }
            _ => self.arena.tell(event, look),
        };
        let is_new = self.battles == 1 && !self.is_experienced;
        if is_new && matches!(event, Event::BattleStart { turns: 0, .. }) {
            let told = if self.is_advice_wrong { 1 } else { usize::MAX };
            let intro = self.data.open_rules.intro.lines().take(told);
            lines.extend(intro.map(|line| look.paint(Colour::Yellow, line)));
        }
        if self.is_versus {
            let rename = |line: String| {
                line.replace("The foe ", "Player 2 ")
                    .replace("Foe ", "Player 2's ")
            };
            lines = lines.into_iter().map(rename).collect();
        }
        lines
    }

    /// `track` plays during the fight, and `afterwards` when it ends.
    pub fn cues(&self, event: &Event, track: Track, afterwards: Track) -> Vec<Cue> {
        match event {
            Event::BattleStart { .. } => vec![Cue::Music(track)],
            _ => view::cues(self.data, event, afterwards),
        }
    }

    /// What each side is called on the board.
    fn label(&self, side: Side) -> &'static str {
        match (self.is_versus, side) {
            (true, _) => player_name(side),
            (false, Side::Player) => "You",
            (false, Side::Foe) => "Foe",
        }
    }
}

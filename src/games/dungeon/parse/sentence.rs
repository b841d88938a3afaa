//! Whole sentences. One is taken only if a pattern of `grammar.yaml` accounts for every word of it.

use serde::Deserialize;
use strum::EnumIter;

use super::{
    grammar::{GRAMMAR, Match, Matcher},
    objects::absent,
    request::{Reading, Request, UNSEEN},
};
use crate::{
    engine::Rejection,
    games::dungeon::{
        data::{Command, Page, Slot, Verb},
        rules::{Action, refuse},
        state::{Question, StateView},
    },
};

/// What a sentence asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Yes,
    No,
    Terms,
    Hint,
    Wait,
    Rest,
    Attack,
    Fight,
    Ability,
    Defend,
    Run,
    Go,
    RunOff,
    GoWhere,
    Visit,
    Leave,
    Onward,
    Enter,
    Up,
    Surface,
    Down,
    Open,
    OpenChest,
    Talk,
    Give,
    Ask,
    AskMonster,
    Buy,
    SellJunk,
    Sell,
    TakeAll,
    Obtain,
    Take,
    DropAll,
    Drop,
    Drink,
    Heal,
    Equip,
    EquipBest,
    Use,
    Price,
    Compare,
    Examine,
    ExamineFoe,
    ExaminePerson,
    AskAnyone,
    Shop,
    Exits,
    Quests,
    Inventory,
    Map,
    Locate,
    Player,
    Look,
    AttackPerson,
}

/// The outer error is for an answer that is not understood, the inner for one that is not allowed.
pub fn read(state: StateView, answer: &str) -> Result<Reading, Rejection> {
    let mut matcher = Matcher::new(state, answer);
    let mut wanting = (0, None);
    // `can I have a potion` is read as it stands, before `can I` is taken for mere politeness.
    for start in matcher.starts.clone() {
        let mut refusal = None;
        for (&act, pattern) in &GRAMMAR.acts {
            for found in matcher.matches(pattern, start) {
                // Words with two meanings, such as `leave`, have whichever makes sense here.
                match request(state, &matcher, &found).act(act) {
                    Ok(action) => return Ok(Ok(action)),
                    Err(why) => _ = refusal.get_or_insert(why),
                }
            }
            if matcher.missed() > wanting.0 {
                wanting = (matcher.missed(), Some(act));
            }
        }
        if let Some(why) = refusal.or_else(|| retort(state, &mut matcher, start)) {
            return Ok(Err(why));
        }
    }
    let mut why = matcher.blame();
    if let (at, Some(act)) = wanting
        && matcher.is_stuck_at(at)
        && why.about.is_some()
        && let Some(reason) = act.lacking(state)
    {
        reason.clone_into(&mut why.reason);
    }
    Err(why)
}

pub fn request<'a>(state: StateView<'a>, matcher: &'a Matcher, found: &'a Match) -> Request<'a> {
    let (words, slots) = (&matcher.words, &found.slots);
    Request {
        state,
        words,
        slots,
    }
}

/// The reply to what is understood, but that the game has no way to do.
fn retort(state: StateView, matcher: &mut Matcher, start: usize) -> Option<Rejection> {
    GRAMMAR.retorts.iter().find_map(|(reply, pattern)| {
        let found = matcher.matches(pattern, start).pop()?;
        let request = request(state, matcher, &found);
        let mut why = Rejection::new(reply);
        why.about = request.typed(Slot::Words).map(|words| words.join(" "));
        Some(request.check_here(Slot::Thing).err().unwrap_or(why))
    })
}

impl Act {
    /// What to say where its noun is one that nothing is called.
    fn lacking(self, state: StateView<'_>) -> Option<&'static str> {
        Some(match self {
            Self::Go => &state.world.setting.lines.no_such_place,
            Self::Buy => absent(Verb::Buy),
            Self::Take => absent(Verb::Take),
            Self::Sell | Self::Drop | Self::Drink | Self::Equip | Self::Use => absent(Verb::Drop),
            Self::Examine => UNSEEN,
            _ => return None,
        })
    }
}

impl Request<'_> {
    pub fn act(&self, act: Act) -> Reading {
        if matches!(act, Act::Talk | Act::AskMonster) {
            self.check_listener()?;
        }
        // Whatever a sentence names must be here, unless it is what the hero is looking for.
        match act {
            Act::Go | Act::Visit | Act::Open | Act::Locate => self.check_here(Slot::Other)?,
            _ => self.check_all_here()?,
        }
        let state = self.state;
        let is_offered = state.question == Some(Question::Offer);
        let show = |page| state.can_act(Command::Show(page));
        match act {
            Act::Yes if is_offered => Ok(Action::Accept),
            Act::No if is_offered => Ok(Action::Decline),
            Act::No if state.question.is_some() => Ok(Action::Back),
            Act::Yes | Act::No => refuse("Nobody has asked you that."),
            Act::Terms if is_offered => Ok(Action::Talk),
            Act::Terms => show(Page::Quests),
            Act::Hint => show(Page::Hint),
            Act::Wait => Ok(Action::Wait),
            Act::Rest => state.can_act(Command::Rest),
            Act::Attack => self.attack(),
            Act::Fight => state.can_act(Command::Fight),
            Act::AttackPerson => self.attack_person(),
            Act::Ability => self.ability(),
            Act::Defend => state.can_act(Command::Defend),
            Act::Run => state.can_act(Command::Run),
            Act::Go => self.go(),
            Act::RunOff => self.run_off(),
            Act::GoWhere => state.can_act(Command::Verb(Verb::Go)),
            Act::Visit => self.visit(),
            Act::Leave => self.leave(),
            Act::Onward => self.onward(),
            Act::Enter => self.enter(),
            Act::Surface if state.floor.is_none() => refuse("That is not where you are."),
            Act::Up | Act::Surface => state.can_act(Command::Up),
            Act::Down => state.can_act(Command::Down),
            Act::Open => self.open(),
            Act::OpenChest => Err(state.why_no_chest_opens()),
            Act::Talk => state.can_act(Command::Talk),
            Act::Give => self.give(),
            Act::Ask | Act::AskAnyone => self.ask(),
            Act::AskMonster => self.ask_monster(),
            Act::Buy => self.use_item(Verb::Buy),
            Act::SellJunk => self.sell_junk(),
            Act::Sell => self.use_item(Verb::Sell),
            Act::TakeAll => self.use_all(Verb::Take),
            Act::Obtain => self.obtain(),
            Act::Take => self.use_item(Verb::Take),
            Act::DropAll => self.use_all(Verb::Drop),
            Act::Drop => self.use_item(Verb::Drop),
            Act::Drink => self.use_item(Verb::Drink),
            Act::Heal => self.heal(),
            Act::Equip => self.use_item(Verb::Equip),
            Act::EquipBest => self.equip_best(),
            Act::Use => self.use_anything(),
            Act::Price => self.price(),
            Act::Compare if self.items(Verb::Buy).is_ok() => self.price(),
            Act::Compare => show(Page::Inventory),
            Act::Examine => self.examine(),
            Act::ExamineFoe => self.examine_foe(),
            Act::ExaminePerson => self.examine_person(),
            Act::Shop => state.can_act(Command::Verb(Verb::Buy)),
            Act::Exits => show(Page::Exits),
            Act::Quests => show(Page::Quests),
            Act::Inventory => show(Page::Inventory),
            Act::Map => show(Page::Map),
            Act::Locate => self.locate(),
            Act::Player => show(Page::Player),
            Act::Look => show(Page::Look),
        }
    }
}

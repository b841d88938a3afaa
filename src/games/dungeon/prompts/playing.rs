//! The prompts of the game itself. They list what the rules allow, by asking the rules.

use strum::IntoEnumIterator;

use super::Choice;
use crate::{
    content::Id,
    engine::{Listing, MenuItem, Prompt},
    games::dungeon::{
        data::{Command, EncounterKind, Item, Page, Reach, Verb},
        event::{EncounterInfo, ItemInfo},
        parse::{BACK, TROPHIES, vocabulary},
        rules::{Action, LETTERS, Move},
        state::{Question, StateView},
        view::besides_blows,
    },
};

pub fn playing(state: StateView) -> Prompt<Choice> {
    if state.result.is_some() {
        return Prompt::confirm("again", "Delve again?", Choice::Again, Choice::Quit);
    }
    if let Some(encounter) = state.encounter() {
        return options(encounter);
    }
    match (state.question, state.fight) {
        (Some(Question::Offer), _) => {
            let [yes, no] = [Action::Accept, Action::Decline].map(Choice::Act);
            Prompt::confirm("offer", "Will you help?", yes, no)
        }
        (Some(Question::Which(verb)), _) => which(state, verb),
        (None, Some(_)) => fight(state),
        (None, None) => commands(state, Prompt::choice("explore", "What now?")),
    }
}

fn options(encounter: EncounterInfo) -> Prompt<Choice> {
    let question = match encounter.kind {
        EncounterKind::Chest => "Take which one?",
        EncounterKind::Shrine => "What will you do?",
        EncounterKind::Trap => "A trap! What will you do?",
    };
    let items = encounter.options.into_iter().map(|option| {
        let name = option.name.clone();
        // Only the names: the encounter's own words say what each gives.
        MenuItem::new(name, Choice::Act(Action::Choose(Box::new(option))))
    });
    Prompt::choice(encounter.kind.into(), question).numbered(items)
}

/// Where a board gives the harm of each move, the notes need say only the rest.
fn fight(state: StateView) -> Prompt<Choice> {
    let targets = state.targets();
    let question = match targets.len() {
        1 => "Your move!",
        _ => "Your move! Add b to aim at the second: 1b.",
    };
    let mut prompt = commands(state, Prompt::choice("fight", question));
    let (items, pool) = (prompt.items_mut(), state.pool_name());
    let mut note = |number, note| {
        let item = items.iter_mut().find(|item| item.number == number);
        item.filter(|_| state.shows_moves())
            .map(|it| it.note = note)
    };
    let blunted = 100 - state.world.setting.defended;
    note(Some(0), format!("blows -{blunted}%, +1 {pool}"));
    let mut more = Vec::new();
    for (chosen, reply) in state.replies() {
        match chosen {
            Move::Ability(_) => {
                let cost = [format!("{} {pool}", reply.cost)].into_iter();
                let parts = Vec::from_iter(cost.chain(besides_blows(&reply.does)));
                note(reply.number, parts.join(", "));
            }
            Move::Gadget(_) => more.push(MenuItem::new(
                &reply.answer,
                Choice::Act(Action::Round(chosen)),
            )),
            _ => {}
        }
        if targets.len() > 1 && reply.at != Reach::All && reply.cost <= state.hero.pool {
            let name = format!("{} at {}", reply.answer, LETTERS[1]);
            more.push(
                MenuItem::new(name, Choice::Act(Action::Aim(chosen, 1))).listing(Listing::InMenu),
            );
        }
    }
    prompt.with_items(more)
}

fn commands(state: StateView, prompt: Prompt<Choice>) -> Prompt<Choice> {
    let exits = state.exits();
    let items = vocabulary(state).into_iter().filter_map(|word| {
        let item = MenuItem::new(&word.name, Choice::Act(state.can_act(word.choice).ok()?));
        let exit = exits
            .iter()
            .find(|exit| word.choice == Command::Walk(exit.direction));
        let note = exit.map_or(&*word.note, |exit| exit.sign.unwrap_or(&exit.to));
        let item = item.number(word.number).note(note);
        Some(item.listing(listing(state, word.choice)))
    });
    let verbs = Verb::iter().filter(|&verb| verb != Verb::Examine && state.can_ask(verb).is_ok());
    let landmarks = state.landmarks().into_iter().map(|(name, room)| {
        MenuItem::new(format!("go {name}"), Choice::Act(Action::GoToRoom(room)))
    });
    let hint = state.can_act(Command::Show(Page::Hint)).ok();
    let hint = hint.filter(|_| state.fight.is_none());
    prompt
        .with_items(items)
        .with_items(hint.map(|action| MenuItem::new("hint", Choice::Act(action))))
        .with_items(landmarks)
        .with_items(verbs.flat_map(|verb| phrases(state, verb)))
}

/// Under the question stands only what is likely to be wanted.
fn listing(state: StateView, command: Command) -> Listing {
    match (command, state.fight) {
        (Command::Show(Page::Inventory), _) => Listing::Shown,
        (Command::Show(_) | Command::Options | Command::Verb(Verb::Examine), Some(_)) => {
            Listing::Unlisted
        }
        (Command::Verb(Verb::Drop | Verb::Examine), _) => Listing::InMenu,
        _ => Listing::Shown,
    }
}

/// `equip club`, and every other whole answer that starts with this verb.
fn phrases(state: StateView, verb: Verb) -> Vec<MenuItem<Choice>> {
    let mut items = objects(state, verb);
    for item in &mut items {
        item.name = format!("{} {}", <&str>::from(verb), item.name.to_lowercase()).into();
        (item.number, item.listing) = (None, Listing::InMenu);
    }
    items
}

fn which(state: StateView, verb: Verb) -> Prompt<Choice> {
    let question = match verb {
        Verb::Buy => "Buy what? A name or number, then how many.",
        Verb::Sell => "Sell what? A name or number, then how many.",
        Verb::Take => "Take what?",
        Verb::Drink => "Drink or eat what?",
        Verb::Equip => "Equip what?",
        Verb::Drop => "Drop what?",
        Verb::Examine => "Examine what?",
        Verb::Go => "Go where?",
    };
    let back = MenuItem::new(BACK, Choice::Act(Action::Back));
    Prompt::choice(verb.into(), question)
        .with_items(objects(state, verb))
        .with_items([back])
}

fn objects(state: StateView, verb: Verb) -> Vec<MenuItem<Choice>> {
    if verb == Verb::Go {
        let places = (1..).zip(state.destinations());
        let travel = |(n, id): (_, &Id<_>)| {
            MenuItem::new(id, Choice::Act(Action::Travel(id.clone()))).number(n)
        };
        return places.map(travel).collect();
    }
    // A shop has a table of its own, with the prices.
    let listing = match verb {
        Verb::Buy | Verb::Sell => Listing::InMenu,
        _ => Listing::Shown,
    };
    let entry = |(number, item, action)| {
        let entry = MenuItem::new(item, Choice::Act(action)).number(number);
        entry.note(note(state, verb, item)).listing(listing)
    };
    let mut items: Vec<_> = state.usable(verb).into_iter().map(entry).collect();
    if verb == Verb::Sell
        && let Ok(sale) = state.can_sell_trophies()
    {
        items.push(MenuItem::new(TROPHIES, Choice::Act(sale)).note("all that you can spare"));
    }
    items
}

fn note(state: StateView, verb: Verb, item: &Id<Item>) -> String {
    let ItemInfo {
        count,
        range,
        heals,
        price,
        sells_for,
        upgrade,
        ..
    } = state.item_info(item, state.carried(item));
    let note = match verb {
        Verb::Buy => price.map(|gold| format!("{gold} gold")),
        Verb::Sell if count > 1 => sells_for.map(|gold| format!("{count} at {gold} gold")),
        Verb::Sell => sells_for.map(|gold| format!("{gold} gold")),
        Verb::Drink => heals.map(|hp| format!("+{hp} HP, {count} left")),
        Verb::Equip if upgrade => range.map(|range| format!("{range}, better")),
        Verb::Equip => range.map(|range| range.to_string()),
        Verb::Take | Verb::Drop | Verb::Examine | Verb::Go => None,
    };
    note.unwrap_or_default()
}

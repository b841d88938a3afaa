//! Trainers' faces and lines.

use crate::{
    content::Id,
    engine::{Colour, text::list},
    games::pokemon::{
        adventure::{
            Adventure, Opponent,
            data::{FACE_COLUMNS, Trainer, TrainerRole},
            event::TrainerInfo,
        },
        view::type_badges,
    },
    ui::{Medium, RenderOptions, layout, widgets},
};

fn trainer_named(game: &Adventure, id: &str) -> &'static Trainer {
    &game.world.trainers[&Id::new(id)]
}

pub(super) fn draw(game: &Adventure, info: &TrainerInfo, look: RenderOptions) -> Vec<String> {
    let trainer = trainer_named(game, info.trainer);
    let mut rows = vec![widgets::heading(look, info.name, &trainer.title)];
    let card = card(game, info, look);
    let next = (!game.state.is_fighting()).then(|| next_line(game, look));
    let is_next = game.next_trainer().map(Id::as_str) == Some(info.trainer);
    if card.len() + usize::from(next.is_some() && !is_next) < look.height {
        rows.extend(card);
    }
    rows.extend(next);
    rows
}

/// The face, with the team beside it.
fn card(game: &Adventure, info: &TrainerInfo, look: RenderOptions) -> Vec<String> {
    let trainer = trainer_named(game, info.trainer);
    let team = info.pokemon.iter().map(|it| {
        let label = format!("{} L{}", it.name, it.level);
        layout::pad(&label, 16) + &type_badges(&game.world.battle, &it.types, look)
    });
    let Some(face) = trainer.face.as_ref().filter(|_| !look.is_plain()) else {
        return team.collect();
    };
    let team: Vec<_> = [String::new()].into_iter().chain(team).collect();
    layout::beside(&look.art(trainer.colour, face), &team, FACE_COLUMNS + 2)
}

pub(super) fn greet(game: &Adventure, info: &TrainerInfo, look: RenderOptions) -> Vec<String> {
    let trainer = trainer_named(game, info.trainer);
    let mut lines = Vec::new();
    if look.medium != Medium::Screen {
        lines.push(look.bold(format!("{}, {}.", info.name, trainer.title)));
        lines.extend(card(game, info, look));
    }
    lines.push(says(trainer, &trainer.greeting, look));
    lines.extend(trainer.plan.clone());
    lines.extend(charms(game, info, look));
    lines
}

pub(super) fn charms(game: &Adventure, info: &TrainerInfo, look: RenderOptions) -> Vec<String> {
    let line = |id| {
        look.dim(format!(
            "{}'s charm, {id}: {}",
            info.name,
            from_the_other_side(game.world.battle.charms[id].about())
        ))
    };
    trainer_named(game, info.trainer)
        .charms
        .iter()
        .map(line)
        .collect()
}

/// A charm's words are for its owner, and here the reader is the foe.
fn from_the_other_side(about: &str) -> String {
    const TURNS: [(&str, &str); 12] = [
        ("Your ", "Their "),
        ("your ", "their "),
        ("You ", "They "),
        ("you ", "they "),
        ("The foe's ", "Your "),
        ("the foe's ", "your "),
        ("the foe", "you"),
        ("a foe", "any of yours"),
        ("Deal ", "They deal "),
        (", deal ", ", they deal "),
        (", take ", ", they take "),
        ("A Pokémon's", "Each one's"),
    ];
    TURNS.iter().fold(about.to_owned(), |text, (ours, theirs)| {
        text.replace(ours, theirs)
    })
}

pub(super) fn stakes(game: &Adventure, info: &TrainerInfo) -> String {
    let trainer = trainer_named(game, info.trainer);
    let prize = &trainer.prize;
    let id = Id::new(info.trainer);
    let mut prizes: Vec<_> = (info.badge.iter().map(|badge| format!("the {badge}")))
        .chain(prize.items.keys().map(Id::to_string))
        .chain(prize.taught.iter().map(|id| format!("the move {id}")))
        .chain(prize.pokemon.iter().map(Id::to_string))
        .collect();
    prizes.retain(|_| !game.has_beaten(&id));
    prizes.push(format!("{} coins", game.pay_of(&id)));
    format!("To win: {}.", list(prizes, "and"))
}

pub(super) fn parting(game: &Adventure, id: &str, won: bool, look: RenderOptions) -> Vec<String> {
    let trainer = trainer_named(game, id);
    let line = if won {
        &trainer.on_losing
    } else {
        &trainer.on_winning
    };
    let note = match (won, is_in_league(game, id)) {
        (true, _) => game.state.is_in_league().then(|| party_health(game)),
        (false, true) => Some("Everyone is rested, and the League starts over.".to_owned()),
        (false, false) => {
            Some("Everyone is rested. Try another lead, other moves, or hint.".to_owned())
        }
    };
    [says(trainer, line, look)]
        .into_iter()
        .chain(note.map(|it| look.dim(it)))
        .collect()
}

pub(super) fn is_in_league(game: &Adventure, id: &str) -> bool {
    trainer_named(game, id).role == TrainerRole::League
}

/// What is carried into the League's next battle.
fn party_health(game: &Adventure) -> String {
    let members = game.members(&game.state.party).into_iter();
    let shares = members.map(|it| format!("{} {}%", it.name, (100 * it.hp).div_ceil(it.max_hp)));
    format!("After a cup of tea: {}.", Vec::from_iter(shares).join(", "))
}

fn says(trainer: &Trainer, line: &str, look: RenderOptions) -> String {
    format!(
        "{} \"{line}\"",
        look.shout(trainer.colour, format!("{}:", trainer.name))
    )
}

/// The ordinary trainers of the room who are still to beat.
pub(super) fn others_line(game: &Adventure, look: RenderOptions) -> Option<String> {
    let others = game
        .trainers_here()
        .into_iter()
        .filter(|id| game.is_ordinary(id));
    let names = Vec::from_iter(others.map(|id| &game.world.trainers[id].name));
    let all = list(&names, "or");
    (!names.is_empty()).then(|| look.dim(format!("For coins, challenge {all}.")))
}

pub(super) fn next_line(game: &Adventure, look: RenderOptions) -> String {
    match game.next_opponent() {
        Some(next) => say_next(game, &next, look),
        None => look.dim("Next: fill the Pokédex. Every leader takes a rematch."),
    }
}

/// The title, and then the level, are left out where the line would not fit.
pub(super) fn say_next(game: &Adventure, next: &Opponent, look: RenderOptions) -> String {
    let Opponent {
        name, level, room, ..
    } = next;
    let place = match next.title {
        None => format!("at the exit of room {room}."),
        Some(_) if *room == game.room_number() => "is here. Type challenge, or talk.".to_owned(),
        Some(_) if *room < game.room_number() => {
            format!("is back in room {room}. Type fly {room}.")
        }
        Some(_) => format!("is in room {room}."),
    };
    let titled = next
        .title
        .map(|title| format!("Next: {name}, {title} (L{level}), {place}"));
    let mut lines = titled
        .into_iter()
        .chain([format!("Next: {name} (L{level}) {place}")]);
    let fitting = lines.find(|line| layout::width(line) <= look.width);
    look.paint(
        Colour::Yellow,
        fitting.unwrap_or_else(|| format!("Next: {name} {place}")),
    )
}

//! `pocket today`: a greeting for a shell's start-up file. It never writes, waits or plays sound.

use anyhow::Result;
use serde::Serialize;

use crate::{
    cli::today::TodayArgs,
    engine::{Colour, text::counted},
    games::{
        pet::{PetNews, state::Stats},
        pokemon::{
            gauntlet::{
                status::{DailyStatus, DraftData},
                view::{next_daily, rule_line},
            },
            view::{SPRITE_COLUMNS, portrait},
        },
    },
    runtime::{Launcher, Status},
    ui::layout,
};

#[derive(Serialize)]
#[serde(tag = "event", rename = "today")]
struct Today {
    /// One of today's draft.
    pokemon: Option<&'static str>,
    rules: Vec<&'static str>,
    #[serde(flatten)]
    daily: DailyStatus,
    pet: Option<Stats>,
    dead_pets: Vec<Stats>,
}

pub fn run(args: &TodayArgs, launcher: Launcher) -> Result<Status> {
    let data = launcher.data_cache.get::<DraftData>()?;
    let daily = DailyStatus::of(args.name.as_ref(), &launcher);
    let star = data.star(daily.date);
    let rules = data.rules(daily.date);
    let pets = PetNews::of(&launcher);
    let next = next_daily(daily.next, launcher.clock);
    let today = [Today {
        pokemon: star.map(|it| it.name()),
        rules: rules.iter().map(|it| it.name).collect(),
        daily,
        pet: pets.living.clone(),
        dead_pets: pets.dead.clone(),
    }];
    if args.short {
        let daily = &today[0].daily;
        let streak = (daily.streak > 0).then(|| format!("streak {}", daily.streak));
        let parts = [format!("Daily: {}", daily.in_words())]
            .into_iter()
            .chain(streak);
        let line = |look| Vec::from_iter(parts.chain(pets.lines(look))).join(" | ");
        return launcher.print_verbatim(&today, |look| vec![line(look)]);
    }
    launcher.print(&today, |look| {
        let Today { pokemon, daily, .. } = &today[0];
        let mut lines = vec![look.shout(Colour::Yellow, format!("Pocket Arcade, {}", daily.date))];
        lines.extend(pokemon.map(|name| format!("{} is in today's draft.", look.bold(name))));
        lines.push(format!("The daily: {}.", daily.in_words()));
        lines.push(look.dim(next));
        lines.push(format!("Streak: {}.", counted(daily.streak, "day")));
        lines.extend((!daily.done).then(|| look.paint(Colour::Cyan, "pocket battle daily")));
        lines.extend(pets.lines(look));
        let rules = Vec::from_iter(rules.iter().map(|it| rule_line(it, look)));
        let Some(star) = star.filter(|_| !look.is_plain()) else {
            return [lines, rules].concat();
        };
        let sprite = portrait(&data.battle, star.id, look, SPRITE_COLUMNS);
        if SPRITE_COLUMNS + 2 + layout::widest(&lines) > look.width {
            return [sprite, lines, rules].concat();
        }
        let height = (sprite.len() + lines.len()) / 2;
        let lines = layout::on_floor(lines, height);
        [layout::beside(&sprite, &lines, SPRITE_COLUMNS + 2), rules].concat()
    })
}

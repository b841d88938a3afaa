//! The gauntlet's events in words. Where there is no screen, they bring what it would show.

use super::{GauntletView, offers, scenes};
use crate::{
    clock::{Moment, WallClock, time_between},
    engine::{
        Colour,
        text::{counted, list},
    },
    games::pokemon::{
        self,
        code::share_lines,
        data::RewardKind,
        gauntlet::{Event, Gauntlet, data::GauntletData, event::Ending, state::Source},
    },
    ui::{Medium, RenderOptions, layout, widgets},
};

pub fn tell(
    view: &GauntletView,
    game: &Gauntlet,
    event: &Event,
    look: RenderOptions,
) -> Vec<String> {
    let (data, run) = (
        view.data,
        game.run().filter(|_| look.medium != Medium::Screen),
    );
    let draft = || {
        run.map(|run| offers::draft(data, run, look))
            .unwrap_or_default()
    };
    let picture = || {
        let drawn = run.filter(|_| !look.is_plain());
        drawn
            .map(|run| scenes::picture(data, run, look))
            .unwrap_or_default()
    };
    let aside = if run.is_none() { "type back" } else { "" };
    match event {
        Event::Dex(card) => pokemon::pokedex::view::card(&data.battle, card, aside, look),
        Event::Battle(event @ pokemon::Event::Drafted { .. }) => {
            [view.arena.tell(event, look), draft()].concat()
        }
        Event::Battle(event) => view.arena.tell(event, look),
        Event::GauntletStart {
            seed,
            rank,
            date,
            practice,
            twists,
            charms,
            ..
        } => {
            let fights = counted(data.rules.fights.len() as u64, "fight");
            let mut line = match date {
                Some(date) => format!("Daily {date}: {fights} on one life."),
                None => format!("Rank {rank}, seed {seed}: {fights} on one life."),
            };
            let is_late = game.run().is_some_and(|run| run.date != game.mode.date());
            line += match (practice, date) {
                _ if game.source != Source::BuiltIn => " With a pack, it is practice.",
                _ if is_late => " Finish it for that day; today's comes next.",
                (false, Some(_)) => " This try counts.",
                (true, Some(_)) => " This try is practice.",
                (true, None) => " It is not open yet, so this is practice.",
                (false, None) => "",
            };
            let twists = (!twists.is_empty()).then(|| look.paint(Colour::Orange, twists.join(" ")));
            let charms = charms
                .iter()
                .filter(|_| run.is_some())
                .map(|name| offers::starting_charm(data, name, look).0);
            let cramped = game
                .run()
                .filter(|it| it.is_at_draft() && scenes::is_narrow(look));
            let boss = run
                .or(cramped)
                .and_then(|run| scenes::last_boss(data, run, look));
            let rules = run.iter().flat_map(|run| run.rule_infos(data));
            [
                vec![line],
                Vec::from_iter(twists),
                rules.map(|it| offers::rule_line(&it, look)).collect(),
                charms.collect(),
                Vec::from_iter(boss.map(|(in_full, _)| in_full)),
                draft(),
            ]
            .concat()
        }
        Event::Rules { rules } => {
            let last = game.run().and_then(|run| run.last_boss(data));
            let lines = rules.iter().map(|it| {
                let is_last = last.is_some_and(|boss| it.boss == Some(&*boss.name));
                let whose = if is_last { "Last boss: " } else { "" };
                whose.to_owned() + &offers::rule_line(it, look)
            });
            [widgets::heading(look, "The rules", aside)]
                .into_iter()
                .chain(lines)
                .collect()
        }
        Event::Team { team, charms } => {
            let members = team.iter().flat_map(|it| {
                let moves = it.moves.iter().zip(&it.pp);
                let moves = Vec::from_iter(moves.map(|(name, pp)| format!("{name} {pp}")));
                let head = format!("{} {}/{}:", look.bold(it.name), it.hp, it.max_hp);
                layout::wrap_hanging(&format!("{head} {}", moves.join(", ")), look.width)
            });
            [widgets::heading(look, "The team's HP and PP", aside)]
                .into_iter()
                .chain(members)
                .chain(charms.iter().map(|name| offers::charm(data, name, look)))
                .collect()
        }
        Event::Routes { .. } | Event::Rewards { .. } if run.is_none() => Vec::new(),
        Event::Routes {
            fight,
            boss,
            team,
            routes,
        } => {
            let title = look.bold(format!(
                "Fight {fight}{}",
                if *boss { ": a boss" } else { "" }
            ));
            [
                vec![String::new(), title],
                picture(),
                offers::team(team, look),
                offers::routes(data, routes, look),
            ]
            .concat()
        }
        Event::Rewards { team, rewards } => {
            [offers::team(team, look), offers::rewards(rewards, look)].concat()
        }
        Event::RouteTaken { name, line, .. } => vec![format!("{}: \"{line}\"", look.bold(name))],
        Event::FightWon {
            fight,
            points,
            trophy,
            ..
        } => {
            let news = format!("Fight {fight} is won, for {}.", counted(*points, "point"));
            let trophy = trophy
                .map(|name| format!("The boss hands you the {}", offers::charm(data, name, look)));
            [look.shout(Colour::Green, news)]
                .into_iter()
                .chain(trophy)
                .collect()
        }
        Event::Reward(it) => vec![match it.kind {
            RewardKind::Rest => "You make camp, and everyone sleeps well.".to_owned(),
            RewardKind::Charm => {
                format!("You pocket the {}.", look.paint(Colour::Violet, &it.name))
            }
            _ => format!("You {}.", it.name),
        }],
        &Event::Gamble { roll, won } => vec![match won {
            true => look.shout(Colour::Green, format!("The die shows {roll}. You win!")),
            false => look.shout(
                Colour::Red,
                format!("The die shows {roll}. The house wins."),
            ),
        }],
        Event::GauntletEnd(ending) => {
            let date = game.run().and_then(|run| run.date);
            let today = game.mode.today().filter(|it| Some(it.date()) == date);
            let is_spent = ending.streak.is_some() || game.run().is_some_and(|run| run.practice);
            let next = today
                .filter(|_| is_spent)
                .map(|it| next_daily(it.ends, view.clock));
            let next = Vec::from_iter(next.map(|line| look.dim(line)));
            [picture(), tell_ending(data, ending, look), next].concat()
        }
    }
}

pub fn next_daily(opens: Moment, clock: WallClock) -> String {
    let seconds = time_between(clock.instant(), opens.instant).as_secs();
    match seconds.div_ceil(60) {
        0 => "A new daily is open: start it afresh to play.".to_owned(),
        minutes @ ..60 => format!("The next opens at midnight, in {minutes}m."),
        minutes => format!(
            "The next opens at midnight, in {}h {}m.",
            minutes / 60,
            minutes % 60
        ),
    }
}

fn tell_ending(data: &GauntletData, ending: &Ending, look: RenderOptions) -> Vec<String> {
    let mut lines = vec![match ending.cleared {
        true => look.shout(Colour::Yellow, &data.rules.cleared),
        false => data.rules.lost.clone(),
    }];
    let mut news = Vec::from_iter(ending.is_best.then(|| "Your best score yet!".to_owned()));
    news.extend(
        (!ending.ribbons.is_empty())
            .then(|| format!("Ribbons for {}.", list(&ending.ribbons, "and"))),
    );
    news.extend(ending.rank_opened.map(|rank| {
        format!(
            "Rank {rank} is open. Its twist: {}",
            data.rules.rank(rank).twist
        )
    }));
    lines.extend((!news.is_empty()).then(|| look.paint(Colour::Green, news.join(" "))));
    lines.push(String::new());
    lines.extend(share_lines(&ending.share, look));
    lines
}

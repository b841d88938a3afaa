//! The dailies as a picture: a column for each week.

use std::iter::successors;

use jiff::civil::Date;

use crate::{
    engine::Colour,
    games::pokemon::gauntlet::career::report::Day,
    ui::{RenderOptions, layout},
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MARGIN: usize = 4;
const FEWEST_WEEKS: usize = 13;

/// Back to the first of `days`, which are in order, or as far as there is room.
pub fn draw(days: &[Day], today: Date, look: RenderOptions) -> Vec<String> {
    let weekday = |date: Date| date.weekday().to_monday_zero_offset() as usize;
    let first = days.first().map_or(today, |it| it.date);
    let played_weeks = (today.duration_since(first).as_hours() / (24 * 7)) as usize + 2;
    let weeks = played_weeks
        .max(FEWEST_WEEKS)
        .min(look.width.saturating_sub(MARGIN + 2) / 2);
    let back = successors(Some(today), |date| date.yesterday().ok());
    let mut dates = Vec::from_iter(back.take(7 * weeks.saturating_sub(1) + weekday(today) + 1));
    dates.reverse();

    let (mut months, mut rows) = (String::new(), WEEKDAYS.map(|it| look.dim(it) + " "));
    for (at, &date) in dates.iter().enumerate() {
        if date.day() == 1 {
            months = layout::pad(&months, MARGIN + at / 7 * 2) + &date.strftime("%b").to_string();
        }
        let day = days
            .binary_search_by_key(&date, |it| it.date)
            .map(|at| &days[at]);
        rows[weekday(date)] += &day.map_or_else(|_| look.dim("· "), |it| cell(it, look));
    }
    let key = look.dim("0-9 won   * cleared   ' with hints");
    [vec![look.dim(months)], rows.to_vec(), vec![key]].concat()
}

fn cell(day: &Day, look: RenderOptions) -> String {
    let mark = match day.won {
        _ if day.cleared => look.shout(Colour::Yellow, '*'),
        won @ 5.. => look.paint(Colour::Green, won.min(9)),
        won => look.paint(Colour::Sky, won),
    };
    mark + if day.hinted { "'" } else { " " }
}

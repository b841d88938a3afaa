//! In words, the events of the pet's days and things: wishes, visitors, presents and tricks.

use super::summaries::{album_text, memorial_line};
use crate::games::pet::{
    data::{PetData, Product, nth_line},
    event::Event,
    prompts::price_text,
    state::{AlbumPage, Pet},
};
use crate::{
    content::Id,
    engine::{
        Colour,
        text::{counted, list},
    },
    ui::{Medium, RenderOptions},
};

/// More names than this are only counted.
const MAX_NAMED: usize = 6;

/// `None` for any other event.
pub(super) fn tell(
    data: &PetData,
    pet: &Pet,
    event: &Event,
    look: RenderOptions,
) -> Option<Vec<String>> {
    let name = &pet.name;
    let present = |gift: &Id<Product>| look.shout(data.market[gift].colour, gift);
    let line = match event {
        // The scene shows these.
        Event::Market { .. }
        | Event::Album { .. }
        | Event::AlbumPage(_)
        | Event::Wish { wish: Some(_) }
            if look.medium == Medium::Screen =>
        {
            return Some(Vec::new());
        }
        Event::Market {
            money,
            stars,
            products,
        } => {
            let too_dear = products
                .iter()
                .filter(|it| it.price > *money || it.stars > *stars);
            let too_dear =
                too_dear.map(|it| format!("{} ({})", it.name, price_text(it.price, it.stars)));
            let purse = format!("You have ${money} and {}.", counted(*stars, "star"));
            match list(too_dear, "and").as_str() {
                "" => purse,
                names => format!("{purse} Save up for: {names}."),
            }
        }
        Event::Album { pages } => {
            return Some(pages.iter().map(|page| album_line(data, page)).collect());
        }
        Event::AlbumPage(page) => album_line(data, page),
        Event::Bedtime => format!("{name} has put itself to bed, until {}.", pet.hours.waking),
        Event::Hours { bedtime, waking } => {
            format!("{name} will sleep from {bedtime} to {waking}.")
        }
        Event::Restless => format!("{name} has slept all it can, and lies awake in the dark."),
        Event::Helped {
            meals,
            droppings,
            plays,
        } => {
            let deeds = [
                (*meals > 0).then(|| format!("had {} from the feeder", counted(*meals, "meal"))),
                (*droppings > 0).then(|| "used the tray".to_owned()),
                (*plays > 0).then(|| "played by itself".to_owned()),
            ];
            format!("{name} {}.", list(deeds.into_iter().flatten(), "and"))
        }
        Event::Refilled => "You top up the feeder.".to_owned(),
        Event::Stroked { count, .. } => {
            let lines = data
                .text
                .strokes
                .get(&pet.kind)
                .map_or(&[][..], Vec::as_slice);
            format!("{name} {}", nth_line(lines, *count))
        }
        Event::Treated { treat } => {
            format!("{name} has the {treat}. {}", data.market[treat].remark)
        }
        Event::Wore { hat: Some(hat) } => format!("{name} puts on the {hat}, and poses."),
        Event::Wore { hat: None } => format!("{name} lets its head breathe."),
        Event::Placed { furniture } => format!("The {furniture} is in its place."),
        Event::Taught {
            trick,
            lessons_left: 0,
        } => format!(
            "{name} has learnt to {}! {}",
            look.bold(trick.as_str().to_lowercase()),
            data.tricks[trick].remark
        ),
        Event::Taught {
            trick,
            lessons_left,
        } => format!(
            "{name} tries hard to {}. {} to go.",
            trick.as_str().to_lowercase(),
            counted(*lessons_left, "lesson")
        ),
        Event::Performed { trick, .. } => {
            format!("{name} does its {trick}. {}", data.tricks[trick].remark)
        }
        Event::NewDay {
            products, tricks, ..
        } => {
            let products = match products.len() {
                0 => None,
                1..=MAX_NAMED => Some(format!("New at the market: {}.", list(products, "and"))),
                count => Some(format!("The market has {count} new things.")),
            };
            let tricks =
                (!tricks.is_empty()).then(|| format!("New to teach: {}.", list(tricks, "and")));
            let news = Vec::from_iter(products.into_iter().chain(tricks)).join(" ");
            return Some(Vec::from_iter((!news.is_empty()).then_some(news)));
        }
        Event::Wish { wish: Some(wish) } => {
            format!("Today's wish: {name} {}.", data.wishes[wish].says)
        }
        Event::Wish { wish: None } => format!("{name} wishes for nothing more until tomorrow."),
        Event::WishGranted { .. } => {
            look.paint(Colour::Yellow, "Just what it wished for! You earn a star.")
        }
        Event::Visitor { visitor } => {
            let caller = &data.visitors[visitor];
            format!(
                "{}, {}, is waiting for you to greet them.",
                look.shout(caller.colour, visitor),
                caller.about
            )
        }
        Event::Greeted {
            visitor,
            calls,
            gift,
        } => {
            let gift = gift.as_ref().map_or_else(
                || "a star".to_owned(),
                |gift| format!("a present: {}", present(gift)),
            );
            return Some(vec![
                format!("\"{}\"", nth_line(&data.visitors[visitor].lines, *calls)),
                format!("{visitor} leaves you {gift}."),
            ]);
        }
        Event::Birthday { weeks, stars, gift } => {
            let gifts = gift.iter().map(|gift| format!("the {}", present(gift)));
            format!(
                "{} {name} has been with you for {}. {} It gets {}.",
                look.shout(Colour::Pink, "Happy birthday!"),
                counted(*weeks, "week"),
                nth_line(&data.text.birthdays, *weeks),
                list(gifts.chain([counted(*stars, "star")]), "and"),
            )
        }
        Event::Retired(parent) => {
            return Some(vec![
                memorial_line(parent),
                "On its cushion lies an egg, in a colour that you know.".to_owned(),
            ]);
        }
        _ => return None,
    };
    Some(vec![line])
}

fn album_line(data: &PetData, page: &AlbumPage) -> String {
    let name = page.form.as_ref().map_or("???", Id::as_str);
    format!(
        "{name} ({} {}): {}",
        page.stage,
        page.kind,
        album_text(data, page)
    )
}

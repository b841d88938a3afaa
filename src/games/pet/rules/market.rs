//! Buying at the market, and using what comes from it.

use crate::games::pet::{
    data::{Gauge, Hearts, Product, ProductKind, TreatEffect},
    event::Event,
    state::{MarketItem, Meter, Visit},
};
use crate::{
    content::{Bounded, Id},
    engine::Sink,
};

const SLIMS_BY: i32 = 5;

impl Visit {
    /// What is on sale today and not yet owned. Treats, which are bought again, come last.
    pub fn market(&self) -> Vec<MarketItem> {
        let (day, owned) = (self.save.diary.day, &self.save.owned.products);
        let mut products = Vec::from_iter(self.data.market.iter());
        products.retain(|(id, it)| it.is_on_sale(day) && (it.is_treat() || !owned.has(id)));
        products.sort_by_key(|(_, product)| product.is_treat());
        let items = products.into_iter().map(|(id, product)| {
            let ((price, stars), name) = (product.cost(1), id.clone());
            MarketItem { name, price, stars }
        });
        items.collect()
    }

    pub(super) fn buy_product(
        &mut self,
        id: &Id<Product>,
        count: u32,
        events: &mut impl Sink<Event>,
    ) {
        let (pet, (cost, stars)) = (&mut self.save.pet, self.data.market[id].cost(count));
        pet.money.shift(-cost.cast_signed());
        pet.stars.shift(-stars.cast_signed());
        let (item, money) = (id.cast(), pet.money.get());
        events.emit(Event::Bought {
            item,
            count,
            cost,
            stars,
            money,
        });
        self.receive(id, count);
    }

    /// Takes in a purchase or a present, and puts it straight to use.
    pub(super) fn receive(&mut self, id: &Id<Product>, count: u32) {
        self.save.owned.add_product(id, count);
        let (rules, pet) = (self.rules(), &mut self.save.pet);
        match self.data.market[id].kind {
            ProductKind::Feeder => pet.aids.feeder = Some(rules.feeder_meals),
            ProductKind::Tray => _ = pet.aids.tray.get_or_insert(Bounded::new(0)),
            ProductKind::Toy => pet.aids.toys = pet.aids.toys.saturating_add(1),
            ProductKind::Hat => pet.hat = Some(id.clone()),
            ProductKind::Furniture(_) => self.place(id),
            ProductKind::Treat(_) => {}
        }
    }

    /// Whatever stood in its spot goes back in the cupboard.
    pub(super) fn place(&mut self, id: &Id<Product>) {
        let (market, placed) = (&self.data.market, &mut self.save.owned.placed);
        placed.retain(|other| market[other].kind != market[id].kind);
        placed.insert(id.clone());
    }

    pub(super) fn give_treat(&mut self, id: Id<Product>) -> Event {
        self.save.owned.products.remove(&id, 1);
        let (rules, pet) = (self.rules(), &mut self.save.pet);
        if let ProductKind::Treat(effect) = &self.data.market[&id].kind {
            match effect {
                TreatEffect::Fill => pet.hunger = Hearts::highest(),
                TreatEffect::Cure => (pet.sick, pet.health) = (false, Gauge::highest()),
                TreatEffect::Cheer => pet.happiness = Hearts::highest(),
                TreatEffect::Slim => pet.weight.shift(-SLIMS_BY),
                TreatEffect::Energise => pet.energy = Gauge::highest(),
                TreatEffect::Inspire => pet.countdowns.lesson = 0,
                TreatEffect::Dye(form) => pet.coat = Some(form.clone()),
                TreatEffect::Undye => pet.coat = None,
                TreatEffect::Float => pet.countdowns.floating = rules.floats_for.get(),
            }
        }
        Event::Treated { treat: id }
    }
}

//! How a pet lives and grows: all that is needed to let time pass, and so all that `status` loads.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::{Course, PetData};
use crate::content::{Bounded, GameData, Id, Loader, Percent, Single, Table};

pub type Hearts = Bounded<0, 5>;
pub type Gauge = Bounded<0, 100>;
pub type Weight = Bounded<1, 9_999>;
pub type Money = Bounded<0, 999_999_999>;
pub type Care = Bounded<-20, 20>;
/// Of pet time, up to a week.
pub type Minutes = Bounded<1, 10_080>;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    JsonSchema,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Kind {
    #[default]
    Blob,
    Cat,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    JsonSchema,
    Deserialize,
    Display,
    EnumIter,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    Baby,
    Child,
    Teen,
    Adult,
}

/// `rules.yaml` explains each figure.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub hatchling: StartingStats,
    baby: Pace,
    child: Pace,
    teen: Pace,
    adult: Pace,
    child_at: Minutes,
    teen_at: Minutes,
    adult_at: Minutes,
    pub sleep_slows: Bounded<1, 10>,
    pub night: Minutes,
    pub bedtime: Bounded<0, 23>,
    pub wakes_at: Bounded<0, 23>,
    pub stays_up: Minutes,
    pub tires_every: Minutes,
    pub rests_every: Minutes,
    pub sleepy_at: Gauge,
    pub needy_at: Hearts,
    pub satisfied_at: Hearts,
    meal: CourseEffect,
    snack: CourseEffect,
    #[serde(rename = "whim_chance")]
    pub false_call_chance: Percent,
    #[serde(rename = "whim_lasts")]
    pub false_call_lasts: Minutes,
    pub review_every: Minutes,
    pub praise_every: Minutes,
    pub filthy_at: Bounded<1, 99>,
    pub sick_chance: Percent,
    pub weakens_every: Minutes,
    pub mistake_fades_every: Minutes,
    pub mistakes_allowed: Bounded<0, 500>,
    pub grace: Minutes,
    pub rounds: Bounded<1, 9>,
    pub prize: Bounded<0, 10_000>,
    pub cheering_points: Bounded<1, 9>,
    pub game_weight: Bounded<0, 99>,
    pub feeder_meals: Bounded<0, 99>,
    pub tray_holds: Bounded<0, 99>,
    pub aids_step_in_at: Hearts,
    pub cuddle_every: Minutes,
    pub lesson_every: Minutes,
    pub floats_for: Minutes,
    pub visitor_chance: Percent,
    pub birthday_stars: Bounded<0, 99>,
    pub playing_speed: Bounded<1, 3_600>,
    pub pauses_after: Minutes,
    pub pauses_in_need_after: Bounded<1, 86_400>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartingStats {
    pub hunger: Hearts,
    pub happiness: Hearts,
    pub discipline: Hearts,
    pub energy: Gauge,
    pub health: Bounded<1, 100>,
    pub weight: Weight,
    pub money: Money,
}

/// The time that a meter takes to fall by one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    pub hunger: Minutes,
    pub happiness: Minutes,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseEffect {
    pub hunger: Bounded<1, 5>,
    pub happiness: Hearts,
    pub weight: Bounded<0, 99>,
}

impl Rules {
    pub fn pace(&self, stage: Stage) -> &Pace {
        match stage {
            Stage::Baby => &self.baby,
            Stage::Child => &self.child,
            Stage::Teen => &self.teen,
            Stage::Adult => &self.adult,
        }
    }

    pub fn course_effect(&self, course: Course) -> &CourseEffect {
        match course {
            Course::Meal => &self.meal,
            Course::Snack => &self.snack,
        }
    }

    /// The stage that follows, and the age at which it begins.
    pub fn after(&self, stage: Stage) -> Option<(Stage, Minutes)> {
        match stage {
            Stage::Baby => Some((Stage::Child, self.child_at)),
            Stage::Child => Some((Stage::Teen, self.teen_at)),
            Stage::Teen => Some((Stage::Adult, self.adult_at)),
            Stage::Adult => None,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    pub kind: Kind,
    pub stage: Stage,
    pub needs: Option<Needs>,
    #[serde(default)]
    pub secret: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Needs {
    pub from: Option<Id<Form>>,
    pub care: Option<Care>,
    pub discipline: Option<Hearts>,
    pub weight: Option<Weight>,
    pub weight_up_to: Option<Weight>,
}

pub struct Biology {
    pub rules: Single<Rules>,
    pub forms: Table<Form>,
}

impl Biology {
    /// The last form of this kind and stage whose needs are met, so that a pack's own comes first.
    pub fn form(&self, kind: Kind, stage: Stage, meets: impl Fn(&Needs) -> bool) -> &Id<Form> {
        self.find(kind, stage, meets)
            .expect("every stage was checked for a form that needs nothing")
    }

    pub fn baby(&self, kind: Kind) -> &Id<Form> {
        self.form(kind, Stage::Baby, |_| false)
    }

    fn find(&self, kind: Kind, stage: Stage, meets: impl Fn(&Needs) -> bool) -> Option<&Id<Form>> {
        let fits = |form: &Form| {
            (form.kind, form.stage) == (kind, stage) && form.needs.as_ref().is_none_or(&meets)
        };
        let found = self.forms.iter().rfind(|(_, form)| fits(form));
        found.map(|(id, _)| id)
    }

    fn check(&self, loader: &Loader) {
        for (_, form, place) in self.forms.places(loader) {
            let Some(needs) = &form.needs else { continue };
            if form.stage == Stage::Baby {
                place.report("needs", "a baby has no past to judge: leave `needs` out");
            }
            if needs.weight_up_to.is_some() && needs.weight > needs.weight_up_to {
                place.report(
                    "needs.weight",
                    "no weight fits: keep it within `weight_up_to`",
                );
            }
            let from = needs.from.as_ref();
            let Some(from) = from.and_then(|id| place.refer("needs.from", id, &self.forms)) else {
                continue;
            };
            let next = self.rules.after(from.stage).map(|(stage, _)| stage);
            if (from.kind, next) != (form.kind, Some(form.stage)) {
                let hint = "that never grows into this: name the same kind, one stage younger";
                place.report("needs.from", hint);
            }
        }
    }

    fn check_for_dead_ends(&self, loader: &Loader) {
        let stages = Kind::iter().flat_map(|kind| Stage::iter().map(move |stage| (kind, stage)));
        for (kind, stage) in stages.filter(|&(k, s)| self.find(k, s, |_| false).is_none()) {
            let mut places = self.forms.places(loader);
            let peer = places.find(|(_, form, _)| (form.kind, form.stage) == (kind, stage));
            let place = peer.map_or(self.rules.place(loader), |(.., place)| place);
            let hint = format!("forms.yaml must keep one {stage} {kind} without `needs`");
            place.report("", format!("a pet could have nothing to grow into: {hint}"));
        }
    }
}

impl GameData for Biology {
    const FOLDER: &'static str = PetData::FOLDER;
    const TABLES: &'static [&'static str] = PetData::TABLES;

    fn read(loader: &Loader) -> Option<Self> {
        let biology = Self {
            forms: loader.table("forms"),
            rules: loader.single("rules")?,
        };
        biology.check(loader);
        biology.check_for_dead_ends(loader);
        Some(biology)
    }
}

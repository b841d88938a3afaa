//! What the adventure asks. Only what would be of use is offered; `parse` explains the rest.

mod lists;
mod trainers;

use strum::IntoEnumIterator;

use super::{
    Adventure, Choice, EncounterAction, Show,
    data::Tile,
    state::{Encounter, Question},
};
use crate::{
    engine::{Direction, Listing, MenuItem, Prompt},
    games::pokemon::battle::{Action, Side},
};

const WHAT_NOW: [&str; 4] = [
    "what now",
    "what next",
    "what should I do",
    "what should I do next",
];

impl Adventure {
    pub(super) fn prompt_for(&self, question: Option<&Question>) -> Prompt<Choice> {
        let encounter = self.state.encounter.as_ref();
        let Some(question) = question else {
            if let Some(challenge) = &self.state.trainer_battle {
                return self.trainer_battle_prompt(challenge);
            }
            return match encounter {
                Some(encounter) => self.action(encounter),
                None if self.state.party.is_empty() => self.starter(),
                None if self.state.is_in_league() => self.league_prompt(),
                None => self.walking(),
            };
        };
        let (id, words) = match question {
            Question::Move => ("move", "Which move?"),
            Question::Item => ("item", "Use what?"),
            Question::Target(_) => ("target", "On whom?"),
            Question::Switch => ("switch", "Send out whom?"),
            Question::Lead => ("lead", "Who should go first?"),
            Question::Box => ("box", "Take whom from the box?"),
            Question::Swap(_) => ("swap", "In place of whom?"),
            Question::Fly => ("fly", "Fly to which room?"),
            Question::WhoseMoves => ("whose_moves", "Choose whose moves?"),
            Question::Moves { member, picked } => return self.moves_prompt(*member, picked),
        };
        let prompt = match (question, encounter) {
            (Question::Move, Some(it)) => {
                let setup = it.setup(self.world, &self.state.party);
                setup.move_prompt(&it.battle, it.repeat, attack)
            }
            _ => Prompt::choice(id, words).with_items(self.answers_to(question)),
        };
        prompt.with_items([MenuItem::new("back", Choice::Ask(None))])
    }

    pub(super) fn answers_to(&self, question: &Question) -> Vec<MenuItem<Choice>> {
        let state = &self.state;
        match question {
            Question::Move | Question::Moves { .. } => Vec::new(),
            Question::Item => self.items(),
            Question::Box => self.creatures(&state.boxed, |at| Some(ask(Question::Swap(at)))),
            Question::Fly => self.rooms_visited(),
            _ => self.creatures(&state.party, |at| self.pick_member(question, at).ok()),
        }
    }

    /// What picking one of the party means here, or why it cannot be picked.
    pub(super) fn pick_member(
        &self,
        question: &Question,
        member: usize,
    ) -> Result<Choice, &'static str> {
        let active = self.state.encounter.as_ref().map(|it| it.active());
        match question {
            Question::Target(item) => self
                .why_useless(item, member)
                .map_or(Ok(self.using(item, member)), Err),
            Question::Switch if active == Some(member) => Err("It is already out."),
            Question::Switch if !self.state.party[member].is_healthy() => Err("It has fainted."),
            Question::Switch => Ok(Choice::Act(EncounterAction::Switch(member))),
            &Question::Swap(boxed) => Ok(Choice::Swap { boxed, member }),
            Question::WhoseMoves => Ok(ask(Question::Moves {
                member,
                picked: Vec::new(),
            })),
            _ => Ok(Choice::Lead(member)),
        }
    }

    fn starter(&self) -> Prompt<Choice> {
        let data = &self.world.battle;
        let items = self.world.rules.starters.iter().map(|id| {
            let species = data.species(id);
            let offer = MenuItem::new(species.name(), Choice::Starter(species.id));
            offer
                .aliases([species.type_names[0]])
                .note(species.type_names[0])
        });
        Prompt::choice("starter", "Choose your first Pokémon.").numbered(items)
    }

    fn walking(&self) -> Prompt<Choice> {
        let steps = Direction::iter()
            .map(|way| MenuItem::new(way.letter(), Choice::Step(way, 1)).aliases([way]));
        let verbs = [
            ("use", Question::Item),
            ("lead", Question::Lead),
            ("box", Question::Box),
            ("fly", Question::Fly),
            ("moves", Question::WhoseMoves),
        ];
        Prompt::choice("walk", "Where to?")
            .with_items([MenuItem::new("onward", Choice::HeadFor(Tile::Exit))])
            .with_items(self.trainer_items())
            .with_items(steps)
            .with_items([MenuItem::new("heal", Choice::HeadFor(Tile::Healing))])
            .with_items(listings(Listing::Shown))
            .with_items([MenuItem::new("bag", Choice::Show(Show::Bag)).aliases(["inventory"])])
            .with_items(verbs.map(|(verb, question)| self.verb(verb, question)))
            .with_items([MenuItem::new("hint", Choice::Hint).aliases(WHAT_NOW)])
    }

    fn action(&self, encounter: &Encounter) -> Prompt<Choice> {
        let setup = encounter.setup(self.world, &self.state.party);
        let unlisted = |offer: MenuItem<Choice>| offer.bare().listing(Listing::Unlisted);
        let moves = setup.move_items(&encounter.battle, attack);
        Prompt::choice(
            "action",
            format!(
                "What will {} do?",
                setup.fighter(&encounter.battle, Side::Player).name
            ),
        )
        .numbered([
            MenuItem::new("attack", ask(Question::Move)).aliases(["fight"]),
            MenuItem::new("bag", ask(Question::Item)).aliases([
                "inventory",
                "use",
                "throw",
                "catch",
            ]),
            MenuItem::new("run", Choice::Act(EncounterAction::Run)),
            self.verb("switch", Question::Switch),
        ])
        .with_items([
            MenuItem::new("auto", Choice::Auto),
            MenuItem::new("hint", Choice::Hint),
        ])
        .with_items(listings(Listing::InMenu))
        .with_items([unlisted(MenuItem::yes(ask(Question::Move)))])
        .with_items(moves.into_iter().chain(self.items()).map(unlisted))
    }

    /// Listed only while its question has an answer worth giving.
    fn verb(&self, verb: &str, question: Question) -> MenuItem<Choice> {
        let listing = match self.why_pointless(&question) {
            None => Listing::Shown,
            Some(_) => Listing::Unlisted,
        };
        MenuItem::new(verb, ask(question)).listing(listing)
    }

    pub(super) fn why_pointless(&self, question: &Question) -> Option<&'static str> {
        let state = &self.state;
        let (pointless, why) = match question {
            Question::Item if state.encounter.is_none() => (
                self.items().is_empty(),
                "Nothing in the bag is of use right now.",
            ),
            Question::Switch => (
                self.answers_to(question).is_empty(),
                "Nobody else can battle.",
            ),
            Question::Lead => (state.party.len() < 2, "There is only one in the party."),
            Question::Box => (state.boxed.is_empty(), "The box is empty."),
            Question::Fly => (
                self.rooms_visited().is_empty(),
                "You know no other room yet.",
            ),
            _ => return None,
        };
        pointless.then_some(why)
    }
}

fn ask(question: Question) -> Choice {
    Choice::Ask(Some(question))
}

fn attack(action: Action) -> Choice {
    Choice::Act(EncounterAction::Attack(action))
}

fn listings(listing: Listing) -> [MenuItem<Choice>; 3] {
    let shows = [
        ("party", Show::Party),
        ("dex", Show::Dex),
        ("map", Show::Map),
    ];
    shows.map(|(word, show)| MenuItem::new(word, Choice::Show(show)).listing(listing))
}

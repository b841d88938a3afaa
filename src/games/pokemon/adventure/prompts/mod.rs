//! What the adventure asks. Only what would be of use is offered; `parse` explains the rest.

mod lists;

use strum::IntoEnumIterator;

use super::{
    Adventure, Choice, Show,
    data::Tile,
    state::{Battle, Question},
};
use crate::{
    engine::{Direction, Listing, MenuItem, Prompt},
    games::pokemon::{
        battle::{Action, Side},
        open::FightChoice,
    },
};

/// Throws the ball that the board shows.
pub const THROW_KEY: &str = "t";
const WHAT_NOW: [&str; 4] = [
    "what now",
    "what next",
    "what should I do",
    "what should I do next",
];

impl Adventure {
    pub(super) fn prompt_for(&self, question: Option<&Question>) -> Prompt<Choice> {
        let battle = self.state.battle.as_deref();
        let Some(question) = question else {
            return match battle {
                Some(battle) => self.action(battle),
                None if self.state.party.is_empty() => self.starter(),
                None if self.state.is_in_league() => self.league(),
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
            Question::Shop => ("shop", "Buy what?"),
            Question::Charm => ("charm", "Give which charm?"),
            Question::Holder(_) => ("holder", "Who should hold it?"),
            Question::Moves { member, picked } => return self.moves_prompt(*member, picked),
        };
        let prompt = match (question, battle) {
            (Question::Move, Some(Battle { fight, .. })) => {
                let last = fight.battle.active(Side::Player).last_slot().unwrap_or(0);
                let setup = fight.setup(&self.world.battle);
                let mut prompt = setup.move_prompt(&fight.battle, last.into(), act);
                // The board has them, with their damage.
                for item in prompt
                    .items_mut()
                    .iter_mut()
                    .filter(|it| it.number.is_some())
                {
                    item.listing = Listing::InMenu;
                }
                prompt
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
            Question::Shop => self.ware_items(),
            Question::Charm => self.charm_items(),
            _ => self.creatures(&state.party, |at| self.pick_member(question, at).ok()),
        }
    }

    /// What picking one of the party means here, or why it cannot be picked.
    pub(super) fn pick_member(
        &self,
        question: &Question,
        member: usize,
    ) -> Result<Choice, &'static str> {
        let active = self.state.battle.as_ref().map(|it| it.active());
        match question {
            Question::Target(item) => self
                .why_useless(item, member)
                .map_or(Ok(self.using(item, member)), Err),
            Question::Switch if !self.can_switch() => Err("It cannot switch just now."),
            Question::Switch if active == Some(member) => Err("It is already out."),
            Question::Switch if !self.state.party[member].is_healthy() => Err("It has fainted."),
            Question::Switch => Ok(act(Action::Switch(member as u8))),
            Question::Holder(charm) => Ok(Choice::Give(charm.clone(), Some(member))),
            &Question::Swap(boxed) => Ok(Choice::Swap { boxed, member }),
            Question::WhoseMoves => Ok(ask(Question::Moves {
                member,
                picked: Vec::new(),
            })),
            _ => Ok(Choice::Lead(member)),
        }
    }

    fn can_switch(&self) -> bool {
        let fight = self.state.battle.as_ref().map(|it| &it.fight);
        fight.is_some_and(|it| {
            it.setup(&self.world.battle)
                .can_switch(&it.battle, Side::Player)
        })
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
            ("give", Question::Charm),
        ];
        let take =
            MenuItem::new("take", Choice::Gather(self.state.lying.len())).listing(Listing::InMenu);
        Prompt::choice("walk", "Where to?")
            .with_items([MenuItem::new("onward", Choice::HeadFor(Tile::Exit))])
            .with_items(self.trainer_items())
            .with_items(steps.map(|it| it.listing(Listing::InMenu)))
            .with_items([
                MenuItem::new("train", Choice::Train),
                MenuItem::new("heal", Choice::HeadFor(Tile::Healing)),
                self.verb("shop", Question::Shop),
            ])
            .with_items(listings(Listing::Shown))
            .with_items([
                bag(),
                MenuItem::new("exits", Choice::Show(Show::Exits)).listing(Listing::InMenu),
            ])
            .with_items((!self.state.lying.is_empty()).then_some(take))
            .with_items(verbs.map(|(verb, question)| self.verb(verb, question)))
            .with_items([MenuItem::new("hint", Choice::Hint).aliases(WHAT_NOW)])
    }

    fn league(&self) -> Prompt<Choice> {
        let [party, dex, _] = listings(Listing::Shown);
        Prompt::choice("league", "The next door is open.")
            .with_items(self.trainer_items())
            .with_items([
                self.verb("use", Question::Item),
                self.verb("lead", Question::Lead),
                self.verb("give", Question::Charm),
                party,
                bag(),
                dex.listing(Listing::InMenu),
                MenuItem::new("leave", Choice::Run).aliases(["run", "give up"]),
                MenuItem::new("hint", Choice::Hint).aliases(WHAT_NOW),
            ])
    }

    /// Each is for the first trainer here, unless another is named.
    fn trainer_items(&self) -> Vec<MenuItem<Choice>> {
        let Some(&first) = self.trainers_here().first() else {
            return Vec::new();
        };
        vec![
            MenuItem::new("challenge", Choice::Challenge(first)).aliases(["fight", "battle"]),
            MenuItem::new("talk", Choice::Show(Show::Trainer(first))),
        ]
    }

    /// The fight's own prompt, with the adventure's verbs.
    fn action(&self, battle: &Battle) -> Prompt<Choice> {
        let is_wild = battle.trainer().is_none();
        let prompt = battle
            .fight
            .prompt(&self.world.battle)
            .map(|choice| match choice {
                FightChoice::Hint if is_wild => Choice::Hint,
                choice => Choice::Fight(choice),
            });
        let unlisted = |it: MenuItem<Choice>| it.bare().listing(Listing::Unlisted);
        let mut items = Vec::new();
        if !battle.fight.battle.is_replacing() {
            let attack = MenuItem::new("attack", ask(Question::Move)).aliases(["fight"]);
            let switch = self.verb("switch", Question::Switch);
            let listing = if is_wild {
                Listing::InMenu
            } else {
                Listing::Unlisted
            };
            let shown = switch.listing == Listing::Shown;
            items.push(attack.listing(listing));
            items.push(switch.listing(if shown { listing } else { Listing::Unlisted }));
        }
        let run = MenuItem::new("run", Choice::Run).aliases(["give up", "forfeit"]);
        if is_wild {
            let bag = MenuItem::new("bag", ask(Question::Item));
            let ball = self
                .best_ball(battle)
                .filter(|_| !self.is_too_strong(battle));
            items.extend([bag.aliases(["inventory", "use", "throw", "catch"]), run]);
            items.extend(ball.map(|it| unlisted(MenuItem::new(THROW_KEY, Choice::Throw(it)))));
            items.extend(
                self.items()
                    .into_iter()
                    .chain([MenuItem::yes(ask(Question::Move))])
                    .map(unlisted),
            );
        } else {
            items.push(run.listing(Listing::InMenu));
        }
        // It asks again, which gives the board back the rows that a page took.
        items.push(unlisted(
            MenuItem::new("back", Choice::Ask(None)).aliases(["look"]),
        ));
        let pages = listings(Listing::InMenu)
            .into_iter()
            .take(if is_wild { 3 } else { 2 });
        prompt.with_items(items).with_items(pages)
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
            Question::Item if !state.is_fighting() => (
                self.items().is_empty(),
                "Nothing in the bag is of use right now.",
            ),
            Question::Switch => (
                self.answers_to(question).is_empty(),
                "Nobody else can battle.",
            ),
            Question::Lead => (state.party.len() < 2, "There is only one in the party."),
            Question::Charm => (
                state.charms.is_empty(),
                "You have no charm yet. The shop sells them.",
            ),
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

fn act(action: Action) -> Choice {
    Choice::Fight(FightChoice::Act(action))
}

fn bag() -> MenuItem<Choice> {
    MenuItem::new("bag", Choice::Show(Show::Bag)).aliases(["inventory"])
}

fn listings(listing: Listing) -> [MenuItem<Choice>; 3] {
    let shows = [
        ("party", Show::Party),
        ("dex", Show::Dex),
        ("map", Show::Map),
    ];
    shows.map(|(word, show)| MenuItem::new(word, Choice::Show(show)).listing(listing))
}

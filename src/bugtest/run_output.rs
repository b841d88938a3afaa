//! What a row's checks may look at: the game's words and events, and never the tester's own.

use std::{borrow::Cow, cell::OnceCell, ops::Range};

use serde_json::Value;

use super::{
    Case, Exit,
    comparable::is_bar,
    keyword::Scope,
    own_words::without_own_words,
    repertoire::Names,
    search::{Haystack, Match, Needle},
    text::shown,
};
use crate::runtime::{AnswerStatus, Capture, CapturedEvent, Moment};

/// Of a longer reply, so many from each end.
const LINES_AT_AN_END: usize = 4;
/// Later ones are parsed each time that they are looked at, which keeps a long game small.
const MAX_EVENTS_KEPT_PARSED: usize = 4096;

pub type Span = Range<Moment>;

pub struct RunOutput {
    pub text: String,
    pub exit: u8,
    /// What the game said last, for a person to read.
    pub last_lines: String,
    /// The error that ended the run, with the tester's own words still in it.
    pub message: String,
    /// What came of each of the row's own answers, with its index among the case's.
    pub replies: Vec<(usize, Moment, AnswerStatus)>,
    /// What came of each of the case's answers.
    pub statuses: Vec<AnswerStatus>,
    /// Where the error's words are in the text.
    pub message_at: usize,
    events: Vec<CapturedEvent>,
    parsed: Vec<OnceCell<Value>>,
    banners: Vec<Range<usize>>,
    menus: Vec<Range<usize>>,
    /// Where the question starts at which the input ran out. It has the last of the menus.
    unanswered_at: Option<usize>,
    names: OnceCell<Names>,
    row_start: Moment,
    first_reply: Option<Moment>,
    last_reply: Moment,
    /// Without bars, and with them.
    haystacks: [OnceCell<Haystack>; 2],
}

impl RunOutput {
    pub fn new(case: &Case, capture: Capture, exit: Exit) -> Self {
        let mut last_lines = last_lines(&capture);
        let Capture {
            said: mut text,
            events,
            replies,
            banners,
            menus,
            unanswered_at,
            ..
        } = capture;
        let message_at = text.len();
        let message = exit.message.unwrap_or_default();
        if !message.is_empty() {
            last_lines.extend(
                message
                    .lines()
                    .take_while(|line| !line.is_empty())
                    .map(shown),
            );
            text += &without_own_words(&message, case);
        }
        let events = events.unwrap_or_default();
        let last_reply = replies.last().map(|reply| reply.start).unwrap_or_default();
        Self {
            text,
            exit: exit.status.code(),
            last_lines: last_lines.join("\n"),
            message,
            parsed: vec![OnceCell::new(); events.len().min(MAX_EVENTS_KEPT_PARSED)],
            events,
            banners,
            menus,
            unanswered_at,
            names: OnceCell::new(),
            message_at,
            statuses: replies.iter().map(|reply| reply.status).collect(),
            // A step with no answer of its own has more to say about the step before.
            row_start: match case.earlier_answers {
                0 => Moment::default(),
                earlier => replies.get(earlier).map_or(last_reply, |reply| reply.start),
            },
            first_reply: replies.first().map(|reply| reply.start),
            last_reply,
            replies: (replies.iter().enumerate().skip(case.earlier_answers))
                .map(|(index, reply)| (index, reply.start, reply.status))
                .collect(),
            haystacks: Default::default(),
        }
    }

    pub fn span(&self, scope: Scope) -> Span {
        let end = Moment {
            text: self.text.len(),
            event: self.events.len(),
        };
        match scope {
            Scope::Row => self.row_start..end,
            Scope::Opening => Moment::default()..self.first_reply.unwrap_or(end),
            Scope::LastReply => self.last_reply..end,
        }
    }

    pub fn whole(&self) -> Span {
        Moment::default()..self.span(Scope::Row).end
    }

    pub fn first_banner_end(&self) -> usize {
        self.banners.first().map_or(0, |banner| banner.end)
    }

    pub fn is_in_banner(&self, found: &Range<usize>) -> bool {
        let holds = |banner: &Range<usize>| banner.start <= found.start && found.end <= banner.end;
        self.banners.iter().any(holds)
    }

    /// Whether the game says it whatever the answers are.
    pub fn is_in_opening(&self, found: &Range<usize>) -> bool {
        self.is_in_banner(found)
            || self
                .first_reply
                .is_some_and(|first| found.end <= first.text)
    }

    /// Whether it is a choice of a menu, other than one that the last answer brought.
    pub fn is_only_offered(
        &self,
        found: &Range<usize>,
        is_in: impl Fn(&Range<usize>) -> bool,
    ) -> bool {
        let at = self.menus.partition_point(|menu| menu.end <= found.start);
        let is_last = self.unanswered_at.is_some() && at + 1 == self.menus.len();
        self.menus.get(at).is_some_and(|it| it.start <= found.start)
            && (!is_last || self.menus[..at].last().is_some_and(is_in))
    }

    /// Whether it is only a name, in a line that the last answer did not bring.
    pub fn is_passing_name(&self, found: &Range<usize>) -> bool {
        let (matched, line) = (&self.text[found.clone()], self.lines_at(found).trim());
        let is_name = |word: &str| {
            word.starts_with(char::is_uppercase) && word.ends_with(char::is_alphabetic)
        };
        let opening = &self.text[..self.first_reply.map_or(0, |it| it.text)];
        matched != line
            && matched.split_whitespace().all(is_name)
            && (found.end <= self.last_reply.text || opening.contains(line))
    }

    /// Whether it was said only because the input ran out.
    pub fn is_in_closing(&self, found: &Range<usize>) -> bool {
        self.unanswered_at.is_some() && self.menus.last().is_some_and(|it| it.end <= found.start)
    }

    /// Where the last reply's words end, and the question after them begins.
    pub fn reply_end(&self) -> usize {
        self.unanswered_at.unwrap_or(self.text.len())
    }

    /// A stretch of the text, without events.
    pub fn around(&self, text: &Range<usize>) -> Span {
        let moment = |text| Moment { text, event: 0 };
        moment(text.start)..moment(text.end)
    }

    pub fn names(&self) -> &Names {
        self.names.get_or_init(|| Names::of(&self.text))
    }

    pub fn find<'a>(
        &'a self,
        needle: &'a Needle,
        span: &Span,
    ) -> impl Iterator<Item = Match> + use<'a> {
        let haystack = &self.haystacks[usize::from(needle.has_bars)];
        let haystack = haystack.get_or_init(|| Haystack::new(&self.text, needle.has_bars));
        haystack.find(&self.text, needle, span.start.text..span.end.text)
    }

    /// The whole lines that a match lies in.
    pub fn lines_at(&self, found: &Range<usize>) -> &str {
        let start = self.text[..found.start].rfind('\n').map_or(0, |at| at + 1);
        let end = self.text[found.end..]
            .find('\n')
            .map_or(self.text.len(), |at| found.end + at);
        &self.text[start..end]
    }

    pub fn after_text(&self, found: &Range<usize>) -> Moment {
        let event = self
            .events
            .partition_point(|event| event.text_at <= found.start);
        Moment {
            text: found.end,
            event,
        }
    }

    pub fn after_event(&self, index: usize) -> Moment {
        Moment {
            text: self.events[index].text_at,
            event: index + 1,
        }
    }

    /// The indices of the events of this name.
    pub fn named<'a>(
        &'a self,
        name: &'a str,
        span: &Span,
    ) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        (span.start.event..span.end.event).filter(move |&index| self.name(index) == name)
    }

    pub fn name(&self, index: usize) -> Cow<'_, str> {
        let rest = self.events[index].json.strip_prefix(r#"{"event":""#);
        match rest.and_then(|rest| rest.split_once('"')) {
            Some((name, _)) => name.into(),
            None => self.event(index)["event"]
                .as_str()
                .unwrap_or_default()
                .to_owned()
                .into(),
        }
    }

    pub fn json(&self, index: usize) -> &str {
        &self.events[index].json
    }

    pub fn event(&self, index: usize) -> Cow<'_, Value> {
        let parse = || serde_json::from_str(self.json(index)).unwrap_or_default();
        match self.parsed.get(index) {
            Some(kept) => Cow::Borrowed(kept.get_or_init(parse)),
            None => Cow::Owned(parse()),
        }
    }
}

/// The reply to the last answer, and the question that the game was left asking.
fn last_lines(capture: &Capture) -> Vec<String> {
    let text = capture.said.as_str();
    let played = capture
        .replies
        .iter()
        .rfind(|reply| reply.status != AnswerStatus::LeftOver);
    let reply_at = played.map_or(0, |reply| reply.start.text);
    let (before, unanswered) = text.split_at(capture.unanswered_at.unwrap_or(text.len()));
    let is_opening = capture
        .banners
        .last()
        .is_none_or(|banner| banner.start >= reply_at);
    let reply = match &before[reply_at..] {
        "" if unanswered.is_empty() => before,
        // With no answer yet, all but the last paragraph is the banner.
        all if is_opening => all.trim_end().rsplit("\n\n").next().unwrap_or(all),
        reply => reply,
    };
    let mut all = prose(reply);
    let mut lines = Vec::from_iter(all.by_ref().take(LINES_AT_AN_END));
    let last = Vec::from_iter(all.by_ref().rev().take(LINES_AT_AN_END));
    lines.extend(all.next().map(|_| "…".to_owned()));
    lines.extend(last.into_iter().rev());
    lines.extend(prose(unanswered).next());
    // A report may be all signs, as the pet's one line is.
    if lines.is_empty() {
        lines.extend(reply.trim_end().lines().next_back().map(shown));
    }
    lines
}

fn prose(text: &str) -> impl DoubleEndedIterator<Item = String> {
    let lines = text.lines().filter(|line| is_prose(line));
    lines.map(|line| shown(&line.replace(is_bar, " ")))
}

/// Art is mostly punctuation.
fn is_prose(line: &str) -> bool {
    let (mut letters, mut marks) = (0, 0);
    for c in line.chars().filter(|c| !c.is_whitespace() && !is_bar(*c)) {
        letters += usize::from(c.is_alphanumeric());
        marks += 1;
    }
    letters >= 3 && letters * 2 > marks
}

//! What each key means.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use tui_input::InputRequest;

use crate::{engine::text::is_unprintable, runtime::frontend::tty, ui::Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Keystroke {
    /// One that a view may have. A click counts from the corner of the screen.
    Key(Key),
    Edit(InputRequest),
    /// On one line.
    Paste(String),
    Tab,
    Interrupt,
    EndOfInput,
    Suspend,
    Redraw,
}

impl Keystroke {
    /// `None` for a key with no meaning.
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::of_key(key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                let (column, row) = (mouse.column.into(), mouse.row.into());
                Some(Self::Key(Key::Click { column, row }))
            }
            Event::Paste(text) => Some(Self::Paste(tty::on_one_line(&text))),
            _ => None,
        }
    }

    fn of_key(key: KeyEvent) -> Option<Self> {
        use InputRequest::*;
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        Some(match key.code {
            // Windows reports AltGr as both.
            KeyCode::Char(c) if control == alt && !is_unprintable(c) => Self::Key(Key::Char(c)),
            KeyCode::Char(c) if control => return Self::with_control(c),
            KeyCode::Char('b') => Self::Edit(GoToPrevWord),
            KeyCode::Char('f') => Self::Edit(GoToNextWord),
            KeyCode::Char('d') => Self::Edit(DeleteNextWord),
            KeyCode::Left if control || alt => Self::Edit(GoToPrevWord),
            KeyCode::Right if control || alt => Self::Edit(GoToNextWord),
            KeyCode::Backspace if control || alt => Self::Edit(DeletePrevWord),
            KeyCode::Delete if control || alt => Self::Edit(DeleteNextWord),
            KeyCode::Delete => Self::Edit(DeleteNextChar),
            KeyCode::Home => Self::Edit(GoToStart),
            KeyCode::End => Self::Edit(GoToEnd),
            KeyCode::Tab => Self::Tab,
            KeyCode::Up => Self::Key(Key::Up),
            KeyCode::Down => Self::Key(Key::Down),
            KeyCode::Left => Self::Key(Key::Left),
            KeyCode::Right => Self::Key(Key::Right),
            KeyCode::Enter => Self::Key(Key::Enter),
            KeyCode::Esc => Self::Key(Key::Escape),
            KeyCode::Backspace => Self::Key(Key::Backspace),
            _ => return None,
        })
    }

    fn with_control(letter: char) -> Option<Self> {
        use InputRequest::*;
        Some(match letter {
            'a' => Self::Edit(GoToStart),
            'b' => Self::Edit(GoToPrevChar),
            'c' => Self::Interrupt,
            'd' => Self::EndOfInput,
            'e' => Self::Edit(GoToEnd),
            'f' => Self::Edit(GoToNextChar),
            'h' => Self::Key(Key::Backspace),
            'j' => Self::Key(Key::Enter),
            'k' => Self::Edit(DeleteTillEnd),
            'l' => Self::Redraw,
            'u' => Self::Edit(DeleteFromStart),
            'w' => Self::Edit(DeletePrevWord),
            'y' => Self::Edit(Yank),
            'z' => Self::Suspend,
            _ => return None,
        })
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self, Self::Key(key) if key.direction().is_some())
    }
}

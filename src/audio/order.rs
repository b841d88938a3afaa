//! The order in which a jukebox plays: as listed, or shuffled.

use crate::engine::{Dice, SeededDice};

pub struct Order {
    /// Every song once. Never empty.
    round: Vec<usize>,
    place: usize,
    is_shuffled: bool,
    dice: SeededDice,
}

impl Order {
    pub fn new(songs: usize, is_shuffled: bool, seed: u64) -> Self {
        let mut order = Self {
            round: Vec::new(),
            place: 0,
            is_shuffled,
            dice: SeededDice::new(seed),
        };
        order.start_again(songs);
        order
    }

    pub fn start_again(&mut self, songs: usize) {
        (self.round, self.place) = ((0..songs).collect(), 0);
        if self.is_shuffled {
            self.shuffle_from(0);
        }
    }

    pub fn current(&self) -> usize {
        self.round[self.place]
    }

    pub fn is_at_last(&self) -> bool {
        self.place + 1 == self.round.len()
    }

    pub fn is_shuffled(&self) -> bool {
        self.is_shuffled
    }

    /// The current song stays.
    pub fn toggle_shuffle(&mut self) {
        self.is_shuffled = !self.is_shuffled;
        if self.is_shuffled {
            self.round.swap(0, self.place);
            self.place = 0;
            self.shuffle_from(1);
        } else {
            self.place = self.current();
            self.round.sort_unstable();
        }
    }

    pub fn forward(&mut self) {
        let last = self.current();
        self.place = (self.place + 1) % self.round.len();
        if self.place == 0 && self.is_shuffled && self.round.len() > 1 {
            // A new round, which does not begin as the last one ended.
            while self.shuffle_from(0) == last {}
        }
    }

    pub fn back(&mut self) {
        self.place = self.place.checked_sub(1).unwrap_or(self.round.len() - 1);
    }

    /// In a shuffle it jumps the queue, so that no other song loses its turn.
    pub fn go_to(&mut self, song: usize) {
        if !self.is_shuffled {
            self.place = song;
            return;
        }
        let earlier = self.round[..=self.place].iter();
        self.place = earlier.filter(|&&other| other != song).count();
        self.round.retain(|&other| other != song);
        self.round.insert(self.place, song);
    }

    /// Gives the song that is then current.
    fn shuffle_from(&mut self, first: usize) -> usize {
        for place in first..self.round.len() {
            let other = self.dice.roll(first as u32..=place as u32);
            self.round.swap(place, other as usize);
        }
        self.current()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hear(order: &mut Order, count: usize) -> Vec<usize> {
        let next = |_| {
            let song = order.current();
            order.forward();
            song
        };
        (0..count).map(next).collect()
    }

    fn sorted(mut songs: Vec<usize>) -> Vec<usize> {
        songs.sort_unstable();
        songs
    }

    #[test]
    fn a_shuffle_plays_every_song_once_a_round_and_none_twice_running() {
        for songs in 1..9 {
            let heard = hear(&mut Order::new(songs, true, 1), songs * 20);
            for round in heard.chunks(songs) {
                assert_eq!(sorted(round.to_vec()), Vec::from_iter(0..songs));
            }
            assert!(songs == 1 || heard.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(songs < 3 || heard.chunks(songs).any(|round| *round != heard[..songs]));
        }
    }

    #[test]
    fn a_pick_costs_no_song_its_turn_and_the_list_goes_on_from_it() {
        let mut order = Order::new(8, false, 1);
        order.go_to(3);
        order.toggle_shuffle();
        order.go_to(6);
        order.back();
        let round = hear(&mut order, 8);
        assert_eq!(round[..2], [3, 6]);
        assert_eq!(sorted(round), Vec::from_iter(0..8));
        order.go_to(6);
        order.toggle_shuffle();
        assert_eq!(hear(&mut order, 3), [6, 7, 0]);
    }
}

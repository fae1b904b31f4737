//! A line of a script without spaces breaks anywhere, so a break there stands for no space.

use std::cell::OnceCell;

use crate::text::Casing;
use crate::text::script::{is_unspaced_or_wide, is_wide_mark, unspaced};

pub(super) struct LineBreaks<'a> {
    text: &'a str,
    spaces_foreign_words: OnceCell<bool>,
}

impl<'a> LineBreaks<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, spaces_foreign_words: OnceCell::new() }
    }

    /// Whether the white space from `start` to `end` is only the end of a line.
    pub fn vanishes(&self, start: usize, end: usize) -> bool {
        let (Some(before), Some(after)) =
            (self.text[..start].chars().next_back(), self.text[end..].chars().next())
        else {
            return false;
        };
        let (blank, sides) = (&self.text[start..end], [before, after]);
        if !sides.into_iter().any(is_unspaced_or_wide) || !blank.contains(['\n', '\r']) {
            return false;
        }
        // Thai and its neighbours part their sentences by a space.
        if sides.into_iter().any(|side| unspaced(side) == Some(Casing::Cluster)) {
            return matches!(blank, "\n" | "\r" | "\r\n") && sides.into_iter().all(is_unspaced_or_wide);
        }
        sides.into_iter().any(is_wide_mark)
            || !sides.into_iter().any(|side| side.is_alphanumeric() && unspaced(side).is_none())
            || !*self.spaces_foreign_words.get_or_init(|| spaces_foreign_words(self.text))
    }
}

/// Whether the writer mostly puts a space between Han or kana and a Latin word or a number.
fn spaces_foreign_words(text: &str) -> bool {
    let mut balance = 0_isize;
    for (at, _) in text.char_indices().filter(|&(_, letter)| unspaced(letter).is_some()) {
        match text.as_bytes()[..at] {
            [.., last] if last.is_ascii_alphanumeric() => balance -= 1,
            [.., last, b' '] if last.is_ascii_alphanumeric() => balance += 1,
            _ => {}
        }
    }
    balance > 0
}

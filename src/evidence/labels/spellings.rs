//! Tells a way of spelling a word from a choice of word.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::style::{Judge, Passage};
use crate::text::{Kind, Token, hash_token, picked};

/// British spellings and their American forms, past the start of a word.
const VARIANTS: [(&str, &str); 6] =
    [("our", "or"), ("ise", "ize"), ("isi", "izi"), ("isat", "izat"), ("yse", "yze"), ("tre", "ter")];

/// A shorter word has no other spelling that can be told from another word.
const FEWEST_LETTERS: usize = 5;

/// The words that some texts have: each one's [`opening`], one spelling of it, and its uses.
pub(crate) struct Spellings<'a>(Vec<([char; 2], &'a str, usize)>);

impl<'a> Spellings<'a> {
    pub fn of(passages: impl IntoIterator<Item = Passage<'a>>) -> Self {
        let mut words = FxHashMap::with_capacity_and_hasher(1000, Default::default());
        for Passage { text, tokens } in passages {
            let is_long =
                |token: &Token| (token.kind == Kind::Word) & (token.range().len() >= FEWEST_LETTERS);
            for at in picked(tokens.iter().enumerate(), |(at, token)| (at as u32, is_long(token))) {
                let token = &tokens[at as usize];
                words.entry(token.hash).or_insert((&text[token.range()], 0)).1 += 1;
            }
        }
        Self(words.into_values().map(|(word, uses)| (opening(word), word, uses)).collect())
    }

    /// The commonest other spelling of a word. Two small words that look alike, as "its" and "it's" do, are
    /// two words.
    pub(super) fn rival(&self, judge: &Judge, word: &str) -> Option<String> {
        let (start, word) = (opening(word), word.to_lowercase());
        let is_small = |word: &str| judge.lens.function_words.contains(&hash_token(word));
        let own = skeleton(&word)?;
        let is_rival = |other: &str| {
            other != word && skeleton(other).as_ref() == Some(&own) && !(is_small(other) && is_small(&word))
        };
        // Spellings differ by a letter or two, which spares most words the closer look.
        let near = self
            .0
            .iter()
            .filter(|(theirs, other, _)| *theirs == start && other.len().abs_diff(word.len()) < 4);
        let others = near.map(|&(_, other, uses)| (uses, other.to_lowercase()));
        others.filter(|(_, other)| is_rival(other)).max().map(|(_, other)| other)
    }
}

/// A word's first two letters, in lower case and without their marks. All its spellings share them.
fn opening(word: &str) -> [char; 2] {
    let bare = |letter: char| match letter.is_ascii() {
        true => letter.to_ascii_lowercase(),
        false => letter.to_lowercase().nfd().next().unwrap_or(letter),
    };
    let mut letters = word.chars().map(bare);
    [(); 2].map(|()| letters.next().unwrap_or(' '))
}

/// Marks and apostrophes often tell words apart ("hablo" and "habló", "students" and "student's") at a word's
/// end, and seldom elsewhere in a long word.
fn skeleton(word: &str) -> Option<String> {
    let letters: Vec<char> = word.chars().collect();
    if letters.len() < FEWEST_LETTERS || !letters.iter().all(|&letter| letter < '\u{530}') {
        return None;
    }
    let (stem, end) = letters.split_at(letters.len() - 1);
    let bare = stem.iter().copied().nfd().filter(|&letter| !is_combining_mark(letter));
    let bare = bare.chain(end.iter().copied()).collect::<String>().replace("n't", "nt");
    let (head, tail) = bare.split_at(bare.ceil_char_boundary(3));
    let americanise = |tail: String, (british, american): &(&str, &str)| {
        if tail.contains(british) { tail.replace(british, american) } else { tail }
    };
    Some(VARIANTS.iter().fold(tail.to_owned(), americanise) + head)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_share_a_skeleton() {
        let is_one = |(one, other)| skeleton(one).is_some() && skeleton(one) == skeleton(other);
        assert!([("colour", "color"), ("realise", "realize"), ("musica", "música")].map(is_one) == [true; 3]);
        assert!(
            [("four", "for"), ("trabajo", "trabajó"), ("students", "student's")].map(is_one) == [false; 3]
        );
    }
}

//! Tells a way of spelling a word from a choice of word.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::style::{Judge, Passage};
use crate::text::{Kind, hash_token};

/// British spellings and their American forms, past the start of a word.
const VARIANTS: [(&str, &str); 6] =
    [("our", "or"), ("ise", "ize"), ("isi", "izi"), ("isat", "izat"), ("yse", "yze"), ("tre", "ter")];

/// The spellings that some texts have, in lower case, by what is left of a word without its variable parts.
pub(crate) struct Spellings(BTreeMap<String, BTreeMap<String, usize>>);

impl Spellings {
    pub fn of<'a>(passages: impl IntoIterator<Item = Passage<'a>>) -> Self {
        let mut words = rustc_hash::FxHashMap::default();
        for passage in passages {
            for token in passage.tokens.iter().filter(|token| token.kind == Kind::Word) {
                words.entry(token.hash).or_insert((&passage.text[token.range()], 0)).1 += 1;
            }
        }
        let mut spellings: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (word, uses) in words.into_values() {
            let word = word.to_lowercase();
            spellings.entry(skeleton(&word)).or_default().insert(word, uses);
        }
        Self(spellings)
    }

    /// The commonest other spelling of a word. Two small words that look alike, as "its" and "it's" do, are
    /// two words.
    pub(super) fn rival(&self, judge: &Judge, word: &str) -> Option<&str> {
        let word = word.to_lowercase();
        let is_small = |word: &str| judge.lens.function_words.contains(&hash_token(word));
        let is_rival = |other: &str| other != word && !(is_small(other) && is_small(&word));
        let others = self.0.get(&skeleton(&word))?.iter().filter(|(other, _)| is_rival(other));
        others.max_by_key(|&(_, uses)| uses).map(|(other, _)| other.as_str())
    }
}

/// Marks and apostrophes often tell words apart ("hablo" and "habló", "students" and "student's") at a word's
/// end, and seldom elsewhere in a long word.
fn skeleton(word: &str) -> String {
    let letters: Vec<char> = word.chars().collect();
    if letters.len() < 5 || !letters.iter().all(|&letter| letter < '\u{530}') {
        return word.to_owned();
    }
    let (stem, end) = letters.split_at(letters.len() - 1);
    let bare = stem.iter().copied().nfd().filter(|&letter| !is_combining_mark(letter));
    let bare = bare.chain(end.iter().copied()).collect::<String>().replace("n't", "nt");
    let (head, tail) = bare.split_at(bare.ceil_char_boundary(3));
    VARIANTS.iter().fold(tail.to_owned(), |tail, (british, american)| tail.replace(british, american)) + head
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_share_a_skeleton() {
        let is_one = |(one, other)| skeleton(one) == skeleton(other);
        assert!([("colour", "color"), ("realise", "realize"), ("musica", "música")].map(is_one) == [true; 3]);
        assert!(
            [("four", "for"), ("trabajo", "trabajó"), ("students", "student's")].map(is_one) == [false; 3]
        );
    }
}

//! Korean writes its particles and verb endings on to the word. They are its function words, so they are
//! tokens of their own.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::function_words::{KOREAN_ENDINGS, KOREAN_WORDS};

const SYLLABLE_BYTES: usize = 3;
const LONGEST_ENDING: usize = 5;

static ENDINGS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| KOREAN_ENDINGS.split_whitespace().collect());
static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| KOREAN_WORDS.split_whitespace().collect());

/// Where a word's longest listed ending starts, unless the word is a function word itself.
pub(super) fn ending_start(word: &str) -> Option<usize> {
    if WORDS.contains(word) || ENDINGS.contains(word) {
        return None;
    }
    let mut starts =
        (1..=LONGEST_ENDING).rev().filter_map(|syllables| word.len().checked_sub(syllables * SYLLABLE_BYTES));
    starts.find(|&start| word.get(start..).is_some_and(|ending| ENDINGS.contains(ending)))
}

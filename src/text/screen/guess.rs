//! Names a language by its letters, where no list of words can.

use super::lexicon::{Tongue, is_other_script};
use crate::text::{Casing, Kind, Language, Prose, Token};

/// A tongue with its language, if it is [`Tongue::OtherScript`]. In doubt, one script is taken for one language.
pub(super) fn named(prose: &Prose, tongue: Tongue, preferred: Option<Language>) -> Tongue {
    if tongue != Tongue::OtherScript {
        return tongue;
    }
    let is_wanted = |word: &Token| word.kind == Kind::Word && is_other_script(word, prose.text());
    let mut sorts = [0; Casing::Ending as usize + 1];
    prose.tokens().iter().filter(|word| is_wanted(word)).for_each(|word| sorts[word.case as usize] += 1);
    let (han, kana) =
        (sorts[Casing::Han as usize], sorts[Casing::Hiragana as usize] + sorts[Casing::Katakana as usize]);
    let all: usize = sorts.iter().sum();
    // Japanese has a third or more in kana, and Chinese only quotes them. Only Korean has endings.
    let by_sorts = [
        (sorts[Casing::Ending as usize] * 5 > all, "ko"),
        ((han + kana) * 2 > all && kana * 5 > han, "ja"),
        (han * 2 > all, "zh"),
    ];
    if let Some(language) =
        by_sorts.into_iter().find_map(|(is_so, code)| Language::from_code(code).filter(|_| is_so))
    {
        return Tongue::Neighbour(language);
    }
    let Some(guess) = whatlang::detect(&sample(prose, is_wanted)) else { return tongue };
    let script = guess.script();
    let mut relatives = script.langs().iter().filter_map(|&relative| language(relative));
    let is_in_doubt =
        !guess.is_reliable() && preferred.is_some() && relatives.any(|relative| Some(relative) == preferred);
    let found = if is_in_doubt { preferred } else { language(guess.lang()) };
    found.map_or(tongue, Tongue::Neighbour)
}

/// A character model's guess from a sample of a text's words, and whether it is sure.
pub(super) fn guess(prose: &Prose, is_wanted: impl Fn(&Token) -> bool) -> Option<(Language, bool)> {
    let guess = whatlang::detect(&sample(prose, is_wanted))?;
    Some((language(guess.lang())?, guess.is_reliable()))
}

fn sample(prose: &Prose, is_wanted: impl Fn(&Token) -> bool) -> String {
    const SAMPLE_WORDS: usize = 150;
    const WORD_LETTERS: usize = 30;
    let words = || prose.tokens().iter().filter(|word| is_wanted(word));
    let spell = |word: &Token| prose.text()[word.range()].chars().take(WORD_LETTERS).chain([' ']);
    words().step_by(words().count() / SAMPLE_WORDS + 1).flat_map(spell).collect()
}

fn language(guess: whatlang::Lang) -> Option<Language> {
    // The two-letter codes of these name a wider language.
    match guess {
        whatlang::Lang::Cmn => Language::from_code("zh"),
        whatlang::Lang::Pes => Language::from_code("fa"),
        whatlang::Lang::Nob => Language::from_code("no"),
        other => Language::from_long_code(other.code()),
    }
}

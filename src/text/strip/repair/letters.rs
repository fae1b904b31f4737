//! Characters that stand in for others: look-alike letters, and accents for apostrophes.

use unicode_normalization::UnicodeNormalization;

use crate::text::character::is_letter;
use crate::text::scan::{Nearby, is_ascii_letter, scan, within};
use crate::text::strip::Cuts;
use crate::text::strip::page::Page;

/// Letters that look the same: each Latin one, then its doubles.
const ALIKE: &str = "aаαɑ cсϲ dԁ eе gɡ hһ iіι jјϳ kκ lӏ oоοօ pрρ qԛ sѕ uυս vνѵ wԝ xхχ yу AАΑ BВΒ CСϹ EЕΕ HНΗ IІΙӀ \
    JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥҮ ZΖ ëё ïї";

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Greek,
    Cyrillic,
}

fn script(letter: char) -> Option<Script> {
    match letter {
        'a'..='z' | 'A'..='Z' | 'À'..='ɏ' => Some(Script::Latin),
        'Ά'..='ώ' | 'ἀ'..='ῼ' => Some(Script::Greek),
        'Ѐ'..='ԯ' => Some(Script::Cyrillic),
        _ => None,
    }
}

fn doubles(letter: char) -> Option<&'static str> {
    ALIKE.split(' ').find(|group| group.contains(letter))
}

/// A word that mixes scripts is written in the script of its letters that have no double.
pub fn look_alikes(page: &Page, cuts: &mut Cuts) {
    if page.is_ascii {
        return;
    }
    let (text, bytes) = (page.text, page.text.as_bytes());
    // Full-width and mathematical letters.
    for at in memchr::memchr2_iter(0xef, 0xf0, bytes) {
        if let Some(letter @ ('Ａ'..='Ｚ' | 'ａ'..='ｚ' | '𝐀'..='𝟿')) = text[at..].chars().next() {
            cuts.repair(at..at + letter.len_utf8(), [letter].into_iter().nfkc().collect::<String>());
        }
    }
    let leads = |byte| (byte == 0xc9) | within(byte, 0xce, 0xd5);
    let is_beside_latin = |at: Nearby| leads(at[0]) & (is_ascii_letter(at[-1]) | is_ascii_letter(at[2]));
    let is_mixed = (0xc9..=0xd5).any(|byte| leads(byte) && page.has_byte(byte))
        && scan(text, is_beside_latin).next().is_some();
    if !is_mixed {
        return;
    }
    let table: rustc_hash::FxHashMap<char, &str> =
        ALIKE.chars().filter_map(|letter| Some((letter, doubles(letter)?))).collect();
    let sure = |letter: char| script(letter).filter(|_| !table.contains_key(&letter));
    let mut counts = [0; 3];
    text.chars().filter_map(sure).for_each(|script| counts[script as usize] += 1);
    let scripts = [Script::Cyrillic, Script::Greek, Script::Latin];
    let main = scripts.into_iter().max_by_key(|&script| counts[script as usize]).unwrap_or(Script::Latin);
    for word in text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()) {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let is_main = |letter| script(letter) == Some(main);
        // Greek and Cyrillic texts have whole words in Latin letters; and a lone α is a symbol.
        let is_foreign = !word.chars().any(is_main)
            && (main != Script::Latin || word.chars().all(|letter| ('α'..='ω').contains(&letter)));
        if is_foreign || word.chars().filter_map(sure).any(|script| script != main) {
            continue;
        }
        for (at, letter) in word.char_indices().filter(|&(_, letter)| !is_main(letter)) {
            if let Some(double) = table.get(&letter).and_then(|group| group.chars().find(|&c| is_main(c))) {
                cuts.repair(start + at..start + at + letter.len_utf8(), double.to_string());
            }
        }
    }
}

/// Acute and grave accents, doubled apostrophes, and the marks that a lossy encoding leaves for one.
pub fn apostrophes(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    let in_word = |at: usize, mark: &str| {
        text[at + mark.len()..].starts_with(is_letter) && text[..at].ends_with(is_letter)
    };
    page.places("´").for_each(|at| cuts.repair(at..at + '´'.len_utf8(), "'"));
    let mut in_words = page.places("`").filter(|&at| in_word(at, "`")).peekable();
    let is_only_apostrophe =
        in_words.peek().is_some() && !page.has("'") && !page.has("’") && !page.has("```");
    if is_only_apostrophe {
        page.places("`").for_each(|at| cuts.repair(at..at + 1, "'"));
    } else {
        // "`cat`s" closes a span of code.
        let closes = |at: usize| text[..at].trim_end_matches(char::is_alphanumeric).ends_with('`');
        in_words.filter(|&at| !closes(at)).for_each(|at| cuts.repair(at..at + 1, "'"));
    }
    if page.has("``") && page.has("''") && !page.has("```") {
        page.places("``").chain(page.places("''")).for_each(|at| cuts.repair(at..at + 2, "\""));
    }
    for mark in ["''", "\u{92}"] {
        page.places(mark).filter(|&at| in_word(at, mark)).for_each(|at| cuts.repair(at..at + 2, "'"));
    }
    for mark in ["\u{fffd}", "?", "???", "\u{fffd}\u{fffd}\u{fffd}"] {
        for at in page.places(mark).filter(|&at| in_word(at, mark)) {
            let after = text[at + mark.len()..].split(|c: char| !c.is_alphanumeric() && c != '=').next();
            let before = text[..at].rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or("");
            let is_elided = ["l", "d", "qu", "j", "n", "c", "L", "J", "C"].contains(&before)
                && after.is_some_and(|word| word.starts_with(['a', 'e', 'i', 'o', 'u', 'y']));
            if is_elided || matches!(after, Some("s" | "t" | "re" | "ve" | "ll" | "d" | "m")) {
                cuts.repair(at..at + mark.len(), "'");
            }
        }
    }
}

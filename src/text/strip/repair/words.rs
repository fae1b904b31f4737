//! Words that a typesetter, a PDF or a scanner broke.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::text::hash_token;
use crate::text::screen::is_common_word;
use crate::text::strip::Cuts;
use crate::text::strip::page::{Page, head};

/// What a scanner reads, and what was printed.
const MISREADINGS: [(&str, &str); 13] = [
    ("0", "o"),
    ("1", "l"),
    ("1", "i"),
    ("5", "s"),
    ("rn", "m"),
    ("b", "h"),
    ("li", "h"),
    ("ii", "u"),
    ("vv", "w"),
    ("cl", "d"),
    ("c", "e"),
    ("I", "l"),
    ("l", "i"),
];

/// A soft hyphen on either side of a break joins the word.
pub fn soft_hyphens(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    for mark in ["\u{ad}", "¬"].into_iter().filter(|_| !page.is_ascii) {
        let gap = |at: usize| {
            let after = text[at + mark.len()..].trim_start();
            // Some languages repeat the hyphen on the next line.
            text[..at].trim_end().len()..text.len() - after.strip_prefix(mark).unwrap_or(after).len()
        };
        let splits_word = |gap: &Range<usize>| {
            gap.len() > mark.len()
                && text[..gap.start].ends_with(char::is_alphabetic)
                && text[gap.end..].starts_with(char::is_lowercase)
                && text[gap.clone()].matches('\n').count() < 2
        };
        let splits: Vec<_> = page.places(mark).map(gap).filter(splits_word).collect();
        // Some programs put one after every syllable, even a word's last.
        let are_breaks = splits.len() * 2 > page.places(mark).count();
        for gap in splits.into_iter().filter(|gap| are_breaks || text[gap.clone()].contains(['\n', '\r'])) {
            cuts.repair(gap, "");
        }
    }
}

/// Where a letter stands alone before a space.
fn lone_letters<'a>(page: &'a Page) -> impl Iterator<Item = Range<usize>> + 'a {
    page.lone_letters.get_or_init(|| find_lone_letters(page.text)).iter().cloned()
}

/// The spaces that may follow a lone letter. It has no branches, so the compiler tests a whole block at once.
fn likely_spaces(bytes: &[u8]) -> Vec<usize> {
    const BEFORE: usize = 4;
    const BLOCK: usize = 16;
    let leads_letter = |byte: u8| (0xce..=0xd1).contains(&byte) | (0xc4..=0xc5).contains(&byte);
    let mut spaces: Vec<usize> = (0..bytes.len().min(BEFORE)).filter(|&at| bytes[at] == b' ').collect();
    for start in (BEFORE..bytes.len()).step_by(BLOCK) {
        let mut padded = [0; BEFORE + BLOCK];
        let block = &bytes[start - BEFORE..bytes.len().min(start + BLOCK)];
        padded[..block.len()].copy_from_slice(block);
        let likely: [bool; BLOCK] = std::array::from_fn(|at| {
            let [fourth, third, second, space] = [0, 1, 2, BEFORE].map(|offset| padded[at + offset]);
            let ends_word =
                second.is_ascii_lowercase() | leads_letter(fourth) & (second >= 0xc2) | (third >= 0xe3);
            (space == b' ') & !ends_word
        });
        if likely != [false; BLOCK] {
            spaces.extend((0..BLOCK).filter(|&at| likely[at]).map(|at| start + at));
        }
    }
    spaces
}

fn find_lone_letters(text: &str) -> Vec<Range<usize>> {
    let letters = likely_spaces(text.as_bytes()).into_iter().filter_map(|end| {
        let mut before = text[..end].chars().rev();
        let letter = before.next().filter(|letter| letter.is_lowercase() || letter.is_uppercase())?;
        let is_lone = before.next().is_none_or(|c| {
            !c.is_alphanumeric() && !matches!(c, '\'' | '’' | '\u{ad}' | '\u{200b}' | '\u{300}'..='\u{36f}')
        });
        is_lone.then(|| end - letter.len_utf8()..end)
    });
    letters.collect()
}

/// "s p a c e d" words.
pub fn spaced_letters(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    let is_lone = |rest: &str| {
        let mut next = rest.chars();
        next.next().is_some_and(char::is_alphabetic) && !next.next().is_some_and(char::is_alphanumeric)
    };
    let gaps: Vec<_> = lone_letters(page).filter(|letter| is_lone(&text[letter.end + 1..])).collect();
    let words = || gaps.chunk_by(|letter, next| letter.end + 1 == next.start);
    // Where most of the text is spaced, so are its short words.
    let fewest_gaps = if gaps.len() * 5 > text.len() { 1 } else { 3 };
    let can_be_word = |word: &[Range<usize>]| {
        let letters = || text[word[0].start..].chars().step_by(2).take(word.len() + 1);
        let is_alphabet = letters().zip(letters().skip(1)).all(|(one, next)| one as u32 + 1 == next as u32);
        let consonants =
            letters().filter(|letter| "bcdfghjklmnpqrstvwxz".contains(letter.to_ascii_lowercase()));
        !is_alphabet && (word.len() > 5 || (1..=word.len()).contains(&consonants.count()))
    };
    let is_spaced =
        |word: &&[Range<usize>]| fewest_gaps == 1 || word.len() >= fewest_gaps && can_be_word(word);
    for letter in words().filter(is_spaced).flatten() {
        cuts.repair(letter.end..letter.end + 1, "");
    }
}

/// "T he", as a PDF gives small capitals and drop capitals.
pub fn split_capitals(page: &Page, cuts: &mut Cuts) {
    const ALSO_WORDS: &str = "AIOEYUWZÀÉÈÅÖÓΗΟΉΩАВИКОСУЯ";
    let text = page.text;
    let rest = |capital: &Range<usize>| {
        let after = &text[capital.end + 1..];
        &after[..after.len() - after.trim_start_matches(char::is_lowercase).len()]
    };
    let capitals = lone_letters(page).filter(|letter| text[letter.clone()].starts_with(char::is_uppercase));
    let splits: Vec<_> = capitals.filter(|capital| !rest(capital).is_empty()).collect();
    let whole = |capital: &Range<usize>| text[capital.clone()].to_lowercase() + rest(capital);
    let is_word = |capital: &Range<usize>| ALSO_WORDS.contains(&text[capital.clone()]);
    let is_sure = |capital: &&Range<usize>| !is_word(capital) && is_common_word(&whole(capital));
    if splits.iter().filter(is_sure).count() < 2 && splits.iter().filter(|split| !is_word(split)).count() < 4
    {
        return;
    }
    let words = || text.split(|c: char| !c.is_alphabetic());
    let unsplit = words().filter(|word| word.starts_with(char::is_uppercase) && word.len() > 2).count();
    let is_wholesale = unsplit < splits.len();
    let seen: FxHashSet<&str> = words().collect();
    let is_pronoun = |capital: &Range<usize>| &text[capital.clone()] == "I" && is_common_word(rest(capital));
    let has_pronoun = splits.iter().any(is_pronoun);
    // A capital is a word only where it starts a sentence, in a text that has that word.
    let may_be_word = |capital: &Range<usize>| {
        let (letter, before) = (&text[capital.clone()], text[..capital.start].trim_end_matches(' '));
        let starts_sentence = !before.ends_with(|c: char| c.is_alphabetic() || c == ',');
        letter == "I" && has_pronoun || starts_sentence && seen.contains(letter.to_lowercase().as_str())
    };
    for capital in splits.iter().filter(|capital| !is_pronoun(capital)) {
        let whole = whole(capital);
        let is_known = is_common_word(&whole) || seen.contains(whole.as_str());
        let joins = match (is_wholesale, is_word(capital) && (!is_wholesale || may_be_word(capital))) {
            (true, false) => true,
            (true, true) | (false, false) => is_known && rest(capital).len() > 1,
            (false, true) => false,
        };
        if joins {
            cuts.repair(capital.end..capital.end + 1, "");
        }
    }
}

/// "fi lm", as a PDF gives a ligature.
pub fn split_ligatures(page: &Page, cuts: &mut Cuts) {
    let ends = page.places("fi ").chain(page.places("fl ")).map(|at| at + 2..at + 3);
    let splits: Vec<_> = ends.filter(|gap| page.text[gap.end..].starts_with(char::is_lowercase)).collect();
    let whole = || page.places("fi").chain(page.places("fl")).count() - splits.len();
    // "wifi" and "sci-fi" end so too, but then other words have the letters whole.
    if splits.len() > 1 && splits.len() > 3 * whole() {
        splits.into_iter().for_each(|gap| cuts.repair(gap, ""));
    }
}

/// "tbe" and "w0rd", in a text that has several such words.
pub fn misread_letters(page: &Page, cuts: &mut Cuts) {
    const FEWEST: usize = 3;
    let text = page.text;
    let is_in_word = |digits: &&Range<usize>| {
        matches!(&text[(*digits).clone()], "0" | "1" | "5" | "00" | "11")
            && text[..digits.start].ends_with(char::is_lowercase)
            && text[digits.end..].starts_with(char::is_lowercase)
    };
    let signs = [
        " tbe ", " tlie ", " thc ", "vvh", " frorn ", " sorne", " rny ", " rnore ", " tirne", "cornrn",
        "rnent",
    ];
    let digits = page.numbers.iter().filter(is_in_word).count();
    if digits < FEWEST && !signs.iter().any(|sign| head(text, 4000).contains(sign)) {
        return;
    }
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| (2..20).contains(&word.len()));
    let seen: FxHashSet<u32> = words().map(hash_token).collect();
    let mut repairs = Vec::new();
    for word in words().filter(|word| word.contains(char::is_lowercase) && !is_common_word(word)) {
        let readings = MISREADINGS.iter().filter(|(wrong, _)| word.contains(wrong));
        let readings =
            readings.flat_map(|(wrong, right)| [word.replacen(wrong, right, 1), word.replace(wrong, right)]);
        let common = readings.clone().find(|reading| {
            is_common_word(reading)
                && (word.contains(['0', '1']) || word.len() > 2 && seen.contains(&hash_token(reading)))
        });
        let is_lettered = |word: &str| word.chars().all(char::is_alphabetic);
        let spelt = || {
            let is_mostly_letters = word.matches(char::is_lowercase).count() > 1 && !is_lettered(word);
            let known =
                readings.clone().find(|reading| is_lettered(reading) && seen.contains(&hash_token(reading)));
            let likely = Some(word.replace('0', "o").replace('1', "l").replace('5', "s"));
            known.or(likely).filter(|reading| is_mostly_letters && is_lettered(reading))
        };
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        repairs.extend(common.or_else(spelt).map(|reading| (start..start + word.len(), reading)));
    }
    let sure = repairs.iter().filter(|(_, reading)| is_common_word(reading)).count();
    if sure >= FEWEST && sure * 2000 > text.len() || digits >= FEWEST && digits * 500 > text.len() {
        repairs.into_iter().for_each(|(range, reading)| cuts.repair(range, reading));
    }
}

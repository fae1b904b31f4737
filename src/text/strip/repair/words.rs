//! Words that a typesetter, a PDF or a scanner broke.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::text::character::{is_alphanumeric, is_letter};
use crate::text::hash_token;
use crate::text::scan::{Nearby, is_ascii_letter, scan, within};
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

/// Where a letter stands alone before a space, unless it is a small one before a longer word.
fn lone_letters<'a>(page: &'a Page) -> impl Iterator<Item = Range<usize>> + 'a {
    page.lone_letters.get_or_init(|| find_lone_letters(page.text)).iter().cloned()
}

/// Whether this is a space that may follow such a letter.
#[inline(always)]
fn may_follow_lone_letter(at: Nearby) -> bool {
    let is_small = |byte| within(byte, b'a', b'z');
    let leads_letter = |byte| within(byte, 0xc4, 0xc5) | within(byte, 0xce, 0xd1);
    let (ends_in_ascii, ends_in_two_bytes) = (is_ascii_letter(at[-1]), at[-2] >= 0xc2);
    // À to ÿ, but for × and ÷.
    let is_after_accent = (at[-3] == 0xc3) & (at[-2] | 0x20 != 0xb7) | within(at[-3], 0xc4, 0xc5);
    let is_lone = ends_in_ascii & !is_ascii_letter(at[-2]) & !is_after_accent
        | ends_in_two_bytes & !is_ascii_letter(at[-3]) & !leads_letter(at[-4])
        | within(at[-3], 0xe0, 0xe2)
        | (at[-4] >= 0xf0);
    let is_small_before_word = is_small(at[-1]) & is_ascii_letter(at[1]) & is_ascii_letter(at[2]);
    (at[0] == b' ') & is_lone & !is_small_before_word
}

fn find_lone_letters(text: &str) -> Vec<Range<usize>> {
    let letters = scan(text, may_follow_lone_letter).filter_map(|end| {
        let mut before = text[..end].chars().rev();
        let letter = before.next().filter(|letter| letter.is_lowercase() || letter.is_uppercase())?;
        let is_lone = before.next().is_none_or(|c| {
            !is_alphanumeric(c) && !matches!(c, '\'' | '’' | '\u{ad}' | '\u{200b}' | '\u{300}'..='\u{36f}')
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
        next.next().is_some_and(is_letter) && !next.next().is_some_and(is_alphanumeric)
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
    let words = || text.split(|c| !is_letter(c));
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
    let ends =
        scan(page.text, |at| (at[-2] == b'f') & ((at[-1] == b'i') | (at[-1] == b'l')) & (at[0] == b' '));
    let ends = ends.map(|at| at..at + 1);
    let splits: Vec<_> = ends.filter(|gap| page.text[gap.end..].starts_with(char::is_lowercase)).collect();
    let whole = || page.places("fi").chain(page.places("fl")).count() - splits.len();
    // "wifi" and "sci-fi" end so too, but then other words have the letters whole.
    if splits.len() > 1 && splits.len() > 3 * whole() {
        splits.into_iter().for_each(|gap| cuts.repair(gap, ""));
    }
}

/// Whether a text has a common word as only a scanner spells it.
fn has_misreading(text: &str) -> bool {
    const SIGNS: [&str; 11] = [
        " tbe ", " tlie ", " thc ", "vvh", " frorn ", " sorne", " rny ", " rnore ", " tirne", "cornrn",
        "rnent",
    ];
    let has_pair = |at: Nearby| {
        let is = |pair: &[u8; 2]| (at[0] == pair[0]) & (at[1] == pair[1]);
        is(b"tb") | is(b"tl") & (at[2] == b'i') | is(b"hc") | is(b"vv") | is(b"rn")
    };
    let is_sign_at =
        |start: usize| SIGNS.iter().any(|sign| text.as_bytes()[start..].starts_with(sign.as_bytes()));
    scan(text, has_pair).any(|pair| (pair.saturating_sub(4)..=pair).any(is_sign_at))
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
    let digits = page.numbers.iter().filter(is_in_word).count();
    if digits < FEWEST && !has_misreading(head(text, 4000)) {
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

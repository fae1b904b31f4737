//! The same writing gives the same result, however it was saved.

use crate::text::Prose;
use crate::{Case, verify};
use unicode_normalization::UnicodeNormalization;

use super::support::*;

type Form = (&'static str, fn(&str) -> String);

const FORMS: &[Form] = &[
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("one paragraph", |text| text.replace("\n\n", " ")),
    ("byte-order mark", |text| format!("\u{feff}{text}")),
    ("decomposed accents", |text| text.nfd().collect()),
    ("curly quotes", |text| quoted(text, "“", "”").replace(" '", " ‘").replace('\'', "’")),
    ("German quotes", |text| quoted(text, "„", "“")),
    ("French quotes", |text| quoted(text, "«\u{a0}", "\u{a0}»")),
    ("Word's dashes", |text| text.replace(" -- ", " – ").replace(" - ", " – ").replace("--", "—")),
    ("em dashes", |text| text.replace("--", "—").replace(" - ", " — ")),
    ("en dashes", |text| text.replace("--", "–").replace("8-2", "8–2")),
    ("no-break hyphens", |text| text.replace('-', "\u{2011}")),
    ("ellipses", |text| text.replace("...", "…")),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
    ("double spaces", |text| text.replace(". ", ".  ")),
    ("zero-width spaces", |text| text.replace(' ', "\u{200b} \u{200b}").replace('e', "e\u{200b}")),
    ("soft hyphens", |text| text.replace('n', "n\u{ad}")),
    ("ligatures", |text| text.replace("ffi", "ﬃ").replace("fi", "ﬁ").replace("fl", "ﬂ").replace("oe", "œ")),
    ("trailing white space", |text| text.replace('\n', " \t\n") + "\n\n  "),
    ("wrapped at spaces", |text| text.replace(' ', "\n")),
    ("wrapped at hyphens", break_after_hyphens),
    ("wrapped before dashes", |text| text.replace("g--a", "g\n--a")),
    ("split by a PDF", |text| hyphenated(text, "-\n")),
    ("split with soft hyphens", |text| hyphenated(text, "\u{ad}\r\n")),
    ("with addresses", |text| {
        text.replace(", ", ", https://example.org/a-b?c=1 ") + " <ann.lee@example.com>"
    }),
];

fn quoted(text: &str, open: &str, close: &str) -> String {
    let parts = text.split('"').enumerate();
    parts
        .map(|(index, part)| if index % 2 == 1 { format!("{open}{part}{close}") } else { part.to_owned() })
        .collect()
}

fn break_after_hyphens(text: &str) -> String {
    let characters: Vec<char> = text.chars().chain([' ']).collect();
    let breaks = |pair: &[char]| pair[0] == '-' && pair[1].is_alphanumeric();
    characters.windows(2).map(|pair| format!("{}{}", pair[0], if breaks(pair) { "\n" } else { "" })).collect()
}

/// Splits every long word after its fourth letter.
fn hyphenated(text: &str, hyphen: &str) -> String {
    let split = |word: &str| match word.char_indices().nth(4) {
        Some((middle, _)) if word.chars().count() > 8 && word.chars().all(char::is_alphabetic) => {
            format!("{}{hyphen}{}", &word[..middle], &word[middle..])
        }
        _ => word.to_owned(),
    };
    text.split(' ').map(split).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_form_gives_the_same_clean_text() {
    for (name, form) in FORMS {
        assert_ne!(form(LETTER), LETTER, "the letter has nothing for {name} to change");
        for text in SUPPORTED.map(paragraph).into_iter().chain([LETTER, FORUM]) {
            assert_eq!(Prose::new(&form(text)).text(), Prose::new(text).text(), "{name}");
        }
    }
}

fn log10_lr(case: &Case) -> f64 {
    verify(case).unwrap().log10_lr.unwrap()
}

#[test]
fn no_form_moves_the_ratio() {
    let plain = [log10_lr(&case(&[EARLIER], LETTER)), log10_lr(&case(&[LETTER], FORUM))];
    for (name, form) in FORMS {
        let changed = [log10_lr(&case(&[EARLIER], &form(LETTER))), log10_lr(&case(&[&form(LETTER)], FORUM))];
        assert_eq!(changed, plain, "{name}");
    }
}

#[test]
fn the_order_and_repetition_of_known_texts_do_not_move_the_ratio() {
    let signed = |text| format!("{text} Sent from a very small desk under the stairs, with apologies.");
    let (essay, earlier) = (signed(ESSAY), signed(EARLIER));
    let plain = log10_lr(&case(&[&essay, &earlier], LETTER));
    assert_eq!(log10_lr(&case(&[&earlier, &essay], LETTER)), plain);
    assert_eq!(log10_lr(&case(&[&earlier, "", &essay, &earlier], LETTER)), plain);
}

//! What cleaning keeps, and how text is split.

use crate::text::{Casing, Gap, Kind, Language, Prose, Source, count_words, function_words, hash_token};

use super::support::*;

#[test]
fn habits_stay_and_accidents_go() {
    for (typed, clean) in [
        ("Well , THAT went well!! 🙂", "Well , THAT went well!! 🙂"),
        ("one,two ; three", "one,two ; three"),
        (" a\r\n\r\n\tb\u{a0} ", "a b"),
        ("so--yes, so - no, 3–4", "so—yes, so - no, 3-4"),
        ("exam-\nple, well-known", "example, wellknown"),
        ("e-mail Jean-\nPaul, dit-il", "e-mail Jean-Paul, dit-il"),
        ("il dit « oui », „ja“ und »nein« dazu", "il dit \"oui\", \"ja\" und \"nein\" dazu"),
        ("see https://example.org/a_(b)?c=1, then", "see, then"),
        ("www.example.de is down (ann@example.se)", "is down"),
        ("so...example.com it is", "so... it is"),
        ("it ended.it is ASP.NET, e.g. 3.5/4", "it ended.it is ASP.NET, e.g. 3.5/4"),
    ] {
        assert_eq!(Prose::new(typed).text(), clean);
    }
}

#[test]
fn tokens_carry_kind_case_and_gap() {
    let prose = Prose::new("I don't OWN 42 iPods' ΟΔΟΣ");
    let seen: Vec<_> =
        prose.tokens().iter().map(|t| (&prose.text()[t.range()], t.kind, t.case, t.gap)).collect();
    let expected = [
        ("I", Kind::Word, Casing::Title, Gap::Break),
        ("don't", Kind::Word, Casing::Lower, Gap::Space),
        ("OWN", Kind::Word, Casing::Upper, Gap::Space),
        ("42", Kind::Number, Casing::Lower, Gap::Space),
        ("iPods", Kind::Word, Casing::Mixed, Gap::Space),
        ("'", Kind::Mark, Casing::Lower, Gap::None),
        ("ΟΔΟΣ", Kind::Word, Casing::Upper, Gap::Space),
    ];
    assert_eq!(seen, expected);
    assert_eq!((prose.words(), count_words(prose.original())), (5, 5));
}

#[test]
fn hashes_ignore_case_and_digits_and_never_change() {
    assert_eq!(hash_token("ΟΔΟΣ"), hash_token("οδος"));
    assert_eq!(hash_token("1999"), hash_token("2024"));
    assert_ne!(hash_token("1999"), hash_token("199"));
    // Every model file depends on these.
    assert_eq!(
        ["The", "żółć", ",", "42"].map(hash_token),
        [0xc507_49f8, 0x16bf_fa63, 0x98c0_3252, 0xb442_1bbb]
    );
}

#[test]
fn spans_point_at_the_text_as_written() {
    let original = "\u{feff}🙂  Cafe\u{301}\r\nof\u{ad}ﬁ-\r\nce at a@b.org “now”";
    let prose = Prose::new(original);
    let written =
        prose.tokens().iter().map(|token| slice(original, prose.span(Source::Questioned, token.range())));
    assert_eq!(written.collect::<Vec<_>>(), ["🙂", "Cafe\u{301}", "of\u{ad}ﬁ-\r\nce", "at", "“", "now", "”"]);
    assert_eq!(slice(original, prose.exclusions(Source::Questioned)[0].span), "a@b.org");
}

#[test]
fn every_function_word_is_one_clean_token() {
    for code in SUPPORTED.into_iter().chain(["ca", "hu", "ja", "ko", "no", "ru", "tr", "uk"]) {
        let list = function_words(language(code)).unwrap();
        assert_eq!(list, list.to_lowercase());
        let prose = Prose::new(list);
        let tokens = prose.tokens().iter().map(|token| &prose.text()[token.range()]);
        assert!(tokens.eq(list.split_whitespace()), "{code}");
    }
}

#[test]
fn languages_are_iso_codes() {
    assert_eq!(["EL", "fi"].map(|code| language(code).name()), ["Greek", "Finnish"]);
    assert_eq!(["xx", "eng", "é", ""].map(Language::from_code), [None; 4]);
}

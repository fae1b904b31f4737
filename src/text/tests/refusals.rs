//! What is refused, with which reason, and what is not.

use crate::Case;
use crate::text::{ExclusionReason, Prose, limits, screen};

use super::support::*;

fn assert_refused(case: &Case, code: &str, phrase: &str) {
    let notice = refusal(case);
    assert!(notice.code == code && notice.message.contains(phrase), "wanted {code}, {phrase}: {notice:?}");
}

#[test]
fn each_supported_language_is_detected() {
    for code in SUPPORTED {
        let screened =
            screen(&mut Prose::new(paragraph(code)), "It", &SUPPORTED.map(language), None).unwrap();
        assert_eq!((screened.language, screened.notices), (Some(language(code)), vec![]));
    }
}

#[test]
fn other_languages_are_refused_by_name_until_a_model_has_them() {
    for code in ["ca", "gl", "da", "no", "af", "cs", "fi", "ru", "zh"] {
        let other = language(code);
        assert_refused(
            &case(&[LETTER], paragraph(code)),
            "unsupported-language",
            &format!("is in {},", other.name()),
        );
        assert_eq!(
            screen(&mut Prose::new(paragraph(code)), "It", &[other], None).unwrap().language,
            Some(other)
        );
    }
}

#[test]
fn what_is_not_prose_is_refused_as_what_it_is() {
    let table: String = (0..60).map(|row| format!("item{row}\t{}\t{}.5\n", row * 37, row * row)).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let noise: String = (0..900).map(|place| if place % 6 == 5 { ' ' } else { random.lowercase() }).collect();
    let filler = "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et \
        dolore magna aliqua. Ut enim ad minim veniam, quis nostrud exercitation ullamco laboris nisi ut aliquip ex ea \
        commodo consequat. Duis aute irure dolor in reprehenderit in voluptate velit esse cillum dolore eu fugiat.";
    let garbled = paragraph("pt").replace(|letter: char| !letter.is_ascii(), "\u{fffd}");
    for (text, phrase) in [
        (include_str!("../prose.rs"), "source code"),
        (&table, "mostly numbers"),
        (filler, "filler text"),
        (&"the ".repeat(500), "repeats the same few words"),
        (&"Buffalo buffalo, said the buffalo. ".repeat(60), "repeats the same few words"),
        (&noise, "does not read as sentences"),
        (&"?! 🙂 ".repeat(90), "mostly symbols"),
        (&garbled.replace('\u{fffd}', "?"), "garbled"),
        (&garbled, "garbled"),
    ] {
        assert_refused(&case(&[LETTER], text), "not-prose", phrase);
        assert_refused(&case(&[text], LETTER), "not-prose", phrase);
    }
}

#[test]
fn informal_prose_is_not_refused() {
    for text in [FORUM, &FORUM.to_uppercase(), &FORUM.replace('.', " 😂🔥")] {
        assert_eq!(prepared(&case(&[FORUM_LATER], text)).language, language("en"));
    }
}

#[test]
fn too_little_text_is_refused_with_how_much_more_is_needed() {
    assert_refused(&case(&[LETTER], " \n"), "empty", "The questioned text is empty");
    assert_refused(&case(&[], LETTER), "empty", "The known text is empty");
    assert_refused(&case(&[LETTER], &first_words(EARLIER, 20)), "too-short", "about 30 more words");
    let quoted = format!("I agree.\n> {}", first_words(EARLIER, 200));
    assert_refused(&case(&[LETTER], &quoted), "too-short", "2 words after leaving out block quotations");
}

#[test]
fn texts_in_different_languages_are_refused() {
    let (german, dutch) = (paragraph("de"), paragraph("nl"));
    assert_refused(
        &case(&[german], dutch),
        "different-languages",
        "German, but the questioned text is in Dutch",
    );
    assert_refused(
        &case(&[paragraph("en"), german], LETTER),
        "different-languages",
        "Use texts in one language",
    );
    let posts: Vec<_> = german.split_inclusive('.').collect();
    assert_refused(&case(&posts, LETTER), "different-languages", "known texts are in German");
}

#[test]
fn a_minor_known_text_that_cannot_be_used_is_left_out() {
    let case = case(&[EARLIER, paragraph("ru"), FORUM], LETTER);
    assert_eq!(left_out(&case, ExclusionReason::Unusable), [paragraph("ru")]);
    assert_eq!(codes(&prepared(&case).notices), ["known-skipped"]);
}

#[test]
fn a_mixed_text_is_judged_on_its_main_language() {
    for code in ["fr", "nl", "pl", "el", "ca", "fi", "ru", "zh"] {
        let case = case(&[EARLIER], &format!("{LETTER}\n{}\n{FORUM}", paragraph(code)));
        assert_eq!(left_out(&case, ExclusionReason::OtherLanguage), [paragraph(code)]);
        let notice = &prepared(&case).notices[0];
        assert!(
            notice.code == "mixed-languages" && notice.message.contains(language(code).name()),
            "{notice:?}"
        );
    }
}

#[test]
fn a_chosen_language_overrides_detection_with_a_warning() {
    let choose = |code: &str, questioned| Case {
        language: Some(code.to_owned()),
        ..case(&[paragraph("es")], questioned)
    };
    let prepared = prepared(&choose("es", paragraph("ca")));
    assert_eq!((prepared.language, codes(&prepared.notices)), (language("es"), vec!["language-overridden"]));
    assert_refused(&choose("es", paragraph("ru")), "unsupported-language", "Russian");
    assert_refused(&choose("fi", LETTER), "unsupported-language", "Finnish is not supported");
    assert_refused(&choose("Spanish", LETTER), "unsupported-language", "two-letter");
}

#[test]
fn input_past_a_limit_is_refused() {
    let largest = "a".repeat(limits::TEXT_BYTES);
    assert_refused(&case(&[LETTER, &format!("{largest}a")], LETTER), "too-large", "Known text 2 is 21 MB");
    assert_refused(&case(&[&largest, &largest, &largest], LETTER), "too-large", "60 MB a case");
    assert_refused(&case(&vec!["a"; limits::CASE_TEXTS], LETTER), "too-many-texts", "5,001 texts");
}

#[test]
fn a_text_in_two_languages_is_judged_on_the_part_that_the_other_side_has() {
    for code in ["de", "ru"] {
        let mixed = format!("{}\n\n{1}\n\n{1}", paragraph("en"), paragraph(code));
        for case in [case(&[EARLIER], &mixed), case(&[&mixed], EARLIER)] {
            let prepared = prepared(&case);
            assert_eq!(
                (prepared.language, codes(&prepared.notices)),
                (language("en"), vec!["mixed-languages"])
            );
        }
    }
}

#[test]
fn a_short_known_text_in_another_language_is_left_out() {
    let short = first_words(paragraph("de"), 20);
    let case = case(&[EARLIER, &short, "Fine by me, and thanks for the plums."], LETTER);
    assert_eq!(left_out(&case, ExclusionReason::OtherLanguage), [short]);
    assert_eq!(codes(&prepared(&case).notices), ["known-skipped"]);
}

#[test]
fn lost_punctuation_is_refused_unless_the_reference_writers_lack_it_too() {
    let bare = |text: &str| text.replace(|mark: char| mark.is_ascii_punctuation(), "");
    assert_refused(&case(&[EARLIER], &bare(LETTER)), "no-punctuation", "The questioned text has");
    let both = case(&[&bare(EARLIER)], &bare(LETTER));
    assert_refused(&both, "no-punctuation", "The known and the questioned texts have");
    assert!(try_prepare(&Case { reference: vec![bare(FORUM)], ..both }).is_ok());
}

#[test]
fn lost_capitals_are_restored_or_refused() {
    for lost in [paragraph("en").to_lowercase(), paragraph("en").to_uppercase()] {
        let prepared = prepared(&case(&[EARLIER], &lost));
        assert_eq!(prepared.questioned.text(), Prose::new(paragraph("en")).text());
        assert_eq!(codes(&prepared.notices), ["case-restored"]);
    }
    let (first, second) = (paragraph("de"), paragraph("de").split(' ').rev().collect::<Vec<_>>().join(" "));
    assert_refused(&case(&[first], &second.to_lowercase()), "no-capitals", "The questioned text has");
}

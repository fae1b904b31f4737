//! Copied text is not style.

use crate::text::{ExclusionReason, Prose, Source, Span, count_words, leave_out_common};
use crate::{Case, Verifier};

use super::support::*;

const QUOTATION: &str = "\"Nobody ever mended a fence by looking hard at the cow.\"";

#[test]
fn a_shared_passage_is_left_out_of_both_sides_and_reported() {
    let shouted = QUOTATION.to_uppercase().replace("FENCE", "FENCE,");
    let case = case(&[&format!("{EARLIER} {QUOTATION} So be it.")], &format!("{shouted} {LETTER}"));
    assert_eq!(left_out(&case, ExclusionReason::Shared), [QUOTATION, &shouted]);
    let prepared = prepared(&case);
    assert_eq!(prepared.questioned.kept(), Prose::new(LETTER).text());
    assert!(
        prepared.notices[0]
            .message
            .contains("11 words of the known text and 11 words of the questioned text")
    );
}

#[test]
fn a_phrase_of_seven_words_is_no_copy() {
    let phrase = first_words(QUOTATION, 7);
    assert_eq!(prepared(&case(&[&format!("{EARLIER} {phrase}")], &format!("{phrase} {LETTER}"))).notices, []);
}

#[test]
fn a_repeat_counts_once() {
    let prepared = prepared(&case(&[EARLIER], &LETTER.repeat(3)));
    assert_eq!(prepared.questioned.kept(), Prose::new(LETTER).text());
    assert_eq!(codes(&prepared.notices), ["repeated-passages"]);
}

#[test]
fn the_same_text_on_both_sides_is_refused_as_that() {
    let edited = LETTER.replace("coffee", "tea").replace("rather", "quite");
    for case in [
        case(&[LETTER], LETTER),
        case(&[EARLIER, LETTER], &edited),
        case(&[&first_words(LETTER, 90)], LETTER),
    ] {
        assert_eq!(refusal(&case).code, "same-text");
    }
}

#[test]
fn what_enough_writers_have_is_left_out_of_all() {
    let prompted = |text| Prose::new(&format!("{QUOTATION} {text}"));
    let mut groups =
        [vec![prompted(LETTER), prompted(ESSAY)], vec![prompted(FORUM)], vec![Prose::new(EARLIER)]];
    assert_eq!(leave_out_common(&mut groups, 3), [0, 0, 0]);
    assert_eq!(leave_out_common(&mut groups, 2), [22, 11, 0]);
}

#[test]
fn the_user_can_exclude_a_passage() {
    let span = Span { source: Source::Questioned, start: 3, end: 12 };
    let mut case = Case { exclude: vec![span], ..case(&[EARLIER], &format!("🙂 {LETTER}")) };
    assert_eq!(left_out(&case, ExclusionReason::User), ["Dear Zoë,"]);
    assert_eq!(prepared(&case).questioned.words(), count_words(LETTER) - 2);
    case.exclude[0].source = Source::Known(1);
    assert_eq!(refusal(&case).code, "bad-exclusion");
}

#[test]
fn reference_texts_that_copy_or_cannot_serve_are_skipped_with_the_reason() {
    let reference = owned(&[FORUM, LETTER, paragraph("de"), "Too short.", "", FORUM, EARLIER]);
    let prepared = prepared(&Case { reference, ..case(&[EARLIER], LETTER) });
    assert_eq!(prepared.reference.iter().map(|text| text.original()).collect::<Vec<_>>(), [FORUM]);
    let reasons = ["2 copies", "3 is not in English", "4 has 2 words", "7 copies"];
    assert_eq!(prepared.notices.len(), reasons.len());
    for (notice, reason) in prepared.notices.iter().zip(reasons) {
        assert!(notice.message.starts_with(&format!("Reference text {reason}")), "{notice:?}");
    }
}

/// Ways to reword a text, given each word's place.
const REWORDINGS: [fn(usize, &str) -> String; 5] = [
    |at, word| if at % 3 == 2 { "also".to_owned() } else { word.to_owned() },
    |at, word| if at % 7 == 0 { format!("x{at}") } else { word.to_owned() },
    |at, word| if at % 3 == 2 { format!("{word} quite") } else { word.to_owned() },
    |at, word| if at % 4 == 1 { String::new() } else { word.to_owned() },
    |_, word| word.replace('e', "е"),
];

fn reworded(text: &str, change: fn(usize, &str) -> String) -> String {
    text.split_whitespace().enumerate().map(|(at, word)| change(at, word)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_reworded_and_reordered_part_of_the_earlier_work_gains_a_ghostwriter_nothing() {
    let (borrowed, own) = EARLIER.split_once("\n\n").unwrap();
    let reordered: Vec<_> = borrowed.split_inclusive(". ").collect::<Vec<_>>().into_iter().rev().collect();
    for (change, text) in REWORDINGS
        .into_iter()
        .flat_map(|change| [(change, borrowed.to_owned()), (change, reordered.join(" "))])
    {
        let prepared = prepared(&case(&[EARLIER], &format!("{LETTER}\n{}", reworded(&text, change))));
        assert!(
            prepared.questioned.words().abs_diff(count_words(LETTER)) <= 3,
            "{}",
            prepared.questioned.kept()
        );
        assert!(prepared.known[0].words().abs_diff(count_words(own)) <= 3, "{}", prepared.known[0].kept());
    }
}

#[test]
fn reworded_repeats_and_prompts_are_found_too() {
    let prompt = EARLIER.split("\n\n").next().unwrap();
    let repeated = prepared(&case(&[LETTER], &format!("{EARLIER}\n{}", reworded(prompt, REWORDINGS[0]))));
    assert!(repeated.questioned.words() <= count_words(EARLIER) + 3);
    let prompted = |text, change| vec![Prose::new(&format!("{text}\n{}", reworded(prompt, change)))];
    let mut groups = [
        prompted(LETTER, REWORDINGS[1]),
        prompted(FORUM, REWORDINGS[2]),
        prompted(FORUM_LATER, REWORDINGS[4]),
    ];
    assert_eq!(leave_out_common(&mut groups, 4), [0, 0, 0]);
    assert!(leave_out_common(&mut groups, 3).iter().all(|&lost| lost * 10 >= count_words(prompt) * 9));
}

#[test]
fn references_that_were_read_for_one_case_are_checked_again_for_the_next() {
    let verifier = Verifier::embedded();
    let first = Case { reference: owned(&[FORUM, FORUM_LATER, ESSAY]), ..case(&[EARLIER], LETTER) };
    let most = Span { source: Source::Reference(0), start: 100, end: FORUM.len() };
    let later = [
        Case { questioned: ESSAY.to_owned(), ..first.clone() },
        Case { exclude: vec![most], ..first.clone() },
        Case { reference: owned(&[FORUM, LETTER, ESSAY]), ..first.clone() },
    ];
    for case in later {
        let skips = |case| codes(&verifier.verify(case).unwrap().notices).contains(&"reference-skipped");
        assert!(!skips(&first) && skips(&case));
    }
}

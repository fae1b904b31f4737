use samehand::{Case, Report, ValidationSource, verify};

use crate::support::*;

fn case(reference: Vec<String>) -> Case {
    Case { known: vec![text(1, 0, 300)], questioned: text(1, 1, 200), reference, ..Case::default() }
}

fn others(writers: usize) -> Vec<String> {
    (2..2 + writers).map(|writer| text(writer, 0, 500)).collect()
}

fn codes(report: &Report) -> Vec<&str> {
    report.notices.iter().map(|notice| notice.code).collect()
}

#[test]
fn enough_references_validate_the_case_whatever_their_order() {
    let report = verify(&case(others(10))).unwrap();
    let tried = &report.validation.as_ref().unwrap().performance;
    assert_eq!((tried.source, tried.same_cases, tried.different_cases), (ValidationSource::Cohort, 10, 90));
    assert!(
        report
            .strength
            .as_ref()
            .is_some_and(|strength| strength.ratio > 3.0 && strength.ratio <= tried.strongest_same)
    );
    assert_eq!(verify(&case(others(10).into_iter().rev().collect())).unwrap().log10_lr, report.log10_lr);
    let few = verify(&case(others(4))).unwrap();
    assert_eq!(few.validation.unwrap().performance.source, ValidationSource::Model);
}

#[test]
fn a_long_reference_text_counts_as_one_writer() {
    let mut reference = others(10);
    let before = verify(&case(reference.clone())).unwrap();
    reference[0] += &(1..30).map(|piece| format!(" {}", text(2, piece, 600))).collect::<String>();
    let after = verify(&case(reference)).unwrap();
    assert!((after.log10_lr.unwrap() - before.log10_lr.unwrap()).abs() < 0.1);
    assert_eq!(after.validation.unwrap().performance.same_cases, 10);
}

#[test]
fn references_of_another_kind_are_not_used() {
    let case = Case {
        known: vec![include_str!("../fixtures/text/forum.txt").to_owned()],
        questioned: include_str!("../fixtures/text/forum-later.txt").to_owned(),
        ..Case::default()
    };
    let formal = ["answer-advice", "answer-essay", "answer-news", "answer-review", "answer-reflection"];
    let read = |name| {
        std::fs::read_to_string(format!("{}/tests/fixtures/chatbot/{name}.txt", env!("CARGO_MANIFEST_DIR")))
    };
    let reference = formal.map(|name| read(name).unwrap()).to_vec();
    let (alone, referenced) = (verify(&case).unwrap(), verify(&Case { reference, ..case }).unwrap());
    assert_eq!((referenced.log10_lr, referenced.words.reference), (alone.log10_lr, 0));
    let (unlike, rest): (Vec<_>, Vec<_>) =
        codes(&referenced).into_iter().partition(|&code| code == "unlike-references");
    assert_eq!((unlike.len(), rest), (1, codes(&alone)));
}

#[test]
fn the_chosen_language_holds_for_references_that_look_like_the_cases_texts() {
    let reference = [others(4), vec![GERMAN.to_owned()]].concat();
    let report = verify(&Case { language: Some("nl".to_owned()), ..case(reference) }).unwrap();
    let skipped: Vec<_> = report.notices.iter().filter(|notice| notice.code == "reference-skipped").collect();
    assert!(matches!(skipped[..], [only] if only.message.starts_with("Reference text 5 ")), "{skipped:?}");
}

#[test]
fn the_evidence_weighs_a_habit_by_how_rare_it_is_among_the_references() {
    let with_habit = |text: &String| text.replace(" the ", " perhaps the ");
    let weight = |reference: Vec<String>| {
        let case = Case {
            known: vec![with_habit(&text(1, 0, 300))],
            questioned: with_habit(&text(1, 1, 200)),
            evidence: true,
            ..case(reference)
        };
        let report = verify(&case).unwrap();
        assert!(report.words.reference > 0, "{:?}", report.notices);
        let marks = report
            .evidence
            .unwrap()
            .marks
            .into_iter()
            .filter(|mark| mark.span.source == samehand::text::Source::Questioned);
        marks
            .filter(|mark| case.questioned[mark.span.start..mark.span.end].contains("perhaps"))
            .map(|mark| mark.contribution)
            .sum::<f64>()
    };
    let (rare, common) = (weight(others(10)), weight(others(10).iter().map(with_habit).collect()));
    assert!(rare > 1.3 * common, "{rare} against {common}");
}

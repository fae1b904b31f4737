//! A chatbot's part in a text, and two kinds of writing. With `--nocapture`, it prints the ratios.
#![cfg(feature = "train")]

use samehand::{Case, Report, Verdict, verify};

/// Each original's name and path, and other texts by its writer.
const WRITERS: [(&str, &str, &[&str]); 3] = [
    ("clock", "www/case/example/clock", &["www/case/example/allotment", "www/case/example/ferry"]),
    ("library", "tests/fixtures/documents/earlier", &["tests/fixtures/documents/essay"]),
    ("forum", "tests/fixtures/text/forum", &["tests/fixtures/text/forum-later"]),
];
/// The log10 ratios at which weak and moderate support begin.
const WEAK: f64 = std::f64::consts::LOG10_2;
const MODERATE: f64 = 1.0;
const ANSWERS: [&str; 6] = ["advice", "essay", "news", "reflection", "review", "story"];

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn chatbot(name: &str) -> String {
    read(&format!("tests/fixtures/chatbot/{name}"))
}

fn judge(known: Vec<String>, questioned: String) -> Report {
    verify(&Case { known, questioned, ..Case::default() }).unwrap()
}

fn has(report: &Report, code: &str) -> bool {
    report.notices.iter().any(|notice| notice.code == code)
}

#[test]
fn proofreading_keeps_a_writer_and_rewriting_does_not() {
    for (name, original, known) in WRITERS {
        let texts = ["proofread", "polished", "rewritten"].map(|change| chatbot(&format!("{change}-{name}")));
        let reports: Vec<_> = [read(original)]
            .into_iter()
            .chain(texts)
            .map(|text| judge(known.iter().map(|path| read(path)).collect(), text))
            .collect();
        let ratios: Vec<f64> = reports.iter().map(|report| report.log10_lr.unwrap()).collect();
        println!("{name}: original, proofread, polished, rewritten: {ratios:.2?}");
        assert!(
            ratios[0] > 0.0 && reports[1].verdict != Verdict::Different && ratios[3] < 0.0,
            "{name}: {ratios:?}"
        );
        assert!(
            !has(&reports[1], "moved-toward-polished") && has(&reports[3], "moved-toward-polished"),
            "{name}"
        );
        assert!(
            reports.iter().all(|report| has(report, "editing") == (report.verdict == Verdict::Different))
        );
    }
}

#[test]
fn a_chatbots_answer_is_not_taken_for_a_writers_own() {
    for (name, _, known) in WRITERS {
        let ratios = ANSWERS.map(|answer| {
            judge(known.iter().map(|path| read(path)).collect(), chatbot(&format!("answer-{answer}")))
                .log10_lr
                .unwrap()
        });
        println!("{name}: answers: {ratios:.2?}");
        assert!(
            ratios.iter().all(|&ratio| ratio < WEAK) && ratios.iter().sum::<f64>() < 0.0,
            "{name}: {ratios:?}"
        );
    }
}

#[test]
fn two_chatbot_texts_get_no_more_than_weak_support() {
    let names = ANSWERS
        .map(|answer| format!("answer-{answer}"))
        .into_iter()
        .chain(WRITERS.map(|(name, ..)| format!("rewritten-{name}")));
    let texts: Vec<String> = names.map(|name| chatbot(&name)).collect();
    let pairs = texts
        .iter()
        .enumerate()
        .flat_map(|(at, known)| texts[..at].iter().map(move |questioned| (known, questioned)));
    let ratios: Vec<f64> = pairs
        .map(|(known, questioned)| judge(vec![known.clone()], questioned.clone()).log10_lr.unwrap())
        .collect();
    let highest = ratios.iter().copied().fold(f64::MIN, f64::max);
    println!("the highest of {} pairs of chatbot texts: {highest:.2}", ratios.len());
    assert!(highest < MODERATE, "{ratios:?}");
}

#[test]
fn sides_of_different_kinds_are_said_to_be_so() {
    let (post, essay) = (read(WRITERS[2].1), read(WRITERS[1].1));
    assert!(has(&judge(vec![post], essay.clone()), "two-genres"));
    assert!(!has(&judge(vec![read(WRITERS[1].2[0])], essay), "two-genres"));
}

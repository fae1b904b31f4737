//! Any bytes, as a case's texts, must give a report whose spans lie within those texts.
#![no_main]

use libfuzzer_sys::fuzz_target;
use samehand::text::{Source, Span};
use samehand::{Case, Keep, Method, verify};

const KNOWN: &str = include_str!("../../tests/fixtures/text/forum.txt");
const QUESTIONED: &str = include_str!("../../tests/fixtures/text/languages.txt");

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let case = case(&text, bytes.first().copied().unwrap_or(0));
    let report = verify(&case).expect("the embedded models are sound");
    assert!(report.log10_lr.is_none_or(f64::is_finite));
    let marks = report.evidence.iter().flat_map(|evidence| &evidence.marks).map(|mark| mark.span);
    for span in report.exclusions.iter().map(|exclusion| exclusion.span).chain(marks) {
        let text = match span.source {
            Source::Known(index) => &case.known[index],
            Source::Questioned => &case.questioned,
            Source::Reference(index) => &case.reference[index],
        };
        assert!(span.start < span.end && span.end <= text.encode_utf16().count());
    }
});

/// Splits the text at form feeds into a questioned text and others. Each bit of `options` sets one option.
fn case(text: &str, options: u8) -> Case {
    let is_set = |bit: u8| options >> bit & 1 == 1;
    let mut parts = text.split('\x0c').map(str::to_owned);
    let mut case = Case {
        questioned: parts.next().unwrap_or_default(),
        known: parts.by_ref().take(3).collect(),
        reference: parts.collect(),
        method: [Method::Style, Method::Style, Method::Paper, Method::Published][usize::from(options % 4)],
        evidence: is_set(0) && is_set(2),
        topic_blind: is_set(3),
        language: is_set(4).then(|| "en".to_owned()),
        keep: [Keep::Passage(Span { source: Source::Questioned, start: 0, end: text.len() / 3 })]
            .into_iter()
            .filter(|_| is_set(6))
            .collect(),
        exclude: vec![Span { source: Source::Questioned, start: text.len() / 9, end: text.len() / 7 }],
        ..Case::default()
    };
    // Real prose beside the input takes it past screening.
    if is_set(5) {
        case.known.push(KNOWN.to_owned());
        case.questioned.push_str(QUESTIONED.lines().next().unwrap_or_default());
    }
    case
}

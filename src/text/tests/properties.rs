//! What holds for any input.

use crate::text::{ExclusionReason, Prose, Source, Span, hash_token};
use crate::{Case, Method, verify};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::support::*;

/// Any characters, mixed with those that cleaning treats specially and with real sentences.
fn awkward_text() -> impl Strategy<Value = String> {
    let special = "-|--|—| |\n|\r\n|\u{ad}|\u{301}|\u{200b}|\u{feff}|«|»|'|…|ﬁ|🙂|İ|ς|.|@|/|(|)|\n> |http://|www.|a.com|ab|AB|12|<b>|</b>|<|&amp;|&#39;|*|_|`|[|]|[1]|[/quote]|[quote]|{|}|\\emph{|\\|=|=C3=|Ã©|â€|о|¹|1998|10:32|Al: |\n\n|\t|\u{2063}\n\n|# |T he ";
    let sentences: Vec<_> = [LETTER, FORUM, paragraph("el"), paragraph("de"), paragraph("zh")]
        .into_iter()
        .flat_map(|text| text.split_inclusive('.'))
        .collect();
    let piece = prop_oneof![
        6 => prop::sample::select(special.split('|').collect::<Vec<_>>()).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
        2 => prop::sample::select(sentences).prop_map(str::to_owned),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_token_maps_to_the_original_and_back(text in awkward_text()) {
        let prose = Prose::new(&text);
        for token in prose.tokens() {
            prop_assert_eq!(token.hash, hash_token(&prose.text()[token.range()]));
            let span = prose.span(Source::Questioned, token.range());
            let back = prose.clean_range(span);
            prop_assert!(span.start < span.end && span.end <= text.encode_utf16().count());
            prop_assert!(back.start <= token.range().start && token.range().end <= back.end);
        }
    }

    #[test]
    fn no_word_is_lost_unreported(text in awkward_text(), start in 0..400_usize, length in 0..400_usize) {
        let mut prose = Prose::new(&text);
        let before = prose.words();
        let span = Span { source: Source::Questioned, start, end: start + length };
        prose.exclude([prose.clean_range(span)], ExclusionReason::User);
        prop_assert!(prose.words() == 0 || !prose.as_written().is_empty());
        prop_assert_eq!(prose.words() + prose.left_out(ExclusionReason::User), before);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_case_gets_a_ratio_or_a_reason(
        known in prop::collection::vec(awkward_text(), 0..4),
        questioned in awkward_text(),
        reference in prop::collection::vec(awkward_text(), 0..5),
        topic_blind in any::<bool>(),
    ) {
        let case = Case { known, questioned, reference, topic_blind, evidence: true, second_opinion: true, ..Case::default() };
        let report = verify(&case).unwrap();
        prop_assert!(report.log10_lr.map_or(!report.notices.is_empty(), f64::is_finite));
        let marks = report.evidence.iter().flat_map(|evidence| &evidence.marks).map(|mark| mark.span);
        for span in report.exclusions.iter().map(|exclusion| exclusion.span).chain(marks) {
            prop_assert!(!text_at(&case, span).is_empty());
        }
        let published = verify(&Case { method: Method::Published, ..case });
        prop_assert!(published.is_ok());
    }
}

use samehand::Verifier;
use samehand::casework::*;

use crate::support::*;

fn named(name: &str, text: String) -> NamedText {
    NamedText { name: name.to_owned(), text }
}

fn shortlist(writers: &[usize], texts: u64, questioned: Vec<NamedText>) -> Shortlist {
    let author = |&writer: &usize| Author {
        name: format!("writer {writer}"),
        texts: (0..texts).map(|piece| named("known", text(writer, piece, 1500 / texts as usize))).collect(),
    };
    Shortlist { candidates: writers.iter().map(author).collect(), questioned, ..Shortlist::default() }
}

fn compare(shortlist: &Shortlist) -> Result<ShortlistReport, CaseworkError> {
    compare_candidates(&Verifier::embedded(), shortlist, &mut |_| {})
}

#[test]
fn each_text_goes_to_its_writer_and_the_candidates_own_texts_try_the_method() {
    let questioned =
        vec![named("a", text(4, 50, 300)), named("b", text(1, 50, 300)), named("c", "No.".into())];
    let report = compare(&shortlist(&[1, 2, 4], 5, questioned)).unwrap();
    let best: Vec<_> = report
        .results
        .iter()
        .map(|result| (result.ranking.first().map(|best| best.name.as_str()), result.any_fit))
        .collect();
    assert_eq!(
        best,
        [(Some("writer 4"), Some(AnyFit::Yes)), (Some("writer 1"), Some(AnyFit::Yes)), (None, None)]
    );
    assert!(report.results[0].ranking[0].log10_lr > 0.7 && report.results[0].ranking[1].log10_lr < -0.7);
    assert_eq!((report.validation.accuracy, report.validation.performance.same_cases), (Some(1.0), 15));
    let habit = report
        .habits
        .iter()
        .find(|habit| habit.candidate == 2 && habit.label.contains("question mark"))
        .unwrap();
    assert!(
        habit.rates[..2] == [0.0, 0.0] && habit.rates[2] > 30.0 && habit.questioned_rates[0] > Some(30.0),
        "{habit:?}"
    );
    assert_eq!(report.to_csv().lines().count(), 1 + 3 + 3 + 1);
}

#[test]
fn two_candidates_ratios_are_inverse_and_their_order_changes_nothing() {
    let ratios = |writers: &[usize]| {
        let report = compare(&shortlist(writers, 1, vec![named("a", text(2, 50, 300))])).unwrap();
        report.results[0].ranking.iter().map(|row| (row.name.clone(), row.log10_lr)).collect::<Vec<_>>()
    };
    let ranking = ratios(&[1, 2]);
    assert!(ranking[0].0 == "writer 2" && ranking[0].1 == -ranking[1].1, "{ranking:?}");
    assert_eq!(ranking, ratios(&[2, 1]));
}

#[test]
fn a_strangers_text_fits_nobody_and_the_headline_names_nobody() {
    let essay = include_str!("../fixtures/text/letter.txt");
    let result =
        compare(&shortlist(&[1, 2, 6], 5, vec![named("a", essay.to_owned())])).unwrap().results.remove(0);
    assert!(result.any_fit == Some(AnyFit::No) && !result.headline.contains("writer 1"), "{result:?}");
}

#[test]
fn a_candidate_without_usable_text_stops_the_job_rather_than_favouring_the_rest() {
    let mut given = shortlist(&[1, 2, 4], 2, Vec::new());
    given.candidates[1].texts = vec![named("brief.txt", "Thanks!".into())];
    assert!(
        matches!(compare(&given), Err(CaseworkError::UnusableCandidate { name, .. }) if name == "writer 2")
    );
    assert_eq!(compare(&shortlist(&[1], 2, Vec::new())).unwrap_err(), CaseworkError::TooFewCandidates);
}

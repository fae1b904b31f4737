//! The evidence is faithful to the score.

use crate::evidence::{Direction, Evidence};
use crate::text::{Prose, Source, Span};
use crate::{Case, Verifier, verify};

use crate::text::tests::support::*;

fn evidence(case: &Case) -> Evidence {
    verify(&Case { evidence: true, ..case.clone() }).unwrap().evidence.unwrap()
}

fn cases() -> Vec<Case> {
    let reference = owned(&[FORUM, FORUM_LATER, paragraph("en")]);
    vec![
        case(&[EARLIER, ESSAY], LETTER),
        case(&[FORUM], FORUM_LATER),
        case(&[LETTER], FORUM),
        Case { topic_blind: true, ..case(&[EARLIER], ESSAY) },
        Case { reference, ..case(&[EARLIER], LETTER) },
    ]
}

#[test]
fn contributions_add_up_to_the_score() {
    for evidence in cases().iter().map(evidence) {
        let parts: f64 = evidence.parts.iter().map(|part| part.contribution).sum();
        assert!(
            evidence.score != 0.0 && (parts - evidence.score).abs() < 1e-9,
            "{parts} and {}",
            evidence.score
        );
        assert!(
            evidence
                .habits
                .iter()
                .all(|habit| (habit.contribution > 0.0) == (habit.direction == Direction::Same))
        );
        assert!(
            evidence
                .marks
                .iter()
                .all(|mark| (mark.contribution > 0.0) == (mark.direction == Direction::Same))
        );
    }
}

/// The ratio without the questioned text's marks in one direction, less that without as many random spans.
fn effect_of_deleting(case: &Case, direction: Direction) -> f64 {
    let mut random = fastrand::Rng::with_seed(1);
    let without = |exclude| verify(&Case { exclude, ..case.clone() }).unwrap().log10_lr.unwrap();
    let prose = Prose::new(&case.questioned);
    let marks = evidence(case).marks.into_iter().filter(|mark| mark.direction == direction);
    let marked: Vec<_> =
        marks.map(|mark| mark.span).filter(|span| span.source == Source::Questioned).collect();
    let mut elsewhere = |span: &Span| {
        let marked = prose.clean_range(*span);
        let length = prose.tokens().iter().filter(|token| marked.contains(&token.range().start)).count();
        let tokens = &prose.tokens()[random.usize(..=prose.tokens().len() - length)..][..length];
        prose.span(span.source, tokens[0].range().start..tokens[length - 1].range().end)
    };
    let at_random = (0..5).map(|_| without(marked.iter().map(&mut elsewhere).collect())).sum::<f64>() / 5.0;
    without(marked) - at_random
}

#[test]
fn deleting_the_most_supportive_spans_lowers_the_ratio_more_than_deleting_random_ones() {
    for (index, case) in cases().iter().enumerate() {
        let effect = effect_of_deleting(case, Direction::Same);
        assert!(effect < 0.0, "case {index}: {effect}");
    }
}

#[test]
fn deleting_the_spans_against_raises_it_on_the_whole() {
    let effects: Vec<_> = cases().iter().map(|case| effect_of_deleting(case, Direction::Different)).collect();
    assert!(effects.iter().sum::<f64>() > 0.0, "{effects:?}");
}

#[test]
fn marks_never_overlap_or_touch_what_was_left_out() {
    let excluded = Span { source: Source::Questioned, start: 100, end: 900 };
    let marks = evidence(&Case { exclude: vec![excluded], ..case(&[EARLIER, ESSAY], LETTER) }).marks;
    let mut spans: Vec<_> = marks.iter().map(|mark| mark.span).chain([excluded]).collect();
    spans.sort();
    assert!(spans.len() > 20);
    assert!(spans.windows(2).all(|pair| pair[0].source != pair[1].source || pair[0].end <= pair[1].start));
}

#[test]
fn a_habit_is_listed_once_with_its_true_rates_and_uses() {
    let with_habit = |text: &str| text.replace(" the ", " perhaps the ");
    let case = case(&[&with_habit(FORUM)], &with_habit(EARLIER));
    let habits = evidence(&case).habits;
    let found: Vec<_> = habits.iter().filter(|habit| habit.label == "“perhaps”").collect();
    let [habit] = found[..] else {
        panic!("{:?}", habits.iter().map(|habit| &habit.label).collect::<Vec<_>>())
    };
    assert_eq!(habit.direction, Direction::Same);
    assert_eq!(habit.questioned_count, case.questioned.matches("perhaps").count());
    let words = Prose::new(&case.questioned).words() as f64;
    assert!((habit.rates.questioned - 1_000.0 * habit.questioned_count as f64 / words).abs() < 1e-9);
    assert!(habit.rates.ordinary < 2.0);
    assert_eq!(habit.uses.len(), habit.known_count + habit.questioned_count);
    assert!(habit.uses.iter().all(|&span| text_at(&case, span) == "perhaps"));
}

#[test]
fn the_plot_is_lowest_at_another_writers_passage() {
    let case = case(&[EARLIER], &format!("{ESSAY} {FORUM} {LETTER}"));
    let plot = evidence(&case).passages;
    let lowest = plot.points.iter().min_by(|one, other| one.value.total_cmp(&other.value)).unwrap();
    assert!(text_at(&case, lowest.span).contains("cheap seat"));
    assert!(plot.points.iter().all(|point| point.flagged == (point.value < plot.threshold)));
    let last = plot.points.last().unwrap().span;
    assert_eq!(
        (plot.points[0].span.start, last.end),
        (ESSAY.find("I took").unwrap(), case.questioned.trim_end().encode_utf16().count())
    );
}

#[test]
fn the_known_text_by_another_writer_fits_worst() {
    let fits = evidence(&case(&[EARLIER, FORUM, ESSAY, paragraph("en")], LETTER)).fits;
    let worst =
        fits[..3].iter().min_by(|one, other| one.log10_lr.partial_cmp(&other.log10_lr).unwrap()).unwrap();
    assert_eq!((worst.source, fits[3].log10_lr), (Source::Known(1), None));
}

#[test]
fn a_spelling_that_the_model_lacks_is_named_against_references() {
    let misspelt = |text: &str| text.replace(" to ", " dont ");
    let reference = owned(&[LETTER, FORUM, paragraph("en")]);
    let evidence = evidence(&Case { reference, ..case(&[&misspelt(ESSAY)], &misspelt(EARLIER)) });
    let labels: Vec<_> = evidence.habits.iter().map(|habit| habit.label.as_str()).collect();
    assert!(labels.contains(&"spelling “dont”, not “don't”"), "{labels:?}");
}

#[test]
fn habits_are_named_whole_and_topic_words_stand_apart() {
    let with_habits =
        |text: &str| text.replace(" the ", " the school ").replace(", ", " ;) ").replace(" and ", " we've ");
    let reference = owned(&[LETTER, ESSAY, paragraph("en")]);
    let evidence = evidence(&Case { reference, ..case(&[&with_habits(FORUM)], &with_habits(EARLIER)) });
    let labels: Vec<_> = evidence.habits.iter().map(|habit| habit.label.as_str()).collect();
    for label in ["emoticon “;)”", "contraction “we've”"] {
        assert!(labels.contains(&label), "{label} in {labels:?}");
    }
    assert!(
        !labels.iter().any(|label| label.contains("school") || label.contains("semicolon")),
        "{labels:?}"
    );
    assert!(evidence.topic_words.iter().any(|habit| habit.label.contains("school")));
    assert!(evidence.habits.iter().all(|habit| habit.known_count.max(habit.questioned_count) >= 3));
}

#[test]
fn an_emoticon_is_not_named_for_some_of_its_uses() {
    let winking = |text: &str| text.replace(". ", " ;) ");
    let case = case(&[&winking(EARLIER)], &winking(ESSAY));
    let habits = evidence(&case).habits;
    let counts: Vec<_> = habits
        .iter()
        .filter(|habit| habit.label.starts_with("emoticon"))
        .map(|habit| habit.known_count)
        .collect();
    let winks = Prose::new(&case.known[0]).text().matches(";)").count();
    assert!(!counts.is_empty() && counts.iter().all(|&count| count >= winks), "{counts:?} of {winks}");
}

#[test]
fn a_half_by_another_writer_is_pointed_out_when_evidence_is_asked_for() {
    let own = &LETTER[..LETTER.floor_char_boundary(FORUM.len())];
    let mixed = case(&[EARLIER], &format!("{own} {FORUM}"));
    let report = verify(&Case { evidence: true, ..mixed.clone() }).unwrap();
    assert_eq!(report.notices[0].code, "part-written");
    assert!(report.headline.ends_with("may be by someone else."));
    assert!(text_at(&mixed, report.evidence.unwrap().part_written[0]).contains("cheap seat"));
    assert!(evidence(&case(&[EARLIER], ESSAY)).part_written.is_empty());
    assert!(evidence(&case(&[EARLIER], FORUM)).part_written.is_empty(), "all of it is another's");
}

#[test]
fn a_shift_of_style_is_found_with_no_known_text() {
    let verifier = Verifier::embedded();
    let shift =
        |text: &str| super::seams::shift(verifier.judge(language("en"), false).unwrap(), &Prose::new(text));
    let own = &LETTER[..LETTER.floor_char_boundary(FORUM.len())];
    let mixed = format!("{own} {FORUM}");
    let seam = shift(&mixed).unwrap();
    assert_eq!(seam.notice.code, "style-shift");
    let [half] = seam.spans[..] else { panic!("{:?}", seam.spans) };
    let join = own.encode_utf16().count();
    assert!([half.start, half.end].iter().any(|edge| edge.abs_diff(join) < join / 4), "{half:?} and {join}");
    assert!(shift(EARLIER).is_none());
    assert!(shift(&first_words(&mixed[own.len() - 300..], 120)).is_none(), "it is too short to tell");
}

#[test]
fn each_variation_is_the_ratio_of_the_changed_case() {
    let exclude = |known| vec![Span { source: Source::Known(known), start: 100, end: 900 }];
    let whole = Case { exclude: exclude(1), ..case(&[EARLIER, ESSAY], LETTER) };
    let ratio = |case: &Case| verify(case).unwrap().log10_lr;
    let expected = [
        ratio(&whole),
        ratio(&Case { topic_blind: true, ..whole.clone() }),
        ratio(&Case { exclude: exclude(0), ..case(&[ESSAY], LETTER) }),
        ratio(&case(&[EARLIER], LETTER)),
    ];
    let stability = verify(&Case { stability: true, ..whole }).unwrap().stability.unwrap();
    assert_eq!(stability.variations.iter().map(|row| row.log10_lr).collect::<Vec<_>>(), expected);
    assert!(Some(stability.interval.lowest) < expected[0] && expected[0] < Some(stability.interval.highest));
}

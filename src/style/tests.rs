use std::collections::BTreeSet;

use fastrand::Rng;

use super::basis::dot;
use super::calibration::bounded;
use super::measures::Probe;
use super::profile::SEGMENT_TOKENS;
use super::rarities::Sketch;
use super::space::Space;
use super::*;
use crate::cohort::{Cohort, KNOWN, Subject};
use crate::text::{Language, Prose, Source};
use crate::{Keep, Verdict, Verifier};

const TEXTS: [&str; 5] = [
    include_str!("../../tests/fixtures/text/letter.txt"),
    include_str!("../../tests/fixtures/text/forum.txt"),
    include_str!("../../tests/fixtures/text/forum-later.txt"),
    include_str!("../../tests/fixtures/documents/essay.txt"),
    include_str!("../../tests/fixtures/documents/earlier.txt"),
];

fn with_judge(topic_blind: bool, test: impl FnOnce(Judge)) {
    test(Verifier::embedded().judge(Language::from_code("en").unwrap(), topic_blind).unwrap());
}

fn profile(judge: &Judge, text: &str) -> Subject {
    Cohort::none(*judge).place(&[(&Prose::new(text)).into()], KNOWN, None)
}

fn weigh(judge: Judge, known: &Subject, questioned: &Subject) -> f64 {
    let alone = Cohort::none(judge);
    alone.ratio_alone(&alone.scorer(known), questioned)
}

/// A fixture's sentences, drawn at random until there are about so many words.
fn rambling(text: &str, words: usize, rng: &mut Rng) -> String {
    let sentences: Vec<&str> = text.split_inclusive(". ").collect();
    let mut rambling = String::new();
    while rambling.len() < 5 * words {
        rambling += rng.choice(&sentences).unwrap();
    }
    rambling
}

#[test]
fn counting_by_length_agrees_with_walking_from_each_place() {
    with_judge(false, |Judge { lens, .. }| {
        for text in TEXTS.into_iter().chain(["of", "of the", "It is one of the"]) {
            let prose = Prose::new(text);
            for space in lens.spaces {
                let (passage, mut uses) = (Passage::from(&prose), vec![0; space.vocabulary.len()]);
                space.vocabulary.walk(&passage, lens.function_words, |_, feature| uses[feature] += 1);
                assert_eq!(space.vocabulary.count(&[passage], lens.function_words, None).of_feature, uses);
            }
        }
    });
}

#[test]
fn a_sketch_has_the_first_unknown_n_gram_from_each_place() {
    with_judge(false, |Judge { lens, .. }| {
        for text in TEXTS.into_iter().chain(["of", "of the", "It is one of the"]) {
            let prose = Prose::new(text);
            let passage = Passage::from(&prose);
            for Space { vocabulary, .. } in lens.spaces {
                let (view, mut codes) = (vocabulary.view, Vec::<u32>::new());
                let [mut counted, mut expected] = [(); 2].map(|()| [(); 3].map(|()| Sketch::new(view)));
                vocabulary.count(&[passage], lens.function_words, Some(&mut counted));
                for run in passage.runs() {
                    view.read(&passage, run, lens.function_words, &mut codes);
                    for start in 0..codes.len() {
                        let mut key = view::EMPTY;
                        for (known, &code) in codes[start..].iter().enumerate() {
                            key = view::extend(key, code);
                            if known == view.longest() || vocabulary.find(key).is_none() {
                                let kind = if known == view.longest() { 2 } else { known.min(1) };
                                expected[kind].insert([key].into_iter());
                                break;
                            }
                        }
                    }
                }
                let bits = |sketch: Sketch| BTreeSet::from_iter(sketch.finish());
                assert_eq!(counted.map(bits), expected.map(bits), "{view:?}");
            }
        }
    });
}

#[test]
fn sparse_sums_agree_with_the_dense_projection() {
    with_judge(false, |judge| {
        let [a, b] = [TEXTS[1], TEXTS[2]].map(|text| judge.lens.segment(&[(&Prose::new(text)).into()]));
        let likeness = Probe::new(&a).likeness(&b);
        for (view, space) in judge.lens.spaces.iter().enumerate() {
            let [dense_a, dense_b] = [&a, &b].map(|segment| {
                let (vector, all) =
                    (&segment.vectors[view], Vec::from_iter(0..space.vocabulary.len() as u16));
                let mut dense: Vec<f32> =
                    space.removed(&vector.nuisance, &all).iter().map(|value| -value).collect();
                vector.values().for_each(|(feature, value)| dense[feature] += value);
                dense
            });
            let energy = a.vectors[view].energy;
            assert!((dot(&dense_a, &dense_a) - energy).abs() < 1e-3 * energy, "view {view}");
            assert!((dot(&dense_a, &dense_b) - likeness[view].dot).abs() < 1e-3 * energy, "view {view}");
        }
    });
}

#[test]
fn the_end_of_a_long_text_counts() {
    with_judge(false, |judge| {
        let mut rng = Rng::with_seed(2);
        let start = rambling(TEXTS[3], 2 * SEGMENT_TOKENS, &mut rng);
        let known = profile(&judge, TEXTS[1]);
        let [like, unlike] = [TEXTS[2], TEXTS[4]].map(|end| {
            let text = start.clone() + &rambling(end, 2 * SEGMENT_TOKENS, &mut rng);
            let questioned = profile(&judge, &text);
            assert_eq!(questioned.words(), Prose::new(&text).words());
            weigh(judge, &known, &questioned)
        });
        assert!(like > unlike, "{like} against {unlike}");
    });
}

#[test]
fn a_topic_blind_judge_cannot_see_content_words() {
    let about = |topic: [&str; 3]| {
        let [a, b, c] = topic;
        format!("{} The {a} was by the {b}, and so were all of our {c}; but which {a}?", TEXTS[1])
    };
    for topic_blind in [true, false] {
        with_judge(topic_blind, |judge| {
            let known = profile(&judge, TEXTS[2]);
            let [farming, banking] = [["tractor", "barn", "horses"], ["director", "bank", "shares"]]
                .map(|topic| weigh(judge, &known, &profile(&judge, &about(topic))));
            assert_eq!(farming == banking, topic_blind);
        });
    }
}

#[test]
fn one_voice_outweighs_two() {
    for topic_blind in [false, true] {
        with_judge(topic_blind, |judge| {
            let [forum, later, essay] = [1, 2, 3].map(|index| profile(&judge, TEXTS[index]));
            assert!(weigh(judge, &forum, &later) > weigh(judge, &forum, &essay) + 0.5);
        });
    }
}

#[test]
fn strong_ratios_are_rarer_among_the_cases_that_they_would_mislead_about() {
    with_judge(false, |judge| {
        let validated = &judge.calibration.validated;
        let [against, support] =
            [-1.0, 1.0].map(|log10_lr| validated.record.at(300, validated.bounds).place(log10_lr));
        assert!(against.different_as_strong > 3.0 * against.same_as_strong);
        assert!(support.same_as_strong > 3.0 * support.different_as_strong);
        assert!((support.bins.iter().map(|bin| bin.same).sum::<f64>() - 1.0).abs() < 1e-6);
        let tippett = &support.performance.tippett;
        assert!(
            tippett.is_sorted_by(|a, b| a.same >= b.same)
                && tippett.iter().all(|point| point.same >= point.different - 1e-6)
        );
    });
}

/// Cleaning is off, so that only the measures and the training stand in the way.
#[test]
fn one_oddity_on_both_sides_does_not_make_strangers_one_writer() {
    let oddities: [fn(&str) -> String; 3] = [
        |text| text.replace(". ", ". ~~ 42 ~~ "),
        |text| text.replace(" the ", " the ¤ "),
        |text| format!("{text} Posted through Quillfeather 9.2 (beta) | Reply | Share | Report"),
    ];
    with_judge(false, |judge| {
        for (at, oddity) in oddities.iter().enumerate() {
            let [one, other] = [TEXTS[1], TEXTS[4]].map(|text| {
                let prose = Prose::keeping(&oddity(text), &[Keep::All], Source::Questioned);
                Cohort::none(judge).place(&[(&prose).into()], KNOWN, None)
            });
            assert!(weigh(judge, &one, &other) < WEAK, "oddity {at}: {}", weigh(judge, &one, &other));
        }
    });
}

#[test]
fn a_pairs_quarters_are_the_likenesses_of_its_halves() {
    with_judge(false, |judge| {
        let doubled = |first: &str, second: &str| {
            let [first, second] = [first, second].map(Prose::new);
            let half = |prose| Passage::from(prose).slice(0..200);
            judge.lens.segment(&[half(&first), half(&second)])
        };
        let (one, other) = (doubled(TEXTS[1], TEXTS[0]), doubled(TEXTS[4], TEXTS[0]));
        for likeness in Probe::new(&one).likeness(&other) {
            let [rest @ .., copied] = likeness.quarters;
            assert!(rest.iter().all(|&quarter| quarter < 0.0) && copied > 0.0, "{:?}", likeness.quarters);
        }
    });
}

#[test]
fn bounds_hold_and_keep_the_order() {
    let ratios: Vec<f64> = (-100..=100).map(|step| bounded(step as f32 / 10.0, [1.5, 2.0])).collect();
    assert!(ratios.is_sorted_by(|a, b| a < b));
    assert!(ratios[0] > -1.5 && ratios[0] < -1.45 && ratios[200] < 2.0 && ratios[200] > 1.95);
    assert!((bounded(std::f32::consts::LN_10, [1.5, 2.0]) - 1.0).abs() < 1e-6);
    assert_eq!(bounded(f32::NAN, [1.5, 2.0]), 0.0);
}

#[test]
fn ratios_follow_the_verbal_scale() {
    for (ratio, verdict, support, shown) in [
        (1.0, Verdict::Inconclusive, Support::None, 1.0),
        (1.99, Verdict::Inconclusive, Support::None, 1.9),
        (0.51, Verdict::Inconclusive, Support::None, 1.9),
        (2.01, Verdict::Same, Support::Weak, 2.0),
        (0.3, Verdict::Different, Support::Weak, 3.3),
        (9.99, Verdict::Same, Support::Weak, 9.9),
        (0.03, Verdict::Different, Support::Moderate, 33.0),
        (567.0, Verdict::Same, Support::ModeratelyStrong, 560.0),
        (1234.0, Verdict::Same, Support::Strong, 1200.0),
    ] {
        let strength = Strength::of(f64::log10(ratio));
        assert_eq!(
            (Verdict::of(f64::log10(ratio)), strength.support, strength.ratio),
            (verdict, support, shown)
        );
    }
}

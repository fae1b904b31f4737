use fastrand::Rng;

use super::correction::{Correction, KnownPair};
use super::*;
use crate::style::view::tokens;
use crate::text::Prose;
use crate::{ValidationSource, Verifier};

fn normal(rng: &mut Rng) -> f32 {
    (0..12).map(|_| rng.f32()).sum::<f32>() - 6.0
}

/// A class of 30 whose true log odds have a mean of plus or minus `gap`, though the joining says more.
fn class(gap: f32, cheats: usize, rng: &mut Rng) -> Vec<KnownPair> {
    overstated(1.3, gap, cheats, rng)
}

fn overstated(factor: f32, gap: f32, cheats: usize, rng: &mut Rng) -> Vec<KnownPair> {
    let pair = |at: usize| {
        let writers = [at / 30, at % 30];
        let mean = if writers[0] == writers[1] && writers[0] >= cheats { gap } else { -gap };
        KnownPair {
            writers,
            log_odds: factor * mean + factor * (2.0 * gap).sqrt().max(1.0) * normal(rng),
            is_split: false,
        }
    };
    (0..900).map(pair).collect()
}

fn trained() -> Scale {
    Scale::trained(&Verifier::built_in_calibration(false).unwrap().joining.as_ref().unwrap().validated, 300)
}

/// The share of honest essays that is flagged, the share announced, and the share of swaps that is flagged.
fn alarms(factor: f32, gap: f32, cheats: usize) -> [f64; 3] {
    let (mut rng, mut sums) = (Rng::with_seed(1), [0.0; 3]);
    for _ in 0..20 {
        let scale = trained().refitted(&overstated(factor, gap, cheats, &mut rng), String::new());
        let alarm = scale.alarm();
        for pair in (0..3).flat_map(|_| overstated(factor, gap, 0, &mut rng)) {
            let (at, cases) = if pair.is_same() { (0, 90.0) } else { (2, 2610.0) };
            sums[at] += f64::from(alarm.is_raised(scale.log10_lr(pair.log_odds))) / cases / 20.0;
        }
        sums[1] += alarm.false_alarms / 20.0;
    }
    sums
}

#[test]
fn at_most_one_honest_student_in_twenty_is_flagged_though_a_fifth_of_the_class_cheats() {
    // A joining that overstates a class's odds costs more, but never one in ten.
    for (factor, cheats, most) in [(0.8, 0, 0.05), (0.8, 6, 0.05), (1.3, 0, 0.1), (1.3, 6, 0.1)] {
        let [flagged, announced, caught] = alarms(factor, 2.5, cheats);
        assert!(
            flagged <= most && announced <= 0.05 && caught > 0.6,
            "{cheats}: {flagged} {announced} {caught}"
        );
    }
}

#[test]
fn a_class_whose_writers_are_all_alike_flags_nobody() {
    let [flagged, _, caught] = alarms(1.3, 0.0, 0);
    assert!(flagged < 0.02 && caught < 0.02, "{flagged} {caught}");
}

#[test]
fn a_cohort_corrects_the_joining_as_far_as_its_size_allows() {
    let mut pairs = class(2.0, 0, &mut Rng::with_seed(2));
    pairs.iter_mut().for_each(|pair| pair.log_odds += 2.0);
    let among = |writers: usize| -> Vec<_> {
        pairs.iter().copied().filter(|pair| pair.writers.iter().all(|&writer| writer < writers)).collect()
    };
    let [none, few, many] = [0, 4, 30].map(|writers| Correction::fit(&among(writers)).apply(2.0));
    assert!(none == 2.0 && few < none && many < few && many < 0.8, "{none} {few} {many}");
    let sources = [4, 30].map(|writers| trained().refitted(&among(writers), String::new()).outcomes.source);
    assert_eq!(sources, [ValidationSource::Model, ValidationSource::Cohort]);
}

#[test]
fn chance_is_counted_from_a_tables_own_pairs_and_true_pairs_stand_out_among_thousands() {
    let (mut rng, scale) = (Rng::with_seed(3), trained());
    let strangers: Vec<f32> = (0..20_000).map(|_| -2.0 - 0.5 * rng.f32().ln()).collect();
    let chance = Chance::new(&scale, [strangers.clone(), vec![6.5; 10]].concat(), 200, 20_010);
    for log_odds in [-1.0, 0.5, 1.5] {
        let observed = strangers.iter().filter(|&&score| score >= log_odds).count() as f64;
        assert!((0.5..2.0).contains(&(chance.expected(log_odds) / observed)), "{log_odds}");
    }
    assert!(chance.stands_out(6.5) && strangers.iter().all(|&score| !chance.stands_out(score)));
}

#[test]
fn a_reference_text_is_tried_at_the_cases_lengths_where_it_is_long_enough() {
    let prose = Prose::new(include_str!("../../tests/fixtures/documents/essay.txt"));
    let (member, all) = (Member::of(&prose), prose.tokens().len());
    let lengths = |wanted| member.split(wanted).map(|parts| parts.map(|part| tokens(&part)));
    assert_eq!(lengths([300, 100]), Some([300, 100]));
    assert_eq!(lengths([5000, 5000]), Some([all - all / 2, all / 2]));
    assert_eq!(Member::of(&Prose::new("Too short to cut.")).split([300, 100]).map(drop), None);
}

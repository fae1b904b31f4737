//! Fits the calibration of one set of views, and validates it on cases that it has not met.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::emphasis::{by_wording, has_debris, in_cohorts, lightly_littered, littered, weights};
use super::example::Example;
use super::genre::FOLDS;
use super::network::{Lesson, train};
use super::trial::Twist;
use super::wording::WordingLesson;
use crate::style::calibration::{
    Across, Calibration, Context, Joining, Networks, Odds, Validated, bounded, bounds,
};
use crate::style::network::Network;
use crate::style::validation::{Record, band};
use crate::style::wording::{Circumstance, Wording};

/// With fewer genres to leave out, networks can't learn what an unfamiliar one looks like.
const LEAST_GENRES: usize = 4 * FOLDS;
const DECAY: f32 = 2e-3;
/// There are only as many examples of an unfamiliar genre as there are genres, however many cases each gives.
const UNFAMILIAR_DECAY: f32 = 6e-3;
/// The joining has few inputs to hold back.
const JOINING_DECAY: f32 = 1e-3;
/// Each text is in several cases, so one surprise would be several.
pub const SURPRISES: f32 = 3.0;

/// An example's ratio from networks that never saw it.
pub struct CrossValidated<'a> {
    pub example: &'a Example,
    pub log10_lr: f64,
}

pub struct Calibrated<'a> {
    pub calibration: Calibration,
    /// Without a cohort, and with one.
    pub outcomes: [Vec<CrossValidated<'a>>; 2],
    /// The clean cases' odds without a cohort, from networks that never saw them.
    pub clean: Vec<(&'a Example, Odds)>,
}

/// The examples that one set of networks is validated on, and so may not learn from. Each case is measured
/// twice, as familiar and as unfamiliar, and both must stay out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum HeldOut {
    /// One fold's writers, in genres that the networks have met.
    Writers(usize),
    /// A share of the genres, which are new to the networks as well.
    Genres(usize),
}

impl HeldOut {
    fn of(example: &Example) -> Self {
        if example.is_unfamiliar { Self::Genres(example.genre % FOLDS) } else { Self::Writers(example.fold) }
    }

    fn may_learn_from(self, example: &Example) -> bool {
        self != Self::Writers(example.fold) && self != Self::Genres(example.genre % FOLDS)
    }
}

/// Whether the examples are varied enough to train networks on.
pub fn can_train(examples: &[Example]) -> bool {
    let usable = examples.iter().filter(|example| example.is_unfamiliar && example.standing.is_some());
    usable.map(|example| example.genre).collect::<BTreeSet<_>>().len() >= LEAST_GENRES
        && examples.iter().any(|example| example.is_foreign && example.standing.is_some())
        && (0..FOLDS).all(|part| {
            examples.iter().any(|example| {
                example.twist == Twist::Blended && HeldOut::of(example) == HeldOut::Genres(part)
            })
        })
}

pub fn fit(examples: &[Example], topic_blind: bool) -> Calibrated<'_> {
    let parts: BTreeSet<Option<HeldOut>> =
        examples.iter().map(|example| Some(HeldOut::of(example))).chain([None]).collect();
    let learners = |part: Option<HeldOut>| -> Vec<usize> {
        (0..examples.len()).filter(|&at| part.is_none_or(|part| part.may_learn_from(&examples[at]))).collect()
    };
    let networks: BTreeMap<_, _> =
        parts.par_iter().map(|&part| (part, networks(examples, &learners(part), topic_blind))).collect();
    let held_out = |example: &Example| {
        let (networks, measures) = (&networks[&Some(HeldOut::of(example))], example.measures(topic_blind));
        let beliefs = networks.beliefs(&measures);
        (
            beliefs.odds(Context::InCohort),
            networks.with_wording(beliefs, &example.repeats).odds(Context::Alone),
        )
    };
    let (plain, alone): (Vec<Odds>, Vec<Odds>) = examples.par_iter().map(held_out).unzip();

    let join = |has_pack: bool| {
        let inputs = |at: usize| {
            let standing =
                examples[at].standing(topic_blind, has_pack).filter(|_| !examples[at].is_foreign)?;
            Some(standing.inputs(if has_pack { plain[at].same } else { 0.0 }))
        };
        let joining = |part| {
            network(examples, &learners(part), inputs, |example| example.same, in_cohorts, JOINING_DECAY)
        };
        let joinings: BTreeMap<_, _> = parts.par_iter().map(|&part| (part, joining(part))).collect();
        let joined =
            |(at, example): (usize, &Example)| Some(joinings[&Some(HeldOut::of(example))].run(&inputs(at)?));
        let (validated, outcomes) = validate(examples, examples.iter().enumerate().map(joined));
        (
            Joining {
                same: joinings[&None].clone(),
                foreign: foreign(examples, topic_blind, has_pack),
                validated,
            },
            outcomes,
        )
    };
    let (joining, joined) = join(true);
    let mut calibrated = alone_with(examples, &networks[&None], alone);
    (calibrated.calibration.joining, calibrated.calibration.local_joining) =
        (Some(joining), Some(join(false).0));
    calibrated.outcomes[1] = joined;
    calibrated
}

/// Keeps another calibration's networks, with bounds and a record from these examples.
pub fn borrow<'a>(examples: &'a [Example], topic_blind: bool, networks: &Networks) -> Calibrated<'a> {
    alone_with(
        examples,
        networks,
        examples
            .iter()
            .map(|example| {
                networks
                    .with_wording(networks.beliefs(&example.measures(topic_blind)), &example.repeats)
                    .odds(Context::Alone)
            })
            .collect(),
    )
}

fn alone_with<'a>(examples: &'a [Example], networks: &Networks, odds: Vec<Odds>) -> Calibrated<'a> {
    let (validated, outcomes) = validate(examples, odds.iter().map(|odds| Some(odds.same)));
    Calibrated {
        calibration: Calibration {
            networks: networks.clone(),
            validated,
            joining: None,
            local_joining: None,
        },
        outcomes: [outcomes, Vec::new()],
        clean: examples.iter().zip(odds).filter(|(example, _)| example.twist == Twist::None).collect(),
    }
}

/// The bounds and the record come from the clean cases that have log odds.
fn validate(
    examples: &[Example],
    log_odds: impl Iterator<Item = Option<f32>>,
) -> (Validated, Vec<CrossValidated<'_>>) {
    let scored: Vec<(&Example, f32)> =
        examples.iter().zip(log_odds).filter_map(|(example, odds)| Some((example, odds?))).collect();
    let clean = || scored.iter().filter(|(example, _)| example.twist == Twist::None);
    let [different, same] = [false, true].map(|same| {
        clean().filter(|(example, _)| example.same == same).map(|&(_, odds)| odds).collect::<Vec<_>>()
    });
    let bounds = bounds([&different, &same], SURPRISES);
    let mut record = Record::default();
    for (&(example, odds), weight) in
        clean().zip(weights(&clean().map(|&(example, _)| example).collect::<Vec<_>>()))
    {
        record.bands[band(example.effective_words)][usize::from(example.same)]
            .add(bounded(odds, bounds), weight);
    }
    let outcomes =
        scored.iter().map(|&(example, odds)| CrossValidated { example, log10_lr: bounded(odds, bounds) });
    (Validated { bounds, record }, outcomes.collect())
}

fn networks(examples: &[Example], learners: &[usize], topic_blind: bool) -> Networks {
    let measures = |is_used: fn(&Example) -> bool| {
        move |at: usize| is_used(&examples[at]).then(|| examples[at].measures(topic_blind))
    };
    let same: fn(&Example) -> bool = |example| example.same;
    let fit = |is_used, answer, emphasis, decay| {
        network(examples, learners, measures(is_used), answer, emphasis, decay)
    };
    let across = Across {
        same: fit(|example| example.twist == Twist::Blended, same, |_| 1.0, UNFAMILIAR_DECAY),
        apart: fit(
            |example| !has_debris(example),
            |example| example.twist >= Twist::Blended,
            |_| 1.0,
            UNFAMILIAR_DECAY,
        ),
    };
    Networks {
        familiar: fit(
            |example| !looks_unfamiliar(example) && example.twist < Twist::Blended,
            same,
            lightly_littered,
            DECAY,
        ),
        unfamiliar: fit(
            |example| looks_unfamiliar(example) && example.twist < Twist::Blended,
            same,
            littered,
            UNFAMILIAR_DECAY,
        ),
        unfamiliarity: fit(
            |example| example.twist < Twist::Blended,
            looks_unfamiliar,
            lightly_littered,
            DECAY,
        ),
        across: Some(across),
        wording: (!topic_blind).then(|| wording(examples, learners)),
    }
}

fn wording(examples: &[Example], learners: &[usize]) -> Wording {
    let used: Vec<&Example> =
        learners.iter().map(|&at| &examples[at]).filter(|example| example.twist <= Twist::Blended).collect();
    let lessons = used.iter().zip(weights(&used)).map(|(example, weight)| WordingLesson {
        repeats: &example.repeats,
        circumstance: match example.twist {
            Twist::Blended => Circumstance::Across,
            _ if looks_unfamiliar(example) => Circumstance::Unfamiliar,
            _ => Circumstance::Familiar,
        },
        same: example.same,
        weight: weight * by_wording(example),
    });
    super::wording::train(&lessons.collect::<Vec<_>>())
}

/// Debris on both sides is one more shared circumstance that training has not taken out.
fn looks_unfamiliar(example: &Example) -> bool {
    example.is_unfamiliar || example.twist == Twist::DebrisOnBoth
}

/// Learns from those of the `learners` that have inputs.
fn network(
    examples: &[Example],
    learners: &[usize],
    inputs: impl Fn(usize) -> Option<Vec<f32>>,
    answer: fn(&Example) -> bool,
    emphasis: fn(&Example) -> f32,
    decay: f32,
) -> Network {
    let (used, inputs): (Vec<&Example>, Vec<_>) =
        learners.iter().filter_map(|&at| Some((&examples[at], inputs(at)?))).unzip();
    let lessons = used.iter().zip(inputs).zip(weights(&used));
    train(
        &lessons
            .map(|((example, inputs), weight)| Lesson {
                inputs,
                answer: answer(example),
                weight: weight * emphasis(example),
            })
            .collect::<Vec<_>>(),
        decay,
    )
}

/// Tells a cohort of another kind from one of the pair's own, with both equally likely beforehand.
fn foreign(examples: &[Example], topic_blind: bool, has_pack: bool) -> Network {
    let lesson = |example: &Example| {
        Some(Lesson {
            inputs: example.standing(topic_blind, has_pack)?.setting(),
            answer: example.is_foreign,
            weight: 1.0,
        })
    };
    let mut lessons: Vec<Lesson> = examples.iter().filter_map(lesson).collect();
    let share = lessons.iter().filter(|lesson| lesson.answer).count() as f32 / lessons.len() as f32;
    lessons
        .iter_mut()
        .filter(|lesson| lesson.answer)
        .for_each(|lesson| lesson.weight = (1.0 - share) / share);
    train(&lessons, JOINING_DECAY)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::style::{View, measures};
    use crate::train::metrics::auc;

    /// In each genre one measure of its own gives the answer away, and so does nothing else.
    fn examples() -> Vec<Example> {
        let mut examples = Vec::new();
        for (genre, case) in (0..LEAST_GENRES).flat_map(|genre| (0..18).map(move |case| (genre, case))) {
            let same = case % 2 == 0;
            let mut measures = vec![0.0; measures::count(View::TRAINED.len())];
            measures[genre] = if same { 1.0 } else { -1.0 };
            examples.extend([false, true].map(|is_unfamiliar| Example {
                genre,
                writer: case,
                fold: case % FOLDS,
                is_unfamiliar,
                same,
                twist: if case < 12 { Twist::None } else { Twist::Blended },
                effective_words: 300,
                measures: measures.clone(),
                repeats: Default::default(),
                standing: Some(Default::default()),
                is_foreign: case < 2,
            }));
        }
        examples
    }

    #[test]
    fn a_left_out_genre_teaches_nothing_through_its_familiar_cases() {
        let examples = examples();
        assert!(can_train(&examples));
        let Calibrated { calibration, outcomes, .. } = fit(&examples, true);
        let [familiar, unfamiliar] = [false, true].map(|is_unfamiliar| {
            let [same, different] = [true, false].map(|same| {
                let chosen = outcomes[0]
                    .iter()
                    .filter(|one| one.example.twist == Twist::None)
                    .filter(|one| (one.example.is_unfamiliar, one.example.same) == (is_unfamiliar, same));
                chosen.map(|one| one.log10_lr).collect::<Vec<_>>()
            });
            auc(&same, &different)
        });
        assert!(familiar > 0.9 && unfamiliar < 0.75, "{familiar} and {unfamiliar}");
        assert!(calibration.fits(4) && calibration.joining.is_some());
    }

    #[test]
    fn no_case_is_validated_by_networks_that_met_it_in_either_form() {
        for twins in examples().chunks(2) {
            assert!(
                twins.iter().all(|one| twins.iter().all(|other| !HeldOut::of(one).may_learn_from(other)))
            );
        }
    }
}

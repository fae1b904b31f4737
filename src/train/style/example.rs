//! Measures trials in fitted spaces, which gives calibration its examples.

use std::collections::BTreeSet;
use std::sync::Arc;

use fastrand::Rng;

use super::genre::log_uniform;
use super::trial::{Pairing, Trial, TrialSide, Twist};
use crate::cohort::FEWEST_OTHERS;
use crate::cohort::panel::{KNOWN, Panel, QUESTIONED, Seat};
use crate::cohort::sample::{LOCAL_VIEWS, Sample};
use crate::cohort::standing::{Standing, TYPICAL_WRITERS};
use crate::style::measures::{self, Probe, measures};
use crate::style::tally::Repeats;
use crate::style::validation::effective_words;
use crate::style::{Lens, View};

/// So many known sides in a row are tried against one panel.
const SIDES_A_PANEL: usize = 24;

/// A case with a known answer, as calibration sees it.
pub struct Example {
    /// The genre's index among those of all languages.
    pub genre: usize,
    /// The known writer's index in the genre.
    pub writer: usize,
    /// The fold that both writers are in.
    pub fold: usize,
    /// Whether the genre was left out of the fit.
    pub is_unfamiliar: bool,
    pub same: bool,
    pub twist: Twist,
    pub effective_words: usize,
    /// With all views.
    pub measures: Vec<f32>,
    pub repeats: Repeats,
    /// In a cohort, where the trial has writers enough.
    pub standing: Option<Standing>,
    /// Whether that cohort is of another kind.
    pub is_foreign: bool,
}

impl Example {
    pub fn measures(&self, topic_blind: bool) -> Vec<f32> {
        let kept = View::TRAINED.iter().filter(|view| !topic_blind || view.is_topic_blind()).count();
        measures::of_fewer_views(&self.measures, View::TRAINED.len(), kept)
    }

    pub fn standing(&self, topic_blind: bool, has_pack: bool) -> Option<Standing> {
        self.standing.clone().map(|standing| standing.narrowed(topic_blind, has_pack))
    }
}

/// The spaces of one fit, in which the trials that it left out are measured.
pub struct Bench<'a> {
    pub lens: Lens<'a>,
    pub is_unfamiliar: bool,
}

impl Bench<'_> {
    /// `foreign` lends a cohort of the wrong kind to some cases, as users will.
    pub fn measure(
        &self,
        genre: usize,
        trial: &Trial,
        foreign: Option<&Trial>,
        rng: &mut Rng,
    ) -> Vec<Example> {
        let sample = |trial: &Trial, side: usize, has_cohort| {
            Arc::new(Sample::new(
                self.lens,
                &trial.sides[side].passages(),
                if has_cohort { &LOCAL_VIEWS } else { &[] },
            ))
        };
        let placed = trial.cases.iter().filter(|case| trial.has_labels && case.twist <= Twist::DebrisOnBoth);
        let in_cohorts: BTreeSet<usize> = placed.flat_map(|case| [case.known, case.questioned]).collect();
        let samples: Vec<_> =
            (0..trial.sides.len()).map(|side| sample(trial, side, in_cohorts.contains(&side))).collect();
        let tally =
            |(side, sample): (&TrialSide, &Arc<Sample>)| self.lens.tally(&side.passages(), &sample.segment);
        let tallies: Vec<_> = trial.sides.iter().zip(&samples).map(tally).collect();
        let mut by_known: Vec<&[Pairing]> = trial.cases.chunk_by(|a, b| a.known == b.known).collect();
        rng.shuffle(&mut by_known);
        by_known.sort_by_key(|cases| trial.sides[cases[0].known].group);

        let mut examples = Vec::new();
        for batch in by_known.chunks(SIDES_A_PANEL) {
            let foreign = foreign.filter(|_| trial.has_labels && rng.usize(..7) == 0);
            let panel = match foreign {
                Some(other) => self.panel(other, None, |side| sample(other, side, true), rng),
                None => self.panel(trial, Some(batch), |side| samples[side].clone(), rng),
            };
            let place = |panel: &Panel, side: usize, role: usize| {
                let writer = foreign.is_none().then_some(trial.sides[side].writer);
                panel.place(samples[side].clone(), role, writer)
            };
            for cases in batch {
                let known = &samples[cases[0].known].segment;
                let probe = Probe::new(known);
                let placed = panel
                    .as_ref()
                    .filter(|_| cases[0].twist <= Twist::DebrisOnBoth)
                    .map(|panel| (panel, place(panel, cases[0].known, KNOWN)));
                let prober = placed.as_ref().map(|(panel, placed)| (panel, panel.prober(placed)));
                for (turn, case) in cases.iter().enumerate() {
                    let questioned = &samples[case.questioned].segment;
                    let likeness = probe.likeness(questioned);
                    // One case of each answer is enough, and a place in a cohort costs many comparisons.
                    let standing = prober
                        .as_ref()
                        .filter(|_| turn < 2 && case.twist <= Twist::DebrisOnBoth)
                        .map(|(panel, prober)| {
                            panel.weigh(prober, &place(panel, case.questioned, QUESTIONED), &likeness)
                        });
                    examples.push(Example {
                        genre,
                        writer: trial.sides[case.known].writer,
                        fold: trial.fold,
                        is_unfamiliar: self.is_unfamiliar,
                        same: case.same,
                        twist: case.twist,
                        effective_words: effective_words(known.words, questioned.words),
                        measures: measures(known, questioned, &likeness),
                        repeats: (tallies[case.known].as_ref().zip(tallies[case.questioned].as_ref()))
                            .and_then(|(known, questioned)| self.lens.repeats(known, questioned))
                            .unwrap_or_default(),
                        standing,
                        is_foreign: foreign.is_some(),
                    });
                }
            }
        }
        examples
    }

    /// Some of a trial's writers, each with a known and a questioned side. As in a class, they may include
    /// the writers of the `batch`. As with reference texts, they may not.
    fn panel(
        &self,
        trial: &Trial,
        batch: Option<&[&[Pairing]]>,
        sample: impl Fn(usize) -> Arc<Sample>,
        rng: &mut Rng,
    ) -> Option<Panel> {
        let side = |case: &Pairing| &trial.sides[case.known];
        let mut cases: Vec<&Pairing> = trial
            .cases
            .iter()
            .filter(|case| trial.has_labels && case.same && case.twist == Twist::None)
            .collect();
        rng.shuffle(&mut cases);
        if let Some(batch) = batch {
            let (group, wants_own) = (side(&batch[0][0]).group, rng.bool());
            let is_own = |case: &Pairing| batch.iter().any(|cases| cases[0].known == case.known);
            cases.sort_by_key(|case| (side(case).group != group, is_own(case) != wants_own));
        }
        let mut writers = BTreeSet::new();
        cases.retain(|case| writers.insert(side(case).writer));
        cases.truncate(log_uniform(rng, FEWEST_OTHERS + 1, 2 * TYPICAL_WRITERS).min(TYPICAL_WRITERS));
        let entries = |of: fn(&Pairing) -> usize| -> Vec<Seat> {
            cases.iter().map(|case| (side(case).writer, sample(of(case)))).collect()
        };
        // Accounts are all of one kind, and stand on both sides.
        let questioned = if rng.usize(..4) == 0 { Vec::new() } else { entries(|case| case.questioned) };
        (cases.len() > FEWEST_OTHERS).then(|| Panel::new(self.lens, entries(|case| case.known), questioned))
    }
}

//! Measures trials in fitted spaces, which gives calibration its examples.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::genre::log_uniform;
use super::trial::{Side, Trial};
use crate::style::cohort::{self, Closeness, MIN_REFERENCES, Member, TYPICAL_REFERENCES};
use crate::style::measures::{self, Probe, measures};
use crate::style::profile::Segment;
use crate::style::space::Space;
use crate::style::validation::effective_words;
use crate::style::view::FunctionWords;

/// A case with a known answer, as calibration sees it.
pub struct Example {
    /// The genre's index among those of all languages.
    pub genre: usize,
    /// The known writer's index in the genre.
    pub writer: usize,
    /// Whether the genre was left out of the fit.
    pub is_strange: bool,
    pub same: bool,
    pub effective_words: usize,
    /// With all views. The topic-blind ones are a prefix, here and in `cohort`.
    measures: Vec<f32>,
    /// With reference texts, where the trial has writers enough.
    cohort: Option<Vec<f32>>,
    /// Whether those are of the case's own kind.
    pub has_fitting_cohort: bool,
}

impl Example {
    pub fn measures(&self, views: usize) -> &[f32] {
        &self.measures[..measures::count(views)]
    }

    pub fn cohort(&self, views: usize) -> Option<&[f32]> {
        Some(&self.cohort.as_ref()?[..cohort::count(views)])
    }

    pub fn has_cohort(&self) -> bool {
        self.cohort.is_some()
    }
}

/// Texts by different writers that can serve as reference texts, and their closeness to each other.
struct Pool<'a> {
    writers: Vec<usize>,
    members: Vec<&'a Segment>,
    among: Vec<Vec<Closeness>>,
}

/// The spaces of one fit, in which the trials that it left out are measured.
pub struct Bench<'a> {
    pub spaces: &'a [Space],
    pub function_words: &'a FunctionWords,
    pub is_strange: bool,
}

impl Bench<'_> {
    /// `strangers` lends reference texts of the wrong kind to some cases, as users will.
    pub fn measure(
        &self,
        genre: usize,
        trial: &Trial,
        strangers: Option<&Trial>,
        rng: &mut Rng,
    ) -> Vec<Example> {
        let segment = |side: &Side| Segment::new(&side.passages(), self.spaces, self.function_words);
        let segments: Vec<Segment> = trial.sides.iter().map(segment).collect();
        let own = self.pool(
            one_each(trial, TYPICAL_REFERENCES + 2, rng)
                .into_iter()
                .map(|side| (trial.sides[side].writer, &segments[side])),
        );
        let foreign: Vec<Segment> = strangers
            .iter()
            .flat_map(|other| one_each(other, 12, rng).into_iter().map(|side| segment(&other.sides[side])))
            .collect();
        let foreign = self.pool(foreign.iter().map(|segment| (usize::MAX, segment)));
        let to_own: Vec<Vec<Closeness>> = segments
            .iter()
            .map(|segment| cohort::closeness_to(&Probe::new(segment, self.spaces), &own.members))
            .collect();

        let mut examples = Vec::new();
        for cases in trial.cases.chunk_by(|a, b| a.known == b.known) {
            let probe = Probe::new(&segments[cases[0].known], self.spaces);
            let has_fitting_cohort = foreign.members.len() < MIN_REFERENCES || rng.usize(..8) > 0;
            for case in cases {
                let (known, questioned) = (probe.segment, &segments[case.questioned]);
                let likeness = probe.likeness(questioned);
                let pair = cohort::closeness(known, questioned, &likeness);
                let writers = [case.known, case.questioned].map(|side| trial.sides[side].writer);
                let cohort = if has_fitting_cohort {
                    own.measures(&pair, [&to_own[case.known], &to_own[case.questioned]], writers, rng)
                } else {
                    let to_foreign = [&probe, &Probe::new(questioned, self.spaces)]
                        .map(|side| cohort::closeness_to(side, &foreign.members));
                    foreign.measures(&pair, to_foreign.each_ref(), writers, rng)
                };
                examples.push(Example {
                    genre,
                    writer: writers[0],
                    is_strange: self.is_strange,
                    same: case.same,
                    effective_words: effective_words(known.words, questioned.words),
                    measures: measures(known, questioned, &likeness),
                    cohort,
                    has_fitting_cohort,
                });
            }
        }
        examples
    }

    fn pool<'a>(&self, members: impl Iterator<Item = (usize, &'a Segment)>) -> Pool<'a> {
        let mut members: Vec<_> = members.collect();
        members.sort_by(|a, b| cohort::by_content(a.1, b.1));
        let (writers, members): (Vec<usize>, Vec<&Segment>) = members.into_iter().unzip();
        let among = members
            .iter()
            .map(|member| cohort::closeness_to(&Probe::new(member, self.spaces), &members))
            .collect();
        Pool { writers, members, among }
    }
}

impl Pool<'_> {
    /// The measures from some of the members, none of them by the case's own writers.
    fn measures(
        &self,
        pair: &Closeness,
        [known, questioned]: [&Vec<Closeness>; 2],
        writers: [usize; 2],
        rng: &mut Rng,
    ) -> Option<Vec<f32>> {
        let mut used: Vec<usize> =
            (0..self.members.len()).filter(|&member| !writers.contains(&self.writers[member])).collect();
        // A same-author case rules out one writer fewer, which must not show in the cohort's size.
        let most = self.members.len().saturating_sub(2).min(log_uniform(
            rng,
            MIN_REFERENCES,
            10 * TYPICAL_REFERENCES,
        ));
        rng.shuffle(&mut used);
        used.truncate(most);
        used.sort_unstable();
        let member = |(&member, &next): (&usize, &usize)| Member {
            known: &known[member],
            questioned: &questioned[member],
            neighbour: &self.among[member][next],
        };
        let members: Vec<Member> = used.iter().zip(used.iter().cycle().skip(1)).map(member).collect();
        (members.len() >= MIN_REFERENCES).then(|| cohort::measures(pair, &members))
    }
}

/// Random sides, each by another writer.
fn one_each(trial: &Trial, most: usize, rng: &mut Rng) -> Vec<usize> {
    let mut sides: Vec<usize> = (0..trial.sides.len()).collect();
    rng.shuffle(&mut sides);
    let mut writers = BTreeSet::new();
    sides.into_iter().filter(|&side| writers.insert(trial.sides[side].writer)).take(most).collect()
}

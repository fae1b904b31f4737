//! Weighs profiles against each other with one language's model.

use super::calibration::{Calibration, Networks, Odds, bounded};
use super::cohort::{self, Closeness, MIN_REFERENCES, Member, TYPICAL_REFERENCES};
use super::measures::{Probe, measures};
use super::model::LanguageModel;
use super::profile::{Profile, Segment};
use super::space::Space;
use super::validation::{Validation, effective_words};
use super::view::{FunctionWords, Passage, View};
use crate::text::{Notice, Token};

/// Below this many [`effective_words`], validation cases seldom get past weak support.
const SHORT_WORDS: usize = 150;

/// One language's model, with all views or topic-blind. A profile suits only the judge that made it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judge<'m> {
    pub(super) spaces: &'m [Space],
    pub(super) function_words: &'m FunctionWords,
    calibration: &'m Calibration,
}

/// The result of one comparison.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weighing {
    pub log10_lr: f64,
    /// Whether the texts look more like a genre that training lacked than like one that it had, and no
    /// reference texts make up for that.
    pub is_strange: bool,
    /// Whether there were enough reference texts to be used.
    pub used_references: bool,
    effective_words: usize,
}

impl Weighing {
    /// What limits this result, and what would help.
    pub fn notices(&self, references: usize) -> Vec<Notice> {
        let mut notices = Vec::new();
        if self.effective_words < SHORT_WORDS {
            let message = "There is little text here, which limits how strong the evidence can be. Several \
                           hundred words on each side would help.";
            notices.push(Notice::new("short-text", message));
        }
        if references > 0 && !self.used_references {
            let message = format!(
                "Reference texts were not used: give at least {MIN_REFERENCES}, each by another writer."
            );
            notices.push(Notice::new("few-references", message));
        }
        if self.is_strange {
            let message = "These texts are unlike those that the model learned from, so what they share may be \
                           their kind and not their writer. The ratio allows for that. Reference texts of the \
                           same kind by ten or more other writers would help.";
            notices.push(Notice::new("strange-genre", message));
        }
        notices
    }
}

/// Which of so many profiles serve as reference texts in [`Judge::all_pairs`]: enough, evenly spaced.
pub(crate) fn cohort(profiles: usize) -> Vec<usize> {
    let size = profiles.min(TYPICAL_REFERENCES);
    (0..size).map(|member| member * profiles / size).collect()
}

impl<'m> Judge<'m> {
    pub fn new(model: &'m LanguageModel, topic_blind: bool) -> Self {
        Self {
            spaces: &model.spaces[..View::used(topic_blind).len()],
            function_words: &model.function_words,
            calibration: &model.calibrations[usize::from(topic_blind)],
        }
    }

    pub fn networks(&self) -> &'m Networks {
        &self.calibration.networks
    }

    pub fn is_function_word(&self, token: &Token) -> bool {
        self.function_words.contains(&token.hash)
    }

    /// Analyses one writer's passages together. Their order matters slightly, so give a canonical one.
    pub fn profile(&self, passages: &[Passage]) -> Profile {
        Profile::new(passages, self.spaces, self.function_words)
    }

    pub fn weigh(&self, known: &Profile, questioned: &Profile, reference: &[&Profile]) -> Weighing {
        let members = members(reference);
        let probe = |segment| Probe::new(segment, self.spaces);
        let next = members.iter().cycle().skip(1);
        let neighbours: Vec<Closeness> = members
            .iter()
            .zip(next)
            .flat_map(|(member, next)| cohort::closeness_to(&probe(member), &[next]))
            .collect();
        let odds = known.pairs(questioned).map(|(k, q)| {
            let (known, questioned) = (probe(&known.segments[k]), &questioned.segments[q]);
            if members.is_empty() {
                return self.odds(&known, questioned, &[]);
            }
            let [to_known, to_questioned] =
                [&known, &probe(questioned)].map(|side| cohort::closeness_to(side, &members));
            let members = to_known.iter().zip(&to_questioned).zip(&neighbours);
            let members: Vec<_> = members
                .map(|((known, questioned), neighbour)| Member { known, questioned, neighbour })
                .collect();
            self.odds(&known, questioned, &members)
        });
        self.conclude(odds, [known, questioned], !members.is_empty())
    }

    /// Weighs every pair `i < j`, in that order, as [`Self::weigh`] would with `i` known and the rest of
    /// [`cohort`] as reference texts. `progress` gets the number of pairs done.
    pub fn all_pairs(&self, profiles: &[Profile], mut progress: impl FnMut(usize)) -> Vec<Weighing> {
        let chosen = cohort(profiles.len());
        let mut owned: Vec<(usize, usize)> = chosen
            .iter()
            .flat_map(|&owner| (0..profiles[owner].segments.len()).map(move |part| (owner, part)))
            .collect();
        let segment = |&(owner, part): &(usize, usize)| &profiles[owner].segments[part];
        owned.sort_by(|a, b| cohort::by_content(segment(a), segment(b)));
        let members: Vec<&Segment> = owned.iter().map(segment).collect();
        let probes = |profile| -> Vec<Probe> { Profile::probes(profile, self.spaces) };
        let to_members: Vec<Vec<Vec<Closeness>>> = (profiles.iter())
            .map(|profile| {
                probes(profile).iter().map(|probe| cohort::closeness_to(probe, &members)).collect()
            })
            .collect();

        let mut weighings = Vec::new();
        for (i, known) in profiles.iter().enumerate() {
            let probes = probes(known);
            for (j, questioned) in profiles.iter().enumerate().skip(i + 1) {
                let is_other = |owner: usize| owner != i && owner != j;
                let enough = chosen.iter().filter(|&&owner| is_other(owner)).count() >= MIN_REFERENCES;
                let used: Vec<usize> =
                    (0..owned.len()).filter(|&member| enough && is_other(owned[member].0)).collect();
                let odds = known.pairs(questioned).map(|(k, q)| {
                    let member = |(&member, &next): (&usize, &usize)| Member {
                        known: &to_members[i][k][member],
                        questioned: &to_members[j][q][member],
                        neighbour: &to_members[owned[member].0][owned[member].1][next],
                    };
                    let members: Vec<_> = used.iter().zip(used.iter().cycle().skip(1)).map(member).collect();
                    self.odds(&probes[k], &questioned.segments[q], &members)
                });
                weighings.push(self.conclude(odds, [known, questioned], enough));
            }
            progress(weighings.len());
        }
        weighings
    }

    /// How validation cases like the weighed one came out, measured against `log10_lr`.
    pub fn validation(&self, like: &Weighing, log10_lr: f64) -> Validation {
        let validated = &self.calibration.validated[usize::from(like.used_references)];
        validated.record.place(like.effective_words, log10_lr, validated.bounds)
    }

    fn odds(&self, known: &Probe, questioned: &Segment, members: &[Member]) -> Odds {
        let likeness = known.likeness(questioned);
        let cohort = (!members.is_empty())
            .then(|| cohort::measures(&cohort::closeness(known.segment, questioned, &likeness), members));
        self.networks().odds(&measures(known.segment, questioned, &likeness), cohort.as_deref())
    }

    /// Averages over segments. A sum would claim that they are independent, and they share a writer.
    fn conclude(
        &self,
        odds: impl ExactSizeIterator<Item = Odds>,
        [known, questioned]: [&Profile; 2],
        used_references: bool,
    ) -> Weighing {
        let pairs = odds.len() as f32;
        let (same, strange) = odds.fold((0.0, 0.0), |(same, strange), odds| {
            (same + odds.same, strange + odds.strange.unwrap_or_default())
        });
        Weighing {
            log10_lr: bounded(same / pairs, self.calibration.validated[usize::from(used_references)].bounds),
            is_strange: strange > 0.0,
            used_references,
            effective_words: effective_words(known.words(), questioned.words()),
        }
    }
}

/// The reference texts' segments in a canonical order, or none if the texts are too few.
pub(super) fn members<'a>(reference: &[&'a Profile]) -> Vec<&'a Segment> {
    let enough = reference.iter().filter(|_| reference.len() >= MIN_REFERENCES);
    let mut members: Vec<&Segment> = enough.flat_map(|profile| &profile.segments).collect();
    members.sort_by(|a, b| cohort::by_content(a, b));
    members
}

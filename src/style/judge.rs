//! Weighs profiles against each other with one language's model.

use super::calibration::{Calibration, Joining, bounded};
use super::measures::{Probe, measures};
use super::model::LanguageModel;
use super::profile::{Profile, Segment, paired};
use super::space::Space;
use super::view::{FunctionWords, Passage};
use crate::text::Token;

/// A language's views: all of them, or the topic-blind ones. A profile suits only the lens that made it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens<'m> {
    pub spaces: &'m [Space],
    pub function_words: &'m FunctionWords,
}

/// A lens, and the calibration of what it measures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judge<'m> {
    pub lens: Lens<'m>,
    pub calibration: &'m Calibration,
    pub joining: &'m Joining,
}

impl<'m> Lens<'m> {
    pub fn new(model: &'m LanguageModel, topic_blind: bool) -> Self {
        let used = model.spaces.iter().filter(|space| !topic_blind || space.vocabulary.view.is_topic_blind());
        Self { spaces: &model.spaces[..used.count()], function_words: &model.function_words }
    }

    pub fn segment(&self, passages: &[Passage]) -> Segment {
        Segment::new(passages, self.spaces, self.function_words)
    }
}

impl Judge<'_> {
    pub fn is_function_word(&self, token: &Token) -> bool {
        self.lens.function_words.contains(&token.hash)
    }

    /// Analyses one writer's passages together. Their order matters slightly, so give a canonical one.
    pub fn profile(&self, passages: &[Passage]) -> Profile {
        Profile::new(passages, self.lens.spaces, self.lens.function_words)
    }

    /// The log10 ratio with no cohort, averaged over segments.
    pub fn weigh(&self, known: &Profile, questioned: &Profile) -> f64 {
        let pairs = paired(&known.segments, &questioned.segments);
        let count = pairs.len() as f32;
        let same = pairs.map(|(known, questioned)| {
            let likeness = Probe::new(known, self.lens.spaces).likeness(questioned);
            self.calibration.networks.odds(&measures(known, questioned, &likeness)).same
        });
        bounded(same.sum::<f32>() / count, self.calibration.validated.bounds)
    }
}

//! A stretch of one writer's text, analysed once for the model and for any cohort.

use super::local::Grams;
use crate::style::profile::{Segment, segments};
use crate::style::{Lens, Passage, View};

/// The views in which a cohort fits spaces of its own. The topic-blind ones come first.
pub(super) const LOCAL_VIEWS: [View; 4] = [View::Shape, View::Grammar, View::Words, View::Characters];

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub segment: Segment,
    /// One for each of the [`LOCAL_VIEWS`] that the lens may use.
    pub(super) grams: Vec<Grams>,
}

impl Sample {
    /// The passages should be no longer than a segment. With no cohort, the local views are not needed.
    pub fn new(lens: Lens, passages: &[Passage], has_cohort: bool) -> Self {
        let views =
            LOCAL_VIEWS.into_iter().filter(|view| has_cohort && (view.is_topic_blind() || !lens.topic_blind));
        Self {
            segment: lens.segment(passages),
            grams: views.map(|view| Grams::new(view, passages, lens.function_words)).collect(),
        }
    }

    /// One for each segment of the passages.
    pub fn all(lens: Lens, passages: &[Passage], has_cohort: bool) -> Vec<Self> {
        segments(passages).iter().map(|part| Self::new(lens, part, has_cohort)).collect()
    }

    pub(super) fn log_words(&self) -> f32 {
        libm::logf(self.segment.words.max(1) as f32)
    }
}

//! A stretch of one writer's text, analysed once for the model and for any cohort.

use super::local::Grams;
use crate::style::profile::{Segment, segments};
use crate::style::{Lens, Passage, View};

/// The views in which a cohort can fit spaces of its own.
pub(crate) const LOCAL_VIEWS: [View; 4] = [View::Shape, View::Grammar, View::Words, View::Characters];

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub segment: Segment,
    /// One for each local view in use.
    pub(super) grams: Vec<Grams>,
}

/// Beside a pack's views, a cohort's own shapes and characters add nothing, and would take most of the time.
pub(crate) fn local_views(has_pack: bool, topic_blind: bool) -> Vec<View> {
    let adds = |view: &View| !has_pack || matches!(view, View::Grammar | View::Words);
    LOCAL_VIEWS.into_iter().filter(adds).filter(|view| view.is_topic_blind() || !topic_blind).collect()
}

impl Sample {
    /// The passages should be no longer than a segment.
    pub fn new(lens: Lens, passages: &[Passage], local_views: &[View]) -> Self {
        let grams = local_views.iter().map(|&view| Grams::new(view, passages, lens.function_words));
        Self { segment: lens.segment(passages), grams: grams.collect() }
    }

    /// One for each segment of the passages.
    pub fn all(lens: Lens, passages: &[Passage], local_views: &[View]) -> Vec<Self> {
        segments(passages).iter().map(|part| Self::new(lens, part, local_views)).collect()
    }

    pub(super) fn log_words(&self) -> f32 {
        libm::logf(self.segment.words.max(1) as f32)
    }
}

//! From measures to a bounded likelihood ratio.

use std::f32::consts::LOG10_E;

use serde::{Deserialize, Serialize};

use super::cohort::{COHORT_MEASURES, COHORT_VIEW_MEASURES};
use super::measures::{LENGTH_MEASURES, VIEW_MEASURES};
use super::network::Network;
use super::validation::Record;

/// The calibration of one set of views.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Calibration {
    /// Gives the log odds of one author, and of a genre that training lacked.
    pub alone: Stage,
    /// Corrects those log odds of one author by what reference texts show.
    pub with_references: Stage,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub network: Network,
    /// The strongest log10 ratios, against and for, that the validation cases support.
    pub bounds: [f32; 2],
    pub record: Record,
}

/// What the measures of one pair of segments come to, in natural log odds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds {
    pub same: f32,
    pub strange: f32,
}

impl Calibration {
    pub fn odds(&self, measures: &[f32], cohort: Option<&[f32]>) -> Odds {
        let outputs = self.alone.network.run(measures);
        let (same, strange) = (outputs[0], outputs[1]);
        let corrected = cohort
            .map(|cohort| self.with_references.network.run(&second_stage(&outputs, measures, cohort))[0]);
        Odds { same: corrected.unwrap_or(same), strange }
    }

    pub fn stage(&self, with_references: bool) -> &Stage {
        if with_references { &self.with_references } else { &self.alone }
    }

    pub fn fits(&self, views: usize) -> bool {
        let second_inputs = 2 + LENGTH_MEASURES + COHORT_MEASURES + views * COHORT_VIEW_MEASURES;
        let sound = |stage: &Stage| {
            stage.record.is_whole() && stage.bounds.iter().all(|bound| (0.0..10.0).contains(bound))
        };
        self.alone.network.has_shape(LENGTH_MEASURES + views * VIEW_MEASURES, 2)
            && self.with_references.network.has_shape(second_inputs, 1)
            && sound(&self.alone)
            && sound(&self.with_references)
    }
}

pub(crate) fn second_stage(first_outputs: &[f32], measures: &[f32], cohort: &[f32]) -> Vec<f32> {
    [first_outputs, &measures[..LENGTH_MEASURES], cohort].concat()
}

/// A log10 ratio within the bounds. It approaches them smoothly, so that strong cases keep their order.
pub(crate) fn bounded(log_odds: f32, bounds: [f32; 2]) -> f64 {
    let ratio = f64::from(log_odds * LOG10_E);
    let bound = f64::from(bounds[usize::from(ratio > 0.0)]);
    let bounded = ratio / (1.0 + (ratio / bound).powi(4)).sqrt().sqrt();
    if bounded.is_finite() { bounded } else { 0.0 }
}

//! From measures to a bounded likelihood ratio.

use std::f32::consts::LOG10_E;

use libm::{expf, log1pf};
use serde::{Deserialize, Serialize};

use super::network::{Network, squash};
use super::validation::Record;
use super::{cohort, measures};

/// The log odds, before its texts are seen, that a case is of a genre that training lacked: 3 to 1.
const STRANGE_PRIOR: f32 = 1.1;
/// A log10 ratio is left as it is up to this far from its bound.
const KNEE: f32 = 0.2;

/// The calibration of one set of views.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Calibration {
    pub networks: Networks,
    /// Without reference texts, and with them.
    pub validated: [Validated; 2],
}

/// Each gives natural log odds, where both answers are equally likely beforehand.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Networks {
    /// Of one author, in a genre that training had.
    pub familiar: Network,
    /// Of one author, in a genre that training lacked.
    pub strange: Network,
    /// Of the latter kind of genre.
    pub strangeness: Network,
    /// Of one author in any genre, given reference texts.
    pub referenced: Network,
}

/// What cases with a known answer showed of the networks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Validated {
    /// The strongest log10 ratios, against and for, that they bear out.
    pub bounds: [f32; 2],
    pub record: Record,
}

/// What the measures of one pair of segments come to, in natural log odds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds {
    pub same: f32,
    /// None with reference texts, which make any genre familiar.
    pub strange: Option<f32>,
}

impl Networks {
    pub fn odds(&self, measures: &[f32], cohort: Option<&[f32]>) -> Odds {
        if let Some(cohort) = cohort {
            return Odds { same: self.referenced.run(&[measures, cohort].concat()), strange: None };
        }
        let strange = self.strangeness.run(measures);
        let experts = [self.familiar.run(measures), self.strange.run(measures)];
        // The two experts' beliefs, mixed by how likely each one's kind of genre is.
        let log_belief = |sign: f32| {
            let if_familiar = log_probability(sign * experts[0]);
            let if_strange = log_probability(sign * experts[1]) + strange + STRANGE_PRIOR;
            if_familiar - log_probability(if_familiar - if_strange)
        };
        Odds { same: log_belief(1.0) - log_belief(-1.0), strange: Some(strange) }
    }
}

fn log_probability(log_odds: f32) -> f32 {
    log_odds.min(0.0) - log1pf(expf(-log_odds.abs()))
}

impl Calibration {
    pub fn fits(&self, views: usize) -> bool {
        let Networks { familiar, strange, strangeness, referenced } = &self.networks;
        let is_sound = |validated: &Validated| {
            validated.record.is_whole() && validated.bounds.iter().all(|bound| (KNEE..10.0).contains(bound))
        };
        [familiar, strange, strangeness].iter().all(|network| network.takes(measures::count(views)))
            && referenced.takes(measures::count(views) + cohort::count(views))
            && self.validated.iter().all(is_sound)
    }
}

/// A log10 ratio within the bounds. It approaches them smoothly, so that strong cases keep their order.
pub(crate) fn bounded(log_odds: f32, bounds: [f32; 2]) -> f64 {
    let strength = log_odds.abs() * LOG10_E;
    if !strength.is_finite() {
        return 0.0;
    }
    let knee = bounds[usize::from(log_odds > 0.0)] - KNEE;
    (strength.min(knee) + KNEE * squash((strength - knee).max(0.0) / KNEE)).copysign(log_odds).into()
}

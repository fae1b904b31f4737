//! From measures to a bounded likelihood ratio.

use std::f32::consts::LOG10_E;

use libm::{expf, log1pf};
use serde::{Deserialize, Serialize};

use super::measures;
use super::network::{Network, squash};
use super::tally::Repeats;
use super::validation::Record;
use super::wording::{Circumstance, Wording};

/// The log odds, before its texts are seen, that a case is of a genre that training lacked.
const UNFAMILIAR_PRIOR: f32 = -0.1;
/// The same in a model of format 1, whose ratios must stay as they were.
const FIRST_UNFAMILIAR_PRIOR: f32 = 1.1;
/// The log odds that the two sides are of different kinds, if they look like a genre of training's and if they do
/// not. A change of kind often goes unnoticed, and its writer must not be told "different" for it.
const APART_PRIORS: [f32; 2] = [-0.4, 0.7];
/// What is added to those for pieces of one text.
const PIECES_APART: f32 = -3.0;
/// What the network that notices such a change adds to them. Strangers are apart too, so it counts for little.
const APART_WEIGHT: f32 = 0.25;
/// The prior log odds where that chance is acted on or told to the user. Caution is no reason to say that kinds differ.
const STATED_APART_PRIOR: f32 = -1.0;
/// Added to the log odds of one author across kinds, so that unlikeness counts there only if it is marked.
const ACROSS_LENIENCE: f32 = 0.5;
/// What a network's log odds count, and the wording network's, in each [`Circumstance`]. They come to more than
/// one, as the two err somewhat apart.
const OPINION_WEIGHTS: [[f32; 2]; 3] = [[0.8, 0.42], [0.55, 0.62], [0.6, 0.5]];
/// Taken from the log odds of one author in an unfamiliar genre. In some such genres, any two texts look like one
/// writer's.
const GENRE_ALLOWANCE: f32 = 0.87;
/// A log10 ratio is left as it is up to this far from its bound.
const KNEE: f32 = 0.2;

/// With all views, and topic-blind.
pub(crate) type Calibrations = [Calibration; 2];

/// The calibration of one set of views.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Calibration {
    pub networks: Networks,
    pub validated: Validated,
    /// None where the built-in one serves.
    pub joining: Option<Joining>,
    /// The same for a language without a pack, where a cohort's own views are all that there is.
    pub local_joining: Option<Joining>,
}

/// What training on simulated cohorts taught. Both networks read a pair's standing in a cohort.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Joining {
    /// The natural log odds of one author.
    pub same: Network,
    /// Those of the cohort being of another kind than the pair.
    pub foreign: Network,
    pub validated: Validated,
}

/// Each gives natural log odds, where both answers are equally likely beforehand.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Networks {
    /// Of one author, in a genre that training had.
    pub familiar: Network,
    /// Of one author, in a genre that training lacked.
    pub unfamiliar: Network,
    /// Of the latter kind of genre.
    pub unfamiliarity: Network,
    pub across: Option<Across>,
    /// A second opinion for each of the three that weigh authorship. It reads content words.
    pub wording: Option<Wording>,
}

/// For two sides that are of different kinds of writing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Across {
    /// Of one author.
    pub same: Network,
    /// Of the sides being so.
    pub apart: Network,
}

/// What cases with a known answer showed of the networks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Validated {
    /// The strongest log10 ratios, against and for, that they justify.
    pub bounds: [f32; 2],
    pub record: Record,
}

/// What each of the [`Networks`] gives for one pair of segments.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beliefs {
    /// In a familiar genre and an unfamiliar one.
    experts: [f32; 2],
    unfamiliar: f32,
    /// Of one author, and of two kinds.
    across: Option<(f32, f32)>,
}

/// What else is known of a pair, which says how far to allow for its genre and for a change of kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    /// A case's two sides, with nobody else to measure against.
    Alone,
    /// A cohort shows for itself how alike the genre makes strangers.
    InCohort,
    /// Pieces of one text, or of what was handed in as one writer's. They are seldom of two kinds.
    Pieces,
}

/// What the measures of one pair of segments come to, in natural log odds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odds {
    pub same: f32,
    pub unfamiliar: f32,
    /// The probability that the sides are of different kinds.
    pub apart: f32,
}

impl Networks {
    pub fn beliefs(&self, measures: &[f32]) -> Beliefs {
        Beliefs {
            experts: [self.familiar.run(measures), self.unfamiliar.run(measures)],
            unfamiliar: self.unfamiliarity.run(measures),
            across: self
                .across
                .as_ref()
                .map(|across| (across.same.run(measures), across.apart.run(measures))),
        }
    }

    /// The beliefs, joined with the wording network's if there is one.
    pub fn with_wording(&self, beliefs: Beliefs, repeats: &Repeats) -> Beliefs {
        let Some(wording) = &self.wording else { return beliefs };
        let second = wording.odds(repeats);
        let joined = |first: f32, circumstance: Circumstance| {
            let [own, other] = OPINION_WEIGHTS[circumstance as usize];
            own * first + other * second[circumstance as usize]
        };
        // Across kinds, training never put one footer on both sides, and the wording network would take its rare
        // words for a writer's. So there it adds nothing for one author.
        let across = |first: f32| joined(first, Circumstance::Across).min(first.max(0.0));
        let [familiar, unfamiliar] = beliefs.experts;
        Beliefs {
            experts: [joined(familiar, Circumstance::Familiar), joined(unfamiliar, Circumstance::Unfamiliar)],
            across: beliefs.across.map(|(same, apart)| (across(same), apart)),
            ..beliefs
        }
    }
}

impl Beliefs {
    pub fn odds(self, context: Context) -> Odds {
        let (allowance, of_pieces) = match context {
            Context::Alone => (GENRE_ALLOWANCE, 0.0),
            Context::InCohort => (0.0, 0.0),
            Context::Pieces => (0.0, PIECES_APART),
        };
        let Self { experts, unfamiliar, across } = self;
        let Some((across, apart)) = across else {
            return Odds {
                same: mixed(experts, unfamiliar + FIRST_UNFAMILIAR_PRIOR),
                unfamiliar,
                apart: 0.0,
            };
        };
        let is_unfamiliar = unfamiliar + UNFAMILIAR_PRIOR;
        let same = mixed([experts[0], experts[1] - allowance], is_unfamiliar);
        let [if_familiar, if_not] = APART_PRIORS;
        let apart_prior =
            if_familiar + (if_not - if_familiar) * expf(log_probability(is_unfamiliar)) + of_pieces;
        // A shared genre that training lacked looks like one writer to that network, so it may turn a ratio
        // toward one author only as far as the sides are plainly of two kinds.
        let most = same.max(0.0) + (apart + STATED_APART_PRIOR).max(0.0) / 2.0;
        Odds {
            same: mixed([same, (across + ACROSS_LENIENCE).min(most)], apart_prior + APART_WEIGHT * apart),
            unfamiliar,
            apart: expf(log_probability(apart + STATED_APART_PRIOR)),
        }
    }
}

/// Two experts' beliefs, mixed by the log odds of the second one's kind of case.
fn mixed(experts: [f32; 2], of_second: f32) -> f32 {
    let log_belief = |sign: f32| {
        let if_first = log_probability(sign * experts[0]);
        let if_second = log_probability(sign * experts[1]) + of_second;
        if_first - log_probability(if_first - if_second)
    };
    log_belief(1.0) - log_belief(-1.0)
}

pub(crate) fn log_probability(log_odds: f32) -> f32 {
    log_odds.min(0.0) - log1pf(expf(-log_odds.abs()))
}

impl Calibration {
    pub fn fits(&self, views: usize) -> bool {
        let Networks { familiar, unfamiliar, unfamiliarity, across, wording } = &self.networks;
        let joins = |joining: &Joining| {
            [&joining.same, &joining.foreign].iter().all(|network| network.takes(usize::MAX))
                && joining.validated.is_sound()
        };
        let across = across.iter().flat_map(|across| [&across.same, &across.apart]);
        [familiar, unfamiliar, unfamiliarity]
            .into_iter()
            .chain(across)
            .all(|network| network.takes(measures::count(views)))
            && wording.iter().all(Wording::is_sound)
            && self.validated.is_sound()
            && self.joining.iter().chain(&self.local_joining).all(joins)
    }
}

impl Validated {
    fn is_sound(&self) -> bool {
        self.record.is_whole() && are_sound(self.bounds)
    }
}

pub(crate) fn are_sound(bounds: [f32; 2]) -> bool {
    bounds.iter().all(|bound| (KNEE..10.0).contains(bound))
}

/// The strongest log10 ratios, against and for, that cases justify even if the next `surprises` mislead:
/// beyond a bound, right answers must outnumber wrong ones by that ratio. `log_odds` are those of the
/// different-author cases, then the same-author ones.
pub(crate) fn bounds(log_odds: [&[f32]; 2], surprises: f32) -> [f32; 2] {
    /// A bound that nothing justifies: a ratio of 2, which is inconclusive.
    const LEAST: f32 = 0.3;
    [(0, -LOG10_E), (1, LOG10_E)].map(|(right, sign)| {
        let share = |cases: &[f32], bound: f32, extra: f32| {
            (cases.iter().filter(|&&odds| sign * odds >= bound).count() as f32 + extra)
                / (cases.len() as f32 + 1.0)
        };
        let is_justified = |&bound: &f32| {
            share(log_odds[right], bound, 0.0)
                >= libm::exp10f(bound) * share(log_odds[1 - right], bound, surprises)
        };
        (4..40).map(|tenths| tenths as f32 / 10.0).rfind(is_justified).unwrap_or(LEAST)
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    /// With every network of one mind about authorship.
    fn odds(log_odds: f32, unfamiliar: f32, apart: f32, context: Context) -> f32 {
        Beliefs { experts: [log_odds; 2], unfamiliar, across: Some((log_odds / 3.0, apart)) }
            .odds(context)
            .same
    }

    #[test]
    fn only_a_case_with_no_cohort_allows_for_an_unfamiliar_genre() {
        let allowed = |unfamiliar| {
            odds(2.0, unfamiliar, -100.0, Context::InCohort) - odds(2.0, unfamiliar, -100.0, Context::Alone)
        };
        assert!((allowed(30.0) - GENRE_ALLOWANCE).abs() < 1e-3 && allowed(-30.0).abs() < 1e-3);
    }

    #[test]
    fn unlikeness_tells_less_where_the_kinds_may_differ() {
        let [familiar, unfamiliar, apart] = [(-3.0, -1.0), (3.0, -1.0), (3.0, 4.0)]
            .map(|(unfamiliar, apart)| odds(-2.5, unfamiliar, apart, Context::Alone) * LOG10_E);
        assert!(
            familiar < unfamiliar && unfamiliar < apart && apart > -0.3,
            "{familiar} {unfamiliar} {apart}"
        );
    }

    #[test]
    fn the_allowance_for_a_genre_leaves_no_flat_stretch() {
        let ratios =
            Vec::from_iter((-30..30).map(|tenths| odds(tenths as f32 / 10.0, 30.0, -100.0, Context::Alone)));
        assert!(ratios.array_windows().all(|[lower, higher]| higher - lower > 0.05), "{ratios:?}");
    }

    #[test]
    fn allowances_keep_cases_in_their_order() {
        for unfamiliar in [-3.0, 0.0, 3.0] {
            let ratios = Vec::from_iter(
                (-30..30).map(|tenths| odds(tenths as f32 / 10.0, unfamiliar, 0.0, Context::Alone)),
            );
            assert!(ratios.array_windows().all(|[lower, higher]| higher > lower), "{ratios:?}");
        }
    }
}

//! Bounds and error rates for one language, by length and by how familiar a case looks.

use super::calibration::SURPRISES;
use super::emphasis::weights;
use super::example::Example;
use crate::style::calibration::{Odds, bounded, bounds};
use crate::style::validation::{Strata, Stratum, band};

/// With fewer same-author cases, a language's own say too little.
const FEWEST_CASES: usize = 150;

/// `scored` holds every language's clean cases, with odds from networks that never saw them.
pub fn of(scored: &[(&Example, Odds)], is_own: impl Fn(&Example) -> bool) -> Strata {
    Strata([false, true].map(|is_unfamiliar| {
        let alike: Vec<_> =
            scored.iter().copied().filter(|(_, odds)| (odds.unfamiliar > 0.0) == is_unfamiliar).collect();
        let of_language = chosen(&alike, &is_own);
        std::array::from_fn(|lengths| {
            let as_long = chosen(&alike, |example| band(example.effective_words) == lengths);
            let own = chosen(&as_long, &is_own);
            // A ratio must hold both at this length and in this language.
            let wide =
                [&as_long, &alike].into_iter().find(|cases| is_enough(cases)).map_or(scored, |cases| cases);
            let limits =
                [bounds_of(wide), bounds_of(if is_enough(&of_language) { &of_language } else { wide })];
            let bounds = [0, 1].map(|way| limits[0][way].min(limits[1][way]));
            let cases = if is_enough(&own) { &own } else { wide };
            let mut stratum = Stratum { bounds, is_own: is_enough(&own), ..Stratum::default() };
            let weights = weights(&cases.iter().map(|&(example, _)| example).collect::<Vec<_>>());
            for (&(example, odds), weight) in cases.iter().zip(weights) {
                stratum.histograms[usize::from(example.same)].add(bounded(odds.same, bounds), weight);
            }
            stratum
        })
    }))
}

fn chosen<'a>(
    cases: &[(&'a Example, Odds)],
    is_chosen: impl Fn(&Example) -> bool,
) -> Vec<(&'a Example, Odds)> {
    cases.iter().copied().filter(|(example, _)| is_chosen(example)).collect()
}

fn is_enough(cases: &[(&Example, Odds)]) -> bool {
    cases.iter().filter(|(example, _)| example.same).count() >= FEWEST_CASES
}

fn bounds_of(cases: &[(&Example, Odds)]) -> [f32; 2] {
    let [different, same] = [false, true].map(|same| {
        cases
            .iter()
            .filter(|(example, _)| example.same == same)
            .map(|(_, odds)| odds.same)
            .collect::<Vec<_>>()
    });
    bounds([&different, &same], SURPRISES)
}

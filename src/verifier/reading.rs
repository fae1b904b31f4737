//! Results and the model's record, in the words and figures that a page shows.

use super::{Error, Verifier};
use crate::cohort::Scale;
use crate::figures::percent;
use crate::style::validation::{band, band_lengths};
use crate::style::{MINIMUM, Support, ratio_in_figures};
use crate::{Performance, Reading, Step, Validation, Verdict, Ways};

const SUPPORTS: [Support; 4] = [Support::Weak, Support::Moderate, Support::ModeratelyStrong, Support::Strong];
const ENDS: Ways = Ways { same: "Same author", different: "Different authors" };
const MEANINGS: Ways = Ways { same: "For one author", different: "For different authors" };
/// The effective lengths of the short and the long cases whose record is stated.
const STATED_WORDS: [usize; 2] = [50, 1_000];

impl Verdict {
    /// A result in a few words, such as "Same author: weak support".
    pub(crate) fn label(self, log10_lr: Option<f64>) -> String {
        let support = Support::of(log10_lr.unwrap_or_default()).name();
        match self {
            Self::Same => format!("{}: {support} support", ENDS.same),
            Self::Different => format!("{}: {support} support", ENDS.different),
            Self::Inconclusive => "Inconclusive".to_owned(),
            Self::Refused => "Not compared".to_owned(),
        }
    }
}

impl Reading {
    pub(super) fn of(verdict: Verdict, log10_lr: f64, validation: &Validation) -> Self {
        let support = Support::of(log10_lr);
        let side = |way: Verdict, strongest: f64| {
            let furthest = Support::of(libm::log10(strongest));
            let step =
                move |step: Support| Step { name: step.name(), reached: (way, step) == (verdict, support) };
            SUPPORTS.into_iter().filter(move |&each| each <= furthest || step(each).reached).map(step)
        };
        let middle = Step { name: "inconclusive", reached: verdict == Verdict::Inconclusive };
        let Performance { strongest_same, strongest_different, .. } = validation.performance;
        let steps = side(Verdict::Different, strongest_different).rev().chain([middle]);
        let steps: Vec<Step> = steps.chain(side(Verdict::Same, strongest_same)).collect();
        let caption = format!(
            "Strength of support: {}. The ENFSI scale is shown as far as a case like this can reach: from \
             1/{strongest_different} to {strongest_same}.",
            steps.iter().find(|step| step.reached).map_or("", |step| step.name),
        );
        let as_strong = format!(
            "A ratio at least this strong, the same way, was reached by {} of same-author cases and {} of \
             different-author cases.",
            percent(validation.same_as_strong),
            percent(validation.different_as_strong),
        );
        let (ratio, logarithm) = (ratio_in_figures(log10_lr), format!("{log10_lr:.3}"));
        Self { ratio, logarithm, steps, caption, ends: ENDS, meanings: MEANINGS, as_strong }
    }
}

impl Verifier {
    /// How much text a case needs, and how often the built-in model is right, from its own validation record.
    ///
    /// # Errors
    /// The built-in model is damaged.
    pub fn overview() -> Result<String, Error> {
        let validated = &Self::built_in_calibration(false)?.validated;
        let [short, long] = STATED_WORDS.map(|words| {
            let record = Scale::trained(validated, words).performance();
            let right = 100.0 * (1.0 - record.false_same.midpoint(record.false_different));
            format!("{right:.0} times in 100 with {}", band_lengths(band(words)))
        });
        Ok(format!(
            "Each side needs at least {} words, and several hundred are far better. In tests with a known answer, \
             the result leaned the right way {short} a side, and {long}. Your kind of text may be harder.",
            MINIMUM.known.max(MINIMUM.questioned),
        ))
    }
}

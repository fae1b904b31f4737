//! A baseline's decision, as a report.

use super::{Error, Verifier};
use crate::baselines::{Baseline, CaseTexts, FEWEST_REFERENCES, MOST_REFERENCES};
use crate::text::{Notice, Prepared, Prose, grouped};
use crate::{BaselineScore, Case, Report};

impl Verifier {
    pub(super) fn by_baseline(
        &self,
        case: &Case,
        prepared: &Prepared,
        mut report: Report,
    ) -> Result<Report, Error> {
        let Case { method, .. } = *case;
        let baseline = self.models.of(method).load(method, prepared.language, Baseline::from_bytes)?;
        let given = if method.needs_references() { &prepared.reference[..] } else { &[] };
        let references: Vec<&Prose> = given.iter().take(MOST_REFERENCES).map(AsRef::as_ref).collect();
        let Some(score) = baseline.score(&CaseTexts::of(prepared), &references) else {
            let message = format!(
                "This method needs reference texts by at least {FEWEST_REFERENCES} other writers, and {} can be used.",
                given.len()
            );
            report.notices.insert(0, Notice::new("few-references", message));
            return Ok(report);
        };
        if given.len() > references.len() {
            let message =
                format!("{MOST_REFERENCES} of the {} reference texts were used.", grouped(given.len()));
            report.notices.push(Notice::new("many-references", message));
        }
        report.words.reference = references.iter().map(|text| text.words()).sum();
        report.notices.extend(super::unused_options(case));
        let baseline = BaselineScore::new(baseline, score, prepared.language);
        let (verdict, headline) = baseline.decision();
        Ok(Report { verdict, headline, baseline: Some(baseline), ..report })
    }
}

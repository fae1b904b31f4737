//! A student's work over time, and how far each piece is trusted.

use serde::{Deserialize, Serialize};

use super::classroom::{Student, Work};
use super::{Class, ClassFile, Finding, Role};
use crate::evidence::Fit;
use crate::text::{Notice, Source, listed};

/// The log10 ratio below which an earlier work is unlike the rest, chosen on the training corpora of students'
/// writing. It asks less than a case's evidence does, since it accuses nobody and short essays seldom reach that.
const UNLIKE_BELOW: f64 = -0.6;

/// What is known of who wrote a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Trust {
    /// It was flagged when it was checked, so it does not serve as earlier work.
    Flagged,
    /// The teacher has accepted it as the student's own.
    Accepted,
    /// The student wrote it under supervision.
    Supervised,
}

/// One piece of work on a student's timeline.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Milestone {
    /// Its index in [`Class::files`].
    pub file: usize,
    /// Its name.
    pub name: String,
    /// When it was last changed, in milliseconds since 1970.
    pub modified: Option<f64>,
    /// What it is to this row, in a few words.
    pub label: String,
    /// For earlier work, how it compares with the rest of it.
    pub fit: Option<Finding>,
}

/// The earlier work by date, then the essay. `fits` are those of the earlier work that was used.
pub(super) fn timeline(
    class: &Class,
    student: &Student,
    essay: Option<&Work>,
    fits: &[Fit],
) -> Vec<Milestone> {
    let milestone = |work: &Work, label: &str, log10_lr: Option<f64>| Milestone {
        file: work.file,
        name: work.sample.name.to_owned(),
        modified: class.files[work.file].modified,
        label: label.to_owned(),
        fit: log10_lr.map(|log10_lr| Finding::of(Some(log10_lr))),
    };
    let earlier = student.earlier.iter().enumerate().map(|(at, work)| {
        let label = match class.files[work.file].trust {
            Some(Trust::Supervised) => "Supervised",
            Some(Trust::Accepted) => "Accepted by you",
            _ => "Earlier work",
        };
        milestone(work, label, fit_of(fits, at).and_then(|fit| fit.log10_lr))
    });
    let held_back = student.held_back.iter().map(|work| milestone(work, "Flagged, and not used", None));
    let mut all: Vec<Milestone> = earlier.chain(held_back).collect();
    all.sort_by_cached_key(|one| (one.modified.map(|time| time as i64), one.name.clone()));
    all.extend(essay.map(|work| milestone(work, "This essay", None)));
    all
}

fn fit_of(fits: &[Fit], known: usize) -> Option<&Fit> {
    fits.iter().find(|fit| fit.source == Source::Known(known))
}

/// Whether a file is earlier work that was flagged, or a copy of such a file among its student's `own`.
pub(super) fn is_held_back<'a>(file: &ClassFile, mut own: impl Iterator<Item = &'a ClassFile>) -> bool {
    file.role == Role::Earlier
        && matches!(file.trust, None | Some(Trust::Flagged))
        && own.any(|other| other.trust == Some(Trust::Flagged) && other.text == file.text)
}

pub(super) fn held_back_caution(student: &Student) -> Option<Notice> {
    let names: Vec<&str> = student.held_back.iter().map(|work| work.sample.name).collect();
    let message =
        format!("Flagged before, and not used as earlier work until you accept it: {}.", listed(&names));
    (!names.is_empty()).then(|| Notice::new("held-back", message))
}

/// Says that the earlier works may not all be the student's. Supervised work is never the one in doubt.
pub(super) fn disagreement(class: &Class, student: &Student, fits: &[Fit]) -> Option<Notice> {
    let names = |is_supervised: bool, only_odd: bool| -> Vec<&str> {
        let works = student.earlier.iter().enumerate().filter(|&(at, work)| {
            (class.files[work.file].trust == Some(Trust::Supervised)) == is_supervised
                && (!only_odd
                    || fit_of(fits, at).and_then(|fit| fit.log10_lr).is_some_and(|fit| fit < UNLIKE_BELOW))
        });
        works.map(|(_, work)| work.sample.name).collect()
    };
    let (odd, unsupervised) = (names(false, true), names(false, false));
    let finding = if !names(true, true).is_empty() && !unsupervised.is_empty() {
        format!(
            "The supervised work is unlike {}.",
            listed(if odd.is_empty() { &unsupervised } else { &odd })
        )
    } else if odd.is_empty() {
        return None;
    } else if odd.len() == student.earlier.len() {
        format!("{} are unlike each other.", listed(&odd))
    } else {
        format!("The rest is unlike {}.", listed(&odd))
    };
    let message =
        format!("Earlier works disagree. {finding} The result holds only if the student wrote them all.");
    Some(Notice::new("earlier-work-disagrees", message))
}

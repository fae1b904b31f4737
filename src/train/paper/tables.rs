//! The equivalents of the paper's Tables 4, 5 and 6.

use super::FittedEnsemble;
use crate::paper::Category;
use crate::train::table;

pub(super) fn all(fits: &[FittedEnsemble]) -> String {
    let categories = Category::ALL.map(Category::id);
    let ensembles = ["Ensemble", "Problems", "Refused", "Accuracy", "Held out"];
    [
        by_language("Parameters (n, k) and thresholds: the paper's Table 4", &categories, fits, settings),
        by_language(
            "Accuracy of each category on these problems, in %: Table 5",
            &categories,
            fits,
            accuracies,
        ),
        by_language("Ensembles and their accuracy, in %: Table 6", &ensembles, fits, ensemble),
    ]
    .join("\n\n")
}

fn by_language(
    title: &str,
    header: &[&str],
    fits: &[FittedEnsemble],
    cells: fn(&FittedEnsemble) -> Vec<String>,
) -> String {
    let header = [""].iter().chain(header).map(ToString::to_string).collect();
    let rows = fits.iter().map(|fitted| [vec![fitted.language.code().to_owned()], cells(fitted)].concat());
    format!("{title}\n{}", table([header].into_iter().chain(rows)))
}

fn settings(fitted: &FittedEnsemble) -> Vec<String> {
    let voters = fitted.ensemble.voters.iter();
    voters
        .map(|voter| match voter.k {
            0 => format!("({}) {:.4}", voter.n, voter.threshold),
            k => format!("({},{k}) {:.4}", voter.n, voter.threshold),
        })
        .collect()
}

fn accuracies(fitted: &FittedEnsemble) -> Vec<String> {
    fitted.category_accuracies.map(percent).to_vec()
}

fn ensemble(fitted: &FittedEnsemble) -> Vec<String> {
    let members = fitted.ensemble.settings().filter(|(_, voter)| voter.in_ensemble);
    vec![
        members.map(|(setting, _)| setting.category.id()).collect::<Vec<_>>().join(" "),
        fitted.problems.to_string(),
        fitted.refused.to_string(),
        percent(fitted.accuracy),
        percent(fitted.ensemble.accuracy.as_ref().map_or(f64::NAN, |accuracy| accuracy.share)),
    ]
}

fn percent(share: f64) -> String {
    if share.is_nan() { "-".to_owned() } else { format!("{:.1}", 100.0 * share) }
}

//! The equivalents of the paper's Tables 4, 5 and 6.

use super::Outcome;
use crate::paper::Category;
use crate::train::table;

pub(super) fn all(outcomes: &[Outcome]) -> String {
    let categories = Category::ALL.map(Category::id);
    let ensembles = ["Ensemble", "Problems", "Refused", "Accuracy", "Held out"];
    [
        by_language("Parameters (n, k) and thresholds: the paper's Table 4", &categories, outcomes, settings),
        by_language(
            "Accuracy of each category on these problems, in %: Table 5",
            &categories,
            outcomes,
            accuracies,
        ),
        by_language("Ensembles and their accuracy, in %: Table 6", &ensembles, outcomes, ensemble),
    ]
    .join("\n\n")
}

fn by_language(
    title: &str,
    header: &[&str],
    outcomes: &[Outcome],
    cells: fn(&Outcome) -> Vec<String>,
) -> String {
    let header = [""].iter().chain(header).map(ToString::to_string).collect();
    let rows =
        outcomes.iter().map(|outcome| [vec![outcome.language.code().to_owned()], cells(outcome)].concat());
    format!("{title}\n{}", table([header].into_iter().chain(rows)))
}

fn settings(outcome: &Outcome) -> Vec<String> {
    let voters = outcome.ensemble.voters.iter();
    voters
        .map(|voter| match voter.k {
            0 => format!("({}) {:.4}", voter.n, voter.threshold),
            k => format!("({},{k}) {:.4}", voter.n, voter.threshold),
        })
        .collect()
}

fn accuracies(outcome: &Outcome) -> Vec<String> {
    outcome.category_accuracies.map(percent).to_vec()
}

fn ensemble(outcome: &Outcome) -> Vec<String> {
    let members = outcome.ensemble.settings().filter(|(_, voter)| voter.in_ensemble);
    vec![
        members.map(|(setting, _)| setting.category.id()).collect::<Vec<_>>().join(" "),
        outcome.problems.to_string(),
        outcome.refused.to_string(),
        percent(outcome.accuracy),
        percent(outcome.ensemble.accuracy.as_ref().map_or(f64::NAN, |accuracy| accuracy.share)),
    ]
}

fn percent(share: f64) -> String {
    if share.is_nan() { "-".to_owned() } else { format!("{:.1}", 100.0 * share) }
}

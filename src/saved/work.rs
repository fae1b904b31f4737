//! Any of the jobs, and its result.

use serde::{Deserialize, Serialize};

use crate::casework::{
    self, Accounts, CandidateReport, CaseworkError, Class, ClassReport, Finding, Lineup, NamedCase,
    PairReport, Progress, Shortlist, ShortlistReport,
};
use crate::{Case, Error, Method, Report, Verdict, Verifier, Versions};

/// A job with all its texts, settings and decisions.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Work {
    /// One questioned text.
    Case(Box<NamedCase>),
    /// A class.
    Class(Class),
    /// A table of accounts, for all pairs.
    Accounts(Accounts),
    /// A table of accounts, for one questioned text.
    Lineup(Lineup),
    /// A few named writers.
    Shortlist(Shortlist),
}

/// The report for each kind of [`Work`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Outcome {
    /// For one questioned text.
    Case(Box<Report>),
    /// For a class.
    Class(ClassReport),
    /// For all pairs of accounts.
    Accounts(PairReport),
    /// For accounts and one questioned text.
    Lineup(CandidateReport),
    /// For a few named writers.
    Shortlist(ShortlistReport),
}

/// One row's result, as a file records it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ratio {
    /// The row.
    pub name: String,
    /// Which way the evidence pointed.
    #[serde(with = "SavedVerdict")]
    pub verdict: Verdict,
    /// log10 of the likelihood ratio, to six places.
    pub log10_lr: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict", rename_all = "camelCase")]
enum SavedVerdict {
    Same,
    Different,
    Inconclusive,
    Refused,
}

impl Work {
    /// Does the job.
    ///
    /// # Errors
    /// Those of the job's own function.
    pub fn run(
        &self,
        verifier: &Verifier,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Outcome, CaseworkError> {
        Ok(match self {
            Self::Case(named) => Outcome::Case(Box::new(verifier.verify(&named.case)?)),
            Self::Class(class) => Outcome::Class(casework::check_class(verifier, class, progress)?),
            Self::Accounts(accounts) => {
                Outcome::Accounts(casework::compare_accounts(verifier, accounts, progress)?)
            }
            Self::Lineup(lineup) => Outcome::Lineup(casework::rank_candidates(verifier, lineup, progress)?),
            Self::Shortlist(list) => {
                Outcome::Shortlist(casework::compare_candidates(verifier, list, progress)?)
            }
        })
    }

    /// As [`run`](Self::run), but work that can't be judged yet gives its cause, and is no error.
    ///
    /// # Errors
    /// The model can't be used.
    pub fn attempt(
        &self,
        verifier: &Verifier,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Result<Outcome, CaseworkError>, Error> {
        match self.run(verifier, progress) {
            Err(CaseworkError::Engine(error)) => Err(error),
            outcome => Ok(outcome),
        }
    }

    /// The engine and the model that would judge it.
    pub(super) fn versions(&self, verifier: &Verifier) -> Versions {
        let method = if let Self::Case(named) = self { named.case.method } else { Method::Style };
        verifier.prepare(&Case { method, ..Case::default() }).0.versions
    }

    /// Each text's name and parts. Saved hashes follow this order, so it is fixed.
    pub(super) fn texts(&self) -> Vec<(String, &[String])> {
        fn of_accounts(accounts: &Accounts) -> impl Iterator<Item = (String, &[String])> {
            accounts.accounts.iter().map(|account| (account.name.clone(), &account.posts[..]))
        }
        let one = std::slice::from_ref;
        match self {
            Self::Case(named) => {
                let case = &named.case;
                let texts = case.known.iter().chain([&case.questioned]).chain(&case.reference);
                let labels = (1..=case.known.len()).map(|number| format!("Known text {number}"));
                let labels = labels.chain(["The questioned text".to_owned()]);
                labels
                    .chain((1..).map(|number| format!("Reference text {number}")))
                    .zip(texts.map(one))
                    .collect()
            }
            Self::Class(class) => {
                class.files.iter().map(|file| (file.name.clone(), one(&file.text))).collect()
            }
            Self::Accounts(accounts) => of_accounts(accounts).collect(),
            Self::Lineup(Lineup { candidates, questioned }) => {
                of_accounts(candidates).chain([("The questioned text".to_owned(), one(questioned))]).collect()
            }
            Self::Shortlist(list) => {
                let texts = list.candidates.iter().flat_map(|author| &author.texts).chain(&list.questioned);
                texts.map(|text| (text.name.clone(), one(&text.text))).collect()
            }
        }
    }
}

impl Outcome {
    /// The table as CSV. One case has none.
    pub fn to_csv(&self) -> Option<String> {
        match self {
            Self::Case(_) => None,
            Self::Class(report) => Some(report.to_csv()),
            Self::Accounts(report) => Some(report.to_csv()),
            Self::Lineup(report) => Some(report.to_csv()),
            Self::Shortlist(report) => Some(report.to_csv()),
        }
    }

    /// Saved rows are found again by these names, so their form is fixed.
    pub(super) fn ratios(&self) -> Vec<Ratio> {
        let ratio = |name: String, verdict, log10_lr: Option<f64>| Ratio {
            name,
            verdict,
            log10_lr: log10_lr.map(|exact| (exact * 1e6).round() / 1e6),
        };
        let row = |name, finding: &Finding| ratio(name, finding.verdict, finding.log10_lr);
        match self {
            Self::Case(report) => vec![ratio("The case".to_owned(), report.verdict, report.log10_lr)],
            Self::Class(report) => (report.rows.iter())
                .filter_map(|one| {
                    Some(row(format!("{}: {}", one.student, one.essay.as_ref()?), &one.finding))
                })
                .collect(),
            Self::Accounts(report) => (report.pairs.iter())
                .map(|pair| {
                    let mut names = [pair.first, pair.second].map(|at| report.accounts[at].name.as_str());
                    names.sort_unstable();
                    row(names.join(" and "), &pair.finding)
                })
                .collect(),
            Self::Lineup(report) => (report.candidates.iter())
                .map(|one| row(report.accounts[one.account].name.clone(), &one.finding))
                .collect(),
            Self::Shortlist(report) => (report.results.iter())
                .flat_map(|result| result.ranking.iter().map(move |one| (result, one)))
                .map(|(result, one)| row(format!("{}: {}", result.name, one.name), &one.finding))
                .collect(),
        }
    }
}

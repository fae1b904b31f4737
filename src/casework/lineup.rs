//! One questioned text against every account.

use serde::{Deserialize, Serialize};

use super::accounts::{self, Crowd, READING};
use super::wording::{about, count};
use super::{AccountSummary, Accounts, CaseworkError, Finding, NamedCase, Progress};
use crate::cohort::{Chance, Cohort, Company, KNOWN, QUESTIONED};
use crate::figures::two_figures;
use crate::style::{MINIMUM, MODERATE, WEAK};
use crate::text::Notice;
use crate::verifier::cautions::without_pack;
use crate::{Performance, Verdict, Verifier};

/// A questioned text, and the accounts that may have written it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lineup {
    /// The accounts, and how to compare them.
    pub candidates: Accounts,
    /// The text whose author is in question.
    pub questioned: String,
}

/// The accounts ranked for one questioned text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CandidateReport {
    /// The answer.
    pub answer: Answer,
    /// The answer in one sentence.
    pub headline: String,
    /// What so many comparisons do to the meaning of a match.
    pub warning: String,
    /// Every account, in the order given.
    pub accounts: Vec<AccountSummary>,
    /// The compared accounts, best first.
    pub candidates: Vec<Candidate>,
    /// How cases with a known answer came out.
    pub validation: Option<Performance>,
    /// Why the text was refused, what was left out, and what limits the results.
    pub notices: Vec<Notice>,
    /// Which accounts have the questioned text itself among their posts, if any.
    pub set_aside: Option<Notice>,
}

/// What a ranking of candidates comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    /// The candidates marked [`Candidate::stands_out`] fit better than so many comparisons explain.
    Found,
    /// Some fit, but no better than one of so many would by chance.
    Inconclusive,
    /// The evidence points to none of them.
    NoneOfThem,
    /// Nothing was compared; the notices say why.
    Refused,
}

/// One account's result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// The account's index.
    pub account: usize,
    /// The result.
    pub finding: Finding,
    /// How many accounts would reach this ratio if none of them wrote the text.
    pub expected_by_chance: f64,
    /// That number as it is written.
    pub written_chance: String,
    /// Whether the ratio is more than so many comparisons explain.
    pub stands_out: bool,
}

/// Ranks the accounts as candidates for one text. Each text is analysed once.
///
/// # Errors
/// The texts are past a limit, or the language or the model can't be used.
pub fn rank_candidates(
    verifier: &Verifier,
    lineup: &Lineup,
    progress: &mut dyn FnMut(Progress),
) -> Result<CandidateReport, CaseworkError> {
    let crowd = Crowd::read(&lineup.candidates, Some(&lineup.questioned), &mut |done| {
        progress(Progress::of(READING * done))
    })?;
    let sample = crowd.outsider.as_ref().expect("a questioned text was read");
    let questioned = accounts::prepare(sample, sample.name, crowd.language, MINIMUM.questioned);
    let (questioned, language) = match (questioned, crowd.language) {
        (Err(reason), _) => return Ok(refusal(crowd, reason)),
        (Ok(questioned), Some(language)) if !crowd.usable.is_empty() => (questioned, language),
        _ => {
            let message = "No account has enough text in the questioned text's language.";
            return Ok(refusal(crowd, Notice::new("no-candidates", message)));
        }
    };
    let writers = crowd.writers();
    let judge = verifier.judge(language.language, lineup.candidates.topic_blind)?;
    let (cohort, numbers) = Cohort::of(judge, Company::Accounts, &writers);
    let questioned = cohort.place(&[(&questioned).into()], QUESTIONED, None);
    let scale = cohort.scale([crowd.usable[writers.len() / 2].1.words(), questioned.words()], &[]);
    if let Some(reason) = without_pack(judge, &scale) {
        return Ok(refusal(crowd, reason));
    }
    // No account's profile is kept, so that memory does not grow with their number.
    let ranked = writers.iter().zip(numbers).enumerate().map(|(place, (writer, own))| {
        progress(Progress::of(READING + (1.0 - READING) * place as f64 / writers.len() as f64));
        let known = cohort.place(&writer.known, KNOWN, own);
        (crowd.usable[place].0, cohort.score(&cohort.scorer(&known), &questioned).same)
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    // A large table's own comparisons show what chance gives. A small one has too few, and borrows its accounts' pairs.
    let (own, strangers): (Vec<f32>, _) =
        (ranked.iter().map(|&(_, log_odds)| log_odds).collect(), cohort.strangers());
    let scores = if own.len() > strangers.len() { own } else { strangers };
    let chance = Chance::new(&scale, scores, cohort.members.len(), writers.len());
    let candidates = ranked.into_iter().map(|(account, log_odds)| Candidate {
        account,
        finding: Finding::of(Some(scale.log10_lr(log_odds))),
        expected_by_chance: chance.expected(log_odds),
        written_chance: two_figures(chance.expected(log_odds)),
        stands_out: chance.stands_out(log_odds),
    });
    let candidates: Vec<Candidate> = candidates.collect();
    let (answer, headline) = answer(&candidates, &crowd.summaries);
    let warning = format!(
        "The text was compared with {}. If none of them wrote it, {} would still seem to, and {} with moderate \
         support or more. Some account always ranks first, even when the writer is not in the table.",
        count(candidates.len(), "account"),
        about(chance.expected_ratio(WEAK)),
        about(chance.expected_ratio(MODERATE)),
    );
    Ok(CandidateReport {
        answer,
        headline: format!("{headline} {}", crowd.scope()),
        warning,
        accounts: crowd.summaries.clone(),
        candidates,
        validation: Some(scale.performance()),
        notices: crowd.notices.clone(),
        set_aside: crowd.set_aside.clone(),
    })
}

/// The case behind a candidate, by the account's index.
///
/// # Errors
/// The account was not compared, or [`rank_candidates`] would fail.
pub fn candidate_case(_: &Verifier, lineup: &Lineup, account: usize) -> Result<NamedCase, CaseworkError> {
    let crowd = Crowd::read(&lineup.candidates, Some(&lineup.questioned), &mut |_| {})?;
    let questioned = crowd.outsider.as_ref().expect("a questioned text was read");
    let place = crowd.place_of(account)?;
    Ok(crowd.case(
        format!("The questioned text against {}", crowd.sample_at(place).name),
        place,
        None,
        questioned,
    ))
}

fn answer(ranked: &[Candidate], accounts: &[AccountSummary]) -> (Answer, String) {
    let best = &accounts[ranked[0].account].name;
    match (ranked.iter().filter(|candidate| candidate.stands_out).count(), ranked[0].finding.verdict) {
        (0, Verdict::Same) => (
            Answer::Inconclusive,
            "Inconclusive: some accounts fit, but no better than one of this many strangers might."
                .to_owned(),
        ),
        (0, _) => (
            Answer::NoneOfThem,
            "None of them: the evidence points to no account that was compared.".to_owned(),
        ),
        (1, _) => (Answer::Found, format!("{best} stands out: it fits better than chance explains.")),
        (several, _) => {
            (Answer::Found, format!("{several} accounts stand out from chance, {best} the most."))
        }
    }
}

fn refusal(crowd: Crowd, reason: Notice) -> CandidateReport {
    CandidateReport {
        answer: Answer::Refused,
        headline: "The text was not compared.".to_owned(),
        warning: String::new(),
        accounts: crowd.summaries,
        candidates: Vec::new(),
        validation: None,
        notices: vec![reason],
        set_aside: crowd.set_aside,
    }
}

//! Every account against every other.

use serde::Serialize;

use super::accounts::{Crowd, READING};
use super::links::{Link, Links, groups};
use super::wording::{about, agree, count};
use super::{AccountSummary, Accounts, CaseworkError, Finding, NamedCase, Progress};
use crate::cohort::Chance;
use crate::figures::two_figures;
use crate::style::{MODERATE, Support, WEAK, shown_ratio};
use crate::text::{Notice, grouped};
use crate::verifier::cautions::without_pack;
use crate::{Performance, Verifier};

/// The most accounts whose pairs are compared: fifty million pairs.
const MOST_COMPARED: usize = 10_000;
/// The most pairs that are ranked.
const MOST_RANKED: usize = 1000;

/// The results for all pairs of accounts.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PairReport {
    /// What was found, in one sentence.
    pub headline: String,
    /// What so many comparisons do to the meaning of a match.
    pub warning: String,
    /// The ISO 639-1 code of the language whose accounts were compared.
    pub language: Option<String>,
    /// How many pairs were compared.
    pub comparisons: usize,
    /// Every account, in the order given.
    pub accounts: Vec<AccountSummary>,
    /// The pairs most like one writer, best first: all of them, up to 1,000.
    pub pairs: Vec<Pair>,
    /// The indices of accounts that pairs which stand out join together, the largest group first.
    pub groups: Vec<Vec<usize>>,
    /// The compared accounts' indices, ordered so that alike ones are neighbours. Of more than 120, only those of the
    /// strongest pairs, up to 60.
    pub order: Vec<usize>,
    /// log10 of the likelihood ratio of every pair of those. Row i holds `order[i]` against each of `order[..i]`.
    pub matrix: Vec<Vec<f64>>,
    /// How the matrix's values read, in ascending order. A value reads as the last that is not above it.
    pub readings: Vec<Finding>,
    /// How cases with a known answer came out.
    pub validation: Option<Performance>,
    /// What was left out, and what limits the results.
    pub notices: Vec<Notice>,
}

/// Two accounts' result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pair {
    /// The index of the account with more text.
    pub first: usize,
    /// The index of the other.
    pub second: usize,
    /// The result.
    pub finding: Finding,
    /// How many pairs would reach this ratio if every account had its own writer.
    pub expected_by_chance: f64,
    /// That number as it is written.
    pub written_chance: String,
    /// Whether the ratio is more than so many comparisons explain.
    pub stands_out: bool,
}

/// Compares every account with every other. Each is analysed once.
///
/// # Errors
/// The accounts are past a limit, or the language or the model can't be used.
pub fn compare_accounts(
    verifier: &Verifier,
    accounts: &Accounts,
    progress: &mut dyn FnMut(Progress),
) -> Result<PairReport, CaseworkError> {
    let crowd = Crowd::read(accounts, None, &mut |done| progress(Progress::of(READING * done)))?;
    let size = crowd.usable.len();
    CaseworkError::check_limit("accounts with enough text", size, MOST_COMPARED)?;
    let Some(language) = crowd.language.map(|expected| expected.language).filter(|_| size > 1) else {
        return Ok(refusal(&crowd, "fewer than two accounts have enough usable text", None));
    };
    let judge = verifier.judge(language, accounts.topic_blind)?;
    let weighing = &mut |done| progress(Progress::of(READING + (1.0 - READING) * done));
    let links = Links::weigh(judge, &crowd.writers(), weighing);
    if let Some(reason) = without_pack(judge, &links.scale) {
        return Ok(refusal(&crowd, "this language needs more accounts", Some(reason)));
    }
    let (comparisons, chance) = (links.comparisons(), links.chance());
    let standing = &links.weighed[..links.weighed.partition_point(|link| chance.stands_out(link.log_odds))];
    let accounts_at =
        |places: Vec<usize>| places.into_iter().map(|place| crowd.usable[place].0).collect::<Vec<_>>();
    let pair = |link: &Link| Pair {
        first: crowd.usable[link.first].0,
        second: crowd.usable[link.second].0,
        finding: Finding::of(Some(link.log10_lr)),
        expected_by_chance: chance.expected(link.log_odds),
        written_chance: two_figures(chance.expected(link.log_odds)),
        stands_out: chance.stands_out(link.log_odds),
    };
    let listed = format!("The list holds the {} pairs most like one writer.", grouped(MOST_RANKED));
    let listed = (comparisons > MOST_RANKED).then(|| Notice::new("pairs-listed", listed));
    let sieved = format!(
        "Every pair had a quick look, and the likeliest were weighed in full: {}. The heat map holds the {} of the \
         strongest pairs.",
        count(links.weighed.len(), "pair"),
        count(links.charted.len(), "account")
    );
    let sieved = (!links.is_every_pair()).then(|| Notice::new("pairs-sieved", sieved));
    let (order, matrix) = links.matrix();
    Ok(PairReport {
        headline: format!("{}{} {}", crowd.copying(), headline(&links, standing.len()), crowd.scope()),
        warning: warning(size, &links, &chance),
        language: Some(language.code().to_owned()),
        comparisons,
        pairs: links.weighed.iter().take(MOST_RANKED).map(pair).collect(),
        groups: groups(size, standing).into_iter().map(accounts_at).collect(),
        matrix,
        order: accounts_at(order),
        readings: readings(&links.weighed),
        validation: Some(links.scale.performance()),
        notices: crowd.notices.iter().cloned().chain(sieved).chain(listed).collect(),
        accounts: crowd.summaries.clone(),
    })
}

/// The case behind a pair, by the accounts' indices in either order.
///
/// # Errors
/// The two were not compared, or [`compare_accounts`] would fail.
pub fn pair_case(
    _: &Verifier,
    accounts: &Accounts,
    first: usize,
    second: usize,
) -> Result<NamedCase, CaseworkError> {
    if first == second {
        return Err(CaseworkError::NoSuchCase(second));
    }
    let crowd = Crowd::read(accounts, None, &mut |_| {})?;
    let mut own = [crowd.place_of(first)?, crowd.place_of(second)?];
    own.sort_unstable();
    let [known, questioned] = own.map(|place| crowd.sample_at(place));
    Ok(crowd.case(format!("{} and {}", known.name, questioned.name), own[0], Some(own[1]), questioned))
}

fn refusal(crowd: &Crowd, cause: &str, reason: Option<Notice>) -> PairReport {
    PairReport {
        headline: format!("{}No pairs were compared: {cause}.", crowd.copying()),
        accounts: crowd.summaries.clone(),
        notices: reason.into_iter().chain(crowd.notices.iter().cloned()).collect(),
        ..PairReport::default()
    }
}

fn headline(links: &Links, standing: usize) -> String {
    let pairs = count(links.comparisons(), "pair");
    match standing {
        0 if links.weighed[0].log10_lr <= WEAK => format!("Of {pairs}, none points to one writer."),
        0 => format!("Of {pairs}, some point to one writer, but none stands out from chance."),
        _ => format!(
            "Of {pairs}, {} {} out from chance.",
            grouped(standing),
            agree(standing, "stands", "stand")
        ),
    }
}

fn readings(links: &[Link]) -> Vec<Finding> {
    let mut ratios: Vec<f64> = links.iter().rev().map(|link| link.log10_lr).collect();
    ratios.dedup_by_key(|&mut log10_lr| (log10_lr > 0.0, Support::of(log10_lr), shown_ratio(log10_lr)));
    ratios.into_iter().map(|log10_lr| Finding::of(Some(log10_lr))).collect()
}

fn warning(accounts: usize, links: &Links, chance: &Chance) -> String {
    let here = |strength| match links.is_every_pair() {
        true => {
            format!(" (here: {})", grouped(links.weighed.partition_point(|link| link.log10_lr > strength)))
        }
        false => String::new(),
    };
    format!(
        "{} make {}. If each had its own writer, {} would still point to one writer{}, and {} with moderate support \
         or more{}. Treat a pair as a lead, and look for other evidence.",
        count(accounts, "account"),
        count(links.comparisons(), "pair"),
        about(chance.expected_ratio(WEAK)),
        here(WEAK),
        about(chance.expected_ratio(MODERATE)),
        here(MODERATE),
    )
}

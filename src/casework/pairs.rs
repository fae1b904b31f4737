//! Every account against every other.

use serde::Serialize;

use super::accounts::Crowd;
use super::chance::Chance;
use super::wording::{about, agree, count};
use super::{AccountSummary, Accounts, CaseworkError, Finding, NamedCase, Progress};
use crate::Verifier;
use crate::style::{MODERATE, Passage, WEAK};
use crate::text::{Notice, grouped};

/// The most accounts with enough text whose pairs are compared: half a million pairs.
const MOST_COMPARED: usize = 1000;

/// The most pairs that are ranked. The matrix has them all.
const MOST_RANKED: usize = 1000;

/// Analysing a text takes about as long as weighing so many pairs.
const PAIRS_A_PROFILE: usize = 30;

/// The results for all pairs of accounts.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PairReport {
    /// What was found, in one sentence.
    pub headline: String,
    /// What so many comparisons do to the meaning of a match.
    pub warning: String,
    /// How many pairs were compared.
    pub comparisons: usize,
    /// Every account, in the order given.
    pub accounts: Vec<AccountSummary>,
    /// The pairs most like one writer, best first: all of them, up to 1,000.
    pub pairs: Vec<Pair>,
    /// The compared accounts' indices, ordered so that alike ones are neighbours.
    pub order: Vec<usize>,
    /// log10 of every pair's likelihood ratio. Row i holds `order[i]` against each of `order[..i]`.
    pub matrix: Vec<Vec<f64>>,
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
    /// Whether the ratio is more than so many comparisons explain.
    pub stands_out: bool,
}

/// Two places in the crowd, the earlier first, and their log10 ratio.
type Link = (usize, usize, f64);

/// Compares every account with every other. Each is analysed once.
///
/// # Errors
/// The accounts are past a limit, or the language or the model can't be used.
pub fn compare_accounts(
    verifier: &Verifier,
    accounts: &Accounts,
    progress: &mut dyn FnMut(Progress),
) -> Result<PairReport, CaseworkError> {
    let Crowd { language, usable, summaries, mut notices, .. } = Crowd::read(verifier, accounts, None)?;
    let size = usable.len();
    CaseworkError::check_limit("accounts with enough text", size, MOST_COMPARED)?;
    let Some(language) = language.filter(|_| size > 1) else {
        let headline = "No pairs were compared: fewer than two accounts have enough usable text.".to_owned();
        return Ok(PairReport { headline, accounts: summaries, notices, ..PairReport::default() });
    };
    let judge = verifier.judge(language, accounts.topic_blind)?;
    let comparisons = size * (size - 1) / 2;
    let total = size * PAIRS_A_PROFILE + comparisons;
    let profiles = usable.iter().enumerate().map(|(done, (_, prose))| {
        progress(Progress { done: done * PAIRS_A_PROFILE, total });
        judge.profile(&[Passage::from(prose)])
    });
    let profiles: Vec<_> = profiles.collect();
    let weighings =
        judge.all_pairs(&profiles, |done| progress(Progress { done: total - comparisons + done, total }));
    let chance = Chance::of(&judge, &weighings);

    let places = (0..size).flat_map(|first| (first + 1..size).map(move |second| (first, second)));
    let mut links: Vec<Link> =
        places.zip(&weighings).map(|((a, b), weighing)| (a, b, weighing.log10_lr)).collect();
    links.sort_by(|one, other| other.2.total_cmp(&one.2));
    let pair = |&(first, second, log10_lr): &Link| Pair {
        first: usable[first].0,
        second: usable[second].0,
        finding: Finding::of(Some(log10_lr)),
        expected_by_chance: chance.reaching(log10_lr),
        stands_out: chance.stands_out(log10_lr),
    };
    if comparisons > MOST_RANKED {
        let message = format!("The list holds the {} pairs most like one writer.", grouped(MOST_RANKED));
        notices.push(Notice::new("pairs-listed", message));
    }
    let order = alike_together(size, &links);
    Ok(PairReport {
        headline: headline(&links, &chance),
        warning: warning(size, &links, &chance),
        comparisons,
        accounts: summaries,
        pairs: links.iter().take(MOST_RANKED).map(pair).collect(),
        matrix: matrix(&order, &links),
        order: order.into_iter().map(|place| usable[place].0).collect(),
        notices,
    })
}

/// The case behind a pair, by the accounts' indices in either order.
///
/// # Errors
/// The two were not compared, or [`compare_accounts`] would fail.
pub fn pair_case(
    verifier: &Verifier,
    accounts: &Accounts,
    first: usize,
    second: usize,
) -> Result<NamedCase, CaseworkError> {
    if first == second {
        return Err(CaseworkError::NoSuchCase(second));
    }
    let crowd = Crowd::read(verifier, accounts, None)?;
    let mut own = [crowd.place_of(first)?, crowd.place_of(second)?];
    own.sort_unstable();
    let [known, questioned] = own.map(|place| crowd.sample_at(place));
    Ok(crowd.case(format!("{} and {}", known.name, questioned.name), &own, questioned))
}

fn headline(links: &[Link], chance: &Chance) -> String {
    let standing = links.iter().take_while(|link| chance.stands_out(link.2)).count();
    let pairs = count(links.len(), "pair");
    match standing {
        0 if links[0].2 <= WEAK => format!("Of {pairs}, none points to one writer."),
        0 => format!("Of {pairs}, some point to one writer, but none stands out from chance."),
        _ => format!(
            "Of {pairs}, {} {} out from chance.",
            grouped(standing),
            agree(standing, "stands", "stand")
        ),
    }
}

fn warning(accounts: usize, links: &[Link], chance: &Chance) -> String {
    let reaching = |strength| grouped(links.iter().take_while(|link| link.2 > strength).count());
    format!(
        "{} make {}. If each had its own writer, {} would still point to one writer (here: {}), and {} with \
         moderate support or more (here: {}). Treat a pair as a lead, and look for other evidence.",
        count(accounts, "account"),
        count(links.len(), "pair"),
        about(chance.reaching(WEAK)),
        reaching(WEAK),
        about(chance.reaching(MODERATE)),
        reaching(MODERATE),
    )
}

/// Joins groups by their strongest links first, so that each group's members end up side by side.
fn alike_together(size: usize, links: &[Link]) -> Vec<usize> {
    let mut groups: Vec<Vec<usize>> = (0..size).map(|place| vec![place]).collect();
    let mut group_of: Vec<usize> = (0..size).collect();
    for &(first, second, _) in links {
        let (one, other) = (group_of[first], group_of[second]);
        if one != other {
            // The larger group leads, which brings the likeliest writers to the top corner.
            let (kept, joined) =
                if groups[one].len() >= groups[other].len() { (one, other) } else { (other, one) };
            let members = std::mem::take(&mut groups[joined]);
            members.iter().for_each(|&member| group_of[member] = kept);
            groups[kept].extend(members);
        }
    }
    groups.concat()
}

fn matrix(order: &[usize], links: &[Link]) -> Vec<Vec<f64>> {
    let mut row_of = vec![0; order.len()];
    order.iter().enumerate().for_each(|(row, &place)| row_of[place] = row);
    let mut matrix: Vec<Vec<f64>> = (0..order.len()).map(|row| vec![0.0; row]).collect();
    for &(first, second, log10_lr) in links {
        let (one, other) = (row_of[first], row_of[second]);
        matrix[one.max(other)][one.min(other)] = log10_lr;
    }
    matrix
}

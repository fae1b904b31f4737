//! Whose text matches whose. What writers share is left out of their style, but it may matter in itself.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Account;
use super::sample::NamedProse;
use super::wording::count;
use crate::text::{ExclusionReason, Kind, Prose, Token, grouped, listed, tokenize};

/// Texts are matched by runs of so many words, which a reworded copy still has.
const RUN_WORDS: usize = 4;
/// A shorter match is a quotation, unless the text has little else.
const FEWEST_WORDS: usize = 50;
const FEWEST_WORDS_OF_A_WHOLE: usize = 20;
/// What more writers than this have is a prompt or a form of words, unless a text has little else.
const FEW_WRITERS: usize = 4;
/// So many of a run's holders are enough to name some, and keep the cost linear.
const MOST_HOLDERS: usize = 50;
const MOST_NAMED: usize = 3;

/// A text that other writers have much of.
pub(super) struct Match {
    /// The words that they have too.
    pub words: usize,
    /// All its words.
    pub of: usize,
    /// The places of the texts that have most of those words, the closest first.
    pub others: Vec<usize>,
}

#[derive(Default)]
struct Holders {
    writers: usize,
    texts: Vec<usize>,
    latest_writer: Option<usize>,
}

/// Each text's match, if it has one. `texts` gives each with its writer, a writer's together. With `has_prompt`,
/// what most writers have is never a copy.
pub(super) fn find(texts: &[(usize, &NamedProse)], has_prompt: bool) -> Vec<Option<Match>> {
    let runs: Vec<Vec<u64>> = texts.iter().map(|(_, sample)| common_runs(&sample.prose)).collect();
    let mut holders: FxHashMap<u64, Holders> = FxHashMap::default();
    for (at, (&(writer, _), runs)) in texts.iter().zip(&runs).enumerate() {
        for &run in runs {
            let holders = holders.entry(run).or_default();
            holders.writers += usize::from(holders.latest_writer.replace(writer) != Some(writer));
            if holders.texts.len() < MOST_HOLDERS && holders.texts.last() != Some(&at) {
                holders.texts.push(at);
            }
        }
    }
    let writers = texts.chunk_by(|one, next| one.0 == next.0).count();
    let is_prompt = |holders: &Holders| has_prompt && holders.writers > 2.max(writers / 2);
    let found = texts.iter().zip(&runs).map(|(&(writer, sample), runs)| {
        let common = sample.prose.left_out(ExclusionReason::Common);
        let of = common + sample.prose.words();
        let is_whole = 4 * common > 3 * of;
        let shared = runs.iter().map(|run| &holders[run]).filter(|holders| holders.writers > 1);
        let (mut all, mut copied, mut sources) = (0, 0, FxHashMap::<usize, usize>::default());
        for holders in shared {
            all += 1;
            if !is_prompt(holders) && (is_whole || holders.writers <= FEW_WRITERS) {
                copied += 1;
                let others = holders.texts.iter().filter(|&&other| texts[other].0 != writer);
                others.for_each(|&other| *sources.entry(other).or_default() += 1);
            }
        }
        let words = (common as u64 * copied).checked_div(all)? as usize;
        let most = *sources.values().max()?;
        let mut others: Vec<_> = sources.into_iter().filter(|&(_, runs)| 2 * runs >= most).collect();
        others.sort_unstable_by_key(|&(other, runs)| (Reverse(runs), texts[other].1.name, other));
        let others = others.into_iter().map(|(other, _)| other).collect();
        (words >= if is_whole { FEWEST_WORDS_OF_A_WHOLE } else { FEWEST_WORDS }).then_some(Match {
            words,
            of,
            others,
        })
    });
    found.collect()
}

impl Match {
    /// "120 of its 400 words are also in A and B."
    pub fn describe(&self, name: impl Fn(usize) -> String) -> String {
        let mut names: Vec<String> = self.others.iter().take(MOST_NAMED).map(|&other| name(other)).collect();
        names.extend((self.others.len() > MOST_NAMED).then(|| "others".to_owned()));
        format!("{} of its {} are also in {}.", grouped(self.words), count(self.of, "word"), listed(&names))
    }
}

/// The posts that are the questioned text itself, each as its account's index and its own.
pub(super) fn posts_of(questioned: &str, accounts: &[Account]) -> FxHashSet<(usize, usize)> {
    let own_runs = |text: &str| FxHashSet::from_iter(runs(Prose::new(text).tokens()));
    let (wanted, mut covered, mut posts) = (own_runs(questioned), FxHashSet::default(), FxHashSet::default());
    for (account, Account { posts: all, .. }) in accounts.iter().enumerate() {
        // Few posts share any run, and only those need cleaning.
        let shares_a_run = |post: &str| runs(&tokenize(post)).iter().any(|run| wanted.contains(run));
        for (at, post) in all.iter().enumerate().filter(|(_, post)| shares_a_run(post)) {
            let own = own_runs(post);
            if own.len() > RUN_WORDS && 2 * own.intersection(&wanted).count() > own.len().min(wanted.len()) {
                covered.extend(own.intersection(&wanted).copied());
                posts.insert((account, at));
            }
        }
    }
    // A text that only quotes some posts is not those posts.
    if 2 * covered.len() > wanted.len() { posts } else { FxHashSet::default() }
}

/// The runs within the passages that were left out as common.
fn common_runs(prose: &Prose) -> Vec<u64> {
    if prose.left_out(ExclusionReason::Common) < FEWEST_WORDS_OF_A_WHOLE {
        return Vec::new();
    }
    let is_kept =
        |token: &Token| prose.tokens().binary_search_by_key(&token.start, |kept| kept.start).is_ok();
    tokenize(prose.text()).split(is_kept).flat_map(runs).collect()
}

fn runs(tokens: &[Token]) -> Vec<u64> {
    let words: Vec<u32> =
        tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| token.hash).collect();
    let mix = |state: u64, &word: &u32| (state ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    words.windows(RUN_WORDS).map(|run| run.iter().fold(0, mix)).collect()
}

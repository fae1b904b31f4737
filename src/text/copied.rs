//! Copied text is not style: finds runs of words that stand in more than one place, and leaves them out.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ExclusionReason, Gap, Kind, Prose, Token};

/// So many words in a row, whatever their capitals and punctuation, are taken for a copy.
const RUN_WORDS: usize = 8;

/// Up to so many words between two copied runs are an edit to the copy, and go with it.
const EDIT_WORDS: usize = 3;

/// A text's words and numbers, with a fingerprint for the run that starts at each.
struct Runs {
    tokens: Vec<u32>,
    fingerprints: Vec<u64>,
}

impl Runs {
    fn of(prose: &Prose) -> Self {
        const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
        const OLDEST: u64 = BASE.wrapping_pow(RUN_WORDS as u32);
        let mut tokens = Vec::with_capacity(prose.tokens().len());
        let mut fingerprints = Vec::with_capacity(prose.tokens().len());
        let (mut window, mut fingerprint) = ([0; RUN_WORDS], 0_u64);
        for (index, token) in prose.tokens().iter().enumerate().filter(|(_, token)| token.kind != Kind::Mark)
        {
            let leaving = std::mem::replace(&mut window[tokens.len() % RUN_WORDS], u64::from(token.hash));
            fingerprint = fingerprint
                .wrapping_mul(BASE)
                .wrapping_add(token.hash.into())
                .wrapping_sub(leaving.wrapping_mul(OLDEST));
            tokens.push(index as u32);
            if tokens.len() >= RUN_WORDS {
                fingerprints.push(fingerprint);
            }
        }
        Self { tokens, fingerprints }
    }

    /// The stretches that copied runs cover, counted in words and numbers.
    fn covered(&self, mut is_copied: impl FnMut(u64) -> bool) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        for (start, _) in self.fingerprints.iter().enumerate().filter(|&(_, &run)| is_copied(run)) {
            match stretches.last_mut() {
                Some(last) if start <= last.end + EDIT_WORDS => last.end = start + RUN_WORDS,
                _ => stretches.push(start..start + RUN_WORDS),
            }
        }
        stretches
    }

    fn leave_out(
        &self,
        prose: &mut Prose,
        reason: ExclusionReason,
        is_copied: impl FnMut(u64) -> bool,
    ) -> usize {
        let bytes = |stretch| self.with_punctuation(prose.tokens(), stretch);
        let passages: Vec<_> = self.covered(is_copied).into_iter().map(bytes).collect();
        prose.exclude(passages, reason)
    }

    /// A stretch's bytes, with the marks around it that do not cling to a word outside it.
    fn with_punctuation(&self, tokens: &[Token], stretch: Range<usize>) -> Range<usize> {
        let (first, last) = (self.tokens[stretch.start] as usize, self.tokens[stretch.end - 1] as usize);
        let is_apart = |&index: &usize| tokens[index].gap != Gap::None;
        let start = match stretch.start.checked_sub(1) {
            Some(previous) => (self.tokens[previous] as usize + 1..first).find(is_apart).unwrap_or(first),
            None => 0,
        };
        let end = match self.tokens.get(stretch.end) {
            Some(&next) => (last + 1..=next as usize).rfind(is_apart).unwrap_or(last + 1),
            None => tokens.len(),
        };
        tokens[start].start as usize..tokens[end - 1].end as usize
    }
}

/// The fingerprints of a text's runs of words.
pub(super) fn runs(prose: &Prose) -> Vec<u64> {
    Runs::of(prose).fingerprints
}

/// Leaves the passages that the two sides share out of both.
pub fn leave_out_shared(known: &mut [Prose], questioned: &mut Prose) {
    let questioned_runs = Runs::of(questioned);
    let in_questioned: FxHashSet<u64> = questioned_runs.fingerprints.iter().copied().collect();
    let mut shared = FxHashSet::default();
    for prose in known {
        Runs::of(prose).leave_out(prose, ExclusionReason::Shared, |run| {
            let is_shared = in_questioned.contains(&run);
            if is_shared {
                shared.insert(run);
            }
            is_shared
        });
    }
    questioned_runs.leave_out(questioned, ExclusionReason::Shared, |run| shared.contains(&run));
}

/// Keeps only the first use of each passage in one writer's texts, and gives the words left out.
pub fn leave_out_repeats<'a>(texts: impl IntoIterator<Item = &'a mut Prose>) -> usize {
    let mut seen = FxHashSet::default();
    let leave_out = |prose: &mut Prose| {
        let runs = Runs::of(prose);
        seen.reserve(runs.fingerprints.len());
        runs.leave_out(prose, ExclusionReason::Repeated, |run| !seen.insert(run))
    };
    texts.into_iter().map(leave_out).sum()
}

/// Leaves out passages that at least `min_groups` writers have, and gives the words that each one lost.
pub fn leave_out_common(groups: &mut [impl AsMut<[Prose]>], min_groups: usize) -> Vec<usize> {
    struct Users {
        count: u32,
        latest: u32,
    }
    let mut users: FxHashMap<u64, Users> = FxHashMap::default();
    for (group, texts) in (0..).zip(groups.iter_mut()) {
        for run in texts.as_mut().iter().flat_map(runs) {
            let users = users.entry(run).or_insert(Users { count: 1, latest: group });
            users.count += u32::from(std::mem::replace(&mut users.latest, group) != group);
        }
    }
    let common: FxHashSet<u64> = users
        .into_iter()
        .filter(|(_, users)| users.count as usize >= min_groups)
        .map(|(run, _)| run)
        .collect();
    let leave_out = |prose: &mut Prose| {
        Runs::of(prose).leave_out(prose, ExclusionReason::Common, |run| common.contains(&run))
    };
    groups.iter_mut().map(|texts| texts.as_mut().iter_mut().map(leave_out).sum()).collect()
}

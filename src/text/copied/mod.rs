//! Copied text is not style: finds runs of words that stand in more than one place, and leaves them out.

mod reworded;
mod units;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use reworded::{Index, Pairs, Word, stretches};

use super::script::is_stop;
use super::{ExclusionReason, Gap, Prose, Token, joined};

/// So many words in a row, whatever their capitals and punctuation, are taken for a copy.
const RUN_WORDS: usize = 8;

/// Up to so many words between two copied runs are an edit to the copy, and go with it.
const EDIT_WORDS: usize = 3;

/// A text's words and numbers, with a fingerprint for the run that starts at each.
struct Runs {
    /// Each word's tokens.
    tokens: Vec<Range<u32>>,
    words: Vec<Word>,
    fingerprints: Vec<u64>,
}

impl Runs {
    fn of(prose: &Prose) -> Self {
        const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
        const OLDEST: u64 = BASE.wrapping_pow(RUN_WORDS as u32);
        let mut tokens = Vec::with_capacity(prose.tokens().len());
        let mut words = Vec::with_capacity(prose.tokens().len());
        let mut fingerprints = Vec::with_capacity(prose.tokens().len());
        let (mut window, mut fingerprint) = ([0; RUN_WORDS], 0_u64);
        for unit in units::units(prose.tokens()) {
            let own = &prose.tokens()[unit.clone()];
            let (hash, bytes) = (units::hash(own), own[own.len() - 1].end - own[0].start);
            let leaving = std::mem::replace(&mut window[tokens.len() % RUN_WORDS], u64::from(hash));
            fingerprint = fingerprint
                .wrapping_mul(BASE)
                .wrapping_add(hash.into())
                .wrapping_sub(leaving.wrapping_mul(OLDEST));
            tokens.push(unit.start as u32..unit.end as u32);
            words.push(reworded::word(hash, bytes as usize));
            if tokens.len() >= RUN_WORDS {
                fingerprints.push(fingerprint);
            }
        }
        Self { tokens, words, fingerprints }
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

    /// Leaves out the runs that are copied word for word, and the stretches that were reworded.
    fn leave_out(
        &self,
        prose: &mut Prose,
        reason: ExclusionReason,
        reworded: Vec<Range<usize>>,
        is_copied: impl FnMut(u64) -> bool,
    ) -> usize {
        let reworded = reworded.into_iter().map(|stretch| self.to_sentence_ends(prose, stretch));
        let stretches = joined(reworded.chain(self.covered(is_copied)).collect(), EDIT_WORDS);
        let passages: Vec<_> =
            stretches.into_iter().map(|stretch| self.with_punctuation(prose.tokens(), stretch)).collect();
        prose.exclude(passages, reason)
    }

    /// A copy's first and last words may be the ones that were changed.
    fn to_sentence_ends(&self, prose: &Prose, stretch: Range<usize>) -> Range<usize> {
        let starts_sentence = |&word: &usize| {
            let (Some(previous), Some(next)) = (word.checked_sub(1), self.tokens.get(word)) else {
                return true;
            };
            let marks = &prose.tokens()[self.tokens[previous].end as usize..next.start as usize];
            marks.iter().any(|mark| prose.text()[mark.range()].starts_with(is_stop))
        };
        let start = (stretch.start.saturating_sub(EDIT_WORDS)..=stretch.start).rfind(starts_sentence);
        let end = (stretch.end..=stretch.end + EDIT_WORDS).find(starts_sentence);
        start.unwrap_or(stretch.start)..end.unwrap_or(stretch.end)
    }

    /// A stretch's bytes, with the marks around it that do not cling to a word outside it.
    fn with_punctuation(&self, tokens: &[Token], stretch: Range<usize>) -> Range<usize> {
        let (first, last) =
            (self.tokens[stretch.start].start as usize, self.tokens[stretch.end - 1].end as usize - 1);
        let is_apart = |&index: &usize| tokens[index].gap != Gap::None;
        let start = match stretch.start.checked_sub(1) {
            Some(previous) => (self.tokens[previous].end as usize..first).find(is_apart).unwrap_or(first),
            None => 0,
        };
        let end = match self.tokens.get(stretch.end) {
            Some(next) => (last + 1..=next.start as usize).rfind(is_apart).unwrap_or(last + 1),
            None => tokens.len(),
        };
        tokens[start].start as usize..tokens[end - 1].end as usize
    }
}

/// The fingerprints of a text's runs of words.
pub(super) fn runs(prose: &Prose) -> Vec<u64> {
    Runs::of(prose).fingerprints
}

/// The stretches of the searched text that these copies cover.
fn copied(copies: &[Pairs]) -> Vec<Range<usize>> {
    stretches(copies.iter().flatten().map(|&(place, _)| place))
}

/// Leaves the passages that the two sides share out of both.
pub fn leave_out_shared(known: &mut [Prose], questioned: &mut Prose) {
    let questioned_runs = Runs::of(questioned);
    let in_questioned: FxHashSet<u64> = questioned_runs.fingerprints.iter().copied().collect();
    let mut index = Index::default();
    index.add(&questioned_runs.words);
    let (mut shared, mut sources, mut passages) = (FxHashSet::default(), Vec::new(), Vec::new());
    for prose in known {
        let runs = Runs::of(prose);
        let copies = index.search(&runs.words);
        sources.extend(copies.iter().flatten().map(|&(_, source)| source));
        let reworded = copied(&copies);
        passages.extend(reworded.iter().map(|stretch| runs.words[stretch.clone()].to_vec()));
        runs.leave_out(prose, ExclusionReason::Shared, reworded, |run| {
            let is_shared = in_questioned.contains(&run);
            if is_shared {
                shared.insert(run);
            }
            is_shared
        });
    }
    // The index has only a passage's first use, and the questioned text may have more.
    if !passages.is_empty() {
        passages.sort_unstable();
        let mut index = Index::default();
        passages.iter().for_each(|passage| index.add(passage));
        sources.extend(index.search(&questioned_runs.words).iter().flatten().map(|&(place, _)| place));
    }
    questioned_runs
        .leave_out(questioned, ExclusionReason::Shared, stretches(sources), |run| shared.contains(&run));
}

/// Keeps only the first use of each passage in one writer's texts, and gives the words left out.
pub fn leave_out_repeats<'a>(texts: impl IntoIterator<Item = &'a mut Prose>) -> usize {
    let (mut seen, mut index) = (FxHashSet::default(), Index::default());
    let leave_out = |prose: &mut Prose| {
        let runs = Runs::of(prose);
        seen.reserve(runs.fingerprints.len());
        let reworded = copied(&index.add_and_search(&runs.words));
        runs.leave_out(prose, ExclusionReason::Repeated, reworded, |run| !seen.insert(run))
    };
    texts.into_iter().map(leave_out).sum()
}

/// How many writers have something, counted as they come in turn.
#[derive(Clone, Copy)]
struct Users {
    count: u32,
    latest: u32,
}

impl Users {
    fn first(writer: u32) -> Self {
        Self { count: 1, latest: writer }
    }

    fn add(&mut self, writer: u32) {
        self.count += u32::from(std::mem::replace(&mut self.latest, writer) != writer);
    }
}

/// Leaves out passages that at least `min_groups` writers have, and gives the words that each one lost.
pub fn leave_out_common(groups: &mut [impl AsMut<[Prose]>], min_groups: usize) -> Vec<usize> {
    let mut lost = vec![0; groups.len()];
    let mut writers: Vec<(usize, Vec<(Runs, &mut Prose)>)> = Vec::new();
    for (group, texts) in groups.iter_mut().enumerate() {
        let mut texts: Vec<_> = texts.as_mut().iter_mut().map(|prose| (Runs::of(prose), prose)).collect();
        texts.sort_by(|(one, _), (other, _)| one.words.cmp(&other.words));
        writers.push((group, texts));
    }
    // By content, so that the order in which they were given changes nothing.
    writers.sort_by(|(_, one), (_, other)| {
        one.iter().map(|(runs, _)| &runs.words).cmp(other.iter().map(|(runs, _)| &runs.words))
    });
    let mut run_users: FxHashMap<u64, Users> = FxHashMap::default();
    // Each word is traced to its first use, which counts the writers who have it.
    let (mut index, mut first_uses, mut word_users) = (Index::default(), Vec::<u32>::new(), Vec::new());
    for (writer, (_, texts)) in (0..).zip(&writers) {
        for (runs, _) in texts {
            runs.fingerprints
                .iter()
                .for_each(|&run| run_users.entry(run).or_insert(Users::first(writer)).add(writer));
            let offset = index.len();
            let copies = index.add_and_search(&runs.words);
            first_uses.extend(offset as u32..index.len() as u32);
            word_users.resize(index.len(), Users::first(writer));
            for &(place, source) in copies.iter().flatten() {
                let first = first_uses[source as usize];
                first_uses[offset + place as usize] = first;
                word_users[first as usize].add(writer);
            }
        }
    }
    run_users.retain(|_, users| users.count as usize >= min_groups);
    let mut is_common =
        first_uses.iter().map(|&first| word_users[first as usize].count as usize >= min_groups);
    for (group, texts) in writers {
        for (runs, prose) in texts {
            let places = (0..runs.words.len() as u32).zip(&mut is_common).filter(|&(_, is_common)| is_common);
            let mut reworded = stretches(places.map(|(place, _)| place));
            reworded.retain(|stretch| stretch.len() >= RUN_WORDS);
            lost[group] +=
                runs.leave_out(prose, ExclusionReason::Common, reworded, |run| run_users.contains_key(&run));
        }
    }
    lost
}

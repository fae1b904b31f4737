//! Copied text is not style: finds runs of words that stand in more than one place, and leaves them out.

mod reworded;
mod units;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use reworded::{Index, Pairs, Word, recurring, stretches};
use units::{Unit, units};

use super::script::is_stop;
use super::{ExclusionReason, Gap, Prose, Token, joined};

/// So many words in a row, whatever their capitals and punctuation, are taken for a copy.
const RUN_WORDS: usize = 8;

/// Up to so many words between two copied runs are an edit to the copy, and go with it.
const EDIT_WORDS: usize = 3;

/// A text's words and numbers, and the places where a copy could start.
struct Runs {
    units: Vec<Unit>,
    words: Vec<Word>,
    places: Vec<u32>,
}

/// One number for a run of words.
fn fingerprint(run: &[Unit]) -> u64 {
    run.iter()
        .fold(0, |sum: u64, unit| sum.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(unit.hash.into()))
}

impl Runs {
    /// For a search of these texts among themselves.
    fn of<'a>(texts: impl IntoIterator<Item = &'a Prose>) -> Vec<Self> {
        let units: Vec<_> = texts.into_iter().map(|prose| units(prose.tokens())).collect();
        let words: Vec<Vec<_>> =
            units.iter().map(|units| units.iter().map(|unit| unit.word).collect()).collect();
        let places = recurring(&words);
        units
            .into_iter()
            .zip(words)
            .zip(places)
            .map(|((units, words), places)| Self { units, words, places })
            .collect()
    }

    /// The runs that may be copies, each with its start. Every seed in such a run recurs.
    fn fingerprints(&self) -> impl Iterator<Item = (usize, u64)> {
        const SEEDS: usize = RUN_WORDS - 3;
        let rows = self.places.windows(SEEDS).filter(|row| (row[SEEDS - 1] - row[0]) as usize == SEEDS - 1);
        rows.map(|row| row[0] as usize)
            .map(|start| (start, fingerprint(&self.units[start..start + RUN_WORDS])))
    }

    /// The stretches that copied runs cover, counted in words and numbers.
    fn covered(&self, mut is_copied: impl FnMut(u64) -> bool) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        for (start, _) in self.fingerprints().filter(|&(_, run)| is_copied(run)) {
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
            let (Some(previous), Some(next)) = (word.checked_sub(1), self.units.get(word)) else {
                return true;
            };
            let marks = &prose.tokens()[self.units[previous].end as usize..next.start as usize];
            marks.iter().any(|mark| prose.text()[mark.range()].starts_with(is_stop))
        };
        let start = (stretch.start.saturating_sub(EDIT_WORDS)..=stretch.start).rfind(starts_sentence);
        let end = (stretch.end..=stretch.end + EDIT_WORDS).find(starts_sentence);
        start.unwrap_or(stretch.start)..end.unwrap_or(stretch.end)
    }

    /// A stretch's bytes, with the marks around it that do not cling to a word outside it.
    fn with_punctuation(&self, tokens: &[Token], stretch: Range<usize>) -> Range<usize> {
        let (first, last) =
            (self.units[stretch.start].start as usize, self.units[stretch.end - 1].end as usize - 1);
        let is_apart = |&index: &usize| tokens[index].gap != Gap::None;
        let start = match stretch.start.checked_sub(1) {
            Some(previous) => (self.units[previous].end as usize..first).find(is_apart).unwrap_or(first),
            None => 0,
        };
        let end = match self.units.get(stretch.end) {
            Some(next) => (last + 1..=next.start as usize).rfind(is_apart).unwrap_or(last + 1),
            None => tokens.len(),
        };
        tokens[start].start as usize..tokens[end - 1].end as usize
    }
}

/// The fingerprints of a text's runs of words.
pub(super) fn runs(prose: &Prose) -> Vec<u64> {
    units(prose.tokens()).windows(RUN_WORDS).map(fingerprint).collect()
}

/// The stretches of the searched text that these copies cover.
fn copied(copies: &[Pairs]) -> Vec<Range<usize>> {
    stretches(copies.iter().flatten().map(|&(place, _)| place))
}

/// Leaves the passages that the two sides share out of both, and then keeps only the first use of each passage
/// in a side.
pub(crate) fn leave_out_copies<'a>(
    known: impl IntoIterator<Item = &'a mut Prose>,
    questioned: &'a mut Prose,
) {
    let mut texts: Vec<_> = known.into_iter().chain([questioned]).collect();
    let tokens = |texts: &[&mut Prose]| texts.iter().map(|prose| prose.tokens().len()).sum::<usize>();
    let (before, known) = (tokens(&texts), texts.len() - 1);
    let mut runs = Runs::of(texts.iter().map(|prose| &**prose));
    leave_out_shared(&mut texts, &runs);
    if tokens(&texts) < before {
        // Long texts' runs take much memory, so the old ones go first.
        runs.clear();
        runs = Runs::of(texts.iter().map(|prose| &**prose));
    }
    for side in [0..known, known..known + 1] {
        keep_first_uses(&mut texts[side.clone()], &runs[side]);
    }
}

/// The last text is the questioned one.
fn leave_out_shared(texts: &mut [&mut Prose], runs: &[Runs]) {
    let ([known @ .., questioned], [.., questioned_runs]) = (texts, runs) else { return };
    let in_questioned: FxHashSet<u64> = questioned_runs.fingerprints().map(|(_, run)| run).collect();
    let mut index = Index::default();
    index.add(&questioned_runs.words, &questioned_runs.places);
    let (mut shared, mut sources, mut passages) = (FxHashSet::default(), Vec::new(), Vec::new());
    for (prose, runs) in known.iter_mut().zip(runs) {
        let copies = index.search(&runs.words, &runs.places);
        sources.extend(copies.iter().flatten().map(|&(_, source)| source));
        let reworded = copied(&copies);
        passages.extend(reworded.iter().map(|stretch| &runs.words[stretch.clone()]));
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
        passages.iter().for_each(|passage| index.add(passage, &Vec::from_iter(0..passage.len() as u32)));
        let copies = index.search(&questioned_runs.words, &questioned_runs.places);
        sources.extend(copies.iter().flatten().map(|&(place, _)| place));
    }
    questioned_runs
        .leave_out(questioned, ExclusionReason::Shared, stretches(sources), |run| shared.contains(&run));
}

/// Keeps only the first use of each passage in one writer's texts, and gives the words left out.
pub fn leave_out_repeats<'a>(texts: impl IntoIterator<Item = &'a mut Prose>) -> usize {
    let mut texts: Vec<_> = texts.into_iter().collect();
    let runs = Runs::of(texts.iter().map(|prose| &**prose));
    keep_first_uses(&mut texts, &runs)
}

fn keep_first_uses(texts: &mut [&mut Prose], runs: &[Runs]) -> usize {
    let (mut seen, mut index) = (FxHashSet::default(), Index::default());
    let leave_out = |(prose, runs): (&mut &mut Prose, &Runs)| {
        let reworded = copied(&index.add_and_search(&runs.words, &runs.places));
        runs.leave_out(prose, ExclusionReason::Repeated, reworded, |run| !seen.insert(run))
    };
    texts.iter_mut().zip(runs).map(leave_out).sum()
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
    let mut runs = Runs::of(groups.iter_mut().flat_map(|texts| &*texts.as_mut())).into_iter();
    for (group, texts) in groups.iter_mut().enumerate() {
        let mut texts: Vec<_> =
            texts.as_mut().iter_mut().zip(&mut runs).map(|(prose, runs)| (runs, prose)).collect();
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
            runs.fingerprints()
                .for_each(|(_, run)| run_users.entry(run).or_insert(Users::first(writer)).add(writer));
            let offset = index.len();
            let copies = index.add_and_search(&runs.words, &runs.places);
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

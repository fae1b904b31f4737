//! The paper's filter for documents that nearly repeat one another.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::corpus::{Content, Corpus};
use crate::paper::{Tokens, hash};

/// Of two texts whose token sets overlap by more than `threshold` of the smaller set, drops the smaller.
/// Returns a line for each text dropped.
///
/// Problems are filtered one by one, since corpora reuse a text across problems on purpose.
pub fn remove(corpus: &mut Corpus, threshold: f64) -> Vec<String> {
    let mut dropped = Vec::new();
    match &mut corpus.content {
        Content::Documents(documents) => {
            let originals = originals(documents.iter().map(|document| document.text.as_str()), threshold);
            let describe = |index: usize| format!("document {} by {}", index + 1, documents[index].author);
            for (index, original) in originals.iter().enumerate() {
                dropped.extend(
                    original.map(|original| format!("{}, like {}", describe(index), describe(original))),
                );
            }
            retain(documents, &originals);
        }
        Content::Problems(problems) => problems.retain_mut(|problem| {
            let texts = problem.known.iter().chain([&problem.questioned]);
            let originals = originals(texts.map(String::as_str), threshold);
            let known = problem.known.len();
            // Without its questioned text, or all its known ones, nothing is left of a problem.
            if originals[known].is_some() || originals[..known].iter().all(Option::is_some) {
                dropped.push(format!("problem {}, whose questioned text is like a known one", problem.id));
                return false;
            }
            let repeats = (0..known).filter(|&index| originals[index].is_some());
            dropped
                .extend(repeats.map(|index| format!("known text {} of problem {}", index + 1, problem.id)));
            retain(&mut problem.known, &originals);
            true
        }),
    }
    dropped
}

fn retain<T>(items: &mut Vec<T>, originals: &[Option<usize>]) {
    let mut originals = originals.iter();
    items.retain(|_| originals.next() == Some(&None));
}

/// For each text, the kept text that it nearly repeats.
fn originals<'a>(texts: impl Iterator<Item = &'a str>, threshold: f64) -> Vec<Option<usize>> {
    let sets: Vec<FxHashSet<u64>> =
        texts.map(|text| Tokens::new(&[text]).iter().map(hash).collect()).collect();
    let mut largest_first: Vec<usize> = (0..sets.len()).collect();
    largest_first.sort_by_key(|&index| Reverse(sets[index].len()));

    let mut kept_with_token = FxHashMap::<u64, Vec<usize>>::default();
    let mut originals = vec![None; sets.len()];
    for index in largest_first {
        let mut shared = vec![0u32; sets.len()];
        for &other in sets[index].iter().filter_map(|token| kept_with_token.get(token)).flatten() {
            shared[other] += 1;
        }
        let closest = (0..sets.len()).max_by_key(|&other| shared[other]);
        originals[index] =
            closest.filter(|&other| f64::from(shared[other]) > threshold * sets[index].len() as f64);
        if originals[index].is_none() {
            sets[index].iter().for_each(|&token| kept_with_token.entry(token).or_default().push(index));
        }
    }
    originals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smaller_text_goes_when_the_overlap_exceeds_the_threshold() {
        let texts = ["a b c x", "a b c d e f", "p q r a"];
        assert_eq!(originals(texts.into_iter(), 0.75), [None, None, None]);
        assert_eq!(originals(texts.into_iter(), 0.7), [Some(1), None, None]);
        assert_eq!(originals(texts.into_iter(), 0.2), [Some(1), None, Some(1)]);
    }
}

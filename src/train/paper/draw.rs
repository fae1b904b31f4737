//! Balanced problems from author-labelled documents.

use std::collections::BTreeMap;

use crate::text::unspaced;
use crate::train::corpus::{Document, Problem};

/// Keeps one large corpus from deciding a language's thresholds.
const MAX_PAIRS: usize = 100;
const ROUNDS: usize = 4;
const KNOWN_WORDS: [usize; 4] = [500, 1000, 2000, 4000];
const QUESTIONED_WORDS: [usize; 4] = [200, 400, 800, 2000];
const MIN_KNOWN_WORDS: usize = 300;
const MIN_QUESTIONED_WORDS: usize = 120;

/// One author's works, split between the two sides of a problem.
struct Split<'a> {
    known: Vec<&'a Document>,
    questioned: Vec<&'a Document>,
}

/// Pairs of problems. The two of a pair share their known texts, differ in their answer, and have questioned
/// texts of one length, so that length says nothing about the answer.
pub(super) fn problems(documents: &[Document]) -> Vec<Problem> {
    let mut random = fastrand::Rng::with_seed(2016);
    let mut authors = BTreeMap::<_, BTreeMap<&str, Vec<&Document>>>::new();
    for document in documents {
        authors
            .entry((&document.group, &document.author))
            .or_default()
            .entry(&document.work)
            .or_default()
            .push(document);
    }
    let mut problems = Vec::new();
    for _ in 0..ROUNDS {
        let mut splits: Vec<Split> = authors.values().filter_map(|works| split(works, &mut random)).collect();
        random.shuffle(&mut splits);
        let pairs = splits.iter().filter_map(|own| pair(own, &splits, &mut random));
        problems.extend(pairs.flatten().take(2 * MAX_PAIRS - problems.len()));
    }
    problems
}

fn split<'a>(works: &BTreeMap<&str, Vec<&'a Document>>, random: &mut fastrand::Rng) -> Option<Split<'a>> {
    let mut works: Vec<Vec<&Document>> = works.values().cloned().collect();
    random.shuffle(&mut works);
    let (questioned, known) = works.split_at((works.len() / 3).max(1));
    let split = Split { known: known.concat(), questioned: questioned.concat() };
    (words(&split.questioned) >= MIN_QUESTIONED_WORDS).then_some(split)
}

fn pair(own: &Split, splits: &[Split], random: &mut fastrand::Rng) -> Option<[Problem; 2]> {
    if words(&own.known) < MIN_KNOWN_WORDS {
        return None;
    }
    let first = own.questioned[0];
    let others = splits.iter().filter(|other| {
        other.questioned[0].group == first.group && other.questioned[0].author != first.author
    });
    let (on_topic, off_topic): (Vec<&Split>, _) =
        others.partition(|other| other.questioned[0].topic == first.topic);
    let other = random.choice(if on_topic.is_empty() { off_topic } else { on_topic })?;

    let known = cut(&own.known, random.choice(KNOWN_WORDS)?);
    let length = random.choice(QUESTIONED_WORDS)?.min(words(&own.questioned)).min(words(&other.questioned));
    Some([(own, true), (other, false)].map(|(side, same)| Problem {
        known: known.clone(),
        questioned: cut(&side.questioned, length).join("\n\n"),
        same: Some(same),
        known_author: Some(first.author.clone()),
        ..Problem::default()
    }))
}

fn words(documents: &[&Document]) -> usize {
    documents
        .iter()
        .map(|document| pieces(&document.text).filter(|piece| !piece.trim().is_empty()).count())
        .sum()
}

/// A text cut after each space, and after every second letter of a script without spaces.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut is_second = true;
    text.split_inclusive(move |character: char| {
        let is_unspaced = unspaced(character).is_some();
        is_second ^= is_unspaced;
        character.is_whitespace() || is_unspaced && is_second
    })
}

/// The documents' first `limit` words, with their own spacing.
fn cut(documents: &[&Document], mut limit: usize) -> Vec<String> {
    let mut texts = Vec::new();
    for document in documents {
        let mut text = String::new();
        for piece in pieces(&document.text) {
            if limit == 0 {
                break;
            }
            limit -= usize::from(!piece.trim().is_empty());
            text.push_str(piece);
        }
        texts.extend(Some(text).filter(|text| !text.is_empty()));
    }
    texts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_balanced_and_keep_to_one_group_and_to_different_works() {
        let mut documents = Vec::new();
        for (group, author, work) in (0..18).map(|i| (i / 9, i / 3 % 3, i % 3)) {
            let text = format!("{group}{author}{work} ").repeat(300 + 50 * author);
            let [group, author, work] = [group, author, work].map(|label| label.to_string());
            documents.push(Document { author, work, text, group: Some(group), topic: None });
        }
        let problems = problems(&documents);
        assert_eq!(problems.len(), 2 * 6 * ROUNDS);
        for [same, different] in problems.as_chunks().0 {
            let (known, own, other) = (&same.known[0], &same.questioned, &different.questioned);
            assert_eq!((same.same, different.same, &same.known), (Some(true), Some(false), &different.known));
            assert!(own[..2] == known[..2] && same.known.iter().all(|text| text[..3] != own[..3]));
            assert!(other[..1] == known[..1] && other[..2] != known[..2]);
            assert_eq!(own.len(), other.len());
        }
    }
}

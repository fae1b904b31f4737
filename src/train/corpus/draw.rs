//! Balanced problems, and reference writers, drawn from a corpus.

use std::collections::BTreeMap;

use super::{AuthoredText, Content, Problem};
use crate::text::unspaced;

/// How many reference writers a problem is given.
pub const REFERENCE_WRITERS: usize = 40;
const REFERENCE_WORDS: usize = 1000;
const MIN_REFERENCE_WORDS: usize = 100;
const ROUNDS: usize = 4;
const KNOWN_WORDS: [usize; 4] = [500, 1000, 2000, 4000];
const QUESTIONED_WORDS: [usize; 4] = [200, 400, 800, 2000];
const MIN_KNOWN_WORDS: usize = 300;
const MIN_QUESTIONED_WORDS: usize = 120;

/// A random choice from a corpus. The same corpus and seed always give the same texts.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    /// Decides the choice.
    pub seed: u64,
    /// The most pairs of problems.
    pub pairs: usize,
}

/// Some of one writer's text, to measure others against.
#[derive(Clone, Debug)]
pub struct Reference {
    /// Their label, where the corpus has labels.
    pub author: Option<String>,
    /// The part of the corpus within which that label holds.
    pub group: Option<String>,
    /// Their text.
    pub text: String,
}

/// One author's works, split between the two sides of a problem.
struct Split<'a> {
    known: Vec<&'a AuthoredText>,
    questioned: Vec<&'a AuthoredText>,
}

impl Draw {
    /// Pairs of problems. The two of a pair share their known texts, differ in their answer, and have questioned
    /// texts of one length, so that length says nothing about the answer. No work is on both sides.
    pub fn problems<'a>(self, documents: impl IntoIterator<Item = &'a AuthoredText>) -> Vec<Problem> {
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut authors = BTreeMap::<_, BTreeMap<&str, Vec<&AuthoredText>>>::new();
        for document in documents {
            let works = authors.entry((&document.group, &document.author)).or_default();
            works.entry(&document.work).or_default().push(document);
        }
        let mut problems = Vec::new();
        for _ in 0..ROUNDS {
            let mut splits: Vec<Split> =
                authors.values().filter_map(|works| split(works, &mut random)).collect();
            random.shuffle(&mut splits);
            let pairs = splits.iter().filter_map(|own| pair(own, &splits, &mut random));
            problems.extend(pairs.take(self.pairs - problems.len() / 2).flatten());
        }
        (1..)
            .zip(problems)
            .map(|(number, problem)| Problem { id: format!("{number}: {}", problem.id), ..problem })
            .collect()
    }

    /// Every writer with text enough, in a random order. In a set of problems, each known side stands for a writer.
    pub fn references(self, content: &Content) -> Vec<Reference> {
        let mut writers = BTreeMap::<(Option<&String>, Result<&String, _>), Vec<&str>>::new();
        match content {
            Content::Documents(documents) => {
                documents.iter().for_each(|AuthoredText { group, author, text, .. }| {
                    writers.entry((group.as_ref(), Ok(author))).or_default().push(text);
                })
            }
            Content::Problems(problems) => {
                problems.iter().for_each(|Problem { known_author, known, .. }| {
                    let label = known_author.as_ref().ok_or(known.first());
                    writers.insert((None, label), known.iter().map(String::as_str).collect());
                })
            }
        }
        let reference = |((group, author), texts): ((Option<&String>, Result<&String, _>), Vec<&str>)| {
            let text = cut(texts, REFERENCE_WORDS).join("\n\n");
            (words([text.as_str()]) >= MIN_REFERENCE_WORDS).then(|| Reference {
                author: author.ok().cloned(),
                group: group.cloned(),
                text,
            })
        };
        let mut references: Vec<Reference> = writers.into_iter().filter_map(reference).collect();
        fastrand::Rng::with_seed(self.seed).shuffle(&mut references);
        references
    }
}

fn split<'a>(works: &BTreeMap<&str, Vec<&'a AuthoredText>>, random: &mut fastrand::Rng) -> Option<Split<'a>> {
    let mut works: Vec<Vec<&AuthoredText>> = works.values().cloned().collect();
    random.shuffle(&mut works);
    let (questioned, known) = works.split_at((works.len() / 3).max(1));
    let split = Split { known: known.concat(), questioned: questioned.concat() };
    (words(texts(&split.questioned)) >= MIN_QUESTIONED_WORDS).then_some(split)
}

fn pair(own: &Split, splits: &[Split], random: &mut fastrand::Rng) -> Option<[Problem; 2]> {
    if words(texts(&own.known)) < MIN_KNOWN_WORDS {
        return None;
    }
    let first = own.questioned[0];
    let others = splits.iter().filter(|other| {
        other.questioned[0].group == first.group && other.questioned[0].author != first.author
    });
    let (on_topic, off_topic): (Vec<&Split>, _) =
        others.partition(|other| other.questioned[0].topic == first.topic);
    let other = random.choice(if on_topic.is_empty() { off_topic } else { on_topic })?;

    let known = cut(texts(&own.known), random.choice(KNOWN_WORDS)?);
    let length = random
        .choice(QUESTIONED_WORDS)?
        .min(words(texts(&own.questioned)))
        .min(words(texts(&other.questioned)));
    Some([(own, true), (other, false)].map(|(side, same)| Problem {
        id: format!("{} against {}, {}", first.author, side.questioned[0].author, side.questioned[0].work),
        known: known.clone(),
        questioned: cut(texts(&side.questioned), length).join("\n\n"),
        same: Some(same),
        known_author: Some(first.author.clone()),
        questioned_author: Some(side.questioned[0].author.clone()),
    }))
}

fn texts<'a>(documents: &[&'a AuthoredText]) -> impl Iterator<Item = &'a str> {
    documents.iter().map(|document| document.text.as_str())
}

/// The number of words, as far as any side can use them.
fn words<'a>(texts: impl IntoIterator<Item = &'a str>) -> usize {
    let words = texts.into_iter().flat_map(pieces).filter(|piece| !piece.trim().is_empty());
    words.take(KNOWN_WORDS[KNOWN_WORDS.len() - 1]).count()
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

/// The texts' first `limit` words, with their own spacing.
fn cut<'a>(whole: impl IntoIterator<Item = &'a str>, mut limit: usize) -> Vec<String> {
    let mut texts = Vec::new();
    for whole in whole {
        let mut text = String::new();
        for piece in pieces(whole) {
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
            documents.push(AuthoredText { author, work, text, group: Some(group), topic: None });
        }
        let problems = Draw { seed: 1, pairs: 100 }.problems(&documents);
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

//! A corpus as writers and their works, whichever form it came in.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::style::Passage;
use crate::text::{Language, Prose, word_starts};
use crate::train::corpus::{AuthoredText, Content, Corpus, Problem};

/// The parts into which writers, and also genres, are divided for cross-fitting.
pub const FOLDS: usize = 3;

/// One corpus, cleaned. Training takes each corpus for one genre.
pub struct CleanCorpus {
    pub name: String,
    pub language: Language,
    pub writers: Vec<Author>,
    /// The corpus's own problems. Where it has them, no other two of its writers are known to differ.
    pub problems: Vec<Answered>,
}

pub struct Author {
    /// Writers of one group are known to be different people.
    pub group: usize,
    /// Writers who may be one person share this.
    pub label: usize,
    pub fold: usize,
    /// Whether each fold's trials may use this writer's texts.
    pub is_on_trial: [bool; FOLDS],
    pub works: Vec<CleanWork>,
}

pub struct CleanWork {
    pub topic: Option<String>,
    pub texts: Vec<Prose>,
}

/// A problem, with each text as the indices of its writer and its work.
pub struct Answered {
    pub known: Vec<(usize, usize)>,
    pub questioned: (usize, usize),
    pub same: bool,
}

impl CleanCorpus {
    pub fn new(corpus: &Corpus) -> Self {
        let (mut writers, problems) = match &corpus.content {
            Content::Documents(documents) => (by_author(documents), Vec::new()),
            Content::Problems(problems) => by_problem(problems),
        };
        assign_folds(&mut writers, &mut seeded(&corpus.name, 0));
        for link in &problems {
            let fold = writers[link.known[0].0].fold;
            writers[link.questioned.0].is_on_trial[fold] = true;
        }
        Self { name: corpus.name.clone(), language: corpus.language, writers, problems }
    }
}

impl CleanWork {
    pub fn words(&self) -> usize {
        self.texts.iter().map(Prose::words).sum()
    }
}

/// Random numbers that depend on a name and a purpose alone, not on what else is trained.
pub fn seeded(name: &str, purpose: u64) -> Rng {
    Rng::with_seed(u64::from(crate::text::hash_token(name)) << 16 | purpose)
}

/// A number between the two, with each doubling equally likely.
pub fn log_uniform(rng: &mut Rng, least: usize, most: usize) -> usize {
    (least as f64 * libm::pow(most as f64 / least as f64, rng.f64())) as usize
}

/// Up to `words` consecutive words of the works, from a random place.
pub fn excerpt<'a>(works: &[&'a CleanWork], words: usize, rng: &mut Rng) -> Vec<Passage<'a>> {
    let spare = works.iter().map(|work| work.words()).sum::<usize>().saturating_sub(words);
    let (mut skipped, mut wanted) = (rng.usize(..=spare), words);
    let mut passages = Vec::new();
    for text in works.iter().flat_map(|work| &work.texts) {
        if skipped >= text.words() {
            skipped -= text.words();
        } else if wanted > 0 {
            let tokens = text.tokens();
            let position = |word: usize| word_starts(tokens).nth(word);
            // A text's opening is kept where little would be skipped, as users bring whole texts.
            let start = if skipped < words / 2 { 0 } else { skipped };
            let tokens = position(start).filter(|_| start > 0).unwrap_or(0)
                ..position(start + wanted).unwrap_or(tokens.len());
            passages.push(Passage::from(text).slice(tokens));
            wanted -= wanted.min(text.words() - start);
            skipped = 0;
        }
    }
    passages
}

fn index_of<K: Ord>(indices: &mut BTreeMap<K, usize>, key: K) -> usize {
    let next = indices.len();
    *indices.entry(key).or_insert(next)
}

fn writer(group: usize, label: usize, works: Vec<CleanWork>) -> Author {
    Author { group, label, fold: 0, is_on_trial: [false; FOLDS], works }
}

fn by_author(documents: &[AuthoredText]) -> Vec<Author> {
    let mut authors: BTreeMap<_, BTreeMap<_, CleanWork>> = BTreeMap::new();
    for document in documents {
        let works = authors.entry((&document.group, &document.author)).or_default();
        let work = works
            .entry(&document.work)
            .or_insert_with(|| CleanWork { topic: document.topic.clone(), texts: Vec::new() });
        work.texts.push(Prose::new(&document.text));
    }
    let (mut groups, mut labels) = (BTreeMap::new(), BTreeMap::new());
    (authors.into_iter())
        .map(|((group, author), works)| {
            writer(index_of(&mut groups, group), index_of(&mut labels, author), works.into_values().collect())
        })
        .collect()
}

/// Takes texts that the problems tie together for one writer's.
fn by_problem(problems: &[Problem]) -> (Vec<Author>, Vec<Answered>) {
    let mut indices = BTreeMap::new();
    let answered: Vec<(Vec<usize>, usize, bool)> =
        (problems.iter().filter(|problem| !problem.known.is_empty()))
            .filter_map(|problem| {
                let same = problem.same?;
                let known = problem.known.iter().map(|text| index_of(&mut indices, text)).collect();
                Some((known, index_of(&mut indices, &problem.questioned), same))
            })
            .collect();
    let mut parents: Vec<usize> = (0..indices.len()).collect();
    let root = |parents: &[usize], text: usize| {
        std::iter::successors(Some(text), |&at| (parents[at] != at).then(|| parents[at]))
            .last()
            .unwrap_or(text)
    };
    for (known, questioned, same) in &answered {
        for &text in known.iter().chain(same.then_some(questioned)) {
            let joined = root(&parents, text);
            parents[joined] = root(&parents, known[0]);
        }
    }
    let (mut roots, mut writers) = (BTreeMap::new(), Vec::new());
    let mut places = vec![(0, 0); indices.len()];
    for (text, index) in indices {
        let owner = index_of(&mut roots, root(&parents, index));
        if owner == writers.len() {
            writers.push(writer(0, owner, Vec::new()));
        }
        places[index] = (owner, writers[owner].works.len());
        writers[owner].works.push(CleanWork { topic: None, texts: vec![Prose::new(text)] });
    }
    let link = |(known, questioned, same): (Vec<usize>, usize, bool)| Answered {
        known: known.into_iter().map(|text| places[text]).collect(),
        questioned: places[questioned],
        same,
    };
    (writers, answered.into_iter().map(link).collect())
}

/// Deals each group's writers into the folds. A small group stays whole, or no fold could pair them.
fn assign_folds(writers: &mut [Author], rng: &mut Rng) {
    let mut order: Vec<usize> = (0..writers.len()).collect();
    rng.shuffle(&mut order);
    order.sort_by_key(|&at| (writers[at].group, writers[at].works.len() > 1));
    let groups: Vec<&[usize]> = order.chunk_by(|&a, &b| writers[a].group == writers[b].group).collect();
    for (number, group) in groups.into_iter().enumerate() {
        for (turn, &at) in group.iter().enumerate() {
            let fold = (number + if group.len() < 3 * FOLDS { 0 } else { turn }) % FOLDS;
            writers[at].fold = fold;
            writers[at].is_on_trial[fold] = true;
        }
    }
}

//! Measures how often the evidence locates another author's passage, points out another author's known
//! text, and flags clean texts, at several thresholds.
//!
//! `cargo run --release --features train --example evidence_rates -- CORPORA... [--model FILE]`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use rayon::prelude::*;
use samehand::evidence::{Evidence, PassagePoint};
use samehand::text::{Source, count_words};
use samehand::train::corpus::{self, AuthoredText, Content, Problem};
use samehand::{Case, Verifier};

const INSERTED_WORDS: usize = 300;
const FEWEST_HOST_WORDS: usize = 600;
const MOST_HOST_WORDS: usize = 2_000;
const TRIALS_A_CORPUS: usize = 20;
const THRESHOLDS: [f64; 10] = [0.0, -0.1, -0.2, -0.3, -0.4, -0.5, -0.6, -0.65, -0.7, -0.9];

#[derive(Parser)]
struct Arguments {
    /// Problem sets or author-labelled documents, or folders of them.
    #[arg(required = true)]
    corpora: Vec<PathBuf>,
    /// A model file to use in place of the embedded one.
    #[arg(long)]
    model: Option<PathBuf>,
}

/// Known texts, another text by their author, and one by someone else in the same corpus.
struct Trial {
    known: Vec<String>,
    own: String,
    other: String,
}

/// The lowest values that a trial gave. A value is infinite where the lowest was in the wrong place.
struct Outcome {
    clean_passage: f64,
    inserted_passage: f64,
    /// Among the known texts as they were, then with the other author's text added.
    fits: Option<(f64, f64)>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let verifier = match arguments.model {
        Some(path) => Verifier::with_model(std::fs::read(path)?)?,
        None => Verifier::embedded(),
    };
    let mut outcomes = Vec::new();
    for path in corpus::find(&arguments.corpora)? {
        let mut trials = match Content::read(&path)? {
            Content::Problems(problems) => from_problems(&problems),
            Content::Documents(documents) => from_documents(&documents),
        };
        trials.retain(|trial| {
            count_words(&trial.own) >= FEWEST_HOST_WORDS && count_words(&trial.other) >= INSERTED_WORDS
        });
        fastrand::Rng::with_seed(1).shuffle(&mut trials);
        trials.truncate(TRIALS_A_CORPUS);
        outcomes.par_extend(
            trials.par_iter().enumerate().filter_map(|(seed, trial)| run(&verifier, trial, seed as u64)),
        );
    }
    report(&outcomes);
    Ok(())
}

/// Pairs the problems that have the same known texts and opposite answers.
fn from_problems(problems: &[Problem]) -> Vec<Trial> {
    let with_answer = |same| problems.iter().filter(move |problem| problem.same == Some(same));
    let others: BTreeMap<_, _> =
        with_answer(false).map(|problem| (&problem.known, &problem.questioned)).collect();
    let trial = |problem: &Problem| {
        let other = others.get(&problem.known)?.to_string();
        Some(Trial { known: problem.known.clone(), own: problem.questioned.clone(), other })
    };
    with_answer(true).filter_map(trial).collect()
}

/// Takes each author's longest work as questioned, up to four others as known, and the next author's longest.
fn from_documents(documents: &[AuthoredText]) -> Vec<Trial> {
    let mut works: BTreeMap<_, BTreeMap<&str, &str>> = BTreeMap::new();
    for document in documents {
        works.entry((&document.group, &document.author)).or_default().insert(&document.work, &document.text);
    }
    let longest_first = |((group, _), works): (_, BTreeMap<&str, &str>)| {
        let mut texts: Vec<_> = works.into_values().map(str::to_owned).collect();
        texts.sort_by_key(|text| std::cmp::Reverse(text.len()));
        (group, texts)
    };
    let authors: Vec<_> = works.into_iter().map(longest_first).collect();
    let pairs = authors.windows(2).filter(|pair| pair[0].0 == pair[1].0 && pair[0].1.len() > 1);
    pairs
        .map(|pair| Trial {
            known: pair[0].1[1..].iter().take(4).cloned().collect(),
            own: pair[0].1[0].clone(),
            other: pair[1].1[0].clone(),
        })
        .collect()
}

fn run(verifier: &Verifier, trial: &Trial, seed: u64) -> Option<Outcome> {
    let evidence = |known: &[String], questioned: String| -> Option<Evidence> {
        let case = Case { known: known.to_vec(), questioned, evidence: true, ..Case::default() };
        verifier.verify(&case).ok()?.evidence
    };
    let own: Vec<_> = trial.own.split_inclusive(' ').take(MOST_HOST_WORDS).collect();
    let (before, after) = own.split_at(fastrand::Rng::with_seed(seed).usize(..=own.len()));
    let (before, inserted) = (before.concat(), first_words(&trial.other, INSERTED_WORDS));
    let start = before.encode_utf16().count();
    let place = start..start + inserted.encode_utf16().count();

    let clean = evidence(&trial.known, own.concat())?;
    let mixed = evidence(&trial.known, format!("{before} {inserted} {}", after.concat()))?;
    let lowest = lowest_point(&mixed)?;
    let is_located = place.contains(&lowest.span.start.midpoint(lowest.span.end));
    let fits = (trial.known.len() >= 3).then(|| {
        let known = [&trial.known[..], std::slice::from_ref(&trial.other)].concat();
        let (value, source) = lowest_fit(&evidence(&known, own.concat())?)?;
        let is_pointed_out = source == Source::Known(trial.known.len());
        Some((lowest_fit(&clean)?.0, if is_pointed_out { value } else { f64::INFINITY }))
    });
    Some(Outcome {
        clean_passage: lowest_point(&clean)?.value,
        inserted_passage: if is_located { lowest.value } else { f64::INFINITY },
        fits: fits.flatten(),
    })
}

fn first_words(text: &str, count: usize) -> String {
    let mut words = 0;
    let is_wanted = |piece: &&str| {
        words += usize::from(piece.contains(char::is_alphabetic));
        words <= count
    };
    text.split_inclusive(char::is_whitespace).take_while(is_wanted).collect()
}

fn lowest_point(evidence: &Evidence) -> Option<&PassagePoint> {
    evidence.passages.points.iter().min_by(|one, other| one.value.total_cmp(&other.value))
}

fn lowest_fit(evidence: &Evidence) -> Option<(f64, Source)> {
    let fits = evidence.fits.iter().filter_map(|fit| Some((fit.log10_lr?, fit.source)));
    fits.min_by(|one, other| one.0.total_cmp(&other.0))
}

fn report(outcomes: &[Outcome]) {
    let fits = || outcomes.iter().filter_map(|outcome| outcome.fits);
    let columns: [Vec<f64>; 4] = [
        outcomes.iter().map(|outcome| outcome.inserted_passage).collect(),
        outcomes.iter().map(|outcome| outcome.clean_passage).collect(),
        fits().map(|(_, added)| added).collect(),
        fits().map(|(clean, _)| clean).collect(),
    ];
    println!("{} passage trials, {} known-text trials", outcomes.len(), fits().count());
    println!("threshold  passage located  clean text flagged  known text pointed out  clean set flagged");
    for threshold in [f64::INFINITY].into_iter().chain(THRESHOLDS) {
        let [located, clean_text, pointed_out, clean_set] = columns.each_ref().map(|values| {
            100.0 * values.iter().filter(|&&value| value < threshold).count() as f64 / values.len() as f64
        });
        println!(
            "{threshold:9.2}  {located:14.1}%  {clean_text:17.1}%  {pointed_out:21.1}%  {clean_set:16.1}%"
        );
    }
}

//! Training the method of Halvani, Winter and Pflug (2016).

mod draw;
mod fit;
mod published;
mod tables;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use fit::Sample;
use rayon::prelude::*;

use super::corpus::{Content, Corpus, Problem};
use super::{Trained, progress};
use crate::Case;
use crate::paper::{Accuracy, Ensemble, MINIMUM, Pair};
use crate::text::{self, Language};

/// One language's ensemble, and how it does on the training problems.
struct Outcome {
    language: Language,
    ensemble: Ensemble,
    problems: usize,
    refused: usize,
    category_accuracies: [f64; 9],
    accuracy: f64,
}

/// Fits an ensemble for each of the corpora's languages.
///
/// # Errors
/// A language lacks problems of one kind.
pub fn train(corpora: &[Corpus]) -> Result<Trained> {
    let languages: BTreeSet<Language> = corpora.iter().map(|corpus| corpus.language).collect();
    let train_language = |language: Language| {
        let (samples, refused) = measure(corpora, language, |problem| cleaned(problem, language));
        let samples: Vec<&Sample> = samples.iter().collect();
        ensure!(
            fit::has_both_kinds(&samples),
            "the {} corpora give {} usable problems, and training needs some with each answer. Add problems with \
             their answers, or documents by two or more authors with several works and 600 words each.",
            language.name(),
            samples.len()
        );
        let accuracy = fit::cross_validated_accuracy(&samples)
            .map(|share| accuracy(share, samples.len(), language, "cross-validated by author"));
        Ok(Outcome::new(language, Ensemble { accuracy, ..fit::fit(&samples) }, &samples, refused))
    };
    package(&languages.into_iter().map(train_language).collect::<Result<Vec<_>>>()?)
}

/// The paper's printed tables as a model. Nothing is fitted: the corpora only measure its accuracy.
///
/// # Errors
/// The tables can't be encoded.
pub fn published(corpora: &[Corpus]) -> Result<Trained> {
    let outcomes = published::ensembles().map(|(language, mut ensemble)| {
        let read = |problem: &Problem| Some(Pair::as_published(&problem.known, &problem.questioned));
        let (samples, refused) = measure(corpora, language, read);
        let samples: Vec<&Sample> = samples.iter().collect();
        if fit::has_both_kinds(&samples) {
            let share = fit::ensemble_accuracy(&ensemble, &samples);
            ensemble.accuracy = Some(accuracy(share, samples.len(), language, "with the printed thresholds"));
        }
        Outcome::new(language, ensemble, &samples, refused)
    });
    package(&outcomes.collect::<Vec<_>>())
}

impl Outcome {
    fn new(language: Language, ensemble: Ensemble, samples: &[&Sample], refused: usize) -> Self {
        let category_accuracies = fit::category_accuracies(&ensemble, samples);
        let accuracy = fit::ensemble_accuracy(&ensemble, samples);
        Self { language, ensemble, problems: samples.len(), refused, category_accuracies, accuracy }
    }
}

/// Step 1: one language's problems, merged and measured, and the number that `read` refuses.
fn measure(
    corpora: &[Corpus],
    language: Language,
    read: impl Fn(&Problem) -> Option<Pair> + Sync,
) -> (Vec<Sample>, usize) {
    let corpora: Vec<&Corpus> = corpora.iter().filter(|corpus| corpus.language == language).collect();
    let sets: Vec<Cow<[Problem]>> = (corpora.par_iter())
        .map(|corpus| match &corpus.content {
            Content::Documents(documents) => draw::problems(documents).into(),
            Content::Problems(problems) => problems.into(),
        })
        .collect();
    let mut authors = BTreeMap::new();
    let mut answered = Vec::new();
    for (set, problem) in sets.iter().enumerate().flat_map(|(set, all)| all.iter().map(move |one| (set, one)))
    {
        // Where authors have no labels, the same known text is the only sign of the same author.
        let (label, next) = (problem.known_author.as_ref().or(problem.known.first()), authors.len());
        let author = *authors.entry((set, label)).or_insert(next);
        answered.extend(problem.same.map(|same| (problem, same, author)));
    }
    let bar = progress(language.name(), answered.len());
    let samples: Vec<Sample> = (answered.par_iter().inspect(|_| bar.inc(1)))
        .filter_map(|&(problem, same, author)| Some(Sample::measure(&read(problem)?, same, author)))
        .collect();
    let refused = answered.len() - samples.len();
    (samples, refused)
}

fn cleaned(problem: &Problem, language: Language) -> Option<Pair> {
    let case = Case {
        known: problem.known.clone(),
        questioned: problem.questioned.clone(),
        language: Some(language.code().to_owned()),
        ..Case::default()
    };
    text::prepare(&case, &[language], MINIMUM).ok().map(|prepared| Pair::cleaned(&prepared))
}

fn accuracy(share: f64, cases: usize, language: Language, how: &str) -> Accuracy {
    let statement = format!(
        "This method was right on {:.0}% of {cases} cases in {}, {how}. Guessing is right on 50%.",
        100.0 * share,
        language.name()
    );
    Accuracy { share, cases: cases as u32, statement }
}

fn package(outcomes: &[Outcome]) -> Result<Trained> {
    let section = |outcome: &Outcome| Ok((Some(outcome.language), postcard::to_allocvec(&outcome.ensemble)?));
    Ok(Trained {
        sections: outcomes.iter().map(section).collect::<Result<_>>()?,
        summary: tables::all(outcomes),
    })
}

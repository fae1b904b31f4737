//! Training the method of Halvani, Winter and Pflug (2016).

mod fit;
mod published;
mod tables;

use std::collections::BTreeSet;

use anyhow::Result;

use super::Trained;
use super::corpus::{Corpus, Problem};
use super::scored::{self, Scored};
use crate::paper::{Accuracy, Ensemble, TokenSides};
use crate::text::Language;

/// One language's ensemble, and how it does on the training problems.
struct FittedEnsemble {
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
        let read = |problem: &Problem| Some(TokenSides::cleaned(&scored::prepared(problem, language)?));
        let (problems, refused) = measure(corpora, language, read);
        let problems: Vec<&Scored> = problems.iter().collect();
        scored::require_both_kinds(&problems, language, scored::ADVICE)?;
        let accuracy = scored::cross_validated_accuracy(&problems, fit::fit, fit::lead)
            .map(|share| Accuracy::held_out(share, problems.len() as u32, language));
        Ok(FittedEnsemble::new(language, Ensemble { accuracy, ..fit::fit(&problems) }, &problems, refused))
    };
    package(&languages.into_iter().map(train_language).collect::<Result<Vec<_>>>()?)
}

/// The paper's printed tables as a model. Nothing is fitted: the corpora only measure its accuracy.
///
/// # Errors
/// The tables can't be encoded.
pub fn published(corpora: &[Corpus]) -> Result<Trained> {
    let fits = published::ensembles().map(|(language, mut ensemble)| {
        let read = |problem: &Problem| Some(TokenSides::as_published(&problem.known, &problem.questioned));
        let (problems, refused) = measure(corpora, language, read);
        let problems: Vec<&Scored> = problems.iter().collect();
        if scored::has_both_kinds(&problems) {
            let share = fit::ensemble_accuracy(&ensemble, &problems);
            ensemble.accuracy = Some(Accuracy::measured(
                share,
                problems.len() as u32,
                language,
                "with the printed thresholds",
            ));
        }
        FittedEnsemble::new(language, ensemble, &problems, refused)
    });
    package(&fits.collect::<Vec<_>>())
}

impl FittedEnsemble {
    fn new(language: Language, ensemble: Ensemble, problems: &[&Scored], refused: usize) -> Self {
        let category_accuracies = fit::category_accuracies(&ensemble, problems);
        let accuracy = fit::ensemble_accuracy(&ensemble, problems);
        Self { language, ensemble, problems: problems.len(), refused, category_accuracies, accuracy }
    }
}

/// Step 1: one language's problems, merged and measured, and the number that `read` refuses.
fn measure(
    corpora: &[Corpus],
    language: Language,
    read: impl Fn(&Problem) -> Option<TokenSides> + Sync,
) -> (Vec<Scored>, usize) {
    let sets = scored::problem_sets(corpora, language);
    scored::score_all(language, &sets, |_, problem| Some(fit::similarities(&read(problem)?)))
}

fn package(fits: &[FittedEnsemble]) -> Result<Trained> {
    let section = |fitted: &FittedEnsemble| Ok((Some(fitted.language), postcard::to_vec(&fitted.ensemble)?));
    Ok(Trained { sections: fits.iter().map(section).collect::<Result<_>>()?, summary: tables::all(fits) })
}

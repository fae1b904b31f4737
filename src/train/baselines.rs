//! Fitting the baselines' settings and thresholds, for each language.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::Result;
use nalgebra::{SMatrix, SVector};
use rayon::prelude::*;

use super::corpus::{AuthoredText, Content, Corpus, Problem, REFERENCE_WRITERS};
use super::scored::{self, DRAW, Scored};
use super::{Trained, metrics, table};
use crate::Method;
use crate::baselines::delta::Norms;
use crate::baselines::profile::Ranking;
use crate::baselines::robust::{self, MEASURES};
use crate::baselines::{Baseline, CaseTexts, FEWEST_REFERENCES, Formula, Frequencies};
use crate::paper::vote;
use crate::text::{Language, Prose};

const GRAM_LENGTHS: [usize; 3] = [3, 4, 5];
const PROFILE_SIZES: [usize; 6] = [500, 1000, 2000, 5000, 10_000, 20_000];
const DELTA_WORDS: [usize; 4] = [100, 300, 1000, 3000];

/// Fits one baseline for each of the corpora's languages.
///
/// # Errors
/// A language lacks problems of one kind.
pub fn train(method: Method, corpora: &[Corpus]) -> Result<Trained> {
    let languages: BTreeSet<Language> = corpora.iter().map(|corpus| corpus.language).collect();
    let formulas = formulas(method);
    let header = ["", "Problems", "Refused", "Threshold", "Held out", "Score"];
    let (mut sections, mut rows) = (Vec::new(), vec![header.map(String::from).to_vec()]);
    for language in languages {
        let (problems, refused) = score_all(method, &formulas, corpora, language);
        let problems: Vec<&Scored> = problems.iter().collect();
        let with_references = format!(
            "This method takes {FEWEST_REFERENCES} or more of a corpus's authors as reference writers. Add documents \
             by {} or more authors with several works and 600 words each.",
            FEWEST_REFERENCES + 2
        );
        let advice = if method.needs_references() { &with_references } else { scored::ADVICE };
        scored::require_both_kinds(&problems, language, advice)?;

        let fit = |problems: &[&Scored]| fit(&formulas, problems);
        let lead = |fitted: &Baseline, problem: &Scored| {
            vote(score(&formulas, fitted.formula, problem), fitted.threshold)
        };
        let share = scored::cross_validated_accuracy(&problems, fit, lead);
        let baseline =
            Baseline { held_out: share.map(|share| (share, problems.len() as u32)), ..fit(&problems) };
        rows.push(vec![
            language.name().to_owned(),
            problems.len().to_string(),
            refused.to_string(),
            format!("{:.4}", baseline.threshold),
            share.map_or("-".to_owned(), |share| format!("{:.1}%", 100.0 * share)),
            baseline.formula.description(),
        ]);
        sections.push((Some(language), postcard::to_vec(&baseline)?));
    }
    Ok(Trained { sections, summary: table(rows) })
}

/// The settings to choose from. There are none for `robust`, whose weights are fitted.
fn formulas(method: Method) -> Vec<Formula> {
    let sizes =
        PROFILE_SIZES.into_iter().flat_map(|known| PROFILE_SIZES.map(|questioned| (known, questioned)));
    let profiles = |n| {
        sizes.clone().map(move |(known_size, questioned_size)| Formula::Profile {
            n,
            known_size,
            questioned_size,
        })
    };
    match method {
        Method::Profile => GRAM_LENGTHS.into_iter().flat_map(profiles).collect(),
        Method::Delta => DELTA_WORDS.map(|words| Formula::Delta { words }).into(),
        Method::Impostors => GRAM_LENGTHS.map(|n| Formula::Impostors { n }).into(),
        _ => Vec::new(),
    }
}

/// Each problem's score by each formula, or for `robust` its measures.
fn score_all(
    method: Method,
    formulas: &[Formula],
    corpora: &[Corpus],
    language: Language,
) -> (Vec<Scored>, usize) {
    let (sets, tables): (Vec<_>, Vec<_>) = match method.needs_references() {
        true => (corpora.par_iter().filter(|corpus| corpus.language == language))
            .filter_map(|corpus| with_references(&corpus.content, formulas))
            .unzip(),
        false => (scored::problem_sets(corpora, language), Vec::new()),
    };
    scored::score_all(language, &sets, |set, problem| {
        let prepared = scored::prepared(problem, language)?;
        let texts = CaseTexts::of(&prepared);
        if method == Method::Robust {
            return Some(robust::measures(&texts).map(Some).into());
        }
        // Profiles of every size come from one ranking.
        let rankings = (method == Method::Profile).then(|| GRAM_LENGTHS.map(|n| Ranking::of(&texts, n)));
        let score = |(at, &formula): (usize, &Formula)| match (formula, &rankings) {
            (Formula::Profile { n, known_size, questioned_size }, Some(rankings)) => {
                Some(rankings[n - GRAM_LENGTHS[0]].similarity(known_size, questioned_size))
            }
            _ => formula.score(&texts, Some(&tables[set][at])),
        };
        Some(formulas.iter().enumerate().map(score).collect())
    })
}

/// Up to half of a corpus's authors as each formula's reference writers, and problems from the others.
fn with_references(
    content: &Content,
    formulas: &[Formula],
) -> Option<(Cow<'static, [Problem]>, Vec<Frequencies>)> {
    let Content::Documents(documents) = content else { return None };
    let mut writers = DRAW.references(content);
    writers.truncate((writers.len() / 2).clamp(FEWEST_REFERENCES, REFERENCE_WRITERS));
    let is_free = |document: &&AuthoredText| {
        !writers
            .iter()
            .any(|writer| writer.author.as_ref() == Some(&document.author) && writer.group == document.group)
    };
    let problems = DRAW.problems(documents.iter().filter(is_free));
    let texts: Vec<Prose> = writers.iter().map(|writer| Prose::new(&writer.text)).collect();
    let tables = formulas.iter().map(|formula| formula.tabulate(&Vec::from_iter(&texts)));
    Some((problems.into(), tables.collect::<Option<_>>()?))
}

fn score(formulas: &[Formula], formula: Formula, problem: &Scored) -> Option<f64> {
    match formula {
        Formula::Robust { weights } => Some(robust::classify(&weights, &measures(problem))),
        _ => problem.scores[formulas.iter().position(|&tried| tried == formula)?],
    }
}

fn measures(problem: &Scored) -> Vec<f64> {
    problem.scores.iter().flatten().copied().collect()
}

/// The formula that ranks the problems best, with its threshold at equal errors.
fn fit(formulas: &[Formula], problems: &[&Scored]) -> Baseline {
    let auc = |at: usize| {
        let [same, different] = [true, false].map(|kind| {
            let own = problems.iter().filter(|problem| problem.same == kind);
            own.filter_map(|problem| problem.scores[at]).collect::<Vec<_>>()
        });
        metrics::auc(&same, &different)
    };
    let formula = match formulas {
        [] => Formula::Robust { weights: regression(problems) },
        _ => scored::first_best(formulas.iter().enumerate().map(|(at, &formula)| (formula, auc(at)))),
    };
    let threshold = threshold(problems, |problem| score(formulas, formula, problem));
    Baseline { formula, threshold, held_out: None }
}

/// The point of equal errors. Where scores tie there, as ranks do, it moves to the better side of them.
fn threshold(problems: &[&Scored], score: impl Fn(&Scored) -> Option<f64>) -> f64 {
    let middle = scored::equal_error_threshold(problems, &score);
    let scores = || problems.iter().filter_map(|problem| score(problem));
    let below = scores().filter(|&score| score < middle).reduce(f64::max);
    let above = scores().filter(|&score| score > middle).reduce(f64::min);
    let sides: Vec<f64> = below.into_iter().chain(above).map(|side| side.midpoint(middle)).collect();
    if sides.is_empty() || scores().all(|score| score != middle) {
        return middle;
    }
    let accuracy =
        |side| scored::accuracy(problems, problems.iter().map(|problem| vote(score(problem), side)));
    scored::first_best(sides.into_iter().map(|side| (side, accuracy(side))))
}

/// A logistic regression on standardised measures, by Newton's method. A ridge keeps it finite on separable data.
fn regression(problems: &[&Scored]) -> [f64; MEASURES + 1] {
    const STEPS: usize = 20;
    type Weights = SVector<f64, { MEASURES + 1 }>;
    let rows: Vec<Vec<f64>> = problems.iter().map(|problem| measures(problem)).collect();
    let norms = Norms::of(&rows);
    let input = |row: &[f64]| Weights::from_iterator(norms.scores(row).into_iter().chain([1.0]));
    let sizes = scored::kind_sizes(problems.iter().map(|problem| problem.same));
    let mut weights = Weights::zeros();
    for _ in 0..STEPS {
        let (mut gradient, mut curvature) =
            (weights, SMatrix::<f64, { MEASURES + 1 }, { MEASURES + 1 }>::identity());
        for (problem, input) in problems.iter().zip(rows.iter().map(|row| input(row))) {
            let chance = 1.0 / (1.0 + libm::exp(-weights.dot(&input)));
            let share = problems.len() as f64 / (2 * sizes[usize::from(problem.same)]) as f64;
            gradient += input * share * (chance - f64::from(problem.same));
            curvature += input * input.transpose() * share * chance * (1.0 - chance);
        }
        weights -= curvature.cholesky().expect("the ridge makes it positive definite").solve(&gradient);
    }
    // Standardising is linear, so it folds into the weights.
    let origin = input(&[0.0; MEASURES]);
    let slopes = input(&[1.0; MEASURES]) - origin;
    std::array::from_fn(|at| if at < MEASURES { weights[at] * slopes[at] } else { weights.dot(&origin) })
}

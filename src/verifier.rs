//! From a case to a report.

use crate::model::{Model, ModelError, Models};
use crate::paper::{self, Ensemble, Pair};
use crate::text::{self, Language, Prose, Refusal};
use crate::{Case, Method, Report, Verdict, Versions, WordCounts};

/// Judges a case with the embedded models.
///
/// # Errors
/// See [`Verifier::verify`].
pub fn verify(case: &Case) -> Result<Report, Error> {
    Verifier::embedded().verify(case)
}

/// A fault that is not in the texts. Texts that can't be compared give a report that refuses them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A model file can't be used.
    #[error(transparent)]
    Model(#[from] ModelError),
}

/// The engine with its models. It is cheap to clone, and threads can share it.
#[derive(Clone, Debug, Default)]
pub struct Verifier {
    models: Models,
}

impl Verifier {
    /// With the models that come with the engine.
    pub fn embedded() -> Self {
        Self::default()
    }

    /// With a file from `samehand train`, for the methods that it holds.
    ///
    /// # Errors
    /// Any part of the file is damaged.
    pub fn with_model(bytes: Vec<u8>) -> Result<Self, Error> {
        Self::with_named_model("The model file", bytes)
    }

    /// As [`with_model`](Self::with_model), with the name that errors give the file.
    ///
    /// # Errors
    /// Any part of the file is damaged.
    pub fn with_named_model(name: &str, bytes: Vec<u8>) -> Result<Self, Error> {
        let model = Model::open(name, bytes)?;
        for method in [Method::Paper, Method::Published] {
            for language in model.languages(method) {
                model.load(method, language, Ensemble::from_bytes)?;
            }
        }
        Ok(Self { models: Models::overlaid(model) })
    }

    /// The languages that the default method can judge.
    pub fn languages(&self) -> Vec<Language> {
        self.languages_of(Method::Paper)
    }

    /// The languages that `method` can judge.
    pub fn languages_of(&self, method: Method) -> Vec<Language> {
        self.models.of(method).languages(method)
    }

    /// Judges a case.
    ///
    /// # Errors
    /// The model's section for the texts' language is damaged.
    pub fn verify(&self, case: &Case) -> Result<Report, Error> {
        let method = if case.method == Method::Published { Method::Published } else { Method::Paper };
        let supported = self.languages_of(method);
        let mut report = self.blank_report(method);
        let (language, pair) = if method == Method::Published {
            let language = match paper::published_language(case, &supported) {
                Ok(language) => language,
                Err(refusal) => return Ok(refuse(report, refusal)),
            };
            let pair = Pair::as_published(&case.known, &case.questioned);
            report.words =
                WordCounts { known: pair.known.len(), questioned: pair.questioned.len(), reference: 0 };
            (language, pair)
        } else {
            let prepared = match text::prepare(case, &supported, paper::MINIMUM) {
                Ok(prepared) => prepared,
                Err(refusal) => return Ok(refuse(report, refusal)),
            };
            let known = prepared.known.iter().map(Prose::words).sum();
            report.words = WordCounts { known, questioned: prepared.questioned.words(), reference: 0 };
            report.exclusions = prepared.exclusions();
            let pair = Pair::cleaned(&prepared);
            report.notices = prepared.notices;
            (prepared.language, pair)
        };
        let opinion = self.models.of(method).load(method, language, Ensemble::from_bytes)?.opinion(&pair);
        Ok(Report {
            verdict: opinion.verdict,
            headline: opinion.headline.clone(),
            language: Some(language.code().to_owned()),
            paper: Some(opinion),
            ..report
        })
    }

    fn blank_report(&self, method: Method) -> Report {
        Report {
            verdict: Verdict::Refused,
            headline: "These texts were not compared.".to_owned(),
            log10_lr: None,
            strength: None,
            language: None,
            method,
            topic_blind: false,
            notices: Vec::new(),
            words: WordCounts::default(),
            exclusions: Vec::new(),
            validation: None,
            paper: None,
            evidence: None,
            versions: Versions {
                engine: env!("CARGO_PKG_VERSION").to_owned(),
                model: self.models.of(method).fingerprint().to_owned(),
            },
        }
    }
}

fn refuse(report: Report, refusal: Refusal) -> Report {
    Report {
        language: refusal.language.map(|language| language.code().to_owned()),
        notices: refusal.notices,
        exclusions: refusal.exclusions,
        ..report
    }
}

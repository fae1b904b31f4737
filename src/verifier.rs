//! From a case to a report.

mod baseline;
pub(crate) mod cautions;
mod reading;
mod stability;
pub(crate) mod weighing;

use std::sync::{Arc, LazyLock};

use crate::baselines::Baseline;
use crate::cohort::Memo;
use crate::model::{Model, ModelError, Models, embedded};
use crate::paper::{self, Ensemble, Opinion, TokenSides};
use crate::style::calibration::Calibration;
use crate::style::model::shared_calibrations;
use crate::style::{self, Judge, LanguageModel, Lens};
use crate::text::{self, Language, Notice, Prepared, Prose, Refusal, Supported};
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
    memo: Arc<Memo>,
    references: Arc<text::ReferenceMemo>,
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
        for method in Method::BASELINES {
            for language in model.languages(method) {
                model.load(method, language, Baseline::from_bytes)?;
            }
        }
        let languages = model.languages(Method::Style);
        let verifier = Self { models: Models::overlaid(model), ..Self::default() };
        for language in languages {
            verifier.judge(language, false)?;
        }
        Ok(verifier)
    }

    /// The languages that the default method can judge.
    pub fn languages(&self) -> Vec<Language> {
        self.languages_of(Method::default())
    }

    /// The languages that `method` can judge.
    pub fn languages_of(&self, method: Method) -> Vec<Language> {
        self.models.of(method).languages(method)
    }

    /// Checks that a user's model file, if there is one, holds `method`.
    ///
    /// # Errors
    /// It does not.
    pub fn require(&self, method: Method) -> Result<(), Error> {
        Ok(self.models.require(method)?)
    }

    /// Judges a case.
    ///
    /// # Errors
    /// The model's section for the texts' language is damaged.
    pub fn verify(&self, case: &Case) -> Result<Report, Error> {
        self.require(case.method)?;
        if case.method == Method::Published {
            return self.as_published(case, &self.languages_of(case.method), self.blank_report(case));
        }
        let (mut report, prepared) = self.prepare(case);
        let Some(prepared) = prepared else { return Ok(report) };
        if case.method.is_baseline() {
            return self.by_baseline(case, &prepared, report);
        }
        let opinion = || self.opinion(Method::Paper, prepared.language, &TokenSides::cleaned(&prepared));
        if case.method == Method::Paper {
            return Ok(by_vote(opinion()?, case, report));
        }
        if case.second_opinion && self.languages_of(Method::Paper).contains(&prepared.language) {
            report.paper = Some(opinion()?);
        }
        let mut report = weighing::by_style(
            self.judge(prepared.language, case.topic_blind)?,
            &self.memo,
            case,
            &prepared,
            report,
        );
        if let Some(mut found) = report.stability.take() {
            found.variations = stability::variations(self, case, &report)?;
            report.stability = Some(found);
        }
        Ok(report)
    }

    /// A report of how a case's texts were read, and those texts. With none, the report refuses the case.
    pub(crate) fn prepare(&self, case: &Case) -> (Report, Option<Prepared>) {
        let report = self.blank_report(case);
        let minimum = if case.method == Method::Style { style::MINIMUM } else { paper::MINIMUM };
        let prepared = weighing::check_group(case).map_err(Refusal::from);
        let languages = self.languages_of(case.method);
        let has_cohort = case.group.is_some() || case.reference.iter().any(|text| !text.trim().is_empty());
        let supported = match case.method {
            Method::Style if has_cohort => Supported::Any,
            Method::Style => Supported::WithoutCohort(&languages),
            _ => Supported::Only(&languages),
        };
        let mut prepared =
            match prepared.and_then(|()| text::prepare_with(case, supported, minimum, &self.references)) {
                Ok(prepared) => prepared,
                Err(refusal) => return (refuse(report, refusal), None),
            };
        let report = Report {
            language: Some(prepared.language.code().to_owned()),
            words: WordCounts {
                known: prepared.known.iter().map(Prose::words).sum(),
                questioned: prepared.questioned.words(),
                reference: 0,
            },
            exclusions: prepared.exclusions(),
            notices: std::mem::take(&mut prepared.notices),
            ..report
        };
        (report, Some(prepared))
    }

    /// The default method's model for one language. In one that it lacks, only a cohort can judge.
    pub(crate) fn judge(&self, language: Language, topic_blind: bool) -> Result<Judge<'_>, Error> {
        self.require(Method::Style)?;
        let file = self.models.of(Method::Style);
        if !self.languages().contains(&language) {
            static NONE: LazyLock<LanguageModel> = LazyLock::new(LanguageModel::default);
            let calibration = Self::built_in_calibration(topic_blind)?;
            let joining = calibration.local_joining.as_ref().expect("a test uses it");
            return Ok(Judge { lens: Lens::new(&NONE, topic_blind), calibration, joining, strata: None });
        }
        let model = file.load(Method::Style, language, LanguageModel::from_bytes)?;
        let calibrations = match &model.calibrations {
            Some(own) => own,
            None => file.load(Method::Style, None, shared_calibrations)?,
        };
        let calibration = &calibrations[usize::from(topic_blind)];
        let joining = match &calibration.joining {
            Some(own) => own,
            None => Self::built_in_calibration(topic_blind)?.joining.as_ref().expect("a test uses it"),
        };
        let strata = model.strata.as_ref().map(|strata| &strata[usize::from(topic_blind)]);
        Ok(Judge { lens: Lens::new(model, topic_blind), calibration, joining, strata })
    }

    /// The measures mean the same in every language, so this serves any model that lacks its own.
    pub(crate) fn built_in_calibration(topic_blind: bool) -> Result<&'static Calibration, Error> {
        Ok(&embedded(Method::Style).load(Method::Style, None, shared_calibrations)?[usize::from(topic_blind)])
    }

    fn as_published(&self, case: &Case, supported: &[Language], report: Report) -> Result<Report, Error> {
        let language = match paper::published_language(case, supported) {
            Ok(language) => language,
            Err(refusal) => return Ok(refuse(report, refusal)),
        };
        let (sides, exclusions) = paper::published_sides(case);
        let words = WordCounts { known: sides.known.len(), questioned: sides.questioned.len(), reference: 0 };
        let report = Report { language: Some(language.code().to_owned()), words, exclusions, ..report };
        Ok(by_vote(self.opinion(Method::Published, language, &sides)?, case, report))
    }

    fn opinion(&self, method: Method, language: Language, sides: &TokenSides) -> Result<Opinion, Error> {
        Ok(self.models.of(method).load(method, language, Ensemble::from_bytes)?.opinion(sides))
    }

    fn blank_report(&self, case: &Case) -> Report {
        Report {
            verdict: Verdict::Refused,
            headline: "These texts were not compared.".to_owned(),
            log10_lr: None,
            strength: None,
            reading: None,
            language: None,
            method: case.method,
            topic_blind: case.topic_blind && case.method == Method::Style,
            notices: Vec::new(),
            words: WordCounts::default(),
            exclusions: Vec::new(),
            validation: None,
            paper: None,
            baseline: None,
            evidence: None,
            stability: None,
            versions: Versions {
                engine: env!("CARGO_PKG_VERSION").to_owned(),
                model: self.models.of(case.method).fingerprint().to_owned(),
            },
        }
    }
}

/// Names what a case asks for that only the default method has.
fn unused_options(case: &Case) -> Option<Notice> {
    let options = [
        (case.topic_blind, "topic-blind mode"),
        (!case.reference.is_empty() && !case.method.takes_references(), "reference texts"),
        (case.group.is_some(), "a table's other writers"),
        (case.evidence, "evidence"),
        (case.stability, "an interval"),
    ];
    let unused: Vec<&str> =
        options.into_iter().filter(|&(is_asked, _)| is_asked).map(|(_, name)| name).collect();
    let message = || format!("Not used, as this method has no such option: {}.", text::listed(&unused));
    (!unused.is_empty()).then(|| Notice::new("option-unused", message()))
}

fn by_vote(opinion: Opinion, case: &Case, mut report: Report) -> Report {
    report.notices.extend(unused_options(case));
    Report { verdict: opinion.verdict, headline: opinion.headline.clone(), paper: Some(opinion), ..report }
}

fn refuse(report: Report, refusal: Refusal) -> Report {
    Report {
        language: refusal.language.map(|language| language.code().to_owned()),
        notices: refusal.notices,
        exclusions: refusal.exclusions,
        ..report
    }
}

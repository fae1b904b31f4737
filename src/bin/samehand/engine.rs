//! The options that the judging commands share.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use samehand::text::{ExclusionReason, Language};
use samehand::{Case, Keep, Method, Verifier};

use crate::{input, output};

/// What to judge with.
#[derive(clap::Args)]
pub struct ModelOptions {
    /// The texts' language, as a two-letter code [default: detected]
    #[arg(long, value_name = "CODE", value_parser = input::language)]
    language: Option<Language>,
    /// A file from `samehand train`, in place of the built-in model
    #[arg(long, value_name = "PATH")]
    model: Option<PathBuf>,
    /// Use only features that carry no content words
    #[arg(long)]
    pub topic_blind: bool,
}

impl ModelOptions {
    pub fn language(&self) -> Option<String> {
        self.language.map(|language| language.code().to_owned())
    }

    pub fn verifier(&self, method: Method) -> Result<Verifier> {
        let verifier = open(self.model.as_deref())?;
        verifier.require(method)?;
        Ok(verifier)
    }
}

/// With a user's model, or else the built-in one.
pub fn open(model: Option<&Path>) -> Result<Verifier> {
    let Some(path) = model else { return Ok(Verifier::embedded()) };
    Ok(Verifier::with_named_model(&path.display().to_string(), input::model_bytes(path)?)?)
}

/// How to judge a case.
#[derive(clap::Args)]
pub struct Options {
    /// The method that gives the verdict
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    #[command(flatten)]
    model: ModelOptions,
    /// Texts of the same kind by other writers: files, folders, or a table of author and text
    #[arg(long, value_name = "PATH", num_args = 1..)]
    reference: Vec<PathBuf>,
    /// Put back these kinds of what is left out or repaired
    #[arg(long, value_name = "KIND", num_args = 1.., value_delimiter = ',', value_parser = kinds())]
    keep: Vec<Keep>,
}

fn kinds() -> impl TypedValueParser<Value = Keep> {
    let reasons = ExclusionReason::value_variants().iter().filter(|reason| reason.can_be_kept());
    let names = reasons.filter_map(ValueEnum::to_possible_value).chain([PossibleValue::new("all")]);
    PossibleValuesParser::new(names)
        .map(|name| ExclusionReason::from_str(&name, false).map_or(Keep::All, Keep::Kind))
}

/// What to add to a report.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Extras {
    /// Also trace the result back to the texts
    #[arg(long)]
    evidence: bool,
    /// Also give the opinion of the paper's method
    #[arg(long)]
    second_opinion: bool,
    /// Also give an interval for the ratio, and how it moves when the case is changed
    #[arg(long)]
    stability: bool,
}

/// A verifier, and a case that lacks only its texts.
pub struct Engine {
    pub verifier: Verifier,
    pub template: Case,
    /// Whether a set's own reference writers are added to its cases.
    pub takes_references: bool,
}

impl Engine {
    pub fn new(options: &Options, extras: Extras) -> Result<Self> {
        let Extras { evidence, second_opinion, stability } = extras;
        ensure!(
            options.method == Method::Style || !(options.model.topic_blind || evidence || stability),
            "--topic-blind, --evidence and --stability work only with --method style"
        );
        let engine = Self::for_any_method(options)?;
        engine.allow_references(!options.reference.is_empty())?;
        engine.verifier.require(options.method)?;
        Ok(Self { template: Case { evidence, second_opinion, stability, ..engine.template }, ..engine })
    }

    /// Does not ask that the model holds the options' method.
    pub fn for_any_method(options: &Options) -> Result<Self> {
        let template = Case {
            method: options.method,
            language: options.model.language(),
            topic_blind: options.model.topic_blind,
            reference: input::reference_texts(&options.reference)?,
            keep: options.keep.clone(),
            ..Case::default()
        };
        let verifier = open(options.model.model.as_deref())?;
        Ok(Self { verifier, template, takes_references: options.method.takes_references() })
    }

    pub fn allow_references(&self, are_given: bool) -> Result<()> {
        ensure!(
            self.takes_references || !are_given,
            "reference texts work only with --method style, delta and impostors"
        );
        Ok(())
    }

    /// An engine for each method that can run, with its name. The default method runs with references and without.
    pub fn methods(&self, has_references: bool) -> Vec<(String, Self)> {
        let mut engines = Vec::new();
        for &method in Method::value_variants() {
            let name =
                method.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
            if self.verifier.require(method).is_err() {
                output::note(&format!("Left out {name}, which the model does not hold."));
                continue;
            }
            if !method.needs_references() {
                engines.push((name.clone(), self.with(method, false)));
            } else if !has_references {
                output::note(&format!("Left out {name}, which needs --reference or --references-from."));
            }
            if method.takes_references() && has_references {
                engines.push((format!("{name}, with references"), self.with(method, true)));
            }
        }
        engines
    }

    fn with(&self, method: Method, takes_references: bool) -> Self {
        let mut template = Case { method, ..self.template.clone() };
        template.reference.retain(|_| takes_references);
        Self { verifier: self.verifier.clone(), template, takes_references }
    }
}

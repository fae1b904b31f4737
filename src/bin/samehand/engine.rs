//! The options that every judging command shares, and judging a set of problems with them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use rayon::iter::{ParallelBridge, ParallelIterator};
use samehand::text::{ExclusionReason, Language};
use samehand::train::corpus::{self, Problem};
use samehand::{Case, Keep, Method, Report, Verifier};

use crate::input;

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
        let Some(path) = &self.model else { return Ok(Verifier::embedded()) };
        let verifier = Verifier::with_named_model(&path.display().to_string(), input::model_bytes(path)?)?;
        verifier.require(method)?;
        Ok(verifier)
    }
}

/// How to judge a case.
#[derive(clap::Args)]
pub struct Options {
    /// The method that gives the verdict
    #[arg(long, value_enum, default_value_t)]
    pub method: Method,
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
}

impl Engine {
    pub fn new(options: &Options, extras: Extras) -> Result<Self> {
        ensure!(
            options.method == Method::Style
                || !(options.model.topic_blind || extras.evidence || extras.stability),
            "--topic-blind, --evidence and --stability work only with --method style"
        );
        ensure!(
            options.method.takes_references() || options.reference.is_empty(),
            "reference texts work only with --method style, delta and impostors"
        );
        let template = Case {
            method: options.method,
            language: options.model.language(),
            topic_blind: options.model.topic_blind,
            reference: input::reference_texts(&options.reference)?,
            keep: options.keep.clone(),
            evidence: extras.evidence,
            second_opinion: extras.second_opinion,
            stability: extras.stability,
            ..Case::default()
        };
        Ok(Self { verifier: options.model.verifier(options.method)?, template })
    }

    /// Judges each of a set's problems alone, on all cores, as they are read. `digest` gets each problem,
    /// less its texts, with its report; `emit` gets the digests in the set's order.
    pub fn judge<T: Send>(
        &self,
        set: &Path,
        digest: impl Fn(Problem, Report) -> Result<T> + Sync,
        emit: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<()> {
        let language = self.template.language.clone().or_else(|| self.replication_language(set));
        let judge = |problem: Result<Problem, _>| {
            let mut problem = problem?;
            let (known, questioned) =
                (std::mem::take(&mut problem.known), std::mem::take(&mut problem.questioned));
            let case = Case { known, questioned, language: language.clone(), ..self.template.clone() };
            digest(problem, self.verifier.verify(&case)?)
        };
        for_each_in_order(corpus::problems(set)?, judge, emit)
    }

    /// The paper is told each corpus's language, so its replication reads it from the set's name.
    fn replication_language(&self, set: &Path) -> Option<String> {
        let language = corpus::language(set).filter(|_| self.template.method == Method::Published)?;
        self.verifier.languages_of(Method::Published).contains(&language).then(|| language.code().to_owned())
    }
}

/// Each thread reads, works and writes in turn, so only results that are ahead of a slow one wait in memory.
/// Everything before the first error is emitted, and nothing after it.
fn for_each_in_order<I: Send, T: Send>(
    items: impl Iterator<Item = I> + Send,
    work: impl Fn(I) -> Result<T> + Sync,
    emit: impl FnMut(T) -> Result<()> + Send,
) -> Result<()> {
    let queue = Mutex::new((0, BTreeMap::new(), emit));
    items.enumerate().par_bridge().try_for_each(|(index, item)| {
        let result = work(item);
        let (next, waiting, emit) = &mut *queue.lock().expect("no thread has panicked");
        waiting.insert(index, result);
        while let Some(result) = waiting.remove(next) {
            emit(result?)?;
            *next += 1;
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_stop_at_the_first_error_of_an_endless_stream() {
        let mut emitted = Vec::new();
        let work = |i: usize| if i < 500 { Ok(i) } else { Err(anyhow::anyhow!("item {i}")) };
        let error = for_each_in_order(0.., work, |i| {
            emitted.push(i);
            Ok(())
        });
        assert_eq!(error.unwrap_err().to_string(), "item 500");
        assert_eq!(emitted, Vec::from_iter(0..500));
    }
}

//! Judging whole sets of problems, for `batch` and `eval`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use indicatif::ProgressBar;
use rayon::iter::{ParallelBridge, ParallelIterator};
use samehand::train::corpus::{self, Content, Draw, Opened, Problem, REFERENCE_WRITERS, Reference, Stream};
use samehand::{Case, Method, Report};

use crate::engine::Engine;
use crate::{input, output};

/// Where the problems come from.
#[derive(clap::Args)]
pub struct Sets {
    /// Sets of problems, author-labelled corpora to draw problems from, or folders of either
    #[arg(required = true)]
    problems: Vec<PathBuf>,
    /// The most pairs of problems, one with each answer, to draw from a labelled corpus
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Decides which problems and reference writers are drawn
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Give each set up to 40 reference writers from the corpus of the same name among these
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "reference")]
    references_from: Vec<PathBuf>,
}

/// One set, which can be judged several times.
pub struct Set {
    pub path: PathBuf,
    pub name: String,
    draw: Draw,
    /// The corpus of its reference writers.
    namesake: Option<PathBuf>,
    references: Option<Vec<Reference>>,
    drawn: Option<Vec<Problem>>,
}

/// A problem less its texts, its report, and the processor time that the report took.
pub struct Judged {
    pub problem: Problem,
    pub report: Report,
    pub time: Duration,
}

impl Sets {
    pub fn find(&self) -> Result<Vec<Set>> {
        let (draw, sources) =
            (Draw { seed: self.seed, pairs: self.pairs as usize }, corpus::find(&self.references_from)?);
        let set = |path: PathBuf| {
            let name = corpus::name(&path);
            let namesake = sources.iter().find(|source| corpus::name(source) == name).cloned();
            ensure!(
                namesake.is_some() || sources.is_empty(),
                "--references-from has no corpus called {name}"
            );
            Ok(Set { path, name, draw, namesake, references: None, drawn: None })
        };
        input::corpora(&self.problems)?.into_iter().map(set).collect()
    }

    /// Whether every problem will have reference writers.
    pub fn have_references(&self, engine: &Engine) -> bool {
        !self.references_from.is_empty() || !engine.template.reference.is_empty()
    }

    /// Stops a run that would refuse every problem, or ignore an option.
    pub fn check(&self, engine: &Engine) -> Result<()> {
        let method = engine.template.method;
        ensure!(
            self.have_references(engine) || !method.needs_references(),
            "this method needs other writers: give --reference or --references-from"
        );
        engine.allow_references(!self.references_from.is_empty())
    }
}

impl Set {
    /// Judges each problem alone, on all cores, as they are read. `emit` gets the digests in the set's order.
    pub fn judge<T: Send>(
        &mut self,
        engine: &Engine,
        bar: &ProgressBar,
        digest: impl Fn(Judged) -> Result<T> + Sync,
        emit: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<()> {
        let problems = self.problems()?;
        if let (Some(path), None) = (&self.namesake, &self.references) {
            self.references = Some(self.draw.references(&Content::read(path)?));
        }
        let references = self.references.as_deref().filter(|_| engine.takes_references).unwrap_or_default();
        let language = engine.template.language.clone().or_else(|| replication_language(engine, &self.path));
        let judge = |problem: Result<Problem, _>| {
            let mut problem = problem?;
            let (known, questioned) =
                (std::mem::take(&mut problem.known), std::mem::take(&mut problem.questioned));
            let mut case = Case { known, questioned, language: language.clone(), ..engine.template.clone() };
            case.reference.extend(others(references, &problem));
            let start = ThreadTime::try_now().context("the processor's clock can't be read")?;
            let report = engine.verifier.verify(&case)?;
            bar.inc(1);
            digest(Judged { problem, report, time: start.elapsed() })
        };
        for_each_in_order(problems, judge, emit)
    }

    fn problems(&mut self) -> Result<Stream<Problem>> {
        if self.drawn.is_none() {
            let documents = match Opened::at(&self.path)? {
                Opened::Problems(problems) => return Ok(problems),
                Opened::Documents(documents) => documents,
            };
            let (problems, path) = (self.draw.problems(&documents), self.path.display());
            ensure!(
                !problems.is_empty(),
                "{path}: no problems can be drawn. That takes an author with two or more works of 300 words, and \
                 another author in the same group"
            );
            let authors =
                std::collections::BTreeSet::from_iter(problems.iter().map(|it| &it.known_author)).len();
            output::note(&format!(
                "{path}: drew {} problems with seed {}; known authors: {authors}",
                problems.len(),
                self.draw.seed
            ));
            self.drawn = Some(problems);
        }
        Ok(Box::new(self.drawn.clone().into_iter().flatten().map(Ok)))
    }
}

/// A problem's own authors never serve as its reference writers.
fn others(references: &[Reference], problem: &Problem) -> impl Iterator<Item = String> {
    let own = [&problem.known_author, &problem.questioned_author];
    let others =
        references.iter().filter(move |writer| writer.author.is_none() || !own.contains(&&writer.author));
    others.take(REFERENCE_WRITERS).map(|writer| writer.text.clone())
}

/// The paper is told each corpus's language, so its replication reads it from the set's name.
fn replication_language(engine: &Engine, set: &Path) -> Option<String> {
    let language = corpus::language(set).filter(|_| engine.template.method == Method::Published)?;
    engine.verifier.languages_of(Method::Published).contains(&language).then(|| language.code().to_owned())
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

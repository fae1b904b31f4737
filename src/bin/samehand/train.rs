//! `samehand train`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use samehand::Method;
use samehand::model::{Fault, Model, ModelError, Models, Writer};
use samehand::text::Language;
use samehand::train::corpus::{self, Corpus};
use samehand::train::{baselines, near_duplicates, paper, style};

use crate::output::{self, NewFile};
use crate::{input, packs};

const FOLDS: u8 = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// Author-labelled corpora, sets of problems, or folders of either. Each name starts with its language's
    /// code, as in en-letters
    #[arg(required = true)]
    corpora: Vec<PathBuf>,
    /// Where to write the model: a file, or a folder (one that exists, or a name that ends in /), which gets a
    /// pack for each language and keeps those that are not trained now
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The method to train
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Train only this language, and keep the others of --model, else of --out, else of the built-in model
    #[arg(long, value_name = "CODE", value_parser = input::language)]
    language: Option<Language>,
    /// A model to add to: what is not trained now stays as it is
    #[arg(long, value_name = "PATH")]
    model: Option<PathBuf>,
    /// Drop a text when another has more than this share of its distinct words. The paper uses 0.25
    #[arg(long, value_name = "SHARE", value_parser = share)]
    near_duplicates: Option<f64>,
    /// Within each language, leave out every fourth corpus in name order, from the Kth on (0 to 3)
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(..i64::from(FOLDS)))]
    leave_out_fold: Option<u8>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let out = &arguments.out;
    let is_folder = out.is_dir() || out.to_string_lossy().ends_with(std::path::is_separator);
    // Whatever is wrong with the destination shows before the long work.
    let mut writer = if is_folder { packs_so_far(arguments)? } else { starting_point(arguments)? };
    drop(NewFile::create(&if is_folder { out.join("calibration.model") } else { out.clone() })?);
    let corpora = read_corpora(arguments)?;
    // The shared calibration stays as it is while any language that was not trained now depends on it.
    let is_trained = |language| corpora.iter().any(|corpus| corpus.language == language);
    let joins_others = arguments.model.is_some()
        || arguments.language.is_some()
        || !writer.languages(Method::Style).all(is_trained);
    let trained = match arguments.method {
        Method::Style => style::train(&corpora, joins_others),
        Method::Paper => paper::train(&corpora),
        Method::Published => paper::published(&corpora),
        baseline => baselines::train(baseline, &corpora),
    }?;
    for (language, payload) in &trained.sections {
        writer.insert(arguments.method, *language, payload);
    }
    let files = match is_folder {
        true => writer.into_packs().into_iter().map(|(name, pack)| (out.join(name), pack)).collect(),
        false => vec![(out.clone(), writer)],
    };
    let bytes = write(files)?;
    output::lines(&trained.summary)?;
    Ok(output::line(&format!("Wrote {} ({bytes} bytes).", out.display()))?)
}

/// Replaces no file until all are written, and gives their size.
fn write(files: Vec<(PathBuf, Writer)>) -> Result<usize> {
    let (mut drafts, mut size) = (Vec::new(), 0);
    for (path, writer) in files {
        let bytes = writer.to_bytes().context("the model can't be written")?;
        let mut draft = NewFile::create(&path)?;
        draft.write(&bytes)?;
        drafts.push(draft);
        size += bytes.len();
    }
    drafts.into_iter().try_for_each(NewFile::finish)?;
    Ok(size)
}

fn open(path: &Path) -> Result<Result<Model, ModelError>> {
    input::model_bytes(path).map(|bytes| Model::open(&path.display().to_string(), bytes))
}

fn starting_point(arguments: &Arguments) -> Result<Writer> {
    let out = &arguments.out;
    let replaced = out.metadata().is_ok_and(|file| file.len() > 0).then(|| open(out)).transpose()?;
    if let Some(Err(ModelError { fault: Fault::NotAModel, .. })) = replaced {
        bail!("{}: --out would replace a file that is not a model", out.display());
    }
    Ok(match (&arguments.model, arguments.language, replaced) {
        (Some(path), ..) => Writer::from_model(&open(path)??),
        (None, Some(_), Some(replaced)) => Writer::from_model(&replaced?),
        (None, Some(_), None) => built_in(arguments.method),
        (None, None, _) => Writer::default(),
    })
}

/// A folder keeps every section that is not replaced.
fn packs_so_far(arguments: &Arguments) -> Result<Writer> {
    let out = &arguments.out;
    std::fs::create_dir_all(out).with_context(|| format!("{}: the folder can't be made", out.display()))?;
    let mut writer = Writer::default();
    for (path, model) in packs::read(out)? {
        let names: Vec<_> = Writer::from_model(&model).into_packs().into_keys().collect();
        ensure!(
            names.iter().all(|name| path.ends_with(name)),
            "{}: this is not the pack that its name says; give --out a folder that holds only packs",
            path.display()
        );
        writer.add(&model);
    }
    match (&arguments.model, arguments.language) {
        (Some(path), _) => writer.add(&open(path)??),
        (None, Some(_))
            if writer.languages(Method::Style).chain(writer.languages(Method::Paper)).count() == 0 =>
        {
            writer.add(Models::default().of(arguments.method));
        }
        _ => {}
    }
    Ok(writer)
}

fn built_in(method: Method) -> Writer {
    Writer::from_model(Models::default().of(method)).only(method)
}

/// In name order, so that the order of the arguments does not change the model.
fn read_corpora(arguments: &Arguments) -> Result<Vec<Corpus>> {
    let mut paths = input::corpora(&arguments.corpora)?;
    paths.sort_by_cached_key(|path| (corpus::name(path), path.clone()));
    paths.dedup();
    let language_of = |path: &Path| corpus::language(path).or(arguments.language);
    paths.retain(|path| arguments.language.is_none() || language_of(path) == arguments.language);
    if let Some(fold) = arguments.leave_out_fold {
        let mut seen = BTreeMap::<Option<Language>, usize>::new();
        paths.retain(|path| {
            let count = seen.entry(language_of(path)).or_default();
            let left_out = *count % usize::from(FOLDS) == usize::from(fold);
            *count += 1;
            if left_out {
                output::note(&format!("{}: left out, as part of fold {fold}", corpus::name(path)));
            }
            !left_out
        });
    }
    ensure!(!paths.is_empty(), "no corpus is left to train on; a name's first two letters give its language");

    let read = |path: &PathBuf| {
        let mut corpus = language_of(path)
            .map_or_else(|| Corpus::read(path), |language| Corpus::read_as(path, language))?;
        let dropped =
            arguments.near_duplicates.map(|threshold| near_duplicates::remove(&mut corpus, threshold));
        anyhow::Ok((corpus, dropped.unwrap_or_default()))
    };
    let mut corpora = Vec::new();
    for result in paths.par_iter().map(read).collect::<Vec<_>>() {
        let (corpus, dropped) = result?;
        dropped.iter().for_each(|text| output::note(&format!("{}: dropped {text}", corpus.name)));
        if !dropped.is_empty() {
            output::note(&format!("{}: near-duplicates dropped: {}", corpus.name, dropped.len()));
        }
        corpora.push(corpus);
    }
    Ok(corpora)
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..1.0).contains(share)).ok_or("give a number from 0 to below 1")
}

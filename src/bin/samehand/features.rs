//! `samehand features`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use samehand::Method;
use samehand::casework::{self, CollectedText, Collection, FeatureChoice};
use samehand::text::Notice;
use samehand::train::corpus::{self, Content, Shelf};

use crate::engine::ModelOptions;
use crate::findings::progress_bar;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Documents, folders or ZIP files of them, or tables of author and text
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    choice: FeatureChoice,
    /// Print the distances between the texts, in place of their features
    #[arg(long)]
    distances: bool,
    /// How distances are measured
    #[arg(long, value_enum, default_value_t, requires = "distances")]
    method: Distance,
    /// Also write map.svg and tree.svg to this folder
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
    #[command(flatten)]
    model: ModelOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Distance {
    /// By the default method's own features
    #[default]
    Style,
    /// Cosine Delta over the features that --unit, --ngram and --top choose
    Delta,
}

pub fn run(Arguments { paths, choice, distances, method, plots, model }: &Arguments) -> Result<()> {
    ensure!(
        !distances || *method == Distance::Delta || *choice == FeatureChoice::default(),
        "--unit, --ngram and --top change the distances only with --method delta"
    );
    ensure!(plots.is_none() || *method == Distance::Style, "--plots works only with --method style");
    let verifier = model.verifier(Method::Style)?;
    let texts =
        paths.iter().map(|path| texts(path)).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    let collection = Collection {
        texts,
        language: model.language(),
        topic_blind: model.topic_blind,
        ..Collection::default()
    };
    let table = || casework::count_features(&verifier, &collection, *choice, &mut progress_bar());
    let csv = match (distances, method) {
        (false, _) => table()?.to_csv(),
        (true, Distance::Delta) => table()?.distances()?.to_csv(),
        (true, Distance::Style) => {
            let distances = casework::measure_distances(&verifier, &collection, &mut progress_bar())?;
            note(&distances.notices);
            ensure!(distances.names.len() > 1, "distances need two or more texts that can be compared");
            distances.to_csv()
        }
    };
    if let Some(folder) = plots {
        let drawings = casework::draw_texts(&verifier, &collection, &mut progress_bar())?;
        if !distances {
            note(&drawings.notices);
        }
        let (Some(map), Some(tree)) = (drawings.map, drawings.tree) else { bail!("{}", drawings.caption) };
        output::note(&drawings.caption);
        output::drawings(folder, vec![("map".to_owned(), map), ("tree".to_owned(), tree)])?;
    }
    Ok(output::csv(&csv)?)
}

fn note(notices: &[Notice]) {
    notices.iter().for_each(|notice| output::note(&notice.message));
}

/// Each text has its path within the folder as its name, and an author where the layout gives one.
fn texts(path: &Path) -> Result<Vec<CollectedText>> {
    let text = |name, author, text| CollectedText { name, author, text, questioned: false };
    if corpus::is_corpus_file(path) {
        let Content::Documents(documents) = Content::read(path)? else {
            bail!("{}: it holds problems, and features need \"author\" and \"text\"", path.display());
        };
        let mut parts = BTreeMap::<String, usize>::new();
        let named = documents.into_iter().map(|document| {
            let name = format!("{}_{}", document.author, document.work);
            let part = parts.entry(name.clone()).and_modify(|part| *part += 1).or_insert(1);
            text(
                if *part > 1 { format!("{name}_{part}") } else { name },
                Some(document.author),
                document.text,
            )
        });
        return Ok(named.collect());
    }
    let shelved = if path.is_dir() { Shelf::of(path)?.files } else { Vec::new() };
    let authors: BTreeMap<PathBuf, String> =
        shelved.into_iter().map(|file| (file.path, file.author)).collect();
    let named = input::documents(&[path.to_owned()])?.into_iter().map(|input::Named { name, document }| {
        let within = Path::new(&name).strip_prefix(path).ok().filter(|rest| !rest.as_os_str().is_empty());
        let author = authors.get(Path::new(&name)).cloned();
        text(within.map_or(name.clone(), |rest| rest.display().to_string()), author, document.text)
    });
    Ok(named.collect())
}

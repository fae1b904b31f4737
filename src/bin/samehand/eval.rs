//! `samehand eval`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use samehand::Method;
use samehand::train::evaluation::{Evaluation, Trial};
use samehand::train::{corpus, progress};

use crate::engine::{Engine, Extras, Options};
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// PAN folders, JSON Lines files (plain or gzipped), or folders of them, with their answers
    #[arg(required = true)]
    problems: Vec<PathBuf>,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(serde::Serialize)]
struct Row {
    name: String,
    #[serde(flatten)]
    evaluation: Evaluation,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let engine = Engine::new(&arguments.options, Extras::default())?;
    let paths = corpus::find(&arguments.problems)?;
    let mut sets = Vec::new();
    for path in progress("Sets", paths.len()).wrap_iter(paths.iter()) {
        let evaluation = Evaluation::new(&trials(&engine, path)?, arguments.options.method == Method::Style);
        sets.push(Row { name: corpus::name(path), evaluation });
    }
    let mean = Evaluation::mean(&sets.iter().map(|set| &set.evaluation).collect::<Vec<_>>());
    if arguments.json {
        return output::json(&serde_json::json!({ "sets": sets, "mean": mean }));
    }

    let measures = mean.measures.iter().map(|measure| measure.0);
    let header =
        ["", "problems", "refused", "authors"].into_iter().chain(measures).map(String::from).collect();
    if sets.len() > 1 {
        sets.push(Row { name: "mean".to_owned(), evaluation: mean });
    }
    output::table([header].into_iter().chain(sets.iter().flat_map(cells)))?;
    Ok(output::lines(
        "\nUnder each figure is its 95% interval, bootstrapped by author where the problems name them.",
    )?)
}

fn trials(engine: &Engine, set: &Path) -> Result<Vec<Trial>> {
    let (mut trials, mut unanswered) = (Vec::new(), Vec::new());
    engine.judge(
        set,
        |problem, report| {
            Ok(problem.same.map(|same| Trial::new(&report, same, problem.known_author)).ok_or(problem.id))
        },
        |trial| {
            match trial {
                Ok(trial) => trials.push(trial),
                Err(id) => unanswered.push(id),
            }
            Ok(())
        },
    )?;
    let set = set.display();
    ensure!(
        !trials.is_empty(),
        "{set}: no problem has its answer, in truth.txt or as \"same\"; `batch` needs none"
    );
    if let Some(first) = unanswered.first() {
        output::note(&format!(
            "{set}: left out for want of an answer: {first} and {} more",
            unanswered.len() - 1
        ));
    }
    Ok(trials)
}

/// A row of figures, and one of their intervals.
fn cells(Row { name, evaluation }: &Row) -> [Vec<String>; 2] {
    let authors = evaluation.authors.map_or("-".to_owned(), |authors| authors.to_string());
    let mut figures =
        vec![name.clone(), evaluation.problems.to_string(), evaluation.refused.to_string(), authors];
    let mut intervals = vec![String::new(); figures.len()];
    for (_, estimate) in &evaluation.measures {
        let (figure, interval) = if estimate.value.is_nan() {
            ("-".to_owned(), String::new())
        } else {
            (format!("{:.3}", estimate.value), format!("{:.2}-{:.2}", estimate.low, estimate.high))
        };
        figures.push(figure);
        intervals.push(interval);
    }
    [figures, intervals]
}

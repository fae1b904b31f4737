//! `samehand eval`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use samehand::Method;
use samehand::train::counter;
use samehand::train::evaluation::{Estimate, Evaluation, Response, plots};
use serde::Serialize;

use crate::engine::{Engine, Extras, Options};
use crate::output;
use crate::sets::{Judged, Set, Sets};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    sets: Sets,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    /// Write each set's Tippett, ROC and calibration plots to this folder, as SVG
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
    /// Print a row for each method, with its mean over the sets and its time
    #[arg(long, conflicts_with_all = ["method", "plots", "topic_blind"])]
    all_methods: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(Serialize)]
struct Row {
    name: String,
    #[serde(flatten)]
    evaluation: Evaluation,
}

/// One method on every set.
#[derive(Serialize)]
struct Evaluations {
    sets: Vec<Row>,
    mean: Evaluation,
}

/// A row of the table of methods.
#[derive(Serialize)]
struct Comparison {
    method: String,
    /// The mean processor time of a problem that was not refused.
    milliseconds: f64,
    #[serde(flatten)]
    evaluations: Evaluations,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    if arguments.all_methods {
        return compare(arguments);
    }
    let engine = Engine::new(&arguments.options, Extras::default())?;
    arguments.sets.check(&engine)?;
    let has_ratios = engine.template.method == Method::Style;
    let (mut rows, mut all, sets) = (Vec::new(), Vec::new(), arguments.sets.find()?);
    let (count, mut drawings) = (sets.len(), Vec::new());
    let mut draw = |name: &str, responses: &[Response]| {
        let drawn = arguments.plots.iter().flat_map(|_| plots(responses, has_ratios));
        drawings.extend(drawn.map(|(kind, svg)| (format!("{name}-{kind}"), svg)));
    };
    for (number, mut set) in (1..).zip(sets) {
        let responses = responses(&engine, &mut set, [number, count])?;
        draw(&set.name, &responses);
        rows.push(Row { evaluation: Evaluation::new(&responses, has_ratios), name: set.name });
        all.extend(responses);
    }
    if count > 1 {
        draw("all", &all);
    }
    let evaluations = Evaluations::of(rows);
    if arguments.json { output::json(&evaluations) } else { evaluations.print() }?;
    let Some(folder) = &arguments.plots else { return Ok(()) };
    ensure!(!drawings.is_empty(), "no plot was drawn: a set needs problems with each answer");
    if !has_ratios {
        output::note("This method gives no ratios, so it has no Tippett or calibration plot.");
    }
    output::drawings(folder, drawings)
}

impl Evaluations {
    fn of(sets: Vec<Row>) -> Self {
        Self { mean: Evaluation::mean(&sets.iter().map(|set| &set.evaluation).collect::<Vec<_>>()), sets }
    }

    fn print(self) -> Result<()> {
        let Self { mut sets, mean } = self;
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
}

/// Every method on the same problems, with the same reference writers for those that take them.
fn compare(arguments: &Arguments) -> Result<()> {
    let engine = Engine::for_any_method(&arguments.options)?;
    let methods = engine.methods(arguments.sets.have_references(&engine));
    let mut results: Vec<(Vec<Row>, Vec<Response>)> = methods.iter().map(|_| Default::default()).collect();
    let sets = arguments.sets.find()?;
    let count = sets.len();
    for (number, mut set) in (1..).zip(sets) {
        for ((_, engine), (rows, all)) in methods.iter().zip(&mut results) {
            let responses = responses(engine, &mut set, [number, count])?;
            let evaluation = Evaluation::new(&responses, engine.template.method == Method::Style);
            rows.push(Row { name: set.name.clone(), evaluation });
            all.extend(responses);
        }
    }
    let comparisons = methods.into_iter().zip(results).map(|((method, _), (rows, all))| Comparison {
        method,
        milliseconds: Response::milliseconds(&all),
        evaluations: Evaluations::of(rows),
    });
    if arguments.json {
        return output::json(&serde_json::json!({ "methods": Vec::from_iter(comparisons) }));
    }
    let row = |Comparison { method, milliseconds, evaluations: Evaluations { mean, .. } }| {
        let measures = mean.measures.iter().filter(|(name, _)| ["accuracy", "auc"].contains(name));
        let time = if milliseconds.is_nan() { "-".to_owned() } else { format!("{milliseconds:.2}") };
        let counts = [method, mean.problems.to_string(), mean.refused.to_string()];
        counts.into_iter().chain(measures.flat_map(|(_, estimate)| figures(estimate))).chain([time]).collect()
    };
    let header =
        ["", "problems", "refused", "accuracy", "95%", "auc", "95%", "ms a problem"].map(String::from);
    Ok(output::table([header.to_vec()].into_iter().chain(comparisons.map(row)))?)
}

/// The set's place among all is for the progress line.
fn responses(engine: &Engine, set: &mut Set, [number, count]: [usize; 2]) -> Result<Vec<Response>> {
    let (mut responses, mut unanswered) = (Vec::new(), Vec::new());
    let bar = counter(&format!("{} ({number} of {count})", output::escape(&set.name)));
    let digest = |Judged { problem, report, time }| {
        Ok(problem
            .same
            .map(|same| Response::new(&report, same, problem.known_author, time))
            .ok_or(problem.id))
    };
    set.judge(engine, &bar, digest, |response| {
        match response {
            Ok(response) => responses.push(response),
            Err(id) => unanswered.push(id),
        }
        Ok(())
    })?;
    let set = set.path.display();
    ensure!(
        !responses.is_empty(),
        "{set}: no problem has its answer, in truth.txt, in truth.jsonl or as \"same\"; `batch` needs none"
    );
    if let Some(first) = unanswered.first() {
        output::note(&format!(
            "{set}: left out for want of an answer: {first} and {} more",
            unanswered.len() - 1
        ));
    }
    Ok(responses)
}

/// A row of figures, and one of their intervals.
fn cells(Row { name, evaluation }: &Row) -> [Vec<String>; 2] {
    let authors = evaluation.authors.map_or("-".to_owned(), |authors| authors.to_string());
    let mut values =
        vec![name.clone(), evaluation.problems.to_string(), evaluation.refused.to_string(), authors];
    let mut intervals = vec![String::new(); values.len()];
    for [value, interval] in evaluation.measures.iter().map(|(_, estimate)| figures(estimate)) {
        values.push(value);
        intervals.push(interval);
    }
    [values, intervals]
}

/// A measure and its interval.
fn figures(Estimate { value, low, high, .. }: &Estimate) -> [String; 2] {
    if value.is_nan() {
        ["-".to_owned(), String::new()]
    } else {
        [format!("{value:.3}"), format!("{low:.2}-{high:.2}")]
    }
}

//! `samehand verify`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use samehand::casework::NamedCase;
use samehand::evidence::{Direction, Evidence, Habit};
use samehand::paper::Opinion;
use samehand::saved::{Outcome, Work};
use samehand::text::{Prose, Source, Span};
use samehand::{Case, Keep, Method, Report, Verdict};
use serde_json::Value;

use crate::engine::{Engine, Extras, Options};
use crate::reopen::Save;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Documents by the known author, or folders or ZIP files of them
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    known: Vec<PathBuf>,
    /// The document whose author is in question
    #[arg(long, value_name = "FILE")]
    questioned: PathBuf,
    /// Leave out this passage wherever the texts have it. Repeat for more passages
    #[arg(long, value_name = "PASSAGE")]
    exclude: Vec<String>,
    /// Print the whole report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    extras: Extras,
    #[command(flatten)]
    save: Save,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Engine { verifier, template, .. } = Engine::new(&arguments.options, arguments.extras)?;
    let (questioned, known) = (input::document(&arguments.questioned)?, input::documents(&arguments.known)?);
    let remarks: Vec<String> =
        [&questioned].into_iter().chain(&known).flat_map(input::Named::remarks).collect();
    let (names, known) = known.into_iter().map(|file| (file.name, file.document.text)).unzip();
    let mut case = Case { known, questioned: questioned.document.text, ..template };
    if !arguments.exclude.is_empty() {
        case.exclude = find_passages(&case, &arguments.exclude)?;
    }
    let named = NamedCase { case, known: names, questioned: questioned.name, ..NamedCase::default() };
    let Outcome::Case(report) = arguments.save.run(&verifier, Work::Case(Box::new(named)), Value::Null)?
    else {
        unreachable!("a case gives a case's report")
    };
    if arguments.json {
        remarks.iter().for_each(|remark| output::note(remark));
        return output::json(&report);
    }
    print(&report)?;
    if !remarks.is_empty() {
        output::lines("\nAbout the files, which is no evidence of style:")?;
    }
    Ok(remarks.iter().try_for_each(|remark| output::line(&format!("- {remark}")))?)
}

/// Searches the clean texts, so that line wrapping and the shape of quotation marks do not matter. A passage
/// may be given with its markup and apparatus, or without.
fn find_passages(case: &Case, passages: &[String]) -> Result<Vec<Span>> {
    let known = case.known.iter().enumerate().map(|(index, text)| (Source::Known(index), text));
    let readings = known.chain([(Source::Questioned, &case.questioned)]).flat_map(|(source, text)| {
        [&[][..], &[Keep::All]].map(|keep| (source, keep, Prose::keeping(text, keep, source)))
    });
    let readings: Vec<_> = readings.collect();
    let mut spans = Vec::new();
    for passage in passages {
        let found_before = spans.len();
        for (source, keep, prose) in &readings {
            let wanted = Prose::keeping(passage, keep, *source);
            let starts_token =
                |at: usize| prose.tokens().binary_search_by_key(&at, |token| token.start as usize).is_ok();
            let ends_token =
                |at: usize| prose.tokens().binary_search_by_key(&at, |token| token.end as usize).is_ok();
            let ranges = prose.text().match_indices(wanted.text()).map(|(at, found)| at..at + found.len());
            let whole_words = ranges
                .filter(|range| !range.is_empty() && starts_token(range.start) && ends_token(range.end));
            spans.extend(whole_words.map(|range| prose.span(*source, range)));
        }
        ensure!(
            spans.len() > found_before,
            "no text has the passage {passage:?}; give whole words, as written"
        );
    }
    spans.sort_unstable();
    spans.dedup();
    Ok(spans)
}

pub fn print(report: &Report) -> Result<()> {
    output::line(&report.headline)?;
    if let Some(strength) = &report.strength {
        output::line(&strength.statement)?;
    }
    if let Some(validation) = &report.validation {
        output::line(&format!(
            "{} {} A ratio this strong came from {:.1}% of the first kind and {:.1}% of the second.",
            validation.performance.description,
            validation.performance.summary,
            100.0 * validation.same_as_strong,
            100.0 * validation.different_as_strong,
        ))?;
    }
    for notice in &report.notices {
        output::line(&format!("- {}", notice.message))?;
    }
    if let Some(stability) = &report.stability {
        output::lines(&format!("\n{}\n", stability.interval.statement))?;
        let rows = stability.variations.iter().cloned();
        output::table(rows.map(|row| vec![row.change, row.ratio.unwrap_or_default(), row.label]))?;
    }
    if let Some(evidence) = &report.evidence {
        print_evidence(evidence)?;
    }
    if let Some(opinion) = &report.paper {
        print_opinion(opinion, report.method, report.topic_blind)?;
    }
    if let Some(baseline) = &report.baseline {
        output::line(&format!("The score is {}.", baseline.description))?;
        baseline.accuracy.iter().try_for_each(|accuracy| output::line(&accuracy.statement))?;
    }
    if report.verdict != Verdict::Refused {
        output::lines(&format!(
            "\nLanguage {}; {} known and {} questioned words; engine {}, model {}.",
            report.language.as_deref().unwrap_or_default(),
            report.words.known,
            report.words.questioned,
            report.versions.engine,
            report.versions.model
        ))?;
    }
    Ok(())
}

fn print_evidence(evidence: &Evidence) -> Result<()> {
    for (direction, title) in
        [(Direction::Same, "For one author:"), (Direction::Different, "For different authors:")]
    {
        output::lines(&format!("\n{title}"))?;
        evidence.habits.iter().filter(|habit| habit.direction == direction).try_for_each(print_habit)?;
    }
    if !evidence.topic_words.is_empty() {
        output::lines("\nTopic words, which may show a subject and not a writer:")?;
    }
    evidence.topic_words.iter().try_for_each(print_habit)?;
    let misfits = evidence.fits.iter().filter(|fit| fit.flagged).map(|fit| &fit.message);
    output::line("")?;
    for sentence in [&evidence.passages.summary].into_iter().chain(misfits).chain(&evidence.limits) {
        output::line(sentence)?;
    }
    Ok(())
}

fn print_habit(habit: &Habit) -> Result<()> {
    let Habit { label, known_count, questioned_count, summary, .. } = habit;
    let others = habit
        .sharing
        .map(|sharing| format!(", and by {} of {} other writers", sharing.users, sharing.writers));
    let others = others.unwrap_or_default();
    Ok(output::line(&format!(
        "- {label}. {summary} Uses: {known_count} known, {questioned_count} questioned{others}."
    ))?)
}

fn print_opinion(opinion: &Opinion, method: Method, topic_blind: bool) -> Result<()> {
    if method == Method::Style {
        output::lines(&format!("\nSecond opinion, by the paper's method. {}", opinion.headline))?;
    }
    if topic_blind {
        output::line("It is not topic-blind: it reads every word.")?;
    }
    if let Some(accuracy) = &opinion.accuracy {
        output::line(&accuracy.statement)?;
    }
    let header = ["", "similarity", "threshold", "vote", "counts"].map(String::from).to_vec();
    let rows = opinion.categories.iter().map(|category| {
        vec![
            format!("{} {}", category.id, category.name),
            category.similarity.map_or("-".to_owned(), |similarity| format!("{similarity:.4}")),
            format!("{:.4}", category.threshold),
            match category.vote {
                Verdict::Same => "same",
                Verdict::Different => "different",
                Verdict::Inconclusive | Verdict::Refused => "none",
            }
            .to_owned(),
            if category.in_ensemble { "yes" } else { "no" }.to_owned(),
        ]
    });
    output::line("")?;
    Ok(output::table([header].into_iter().chain(rows))?)
}

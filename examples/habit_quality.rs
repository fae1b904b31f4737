//! Measures how many of the first five habits each way recur and are no topic word.
//!
//! `cargo run --release --features train --example habit_quality -- CORPORA... [--others] [--show]`
//!
//! The engine's own idea of a topic word plays no part. Here a habit is one if most of its uses have the same
//! word, and fewer than a tenth of the corpus's texts have that word.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use samehand::evidence::{Direction, Habit};
use samehand::text::{Source, Span};
use samehand::train::corpus::{self, Content};
use samehand::{Case, verify};

const CASES_A_CORPUS: usize = 10;
const TOP: usize = 5;
const OTHERS: usize = 15;

#[derive(Parser)]
struct Arguments {
    /// Problem sets or author-labelled documents, or folders of them.
    #[arg(required = true)]
    corpora: Vec<PathBuf>,
    /// Give each case other texts of its corpus as references.
    #[arg(long)]
    others: bool,
    /// Print each case's habits.
    #[arg(long)]
    show: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    // Each way: the habits, those that recur, those that are no topic word, and those that are both.
    let (mut counts, mut judged) = ([[0_u32; 4]; 2], 0);
    for path in corpus::find(&arguments.corpora)? {
        let mut cases = cases(Content::read(&path)?);
        let common = common_words(&cases);
        fastrand::Rng::with_seed(1).shuffle(&mut cases);
        let others = cases.iter().rev().take(if arguments.others { OTHERS } else { 0 });
        let reference: Vec<String> = others.map(|case| case.questioned.clone()).collect();
        for case in cases.into_iter().take(CASES_A_CORPUS) {
            let case = Case { evidence: true, reference: reference.clone(), ..case };
            let Some(evidence) = verify(&case)?.evidence else { continue };
            judged += 1;
            for (way, counts) in [Direction::Same, Direction::Different].into_iter().zip(&mut counts) {
                for habit in evidence.habits.iter().filter(|habit| habit.direction == way).take(TOP) {
                    let recurs = habit.known_count.max(habit.questioned_count) >= 3;
                    let is_style = !is_topic_word(&case, habit, &common);
                    let outcome = [true, recurs, is_style, recurs && is_style];
                    counts.iter_mut().zip(outcome).for_each(|(count, is_so)| *count += u32::from(is_so));
                    if arguments.show {
                        println!(
                            "{way:?}: {} ({}, {})",
                            habit.label, habit.known_count, habit.questioned_count
                        );
                    }
                }
            }
        }
    }
    println!("{judged} cases\n           listed a case  recur  no topic word   both");
    for (way, [all, rest @ ..]) in ["same", "different"].into_iter().zip(counts) {
        let [recur, style, both] = rest.map(|count| 100.0 * f64::from(count) / f64::from(all));
        println!(
            "{way:10} {:13.1} {recur:5.0}% {style:13.0}% {both:5.0}%",
            f64::from(all) / f64::from(judged)
        );
    }
    Ok(())
}

/// A set's problems, or each document against the next.
fn cases(content: Content) -> Vec<Case> {
    let case = |known, questioned| Case { known, questioned, ..Case::default() };
    let start = |text: &str| text.split_inclusive(' ').take(1_000).collect::<String>();
    match content {
        Content::Problems(problems) => {
            problems.into_iter().map(|each| case(each.known, each.questioned)).collect()
        }
        Content::Documents(all) => {
            all.windows(2).map(|pair| case(vec![start(&pair[0].text)], start(&pair[1].text))).collect()
        }
    }
}

fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// In how many of these texts each word is.
fn spread<'a>(texts: impl Iterator<Item = &'a str>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    texts.flat_map(words).for_each(|word| *counts.entry(word).or_default() += 1);
    counts
}

fn common_words(cases: &[Case]) -> BTreeSet<String> {
    let texts = &cases[..cases.len().min(300)];
    let counts = spread(texts.iter().map(|case| case.questioned.as_str()));
    counts.into_iter().filter(|(_, count)| 10 * count >= texts.len()).map(|(word, _)| word).collect()
}

fn is_topic_word(case: &Case, habit: &Habit, common: &BTreeSet<String>) -> bool {
    let text_at = |span: &Span| {
        let text = if let Source::Known(index) = span.source { &case.known[index] } else { &case.questioned };
        String::from_utf16_lossy(&text.encode_utf16().take(span.end).skip(span.start).collect::<Vec<_>>())
    };
    let uses: Vec<String> = habit.uses.iter().map(text_at).collect();
    let counts = spread(uses.iter().map(String::as_str));
    counts.iter().any(|(word, count)| 2 * count > uses.len() && !common.contains(word))
}

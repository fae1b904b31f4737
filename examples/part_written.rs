//! Measures how often an essay that is half an outsider's is called part-written, and how often a whole one is.
//!
//! `cargo run --release --features train --example part_written -- CORPORA... [--alone]`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use samehand::casework::{Class, ClassFile, Role, check_class};
use samehand::text::{Notice, count_words};
use samehand::train::corpus::{AuthoredText, Content};
use samehand::{Case, Verdict, Verifier};

const STUDENTS: usize = 30;
/// Of a class's essays, so many are mixed at a time.
const MIXED: usize = 5;
const FEWEST_WORDS: usize = 200;
const MOST_WORDS: usize = 1_000;

#[derive(Parser)]
struct Arguments {
    /// Problem sets that hold classes of 30 one after another, or documents to draw classes from.
    #[arg(required = true)]
    corpora: Vec<PathBuf>,
    /// The classes to try from each.
    #[arg(long, default_value_t = 24)]
    classes: usize,
    /// Judge each essay as a single case, without its class.
    #[arg(long)]
    alone: bool,
}

#[derive(Clone)]
struct Student {
    earlier: Vec<String>,
    essay: String,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    println!("  mixed  part-written  or another writer   whole  part-written  or another writer");
    for path in &arguments.corpora {
        let groups = match Content::read(path)? {
            Content::Problems(problems) => {
                let students: Vec<_> = (problems.into_iter().filter(|problem| problem.same == Some(true)))
                    .map(|problem| Student { earlier: problem.known, essay: problem.questioned })
                    .collect();
                students.as_chunks::<STUDENTS>().0.iter().map(Vec::from).collect()
            }
            Content::Documents(documents) => by_assignment(&documents),
        };
        // For mixed and for whole essays: all, those called part-written, and those pointed out either way.
        let mut counts = [[0_u32; 3]; 2];
        for (seed, group) in (0..).zip(groups.iter().cycle().take(arguments.classes)) {
            for (at, (verdict, notices)) in judge(&draw(group, seed), arguments.alone)? {
                let is_parted = notices.iter().any(|notice| notice.code == "part-written");
                let outcome = [true, is_parted, is_parted || verdict == Verdict::Different];
                let counts = counts[usize::from(at >= MIXED)].iter_mut();
                counts.zip(outcome).for_each(|(count, is_so)| *count += u32::from(is_so));
            }
        }
        for [all, parted, either] in counts {
            let [parted, either] = [parted, either].map(|count| 100.0 * f64::from(count) / f64::from(all));
            print!("{all:7} {parted:12.1}% {either:17.1}% ");
        }
        println!(" {}", path.display());
    }
    Ok(())
}

/// For each topic with enough writers, their texts on it, each with up to three of the writer's other works.
fn by_assignment(documents: &[AuthoredText]) -> Vec<Vec<Student>> {
    let mut by_author: BTreeMap<_, Vec<&AuthoredText>> = BTreeMap::new();
    for document in documents {
        by_author.entry((&document.group, &document.author)).or_default().push(document);
    }
    let start = |work: &AuthoredText| work.text.split_inclusive(' ').take(MOST_WORDS).collect::<String>();
    let mut groups: BTreeMap<_, BTreeMap<_, Student>> = BTreeMap::new();
    for (author, works) in &by_author {
        for essay in works.iter().filter(|essay| count_words(&start(essay)) >= FEWEST_WORDS) {
            let others = works.iter().filter(|other| other.work != essay.work).take(3);
            let earlier: Vec<_> = others.map(|work| start(work)).collect();
            if earlier.iter().map(|text| count_words(text)).sum::<usize>() >= FEWEST_WORDS {
                let student = Student { earlier, essay: start(essay) };
                groups.entry(&essay.topic).or_default().insert(author, student);
            }
        }
    }
    let large = groups.into_values().filter(|group| group.len() >= STUDENTS);
    large.map(|group| group.into_values().collect()).collect()
}

/// A class whose first essays have their start, end or middle from those who were left out of it.
fn draw(group: &[Student], seed: u64) -> Vec<Student> {
    let mut students = group.to_vec();
    fastrand::Rng::with_seed(seed).shuffle(&mut students);
    students.truncate(STUDENTS + MIXED);
    let outsiders = students.split_off(students.len() - MIXED);
    for (at, (student, outsider)) in students.iter_mut().zip(outsiders).enumerate() {
        let [own, other] = [&student.essay, &outsider.essay].map(|essay| sentences(essay));
        let quarter = (at + seed as usize) % 3;
        let half = |all: &[&str]| all.len() * quarter / 4..all.len() * (quarter + 2) / 4;
        student.essay =
            [&own[..half(&own).start], &other[half(&other)], &own[half(&own).end..]].concat().join(" ");
    }
    students
}

fn sentences(text: &str) -> Vec<&str> {
    text.split_inclusive(". ").map(|sentence| sentence.trim_end_matches(' ')).collect()
}

/// Each compared student's place, verdict and notices.
fn judge(students: &[Student], alone: bool) -> Result<BTreeMap<usize, (Verdict, Vec<Notice>)>> {
    let (verifier, mut results) = (Verifier::embedded(), BTreeMap::new());
    let mut files = Vec::new();
    for (at, Student { earlier, essay }) in students.iter().cloned().enumerate() {
        if alone {
            let case = Case { known: earlier, questioned: essay, evidence: true, ..Case::default() };
            let report = verifier.verify(&case)?;
            results.insert(at, (report.verdict, report.notices));
            continue;
        }
        let works = earlier.into_iter().map(|text| (Role::Earlier, text)).chain([(Role::Checked, essay)]);
        let name = || at.to_string();
        files.extend(works.map(|(role, text)| ClassFile {
            name: name(),
            student: name(),
            role,
            text,
            ..ClassFile::default()
        }));
    }
    for row in check_class(&verifier, &Class { files, ..Class::default() }, &mut |_| {})?.rows {
        results.insert(row.student.parse()?, (row.finding.verdict, row.cautions));
    }
    results.retain(|_, (verdict, _)| *verdict != Verdict::Refused);
    Ok(results)
}

//! Measures the class and accounts jobs on a set of problems that names its authors.
//!
//! `cargo run --release --features train --example casework -- corpora/test/en-blogs.jsonl.gz`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use samehand::casework::{
    Account, Accounts, Answer, Class, ClassFile, Lineup, Role, check_class, compare_accounts, rank_candidates,
};
use samehand::train::corpus::{self, Problem};
use samehand::{Verdict, Verifier};

const DRAWS: u64 = 30;
const WRITERS: usize = 60;
const PLANTED: usize = 6;
const TOP: usize = 10;

/// Each measure's name, and its value in one draw.
type Measures = Vec<(&'static str, f64)>;

fn main() -> Result<()> {
    let path = PathBuf::from(std::env::args_os().nth(1).context("give a file of problems")?);
    let mut by_author = BTreeMap::new();
    for problem in corpus::problems(&path)? {
        let problem = problem?;
        if let (Some(true), Some(author)) = (problem.same, problem.known_author.clone()) {
            by_author.entry(author).or_insert(problem);
        }
    }
    ensure!(by_author.len() >= WRITERS + PLANTED, "{} writers are too few", by_author.len());
    let verifier = Verifier::embedded();
    let mut draws = Vec::new();
    for seed in 0..DRAWS {
        let mut writers: Vec<&Problem> = by_author.values().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut writers);
        let (members, outsiders) = (&writers[..WRITERS], &writers[WRITERS..][..PLANTED]);
        let jobs = [
            class(&verifier, members, outsiders)?,
            pairs(&verifier, members)?,
            lineups(&verifier, members, outsiders)?,
        ];
        draws.push(jobs.concat());
    }
    println!("{DRAWS} draws of {WRITERS} from {} writers\n  mean  least   most", by_author.len());
    for (at, (name, _)) in draws[0].iter().enumerate() {
        let values = || draws.iter().map(|draw| draw[at].1);
        let (least, most) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
        println!("{:6.2} {least:6.1} {most:6.1}  {name}", values().sum::<f64>() / DRAWS as f64);
    }
    Ok(())
}

/// The first students hand in the outsiders' texts.
fn class(verifier: &Verifier, members: &[&Problem], outsiders: &[&Problem]) -> Result<Measures> {
    let mut files = Vec::new();
    for (student, own) in members.iter().enumerate() {
        let name = if student < PLANTED { format!("swapped {student}") } else { student.to_string() };
        let file = |role, text: &String| ClassFile {
            name: name.clone(),
            student: name.clone(),
            role,
            text: text.clone(),
            ..ClassFile::default()
        };
        files.extend(own.known.iter().map(|text| file(Role::Earlier, text)));
        files.push(file(Role::Checked, &outsiders.get(student).unwrap_or(own).questioned));
    }
    let report = check_class(verifier, &Class { files, ..Class::default() }, &mut |_| {})?;
    let rows = || report.rows.iter().map(|row| (row.student.starts_with("swapped"), row.finding.verdict));
    let flagged = |swapped| rows().filter(|&row| row == (swapped, Verdict::Different)).count() as f64;
    let honest_share = (WRITERS - PLANTED) as f64 / WRITERS as f64;
    Ok(vec![
        (
            "class: of 6 swapped essays, in the 10 most doubtful",
            rows().take(TOP).filter(|row| row.0).count() as f64,
        ),
        ("class: of 6 swapped essays, pointing to another writer", flagged(true)),
        ("class: of 54 honest essays, pointing to another writer", flagged(false)),
        ("class: of 54 honest essays, false alarms announced", report.expected_false_alarms * honest_share),
    ])
}

fn accounts(texts: impl Iterator<Item = Vec<String>>) -> Accounts {
    let accounts = texts.enumerate().map(|(index, posts)| Account { name: index.to_string(), posts });
    Accounts { accounts: accounts.collect(), ..Accounts::default() }
}

/// The first writers have a second account.
fn pairs(verifier: &Verifier, members: &[&Problem]) -> Result<Measures> {
    let second = members[..PLANTED].iter().map(|own| vec![own.questioned.clone()]);
    let all = accounts(members.iter().map(|own| own.known.clone()).chain(second));
    let report = compare_accounts(verifier, &all, &mut |_| {})?;
    let rows =
        || report.pairs.iter().map(|pair| (pair.first.abs_diff(pair.second) == WRITERS, pair.stands_out));
    let standing = |planted| rows().filter(|&row| row == (planted, true)).count() as f64;
    Ok(vec![
        (
            "pairs: of 6 true pairs, in the best 10 of 2,145",
            rows().take(TOP).filter(|row| row.0).count() as f64,
        ),
        ("pairs: true pairs that stand out", standing(true)),
        ("pairs: false pairs that stand out", standing(false)),
    ])
}

/// One text by a member, and one by an outsider.
fn lineups(verifier: &Verifier, members: &[&Problem], outsiders: &[&Problem]) -> Result<Measures> {
    let candidates = accounts(members.iter().map(|own| own.known.clone()));
    let rank = |writer: &Problem| {
        let lineup = Lineup { candidates: candidates.clone(), questioned: writer.questioned.clone() };
        rank_candidates(verifier, &lineup, &mut |_| {})
    };
    let (present, absent) = (rank(members[0])?, rank(outsiders[0])?);
    let best = present.candidates.first().map(|best| best.account);
    Ok(vec![
        ("one text: its writer ranks first", f64::from(best == Some(0))),
        (
            "one text: its writer is absent, yet an account stands out",
            f64::from(absent.answer == Answer::Found),
        ),
    ])
}

use samehand::casework::*;
use samehand::saved::{Outcome, Reopened, Saved, SavedError, Work};
use samehand::{Verdict, Verifier};
use serde_json::{Value, json};

use crate::accounts::accounts;
use crate::class::class;
use crate::support::text;

fn save(work: Work) -> Saved {
    let outcome = work.run(&Verifier::embedded(), &mut |_| {}).ok();
    Saved::new(&Verifier::embedded(), work, outcome.as_ref(), json!({ "mine": [0.1 + 0.2, "ü"] }))
}

fn reopen(file: &str) -> Reopened {
    Saved::read(file.as_bytes()).unwrap().reopen(&Verifier::embedded(), &mut |_| {}).unwrap()
}

#[test]
fn saved_work_gives_the_same_ratios_however_its_file_is_laid_out() {
    let case = Box::new(class_case(&Verifier::embedded(), &class(), 8).unwrap());
    let lineup = Lineup { candidates: accounts(), questioned: text(4, 50, 400) };
    for work in [Work::Case(case), Work::Class(class()), Work::Accounts(accounts()), Work::Lineup(lineup)] {
        let file: Value = serde_json::from_str(&save(work).write()).unwrap();
        let reopened = reopen(&format!("\u{feff}{file:#}").replace('\n', "\r\n"));
        assert!(
            reopened.statement.ends_with("saved with. Every ratio is as it was saved."),
            "{}",
            reopened.statement
        );
        assert_eq!(reopened.notes["mine"][1], "ü");
    }
}

#[test]
fn another_model_is_named_with_how_the_ratios_moved() {
    let mut saved = save(Work::Class(class()));
    saved.versions.model = "0ld".to_owned();
    saved.ratios[3].log10_lr = saved.ratios[3].log10_lr.map(|log10_lr| log10_lr + 0.3);
    let turned = saved.ratios.iter_mut().find(|ratio| ratio.verdict == Verdict::Different).unwrap();
    turned.verdict = Verdict::Inconclusive;
    let Reopened { statement, changes, .. } = reopen(&saved.write());
    assert!(statement.contains("saved with model 0ld (this is "), "{statement}");
    assert!(
        statement.ends_with("differ: 2, with 1 new verdict. No ratio moved by more than a factor of 2.00.")
    );
    assert_eq!([&changes[0].name, &changes[1].name], ["2: 2/Checked", &saved.ratios[3].name]);
}

#[test]
fn an_altered_damaged_foreign_or_newer_file_is_refused_with_its_cause() {
    let file = save(Work::Accounts(accounts())).write();
    let error = |file: &str| Saved::read(file.as_bytes()).unwrap_err();
    assert_eq!(error(&file.replace("Thanks!", "Thanks.")), SavedError::Altered("lurker".to_owned()));
    assert_eq!(error(&file.replace("\"topicBlind\":false", "\"topicBlind\":true")).code(), "altered");
    assert_eq!(error(&file.replace("\"format\":1", "\"format\":2")), SavedError::NewerFormat(2));
    assert_eq!(error(&file[..200]).code(), "damaged");
    for other in ["", "[1]", "{\"format\":1}", "a,b\n1,2"] {
        assert_eq!(error(other), SavedError::NotSaved);
    }
}

#[test]
fn work_that_cannot_be_judged_yet_is_kept() {
    let reopened = reopen(&save(Work::Shortlist(Shortlist::default())).write());
    assert!(reopened.failure.unwrap().starts_with("Give two or more") && reopened.changes.is_empty());
}

/// These files never change. The model may, so this asks only that every saved row is found and accounted for.
#[test]
fn files_of_format_1_reopen() {
    for (kind, rows) in [("case", 1), ("class", 4), ("accounts", 6), ("lineup", 4), ("shortlist", 2)] {
        let path = format!("{}/tests/fixtures/saved/format-1-{kind}.json", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap();
        let (saved, reopened) = (Saved::read(file.as_bytes()).unwrap(), reopen(&file));
        assert_eq!((saved.ratios.len(), json!(saved.work).get(kind).is_some()), (rows, true));
        let is_judged =
            |finding: &Option<Finding>| finding.as_ref().is_some_and(|one| one.log10_lr.is_some());
        assert!(
            reopened.changes.iter().all(|change| is_judged(&change.saved) && is_judged(&change.now)),
            "{kind}"
        );
        let names_model = reopened.statement.contains(&format!("model {}", saved.versions.model));
        assert_eq!(names_model, saved.versions.model != reopened.versions.model, "{}", reopened.statement);
        match reopened.report.unwrap() {
            Outcome::Case(report) => {
                let reasons = json!(Vec::from_iter(report.exclusions.iter().map(|part| part.reason)));
                assert_eq!((reasons, report.topic_blind), (json!(["user"]), true));
            }
            Outcome::Class(report) => {
                let labels = json!(Vec::from_iter(report.rows.iter().map(|row| &row.timeline))).to_string();
                assert!(labels.contains("Supervised") && labels.contains("Flagged, and not used"));
            }
            _ => {}
        }
    }
}

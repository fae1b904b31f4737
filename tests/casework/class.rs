use samehand::casework::*;
use samehand::text::{ExclusionReason, Source};
use samehand::{ValidationSource, Verdict, Verifier};

use crate::support::*;

pub fn file(student: &str, role: Role, text: String) -> ClassFile {
    ClassFile {
        name: format!("{student}/{role:?}"),
        student: student.to_owned(),
        role,
        text,
        ..ClassFile::default()
    }
}

/// Ten students, of whom the one called 2 hands in an outsider's essay.
pub fn class() -> Class {
    let files = (0..10).flat_map(|student| {
        let essay = text(if student == 2 { 14 } else { student }, 2, 400);
        let quotation = text(20 + student, 0, 30);
        let essay =
            format!("{PROMPT}\n\n{essay}\n\n> {quotation}\n\nReferences\n\nAmes, A. (199{student}). Tides.");
        let name = student.to_string();
        [
            file(&name, Role::Earlier, text(student, 0, 300)),
            file(&name, Role::Earlier, text(student, 1, 300)),
            file(&name, Role::Checked, essay),
        ]
    });
    Class { files: files.collect(), ..Class::default() }
}

pub fn check(class: &Class) -> ClassReport {
    check_class(&Verifier::embedded(), class, &mut |_| {}).unwrap()
}

#[test]
fn only_an_outsiders_essay_points_to_another_writer_and_the_class_states_its_own_errors() {
    let report = check(&class());
    let flagged = report.rows.iter().filter(|row| row.finding.verdict == Verdict::Different);
    assert_eq!(flagged.map(|row| row.student.as_str()).collect::<Vec<_>>(), ["2"]);
    assert!(
        report.expected_false_alarms > 0.0 && report.expected_false_alarms <= 0.05 * 10.0,
        "{}",
        report.warning
    );
    assert!(
        report.missed_share < Some(0.6) && report.warning.contains("would be missed"),
        "{}",
        report.warning
    );
    let validation = report.validation.as_ref().unwrap();
    assert_eq!(
        (validation.source, validation.same_cases, validation.different_cases),
        (ValidationSource::Cohort, 10, 90)
    );
    assert_eq!(report.to_csv().lines().count(), 11);
}

#[test]
fn names_and_the_order_of_files_change_nothing() {
    let mut changed = class();
    changed.files.reverse();
    changed
        .files
        .iter_mut()
        .filter(|file| file.student == "0")
        .for_each(|file| file.student = "zed".to_owned());
    let [before, after] = [class(), changed].map(|class| check(&class));
    let findings =
        |report: &ClassReport| report.rows.iter().map(|row| row.finding.clone()).collect::<Vec<_>>();
    assert_eq!((findings(&before), &before.warning), (findings(&after), &after.warning));
}

#[test]
fn a_class_in_which_no_essay_is_like_its_earlier_work_flags_nobody_and_says_so() {
    let files = (0..16).flat_map(|student| {
        let name = student.to_string();
        [
            file(&name, Role::Earlier, text(student, 0, 150)),
            file(&name, Role::Checked, text(student + 17, 1, 150)),
        ]
    });
    let report = check(&Class { files: files.collect(), ..Class::default() });
    assert!(report.headline.contains("do not tell this class's writers apart"), "{}", report.headline);
    assert!(report.rows.iter().all(|row| row.finding.verdict != Verdict::Different));
    assert_eq!(report.expected_false_alarms, 0.0);
}

#[test]
fn a_row_opened_as_a_case_gives_the_same_ratio_and_shows_what_was_left_out() {
    for topic_blind in [false, true] {
        let class = Class { topic_blind, ..class() };
        for row in check(&class).rows.into_iter().step_by(4) {
            let named = class_case(&Verifier::embedded(), &class, row.file.unwrap()).unwrap();
            let report = samehand::verify(&named.case).unwrap();
            assert_eq!(
                (report.log10_lr, report.verdict),
                (Some(row.finding.log10_lr.unwrap()), row.finding.verdict)
            );
            // The student's own essay is no part of what validates it.
            let tried = report.validation.unwrap().performance;
            assert_eq!((tried.same_cases, tried.different_cases), (9, 72));
            let left_out = report.exclusions.iter().filter(|part| part.span.source == Source::Questioned);
            let reasons: Vec<_> = left_out.map(|part| part.reason).collect();
            assert_eq!(
                reasons,
                [ExclusionReason::Common, ExclusionReason::Quotation, ExclusionReason::Bibliography]
            );
        }
    }
}

#[test]
fn an_unusable_student_is_refused_alone() {
    let mut class = class();
    class.files.extend([
        file("absent", Role::Earlier, text(30, 0, 300)),
        file("new", Role::Checked, text(31, 0, 300)),
        file("brief", Role::Earlier, text(32, 0, 300)),
        file("brief", Role::Checked, "I forgot.".to_owned()),
        file("abroad", Role::Earlier, text(33, 0, 300)),
        file("abroad", Role::Checked, GERMAN.to_owned()),
    ]);
    let report = check(&class);
    let refused = report.rows.iter().filter(|row| row.finding.verdict == Verdict::Refused);
    let causes: Vec<_> = refused.map(|row| (row.student.as_str(), row.notices[0].code)).collect();
    assert_eq!(
        causes,
        [
            ("abroad", "different-languages"),
            ("absent", "no-essay"),
            ("brief", "too-short"),
            ("new", "no-earlier-work")
        ]
    );
    assert_eq!(report.rows.len(), 14);
}

#[test]
fn a_row_names_its_unread_file_and_a_typed_name_finds_its_student() {
    let scan =
        |student, role| ClassFile { unread: Some("It is a scan.".into()), ..file(student, role, "".into()) };
    let mut class = class();
    class.files.extend([
        file("Piet de Wolde", Role::Earlier, text(30, 0, 300)),
        scan("wolde, piet de", Role::Checked),
        scan("Tom McKay", Role::Earlier),
        file("mckaytom", Role::Checked, text(31, 0, 300)),
        scan("0", Role::Earlier),
    ]);
    let rows = check(&class).rows;
    let last = |student: &str| {
        let row = rows.iter().find(|row| row.student == student).unwrap();
        let notice = row.notices.last().unwrap();
        assert!(notice.message.ends_with("It is a scan."));
        (row.essay.as_deref().unwrap(), notice.code, row.finding.log10_lr.is_some())
    };
    assert_eq!(last("Piet de Wolde"), ("wolde, piet de/Checked", "unread-essay", false));
    assert_eq!(last("Tom McKay"), ("mckaytom/Checked", "unread-earlier-work", false));
    assert_eq!(last("0"), ("0/Checked", "unread-earlier-work", true));
    assert_eq!(rows.len(), 12);
}

#[test]
fn an_essay_that_two_students_hand_in_goes_to_the_top_with_the_others_name() {
    let mut class = class();
    class.files[5].text = class.files[2].text.clone();
    let report = check(&class);
    for (row, other) in report.rows.iter().zip(["1's work (1/Checked)", "0's work (0/Checked)"]) {
        assert!(row.flagged && row.cautions[0].message.contains(other), "{row:?}");
        assert!(row.notices.iter().all(|notice| !notice.message.contains("Add about")), "{row:?}");
    }
    // The prompt, which all have, is no copy.
    assert!(
        report.headline.starts_with("2 essays have text that another student has"),
        "{}",
        report.headline
    );
    assert!(report.to_csv().lines().nth(1).unwrap().contains(",yes,Matching text: "));
}

#[test]
fn nothing_to_compare_is_an_answer_and_too_much_is_an_error() {
    assert_eq!(check(&Class::default()).headline, "No essay could be compared with earlier work.");
    let crowded = Class { files: vec![file("al", Role::Earlier, String::new()); 5001], ..Class::default() };
    let error = check_class(&Verifier::embedded(), &crowded, &mut |_| {}).unwrap_err();
    assert_eq!(error, CaseworkError::TooMany { what: "files", found: 5001, limit: 5000 });
}

//! A class, term after term.

use samehand::casework::*;
use samehand::saved::{Saved, Work};
use samehand::{Verdict, Verifier};

use crate::class::{check, class, file};
use crate::support::*;

fn row<'a>(report: &'a ClassReport, student: &str) -> &'a ClassRow {
    report.rows.iter().find(|row| row.student == student).unwrap()
}

fn codes(row: &ClassRow) -> Vec<&str> {
    row.cautions.iter().map(|caution| caution.code).collect()
}

/// The class as it is saved, with a new essay each. The outsider writes for 2 again.
fn next_term() -> Class {
    let (verifier, work) = (Verifier::embedded(), Work::Class(class()));
    let outcome = work.run(&verifier, &mut |_| {}).unwrap();
    let Work::Class(mut class) = Saved::new(&verifier, work, Some(&outcome), ().into()).work else {
        panic!()
    };
    class.files.iter_mut().for_each(|file| file.role = Role::Earlier);
    let essay = |at: usize| file(&at.to_string(), Role::Checked, text(if at == 2 { 14 } else { at }, 3, 400));
    class.files.extend((0..10).map(essay));
    class
}

#[test]
fn a_flagged_essay_is_no_earlier_work_until_the_teacher_accepts_it() {
    let mut class = next_term();
    assert_eq!(class.files[8].trust, Some(Trust::Flagged));
    // A second download of it is no way in.
    class.files.push(ClassFile { trust: None, ..class.files[8].clone() });
    let held = row(&check(&class), "2").clone();
    assert_eq!((held.finding.verdict, held.words.known), (Verdict::Different, 600));
    assert!(codes(&held).contains(&"held-back"));
    assert_eq!(held.timeline.iter().filter(|work| work.label == "Flagged, and not used").count(), 2);

    class.files.pop();
    class.files[8].trust = Some(Trust::Accepted);
    let accepted = row(&check(&class), "2").clone();
    assert!(accepted.words.known > 900 && accepted.finding.log10_lr > held.finding.log10_lr);
    assert!(!codes(&accepted).contains(&"held-back"));
}

#[test]
fn earlier_works_that_disagree_are_named_and_supervised_work_is_never_the_one_in_doubt() {
    let mut class = class();
    let essay = include_str!("../fixtures/text/letter.txt");
    class.files[9] = ClassFile { name: "bought".to_owned(), ..file("3", Role::Earlier, essay.to_owned()) };
    class.files[10].text = text(3, 1, 1500);
    let caution = |class: &Class| {
        let report = check(class);
        assert_eq!(codes(row(&report, "1")), [""; 0]);
        let found =
            row(&report, "3").cautions.iter().find(|caution| caution.code == "earlier-work-disagrees");
        found.unwrap().message.clone()
    };
    assert!(caution(&class).contains("bought"));
    class.files[9].trust = Some(Trust::Supervised);
    assert!(caution(&class).contains("The supervised work is unlike 3/Earlier."), "{}", caution(&class));
}

#[test]
fn two_submissions_of_one_essay_count_once() {
    let (mut twice, once) = (class(), check(&class()));
    let draft = twice.files[8].text.rsplitn(60, ' ').last().unwrap().to_owned();
    twice.files.push(ClassFile { name: "draft".to_owned(), ..file("2", Role::Checked, draft) });
    let report = check(&twice);
    assert_eq!((&report.headline, &report.rows[0].finding), (&once.headline, &once.rows[0].finding));
    assert!(report.rows[0].notices.last().unwrap().message.starts_with("draft is mostly the same"));
    assert!(report.flagged_files.contains(&8) && report.flagged_files.contains(&30));
}

#[test]
fn a_half_copied_essay_names_its_source_and_its_case_names_no_classmate() {
    let mut class = class();
    class.files.iter_mut().for_each(|file| file.student = format!("Pupil{}", file.student));
    class.files[17].text = format!("{}\n\n{}", text(5, 9, 250), class.files[21].text);
    let report = check(&class);
    assert_eq!((report.rows[0].student.as_str(), codes(&report.rows[0])[0]), ("Pupil5", "copied"));
    assert!(report.rows[0].cautions[0].message.contains("Pupil7's work (7/Earlier)"));
    assert!(!row(&report, "Pupil7").flagged);
    let named = class_case(&Verifier::embedded(), &class, 17).unwrap();
    let shown = serde_json::json!([&named, samehand::verify(&named.case).unwrap()]).to_string();
    assert!(!shown.contains("Pupil7") && !shown.contains("7/Earlier"));
}

#[test]
fn with_no_earlier_work_essays_by_one_writer_are_found() {
    let essay = |at: usize| {
        let (writer, length) = if at == 9 || at == 23 { (9, 800) } else { (at, 150) };
        file(&at.to_string(), Role::Checked, text(writer, at as u64, length))
    };
    let report = check(&Class { files: (0..24).map(essay).collect(), ..Class::default() });
    let shared = report.rows.iter().filter(|row| codes(row).contains(&"shared-writer"));
    assert_eq!(Vec::from_iter(shared.map(|row| row.student.as_str())), ["23", "9"]);
    assert!(row(&report, "9").cautions.iter().any(|caution| caution.message.contains("and 23's")));
}

#[test]
fn a_part_written_essay_is_flagged_in_the_table_and_the_csv_with_or_without_earlier_work() {
    let other =
        concat!(include_str!("../fixtures/text/forum.txt"), include_str!("../fixtures/text/forum-later.txt"));
    let mut class = class();
    class.files[5].text = format!("{}\n\n{other}", text(1, 2, other.split(' ').count()));
    for code in ["part-written", "style-shift"] {
        let report = check(&class);
        let found = row(&report, "1");
        assert!(
            found.flagged && codes(found).contains(&code) && report.flagged_files.contains(&5),
            "{found:?}"
        );
        assert!(report.to_csv().lines().any(|row| row.starts_with("1,") && row.contains("Part of the text")));
        class.files[3..5].iter_mut().for_each(|file| file.role = Role::Unused);
    }
}

#[test]
fn a_saved_class_keeps_its_places_and_an_added_assignment_is_the_one_to_check() {
    let entry = |path: &str, download, saved: Option<(&str, Role)>| FileEntry {
        path: path.to_owned(),
        text: Some(path.to_owned()),
        download,
        saved: saved.map(|(student, role)| Placement { student: student.to_owned(), role }),
        ..FileEntry::default()
    };
    let names = [("Ada Ames", "Ada King"), ("Bo Bell", "Bo Bell"), ("Cy Cole", "Cy Cole")];
    let mut entries = Vec::new();
    for (name, corrected) in names {
        entries.push(entry(&format!("Lear/{name}.txt"), 0, Some((corrected, Role::Earlier))));
        entries.push(entry(&format!("Hamlet/{name}.txt"), 1, Some((corrected, Role::Checked))));
    }
    entries[2].saved.as_mut().unwrap().role = Role::Unused;
    let saved: Vec<_> = entries.iter().map(|entry| entry.saved.clone().unwrap()).collect();
    let roster = group_files(&entries, &Hints::default());
    assert_eq!((&roster.placements, roster.undecided), (&saved, false));

    entries.extend(names.map(|(name, _)| entry(&format!("Macbeth/{name}.txt"), 2, None)));
    let roster = group_files(&entries, &Hints::default());
    let roles: Vec<Role> = roster.placements.iter().map(|place| place.role).collect();
    use Role::{Checked, Earlier, Unused};
    assert_eq!(roles, [Earlier, Earlier, Unused, Earlier, Earlier, Earlier, Checked, Checked, Checked]);
    assert_eq!(
        (roster.placements[6].student.as_str(), roster.checked.as_deref()),
        ("Ada King", Some("Macbeth"))
    );
}

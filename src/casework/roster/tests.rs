use super::*;

fn entries(paths: &[String]) -> Vec<FileEntry> {
    paths.iter().map(|path| FileEntry { path: path.clone(), modified: None }).collect()
}

fn placed(paths: &[&str]) -> Vec<(String, Role)> {
    let paths: Vec<String> = paths.iter().map(|path| path.to_string()).collect();
    group_files(&entries(&paths), &Hints::default())
        .placements
        .into_iter()
        .map(|p| (p.student, p.role))
        .collect()
}

/// Each layout is a student's files with `@` for the name; the last is the one to check.
#[test]
fn finds_students_and_essays_in_common_layouts() {
    let spaced = ["Anna Berg", "Anna Cole", "José O'Neill", "Li Wei", "Tom McKay"];
    let joined = ["bergAnna", "coleanna", "oneilljose", "weili", "mckaytom"];
    let numbered = ["student1", "student2", "student3", "student10", "student11"];
    let ids = ["s471101", "s471102", "s471103", "s471104", "s471105"];
    let layouts: &[(&[&str], &[&str])] = &[
        (&spaced, &["9B/@/essay 9.docx", "9B/@/essay 2.docx", "9B/@/essay 10.docx"]),
        (&spaced, &["@/earlier/a.txt", "@/earlier/b.txt", "@/Hamlet.docx"]),
        (&spaced, &["@/zoo trip.txt", "@/my street.txt", "@/final.txt"]),
        (&spaced, &["class.zip/earlier/@.txt", "class.zip/to check/@.txt"]),
        (&spaced, &["Essay 1/@.pdf", "Essay 2/@.pdf", "Essay 3/@.pdf"]),
        (&spaced, &["old submissions/@ 1.pdf", "old submissions/@ 2.pdf", "Macbeth/@.pdf"]),
        (&spaced, &["@ - Essay 1.docx", "@ - Essay 2.docx"]),
        (&spaced, &["Week 1 - @.docx", "Week 2 - @.docx"]),
        (&spaced, &["@ 2025-11-30.docx", "@ 2026-02-01.docx"]),
        (&spaced, &["@/30.11.2025.docx", "@/01.02.2026.docx"]),
        (
            &spaced,
            &[
                "Submitted files\\@\\Essay 1\\Version 1\\a.docx",
                "Submitted files\\@\\Essay 2\\Version 1\\b.docx",
            ],
        ),
        (
            &spaced,
            &[
                "HIS-Essay 1-77.zip/@_1#_assignsubmission_file_/#.docx",
                "HIS-Essay 2-91.zip/@_2#_assignsubmission_file/x#.docx",
            ],
        ),
        (
            &spaced,
            &[
                "a1/10#-815 - @ - Mar 1, 2026 1015 AM - #.docx",
                "a2/10#-816 - @ - May 1, 2026 915 AM - #.docx",
            ],
        ),
        (&joined, &["unit 1/@_471#_9001#_mine.docx", "unit 2/@_LATE_471#_9002#_Essay.docx"]),
        (
            &joined,
            &["Essay 1_@_attempt_2026-03-01-10-11-1#_x.docx", "Essay 2_@_attempt_2026-05-01-10-11-1#_y.docx"],
        ),
        (&joined, &["@_essay1.txt", "@_essay2.txt"]),
        (&numbered, &["@/essay1.txt", "@/essay2.txt", "@/essay3.txt"]),
        (&numbered, &["@_known1.txt", "@_known2.txt", "@_unknown.txt"]),
        (&numbered, &["@_1.txt", "@_2.txt", "@_3.txt"]),
        (&ids, &["essay1_@.txt", "essay2_@.txt"]),
    ];
    for (students, layout) in layouts {
        let (mut paths, mut expected) = (Vec::new(), Vec::new());
        for (number, student) in students.iter().enumerate() {
            for (at, pattern) in layout.iter().enumerate() {
                paths.push(pattern.replace('@', student).replace('#', &number.to_string()));
                let role = if at + 1 == layout.len() { Role::Checked } else { Role::Earlier };
                expected.push(Placement { student: student.to_string(), role });
            }
        }
        assert_eq!(group_files(&entries(&paths), &Hints::default()).placements, expected, "{layout:?}");
    }
}

#[test]
fn spellings_of_one_name_are_one_student() {
    let found = placed(&["old/Zoë Diaz.txt", "new/diaz_zoe.txt", "old/Ben Ng.txt", "new/Ng, Ben.txt"]);
    let names: Vec<&str> = found.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["Zoë Diaz", "Zoë Diaz", "Ben Ng", "Ben Ng"]);
}

#[test]
fn a_platforms_download_joins_folders_of_earlier_work() {
    let found = placed(&[
        "submissions.zip/doejane_4711_9001_Tides.docx",
        "submissions.zip/ngben_4712_9002_mud.pdf",
        "earlier/Jane Doe/a.docx",
        "earlier/Jane Doe/b.docx",
        "earlier/Ben Ng/c.docx",
    ]);
    assert_eq!(found[..2], [("Jane Doe".to_owned(), Role::Checked), ("Ben Ng".to_owned(), Role::Checked)]);
    assert_eq!(found[4], ("Ben Ng".to_owned(), Role::Earlier));
}

#[test]
fn a_student_who_missed_the_assignment_has_nothing_checked() {
    let found = placed(&["Al/essay1.md", "Al/essay2.md", "Bo/essay1.md", "Bo/essay2.md", "Cy/essay1.md"]);
    assert_eq!(found[3], ("Bo".to_owned(), Role::Checked));
    assert_eq!(found[4], ("Cy".to_owned(), Role::Earlier));
}

#[test]
fn one_student_with_many_files_is_not_split() {
    let found = placed(&["Al/rivers.md", "Al/hills.md", "Al/coasts.md", "Al/final.md"]);
    assert!(found.iter().all(|(student, _)| student == "Al"), "{found:?}");
}

#[test]
fn essays_without_earlier_work_still_get_their_students() {
    let found = placed(&["9B/Al Ames.md", "9B/Bo Bell.md", "9B/Cy Cole.md"]);
    assert_eq!(found[1], ("Bo Bell".to_owned(), Role::Checked));
}

#[test]
fn stray_files_and_receipts_are_unused() {
    let found = placed(&["9B/Al/1.md", "9B/Al/2.md", "9B/Bo/1.md", "9B/Bo/2.md", "9B/marks.md"]);
    assert_eq!(found[4].1, Role::Unused);
    let found = placed(&["E1_al_attempt_2026-03-01-10-11-12.txt", "E1_al_attempt_2026-03-01-10-11-12_a.md"]);
    assert_eq!((found[0].1, found[1].1), (Role::Unused, Role::Checked));
}

#[test]
fn free_titles_go_by_date() {
    let day = 86_400_000.0;
    let files =
        [("Al - Zebras.md", 1.0), ("Al - Ants.md", 9.0), ("Bo - Bees.md", 8.0), ("Bo - Yaks.md", 2.0)]
            .map(|(path, days)| FileEntry { path: path.to_owned(), modified: Some(days * day) });
    let roles: Vec<Role> = group_files(&files, &Hints::default()).placements.iter().map(|p| p.role).collect();
    assert_eq!(roles, [Role::Earlier, Role::Checked, Role::Checked, Role::Earlier]);
}

#[test]
fn a_wrong_guess_can_be_corrected() {
    let files = entries(&["Hamlet/Al.md", "Hamlet/Bo.md", "Lear/Al.md", "Lear/Bo.md"].map(String::from));
    let mut hints = Hints { names: Some(NameSource::Files), assignment: None };
    let guess = group_files(&files, &hints);
    assert_eq!(guess.assignments, ["Hamlet", "Lear"]);
    assert!(guess.explanation.contains("only because"), "{}", guess.explanation);
    hints.assignment = Some("Hamlet".to_owned());
    let roles: Vec<Role> = group_files(&files, &hints).placements.iter().map(|p| p.role).collect();
    assert_eq!(roles, [Role::Checked, Role::Checked, Role::Earlier, Role::Earlier]);
}

#[test]
fn odd_paths_do_not_panic() {
    for paths in
        [&[][..], &[""], &["/", ".", "..", ".txt"], &["_attempt_", "_assignsubmission_", "٣/é\u{301}"]]
    {
        assert_eq!(placed(paths).len(), paths.len());
    }
}

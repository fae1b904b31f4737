use super::dates::DAY;
use super::*;

const PEOPLE: [(&str, &str); 5] =
    [("Anna", "Berg"), ("Anna", "Marlow Reyes"), ("José", "O'Neill"), ("Piet", "de Wolde"), ("Tom", "McKay")];

fn entry(path: &str) -> FileEntry {
    FileEntry { path: path.to_owned(), ..FileEntry::default() }
}

fn group(paths: &[&str]) -> Roster {
    group_files(&Vec::from_iter(paths.iter().map(|path| entry(path))), &Hints::default())
}

fn placed(paths: &[&str]) -> Vec<(String, Role)> {
    group(paths).placements.into_iter().map(|p| (p.student, p.role)).collect()
}

/// Each line is one file of every student's: `E`arlier, `C`hecked or `U`nused, then its path. `{name}` and its
/// like are the student's, and `#` their number. `|day` dates it, and `|=` gives it the text of the file before.
fn class(layout: &str, people: &[(&str, &str)]) -> Vec<(FileEntry, usize, Role)> {
    let mut files: Vec<(FileEntry, usize, Role)> = Vec::new();
    for (number, (first, last)) in people.iter().enumerate() {
        let letters = |name: String| name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        for line in layout.lines().map(str::trim) {
            let mut fields = line[2..].split('|');
            let path = (fields.next().unwrap())
                .replace("{name}", "{first} {last}")
                .replace("{first}", first)
                .replace("{last}", last)
                .replace("{sorted}", &letters(format!("{last}{first}")))
                .replace("{user}", &letters(format!("{}{last}", &first[..1])))
                .replace(
                    "{title}",
                    ["Moths", "The Old Tide", "New Ferries", "Final Bridge", "Orchards"][number],
                )
                .replace('#', &number.to_string());
            let mut file = FileEntry { text: Some(format!("Text {}", files.len())), ..entry(&path) };
            for field in fields {
                match field.replace('#', &number.to_string()).parse::<f64>() {
                    Ok(day) => file.modified = Some(day * DAY),
                    Err(_) => file.text = files.last().unwrap().0.text.clone(),
                }
            }
            let role = [Role::Earlier, Role::Checked, Role::Unused]["ECU".find(&line[..1]).unwrap()];
            files.push((file, number, role));
        }
    }
    files
}

fn roster(files: &[(FileEntry, usize, Role)]) -> Roster {
    group_files(&Vec::from_iter(files.iter().map(|file| file.0.clone())), &Hints::default())
}

/// Whether the files have their roles, and the class gathers them by their true students.
fn is_right(files: &[(FileEntry, usize, Role)]) -> bool {
    let placements = roster(files).placements;
    let students = gather(placements.iter().map(|p| (p.student.as_str(), p.role)));
    let is_one = |own: &[usize]| own.iter().all(|&at| files[at].1 == files[own[0]].1);
    placements.iter().map(|p| p.role).eq(files.iter().map(|file| file.2))
        && students.len() == files.last().unwrap().1 + 1
        && students.iter().all(|(_, own)| is_one(own))
}

#[track_caller]
fn assert_right(people: &[(&str, &str)], layouts: &[&str]) {
    let wrong = layouts.iter().filter(|layout| !is_right(&class(layout, people)));
    let report = |layout: &&str| {
        let found = roster(&class(layout, people));
        format!("{layout}\n{} {:?}", found.explanation, found.placements)
    };
    let wrong: Vec<String> = wrong.map(report).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_teachers_own_folders_and_names_are_grouped() {
    assert_right(
        &PEOPLE,
        &[
            "E 9B/{name}/essay 9.docx\nE 9B/{name}/essay 2.docx\nC 9B/{name}/essay 10.docx",
            "E {name}/earlier/a.txt\nE {name}/earlier/b.txt\nC {name}/{title}.docx",
            "E {name}/earlier/work 0.txt|9\nC {name}/final.txt|1",
            "E {name}/zoo trip.txt\nE {name}/{title}.txt\nC {name}/final.txt",
            "E {name}/essay 1.docx\nE {name}/earlier/rivers.odt\nC {name}/essay 2.docx",
            "E class.zip/earlier/{name}.txt\nC class.zip/to check/{name}.txt",
            "E Essay 1/{name}.pdf|90\nE Essay 2/{name}.pdf|50\nC Essay 3/{last}, {first}.pdf|10",
            "E old submissions/{name} 1.pdf\nE old submissions/{name} 2.pdf\nC Macbeth/{name}.pdf",
            "E {name} - Essay 1.docx\nC {name} - Essay 2.docx",
            "E Week 1 - {name}.docx\nC Week 2 - {name}.docx",
            "E ENG - {name} - Essay 1.docx\nC ENG - {name} - Essay 2.docx",
            "E {name} 2025-11-30.docx\nC {name} 2026-02-01.docx",
            "E {name} Rivers.docx|1\nC {name} Castles.docx|30",
            "C {name}/castles.txt",
            "E {name}/30.11.2025.docx\nC {name}/01.02.2026.docx",
            "E {name}/Essay 1 final.docx\nC {name}/Essay 2 The Old Mill.docx",
            "E {sorted}_essay1.txt\nC {sorted}_essay2.txt",
            "E {last}_{first}_draft.txt\nC {last}_{first}_final.txt",
            "E student#/essay1.txt\nE student#/essay2.txt\nC student#/essay3.txt",
            "E student#_known1.txt\nE student#_known2.txt\nC student#_unknown.txt",
            "E student#_1.txt\nE student#_2.txt\nC student#_3.txt",
            "E essay1_s47110#.txt\nC essay2_s47110#.txt",
            "E {user}_101_2025_essay1.txt|1\nC {user}_101_2025_essay2.txt|60",
            "E 20260000# - {name} - Essay 1.txt\nC 20260000# - {name} - Essay 2.txt",
            "E {name} - Zebras #.md|1\nC {name} - {title}.md|30",
            "E earlier/{name}/{title}.txt\nC Castles/{last}_{first}.txt",
            "E Term 1/Essay 1/{name}.txt\nE Term 1/Essay 2/{name}.txt\nC Term 2/Essay 1/{name}.txt",
            "E Essay 1/{name}.txt\nC Essay 2/{name}.docx\nU Essay 2/{name}.pdf|=\nU Essay 2 (1)/{name}.docx|=",
            "E earlier/{name}/a.txt\nC essays/{name}/b.txt\nU earlier/{name}/b.txt|=",
            "E Essay 1/{name}.txt\nC Essay 2/{name}.txt\nU __MACOSX/Essay 2/._{name}.txt",
        ],
    );
}

#[test]
fn platforms_downloads_are_grouped() {
    assert_right(
        &PEOPLE,
        &[
            "E HIS101-Rivers-77.zip/{name}_77#_assignsubmission_file_/{title}.docx
             C HIS101-Castles-91.zip/{name}_91#_assignsubmission_file/work.docx",
            "E ENG_101_001-Essay 1 Final-97/{name}_7#_assignsubmission_onlinetext/onlinetext.html
             C ENG_101_001-Essay 2 The Old Mill-91/{name}_9#_assignsubmission_file_work.pdf
             U ENG_101_001-Essay 2 The Old Mill-91/{name}_9#_assignfeedback_file/marked.pdf",
            "E HIS-Rivers-77/{name}_7#_assignsubmission_file/a.txt|1
             U HIS-Castles-91/{name}_9#_assignsubmission_file/b.txt|40
             C HIS-Castles-91 (1)/{name}_9#_assignsubmission_file/b2.txt|42",
            "E submissions (1)/{sorted}_471#_900#_work.txt|60\nC submissions/{sorted}_LATE_471#_910#_work.txt|1",
            "E submissions/{sorted}_471#_900#_a.txt
             C submissions (1)/{sorted}_471#_910#_b.txt
             U submissions (2)/{sorted}_471#_910#_b.txt|=",
            "E all/{sorted}_471#_900#_{title}.txt\nC all/{sorted}_471#_910#_work.txt",
            "E earlier/{name}/rivers.txt\nC submissions/{sorted}_471#_text.html",
            "E Essay 1/{name}_1#_assignsubmission_file/a.txt\nC Essay 2/{sorted}_471#_910#_work.zip/b.txt",
            "E gradebook_HIS101_Rivers_2026-06-09-08-00-00/Rivers_{user}_attempt_2026-03-01-10-11-1#_a.txt
             U gradebook_HIS101_Castles_2026-05-09-08-00-00/Castles_{user}_attempt_2026-05-01-10-11-1#.txt
             U gradebook_HIS101_Castles_2026-05-09-08-00-00/Castles_{user}_attempt_2026-05-01-10-11-1#_a.txt
             C gradebook_HIS101_Castles_2026-05-09-08-00-00/Castles_{user}_attempt_2026-05-02-09-00-0#_b.txt",
            "E Final_exam_{first}_{sorted}_poging_2026-03-01-10-11-1#_a.txt
             C Old_mills_{first}_{sorted}_poging_2026-05-01-10-11-1#_a.txt",
            "E earlier/{name}/a.txt\nC Essay_{sorted}@x.org_Versuch_2026-05-01-10-11-1#_a.txt",
            "E a2/10#-816 - {name} - Dec 1, 2025 1015 AM - #.docx
             U a1/10#-815 - {name} - May 1, 2026 1115 AM - #.docx
             C a1/10#-815 - {name} - May 1, 2026 115 PM - #.docx",
            "E Rivers Download 9 mei 2026/10#-816 - n0# - {name}- 1 mrt 2026 1015/a.docx
             C Castles Download 8 mei 2026/10#-815 - n0# - {name}- 1 mei 2026 0915/a.docx",
            "E Submitted files\\{name}\\Essay 1\\Version 1\\a.docx
             U Submitted files\\{name}\\Essay 2\\Version 1\\b.docx
             C Submitted files\\{name}\\Essay 2\\Version 2\\b.docx
             U Working files\\{name}\\Essay 2\\b.docx",
            "E Rivers-20260601T101112Z-1-001.zip/Rivers/{name} - Rivers.docx|1
             C Castles-20260501T101112Z-001.zip/Castles/{name} - Castles.docx|40",
            "E Rivers/{last}, {first} - s48#/Revision 1 - On time/a.docx|1
             U Castles/{last}, {first} - s48#/Revision 1 - On time/a.docx|40
             C Castles/{last}, {first} - s48#/Revision 2 - Late/a.docx|41",
            "E Essay 1/{last}, {first}({user})/Submission attachment(s)/a.docx
             C Essay 2/{last}, {first}({user})/Submission attachment(s)/a.docx
             U Essay 2/{last}, {first}({user})/timestamp.txt
             U Essay 2/{last}, {first}({user})/Feedback Attachment(s)/a.docx",
            "E H-Rivers-77/{name}_77#/a.txt\nC H-Castles-91/{name}_91#/a.txt",
            "E Ingediend/{name}/Opstel 1/Versie 1/a.txt
             C Ingediend/{name}/Opstel 2/Versie 1/b.txt
             U Werkbestanden/{name}/Opstel 2/b.txt|=",
            "E b/234567800# - {name} - Rivers.docx\nC a/234599900# - {name} - {title}.docx",
        ],
    );
}

#[test]
fn namesakes_stay_apart_by_their_ids() {
    let people = [("Orla", "Quist"), ("Li", "Wei"), ("Wei", "Li"), ("Orla", "Quist")];
    assert_right(
        &people,
        &[
            "E a/{sorted}_471#_900#_a.txt\nC b/{sorted}_471#_910#_a.txt",
            "E a/10#-815 - {name} - Mar 1, 2026 1015 AM - a.txt\nC b/10#-816 - {name} - May 1, 2026 915 AM - a.txt",
        ],
    );
    assert_right(
        &people[..3],
        &["E {name}/essay 1.txt\nC {name}/essay 2.txt", "E 1/{name}.txt\nC 2/{name}.txt"],
    );
}

/// The students who have both an essay and earlier work.
fn comparable(layout: &str, people: &[(&str, &str)]) -> usize {
    let placements = roster(&class(layout, people)).placements;
    let students = gather(placements.iter().map(|p| (p.student.as_str(), p.role)));
    let count = |own: &[usize], role| own.iter().filter(|&&at| placements[at].role == role).count();
    assert!(students.iter().all(|(_, own)| count(own, Role::Checked) < 2), "{layout}: {placements:?}");
    students.iter().filter(|(_, own)| count(own, Role::Checked) > 0 && count(own, Role::Earlier) > 0).count()
}

#[test]
fn work_that_nothing_ties_together_is_not_compared() {
    for layout in [
        "E H-Essay 1-77/Participant_7#_assignsubmission_file/a.txt\nC H-Essay 2-91/Participant_9#_assignsubmission_file/a.txt",
        "E H-Essay 1-77/Osallistuja_#_assignsubmission_file/a.txt\nC H-Essay 2-91/Osallistuja_#_assignsubmission_file/a.txt",
        "E a/{sorted}_471#_900#_a.txt\nC b/LATE_anon_mt#we_910#_{title}.txt",
        "E a/10#-815 - Anonymous User # - Mar 1, 2026 1015 AM - a.txt\nC b/10#-816 - Anonymous User # - May 1, 2026 915 AM - a.txt",
        "E Essay 1/Anonymous #.txt\nC Essay 2/Anonymous #.txt",
        "E assignment_1_export/10#.pdf\nC assignment_2_export/submission_20#/a.pdf",
        "C Castles/{name}.txt|#",
        "C ENG - {name}.txt",
        "E Rivers/{name}_77#/a.txt|1#\nC Castles/{name}_91#/a.txt|9#",
    ] {
        assert_eq!(comparable(layout, &PEOPLE), 0, "{layout}");
    }
    let moodle =
        "E H-A-77/{name}_7#_assignsubmission_file/a.txt\nC H-B-91/{name}_9#_assignsubmission_file/a.txt";
    assert_eq!(comparable(moodle, &[("Orla", "Quist"), ("Tom", "McKay"), ("Orla", "Quist")]), 1);
}

#[test]
fn what_dates_and_numbers_do_not_settle_is_asked() {
    for layout in [
        "E Hamlet/{name}.md\nE Lear/{name}.md",
        "E The Old Mill/{name}.md|1\nE A New Hope/{name}.md|3",
        "E Final/{sorted}_471#_900#_a.txt\nE Reflection/{sorted}_471#_910#_a.txt",
        "E H-Week 12-77/{name}_7#_assignsubmission_file/a.txt|1\nE H-Week 3-91/{name}_9#_assignsubmission_file/a.txt|90",
        "E HIS101/{name}.md\nE HIS102/{name}.md",
        "E Sonnet 18/{name}.md\nE Sonnet 73/{name}.md",
        "E {name}/03-04-2026.md\nE {name}/04-03-2026.md",
        "E submissions/{sorted}_471#_text.html|1\nE submissions (1)/{sorted}_471#_text.html|1.01",
        "E Essay 1/{name}.md|9#\nE Essay 2/{name}.md|1#",
        "E H-Rivers-77/{name}_7#_assignsubmission_file/a.txt|90\nE H-Castles-91/{name}_9#_assignsubmission_file/a.txt|1",
    ] {
        let files = class(layout, &PEOPLE);
        let found = roster(&files);
        assert!(is_right(&files) && found.undecided && found.assignments.len() == 2, "{layout}: {found:?}");
    }
}

#[test]
fn a_question_describes_each_choice_and_takes_an_answer() {
    let files = [("Hamlet/Al.md", 0.0), ("Hamlet/Bo.md", 2.0), ("Lear/Al.md", 2.0), ("Lear/Bo.md", 2.0)]
        .map(|(path, day)| FileEntry { modified: Some(day * DAY), size: Some(1200.0), ..entry(path) });
    let mut hints = Hints { names: Some(NameSource::Files), assignment: None };
    let files = files.map(|file| FileEntry { text: Some(file.path.clone()), ..file });
    let asked = group_files(&files, &hints);
    assert_eq!((asked.undecided, asked.assignments), (true, vec!["Hamlet".to_owned(), "Lear".to_owned()]));
    assert_eq!(asked.descriptions[0], "2 students, 2 files, 3 kB, saved 1970-01-01 to 1970-01-03");
    hints.assignment = Some("hamlet".to_owned());
    let roles: Vec<Role> = group_files(&files, &hints).placements.iter().map(|p| p.role).collect();
    assert_eq!(roles, [Role::Checked, Role::Checked, Role::Earlier, Role::Earlier]);
}

#[test]
fn a_second_download_adds_late_work() {
    let layout = "E submissions/{sorted}_471#_900#_a.txt
                  C submissions (1)/{sorted}_471#_910#_b.txt
                  U submissions (2)/{sorted}_471#_910#_b.txt|=";
    let mut files = class(layout, &PEOPLE);
    files.remove(1);
    files[1].2 = Role::Checked;
    assert!(is_right(&files));
    assert_eq!(roster(&files).assignments, ["submissions", "submissions (1)"]);
}

#[test]
fn two_downloads_of_one_name_stay_two() {
    let mut files = class(
        "E submissions.zip/{sorted}_471#_900#_a.txt\nC submissions.zip/{sorted}_471#_910#_a.txt",
        &PEOPLE,
    );
    files.iter_mut().for_each(|(file, _, role)| file.download = u32::from(*role == Role::Earlier));
    assert!(is_right(&files));
    assert_eq!(roster(&files).assignments, ["submissions", "submissions #2"]);
}

#[test]
fn two_sections_share_their_assignments() {
    for layout in
        ["E @/Essay 1/{name}.txt\nC @/Essay 2/{name}.txt", "E @/{name}/essay 1.txt\nC @/{name}/essay 2.txt"]
    {
        let mut files = class(layout, &PEOPLE);
        files
            .iter_mut()
            .for_each(|(file, number, _)| file.path = file.path.replace('@', ["9A", "9B"][*number % 2]));
        assert!(is_right(&files), "{layout}: {:?}", roster(&files));
    }
}

#[test]
fn platforms_lists_and_receipts_give_names() {
    let with_text = |path: &str, text: &str| FileEntry { text: Some(text.to_owned()), ..entry(path) };
    let list = "---\nsubmission_7:\n  :submitters:\n  - :name: Jane Doe\n    :sid: '1'\n  :history:\n  - :submitters:\n    \
                - :name: Jane Doe\n8.pdf:\n  :submitters:\n  - :name: Al Ames\n  - :name: Bo Bell\n";
    let files = [
        with_text("assignment_5_export/submission_metadata.yml", list),
        entry("assignment_5_export/submission_7/essay.pdf"),
        entry("assignment_5_export/8.pdf"),
        with_text("earlier/E1_u17_attempt_2026-03-01-10-11-12.txt", "Name: Jane Doe (u17)\nAssignment: E1"),
        entry("earlier/E1_u17_attempt_2026-03-01-10-11-12_a.docx"),
        entry("assignment_5_export/index.html"),
    ];
    let found = group_files(&files, &Hints::default()).placements;
    let used: Vec<_> =
        found.iter().filter(|p| p.role != Role::Unused).map(|p| (p.student.as_str(), p.role)).collect();
    assert_eq!(used, [("Jane Doe", Role::Checked), ("Jane Doe", Role::Earlier)]);
}

#[test]
fn a_student_keeps_their_best_spelling_and_a_file_named_unlike_the_rest() {
    let found = placed(&["old/Zoë Diaz.txt", "new/diaz_zoe.txt", "old/Ben Ng.txt", "new/Ng, Ben.txt"]);
    assert!(found.iter().map(|(name, _)| name).eq(["Zoë Diaz", "Zoë Diaz", "Ben Ng", "Ben Ng"]));
    let mut files = class("E Essay 1/{name} - Rivers.txt\nC Essay 2/{name} - Castles.txt", &PEOPLE);
    files[1].0.path = "Essay 2/Moat and Keep - Anna Berg.txt".to_owned();
    assert!(is_right(&files));
}

#[test]
fn a_student_who_missed_the_assignment_has_nothing_checked() {
    let found = placed(&["Al/essay1.md", "Al/essay2.md", "Bo/essay1.md", "Bo/essay2.md", "Cy/essay1.md"]);
    assert_eq!(found[3], ("Bo".to_owned(), Role::Checked));
    assert_eq!(found[4], ("Cy".to_owned(), Role::Earlier));
    // Nor does one Anna's essay meet the other's earlier work.
    let mut files = class("E Essay 1/{name}.txt\nC Essay 2/{name}.txt", &PEOPLE);
    files.drain(1..3);
    assert!(is_right(&files));
}

#[test]
fn one_student_with_many_files_is_not_split() {
    let found = placed(&["Al/rivers.md", "Al/hills.md", "Al/coasts.md", "Al/final.md"]);
    assert!(found.iter().all(|(student, _)| student == "Al"), "{found:?}");
    assert_right(&PEOPLE[..1], &["E {name} - Essay 1.md\nC {name} - Essay 2.md"]);
}

#[test]
fn a_stray_file_is_unused_and_says_why() {
    let found = group(&["9B/Al/1.md", "9B/Al/2.md", "9B/Bo/1.md", "9B/Bo/2.md", "9B/marks.md"]);
    assert_eq!(
        (found.placements[4].role, found.remarks[4]),
        (Role::Unused, Some("No student's name was found."))
    );
}

#[test]
fn no_paths_panic() {
    let pieces = "/ / _ _ - . ( ) 1 4711 é\u{301} ٣ Al anon LATE text _attempt_ 2026-03-01-10-11-12 _assignsubmission_ \
                  submission_ .zip earlier Version";
    let pieces: Vec<&str> = pieces.split(' ').chain([" ", " - ", ", ", "Submitted files"]).collect();
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..1500 {
        let count = random.usize(..5);
        let mut path =
            |_| (0..random.usize(..9)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>();
        let paths: Vec<String> = (0..count).map(&mut path).collect();
        assert_eq!(placed(&Vec::from_iter(paths.iter().map(String::as_str))).len(), count);
    }
}

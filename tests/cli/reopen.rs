use crate::support::{Scratch, documents, lines, prose};

#[test]
fn each_job_saves_a_file_that_reopens_with_the_same_report() {
    let scratch = Scratch::new();
    for (author, name) in (0..).zip(["Ada", "Ben", "Cy"]) {
        scratch.write(&format!("class/{name}/essay1.txt"), prose(author, 0, 40));
        scratch.write(&format!("class/{name}/essay2.txt"), prose(author, 1, 40));
    }
    scratch.write("posts.jsonl", lines(&documents(4))).write("q.txt", prose(2, 9, 40));
    for job in [
        "verify --known class/Cy --questioned q.txt --topic-blind --keep all",
        "class class",
        "accounts posts.jsonl",
        "accounts posts.jsonl --questioned q.txt",
        "candidates --candidate class/Ada class/Cy --questioned q.txt",
    ] {
        let report = scratch.json(&format!("{job} --json --save work.json"));
        assert_eq!(scratch.json("reopen work.json --json")["report"], report, "{job}");
        let words = scratch.stdout("reopen work.json");
        assert!(
            words.contains("Every ratio is as it was saved.")
                && words.contains(report["headline"].as_str().unwrap())
        );
    }
    scratch.assert_fails("reopen q.txt", "q.txt: This is not work that Samehand saved");
    scratch.assert_fails("class class --save q.txt", "q.txt: it is no saved work, so it is not replaced");
    scratch.assert_fails("class --from work.json", "it holds no class");
}

#[test]
fn an_assignment_is_added_to_a_saved_class_and_a_flagged_essay_waits_for_the_teacher() {
    let scratch = Scratch::new();
    for (author, name) in (0..).zip(["Ada Ames", "Ben Bell", "Cy Cole"]) {
        for (piece, assignment) in (0..).zip(["Essay 1", "Essay 2", "Essay 3"]) {
            scratch.write(&format!("{}/{name}.txt", assignment.replace(' ', "")), prose(author, piece, 40));
        }
    }
    scratch.write("Essay2/Ben Bell.txt", prose(0, 1, 40));
    scratch.stdout("class Essay1 Essay2 --supervised Essay1 --save class.json");
    let ben = |more: &str| {
        let csv = scratch.stdout(&format!("class Essay3 --from class.json --csv{more}"));
        csv.lines().find(|row| row.starts_with("Ben Bell,Essay3/")).unwrap().to_owned()
    };
    assert!(ben("").contains("until you accept it: Essay2/Ben Bell.txt"), "{}", ben(""));
    assert!(!ben(" --accept Essay2").contains("until you accept it"));
    scratch.assert_fails("class --from class.json --accept Essay9", "is called \"Essay9\"");
}

use samehand::Case;

use crate::support::{Scratch, documents, lines, prose, utf16};

const VERIFY: &str = "verify --known a.txt b.txt --questioned q.txt";

fn case() -> (Scratch, Case) {
    let case = Case {
        known: vec![prose(0, 0, 30), prose(0, 1, 30)],
        questioned: prose(0, 2, 30),
        ..Case::default()
    };
    let scratch = Scratch::new();
    scratch.write("a.txt", &case.known[0]).write("b.txt", &case.known[1]).write("q.txt", &case.questioned);
    (scratch, case)
}

#[test]
fn the_report_is_the_librarys_as_json_and_in_words() {
    let (scratch, case) = case();
    let report = samehand::verify(&Case { evidence: true, second_opinion: true, ..case }).unwrap();
    assert_eq!(report.language.as_deref(), Some("en"));
    let json = scratch.stdout(&format!("{VERIFY} --json --evidence --second-opinion"));
    assert_eq!(json.trim_end(), serde_json::to_string_pretty(&report).unwrap());
    let words = scratch.stdout(&format!("{VERIFY} --second-opinion"));
    assert!(words.starts_with(&report.headline) && words.contains("F9 Where two words meet"), "{words}");
}

#[test]
fn the_way_a_file_is_saved_and_the_order_of_known_texts_change_nothing() {
    for method in ["style", "paper"] {
        let (scratch, case) = case();
        let command = format!("{VERIFY} --json --method {method}");
        let clean = scratch.json(&command);
        scratch.write("b.txt", utf16(&case.known[0].replace(". ", ".\r\n")));
        scratch.write("a.txt", format!("\u{feff}{}  \n", case.known[1].replace(" the ", "\u{a0}the ")));
        let saved = scratch.json(&command);
        assert_ne!(clean["verdict"], "refused");
        assert_eq!((&saved["log10Lr"], &saved["paper"]), (&clean["log10Lr"], &clean["paper"]));
    }
}

#[test]
fn a_refusal_is_a_report_and_only_the_published_method_takes_any_length() {
    let (scratch, _) = case();
    scratch.write("q.txt", prose(0, 2, 1));
    let refused = scratch.json(&format!("{VERIFY} --json"));
    assert_eq!(
        (&refused["verdict"], &refused["notices"][0]["code"]),
        (&"refused".into(), &"too-short".into())
    );
    let published = scratch.json(&format!("{VERIFY} --json --method published"));
    assert!(published["paper"]["similarities"][1].is_f64(), "{published}");
}

#[test]
fn an_excluded_passage_is_found_across_line_ends() {
    let (scratch, case) = case();
    scratch.write("q.txt", format!("Dear\nsir, {}", case.questioned));
    let output =
        scratch.command(&format!("{VERIFY} --json")).args(["--exclude", "Dear sir,"]).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let by_user: Vec<_> =
        report["exclusions"].as_array().unwrap().iter().filter(|e| e["reason"] == "user").collect();
    assert_eq!(by_user.len(), 1);
    assert_eq!((&by_user[0]["span"]["start"], &by_user[0]["span"]["end"]), (&0.into(), &9.into()));
    scratch.assert_fails(&format!("{VERIFY} --exclude Dea"), "no text has the passage \"Dea\"");
}

#[test]
fn keep_puts_back_the_kinds_that_it_names() {
    let (scratch, case) = case();
    let bare = scratch.json(&format!("{VERIFY} --json"))["log10Lr"].clone();
    scratch.write("q.txt", format!("<p>{}</p>", case.questioned));
    for (keep, is_bare) in [("citation", true), ("citation markup", false), ("all", false)] {
        assert_eq!(scratch.json(&format!("{VERIFY} --json --keep {keep}"))["log10Lr"] == bare, is_bare);
    }
    assert_eq!(scratch.run(&format!("{VERIFY} --keep user")).status.code(), Some(2));
}

#[test]
fn reference_texts_come_alike_from_a_folder_and_from_documents() {
    let (scratch, _) = case();
    let others = &documents(9)[4..];
    for (writer, works) in others.chunks(4).enumerate() {
        let texts: Vec<&str> = works.iter().map(|work| work["text"].as_str().unwrap()).collect();
        scratch.write(&format!("others/{writer}.txt"), texts.join("\n\n"));
    }
    scratch.write("others.jsonl", lines(others));
    let report = scratch.json(&format!("{VERIFY} --json --reference others"));
    assert!(report["words"]["reference"].as_u64() > Some(0));
    assert_eq!(report, scratch.json(&format!("{VERIFY} --json --reference others.jsonl")));
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let (scratch, _) = case();
    scratch.write("binary.txt", b"a\0b").write("essay.docx", "PK");
    std::fs::File::create(scratch.path("huge.txt")).unwrap().set_len(200_000_000).unwrap();
    for (file, message) in [
        ("absent.txt", "absent.txt: "),
        ("binary.txt", "binary.txt is not text"),
        ("essay.docx", "essay.docx is damaged"),
        ("huge.txt", "huge.txt has 200 MB, and the limit is 100 MB"),
        ("\u{1b}[2J\u{202e}.txt", "\\u001b[2J\\u202e.txt: "),
    ] {
        scratch.assert_fails(&format!("verify --known a.txt --questioned {file}"), message);
    }
    scratch.assert_fails(&format!("{VERIFY} --model a.txt"), "a.txt: this is not a Samehand model");
    scratch.assert_fails(&format!("{VERIFY} --method paper --topic-blind"), "only with --method style");
}

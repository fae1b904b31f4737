use serde_json::Value;

use crate::support::{Scratch, documents, lines, prose};

#[test]
fn a_class_is_grouped_by_folder_and_an_unreadable_file_stops_nothing() {
    let scratch = Scratch::new();
    for (author, student) in (0..).zip(["Ada", "Ben", "Cy", "Dee", "=Eve"]) {
        scratch.write(&format!("class/{student}/essay1.txt"), prose(author, 0, 40));
        scratch.write(&format!("class/{student}/essay2.txt"), prose(author, 1, 40));
    }
    scratch.write("class/Dee/essay2.txt", b"caf\0");
    let output = scratch.run("class class --json");
    assert!(String::from_utf8(output.stderr).unwrap().contains("Dee/essay2.txt is not text"));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let rows = report["rows"].as_array().unwrap();
    assert_eq!((rows.len(), rows.iter().filter(|row| row["finding"]["log10Lr"].is_f64()).count()), (5, 4));
    assert!(scratch.stdout("class class").starts_with(report["headline"].as_str().unwrap()));
    let csv = scratch.stdout("class class --csv");
    assert!(csv.contains("'=Eve") && csv.contains("Ada/essay2.txt"), "{csv}");
    scratch.assert_fails("class class --assignment exam", "there is no assignment \"exam\"");
}

#[test]
fn accounts_read_alike_from_csv_and_json_lines() {
    let (scratch, posts) = (Scratch::new(), documents(4));
    let rows: String = posts.iter().map(|post| format!("{};{}\r\n", post["author"], post["text"])).collect();
    scratch.write("posts.jsonl", lines(&posts)).write("posts.csv", format!("Who;What\r\n{rows}"));
    let report = scratch.json("accounts posts.jsonl --json");
    assert_eq!(report["comparisons"], 6);
    assert_eq!(report, scratch.json("accounts posts.csv --author who --text what --json"));
    assert!(scratch.stdout("accounts posts.jsonl").starts_with(report["headline"].as_str().unwrap()));
    scratch.assert_fails("accounts posts.csv", "posts.csv: ");

    scratch.write("q.txt", prose(2, 9, 40));
    let ranking = scratch.json("accounts posts.jsonl --questioned q.txt --json");
    assert_eq!(ranking["candidates"].as_array().unwrap().len(), 4);
    assert!(scratch.stdout("accounts posts.jsonl --questioned q.txt --csv").contains("A2"));
}

#[test]
fn a_class_comes_from_several_paths_and_an_open_question_lists_its_options() {
    let scratch = Scratch::new();
    for (author, student) in (0..).zip(["Ada Ames", "Ben Bell", "Cy Cole"]) {
        scratch.write(&format!("Hamlet/{student}.txt"), prose(author, 0, 40));
        scratch.write(&format!("Lear/{student}.html"), format!("<p>{}</p>", prose(author, 1, 40)));
    }
    scratch.write("Hamlet/Di Dunn.pdf", include_bytes!("../fixtures/documents/scan.pdf"));
    scratch.write("Lear/Di Dunn.txt", prose(3, 1, 40));
    scratch.assert_fails("class Hamlet Lear", "do not settle which assignment");
    scratch.assert_fails("class Hamlet Lear", "--assignment \"Lear\"  4 students, 4 files, ");

    let report = scratch.json("class Hamlet Lear --assignment lear --json");
    let rows = report["rows"].as_array().unwrap();
    assert_eq!(rows.iter().filter(|row| row["finding"]["log10Lr"].is_f64()).count(), 3);
    assert_eq!(rows[3]["essay"], "Lear/Di Dunn.txt");
    let cause = rows[3]["notices"][0]["message"].as_str().unwrap();
    assert!(cause.contains(" Hamlet/Di Dunn.pdf holds no text, only pictures"), "{cause}");
}

#[test]
fn accounts_come_from_several_files() {
    let (scratch, posts) = (Scratch::new(), documents(4));
    scratch.write("all.jsonl", lines(&posts));
    scratch
        .write("parts/1.jsonl", lines(&posts[..9]))
        .write("parts/photo.png", "x")
        .write("2.jsonl", lines(&posts[7..]));
    assert_eq!(scratch.json("accounts parts 2.jsonl --json"), scratch.json("accounts all.jsonl --json"));
}

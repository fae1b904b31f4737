use std::io::Write;

use samehand::train::corpus::Content;

use crate::support::{Scratch, documents, lines, problems, utf16};

fn pan_folder() -> Scratch {
    let scratch = Scratch::new();
    for id in ["EN1", "EN2"] {
        scratch
            .write(&format!("pan/{id}/known01.txt"), "\u{feff}one")
            .write(&format!("pan/{id}/unknown.txt"), "two");
    }
    scratch
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn truth_reads_alike_however_it_is_saved() {
    let scratch = pan_folder();
    let typed = [
        "EN1 Y\nEN2 N",
        "\u{feff}EN1\tY\r\n\r\nEN2\tN \r\n",
        "Answers, 2014\nProblem;ANSWER\n;\nEN2;n;\nEN1;y;\n",
        "\"id\",\"same\"\r\"EN1\",\"TRUE\"\r\"EN2\",\"FALSE\"\r",
        "EN0 N\nEN1 Y\nEN2 N\nEN3 Y\n",
    ];
    for truth in typed.map(|truth| truth.as_bytes().to_vec()).into_iter().chain([utf16(typed[0])]) {
        scratch.write("pan/truth.txt", &truth);
        let Ok(Content::Problems(problems)) = Content::read(&scratch.path("pan")) else {
            panic!("{truth:?}")
        };
        let read: Vec<_> = problems.iter().map(|p| (p.id.as_str(), p.known[0].as_str(), p.same)).collect();
        assert_eq!(read, [("EN1", "one", Some(true)), ("EN2", "one", Some(false))], "{truth:?}");
    }
}

#[test]
fn a_damaged_pan_folder_is_named_with_its_line() {
    let scratch = pan_folder();
    assert_eq!(scratch.json_lines("batch pan").len(), 2);
    scratch.assert_fails("eval pan", "no problem has its answer");
    scratch
        .write("pan/truth.txt", "EN1 maybe\nEN2 N")
        .assert_fails("eval pan", "truth.txt, line 1: \"EN1 maybe\"");
    scratch
        .write("pan/truth.txt", "EN1 Y\n\nEN1 N")
        .assert_fails("eval pan", "line 3: \"EN1\" had the opposite");
    scratch
        .write("pan/truth.txt", "EN1 Y")
        .write("pan/EN3/known01.txt", "")
        .assert_fails("eval pan", "EN3: it has no unknown.txt");
}

#[test]
fn json_lines_read_alike_however_they_are_saved() {
    let (scratch, clean) = (Scratch::new(), lines(&problems(3)));
    let expected = Content::read(&scratch.write("clean.jsonl", &clean).path("clean.jsonl")).unwrap();
    std::assert_matches!(&expected, Content::Problems(problems) if problems.len() == 3);
    for (name, bytes) in [
        ("packed.jsonl.gz", gzip(&clean)),
        ("wide.jsonl", utf16(&clean)),
        ("windows.jsonl", format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")).into()),
        (
            "titled.jsonl",
            format!("My problems\n{}", clean.replace("\"known\"", "\"Known\"").trim_end()).into(),
        ),
    ] {
        assert_eq!(Content::read(&scratch.write(name, bytes).path(name)).as_ref(), Ok(&expected), "{name}");
    }
}

#[test]
fn damaged_json_lines_are_named_with_their_line() {
    let (scratch, good) = (Scratch::new(), lines(&problems(1)));
    for (line, message) in [
        (&b"{\"known\": [\"cut"[..], "bad.jsonl, line 2: this is not one JSON object"),
        (br#"{"known": ["a"]}"#, "line 2: \"questioned\" is missing"),
        (br#"{"known": [1], "questioned": "b"}"#, "line 2: a problem needs \"known\""),
        (br#"{"known": ["a"], "questioned": "b", "same": "perhaps"}"#, "line 2: \"same\" is \"perhaps\""),
        (b"{\"known\": [\"caf\xe9\"]}", "line 2: this is not UTF-8"),
    ] {
        scratch.write("bad.jsonl", [good.as_bytes(), line].concat()).assert_fails("batch bad.jsonl", message);
    }
    scratch
        .write("cut.jsonl.gz", &gzip(&good)[..200])
        .assert_fails("batch cut.jsonl.gz", "cut.jsonl.gz, line 1: ");
    scratch.write("empty.jsonl", "").assert_fails("batch empty.jsonl", "empty.jsonl: it holds no records");
}

#[test]
fn a_table_of_documents_reads_like_json_lines() {
    let (scratch, documents) = (Scratch::new(), documents(2));
    let expected = Content::read(&scratch.write("d.jsonl", lines(&documents)).path("d.jsonl"));
    std::assert_matches!(&expected, Ok(Content::Documents(read)) if read.len() == 8);
    for separator in [",", ";", "\t"] {
        let row = |document: &serde_json::Value| {
            ["author", "work", "text"].map(|key| document[key].to_string()).join(separator)
        };
        let rows: Vec<String> = documents.iter().map(row).collect();
        let table = format!(
            "My corpus\r\n{}\r\n\r\n{}",
            ["Author", "WORK", "Text"].join(separator),
            rows.join("\r\n")
        );
        assert_eq!(Content::read(&scratch.write("d.csv", table).path("d.csv")), expected);
    }
    scratch.write("en-d.csv", "author,text\nAda,One.\n,Two.\n");
    scratch
        .assert_fails("train en-d.csv --out m", "en-d.csv: in row 2 under the header, \"author\" is missing");
}

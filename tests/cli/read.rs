//! Documents on the command line.

use serde_json::json;

use crate::support::Scratch;

fn with_fixtures(names: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    for name in names {
        let path = format!("{}/tests/fixtures/documents/{name}", env!("CARGO_MANIFEST_DIR"));
        scratch.write(name, std::fs::read(path).unwrap());
    }
    scratch
}

#[test]
fn read_prints_the_prose_and_says_what_the_reader_and_the_engine_left_out() {
    let scratch = with_fixtures(&["station/white.docx", "station/a.txt", "essay.docx"]);
    assert_eq!(scratch.stdout("read station/white.docx").trim().as_bytes(), scratch.read("station/a.txt"));
    let reading = &scratch.json("read essay.docx --json")[0];
    let left_out = reading["leftOut"].as_array().unwrap();
    assert!(left_out.contains(&json!({ "reason": "deleted", "text": "DELETED" })));
    assert!(
        left_out
            .iter()
            .any(|part| part["reason"] == "quotation" && part["text"].to_string().contains("beginner"))
    );
    assert_eq!(reading["properties"]["trackedChanges"][0]["editor"], "Reader");
}

#[test]
fn read_goes_on_past_a_bad_file_and_keeps_terminal_commands_out() {
    let scratch = with_fixtures(&["scan.pdf"]);
    scratch.write("a.rtf", "{\\rtf1{\\info{\\author \\'1b[2J}}It rained \\'1b[2J all day.}");
    scratch.assert_fails("read scan.pdf a.rtf", "scan.pdf holds no text, only pictures");
    let output = scratch.run("read scan.pdf a.rtf");
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("==> a.rtf <==\nIt rained"));
    assert!(![output.stdout, output.stderr].concat().contains(&0x1b));
}

#[test]
fn verify_takes_documents_and_says_what_they_hide() {
    let scratch =
        with_fixtures(&["earlier.txt", "essay.txt", "essay.docx", "scan.pdf", "station/white.docx"]);
    scratch
        .write("known/essay", scratch.read("essay.docx"))
        .write("known/scan.pdf", scratch.read("scan.pdf"));
    let ratio = |known| {
        scratch.json(&format!("verify --known {known} --questioned earlier.txt --json"))["log10Lr"]
            .as_f64()
            .unwrap()
    };
    assert!((ratio("known") - ratio("essay.txt")).abs() < 0.01);
    let words = scratch.stdout("verify --known essay.txt --questioned station/white.docx");
    assert!(words.contains("- station/white.docx: It has hidden text"), "{words}");
    scratch
        .assert_fails("verify --known essay.txt scan.pdf --questioned earlier.txt", "scan.pdf holds no text");
}

#[test]
fn too_much_text_is_refused_before_any_of_it_is_read() {
    let scratch = with_fixtures(&["earlier.txt"]);
    // These files hold only zeros, so reading one would give another message.
    for at in 0..250 {
        let name = format!("many/{at}.txt");
        scratch.write(&name, "");
        std::fs::File::create(scratch.path(&name)).unwrap().set_len(20_000_000).unwrap();
    }
    for sides in ["--known many", "--known earlier.txt --reference many"] {
        scratch.assert_fails(
            &format!("verify {sides} --questioned earlier.txt"),
            "5000 MB or more in all, and the limit is 60 MB",
        );
    }
}

//! Every export of the module that reads documents.

use samehand::wasm::*;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::boundary::*;

#[wasm_bindgen_test]
fn a_word_file_gives_its_essay_and_a_locked_one_a_failure() {
    let document = data(ok(read(include_bytes!("../fixtures/documents/essay.docx"), "essay.docx")));
    let plain = include_str!("../fixtures/documents/essay.txt");
    let longest = plain.lines().max_by_key(|line| line.len()).unwrap();
    assert_eq!(document["format"], "word");
    assert!(document["text"].as_str().unwrap().contains(longest), "{document}");
    assert_eq!(code(read(include_bytes!("../fixtures/documents/password.docx"), "a.docx")), "locked");
}

#[wasm_bindgen_test]
fn a_mailbox_gives_each_of_its_messages() {
    let message = |body| {
        format!("From ada Mon Jan  4 10:00:00 2027\nFrom: ada@example.org\nSubject: Tides\n\n{body}\n\n")
    };
    let mailbox = ["The first.", "The second."].map(message).concat();
    let (listen, steps) = listener();
    let files = ok(read_all(mailbox.as_bytes(), "mail.mbox", listen));
    let texts: Vec<_> = files.into_iter().map(|file| data(file)["document"]["text"].take()).collect();
    assert_eq!(texts, ["The first.", "The second."]);
    assert!(steps.borrow().iter().all(|done| (0.0..=1.0).contains(&done.as_f64().unwrap())));
}

#[wasm_bindgen_test]
fn tables_are_pooled_across_files() {
    let tables = ["author,text\nash,One.\n", r#"{"author": "ash", "text": "Two."}"#];
    let (names, files) =
        (["a.csv", "b.jsonl"].map(String::from), tables.map(|table| table.as_bytes().into()));
    let import = data(ok(read_accounts(names.into(), files.into(), ts(&json!({})))));
    assert_eq!(import["pool"]["accounts"], json!([{ "name": "ash", "posts": ["One.", "Two."] }]));
}

#[wasm_bindgen_test]
fn files_are_passed_over_by_their_names_and_sizes() {
    assert_eq!(["export/posts.json", "export/cat.png"].map(may_hold_posts), [true, false]);
    assert_eq!(["9B/~$essay.docx", "9B/essay.docx"].map(is_clutter), [true, false]);
    assert_eq!(data(check_size("a.pdf", 2e8).unwrap())["code"], "too-large");
    assert!(check_size("a.zip", 2e8).is_none());
    assert_eq!(most_files(), 5_000);
}

//! Every export of the module that judges.

use samehand::wasm::*;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::boundary::*;
use crate::writers::text;
use crate::{KNOWN, QUESTIONED, example};

fn engine() -> Engine {
    ok(Engine::new(None))
}

/// Checks that the case behind a row gives the row's ratio.
fn assert_gives(named: Value, finding: &Value) {
    let report = data(ok(engine().verify(ts(&named["case"]))));
    let [ours, theirs] = [&report, finding].map(|result| result["log10Lr"].as_f64().unwrap());
    assert!((ours - theirs).abs() < 1e-3, "{ours} against {theirs}");
}

/// Six writers, of whom the second has the last account too.
fn accounts() -> Value {
    let account = |(at, writer)| json!({ "name": format!("user{at}"), "posts": [text(writer, at, 500)] });
    json!({ "accounts": (0..).zip([0, 1, 2, 3, 4, 5, 1]).map(account).collect::<Value>() })
}

#[wasm_bindgen_test]
fn a_case_gives_the_librarys_report_and_a_misspelt_one_a_failure() {
    let report = data(ok(engine().verify(ts(&json!({ "known": KNOWN, "questioned": QUESTIONED })))));
    assert_eq!(report, data(js(&json!(samehand::verify(&example()).unwrap()))));
    assert_eq!(report["words"]["questioned"], ok(count_words(QUESTIONED.into())));
    assert_eq!(code(engine().verify(ts(&json!({ "known": KNOWN, "questoined": "" })))), "invalid-input");
}

#[wasm_bindgen_test]
fn an_engine_has_its_models_languages() {
    let (packed, all) = (ok(engine().languages()), language_codes());
    assert!(packed.contains(&"uk".to_owned()) && !packed.contains(&"sw".to_owned()));
    assert!(all.contains(&"sw".to_owned()) && packed.iter().all(|code| all.contains(code)));
    let published = include_bytes!("../../models/published.model").to_vec();
    assert_eq!(code(ok(Engine::new(Some(published))).languages()), "bad-model");
    assert_eq!(code(Engine::new(Some(b"No model".to_vec()))), "bad-model");
}

#[cfg(feature = "packs-apart")]
#[wasm_bindgen_test]
fn a_language_is_judged_once_its_pack_is_added() {
    let (known, questioned) = include_str!("../fixtures/text/de-pair.txt").split_once("\n---\n").unwrap();
    let verify = || engine().verify(ts(&json!({ "known": [known], "questioned": questioned })));
    assert_eq!(code(verify()), "missing-pack");
    assert_eq!(code(add_pack(include_bytes!("../fixtures/models/format-1.model").to_vec())), "bad-model");
    ok(add_pack(include_bytes!("../../models/de.model").to_vec()));
    let report = data(ok(verify()));
    assert!(report["language"] == "de" && report["log10Lr"].is_number(), "{report}");
}

#[wasm_bindgen_test]
fn it_states_its_limits_and_its_record() {
    assert_eq!(data(limits())["textBytes"], 20_000_000);
    assert!(ok(overview()).starts_with("Each side needs at least 50 words"));
}

#[wasm_bindgen_test]
fn bytes_become_text_and_text_is_counted() {
    assert_eq!(ok(decode(b"\xff\xfeO\0l\0\xe9\0", "a.txt")), "Olé");
    assert_eq!(code(decode(b"a\0b", "a.txt")), "not-text");
    assert_eq!(ok(count_words("It's three words.".into())), 3);
    assert_eq!(code(count_words(7.into())), "invalid-input");
}

#[wasm_bindgen_test]
fn files_are_grouped_by_student() {
    let paths =
        ["Ada Ames/essay 2.txt", "Bo Bell/essay 1.txt", "Ada Ames/essay 1.txt", "Bo Bell/essay 2.txt"];
    let roster = data(ok(group_files(js(&json!(paths.map(|path| json!({ "path": path })))), ts(&json!({})))));
    let places =
        [("Ada Ames", "checked"), ("Bo Bell", "earlier"), ("Ada Ames", "earlier"), ("Bo Bell", "checked")];
    assert_eq!(
        roster["placements"],
        json!(places.map(|(student, role)| json!({ "student": student, "role": role })))
    );
}

#[wasm_bindgen_test]
fn a_table_is_pooled_by_the_columns_that_are_named() {
    let table = "Who,What\nash,One.\nelm,Two.\nash,Three.\n";
    let summary = data(ok(inspect_table(table.into())));
    assert_eq!((&summary["columns"], &summary["rows"]), (&json!(["Who", "What"]), &json!(3)));
    let pool = data(ok(pool_accounts(table.into(), ts(&json!({ "author": "Who", "text": "What" })))));
    assert_eq!(pool["accounts"][0], json!({ "name": "ash", "posts": ["One.", "Three."] }));
    assert_eq!(code(pool_accounts(table.into(), ts(&json!({})))), "column-needed");
}

#[wasm_bindgen_test]
fn an_outsiders_essay_has_a_classs_lowest_ratio() {
    let files = (0..6).flat_map(|student| {
        let essay = text(if student == 2 { 14 } else { student }, 1, 400);
        [("earlier", text(student, 0, 500)), ("checked", essay)].map(|(role, text)| {
            json!({ "name": format!("{student} {role}"), "student": format!("s{student}"), "role": role, "text": text })
        })
    });
    let class = json!({ "files": files.collect::<Value>() });
    let result = data(ok(engine().check_class(ts(&class), None)));
    let ratio = |row: &Value| row["finding"]["log10Lr"].as_f64().unwrap();
    let rows = result["report"]["rows"].as_array().unwrap();
    let lowest = rows.iter().min_by(|one, other| ratio(one).total_cmp(&ratio(other))).unwrap();
    assert_eq!((rows.len(), &lowest["student"], &lowest["file"]), (6, &json!("s2"), &json!(5)));
    assert!(result["csv"].as_str().unwrap().contains("\ns2,2 checked,"));
    assert_gives(data(ok(engine().class_case(ts(&class), 5))), &lowest["finding"]);
}

#[wasm_bindgen_test]
fn one_writers_two_accounts_are_the_first_pair() {
    let (listen, steps) = listener();
    let result = data(ok(engine().compare_accounts(ts(&accounts()), listen)));
    let best = &result["report"]["pairs"][0];
    assert!([json!([1, 6]), json!([6, 1])].contains(&json!([best["first"], best["second"]])), "{best}");
    assert_eq!(result["csv"].as_str().unwrap().lines().count(), 1 + 21);
    assert!(steps.borrow().last().is_some_and(|step| step["done"] == step["total"]));
    assert_gives(data(ok(engine().pair_case(ts(&accounts()), 6, 1))), &best["finding"]);
}

#[wasm_bindgen_test]
fn a_texts_writer_is_the_first_of_the_accounts() {
    let lineup = json!({ "candidates": accounts(), "questioned": text(3, 50, 400) });
    let best = data(ok(engine().rank_candidates(ts(&lineup), None)))["report"]["candidates"][0].take();
    assert_eq!(best["account"], 3);
    assert_gives(data(ok(engine().candidate_case(ts(&lineup), 3))), &best["finding"]);
}

#[wasm_bindgen_test]
fn a_texts_writer_is_the_first_of_the_candidates() {
    let texts = |writer, pieces: &[u64]| -> Value {
        pieces.iter().map(|&piece| json!({ "name": "text", "text": text(writer, piece, 300) })).collect()
    };
    let candidates =
        [1, 4].map(|writer| json!({ "name": format!("w{writer}"), "texts": texts(writer, &[0, 1, 2]) }));
    let shortlist = json!({ "candidates": candidates, "questioned": texts(4, &[50]) });
    let result = data(ok(engine().compare_candidates(ts(&shortlist), None)));
    assert_eq!(result["report"]["results"][0]["ranking"][0]["name"], "w4");
}

#[wasm_bindgen_test]
fn saved_work_reopens_with_its_notes_and_its_table() {
    let file = ok(engine().save(ts(&json!({ "accounts": accounts() })), js(&json!({ "ticket": 7 })), None));
    let reopened = data(ok(engine().reopen(file.as_bytes(), None)));
    assert_eq!((&reopened["notes"], &reopened["changes"]), (&json!({ "ticket": 7 }), &json!([])));
    assert_eq!(reopened["csv"], data(ok(engine().compare_accounts(ts(&accounts()), None)))["csv"]);
    assert_eq!(code(engine().reopen(file.replace("user3", "user9").as_bytes(), None)), "altered");
}

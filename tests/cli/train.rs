use samehand::Method;
use samehand::model::{Model, Models, Writer};

use crate::support::{Scratch, documents, lines, problems};

fn corpora() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("corpora/en-documents.jsonl", lines(&documents(6)));
    scratch.write("corpora/en-problems.jsonl", lines(&problems(8)));
    scratch
}

fn sections(scratch: &Scratch, file: &str) -> Vec<(String, Vec<u8>)> {
    let model = Model::open(file, scratch.read(file)).unwrap();
    let payload =
        |language| model.load(Method::Paper, language, |bytes| Ok::<_, String>(bytes.to_vec())).unwrap();
    model.languages(Method::Paper).into_iter().map(|l| (l.code().to_owned(), payload(l).clone())).collect()
}

#[test]
fn the_paper_method_trains_alike_on_any_threads_and_learns_the_authors_habits() {
    let scratch = corpora();
    let tables = scratch.stdout("train corpora --method paper --out one.model --threads 1");
    assert!(["Table 4", "Table 5", "Table 6"].iter().all(|table| tables.contains(table)), "{tables}");
    scratch.stdout("train corpora/en-problems.jsonl corpora/en-documents.jsonl --method paper --out three.model --threads 3");
    assert_eq!(scratch.read("one.model"), scratch.read("three.model"));

    scratch.write("unseen.jsonl", lines(&problems(32)[8..]));
    let mean = &scratch.json("eval unseen.jsonl --method paper --model one.model --json")["mean"];
    assert!(mean["measures"]["accuracy"]["value"].as_f64() > Some(0.9), "{mean}");
    scratch.assert_fails("eval unseen.jsonl --model one.model", "one.model: it holds no `style` model");
}

#[test]
fn retraining_one_language_leaves_the_others_as_they_are() {
    let scratch = corpora();
    scratch
        .write("built-in.model", Writer::from_model(Models::default().of(Method::Paper)).to_bytes().unwrap());
    scratch.write("mine.jsonl", lines(&problems(8)));
    scratch.stdout("train mine.jsonl --method paper --language en --out new.model");
    let (before, after) = (sections(&scratch, "built-in.model"), sections(&scratch, "new.model"));
    let changed: Vec<&str> =
        before.iter().zip(&after).filter(|(a, b)| a != b).map(|(a, _)| a.0.as_str()).collect();
    assert_eq!((after.len(), changed), (before.len(), vec!["en"]));
}

#[test]
fn a_folder_gets_a_pack_for_each_language_and_keeps_the_others() {
    let scratch = corpora();
    scratch.write("en-writers.jsonl", lines(&documents(40))).write("unseen.jsonl", lines(&problems(4)));
    scratch.stdout("train en-writers.jsonl --out packs/");
    scratch.stdout("train corpora --method paper --out packs");
    let before = ["packs/en.model", "packs/calibration.model"].map(|file| scratch.read(file));
    let english = Model::open("m", before[0].clone()).unwrap();
    assert!(english.holds(Method::Style) && english.holds(Method::Paper));

    // The same texts stand for a new language.
    scratch.write("eu-writers.jsonl", lines(&documents(40)));
    scratch.stdout("train eu-writers.jsonl --out packs");
    assert!(before == ["packs/en.model", "packs/calibration.model"].map(|file| scratch.read(file)));
    for language in ["en", "eu"] {
        let report =
            &scratch.json_lines(&format!("batch unseen.jsonl --model packs --language {language}"))[0];
        assert!(report["log10Lr"].is_number() && report["language"] == language, "{report}");
    }
    scratch.write("packs/mine.model", &before[0]);
    scratch.assert_fails("train corpora --method paper --out packs", "mine.model: this is not the pack");
}

#[test]
fn a_fold_leaves_its_corpora_out() {
    let scratch = corpora();
    scratch.stdout("train corpora --method paper --leave-out-fold 0 --out fold.model");
    scratch.stdout("train corpora/en-problems.jsonl --method paper --out rest.model");
    assert_eq!(scratch.read("fold.model"), scratch.read("rest.model"));
}

#[test]
fn the_near_duplicate_filter_reports_what_it_drops() {
    let (scratch, mut problems) = (Scratch::new(), problems(8));
    problems[3]["questioned"] = "Words that no other text has".into();
    problems[3]["known"][0] = "Words that no other text has at all".into();
    scratch.write("en-copies.jsonl", lines(&problems));
    let output = scratch.run("train en-copies.jsonl --method paper --near-duplicates 0.999 --out m.model");
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && notes.contains("en-copies: dropped problem P003"), "{notes}");
}

#[test]
fn a_failed_run_says_why_and_destroys_nothing() {
    let scratch = corpora();
    scratch.write("letters.jsonl", lines(&documents(1))).write("en-alone.jsonl", lines(&documents(1)));
    scratch
        .assert_fails("train letters.jsonl --out m.model", "letters.jsonl: start its name with its language");
    scratch.assert_fails("train en-alone.jsonl --method paper --out m.model", "two or more authors");
    assert!(!scratch.path("m.model").exists());
    scratch.assert_fails("train corpora --out letters.jsonl", "--out would replace");
    assert_eq!(scratch.read("letters.jsonl"), lines(&documents(1)).as_bytes());
}

#[test]
fn the_default_method_trains_alike_on_any_threads_and_its_model_is_used() {
    let scratch = Scratch::new();
    scratch.write("en-writers.jsonl", lines(&documents(40))).write("unseen.jsonl", lines(&problems(24)));
    scratch.stdout("train en-writers.jsonl --out one.model --threads 1");
    scratch.stdout("train en-writers.jsonl --out three.model --threads 3");
    assert!(scratch.read("one.model") == scratch.read("three.model"));

    let fingerprint = Model::open("m", scratch.read("one.model")).unwrap().fingerprint().to_owned();
    assert_eq!(
        scratch.json_lines("batch unseen.jsonl --model one.model")[0]["versions"]["model"],
        fingerprint
    );
    let mean = &scratch.json("eval unseen.jsonl --model one.model --json")["mean"];
    assert!(mean["measures"]["auc"]["value"].as_f64() > Some(0.9), "{mean}");
}

/// Writes the fixture that `tests/model.rs` pins. It is run once, before a format's first release.
#[test]
#[ignore = "writes a fixture"]
fn write_the_fixture_of_format_2() {
    let root = env!("CARGO_MANIFEST_DIR");
    let scratch = Scratch::new();
    scratch.write("en-writers.jsonl", lines(&documents(40)));
    scratch.stdout("train en-writers.jsonl --out style.model");
    scratch.stdout("train en-writers.jsonl --method paper --model style.model --out both.model");
    for name in ["allotment", "ferry", "clock"] {
        scratch.write(name, std::fs::read(format!("{root}/www/case/example/{name}.txt")).unwrap());
    }
    let verify = "verify --known allotment ferry --questioned clock --model both.model --json";
    let ratios =
        ["", " --topic-blind"].map(|mode| scratch.json(&format!("{verify}{mode}"))["log10Lr"].clone());
    let fixture = format!("{root}/tests/fixtures/models/format-2");
    std::fs::write(format!("{fixture}.model"), scratch.read("both.model")).unwrap();
    std::fs::write(format!("{fixture}.json"), serde_json::to_vec(&ratios).unwrap()).unwrap();
}

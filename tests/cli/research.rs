//! Other tools' formats, in and out.

use samehand::train::corpus::Content;
use serde_json::{Value, json};

use crate::support::{Scratch, lines, problems, prose};

/// Four works by each author. `path` places one.
fn shelf(authors: u64, path: impl Fn(u64, u64) -> String) -> Scratch {
    let scratch = Scratch::new();
    for (author, work) in (0..4 * authors).map(|i| (i / 4, i % 4)) {
        scratch.write(&path(author, work), prose(author, work, 25));
    }
    scratch
}

fn stylo(authors: u64) -> Scratch {
    shelf(authors, |author, work| format!("corpus/A{author:02}_Title{work}.txt"))
}

fn csv(printed: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(printed.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

/// The label of a drawing that is well-formed.
fn drawing(scratch: &Scratch, name: &str) -> String {
    let svg = String::from_utf8(scratch.read(name)).unwrap();
    assert!(!svg.contains("NaN"), "{svg}");
    roxmltree::Document::parse(&svg).unwrap().root_element().attribute("aria-label").unwrap().to_owned()
}

fn labels(scratch: &Scratch, folder: &str) -> Vec<String> {
    let Ok(Content::Documents(read)) = Content::read(&scratch.path(folder)) else { panic!("{folder}") };
    read.iter().map(|text| format!("{}/{}", text.author, text.work)).collect()
}

#[test]
fn a_folder_in_stylos_layout_goes_through_train_eval_and_features() {
    let scratch = stylo(8);
    scratch.write("corpus/README.txt", "About.").write("corpus/metadata.csv", "author,year\nA00,1900\n");
    let trained = scratch.run("train corpus --language en --method profile --out my.model");
    let notes = String::from_utf8(trained.stderr).unwrap();
    assert!(notes.contains("32 texts by 8 authors") && notes.contains("README.txt, metadata.csv"), "{notes}");

    let measured =
        scratch.json("eval corpus --method profile --model my.model --pairs 10 --json --plots plots");
    assert_eq!((&measured["sets"][0]["name"], &measured["mean"]["problems"]), (&json!("corpus"), &json!(20)));
    assert!(measured["mean"]["measures"]["auc"]["value"].as_f64().unwrap() > 0.9, "{measured}");
    assert_eq!(drawing(&scratch, "plots/corpus-roc.svg"), "ROC curve");
    assert!(!scratch.path("plots/corpus-tippett.svg").exists());

    let table = csv(&scratch.stdout("features corpus --top 5"));
    let own = table.iter().find(|row| row[0] == "A03_Title1.txt").unwrap();
    let text = prose(3, 1, 25).to_lowercase();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let the = 100.0 * words.iter().filter(|&&word| word == "the").count() as f64 / words.len() as f64;
    assert_eq!(
        (table[0].len(), &table[0][..4]),
        (8, &["Text", "Author", "Words", "the"].map(String::from)[..])
    );
    assert_eq!(own[1..4], ["A03".to_owned(), words.len().to_string(), format!("{the:.6}")]);
}

#[test]
fn drawn_problems_are_balanced_and_follow_the_seed_in_either_layout() {
    let ids = |scratch: &Scratch, options: &str| -> Vec<String> {
        let reports = scratch.json_lines(&format!("batch corpus --method robust --pairs 3{options}"));
        reports.iter().map(|report| report["id"].as_str().unwrap().to_owned()).collect()
    };
    let (named, filed) = (stylo(4), shelf(4, |author, work| format!("corpus/A{author:02}/Title{work}.txt")));
    let drawn = ids(&named, "");
    assert_eq!((drawn.len(), &drawn), (6, &ids(&filed, "")));
    assert_ne!(drawn, ids(&named, " --seed 1"));
    for (number, id) in drawn.iter().enumerate() {
        let words: Vec<&str> = id.split([' ', ',']).collect();
        assert_eq!(words[1] == words[3], number % 2 == 0, "{id}");
    }
    shelf(3, |author, _| format!("corpus/A{author}_Only.txt"))
        .assert_fails("eval corpus", "no problems can be drawn");
}

#[test]
fn parts_of_a_work_stay_together() {
    let scratch = Scratch::new();
    for name in ["Ann_Emma_1", "Ann_Emma_2", "Ann_Lady_Susan", "Bo_letter_1", "Bo_letter_2"] {
        scratch.write(&format!("named/{name}.txt"), "Text.");
    }
    assert_eq!(
        labels(&scratch, "named"),
        ["Ann/Emma", "Ann/Emma", "Ann/Lady_Susan", "Bo/letter_1", "Bo/letter_2"]
    );
    for name in ["de-vries/book/1", "de-vries/book/2", "de-vries/an_essay", "Bo/one"] {
        scratch.write(&format!("filed/{name}.txt"), "Text.");
    }
    assert_eq!(labels(&scratch, "filed"), ["Bo/one", "de-vries/an_essay", "de-vries/book", "de-vries/book"]);
    scratch.write("filed/Bo/two.docx", "no ZIP").assert_fails("eval filed", "two.docx: it ");
}

#[test]
fn a_folder_of_labelled_corpora_is_not_taken_for_their_authors() {
    for sets in [["en-letters", "en-notes"], ["primary_set", "secondary_set"]] {
        let scratch =
            shelf(4, |author, work| format!("all/{}/A{author}_{work}.txt", sets[author as usize / 2]));
        let measured = scratch.json("eval all --method robust --pairs 1 --json");
        assert_eq!([0, 1].map(|at| measured["sets"][at]["name"].clone()), sets);
    }
}

fn pan_2020(count: u64) -> Scratch {
    let (scratch, problems) = (Scratch::new(), problems(count));
    let pair = |it: &Value| json!({ "id": it["id"], "fandoms": ["a", "b"], "pair": [it["known"][0], it["questioned"]] });
    let truth =
        |it: &Value| json!({ "id": it["id"], "same": it["same"], "authors": [it["known_author"], 7] });
    scratch.write("pan20/pairs.jsonl", lines(&Vec::from_iter(problems.iter().map(pair))));
    scratch.write("pan20/truth.jsonl", lines(&Vec::from_iter(problems.iter().rev().map(truth))));
    scratch
}

#[test]
fn pans_pairs_give_its_answers_and_the_measures_of_those_answers() {
    let scratch = pan_2020(6);
    for _ in 0..2 {
        scratch.stdout("batch pan20 --answers answers.jsonl");
    }
    let answers = String::from_utf8(scratch.read("answers.jsonl")).unwrap();
    let error = |(number, line): (usize, &str)| {
        let answer: Value = serde_json::from_str(line).unwrap();
        assert_eq!(answer["id"], format!("P{number:03}"));
        (answer["value"].as_f64().unwrap() - f64::from(number % 2 == 0)).powi(2)
    };
    let brier = 1.0 - answers.lines().enumerate().map(error).sum::<f64>() / 6.0;
    let set = scratch.json("eval pan20/pairs.jsonl pan20/truth.jsonl --json --plots plots")["sets"][0].take();
    assert_eq!([&set["name"], &set["problems"], &set["authors"]], [&json!("pan20"), &json!(6), &json!(3)]);
    assert!((set["measures"]["brier"]["value"].as_f64().unwrap() - brier).abs() < 1e-9, "{set}");
    for (kind, label) in [("roc", "ROC"), ("tippett", "Tippett"), ("calibration", "Calibration")] {
        assert!(drawing(&scratch, &format!("plots/pan20-{kind}.svg")).starts_with(label));
    }
    scratch.assert_fails("batch pan20 --answers pan20/truth.jsonl", "something other than answers");
    scratch
        .write("plots/pan20-roc.svg", "<svg/>")
        .assert_fails("eval pan20 --plots plots", "other than a plot");
}

#[test]
fn a_fault_in_pans_files_is_named_with_its_line() {
    let scratch = pan_2020(2);
    let first = "{\"id\": \"P000\", \"same\": true}\n";
    for (line, message) in [
        (r#"{"id": "P001"}"#, "truth.jsonl, line 2: \"same\" is missing"),
        (r#"{"id": "P000", "same": false}"#, "truth.jsonl, line 2: \"P000\" had the opposite answer"),
    ] {
        scratch.write("pan20/truth.jsonl", [first, line].concat()).assert_fails("eval pan20", message);
    }
    scratch.write("short.jsonl", "\n{\"id\": 1, \"pair\": [\"One.\"]}");
    scratch.assert_fails("batch short.jsonl", "short.jsonl, line 2: \"pair\" should be a list of two texts");
}

#[test]
fn every_method_is_compared_with_the_same_references_and_never_a_problems_own_authors() {
    let scratch = stylo(7);
    let compared = scratch.json("eval corpus --all-methods --references-from corpus --pairs 2 --json");
    let methods = compared["methods"].as_array().unwrap();
    let names = "style|style, with references|paper|published|profile|robust|delta, with references|impostors, with references";
    assert_eq!(Vec::from_iter(methods.iter().map(|row| row["method"].as_str().unwrap())).join("|"), names);
    assert!(
        methods.iter().all(|row| row["mean"]["refused"] == 0 && row["milliseconds"].as_f64() > Some(0.0))
    );

    // Of six authors, five are left for a problem with one author, and too few for one with two.
    let reports = stylo(6).json_lines("batch corpus --method delta --references-from corpus --pairs 1");
    assert_eq!(Vec::from_iter(reports.iter().map(|report| report["verdict"] == "refused")), [false, true]);
    scratch.assert_fails("eval corpus --method delta", "give --reference or --references-from");
}

#[test]
fn each_texts_nearest_is_by_its_author_by_either_distance() {
    let scratch = stylo(3);
    for options in ["--plots plots", "--method delta"] {
        let table = csv(&scratch.stdout(&format!("features corpus --distances {options}")));
        let distance = |row: usize, column: usize| table[row][column].parse::<f64>().unwrap();
        assert_eq!(table.len(), 13);
        for row in 1..13 {
            let others = (1..13).filter(|&column| column != row);
            assert!(
                distance(row, row) == 0.0 && others.clone().all(|at| distance(row, at) == distance(at, row))
            );
            let nearest = others.min_by(|&a, &b| distance(row, a).total_cmp(&distance(row, b))).unwrap();
            assert_eq!(table[row][0][..3], table[0][nearest][..3], "{options}");
        }
    }
    assert_eq!(drawing(&scratch, "plots/map.svg"), "Map of the texts");
    assert_eq!(drawing(&scratch, "plots/tree.svg"), "Tree of the texts' distances");
}

#[test]
fn features_are_named_in_each_unit_and_none_is_a_formula() {
    let scratch = Scratch::new();
    scratch.write("=a.txt", "The cat - the cat - sat, on the mat.");
    for (options, expected) in [
        ("--top 2", "Text,Author,Words,the,cat|'=a.txt,,8,37.500000,25.000000"),
        ("--top 1 --ngram 2", "Text,Author,Words,the cat|'=a.txt,,8,28.571429"),
        ("--top 1 --unit marks", "Text,Author,Words,'-|'=a.txt,,8,50.000000"),
        ("--top 1 --unit characters --ngram 4", "Text,Author,Words,the␣|'=a.txt,,8,9.090909"),
        ("--top 2 --topic-blind --language en", "Text,Author,Words,*,the|'=a.txt,,8,50.000000,37.500000"),
    ] {
        let printed = scratch.stdout(&format!("features =a.txt {options}"));
        assert_eq!(Vec::from_iter(printed.trim_start_matches('\u{feff}').lines()).join("|"), expected);
    }
    scratch.assert_fails("features =a.txt --ngram 0", "`ngram` must be from 1 to 10");
    scratch.assert_fails("features =a.txt --distances", "two or more texts");
}

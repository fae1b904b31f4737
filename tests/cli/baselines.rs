use serde_json::Value;

use crate::support::{Scratch, documents, lines, prose};

/// A case whose questioned text is by `author`, where author 20 wrote the known ones.
fn verify(scratch: &Scratch, author: u64, options: &str) -> Value {
    (0..3).for_each(|work| _ = scratch.write(&format!("known/{work}.txt"), prose(20, work, 25)));
    scratch.write("questioned.txt", prose(author, 3, 25));
    scratch.json(&format!("verify --known known --questioned questioned.txt --json {options}"))
}

fn with_references(writers: u64) -> Scratch {
    let scratch = Scratch::new();
    (0..writers)
        .for_each(|writer| _ = scratch.write(&format!("others/{writer}.txt"), prose(30 + writer, 0, 60)));
    scratch
}

#[test]
fn each_baseline_learns_to_tell_writers_apart_and_gives_no_ratio() {
    let scratch = with_references(8);
    scratch.write("en-letters.jsonl", lines(&documents(12)));
    for (method, references) in [
        ("profile", ""),
        ("robust", ""),
        ("delta", " --reference others"),
        ("impostors", " --reference others"),
    ] {
        scratch.stdout(&format!("train en-letters.jsonl --method {method} --out packs/"));
        let options = format!("--method {method} --model packs/baselines.model{references}");
        for (author, verdict, sign) in [(20, "same", 1.0), (24, "different", -1.0)] {
            let report = verify(&scratch, author, &options);
            let [score, threshold, margin] =
                ["score", "threshold", "margin"].map(|field| report["baseline"][field].as_f64().unwrap());
            assert_eq!(report["verdict"], verdict, "{method}: {report}");
            assert!(sign * (score - threshold) > 0.0 && (0.0..=1.0).contains(&(sign * margin)), "{report}");
            assert!(["log10Lr", "strength", "validation"].iter().all(|field| report[field].is_null()));
        }
    }
}

#[test]
fn the_built_in_baselines_state_their_accuracy_and_leave_the_packs_fingerprint_alone() {
    let scratch = with_references(5);
    let style = verify(&scratch, 20, "--method style");
    for options in ["profile", "robust", "delta --reference others", "impostors --reference others"] {
        let report = verify(&scratch, 20, &format!("--method {options}"));
        assert!(report["baseline"]["accuracy"]["share"].as_f64().unwrap() > 0.5, "{report}");
        assert_ne!(report["versions"]["model"], style["versions"]["model"]);
    }
}

#[test]
fn too_few_reference_writers_are_refused_in_use_and_in_training() {
    let scratch = with_references(4);
    let report = verify(&scratch, 20, "--method delta --reference others");
    assert_eq!(
        (&report["verdict"], &report["notices"][0]["code"]),
        (&"refused".into(), &"few-references".into())
    );
    scratch.assert_fails(
        "verify --known known --questioned questioned.txt --method profile --reference others",
        "only with --method style, delta and impostors",
    );
    scratch.write("en-few.jsonl", lines(&documents(6)));
    scratch.assert_fails("train en-few.jsonl --method impostors --out m", "7 or more authors");
}

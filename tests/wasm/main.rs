//! The engine as WebAssembly, in a real browser. `tests/package` compares its reports with native ones.
#![cfg(target_arch = "wasm32")]

mod boundary;
#[cfg(not(feature = "reader"))]
mod drawing;
#[cfg(not(feature = "reader"))]
mod engine;
#[cfg(feature = "reader")]
mod reader;
#[cfg(not(feature = "reader"))]
#[path = "../casework/writers.rs"]
mod writers;

use samehand::{Case, ExclusionReason, Method, Source, Verdict, Verifier};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

// The page's example, which is model-written.
const KNOWN: [&str; 2] =
    [include_str!("../../www/case/example/allotment.txt"), include_str!("../../www/case/example/ferry.txt")];
const QUESTIONED: &str = include_str!("../../www/case/example/clock.txt");

fn example() -> Case {
    Case { known: KNOWN.map(String::from).into(), questioned: QUESTIONED.into(), ..Case::default() }
}

#[wasm_bindgen_test]
fn the_default_method_gives_a_ratio_with_evidence_and_a_second_opinion() {
    let report = samehand::verify(&Case { evidence: true, second_opinion: true, ..example() }).unwrap();
    assert_eq!(report.language.as_deref(), Some("en"));
    assert!(report.log10_lr.unwrap().is_finite());
    assert!(report.evidence.is_some());
    assert_eq!(report.paper.unwrap().similarities.iter().flatten().count(), 9);
}

#[wasm_bindgen_test]
fn the_published_method_finds_a_text_identical_to_itself() {
    let case = Case { known: vec![QUESTIONED.into()], method: Method::Published, ..example() };
    assert_eq!(samehand::verify(&case).unwrap().paper.unwrap().similarities, [Some(1.0); 9]);
}

#[wasm_bindgen_test]
fn the_order_of_the_known_texts_changes_nothing() {
    let mut reversed = example();
    reversed.known.reverse();
    let [forwards, backwards] = [example(), reversed].map(|case| samehand::verify(&case).unwrap().log10_lr);
    assert!((forwards.unwrap() - backwards.unwrap()).abs() < 1e-6);
}

#[wasm_bindgen_test]
fn spans_count_as_javascript_does() {
    let questioned = format!("🙂 Voilà: https://example.org/clock {QUESTIONED}");
    let in_javascript = js_sys::JsString::from(questioned.as_str());
    let report = samehand::verify(&Case { questioned, ..example() }).unwrap();
    let span = report.exclusions.iter().find(|left| left.reason == ExclusionReason::Address).unwrap().span;
    assert_eq!(span.source, Source::Questioned);
    assert_eq!(in_javascript.slice(span.start as u32, span.end as u32).trim(), "https://example.org/clock");
}

#[wasm_bindgen_test]
fn too_little_text_is_refused_with_a_reason() {
    let report = samehand::verify(&Case { questioned: "Far too short.".into(), ..example() }).unwrap();
    assert_eq!((report.verdict, report.log10_lr), (Verdict::Refused, None));
    assert!(report.notices[0].message.contains("more words"));
}

#[wasm_bindgen_test]
fn a_damaged_model_is_an_error_and_no_trap() {
    let mut model = include_bytes!("../../models/published.model").to_vec();
    assert!(Verifier::with_model(model.clone()).is_ok());
    model.pop();
    assert!(Verifier::with_model(model).is_err());
}

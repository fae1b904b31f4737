//! The exports for features, distances and plots.

use samehand::wasm::*;
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::boundary::*;
use crate::writers::text;

/// The first and the last are by one writer.
fn collection() -> Value {
    let named = |(at, writer)| json!({ "name": format!("<t{at}>"), "text": text(writer, at, 500) });
    json!({ "texts": (0..).zip([1, 2, 4, 5, 1]).map(named).collect::<Value>() })
}

#[wasm_bindgen_test]
fn the_commonest_word_is_counted() {
    let result =
        data(ok(ok(Engine::new(None)).count_features(ts(&collection()), ts(&json!({ "top": 1 })), None)));
    let (word, first) = (result["report"]["features"][0].as_str().unwrap(), text(1, 0, 500));
    let uses = first
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|each| each.eq_ignore_ascii_case(word))
        .count();
    let percent = result["report"]["rows"][0]["percents"][0].as_f64().unwrap();
    assert!(uses > 0 && (percent - uses as f64 / 5.0).abs() < 0.01, "{percent} for {uses} of {word}");
}

#[wasm_bindgen_test]
fn one_writers_texts_are_nearest_by_either_distance() {
    for delta in [JsValue::UNDEFINED, js(&json!({}))] {
        let result = data(ok(ok(Engine::new(None)).measure_distances(ts(&collection()), delta, None)));
        let to = |other: usize| result["report"]["rows"][4][other].as_f64().unwrap();
        assert!((1..4).all(|other| to(0) < to(other)), "{result}");
    }
}

#[wasm_bindgen_test]
fn the_map_and_the_tree_name_each_text_as_text() {
    let drawings = data(ok(ok(Engine::new(None)).draw_texts(ts(&collection()), None)));
    for svg in ["map", "tree"].map(|name| drawings[name].as_str().unwrap()) {
        assert!(
            (0..5).all(|at| svg.contains(&format!(">&#60;t{at}&#62;<"))) && !svg.contains("<t0"),
            "{svg}"
        );
    }
}

#[wasm_bindgen_test]
fn a_tippett_plot_marks_a_case_only_if_it_is_given() {
    let points =
        json!([{ "log10Lr": -2, "same": 1, "different": 1 }, { "log10Lr": 2, "same": 0.2, "different": 0 }]);
    let is_marked = [Some(-1.5), None].map(|ratio| ok(draw_tippett(js(&points), ratio)).contains("1/31"));
    assert_eq!(is_marked, [true, false]);
}

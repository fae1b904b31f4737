//! The model format.
#![cfg(feature = "train")]

use std::cell::Cell;

use samehand::model::{Fault, MAX_UNPACKED_BYTES, Model, Models, Writer};
use samehand::text::Language;
use samehand::{Case, Method, Verifier};

/// Trained by the first release on the generated English of `cli/support.rs`.
/// Never write it again: every later release must open it as it is.
const FORMAT_1: &[u8] = include_bytes!("fixtures/models/format-1.model");

fn english() -> Language {
    Language::from_code("en").unwrap()
}

fn file_with(method: Method, payload: &[u8]) -> Vec<u8> {
    let mut writer = Writer::default();
    writer.insert(method, english(), payload);
    writer.to_bytes().unwrap()
}

fn fault(bytes: &[u8]) -> Fault {
    Model::open("m", bytes.to_vec()).unwrap_err().fault
}

#[test]
fn a_file_from_the_first_release_opens_and_gives_verdicts() {
    let verifier = Verifier::with_model(FORMAT_1.to_vec()).unwrap();
    let fingerprint = Model::open("m", FORMAT_1.to_vec()).unwrap().fingerprint().to_owned();
    let known = vec![include_str!("fixtures/documents/earlier.txt").to_owned()];
    let case = Case {
        known,
        questioned: include_str!("fixtures/documents/essay.txt").to_owned(),
        ..Case::default()
    };
    for method in [Method::Style, Method::Paper] {
        let report = verifier.verify(&Case { method, ..case.clone() }).unwrap();
        assert_eq!(verifier.languages_of(method), [english()]);
        assert!(report.versions.model == fingerprint && report.verdict != samehand::Verdict::Refused);
    }
}

/// The example's ratios, in the usual and the topic-blind mode.
fn assert_ratios(model: Vec<u8>, pinned: [f64; 2]) {
    let verifier = Verifier::with_model(model).unwrap();
    let known =
        [include_str!("../www/case/example/allotment.txt"), include_str!("../www/case/example/ferry.txt")];
    let case = Case {
        known: known.map(String::from).into(),
        questioned: include_str!("../www/case/example/clock.txt").to_owned(),
        ..Case::default()
    };
    for (topic_blind, pinned) in [false, true].into_iter().zip(pinned) {
        let log10_lr = verifier.verify(&Case { topic_blind, ..case.clone() }).unwrap().log10_lr.unwrap();
        assert!((log10_lr - pinned).abs() < 1e-6, "{log10_lr} is not {pinned}");
    }
}

/// The figures are those that release 0.1.0 printed. They may never change.
#[test]
fn a_file_from_the_first_release_gives_the_ratios_that_it_gave_then() {
    assert_ratios(FORMAT_1.to_vec(), [0.784_369_7, 0.773_253_7]);
}

/// `write_the_fixture_of_format_2` in `cli/train.rs` wrote both files. After its release they may never change.
#[test]
fn a_file_of_format_2_gives_its_pinned_ratios() {
    let read = |ending| {
        std::fs::read(format!("{}/tests/fixtures/models/format-2.{ending}", env!("CARGO_MANIFEST_DIR")))
    };
    assert_ratios(read("model").unwrap(), serde_json::from_slice(&read("json").unwrap()).unwrap());
}

#[test]
fn a_file_from_the_first_release_takes_reference_texts_through_the_built_in_joining() {
    let essay = include_str!("fixtures/documents/essay.txt");
    let mut paragraphs: Vec<String> =
        essay.split("\n\n").filter(|part| part.len() > 300).map(String::from).collect();
    let (questioned, known) = (paragraphs.remove(0), vec![paragraphs.remove(0)]);
    let case = Case { known, questioned, reference: paragraphs, ..Case::default() };
    let report = Verifier::with_model(FORMAT_1.to_vec()).unwrap().verify(&case).unwrap();
    assert!(report.log10_lr.is_some() && report.words.reference > 150, "{:?}", report.notices);
}

#[test]
fn the_embedded_models_are_whole_and_hold_their_languages() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "model") {
            Model::open("m", std::fs::read(path).unwrap()).unwrap();
        }
    }
    for (method, codes) in [
        (Method::Style, "ca de el en es fr hu it ja ko nl no pl pt ru sv tr uk"),
        (Method::Paper, "ca de el en es fr hu it ja ko nl no pl pt ru sv tr uk"),
        (Method::Published, "de el en es nl"),
    ] {
        let whole = Writer::from_model(Models::default().of(method)).only(method);
        let languages = Verifier::with_model(whole.to_bytes().unwrap()).unwrap().languages_of(method);
        assert!(
            codes.split(' ').all(|code| languages.iter().any(|held| held.code() == code)),
            "{languages:?}"
        );
    }
}

#[test]
fn two_files_with_one_section_are_not_joined() {
    let parts = ["a", "b"].map(|name| Model::open(name, file_with(Method::Paper, b"x")).unwrap());
    assert_eq!(Model::join("m", parts.into()).unwrap_err().fault, Fault::RepeatedSection("paper/en".into()));
}

#[test]
fn a_users_file_replaces_only_the_methods_that_it_holds() {
    let models = Models::overlaid(Model::open("m", file_with(Method::Paper, b"x")).unwrap());
    assert_eq!(models.of(Method::Paper).languages(Method::Paper), [english()]);
    assert_eq!(
        models.of(Method::Published).fingerprint(),
        Models::default().of(Method::Published).fingerprint()
    );
}

#[test]
fn a_section_is_parsed_once() {
    let (model, calls) = (Model::open("m", file_with(Method::Style, b"payload")).unwrap(), Cell::new(0));
    let parse = |bytes: &[u8]| {
        calls.set(calls.get() + 1);
        String::from_utf8(bytes.to_vec())
    };
    for _ in 0..2 {
        assert_eq!(model.load(Method::Style, english(), parse).unwrap(), "payload");
    }
    assert_eq!(calls.get(), 1);
}

#[test]
fn any_changed_or_missing_byte_is_an_error() {
    let file = file_with(Method::Paper, b"some payload, some payload");
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 0x10;
        assert!(
            Model::open("m", changed).is_err() && Model::open("m", file[..at].to_vec()).is_err(),
            "byte {at}"
        );
    }
    let length = file.len() as u64;
    assert_eq!(fault(&file[..file.len() - 1]), Fault::WrongLength { expected: length, found: length - 1 });
    assert_eq!(fault(&[&file[..8], &[3], &file[9..]].concat()), Fault::UnknownFormat(3));
}

#[test]
fn a_payload_that_the_method_cannot_read_is_named_with_its_place() {
    let error = Verifier::with_named_model("my.model", file_with(Method::Paper, b"x")).unwrap_err();
    assert!(error.to_string().starts_with("my.model: section paper/en, from byte "), "{error}");
}

#[test]
fn a_file_that_declares_too_much_is_refused_before_it_is_unpacked() {
    // An empty fingerprint, and one empty section that claims to unpack to 1 GiB.
    let index = postcard::to_vec(&("", vec![(Method::Paper, "en", 0u32, 1u32 << 30, 0u32)])).unwrap();
    let mut checksum = flate2::Crc::new();
    checksum.update(&index);
    let header = [1, index.len() as u32, checksum.sum()].map(u32::to_le_bytes);
    assert_eq!(
        fault(&[b"SAMEHAND", header.as_flattened(), &index].concat()),
        Fault::TooLarge(4 * MAX_UNPACKED_BYTES)
    );
}

//! Any bytes, as a model file or as one section of it, must be refused or give a report.
#![no_main]

use libfuzzer_sys::fuzz_target;
use samehand::model::Writer;
use samehand::text::Language;
use samehand::{Case, Method, Verifier};

fuzz_target!(|bytes: &[u8]| {
    let _ = Verifier::with_model(bytes.to_vec());

    // Checksums would stop nearly every input above, so the bytes are also packed as a sound file's section.
    let english = Language::from_code("en").expect("a language code");
    for method in [Method::Style, Method::Paper] {
        let mut writer = Writer::default();
        writer.insert(method, english, bytes);
        let Ok(verifier) = Verifier::with_model(writer.to_bytes().expect("a small file")) else { continue };
        let mut paragraphs =
            include_str!("../../tests/fixtures/text/letter.txt").split("\n\n").skip(1).map(str::to_owned);
        let case = Case {
            known: paragraphs.next().into_iter().collect(),
            questioned: paragraphs.next().unwrap_or_default(),
            reference: paragraphs.take(bytes.len() % 2 * 3).collect(),
            method,
            evidence: true,
            ..Case::default()
        };
        let report = verifier.verify(&case).expect("the model was checked when it was opened");
        assert!(report.log10_lr.is_none_or(f64::is_finite));
    }
});

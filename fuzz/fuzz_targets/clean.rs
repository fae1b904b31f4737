//! Any bytes must be cleaned, and each token must map to the original and back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use samehand::documents::decode;
use samehand::text::{Prose, Source};

fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    let prose = Prose::new(&text);
    for token in prose.tokens() {
        let back = prose.clean_range(prose.span(Source::Questioned, token.range()));
        assert!(back.start <= token.range().start && token.range().end <= back.end);
    }
    assert!(prose.exclusions(Source::Questioned).is_sorted_by(|one, next| one.span.start <= next.span.start));
    let _ = prose.as_written();
    assert!(prose.kept().len() <= prose.text().len() + prose.tokens().len());
});

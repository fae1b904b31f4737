//! Any bytes, as a file or as a part of one, must be read or refused.
#![no_main]

use std::io::Write;

use libfuzzer_sys::fuzz_target;
use samehand::documents::read_all;

fuzz_target!(|bytes: &[u8]| {
    // Checksums and cross-references would stop nearly every input, so the bytes are also wrapped soundly.
    let file = match bytes.len() % 8 {
        0 => [b"{\\rtf1", bytes, b"}"].concat(),
        1 => [b"<html>", bytes].concat(),
        2 => [b"From a\nFrom: a@example.org\n", bytes].concat(),
        3 => zip(&[("word/document.xml", bytes), ("word/styles.xml", bytes)]),
        4 => zip(&[("content.xml", bytes), ("META-INF/manifest.xml", b"")]),
        5 => [PDF_START, bytes, b"\nendstream endobj trailer<</Root 1 0 R>>\n%%EOF"].concat(),
        _ => bytes.to_vec(),
    };
    for file in read_all("input", &file, &mut |done| assert!((0.0..=1.0).contains(&done))).unwrap_or_default()
    {
        assert!(
            file.document.is_err() || file.document.is_ok_and(|document| !document.text.trim().is_empty())
        );
    }
});

const PDF_START: &[u8] = b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R
/Resources<</Font<</F2<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>>>>>>>endobj
4 0 obj<<>>stream\n";

fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in parts {
        let (mut entry, config) = archive.new_file(*name).start().expect("a name");
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).expect("memory");
        let (_, descriptor) = writer.finish().expect("memory");
        entry.finish(descriptor).expect("memory");
    }
    archive.finish().expect("memory")
}

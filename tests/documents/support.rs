use std::io::Write;

use samehand::documents::{Document, OmissionReason, read};

/// Long enough to be taken for a block quotation.
pub const LONG: &str =
    "The miller kept his accounts in pencil, and rubbed them out again whenever the river rose too high.";

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/documents/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn open(name: &str) -> Document {
    read(name, &fixture(name)).unwrap()
}

/// Paragraphs, whatever their line ends, hyphens, ligatures and apostrophes.
pub fn paragraphs(text: &str) -> Vec<String> {
    let text = [
        ("-\n", ""),
        ("-", ""),
        ("’", "'"),
        ("ﬁ", "fi"),
        ("ﬂ", "fl"),
        ("ﬀ", "ff"),
        ("ﬃ", "ffi"),
        ("ﬄ", "ffl"),
    ]
    .iter()
    .fold(text.trim().to_owned(), |text, (from, to)| text.replace(from, to));
    text.split("\n\n").map(|paragraph| paragraph.replace("\n> ", " ").replace('\n', " ")).collect()
}

pub fn left_out(document: &Document, reason: OmissionReason) -> Vec<&str> {
    document.left_out.iter().filter(|part| part.reason == reason).map(|part| part.text.as_str()).collect()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let time = rawzip::time::UtcDateTime::from_unix(1_700_000_000);
        let (mut entry, config) = archive.new_file(*name).last_modified(time).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

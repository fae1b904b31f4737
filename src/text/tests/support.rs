use crate::Case;
use crate::text::{ExclusionReason, Language, Minimum, Notice, Prepared, Refusal, Span, prepare};

pub const LETTER: &str = include_str!("../../../tests/fixtures/text/letter.txt");
pub const FORUM: &str = include_str!("../../../tests/fixtures/text/forum.txt");
pub const FORUM_LATER: &str = include_str!("../../../tests/fixtures/text/forum-later.txt");
pub const ESSAY: &str = include_str!("../../../tests/fixtures/documents/essay.txt");
pub const EARLIER: &str = include_str!("../../../tests/fixtures/documents/earlier.txt");

pub const SUPPORTED: [&str; 10] = ["de", "el", "en", "es", "fr", "it", "nl", "pl", "pt", "sv"];

pub fn language(code: &str) -> Language {
    Language::from_code(code).unwrap()
}

/// One paragraph in a language.
pub fn paragraph(code: &str) -> &'static str {
    let mut lines = include_str!("../../../tests/fixtures/text/languages.txt").lines();
    lines.find_map(|line| line.strip_prefix(code)?.strip_prefix(' ')).unwrap()
}

pub fn case(known: &[&str], questioned: &str) -> Case {
    Case { known: owned(known), questioned: questioned.to_owned(), ..Case::default() }
}

pub fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

pub fn try_prepare(case: &Case) -> Result<Prepared, Refusal> {
    prepare(case, &SUPPORTED.map(language), Minimum { known: 50, questioned: 50 })
}

pub fn prepared(case: &Case) -> Prepared {
    try_prepare(case).unwrap()
}

/// The one reason why a case is refused.
pub fn refusal(case: &Case) -> Notice {
    let mut notices = try_prepare(case).map(|_| ()).unwrap_err().notices;
    assert_eq!(notices.len(), 1, "{notices:?}");
    notices.remove(0)
}

pub fn codes(notices: &[Notice]) -> Vec<&'static str> {
    notices.iter().map(|notice| notice.code).collect()
}

/// What JavaScript's `slice` gives for a span.
pub fn slice(text: &str, span: Span) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[span.start..span.end]).unwrap()
}

pub fn text_at(case: &Case, span: Span) -> String {
    use crate::text::Source;
    match span.source {
        Source::Known(index) => slice(&case.known[index], span),
        Source::Questioned => slice(&case.questioned, span),
        Source::Reference(index) => slice(&case.reference[index], span),
    }
}

/// The passages left out of a case for a reason, as they were written.
pub fn left_out(case: &Case, reason: ExclusionReason) -> Vec<String> {
    let exclusions = prepared(case).exclusions().into_iter().filter(|exclusion| exclusion.reason == reason);
    exclusions.map(|exclusion| text_at(case, exclusion.span)).collect()
}

pub fn first_words(text: &str, count: usize) -> String {
    text.split_whitespace().take(count).collect::<Vec<_>>().join(" ")
}

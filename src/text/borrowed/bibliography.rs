//! A heading such as "Works cited", and the entries under it.

use std::ops::Range;

use super::{Line, is_listed, plain};

const HEADINGS: &str = "references|reference list|list of references|bibliography|selected bibliography|works cited|\
    work cited|works consulted|sources|sources cited|citations|literature|literature cited|further reading|\
    literatur|literaturverzeichnis|quellen|quellenverzeichnis|bibliographie|bibliografie|\
    literatuur|literatuurlijst|bronnen|bronnenlijst|bronvermelding|referenties|\
    références|références bibliographiques|ouvrages cités|sitographie|\
    bibliografía|referencias|referencias bibliográficas|obras citadas|fuentes|\
    bibliografia|riferimenti|riferimenti bibliografici|sitografia|fonti|\
    referências|referências bibliográficas|fontes|literatura|źródła|piśmiennictwo|\
    referenser|källor|källförteckning|litteratur|litteraturförteckning|βιβλιογραφία|βιβλιογραφια|αναφορές|πηγές";

const LONGEST_HEADING: usize = 60;

/// A paragraph's part in a bibliography.
#[derive(PartialEq)]
enum Kind {
    Entry,
    /// Too short to tell: a subheading, or an entry without a year.
    Short,
    Prose,
}

pub(super) fn find(lines: &[Line]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut rest = lines;
    while let Some(at) = rest.iter().position(is_heading) {
        let start = rest[at].start;
        rest = &rest[at + 1..];
        // Stopping at the next heading keeps the search linear.
        let section = &rest[..rest.iter().position(is_heading).unwrap_or(rest.len())];
        let paragraphs = section.split(|line| line.text.is_empty()).filter(|lines| !lines.is_empty());
        let list = paragraphs.map(|lines| (kind(lines), lines)).take_while(|(kind, _)| *kind != Kind::Prose);
        let last = list.filter(|(kind, _)| *kind == Kind::Entry).last().and_then(|(_, lines)| lines.last());
        found.extend(last.map(|line| start..line.end()));
    }
    found
}

fn is_heading(line: &Line) -> bool {
    let title = || line.text.trim_matches(|c: char| !c.is_alphabetic() && c != '\u{301}');
    (4..=LONGEST_HEADING).contains(&line.text.len())
        && !line.text.ends_with(['.', ',', '?', '!'])
        && title().starts_with(char::is_uppercase)
        && is_listed(HEADINGS, &plain(title()))
}

/// An entry has a year or an address, and a mark for every third word or so: twice as many as prose has.
fn kind(paragraph: &[Line]) -> Kind {
    const MOST_WORDS_IN_SHORT: usize = 12;
    let words = || paragraph.iter().flat_map(|line| line.text.split_whitespace());
    let marks: usize =
        words().map(|word| word.matches(['.', ',', ':', ';', '(', ')', '[', '/']).count()).sum();
    let is_dense = marks * 10 >= words().count() * 3;
    let is_short = words().count() <= MOST_WORDS_IN_SHORT;
    match (words().any(dates_or_locates), is_dense, is_short) {
        (true, true, _) | (true, _, true) => Kind::Entry,
        (false, true, _) | (_, _, true) => Kind::Short,
        _ => Kind::Prose,
    }
}

fn dates_or_locates(word: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && ("1400".."2100").contains(&digits);
    word.split(|c: char| !c.is_ascii_digit()).any(is_year)
        || ["://", "www.", "doi:", "n.d.", "ISBN"].iter().any(|mark| word.contains(mark))
}

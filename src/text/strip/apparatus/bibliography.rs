//! Lists of sources, in any style, with any heading or none.

use std::ops::Range;

use crate::text::ExclusionReason::Bibliography;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{count, outline, pattern};
use crate::text::strip::page::{Line, Page, ends_sentence, extent, has, head, is_listed, is_year, plain};

/// Under one of these, looser entries count too.
const HEADINGS: &str = "references|reference list|list of references|bibliography|selected bibliography|works cited|\
    work cited|works consulted|sources|sources cited|citations|literature|literature cited|further reading|\
    literatur|literaturverzeichnis|quellen|quellenverzeichnis|bibliographie|bibliografie|\
    literatuur|literatuurlijst|bronnen|bronnenlijst|bronvermelding|referenties|\
    références|références bibliographiques|ouvrages cités|sitographie|\
    bibliografía|referencias|referencias bibliográficas|obras citadas|fuentes|\
    bibliografia|riferimenti|riferimenti bibliografici|sitografia|fonti|\
    referências|referências bibliográficas|fontes|literatura|źródła|piśmiennictwo|\
    referenser|källor|källförteckning|litteratur|litteraturförteckning|βιβλιογραφία|βιβλιογραφια|αναφορές|πηγές";

const LONGEST_ENTRY: usize = 600;

/// A piece's part in a list.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Resemblance {
    Prose,
    /// Too short to tell: a heading, or an entry without a year.
    Short,
    /// It has a year or an address, and is short or thick with marks.
    Loose,
    /// It has the marks and the capitals of an entry.
    Entry,
    /// It also starts as only an entry does.
    Sure,
}

pub fn find(page: &Page, cuts: &mut Cuts) {
    let is_dated = |line: &Line| is_located(page, line.range());
    let pieces: Vec<&[Line]> = page
        .paragraphs()
        .flat_map(|lines| lines.chunk_by(|line, next| !starts_piece(page, line, next)))
        .collect();
    let mut at = 0;
    while at < pieces.len() {
        let is_headed = is_heading(&pieces[at][0]);
        let starts_list = is_headed
            || is_located(page, extent(pieces[at]))
                && pieces[at].iter().any(is_dated)
                && kind(page, pieces[at]) >= Resemblance::Entry;
        if !starts_list {
            at += 1;
            continue;
        }
        let least = if is_headed { Resemblance::Loose } else { Resemblance::Entry };
        let (mut entries, mut is_sure, mut end) = (0, is_headed, at + 1);
        for (next, piece) in (at..).zip(&pieces[at..]).skip(usize::from(is_headed)) {
            let kind = kind(page, piece);
            if kind >= least || kind == Resemblance::Loose && entries > 1 {
                (entries, end) = (entries + 1, next + 1);
                is_sure |= kind == Resemblance::Sure;
            } else if kind == Resemblance::Prose || next - end > 3 {
                break;
            }
        }
        if entries > 2 || entries > 0 && is_sure {
            let is_title = |piece: &&[Line]| {
                piece.len() == 1 && piece[0].has_at_most(5) && !piece[0].text.ends_with(['.', '!', '?'])
            };
            let title = pieces[..at].last().copied().filter(|piece| !is_headed && is_title(piece));
            cuts.remove(extent(title.unwrap_or(pieces[at])).start..extent(pieces[end - 1]).end, Bibliography);
        }
        at = end;
    }
}

/// Whether `next` may start an entry or a paragraph, where no blank line says so.
fn starts_piece(page: &Page, line: &Line, next: &Line) -> bool {
    let indent = |line: &Line| line.start - page.text[..line.start].trim_end_matches([' ', '\t']).len();
    let hangs = indent(next) > indent(line) && next.text.len() <= 130;
    let is_whole = line.text.len() > 130 || is_heading(line) || is_heading(next);
    let is_ended = ends_sentence(line.text) && !line.text.ends_with([':', ';'])
        || line.text.ends_with(|c: char| c.is_ascii_digit())
        || has(line.text, "://");
    let is_title = line.text.len() < 30 && !line.text.ends_with([',', '&']);
    is_whole || !hangs && (is_ended || is_title) && (next.text.len() > 130 || starts_entry(next))
}

fn starts_entry(line: &Line) -> bool {
    let start = head(line.text, 50);
    start.contains([',', '.', '['])
        && !start.starts_with(char::is_lowercase)
        && {
            let shape = outline(start);
            let names = without_number(&shape);
            names.len() < shape.len()
            || pattern!(
                r"^(?:W{1,2},(?:I\.|W+(?:I?\.|,s?W|[(:]))|W[IW](?:,W|Y)|W[IW]\.W|(?:I\.-?){1,3}W|W{1,5}\.?\(Y)"
            )
            .is_match(names)
        }
}

fn without_number(shape: &str) -> &str {
    let numbers = ["[N]", "(N)", "N.", "N)", "N", "-", "*", "#"];
    numbers.iter().find_map(|number| shape.strip_prefix(number)).unwrap_or(shape)
}

fn is_heading(line: &Line) -> bool {
    let title = || line.text.trim_matches(|c: char| !c.is_alphabetic() && c != '\u{301}');
    (4..=40).contains(&line.text.len())
        && !line.text.ends_with(['.', ',', '?', '!'])
        && title().starts_with(char::is_uppercase)
        && is_listed(HEADINGS, &plain(title()))
}

/// Whether these bytes have a year or an address.
fn is_located(page: &Page, range: Range<usize>) -> bool {
    let text = &page.text[range.clone()];
    range.len() <= LONGEST_ENTRY
        && (page.numbers_in(range).any(is_year)
            || memchr::memchr2(b'/', b'(', text.as_bytes()).is_some()
                && ["://", "www.", "doi", "n.d."].iter().any(|mark| has(text, mark)))
}

/// An entry has a mark for every third word or so, twice as many as prose has, and few short words.
fn kind(page: &Page, piece: &[Line]) -> Resemblance {
    const MOST_WORDS_IN_SHORT: usize = 12;
    let range = extent(piece);
    let text = head(&page.text[range.clone()], 4 * LONGEST_ENTRY);
    let words: Vec<&str> = text.split_whitespace().collect();
    let unlinked: Vec<&str> = words.iter().copied().filter(|word| !has(word, "://")).collect();
    let shape = outline(&unlinked.join(" "));
    let is_dense = (count(&shape, ".,:;()[/") + words.len() - unlinked.len()) * 10 >= words.len() * 3;
    let is_short = words.len() <= MOST_WORDS_IN_SHORT;
    if !is_located(page, range) {
        let is_list = is_dense && shape.contains('Y');
        return if is_list {
            Resemblance::Loose
        } else if is_dense || is_short {
            Resemblance::Short
        } else {
            Resemblance::Prose
        };
    }
    let names = without_number(&shape);
    let is_terse =
        (count(names, "s") - names.matches("s.").count()) * 10 <= words.len() * 3 && words.len() > 3;
    // "Lee, A. (2004)", "Lee A, Kim B. Title. 2004;12(3)" or "A. Lee, "Title,"".
    let is_sure = pattern!(
        r#"^s{0,2}W{1,2},(?:I\.-?)+(?:[,&;(:Y]|sW|ss\.|W.*[,(]Y)|^W[IW](?:,W[IW])*(?:,ss)?\..*Y;N|^(?:I\.-?)+W(?:[,s]+(?:I\.-?)+W)*,"W"#,
        r#"|^W,?[IW]\.?(?:[,&s]W,?[IW]\.?)*Y,"|^W,W+I?(?:,sW+)?\."?W.*,Y[.,]|^W+,W[^(]*\(W+:W+,Y\)"#
    );
    let has_parts = || {
        2 * count(names, ".:(") + count(names, ",") >= 4
            && pattern!(r"[(,.;W]Y(?:[).,;:]|$)|s\.s\.").is_match(names)
    };
    let is_named = || pattern!(r#"^"?(?:s{0,2}W|I\.)"#).is_match(names);
    if is_terse && is_sure.is_match(names) {
        Resemblance::Sure
    } else if is_terse
        && count(&shape, ".,:;()[\"") * 4 >= words.len()
        && is_named()
        && (unlinked.len() < words.len() || has_parts())
    {
        Resemblance::Entry
    } else if is_dense || is_short {
        Resemblance::Loose
    } else {
        Resemblance::Prose
    }
}

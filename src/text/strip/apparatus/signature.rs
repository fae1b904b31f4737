//! What follows a text: signatures, footers, word counts, disclaimers, and Project Gutenberg's frame.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::text::ExclusionReason::Signature;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{count, outline, pattern};
use crate::text::strip::page::{Line, Page, ends_sentence, extent, has, has_time, head, is_year, plain};

/// A footer that ends with a stop has the shape of a sentence, but names a device.
const DEVICES: &str = "iphone|ipad|android|outlook|galaxy|samsung|blackberry|huawei|xperia|tapatalk|smartphone|\
    yahoo mail|proton mail|protonmail|for windows|phone|mobil|móvil|celular|cellulare|telef|teléf|handy|κινητ";
const SENT: &str =
    "sent|gesendet|verzonden|verstuurd|envoyé|enviado|inviato|skicka|wysłan|στάλθηκε|отправлено";

/// A disclaimer is a paragraph like any other. It speaks of the message, and of two of these subjects.
const MESSAGE: &str =
    "mail|messag|mensa|nachricht|bericht|meddeland|wiadomoś|μήνυμα|courriel|correo|communica|transmission";
const SUBJECTS: [&str; 4] = [
    "confiden|vertraulich|vertrouwelijk|riservat|konfiden|poufn|εμπιστευτ|privileg",
    "recipient|addressee|intended|destinat|adressat|empfänger|geadresseerde|mottagare|adresat|odbiorc|παραλήπτ",
    "in error|by mistake|irrtümlich|par erreur|por error|per errore|por engano|per abuis|misstag|omyłk|λάθους|\
     prohibit|prohibid|proibid|interdit|vietat|untersagt|nicht gestattet|verboden|zabronion",
    "unsubscribe|subscribed to|before printing|virus",
];

pub fn frame(page: &Page, cuts: &mut Cuts) {
    let is_banner = |line: &&Line| line.text.starts_with("***") && has(line.text, "PROJECT GUTENBERG");
    let mut banners = page.lines.iter().filter(is_banner).peekable();
    let mut outside = banners.peek().is_some_and(|line| has(line.text, "START")).then_some(0);
    for banner in banners {
        match outside.take() {
            Some(start) => cuts.remove(start..banner.end(), Signature),
            None => outside = Some(banner.start),
        }
    }
    outside.into_iter().for_each(|start| cuts.remove(start..page.text.len(), Signature));
}

/// What stands under the two dashes of a mail's signature, or under a last rule if it gives an address.
pub fn delimited(page: &Page, cuts: &mut Cuts) {
    const MOST_BYTES: usize = 900;
    let is_dashes = |line: &Line| matches!(line.text, "--" | "—" | "–");
    let near_end = page.lines.partition_point(|line| line.start + MOST_BYTES < page.text.len());
    for (at, line) in page.lines.iter().enumerate().skip(near_end.max(1)) {
        if !is_dashes(line) && !line.is_rule() {
            continue;
        }
        let below = || page.lines[at + 1..].iter().filter(|line| !line.is_blank());
        // Dashes also part the scenes of a story, and wrapping can leave a dash alone on a line.
        let is_marked = is_dashes(line)
            && page.ends_by_choice(at - 1)
            && page.lines.iter().filter(|line| is_dashes(line)).count() == 1
            && below().count() <= 12
            && (line.text == "--" && !page.is_blank_at(Some(at + 1))
                || below().all(|line| line.has_at_most(15)));
        let gives_address = below().any(is_contact) && below().all(|line| line.has_at_most(15));
        if is_marked || gives_address && line.start * 2 > page.text.len() - line.start {
            return cuts.remove(line.start..page.text.len(), Signature);
        }
    }
}

/// Peels disclaimers, footers and blocks of names and numbers off the end. A plain sign-off stays.
pub fn closing(page: &Page, cuts: &mut Cuts) {
    let mut end = page.lines.len();
    for _ in 0..6 {
        let Some(last) = page.lines[..end].iter().rposition(|line| !line.is_blank()) else { break };
        let first = page.lines[..last].iter().rposition(Line::is_blank).map_or(0, |blank| blank + 1);
        let is_notice = |first: usize| {
            page.above(first).is_some() && is_disclaimer(&page.text[extent(&page.lines[first..=last])])
        };
        let start =
            if is_footer(page, &page.lines[last]) || page.lines[last].text.len() > 130 && is_notice(last) {
                last
            } else if first < last && is_notice(first) {
                first
            } else if let Some(start) = block(page, last, end < page.lines.len()) {
                start
            } else if first == last && is_notice(last) {
                last
            } else {
                break;
            };
        cuts.remove(extent(&page.lines[start..=last]), Signature);
        end = start;
    }
}

/// Where the short lines that end at `last` start, if they are more than a sign-off.
fn block(page: &Page, last: usize, is_above_footer: bool) -> Option<usize> {
    let is_short = |&at: &usize| {
        let line = &page.lines[at];
        let is_own_line = at == 0 || page.ends_by_choice(at - 1) || ends_sentence(page.lines[at - 1].text);
        let is_name = || {
            line.text.ends_with('.')
                && line.text.starts_with(char::is_uppercase)
                && super::headings::is_title_case(line.text)
                && line.text.contains(' ')
        };
        line.is_blank()
            || line.has_at_most(14)
                && is_own_line
                && (is_contact(line)
                    || is_name()
                    || !ends_sentence(line.text)
                        && line.text.ends_with(|c: char| c.is_alphanumeric() || ",)]".contains(c)))
    };
    let start = (0..=last).rev().take(20).take_while(is_short).last()?;
    let lines: Vec<&Line> = page.lines[start..=last].iter().filter(|line| !line.is_blank()).collect();
    let above = page.above(start)?;
    let shapes: Vec<String> = lines.iter().map(|line| outline(line.text)).collect();
    let is_named = |shape: &String| count(shape, "WI") >= count(shape, "ws") && shape.contains(['W', 'N']);
    let is_after_stop = ends_sentence(above.text) && !above.text.ends_with(':');
    let is_signature = match (&lines[..], &shapes[..]) {
        // "Word count: 512", "(512 words)" or "Sent from Mail", but not "Thanks, Al".
        ([line], [shape]) => {
            let is_spoken = shape.starts_with(['-', '"']) && (shape.contains(['w', 's']) || shape.len() < 3);
            let is_made = !is_spoken && shape.get(1..).is_some_and(|rest| rest.contains(['W', 'N', 'Y']))
                || shape.starts_with('N');
            (is_after_stop || is_above_footer)
                && is_made
                && shape.len() > 1
                && !shape.contains(",W") | is_contact(line)
                && !shape.ends_with(['.', ','])
                && !line.text.ends_with("<3")
                && line.has_at_most(10) | is_contact(line)
        }
        ([sign_off, _], _) if sign_off.text.ends_with(',') || shapes[1] == "W" => {
            lines.iter().any(|line| is_contact(line))
        }
        _ if lines.len() > 10 || above.text.ends_with(':') => false,
        _ => {
            lines.iter().any(|line| is_contact(line)) && shapes.iter().any(is_named)
                || shapes[1..].iter().filter(|shape| is_named(shape)).count() * 3 >= (shapes.len() - 1) * 2
        }
    };
    is_signature.then_some(start).and_then(|start| (start..=last).find(|&at| !page.lines[at].is_blank()))
}

/// A line with a telephone number, an address or fields between bars.
fn is_contact(line: &Line) -> bool {
    let is_dialled = |run: &str| run.matches(|c: char| c.is_ascii_digit()).count() >= 9;
    line.has_at_most(14)
        && (["@", "www.", "://", " | "].iter().any(|mark| has(line.text, mark))
            && outline(line.text.split(['@', '/']).next().unwrap_or("")).matches(['s', 'w']).count() < 4
            || line.text.split(|c: char| !c.is_ascii_digit() && !" ()-./".contains(c)).any(is_dialled))
}

fn has_any(text: &str, stems: &str) -> bool {
    stems.split('|').any(|stem| has(text, stem))
}

pub(super) fn names_message(text: &str) -> bool {
    static STEMS: LazyLock<Vec<Finder>> = LazyLock::new(|| MESSAGE.split('|').map(Finder::new).collect());
    let start = plain(head(text, 250));
    STEMS.iter().any(|stem| stem.find(start.as_bytes()).is_some())
}

/// "Sent from my phone", a copyright line, or a forum's "Last edited on" with its date and time.
fn is_footer(page: &Page, line: &Line) -> bool {
    if !line.has_at_most(22) {
        return false;
    }
    let text = plain(line.text);
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_sent = |word: &str| SENT.split('|').any(|stem| word.starts_with(stem));
    let has_year = page.numbers_in(line.range()).any(is_year);
    words().next().into_iter().chain(words().next_back()).any(is_sent)
        && has_any(&text, DEVICES)
        && line.has_at_most(16)
        || has_year && ["©", "(c)", "copyright"].iter().any(|sign| text.starts_with(sign))
        || has_year && has_time(&text) && line.start > 0 && is_stamp(&outline(line.text))
}

fn is_stamp(shape: &str) -> bool {
    count(shape, "w") < 6 && pattern!(r"(?:N[,./-]?|N\.?[Wws],?)Y[,sw-]*N:N|Y-N-N").is_match(shape)
}

fn is_disclaimer(paragraph: &str) -> bool {
    (50..2500).contains(&paragraph.len()) && names_message(paragraph) && {
        let text = paragraph.to_lowercase();
        let subjects = || SUBJECTS.iter().filter(|stems| has_any(&text, stems)).count();
        subjects() > 1 || text.len() < 300 && has_any(&text, "unsubscribe|before printing")
    }
}

//! What nobody composed gives the same tokens as the bare prose; what the writer typed stays.

use crate::text::ExclusionReason::{self, *};
use crate::text::{Prose, Source, Span, join_posts};
use crate::{Case, Keep, Method, verify};

use super::support::*;

fn tokens(prose: &Prose) -> Vec<impl PartialEq + std::fmt::Debug> {
    prose.tokens().iter().map(|token| (token.hash, token.case, token.gap)).collect()
}

#[track_caller]
fn assert_reads_as(text: &str, bare: &str, reason: ExclusionReason) {
    for line_end in ["\n", "\r\n"] {
        let text = text.replace('\n', line_end);
        let (prose, bare) = (Prose::new(&text), Prose::new(bare));
        assert_eq!(prose.text(), bare.text(), "{text}");
        assert_eq!(tokens(&prose), tokens(&bare));
        assert!(prose.left_out(reason) > 0, "{text} has no {reason:?}");
        assert_ne!(Prose::keeping(&text, &[Keep::All], Source::Questioned).text(), bare.text());
    }
}

/// Each line of the file is a reason, then a text with ⏎ for its line ends. `{1}` and `{2}` stand for
/// paragraphs, and ⟦ and ⟧ enclose what must go.
#[test]
fn every_form_reads_as_its_bare_prose() {
    let paragraphs: Vec<_> = LETTER.split("\n\n").collect();
    for line in include_str!("../../../tests/fixtures/text/forms.txt").lines() {
        let (reason, form) = line.split_once(' ').unwrap();
        let form = form.replace('⏎', "\n").replace("{1}", paragraphs[3]).replace("{2}", paragraphs[4]);
        let bare: String = form.split(['⟦', '⟧']).step_by(2).collect();
        assert_reads_as(&form.replace(['⟦', '⟧'], ""), &bare, serde_json::from_value(reason.into()).unwrap());
    }
}

#[test]
fn prefixes_and_numbers_on_every_line_vanish() {
    let words: Vec<_> = EARLIER.split_whitespace().collect();
    type Form = fn(usize, &str) -> String;
    let forms: [(ExclusionReason, Form); 14] = [
        (Numbering, |n, line| format!("{n} {line}")),
        (Numbering, |n, line| format!("{n:03}:\t{line}")),
        (Numbering, |n, line| format!("{line}   {n}")),
        (Numbering, |n, line| if n % 5 == 0 { format!("{n}  {line}") } else { line.to_owned() }),
        (
            Numbering,
            |n, line| if n % 9 == 0 { format!("{line}\n\nTHE LIBRARY {n}\n") } else { line.to_owned() },
        ),
        (Numbering, |n, line| format!("{n}\n00:01:{n:02},000 --> 00:01:{n:02},900\n{line}\n")),
        (Speaker, |_, line| format!("[12/03/2026, 10:32] Orla Quist: {line}")),
        (Speaker, |_, line| format!("3/12/26, 9:05 PM - Orla: {line}")),
        (Speaker, |_, line| format!("10:32 <orla> {line}")),
        (Speaker, |_, line| format!("<orla> {line}")),
        (Speaker, |_, line| format!("Orla Quist  10:32 AM\n{line}")),
        (Speaker, |_, line| format!("orla_q — Today at 10:32\n{line}")),
        (Speaker, |_, line| format!("Speaker 1 (00:10:32): {line}")),
        (Speaker, |_, line| format!("**WITNESS:** {line}")),
    ];
    for (reason, form) in forms {
        let lines: Vec<_> = (1..).zip(words.chunks(13)).map(|(n, line)| form(n, &line.join(" "))).collect();
        assert_reads_as(&lines.join("\n"), EARLIER, reason);
    }
}

#[test]
fn damage_is_repaired() {
    assert_reads_as(&format!("\x1b[1;31m{LETTER}\x1b[0m"), LETTER, Damage);
    let misread = |text: &str| encoding_rs::WINDOWS_1252.decode(text.as_bytes()).0.into_owned();
    for text in [&LETTER.replace('\'', "’"), paragraph("pt"), paragraph("el"), paragraph("pl")] {
        assert_reads_as(&misread(text), text, Damage);
        assert_reads_as(&misread(&misread(text)), text, Damage);
    }
    assert_reads_as(&encoding_rs::MACINTOSH.decode(LETTER.as_bytes()).0, LETTER, Damage);
    for damaged in [
        LETTER.replace('\'', "´"),
        LETTER.replace('\'', "`"),
        LETTER.replace("n't", "n\u{fffd}t"),
        LETTER.replace('é', "\\u00e9").replace('"', "\\\""),
        LETTER.replace('é', "=C3=A9").replace("coffee", "cof=\nfee"),
        LETTER.replace('o', "о").replace('a', "а"),
        LETTER.replace("The ", "T he ").replace("He ", "H e ").replace("His ", "H is "),
        LETTER.replace("landlord", "l a n d l o r d"),
        LETTER.replace("landlord", "land\n\u{ad}lord").replace("kitchen", "kit\u{ad} chen"),
        LETTER.replace("fi", "fi ").replace("fl", "fl "),
        LETTER.replace(" the ", " tbe ").replace(" good ", " g00d "),
    ] {
        assert_reads_as(&damaged, LETTER, Damage);
    }
    assert_reads_as(&paragraph("el").replace('ο', "o"), paragraph("el"), Damage);
    assert_reads_as(&LETTER.replace('\'', "&amp;#39;").replace('é', "&eacute;"), LETTER, Markup);
}

#[test]
fn the_writers_own_habits_stay() {
    for habit in [
        "So it goes :) and I <3 it ^_^ >_< *_* ¯\\_(ツ)_/¯ <sigh>",
        "It costs 5 * 3, or so* they say, and f*ck that sh*t, since a<b and b>c.",
        "I want (1) a roof, (2) a door and (3) a bell [sic], at 3 m² each, for R&D; that is my #1 wish.",
        "There are two reasons.\n1. It is cold.\n2. It is late.\n3. I am tired.\n4. So are you.",
        "\tAn indented paragraph is prose.\n\n    So is this one, of course.",
        "- Where were you?\n- Out.\n- Out where?",
        "At 10:30 we left, and in 1998 (a wet year) we came back. Note: nobody cared.",
        "Day 1 was wet. Day 2 was worse. Day 3 I forget. Plan B was to use python3 and vitamin C instead.",
        "Thanks,\nOrla",
    ] {
        let text = format!("Hi all\n\n{LETTER}\n{habit}");
        let prose = Prose::new(&text);
        assert_eq!((prose.exclusions(Source::Questioned), prose.left_out(Damage)), (vec![], 0), "{habit}");
    }
}

#[test]
fn each_post_loses_its_own_signature_and_reply() {
    let posts = [
        format!("{LETTER}\n-- \nOrla Quist\nHarbour Office"),
        format!("<p>{EARLIER}</p>\n\n-----Original Message-----\nFrom: Al\n\nShall we?"),
        format!("{FORUM}\nSent from my phone"),
    ];
    assert_eq!(
        Prose::new(&join_posts(&posts)).text(),
        Prose::new(&[LETTER, EARLIER, FORUM].join(" ")).text()
    );
}

#[test]
fn the_kept_text_has_its_paragraphs_and_punctuation() {
    let prose = Prose::new("<p>It’s **well-known** (Ames, 1998) — see www.example.org now.</p><p>“So…”</p>");
    assert_eq!(prose.as_written(), "It’s well-known — see now.\n\n“So…”");
}

#[test]
fn a_kind_or_one_passage_can_be_put_back() {
    let questioned = format!(
        "🙂 {}",
        LETTER.replace(" seen to.", " seen to [1].").replace(" any more", " *any more* [2]")
    );
    let mut case = case(&[EARLIER], &questioned);
    assert_eq!(left_out(&case, Citation), ["[1]", "[2]"]);
    assert_eq!(codes(&prepared(&case).notices), ["markup", "citations"]);
    case.keep = vec![Keep::Passage(prepared(&case).exclusions()[0].span), Keep::Kind(Markup)];
    assert_eq!(left_out(&case, Citation), ["[2]"]);
    assert!(prepared(&case).questioned.text().contains("*any more* -"));
    assert_eq!(codes(&prepared(&case).notices), ["citations", "put-back"]);
    let json = r#"["all", "markup", {"source": {"role": "questioned"}, "start": 1, "end": 2}]"#;
    let span = Span { source: Source::Questioned, start: 1, end: 2 };
    assert_eq!(
        serde_json::from_str::<Vec<Keep>>(json).unwrap(),
        [Keep::All, Keep::Kind(Markup), Keep::Passage(span)]
    );
}

#[test]
fn the_published_method_leaves_out_what_the_user_excludes() {
    let published = |case| verify(&Case { method: Method::Published, ..case }).unwrap();
    let span = Span { source: Source::Questioned, start: 0, end: FORUM.len() };
    let report = published(Case { exclude: vec![span], ..case(&[EARLIER], &format!("{FORUM}{LETTER}")) });
    assert_eq!(report.exclusions.iter().map(|exclusion| exclusion.span).collect::<Vec<_>>(), [span]);
    let without = published(case(&[EARLIER], LETTER));
    assert_eq!(serde_json::json!(report.paper), serde_json::json!(without.paper));
}

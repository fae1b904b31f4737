//! What holds for every format, and the smaller ones.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samehand::documents::{Format, OmissionReason, Unreadable, decode, messages, read, read_all};
use samehand::text::Prose;

use crate::support::{LONG, fixture, left_out, open, paragraphs, zip};

const ESSAYS: [&str; 6] =
    ["essay.docx", "essay.odt", "essay.rtf", "essay.pdf", "essay.html", "essay-exported.html"];

#[test]
fn every_format_gives_the_same_paragraphs_whatever_the_file_is_called() {
    let expected = paragraphs(&open("essay.txt").text);
    for name in ESSAYS {
        for called in [name, "essay", "essay.txt", "essay.doc"] {
            assert_eq!(
                paragraphs(&read(called, &fixture(name)).unwrap().text),
                expected,
                "{name} as {called}"
            );
        }
    }
}

#[test]
fn the_prose_to_judge_is_the_same_whatever_surrounds_it() {
    let prose = |name| paragraphs(&Prose::new(&open(&format!("station/{name}")).text).as_written());
    let names = "hotmail-order.eml yahoo.eml outlook-pt.eml html-signature.eml white.docx white.pdf altchunk.docx \
        textbox.docx no-ending essay.rtf word-saved.htm line-numbers.pdf spaced-capitals.pdf article-comments.html";
    for name in names.split(' ') {
        assert_eq!(prose(name), prose("a.txt"), "{name}");
    }
}

#[test]
fn word_processors_files_give_their_tracked_changes_comments_and_notes() {
    for name in ["essay.docx", "essay.odt", "essay.rtf"] {
        let document = open(name);
        let [changes] = &document.properties.tracked_changes[..] else { panic!("{name}") };
        assert_eq!((&*changes.editor, changes.inserted_words, changes.deleted_words), ("Reader", 1, 1));
        assert_eq!(left_out(&document, OmissionReason::Deleted), ["DELETED"]);
        assert_eq!(left_out(&document, OmissionReason::Comment), ["COMMENT: too long?"]);
        assert!(left_out(&document, OmissionReason::Note)[0].contains("FOOTNOTE"));
    }
}

#[test]
fn plain_text_is_read_in_any_encoding_and_left_as_it_is() {
    let utf16 =
        |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in
        ["\u{feff}né".into(), utf16(u16::to_le_bytes, "\u{feff}né"), utf16(u16::to_be_bytes, "\u{feff}né")]
    {
        assert_eq!(decode(&bytes).unwrap(), "né");
    }
    assert_eq!(decode(&utf16(u16::to_le_bytes, "no mark")), Err(Unreadable::NotText));
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1252, "\tIt wasn’t much – it cost £40 at the café.\r\n"),
        (encoding_rs::WINDOWS_1252, "We borrowed a trailer.\n\nIt cost £40."),
        (encoding_rs::WINDOWS_1253, "Χθες το βράδυ ο γείτονας δανείστηκε το φτυάρι μου."),
        (encoding_rs::SHIFT_JIS, "昨日の夜、隣の人が私のシャベルを借りていきました。"),
        (encoding_rs::WINDOWS_1250, "Wczoraj późnym wieczorem sąsiad pożyczył ode mnie łopatę."),
        (encoding_rs::WINDOWS_1251, "Вчера поздно вечером сосед взял у меня лопату."),
    ] {
        assert_eq!(read("a.txt", &encoding.encode(text).0).unwrap().text, text);
    }
    assert_eq!(decode(format!("{LONG}\0{LONG}").as_bytes()).unwrap(), format!("{LONG} {LONG}"));
    let memo = "From: Orla\nTo: Ravi\nSubject: pools\n\nA memo is no mail.";
    assert_eq!(read("memo.txt", memo.as_bytes()).unwrap().text, memo);
}

#[test]
fn each_file_that_cannot_be_read_has_its_own_cause() {
    let cut = |name| fixture(name)[..5000].to_vec();
    let too_deep = Unreadable::TooIntricate { limit: 512, counted: "levels of markup" };
    for (name, bytes, cause) in [
        ("a.pdf", fixture("scan.pdf"), Unreadable::Scan),
        ("a.jpg", b"\xff\xd8\xff\xe0".to_vec(), Unreadable::Scan),
        ("a.pdf", fixture("password.pdf"), Unreadable::Locked),
        ("a.docx", fixture("password.docx"), Unreadable::Locked),
        ("a.odt", fixture("password.odt"), Unreadable::Locked),
        ("a.docx", fixture("old.doc"), Unreadable::OldWord),
        ("a.docx", cut("essay.docx"), Unreadable::Damaged),
        ("a.pdf", cut("essay.pdf"), Unreadable::Damaged),
        ("a.rtf", cut("essay.rtf"), Unreadable::Damaged),
        ("a.pptx", zip(&[("[Content_Types].xml", b"")]), Unreadable::UnknownFormat),
        ("a.zip", zip(&[("a.txt", b"a")]), Unreadable::Archive),
        ("a.txt", b" \n".to_vec(), Unreadable::Empty),
        ("a.html", b"<p hidden>a".to_vec(), Unreadable::OnlyLeftOut(OmissionReason::Hidden)),
        ("a.html", "<div>".repeat(100_000).into(), too_deep.clone()),
        ("a.rtf", "{\\rtf1".repeat(100_000).into(), too_deep.clone()),
    ] {
        assert_eq!(read(name, &bytes), Err(cause), "{name}");
    }
}

#[test]
fn rtf_follows_code_pages_unicode_colours_and_text_boxes() {
    let rtf = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Times;}{\f1\fcharset204 Times;}}
{\colortbl;\red255\green255\blue255;\red0\green0\blue0;}{\info{\title TITLE}{\author Ren\'e9e}{\operator Ravi}}
\f0 Caf\'e9 {\f1 \'e4\'e0} \u8212\'97 \u-10179?\u-8694?{\v VANISHED}{\*\bkmkstart MARK} it\rquote s{\cf1 WHITE}so\par
{\cf1\highlight2 On black.}\par{\shp{\*\shpinst{\sp{\sn fill}{\sv 0}}{\shptxt In a box.\par}}{\shprslt AGAIN}}
\trowd\intbl Oats\cell 12\cell\row\pard End.}";
    let document = read("a", rtf.as_bytes()).unwrap();
    assert_eq!(document.text, "Café да — 😊 it’s so\n\nOn black.\n\nIn a box.\n\nOats\t12\n\nEnd.");
    assert_eq!(left_out(&document, OmissionReason::Hidden), ["VANISHED", "WHITE"]);
    assert_eq!(document.remarks[1..], ["It gives its author as “Renée”.", "It was last saved by “Ravi”."]);
}

#[test]
fn open_document_keeps_text_boxes_and_names_white_text() {
    let content = r##"<document-content><automatic-styles><style name="w"><text-properties color="#ffffff"/></style>
</automatic-styles><body><text><p>Before<frame><text-box><p>In a box.</p></text-box></frame> and after.<span
style-name="w">WHITE</span></p></text></body></document-content>"##;
    let meta = b"<document-meta><meta><initial-creator>Orla</initial-creator><creator>Ravi</creator></meta></document-meta>";
    let file =
        zip(&[("content.xml", content.as_bytes()), ("meta.xml", meta), ("META-INF/manifest.xml", b"")]);
    let document = read("a", &file).unwrap();
    assert_eq!(document.text, "Before and after.\n\nIn a box.");
    assert_eq!(left_out(&document, OmissionReason::Hidden), ["WHITE"]);
    assert_eq!(
        document.properties.author.zip(document.properties.last_editor),
        Some(("Orla".into(), "Ravi".into()))
    );
}

#[test]
fn a_mail_gives_its_body_in_any_encoding_and_names_its_attachments() {
    let mail = b"From: Orla <orla@example.org>\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\n\
        Un caf\xe9 tr\xe8s serr\xe9.\n--b\nContent-Disposition: attachment; filename=plan.txt\n\nATTACHED\n--b--\n";
    let document = read("saved", mail).unwrap();
    assert_eq!((document.format, &*document.text), (Format::Mail, "Un café très serré."));
    assert_eq!(left_out(&document, OmissionReason::Attachment), ["plan.txt"]);
    assert_eq!(read("a.eml", b"From: a@example.org\r\rOld\rends.").unwrap().text, "Old\nends.");
    let flowed =
        b"From: a@example.org\nContent-Type: text/plain; format=flowed; delsp=yes\n\nBind \nweed  \ngrows.";
    assert_eq!(read("a.eml", flowed).unwrap().text, "Bindweed grows.");
}

#[test]
fn no_part_of_a_mail_is_dropped_in_silence() {
    let mail = |parts: &str| {
        format!("From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n{parts}--b--\n")
    };
    let picture = "--b\nContent-Type: image/png\nContent-Disposition: inline; filename=bed.png\n\nPNG\n";
    let document =
        read("a.eml", mail(&format!("--b\n\nBefore.\n{picture}--b\n\nAfter.\n")).as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(document.text.split_whitespace()), ["Before.", "After."]);
    assert_eq!(left_out(&document, OmissionReason::Attachment), ["bed.png"]);
    let level = |depth| format!("Content-Type: multipart/mixed; boundary=c{depth}x\n\n--c{depth}x\n");
    let deep = format!("--b\n{}\nDeep.\n", String::from_iter((0..64).map(level)));
    for parts in ["--b\n\nMore.\n".repeat(10_001), deep] {
        let refusal = read("a.eml", mail(&parts).as_bytes()).unwrap_err().to_string();
        assert!(refusal.starts_with("has more than 10,000 parts, or 64 levels of them"), "{refusal}");
    }
}

#[test]
fn a_mailbox_is_one_writers_only_if_one_person_sent_it() {
    let mail = |from: &str, id: u8| {
        format!(
            "From x Mon Mar  2 09:14:02 2026\nFrom: {from}\nMessage-ID: <{id}@example.org>\n\n{id}. {LONG}\n>From here.\n\n"
        )
    };
    let own = [mail("Orla <O@example.org>", 1), mail("o@example.org", 2), mail("o@example.org", 2)].concat();
    let files = read_all("sent", own.as_bytes(), &mut |_| {}).unwrap();
    assert_eq!(Vec::from_iter(files.iter().map(|file| &*file.path)), ["sent/mail 1", "sent/mail 2"]);
    assert_eq!(files[1].document.as_ref().unwrap().text, format!("2. {LONG}\nFrom here."));

    let mixed = own + &mail("r@example.org", 3);
    assert_eq!(read("all.mbox", mixed.as_bytes()), Err(Unreadable::SeveralSenders(2)));
    let senders: Vec<String> =
        messages(mixed.as_bytes()).map(|mail| mail.unwrap().address.unwrap()).collect();
    assert_eq!(senders, ["o@example.org", "o@example.org", "o@example.org", "r@example.org"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_file_with_any_bytes_changed_is_read_or_refused(
        name in proptest::sample::select(&ESSAYS[..]),
        changes in proptest::collection::vec(any::<(prop::sample::Index, u8)>(), 1..20),
    ) {
        let mut bytes = fixture(name);
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert!(!read(name, &bytes).is_ok_and(|document| document.text.trim().is_empty()));
    }
}

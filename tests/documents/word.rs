use samehand::documents::{Document, OmissionReason, Unreadable, read};

use crate::support::{LONG, fixture, left_out, open, zip};

fn docx(body: &str, parts: &[(&str, &[u8])]) -> Result<Document, Unreadable> {
    let main = format!("<document><body>{body}</body></document>");
    read("a.docx", &zip(&[&[("word/document.xml", main.as_bytes())], parts].concat()))
}

fn run(properties: &str, text: &str) -> String {
    format!("<r><rPr>{properties}</rPr><t>{text}</t></r>")
}

#[test]
fn text_that_nobody_sees_is_left_out_and_named() {
    let styles = br#"<styles><style styleId="pale"><rPr><color val="FAFAFA"/></rPr></style></styles>"#;
    for hiding in [
        r#"<color val="FFFFFF"/>"#,
        r#"<sz val="2"/>"#,
        "<vanish/>",
        r#"<rStyle val="pale"/>"#,
        r#"<color val="000000"/><highlight val="black"/>"#,
    ] {
        let body = format!("<p>{}{}{}</p>", run("", "Seen "), run(hiding, "not seen"), run("", "again."));
        let document = docx(&body, &[("word/styles.xml", styles)]).unwrap();
        assert_eq!(document.text, "Seen again.", "{hiding}");
        assert_eq!(document.remarks, ["It has hidden text, which is not judged (2 words): “not seen”"]);
    }
}

#[test]
fn a_white_letter_parts_words_and_white_on_dark_is_seen() {
    let white = |text| run(r#"<color val="FFFFFF"/>"#, text);
    let body = format!(
        r#"<p>{}{}{}</p><tbl><tr><tc><tcPr><shd fill="002060"/></tcPr><p>{}</p></tc><tc><p>{}</p></tc></tr></tbl>"#,
        run("", "The"),
        white("x"),
        run("", "mill."),
        white("Oats"),
        run("", "12"),
    );
    let document = docx(&body, &[]).unwrap();
    assert_eq!(document.text, "The mill.\n\nOats\t12");
    assert_eq!(left_out(&document, OmissionReason::Hidden), ["x"]);
}

#[test]
fn emoji_stay_and_a_text_box_counts_once() {
    assert!(open("station/emoji.docx").text.starts_with("See you there 😊\n"));
    let content = format!("<txbxContent><p>{}</p></txbxContent>", run("", "In a box."));
    let branches =
        format!("<Choice><drawing>{content}</drawing></Choice><Fallback><pict>{content}</pict></Fallback>");
    let body = format!(
        "<p>{}<r><AlternateContent>{branches}</AlternateContent></r>{}</p>",
        run("", "Be"),
        run("", "fore.")
    );
    assert_eq!(docx(&body, &[]).unwrap().text, "Before.\n\nIn a box.");
}

#[test]
fn an_inserted_document_is_read_in_any_format_and_must_be_there() {
    let links =
        ("word/_rels/document.xml.rels", &br#"<r><Relationship Id="c" Target="/chunk.dat"/></r>"#[..]);
    let archived_page = b"MIME-Version: 1.0\nContent-Type: text/html\n\n<p>The allotment by the railway";
    for inner in [fixture("essay.docx"), fixture("essay.rtf"), archived_page.to_vec()] {
        let document = docx(r#"<altChunk id="c"/>"#, &[links, ("chunk.dat", &inner)]).unwrap();
        assert!(document.text.starts_with("The allotment by the railway"));
    }
    assert_eq!(docx(r#"<altChunk id="c"/>"#, &[links]), Err(Unreadable::Damaged));
    let main = ("word/document.xml", &br#"<document><body><altChunk id="c"/></body></document>"#[..]);
    let nested = (0..5).fold(b"Text.".to_vec(), |inner, _| zip(&[main, links, ("chunk.dat", &inner)]));
    assert!(matches!(read("a.docx", &nested), Err(Unreadable::TooIntricate { limit: 3, .. })));
}

#[test]
fn an_indented_paragraph_is_a_quotation_unless_it_answers_a_question() {
    let quoted = |paragraphs: &[(u32, &str)]| {
        let paragraph = |(left, text): &(u32, &str)| {
            format!(r#"<p><pPr><ind left="{left}"/></pPr>{}</p>"#, run("", text))
        };
        let filler = paragraph(&(0, &LONG.repeat(5)));
        docx(&(filler + &paragraphs.iter().map(paragraph).collect::<String>()), &[])
            .unwrap()
            .text
            .matches("> ")
            .count()
    };
    assert_eq!(quoted(&[(720, LONG)]), 1);
    assert_eq!(quoted(&[(720, LONG), (0, LONG), (720, LONG), (0, LONG)]), 2);
    assert_eq!(quoted(&[(0, "She writes:"), (720, LONG), (0, "And later:"), (720, LONG)]), 2);
    assert_eq!(quoted(&[(0, "What did he keep?"), (720, &format!("{LONG} (Quist 12)")), (0, LONG)]), 1);
    assert_eq!(quoted(&[(0, "What did he keep?"), (720, LONG), (720, LONG), (0, LONG)]), 0);
    assert_eq!(quoted(&[(0, "Task 2: Describe the miller."), (720, LONG), (0, LONG)]), 0);
    assert!(!open("station/indented-answers.docx").text.contains("> "));
}

#[test]
fn the_author_and_the_last_editor_are_given() {
    let core =
        b"<coreProperties><creator>Orla</creator><lastModifiedBy>Ravi</lastModifiedBy></coreProperties>";
    let document = docx(&format!("<p>{}</p>", run("", LONG)), &[("docProps/core.xml", core)]).unwrap();
    assert_eq!(document.remarks, ["It gives its author as “Orla”.", "It was last saved by “Ravi”."]);
}

#[test]
fn markup_nested_without_end_is_refused() {
    for depth in [600, 100_000] {
        let refusal = docx(&("<a>".repeat(depth) + &"</a>".repeat(depth)), &[]).unwrap_err().to_string();
        assert!(refusal.contains("512 levels"), "{refusal}");
    }
}

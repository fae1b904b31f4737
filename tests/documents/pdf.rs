use samehand::documents::{Document, OmissionReason, Unreadable, read};

use crate::support::{fixture, left_out, open, paragraphs};

const LINE: &str = "the miller kept his accounts in pencil and rubbed them out again";
const PICTURE: &str = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q ";

/// A4 pages with these drawing instructions.
fn pdf(pages: &[&str]) -> Result<Document, Unreadable> {
    let kids: String = (0..pages.len()).map(|at| format!("{} 0 R ", 10 + 2 * at)).collect();
    let mut file = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[{kids}]/Count {}>>endobj\n",
        pages.len()
    );
    for (id, drawing) in (10..).step_by(2).zip(pages) {
        file += &format!(
            "{id} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {next} 0 R/Resources<</Font<</F\
             <</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>>>>>>>endobj\n\
             {next} 0 obj<</Length {}>>stream\n{drawing}\nendstream endobj\n",
            drawing.len(),
            next = id + 1,
        );
    }
    read("a.pdf", (file + "trailer<</Root 1 0 R>>\n%%EOF").as_bytes())
}

fn line(y: i32, size: u32, text: &str) -> String {
    format!("BT /F {size} Tf 90 {y} Td ({text}) Tj ET ")
}

fn body() -> String {
    (0..5).map(|at| line(700 - 15 * at, 12, LINE)).collect()
}

#[test]
fn each_programs_pdf_gives_the_text_that_was_printed() {
    let expected = paragraphs(&open("printed/text.txt").text);
    for name in
        "tex-columns tex-bitmap chromium chromium-spaced chromium-dark libreoffice-numbered ghostscript"
            .split(' ')
    {
        let read = paragraphs(&open(&format!("printed/{name}.pdf")).text);
        assert_eq!(read.join(" "), expected.join(" "), "{name}");
        // There a paragraph ends with a page's last, full line, and nothing shows it.
        assert_eq!(read.len(), expected.len() - usize::from(name == "chromium-spaced"), "{name}");
    }
    assert!(open("station/tex-accents.pdf").text.starts_with("Nous étions arrivés très tôt à la gare"));
}

#[test]
fn text_that_nobody_sees_is_left_out_and_named() {
    let unseen = line(400, 12, "not seen");
    for hiding in [
        format!("1 g {unseen}"),
        format!("0 0 0 0 k {unseen}"),
        format!("3 Tr {unseen}"),
        line(400, 1, "not seen"),
        line(-50, 12, "not seen"),
    ] {
        let document = pdf(&[&(body() + &hiding)]).unwrap();
        assert_eq!(document.text, [LINE; 5].join("\n"), "{hiding}");
        assert_eq!(left_out(&document, OmissionReason::Hidden), ["not seen"]);
    }
    let on_dark = body() + "0 0 0.4 rg 80 390 300 30 re f 1 g " + &line(400, 12, "seen");
    assert!(pdf(&[&on_dark]).unwrap().text.ends_with("seen"));
}

#[test]
fn a_scan_is_told_from_a_short_text_and_its_recognised_words_are_read() {
    assert_eq!(open("station/short.pdf").text, "Essay to follow on Friday.");
    assert_eq!(pdf(&[&(PICTURE.to_owned() + &line(400, 12, "Scanned"))]), Err(Unreadable::Scan));
    let document = pdf(&[&format!("3 Tr {}{PICTURE}", body()), PICTURE]).unwrap();
    assert_eq!(document.text, [LINE; 5].join("\n"));
    assert_eq!(
        (document.properties.recognised, document.properties.picture_pages, document.remarks.len()),
        (true, 1, 2)
    );
}

#[test]
fn a_one_page_letter_loses_its_footer_and_a_full_page_keeps_its_last_lines() {
    for size in [8, 12] {
        let footer =
            line(60, size, "Quist and Dunmore, millers and corn merchants by appointment since the flood.")
                + &line(48, size, "Registered at the old wharf.");
        assert_eq!(pdf(&[&(body() + &footer)]).unwrap().text, [LINE; 5].join("\n"));
    }
    let full: String = (0..40)
        .map(|at| line(700 - 15 * at, 12, LINE))
        .chain([line(85, 12, LINE), line(70, 12, LINE)])
        .collect();
    assert_eq!(pdf(&[&full]).unwrap().text.matches(LINE).count(), 42);
}

#[test]
fn a_damaged_page_is_never_given_in_part() {
    let mut bytes = fixture("essay.pdf");
    let start = bytes.windows(6).position(|window| window == b"stream").unwrap();
    bytes[start + 500] ^= 0xff;
    assert_eq!(read("a.pdf", &bytes), Err(Unreadable::Damaged));
}

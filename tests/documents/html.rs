use samehand::documents::{Document, OmissionReason, read};

use crate::support::{LONG, left_out, open};

fn page(html: &str) -> Document {
    read("a.html", html.as_bytes()).unwrap()
}

fn unquoted(document: &Document) -> Vec<&str> {
    document.text.lines().filter(|line| !line.is_empty() && !line.starts_with("> ")).collect()
}

#[test]
fn earlier_mail_and_signatures_are_not_the_writers_from_any_common_program() {
    for rest in [
        r#"<div class="gmail_quote"><div class="gmail_attr">Ravi wrote:</div><blockquote>OTHER</blockquote></div>"#,
        r#"<div class="gmail_quote"><div class="gmail_attr">Forwarded</div><div>OTHER</div></div>"#,
        r#"<div class="ydp1a2byahoo_quoted"><div>OTHER</div></div>"#,
        r#"<hr><div id="x_divRplyFwdMsg">De: Ravi</div><p>OTHER</p>"#,
        r#"<div><div style="border:none;border-top:solid #E1E1E1 1.0pt"><p>Von: Ravi</p></div></div><p>OTHER</p>"#,
        r#"<div class="moz-cite-prefix">Ravi a écrit :</div><blockquote type="cite">OTHER</blockquote>"#,
        r#"<div class="protonmail_quote">OTHER</div>"#,
        r#"<div name="quote">OTHER</div>"#,
        r#"<hr id="zwchr"><div>OTHER</div>"#,
        r#"<span class="gmail_signature_prefix">-- </span><br><div class="gmail_signature">OTHER</div>"#,
        r#"<div id="Signature"><table><tr><td>OTHER</td></tr></table></div>"#,
        r#"<br id="lineBreakAtBeginningOfSignature"><div dir="ltr">OTHER</div>"#,
        r#"<div class="ydp1a2bsignature">OTHER</div>"#,
        r#"<pre class="moz-signature">OTHER</pre>"#,
        r#"<p><span style="mso-bookmark:_MailAutoSig">OTHER</span></p>"#,
    ] {
        assert_eq!(unquoted(&page(&format!("<div>Mine.</div>{rest}"))), ["Mine."], "{rest}");
    }
    assert_eq!(page(r#"<div id="AppleMailSignature">Mine.</div>"#).text, "Mine.");
    let between = r#"<div class="gmail_quote"><blockquote>OTHER</blockquote><div>Mine.</div></div>"#;
    assert_eq!(unquoted(&page(between)), ["Mine."]);
}

#[test]
fn a_pages_menus_and_comments_are_left_out() {
    for html in [
        format!(
            r#"<div>OTHER</div><article><p>{LONG}</p></article><ol class="commentlist"><article>OTHER</article></ol>"#
        ),
        format!(r#"<div class="sidebar"><main><p>{LONG}</p><aside>OTHER</aside></main></div><p>OTHER</p>"#),
        format!(
            r#"<div><a href="/">OTHER</a> | <a href="/b">OTHER</a></div><p>{LONG}</p><div id="disqus_thread">OTHER</div>"#
        ),
        format!(
            r#"<body class="menu"><form><div class="widget Blog">{LONG}</div></form><ul><li><a href="/">OTHER</a></ul>"#
        ),
    ] {
        let document = page(&html);
        assert_eq!(document.text, LONG, "{html}");
        assert!(document.left_out.iter().any(|part| part.text.contains("OTHER")));
    }
}

#[test]
fn google_docs_notes_comments_and_indented_quotations_are_told_apart() {
    let document = open("station/gdocs.html");
    assert!(matches!(unquoted(&document)[..], [own] if own.starts_with("OWN") && own.ends_with("grind.")));
    assert_eq!(left_out(&document, OmissionReason::Comment), ["[a]", "[a]TEACHER comment."]);
    assert!(open("station/canvas_text.html").text.contains("\n> QUOTED"));
}

#[test]
fn hidden_text_is_found_through_style_sheets_and_not_on_a_dark_page() {
    for (sheet, attributes) in [
        ("", r#"style="color: rgb(255, 255, 255)""#),
        ("", r#"style="font-size:1px""#),
        ("@import url(a.css); /* a */ .c3 { color: #fff } p { color: #000 }", r#"class="c3""#),
        ("<!-- div > p + p { display: none !important } -->", ""),
    ] {
        let document =
            page(&format!("<style>{sheet}</style><div><p>Seen.</p><p {attributes}>UNSEEN</p></div>"));
        assert_eq!(
            (&*document.text, left_out(&document, OmissionReason::Hidden)),
            ("Seen.", vec!["UNSEEN"]),
            "{sheet}"
        );
    }
    for head in ["<style>body { background: #111 }</style>", r#"<link rel="stylesheet" href="dark.css">"#] {
        assert_eq!(page(&format!(r#"{head}<p style="color:white">Seen.</p>"#)).text, "Seen.");
    }
    assert_eq!(page("<style>@media print { p { display: none } }</style><p>Seen.</p>").text, "Seen.");
}

#[test]
fn prose_in_a_preformatted_block_stays_and_so_does_a_pictured_emoji() {
    let html = format!(
        r#"<h1>Mill <img alt="😊"><img alt="A shed"></h1><pre>{LONG} {LONG}</pre><pre>x = f(1)</pre>"#
    );
    assert_eq!(page(&html).text, format!("Mill 😊\n\n{LONG} {LONG}"));
}

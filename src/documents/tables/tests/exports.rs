//! Model-written imitations of platforms' exports. Only the posts that are numbered in words are someone's own.

use std::io::Write;

use super::super::*;

fn import(files: &[(&str, &[u8])]) -> Result<Import, TableError> {
    let mut exports = Exports::new(Columns::default());
    files.iter().try_for_each(|(name, bytes)| exports.add(name, bytes.to_vec()))?;
    exports.finish()
}

/// `name: post + post | name: post`
fn accounts(files: &[(&str, &[u8])]) -> String {
    let accounts = import(files).unwrap().pool.expect("the columns are clear").accounts;
    Vec::from_iter(accounts.iter().map(|account| format!("{}: {}", account.name, account.posts.join(" + "))))
        .join(" | ")
}

#[track_caller]
fn assert_reads(export: &str, expected: &str) {
    assert_eq!(accounts(&[("export", export.as_bytes())]), expected);
}

#[test]
fn telegram() {
    let messages = r#"[
        {"id":1,"type":"service","actor":"Orla","actor_id":"user1","action":"pin_message","text":""},
        {"id":2,"type":"message","from":"Orla","from_id":"user1","text":["O",{"type":"bold","text":"n"},"e"]},
        {"id":3,"type":"message","from":"Orla","from_id":"user3","text":[{"type":"blockquote","text":"x"},"Two"]},
        {"id":4,"type":"message","from":"Orla","from_id":"user1","forwarded_from":"Teo","text":"x"},
        {"id":5,"type":"message","from":"Orla","from_id":"user1","forwarded_from":null,"text":"x"},
        {"id":6,"type":"message","from":"Orla","from_id":"user1","via_bot":"@gif","text":"x"},
        {"id":7,"type":"message","from":"O. Q.","from_id":"user1","reply_to_message_id":3,"text":"Three",
         "text_entities":[{"type":"plain","text":"Three"}]}]"#;
    let chat = format!(r#"{{"name":"Allotments","type":"private_group","id":1,"messages":{messages}}}"#);
    for export in [messages, &chat, &format!(r#"{{"about":"x","chats":{{"about":"x","list":[{chat}]}}}}"#)] {
        assert_reads(export, "Orla (user1): One + Three | Orla (user3): > x\n\nTwo");
    }
}

#[test]
fn slack() {
    assert_reads(
        r#"[{"type":"message","subtype":"bot_message","username":"builder","bot_id":"B1","text":"x","ts":"1"},
            {"type":"message","subtype":"channel_join","user":"U1","text":"<@U1> has joined","ts":"2"},
            {"type":"message","user":"U1","text":"One","ts":"3","attachments":[{"author_name":"teo","text":"x"}]},
            {"type":"message","subtype":"thread_broadcast","user":"U1","text":"Two","ts":"4","user_profile":{"name":"orla"}},
            {"type":"message","user":"USLACKBOT","text":"x","ts":"5"},
            {"type":"message","user":"U2","text":"Three","ts":"6","replies":[{"user":"U1","ts":"7"}]}]"#,
        "orla: One + Two | U2: Three",
    );
    let zip = include_bytes!("../../../../tests/fixtures/exports/slack.zip");
    assert_eq!(accounts(&[("slack.zip", zip)]), "orla: One + Three | teo: Two");
}

#[test]
fn discord() {
    let message = |kind: &str, id: u8, name: &str, rest: &str| {
        let author = format!(r#"{{"id":"{id}","name":"{name}","nickname":"x","isBot":{}}}"#, id == 9);
        format!(r#"{{"id":"1","type":"{kind}","author":{author},"mentions":[{author}],"content":{rest}}}"#)
    };
    let messages = [
        message("Default", 1, "orla", r#""One","embeds":[{"description":"x"}]"#),
        message("ChannelNameChange", 1, "orla", r#""x""#),
        message("Default", 9, "dyno", r#""x""#),
        message("Default", 4, "Deleted User", r#""x""#),
        message("Default", 1, "orla", r#""x","reference":{"type":"Forward"}"#),
        message("Reply", 2, "teo", r#""Two","reference":{"type":"Default"}"#),
    ];
    let export =
        format!(r#"{{"guild":{{"name":"x"}},"channel":{{"name":"x"}},"messages":[{}]}}"#, messages.join(","));
    assert_reads(&export, "orla: One | teo: Two");
    assert_reads(
        "AuthorID,Author,Date,Content,Attachments,Reactions\n1,orla,2026,One,,\n1,orla_q,2026,Two,,\n\
         2,teo,2026,Joined the server.,,\n1.2E+17,ines,2026,Three,,\n1.2E+17,piet,2026,Four,,\n",
        "orla: One + Two | ines: Three | piet: Four",
    );
}

#[test]
fn reddit() {
    assert_reads(
        r#"{"author":"orla","name":"t1_a","body":"One, and so on"}
           {"author":"teo","title":"x x x","selftext":"Two, and so on","media_metadata":{"a":{"m":"x"}}}
           {"author":"teo","body":"[removed]"}
           {"author":"[deleted]","body":"x"}
           {"author":"AutoModerator","body":"x"}
           {"author":"RemindMeBot","body":"x"}
           {"author":"teo","selftext":"x","crosspost_parent":"t3_b"}"#,
        "orla: One, and so on | teo: Two, and so on",
    );
    let listing = |children: &str| format!(r#"{{"kind":"Listing","data":{{"children":[{children}]}}}}"#);
    let reply = listing(r#"{"kind":"t1","data":{"author":"Talbot","body":"Two","replies":""}}"#);
    let comments =
        listing(&format!(r#"{{"kind":"t1","data":{{"replies":{reply},"author":"teo","body":"Three"}}}}"#));
    let post = listing(r#"{"kind":"t3","data":{"author":"orla","selftext":"One"}}"#);
    assert_reads(&format!("[{post},{comments}]"), "orla: One | Talbot: Two | teo: Three");
}

#[test]
fn discourse() {
    assert_reads(
        r#"{"post_stream":{"posts":[
              {"id":1,"name":"Orla Q","username":"orla","user_id":7,"post_type":1,"cooked":"<p>One</p>","raw":"One"},
              {"id":2,"username":"orla","user_id":7,"post_type":3,"cooked":"x","raw":"x"},
              {"id":3,"username":"system","user_id":-1,"post_type":1,"cooked":"x","raw":"x"},
              {"id":4,"username":"teo","user_id":8,"post_type":1,"wiki":true,"cooked":"x","raw":"x"}],"stream":[1,2]},
            "title":"x","user_id":7,"details":{"participants":[{"id":7,"username":"orla"}]}}"#,
        "orla: One",
    );
    assert_reads(
        r#"{"columns":["user_id","raw"],"rows":[[7,"One"],[8,"Two"],[7,"Three"]]}"#,
        "7: One + Three | 8: Two",
    );
}

#[test]
fn phpbb() {
    let posts = b"post_id,poster_id,post_username,post_subject,post_text\n1,7,,Mill,<t>One</t>\n2,1,Guest,Re,x\n3,1,Jo,Re,x\n";
    assert_eq!(accounts(&[("phpbb_posts.csv", posts)]), "7: <t>One</t>");
    let users = b"user_id,username,user_sig\n1,Anonymous,\n7,orla,Grow your own beans\n";
    assert_eq!(accounts(&[("phpbb_posts.csv", posts), ("phpbb_users.csv", users)]), "orla: <t>One</t>");
    assert_reads(
        r#"[{"type":"header","version":"5","comment":"Export to JSON plugin for PHPMyAdmin"},{"type":"database","name":"f"},
            {"type":"table","name":"phpbb_posts","data":[{"poster_id":"7","post_text":"One and so on, at some length"}]}]"#,
        "7: One and so on, at some length",
    );
    assert_reads(
        r#"<?xml version="1.0"?><pma_xml_export><database name="f"><table name="phpbb_posts">
           <column name="poster_id">7</column><column name="post_text">&lt;t&gt;One&lt;/t&gt;</column>
           </table></database></pma_xml_export>"#,
        "7: <t>One</t>",
    );
}

#[test]
fn stack_exchange() {
    let posts = br#"<?xml version="1.0" encoding="utf-8"?><posts>
        <row Id="1" PostTypeId="1" CreationDate="2026" Body="&lt;p&gt;One&#xA;&lt;/p&gt;" OwnerUserId="7" Title="x" />
        <row Id="2" PostTypeId="2" CreationDate="2026" Body="x" OwnerDisplayName="user12" />
        <row Id="3" PostTypeId="5" CreationDate="2026" Body="x" OwnerUserId="7" />
        <row Id="4" PostTypeId="2" CreationDate="2026" Body="x" OwnerUserId="8" CommunityOwnedDate="2026" /></posts>"#;
    let comments =
        br#"<comments><row Id="1" PostId="1" Text="Two" CreationDate="2026" UserId="7" /></comments>"#;
    let history = br#"<posthistory><row Id="1" PostHistoryTypeId="5" UserId="8" Text="x" /></posthistory>"#;
    let users = br#"<users><row Id="7" DisplayName="Orla" AboutMe="x x x x" AccountId="8" /></users>"#;
    let files = [
        ("Users.xml", &users[..]),
        ("Posts.xml", posts),
        ("Comments.xml", comments),
        ("PostHistory.xml", history),
    ];
    assert_eq!(accounts(&files), "Orla: <p>One\n</p> + Two");
    assert_reads(
        r#"{"items":[{"owner":{"account_id":9,"user_id":7,"display_name":"Orla"},"creation_date":1,"body":"One"},
            {"owner":{"display_name":"user12","user_type":"does_not_exist"},"creation_date":1,"body":"x"}],"has_more":false}"#,
        "Orla: One",
    );
}

#[test]
fn wordpress() {
    let comment = |name: &str, address: &str, user: u8, kind: &str, text: &str| {
        format!(
            "<wp:comment><wp:comment_author><![CDATA[{name}]]></wp:comment_author><wp:comment_author_email>{address}\
             </wp:comment_author_email><wp:comment_content><![CDATA[{text}]]></wp:comment_content><wp:comment_type>{kind}\
             </wp:comment_type><wp:comment_user_id>{user}</wp:comment_user_id></wp:comment>"
        )
    };
    let comments = [
        comment("Jo", "a@example.org", 0, "comment", "One"),
        comment("Jo", "b@example.org", 0, "", "Two"),
        comment("Anonymous", "", 0, "", "x"),
        comment("A blog", "", 0, "pingback", "x"),
        comment("Orla Q", "o@example.org", 3, "", "Four"),
    ];
    let item = |kind: &str, text: &str, comments: &str| {
        format!(
            "<item><title>x</title><dc:creator>orla</dc:creator><content:encoded><![CDATA[{text}]]></content:encoded>\
             <wp:post_type>{kind}</wp:post_type>{comments}</item>"
        )
    };
    let export = format!(
        "<?xml version=\"1.0\"?><rss><channel><title>x</title><wp:author><wp:author_id>3</wp:author_id><wp:author_login>\
         orla</wp:author_login></wp:author>{}{}</channel></rss>",
        item("post", "Three", &comments.concat()),
        item("revision", "x", ""),
    );
    assert_reads(&export, "Jo (a@example.org): One | Jo (b@example.org): Two | orla: Three + Four");
    assert_reads(
        r#"[{"id":1,"post":5,"author":0,"author_name":"Jo","content":{"rendered":"One or so"}},
            {"id":2,"post":5,"author":0,"author_name":"Teo","content":{"rendered":"Two"}},
            {"id":3,"post":5,"author":3,"author_name":"Orla","content":{"rendered":"Three"}}]"#,
        "Jo: One or so | Teo: Two | Orla: Three",
    );
}

#[test]
fn whatsapp() {
    for time in [
        "1/03/2026, 10:10 - ",
        "1/03/2026, 10:10\u{a0}-\u{a0}",
        "3/1/26, 9:10\u{202f}PM - ",
        "[01.03.26, 10:10:00] ",
        "2026/3/1 下午9:10 - ",
        "1.3.2026 klo 9.10 - ",
    ] {
        let export = "@Messages are end-to-end encrypted.\n@Orla changed the subject to \"Next: spring\"\n\
            @Orla: One: so,\n\nand more <This message was edited>\n@Teo: <Medien ausgeschlossen>\n\
            \u{200e}@Teo: \u{200e}image omitted\n@Teo: This message was deleted\n\
            @~\u{202f}Teo: IMG-20260301-WA0001.jpg (file attached)\nTwo\n";
        assert_reads(&export.replace('@', time), "Orla: One: so,\n\nand more | Teo: Two");
    }
    assert_reads("date,author,text\n2026-03-01 10:10,orla,One - Two: so\n", "orla: One - Two: so");
}

#[test]
fn mailbox() {
    let mail = |from: &str, id: u8, more: &str, text: &str| {
        format!(
            "From x Sun Mar  1 10:00:00 2026\nFrom: {from}\nMessage-ID: <{id}@example.org>\n{more}Subject: x\n\n{text}\n\n"
        )
    };
    let mails = [
        mail("Orla Quist <orla@example.org>", 1, "", "One"),
        mail("Orla Quist <orla@example.org>", 1, "", "One"),
        mail("O. Q. <ORLA@example.org>", 2, "", "Two"),
        mail("Orla Quist <orla@example.org>", 3, "Auto-Submitted: auto-replied\n", "x"),
        mail("Teo via Plots <plots@example.org>", 4, "", "Three"),
        mail("Ines via Plots <plots@example.org>", 5, "", "Four"),
        mail("piet at example.org (Piet)", 6, "", "Five"),
    ];
    assert_reads(&mails.concat(), "Orla Quist: One + Two | Teo: Three | Ines: Four | Piet: Five");
}

#[test]
fn a_workbook_has_a_table_on_each_sheet() {
    let workbook = include_bytes!("../../../../tests/fixtures/exports/posts.xlsx");
    assert_eq!(accounts(&[("posts.xlsx", workbook)]), "orla: One, \"two\"\nand three. + Five | teo: Four");
}

#[test]
fn several_files_pool_their_accounts_and_double_nothing() {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(b"id,user_id,author,text\n2,7,orla,Two\n3,7,orla_q,It\x92s three\n").unwrap();
    let files = [
        ("march.csv", &b"id,user_id,author,text\n1,7,orla,One\n2,7,orla,Two\n"[..]),
        ("april.csv.gz", &packer.finish().unwrap()),
        ("elsewhere.json", br#"{"found":[{"author_id":7,"username":"teo","body":"Four"}]}"#),
        ("broken.csv", b"author,text\nines,Well, no\n"),
    ];
    assert_eq!(accounts(&files), "orla: One + Two + It’s three | teo: Four");
    let notices = import(&files).unwrap().pool.unwrap().notices;
    assert_eq!(Vec::from_iter(notices.iter().map(|notice| notice.code)), ["repeated-rows", "unread-file"]);
    assert!(notices[1].message.starts_with("Left out broken.csv: The header has 2 cells"), "{notices:?}");
}

#[test]
fn what_is_no_table_is_refused_with_its_cause() {
    for (name, bytes, code) in [
        ("messages.html", &b"<!DOCTYPE html><html></html>"[..], "unknown-format"),
        ("forum.sql", b"INSERT INTO posts VALUES (1, 'x');", "unknown-format"),
        ("posts.xls", b"\xd0\xcf\x11\xe0", "unknown-format"),
        ("posts.gz", b"\x1f\x8b\x08", "damaged"),
        ("Posts.xml", b"<?xml version=\"1.0\"?><posts><row Id=\"1\" />", "bad-xml"),
    ] {
        assert_eq!(import(&[(name, bytes)]).unwrap_err().code(), code, "{name}");
    }
    let unclear = import(&[("posts.csv", b"Who,What\nal,One\n")]).unwrap();
    assert!(unclear.pool.is_none() && unclear.question.unwrap().contains("holds the author"));
}

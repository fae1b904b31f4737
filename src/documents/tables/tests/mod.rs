mod exports;

use super::*;

fn pooled(table: &str) -> Result<Vec<(String, Vec<String>)>, TableError> {
    let pool = pool_accounts(table, &Columns::default())?;
    Ok(pool.accounts.into_iter().map(|account| (account.name, account.posts)).collect())
}

#[test]
fn every_form_of_one_table_reads_alike() {
    let clean = pooled("author,text\nal,\"One, two; \"\"three\"\".\"\nbo,Four\nal,Five\n").unwrap();
    assert_eq!(clean[0], ("al".to_owned(), vec!["One, two; \"three\".".to_owned(), "Five".to_owned()]));
    for form in [
        "\u{feff}AUTHOR;Text\r\nal;\"One, two; \"\"three\"\".\"\r\nbo;Four\r\nal;Five",
        "User Name\tBody\ral\tOne, two; \"three\".\rbo\tFour\ral\tFive\r",
        "Forum export, March\n\nauthor,text\n,\nal,\"One, two; \"\"three\"\".\"\n\nbo,Four\n al ,Five\n,\n",
        "sep=;\nExport;;\n;text;author;\n1;\"One, two; \"\"three\"\".\";al;\n2;Four;bo\n3;Five;al;",
        "author,text\nal,\"One, two; \"\"three\"\".\"\nauthor,text\nbo,Four\nal,Five\n",
        r#"{"author":"al","text":"One, two; \"three\"."}

           {"text":"Four","author":"bo","likes":3}
           {"author":"al","text":"Five","tags":[]}"#,
        r#"[{"user":{"name":"al"},"body":"One, two; \"three\"."},
            {"user":{"name":"bo"},"body":"Four"}, {"user":{"name":"al"},"body":"Five"}]"#,
    ] {
        assert_eq!(pooled(form).as_ref(), Ok(&clean), "{form}");
    }
}

#[test]
fn unquoted_tab_separated_posts_keep_their_quotes() {
    let accounts = pooled("author\ttext\nal\t\"Never\" is long\nbo\t\"Open\ncy\tShut\n").unwrap();
    assert_eq!(accounts[0].1, ["\"Never\" is long"]);
    assert_eq!(accounts.len(), 3);
}

#[test]
fn a_broken_table_is_refused_with_its_cause() {
    use TableError::*;
    for (table, error) in [
        (" \n", NoRows),
        ("author,text\n", NoRows),
        ("author|text\nal|One\n", OneColumn),
        ("author,text\r\nal,One\r\n\r\nbo,Two, three\r\n", UnevenRow { line: 4, found: 3, expected: 2 }),
        ("author,text\nal,One\ntwo\n", UnevenRow { line: 3, found: 1, expected: 2 }),
        ("author,text\nal,\"One\nbo,Two\n", StrayQuote { line: 2 }),
        ("author,text\nal,\"One\nbo,\"Two\"\n", StrayQuote { line: 2 }),
        ("a;b\nal;One\n", ColumnNeeded { role: "author", columns: vec!["a".into(), "b".into()] }),
    ] {
        assert_eq!(pooled(table), Err(error), "{table}");
    }
    let message = pooled("{\"author\":\"al\"}\n{\"author\" 1}\n").unwrap_err().to_string();
    assert!(message.contains("line 2 column 11, which has `1}`"), "{message}");
}

#[test]
fn a_table_without_a_header_keeps_its_first_post() {
    let table = "al;This is the first post.\nbo;And this, the second.\n";
    let summary = inspect_table(table).unwrap();
    assert_eq!((summary.columns.join("|").as_str(), summary.rows), ("Column 1|Column 2", 2));
    let chosen = Columns { author: Some("column 1".into()), text: Some("Column 2".into()) };
    assert_eq!(pool_accounts(table, &chosen).unwrap().accounts[0].posts, ["This is the first post."]);
}

#[test]
fn a_short_first_post_is_no_header() {
    for table in [
        "al,hi there\nbo,Well met\n",
        "al,Thanks\nbo,Why\nal,So\n",
        "7,user,ok\n8,bo,Fine\n",
        "al,any news?\nbo,No\n",
    ] {
        assert_eq!(inspect_table(table).unwrap().rows, table.lines().count(), "{table}");
    }
    let choose = |author: &str, text: &str| Columns { author: Some(author.into()), text: Some(text.into()) };
    let count = |table, chosen| pool_accounts(table, &chosen).unwrap().accounts.len();
    assert_eq!(count("al,Thanks\nbo,Why not\n", choose("Column 1", "Column 2")), 2);
    assert_eq!(count("Who is it?,What they said\nbo,Why not\n", choose("who is it?", "what they said")), 1);
}

#[test]
fn the_text_column_is_told_by_its_contents_too() {
    let text_of = |header: &str, one: &str| {
        let long =
            "I walked to the mill and back before the rain came, and nobody had told me about the ferry";
        let rows: String = (0..6)
            .map(|at| format!("u{at},{},\"{long} {at}\"\n", one.replace('#', &at.to_string())))
            .collect();
        inspect_table(&format!("{header}\n{rows}")).unwrap().text
    };
    assert_eq!(text_of("author,post,said", "#").as_deref(), Some("said"));
    assert_eq!(text_of("author,content,message", "text/plain").as_deref(), Some("message"));
    assert_eq!(text_of("author,comment,msg_body", "seen by moderator #").as_deref(), Some("msg_body"));
    assert_eq!(text_of("author,text,parent_text", "I agree with #").as_deref(), Some("text"));
    assert_eq!(text_of("author,text,context", "I agree with #"), None);
}

#[test]
fn rows_columns_and_accounts_have_limits() {
    let too_many = |table: String| match pooled(&table) {
        Err(TableError::TooMany { what, .. }) => what,
        other => panic!("{:?}", other.map(|accounts| accounts.len())),
    };
    assert_eq!(too_many(format!("author,text{}\nal,One", ",x".repeat(MAX_COLUMNS))), "columns");
    assert_eq!(too_many(format!("author,text\nal,One\nbo{}", ",".repeat(2 << 20))), "columns");
    assert_eq!(too_many((0..=MAX_COLUMNS).map(|at| format!("{{\"k{at}\":1}}\n")).collect()), "columns");
    assert_eq!(too_many("{}\n".repeat(MAX_ROWS + 1)), "rows");
    assert_eq!(
        too_many((0..=100_000).fold("author,text".to_owned(), |table, at| table + &format!("\nu{at},a"))),
        "accounts"
    );
}

#[test]
fn rows_without_an_author_or_a_text_are_counted() {
    let pool =
        pool_accounts("author,text\n[deleted],One\n,Two\nal,\nbo,Three\n", &Columns::default()).unwrap();
    assert_eq!(pool.accounts.len(), 1);
    let messages: Vec<&str> = pool.notices.iter().map(|notice| notice.message.as_str()).collect();
    assert_eq!(
        messages,
        [
            "Passed over for having no author, or a guest or deleted one: 2 rows.",
            "Passed over for having no text: 1 row."
        ]
    );
}

#[test]
fn an_id_of_the_whole_forum_or_of_each_post_is_no_accounts() {
    for (column, step) in [("account_id", 0), ("uid", 1)] {
        let rows = (0..60).map(|at| format!("{},u{},Post {at}\n", 7 + at * step, at % 3));
        assert_eq!(pooled(&format!("{column},author,text\n{}", String::from_iter(rows))).unwrap().len(), 3);
    }
}

#[test]
fn names_that_nearly_match_stay_two_and_are_named() {
    let pool = pool_accounts("author,text\norla,One\nOrla.,Two\n", &Columns::default()).unwrap();
    assert_eq!(pool.accounts.len(), 2);
    assert!(pool.notices[0].message.ends_with("\"orla\" and \"Orla.\"."), "{:?}", pool.notices);
}

#[test]
fn no_table_panics() {
    let pieces = [
        "author",
        "text",
        ",",
        ";",
        "\t",
        "\"",
        "\n",
        "\r",
        "é",
        "{",
        "}",
        "[",
        "]",
        ":",
        " ",
        "\u{feff}",
        "<row ",
        "a=",
        "<",
        "/>",
        ">",
        "&",
        "1/2/26, 1:10",
        " - ",
    ];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..2000 {
        let table: String = (0..random.usize(..24)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        if let Ok(summary) = inspect_table(&table) {
            assert!(summary.preview.iter().all(|row| row.len() == summary.columns.len()), "{table:?}");
            let posts = pooled(&table).iter().flatten().map(|(_, posts)| posts.len()).sum::<usize>();
            assert!(posts <= summary.rows, "{table:?}");
        }
    }
}

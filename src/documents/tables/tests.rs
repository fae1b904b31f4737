use super::*;

fn pooled(table: &str) -> Result<Vec<(String, Vec<String>)>, CaseworkError> {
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
    use CaseworkError::*;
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
    assert!(message.contains("line 2"), "{message}");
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
fn rows_without_an_author_or_a_text_are_counted() {
    let pool =
        pool_accounts("author,text\n[deleted],One\n,Two\nal,\nbo,Three\n", &Columns::default()).unwrap();
    assert_eq!(pool.accounts.len(), 1);
    let messages: Vec<&str> = pool.notices.iter().map(|notice| notice.message.as_str()).collect();
    assert_eq!(
        messages,
        ["Passed over for having no author: 2 rows.", "Passed over for having no text: 1 row."]
    );
}

#[test]
fn no_table_panics() {
    let pieces =
        ["author", "text", ",", ";", "\t", "\"", "\n", "\r", "é", "{", "}", "[", ":", " ", "\u{feff}"];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..2000 {
        let table: String = (0..random.usize(..24)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        if let Ok(summary) = inspect_table(&table) {
            assert!(summary.preview.iter().all(|row| row.len() == summary.columns.len()), "{table:?}");
        }
    }
}

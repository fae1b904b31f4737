use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Scratch, lines, problems};

#[test]
fn reports_keep_their_order_and_do_not_depend_on_other_problems_or_on_threads() {
    let (scratch, problems) = (Scratch::new(), problems(12));
    scratch.write("all.jsonl", lines(&problems)).write("last.jsonl", lines(&problems[11..]));
    let reports = scratch.json_lines("batch all.jsonl --threads 4");
    assert!(reports.iter().map(|report| &report["id"]).eq(problems.iter().map(|problem| &problem["id"])));
    assert!(reports.iter().all(|report| report["language"] == "en" && report["verdict"] != "refused"));
    assert_eq!(reports, scratch.json_lines("batch all.jsonl --threads 1"));
    assert_eq!(reports[11..], scratch.json_lines("batch last.jsonl"));
}

#[test]
#[cfg(unix)]
fn a_report_comes_before_the_input_ends_and_a_closed_pipe_is_no_error() {
    let (scratch, problems) = (Scratch::new(), problems(2));
    let mut command = scratch.command("batch /dev/stdin --method paper");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(lines(&problems[..1]).as_bytes()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"id":"P000""#));
    input.write_all(lines(&problems[1..]).as_bytes()).unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn published_similarities_match_a_worked_example_in_the_language_of_the_sets_name() {
    let scratch = Scratch::new();
    scratch.write(
        "es-tiny.jsonl",
        lines(&[json!({ "id": "\u{9b}1", "known": ["ab, 7 ab"], "questioned": "ab cb." })]),
    );
    let printed = scratch.stdout("batch es-tiny.jsonl --method published");
    assert!(printed.starts_with(r#"{"id":"\u009b1""#), "{printed}");
    let report: Value = serde_json::from_str(&printed).unwrap();
    let third = 1.0 / 3.0;
    // F1: "," against "."; F3: "ab," against "ab"; F4: a a against a c; F5: "b," ab against ab "b.".
    assert_eq!(
        report["paper"]["similarities"],
        json!([third, null, third, 0.5, 0.5, null, null, null, null])
    );
    assert_eq!((&report["verdict"], &report["log10Lr"]), (&"different".into(), &Value::Null));
}

#[test]
fn sets_are_written_to_a_folder_but_never_over_their_input() {
    let scratch = Scratch::new();
    scratch.write("sets/en-a.jsonl", lines(&problems(2))).write("sets/en-b.jsonl", lines(&problems(3)));
    scratch.stdout("batch sets --method paper --out answers");
    assert_eq!(
        scratch.read("answers/en-b.jsonl"),
        scratch.stdout("batch sets/en-b.jsonl --method paper").as_bytes()
    );
    scratch.assert_fails("batch sets --out sets", "would replace an input");
}

#[test]
fn answers_and_eval_agree_with_the_reports() {
    let (scratch, mut problems) = (Scratch::new(), problems(12));
    problems[0]["questioned"] = "".into();
    scratch.write("set.jsonl", lines(&problems));
    let reports = scratch.json_lines("batch set.jsonl --answers answers.txt");
    let answers = String::from_utf8(scratch.read("answers.txt")).unwrap();
    let mut right = 0.0;
    for ((report, problem), answer) in reports.iter().zip(&problems).zip(answers.lines()) {
        let score: f64 =
            answer.strip_prefix(problem["id"].as_str().unwrap()).unwrap().trim().parse().unwrap();
        assert_eq!(
            (score > 0.5, score < 0.5),
            (report["verdict"] == "same", report["verdict"] == "different")
        );
        let ratio = report["log10Lr"].as_f64().unwrap_or(0.0);
        right += if ratio == 0.0 { 0.5 } else { f64::from(problem["same"] == (ratio > 0.0)) };
    }
    assert_eq!(answers.lines().count(), 12);
    let set = &scratch.json("eval set.jsonl --json")["sets"][0];
    assert_eq!([&set["problems"], &set["refused"], &set["authors"]], [12, 1, 6]);
    assert!((set["measures"]["accuracy"]["value"].as_f64().unwrap() - right / 12.0).abs() < 1e-12);
    assert!(scratch.stdout("eval set.jsonl").contains("cllr"));
    assert!(!scratch.stdout("eval set.jsonl --method paper").contains("cllr"));
}

fn text_of(scratch: &Scratch, name: &str) -> String {
    String::from_utf8(scratch.read(name)).unwrap()
}

#[test]
fn only_an_earlier_runs_results_are_replaced() {
    let (scratch, set) = (Scratch::new(), lines(&problems(2)));
    scratch.write("new/x.jsonl", &set).write("x.jsonl", &set);
    scratch.write("thesis.txt", "Chapter 1\n").write("truth.txt", "P000 1\nP001 0\n");
    scratch.assert_fails("batch new/x.jsonl --out .", "x.jsonl: it holds something other than reports");
    for file in ["thesis.txt", "truth.txt", "x.jsonl"] {
        let before = scratch.read(file);
        scratch.assert_fails(&format!("batch new/x.jsonl --answers {file}"), "other than answers");
        assert_eq!(scratch.read(file), before);
    }
    scratch.assert_fails("batch x.jsonl --out . --answers new", "would replace an input");
    scratch.assert_fails("batch x.jsonl --out new/out --answers ./new/out/x.jsonl", "another result");
    for _ in 0..2 {
        scratch.stdout("batch x.jsonl --method paper --out out --answers answers.txt");
        assert_eq!(text_of(&scratch, "out/x.jsonl").lines().count(), 2);
    }
}

#[test]
fn a_damaged_line_keeps_the_results_before_it() {
    let scratch = Scratch::new();
    scratch.write("x.jsonl", lines(&problems(3)) + "{\"known\n");
    scratch.assert_fails("batch x.jsonl --method paper --out out --answers answers.txt", "line 4");
    let reports = text_of(&scratch, "out/x.jsonl");
    assert_eq!((reports.lines().count(), text_of(&scratch, "answers.txt").lines().count()), (3, 3));
    scratch.write("x.jsonl", "{\"known\n").assert_fails("batch x.jsonl --out out", "line 1");
    assert_eq!(text_of(&scratch, "out/x.jsonl"), reports);
}

#[test]
fn a_closed_pipe_does_not_lose_the_answers() {
    let scratch = Scratch::new();
    scratch.write("x.jsonl", lines(&problems(3)));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = scratch.command("batch x.jsonl --method paper --answers a.txt").stdout(writer).status();
    assert!(status.unwrap().success());
    assert_eq!(text_of(&scratch, "a.txt").lines().count(), 3);
}

#[test]
#[cfg(unix)]
fn links_pipes_and_permissions_outlast_a_run() {
    use std::fs;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    let scratch = Scratch::new();
    scratch.write("x.jsonl", lines(&problems(2))).write("kept/reports", "");
    fs::set_permissions(scratch.path("kept/reports"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("reports", scratch.path("kept/x.jsonl")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(scratch.path("pipe")).status().unwrap().success());
    let pipe = scratch.path("pipe");
    let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());

    scratch.stdout("batch x.jsonl --method paper --out kept --answers pipe");
    assert!(scratch.path("pipe").metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap().lines().count(), 2);
    assert!(scratch.path("kept/x.jsonl").is_symlink());
    assert_eq!(text_of(&scratch, "kept/reports").lines().count(), 2);
    assert_eq!(scratch.path("kept/reports").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_no_file_behind() {
    let scratch = Scratch::new();
    let mut command = scratch.command("batch /dev/stdin --method paper --answers answers.txt");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(lines(&problems(1)).as_bytes()).unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(scratch.path("").read_dir().unwrap().count(), 0);
}

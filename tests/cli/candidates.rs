use crate::support::{Scratch, prose};

#[test]
fn a_folder_or_a_file_names_a_candidate() {
    let scratch = Scratch::new();
    for work in 0..3 {
        scratch.write(&format!("north/{work}.txt"), prose(0, work, 20));
    }
    scratch.write("south.txt", prose(4, 0, 60)).write("note.txt", prose(4, 9, 20));
    let command = "candidates --candidate north --candidate south.txt --questioned note.txt";
    let report = scratch.json(&format!("{command} --json"));
    let ranking = report["results"][0]["ranking"].as_array().unwrap();
    assert_eq!(
        ranking.iter().map(|row| row["name"].as_str().unwrap()).collect::<Vec<_>>(),
        ["south", "north"]
    );
    assert_eq!(report["validation"]["accuracy"], 1.0);
    assert!(scratch.stdout(command).contains("note.txt: The style gives"));
    scratch.assert_fails("candidates --candidate north --questioned note.txt", "two or more candidates");
}

//! A scratch folder to run commands in, and generated English to fill it with.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// `arguments` is split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samehand"));
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What a command that must succeed prints.
    pub fn stdout(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.stdout(arguments)).unwrap()
    }

    pub fn json_lines(&self, arguments: &str) -> Vec<Value> {
        self.stdout(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, message: &str) {
        let output = self.run(arguments);
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && stderr.contains(message), "{arguments}: {stderr}");
    }
}

/// The slots of a sentence, in order.
const SLOTS: [&str; 8] = [
    "Then|After that|In the morning|However|Before long|Of course|By the evening|As usual|Even so|Last week",
    "the|my|our|that|their|her|this|his",
    "old|young|quiet|tired|careful|friendly|patient|nervous|cheerful|other|new|busy",
    "neighbour|teacher|brother|doctor|farmer|cousin|driver|baker|sister|gardener|landlord|student|painter",
    "carried|found|wanted|would not bring|had to mend|was looking for|should have left|bought|could not see|took",
    "a basket|the letters|some bread|an umbrella|the ladder|a few books|all the chairs|the keys|more wood|a coat",
    "from the station|in the garden|behind the house|with some help|for the children|near the river|at the market",
    "because it was late|and went home|but said nothing|while we waited|as it was raining|so I heard|if you ask me",
];

/// About 15 words a sentence. Each author has favourite words, and one way to punctuate.
pub fn prose(author: u64, work: u64, sentences: usize) -> String {
    let mut habits = fastrand::Rng::with_seed(author);
    let slots = SLOTS.map(|slot| {
        let mut choices: Vec<&str> = slot.split('|').collect();
        habits.shuffle(&mut choices);
        choices
    });
    let (pause, stop) = (["", ",", ";"][author as usize % 3], [".", "!", "..."][author as usize / 3 % 3]);
    let mut random = fastrand::Rng::with_seed(1000 * (author + 1) + work);
    let sentence = |_| {
        let mut words =
            slots.each_ref().map(|slot| slot[random.usize(..slot.len()).min(random.usize(..slot.len()))]);
        // In one order, every sentence would be a rewording of every other.
        random.shuffle(&mut words[1..]);
        format!("{}{pause} {}{stop}", words[..7].join(" "), words[7])
    };
    (0..sentences).map(sentence).collect::<Vec<_>>().join(" ")
}

/// Problems by six authors, alternately with the answers "same" and "different".
pub fn problems(count: u64) -> Vec<Value> {
    let problem = |index: u64| {
        let (author, same) = (index / 2 % 6, index.is_multiple_of(2));
        json!({
            "id": format!("P{index:03}"),
            "known": [prose(author, 3 * index, 20), prose(author, 3 * index + 1, 20)],
            "questioned": prose(author + u64::from(!same), 3 * index + 2, 25),
            "same": same,
            "known_author": author.to_string(),
        })
    };
    (0..count).map(problem).collect()
}

pub fn documents(authors: u64) -> Vec<Value> {
    let document =
        |i: u64| json!({ "author": format!("A{}", i / 4), "work": i % 4, "text": prose(i / 4, i % 4, 25) });
    (0..4 * authors).map(document).collect()
}

pub fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

pub fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

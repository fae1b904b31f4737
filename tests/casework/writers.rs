//! Made-up writers.

const WORDS: &str = include_str!("../fixtures/documents/earlier.txt");

/// Words in random order, with favourites and punctuation that are the writer's own.
pub fn text(writer: usize, piece: u64, length: usize) -> String {
    let all = WORDS.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    let mut habits = fastrand::Rng::with_seed(writer as u64);
    let words: Vec<&str> = all.filter(|_| habits.f32() < 0.6).collect();
    let stop = [".", "!", "...", " !!", "?", ".", " :)", ";"][writer % 8];
    let pause = [",", " -", " ,", ":", " &"][writer % 5];
    let mut random = fastrand::Rng::with_seed(1000 * piece + writer as u64 + 77);
    let mut text = String::new();
    for at in 0..length {
        let word = words[random.usize(..words.len())];
        let (first, rest) = word.split_at(1);
        let starts = at % (8 + writer % 7 * 3) == 0;
        let before = if starts {
            stop
        } else if random.usize(..4 + writer) == 0 {
            pause
        } else {
            ""
        };
        let first = if starts && !writer.is_multiple_of(3) { first.to_uppercase() } else { first.to_owned() };
        text += &format!("{} {first}{rest}", if at > 0 { before } else { "" });
    }
    text + stop
}

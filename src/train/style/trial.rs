//! Cases with a known answer, drawn from writers whom a fit has not seen.

use fastrand::Rng;

use super::debris::Debris;
use super::genre::{CleanCorpus, CleanWork, excerpt, log_uniform, seeded};
use crate::Keep;
use crate::style::Passage;
use crate::text::{Prose, Source, leave_out_copies, spell};

const LEAST_WORDS: usize = 45;
/// Same-author cases from one genre in one fold.
const MOST_DRAWS: usize = 160;
/// Different-author cases for each known text.
const RIVALS: usize = 2;

/// One genre's cases in one fold.
pub struct Trial {
    pub fold: usize,
    pub sides: Vec<TrialSide>,
    pub cases: Vec<Pairing>,
    /// Whether any two of its writers in one group are known to differ, so that they can form a cohort.
    pub has_labels: bool,
}

pub struct TrialSide {
    pub writer: usize,
    pub texts: Vec<Prose>,
    pub group: usize,
    pub topic: Option<String>,
}

/// Two sides, by their indices.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub known: usize,
    pub questioned: usize,
    pub same: bool,
    pub twist: Twist,
}

/// What was done to a case, besides drawing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Twist {
    None,
    DebrisOnOne,
    /// One and the same [`Debris`].
    DebrisOnBoth,
    /// The questioned side's sentences stand among those of a text of another genre. No corpus has writers
    /// enough in two genres, so this stands for that.
    Blended,
    /// The questioned side is a stranger's, in another genre.
    OtherGenre,
}

impl TrialSide {
    pub fn passages(&self) -> Vec<Passage<'_>> {
        self.texts.iter().map(Passage::from).collect()
    }

    fn words(&self) -> usize {
        self.texts.iter().map(Prose::words).sum()
    }
}

impl Trial {
    pub fn draw(genre: &CleanCorpus, fold: usize) -> Self {
        let mut trial =
            Self { fold, sides: Vec::new(), cases: Vec::new(), has_labels: genre.problems.is_empty() };
        let mut rng = seeded(&genre.name, 2 + fold as u64);
        if genre.problems.is_empty() {
            trial.draw_from_writers(genre, fold, &mut rng);
            trial.add_rivals(&mut rng);
            trial.add_debris(&mut rng);
        } else {
            trial.draw_from_problems(genre, fold, &mut rng);
        }
        trial
    }

    fn draw_from_writers(&mut self, genre: &CleanCorpus, fold: usize, rng: &mut Rng) {
        let is_drawn =
            |&writer: &usize| genre.writers[writer].fold == fold && genre.writers[writer].works.len() > 1;
        let mut writers: Vec<usize> = (0..genre.writers.len()).filter(is_drawn).collect();
        rng.shuffle(&mut writers);
        let draws = (writers.len() * 8).min(MOST_DRAWS);
        for &writer in writers.iter().cycle().take(draws) {
            let mut works: Vec<&CleanWork> = genre.writers[writer].works.iter().collect();
            rng.shuffle(&mut works);
            let cut = if rng.bool() { 1 } else { rng.usize(1..=works.len() / 2) };
            let (questioned, known) = works.split_at(cut);
            self.add(genre, [(writer, known), (writer, questioned)], true, rng);
        }
    }

    fn draw_from_problems(&mut self, genre: &CleanCorpus, fold: usize, rng: &mut Rng) {
        let work = |&(writer, work): &(usize, usize)| &genre.writers[writer].works[work];
        for link in genre.problems.iter().filter(|link| genre.writers[link.known[0].0].fold == fold) {
            for _ in 0..3 {
                let mut known: Vec<&CleanWork> = link.known.iter().map(work).collect();
                rng.shuffle(&mut known);
                self.add(
                    genre,
                    [(link.known[0].0, &known), (link.questioned.0, &[work(&link.questioned)])],
                    link.same,
                    rng,
                );
            }
        }
    }

    /// Cuts a known and a questioned side from these writers' works, and cleans them as a user's would be.
    fn add(&mut self, genre: &CleanCorpus, sources: [(usize, &[&CleanWork]); 2], same: bool, rng: &mut Rng) {
        let lengths = [(500, 5000), (200, 3000)].map(|(usual, most)| match rng.usize(..20) {
            0..=1 => log_uniform(rng, LEAST_WORDS, usual),
            2 => 5000,
            _ => log_uniform(rng, usual, most),
        });
        let [mut known, mut questioned] = [0, 1].map(|side| {
            let (writer, works) = sources[side];
            let mut texts: Vec<String> = excerpt(works, lengths[side], rng)
                .iter()
                .map(|passage| spell(passage.text, passage.tokens))
                .collect();
            if side == 1 {
                texts = vec![texts.join(" ")];
            }
            let texts = texts.iter().map(|text| Prose::new(text)).collect();
            TrialSide { writer, texts, group: genre.writers[writer].group, topic: works[0].topic.clone() }
        });
        leave_out_copies(&mut known.texts, &mut questioned.texts[0]);
        if known.words().min(questioned.words()) >= LEAST_WORDS {
            self.cases.push(Pairing {
                known: self.sides.len(),
                questioned: self.sides.len() + 1,
                same,
                twist: Twist::None,
            });
            self.sides.extend([known, questioned]);
        }
    }

    /// Pairs each known side with other writers' questioned sides: on its topic where that is known, and
    /// as long as its own, since how much a writer writes must not give the answer away.
    fn add_rivals(&mut self, rng: &mut Rng) {
        let mut cases = Vec::new();
        for case in &self.cases {
            let (known, length) = (&self.sides[case.known], self.sides[case.questioned].words() as f32);
            let mut rivals: Vec<(f32, usize)> =
                (self.cases.iter().map(|other| (other.questioned, &self.sides[other.questioned])))
                    .filter(|(_, rival)| rival.writer != known.writer && rival.group == known.group)
                    .map(|(index, rival)| {
                        let mismatch = libm::logf(rival.words() as f32 / length).abs() + 0.3 * rng.f32();
                        (mismatch + f32::from(rival.topic != known.topic), index)
                    })
                    .collect();
            rivals.sort_by(|a, b| a.0.total_cmp(&b.0));
            if let Some(last) = rivals.len().checked_sub(1) {
                cases.push(*case);
                cases.extend((0..RIVALS).map(|rank| Pairing {
                    questioned: rivals[rank.min(last)].1,
                    same: false,
                    ..*case
                }));
            }
        }
        self.cases = cases;
    }

    /// Repeats half the cases with debris. Both answers get the same, so that it tells nothing.
    fn add_debris(&mut self, rng: &mut Rng) {
        let clean_sides = self.sides.len();
        for cases in self.cases.clone().chunks(1 + RIVALS).step_by(2) {
            let mut sides = [cases[0].known, cases[0].questioned, cases[1].questioned];
            let lender = &self.sides[rng.usize(..clean_sides)];
            if sides.iter().any(|&side| self.sides[side].writer == lender.writer) {
                continue;
            }
            let debris = Debris::random(&lender.texts[0].kept(), rng);
            let (littered, on) = match rng.usize(..10) {
                0..6 => (0..3, Twist::DebrisOnBoth),
                6..9 => (1..3, Twist::DebrisOnOne),
                _ => (0..1, Twist::DebrisOnOne),
            };
            for side in &mut sides[littered] {
                let clean = &self.sides[std::mem::replace(side, self.sides.len())];
                let texts = debris.put_on_all(&clean.texts, rng);
                self.sides.push(TrialSide { texts, topic: None, ..*clean });
            }
            let case = |questioned, same| Pairing { known: sides[0], questioned, same, twist: on };
            self.cases.extend([case(sides[1], true), case(sides[2], false)]);
        }
    }
}

impl Trial {
    /// The known and questioned sides of each clean same-author case.
    pub fn honest(&self) -> impl Iterator<Item = [&TrialSide; 2]> {
        let clean = self.cases.iter().filter(|case| case.same && case.twist == Twist::None);
        clean.map(|case| [&self.sides[case.known], &self.sides[case.questioned]])
    }

    /// The clean questioned texts, which another genre's trial can borrow.
    pub fn lend(&self) -> Vec<String> {
        self.honest().map(|[_, questioned]| questioned.texts[0].kept()).collect()
    }

    /// Repeats some cases with the questioned side moved toward one of the texts that other genres have `lent`.
    pub fn add_other_genres(&mut self, lent: &[&String], rng: &mut Rng) {
        let clean: Vec<Pairing> =
            self.cases.iter().copied().filter(|case| self.has_labels && case.twist == Twist::None).collect();
        for cases in clean.chunks(1 + RIVALS).skip(1).step_by(3) {
            let Some(foreign) = rng.choice(lent) else { return };
            let share = 0.25 + 0.4 * rng.f32();
            for (case, twist) in
                [(cases[0], Twist::Blended), (cases[1], Twist::Blended), (cases[1], Twist::OtherGenre)]
            {
                let side = &self.sides[case.questioned];
                let text = if twist == Twist::Blended {
                    blend(&side.texts[0].kept(), foreign, share)
                } else {
                    foreign.to_string()
                };
                let texts = vec![Prose::keeping(&text, &[Keep::All], Source::Questioned)];
                self.cases.push(Pairing { questioned: self.sides.len(), twist, ..case });
                self.sides.push(TrialSide { texts, topic: None, ..*side });
            }
        }
    }
}

/// Sentences from both texts in turn, so that `own` has this share of the bytes, until one runs out.
fn blend(own: &str, foreign: &str, share: f32) -> String {
    let mut sources = [foreign, own].map(|text| text.split_inclusive(['.', '。']));
    let (mut text, mut own_bytes) = (String::new(), 0);
    loop {
        let is_own = (own_bytes as f32) < share * text.len() as f32;
        let Some(sentence) = sources[usize::from(is_own)].next() else { return text };
        own_bytes += if is_own { sentence.len() } else { 0 };
        text += sentence;
    }
}
